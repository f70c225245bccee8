export const id = 30;
export const ids = [30,915];
export const modules = {

/***/ 68710:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   FB: () => (/* binding */ isAmong),
/* harmony export */   FF: () => (/* binding */ without),
/* harmony export */   PD: () => (/* binding */ getOrAdd),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   u7: () => (/* binding */ spreadOut),
/* harmony export */   y1: () => (/* binding */ range)
/* harmony export */ });
function getOrAdd(map, key, create) {
    if (!map.has(key))
        map.set(key, create());
    return map.get(key);
}
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items)
        getOrAdd(groups, keyOf(item), () => []).push(item);
    return groups;
}
function sum(numbers) {
    let total = 0;
    for (const number of numbers)
        total += number;
    return total;
}
/** The whole numbers from `first` to `last`, both included. */
function range(first, last) {
    return Array.from({ length: Math.max(0, last - first + 1) }, (_, offset) => first + offset);
}
/** An order that does not depend on the machine's locale. */
function compareText(a, b) {
    return a < b ? -1 : Number(a > b);
}
/** At most `most` of the items, evenly spaced, starting with the first. */
function spreadOut(items, most) {
    if (items.length <= most)
        return [...items];
    return range(0, most - 1).map((at) => items[Math.floor((at * items.length) / most)]);
}
/** A membership test that stays fast for thousands of items, unlike `includes` in a loop. */
function isAmong(items) {
    const set = new Set(items);
    return (item) => set.has(item);
}
function without(items, others) {
    const isOther = isAmong(others);
    return items.filter((item) => !isOther(item));
}


/***/ }),

/***/ 93710:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ asGuess)
/* harmony export */ });
/** Labels a cause that no experiment has confirmed. Every view of the report shows this text unchanged. */
const asGuess = (cause) => `Unconfirmed guess: ${cause}`;


/***/ }),

/***/ 6896:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ CONFIDENCE_CAP),
/* harmony export */   i: () => (/* binding */ confidenceOf)
/* harmony export */ });
/** The highest confidence that each doubt allows. Only a patch without doubts is `high`. */
const CONFIDENCE_CAP = {
    // Verification is incomplete.
    'partial-suite': 'medium',
    'tests-left-out': 'medium',
    'refused-write': 'medium',
    'failed-once': 'medium',
    'partial-coverage': 'medium',
    'behaviour-not-compared': 'medium',
    'seeds-not-tried': 'medium',
    'no-judge': 'medium',
    'test-from-issue': 'medium',
    'stale-lock': 'medium',
    'old-release-not-run': 'medium',
    'no-coverage': 'low',
    'passed-in-ci': 'low',
    'targets-still-fail': 'low',
    // The patch may do more, or less, than fix the bug.
    'changes-files': 'medium',
    'lost-coverage': 'medium',
    'untested-code': 'medium',
    'loosened-check': 'medium',
    'possible-cheat': 'medium',
    'changes-other-results': 'medium',
    'depends-on-time-zone': 'medium',
    'hides-error': 'medium',
    'unreviewed-code': 'medium',
    'weak-support': 'medium',
    'other-meaning': 'medium',
    'judge-doubts': 'low',
    'judge-rejects': 'low',
    // The maintainer may want another change.
    reverts: 'medium',
    'needs-new-release': 'medium',
    'no-base-contrast': 'low',
    'works-around-change': 'low',
    'replaces-missing-name': 'medium',
    'source-may-be-right': 'medium',
    'source-probably-right': 'low',
};
function confidenceOf(doubts, atMost = 'high') {
    const caps = [atMost, ...doubts.map(({ code }) => CONFIDENCE_CAP[code])];
    return caps.includes('low') ? 'low' : caps.includes('medium') ? 'medium' : 'high';
}


/***/ }),

/***/ 3828:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   b$: () => (/* binding */ isDiskFull),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/** An error that the user has to fix. Shown without a stack trace. */
class UserError extends Error {
    problem;
    remedy;
    constructor(problem, remedy) {
        super(`${problem}\n${remedy}`);
        this.problem = problem;
        this.remedy = remedy;
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
function codeOf(error) {
    return error?.code;
}
function isDiskFull(error) {
    // Git reports it only as text, without an error code.
    return /\b(ENOSPC|EDQUOT)\b|No space left on device|Disk quota exceeded/.test(messageOf(error));
}
/** Gives any error a cause and a remedy. */
function explain(error) {
    if (error instanceof UserError)
        return error;
    if (isDiskFull(error)) {
        return new UserError(`The disk is full (${messageOf(error)}).`, 'Free some space and run Regreen again.');
    }
    return new UserError(`Regreen stopped on an unexpected error: ${messageOf(error)}`, 'If your set-up is not the cause, report it as a bug, with logs/internal-error.log from the result folder.');
}


/***/ }),

/***/ 79059:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hX: () => (/* binding */ TEST_ROLES),
/* harmony export */   mU: () => (/* binding */ FIX_KINDS),
/* harmony export */   nf: () => (/* binding */ kindOfFix),
/* harmony export */   x5: () => (/* binding */ FIX_POLICY)
/* harmony export */ });
const TEST_ROLES = ['test', 'test-support', 'snapshot'];
const SOURCE = {
    mayEdit: ['source', 'docs'],
    file: 'fix.patch',
    sizeFactor: 1,
    checks: [
        'paths',
        'size',
        'secrets',
        'compile',
        'cheats',
        'format',
        'static',
        'targets',
        'affected',
        'suite',
        'coverage',
        'behaviour',
        'seeds',
        'judge',
    ],
    maxConfidence: 'high',
    mayCommit: true,
};
/** The rules for each kind of patch. The gate and the publisher both read them. */
const FIX_POLICY = {
    source: SOURCE,
    tests: {
        mayEdit: TEST_ROLES,
        mayEditExamples: ['source', 'docs'],
        file: 'tests.patch',
        sizeFactor: 10,
        checks: [
            'paths',
            'size',
            'secrets',
            'compile',
            'updated-tests',
            'format',
            'fails-on-base',
            'repeatable',
            'kept-coverage',
            'suite',
        ],
        maxConfidence: 'medium',
        mayCommit: false,
    },
    requirements: {
        mayEdit: ['manifest'],
        file: 'requirements.patch',
        // A lock file has a line for each wheel.
        sizeFactor: Number.POSITIVE_INFINITY,
        checks: ['paths', 'secrets', 'resolves', 'suite'],
        maxConfidence: 'medium',
        mayCommit: false,
    },
    revert: {
        mayEdit: SOURCE.mayEdit,
        file: 'revert.patch',
        sizeFactor: 10,
        // The base has run this code, so it only has to fit the rest of the change.
        checks: ['paths', 'size', 'secrets', 'compile', 'suite'],
        maxConfidence: 'medium',
        mayCommit: false,
    },
};
const FIX_KINDS = Object.keys(FIX_POLICY);
/** A source patch that reverts part of the change under test follows the rules for `revert`. */
const kindOfFix = ({ reverts }) => reverts ? 'revert' : 'source';


/***/ }),

/***/ 82319:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   DL: () => (/* binding */ diffBytes),
/* harmony export */   Hs: () => (/* binding */ hunksOf),
/* harmony export */   NI: () => (/* binding */ diffText),
/* harmony export */   PS: () => (/* binding */ mergePatches),
/* harmony export */   SZ: () => (/* binding */ hunkSpans),
/* harmony export */   TU: () => (/* binding */ mapLine),
/* harmony export */   YK: () => (/* binding */ hunksBetween),
/* harmony export */   iE: () => (/* binding */ applyHunks),
/* harmony export */   u4: () => (/* binding */ addedLines),
/* harmony export */   ws: () => (/* binding */ removedLines)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61318);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85725);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68710);
/* harmony import */ var _text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24932);
/* harmony import */ var _file_diffs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83923);




function hunksBetween(before, after) {
    const hunks = [];
    let oldLine = 1;
    let newLine = 1;
    let open;
    for (const part of (0,diff__WEBPACK_IMPORTED_MODULE_2__/* .diffArrays */ .E)([...before], [...after])) {
        if (part.added || part.removed) {
            if (!open) {
                open = { oldStart: oldLine, newStart: newLine, removed: [], added: [] };
                hunks.push(open);
            }
            const side = part.added ? 'added' : 'removed';
            open[side] = open[side].concat(part.value);
        }
        else {
            open = undefined;
        }
        if (!part.added)
            oldLine += part.value.length;
        if (!part.removed)
            newLine += part.value.length;
    }
    return hunks;
}
const rawText = (bytes) => bytes?.toString('latin1') ?? '';
// The gate asks for an edit's hunks at several stages, for thousands of candidates.
const knownHunks = new WeakMap();
/** The lines are bytes read as Latin-1. */
function hunksOf(edit) {
    const hunks = knownHunks.get(edit) ?? hunksOfMiddle(edit.before ?? NOTHING, edit.after ?? NOTHING);
    knownHunks.set(edit, hunks);
    return hunks;
}
const NOTHING = Buffer.alloc(0);
const NEWLINE = 10;
/** Skips the lines that both sides start and end with, since most edits are a few bytes in a long file. */
function hunksOfMiddle(before, after) {
    const shorter = Math.min(before.length, after.length);
    let [same, start, skipped] = [0, 0, 0];
    for (; same < shorter && before[same] === after[same]; same++) {
        if (before[same] === NEWLINE)
            [start, skipped] = [same + 1, skipped + 1];
    }
    let tail = 0;
    for (let back = 1; back <= shorter - start && before[before.length - back] === after[after.length - back]; back++) {
        if (before[before.length - back] === NEWLINE)
            tail = back - 1;
    }
    const middle = (bytes) => (0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(bytes.toString('latin1', start, bytes.length - tail));
    return hunksBetween(middle(before), middle(after)).map((hunk) => ({
        ...hunk,
        oldStart: hunk.oldStart + skipped,
        newStart: hunk.newStart + skipped,
    }));
}
const removedLines = (hunk) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .range */ .y1)(hunk.oldStart, hunk.oldStart + hunk.removed.length - 1);
const addedLines = (hunk) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .range */ .y1)(hunk.newStart, hunk.newStart + hunk.added.length - 1);
/** A line's number after the hunks are applied, or undefined if they remove it. */
function mapLine(hunks, line) {
    let shift = 0;
    for (const hunk of hunks) {
        if (line < hunk.oldStart)
            break;
        if (line < hunk.oldStart + hunk.removed.length)
            return undefined;
        shift += hunk.added.length - hunk.removed.length;
    }
    return line + shift;
}
/** Lines added plus lines removed. */
function sizeOf(patch) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(patch.flatMap(hunksOf).map((hunk) => hunk.added.length + hunk.removed.length));
}
/** Merges patches made against the same files. Undefined if they conflict. */
function mergePatches(patches) {
    const merged = [];
    for (const [first, ...others] of (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(patches.flat(), (edit) => edit.path).values()) {
        const edit = first && others.length > 0 ? mergeEdits(first, others) : first;
        if (!edit)
            return undefined;
        merged.push(edit);
    }
    return merged;
}
function mergeEdits(first, others) {
    const edits = [first, ...others];
    if (edits.some((edit) => !edit.before || !edit.after))
        return undefined;
    const hunks = edits.flatMap(hunksOf).sort((a, b) => a.oldStart - b.oldStart);
    const runsIntoNext = ({ oldStart, removed }, at) => oldStart + Math.max(1, removed.length) > (hunks[at + 1]?.oldStart ?? Number.POSITIVE_INFINITY);
    return hunks.some(runsIntoNext) ? undefined : { ...first, after: applyHunks(first.before, hunks) };
}
/** The hunks must be in file order and must not overlap. */
function applyHunks(before, hunks) {
    const lines = (0,_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(rawText(before));
    // From the bottom up, so that the line numbers above stay valid.
    for (const { oldStart, removed, added } of hunks.toReversed())
        lines.splice(oldStart - 1, removed.length, added.join(''));
    return Buffer.from(lines.join(''), 'latin1');
}
/** The diff that `git apply` takes, in each file's own encoding. */
const diffBytes = (patch) => Buffer.from(writeDiff(patch, rawText), 'latin1');
/** The same diff, decoded for people to read. */
const diffText = (patch) => writeDiff(patch, _text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6);
function writeDiff(patch, decode) {
    // Git rejects the whole diff if any file has a header but no hunks.
    const edits = patch.filter(({ before, after }) => before && after ? !before.equals(after) : before !== after);
    return (0,_file_diffs_js__WEBPACK_IMPORTED_MODULE_1__/* .writeFileDiffs */ .sy)(edits.map(({ path, before, after }) => ({
        path,
        change: before ? (after ? 'edit' : 'delete') : 'create',
        hunks: (0,diff__WEBPACK_IMPORTED_MODULE_4__/* .structuredPatch */ .YB)('', '', decode(before), decode(after), '', '', { context: 3 }).hunks,
    })));
}
/** The lines of the new file that each hunk of a unified diff covers. An empty span has `last < first`. */
function hunkSpans(diff) {
    return [...diff.matchAll(/(?<=^|\n)@@ -\S+ \+(\d+)(?:,(\d+))? @@/g)].map(([, start, length = '1']) => ({
        first: Number(start),
        last: Number(start) + Number(length) - 1,
    }));
}


/***/ }),

/***/ 83923:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   oh: () => (/* binding */ changedLineCount),
/* harmony export */   q0: () => (/* binding */ decodePath),
/* harmony export */   qW: () => (/* binding */ readPatchBytes),
/* harmony export */   sy: () => (/* binding */ writeFileDiffs),
/* harmony export */   x2: () => (/* binding */ readFileDiffs),
/* harmony export */   yX: () => (/* binding */ applyFileDiff)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73857);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85725);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85796);


const NO_FILE = '/dev/null';
/** Undefined unless the text is a diff that only edits, adds or deletes plain files, each once. */
function readFileDiffs(text) {
    let parsed;
    try {
        parsed = (0,diff__WEBPACK_IMPORTED_MODULE_1__/* .parsePatch */ .i)(text);
    }
    catch {
        return undefined;
    }
    const files = parsed.flatMap((file) => fileDiffOf(file) ?? []);
    return files.length > 0 && new Set(files.map(({ path }) => path)).size === parsed.length ? files : undefined;
}
function fileDiffOf(file) {
    const { oldFileName: from, newFileName: to, hunks } = file;
    const path = (to === NO_FILE ? from : to)?.slice(2) ?? '';
    const isOneFile = [`a/${path}`, NO_FILE].includes(from ?? '') && [`b/${path}`, NO_FILE].includes(to ?? '') && from !== to;
    const isPlain = [file.oldMode, file.newMode].every((mode) => !mode || mode === '100644') && !file.isBinary;
    if (!isOneFile || !isPlain || file.isRename || file.isCopy || (hunks.length === 0 && from !== NO_FILE))
        return undefined;
    return { path, hunks, change: from === NO_FILE ? 'create' : to === NO_FILE ? 'delete' : 'edit' };
}
/** A diff's bytes are in each file's own encoding, so the lines are read as Latin-1. */
function readPatchBytes(bytes) {
    return readFileDiffs(bytes.toString('latin1'))?.map((file) => ({ ...file, path: decodePath(file.path) }));
}
/** Paths are always UTF-8. The parser has already decoded those that the diff had in quotes. */
function decodePath(path) {
    const raw = Buffer.from(path, 'latin1');
    return raw.toString('latin1') === path && (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(raw) ? raw.toString() : path;
}
/** Formats the diff from its parsed form, so that git sees only text that was checked. */
function writeFileDiffs(files) {
    return files
        .map(({ path, change, hunks }) => (0,diff__WEBPACK_IMPORTED_MODULE_2__/* .formatPatch */ .Gu)({
        isGit: true,
        isCreate: change === 'create',
        isDelete: change === 'delete',
        oldFileName: change === 'create' ? NO_FILE : `a/${path}`,
        newFileName: change === 'delete' ? NO_FILE : `b/${path}`,
        oldHeader: undefined,
        newHeader: undefined,
        hunks,
    }))
        .join('');
}
/** Null stands for no file. Undefined if the diff does not apply. */
function applyFileDiff({ change, hunks }, text) {
    if ((change === 'create') !== (text === null))
        return undefined;
    const names = { oldFileName: '', newFileName: '', oldHeader: '', newHeader: '' };
    const after = (0,diff__WEBPACK_IMPORTED_MODULE_3__/* .applyPatch */ .X)(text ?? '', { ...names, hunks });
    if (after === false || (change === 'delete' && after !== ''))
        return undefined;
    return change === 'delete' ? null : after;
}
const changedLineCount = (files) => files.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines)).filter((line) => /^[+-]/.test(line))
    .length;


/***/ }),

/***/ 52187:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CO: () => (/* binding */ applySpans),
/* harmony export */   Zb: () => (/* binding */ spliced),
/* harmony export */   b8: () => (/* binding */ editBetween)
/* harmony export */ });
const WORDS_TOUCH = /^\p{ID_Continue}{2}$/u;
function partsAfter(text, spans) {
    const parts = [];
    let at = 0;
    for (const span of spans.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
        parts.push(text.slice(at, span.start), span.text);
        at = span.end;
    }
    return [...parts, text.slice(at)].filter(Boolean);
}
/** Applies edits that do not overlap to a text that is not code. */
const spliced = (text, spans) => partsAfter(text, spans).join('');
/** Applies edits that do not overlap. Adds a space where two words would touch, as when `a==b` gets `in`. */
function applySpans(text, spans) {
    return partsAfter(text, spans)
        .map((part, at, all) => (WORDS_TOUCH.test((all[at - 1] ?? '').slice(-1) + part[0]) ? ` ${part}` : part))
        .join('');
}
/** The one edit that turns a text into another. */
function editBetween(before, after) {
    let start = 0;
    while (start < before.length && before[start] === after[start])
        start++;
    let tail = 0;
    while (tail < Math.min(before.length, after.length) - start && before.at(-1 - tail) === after.at(-1 - tail))
        tail++;
    return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}


/***/ }),

/***/ 31081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ep: () => (/* binding */ maskSpans),
/* harmony export */   kU: () => (/* binding */ joinSpans),
/* harmony export */   v5: () => (/* binding */ MASK)
/* harmony export */ });
const MASK = '***';
/** Sorts spans, and merges those that touch or overlap. */
function joinSpans(spans) {
    const joined = [];
    for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
        const last = joined.at(-1);
        if (last && start <= last.end)
            last.end = Math.max(last.end, end);
        else
            joined.push({ start, end });
    }
    return joined;
}
/** The spans must come from `joinSpans`. */
function maskSpans(text, spans) {
    const kept = spans.map(({ start }, at) => text.slice(spans[at - 1]?.end ?? 0, start));
    return [...kept, text.slice(spans.at(-1)?.end ?? 0)].join(MASK);
}


/***/ }),

/***/ 74316:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ Secrets)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./lib/core/text/text.js
var text_text = __webpack_require__(24932);
// EXTERNAL MODULE: ./lib/core/system/paths.js
var paths = __webpack_require__(3865);
// EXTERNAL MODULE: ./lib/core/collections.js
var collections = __webpack_require__(68710);
;// CONCATENATED MODULE: ./lib/core/secrets/randomness.js

const RUN = /[A-Za-z0-9]+/g;
/** The words and numbers in a run: `parseHTTP2` has three. */
const TOKEN = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;
const LONGEST_WORD = 14;
/** Long enough for a timestamp in milliseconds. */
const LONGEST_NUMBER = 14;
const FEWEST_RANDOM = 8;
function isWordOrNumber(token) {
    if (/^\d/.test(token))
        return token.length <= LONGEST_NUMBER;
    // Abbreviations such as `https` have no vowel.
    return token.length <= 5 || (token.length <= LONGEST_WORD && !/[^aeiouy]{6}|q[^ul]/i.test(token));
}
/** Keys switch between digits, upper case and lower case far more often than names do. */
function isName(run) {
    const tokens = run.match(TOKEN) ?? [];
    if (/^[\da-f]{12,}$/i.test(run) && tokens.length > 1)
        return false;
    return tokens.every(isWordOrNumber) && (tokens.length <= 3 || run.length / tokens.length >= 3.3);
}
/** Keeps the random-looking parts of the text, and replaces words, numbers and punctuation with spaces. */
function randomPartOf(text) {
    const tokens = text.match(TOKEN) ?? [];
    // Punctuation splits some keys into runs that are each too short to judge.
    const isScattered = tokens.length >= 8 && (0,collections/* sum */.cz)(tokens.map(({ length }) => length)) / tokens.length < 2.2 && /[a-z]/i.test(text);
    const spaced = text.replace(/[^A-Za-z0-9]/g, ' ');
    const uuid = UUID.exec(text);
    const isInUuid = (at) => !!uuid && at >= uuid.index && at < uuid.index + uuid[0].length;
    const isPlain = (run, at) => isName(run) && !isInUuid(at) && (!isScattered || run.length >= 6);
    return spaced.replace(RUN, (run, at) => (isPlain(run, at) ? ' '.repeat(run.length) : run));
}
const sizeOfPart = (randomPart) => randomPart.replaceAll(' ', '').length;
const looksRandom = (text) => sizeOfPart(randomPartOf(text)) >= FEWEST_RANDOM;

;// CONCATENATED MODULE: ./lib/core/secrets/ordinary.js


/** What the shell and GitHub's runner set. Their values are public, however random they look. */
const PUBLIC_NAME = /^(HOME|PATH|USER(NAME)?|LOGNAME|HOSTNAME|LS_COLORS|RUNNER_(NAME|OS|ARCH)|GITHUB_(SHA|JOB|ACTION(_REF|_REPOSITORY)?|(TRIGGERING_)?ACTOR|REPOSITORY(_OWNER)?|WORKFLOW(_REF|_SHA)?|(BASE_|HEAD_)?REF(_NAME)?|EVENT_NAME)|\w*BRANCH(_NAME)?)$/i;
const COMMIT_NAME = /(^|[_-])(SHA\d*|COMMIT|REV|REVISION|REF|BASE|HEAD|VERSION|DIGEST)([_-]|$)/i;
/** Passwords that examples and throwaway services use, and the values of switches. */
const PLACEHOLDER = /^(true|false|none|null|empty|unset|yes|off|pass(w(or)?d)?|pwd|secret|token|test(ing)?|dummy|fake|example|change-?me|default|local|root|admin|user|guest|postgres(ql)?|mysql|mariadb|redis|mongo|ollama|(?<same>.)\k<same>*)$/i;
/** A template variable, such as `${NAME}` or `%s`. */
const TEMPLATE = /^(\$\{.*\}|\$\(.*\)|\$[A-Z_]+|\{[^:]*\}|%(\(\w+\))?s|%\w+%|<.*>|\[.*\])$/;
const VERSION = /^v?\d+(\.\d+)+([-+.]?[a-z]+[.\d]*)*$/i;
const TECHNICAL_WORD = /^(utf-?|latin-?|sha-?|md|base|sqlite|python|py|psycopg|ipv|[hre]s)\d{1,3}$/i;
function hasPublicName(name, value) {
    return PUBLIC_NAME.test(name) || (COMMIT_NAME.test(name) && /^(sha256:)?[\da-f]{7,64}$/.test(value));
}
const isPlaceholder = (value) => PLACEHOLDER.test(value) || (TEMPLATE.test(value) && !looksRandom(value));
/** One base64 key in 64 starts with a slash, so that alone does not make a path. */
function isPath(value) {
    if (/^(\.{1,2}[/\\]|~[/\\]|[A-Za-z]:[/\\])/.test(value))
        return true;
    const top = /^\/[^/]+(?=\/)/.exec(value)?.[0];
    if (top && (/^\/[a-z]{3,}\/.*[._-]/.test(value) || (0,paths/* statOfTarget */.dn)(top)?.isDirectory()))
        return true;
    return /^\/[\w./-]*$|^[\w.-]+(\/[\w.-]+)+\.[a-z]{1,5}$/.test(value) && !looksRandom(value);
}
/** Whether a value looks like an ordinary setting: a word, number, version, host, module or short phrase. */
function isSetting(value) {
    if (looksRandom(value))
        return false;
    if (VERSION.test(value) || TECHNICAL_WORD.test(value) || /^[\d.:, -]+$/.test(value))
        return true;
    const isDottedOrPath = /^[\w-]+([.,/@:][\w-]+)*[./][A-Za-z][\w-]*$/.test(value);
    const isShortPhrase = value.length < 16 && /^[A-Za-z]+([-_ .,/:]+([A-Za-z]+|\d{1,2}[a-z]?))*$/.test(value);
    return isDottedOrPath || isShortPhrase;
}

;// CONCATENATED MODULE: ./lib/core/secrets/credentials.js



const PASSWORD_NAME = /(PASS(W(OR)?D|PHRASE|CODE)|SECRET|TOKEN|(API|ACCESS|PRIVATE|SECRET|SIGNING|ACCOUNT)_?KEY|(^|_)(PASS|PWD?|PIN|PAT))_?\d*$/;
const SENSITIVE_NAME = /PASSW|SECRET|CREDENTIAL|(^|_)(KEY|TOKEN|AUTH|PASS|PWD|SALT|SIG|DSN|WEBHOOK)S?(_|$)/;
/**
 * Matches up to the last @, since people do not always escape a password. Does not match `host:port/path`.
 */
const PASSWORD_IN_URL = /:\/\/([^\s/:@]{0,200}):(?!\d+[/?])((?:(?!:\/\/)[^\s'"`]){1,300})@(?=[\w[.*-])/dg;
const URL_START = /^[a-z][\w+.:-]*:\/\//i;
/** A key and its value in a query, a connection string, a command line or a Python dictionary. */
const PAIR = /(?<![\w.-])([\w.-]+)(?: ?=(?!=)|['"]:) ?(?:"([^"]*)"|'([^']*)'|\{([^}]*)\}|([^\s;&]+))/g;
const SHORTEST = 4;
const DEEPEST = 6;
/** The value, or those of its parts, that could be credentials. */
function credentialsIn(name, given, least, depth = 0) {
    const value = given.trim();
    if (value.length < SHORTEST || depth > DEEPEST)
        return [];
    const inner = (key, part, suspicion = 'job') => credentialsIn(key, part, suspicion, depth + 1);
    const suspicion = suspicionOf(name, least);
    const fields = fieldsOf(value, name);
    if (fields)
        return fields.flatMap(([key, field]) => inner(key, field));
    const parts = [
        ...[...value.matchAll(PASSWORD_IN_URL)].flatMap(([, user = '', password = '']) => password === user && !looksRandom(user)
            ? []
            : [...new Set([password, decoded(password)])].flatMap((part) => inner('', part, 'password'))),
        ...[...value.matchAll(PAIR)].flatMap(([, key = '', ...quoted]) => inner(key, quoted.join(''))),
    ];
    if ((depth === 0 && isPublicVariable(name, value)) || value.startsWith('file://'))
        return parts;
    // The host and database name stay visible, to help debugging. The user name or a path segment may be a key.
    if (URL_START.test(value)) {
        const pieces = value.replace(/\/\/([^/]*@)?[^/?#@]*(?=[/?#]|$)/, '//$1').split(/[\s/:@?#&=,]+/);
        return [...parts, ...pieces.filter(looksRandom).flatMap((piece) => inner('', piece))];
    }
    if (isPlaceholder(value) || isPath(value))
        return parts;
    const words = value.split(/[\s,;'"]+|[:=](?=\/)/);
    if (words.length > 1)
        parts.push(...words.flatMap((word) => inner('', word.replace(/^[\w.-]+=(?=[^=])/, ''))));
    // In a job's environment this is a command, a message or a list of folders. Its words were checked above.
    if (suspicion === 'job' && (/\s/.test(value) || words.some(isPath)))
        return parts;
    const unpacked = fieldsOf(/^eyJ|^ew[o0]/.test(value) ? Buffer.from(value, 'base64').toString() : '', name);
    parts.push(...(unpacked ?? []).flatMap(([key, field]) => inner(key, field)));
    return [...parts, ...asSecret(value, suspicion)];
}
/** `SECRET_KEY_BASE` does not hold a commit hash, and `PWD` is a password unless it holds a path. */
function isPublicVariable(name, value) {
    return name === 'PWD' ? isPath(value) : suspicionOf(name, 'job') === 'job' && hasPublicName(name, value);
}
function suspicionOf(name, least) {
    const words = name
        .replace(/([a-z])([A-Z])/g, '$1_$2')
        .replace(/[.-]/g, '_')
        .toUpperCase();
    if (least === 'password' || PASSWORD_NAME.test(words))
        return 'password';
    return SENSITIVE_NAME.test(words) ? 'private' : least;
}
function asSecret(value, suspicion) {
    if (looksRandom(value))
        return [{ value, isWeak: false }];
    if (suspicion === 'password') {
        const couldBeCode = value.length < 6 || /^([A-Za-z_.]+|[\d.]+|[A-Za-z -]{1,19})$/.test(value);
        return [{ value, isWeak: couldBeCode }];
    }
    if (isSetting(value))
        return [];
    return suspicion === 'private' || looksLikePassword(value) ? [{ value, isWeak: true }] : [];
}
/**
 * Whether a value looks like a human-chosen password: letters and digits, plus a capital, a symbol or length.
 */
function looksLikePassword(value) {
    const isMixed = /^[A-Za-z0-9!@#$%^&*?+]{8,}$/.test(value) && /[a-z]/.test(value) && /\d/.test(value);
    return isMixed && (value.length >= 10 || /[^a-z\d]/.test(value));
}
/** The strings in a JSON object or list, each with its key. Undefined if the text is neither. */
function fieldsOf(text, name) {
    const json = /^[[{]/.test(text) ? (0,text_text/* parseJson */.qF)(text) : undefined;
    if (json === undefined)
        return undefined;
    const fields = [];
    const waiting = [[name, json]];
    for (const [key, data] of waiting) {
        if (typeof data === 'string')
            fields.push([key, data]);
        else if (typeof data === 'object' && data !== null)
            for (const [inner, item] of Object.entries(data))
                waiting.push([Array.isArray(data) ? key : inner, item]);
    }
    return fields;
}
function decoded(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}

// EXTERNAL MODULE: ./lib/core/secrets/secret.js
var secret = __webpack_require__(31081);
;// CONCATENATED MODULE: ./lib/core/secrets/diffs.js

const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@[^\n]*\n((?:[ +\\-][^\n]*\n)*)/gm;
/** A line of a hunk, with git's "No newline at end of file" note if it has one. */
const LINE = /[ +-][^\n]*\n(?:\\[^\n]*\n)?/g;
const isContext = (line = '') => line.startsWith(' ');
const isOld = (line) => !line.startsWith('+');
const isNew = (line) => !line.startsWith('-');
/** Masks a diff's lines, and keeps its paths, `+` and `-` prefixes and line counts. */
function maskDiff(diff, find) {
    return rewriteHunks(diff, (lines, oldStart, newStart) => {
        const spans = spansByLine(lines, find);
        if (spans.every(({ length }) => length === 0))
            return undefined;
        const masked = lines.map((line, at) => line.charAt(0) + (0,secret/* maskSpans */.ep)(line.slice(1), spans[at] ?? []));
        return hunkText(masked, oldStart, newStart);
    });
}
/**
 * The same change, without the context lines that hold secrets. A line directly after a change is kept, since
 * git anchors a hunk with no trailing context to the end of the file.
 */
function withoutSecretContext(diff, find) {
    return rewriteHunks(diff, (lines, oldStart, newStart) => {
        const spans = spansByLine(lines, find);
        const dropped = [...lines.keys()].filter((at) => spans[at]?.length && isContext(lines[at]) && (at === 0 || isContext(lines[at - 1])));
        if (dropped.length === 0)
            return undefined;
        const parts = [-1, ...dropped].map((after, at) => {
            const [before, part] = [lines.slice(0, after + 1), lines.slice(after + 1, dropped[at])];
            return part.every((line) => isContext(line))
                ? ''
                : hunkText(part, oldStart + before.filter(isOld).length, newStart + before.filter(isNew).length);
        });
        return parts.join('');
    });
}
/** `rewrite` gets a hunk's lines and start line numbers. It returns undefined to keep the hunk. */
function rewriteHunks(diff, rewrite) {
    return diff.replace(HUNK, (hunk, oldStart, oldSize, newStart, newSize, body) => {
        const first = (start, size) => Number(start) + Number(size === '0');
        const lines = body.match(LINE) ?? [];
        return rewrite(lines, first(oldStart, oldSize), first(newStart, newSize)) ?? hunk;
    });
}
function hunkText(lines, oldStart, newStart) {
    const span = (start, { length }) => `${length === 0 ? start - 1 : start},${length}`;
    return `@@ -${span(oldStart, lines.filter(isOld))} +${span(newStart, lines.filter(isNew))} @@\n${lines.join('')}`;
}
/**
 * The lines are searched together, since a private key spans several. Spans exclude prefixes and line ends.
 */
function spansByLine(lines, find) {
    const spans = (0,secret/* joinSpans */.kU)(find(lines.map((line) => line.slice(1)).join('')));
    let next = 0;
    return lines.map((line) => {
        const [offset, length] = [next, line.search(/\r?\n/) - 1];
        next += line.length - 1;
        return spans
            .map(({ start, end }) => ({ start: Math.max(0, start - offset), end: Math.min(length, end - offset) }))
            .filter(({ start, end }) => start < end);
    });
}

;// CONCATENATED MODULE: ./lib/core/secrets/fields.js
const FIELDS = [
    ['exact', 'conclusion status stopped engine confidence kind fate role purpose'],
    ['exact', 'commit base python shard file date print'],
    ['name', 'name function model'],
    ['test', 'id tests callId'],
    ['diff', 'diff testPatch'],
];
const KINDS = new Map(FIELDS.flatMap(([kind, names]) => names.split(' ').map((name) => [name, kind])));
/**
 * A copy of plain data with `change` applied to every string. An array's items count as the array's field.
 */
function mapStrings(data, change) {
    const map = (value, field) => {
        if (typeof value === 'string')
            return change(value, KINDS.get(field) ?? 'text');
        if (Array.isArray(value))
            return value.map((item) => map(item, field));
        if (typeof value !== 'object' || value === null)
            return value;
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, map(item, key)]));
    };
    return map(JSON.parse(JSON.stringify(data)), '');
}

// EXTERNAL MODULE: ./node_modules/@secretlint/secretlint-rule-preset-recommend/module/index.js
var secretlint_rule_preset_recommend_module = __webpack_require__(31577);
;// CONCATENATED MODULE: ./lib/core/secrets/key-forms.js




/**
 * The first two rules would mask a whole URL, not just its password. The third lets a comment disable the
 * rest.
 */
const LEFT_OUT = /-(basicauth|database-connection-string|filter-comments)$/;
/** Key formats that secretlint lacks, or matches only at their full length. */
const MORE_FORMS = [
    /\b(gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{40,}|sk-[\w-]{32,}|(AKIA|ASIA)[A-Z0-9]{16}\b)/g,
    /\b([sr]k_live_[A-Za-z0-9]{10,}|pypi-AgE[\w-]{40,}|AIza[\w-]{35})/g,
    /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,}/g,
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(.{0,24}?[A-Za-z0-9+/=]{40,})+([^-]{0,80}-----END [A-Z ]{0,40}-----)?/gs,
];
/** A key that pytest or Regreen truncated before it was masked. */
const SHORTENED_KEY = /\b(gh[pousr]_|github_pat_|[sr]k_live_|sk-(proj|ant)-|xox[bp]-|glpat-|AKIA)[\w-]{1,200}(\.{3}|…)[\w-]*/g;
/** Finds keys of well-known formats. */
function keysIn(text) {
    // A fast path: most strings in a report or in the memory are a few words.
    if (!/\S{16}/.test(text))
        return [];
    return [...reportedBySecretlint(text), ...MORE_FORMS.flatMap((form) => spansOf(form, text))];
}
const shortenedKeysIn = (text) => spansOf(SHORTENED_KEY, text);
function spansOf(form, text) {
    return [...text.matchAll(form)].map(({ 0: key, index }) => ({ start: index, end: index + key.length }));
}
/** Finds passwords in URLs. Those that do not look random are weak: tests of URL parsers are full of them. */
function passwordsInUrls(text) {
    return [...text.matchAll(PASSWORD_IN_URL)].flatMap(({ 1: user, 2: password = '', indices }) => {
        const [start, end] = indices?.[2] ?? [0, 0];
        const isWeak = !looksRandom(password);
        return isPlaceholder(password) || (isWeak && password === user) ? [] : [{ start, end, isWeak }];
    });
}
/**
 * Calls secretlint's rules directly, because its runner is asynchronous and masking cannot be. For plain
 * text, the rules use only these parts of their context.
 */
function reportedBySecretlint(content) {
    const keys = [];
    const context = {
        sharedOptions: {},
        createTranslator: () => (messageId, data) => ({ message: '', messageId: String(messageId), data }),
        ignore() { },
        report({ message, range: [start, end] }) {
            // The range of an AWS key has the key's length, but starts at its label.
            const named = Object.values(message.data ?? {}).find((value) => typeof value === 'string' && value.length === end - start);
            const shift = named ? Math.max(0, content.indexOf(named, start) - start) : 0;
            keys.push({ start: start + shift, end: end + shift });
        },
    };
    const source = { content, filePath: 'output.txt', ext: '.txt' };
    for (const rule of secretlint_rule_preset_recommend_module/* rules */.a)
        if (!LEFT_OUT.test(rule.meta.id))
            rule.create(context, {}).file?.(source);
    return keys;
}

;// CONCATENATED MODULE: ./lib/core/secrets/spellings.js
/** The base64 of a shorter value would match unrelated text. */
const SHORTEST_ENCODED = 7;
const hex = (code, digits) => code.toString(16).padStart(digits, '0');
/** A value in the encodings that code commonly gives it: Python's repr, JSON, URL, XML and base64. */
function spellingsOf(value) {
    const json = JSON.stringify(value).slice(1, -1);
    const repr = json.replaceAll('\\"', '"');
    const inUrl = encodeURIComponent(value.toWellFormed());
    const quoted = inUrl.replace(/[!'()*]/g, (sign) => `%${hex(sign.charCodeAt(0), 2).toUpperCase()}`);
    const spellings = [
        value,
        json,
        json.replace(/[\x80-\uffff]/g, (letter) => `\\u${hex(letter.charCodeAt(0), 4)}`),
        repr,
        repr.replaceAll("'", "\\'"),
        Buffer.from(repr)
            .toString('latin1')
            .replace(/[\x80-\xff]/g, (byte) => `\\x${hex(byte.charCodeAt(0), 2)}`),
        inUrl,
        quoted,
        quoted.replaceAll('%20', '+'),
        quoted.replaceAll('%2F', '/'),
        value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
        ...(value.length >= SHORTEST_ENCODED ? inBase64(value) : []),
    ];
    return [...new Set(spellings)];
}
/**
 * A value has three base64 encodings, by its offset. The end characters depend on nearby bytes, so are
 * dropped.
 */
function inBase64(value) {
    return [0, 1, 2].map((shift) => {
        const bytes = Buffer.concat([Buffer.alloc(shift), Buffer.from(value)]);
        return bytes.toString('base64').slice(Math.ceil((shift * 4) / 3), Math.floor((bytes.length * 4) / 3));
    });
}

;// CONCATENATED MODULE: ./lib/core/secrets/value-finder.js



/** A shorter fragment of a secret reveals little, and may appear by coincidence. */
const SHORTEST_PIECE = 8;
/** Next to a truncation marker, a shorter fragment is unlikely to be a coincidence. */
const SHORTEST_AT_CUT = 4;
const SHORTEST_WORD_AT_CUT = 6;
/** Every fragment contains a `SEED`-long substring at a multiple of `STEP`, so only those are looked up. */
const SEED = 5;
const STEP = SHORTEST_PIECE - SEED + 1;
/** A value that repeats itself would make the search quadratic. */
const MOST_PLACES = 16;
/** The truncation markers of pytest, unittest and Regreen. */
const CUT = /\n\[(?:\.{3}|…)[^\]\n]{0,40}\]\n|\.{3,}|…|\[\d+ chars\]/g;
/** Finds known values in text, in any of their encodings, whole or in fragments. */
class ValueFinder {
    spellings = new Map();
    seeds = new Map();
    heads = new Set();
    tails = new Set();
    add({ value, isWeak }) {
        for (const text of spellingsOf(value)) {
            if (this.spellings.has(text))
                continue;
            const isWord = isWeak && /^([A-Za-z_]{1,11}|\d+)$/.test(text);
            const spelling = { text, randomPart: randomPartOf(text), isWord };
            this.spellings.set(text, spelling);
            if (!isWord)
                this.addPieces(spelling);
        }
    }
    find(text) {
        if (this.spellings.size === 0)
            return [];
        const cuts = [...text.matchAll(CUT)].map(({ 0: cut, index }) => ({
            start: index,
            end: index + cut.length,
        }));
        return [...this.wholes(text), ...this.pieces(text, cuts), ...this.shortEnds(text, cuts)];
    }
    addPieces(spelling) {
        const { text, randomPart } = spelling;
        for (let at = 0; at + SEED <= text.length; at++) {
            const places = (0,collections/* getOrAdd */.PD)(this.seeds, text.slice(at, at + SEED), () => []);
            if (places.length < MOST_PLACES)
                places.push({ spelling, at });
        }
        for (const size of (0,collections/* range */.y1)(SHORTEST_AT_CUT, SHORTEST_PIECE - 1)) {
            const isDistinctive = (part) => size >= SHORTEST_WORD_AT_CUT || sizeOfPart(part) > 0;
            if (isDistinctive(randomPart.slice(0, size)))
                this.heads.add(text.slice(0, size));
            if (isDistinctive(randomPart.slice(-size)))
                this.tails.add(text.slice(-size));
        }
    }
    *wholes(text) {
        for (const { text: value, isWord } of this.spellings.values()) {
            for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length)) {
                const span = { start, end: start + value.length };
                if (!isWord || standsAlone(text, span))
                    yield span;
            }
        }
    }
    /** Assertion diffs, wrapped lines and slices show fragments without a truncation marker. */
    *pieces(text, cuts) {
        const cutStarts = new Set(cuts.map(({ start }) => start));
        const cutEnds = new Set(cuts.map(({ end }) => end));
        let covered = 0;
        for (let seed = 0; seed + SEED <= text.length; seed += STEP) {
            if (seed + SHORTEST_PIECE + STEP <= covered)
                continue;
            for (const { spelling, at } of this.seeds.get(text.slice(seed, seed + SEED)) ?? []) {
                const value = spelling.text;
                const shift = seed - at;
                let [from, to] = [at, at + SEED];
                while (from > 0 && value[from - 1] === text[shift + from - 1])
                    from--;
                while (to < value.length && value[to] === text[shift + to])
                    to++;
                if (to - from < SHORTEST_PIECE)
                    continue;
                const span = { start: shift + from, end: shift + to };
                const isCutOff = (from === 0 && (cutStarts.has(span.end) || cutStarts.has(span.end - 1))) ||
                    (to === value.length && (cutEnds.has(span.start) || cutEnds.has(span.start + 1)));
                if (!isCutOff && !revealsSecret(spelling, from, to))
                    continue;
                covered = Math.max(covered, span.end);
                yield span;
            }
        }
    }
    *shortEnds(text, cuts) {
        for (const { start, end } of cuts) {
            for (let size = SHORTEST_AT_CUT; size < SHORTEST_PIECE; size++) {
                if (size <= start && this.heads.has(text.slice(start - size, start)))
                    yield { start: start - size, end: start };
                if (end + size <= text.length && this.tails.has(text.slice(end, end + size)))
                    yield { start: end, end: end + size };
            }
        }
    }
}
/**
 * Whether a fragment reveals the secret. Plain words, such as `django-insecure-`, occur in other text too.
 */
function revealsSecret({ text, randomPart }, from, to) {
    if (sizeOfPart(randomPart.slice(from, to)) >= 5)
        return true;
    const isWords = /^[A-Za-z_. -]{1,11}$/.test(text.slice(from, to));
    return !isWords && to - from >= text.length / 2;
}
/**
 * Whether a span is not part of a longer word, path or dotted name. Escapes such as `\n` and `%3A` end a
 * word.
 */
function standsAlone(text, { start, end }) {
    const before = text.slice(Math.max(0, start - 5), start);
    const isJoined = /(\w|\w[./])$/.test(before) && !/(\\[nrt]|%[\dA-F]{2}|\[[\d;]*m)$/.test(before);
    return !isJoined && !/^(\w|[./]\w)/.test(text.slice(end, end + 2));
}

;// CONCATENATED MODULE: ./lib/core/secrets/secrets.js







/** A log may be full of fake keys. Keys beyond this many are masked only where they appear whole. */
const MOST_REMEMBERED = 100;
const LONGEST_REMEMBERED = 10_000;
/** Masks secrets in everything that is written, posted or sent to a model. */
class Secrets {
    held = [];
    /** Keys recognized by their format, kept so that fragments of them are masked in other texts too. */
    remembered = new Set();
    spared = new Set();
    given;
    finders;
    /** These values are masked whatever they look like. */
    constructor(values) {
        this.given = values.flatMap((value) => (value && value.length >= 4 ? [{ value, isWeak: false }] : []));
    }
    /** The given values, and whatever in the job's environment could be a credential. */
    static from(env, known = []) {
        const secrets = new Secrets(known);
        const variables = Object.entries(env).map(([name, value = '']) => [name, value]);
        for (const [name, value] of variables)
            if (isPublicVariable(name, value))
                secrets.spare(value, ...value.split('/'));
        secrets.addVariables(variables, 'job');
        return secrets;
    }
    addVariables(variables, suspicion) {
        for (const [name, value] of variables)
            this.held.push(...credentialsIn(name, value, suspicion));
        this.finders = undefined;
    }
    /** Exempts public values, such as a commit hash, from masking even if a variable holds them. */
    spare(...values) {
        for (const value of values)
            this.spared.add(value);
        this.finders = undefined;
    }
    mask(text) {
        return (0,secret/* maskSpans */.ep)(text, this.find(text));
    }
    /** Masks strong secrets only. For names and code, which match a weak secret only by coincidence. */
    maskStrong(name) {
        return (0,secret/* maskSpans */.ep)(name, this.findStrong(name));
    }
    /** Masks the strings in plain data. The fields that programs read stay valid. */
    maskAll(data) {
        return mapStrings(data, (text, kind) => this.maskField(text, kind));
    }
    /** Drops the context lines with secrets where git allows it. A masked patch would no longer apply. */
    narrowPatch(bytes) {
        const encoding = (0,external_node_buffer_.isUtf8)(bytes) ? 'utf8' : 'latin1';
        return Buffer.from(this.narrowDiff(bytes.toString(encoding)), encoding);
    }
    /** The spans of all secrets, strong or weak. */
    find(text) {
        return (0,secret/* joinSpans */.kU)([...this.findStrong(text), ...this.ready().weak.find(text), ...passwordsInUrls(text)]);
    }
    /** The spans of strong secrets: those that cannot appear by coincidence. */
    findStrong(text) {
        const keys = keysIn(text);
        const { strong } = this.ready();
        for (const { start, end } of keys) {
            if (this.remembered.size >= MOST_REMEMBERED || end - start > LONGEST_REMEMBERED)
                continue;
            const value = text.slice(start, end);
            if (!this.remembered.has(value))
                strong.add({ value, isWeak: false });
            this.remembered.add(value);
        }
        const inUrls = passwordsInUrls(text).filter(({ isWeak }) => !isWeak);
        return (0,secret/* joinSpans */.kU)([...strong.find(text), ...keys, ...shortenedKeysIn(text), ...inUrls]);
    }
    narrowDiff(diff) {
        return withoutSecretContext(diff, (text) => this.find(text));
    }
    maskField(text, kind) {
        if (kind === 'exact')
            return text;
        if (kind === 'name')
            return this.maskStrong(text);
        if (kind === 'test') {
            const parameters = text.search(/[\s[(]|$/);
            const name = text.slice(0, parameters);
            return this.findStrong(name).length > 0 ? this.mask(text) : name + this.mask(text.slice(parameters));
        }
        if (kind === 'diff' && text.startsWith('diff --git '))
            return maskDiff(this.narrowDiff(text), (lines) => this.findStrong(lines));
        return this.mask(text);
    }
    ready() {
        if (this.finders)
            return this.finders;
        this.finders = { strong: new ValueFinder(), weak: new ValueFinder() };
        const held = this.held.filter(({ value }) => !this.spared.has(value));
        const remembered = [...this.remembered].map((value) => ({ value, isWeak: false }));
        for (const secret of [...this.given, ...held, ...remembered])
            this.finders[secret.isWeak ? 'weak' : 'strong'].add(secret);
        return this.finders;
    }
}


/***/ }),

/***/ 15044:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $D: () => (/* binding */ probeFolder),
/* harmony export */   ki: () => (/* binding */ loadVendored),
/* harmony export */   pw: () => (/* binding */ vendoredPath),
/* harmony export */   wF: () => (/* binding */ workerScript)
/* harmony export */ });
/* unused harmony export VENDORED */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98995);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73136);




/** Files that ncc cannot bundle, by their name in dist/vendor, with their package and path in it. */
const VENDORED = {
    'web-tree-sitter.cjs': ['web-tree-sitter', 'web-tree-sitter.cjs'],
    'web-tree-sitter.wasm': ['web-tree-sitter', 'web-tree-sitter.wasm'],
    'tree-sitter-python.wasm': ['tree-sitter-python', 'tree-sitter-python.wasm'],
    'sql-wasm.cjs': ['sql.js', 'dist/sql-wasm.js'],
    'sql-wasm.wasm': ['sql.js', 'dist/sql-wasm.wasm'],
};
const self = (0,node_url__WEBPACK_IMPORTED_MODULE_3__.fileURLToPath)(import.meta.url);
// Paths are put together at run time, or ncc would try to bundle what they point at.
const beside = (...parts) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(self), ...parts);
const isBundled = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(beside('vendor'));
function vendoredPath(name) {
    return isBundled ? beside('vendor', name) : beside('..', '..', '..', 'node_modules', ...VENDORED[name]);
}
function loadVendored(name) {
    const load = (0,node_module__WEBPACK_IMPORTED_MODULE_1__.createRequire)(self);
    return load(vendoredPath(name));
}
/** The folder to put on Python's path for the probe. */
const probeFolder = isBundled ? beside('probe') : beside('..', '..', 'runner', 'python', 'probe');
/** The script that worker threads start from. The unbundled source has none, and works on one thread. */
const workerScript = isBundled ? beside('worker.js') : undefined;


/***/ }),

/***/ 3865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jo: () => (/* binding */ isUnder),
/* harmony export */   RY: () => (/* binding */ pathWithin),
/* harmony export */   bt: () => (/* binding */ listFolder),
/* harmony export */   dn: () => (/* binding */ statOfTarget)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


/** The path from `root` with forward slashes, as git writes it, or undefined if it lies outside. */
function pathWithin(root, absolute) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, absolute);
    if (path === '..' || path.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path))
        return undefined;
    return path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/');
}
/** Follows symbolic links. Undefined on any error, such as a missing file or an inaccessible folder. */
function statOfTarget(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    }
    catch {
        return undefined;
    }
}
/** Empty if the folder cannot be read. */
function listFolder(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true });
    }
    catch {
        return [];
    }
}
/** Whether a repository path is `folder` or lies in it. The empty folder is the root. */
function isUnder(folder, path) {
    return folder === '' || path === folder || path.startsWith(`${folder}/`);
}


/***/ }),

/***/ 41784:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ aroundDifference)
/* harmony export */ });
/** Cuts two texts to about `most` characters each, around the first place where they differ. */
function aroundDifference(one, other, most) {
    let same = 0;
    while (same < one.length && one[same] === other[same])
        same++;
    const start = Math.max(one.length, other.length) <= most ? 0 : Math.max(0, same - Math.floor(most / 3));
    const cut = (text) => `${start > 0 ? '…' : ''}${text.slice(start, start + most)}${text.length > start + most ? '…' : ''}`.toWellFormed();
    return [cut(one), cut(other)];
}


/***/ }),

/***/ 79249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ misspelt),
/* harmony export */   h: () => (/* binding */ resembles)
/* harmony export */ });
/** The edit distance between two words. Swapping two adjacent letters counts as one edit. */
function distance(a, b) {
    let twoAbove = [];
    let above = Array.from({ length: b.length + 1 }, (_, column) => column);
    for (let i = 1; i <= a.length; i++) {
        const row = [i];
        for (let j = 1; j <= b.length; j++) {
            const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
            row[j] = Math.min((above[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1, (above[j - 1] ?? 0) + Number(a[i - 1] !== b[j - 1]), isSwap ? (twoAbove[j - 2] ?? 0) + 1 : i + j);
        }
        twoAbove = above;
        above = row;
    }
    return above[b.length] ?? 0;
}
/** The first known name of which `name` may be a typo. */
function misspelt(name, known) {
    const allowed = name.length < 3 ? 0 : name.length < 10 ? 1 : 2;
    const lettersOf = (word) => [...word.toLowerCase()].sort().join('');
    // In a short name, one different letter usually makes a different word.
    const mayBe = (other) => name.length >= 4 || other.length !== name.length || lettersOf(other) === lettersOf(name);
    return [...known].find((other) => other !== name &&
        Math.abs(other.length - name.length) <= allowed &&
        distance(name.toLowerCase(), other.toLowerCase()) <= allowed &&
        mayBe(other));
}
/** Whether one name may be a mistake for the other: a typo, a missing word or an abbreviated word. */
function resembles(name, other) {
    if (name === other)
        return false;
    if (misspelt(name, [other]))
        return true;
    const [few = [], many = []] = [name, other]
        .map((each) => each.toLowerCase().split('_').filter(Boolean))
        .sort((a, b) => a.length - b.length);
    const unmatched = few.filter((word) => !many.includes(word));
    const isShortened = (word) => many.some((long) => !few.includes(long) && (abbreviates(word, long) || abbreviates(long, word)));
    return unmatched.length < few.length && many.length - few.length <= 1 && unmatched.every(isShortened);
}
/** For example, `db` abbreviates `database`. */
function abbreviates(short, long) {
    let matched = 0;
    for (const letter of long)
        if (letter === short[matched])
            matched++;
    return short[0] === long[0] && matched === short.length;
}


/***/ }),

/***/ 24932:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ decodeSource),
/* harmony export */   RE: () => (/* binding */ lineEndingOf),
/* harmony export */   Xx: () => (/* binding */ SNIFFING),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   uz: () => (/* binding */ splitLines)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var encoding_sniffer__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95453);
/* harmony import */ var iconv_lite__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31748);



// PEP 263: a comment on the first or second line.
const CODING_LINE = /^(?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)/;
function decodeSource(bytes) {
    const declared = CODING_LINE.exec(bytes.toString('latin1', 0, 1024))?.[1];
    if (declared && iconv_lite__WEBPACK_IMPORTED_MODULE_1__.encodingExists(declared)) {
        const text = iconv_lite__WEBPACK_IMPORTED_MODULE_1__.decode(bytes, declared, { stripBOM: false });
        if (iconv_lite__WEBPACK_IMPORTED_MODULE_1__.encode(text, declared).equals(bytes))
            return { text, encode: (to) => iconv_lite__WEBPACK_IMPORTED_MODULE_1__.encode(to, declared) };
    }
    // Latin-1 round-trips every byte, whatever the real encoding is.
    const encoding = (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? 'utf8' : 'latin1';
    return { text: bytes.toString(encoding), encode: (to) => Buffer.from(to, encoding) };
}
function textOf(bytes) {
    return bytes ? decodeSource(bytes).text : '';
}
/** Sniffs far enough to see an XML declaration, but not any HTML that a report quotes. */
const SNIFFING = { defaultEncoding: 'utf-8', maxBytes: 100 };
/**
 * For any text file but Python source. PowerShell's `>` writes UTF-16, and Notepad may add a BOM to UTF-8.
 */
const decodeText = (bytes) => (0,encoding_sniffer__WEBPACK_IMPORTED_MODULE_2__/* .decodeBuffer */ .tA)(bytes, SNIFFING);
/** Lines with their endings. */
function splitLines(text) {
    return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
function lineEndingOf(text) {
    return /\r?\n/.exec(text)?.[0] ?? '\n';
}
const indentOf = (line = '') => /^[ \t]*/.exec(line)?.[0] ?? '';
/** Neither blank nor a comment. */
const isCode = (line) => /^\s*[^\s#]/.test(line);
/** Undefined if the text is not JSON. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 58602:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   TM: () => (/* binding */ firstLine),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   XT: () => (/* binding */ listSome),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   e9: () => (/* binding */ clipMiddle),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   sb: () => (/* binding */ listCode),
/* harmony export */   w$: () => (/* binding */ lastLines)
/* harmony export */ });
function count(number, noun) {
    return `${number.toLocaleString('en-US')} ${noun}${number === 1 ? '' : 's'}`;
}
function duration(seconds) {
    if (seconds < 10)
        return `${seconds.toFixed(1)} s`;
    return seconds < 120 ? `${Math.round(seconds)} s` : `${(seconds / 60).toFixed(1)} min`;
}
/** "a, b and 7 more". */
function listSome(items, most = 3) {
    const shown = items.slice(0, most);
    const last = items.length > most ? `${items.length - most} more` : shown.pop();
    return shown.length > 0 ? `${shown.join(', ')} and ${last}` : (last ?? '');
}
/** Like `listSome`, with each name in backticks. */
function listCode(items, most = 3) {
    return listSome(items.map((item, at) => (at < most ? `\`${item}\`` : item)), most);
}
function clip(text, most) {
    return text.length <= most ? text : `${text.slice(0, most - 1).toWellFormed()}…`;
}
/** Keeps both ends, where output says what ran and what went wrong. */
function clipMiddle(text, most) {
    if (text.length <= most)
        return text;
    const half = Math.floor(most / 2);
    return `${text.slice(0, half)}\n[… cut …]\n${text.slice(-half)}`.toWellFormed();
}
function firstLine(text) {
    return text.trimStart().split(/\r?\n/, 1)[0] ?? '';
}
function lastLines(text, most) {
    return text.trimEnd().split(/\r?\n/).slice(-most).join('\n');
}
/** Source code for a sentence: on one line, shortened, and in backticks. */
const code = (text) => `\`${clip(text.replace(/\s+/g, ' '), 70)}\``;


/***/ }),

/***/ 68972:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A8: () => (/* binding */ treeSchema),
/* harmony export */   A_: () => (/* binding */ LEVELS),
/* harmony export */   FQ: () => (/* binding */ memorySchema),
/* harmony export */   GW: () => (/* binding */ recipeSchema),
/* harmony export */   an: () => (/* binding */ STAGES),
/* harmony export */   l4: () => (/* binding */ emptyMemory),
/* harmony export */   qz: () => (/* binding */ lessonSchema),
/* harmony export */   zn: () => (/* binding */ MEMORY_VERSION)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64377);
/* harmony import */ var _core_text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58602);


/** Fields may be added within a version. */
const MEMORY_VERSION = 1;
const STAGES = ['localization', 'planning', 'verification'];
/** From the most concrete. */
const LEVELS = ['action', 'strategy', 'principle'];
// Oversized values are truncated, not rejected, so that whatever is read or written is bounded.
const text = (most) => zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().transform((given) => (0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(given, most));
const list = (item, most) => zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(item).transform((given) => given.slice(0, most));
const levelsSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ action: text(200), strategy: text(200), principle: text(200) });
const treeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    localization: levelsSchema,
    planning: levelsSchema,
    verification: levelsSchema,
});
/** What one repair teaches. It holds no test output. */
const lessonSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    failure: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        /** The exceptions' classes. */
        errors: list(text(60), 3),
        /** Words from the tests' names and from the messages, except anything that those quote. */
        words: list(text(24), 24),
    }),
    edits: list(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ file: text(200), function: text(100), kind: text(20), from: text(100), to: text(100) }), 3),
    /** A person changed the tests, and left the source as it was. */
    updatedTests: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(true).optional(),
    /** Present only if a model wrote one. */
    tree: treeSchema.optional(),
});
/** What it takes to make a fix again. A fix that does not fit these limits is not kept. */
const recipeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** Hashes of the ids of some tests that it repaired. */
    tests: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().max(16)).max(20),
    hunks: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().max(200),
        /** The function that it edits, or `<module>`, and a hash of that function or file. */
        function: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().max(100),
        hash: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().max(16),
        /** From the function's first line. */
        offset: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().nonnegative(),
        removed: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().nonnegative().max(1000),
        added: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().max(2000),
    }))
        .max(6),
    explanation: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().max(700),
    /** The doubts that the gate will not find again. */
    doubts: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().max(700)).max(4),
});
const FATES = ['verified', 'landed', 'altered', 'ignored', 'rejected'];
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** The fix's id, as in the hidden record in Regreen's comment. */
    id: text(40),
    /** A fingerprint of the changed lines, which does not depend on the code further around them. */
    print: text(40).optional(),
    /** `person` for a fix that someone wrote instead of Regreen's. */
    engine: text(20),
    fate: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(FATES),
    pull: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    /** Positive minus negative reactions from people with write access. */
    votes: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().default(0),
    date: zod__WEBPACK_IMPORTED_MODULE_2__/* .date */ .p6(),
    lesson: lessonSchema,
    recipe: recipeSchema.optional().catch(undefined),
});
const memorySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(MEMORY_VERSION),
    /** Oldest first. */
    entries: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(entrySchema),
    /** The pull requests that `learn` has read. */
    pulls: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()),
});
const emptyMemory = () => ({ version: MEMORY_VERSION, entries: [], pulls: [] });


/***/ }),

/***/ 50286:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q7: () => (/* binding */ keysIn),
  Nc: () => (/* binding */ resultFolderOf),
  f5: () => (/* binding */ settingsOf),
  sx: () => (/* binding */ userCacheFolder)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/core/errors.js
var errors = __webpack_require__(3828);
// EXTERNAL MODULE: ./lib/options/values.js
var values = __webpack_require__(45810);
;// CONCATENATED MODULE: ./lib/options/model.js


/**
 * Validates the options even when they are unused, so that a fork's run without the key reports mistakes too.
 */
function modelOf(given) {
    const [apiKey, baseUrl] = [(0,values/* optionValue */.TN)(given, 'api-key'), (0,values/* optionValue */.TN)(given, 'base-url')];
    if (baseUrl && !(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl))) {
        throw new errors/* UserError */.yo(`base-url cannot be "${baseUrl}".`, 'Give the whole address, such as http://localhost:8080/v1.');
    }
    if (apiKey && /[^!-~]/.test(apiKey))
        throw new errors/* UserError */.yo('api-key contains a space or an invalid character.', 'Give only the key, with no other text.');
    const model = {
        apiKey,
        baseUrl: baseUrl?.replace(/\/(chat\/completions|responses)\/?$/, ''),
        name: (0,values/* optionValue */.TN)(given, 'model') ?? '',
        api: (0,values/* optionValue */.TN)(given, 'model-api'),
        reasoningEffort: (0,values/* optionValue */.TN)(given, 'reasoning-effort'),
        prices: pricesOf((0,values/* optionValue */.TN)(given, 'prices')),
        maxCost: (0,values/* numberOf */.rl)(given, 'max-cost', { mayBeZero: true }),
        maxTokens: (0,values/* numberOf */.rl)(given, 'max-tokens', { whole: true }),
    };
    return apiKey || baseUrl ? model : undefined;
}
/** Two unnamed numbers are the input price and the output price. */
function pricesOf(text) {
    if (!text)
        return undefined;
    const parts = text.split(/\s*[,\n]\s*/).map((part) => part.split(/\s*=\s*/));
    const isBare = parts.length === 2 && parts.every((part) => part.length === 1);
    const named = isBare ? parts.map(([price], at) => [at === 0 ? 'input' : 'output', price]) : parts;
    const { input, output, cached = input, 'cache-write': cacheWrite = input, ...unknown } = Object.fromEntries(named);
    if (Object.keys(unknown).length > 0 ||
        ![input, output, cached, cacheWrite].every((price) => values/* DECIMAL */.SC.test(price))) {
        throw new errors/* UserError */.yo(`prices cannot be "${text}".`, 'Give US dollars per million tokens, such as input=2,cached=0.1,output=10.');
    }
    return {
        input: Number(input),
        cached: Number(cached),
        cacheWrite: Number(cacheWrite),
        output: Number(output),
    };
}

// EXTERNAL MODULE: ./lib/options/table.js
var table = __webpack_require__(52374);
;// CONCATENATED MODULE: ./lib/options.js







/**
 * The API key to mask. Not a placeholder such as "ollama", which a local server ignores and code may contain.
 */
function keysIn(given) {
    const key = given['api-key']?.trim() ?? '';
    return /^[a-z]{0,11}$/i.test(key) ? [] : [key];
}
/** Separate from `settingsOf`, because a run with invalid options needs a result folder too. */
function resultFolderOf(given, temporary = (0,external_node_os_.tmpdir)()) {
    return (0,values/* pathOf */.XM)(given, 'out') ?? (0,external_node_path_.join)(temporary, `regreen-result-${(0,external_node_crypto_.randomUUID)().slice(0, 8)}`);
}
function settingsOf(given, cacheRoot = userCacheFolder()) {
    const workingDirectory = (0,values/* workingDirectoryOf */._X)(given);
    const command = commandOf(given);
    const patch = (0,values/* pathOf */.XM)(given, 'patch');
    if (command === 'verify' && !patch)
        throw new errors/* UserError */.yo('verify has no patch to judge.', 'Set patch to a file that holds the diff.');
    if (command !== 'verify' && patch)
        throw new errors/* UserError */.yo(`patch was given, but ${command} does not use it.`, 'Use the verify command, or remove patch.');
    const model = modelOf(given);
    const engines = enginesOf(given);
    if (command === 'repair' && !model && !engines.includes('search')) {
        throw new errors/* UserError */.yo('engines lists only the agent, but the agent has no model.', 'Set api-key or base-url, or add search to engines.');
    }
    return {
        command,
        workingDirectory,
        patch,
        testCommand: (0,values/* optionValue */.TN)(given, 'test-command'),
        junitPaths: (0,values/* listOf */.c3)(given, 'junit-path'),
        coveragePaths: (0,values/* listOf */.c3)(given, 'coverage-path'),
        protectedFiles: (0,values/* listOf */.c3)(given, 'protected-files'),
        base: (0,values/* optionValue */.TN)(given, 'base'),
        intent: (0,values/* optionValue */.TN)(given, 'intent'),
        maxMinutes: (0,values/* numberOf */.rl)(given, 'max-minutes'),
        maxPatchLines: (0,values/* numberOf */.rl)(given, 'max-patch-lines', { whole: true }),
        maxAttempts: (0,values/* numberOf */.rl)(given, 'max-attempts', { whole: true }),
        issue: (0,values/* pathOf */.XM)(given, 'issue'),
        workspace: (0,values/* optionValue */.TN)(given, 'workspace'),
        isolate: (0,values/* optionValue */.TN)(given, 'isolate'),
        bisectDependencies: (0,values/* optionValue */.TN)(given, 'bisect-dependencies') === 'on',
        shard: shardOf((0,values/* optionValue */.TN)(given, 'shard')),
        engines,
        model: command === 'locate' ? undefined : model,
        memory: (0,values/* optionValue */.TN)(given, 'memory') === 'on' ? 'write' : 'off',
        cacheDir: (0,values/* pathOf */.XM)(given, 'cache-dir') ??
            (0,external_node_path_.join)(cacheRoot, (0,external_node_crypto_.createHash)('sha256').update(workingDirectory).digest('hex').slice(0, 16)),
        apply: given.apply === 'true',
    };
}
function commandOf(given) {
    const command = (0,values/* optionValue */.TN)(given, 'command') ?? '';
    if (command in table/* COMMANDS */.Lo)
        return command;
    throw new errors/* UserError */.yo(`${command} works only in the action.`, `Use one of: ${Object.keys(table/* COMMANDS */.Lo).join(', ')}.`);
}
function enginesOf(given) {
    const text = (0,values/* optionValue */.TN)(given, 'engines') ?? '';
    const names = text.split(/[\s,]+/).filter(Boolean);
    if (names.length > 0 && names.every((name) => name === 'search' || name === 'agent'))
        return names;
    throw new errors/* UserError */.yo(`engines cannot be "${text}".`, 'Use search, agent, or both with a comma between them.');
}
function shardOf(text) {
    if (!text)
        return undefined;
    const [number = 0, of = 0] = /^(\d+)\s*\/\s*(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
    if (number >= 1 && number <= of)
        return { number, of };
    throw new errors/* UserError */.yo(`shard cannot be "${text}".`, "Give this job's number, counted from 1, and the number of jobs, such as 2/4.");
}
function userCacheFolder() {
    return (0,external_node_path_.join)(process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.cache'), 'regreen');
}


/***/ }),

/***/ 52374:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aq: () => (/* binding */ ACTION_COMMANDS),
/* harmony export */   Lo: () => (/* binding */ COMMANDS),
/* harmony export */   cz: () => (/* binding */ optionsOf),
/* harmony export */   lw: () => (/* binding */ OPTIONS),
/* harmony export */   py: () => (/* binding */ OUTPUTS)
/* harmony export */ });
const COMMANDS = {
    repair: 'Find the fault, repair it and verify the patch',
    locate: 'Rank the code most likely to be at fault, without repairing it',
    verify: "Run Regreen's checks on the diff in `patch`, written by a person or another tool",
};
/** The commands that run no test. Only `apply` is in the CLI too. */
const ACTION_COMMANDS = {
    apply: 'Apply a patch of the last run: the recommended one, or that of a `KIND` (`source`, `tests`, `requirements` or `revert`). In the action, commit the patch that a `/regreen apply` comment asks for',
    publish: "Post the result folders that `results` matches, without running the project's code",
    learn: 'Update the memory from merged and closed pull requests. Run it on a schedule on the default branch',
};
/** The source of action.yml, the flags, `--help` and docs/reference/options.md. */
const OPTIONS = {
    command: {
        value: 'COMMAND',
        default: 'repair',
        choices: Object.keys({ ...COMMANDS, ...ACTION_COMMANDS }),
        description: 'What to do',
    },
    'working-directory': {
        value: 'DIR',
        default: '.',
        description: 'The project folder, inside a git repository. Other relative paths start here',
    },
    'test-command': {
        value: 'COMMAND',
        otherwise: "pytest, in the project's own environment or the job's Python",
        description: 'A shell command that runs the tests, directly or through a wrapper, such as `uv run pytest -m "not slow"`',
    },
    'junit-path': {
        value: 'GLOB',
        list: true,
        otherwise: 'discovered',
        description: 'The junit reports of the failed run',
    },
    'coverage-path': {
        value: 'GLOB',
        list: true,
        otherwise: 'discovered',
        description: "coverage.py's data files (`.coverage`), with per-test contexts",
    },
    base: {
        value: 'REVISION',
        otherwise: "in the action, the pull request's base or a push's previous commit",
        description: 'The revision that the change is compared with',
    },
    intent: {
        value: 'TEXT',
        otherwise: "the commit messages since `base` and, in the action, the pull request's title and body",
        description: 'What the change is for. It helps to choose between verified patches, such as an update of the tests and a revert',
    },
    patch: { value: 'FILE', description: 'The diff for `verify` to check' },
    issue: {
        value: 'FILE',
        otherwise: 'in the action, the issue that was labelled `bug:auto-fix`',
        description: 'A file that describes a bug. If no test fails, the agent first writes a test that reproduces it',
    },
    'api-key': {
        value: 'KEY',
        otherwise: 'in the CLI, `OPENAI_API_KEY`',
        description: "The model's API key. A key or a base URL turns on the agent, which writes patches, and the judge, which reviews them",
    },
    'base-url': {
        value: 'URL',
        otherwise: "OpenAI's; in the CLI, `OPENAI_BASE_URL`",
        description: 'Any OpenAI-compatible server, such as `http://localhost:8080/v1`',
    },
    model: { value: 'NAME', default: 'gpt-6.2-sol', description: 'The model for the agent and the judge' },
    'model-api': {
        value: 'API',
        default: 'auto',
        choices: ['auto', 'responses', 'chat', 'text'],
        description: 'The API used to call the model. `auto` is Responses for OpenAI and Chat Completions elsewhere, and falls back to plain `text` if tool calls fail',
    },
    'reasoning-effort': {
        value: 'LEVEL',
        otherwise: "the model's own default",
        choices: ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'],
        description: 'How long the model may think before each reply. Not every model has every level',
    },
    prices: {
        value: 'PRICES',
        otherwise: "built in for OpenAI's models; high prices are assumed for any other hosted model",
        description: 'US dollars per million tokens, as `input=2,output=10`, with `cached` and `cache-write` if they differ from `input`',
    },
    engines: {
        value: 'NAMES',
        default: 'search,agent',
        description: 'The engines that may propose patches. `search` stands for all those that need no model',
    },
    memory: {
        value: 'SWITCH',
        default: 'on',
        choices: ['on', 'off'],
        description: "Use what earlier repairs and their reviews taught, and record this run's repairs",
    },
    'max-attempts': {
        value: 'NUMBER',
        default: '3',
        description: 'The most patches that the agent may submit for one cause',
    },
    'max-cost': {
        value: 'USD',
        default: '0.50',
        description: 'The most that the whole run may spend on the model',
    },
    'max-tokens': {
        value: 'NUMBER',
        default: '400000',
        description: 'The most tokens, input plus output, for the whole run. A cached token counts as its share of the input price',
    },
    'max-minutes': {
        value: 'NUMBER',
        default: '5',
        description: 'The time limit for the run, not counting publishing. Fractions are allowed',
    },
    'max-patch-lines': {
        value: 'NUMBER',
        default: '60',
        description: 'The most lines, added plus removed, in each fix. An update of tests, a migration or a revert may have ten times as many',
    },
    'protected-files': {
        value: 'GLOB',
        list: true,
        description: 'Files that no patch may change, besides tests, test data, configuration and workflows. As in `.gitignore`, a pattern with no leading or middle slash matches at any depth, and `!` makes an exception to the lines above it',
    },
    workspace: {
        value: 'PLACE',
        default: 'copy',
        choices: ['copy', 'in-place'],
        description: 'Where the tests run. `in-place` runs patched code in the checkout itself, for a test command that does not work in a private copy',
    },
    isolate: {
        value: 'MODE',
        default: 'auto',
        choices: ['auto', 'required', 'off'],
        description: "Restricts patched code's access to the network and to files outside the private copy. `auto` allows a CI job's own services, `required` no network at all, and `off` everything",
    },
    'bisect-dependencies': {
        value: 'MODE',
        default: 'on',
        choices: ['on', 'off'],
        description: 'Whether to install other releases of packages, into a scratch folder, to find the one that broke the tests',
    },
    shard: {
        value: 'N/M',
        description: "This job's share of the failures, by test file, for a workflow matrix: `2/4` is the second of four",
    },
    'cache-dir': {
        value: 'DIR',
        otherwise: 'outside the checkout',
        description: "Where the index, the memory and the last green run's package versions are kept",
    },
    out: {
        value: 'DIR',
        otherwise: "a new temporary folder; for `apply`, the last run's",
        description: 'The result folder',
    },
    deliver: {
        value: 'WAY',
        only: 'action',
        default: 'auto',
        choices: ['auto', 'comment', 'commit', 'pull-request', 'none'],
        description: 'How to post the result. `auto` comments on a pull request, opens a pull request for an issue or for a scheduled or manual run on the default branch, and otherwise writes the job summary only',
    },
    outcome: {
        value: 'OUTCOME',
        only: 'action',
        choices: ['success', 'failure', 'cancelled', 'skipped'],
        description: "The test step's outcome. On `success` no test runs: the comment is marked resolved, and the default branch saves its cache. On `skipped` and `cancelled` nothing happens",
    },
    results: {
        value: 'GLOB',
        only: 'action',
        list: true,
        description: 'The result folders for `publish`, or folders that hold them',
    },
    artifact: {
        value: 'SWITCH',
        only: 'action',
        default: 'on',
        choices: ['on', 'off'],
        description: 'Upload the result folder, as an artifact whose name starts with `regreen-`',
    },
    matrix: {
        value: 'JSON',
        only: 'action',
        // biome-ignore lint/suspicious/noTemplateCurlyInString: an expression for the runner
        default: '${{ toJSON(matrix) }}',
        description: 'The name of this job within a matrix. Set it only if you want another name',
    },
    'github-token': {
        value: 'TOKEN',
        only: 'action',
        // biome-ignore lint/suspicious/noTemplateCurlyInString: an expression for the runner
        default: '${{ github.token }}',
        description: 'The token used to fetch the base revision and post the result',
    },
    apply: { only: 'cli', description: 'Leave the verified patch in the working tree' },
    json: { only: 'cli', description: 'Print only the report on stdout, as JSON' },
};
const OUTPUTS = {
    conclusion: '`fixed`, `partial`, `proposed`, `green`, `located`, `flaky`, `no-fix`, `rejected` or `error`; `learned` for `learn`; `applied` for `apply`; `skipped` where there was nothing to do',
    recommended: 'The kind of patch that is recommended, `source` or `tests`, or empty if there is none',
    'patch-file': 'The path of fix.patch, or empty if no patch is offered',
    'report-file': 'The path of report.json',
    'result-dir': "The folder that holds the patches, report.json, report.md, the test logs and the model's trajectory",
    'comment-url': 'The comment on the pull request or the issue, if one was written or updated',
    'pull-request-url': 'The first pull request that was opened or kept up to date, if any',
};
function optionsOf(frontEnd) {
    return Object.entries(OPTIONS).filter(([, { only }]) => !only || only === frontEnd);
}


/***/ }),

/***/ 45810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SC: () => (/* binding */ DECIMAL),
/* harmony export */   TN: () => (/* binding */ optionValue),
/* harmony export */   XM: () => (/* binding */ pathOf),
/* harmony export */   _X: () => (/* binding */ workingDirectoryOf),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   rl: () => (/* binding */ numberOf)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3828);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52374);




/** The value that was given, or the default. It throws if the value is not among the option's choices. */
function optionValue(given, name) {
    const option = _table_js__WEBPACK_IMPORTED_MODULE_3__/* .OPTIONS */ .lw[name];
    const value = given[name]?.trim() || option.default;
    if (value && option.choices && !option.choices.includes(value)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${name} cannot be "${value}".`, `Use one of: ${option.choices.join(', ')}.`);
    }
    return value;
}
function listOf(given, name) {
    return (given[name] ?? '')
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean);
}
const workingDirectoryOf = (given) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(optionValue(given, 'working-directory') ?? '.');
function pathOf(given, name) {
    const path = optionValue(given, name);
    // A workflow's inputs pass through no shell that would expand the tilde.
    return (path &&
        (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(workingDirectoryOf(given), path.replace(/^~(?=$|[\\/])/, () => (0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)())));
}
const DECIMAL = /^(\d+\.?\d*|\.\d+)$/;
function numberOf(given, name, { whole = false, mayBeZero = false } = {}) {
    const text = optionValue(given, name) ?? '';
    if ((whole ? /^\d+$/ : DECIMAL).test(text) && (mayBeZero || Number(text) > 0))
        return Number(text);
    const wanted = `a ${whole ? 'whole ' : ''}number${mayBeZero ? '' : ' above 0'}`;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${name} cannot be "${text}".`, `Give ${wanted}, such as ${optionValue({}, name)}.`);
}


/***/ }),

/***/ 6406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yh: () => (/* binding */ isManifest),
/* harmony export */   h6: () => (/* binding */ testCodeBy),
/* harmony export */   ib: () => (/* binding */ isNative),
/* harmony export */   q5: () => (/* binding */ isDocs),
/* harmony export */   wL: () => (/* binding */ fileRoles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14006);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68710);
/* harmony import */ var _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79059);




const TEST_MODULE = /^(test_.*|.*_test)\.py$/i;
const TEST_FOLDER = /^(tests?|testing|testsuite|.*_tests|tests_.*|unittests?|specs?)$/i;
const TEST_FRAMEWORK = /^(pytest|unittest|nose2?|django\.test|rest_framework\.test)(\.|$)/;
// Case is ignored, as on macOS and Windows.
function matching(...globs) {
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_2__(globs.map((glob) => `**/${glob}`), { dot: true, nocase: true });
    return (path) => matches(path);
}
/** Whether a file is compiled code, or its source. */
const isNative = matching('*.{c,cc,cpp,cxx,h,hh,hpp,cu,pyx,pxd,pxi,rs,f,f90,zig,so,pyd,dylib,dll}', 'Cargo.{toml,lock}');
const listsPackages = matching('{pyproject.toml,setup.py,setup.cfg,tox.ini,Pipfile,*.lock,pylock*.toml,environment.yml,environment.yaml}', '*{requirements,constraints}*.{txt,in}', 'requirements/*.{txt,in}');
/** Whether a file says which packages to install. */
const isManifest = (path) => listsPackages(path) && !isNative(path);
const isProse = matching('*.{md,rst,adoc}', '{doc,docs,changelog.d,news,newsfragments}/**', '{changes,changelog,history,news,readme}{,.txt}');
/** Whether a file is documentation or a changelog. */
const isDocs = (path) => isProse(path) && !path.endsWith('.py');
const isSnapshot = matching('{__snapshots__,snapshots,golden}/**/!(*.py)', '*.{ambr,snap,golden}');
const isTestData = matching('{testdata,test_data,cassettes,__fixtures__}/**/!(*.py)', 'conftest.py');
const isWorkflow = matching('{.github,.circleci,.ci}/**', '.git*', 'CODEOWNERS');
const isConfig = matching('*.{toml,ini,cfg,lock,pth}', '.*', '{noxfile,toxfile,sitecustomize,usercustomize,runtests,run_tests,manage}.py', '{Makefile,GNUmakefile,justfile,Dockerfile,MANIFEST.in}');
const foldersAbove = (path) => [...path.matchAll(/\//g)].map((slash) => path.slice(0, slash.index));
/**
 * Returns a function that gives the role of any path, even a new one. Names alone would mislead: some
 * libraries ship a `testing` package or a `tests.py` module as part of the product.
 */
function fileRoles({ paths, importsOf, modulesWithTests = [] }) {
    const importsFramework = (path) => importsOf?.(path).some((module) => TEST_FRAMEWORK.test(module));
    const modules = new Set([
        ...modulesWithTests,
        ...(paths ?? []).filter((path) => /(^|\/)tests?\.py$/.test(path) && importsFramework(path)),
    ]);
    const isTestModule = (path) => modules.has(path) || TEST_MODULE.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
    const foldersWithTests = new Set([...modules, ...(paths ?? [])]
        .filter((path) => isTestModule(path) || node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path) === 'conftest.py')
        .flatMap(foldersAbove));
    const isTestFolder = (folder) => {
        const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(folder);
        return /^tests$/i.test(name) || (TEST_FOLDER.test(name) && (!paths || foldersWithTests.has(folder)));
    };
    const roleOf = (path) => {
        if (isTestModule(path))
            return 'test';
        const isOfTests = isTestData(path) || foldersAbove(path).some(isTestFolder);
        if (isOfTests && path.endsWith('.py'))
            return 'test-support';
        if (isWorkflow(path))
            return 'workflow';
        if (isManifest(path))
            return 'manifest';
        if (isSnapshot(path))
            return 'snapshot';
        if (isOfTests)
            return 'test-support';
        if (isConfig(path))
            return 'config';
        return isDocs(path) ? 'docs' : 'source';
    };
    // Ranking asks about the same few files for every frame of every failure.
    const known = new Map();
    return (path) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .getOrAdd */ .PD)(known, path, () => roleOf(path));
}
/** Whether a file is a test, a test helper, test data or a snapshot. */
const testCodeBy = (roleOf) => (path) => _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .TEST_ROLES */ .hX.includes(roleOf(path));


/***/ }),

/***/ 87245:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $T: () => (/* binding */ tomlOrNothing),
/* harmony export */   di: () => (/* binding */ ProjectFiles),
/* harmony export */   pQ: () => (/* binding */ setsPythonPath),
/* harmony export */   qv: () => (/* binding */ PYTEST_SETTINGS),
/* harmony export */   tD: () => (/* binding */ foldersUpFrom)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _renovatebot_pep440__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68898);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3292);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68710);
/* harmony import */ var _core_text_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24932);





const NEWEST_MINOR = 40;
/** The files in which a Python project and its tools are configured. Paths start at the repository's root. */
class ProjectFiles {
    read;
    documents = new Map();
    constructor(read) {
        this.read = read;
    }
    text(path) {
        const bytes = this.read(path);
        return bytes ? (0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(bytes).replace(/^\uFEFF/, '') : undefined;
    }
    /** A TOML table or an INI section, by its dotted name. The empty name gives the whole file. */
    section(path, name) {
        const text = this.text(path);
        if (text === undefined)
            return undefined;
        if (!path.endsWith('.toml'))
            return name ? iniSection(text, name) : {};
        let found = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .getOrAdd */ .PD)(this.documents, path, () => tomlOrNothing(text));
        for (const key of name ? name.split('.') : [])
            found = found?.[key];
        return typeof found === 'object' ? found : undefined;
    }
    /** The oldest Python 3 that the file's project supports: 9 is 3.9. */
    oldestPython(path) {
        for (const folder of foldersUpFrom(path)) {
            const [toml = '', cfg = '', script = ''] = ['pyproject.toml', 'setup.cfg', 'setup.py'].map((name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name));
            const declarations = [
                [toml, this.section(toml, 'project')?.['requires-python']],
                [toml, this.section(toml, 'tool.poetry.dependencies')?.python],
                [cfg, this.section(cfg, 'options')?.python_requires],
                [script, /^[^#\n]*\bpython_requires["']?\s*[=:]\s*["']([^"']+)/im.exec(this.text(script) ?? '')?.[1]],
            ];
            for (const [declaredIn, range] of declarations) {
                if (typeof range !== 'string')
                    continue;
                const minor = lowerBoundOf(range);
                return minor === undefined ? undefined : { minor, declaredIn };
            }
        }
        return undefined;
    }
}
/** The files in which pytest and coverage.py may be configured. */
const PYTEST_SETTINGS = [
    'pyproject.toml',
    'setup.cfg',
    'tox.ini',
    'pytest.ini',
    'pytest.toml',
    '.coveragerc',
];
/** Whether pytest's option `pythonpath` is set for the project. */
function setsPythonPath(repository) {
    return foldersUpFrom(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(repository.project, 'any')).some((folder) => PYTEST_SETTINGS.some((name) => /^\s*pythonpath\s*=/m.test((0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(repository.read(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name))))));
}
/** The folders that hold a file, nearest first. The last is the root, as `.`. */
function foldersUpFrom(path) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
    return folder === '.' ? [folder] : [folder, ...foldersUpFrom(folder)];
}
/** An invalid file counts as empty, since the tool that it configures would not start either. */
function tomlOrNothing(text) {
    try {
        return (0,smol_toml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(text);
    }
    catch {
        return {};
    }
}
function iniSection(text, name) {
    const body = text.split(/^(?=\[)/m).find((section) => section.startsWith(`[${name}]`));
    if (body === undefined)
        return undefined;
    const entries = [...body.matchAll(/^([\w-]+)[ \t]*[=:][ \t]*(.*(?:\r?\n[ \t]+\S.*)*)/gm)];
    return Object.fromEntries(entries.map(([, key = '', value = '']) => [key.replaceAll('-', '_'), value]));
}
/** Undefined where the range has no lower bound, or cannot be read. */
function lowerBoundOf(range) {
    const alternatives = range.split('||').map(fromPoetry).filter(_renovatebot_pep440__WEBPACK_IMPORTED_MODULE_1__.validRange);
    const allows = (version) => alternatives.some((specifiers) => (0,_renovatebot_pep440__WEBPACK_IMPORTED_MODULE_1__.satisfies)(version, specifiers));
    if (allows('0'))
        return undefined;
    const patches = ['0', '99', ...[...range.matchAll(/\d\.\d+\.(\d+)/g)].map(([, patch]) => patch)];
    return [...Array(NEWEST_MINOR).keys()].find((minor) => patches.some((patch) => allows(`3.${minor}.${patch}`)));
}
/**
 * Translates Poetry's `^3.9`, `~3.9` and `3.9` to PEP 440 lower bounds, and spaces between clauses to commas.
 */
function fromPoetry(range) {
    return range
        .trim()
        .replace(/(?<=[\d*])\s+(?=[<>=!~^])/g, ',')
        .replace(/\^|~(?!=)|^(?=\d)/g, '>=')
        .replace(/(>=?\s*[\d.]+)\.\*/g, '$1');
}


/***/ }),

/***/ 80806:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: () => (/* binding */ whatsNew),
/* harmony export */   OU: () => (/* binding */ UNITTEST_ALIASES),
/* harmony export */   Xx: () => (/* binding */ PYTHON_CHANGES),
/* harmony export */   fU: () => (/* binding */ DEDENTED_DOCSTRINGS)
/* harmony export */ });
const whatsNew = (minor) => `https://docs.python.org/3/whatsnew/3.${minor}.html`;
const moved = (from, module, name = from.slice(from.lastIndexOf('.') + 1)) => ({
    kind: 'name',
    from,
    to: { module, name },
    isExact: true,
});
const renamed = (from, to) => ({ kind: 'member', from, to, isExact: true });
const noModule = (names) => new RegExp(`No module named '(${names})'`);
const noName = (module, names) => new RegExp(`(?:module '${module}' has no attribute|cannot import name(?='? '\\w+' from '${module}')) '(${names})'`);
const ABSTRACT_CLASSES = 'Awaitable|Coroutine|AsyncIterable|AsyncIterator|AsyncGenerator|Hashable|Iterable|Iterator|Generator|Reversible|Sized|Container|Callable|Collection|Set|MutableSet|Mapping|MutableMapping|MappingView|KeysView|ItemsView|ValuesView|Sequence|MutableSequence';
const UNITTEST_ALIASES = {
    assertEquals: 'assertEqual',
    assertNotEquals: 'assertNotEqual',
    assertAlmostEquals: 'assertAlmostEqual',
    assertNotAlmostEquals: 'assertNotAlmostEqual',
    assertRegexpMatches: 'assertRegex',
    assertNotRegexpMatches: 'assertNotRegex',
    assertRaisesRegexp: 'assertRaisesRegex',
    assert_: 'assertTrue',
    failUnless: 'assertTrue',
    failIf: 'assertFalse',
    failUnlessEqual: 'assertEqual',
    failIfEqual: 'assertNotEqual',
    failUnlessAlmostEqual: 'assertAlmostEqual',
    failIfAlmostEqual: 'assertNotAlmostEqual',
    failUnlessRaises: 'assertRaises',
};
const PYTHON_CHANGES = [
    {
        minor: 10,
        pattern: noName('collections', ABSTRACT_CLASSES),
        what: 'removed the alias `collections.$1`',
        remedy: 'Use `collections.abc.$1`.',
        replacements: ABSTRACT_CLASSES.split('|').map((name) => moved(`collections.${name}`, 'collections.abc')),
    },
    {
        minor: 11,
        pattern: noName('inspect', 'getargspec|formatargspec|ArgSpec'),
        what: 'removed `inspect.$1`',
        remedy: 'Use `inspect.signature` or `inspect.getfullargspec`, whose results have other fields.',
    },
    {
        minor: 11,
        pattern: noName('asyncio', 'coroutine'),
        what: 'removed `asyncio.coroutine`',
        remedy: 'Write the function with `async def` and `await`.',
    },
    {
        minor: 11,
        pattern: /ValueError: invalid mode: '\w*U/,
        what: 'removed the mode `U` of `open`',
        remedy: 'Leave it out: text files translate line endings anyway.',
    },
    {
        minor: 11,
        pattern: /global flags not at the start of the expression/,
        what: 'allows a flag such as `(?i)` only at the start of a regular expression',
        remedy: 'Move the flag to the start.',
    },
    {
        minor: 12,
        pattern: noModule('distutils'),
        what: 'removed the module `distutils`',
        remedy: 'Use `packaging.version`, `shutil` or `sysconfig` instead (see PEP 632), or require `setuptools`, which has a copy.',
    },
    {
        minor: 12,
        pattern: noModule('imp'),
        what: 'removed the module `imp`',
        remedy: 'Use `importlib`.',
        replacements: [moved('imp.reload', 'importlib'), moved('imp.new_module', 'types', 'ModuleType')],
    },
    {
        minor: 12,
        pattern: noModule('asyncore|asynchat|smtpd'),
        what: 'removed the module `$1`',
        remedy: 'Use `asyncio`, or `aiosmtpd` for a mail server.',
    },
    {
        minor: 12,
        pattern: new RegExp(`object has no attribute '(${Object.keys(UNITTEST_ALIASES).join('|')})'`),
        what: "removed unittest's alias `$1`",
        remedy: 'Use the current name of the method, such as `assertEqual` for `assertEquals`.',
        replacements: Object.entries(UNITTEST_ALIASES).map(([from, to]) => renamed(from, to)),
    },
    {
        minor: 12,
        pattern: /(?:no attribute|import name) '(SafeConfigParser|readfp)'/,
        what: "removed configparser's `$1`",
        remedy: 'Use `ConfigParser` and its method `read_file`.',
        replacements: [
            moved('configparser.SafeConfigParser', 'configparser', 'ConfigParser'),
            renamed('readfp', 'read_file'),
        ],
    },
    {
        minor: 12,
        pattern: noName('ssl', 'wrap_socket|match_hostname'),
        what: 'removed `ssl.$1`',
        remedy: 'Use an `ssl.SSLContext`, which checks host names itself.',
    },
    {
        minor: 12,
        pattern: noName('pkgutil', 'ImpImporter|ImpLoader'),
        what: 'removed `pkgutil.$1`',
        remedy: 'Upgrade the package that uses it, which is usually `setuptools`.',
    },
    {
        minor: 12,
        pattern: /DeprecationWarning: datetime\.(?:datetime\.)?(utcnow|utcfromtimestamp)\(\) is deprecated/,
        what: 'deprecated `datetime.$1`, and the tests treat warnings as errors',
        remedy: 'Pass `timezone.utc` to `now` or `fromtimestamp`. Without it they give local time.',
        replacements: ['now', 'fromtimestamp'].map((to) => ({
            kind: 'naive-utc',
            from: `datetime.datetime.utc${to}`,
            to,
            isExact: true,
        })),
    },
    {
        minor: 12,
        pattern: /'((?:called|any_call|has_calls|not_called)\w*)' is not a valid assertion/,
        what: "refuses a mock's `$1`, which never checked anything",
        remedy: 'Use `assert_$1`.',
    },
    {
        minor: 13,
        pattern: noModule('aifc|audioop|cgi|cgitb|chunk|crypt|imghdr|lib2to3|mailcap|msilib|nis|nntplib|ossaudiodev|pipes|sndhdr|spwd|sunau|telnetlib|uu|xdrlib'),
        what: 'removed the module `$1`',
        remedy: 'PEP 594 names a replacement for each such module.',
        replacements: [moved('pipes.quote', 'shlex')],
    },
    {
        minor: 13,
        pattern: noName('unittest', 'makeSuite|findTestCases|getTestCaseNames'),
        what: 'removed `unittest.$1`',
        remedy: 'Use a method of `unittest.TestLoader`.',
    },
    {
        minor: 14,
        pattern: noName('ast', 'Num|Str|Bytes|NameConstant|Ellipsis'),
        what: 'removed `ast.$1`',
        remedy: 'Use `ast.Constant`, and check the type of its value.',
    },
    {
        minor: 14,
        pattern: noName('pkgutil', 'find_loader|get_loader'),
        what: 'removed `pkgutil.$1`',
        remedy: 'Use `importlib.util.find_spec`.',
    },
];
/** No message names this change. It shows as two texts that differ only in their indentation. */
const DEDENTED_DOCSTRINGS = {
    minor: 13,
    what: 'strips the indentation from docstrings, so `__doc__` depends on the version',
    remedy: 'Pass the docstring through `inspect.cleandoc` before it is used or compared.',
};


/***/ }),

/***/ 50658:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $M: () => (/* binding */ hasHashes),
/* harmony export */   AN: () => (/* binding */ withBounds),
/* harmony export */   eJ: () => (/* binding */ isLock),
/* harmony export */   oF: () => (/* binding */ manifestsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_patches_spans_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52187);
/* harmony import */ var _core_text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24932);
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6406);
/* harmony import */ var _manifests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12129);
/* harmony import */ var _specifiers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96838);






const CLAUSE = String.raw `(?:===?|[<>]=?|[!~]=)[ \t]*[\w.*+!]+`;
const MARK = '==0.0.0.0.1';
const isLock = (path) => /\.lock$|(^|\/)pylock[^/]*$/.test(path);
/** A file that pip-compile or the like has written with hashes, which only that tool can change. */
const hasHashes = (text) => /--hash[= ]/.test(text);
/** The manifests of a project and of the folders above it, without those of its docs, examples and subprojects. */
function manifestsOf(project, files) {
    const isAbove = (folder) => `${project}/`.startsWith(`${folder}/`) || folder === '.';
    const isProject = (folder) => ['pyproject.toml', 'setup.py'].some((name) => files.includes(`${folder}/${name}`));
    return files.filter(_file_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .isManifest */ .Yh).filter((file) => {
        const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file);
        const isOfOtherWork = /(^|[/_.-])(docs?|examples?|benchmarks?|lint\w*)([/_.-]|$)/.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(project, file));
        const isOurs = isAbove(folder) || (isAbove(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder)) && !isProject(folder));
        return isOurs && !isOfOtherWork && !/\.ya?ml$/.test(file);
    });
}
/** The name may occur anywhere, so each place is tried: an edit there must change what the file requires. */
function declarationsOf(name, path, text) {
    const spelt = name.replaceAll('-', '[-_.]+');
    const patterns = [
        String.raw `(?<![\w.-])${spelt}(?![\w.-])(?:[ \t]*\[[^\]\n]*\])?(?![ \t]*[@\[])(?:[ \t]*\(?(?=[<>=!~]))?((?:${CLAUSE}(?:[ \t]*,[ \t]*${CLAUSE})*)?)`,
        String.raw `^[ \t]*["']?${spelt}["']?[ \t]*=[ \t]*(?:\{[^}\n]*?\bversion[ \t]*=[ \t]*)?["']([^"'\n]*)`,
    ];
    return patterns.flatMap((pattern, at) => [...text.matchAll(new RegExp(pattern, 'gimd'))].flatMap(({ index, indices }) => {
        const [start = 0, end = 0] = indices?.[1] ?? [];
        const marked = (0,_manifests_js__WEBPACK_IMPORTED_MODULE_3__/* .declaredIn */ .eI)(path, text.slice(0, start) + MARK + text.slice(end));
        const counts = marked.some((each) => each.name === name && each.specifiers === MARK);
        return counts ? { start, end, nameStart: index, isTable: at === 1 } : [];
    }));
}
/** Declares another package after this one, in the same style. */
function beside({ end, nameStart, isTable }, { name, clauses }, text) {
    const lead = text.slice(text.lastIndexOf('\n', nameStart) + 1, nameStart).replace('\uFEFF', '');
    const [newline, specifiers] = [(0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .lineEndingOf */ .RE)(text), clauses.join(',')];
    const insert = (at, added) => ({ start: at, end: at, text: added });
    const quote = !isTable && /["']$/.exec(lead)?.[0];
    if (quote) {
        const gap = lead.trim() === quote ? newline + (0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(lead) : ' ';
        return insert(text.indexOf(quote, end) + 1, `,${gap}${quote}${name}${specifiers}${quote}`);
    }
    const endOfLine = end + text.slice(end).search(/\r?\n|$/);
    const indent = isTable ? (0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(text.slice(nameStart)) : lead.trim() ? (0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .indentOf */ ._j)(lead) || '    ' : lead;
    return insert(endOfLine, newline + indent + (isTable ? `${name} = "${specifiers}"` : name + specifiers));
}
/** Adds the bounds where the project declares their packages, or else beside a package that needs them. */
function withBounds(bounds, { files, dependentsOf }) {
    const sources = [...files]
        .map(([path, before]) => ({ path, before, ...(0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeSource */ .E4)(before) }))
        .filter(({ path, text }) => !isLock(path) && !hasHashes(text));
    for (const bound of bounds) {
        const found = [bound.name, ...dependentsOf(bound.name)]
            .map((name) => ({
            name,
            places: sources.flatMap((source) => {
                // The others are for another Python or platform.
                const applying = declarationsOf(name, source.path, source.text).filter(({ start, end }) => name !== bound.name || (0,_specifiers_js__WEBPACK_IMPORTED_MODULE_4__/* .allows */ .NB)(source.text.slice(start, end), bound.installed));
                return applying.length > 0 ? { source, applying } : [];
            }),
        }))
            .find(({ places }) => places.length > 0);
        if (!found)
            return `no file of the project declares \`${bound.name}\`, or a package that needs it`;
        for (const { source, applying } of found.places) {
            const edits = [];
            for (const declaration of applying) {
                const { start, end } = declaration;
                const specifiers = source.text.slice(start, end);
                const text = found.name === bound.name ? (0,_specifiers_js__WEBPACK_IMPORTED_MODULE_4__/* .withBound */ .P6)(specifiers, bound) : '';
                if (text === undefined)
                    return `\`${source.path}\` asks for \`${bound.name}${specifiers}\``;
                edits.push(text ? { start, end, text } : beside(declaration, bound, source.text));
            }
            source.text = (0,_core_patches_spans_js__WEBPACK_IMPORTED_MODULE_5__/* .applySpans */ .CO)(source.text, edits);
        }
    }
    return sources
        .map(({ path, before, text, encode }) => ({ path, before, after: encode(text) }))
        .filter(({ before, after }) => !before.equals(after));
}


/***/ }),

/***/ 12129:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GL: () => (/* binding */ askedVersions),
/* harmony export */   MT: () => (/* binding */ manifestRequiring),
/* harmony export */   eI: () => (/* binding */ declaredIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24932);
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6406);
/* harmony import */ var _project_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87245);
/* harmony import */ var _specifiers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96838);





/** Packages whose name on PyPI differs from their import name. */
const PACKAGE_OF_MODULE = {
    attr: 'attrs',
    bs4: 'beautifulsoup4',
    cv2: 'opencv-python',
    git: 'gitpython',
    mysqldb: 'mysqlclient',
    pil: 'pillow',
    skimage: 'scikit-image',
    sklearn: 'scikit-learn',
};
/** The keys, sections and arguments under which manifests list what to install. */
const LISTS_PACKAGES = /^((\w+[-_])?(dependencies|requires?|requirements|packages)|dependency-groups|deps|extras?|reqs)$/i;
/** Under `tool`, the other tables only configure linters and the like, which may name any module. */
const INSTALLERS = /^(poetry|pdm|hatch|uv|pixi|rye|tox|flit)$/;
const REQUIREMENT = /^([\w.-]+)(?:\[[^\]]*\])?[ (]*([\w .,*+=<>~!^]*)/;
/** The manifest that requires the package which provides a module. A mere mention does not count. */
function manifestRequiring(module, files, read) {
    return files.find((file) => (0,_file_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .isManifest */ .Yh)(file) && requiresModule(file, read(file), module));
}
/** What a manifest requires. The specifiers, such as `==1.2` or `>=1,<2`, may be empty. */
function declaredIn(path, text) {
    return requirementsIn(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path), text).flatMap((requirement) => {
        const [, name, specifiers = ''] = REQUIREMENT.exec(requirement.trim()) ?? [];
        const asked = specifiers.replaceAll(' ', '').replace(/^=(?=\d)/, '==');
        return name ? { name: (0,_specifiers_js__WEBPACK_IMPORTED_MODULE_4__/* .normalName */ .tK)(name), specifiers: /^[=<>~!^]/.test(asked) ? asked : '' } : [];
    });
}
/** The specifiers of each package that has any. */
const askedVersions = (path, text) => new Map(declaredIn(path, text).flatMap(({ name, specifiers }) => (specifiers ? [[name, specifiers]] : [])));
function requiresModule(path, text, module) {
    const name = (0,_specifiers_js__WEBPACK_IMPORTED_MODULE_4__/* .normalName */ .tK)(module);
    const spelling = new RegExp(`^(py|python-|legacy-|standard-)?${name}(-python|-py|-binary)?$`);
    return requirementsIn(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path), text)
        .map((requirement) => (0,_specifiers_js__WEBPACK_IMPORTED_MODULE_4__/* .normalName */ .tK)(/^[\w.-]*/.exec(requirement.trim())?.[0] ?? ''))
        .some((required) => spelling.test(required) || required === PACKAGE_OF_MODULE[name]);
}
/** Each requirement is a package name, which version specifiers may follow. */
function requirementsIn(file, text) {
    if (file === 'Pipfile.lock') {
        const { default: needed, develop } = ((0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(text) ?? {});
        return Object.entries({ ...needed, ...develop }).map(fromTable);
    }
    if (/\.lock$|^pylock/.test(file)) {
        const lock = (0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .tomlOrNothing */ .$T)(text);
        const locked = [lock.package ?? lock.packages ?? []].flat();
        return locked.map(({ name = '', version }) => fromTable([name, version]));
    }
    if (file.endsWith('.toml') || file === 'Pipfile')
        return inToml((0,_project_files_js__WEBPACK_IMPORTED_MODULE_3__/* .tomlOrNothing */ .$T)(text), []);
    const code = text.replace(/(^|\s)#.*/gm, '$1');
    if (/\.(cfg|ini)$/.test(file))
        return inIni(code);
    if (file === 'setup.py')
        return inScript(code);
    return code.split('\n').map((line) => line.replace(/^\s*- /, ''));
}
/** An entry such as `left-pad = "1.2"` or `left-pad = { version = ">=1" }`, as a requirement. */
function fromTable([name, value]) {
    const version = typeof value === 'string' ? value : value?.version;
    return typeof version === 'string' ? `${name} ${version.replace(/^(?=\d)/, '==')}` : name;
}
function inToml(value, keys) {
    const [table, tool] = keys;
    if (table === 'build-system' || (table === 'tool' && tool && !INSTALLERS.test(tool)))
        return [];
    // Under `tool`, `packages` are the project's own.
    const isList = (key = '') => LISTS_PACKAGES.test(key) && !(table === 'tool' && key === 'packages');
    if (Array.isArray(value))
        return keys.some(isList) ? value.filter((item) => typeof item === 'string') : [];
    if (typeof value !== 'object' || !value)
        return [];
    return Object.entries(value).flatMap(([key, inner]) => isList(keys.at(-1)) && !Array.isArray(inner) ? fromTable([key, inner]) : inToml(inner, [...keys, key]));
}
function inIni(text) {
    return text.split(/^(?=\[)/m).flatMap((section) => [...section.matchAll(/^([\w-]+)[ \t]*[=:](.*(?:\s*\n[ \t]+\S.*)*)/gm)]
        .filter(([, key = '']) => section.startsWith('[options.extras_require]') || /^(\w+_requires?|deps)$/.test(key))
        // tox prefixes a conditional line with its environments and a colon.
        .flatMap(([, , lines = '']) => lines.split('\n').map((line) => line.replace(/^\s*[\w{},!-]+: /, ''))));
}
/** A variable's whole assignment, with its continuation lines. */
const ASSIGNMENT = /^([ \t]*)(\w+)(?:\[[^\]\n]*\])? \+?= (.*(?:\r?\n\1(?:[ \t]+\S|[)\]}]).*)*)/gm;
/** An argument or a key with a literal dictionary, list or tuple. */
const ARGUMENT = /(\w+)["']?\s*[=:]\s*(\{[^}]*\}|\[(?:[^[\]]|\[[^\]]*\])*\]|\([^()]*\))/g;
function inScript(text) {
    const assigned = [...text.matchAll(ASSIGNMENT)].map(([, , name = '', value = '']) => ({ name, value }));
    // No installer reads the argument `requires`.
    const passed = [...text.matchAll(ARGUMENT)].flatMap(([, name = '', value = '']) => name === 'requires' ? [] : { name, value });
    return [...assigned, ...passed]
        .filter(({ name }) => LISTS_PACKAGES.test(name) && name !== 'packages')
        .flatMap(({ value }) => [...value.matchAll(/(\w\[)?(["'])(.*?)\2(\s*:)?/g)])
        .flatMap(([, subscript, , requirement = '', colon]) => (subscript || colon ? [] : requirement));
}


/***/ }),

/***/ 96838:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IN: () => (/* binding */ clausesOf),
/* harmony export */   Li: () => (/* binding */ shortVersion),
/* harmony export */   NB: () => (/* binding */ allows),
/* harmony export */   P6: () => (/* binding */ withBound),
/* harmony export */   tK: () => (/* binding */ normalName)
/* harmony export */ });
/* harmony import */ var _renovatebot_pep440__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68898);

const normalName = (name) => name.toLowerCase().replace(/[-_.]+/g, '-');
/** PEP 440 clauses, also for Poetry's `^1.2`, `~1.2`, `1.2` and `*`. */
function clausesOf(specifiers) {
    return specifiers
        .replace(/(?<=[\w*])\s+(?=[<>=!~^])/g, ',')
        .replace(/\s/g, '')
        .split(',')
        .filter((clause) => clause && clause !== '*')
        .flatMap((clause) => {
        const [, sign, version = ''] = /^(\^|~(?!=))(.*)/.exec(clause) ?? [];
        if (!sign)
            return clause.replace(/^=?(?=\d)/, '==');
        const parts = version.split('.').map((part) => Number.parseInt(part, 10));
        const fixed = sign === '~' ? 1 : parts.findIndex((part) => part > 0);
        const last = Math.min(fixed < 0 ? parts.length : fixed, parts.length - 1);
        return [`>=${version}`, `<${[...parts.slice(0, last), (parts[last] ?? 0) + 1].join('.')}`];
    });
}
const allows = (specifiers, version) => clausesOf(specifiers).every((clause) => (0,_renovatebot_pep440__WEBPACK_IMPORTED_MODULE_0__.validRange)(clause) && (0,_renovatebot_pep440__WEBPACK_IMPORTED_MODULE_0__.satisfies)(version, clause, { prereleases: true }));
/** The specifiers with the bound, in their own style. Undefined if they contradict it. */
function withBound(specifiers, { clauses, version, overrides }) {
    const own = clausesOf(specifiers);
    if (own.some((clause) => /^==[^*]*$/.test(clause)))
        return specifiers.replace(/\d[\w.+!]*/, version);
    if (!overrides && !allows(specifiers, version))
        return undefined;
    const isSuperseded = (clause) => /^[<>]/.test(clause) && clauses.some((each) => each[0] === clause[0]);
    const kept = own.filter((clause) => allows(clause, version) && !isSuperseded(clause));
    const lowerFirst = [...kept, ...clauses].sort((a, b) => Number(a.startsWith('<')) - Number(b.startsWith('<')));
    return lowerFirst.join(/, /.test(specifiers) ? ', ' : ',');
}
/** `2.0.0` as people write it in a bound: `2`. */
const shortVersion = (version) => version.replace(/^([\d.]+?)(\.0)+$/, '$1');


/***/ }),

/***/ 22945:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   DL: () => (/* binding */ boundNames),
/* harmony export */   ZZ: () => (/* binding */ field),
/* harmony export */   aS: () => (/* binding */ CLAUSE),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   dt: () => (/* binding */ isField),
/* harmony export */   h2: () => (/* binding */ endLineOf),
/* harmony export */   kp: () => (/* binding */ closest),
/* harmony export */   u6: () => (/* binding */ parameterNames),
/* harmony export */   wJ: () => (/* binding */ isDocstring)
/* harmony export */ });
const EXTRAS = new Set(['comment', 'line_continuation']);
/** The later parts of a compound statement, each with a header and a block of its own. */
const CLAUSE = /^(elif|else|except|except_group|finally|case)_clause$/;
const lineOf = (node) => node.startPosition.row + 1;
/** The grammar counts comments that trail a block as part of it; Python does not. */
function endLineOf(node) {
    let last = node;
    for (let child = node.lastChild; child;) {
        if (EXTRAS.has(child.type)) {
            child = child.previousSibling;
        }
        else {
            last = child;
            child = child.lastChild;
        }
    }
    return last.endPosition.row + 1;
}
const field = (node, name) => node?.childForFieldName(name) ?? undefined;
/** The named children, without comments. */
function partsOf(node) {
    return node?.namedChildren.filter((child) => !EXTRAS.has(child.type)) ?? [];
}
function closest(node, ...types) {
    for (let outer = node.parent; outer; outer = outer.parent) {
        if (types.includes(outer.type))
            return outer;
    }
    return undefined;
}
/** Whether the node is what its parent holds under that field name. */
function isField(node, name) {
    return field(node.parent, name)?.id === node.id;
}
/** The plain names that an assignment's target binds. */
function boundNames(target) {
    if (!target || target.type === 'attribute' || target.type === 'subscript')
        return [];
    return target.type === 'identifier' ? [target.text] : partsOf(target).flatMap(boundNames);
}
function parameterNames(definition) {
    return partsOf(field(definition, 'parameters')).flatMap((parameter) => boundNames(field(parameter, 'name') ?? (parameter.type === 'typed_parameter' ? partsOf(parameter)[0] : parameter)));
}
function isDocstring(statement) {
    const parts = partsOf(statement);
    return (statement.type === 'expression_statement' &&
        parts.length === 1 &&
        /^(concatenated_)?string$/.test(parts[0]?.type ?? ''));
}


/***/ }),

/***/ 19746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U8: () => (/* binding */ MODULE_SCOPE),
/* harmony export */   UK: () => (/* binding */ lastName),
/* harmony export */   W4: () => (/* binding */ outlineOf),
/* harmony export */   XT: () => (/* binding */ definitionAt),
/* harmony export */   fW: () => (/* binding */ placeName)
/* harmony export */ });
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22945);

const MODULE_SCOPE = '<module>';
const WANTED = [
    'function_definition',
    'class_definition',
    'assignment',
    'import_statement',
    'import_from_statement',
    'call',
];
const DOTTED_NAME = /^[\p{ID_Continue}.]+$/u;
function outlineOf(root) {
    const definitions = [];
    const bindings = [];
    const imports = [];
    const calls = new Map();
    const open = [];
    for (const node of root.descendantsOfType(WANTED)) {
        while ((open.at(-1)?.end ?? Number.POSITIVE_INFINITY) <= node.startIndex)
            open.pop();
        const owner = open.at(-1)?.definition;
        const { type } = node;
        if (type === 'call') {
            const callee = calleeOf(node);
            if (callee && !calls.get(callee.name)?.push(callee.line))
                calls.set(callee.name, [callee.line]);
        }
        else if (type === 'assignment') {
            if (open.every(({ definition }) => definition.kind === 'class'))
                bindings.push(...bindingsOf(node, owner));
        }
        else if (type.startsWith('import')) {
            imports.push(...importsOf(node));
        }
        else {
            const definition = definitionOf(node, owner);
            definitions.push(definition);
            open.push({ definition, end: node.endIndex });
        }
    }
    return { definitions, bindings, imports, calls: [...calls] };
}
/**
 * The innermost definition whose body holds the line. Headers and decorators run in the scope around them.
 */
function definitionAt(outline, line) {
    return outline.definitions.findLast((definition) => definition.bodyLine <= line && line <= definition.endLine);
}
const lastName = (dotted) => dotted.slice(dotted.lastIndexOf('.') + 1);
/** Identifies a function within the repository. */
const placeName = (place) => `${place.file}:${place.function}`;
const within = (owner, name) => (owner ? `${owner.name}.${name}` : name);
function definitionOf(node, owner) {
    const { parent } = node;
    const outer = parent?.type === 'decorated_definition' ? parent : node;
    const decorators = outer === node ? [] : (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(outer).slice(0, -1);
    const isClass = node.type === 'class_definition';
    let first = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'body')?.firstNamedChild;
    while (first?.type === 'comment')
        first = first.nextNamedSibling;
    return {
        kind: isClass ? 'class' : owner?.kind === 'class' ? 'method' : 'function',
        name: within(owner, (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'name')?.text ?? ''),
        line: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(outer),
        bodyLine: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(first ?? node),
        endLine: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .endLineOf */ .h2)(node),
        ...(node.firstChild?.type === 'async' && { async: true }),
        ...(decorators.length > 0 && {
            decorators: decorators.map(({ text }) => text.slice(1).split(/[(#]/, 1)[0]?.trim() ?? ''),
        }),
        ...(isClass
            ? {
                bases: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)((0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'superclasses')).flatMap((base) => base.type === 'keyword_argument' ? [] : base.text),
            }
            : { parameters: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .parameterNames */ .u6)(node) }),
    };
}
function bindingsOf(node, owner) {
    const lines = { line: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(node), endLine: node.endPosition.row + 1 };
    return (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .boundNames */ .DL)((0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'left')).map((name) => ({ name: within(owner, name), ...lines }));
}
function importsOf(node) {
    const from = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'module_name')?.text;
    if (from !== undefined && node.lastNamedChild?.type === 'wildcard_import') {
        return [{ module: from, name: '*', as: '*', line: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(node) }];
    }
    return node.childrenForFieldName('name').map((item) => {
        const name = ((0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(item, 'name') ?? item).text;
        const alias = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(item, 'alias')?.text;
        const line = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(item);
        return from === undefined
            ? { module: name, as: alias ?? name.split('.', 1)[0] ?? name, line }
            : { module: from, name, as: alias ?? name, line };
    });
}
function calleeOf(call) {
    const callee = call.firstChild;
    if (!callee)
        return undefined;
    const { text } = callee;
    if (DOTTED_NAME.test(text))
        return { name: text, line: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(callee) };
    const attribute = (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(callee, 'attribute');
    return attribute && { name: `.${attribute.text}`, line: (0,_nodes_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(attribute) };
}


/***/ }),

/***/ 66162:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ loadParser),
  _: () => (/* binding */ parseDetached)
});

// EXTERNAL MODULE: ./lib/core/system/assets.js
var assets = __webpack_require__(15044);
;// CONCATENATED MODULE: ./lib/python/syntax/detached-tree.js
/**
 * A syntax node as plain data, which outlives the parser's tree. In wasm, finding a node's parent walks down
 * from the root, which makes code that inspects each node's surroundings many times slower.
 */
class DetachedNode {
    parent;
    source;
    type;
    id;
    isNamed;
    startIndex;
    endIndex;
    startPosition;
    endPosition;
    children = [];
    namedChildren = [];
    fieldName;
    position;
    constructor(cursor, parent, source) {
        this.parent = parent;
        this.source = source;
        this.type = cursor.nodeType;
        this.id = cursor.nodeId;
        this.isNamed = cursor.nodeIsNamed;
        this.startIndex = cursor.startIndex;
        this.endIndex = cursor.endIndex;
        this.startPosition = cursor.startPosition;
        this.endPosition = cursor.endPosition;
        this.fieldName = cursor.currentFieldName;
        this.position = (parent?.children.push(this) ?? 1) - 1;
        if (this.isNamed)
            parent?.namedChildren.push(this);
    }
    static copy(tree, source) {
        const cursor = tree.walk();
        const root = new DetachedNode(cursor, null, source);
        for (let node = root; node;) {
            let parent = node;
            if (!cursor.gotoFirstChild()) {
                parent = node.parent;
                while (parent && !cursor.gotoNextSibling()) {
                    cursor.gotoParent();
                    parent = parent.parent;
                }
            }
            node = parent && new DetachedNode(cursor, parent, source);
        }
        cursor.delete();
        return root;
    }
    get text() {
        return this.source.slice(this.startIndex, this.endIndex);
    }
    get firstChild() {
        return this.children[0] ?? null;
    }
    get lastChild() {
        return this.children.at(-1) ?? null;
    }
    get firstNamedChild() {
        return this.namedChildren[0] ?? null;
    }
    get lastNamedChild() {
        return this.namedChildren.at(-1) ?? null;
    }
    get previousSibling() {
        return this.parent?.children[this.position - 1] ?? null;
    }
    get nextSibling() {
        return this.parent?.children[this.position + 1] ?? null;
    }
    get nextNamedSibling() {
        return this.parent?.children.slice(this.position + 1).find(({ isNamed }) => isNamed) ?? null;
    }
    childForFieldName(name) {
        return this.children.find(({ fieldName }) => fieldName === name) ?? null;
    }
    childrenForFieldName(name) {
        return this.children.filter(({ fieldName }) => fieldName === name);
    }
    /** In source order, the node itself included. */
    descendantsOfType(types) {
        const wanted = [types].flat();
        const found = [];
        const pending = [this];
        for (let node = pending.pop(); node; node = pending.pop()) {
            if (wanted.includes(node.type))
                found.push(node);
            for (let at = node.children.length - 1; at >= 0; at--)
                pending.push(node.children[at]);
        }
        return found;
    }
}

;// CONCATENATED MODULE: ./lib/python/syntax/parser.js


/** A tree that is slower to build but much faster to walk, and that may be kept. */
const parseDetached = (parse, text) => parse(text, ({ tree }) => DetachedNode.copy(tree, text));
let loading;
function loadParser() {
    loading ??= createParser();
    return loading;
}
async function createParser() {
    const { Parser, Language } = (0,assets/* loadVendored */.ki)('web-tree-sitter.cjs');
    await Parser.init({ locateFile: () => (0,assets/* vendoredPath */.pw)('web-tree-sitter.wasm') });
    const parser = new Parser();
    parser.setLanguage(await Language.load((0,assets/* vendoredPath */.pw)('tree-sitter-python.wasm')));
    return (text, read) => {
        const tree = parser.parse(text);
        if (!tree)
            throw new Error('tree-sitter returned no tree');
        try {
            return read(tree.rootNode);
        }
        finally {
            tree.delete();
        }
    };
}


/***/ }),

/***/ 72003:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F4: () => (/* binding */ enclosingIds),
/* harmony export */   Jr: () => (/* binding */ WHOLE_SESSION),
/* harmony export */   KN: () => (/* binding */ notPassed),
/* harmony export */   NV: () => (/* binding */ splitParameters),
/* harmony export */   cp: () => (/* binding */ isOfTestModule),
/* harmony export */   eH: () => (/* binding */ fileOfTest),
/* harmony export */   nM: () => (/* binding */ withoutParameters),
/* harmony export */   xW: () => (/* binding */ idsWith)
/* harmony export */ });
/** The id of a failure that stops pytest before it collects anything. It encloses every test id. */
const WHOLE_SESSION = '(session)';
function fileOfTest(id) {
    return id.split('::', 1)[0] ?? id;
}
/** Splits off a test's parameters, which may hold any character. */
function splitParameters(id) {
    // A folder's name may hold a bracket too.
    const at = id.includes('::') ? id.indexOf('[', id.indexOf('::')) : -1;
    return at < 0 ? [id, ''] : [id.slice(0, at), id.slice(at)];
}
const withoutParameters = (id) => splitParameters(id)[0];
/** The id itself and the ids of the function, classes, module and folders that hold the test. */
function enclosingIds(id) {
    const bare = withoutParameters(id);
    const holders = [...bare.matchAll(/::|\//g)].map((separator) => bare.slice(0, separator.index));
    return [...new Set([id, bare, ...holders, WHOLE_SESSION])];
}
/**
 * Those of `ids` that did not pass. A skipped, xfailed or missing test has not passed. A module that could
 * not be collected before passes if one of its tests does and none fails.
 */
function notPassed(run, ids) {
    const passing = new Set();
    const failing = new Set();
    for (const { id, outcome } of run.results.values()) {
        if (outcome !== 'passed' && outcome !== 'failed')
            continue;
        for (const holder of enclosingIds(id))
            (outcome === 'passed' ? passing : failing).add(holder);
    }
    return ids.filter((id) => failing.has(id) || !passing.has(id));
}
function idsWith(run, outcome) {
    return [...run.results.values()].filter((result) => result.outcome === outcome).map((result) => result.id);
}
/**
 * Tells a test's id from a doctest's. A doctest has a dotted name or its module's, not `test…` or a class.
 */
const isOfTestModule = (id) => /^[^:]+\.py::([^.[]*::|test)[^.[]*(\[|$)/i.test(id);


/***/ }),

/***/ 92595:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M$: () => (/* binding */ failingExampleIn),
/* harmony export */   M5: () => (/* binding */ misfitCallIn),
/* harmony export */   Mz: () => (/* binding */ errorOf),
/* harmony export */   TT: () => (/* binding */ saidBy),
/* harmony export */   YD: () => (/* binding */ programNotFound),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   kA: () => (/* binding */ framesOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);

// pytest's `path.py:12: in name`, and Python's own `File "path.py", line 12`, which pytest may mark with `E`.
const FRAME = /^(?:(?:E\s+|[\s|]*)File "([^"\n]+)", line (\d+)|([^\s>][^\n]{0,400}?\.py):(\d+):(?: |$))/gm;
// The last line of an exception: marked with `E` by pytest, or at the margin under `--tb=native`.
const RAISED = /^(?:E +|(?=[\w.]+: ))(\w[\w.]*:.*)/gm;
function allFrames(traceback) {
    return [...traceback.replaceAll('\r', '').matchAll(FRAME)].map((match) => ({
        file: match[1] ?? match[3] ?? '',
        line: Number(match[2] ?? match[4]),
    }));
}
/** The entries of a traceback that lie in the checkout, outermost first. */
function framesOf(traceback, paths) {
    return allFrames(traceback).flatMap((frame) => {
        const file = paths.resolve(frame.file);
        return file ? { ...frame, file } : [];
    });
}
function externalFramesOf(traceback, paths) {
    const frames = allFrames(traceback);
    return frames.slice(frames.findLastIndex(({ file }) => paths.resolve(file)) + 1);
}
/** The failure's messages, chained exceptions included, without the source lines of its traceback. */
function saidBy({ message, traceback }) {
    return [message, ...(traceback.match(/(?<=^E ).*/gm) ?? []).map((line) => line.trim())].join('\n');
}
/** The one place where an exception's type is read from a failure's message. */
function errorOf(message = '') {
    const named = /^(?:[\w<>]+\.)*(\w+)(?::|$)/m.exec(message.split('\n', 1)[0] ?? '')?.[1];
    const type = /^assert\b/.test(message) ? 'AssertionError' : (named ?? '');
    return { type, isAssertion: /^(Failed|\w*Assertion\w*)$/.test(type) };
}
/** The call with which Hypothesis made a test fail. Its older releases call that a falsifying example. */
function failingExampleIn(traceback) {
    const text = withoutColour(traceback).replace(/^(E|\s*\|)(?= |$)/gm, '');
    const [, indent = '', call] = /^( *)(?:Falsifying example|Failing test case): (\w+\((?:.*\)$|[\s\S]*?^\1\)))/m.exec(text) ?? [];
    return call?.replaceAll(`\n${indent}`, '\n');
}
/** The function whose signature a call did not fit, and the parameter that the message names. */
function misfitCallIn(message) {
    const [, callee, unexpected, missing] = /^TypeError: (?:[\w.]*<locals>\.)?([\w.]+)\(\) (?:got an unexpected keyword argument '(\w+)'|missing \d.*'(\w+)'|takes )/.exec(message) ?? [];
    return callee ? { callee, unexpected, missing } : undefined;
}
/** The program that `subprocess` or a shell could not find. A shell reports that with exit status 127. */
function programNotFound(failure) {
    const { message, traceback } = failure;
    const direct = /subprocess\.py\b/.test(traceback) && /^FileNotFoundError: .*: '([^'/\\]+)'$/.exec(message);
    return (direct ||
        /^[\w.]*CalledProcessError: Command '([\w.-]+)( [^|;&]*)?' returned non-zero exit status 127/.exec(message))?.[1];
}
function failureOf(result, paths) {
    const traceback = withoutColour(result.traceback ?? '');
    const given = withoutColour(result.message ?? '');
    // For a module that cannot be collected, only the traceback says why.
    const raised = given === '' || given === 'collection failure' ? [...traceback.matchAll(RAISED)].at(-1) : undefined;
    const message = raised?.[1] ?? given;
    return {
        id: result.id,
        message,
        traceback,
        error: errorOf(message),
        frames: framesOf(traceback, paths),
        externalFrames: externalFramesOf(traceback, paths),
        comparison: result.comparison,
    };
}
/** pytest writes the escape character into junit files as `#x1B`. */
function withoutColour(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text.replaceAll('#x1B[', '\x1b['));
}


/***/ }),

/***/ 1305:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ buildReport),
  _: () => (/* binding */ emptyReport)
});

// EXTERNAL MODULE: ./lib/core/collections.js
var collections = __webpack_require__(68710);
// EXTERNAL MODULE: ./lib/core/text/words.js
var words = __webpack_require__(58602);
// EXTERNAL MODULE: ./lib/triage/diagnose.js + 11 modules
var diagnose = __webpack_require__(439);
// EXTERNAL MODULE: ./lib/triage/diagnoser.js
var diagnoser = __webpack_require__(88350);
;// CONCATENATED MODULE: ./lib/triage/merge.js

const covers = (one, other) => other.tests.length > 0 && other.tests.every((0,collections/* isAmong */.FB)(one.tests));
/** Triage and the agent may come to the same finding about the same tests. The report gives it once. */
function mergeAlike(diagnoses) {
    const merged = [];
    for (const next of diagnoses) {
        const first = merged.find((it) => it.kind === next.kind && it.confirmed === next.confirmed && (covers(it, next) || covers(next, it)));
        if (!first) {
            merged.push({ ...next });
            continue;
        }
        first.tests = [...new Set([...first.tests, ...next.tests])];
        first.summary += ` ${next.summary}`;
        if (next.remedy !== first.remedy)
            first.remedy += ` ${next.remedy}`;
        // Keep the fields that only the later diagnosis has, such as a test patch.
        Object.assign(first, { ...next, ...first });
    }
    return merged;
}

// EXTERNAL MODULE: ./lib/core/text/difference.js
var difference = __webpack_require__(41784);
;// CONCATENATED MODULE: ./lib/report/failure-detail.js


const MOST_LINES = 12;
const LONGEST_LINE = 160;
/** pytest shortens longer values, and may cut out the very place where they differ. */
const LONGEST_PLAIN = 30;
const LONGEST_VALUE = 100;
/** The part of a failure that explains it, where the first line of its message does not. */
function detailOf(failure, mask) {
    const traceback = mask(failure.traceback).replace(/^E {1,7}/gm, '');
    const { comparison, swallowed } = failure;
    const isLong = comparison && Math.max(comparison.expected.length, comparison.actual.length) > LONGEST_PLAIN;
    const [expected, actual] = isLong
        ? (0,difference/* aroundDifference */.l)(mask(comparison.expected), mask(comparison.actual), LONGEST_VALUE)
        : [];
    const parts = [
        exampleIn(traceback),
        /^[ |]*Falsifying (explicit )?example: .*\n(.*\n)*?[ |]*\)$/m
            .exec(traceback)?.[0]
            .replace(/\s*\n[ |]*/g, ' ')
            .trim(),
        expected !== actual && `expected: ${expected}\nactual:   ${actual}`,
        swallowed && `${swallowed.file}:${swallowed.line} caught ${(0,words/* firstLine */.TM)(mask(swallowed.text))}`,
    ];
    const lines = parts.flatMap((part) => (part ? part.split('\n') : []));
    const shown = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), '…'] : lines;
    return shown.map((line) => (0,words/* clip */.$Q)(line, LONGEST_LINE)).join('\n') || undefined;
}
/** A doctest's first failing example, with its expected and its actual output. */
function exampleIn(traceback) {
    const found = /^(Expected( nothing|:)|Differences \().*\n((Got.*|[ \t].*)(\n|$))+/m.exec(traceback);
    if (!found)
        return undefined;
    const earlier = traceback.slice(0, found.index);
    const example = [...earlier.matchAll(/^\d+ +>>> (.*)|^Failed example:\n +(.*)/gm)].at(-1);
    return `${example ? `>>> ${example[1] ?? example[2]}\n` : ''}${found[0].trimEnd()}`;
}

// EXTERNAL MODULE: ./lib/report/patches.js
var patches = __webpack_require__(56160);
// EXTERNAL MODULE: ./lib/report/results.js
var report_results = __webpack_require__(88372);
// EXTERNAL MODULE: ./lib/report/schema.js
var schema = __webpack_require__(47455);
// EXTERNAL MODULE: ./lib/core/patches/diff.js
var diff = __webpack_require__(82319);
;// CONCATENATED MODULE: ./lib/report/unrepaired.js


const MOST_SHOWN = 3;
/** Says what the engines did for failures that got no fix. */
function unrepaired(tests, { edits, patches, outOfTime, doubtful = [], refused, conflict }, { hasSuspects, hasModel }) {
    const failing = (0,words/* count */.U9)(tests.length, 'failing test');
    const say = (kind, summary, remedy) => ({ kind, confirmed: false, tests, summary, remedy });
    if (conflict) {
        return say('not-repaired', `Regreen has a fix for ${failing}, and does not offer it, because it ${conflict}.`, 'Apply the other fixes, and run Regreen again.');
    }
    if (!hasSuspects && patches === 0 && !outOfTime) {
        return say('no-suspect', `${failing} ran none of the source that Regreen may change.`, 'Look at the tests themselves, their data and the environment, and at protected-files.');
    }
    if (refused?.failed === 'memory') {
        return say('not-repaired', `Regreen has a fix for ${failing}, and does not offer it: ${refused.reason}.`, 'Start from the suspects. With memory: off, the fix is offered again.');
    }
    if (doubtful.length > 0) {
        const which = doubtful.length === 1
            ? 'an edit that probably overfits them'
            : 'edits that Regreen cannot choose between';
        return {
            ...say('ambiguous', `The tests pass with ${which}, so no patch is offered.`, `Take ${doubtful.length === 1 ? 'it as a lead' : 'them as leads'}. A test with other inputs would rule out a wrong one.`),
            leads: doubtful
                .slice(0, MOST_SHOWN)
                .map(({ explanation, patch }) => ({ explanation, diff: (0,diff/* diffText */.NI)(patch) })),
        };
    }
    const tried = [edits > 0 && (0,words/* count */.U9)(edits, 'small edit'), patches > 0 && `${patches} of the model's patches`]
        .filter(Boolean)
        .join(' and ');
    const when = outOfTime ? ' before the time ran out' : '';
    const withModel = hasModel ? '' : '. With an api-key or a base-url, a model also tries larger patches';
    const diagnosis = say('not-repaired', tried
        ? `Regreen tried ${tried} for ${failing}${when}, and none passed the checks.`
        : `Regreen had no patch to try for ${failing}${when}.`, `Start from the suspects${outOfTime ? ', or raise max-minutes' : withModel}.`);
    const cameClose = refused?.checks.some(({ name, passed }) => name === 'targets' && passed) &&
        !refused.failed.startsWith('cheat');
    if (!cameClose || !refused?.patch)
        return diagnosis;
    return {
        ...diagnosis,
        leads: [{ explanation: `The closest was refused: ${refused.reason}.`, diff: (0,diff/* diffText */.NI)(refused.patch) }],
    };
}

;// CONCATENATED MODULE: ./lib/report/build.js










const MOST_DETAILS = 50;
/** The only place that gives failures their status, and a run its conclusion. */
function buildReport(results, facts = {}) {
    const triage = (0,report_results/* resultsOf */.qS)('triage', results).at(-1);
    const causes = (0,report_results/* resultsOf */.qS)('cause', results);
    const resolutions = (0,report_results/* resolutionsIn */.pl)(results);
    const lessons = (0,report_results/* resultsOf */.qS)('memory', results).at(-1)?.lessons ?? [];
    const isFixed = (0,collections/* isAmong */.FB)(resolutions.flatMap(({ tests }) => tests));
    const isOfRelease = (0,collections/* isAmong */.FB)((0,report_results/* resultsOf */.qS)('release', results).flatMap(({ diagnosis }) => diagnosis.tests));
    const disproved = resolutions.flatMap((resolution) => resolution.disproved);
    const findings = (0,collections/* without */.FF)(triage?.findings ?? [], disproved).filter(({ failure, diagnosis }) => !isOfRelease(failure.id) && (!isFixed(failure.id) || (0,diagnoser/* outlastsFix */.DW)(diagnosis)));
    const statuses = new Map(findings.flatMap(({ failure, diagnosis: { status } }) => (status ? [[failure.id, status]] : [])));
    const { mask = String } = facts;
    const failures = (triage?.failures ?? []).map((failure, at) => {
        const { id, message } = failure;
        const detail = 'traceback' in failure && at < MOST_DETAILS && detailOf(failure, mask);
        return {
            id,
            status: ('setAside' in failure && failure.setAside) ||
                (isFixed(id) ? 'fixed' : isOfRelease(id) ? 'environment' : (statuses.get(id) ?? 'unfixed')),
            ...(message && { message: (0,words/* clip */.$Q)((0,words/* firstLine */.TM)(message), 200) }),
            ...(detail && { detail }),
        };
    });
    const proposals = (0,report_results/* proposalsIn */.ZT)(results).map((proposal) => (0,patches/* reportProposal */.rT)(proposal, mask));
    const fixes = resolutions.map((resolution, at) => (0,patches/* reportFix */.oU)(resolution, lessons[at]));
    const open = openCauses(causes, (id) => isFixed(id) || isOfRelease(id));
    const proof = resolutions.at(-1)?.union;
    const conclusion = conclude(results, failures, facts);
    // Prefer the suspects of unrepaired failures, and otherwise those of the first fix.
    const suspects = [...open, ...causes].find((cause) => cause.suspects?.length)?.suspects;
    return {
        version: schema/* REPORT_VERSION */.Aj,
        conclusion,
        recommended: (0,patches/* recommendedAmong */.Qj)(fixes, proposals),
        tested: {
            commit: facts.commit ?? null,
            python: null,
            ran: 0,
            total: 0,
            complete: false,
            ...triage?.tested,
            ...proof?.extent,
        },
        base: facts.base ?? null,
        model: facts.model ?? null,
        isolation: facts.isolation ?? null,
        shard: facts.shard ?? null,
        failures,
        culprits: facts.culprits ?? [],
        diagnoses: gatherDiagnoses(results, findings, open, !!facts.model).map((each) => (0,patches/* withTestPatch */.zb)(each, proposals)),
        suspects: suspects ?? triage?.suspects ?? [],
        fixes,
        proposals,
        checks: proof?.checks ?? causes.findLast((cause) => cause.refusedChecks)?.refusedChecks ?? [],
        warnings: facts.warnings ?? [],
        stopped: whyStopped(conclusion, open, facts),
        error: facts.error ?? null,
        usage: {
            seconds: 0,
            candidates: (0,collections/* sum */.cz)(causes.map((cause) => cause.candidates)),
            inputTokens: 0,
            outputTokens: 0,
            usd: 0,
            ...facts.usage,
        },
    };
}
const emptyReport = () => buildReport([]);
function openCauses(causes, isSettled) {
    const lastAttempts = new Map(causes.flatMap((cause) => cause.failures.map((id) => [id, cause])));
    const left = (0,collections/* groupBy */.$z)([...lastAttempts.keys()].filter((id) => !isSettled(id)), (id) => lastAttempts.get(id));
    return causes.flatMap((cause) => (left.has(cause) ? { ...cause, left: left.get(cause) ?? [] } : []));
}
function conclude(results, failures, { command, error }) {
    const causes = (0,report_results/* resultsOf */.qS)('cause', results);
    const hasOpen = failures.some(({ status }) => status === 'unfixed' || status === 'environment');
    if (causes.some(({ resolution }) => resolution))
        return hasOpen ? 'partial' : 'fixed';
    if ((0,report_results/* proposalsIn */.ZT)(results).some(({ recommended }) => recommended))
        return 'proposed';
    if (error)
        return 'error';
    if (command === 'locate' && hasOpen)
        return 'located';
    if (command === 'verify' && causes.some(({ refusedChecks }) => refusedChecks))
        return 'rejected';
    if (causes.length > 0)
        return 'no-fix';
    if (failures.length === 0)
        return (0,report_results/* resultsOf */.qS)('triage', results).at(-1)?.isGreen ? 'green' : 'no-fix';
    return failures.every(({ status }) => status === 'flaky' || status === 'order-dependent')
        ? 'flaky'
        : 'no-fix';
}
function whyStopped(conclusion, open, facts) {
    if (facts.isCancelled)
        return 'cancelled';
    if (facts.hasHitCostLimit && conclusion !== 'fixed')
        return 'cost';
    const wasCutShort = open.some(({ effort }) => effort?.outOfTime);
    return wasCutShort || (facts.isOutOfTime && conclusion === 'no-fix') ? 'time' : null;
}
/** Outdated tests come first, since they may make the other diagnoses irrelevant. */
function gatherDiagnoses(results, findings, open, hasModel) {
    const hasStrongGuess = (0,collections/* isAmong */.FB)(findings.flatMap(({ failure, diagnosis }) => (diagnosis.certainty === 'strong' ? failure.id : [])));
    const ofEngines = open.flatMap(({ left, effort, candidates, suspects = [] }) => 
    // If triage has a strong diagnosis and the engines had no candidates, that diagnosis is enough.
    effort && (candidates > 0 || !left.every(hasStrongGuess))
        ? unrepaired(left, effort, { hasSuspects: suspects.length > 0, hasModel })
        : []);
    const all = [
        ...(0,report_results/* resolutionsIn */.pl)(results).flatMap(({ outdated }) => outdated ?? []),
        ...(0,report_results/* resultsOf */.qS)('release', results).map(({ diagnosis }) => diagnosis),
        ...(0,report_results/* resultsOf */.qS)('diagnosis', results).map(({ diagnosis }) => diagnosis),
        ...(0,diagnose/* diagnosesOf */.D)(findings),
        ...((0,report_results/* resultsOf */.qS)('triage', results).at(-1)?.diagnoses ?? []),
        ...(0,report_results/* resultsOf */.qS)('cause', results).flatMap(({ diagnosis }) => diagnosis ?? []),
        ...ofEngines,
    ];
    const isOutdated = ({ kind }) => Number(kind === 'outdated-test');
    return mergeAlike(all.sort((a, b) => isOutdated(b) - isOutdated(a)));
}


/***/ }),

/***/ 85334:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bk: () => (/* binding */ earlierResultIn),
/* harmony export */   Of: () => (/* binding */ CONTENTS_FILE),
/* harmony export */   gA: () => (/* binding */ ORIGIN_FILE),
/* harmony export */   jm: () => (/* binding */ resultNamesIn),
/* harmony export */   qQ: () => (/* binding */ hashOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3828);
/* harmony import */ var _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79059);
/* harmony import */ var _core_system_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3865);
/* harmony import */ var _core_text_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24932);
/* harmony import */ var _core_text_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58602);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47455);









const ORIGIN_FILE = 'origin.json';
/** Lists the hash of each file that a run wrote, so that the next run knows which files it may replace. */
const CONTENTS_FILE = '.regreen-result.json';
const PATCH_FILES = _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .FIX_KINDS */ .mU.map((kind) => _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .FIX_POLICY */ .x5[kind].file);
const FILES = ['report.json', 'report.md', ...PATCH_FILES, 'trajectory.json', ORIGIN_FILE];
const LOG = /^(\d{2,}-[a-z-]+|internal-error)\.log$/;
/** The logs of release 0.1.0, which wrote no list of contents. */
const FIRST_LOGS = /^logs\/(internal-error|\d+-(base|baseline|clock-back|coverage(-after|-before)?|failure-alone|failures-(again|traced)|isolation-check|new-test|order|other-seed|proof|reported-failures|rerun|targets|test-update|unpatched))\.log$/;
const LARGEST_FILE = 256 * 2 ** 20;
const hashOf = (content) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex');
/** The files in the folder that have the name of a result file, whoever wrote them. */
function resultNamesIn(folder) {
    const logs = (0,_core_system_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .listFolder */ .bt)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'logs')).filter(({ name }) => LOG.test(name));
    return [...FILES.filter((name) => entryAt(folder, name)), ...logs.map(({ name }) => `logs/${name}`)];
}
/** The files of an earlier result, which a new one replaces. It throws if any other file is in the way. */
function earlierResultIn(folder) {
    if (entryAt(folder, 'logs')?.isDirectory() === false)
        throw inTheWay(folder, ['logs']);
    const names = resultNamesIn(folder);
    const hasContents = !!entryAt(folder, CONTENTS_FILE);
    const hashes = hasContents ? jsonIn(folder, CONTENTS_FILE)?.files : undefined;
    if (hasContents && !isRecord(hashes))
        throw inTheWay(folder, [CONTENTS_FILE]);
    const report = jsonIn(folder, 'report.json');
    const isEarlier = (name) => {
        const bytes = bytesIn(folder, name);
        if (!bytes)
            return false;
        // The action adds this file after the list of contents is written.
        if (name === ORIGIN_FILE)
            return hasFields((0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .parseJson */ .qF)(bytes.toString()), 'version job directory leg attempt');
        return isRecord(hashes)
            ? hashes[name] === hashOf(bytes)
            : isReport(report) && belongsTo(report, name, bytes);
    };
    const others = names.filter((name) => !isEarlier(name));
    if (others.length > 0)
        throw inTheWay(folder, others);
    return hasContents ? [CONTENTS_FILE, ...names] : names;
}
/** For a folder with no list of contents: one of release 0.1.0, or a downloaded artifact. */
function belongsTo({ fixes, proposals = [], model }, name, bytes) {
    const text = bytes.toString();
    if (name === 'report.md')
        return text.startsWith('### Regreen: ');
    if (name === 'trajectory.json') {
        const json = (0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .parseJson */ .qF)(text);
        return !!model && Array.isArray(json) && json.every((item) => hasFields(item, 'purpose messages'));
    }
    if (PATCH_FILES.includes(name)) {
        const diffs = [fixes, proposals]
            .flat()
            .map((each) => each?.diff)
            .join('');
        // The report's diffs are decoded and masked, so only plain lines can be compared.
        const changed = text.match(/^[+-][\t -~]*$/gm) ?? [];
        const isSame = diffs.includes('***') || changed.every((line) => diffs.includes(line));
        return diffs !== '' && text.startsWith('diff --git ') && isSame;
    }
    return name === 'report.json' || FIRST_LOGS.test(name);
}
function isReport(json) {
    return (hasFields(json, 'version conclusion tested failures suspects fixes usage') &&
        Object.hasOwn(_schema_js__WEBPACK_IMPORTED_MODULE_7__/* .EXIT_CODES */ .ai, String(json.conclusion)) &&
        Array.isArray(json.fixes));
}
const isRecord = (json) => typeof json === 'object' && json !== null;
const hasFields = (json, fields) => isRecord(json) && fields.split(' ').every((field) => field in json);
function entryAt(folder, name) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name));
    }
    catch {
        return undefined;
    }
}
/** Undefined for an unreadable file, and for a symlink, which Regreen never creates. */
function bytesIn(folder, name) {
    const stats = entryAt(folder, name);
    try {
        return stats?.isFile() && stats.size <= LARGEST_FILE ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name)) : undefined;
    }
    catch {
        return undefined;
    }
}
function jsonIn(folder, name) {
    const json = (0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .parseJson */ .qF)(bytesIn(folder, name)?.toString() ?? '');
    return isRecord(json) ? json : undefined;
}
function inTheWay(folder, names) {
    const [they, them] = names.length > 1 ? ['they are', 'them'] : ['it is', 'it'];
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The result folder ${folder} holds ${(0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_8__/* .listSome */ .XT)(names)}. A result would replace ${them}, but ${they} not from an earlier Regreen run.`, `Set out to a new or empty folder, or move ${them} away.`);
}


/***/ }),

/***/ 56160:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qj: () => (/* binding */ recommendedAmong),
/* harmony export */   ZN: () => (/* binding */ isAdvised),
/* harmony export */   oU: () => (/* binding */ reportFix),
/* harmony export */   rT: () => (/* binding */ reportProposal),
/* harmony export */   uT: () => (/* binding */ migrationKinds),
/* harmony export */   zb: () => (/* binding */ withTestPatch)
/* harmony export */ });
/* harmony import */ var _core_doubts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6896);
/* harmony import */ var _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79059);
/* harmony import */ var _core_patches_diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82319);
/* harmony import */ var _core_text_difference_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41784);




const MOST_CHANGES = 20;
const LONGEST_VALUE = 70;
function reportFix(resolution, lesson) {
    const { patch, engine, reverts, explanation, tests, doubts } = resolution;
    return {
        diff: (0,_core_patches_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .diffText */ .NI)(patch),
        engine,
        confidence: (0,_core_doubts_js__WEBPACK_IMPORTED_MODULE_0__/* .confidenceOf */ .i)(doubts, _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .FIX_POLICY */ .x5[(0,_core_fix_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOfFix */ .nf)(resolution)].maxConfidence),
        reverts,
        explanation,
        tests,
        doubts: doubts.map(({ detail }) => detail),
        ...(lesson && { lesson }),
    };
}
function reportProposal(proposal, mask) {
    const { kind, recommended, accompanies, patch, engine, explanation, verdict, changes } = proposal;
    return {
        kind,
        recommended,
        ...(accompanies && { accompanies }),
        diff: (0,_core_patches_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .diffText */ .NI)(patch),
        engine,
        confidence: (0,_core_doubts_js__WEBPACK_IMPORTED_MODULE_0__/* .confidenceOf */ .i)(verdict.doubts, _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .FIX_POLICY */ .x5[kind].maxConfidence),
        explanation,
        tests: verdict.repaired,
        doubts: verdict.doubts.map(({ detail }) => detail),
        checks: verdict.checks,
        changes: changes?.slice(0, MOST_CHANGES).map(({ test, ...values }) => {
            const [before, after] = (0,_core_text_difference_js__WEBPACK_IMPORTED_MODULE_3__/* .aroundDifference */ .l)(mask(values.before), mask(values.after), LONGEST_VALUE);
            return { test, before, after };
        }),
    };
}
function recommendedAmong(fixes, proposals) {
    const all = [
        ...fixes.map(({ tests }) => ({ kind: 'source', tests })),
        ...proposals.filter((each) => each.recommended),
    ];
    return all.sort((a, b) => b.tests.length - a.tests.length)[0]?.kind ?? null;
}
/** Whether a proposal should be taken: alone, or with the patch that it accompanies. */
const isAdvised = ({ recommended, accompanies }) => recommended || !!accompanies;
/** The kinds of patch that make up one migration, and so are applied together. Empty if there is none. */
function migrationKinds({ fixes, proposals }) {
    if (!proposals.some(({ accompanies }) => accompanies))
        return [];
    const mayMigrate = ({ engine }) => engine === 'migrate' || engine === 'agent';
    const parts = proposals.filter((each) => each.accompanies || (each.recommended && mayMigrate(each)));
    return [...(fixes.some(mayMigrate) ? ['source'] : []), ...parts.map(({ kind }) => kind)];
}
function withTestPatch(diagnosis, proposals) {
    const update = proposals.find(({ kind, tests }) => kind === 'tests' && diagnosis.tests.some((id) => tests.includes(id)));
    return update && diagnosis.kind === 'outdated-test' ? { testPatch: update.diff, ...diagnosis } : diagnosis;
}


/***/ }),

/***/ 68882:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gq: () => (/* binding */ ResultFolder),
/* harmony export */   fN: () => (/* binding */ readPatches),
/* harmony export */   h_: () => (/* binding */ ownFilesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3828);
/* harmony import */ var _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79059);
/* harmony import */ var _core_patches_diff_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82319);
/* harmony import */ var _earlier_result_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85334);
/* harmony import */ var _views_markdown_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73742);







/** The files that Regreen wrote and masked. The folder may hold other files too. */
function ownFilesIn(folder) {
    return (0,_earlier_result_js__WEBPACK_IMPORTED_MODULE_5__/* .resultNamesIn */ .jm)(folder)
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name))
        .filter((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file).isFile());
}
const readPatches = (files) => Object.fromEntries(Object.entries(files).map(([kind, file]) => [kind, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)]));
/** The folder that a run's outcome is written to. It may hold other files, which are left alone. */
class ResultFolder {
    path;
    secrets;
    logs = new Map();
    constructor(path, secrets) {
        this.path = path;
        this.secrets = secrets;
    }
    /** Fails before any work is done, rather than after. */
    create() {
        (0,_earlier_result_js__WEBPACK_IMPORTED_MODULE_5__/* .earlierResultIn */ .Bk)(this.path);
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(this.path, { recursive: true });
        }
        catch (error) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The result folder ${this.path} cannot be made (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error)}).`, 'Set out to a folder that can be written.');
        }
    }
    /** Logs stay in memory until `write`, when all the secrets to mask are known. */
    addTestLog(label, output) {
        this.addLog(`${String(this.logs.size + 1).padStart(2, '0')}-${label}`, output);
    }
    addLog(name, text) {
        this.logs.set(`logs/${name}.log`, text);
    }
    write(unmasked, patches = {}, trajectory = []) {
        const { path, secrets } = this;
        // Mask the logs first: they may reveal a whole key of which the report has only a part.
        const extras = new Map([...this.logs].map(([name, text]) => [name, secrets.mask(text)]));
        if (trajectory.length > 0)
            extras.set('trajectory.json', asJson(secrets.maskAll(trajectory)));
        const report = secrets.maskAll(unmasked);
        this.create();
        // An earlier run's patch must not be mistaken for this run's.
        for (const name of (0,_earlier_result_js__WEBPACK_IMPORTED_MODULE_5__/* .earlierResultIn */ .Bk)(path))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name), { force: true });
        const files = {};
        const patchFiles = {};
        const save = (name, content) => {
            writeNew((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name), content);
            files[name] = (0,_earlier_result_js__WEBPACK_IMPORTED_MODULE_5__/* .hashOf */ .qQ)(content);
        };
        try {
            for (const kind of _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .FIX_KINDS */ .mU) {
                const patch = patches[kind];
                if (!patch)
                    continue;
                save(_core_fix_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .FIX_POLICY */ .x5[kind].file, secrets.narrowPatch(Buffer.isBuffer(patch) ? patch : (0,_core_patches_diff_js__WEBPACK_IMPORTED_MODULE_4__/* .diffBytes */ .DL)(patch)));
                patchFiles[kind] = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .FIX_POLICY */ .x5[kind].file);
            }
            save('report.json', asJson(report));
            save('report.md', (0,_views_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .renderMarkdown */ .G)(report));
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'logs'), { recursive: true });
            for (const [name, text] of extras)
                ifRoom(() => save(name, text));
        }
        finally {
            ifRoom(() => writeNew((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, _earlier_result_js__WEBPACK_IMPORTED_MODULE_5__/* .CONTENTS_FILE */ .Of), asJson({ files })));
        }
        return { report, folder: path, reportFile: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'report.json'), patchFiles };
    }
}
const asJson = (data) => `${JSON.stringify(data, null, 2)}\n`;
/** Never follows a symlink, overwrites a file or leaves a partial one. */
function writeNew(file, content) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content, { flag: 'wx' });
    }
    catch (error) {
        if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isDiskFull */ .b$)(error))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
        throw error;
    }
}
/** Ignores a full disk, so that it loses only the logs and not the patch and report written before them. */
function ifRoom(write) {
    try {
        write();
    }
    catch (error) {
        if (!(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isDiskFull */ .b$)(error))
            throw error;
    }
}


/***/ }),

/***/ 88372:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U8: () => (/* binding */ offeredPatches),
/* harmony export */   ZT: () => (/* binding */ proposalsIn),
/* harmony export */   e7: () => (/* binding */ offeredPatch),
/* harmony export */   pl: () => (/* binding */ resolutionsIn),
/* harmony export */   qS: () => (/* binding */ resultsOf)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68710);

function resultsOf(stage, results) {
    return results.filter((result) => result.stage === stage);
}
const resolutionsIn = (results) => resultsOf('cause', results).flatMap(({ resolution }) => resolution ?? []);
/** All the fixes as one patch. */
const offeredPatch = (results) => resolutionsIn(results).at(-1)?.union.patch;
/** One of each kind, since each kind has one file. */
function proposalsIn(results) {
    const ofModel = resultsOf('cause', results).flatMap(({ proposals = [] }) => proposals);
    // Once the source is fixed, a bound or an update for the same tests is only the alternative.
    const isFixed = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isAmong */ .FB)(resolutionsIn(results).flatMap(({ tests }) => tests));
    const isNeedless = ({ verdict, isMigration }) => !isMigration && verdict.repaired.every(isFixed);
    const isMigrated = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .isAmong */ .FB)(ofModel.flatMap(({ isMigration, verdict }) => (isMigration ? verdict.repaired : [])));
    const standingOf = ({ recommended, accompanies }) => Number(recommended || !!accompanies);
    // The model has seen the other engines' proposals, so of two equal ones its own is taken.
    const all = [...ofModel, ...resultsOf('proposal', results)]
        .map((each) => isNeedless(each) ||
        (each.kind === 'requirements' && each.verdict.repaired.every((id) => isFixed(id) || isMigrated(id)))
        ? { ...each, recommended: false }
        : each)
        .sort((a, b) => standingOf(b) - standingOf(a) || b.verdict.repaired.length - a.verdict.repaired.length);
    return all.filter((each) => all.find(({ kind }) => kind === each.kind) === each);
}
const offeredPatches = (results) => ({
    source: offeredPatch(results),
    ...Object.fromEntries(proposalsIn(results).map(({ kind, patch }) => [kind, patch])),
});


/***/ }),

/***/ 47455:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ REPORT_VERSION),
/* harmony export */   Qh: () => (/* binding */ reportSchema),
/* harmony export */   ai: () => (/* binding */ EXIT_CODES)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79059);
/* harmony import */ var _memory_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68972);



/** Fields may be added to report.json. None may be removed or change its meaning. */
const REPORT_VERSION = 1;
const EXIT_CODES = {
    fixed: 0,
    green: 0,
    located: 0,
    partial: 1,
    proposed: 1,
    flaky: 1,
    'no-fix': 1,
    rejected: 1,
    error: 2,
};
const MOST_FIXES = 50;
const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP();
const texts = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(text);
const amount = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative();
const commit = text.regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/).nullable();
/** Later releases may add values. */
const word = text.regex(/^[a-z][a-z-]{0,40}$/);
const checks = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: text, passed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), detail: text, skipped: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional() }));
const kind = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_core_fix_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .FIX_KINDS */ .mU);
const patchFields = {
    diff: text,
    engine: word,
    confidence: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['high', 'medium', 'low']),
    explanation: text,
    /** The failures that it repairs. */
    tests: texts,
    /** Why the confidence is not high. */
    doubts: texts,
};
/** report.json from any release. Unknown fields are dropped, and fields added later need defaults. */
const reportSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(REPORT_VERSION),
    conclusion: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(Object.keys(EXIT_CODES)),
    /** The kind of patch that is recommended for the cause with the most failures. */
    recommended: kind.nullable().default(null),
    tested: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        commit,
        python: text.max(40).nullable(),
        command: text.optional(),
        ran: amount,
        total: amount,
        complete: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    }),
    /** The commit that the change was compared with. */
    base: commit,
    model: text.nullable(),
    /** What the sandbox restricted. Null if no test ran. */
    isolation: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ network: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), files: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), detail: text }).nullable(),
    /** `2/4`, where the run took only that share of the failures. */
    shard: text.regex(/^\d{1,4}\/\d{1,4}$/).nullable(),
    failures: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        id: text,
        status: word.transform((status) => status),
        /** The first line of the failure message. */
        message: text.optional(),
        /** The part of the failure that explains it, where `message` does not. */
        detail: text.optional(),
    })),
    /** The parts of the change without which tests pass. */
    culprits: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ tests: texts, summary: text, diff: text.optional() })).default([]),
    diagnoses: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: word,
        confirmed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
        tests: texts,
        summary: text,
        remedy: text,
        testPatch: text.optional(),
        intent: word.optional(),
        /** Edits with which the tests pass, but that are not offered. */
        leads: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ explanation: text, diff: text })).optional(),
        packages: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
            name: text,
            installed: text,
            lastGood: text.optional(),
            firstBad: text.optional(),
            released: text.optional(),
            changelog: text.optional(),
        }))
            .optional(),
    })),
    suspects: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        file: text,
        function: text,
        line: amount,
        score: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
        ochiai: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
        reasons: texts,
        /** The surrounding code, for the top suspects. Only lines that a failing test runs have a score. */
        excerpt: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ line: amount, text, ochiai: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(), suspicious: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() }))
            .optional(),
    })),
    fixes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        ...patchFields,
        /** Null when there is no base to compare with. */
        reverts: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().nullable(),
        /** The lesson that the memory keeps. Absent if the `memory` option is off. */
        lesson: _memory_format_js__WEBPACK_IMPORTED_MODULE_1__/* .lessonSchema */ .qz.optional().catch(undefined),
    }))
        .max(MOST_FIXES),
    /** The verified patches that are not in fix.patch. */
    proposals: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        kind: kind.exclude(['source']),
        recommended: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        /** It is a part of one migration with the recommended patch, and is applied with that. */
        accompanies: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
        ...patchFields,
        checks,
        /** Some of the results that an update of the tests accepts. */
        changes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ test: text, before: text, after: text })).optional(),
    }))
        .max(MOST_FIXES)
        .default([]),
    checks,
    warnings: texts,
    stopped: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['time', 'cost', 'cancelled']).nullable(),
    error: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ cause: text, remedy: text }).nullable(),
    usage: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        seconds: amount,
        candidates: amount,
        inputTokens: amount,
        outputTokens: amount,
        usd: amount,
    }),
});


/***/ }),

/***/ 76476:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   OR: () => (/* binding */ inertInLog),
/* harmony export */   Qw: () => (/* binding */ titleText),
/* harmony export */   SS: () => (/* binding */ codeSpan),
/* harmony export */   bT: () => (/* binding */ backticksAround),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   jD: () => (/* binding */ tableRow),
/* harmony export */   pt: () => (/* binding */ isVerbatim)
/* harmony export */ });
const ZERO_WIDTH_SPACE = '\u200b';
// Control characters except tab and line feed, and the bidirectional marks that reorder displayed text.
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
/** Escapes the characters that a terminal or a page would interpret instead of showing. */
function printable(text) {
    return text
        .replaceAll('\r\n', '\n')
        .replace(UNPRINTABLE, (character) => `\\u{${character.charCodeAt(0).toString(16)}}`);
}
/** Disables workflow commands. The Actions runner reads `::` at the start of a line, and `##[` anywhere. */
function inertInLog(text) {
    return text.replace(/^([^\S\n\r\u2028\u2029]*):(?=:)/gm, '$1: ').replaceAll('##[', '## [');
}
// These act even inside code blocks: Regreen searches the raw text for its markers, and a squash merge turns
// a body into a commit message, where "fixes #1" closes an issue.
const ACTIVE_IN_CODE = /<!--\s*(?=regreen)|\b(close[sd]?|fix(e[sd])?|resolve[sd]?)(?=:?\s+\S{0,200}?(#|GH-|\/issues\/)\d)/gi;
const withoutTriggers = (text) => printable(text).replace(ACTIVE_IN_CODE, `$&${ZERO_WIDTH_SPACE}`);
/** Whether a code block holds exactly this text, so that it can be copied or committed from there. */
const isVerbatim = (text) => withoutTriggers(text) === text && !/[\ufeff\u2028\u2029]/.test(text);
const oneLine = (text) => withoutTriggers(text).replace(/\s+/g, (space) => (space.includes('\n') ? ' ' : space));
function backticksAround(text, least) {
    return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}
function codeSpan(text) {
    const line = oneLine(text);
    const ticks = backticksAround(line, 1);
    const pad = /^`|`$/.test(line) ? ' ' : '';
    return line.trim() === '' ? '' : `${ticks}${pad}${line}${pad}${ticks}`;
}
function codeBlock(text, language = 'text') {
    const fence = backticksAround(text, 3);
    return `${fence}${language}\n${withoutTriggers(text).replace(/\n$/, '')}\n${fence}`;
}
/** A sentence as Markdown. Its `code` stays code, and nothing else in it can format, link or mention. */
function prose(text) {
    return oneLine(text)
        .trim()
        .split(/`([^`]+)`(?!`)/)
        .map((part, at) => (at % 2 === 1 ? codeSpan(part) : plain(part)))
        .join('')
        .replace(/^([-+=]|\d+(?=[.)]))/, `${ZERO_WIDTH_SPACE}$1`);
}
const unlinked = (text) => text.replace(/@|#(?=\d)|GH-(?=\d)|:(?=\/\/|\w+:)|www(?=\.)/gi, `$&${ZERO_WIDTH_SPACE}`);
const plain = (text) => unlinked(text.replace(/[\\`*_[\]<>#~&$!]/g, '\\$&'));
/** For a title or a commit message. They are not Markdown, but mentions, "fixes #1" and `[skip ci]` work. */
function titleText(text) {
    return unlinked(oneLine(text).trim()).replace(/\[(?=[\w ]*(skip|no ci))/gi, `$&${ZERO_WIDTH_SPACE}`);
}
/** GitHub splits a row at `|` before it parses anything else, even inside code. */
function tableRow(cells) {
    const keepBars = (cell) => cell.replace(/\\(?=\|)/g, `\\${ZERO_WIDTH_SPACE}`).replaceAll('|', '\\|');
    return `| ${cells.map(keepBars).join(' | ')} |`;
}


/***/ }),

/***/ 7669:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gs: () => (/* binding */ briefDiff),
/* harmony export */   M: () => (/* binding */ leadOf),
/* harmony export */   Y6: () => (/* binding */ restOf),
/* harmony export */   to: () => (/* binding */ explained)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68710);
/* harmony import */ var _core_text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58602);
/* harmony import */ var _patches_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56160);



const isOpen = ({ status }) => status !== 'fixed';
function leadOf(report) {
    const { culprits, fixes, proposals, diagnoses, failures, conclusion } = report;
    const [fix] = fixes;
    const [diagnosis] = diagnoses;
    if (conclusion === 'error' || conclusion === 'rejected')
        return { why: culprits[0]?.summary ?? '', next: '', said: new Set() };
    const isAboutFix = fix && report.recommended === 'source';
    const failure = failures.find((each) => (isAboutFix ? !isOpen(each) : isOpen(each)));
    const culprit = culprits.find(({ tests }) => failure && tests.includes(failure.id));
    const offered = [...fixes, ...proposals.filter(_patches_js__WEBPACK_IMPORTED_MODULE_0__/* .isAdvised */ .ZN)];
    const isOfRelease = diagnosis?.kind === 'dependency' && offered.some(({ engine }) => /^(migrate|bisect)$/.test(engine));
    const cause = isAboutFix && !isOfRelease ? fix.explanation : diagnosis?.summary;
    const question = !isAboutFix && questionFor(proposals);
    const next = isAboutFix || offered.some(({ engine }) => engine === 'migrate') || isOfRelease
        ? nextFor(report)
        : question || diagnosis?.remedy || '';
    const why = [culprit?.summary ?? (failure && whatFails(failure, failures.length)), cause]
        .filter(Boolean)
        .join(' ');
    const said = [
        culprit?.summary,
        cause,
        isOfRelease || (question && diagnosis?.kind === 'outdated-test') ? diagnosis?.remedy : next,
    ];
    return { why, next, said: new Set(said.flatMap((each) => each || [])) };
}
function whatFails({ id, message }, failures) {
    const said = message ? ` with \`${(0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(message, 120).replaceAll('`', "'")}\`` : '';
    return `\`${(0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(id, 150)}\` fails${said}${failures > 1 ? `, and ${failures - 1} more ${failures === 2 ? 'fails' : 'fail'}` : ''}.`;
}
function nextFor({ fixes, proposals, failures }) {
    const update = proposals.find(({ kind, engine }) => kind === 'tests' && engine !== 'migrate');
    const patches = [...fixes, ...proposals.filter((each) => each !== update && (0,_patches_js__WEBPACK_IMPORTED_MODULE_0__/* .isAdvised */ .ZN)(each))];
    const isSure = patches.every(({ confidence }) => confidence === 'high');
    const step = `${isSure ? 'Apply' : 'Review and apply'} the ${patches.length === 1 ? 'patch' : `${patches.length} patches`} below.`;
    if (update)
        return `${step} If the change is intended, ${updating(update)}${update.recommended ? '' : ' instead'}.`;
    const isRepaired = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isAmong */ .FB)(patches.flatMap(({ tests }) => tests));
    return failures.some(({ id, status }) => /^(unfixed|environment)$/.test(status) && !isRepaired(id))
        ? `${step} The other failures need more.`
        : step;
}
const updating = ({ tests }) => `update ${tests.length === 1 ? 'this test' : `these ${(0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(tests.length, 'test')}`}`;
function questionFor(proposals) {
    const [update, revert] = ['tests', 'revert'].map((wanted) => proposals.find(({ kind }) => kind === wanted));
    if (!update || update.engine === 'migrate')
        return undefined;
    const lines = revert?.diff.match(/^-(?!-- )/gm)?.length ?? 0;
    const reverting = revert && `revert ${lines === 1 ? 'this line' : lines > 1 ? `these ${lines} lines` : 'it'}`;
    return `If this change is intended, ${updating(update)}. If not, ${reverting ?? 'correct the source'}.`;
}
/** What a diagnosis adds to what has been said, which then includes it. */
function restOf({ summary, remedy }, said) {
    return [summary, remedy].filter((text) => said.size < said.add(text).size);
}
/** The failures whose details help: those that no fix repairs, and each detail once. */
function explained({ failures, proposals }, most) {
    const isTabled = (id) => proposals.some(({ tests, changes }) => changes?.length && tests.includes(id));
    const open = failures.filter((each) => isOpen(each) && each.detail && !isTabled(each.id));
    return open
        .filter(({ detail }, at) => open.findIndex((each) => each.detail === detail) === at)
        .slice(0, most);
}
/** A lead's diff without its headers and its context: a place, and the lines that change. */
function briefDiff(diff) {
    let [file, line] = ['', 0];
    return diff
        .split('\n')
        .flatMap((text, at, all) => {
        if (text.startsWith('+++ ') && all[at - 1]?.startsWith('--- '))
            file = text.slice('+++ b/'.length);
        else if (text.startsWith('@@'))
            line = Number(/-(\d+)/.exec(text)?.[1]);
        else if (text.startsWith(' '))
            line++;
        else if (/^[+-]/.test(text) && !all[at + 1]?.startsWith('+++ ')) {
            const place = /^[+-]/.test(all[at - 1] ?? '') ? [] : [`@@ ${file}:${line}`];
            line += Number(text.startsWith('-'));
            return [...place, text];
        }
        return [];
    })
        .join('\n');
}


/***/ }),

/***/ 73742:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ renderMarkdown)
/* harmony export */ });
/* harmony import */ var _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79059);
/* harmony import */ var _core_text_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58602);
/* harmony import */ var _patches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56160);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76476);
/* harmony import */ var _lead_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7669);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23723);






const MOST_ROWS = 10;
const MOST_CHANGES = 5;
const MOST_SUSPECTS = 5;
const MOST_NOTES = 30;
const LONGEST_SENTENCE = 1000;
const FROM_FULLEST = [
    { diffs: true, command: true, folded: 4 },
    { diffs: true, command: true, folded: 1 },
    { diffs: true, command: false, folded: 1 },
    { diffs: true, command: false, folded: 0 },
    { diffs: false, command: false, folded: 4 },
    { diffs: false, command: false, folded: 0 },
];
const diffBlock = (diff) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .codeBlock */ .DV)(diff.replace(/(?<=^|\n)diff --git [^\n]*\n/g, ''), 'diff');
const sentence = (text) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)((0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(text, LONGEST_SENTENCE));
/**
 * Renders what to do and why, with the checks and other details collapsed. To fit `mostBytes`, it drops later
 * sections first, and omits a diff rather than truncating it.
 */
function renderMarkdown(report, mostBytes = Number.POSITIVE_INFINITY, view = {}) {
    const heading = `### Regreen: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)((0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .headline */ .Pl)(report))}`;
    const cautions = view.cautions?.length ? `> [!NOTE]\n> ${view.cautions.join(' ')}` : '';
    const footer = (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .facts */ .Ix)(sentence((0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .usageFacts */ .fC)(report)), view.runUrl && `[run, logs and patch](${view.runUrl})`);
    const { why, next } = (0,_lead_js__WEBPACK_IMPORTED_MODULE_2__/* .leadOf */ .M)(report);
    const lead = [sentence(why), next && `**${sentence(next)}**`];
    const pageOf = (sections) => `${[heading, ...lead, cautions, ...sections, footer && `<sub>${footer}</sub>`].filter(Boolean).join('\n\n')}\n`;
    const folded = [checksSection, failuresSection, suspectsSection, warningsSection].map((of) => of(report));
    const pages = FROM_FULLEST.map((parts) => [
        ...mainSections(report, view, parts),
        ...folded.slice(0, parts.folded),
    ]);
    pages.push(['The report is too long to show here: see report.md in the result folder.']);
    return pages.map(pageOf).find((page) => Buffer.byteLength(page) <= mostBytes) ?? `${heading}\n`;
}
function mainSections(report, view, { diffs, command }) {
    const { error, fixes, proposals, diagnoses, culprits } = report;
    const { said } = (0,_lead_js__WEBPACK_IMPORTED_MODULE_2__/* .leadOf */ .M)(report);
    const tested = sentence((0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .testedFacts */ .Bz)(report, view.head, view.legs));
    const section = (patch) => patchSection(patch, said, diffs, view);
    const ofFixes = fixes.map((fix, at) => (fixes.length > 1 ? `**${at + 1}.**\n\n` : '') + section(fix));
    // If nothing is recommended, the reader must see the update in order to answer the question.
    const isOpen = (proposal) => (0,_patches_js__WEBPACK_IMPORTED_MODULE_1__/* .isAdvised */ .ZN)(proposal) || (proposal.kind === 'tests' && fixes.length === 0);
    const open = proposals.filter(isOpen).map(section);
    const hasPatch = fixes.length + proposals.length > 0;
    return [
        error ? `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .codeBlock */ .DV)((0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(error.cause, 10 * LONGEST_SENTENCE))}\n\n${sentence(error.remedy)}` : '',
        ...(report.recommended === 'source' ? [...ofFixes, ...open] : [...open, ...ofFixes]),
        ...(0,_lead_js__WEBPACK_IMPORTED_MODULE_2__/* .explained */ .to)(report, 1).map(({ detail = '' }) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .codeBlock */ .DV)(detail)),
        ...culprits
            .slice(0, MOST_CHANGES)
            .flatMap(({ summary, diff }) => [
            said.has(summary) || conclusionHasAll(report) ? '' : sentence(summary),
            diff && diffs && !hasPatch ? diffBlock((0,_lead_js__WEBPACK_IMPORTED_MODULE_2__/* .briefDiff */ .Gs)(diff)) : '',
        ]),
        ...diagnoses.map((diagnosis) => diagnosisSection(diagnosis, report, said, diffs)),
        ...proposals
            .filter((each) => !isOpen(each))
            .map((each) => details(FOLDED_TITLES[each.kind], section(each))),
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .facts */ .Ix)(...[...(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .changelogsIn */ .J)(report)]
            .slice(0, MOST_CHANGES)
            .map(([name, url]) => `[The changelog of ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .codeSpan */ .SS)(name)}](${url})`)),
        ...(view.notes ?? []),
        tested && `${hasPatch ? 'Verified' : 'Tested'} on ${tested}`,
        ..._core_fix_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .FIX_KINDS */ .mU.map((kind) => (command ? applySection(kind, report, view) : '')),
    ];
}
const conclusionHasAll = ({ conclusion }) => conclusion === 'fixed' || conclusion === 'error' || conclusion === 'rejected';
const FOLDED_TITLES = {
    tests: 'If the change is intended: update the tests',
    requirements: 'An alternative: keep the older release',
    revert: 'If the change is a mistake: revert it',
};
function applySection(kind, { proposals }, { applyCommands, takesCommands }) {
    const command = applyCommands?.[kind];
    if (!command)
        return '';
    const byComment = takesCommands
        ? `With Regreen's apply workflow, the comment \`/regreen apply ${kind}\` commits it. Or run`
        : 'Run';
    const title = proposals.length > 0 ? `Apply ${_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .PATCH_NAMES */ .O7[kind]}` : 'Apply it locally';
    return details(title, `${byComment} this at the root of the repository:\n\n${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .codeBlock */ .DV)(command, 'sh')}`);
}
function diagnosisSection(diagnosis, { proposals }, said, withDiffs) {
    const { testPatch, leads = [] } = diagnosis;
    const isShown = proposals.some(({ diff }) => diff === testPatch);
    const ofLeads = leads.map(({ explanation, diff }) => `${sentence(explanation)}\n\n${diffBlock((0,_lead_js__WEBPACK_IMPORTED_MODULE_2__/* .briefDiff */ .Gs)(diff))}`);
    const diffs = [...ofLeads, testPatch && !isShown && diffBlock(testPatch)];
    return [(0,_lead_js__WEBPACK_IMPORTED_MODULE_2__/* .restOf */ .Y6)(diagnosis, said).map(sentence).join(' '), ...(withDiffs ? diffs : [])]
        .filter(Boolean)
        .join('\n\n');
}
function patchSection(patch, said, withDiff, view) {
    const { kind, changes = [] } = 'checks' in patch ? patch : { kind: 'source', changes: [] };
    const diff = withDiff
        ? diffBlock(patch.diff)
        : `The diff is too long to show here: it is ${_core_fix_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .FIX_POLICY */ .x5[kind].file} in the result folder.`;
    const rows = changes
        .slice(0, MOST_CHANGES)
        .map(({ test, before, after }) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .tableRow */ .jD)([(0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(test.split('::').at(-1) ?? '', 80), before, after].map((cell) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .codeSpan */ .SS)((0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(cell, 200)))));
    const table = rows.length > 0 && ['| Test | Before | After |', '|---|---|---|', ...rows].join('\n');
    const confidence = [
        `**Confidence: ${patch.confidence}.**`,
        ...patch.doubts.map(sentence),
        view.patchNotes?.get(patch.diff),
    ];
    const explanation = !said.has(patch.explanation) && sentence(patch.explanation);
    return [table, explanation, diff, confidence.filter(Boolean).join(' ')].filter(Boolean).join('\n\n');
}
function checksSection(report) {
    const checks = (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .checksToShow */ .qg)(report);
    if (checks.length === 0)
        return '';
    const items = checks
        .map(({ name, passed, detail }) => `- ${passed ? '✓' : '✗'} **${sentence(name)}**: ${sentence(detail)}`)
        .join('\n');
    return report.conclusion === 'rejected'
        ? details('Checks', items, true)
        : details(`Proof: ${(0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(checks.length, 'check')} passed`, items);
}
function failuresSection({ failures }) {
    if (failures.length === 0)
        return '';
    const openFirst = failures.toSorted((a, b) => Number(a.status === 'fixed') - Number(b.status === 'fixed'));
    const rows = openFirst
        .slice(0, MOST_ROWS)
        .map(({ id, status, message = '' }) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .tableRow */ .jD)([(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .codeSpan */ .SS)((0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(id, 200)), (0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(status), (0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .codeSpan */ .SS)((0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(message, 200))]));
    const more = failures.length > MOST_ROWS ? [`\nAnd ${failures.length - MOST_ROWS} more, in report.json.`] : [];
    return details((0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(failures.length, 'failing test'), ['| Test | Status | Failure |', '|---|---|---|', ...rows, ...more].join('\n'));
}
function suspectsSection(report) {
    const suspects = (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .suspectsToShow */ .DK)(report, MOST_SUSPECTS);
    const items = suspects.map(suspectItem).join('\n\n');
    return suspects.length > 0 ? details('Suspects', items, report.conclusion === 'located') : '';
}
function suspectItem(suspect, rank) {
    const place = `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .codeSpan */ .SS)(suspect.function)} at ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .codeSpan */ .SS)(`${suspect.file}:${suspect.line}`)}`;
    const rows = (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .excerptRows */ .$E)(suspect.excerpt ?? []).map(({ text }) => text);
    const title = `**${rank + 1}.** ${place}, score ${suspect.score.toFixed(2)}: ${sentence(suspect.reasons.join('; '))}`;
    return rows.length > 0 ? `${title}\n\n${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .codeBlock */ .DV)(rows.join('\n'))}` : title;
}
function warningsSection({ warnings }) {
    if (warnings.length === 0)
        return '';
    return details((0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(warnings.length, 'note'), warnings
        .slice(0, MOST_NOTES)
        .map((warning) => `- ${sentence(warning)}`)
        .join('\n'));
}
function details(summary, body, isOpen = false) {
    return `<details${isOpen ? ' open' : ''}><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}


/***/ }),

/***/ 59611:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57336);
/* harmony import */ var _core_text_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58602);
/* harmony import */ var _patches_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56160);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47455);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76476);
/* harmony import */ var _lead_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7669);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23723);







const MOST_FAILURES = 10;
const FEW_FAILURES = 3;
const MOST_SUSPECTS = 10;
const FEW_LINES = 5;
/** The report for a terminal. It ends with the patch, which is what stays on the screen. */
function renderTerminal(report, coloured) {
    const colours = picocolors__WEBPACK_IMPORTED_MODULE_4__.createColors(coloured);
    const tone = _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT_CODES */ .ai[report.conclusion] === 0
        ? colours.green
        : report.conclusion === 'rejected'
            ? colours.red
            : colours.yellow;
    const { why, next, said } = (0,_lead_js__WEBPACK_IMPORTED_MODULE_2__/* .leadOf */ .M)(report);
    const { fixes, proposals, culprits, diagnoses } = report;
    const hasPatch = fixes.length + proposals.length > 0;
    const hasLeads = diagnoses.some(({ leads }) => leads?.length);
    const sections = [
        [colours.bold(tone((0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .headline */ .Pl)(report))), (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(why), colours.bold((0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(next))]
            .filter(Boolean)
            .join('\n'),
        colours.dim((0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .facts */ .Ix)((0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .testedFacts */ .Bz)(report), (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .usageFacts */ .fC)(report)).replaceAll('`', '')),
        failureLines(report, hasPatch || report.conclusion === 'located' ? MOST_FAILURES : FEW_FAILURES, colours),
        ...(0,_lead_js__WEBPACK_IMPORTED_MODULE_2__/* .explained */ .to)(report, 1).map(({ detail = '' }) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(detail).replace(/^/gm, '  ')),
        ...culprits
            .slice(0, FEW_FAILURES)
            .flatMap(({ summary, diff }) => [
            said.has(summary) || hasPatch || summary === why ? '' : (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(summary),
            diff && !hasPatch && !hasLeads ? paintDiff((0,_lead_js__WEBPACK_IMPORTED_MODULE_2__/* .briefDiff */ .Gs)(diff), colours) : '',
        ]),
        hasPatch ? '' : suspectLines(report, hasLeads, colours),
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .checksToShow */ .qg)(report)
            .map(({ name, passed, detail }) => `  ${passed ? colours.green('✓') : colours.red('✗')} ${name.padEnd(9)} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(detail)}`)
            .join('\n'),
        ...diagnoses.flatMap((diagnosis) => diagnosisLines(diagnosis, report, said, colours)),
        [...(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .changelogsIn */ .J)(report)]
            .map(([name, url]) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(`The changelog of \`${name}\`: ${url}`))
            .join('\n'),
        ...[...proposals.toReversed(), ...fixes].map((patch) => patchLines(patch, said, colours)),
    ];
    return `${sections.filter(Boolean).join('\n\n')}\n`;
}
function diagnosisLines(diagnosis, { proposals }, said, colours) {
    const { testPatch = '', leads = [] } = diagnosis;
    return [
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)((0,_lead_js__WEBPACK_IMPORTED_MODULE_2__/* .restOf */ .Y6)(diagnosis, said).join('\n')),
        ...leads.map(({ explanation, diff }) => `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(explanation)}\n${paintDiff((0,_lead_js__WEBPACK_IMPORTED_MODULE_2__/* .briefDiff */ .Gs)(diff), colours)}`),
        proposals.some(({ diff }) => diff === testPatch) ? '' : paintDiff(testPatch, colours),
    ];
}
function failureLines({ failures }, most, colours) {
    const lines = failures.slice(0, most).map(({ id, status, message }) => {
        const tone = status === 'fixed' ? colours.green : status === 'unfixed' ? colours.red : colours.yellow;
        const said = message && status !== 'fixed' ? colours.dim(`  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)((0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)(message, 100))}`) : '';
        return `  ${tone(status)} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(id)}${said}`;
    });
    if (failures.length > most)
        lines.push(`  and ${failures.length - most} more`);
    return lines.join('\n');
}
/** Only `locate` shows the code of every suspect, so that any other report fits on a screen. */
function suspectLines(report, hasLeads, colours) {
    const excerptOf = ({ excerpt = [] }, rank) => report.conclusion === 'located' ? excerpt : rank === 0 && !hasLeads ? excerpt.slice(0, FEW_LINES) : [];
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .suspectsToShow */ .DK)(report, MOST_SUSPECTS)
        .map((suspect, rank) => {
        const title = `${String(rank + 1).padStart(2)}. ${suspect.score.toFixed(2)}  ${colours.bold((0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(suspect.function))}`;
        const rows = (0,_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .excerptRows */ .$E)(excerptOf(suspect, rank)).map(({ text, suspicious }) => (suspicious ? colours.yellow : colours.dim)((0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(text)));
        const body = rows.length > 0 ? [(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(suspect.reasons.join('; ')), ...rows, ''] : [];
        return [
            `${title}  ${colours.cyan((0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(`${suspect.file}:${suspect.line}`))}`,
            ...body.map((line) => line && `    ${line}`),
        ].join('\n');
    })
        .join('\n')
        .trimEnd();
}
function patchLines(patch, said, colours) {
    const { explanation, confidence, doubts, diff } = patch;
    const title = 'checks' in patch && !(0,_patches_js__WEBPACK_IMPORTED_MODULE_0__/* .isAdvised */ .ZN)(patch) ? `An alternative (${patch.kind}): ${explanation}` : explanation;
    const trust = (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)([`Confidence: ${confidence}.`, ...doubts].join(' '));
    return [
        ...(said.has(title) ? [] : [colours.bold((0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(title))]),
        trust,
        '',
        paintDiff(diff, colours),
    ].join('\n');
}
function paintDiff(diff, colours) {
    const paint = (line) => {
        if (/^(diff --git|--- |\+\+\+ )/.test(line))
            return colours.bold(line);
        return ({ '+': colours.green, '-': colours.red, '@': colours.cyan }[line.charAt(0)] ?? String)(line);
    };
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(diff).replace(/\n$/, '').split('\n').map(paint).join('\n');
}


/***/ }),

/***/ 23723:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ excerptRows),
/* harmony export */   Ax: () => (/* binding */ shortCommit),
/* harmony export */   Bz: () => (/* binding */ testedFacts),
/* harmony export */   DK: () => (/* binding */ suspectsToShow),
/* harmony export */   Ix: () => (/* binding */ facts),
/* harmony export */   J: () => (/* binding */ changelogsIn),
/* harmony export */   Jw: () => (/* binding */ isIdleShard),
/* harmony export */   O7: () => (/* binding */ PATCH_NAMES),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   fC: () => (/* binding */ usageFacts),
/* harmony export */   qg: () => (/* binding */ checksToShow),
/* harmony export */   zT: () => (/* binding */ isOutdatedTest)
/* harmony export */ });
/* harmony import */ var _core_text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58602);

// Text that the Markdown and terminal views share. Backticks mark code.
const MOST_SUSPECTS_WITHOUT_FIX = 3;
/** Views show these diagnoses first: if the tests are outdated, a fix is the less likely remedy. */
const isOutdatedTest = ({ kind }) => kind === 'outdated-test';
/** Whether the report is from a shard that got none of the failures, and so says nothing about them. */
const isIdleShard = ({ diagnoses }) => diagnoses.some(({ kind }) => kind === 'other-shard');
function headline(report) {
    const outdated = new Set(report.diagnoses.filter(isOutdatedTest).flatMap(({ tests }) => tests)).size;
    if (outdated === 0 || report.recommended === 'source')
        return conclusionInWords(report);
    const isUnclear = report.diagnoses.filter(isOutdatedTest).every(({ intent }) => intent === 'unclear');
    const lead = `${(0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(outdated, 'failing test')} ${isUnclear ? 'may be' : outdated === 1 ? 'looks' : 'look'} outdated`;
    const others = report.failures.length - outdated;
    return others > 0 ? `${lead}, of ${report.failures.length} that fail` : lead;
}
function conclusionInWords(report) {
    const { conclusion, failures, fixes, proposals, tested, suspects, stopped, diagnoses } = report;
    const failing = (0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(failures.length, 'failing test');
    const fixed = failures.filter(({ status }) => status === 'fixed').length;
    const patch = fixes[0]?.engine === 'external' ? 'The patch is verified: it repairs' : 'A verified patch repairs';
    switch (conclusion) {
        case 'fixed':
        case 'partial':
            if (fixed < failures.length)
                return `${patch} ${fixed} of ${failing}`;
            return `${patch} ${['the failing test', 'both failing tests'][fixed - 1] ?? `all ${failing}`}`;
        case 'proposed':
            return `A verified update of the ${proposals[0]?.kind} repairs ${(0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(proposals[0]?.tests.length ?? 0, 'failing test')}`;
        case 'green':
            return tested.ran > 0 ? `No test fails (${tested.ran} ran)` : 'No test fails';
        case 'located':
            return `${(0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(suspects.length, 'suspect')} for ${failing}`;
        case 'flaky':
            return `Nothing to repair: ${failing} did not fail every time`;
        case 'rejected':
            return 'The patch is rejected';
        case 'error':
            return 'Could not run';
        case 'no-fix':
            if (stopped === 'cancelled')
                return 'Cancelled before a fix was found';
            if (diagnoses.some(({ kind }) => kind === 'ambiguous'))
                return `Leads, but no fix, for ${failing}`;
            if (failures.length > 0)
                return `No fix for ${failing}`;
            if (isIdleShard(report))
                return 'The failing tests belong to other shards';
            return stopped === 'time' ? 'No result in the time allowed' : 'No fix';
    }
}
/** What was tested, and where. `head` is the pull request's commit, and `legs` are those of a matrix. */
function testedFacts({ tested, shard }, head, legs = []) {
    const commit = head ?? tested.commit;
    const merged = tested.commit && tested.commit !== commit ? ` (with its base: ${shortCommit(tested.commit)})` : '';
    return facts(commit && `commit ${shortCommit(commit)}${merged}`, tested.python && `Python ${tested.python}`, legs.length > 0 && `matrix ${(0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listCode */ .sb)(legs, 4)}`, shard && `shard ${shard}`, tested.ran > 0 &&
        (tested.complete ? (0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(tested.ran, 'test') : `${tested.ran} of ${(0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(tested.total, 'test')}`));
}
function usageFacts({ usage, model, isolation }) {
    return facts(isolation && isolationInWords(isolation), usage.candidates > 0 && `${(0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(usage.candidates, 'candidate')} tried`, usage.inputTokens > 0 && `\`${model}\`, ${(0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(usage.inputTokens + usage.outputTokens, 'token')}`, usage.usd > 0 && `${usage.usd.toFixed(3)} USD`, usage.seconds > 0 && (0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(usage.seconds));
}
/** For `locate`, and otherwise for the failures that have nothing better to start from. */
function suspectsToShow({ suspects, conclusion, fixes, proposals, diagnoses }, most) {
    const hasAnswer = conclusion === 'fixed' ||
        diagnoses.some(({ kind, confirmed }) => kind === 'dependency' && confirmed && fixes.length === 0) ||
        (fixes.length === 0 &&
            (proposals.some(({ kind }) => kind === 'tests') ||
                diagnoses.some(({ intent }) => intent === 'intended')));
    const scoring = suspects.filter(({ score }) => score >= 0.005);
    return hasAnswer ? [] : scoring.slice(0, conclusion === 'located' ? most : MOST_SUSPECTS_WITHOUT_FIX);
}
/** The checks that have run on a patch that is shown. */
const checksToShow = ({ checks, fixes, proposals, conclusion }) => (fixes.length > 0 || conclusion === 'rejected' ? checks : (proposals[0]?.checks ?? [])).filter(({ skipped }) => !skipped);
/** The changelogs of the packages that are blamed. A package chooses its link, so only a plain one is shown. */
const changelogsIn = ({ diagnoses }) => new Map(diagnoses
    .flatMap(({ packages = [] }) => packages)
    .flatMap(({ name, changelog = '' }) => /^https:\/\/[\w.-]+(\/[\w./#%~+=-]*)?$/.test(changelog) ? [[name, changelog]] : []));
const PATCH_NAMES = {
    source: 'the fix',
    tests: 'the update of the tests',
    requirements: 'the update of the requirements',
    revert: 'the revert',
};
const facts = (...parts) => parts.filter(Boolean).join(' · ');
const shortCommit = (commit) => `\`${commit.slice(0, 7)}\``;
function isolationInWords({ network, files }) {
    const keptFrom = [network && 'network', files && 'files'].filter(Boolean).join(' and ');
    return keptFrom ? `${keptFrom} isolated` : 'not isolated';
}
/** Numbered lines, with the suspicious ones marked and a row of dots where lines are left out. */
function excerptRows(excerpt) {
    const width = String(excerpt.at(-1)?.line ?? 0).length;
    return excerpt.flatMap(({ line, text, ochiai, suspicious }, at) => {
        const gap = at > 0 && excerpt[at - 1]?.line !== line - 1
            ? [{ text: `${' '.repeat(width + 6)}…`, suspicious: false }]
            : [];
        const row = `${suspicious ? '>' : ' '} ${ochiai?.toFixed(2) ?? '    '} ${String(line).padStart(width)} | ${text}`;
        return [...gap, { text: row.trimEnd(), suspicious }];
    });
}


/***/ }),

/***/ 63074:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ under)
/* harmony export */ });
/** The environment variables that apply these conditions to a run. */
function under(conditions) {
    const { PYTHONHASHSEED } = process.env;
    return {
        REGREEN_CONDITIONS: JSON.stringify(conditions),
        // Keep a hash seed that the user set: the tests may depend on it.
        ...(conditions.seed &&
            !/^\d+$/.test(PYTHONHASHSEED ?? '') && { PYTHONHASHSEED: String(conditions.seed) }),
    };
}


/***/ }),

/***/ 94030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ indexCacheFile),
/* harmony export */   fu: () => (/* binding */ readIndexCache),
/* harmony export */   g3: () => (/* binding */ INDEX_VERSION),
/* harmony export */   sU: () => (/* binding */ writeIndexCache)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _workspace_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46426);




/**
 * The version of the outline format and the grammar. It is in the file's name, so other versions are ignored.
 */
const INDEX_VERSION = 1;
const NEWLINE = 0x0a;
const indexCacheFile = (cacheDir) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cacheDir, `index-v${INDEX_VERSION}.txt`);
const checksum = (body) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(body).digest('hex');
/** The file is a checksum line, then a `HASH JSON` line for each outline. A damaged file reads as empty. */
function readIndexCache(cacheDir) {
    const stored = new Map();
    let bytes;
    try {
        bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(indexCacheFile(cacheDir));
    }
    catch {
        return stored;
    }
    const bodyStart = bytes.indexOf(NEWLINE) + 1;
    if (bytes.toString('latin1', 0, bodyStart) !== `${checksum(bytes.subarray(bodyStart))}\n`)
        return stored;
    for (let start = bodyStart; start < bytes.length;) {
        const space = bytes.indexOf(0x20, start);
        const end = bytes.indexOf(NEWLINE, start);
        if (space < 0 || end < space)
            return new Map();
        stored.set(bytes.toString('latin1', start, space), bytes.subarray(space + 1, end));
        start = end + 1;
    }
    return stored;
}
function writeIndexCache(cacheDir, outlines) {
    const newline = Buffer.from('\n');
    const body = Buffer.concat([...outlines].flatMap(([hash, json]) => [Buffer.from(`${hash} `), json, newline]));
    (0,_workspace_files_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceSharedFile */ .AV)(indexCacheFile(cacheDir), Buffer.concat([Buffer.from(`${checksum(body)}\n`), body]));
}


/***/ }),

/***/ 3915:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   outlineFiles: () => (/* binding */ outlineFiles),
/* harmony export */   serveOutlines: () => (/* binding */ serveOutlines)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75919);
/* harmony import */ var _core_system_assets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15044);
/* harmony import */ var _core_text_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24932);
/* harmony import */ var _python_syntax_outline_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19746);
/* harmony import */ var _python_syntax_parser_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(66162);









/** A thread costs about as much to start as this many files take to parse. */
const FILES_WORTH_A_THREAD = 60;
/** A larger Python file is generated data, and its tree would take gigabytes. */
const LARGEST_SOURCE = 8 * 2 ** 20;
/** The outline of each file as JSON, by its position in `files`. Stops early if `signal` aborts. */
async function outlineFiles(files, signal) {
    if (files.length === 0)
        return new Map();
    const job = { files, next: new Int32Array(new SharedArrayBuffer(4)) };
    const helpers = Math.min((0,node_os__WEBPACK_IMPORTED_MODULE_2__.availableParallelism)() - 1, Math.floor(files.length / FILES_WORTH_A_THREAD));
    const script = _core_system_assets_js__WEBPACK_IMPORTED_MODULE_5__/* .workerScript */ .wF;
    const elsewhere = script
        ? Array.from({ length: helpers }, async () => {
            const [done] = await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(new node_worker_threads__WEBPACK_IMPORTED_MODULE_4__.Worker(script, { workerData: job }), 'message');
            return done;
        })
        : [];
    return new Map((await Promise.all([...elsewhere, work(job, signal)])).flat());
}
/** What a worker thread runs. */
async function serveOutlines() {
    node_worker_threads__WEBPACK_IMPORTED_MODULE_4__.parentPort?.postMessage(await work(node_worker_threads__WEBPACK_IMPORTED_MODULE_4__.workerData));
}
async function work({ files, next }, signal) {
    const parse = await (0,_python_syntax_parser_js__WEBPACK_IMPORTED_MODULE_8__/* .loadParser */ .q)();
    const done = [];
    for (let at = Atomics.add(next, 0, 1); at < files.length; at = Atomics.add(next, 0, 1)) {
        const text = readSource(files[at] ?? '');
        if (text !== undefined)
            done.push([at, JSON.stringify(parse(text, _python_syntax_outline_js__WEBPACK_IMPORTED_MODULE_7__/* .outlineOf */ .W4))]);
        // Yields to the event loop, so that a cancel is noticed.
        if (done.length % 20 === 0)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setImmediate)();
        if (signal?.aborted)
            Atomics.store(next, 0, files.length);
    }
    return done;
}
function readSource(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file).size > LARGEST_SOURCE ? '' : (0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file));
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 62200:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ fileOfModule),
/* harmony export */   w: () => (/* binding */ moduleNamesOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _source_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53649);


/** The file that a module name stands for in `importer`. The name may be relative. */
function fileOfModule(module, importer, index) {
    const dots = /^\.*/.exec(module)?.[0].length ?? 0;
    const path = module.slice(dots).replaceAll('.', '/');
    const spellings = (start) => [`${start}.py`, `${start}/__init__.py`];
    if (dots > 0)
        return spellings(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(importer, '../'.repeat(dots), path).replace(/\/$/, '')).find((file) => index.has(file));
    const endings = spellings(`/${path}`);
    return index.files
        .filter((file) => endings.some((ending) => `/${file}`.endsWith(ending)))
        .sort((a, b) => a.length - b.length)[0];
}
/** The undotted names of the modules and packages that these files make up. */
function moduleNamesOf(files) {
    return new Set(files.filter(_source_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isPython */ .r).flatMap((file) => file.replace(/\.py$/, '').split('/')));
}


/***/ }),

/***/ 53649:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ SourceIndex),
/* harmony export */   r: () => (/* binding */ isPython)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68710);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3828);
/* harmony import */ var _core_text_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24932);
/* harmony import */ var _index_cache_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94030);
/* harmony import */ var _index_workers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3915);






const EMPTY = { definitions: [], bindings: [], imports: [], calls: [] };
/** The cache keeps up to this many unused outlines, which other branches may need. */
const SPARE_OUTLINES = 2000;
const isPython = (path) => path.endsWith('.py');
/** The outline and the text of every Python file in the checkout. */
class SourceIndex {
    repository;
    hashes;
    stored;
    parsed;
    outlines = new Map();
    contents = new Map();
    texts = new Map();
    constructor(repository, hashes, stored, 
    /** How many files were not in the cache. */
    parsed) {
        this.repository = repository;
        this.hashes = hashes;
        this.stored = stored;
        this.parsed = parsed;
    }
    static async build(repository, files, options) {
        const hashes = new Map();
        for (const { path, blob } of files) {
            if (isPython(path))
                hashes.set(path, blob ?? blobHash(repository.read(path) ?? Buffer.alloc(0)));
        }
        const stored = (0,_index_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .readIndexCache */ .fu)(options.cacheDir);
        const missing = [
            ...new Map([...hashes].flatMap(([path, hash]) => (stored.has(hash) ? [] : [[hash, path]]))),
        ];
        const fresh = await (0,_index_workers_js__WEBPACK_IMPORTED_MODULE_4__.outlineFiles)(missing.map(([, path]) => repository.absolute(path)), options.signal);
        for (const [at, [hash]] of missing.entries()) {
            const json = fresh.get(at);
            if (json)
                stored.set(hash, Buffer.from(json));
        }
        if (fresh.size > 0)
            save(stored, new Set(hashes.values()), options);
        return new SourceIndex(repository, hashes, stored, fresh.size);
    }
    get files() {
        return [...this.hashes.keys()];
    }
    has(path) {
        return this.hashes.has(path);
    }
    outline(path) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .getOrAdd */ .PD)(this.outlines, path, () => {
            const json = this.stored.get(this.hashes.get(path) ?? '');
            return json ? JSON.parse(json.toString()) : EMPTY;
        });
    }
    bytes(path) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .getOrAdd */ .PD)(this.contents, path, () => this.repository.read(path));
    }
    /** A file's lines, without their endings. Line n is at index n - 1. */
    lines(path) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .getOrAdd */ .PD)(this.texts, path, () => (0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(this.bytes(path))
            .replace(/^\uFEFF|\r?\n$/g, '')
            .split(/\r?\n/));
    }
}
function blobHash(bytes) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
function save(stored, inUse, { cacheDir, progress }) {
    const spare = [...stored.keys()].filter((hash) => !inUse.has(hash));
    for (const hash of spare.slice(0, -SPARE_OUTLINES))
        stored.delete(hash);
    try {
        (0,_index_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .writeIndexCache */ .sU)(cacheDir, stored);
    }
    catch (error) {
        progress.warn(`The index could not be cached in ${cacheDir} (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}), so the next run will parse every file again. Set cache-dir to a writable folder.`);
    }
}


/***/ }),

/***/ 49571:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AH: () => (/* binding */ codeUsedBy),
/* harmony export */   UO: () => (/* binding */ findTest),
/* harmony export */   XG: () => (/* binding */ modulesOf),
/* harmony export */   ZC: () => (/* binding */ dataNamedIn),
/* harmony export */   vc: () => (/* binding */ textOfTest)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68710);
/* harmony import */ var _python_syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19746);
/* harmony import */ var _python_test_ids_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72003);
/* harmony import */ var _source_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53649);





/** Where a test is written. `resolve` maps the path in its id, which starts at pytest's root, to a file. */
function findTest(id, index, resolve) {
    const file = resolve((0,_python_test_ids_js__WEBPACK_IMPORTED_MODULE_3__/* .fileOfTest */ .eH)(id));
    if (!file)
        return undefined;
    const name = (0,_python_test_ids_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutParameters */ .nM)(id).split('::').slice(1).join('.');
    const { definitions } = index.outline(file);
    // An inherited test is written in a base class, and a doctest's name starts with its module's.
    const definition = definitions.findLast((each) => each.name === name) ??
        definitions.find((each) => name.endsWith(`.${each.name}`)) ??
        definitions.find((each) => (0,_python_syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .lastName */ .UK)(each.name) === (0,_python_syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .lastName */ .UK)(name));
    return definition && { file, definition };
}
/** A test's module, and the conftest.py files that apply to it. */
function modulesOf(file, index) {
    const parts = file.split('/');
    const conftests = parts.map((_, at) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(...parts.slice(0, at), 'conftest.py'));
    return [file, ...conftests.filter((path) => index.has(path))];
}
/** The non-Python files whose names appear in a string in one of the modules. */
function dataNamedIn(modules, files, index) {
    const named = new Set(modules.flatMap((file) => index
        .lines(file)
        .join('\n')
        .match(/[\w.-]+\.\w+(?=["'])/g) ?? []));
    return files.filter((file) => !(0,_source_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isPython */ .r)(file) && named.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file)));
}
/** The test's source, with its decorators. */
function textOfTest({ file, definition }, index) {
    return index
        .lines(file)
        .slice(definition.line - 1, definition.endLine)
        .join('\n');
}
const RUNS_IMPLICITLY = /^(set_?up|asyncSetUp|__|pytest_|pytestmark$)/i;
/**
 * The test, and the code that it may use from its module and conftest.py files: the fixtures, helpers and
 * constants that it names, directly or not, and whatever runs for every test. Other tests are left out.
 */
function codeUsedBy(test, index) {
    const parts = modulesOf(test.file, index).flatMap((file) => {
        const { definitions, bindings } = index.outline(file);
        const lines = index.lines(file);
        const named = [...definitions.filter(({ kind }) => kind !== 'class'), ...bindings];
        const isNamed = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .isAmong */ .FB)(named.flatMap(({ line, endLine }) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .range */ .y1)(line, endLine)));
        return [
            { file, name: '', text: lines.filter((_, at) => !isNamed(at + 1)).join('\n') },
            ...named.map(({ name, line, endLine }) => ({
                file,
                name,
                text: lines.slice(line - 1, endLine).join('\n'),
            })),
        ];
    });
    const used = new Set(parts.filter(({ file, name, text }) => name === '' ||
        (file === test.file && name === test.definition.name) ||
        RUNS_IMPLICITLY.test((0,_python_syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .lastName */ .UK)(name)) ||
        text.includes('autouse=True')));
    for (const { text } of used) {
        const words = new Set(text.match(/\w+/g));
        for (const part of parts)
            if (words.has((0,_python_syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .lastName */ .UK)(part.name)))
                used.add(part);
    }
    return [...used];
}


/***/ }),

/***/ 83032:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ snapshotRemedy),
/* harmony export */   i: () => (/* binding */ snapshotOption)
/* harmony export */ });
/* harmony import */ var _python_test_ids_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72003);

/** How to recognize each snapshot tool in a test, and the option that updates its snapshots. */
const TOOLS = [
    [/\b\w+_regression\.check\(/, '--force-regen'],
    [/\bgolden\.out\b/, '--update-goldens'],
    // syrupy, pytest-snapshot and snapshottest.
    [/def \w+\([^)]*\bsnapshot\w*\b|\bassertMatchSnapshot\(/, '--snapshot-update'],
    [/\bsnapshot\(/, '--inline-snapshot=fix'],
];
function snapshotOption(failure, context) {
    const text = context.testText(failure);
    return TOOLS.find(([sign]) => sign.test(text))?.[1];
}
const MOST_FILES = 5;
/** A sentence for each snapshot tool that the tests use. */
function snapshotRemedy(failures, context) {
    return TOOLS.flatMap(([, option]) => {
        const using = failures.filter((failure) => snapshotOption(failure, context) === option);
        const files = [...new Set(using.map(({ id }) => (0,_python_test_ids_js__WEBPACK_IMPORTED_MODULE_0__/* .fileOfTest */ .eH)(id)))];
        const command = ['pytest', option, ...(files.length > MOST_FILES ? [] : files)].join(' ');
        return files.length > 0 ? `To update the snapshots, run \`${command}\`.` : [];
    });
}


/***/ }),

/***/ 439:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ diagnose),
  D: () => (/* binding */ diagnosesOf)
});

// EXTERNAL MODULE: ./lib/core/collections.js
var collections = __webpack_require__(68710);
// EXTERNAL MODULE: ./lib/core/diagnosis.js
var diagnosis = __webpack_require__(93710);
// EXTERNAL MODULE: ./lib/core/text/words.js
var words = __webpack_require__(58602);
// EXTERNAL MODULE: ./lib/python/file-roles.js
var file_roles = __webpack_require__(6406);
// EXTERNAL MODULE: ./lib/triage/diagnoser.js
var triage_diagnoser = __webpack_require__(88350);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/python/test-ids.js
var test_ids = __webpack_require__(72003);
// EXTERNAL MODULE: ./lib/python/tracebacks.js
var tracebacks = __webpack_require__(92595);
// EXTERNAL MODULE: ./lib/runner/conditions.js
var conditions = __webpack_require__(63074);
// EXTERNAL MODULE: ./lib/source/test-source.js
var test_source = __webpack_require__(49571);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./lib/triage/diagnosers/dates.js

/** Each date format, and how to convert it to milliseconds since the epoch. */
const SPELLINGS = [
    [/(?<!\d)(20\d\d)[-/](\d\d)[-/](\d\d)(?!\d)/g, ([, year, month, day]) => dayOf(year, month, day)],
    [/\((20\d\d), *(\d\d?), *(\d\d?)\b/g, ([, year, month, day]) => dayOf(year, month, day)],
    [/\b\d\d? [A-Z][a-z]{2} 20\d\d\b/g, ([date]) => Date.parse(`${date} UTC`)],
    [
        /(?<![\w.])(1_?\d{3}_?\d{3}_?\d{3})(?:000)?(?!\w)/g,
        ([, seconds = '']) => 1000 * Number(seconds.replaceAll('_', '')),
    ],
    [/(?:year|exp)\w*\W{1,4}(?:\d\d\/)?(20\d\d)(?![-/\d])/gi, ([, year]) => dayOf(year, '1', '2')],
    [/["'](\d\d)\/(\d\d)["']/g, ([, month, year]) => dayOf(`20${year}`, month, '2')],
    [/\beyJ[\w-]+\.(eyJ[\w-]+)\./g, ([, claims = '']) => expiryOfToken(claims)],
    [/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g, ([pem]) => expiryOfCertificate(pem)],
];
const dayOf = (year = '', month = '', day = '') => Date.UTC(Number(year), Number(month) - 1, Number(day));
function expiryOfToken(claims) {
    return 1000 * Number(/"exp": *(\d+)/.exec(Buffer.from(claims, 'base64url').toString())?.[1]);
}
function expiryOfCertificate(pem) {
    try {
        return Date.parse(new external_node_crypto_.X509Certificate(pem.replace(/^[ \t]+/gm, '')).validTo);
    }
    catch {
        return Number.NaN;
    }
}
/** The moments before `now` that a text names, latest first, in milliseconds since the epoch. */
function pastMoments(text, now = Date.now()) {
    const moments = SPELLINGS.flatMap(([spelling, read]) => [...text.matchAll(spelling)].map(read));
    return [...new Set(moments.filter((moment) => moment < now))].sort((a, b) => b - a);
}
/**
 * A later day on which little date arithmetic goes wrong: a working day in the middle of a month that is far
 * from the turn of the year. Its month, weekday and hour all differ from those of `now`.
 */
function ordinaryDayAfter(now) {
    const today = new Date(now);
    const day = new Date(today.getFullYear(), today.getMonth() + 1, 14, today.getHours() === 11 ? 14 : 11);
    while (day.getMonth() < 3 || day.getMonth() > 8)
        day.setMonth(day.getMonth() + 1);
    while ([0, 1, 5, 6, today.getDay()].includes(day.getDay()))
        day.setDate(day.getDate() + 1);
    return day.getTime();
}

;// CONCATENATED MODULE: ./lib/triage/diagnosers/clock.js








const DAY = 24 * 3600 * 1000;
const MOST_TRIES = 4;
const MOST_DATA_FILES = 20;
const READS_CLOCK = /\b(now|utcnow|today|time|time_ns|gmtime|localtime)\(/;
const SAYS_EXPIRED = /expire|no longer valid|out of date|too old/i;
/** OpenSSL's message. OpenSSL reads the system clock, which Regreen cannot fake. */
const CERTIFICATE_EXPIRED = /CERTIFICATE_VERIFY_FAILED.*certificate has expired/;
/** Names of tests that check what happens after expiry, and so need a date in the past. */
const WANTS_THE_PAST = /(?<!(?:not|non|un|never)_?(?:yet_?)?)(expired|stale|overdue|outdated|lapsed)|(?<![a-z])(old|past|ended|elapsed)(?![a-z])/i;
const EXPIRED = {
    kind: 'environment',
    status: 'environment',
    remedy: 'Renew the fixture, or better, derive its dates from the current time or freeze the clock in the test. Do not loosen the check in the source.',
};
const clock_dayOf = (moment) => new Date(moment).toISOString().slice(0, 10);
const rerunAt = (moment, failures, context) => context.rerun('other-time', failures, { environment: (0,conditions/* under */.h)({ clock: moment / 1000 }) });
/** Moves the clock, to tell a fixture that has expired from a failure that comes only on some dates. */
function clockDiagnoser(failures, context) {
    let diagnoses;
    return async (failure) => {
        if (CERTIFICATE_EXPIRED.test((0,tracebacks/* saidBy */.TT)(failure)))
            return {
                ...EXPIRED,
                certainty: 'strong',
                missing: { kind: 'certificate' },
                cause: 'A certificate has expired.',
            };
        diagnoses ??= moveClock(failures, context).then((found) => new Map(found));
        return (await diagnoses).get(failure);
    };
}
async function moveClock(failures, context) {
    // The base ran today too, so if a test passed there, the date is not the cause.
    const old = failures.filter((failure) => context.onBase(failure) !== 'passed');
    const runsClock = testsRunningClock(old, context);
    const timed = old.filter((failure) => readsClock(failure, runsClock, context));
    // Something expired stays expired. A test that passes at a later date has another problem with dates.
    const later = ordinaryDayAfter(Date.now());
    const laterRun = await rerunAt(later, timed, context);
    const passingLater = timed.filter(laterRun.passed);
    // Faking the clock replaces Python's time functions, and that alone may make a test pass.
    const todayRun = await rerunAt(Date.now(), passingLater, context);
    return [
        ...passingLater
            .filter(todayRun.failed)
            .map((failure) => [failure, dependsOnDate(failure, later, context)]),
        ...(await findExpired(timed.filter(laterRun.failed), context)),
    ];
}
function dependsOnDate(failure, passesAt, context) {
    const evidence = `It fails with the clock at ${clock_dayOf(Date.now())}, and passes at ${clock_dayOf(passesAt)}.`;
    const origin = context.origin(failure);
    if (origin?.isInTest && !failure.error.isAssertion && context.sourceRunBy(failure).length === 0) {
        return {
            kind: 'outdated-test',
            certainty: 'strong',
            confirmed: true,
            cause: `The fault is in the test, whose own code depends on the date: \`${origin.file}:${origin.line}\` raises \`${(0,words/* clip */.$Q)((0,words/* firstLine */.TM)(failure.message), 150)}\`. ${evidence}`,
            remedy: 'Correct its date arithmetic, as for the end of a month or a year, or give it a fixed date.',
        };
    }
    return {
        kind: 'environment',
        // A crash in the source is a bug on any date. A wrong result may be the test's as well as the source's.
        certainty: origin?.isInTest === false ? 'aside' : 'possible',
        confirmed: true,
        cause: `The failure depends on the date or the time of day. ${evidence}`,
        remedy: 'Look in the test and in the source for arithmetic that goes wrong today, as at the end of a month or a year. Then give the test a fixed date.',
    };
}
/** A fixture has expired if the test passes with the clock set back to before a date that it uses. */
async function findExpired(failures, context) {
    const dates = new Map(failures.map((failure) => [failure, datesOf(failure, context)]));
    const tried = new Set();
    const passingBefore = new Map();
    // Any earlier date makes the test pass too, so report the latest date that does.
    const openDates = (failure) => (dates.get(failure) ?? []).filter(({ moment }) => !tried.has(moment) && moment > (passingBefore.get(failure)?.moment ?? 0));
    while (tried.size < MOST_TRIES) {
        const [next] = [...(0,collections/* without */.FF)(failures, passingBefore.keys()), ...passingBefore.keys()].flatMap(openDates);
        if (!next)
            break;
        const holders = failures.flatMap((failure) => {
            const date = openDates(failure).find(({ moment }) => moment === next.moment);
            return date ? { failure, date } : [];
        });
        tried.add(next.moment);
        const run = await rerunAt(next.moment - DAY, holders.map(({ failure }) => failure), context);
        for (const { failure, date } of holders)
            if (run.passed(failure))
                passingBefore.set(failure, date);
    }
    const isRunByStillFailing = (0,collections/* isAmong */.FB)((0,collections/* without */.FF)(failures, passingBefore.keys()).flatMap((it) => context.sourceRunBy(it)));
    return [...passingBefore].flatMap(([failure, { moment, file }]) => {
        // An inverted comparison also passes with the clock set back, but then other tests of that code fail.
        const sharesCodeWithFailing = context.sourceRunBy(failure).some(isRunByStillFailing);
        const name = (0,test_ids/* withoutParameters */.nM)(failure.id).split('::').at(-1) ?? '';
        const wantsThePast = WANTS_THE_PAST.test(name) || failure.message.includes('DID NOT RAISE');
        if (wantsThePast && sharesCodeWithFailing)
            return [];
        const confirmed = !wantsThePast && !sharesCodeWithFailing;
        const cause = `A fixture has expired: ${clock_dayOf(moment)}${file ? `, in \`${file}\`,` : ''} has passed, and with the clock set back to ${clock_dayOf(moment - DAY)} there is no failure.`;
        return [[failure, { ...EXPIRED, certainty: confirmed ? 'strong' : 'possible', confirmed, cause }]];
    });
}
function readsClock(failure, runsClock, context) {
    if (context.inputs.baseline.results.get(failure.id)?.death)
        return false;
    return (runsClock.has(failure.id) ||
        SAYS_EXPIRED.test((0,tracebacks/* saidBy */.TT)(failure)) ||
        context.codeUsedBy(failure).some(({ text }) => READS_CLOCK.test(text)));
}
function testsRunningClock(failures, context) {
    const { baseline, index } = context.inputs;
    const files = new Set(failures.flatMap((failure) => context.sourceRunBy(failure)));
    return new Set([...files].flatMap((file) => {
        const lines = index.lines(file).flatMap((text, at) => (READS_CLOCK.test(text) ? at + 1 : []));
        return [...(baseline.coverage?.testsRunning(file, lines) ?? [])];
    }));
}
/**
 * The dates that may have expired, likeliest first: those in both the code and the error, then those in the
 * test, in the fixtures and data that it uses, and only in the error.
 */
function datesOf(failure, context) {
    const code = context.codeUsedBy(failure);
    const data = (0,test_source/* dataNamedIn */.ZC)(context.testModules(failure), context.inputs.trackedFiles, context.inputs.index)
        .filter((file) => code.some(({ text }) => text.includes(external_node_path_.posix.basename(file))))
        .slice(0, MOST_DATA_FILES)
        .map((file) => ({ file, text: context.text(file) }));
    // An error message often contains the current date, so skip the last day.
    const inError = pastMoments((0,tracebacks/* saidBy */.TT)(failure), Date.now() - DAY);
    const dates = [
        ...pastMoments(context.testText(failure)).map((moment) => ({ moment, file: context.testFile(failure) })),
        ...[...data, ...code]
            .flatMap(({ file, text }) => pastMoments(text).map((moment) => ({ moment, file })))
            .sort((a, b) => b.moment - a.moment),
        ...inError.map((moment) => ({ moment })),
    ];
    return [...dates.filter(({ moment }) => inError.includes(moment)), ...dates];
}

// EXTERNAL MODULE: ./lib/triage/green-record.js
var green_record = __webpack_require__(48981);
// EXTERNAL MODULE: ./lib/triage/releases/known-versions.js
var known_versions = __webpack_require__(96584);
// EXTERNAL MODULE: ./lib/triage/releases/suspects.js
var suspects = __webpack_require__(57337);
;// CONCATENATED MODULE: ./lib/triage/diagnosers/dependency.js





/** What a library raises when it is merely called wrongly. */
const BUILT_IN_ERROR = /^(Type|Value|Key|Index|Attribute|ZeroDivision|Overflow|Unicode\w*|OS|FileNotFound)Error$/;
/** Blames the packages whose versions changed or, if no versions are known, the package in the traceback. */
function dependencyDiagnoser(context) {
    const { settings, progress, change } = context.inputs;
    const record = (0,green_record/* readGreenRecord */.HV)(settings.cacheDir, progress);
    const mayKnowBumps = Object.keys(record).length > 0 || change?.files.some(file_roles/* isManifest */.Yh);
    let versions;
    return async (failure) => {
        // The base ran with the current packages, so they are not the cause.
        if (context.onBase(failure) === 'passed')
            return undefined;
        const isFromOutside = !failure.error.isAssertion && failure.externalFrames.length > 0;
        if (!mayKnowBumps && !(0,suspects/* lackingModule */.Ur)(failure) && !isFromOutside)
            return undefined;
        versions ??= (0,known_versions/* compareVersions */.Z)(record, context);
        const known = await versions;
        const { lacking, raisers } = (0,suspects/* inFailure */.Km)(failure, known.packages, context);
        const inTraceback = [...(lacking ? [lacking] : []), ...raisers];
        return fromBumps(failure, known, inTraceback, context) ?? fromTraceback(failure, known, lacking, raisers);
    };
}
function fromBumps(failure, { packages, bumps, isSameSource }, inTraceback, context) {
    if (bumps.length === 0)
        return undefined;
    const used = (0,suspects/* usedBy */.XP)(failure, packages, context);
    const raising = bumps.filter((bump) => inTraceback.includes(bump.package));
    const related = raising.length > 0 ? raising : bumps.filter((bump) => used.includes(bump.package));
    const blamed = related.length > 0 || !isSameSource ? related : bumps;
    if (blamed.length === 0)
        return undefined;
    const isInChange = blamed.some(({ file }) => file);
    const isCodeCleared = isSameSource || (context.onBase(failure) === 'failed' && (isInChange || raising.length > 0));
    const certainty = isCodeCleared && related.length > 0
        ? 'strong'
        : isCodeCleared || raising.length > 0
            ? 'likely'
            : 'possible';
    const moves = blamed.map(({ package: { name, version }, old }) => `\`${name}\` from ${old.replace(/^==/, '')} to ${version}`);
    const when = isInChange ? `in \`${blamed.find(({ file }) => file)?.file}\`` : 'since the last green run';
    const code = isSameSource ? ' The Python files are as they were in that run.' : '';
    return {
        kind: 'dependency',
        packages: blamed.map(({ package: { name, version }, old }) => ({
            name,
            installed: version,
            lastGood: /^==([^,*]+)$/.exec(old)?.[1],
        })),
        certainty,
        status: certainty === 'possible' ? undefined : 'environment',
        cause: `A dependency has changed ${when}: ${(0,words/* listSome */.XT)(moves, 5)}.${isInChange ? '' : code}`,
        remedy: `Try ${(0,words/* listCode */.sb)(blamed.map((bump) => bump.package.name + bump.old), 5)}, or adapt the code to the new release.`,
    };
}
function fromTraceback(failure, { unchanged }, lacking, raisers) {
    const suspect = lacking ?? raisers[0];
    if (!suspect || unchanged?.has(suspect.name))
        return undefined;
    const { name, version } = suspect;
    const remedy = `Read the changelog of \`${name}\` for the release that changed this. Then adapt the code, or require an older release.`;
    const packages = [{ name, installed: version }];
    const user = raisers.find((other) => other !== lacking);
    if (lacking && user) {
        const cause = `Two dependencies are incompatible: \`${user.name}\` ${user.version} needs a name that \`${name}\` ${version} lacks.`;
        return { kind: 'dependency', packages, certainty: 'strong', status: 'environment', cause, remedy };
    }
    const error = failure.error.type;
    const what = lacking
        ? `\`${name}\` ${version} lacks a name that the code uses`
        : `The \`${error}\` comes from inside \`${name}\` ${version}`;
    return {
        kind: 'dependency',
        packages,
        certainty: !lacking && BUILT_IN_ERROR.test(error) ? 'possible' : 'likely',
        cause: `${what}. That package may have changed, or the code may use it wrongly. Regreen has no versions from a green run to compare with.`,
        remedy,
    };
}

// EXTERNAL MODULE: ./lib/core/text/spelling.js
var spelling = __webpack_require__(79249);
// EXTERNAL MODULE: ./lib/source/source-index.js
var source_index = __webpack_require__(53649);
;// CONCATENATED MODULE: ./lib/triage/diagnosers/lack.js
/** If the base passed in the same environment, the change has a new requirement or a bug. */
const unlessNew = (failure, context) => context.onBase(failure) === 'passed' ? 'possible' : 'strong';
const firstGroup = (match) => match?.slice(1).find(Boolean);
const wordsOf = (text) => new Set(text.match(/\w+/g));
/** The start of a remedy, where the missing name is like one that exists. */
const mayMean = (meant) => meant ? `Check whether \`${meant}\` is meant. If not: ` : '';

// EXTERNAL MODULE: ./lib/python/requirements/manifests.js
var manifests = __webpack_require__(12129);
// EXTERNAL MODULE: ./lib/source/modules.js
var modules = __webpack_require__(62200);
// EXTERNAL MODULE: ./lib/triage/diagnosers/new-python.js
var new_python = __webpack_require__(2063);
;// CONCATENATED MODULE: ./lib/triage/diagnosers/missing-module.js







const missingModule = async (said, failure, context) => {
    const library = /^(?:Import|OS)Error: (\S+): cannot open shared object file/m.exec(said)?.[1];
    if (library) {
        const cause = `The system library \`${library}\` is not installed.`;
        return { certainty: unlessNew(failure, context), cause, remedy: 'Install it before the tests.' };
    }
    // A missing submodule of an installed package is not a missing package.
    const name = [...said.matchAll(/^ModuleNotFoundError: No module named '([\w.]+)'/gm)].at(-1)?.[1];
    if (!name || name.includes('.'))
        return undefined;
    const { index, trackedFiles, change, isTestCode } = context.inputs;
    const own = (0,modules/* moduleNamesOf */.w)(index.files);
    if (own.has(name))
        return ownModule(name, failure, context);
    if ((0,modules/* moduleNamesOf */.w)(change?.files ?? []).has(name))
        return undefined;
    const manifest = (0,manifests/* manifestRequiring */.MT)(name, trackedFiles, (file) => context.text(file));
    if (!manifest && (0,new_python/* pythonChangeIn */.C)(failure, context))
        return undefined;
    // Skip tests and the files in the traceback: `yaml_tools` or `test_yaml` is not what `yaml` meant.
    const others = (0,modules/* moduleNamesOf */.w)(index.files.filter((file) => !isTestCode(file) && !failure.frames.some((frame) => frame.file === file)));
    const meant = manifest
        ? undefined
        : ([...others].find((other) => (0,spelling/* resembles */.h)(name, other)) ??
            (0,spelling/* misspelt */.I)(name, await context.installedModules()));
    // If the base passed, the change may have made an optional package required.
    const isNewNeed = context.onBase(failure) === 'passed' && !(manifest && change?.files.includes(manifest));
    return {
        certainty: isNewNeed ? 'possible' : 'strong',
        missing: { kind: 'module', name, isDeclared: !!manifest },
        cause: `The module \`${name}\` is not installed.`,
        remedy: manifest
            ? `\`${manifest}\` requires it: install those requirements before the tests, in the environment that they run in.`
            : `${mayMean(meant)}Add the package that provides it to the requirements, and install it before the tests.`,
    };
};
function ownModule(name, failure, context) {
    const { index, runner } = context.inputs;
    // Without such a folder the import itself is wrong, as when a relative import has lost its dot.
    const folder = index.files
        .map((file) => new RegExp(`^(|.*?/)${name}(/|\\.py$)`).exec(file)?.[1])
        .find((above) => above !== undefined && !index.has(`${above}__init__.py`));
    if (folder === undefined || context.onBase(failure) === 'passed')
        return undefined;
    return {
        certainty: context.origin(failure)?.isInTest ? 'strong' : 'possible',
        confirmation: {
            environment: (0,conditions/* under */.h)({ importFrom: [(0,external_node_path_.join)(runner.site.root, folder)] }),
            evidence: `With \`${folder || './'}\` on Python's path, there is no failure.`,
        },
        cause: `The project's own \`${name}\` cannot be imported.`,
        remedy: 'Install the project (pip install -e .), or give Regreen the PYTHONPATH of the test step.',
    };
}

;// CONCATENATED MODULE: ./lib/triage/diagnosers/missing-variable.js



const UNSET = /\b([A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+)\b['"`]?(?: env\w*\.? var\w*)? (?:is |must be |was )?(?:not set|unset|not defined|not found|missing|required|set\b)|(?:[Mm]issing|[Ss]et(?:ting)?|[Ee]nv\w* var\w*)[\w :]{0,40}?['"`]?\b([A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+)\b/;
const REMEDY = "Set it in the env: of both the test step and Regreen's step. Pull requests from forks and from Dependabot get no secrets.";
/** Valid as a number, a flag, a name and a relative path. */
const PLACEHOLDER = '1';
const missingVariable = (said, failure, context) => {
    if (/NoCredentialsError|DefaultCredentialsError/.test(said))
        return { certainty: unlessNew(failure, context), cause: 'A credential is not set.', remedy: REMEDY };
    const fromEnviron = /(os\.py|<frozen os>)\S* in __getitem__|\benviron\[/.test(failure.traceback);
    const key = fromEnviron ? /^KeyError: '(\w+)'/.exec(failure.message)?.[1] : undefined;
    const name = key ?? firstGroup(UNSET.exec((0,words/* firstLine */.TM)(failure.message)));
    const { environment } = context.inputs.runner.toolLaunch;
    if (!name || environment[name])
        return undefined;
    // A test that sets or clears the variable itself does not depend on the job's environment.
    const handled = context
        .testModules(failure)
        .flatMap((file) => context.text(file).match(/^.*(setenv|delenv|patch\.dict|environ\.pop|environ\[.*\] *=[^=]).*/gm) ??
        []);
    const known = wordsOf(handled.join('\n'));
    if (known.has(name) || /clear=True|environ\.clear\(/.test(context.testText(failure)))
        return undefined;
    const missing = { kind: 'variable', name };
    const confirmation = {
        environment: { [name]: PLACEHOLDER },
        evidence: `With a placeholder in \`${name}\`, there is no failure.`,
    };
    if (process.env[name]) {
        return {
            certainty: unlessNew(failure, context),
            missing,
            confirmation,
            cause: `Regreen keeps \`${name}\` from the tests, since it holds one of the job's own secrets.`,
            remedy: 'Give the tests a credential of their own, under another name.',
        };
    }
    if ((0,spelling/* misspelt */.I)(name, [...known, ...Object.keys(process.env)]))
        return undefined;
    const readsIt = new RegExp(`(environ|getenv|env\\b).*\\b${name}\\b`);
    const isVariable = key ||
        /\benv/i.test(failure.message) ||
        failure.frames.some(({ file }) => readsIt.test(context.text(file)));
    if (!isVariable)
        return undefined;
    const unread = context.unreadVariables(failure);
    const meant = [...unread, ...Object.keys(environment)].find((other) => (0,spelling/* resembles */.h)(name, other));
    // Any other setting may be one that the source should have a default for.
    const isSecret = /KEY|TOKEN|SECRET|PASS|CREDENTIAL|AUTH|DSN|_UR[LI]$/i.test(name);
    return {
        certainty: isSecret || context.origin(failure)?.isInTest ? unlessNew(failure, context) : 'possible',
        missing,
        // Setting the variable would also hide a bug in which the source reads the wrong one.
        confirmation: meant || unread.length > 0 ? undefined : confirmation,
        cause: `The environment variable \`${name}\` is not set.`,
        remedy: mayMean(meant) + REMEDY,
    };
};

;// CONCATENATED MODULE: ./lib/triage/diagnosers/environment.js








const PLUGINS = [
    [/^(\w+_)?mocker$/, 'pytest-mock'],
    [/^(db|transactional_db|rf|settings|live_server|admin_(client|user)|django_\w+)$/, 'pytest-django'],
    [/^(event_loop|unused_tcp_port)$/, 'pytest-asyncio'],
    [/^aiohttp_\w+$/, 'pytest-aiohttp'],
    [/^\w+_regression$/, 'pytest-regressions'],
    [/^snapshot$/, 'syrupy'],
    [/^benchmark$/, 'pytest-benchmark'],
    [/^httpx_mock$/, 'pytest-httpx'],
    [/^httpserver$/, 'pytest-httpserver'],
    [/^requests_mock$/, 'requests-mock'],
    [/^freezer$/, 'pytest-freezer'],
    [/^fs$/, 'pyfakefs'],
    [/^qtbot$/, 'pytest-qt'],
];
const CODING_ERROR = /^(Name|UnboundLocal|Attribute|Type|Index)Error$/;
const TESTS_MISSING_CASE = /missing|absent|without|not_?(found|installed|set)|no_?such|refused|unreachable|unavailable|offline|fall_?back|retr(y|ies)/i;
const NO_SERVICE = /^.*(ConnectionRefusedError|connection refused|actively refused|could not connect to|can't connect to|connect call failed|all connection attempts failed|failed to establish a new connection|name or service not known|nodename nor servname|temporary failure in name resolution|could not translate host name|network is unreachable|no route to host|ServerSelectionTimeoutError|NoBrokersAvailable|error while fetching server API version).*/im;
const STARTS_SERVER = /\.listen\(|\w*Server\(|\b(create|start|make)_server\(|\b(httpserver|live_server)\b/;
const NO_TABLE = /no such (?:table|column): (?:\w+\.)?(\w+)|has no column named (\w+)|(?:relation|column) "?(?:\w+\.)?(\w+)"? (?:of relation \S+ )?does not exist|Table '(?:\w+\.)?(\w+)' doesn't exist|Unknown column '(?:\w+\.)?(\w+)'/;
const missingPlugin = (said, failure, context) => {
    if (/async def functions are not natively supported/.test(said)) {
        return {
            certainty: 'strong',
            cause: 'No pytest plugin runs async tests.',
            remedy: 'Install pytest-asyncio or anyio, and mark the tests as that plugin requires.',
        };
    }
    const fixture = /^fixture '(\w+)' not found/m.exec(said)?.[1];
    if (!fixture)
        return undefined;
    const plugin = PLUGINS.find(([fixtures]) => fixtures.test(fixture))?.[1];
    const { index, isTestCode } = context.inputs;
    // A project that is itself a plugin may have lost the fixture.
    const isPlugin = index.files.some((file) => !isTestCode(file) && index.outline(file).imports.some(({ module }) => module === 'pytest'));
    return {
        certainty: isPlugin && (!plugin || context.onBase(failure) === 'passed') ? 'possible' : 'strong',
        cause: `No plugin or conftest.py provides the fixture \`${fixture}\`.`,
        remedy: plugin ? `Install ${plugin}.` : 'Install the pytest plugin that provides it, or define it.',
    };
};
const missingService = (said, failure, context) => {
    const line = NO_SERVICE.exec(said)?.[0];
    if (!line)
        return undefined;
    const hasOwnServer = context.codeUsedBy(failure).some(({ text }) => STARTS_SERVER.test(text));
    return {
        certainty: unlessNew(failure, context),
        missing: { kind: 'service' },
        // Addresses of objects would make one cause look like many.
        cause: `A service cannot be reached: \`${(0,words/* clip */.$Q)(line.replace(/0x[\da-f]+/g, '0x…'), 200)}\`.`,
        remedy: hasOwnServer
            ? 'The test starts a server of its own. Check that the source connects to its host and port.'
            : "Start it before the tests, for example in the job's services: section, and check its host and port.",
    };
};
const missingProgram = (_, failure, context) => {
    const name = (0,tracebacks/* programNotFound */.YD)(failure);
    if (!name)
        return undefined;
    return {
        certainty: unlessNew(failure, context),
        missing: { kind: 'program', name },
        cause: `The program \`${name}\` is not on PATH.`,
        remedy: 'Check its name, and install it before the tests.',
    };
};
const missingFile = (_, failure, context) => {
    if (failure.error.type !== 'FileNotFoundError')
        return undefined;
    const path = /: '([^']+)'/.exec(failure.message)?.[1]?.replace(/\\+/g, '/');
    // In a temporary folder, it is the test or the source that should have made it.
    if (!path || /\/pytest-of-|\/regreen-run-\w+\/s\/\w+\/t\//.test(path))
        return undefined;
    const { trackedFiles, workspace } = context.inputs;
    const name = external_node_path_.posix.basename(path);
    const isInTest = context.origin(failure)?.isInTest;
    const names = trackedFiles.map((file) => external_node_path_.posix.basename(file));
    const stem = (file) => external_node_path_.posix.parse(file).name;
    const isNear = names.some((other) => stem(other) === stem(name) && !(0,source_index/* isPython */.r)(other)) || (0,spelling/* misspelt */.I)(name, names);
    // A wrong name or folder is a bug, and so is a crash on a file that the test omits on purpose.
    if (isNear || (!isInTest && /missing|absent|exist|not_?found|no_?such|no_file/i.test(failure.id + name)))
        return undefined;
    // If any source ran, it may have been meant to write the file.
    const isInput = isInTest && context.sourceRunBy(failure).length === 0;
    return {
        certainty: isInput ? unlessNew(failure, context) : 'possible',
        cause: `The file \`${path.replace(`${workspace.checkout.root}/`, '')}\` is not there.`,
        remedy: 'Commit it, or create or download it before the tests. Check that .gitignore does not keep it out.',
    };
};
const missingMigration = (said, failure, context) => {
    const match = NO_TABLE.exec(said);
    const name = firstGroup(match);
    if (!name)
        return undefined;
    const { trackedFiles } = context.inputs;
    const migrations = trackedFiles.filter((file) => /(^|\/)(migrations?|alembic)\//.test(file));
    const schema = [
        ...[...migrations, ...trackedFiles.filter((file) => file.endsWith('.sql'))].map((file) => context.text(file)),
        ...[...context.sourceRunBy(failure), ...context.testModules(failure)].flatMap((file) => context.text(file).match(/create table[^;]{0,1000}?\)/gi) ?? []),
    ];
    const known = wordsOf(schema.join('\n'));
    if (!known.has(name) && (0,spelling/* misspelt */.I)(name, known))
        return undefined;
    // A query on the wrong table, or one that lost a join, also reports a missing column.
    const isTable = !/column/i.test(match?.[0] ?? '');
    return {
        certainty: migrations.length > 0 && isTable ? unlessNew(failure, context) : 'possible',
        cause: `The database has no table or column \`${name}\`, so a migration is missing or has not been run.`,
        remedy: 'Run the migrations before the tests. If a model has changed, generate its migration and commit it.',
    };
};
/** Whether the source may be meant to handle the missing thing, so that the failure is a bug. */
function shouldSourceHandleIt(failure, context) {
    const error = failure.error.type;
    // The source crashed with a bug of its own while it handled the missing thing.
    if (CODING_ERROR.test(error) && context.origin(failure)?.isInTest === false)
        return true;
    if (!failure.frames.some(({ file }) => !context.inputs.isTestCode(file)))
        return false;
    const isStaged = context.origin(failure)?.isInTest ||
        failure.externalFrames.at(-1)?.file.endsWith('mock.py') ||
        wordsOf(context.testText(failure)).has(error);
    return isStaged || TESTS_MISSING_CASE.test(failure.id.split('::').slice(1).join());
}
const SIGNS = [
    missingModule,
    missingPlugin,
    missingService,
    missingVariable,
    missingProgram,
    missingFile,
    missingMigration,
];
/** Diagnoses something missing from the environment. Each sign first rules out bugs that look the same. */
const missingFromEnvironment = async (failure, context) => {
    // An assertion may quote any error, as what it expected.
    const signs = failure.error.isAssertion ? [missingPlugin, missingVariable] : SIGNS;
    const said = (0,tracebacks/* saidBy */.TT)(failure);
    for (const sign of signs) {
        const lack = await sign(said, failure, context);
        if (!lack)
            continue;
        const certainty = shouldSourceHandleIt(failure, context) ? 'possible' : lack.certainty;
        return { kind: 'environment', status: 'environment', ...lack, certainty };
    }
    return undefined;
};

// EXTERNAL MODULE: ./lib/core/system/paths.js
var system_paths = __webpack_require__(3865);
;// CONCATENATED MODULE: ./lib/triage/diagnosers/installation.js







const PACKAGE_IT = 'Have the build include it: with setuptools, under [tool.setuptools.package-data] or in MANIFEST.in, or for Python files among the packages. Then install the project again.';
/** Diagnoses tests that fail with the installed project, but pass when they import it from the checkout. */
function installationDiagnoser(failures, context) {
    const { runner } = context.inputs;
    const installations = installationsOf({
        ...runner.environment.copies.same,
        ...runner.environment.copies.outdated,
    });
    const importFrom = [...new Set(installations.map(({ above }) => (0,external_node_path_.join)(runner.site.root, above)))];
    let rerun;
    let absent;
    return async (failure) => {
        if (installations.length === 0)
            return undefined;
        rerun ??= context.rerun('from-checkout', failures, { environment: (0,conditions/* under */.h)({ importFrom }) });
        if (!(await rerun).passed(failure))
            return undefined;
        const found = { kind: 'environment', status: 'environment', confirmed: true };
        const evidence = 'With the project imported from the checkout, there is no failure.';
        absent ??= installations.flatMap((installation) => notInstalled(installation, context));
        const named = absent.filter((file) => isNamedIn((0,tracebacks/* saidBy */.TT)(failure), file));
        const outdated = Object.values(runner.environment.copies.outdated);
        if (named.length === 0 && outdated.length > 0) {
            const cause = `The installed version of ${(0,words/* listCode */.sb)(outdated)} differs from the checkout's. ${evidence}`;
            return { ...found, certainty: 'strong', cause, remedy: 'Install the project again before the tests.' };
        }
        const files = named.length > 0 ? named : absent.filter((file) => !(0,file_roles/* isDocs */.q5)(file) && !(0,file_roles/* isNative */.ib)(file));
        if (files.length === 0) {
            // The source may read a file outside its package, which is a bug in the source.
            return {
                ...found,
                certainty: 'possible',
                cause: `The installed project behaves differently from the checkout. ${evidence}`,
                remedy: 'Look for a file that it reads from outside its package, or that the build leaves out.',
            };
        }
        const are = files.length === 1 ? 'is' : 'are';
        const cause = `${(0,words/* listCode */.sb)(files)} ${are} in the repository, but not in the installed package. ${evidence}`;
        return { ...found, certainty: 'strong', cause, remedy: PACKAGE_IT };
    };
}
/** `copies` maps installed files to the checkout's. */
function installationsOf(copies) {
    const byFolder = new Map();
    for (const [installed, original] of Object.entries(copies)) {
        const [, sitePackages, modulePath] = /^(.*\/(?:site|dist)-packages)\/(.*)/.exec(installed.replaceAll('\\', '/')) ?? [];
        if (!sitePackages || !modulePath)
            continue;
        const above = original.slice(0, -modulePath.length);
        const folder = above + modulePath.split('/', 1)[0];
        byFolder.set(folder, { above, folder, sitePackages });
    }
    return [...byFolder.values()];
}
function notInstalled({ above, folder, sitePackages }, context) {
    const { runner, trackedFiles, isTestCode } = context.inputs;
    const { paths } = runner.site.copy;
    // If the test command installed the package, it exists only in the private copy.
    const original = paths.publicText(sitePackages);
    const site = [paths.of(original), original].find((each) => (0,system_paths/* statOfTarget */.dn)((0,external_node_path_.join)(each, folder.slice(above.length))));
    if (!site)
        return [];
    return trackedFiles.filter((file) => file.startsWith(`${folder}/`) &&
        !((0,source_index/* isPython */.r)(file) && isTestCode(file)) &&
        !(0,system_paths/* statOfTarget */.dn)((0,external_node_path_.join)(site, file.slice(above.length))));
}
function isNamedIn(said, file) {
    if (!(0,source_index/* isPython */.r)(file))
        return said.includes(external_node_path_.posix.basename(file));
    const module = /No module named '([\w.]+)'/.exec(said)?.[1]?.replaceAll('.', '/');
    return !!module && [`/${module}/`, `/${module}.py`].some((part) => `/${file}`.includes(part));
}

;// CONCATENATED MODULE: ./lib/triage/diagnosers/native-code.js


const native_code_REMEDY = 'Regreen repairs only Python. Look at the compiled code, and check that the job builds it again before the tests.';
/** Diagnoses a change to compiled code. The run on the base does not revert or rebuild that code. */
const nativeCode = (failure, context) => {
    const { change, baseline, trackedFiles } = context.inputs;
    const onBase = context.onBase(failure);
    if (onBase === 'passed')
        return undefined;
    const edited = change?.files.filter(file_roles/* isNative */.ib) ?? [];
    if (edited.length === 0) {
        if (baseline.results.get(failure.id)?.death !== 'crash' || !trackedFiles.some(file_roles/* isNative */.ib))
            return undefined;
        const cause = 'The Python process died, which may be a fault in the compiled code of the project.';
        return { kind: 'native-code', certainty: 'possible', cause, remedy: native_code_REMEDY };
    }
    const runsChangedPython = context.sourceRunBy(failure).some((file) => change?.files.includes(file));
    const [certainty, evidence] = onBase === 'failed'
        ? ['strong', 'the failure remains when its Python edits are reverted']
        : runsChangedPython
            ? ['possible', 'the fault may lie there']
            : ['likely', 'none of the Python source that is run'];
    const cause = `The change edits compiled code (${(0,words/* listCode */.sb)(edited)}), and ${evidence}.`;
    // This confirms the diagnosis only if the test run builds or loads the reverted files.
    const patch = change?.back.filter(({ path }) => (0,file_roles/* isNative */.ib)(path)) ?? [];
    const confirmation = { patch, evidence: "With the base's compiled code, there is no failure." };
    return { kind: 'native-code', certainty, confirmation, cause, remedy: native_code_REMEDY };
};

// EXTERNAL MODULE: ./lib/python/syntax/outline.js
var outline = __webpack_require__(19746);
// EXTERNAL MODULE: ./lib/triage/change/snapshots.js
var snapshots = __webpack_require__(83032);
;// CONCATENATED MODULE: ./lib/triage/diagnosers/test-fault.js








/** The test's own code cannot run, whatever the source does. */
const brokenTest = (failure, context) => {
    const { index } = context.inputs;
    const said = (0,tracebacks/* saidBy */.TT)(failure);
    const fault = { kind: 'outdated-test', certainty: 'strong' };
    const fixture = /^fixture '(\w+)' not found/m.exec(said)?.[1];
    if (fixture) {
        const defined = context.testModules(failure).flatMap((file) => index.outline(file).definitions);
        const available = /available fixtures: (.*)/.exec(failure.traceback)?.[1]?.split(', ') ?? [];
        const meant = (0,spelling/* misspelt */.I)(fixture, [...available, ...defined.map(({ name }) => (0,outline/* lastName */.UK)(name))]);
        if (!meant)
            return undefined;
        return {
            ...fault,
            cause: `The fault is in the test: there is no fixture \`${fixture}\`.`,
            remedy: `Correct the test. It may mean \`${meant}\`.`,
        };
    }
    const origin = context.origin(failure);
    const isOwnError = /^(Name|UnboundLocal|Syntax|Indentation|Tab)Error$/.test(failure.error.type);
    if (!origin?.isInTest || !isOwnError || failure.externalFrames.length > 0)
        return undefined;
    // The name may be one that the source should export.
    if (index.outline(origin.file).imports.some(({ name }) => name === '*'))
        return undefined;
    // The code that cannot run may be text that the source made, as in `eval(repr(value))`.
    if (/\b(eval|exec|compile)\(/.test(origin.text))
        return undefined;
    // A variable also stays unbound if the source yields nothing, or never calls a callback.
    const isUnbound = /\b(local|free) variable\b/.test(failure.message);
    if (isUnbound && context.sourceRunBy(failure).length > 0)
        return undefined;
    return {
        ...fault,
        // A wrong result of the source may be what has led the test to that line.
        certainty: context.sourceRunBy(failure).length > 0 ? 'likely' : 'strong',
        cause: `The fault is in the test: \`${origin.file}:${origin.line}\` raises \`${(0,words/* clip */.$Q)((0,words/* firstLine */.TM)(failure.message), 150)}\`.`,
        remedy: 'Correct that line.',
    };
};
/** The change adds or edits the test, and edits none of the source that the test runs. */
const newTest = (failure, context) => {
    const onBase = context.onBase(failure);
    if (onBase !== 'new' && onBase !== 'passed')
        return undefined;
    if (mayRunChangedSource(failure, context))
        return undefined;
    const { change, isTestCode } = context.inputs;
    const edited = change?.files.filter((file) => !(0,file_roles/* isDocs */.q5)(file)) ?? [];
    // If the test itself is unchanged, a changed template or setting may have broken it.
    if (onBase === 'passed' && !isEdited(failure, context) && !edited.every(isTestCode))
        return undefined;
    const what = onBase === 'new' ? 'adds the test' : 'edits the test or its data';
    return {
        kind: 'outdated-test',
        certainty: 'likely',
        cause: `The fault is in the test: the change ${what}, and touches none of the source that it runs.`,
        remedy: [
            'Check what the test passes and expects. If it is right, it has found an older bug: start from the suspects.',
            ...(0,snapshots/* snapshotRemedy */.J)([failure], context),
        ].join(' '),
    };
};
function isEdited(failure, context) {
    const test = context.test(failure);
    const lines = test && context.inputs.changed?.get(test.file);
    return !!lines && (0,collections/* range */.y1)(test.definition.line, test.definition.endLine).some((line) => lines.has(line));
}
function mayRunChangedSource(failure, context) {
    const { change, changed, index, isTestCode, baseline } = context.inputs;
    const run = context.sourceRunBy(failure);
    const isTraced = baseline.coverage?.knows(failure.id) && failure.id.includes('::');
    // Code outside functions runs at import, and coverage attributes it to no test.
    const affectsAllTests = (file) => !index.has(file) ||
        (baseline.imported?.has(file) !== false &&
            [...(changed?.get(file) ?? [])].some((line) => ((0,outline/* definitionAt */.XT)(index.outline(file), line)?.kind ?? 'class') === 'class'));
    return (change?.files ?? [])
        .filter((file) => (0,source_index/* isPython */.r)(file) && !isTestCode(file))
        .some((file) => !isTraced || run.includes(file) || affectsAllTests(file));
}

;// CONCATENATED MODULE: ./lib/triage/diagnosers/timeout.js
/** Regreen stopped the test, so it may be slow and not failing at all. */
const timeout = (failure, context) => {
    if (context.inputs.baseline.results.get(failure.id)?.death !== 'timeout')
        return undefined;
    const what = failure.id.includes('::') ? 'test' : 'import of the tests';
    // If the test may only be slow, a patch could pass by skipping work that the test should wait for.
    const isKnownFault = context.onBase(failure) === 'passed' ||
        context.inputs.artifacts.results?.get(failure.id)?.outcome === 'failed';
    return {
        kind: 'timeout',
        certainty: isKnownFault ? 'aside' : 'possible',
        cause: `The ${what} either hangs or is only slow. Regreen stopped it at its own time limit.`,
        remedy: 'If it is only slow, raise max-minutes, or have the test step write a junit report (--junitxml=junit.xml), which tells Regreen how long each test takes.',
    };
};

;// CONCATENATED MODULE: ./lib/triage/diagnose.js













const MOST_CAUSES = 3;
const MOST_CONFIRMATIONS = 4;
const STRONGEST_FIRST = ['strong', 'likely', 'possible', 'aside'];
const rankOf = ({ certainty, confirmed }) => 2 * STRONGEST_FIRST.indexOf(certainty) + Number(!confirmed);
const preexisting = (failure, context) => {
    if (context.onBase(failure) !== 'failed')
        return undefined;
    // The run on the base did not revert these files.
    const kept = context.inputs.change?.files.filter((file) => (0,file_roles/* isManifest */.Yh)(file) || (0,file_roles/* isNative */.ib)(file)) ?? [];
    const unless = kept.length > 0 ? `, unless its edit of ${(0,words/* listCode */.sb)(kept)} is` : '';
    return {
        kind: 'preexisting',
        certainty: 'aside',
        confirmed: true,
        cause: `The base fails in the same way, so the change is not the cause${unless}.`,
        remedy: 'Repair the base branch, and then merge it into this one.',
    };
};
/** Looks for causes other than a bug in the change. A failure gets the strongest, earliest diagnosis. */
async function diagnose(failures, context) {
    const diagnosers = [
        installationDiagnoser(failures, context),
        brokenTest,
        missingFromEnvironment,
        new_python/* newPython */.T,
        clockDiagnoser(failures, context),
        nativeCode,
        dependencyDiagnoser(context),
        newTest,
        timeout,
    ];
    const found = [];
    for (const failure of failures) {
        const diagnoses = [];
        for (const diagnoser of diagnosers) {
            const diagnosis = await diagnoser(failure, context);
            if (diagnosis)
                diagnoses.push(diagnosis);
            if (diagnosis && (0,triage_diagnoser/* stopsRepair */.R7)(diagnosis))
                break;
        }
        const [best] = diagnoses.sort((a, b) => rankOf(a) - rankOf(b));
        // A broken environment fails the base too, but the base then needs no repair.
        const aside = best?.certainty === 'strong' ? undefined : await preexisting(failure, context);
        for (const diagnosis of [best, aside])
            if (diagnosis)
                found.push({ failure, diagnosis });
    }
    await diagnose_confirm(found, context);
    return found;
}
/**
 * Tests the strong diagnoses by experiment. With a weaker one, the source may be meant to work without what
 * the experiment supplies, so a pass would prove nothing.
 */
async function diagnose_confirm(found, context) {
    const triable = found.filter(({ diagnosis }) => diagnosis.certainty === 'strong' && diagnosis.confirmation);
    const groups = [...(0,collections/* groupBy */.$z)(triable, ({ diagnosis }) => diagnosis.confirmation?.evidence).values()];
    for (const group of groups.sort((a, b) => b.length - a.length).slice(0, MOST_CONFIRMATIONS)) {
        const { evidence, ...change } = group[0]?.diagnosis.confirmation ?? {};
        const run = await context.rerun('confirmation', group.map(({ failure }) => failure), change);
        for (const each of group.filter(({ failure }) => run.passed(failure)))
            each.diagnosis = { ...each.diagnosis, confirmed: true, cause: `${each.diagnosis.cause} ${evidence}` };
    }
}
/** One diagnosis for failures that have the same remedy, such as two hundred missing files. */
function diagnosesOf(found) {
    const keyOf = ({ diagnosis: { kind, certainty, confirmed, status, remedy } }) => [kind, certainty, !!confirmed, status, remedy].join();
    return [...(0,collections/* groupBy */.$z)(found, keyOf).values()].flatMap((alike) => {
        const causes = [...new Set(alike.map(({ diagnosis }) => diagnosis.cause))];
        const more = causes.length > MOST_CAUSES ? [`And ${causes.length - MOST_CAUSES} more like these.`] : [];
        const tests = alike.map(({ failure }) => failure.id);
        const said = [...causes.slice(0, MOST_CAUSES), ...more, `Failing: ${(0,words/* listCode */.sb)(tests)}.`].join(' ');
        const packages = alike.flatMap(({ diagnosis }) => (diagnosis.kind === 'dependency' && diagnosis.packages) || []);
        return alike.slice(0, 1).map(({ diagnosis: { kind, confirmed = false, remedy } }) => ({
            kind,
            confirmed,
            tests,
            summary: confirmed ? said : (0,diagnosis/* asGuess */.M)(said),
            remedy,
            ...(packages.length > 0 && { packages: [...new Map(packages.map((it) => [it.name, it])).values()] }),
        }));
    });
}


/***/ }),

/***/ 88350:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DW: () => (/* binding */ outlastsFix),
/* harmony export */   EH: () => (/* binding */ missingIn),
/* harmony export */   R7: () => (/* binding */ stopsRepair)
/* harmony export */ });
const stopsRepair = ({ certainty, confirmed }) => certainty === 'strong' && !!confirmed;
const missingIn = (diagnosis) => diagnosis.kind === 'environment' ? diagnosis.missing : undefined;
/** Whether a diagnosis is still worth reporting after its failure is repaired. */
const outlastsFix = ({ kind, certainty }) => certainty === 'strong' || certainty === 'likely' || kind === 'preexisting';


/***/ }),

/***/ 2063:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ pythonChangeIn),
/* harmony export */   T: () => (/* binding */ newPython)
/* harmony export */ });
/* harmony import */ var _python_python_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80806);
/* harmony import */ var _python_tracebacks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92595);


/** The change of Python that the failure shows, with the name from its message in the texts. */
function pythonChangeIn(failure, context) {
    const running = Number(context.inputs.runner.environment.python?.version.split('.')[1]);
    for (const change of failure.error.isAssertion ? [] : _python_python_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .PYTHON_CHANGES */ .Xx) {
        const found = change.minor <= running ? change.pattern.exec((0,_python_tracebacks_js__WEBPACK_IMPORTED_MODULE_1__/* .saidBy */ .TT)(failure)) : null;
        const filled = (text) => text.replaceAll('$1', found?.[1] ?? '');
        if (found)
            return { ...change, what: filled(change.what), remedy: filled(change.remedy) };
    }
    return _python_python_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .DEDENTED_DOCSTRINGS */ .fU.minor <= running && showsDedent(failure, context)
        ? _python_python_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .DEDENTED_DOCSTRINGS */ .fU
        : undefined;
}
function showsDedent(failure, context) {
    const { expected = '', actual = '' } = failure.comparison ?? {};
    const dedented = (repr) => repr.replace(/(^['"]|\\n)( |\\t)+/g, '$1');
    if (expected === actual || dedented(expected) !== dedented(actual) || context.onBase(failure) === 'passed')
        return false;
    const texts = [context.testText(failure), ...context.sourceRunBy(failure).map((file) => context.text(file))];
    return texts.some((text) => text.includes('__doc__'));
}
const newPython = (failure, context) => {
    const change = pythonChangeIn(failure, context);
    if (!change)
        return undefined;
    const { minor, what, remedy } = change;
    const installed = context.inputs.runner.environment.python?.version ?? '';
    const isNew = context.onBase(failure) === 'passed' || context.onBase(failure) === 'new';
    return {
        kind: 'dependency',
        packages: [{ name: 'python', installed, firstBad: `3.${minor}`, changelog: (0,_python_python_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .whatsNew */ .Iw)(minor) }],
        certainty: isNew ? 'possible' : 'strong',
        status: isNew ? undefined : 'environment',
        cause: `Python 3.${minor} ${what}.`,
        remedy,
    };
};


/***/ }),

/***/ 48981:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dr: () => (/* binding */ hashOfSource),
/* harmony export */   HV: () => (/* binding */ readGreenRecord),
/* harmony export */   J4: () => (/* binding */ environmentKey),
/* harmony export */   jU: () => (/* binding */ greenRecordFile),
/* harmony export */   lV: () => (/* binding */ GREEN_RECORD_VERSION),
/* harmony export */   wg: () => (/* binding */ writeGreenRecord)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42047);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68710);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3828);
/* harmony import */ var _source_source_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53649);
/* harmony import */ var _workspace_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46426);








const GREEN_RECORD_VERSION = 1;
const greenRecordFile = (cacheDir) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cacheDir, 'last-green.json');
const greenRunSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    /** A hash of the Python files, which says whether the code has changed since. */
    source: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    packages: zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
});
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(GREEN_RECORD_VERSION),
    environments: zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), greenRunSchema),
});
/** The legs of a matrix get other versions of the same packages, and must not be compared. */
const environmentKey = ({ python }) => `${process.platform}-${python.split('.').slice(0, 2).join('.')}`;
/** Empty if there is no record. Also empty, with a warning, if the record cannot be used. */
function readGreenRecord(cacheDir, progress) {
    const file = greenRecordFile(cacheDir);
    let problem = 'is damaged';
    try {
        const json = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file, 'utf8'));
        if (json?.version > GREEN_RECORD_VERSION)
            problem = 'was written by a newer Regreen';
        return recordSchema.parse(json).environments;
    }
    catch (error) {
        if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) !== 'ENOENT' && (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) !== 'ENOTDIR') {
            progress.warn(`${file} ${problem}, so the package versions that it holds were ignored. A green run replaces it.`);
        }
        return {};
    }
}
function writeGreenRecord(cacheDir, environments) {
    const record = { version: GREEN_RECORD_VERSION, environments };
    (0,_workspace_files_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceSharedFile */ .AV)(greenRecordFile(cacheDir), `${JSON.stringify(record, null, 1)}\n`);
}
async function hashOfSource(repository) {
    const files = (await repository.files()).filter(({ path }) => (0,_source_source_index_js__WEBPACK_IMPORTED_MODULE_4__/* .isPython */ .r)(path));
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1');
    for (const { path, blob } of files.sort((a, b) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .compareText */ .n6)(a.path, b.path)))
        hash.update(`${path}\0`).update(blob ?? repository.read(path) ?? '');
    return hash.digest('hex');
}


/***/ }),

/***/ 96584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ compareVersions),
/* harmony export */   b: () => (/* binding */ beyondLock)
/* harmony export */ });
/* harmony import */ var _renovatebot_pep440__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68898);
/* harmony import */ var _core_text_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24932);
/* harmony import */ var _python_file_roles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6406);
/* harmony import */ var _python_requirements_declarations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50658);
/* harmony import */ var _python_requirements_manifests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12129);
/* harmony import */ var _green_record_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48981);






/** Compares the installed packages with those of the last green run, and with what the base asked for. */
async function compareVersions(record, context) {
    const installed = await context.installed();
    const packages = installed?.packages ?? [];
    const recorded = Object.keys(record).length > 0 ? await context.installedAsRecorded() : undefined;
    // Use the record only if it describes the environment that the tests ran in.
    const isOfTheTests = packages.every(({ name, version }) => recorded?.packages.some((it) => it.name === name && it.version === version));
    const green = recorded && isOfTheTests ? record[(0,_green_record_js__WEBPACK_IMPORTED_MODULE_5__/* .environmentKey */ .J4)(recorded)] : undefined;
    const edited = editedRequirements(context, packages);
    const bumps = packages.flatMap((it) => {
        const [then, edit] = [green?.packages[it.name], edited.get(it.name)];
        const old = then ? `==${then}` : edit?.old;
        return old && old !== `==${it.version}` ? [{ package: it, old, file: edit?.file }] : [];
    });
    return {
        packages,
        bumps,
        unchanged: green &&
            new Set(packages.flatMap(({ name, version }) => (green.packages[name] === version ? name : []))),
        isSameSource: !!green && green.source === (await (0,_green_record_js__WEBPACK_IMPORTED_MODULE_5__/* .hashOfSource */ .Dr)(context.inputs.workspace.repository)),
    };
}
/** For each package whose requirement the change edits: what the base asked for, and in which file. */
function editedRequirements({ inputs }, packages) {
    const edited = new Map();
    for (const { path, before, after } of inputs.change?.back.filter(({ path }) => (0,_python_file_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .isManifest */ .Yh)(path)) ?? []) {
        const [now, then] = [(0,_python_requirements_manifests_js__WEBPACK_IMPORTED_MODULE_4__/* .askedVersions */ .GL)(path, (0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(before)), (0,_python_requirements_manifests_js__WEBPACK_IMPORTED_MODULE_4__/* .askedVersions */ .GL)(path, (0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(after))];
        for (const { name } of packages) {
            const old = then.get(name);
            // An exact version says more than a range in another file.
            if (old && old !== now.get(name) && !edited.get(name)?.old.startsWith('=='))
                edited.set(name, { old, file: path });
        }
    }
    return edited;
}
/** The packages that are newer than the project's lock file says, as in a job that tests the latest releases. */
function beyondLock(context, packages) {
    const { workspace, trackedFiles } = context.inputs;
    const locked = new Map((0,_python_requirements_declarations_js__WEBPACK_IMPORTED_MODULE_3__/* .manifestsOf */ .oF)(workspace.repository.project, trackedFiles).flatMap((path) => [...(0,_python_requirements_manifests_js__WEBPACK_IMPORTED_MODULE_4__/* .askedVersions */ .GL)(path, context.text(path))].filter(([, asked]) => /^==/.test(asked) && (0,_renovatebot_pep440__WEBPACK_IMPORTED_MODULE_0__.valid)(asked.slice(2)))));
    return packages.flatMap((each) => {
        const old = locked.get(each.name);
        return old && (0,_renovatebot_pep440__WEBPACK_IMPORTED_MODULE_0__.valid)(each.version) && (0,_renovatebot_pep440__WEBPACK_IMPORTED_MODULE_0__.lt)(old.slice(2), each.version) ? { package: each, old } : [];
    });
}


/***/ }),

/***/ 57337:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bx: () => (/* binding */ suspectPackages),
/* harmony export */   Km: () => (/* binding */ inFailure),
/* harmony export */   Ur: () => (/* binding */ lackingModule),
/* harmony export */   XP: () => (/* binding */ usedBy),
/* harmony export */   q8: () => (/* binding */ showsOtherInterface)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _core_system_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3865);
/* harmony import */ var _python_requirements_declarations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50658);
/* harmony import */ var _python_requirements_manifests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12129);
/* harmony import */ var _python_syntax_outline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19746);
/* harmony import */ var _python_test_ids_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72003);
/* harmony import */ var _python_tracebacks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92595);
/* harmony import */ var _source_modules_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62200);








/** These appear in tracebacks and imports whatever the fault is. */
const TEST_TOOLS = /^(pytest(-.*)?|pluggy|hypothesis|mock|coverage)$/;
/** These do not take part in a test's result, or are switched off in Regreen's runs. */
const BYSTANDERS = /^(pip|uv|wheel|build|twine|tox.*|nox|pre-commit|mypy.*|ruff|black|isort|flake8.*|pylint|pyright|sphinx.*|mkdocs.*|types-.*|coverage|pytest-(cov|xdist|rerunfailures|html|metadata|sugar))$/;
const MISSING_NAME = /^(?:ImportError: cannot import name '\w+' from '|AttributeError: module '(?=[\w.]+' has no)|ModuleNotFoundError: No module named '(?=\w+\.|pkg_resources'))(\w+)/m;
/** The class or function in such an error. */
const WRONG_USE = /AttributeError: (?:type object )?'(\w+)'(?: object)? has no attribute|TypeError: (?:[\w.<>]*?(\w+)\.)?(\w+)\(\) (?:got an unexpected|missing \d|takes )/;
const BUILT_IN_TYPE = /^(NoneType|str|bytes|int|float|bool|list|tuple|dict|set|frozenset|function|generator)$/;
/** The files of other packages that the error came through, outermost first. */
function outsideFilesOf({ error, externalFrames, swallowed }) {
    const caught = swallowed?.raisedIn?.includes('-packages') ? [swallowed.raisedIn] : [];
    return error.isAssertion ? caught : externalFrames.map(({ file }) => file);
}
/** A package often fails over one that it needs. That is most likely the one which its failing file uses most. */
function usedWhereRaised(failure, packages) {
    const file = outsideFilesOf(failure).at(-1) ?? '';
    const own = modulesOfPath(file);
    const needed = packages
        .filter(({ modules }) => modules.some((it) => own.includes(it)))
        .flatMap(({ requires }) => requires);
    const text = needed.length > 0 && (0,_core_system_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .statOfTarget */ .dn)(file)?.isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8') : '';
    const uses = ({ modules }) => text.match(new RegExp(`(?<![\\w.])(${modules.filter((it) => /^\w+$/.test(it)).join('|')})\\.\\w`, 'g'))
        ?.length ?? 0;
    return packages
        .filter((each) => needed.includes(each.name) && each.modules.length > 0 && uses(each) > 0)
        .sort((a, b) => uses(b) - uses(a))
        .slice(0, 1);
}
/** The packages that a failure points at. */
function inFailure(failure, packages, context) {
    const { id } = failure;
    const isOwn = (module) => context.inputs.index.files.some((file) => `/${file}`.endsWith(`/${module}/__init__.py`));
    const owners = (modules) => modules
        .flatMap((module) => packages.filter((it) => it.modules.includes(module ?? '')))
        .filter(({ name, modules }) => (id === _python_test_ids_js__WEBPACK_IMPORTED_MODULE_7__/* .WHOLE_SESSION */ .Jr || !TEST_TOOLS.test(name)) && !modules.some(isOwn));
    const files = outsideFilesOf(failure);
    return {
        lacking: owners([lackingModule(failure)])[0],
        raisers: owners(files.toReversed().flatMap(modulesOfPath)),
    };
}
const lackingModule = (failure) => failure.error.isAssertion ? undefined : MISSING_NAME.exec((0,_python_tracebacks_js__WEBPACK_IMPORTED_MODULE_5__/* .saidBy */ .TT)(failure))?.[1];
/** The names by which an installed file may be imported. */
function modulesOfPath(path) {
    const slashed = path.replaceAll('\\', '/').replace(/\.py$/, '');
    const installed = /(?:site|dist)-packages\/(\w+)/.exec(slashed)?.[1];
    if (installed)
        return [installed];
    return /\/lib\/(python|pypy)[\d.]+t?\/|\/Lib\//.test(slashed) ? [] : slashed.split('/');
}
/** Whether the error says that code outside the project no longer has the interface that its caller expects. */
function showsOtherInterface(failure, context) {
    const { index } = context.inputs;
    const said = `${failure.error.isAssertion ? '' : (0,_python_tracebacks_js__WEBPACK_IMPORTED_MODULE_5__/* .saidBy */ .TT)(failure)}\n${failure.swallowed?.text ?? ''}`;
    const module = MISSING_NAME.exec(said)?.[1];
    if (module)
        return !(0,_source_modules_js__WEBPACK_IMPORTED_MODULE_6__/* .moduleNamesOf */ .w)(index.files).has(module);
    const [, type, owner, callee] = WRONG_USE.exec(said) ?? [];
    const name = type ?? owner ?? callee;
    const isDefined = () => index.files.some((file) => index.outline(file).definitions.some((each) => (0,_python_syntax_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .lastName */ .UK)(each.name) === name));
    if (name)
        return !BUILT_IN_TYPE.test(name) && !isDefined();
    const isInPackage = failure.externalFrames.some(({ file }) => /(site|dist)-packages/.test(file));
    return (/^[\w.]*Warning: |\b(deprecated|(was|been) removed|no longer)\b/im.test(said) ||
        (isInPackage && (!failure.id.includes('::') || /^(ModuleNotFound|Import)Error$/.test(failure.error.type))));
}
/** These packages, and those that they need in turn. */
function withNeeded(some, packages) {
    const all = new Set(some);
    for (const { requires } of all)
        for (const it of packages)
            if (requires.includes(it.name))
                all.add(it);
    return [...all];
}
function importedBy(files, packages, context) {
    const { index } = context.inputs;
    const imported = new Set(files.flatMap((file) => index.outline(file).imports.map(({ module }) => module.split('.', 1)[0])));
    return packages.filter(({ name, modules, origin }) => origin !== 'folder' && !TEST_TOOLS.test(name) && modules.some((it) => imported.has(it)));
}
/** The packages that the test and the source it runs import, and those that they need in turn. */
function usedBy(failure, packages, context) {
    const files = [...context.sourceRunBy(failure), ...context.testModules(failure)];
    return withNeeded(importedBy(files, packages, context), packages);
}
function suspectPackages(failures, packages, context) {
    const { index, workspace, trackedFiles } = context.inputs;
    const pointed = failures.map((failure) => inFailure(failure, packages, context));
    const said = failures.map(({ message }) => message).join('\n');
    const mentioned = packages.filter(({ modules }) => modules.some((module) => module.length > 3 && new RegExp(`(?<![\\w/])${module}\\.\\w`).test(said)));
    const declared = (0,_python_requirements_declarations_js__WEBPACK_IMPORTED_MODULE_2__/* .manifestsOf */ .oF)(workspace.repository.project, trackedFiles).flatMap((path) => (0,_python_requirements_manifests_js__WEBPACK_IMPORTED_MODULE_3__/* .declaredIn */ .eI)(path, context.text(path)).map(({ name }) => name));
    const keep = (some) => [...new Set(some)].filter(({ name, origin }) => origin === 'index' && !BYSTANDERS.test(name));
    const named = keep([
        ...pointed.flatMap(({ lacking }) => lacking ?? []),
        ...pointed.flatMap(({ raisers }) => raisers),
        ...mentioned,
        ...failures.flatMap((failure) => usedWhereRaised(failure, packages)),
    ]);
    const plugins = keep(packages.filter(({ isPlugin }) => isPlugin));
    const used = keep([
        ...named,
        ...failures.flatMap((failure) => usedBy(failure, packages, context)),
        ...plugins,
    ]);
    const others = [
        ...importedBy(index.files, packages, context),
        ...packages.filter(({ name }) => declared.includes(name) || name === 'pytest'),
    ];
    return {
        named,
        usesPackages: used.length > 0,
        all: keep(withNeeded(keep([...used, ...others]), packages)),
    };
}


/***/ }),

/***/ 46426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AV: () => (/* binding */ replaceSharedFile),
/* harmony export */   KY: () => (/* binding */ missingFolders),
/* harmony export */   V3: () => (/* binding */ removeIfEmpty),
/* harmony export */   W5: () => (/* binding */ statOfLink),
/* harmony export */   dM: () => (/* binding */ removeTree),
/* harmony export */   fR: () => (/* binding */ replaceFile),
/* harmony export */   xS: () => (/* binding */ factsOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_system_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3865);




/** Like `lstat`: it does not follow a symbolic link. */
function statOfLink(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false });
    }
    catch {
        return undefined;
    }
}
function factsOf(path) {
    const stat = statOfLink(path);
    return stat && { mode: stat.mode & 0o7777, mtime: stat.mtimeMs / 1000 };
}
/** The name under which `replaceFile` writes before it renames. */
const draftOf = (path) => `${path}.regreen-draft`;
/** Writes atomically, so that neither a kill nor a full disk leaves half a file. */
function replaceFile(path, bytes, facts = {}) {
    replaceThrough(draftOf(path), path, bytes, facts);
}
/** For a file, such as a cache, that Regreen may be writing from another checkout at the same time. */
function replaceSharedFile(path, bytes) {
    replaceThrough(`${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`, path, bytes, {});
}
function replaceThrough(draft, path, bytes, facts) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(draft, bytes);
        if (facts.mode !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(draft, facts.mode);
        if (facts.mtime !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(draft, facts.mtime, facts.mtime);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, path);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(draft, { force: true });
    }
}
/** The folders that writing `path` would create, innermost first. */
function missingFolders(path) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder) ? [] : [folder, ...missingFolders(folder)];
}
function removeIfEmpty(folder) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmdirSync)(folder);
        return true;
    }
    catch {
        return false;
    }
}
/** Works even if a test has left a read-only folder. */
function removeTree(folder) {
    const remove = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
    const open = (path) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(path, 0o700);
        for (const entry of (0,_core_system_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .listFolder */ .bt)(path))
            if (entry.isDirectory())
                open((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, entry.name));
    };
    try {
        remove();
    }
    catch {
        // Do not follow a link, which would change its target's mode.
        if (statOfLink(folder)?.isDirectory())
            open(folder);
        remove();
    }
}


/***/ }),

/***/ 10297:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   FF: () => (/* binding */ WITHOUT_LOCATION),
/* harmony export */   V0: () => (/* binding */ records),
/* harmony export */   XE: () => (/* binding */ pathOfCounts),
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   Y2: () => (/* binding */ gitOrNothing)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38321);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3828);




class GitError extends Error {
}
/** Git hooks run with these variables set, and they would point git in a copy at the user's repository. */
const WITHOUT_LOCATION = {
    GIT_DIR: undefined,
    GIT_COMMON_DIR: undefined,
    GIT_WORK_TREE: undefined,
    GIT_INDEX_FILE: undefined,
    GIT_OBJECT_DIRECTORY: undefined,
};
/** Runs git for local work. No call through here writes to the user's repository or uses the network. */
async function git(cwd, args, env = {}, input = '') {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', ['-c', 'protocol.allow=never', '-c', 'core.fsmonitor=false', ...args], {
        cwd,
        env: { ...process.env, GIT_OPTIONAL_LOCKS: '0', GIT_LITERAL_PATHSPECS: '1', LC_ALL: 'C', ...env },
        // Ctrl-C goes to the terminal's whole process group, and a cancelled run must not end in git's error.
        detached: process.platform !== 'win32',
        windowsHide: true,
    });
    child.stdin.on('error', () => { }).end(input);
    const [[code, signal], stdout, stderr] = await Promise.all([
        (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'close'),
        (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.buffer)(child.stdout),
        (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.text)(child.stderr),
    ]).catch((error) => {
        if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOENT')
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo('git was not found.', 'Install git and put it on PATH.');
        throw new GitError((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
    });
    if (code === 0)
        return stdout;
    throw new GitError(stderr.trim() || `git ${args.join(' ')} ended with ${signal ?? code}`);
}
/** For queries where git exits with an error to say that there is no result. */
async function gitOrNothing(...call) {
    try {
        return await git(...call);
    }
    catch (error) {
        if (error instanceof GitError)
            return undefined;
        throw error;
    }
}
/** The records of output that was asked for with `-z`. */
function records(output) {
    return output.toString().split('\0').slice(0, -1);
}
/** The path in a record of `--numstat`. */
const pathOfCounts = (record) => record.replace(/^\S+\t\S+\t/, '');


/***/ })

};
