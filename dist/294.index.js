export const id = 294;
export const ids = [294];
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
/** At most so many of the items, evenly spaced, starting with the first. */
function spreadOut(items, most) {
    if (items.length <= most)
        return [...items];
    return range(0, most - 1).map((at) => items[Math.floor((at * items.length) / most)]);
}
/** A test of membership that stays quick for thousands of items, where `includes` in a loop does not. */
function isAmong(items) {
    const set = new Set(items);
    return (item) => set.has(item);
}
function without(items, others) {
    const isOther = isAmong(others);
    return items.filter((item) => !isOther(item));
}


/***/ }),

/***/ 24452:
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
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61318);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85725);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68710);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69716);



function hunksBetween(before, after) {
    const hunks = [];
    let oldLine = 1;
    let newLine = 1;
    let open;
    for (const part of (0,diff__WEBPACK_IMPORTED_MODULE_1__/* .diffArrays */ .E)([...before], [...after])) {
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
/** Most edits are a few bytes in a long file, whose other lines need not even be split. */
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
    const middle = (bytes) => (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(bytes.toString('latin1', start, bytes.length - tail));
    return hunksBetween(middle(before), middle(after)).map((hunk) => ({
        ...hunk,
        oldStart: hunk.oldStart + skipped,
        newStart: hunk.newStart + skipped,
    }));
}
const removedLines = (hunk) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .range */ .y1)(hunk.oldStart, hunk.oldStart + hunk.removed.length - 1);
const addedLines = (hunk) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .range */ .y1)(hunk.newStart, hunk.newStart + hunk.added.length - 1);
/** Where a line stands after the hunks, or undefined if they remove it. */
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
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(patch.flatMap(hunksOf).map((hunk) => hunk.added.length + hunk.removed.length));
}
/** Joins patches made against the same files. Undefined if they disagree about a line. */
function mergePatches(patches) {
    const merged = [];
    for (const [first, ...others] of (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(patches.flat(), (edit) => edit.path).values()) {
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
/** The hunks are in the file's order, and do not overlap. */
function applyHunks(before, hunks) {
    const lines = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(rawText(before));
    // From the bottom up, so that the line numbers above stay true.
    for (const { oldStart, removed, added } of hunks.toReversed())
        lines.splice(oldStart - 1, removed.length, added.join(''));
    return Buffer.from(lines.join(''), 'latin1');
}
/** The diff that `git apply` takes, in each file's own encoding. */
function diffBytes(patch) {
    return Buffer.concat(patch
        .filter(changesFile)
        .flatMap((edit) => [Buffer.from(headerOf(edit)), Buffer.from(bodyOf(edit, rawText), 'latin1')]));
}
/** The same diff, decoded for people to read. */
function diffText(patch) {
    return patch
        .filter(changesFile)
        .map((edit) => headerOf(edit) + bodyOf(edit, _text_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6))
        .join('');
}
/** Git refuses a whole diff for one header that has nothing under it. */
function changesFile({ before, after }) {
    return before && after ? !before.equals(after) : before !== after;
}
function headerOf({ path, before, after }) {
    const [from, to] = [quotePath(`a/${path}`), quotePath(`b/${path}`)];
    // Git ends a name that holds a space with a tab.
    const end = path.includes(' ') ? '\t' : '';
    return [
        `diff --git ${from} ${to}\n`,
        before ? '' : 'new file mode 100644\n',
        after ? '' : 'deleted file mode 100644\n',
        `--- ${before ? from + end : '/dev/null'}\n`,
        `+++ ${after ? to + end : '/dev/null'}\n`,
    ].join('');
}
function quotePath(path) {
    const escaped = path.replace(/["\\]|[^ -\uffff]/g, (character) => character < ' ' ? `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}` : `\\${character}`);
    return escaped === path ? path : `"${escaped}"`;
}
function bodyOf(edit, decode) {
    const span = (start, length) => `${length === 0 ? start - 1 : start},${length}`;
    return (0,diff__WEBPACK_IMPORTED_MODULE_3__/* .structuredPatch */ .YB)('', '', decode(edit.before), decode(edit.after), '', '', { context: 3 })
        .hunks.flatMap((hunk) => [
        `@@ -${span(hunk.oldStart, hunk.oldLines)} +${span(hunk.newStart, hunk.newLines)} @@`,
        ...hunk.lines,
    ])
        .map((line) => `${line}\n`)
        .join('');
}
/** The lines of the new file that each hunk of a unified diff covers. One with none ends before it begins. */
function hunkSpans(diff) {
    return [...diff.matchAll(/(?<=^|\n)@@ -\S+ \+(\d+)(?:,(\d+))? @@/g)].map(([, start, length = '1']) => ({
        first: Number(start),
        last: Number(start) + Number(length) - 1,
    }));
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
/** Something that the user has to put right. Shown without a stack trace. */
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
    // Git tells it in words only.
    return /\b(ENOSPC|EDQUOT)\b|No space left on device|Disk quota exceeded/.test(messageOf(error));
}
/** Gives any error a cause and a remedy. */
function explain(error) {
    if (error instanceof UserError)
        return error;
    if (isDiskFull(error)) {
        return new UserError(`The disk is full (${messageOf(error)}).`, 'Free some space and run Regreen again.');
    }
    return new UserError(`Regreen stopped on an unexpected error: ${messageOf(error)}`, 'If that does not point at your set-up, report it as a bug, with logs/internal-error.log from the result folder.');
}


/***/ }),

/***/ 77815:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ shortHash)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** A short name for plain data. Names are stored in comments and branches, so the method is fixed. */
function shortHash(data, length = 8) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(data)).digest('hex').slice(0, length);
}


/***/ }),

/***/ 64539:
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
/** What a path leads to. Undefined if it leads nowhere, be it through a file or a folder that is closed to us. */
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

/***/ 86289:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ Secrets)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./lib/core/text.js
var core_text = __webpack_require__(69716);
// EXTERNAL MODULE: ./lib/core/paths.js
var paths = __webpack_require__(64539);
// EXTERNAL MODULE: ./lib/core/collections.js
var collections = __webpack_require__(68710);
;// CONCATENATED MODULE: ./lib/core/secrets/randomness.js

const RUN = /[A-Za-z0-9]+/g;
/** The words and numbers in a run: `parseHTTP2` has three. */
const TOKEN = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i;
const LONGEST_WORD = 14;
/** A time in milliseconds. */
const LONGEST_NUMBER = 14;
const FEWEST_RANDOM = 8;
function isWordOrNumber(token) {
    if (/^\d/.test(token))
        return token.length <= LONGEST_NUMBER;
    // Abbreviations such as `https` have no vowel.
    return token.length <= 5 || (token.length <= LONGEST_WORD && !/[^aeiouy]{6}|q[^ul]/i.test(token));
}
/** Keys change between digits, capitals and small letters far more often than names do. */
function isName(run) {
    const tokens = run.match(TOKEN) ?? [];
    if (/^[\da-f]{12,}$/i.test(run) && tokens.length > 1)
        return false;
    return tokens.every(isWordOrNumber) && (tokens.length <= 3 || run.length / tokens.length >= 3.3);
}
/** The text with a space for each character that belongs to a word or a number, or stands between them. */
function randomPartOf(text) {
    const tokens = text.match(TOKEN) ?? [];
    // Signs cut some keys into runs that are each too short to judge.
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
/** Stands for a value that is filled in later. */
const TEMPLATE = /^(\$\{.*\}|\$\(.*\)|\$[A-Z_]+|\{[^:]*\}|%(\(\w+\))?s|%\w+%|<.*>|\[.*\])$/;
const VERSION = /^v?\d+(\.\d+)+([-+.]?[a-z]+[.\d]*)*$/i;
const TECHNICAL_WORD = /^(utf-?|latin-?|sha-?|md|base|sqlite|python|py|psycopg|ipv|[hre]s)\d{1,3}$/i;
function hasPublicName(name, value) {
    return PUBLIC_NAME.test(name) || (COMMIT_NAME.test(name) && /^(sha256:)?[\da-f]{7,64}$/.test(value));
}
const isPlaceholder = (value) => PLACEHOLDER.test(value) || (TEMPLATE.test(value) && !looksRandom(value));
/** One key in 64 starts with a slash, so that alone does not make a path. */
function isPath(value) {
    if (/^(\.{1,2}[/\\]|~[/\\]|[A-Za-z]:[/\\])/.test(value))
        return true;
    const top = /^\/[^/]+(?=\/)/.exec(value)?.[0];
    if (top && (/^\/[a-z]{3,}\/.*[._-]/.test(value) || (0,paths/* statOfTarget */.dn)(top)?.isDirectory()))
        return true;
    return /^\/[\w./-]*$|^[\w.-]+(\/[\w.-]+)+\.[a-z]{1,5}$/.test(value) && !looksRandom(value);
}
/** A word, a number, a version, a host, a module or a short phrase: what settings are made of. */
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
const TELLING_NAME = /PASSW|SECRET|CREDENTIAL|(^|_)(KEY|TOKEN|AUTH|PASS|PWD|SALT|SIG|DSN|WEBHOOK)S?(_|$)/;
/** Up to the last @, since people do not always escape a password. A port and a path are not one. */
const PASSWORD_IN_URL = /:\/\/([^\s/:@]{0,200}):(?!\d+[/?])((?:(?!:\/\/)[^\s'"`]){1,300})@(?=[\w[.*-])/dg;
const URL_START = /^[a-z][\w+.:-]*:\/\//i;
/** In a query, a connection string, a command line or a Python dictionary. */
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
    // The host and the database's name help to find a fault. A key may be the user, or a part of the path.
    if (URL_START.test(value)) {
        const pieces = value.replace(/\/\/([^/]*@)?[^/?#@]*(?=[/?#]|$)/, '//$1').split(/[\s/:@?#&=,]+/);
        return [...parts, ...pieces.filter(looksRandom).flatMap((piece) => inner('', piece))];
    }
    if (isPlaceholder(value) || isPath(value))
        return parts;
    const words = value.split(/[\s,;'"]+|[:=](?=\/)/);
    if (words.length > 1)
        parts.push(...words.flatMap((word) => inner('', word.replace(/^[\w.-]+=(?=[^=])/, ''))));
    // Among a job's variables, this is a command, a message or a list of folders, and its words have been judged.
    if (suspicion === 'job' && (/\s/.test(value) || words.some(isPath)))
        return parts;
    const unpacked = fieldsOf(/^eyJ|^ew[o0]/.test(value) ? Buffer.from(value, 'base64').toString() : '', name);
    parts.push(...(unpacked ?? []).flatMap(([key, field]) => inner(key, field)));
    return [...parts, ...asSecret(value, suspicion)];
}
/** `SECRET_KEY_BASE` is no commit, and `PWD` is a password unless it is the shell's. */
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
    return TELLING_NAME.test(words) ? 'private' : least;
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
    return suspicion === 'private' || looksChosen(value) ? [{ value, isWeak: true }] : [];
}
/** As people make passwords up: a word with digits, and a capital, a sign or some length. */
function looksChosen(value) {
    const isMixed = /^[A-Za-z0-9!@#$%^&*?+]{8,}$/.test(value) && /[a-z]/.test(value) && /\d/.test(value);
    return isMixed && (value.length >= 10 || /[^a-z\d]/.test(value));
}
/** The strings in a JSON object or list, each with its key. Undefined if the text is neither. */
function fieldsOf(text, name) {
    const json = /^[[{]/.test(text) ? (0,core_text/* parseJson */.qF)(text) : undefined;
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
/** A line of a hunk, with git's remark on a missing line end. */
const LINE = /[ +-][^\n]*\n(?:\\[^\n]*\n)?/g;
const isContext = (line = '') => line.startsWith(' ');
const isOld = (line) => !line.startsWith('+');
const isNew = (line) => !line.startsWith('-');
/** Masks a diff's lines, and leaves its paths, signs and line counts as they are. */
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
 * The same change, without the lines of context that hold secrets. One that directly follows a change stays,
 * since git takes a hunk with nothing after it to belong at the end of the file.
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
/** `rewrite` gets the numbers of a hunk's first lines, and gives undefined to leave it as it is. */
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
/** The lines are searched together, since a private key takes several. No span holds a line's sign or end. */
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
/** A copy of plain data with every string changed. The items of a list count as the list's field. */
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




/** Two would mask a whole URL where its password is enough. The third lets a comment turn the others off. */
const LEFT_OUT = /-(basicauth|database-connection-string|filter-comments)$/;
/** What secretlint lacks, or knows only at its full length. */
const MORE_FORMS = [
    /\b(gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{40,}|sk-[\w-]{32,}|(AKIA|ASIA)[A-Z0-9]{16}\b)/g,
    /\b([sr]k_live_[A-Za-z0-9]{10,}|pypi-AgE[\w-]{40,}|AIza[\w-]{35})/g,
    /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,}/g,
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(.{0,24}?[A-Za-z0-9+/=]{40,})+([^-]{0,80}-----END [A-Z ]{0,40}-----)?/gs,
];
/** A key that pytest or Regreen shortened before it could be seen whole. */
const SHORTENED_KEY = /\b(gh[pousr]_|github_pat_|[sr]k_live_|sk-(proj|ant)-|xox[bp]-|glpat-|AKIA)[\w-]{1,200}(\.{3}|…)[\w-]*/g;
/** The keys of well-known forms in a text. */
function keysIn(text) {
    // Most strings of a report or of the memory are a few words.
    if (!/\S{16}/.test(text))
        return [];
    return [...reportedBySecretlint(text), ...MORE_FORMS.flatMap((form) => spansOf(form, text))];
}
const shortenedKeysIn = (text) => spansOf(SHORTENED_KEY, text);
function spansOf(form, text) {
    return [...text.matchAll(form)].map(({ 0: key, index }) => ({ start: index, end: index + key.length }));
}
/** The passwords in a text's URLs. One that is not random is weak: tests of URL parsers are full of those. */
function passwordsInUrls(text) {
    return [...text.matchAll(PASSWORD_IN_URL)].flatMap(({ 1: user, 2: password = '', indices }) => {
        const [start, end] = indices?.[2] ?? [0, 0];
        const isWeak = !looksRandom(password);
        return isPlaceholder(password) || (isWeak && password === user) ? [] : [{ start, end, isWeak }];
    });
}
/**
 * secretlint's own runner is asynchronous, and masking cannot be. Its rules are not, and for text that is no
 * special file they use only this much of their context.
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
/** The base64 of a shorter value would be found by chance. */
const SHORTEST_ENCODED = 7;
const hex = (code, digits) => code.toString(16).padStart(digits, '0');
/** A value as ordinary code passes it on: quoted by Python or as JSON, in a URL, in XML, or in base64. */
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
/** Base64 spells it in three ways, by how much goes before. Its first and last letters depend on the neighbours. */
function inBase64(value) {
    return [0, 1, 2].map((shift) => {
        const bytes = Buffer.concat([Buffer.alloc(shift), Buffer.from(value)]);
        return bytes.toString('base64').slice(Math.ceil((shift * 4) / 3), Math.floor((bytes.length * 4) / 3));
    });
}

;// CONCATENATED MODULE: ./lib/core/secrets/value-finder.js



/** A shorter piece of a secret gives little away, and may be there by chance. */
const SHORTEST_PIECE = 8;
/** Beside a cut, it is not there by chance. */
const SHORTEST_AT_CUT = 4;
const SHORTEST_WORD_AT_CUT = 6;
/** Any piece holds a seed that starts at a multiple of the step, so only those places are looked up. */
const SEED = 5;
const STEP = SHORTEST_PIECE - SEED + 1;
/** A value that repeats itself would make the search quadratic. */
const MOST_PLACES = 16;
/** pytest and unittest shorten long values with these, and so does Regreen. */
const CUT = /\n\[(?:\.{3}|…)[^\]\n]{0,40}\]\n|\.{3,}|…|\[\d+ chars\]/g;
/** Finds known values in text, in any of their spellings, whole or in pieces. */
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
            const isTelling = (part) => size >= SHORTEST_WORD_AT_CUT || sizeOfPart(part) > 0;
            if (isTelling(randomPart.slice(0, size)))
                this.heads.add(text.slice(0, size));
            if (isTelling(randomPart.slice(-size)))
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
    /** Assertion diffs, wrapped lines and slices show pieces with no sign of a cut. */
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
                if (!isCutOff && !givesAway(spelling, from, to))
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
/** The words in a secret, such as `django-insecure-` or `production`, are also those of other text. */
function givesAway({ text, randomPart }, from, to) {
    if (sizeOfPart(randomPart.slice(from, to)) >= 5)
        return true;
    const isWords = /^[A-Za-z_. -]{1,11}$/.test(text.slice(from, to));
    return !isWords && to - from >= text.length / 2;
}
/** Not a part of a longer word, a path or a dotted name. An escape such as `\n` or `%3A` is no letter. */
function standsAlone(text, { start, end }) {
    const before = text.slice(Math.max(0, start - 5), start);
    const isJoined = /(\w|\w[./])$/.test(before) && !/(\\[nrt]|%[\dA-F]{2}|\[[\d;]*m)$/.test(before);
    return !isJoined && !/^(\w|[./]\w)/.test(text.slice(end, end + 2));
}

;// CONCATENATED MODULE: ./lib/core/secrets.js







/** A log may be full of made-up keys. Those beyond this many are masked only where they stand whole. */
const MOST_REMEMBERED = 100;
const LONGEST_REMEMBERED = 10_000;
/** The one masking step, for all that is written, posted or sent to a model. */
class Secrets {
    held = [];
    /** Keys that a text has shown by their form, so that their pieces are known in any other. */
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
    /** Keeps what is public readable, such as a commit, even if a variable holds it. */
    spare(...values) {
        for (const value of values)
            this.spared.add(value);
        this.finders = undefined;
    }
    mask(text) {
        return (0,secret/* maskSpans */.ep)(text, this.find(text));
    }
    /** For names and code, which a weak secret equals only by chance. */
    maskStrong(name) {
        return (0,secret/* maskSpans */.ep)(name, this.findStrong(name));
    }
    /** Masks plain data. What programs read in it stays valid. */
    maskAll(data) {
        return mapStrings(data, (text, kind) => this.maskField(text, kind));
    }
    /** The same patch, with as few secrets in its context as git allows. It cannot be masked, and still apply. */
    narrowPatch(bytes) {
        const encoding = (0,external_node_buffer_.isUtf8)(bytes) ? 'utf8' : 'latin1';
        return Buffer.from(this.narrowDiff(bytes.toString(encoding)), encoding);
    }
    /** Where the text holds secrets. */
    find(text) {
        return (0,secret/* joinSpans */.kU)([...this.findStrong(text), ...this.ready().weak.find(text), ...passwordsInUrls(text)]);
    }
    /** Where it holds those that cannot be there by chance. */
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

/***/ 31081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ep: () => (/* binding */ maskSpans),
/* harmony export */   kU: () => (/* binding */ joinSpans),
/* harmony export */   v5: () => (/* binding */ MASK)
/* harmony export */ });
const MASK = '***';
/** In the text's order, with those that touch joined. */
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
/** The spans are joined ones. */
function maskSpans(text, spans) {
    const kept = spans.map(({ start }, at) => text.slice(spans[at - 1]?.end ?? 0, start));
    return [...kept, text.slice(spans.at(-1)?.end ?? 0)].join(MASK);
}


/***/ }),

/***/ 69716:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ markedEncoding),
/* harmony export */   E4: () => (/* binding */ decodeSource),
/* harmony export */   RE: () => (/* binding */ lineEndingOf),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   uz: () => (/* binding */ splitLines)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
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
    // Latin-1 gives every byte back unchanged, whatever the file really is.
    const encoding = (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? 'utf8' : 'latin1';
    return { text: bytes.toString(encoding), encode: (to) => Buffer.from(to, encoding) };
}
function textOf(bytes) {
    return bytes ? decodeSource(bytes).text : '';
}
const MARKS = { fffe: 'utf-16le', feff: 'utf-16be', efbb: 'utf-8' };
/** What a BOM says. PowerShell's `>` writes UTF-16, and Notepad may add one to UTF-8. */
const markedEncoding = (bytes) => MARKS[bytes.toString('hex', 0, 2)];
/** Lines with their endings. */
function splitLines(text) {
    return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
function lineEndingOf(text) {
    return /\r?\n/.exec(text)?.[0] ?? '\n';
}
/** Neither blank nor a comment. */
const indentOf = (line = '') => /^[ \t]*/.exec(line)?.[0] ?? '';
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

/***/ 44474:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   TM: () => (/* binding */ firstLine),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   XT: () => (/* binding */ listSome),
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
/** The same, for names that are to be shown as code. */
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


/***/ }),

/***/ 50286:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q7: () => (/* binding */ keysIn),
  Nc: () => (/* binding */ resultFolderOf),
  f5: () => (/* binding */ settingsOf)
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


/** Checks the options even when they go unused, so that a fork's run without the key tells of a mistake too. */
function modelOf(given) {
    const [apiKey, baseUrl] = [(0,values/* optionValue */.TN)(given, 'api-key'), (0,values/* optionValue */.TN)(given, 'base-url')];
    if (baseUrl && !(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl))) {
        throw new errors/* UserError */.yo(`base-url cannot be "${baseUrl}".`, 'Give a whole address, such as http://localhost:8080/v1.');
    }
    if (apiKey && /[^!-~]/.test(apiKey))
        throw new errors/* UserError */.yo('api-key holds a space or a character that no key has.', 'Give the key alone.');
    const model = {
        apiKey,
        baseUrl: baseUrl?.replace(/\/(chat\/completions|responses)\/?$/, ''),
        name: (0,values/* optionValue */.TN)(given, 'model') ?? '',
        api: (0,values/* optionValue */.TN)(given, 'model-api'),
        prices: pricesOf((0,values/* optionValue */.TN)(given, 'prices')),
        maxCost: (0,values/* numberOf */.rl)(given, 'max-cost', { mayBeZero: true }),
        maxTokens: (0,values/* numberOf */.rl)(given, 'max-tokens', { whole: true }),
    };
    return apiKey || baseUrl ? model : undefined;
}
/** Two numbers without names are the input's and the output's. */
function pricesOf(text) {
    if (!text)
        return undefined;
    const parts = text.split(/\s*[,\n]\s*/).map((part) => part.split(/\s*=\s*/));
    const isBare = parts.length === 2 && parts.every((part) => part.length === 1);
    const named = isBare ? parts.map(([price], at) => [at === 0 ? 'input' : 'output', price]) : parts;
    const { input, output, cached = input, 'cache-write': cacheWrite = input, ...unknown } = Object.fromEntries(named);
    if (Object.keys(unknown).length > 0 ||
        ![input, output, cached, cacheWrite].every((price) => values/* DECIMAL */.SC.test(price))) {
        throw new errors/* UserError */.yo(`prices cannot be "${text}".`, 'Give US dollars for a million tokens, such as input=2,cached=0.1,output=10.');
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







/** The model's key, unless it is a word such as "ollama" that a local server ignores and code may well contain. */
function keysIn(given) {
    const key = given['api-key']?.trim() ?? '';
    return /^[a-z]{0,11}$/i.test(key) ? [] : [key];
}
/** Apart from the other settings, because bad options get a result folder too. */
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
        throw new errors/* UserError */.yo(`patch was given, but ${command} does not read one.`, 'Use the verify command.');
    const model = modelOf(given);
    const engines = enginesOf(given);
    if (command === 'repair' && !model && !engines.includes('search')) {
        throw new errors/* UserError */.yo('engines names only the agent, which has no model.', 'Set api-key or base-url, or add search to engines.');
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
        maxMinutes: (0,values/* numberOf */.rl)(given, 'max-minutes'),
        maxPatchLines: (0,values/* numberOf */.rl)(given, 'max-patch-lines', { whole: true }),
        maxAttempts: (0,values/* numberOf */.rl)(given, 'max-attempts', { whole: true }),
        issue: (0,values/* pathOf */.XM)(given, 'issue'),
        workspace: (0,values/* optionValue */.TN)(given, 'workspace'),
        isolate: (0,values/* optionValue */.TN)(given, 'isolate'),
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
    throw new errors/* UserError */.yo(`shard cannot be "${text}".`, 'Give a number from 1 and the count of jobs, such as 2/4.');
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
    repair: 'Find the fault, repair it and prove the patch',
    locate: 'Rank the suspects and stop',
    verify: "Put the diff in `patch`, a person's or another tool's, through the gate",
};
/** The commands that only the action has. */
const ACTION_COMMANDS = {
    publish: "Post the result folders that `results` matches, and run none of the project's code",
    learn: 'Update the memory from merged and closed pull requests. For a schedule on the default branch',
};
/** The one table behind action.yml, the flags, `--help` and docs/options.md. */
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
        description: 'The project, inside a git repository. Other relative paths start here',
    },
    'test-command': {
        value: 'COMMAND',
        otherwise: "pytest, in the project's own environment or the job's Python",
        description: 'A shell command that ends up running the tests, such as `uv run pytest -m "not slow"`',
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
    patch: { value: 'FILE', description: 'The diff for `verify` to judge' },
    issue: {
        value: 'FILE',
        otherwise: 'in the action, the issue that was labelled `bug:auto-fix`',
        description: 'A text that describes a bug. If no test fails, the agent first writes one that does',
    },
    'api-key': {
        value: 'KEY',
        otherwise: 'in the CLI, `OPENAI_API_KEY`',
        description: "The model's key. A key or a base URL turns on the agent and the judge",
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
        description: 'How to talk to it. `auto` is Responses for OpenAI and Chat Completions elsewhere, in plain `text` if tool calls fail',
    },
    prices: {
        value: 'PRICES',
        otherwise: "built in for OpenAI's models; high ones for any other hosted model",
        description: 'US dollars for a million tokens, as `input=2,output=10`, with `cached` and `cache-write` if they differ from `input`',
    },
    engines: { value: 'NAMES', default: 'search,agent', description: 'The engines that may propose patches' },
    memory: {
        value: 'SWITCH',
        default: 'on',
        choices: ['on', 'off'],
        description: "Take advice from earlier repairs and reviewers' verdicts, and record this run's",
    },
    'max-attempts': {
        value: 'NUMBER',
        default: '3',
        description: 'The patches that the agent may submit for one cause',
    },
    'max-cost': {
        value: 'USD',
        default: '0.50',
        description: 'The most that the whole run may spend on the model',
    },
    'max-tokens': {
        value: 'NUMBER',
        default: '400000',
        description: 'The most tokens, in and out, for the whole run',
    },
    'max-minutes': {
        value: 'NUMBER',
        default: '5',
        description: 'The time for the whole run but for publishing. Fractions are allowed',
    },
    'max-patch-lines': {
        value: 'NUMBER',
        default: '60',
        description: 'The most lines, added plus removed, in each fix',
    },
    'protected-files': {
        value: 'GLOB',
        list: true,
        description: 'Files that no patch may change, besides tests, test data, configuration and workflows. As in `.gitignore`, a name with no slash before its end matches at any depth, and `!` makes an exception to the lines above it',
    },
    workspace: {
        value: 'PLACE',
        default: 'copy',
        choices: ['copy', 'in-place'],
        description: 'Where the tests run. `in-place` runs patched code in the checkout itself, for a test command that no private copy can serve',
    },
    isolate: {
        value: 'MODE',
        default: 'auto',
        choices: ['auto', 'required', 'off'],
        description: "Keeps patched code from the network and from files outside the copy. `auto` allows a CI job's own services, `required` no network at all, and `off` everything",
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
    out: { value: 'DIR', otherwise: 'a new temporary folder', description: 'The result folder' },
    deliver: {
        value: 'WAY',
        only: 'action',
        default: 'auto',
        choices: ['auto', 'comment', 'commit', 'pull-request', 'none'],
        description: 'How to post the result. `auto` comments on a pull request, opens one for an issue or a scheduled or manual run on the default branch, and otherwise writes the job summary only',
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
        description: "Names this leg of the job's matrix. The default is right unless you want another name",
    },
    'github-token': {
        value: 'TOKEN',
        only: 'action',
        // biome-ignore lint/suspicious/noTemplateCurlyInString: an expression for the runner
        default: '${{ github.token }}',
        description: 'Fetches the base, and posts the result',
    },
    apply: { only: 'cli', description: 'Leave the verified patch in the working tree' },
    json: { only: 'cli', description: 'Print only the report on stdout, as JSON' },
};
const OUTPUTS = {
    conclusion: '`fixed`, `partial`, `green`, `located`, `flaky`, `no-fix`, `rejected` or `error`; `learned` for `learn`; `skipped` where there was nothing to do',
    'patch-file': 'The path of fix.patch, or empty if no patch is offered',
    'report-file': 'The path of report.json',
    'result-dir': "The folder that holds both, report.md, the test logs and the model's trajectory",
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
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64539);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69716);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44474);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45650);








const ORIGIN_FILE = 'origin.json';
/** The hash of each file that a run wrote, by which the next knows what it may replace. */
const CONTENTS_FILE = '.regreen-result.json';
const FILES = ['report.json', 'report.md', 'fix.patch', 'trajectory.json', ORIGIN_FILE];
const LOG = /^(\d{2,}-[a-z-]+|internal-error)\.log$/;
/** The logs of release 0.1.0, which wrote no list of contents. */
const FIRST_LOGS = /^logs\/(internal-error|\d+-(base|baseline|clock-back|coverage(-after|-before)?|failure-alone|failures-(again|traced)|isolation-check|new-test|order|other-seed|proof|reported-failures|rerun|targets|test-update|unpatched))\.log$/;
const LARGEST_FILE = 256 * 2 ** 20;
const hashOf = (content) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex');
/** What the folder holds under the names of a result's files, whoever wrote it. */
function resultNamesIn(folder) {
    const logs = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .listFolder */ .bt)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'logs')).filter(({ name }) => LOG.test(name));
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
        // The action adds it to a folder that is already written.
        if (name === ORIGIN_FILE)
            return hasFields((0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .qF)(bytes.toString()), 'version job directory leg attempt');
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
function belongsTo({ fixes, model }, name, bytes) {
    const text = bytes.toString();
    if (name === 'report.md')
        return text.startsWith('### Regreen: ');
    if (name === 'trajectory.json') {
        const json = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .qF)(text);
        return !!model && Array.isArray(json) && json.every((item) => hasFields(item, 'purpose messages'));
    }
    if (name === 'fix.patch') {
        const diffs = fixes.map((fix) => fix?.diff).join('');
        // The report's diffs are decoded and masked, so only plain lines can be compared.
        const changed = text.match(/^[+-][\t -~]*$/gm) ?? [];
        const isSame = diffs.includes('***') || changed.every((line) => diffs.includes(line));
        return fixes.length > 0 && text.startsWith('diff --git ') && isSame;
    }
    return name === 'report.json' || FIRST_LOGS.test(name);
}
function isReport(json) {
    return (hasFields(json, 'version conclusion tested failures suspects fixes usage') &&
        Object.hasOwn(_report_js__WEBPACK_IMPORTED_MODULE_6__/* .EXIT_CODES */ .ai, String(json.conclusion)) &&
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
/** Undefined for a link, which Regreen never makes, and for what cannot be read. */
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
    const json = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .qF)(bytesIn(folder, name)?.toString() ?? '');
    return isRecord(json) ? json : undefined;
}
function inTheWay(folder, names) {
    const [they, them] = names.length > 1 ? ['they are', 'them'] : ['it is', 'it'];
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The result folder ${folder} holds ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_7__/* .listSome */ .XT)(names)}. A result would replace ${them}, and ${they} not what an earlier run wrote.`, `Set out to a new or empty folder, or move ${them} away.`);
}


/***/ }),

/***/ 72527:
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
// Control characters but tab and line feed, and the marks that reorder what a reviewer sees.
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
/** Text that a terminal or a page shows as it is, and does not obey. */
function printable(text) {
    return text
        .replaceAll('\r\n', '\n')
        .replace(UNPRINTABLE, (character) => `\\u{${character.charCodeAt(0).toString(16)}}`);
}
/** Text in which the Actions runner finds no command. It reads `::` at a line's start, and `##[` anywhere. */
function inertInLog(text) {
    return text.replace(/^([^\S\n\r\u2028\u2029]*):(?=:)/gm, '$1: ').replaceAll('##[', '## [');
}
// Even in code: a marker is looked for in the raw text, and a squash merge makes a body a commit message.
const ACTIVE_IN_CODE = /<!--\s*(?=regreen)|\b(close[sd]?|fix(e[sd])?|resolve[sd]?)(?=:?\s+\S{0,200}?(#|GH-|\/issues\/)\d)/gi;
const defused = (text) => printable(text).replace(ACTIVE_IN_CODE, `$&${ZERO_WIDTH_SPACE}`);
/** Whether a code block holds exactly this text, so that it can be copied or committed from there. */
const isVerbatim = (text) => defused(text) === text && !/[\ufeff\u2028\u2029]/.test(text);
const oneLine = (text) => defused(text).replace(/\s+/g, (space) => (space.includes('\n') ? ' ' : space));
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
    return `${fence}${language}\n${defused(text).replace(/\n$/, '')}\n${fence}`;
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
/** For a title or a commit message, which are not Markdown but still mention, close, and obey `[skip ci]`. */
function titleText(text) {
    return unlinked(oneLine(text).trim()).replace(/\[(?=[\w ]*(skip|no ci))/gi, `$&${ZERO_WIDTH_SPACE}`);
}
/** A table's cells are cut at bars before anything else is read, even inside code. */
function tableRow(cells) {
    const keepBars = (cell) => cell.replace(/\\(?=\|)/g, `\\${ZERO_WIDTH_SPACE}`).replaceAll('|', '\\|');
    return `| ${cells.map(keepBars).join(' | ')} |`;
}


/***/ }),

/***/ 84375:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fc: () => (/* binding */ printOf),
/* harmony export */   Ok: () => (/* binding */ marksOf),
/* harmony export */   Po: () => (/* binding */ lineHashes),
/* harmony export */   oh: () => (/* binding */ changedLineCount),
/* harmony export */   qW: () => (/* binding */ readPatchBytes),
/* harmony export */   su: () => (/* binding */ idOfDiff),
/* harmony export */   sy: () => (/* binding */ writeFileDiffs),
/* harmony export */   x2: () => (/* binding */ readFileDiffs),
/* harmony export */   yX: () => (/* binding */ applyFileDiff)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73857);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85725);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85796);
/* harmony import */ var _core_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77815);



const NO_FILE = '/dev/null';
/** Undefined unless the text is a diff that only edits, adds or deletes plain files, each once. */
function readFileDiffs(text) {
    let parsed;
    try {
        parsed = (0,diff__WEBPACK_IMPORTED_MODULE_2__/* .parsePatch */ .i)(text);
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
/** A diff's bytes are in each file's own encoding, so the lines are read as Latin-1. Paths are always UTF-8. */
function readPatchBytes(bytes) {
    return readFileDiffs(bytes.toString('latin1'))?.map((file) => {
        // A path in quotes has been decoded already.
        const raw = Buffer.from(file.path, 'latin1');
        return raw.toString('latin1') === file.path && (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(raw) ? { ...file, path: raw.toString() } : file;
    });
}
/** Written anew, so that git finds nothing in the text that was not checked. */
function writeFileDiffs(files) {
    return files
        .map(({ path, change, hunks }) => (0,diff__WEBPACK_IMPORTED_MODULE_3__/* .formatPatch */ .Gu)({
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
    const after = (0,diff__WEBPACK_IMPORTED_MODULE_4__/* .applyPatch */ .X)(text ?? '', { ...names, hunks });
    if (after === false || (change === 'delete' && after !== ''))
        return undefined;
    return change === 'delete' ? null : after;
}
const changedLineCount = (files) => files.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines)).filter((line) => /^[+-]/.test(line))
    .length;
/** The same wherever the lines stand in their files, and whatever line ends the checkout had. */
function idOfDiff(diff) {
    return (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .shortHash */ .B)(diff
        .replaceAll('\r', '')
        .split('\n')
        .filter((line) => !line.startsWith('@@')), 12);
}
/** Blind to line ends, and to space at the end of a line. */
const lineHashes = (lines) => lines.map((line) => (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .shortHash */ .B)(line.trimEnd(), 6)).join(' ');
function marksOf(diff) {
    return (readFileDiffs(diff) ?? []).flatMap(({ path, hunks }) => hunks.map(({ lines }) => {
        // One line of context places a deletion or an insertion. More would tie the fix to code that it left alone.
        const isChanged = (line) => /^[+-]/.test(line);
        const near = lines.slice(Math.max(0, lines.findIndex(isChanged) - 1), lines.findLastIndex(isChanged) + 2);
        const side = (sign) => lineHashes(near.filter((line) => ` ${sign}`.includes(line.charAt(0))).map((line) => line.slice(1)));
        return { path, before: side('-'), after: side('+') };
    }));
}
/** Unlike a diff's id, it outlives changes to the code around the fix. */
const printOf = (marks) => marks.length > 0
    ? (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .shortHash */ .B)(marks.map(({ path, before, after }) => [path, before, after]), 12)
    : undefined;


/***/ }),

/***/ 63021:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ renderMarkdown)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44474);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72527);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57142);



const MOST_ROWS = 10;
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
const diffBlock = (diff) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)(diff.replace(/(?<=^|\n)diff --git [^\n]*\n/g, ''), 'diff');
const sentence = (text) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)((0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(text, LONGEST_SENTENCE));
/**
 * What to do and why, with the proof and the rest folded away. Within `mostBytes`, later sections go first,
 * and a diff is left out whole rather than cut.
 */
function renderMarkdown(report, mostBytes = Number.POSITIVE_INFINITY, view = {}) {
    const heading = `### Regreen: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)((0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .headline */ .Pl)(report))}`;
    const cautions = view.cautions?.length ? `> [!NOTE]\n> ${view.cautions.join(' ')}` : '';
    const footer = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .facts */ .Ix)(sentence((0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .usageFacts */ .fC)(report)), view.runUrl && `[run, logs and patch](${view.runUrl})`);
    const pageOf = (sections) => `${[heading, cautions, ...sections, footer && `<sub>${footer}</sub>`].filter(Boolean).join('\n\n')}\n`;
    const folded = [checksSection, failuresSection, suspectsSection, warningsSection].map((of) => of(report));
    const pages = FROM_FULLEST.map((fullness) => [
        ...leadSections(report, view, fullness),
        ...folded.slice(0, fullness.folded),
    ]);
    pages.push(['The report is too long to show here: see report.md in the result folder.']);
    return pages.map(pageOf).find((page) => Buffer.byteLength(page) <= mostBytes) ?? `${heading}\n`;
}
function leadSections(report, view, { diffs, command }) {
    const { error, fixes, diagnoses } = report;
    const outdated = diagnoses.filter(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .isOutdatedTest */ .zT);
    const tested = sentence((0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .testedFacts */ .Bz)(report, view.head, view.legs));
    const fixSections = fixes.map((fix, at) => {
        const isAlternative = fix.reverts && outdated.length > 0;
        const lead = isAlternative
            ? '**If the change was not intended:** '
            : fixes.length > 1
                ? `**${at + 1}.** `
                : '';
        return lead + fixSection(fix, diffs, view.fixNotes?.[at]);
    });
    return [
        error ? `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)((0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(error.cause, 10 * LONGEST_SENTENCE))}\n\n${sentence(error.remedy)}` : '',
        ...outdated.map((diagnosis) => diagnosisSection(diagnosis, diffs)),
        ...fixSections,
        ...diagnoses
            .filter((diagnosis) => !(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .isOutdatedTest */ .zT)(diagnosis))
            .map((diagnosis) => diagnosisSection(diagnosis, diffs)),
        ...(view.notes ?? []),
        tested && `${fixes.length > 0 ? 'Verified' : 'Tested'} on ${tested}`,
        command && view.applyCommand
            ? details('Apply it locally', `At the root of the repository:\n\n${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)(view.applyCommand, 'sh')}`)
            : '',
    ];
}
function diagnosisSection({ summary, remedy, testPatch }, withDiff) {
    const text = `${sentence(summary)} ${sentence(remedy)}`;
    return testPatch && withDiff ? `${text}\n\n${diffBlock(testPatch)}` : text;
}
function fixSection(fix, withDiff, note = '') {
    const diff = withDiff
        ? diffBlock(fix.diff)
        : 'The diff is too long to show here: it is fix.patch in the result folder.';
    const confidence = [`**Confidence: ${fix.confidence}.**`, ...fix.doubts.map(sentence), note].join(' ');
    return [sentence(fix.explanation), diff, confidence.trimEnd()].join('\n\n');
}
function checksSection({ checks, fixes, conclusion }) {
    if (checks.length === 0)
        return '';
    const items = checks
        .map(({ name, passed, detail }) => `- ${passed ? '✓' : '✗'} **${sentence(name)}**: ${sentence(detail)}`)
        .join('\n');
    if (fixes.length > 0)
        return details(`Proof: ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(checks.filter(({ passed }) => passed).length, 'check')} passed`, items);
    return conclusion === 'rejected'
        ? details('Checks', items, true)
        : details('The closest candidate was refused', items);
}
function failuresSection({ failures }) {
    if (failures.length === 0)
        return '';
    const openFirst = failures.toSorted((a, b) => Number(a.status === 'fixed') - Number(b.status === 'fixed'));
    const rows = openFirst
        .slice(0, MOST_ROWS)
        .map(({ id, status, message = '' }) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .tableRow */ .jD)([(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .codeSpan */ .SS)((0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(id, 200)), (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(status), (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .codeSpan */ .SS)((0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(message, 200))]));
    const more = failures.length > MOST_ROWS ? [`\nAnd ${failures.length - MOST_ROWS} more, in report.json.`] : [];
    return details((0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(failures.length, 'failing test'), ['| Test | Status | Failure |', '|---|---|---|', ...rows, ...more].join('\n'));
}
function suspectsSection({ suspects, fixes, diagnoses, conclusion }) {
    if (suspects.length === 0 || conclusion === 'fixed')
        return '';
    return details('Suspects', suspects.slice(0, MOST_SUSPECTS).map(suspectItem).join('\n\n'), fixes.length === 0 && !diagnoses.some(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .isOutdatedTest */ .zT));
}
function suspectItem(suspect, rank) {
    const place = `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .codeSpan */ .SS)(suspect.function)} at ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .codeSpan */ .SS)(`${suspect.file}:${suspect.line}`)}`;
    const rows = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .excerptRows */ .$E)(suspect.excerpt ?? []).map(({ text }) => text);
    const title = `**${rank + 1}.** ${place}, score ${suspect.score.toFixed(2)}: ${sentence(suspect.reasons.join('; '))}`;
    return rows.length > 0 ? `${title}\n\n${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)(rows.join('\n'))}` : title;
}
function warningsSection({ warnings }) {
    if (warnings.length === 0)
        return '';
    return details((0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(warnings.length, 'note'), warnings
        .slice(0, MOST_NOTES)
        .map((warning) => `- ${sentence(warning)}`)
        .join('\n'));
}
function details(summary, body, isOpen = false) {
    return `<details${isOpen ? ' open' : ''}><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}


/***/ }),

/***/ 45650:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ REPORT_VERSION),
/* harmony export */   _O: () => (/* binding */ emptyReport),
/* harmony export */   ai: () => (/* binding */ EXIT_CODES)
/* harmony export */ });
/** Fields may be added to report.json. None may be removed or change its meaning. */
const REPORT_VERSION = 1;
const EXIT_CODES = {
    fixed: 0,
    green: 0,
    located: 0,
    partial: 1,
    flaky: 1,
    'no-fix': 1,
    rejected: 1,
    error: 2,
};
function emptyReport() {
    return {
        version: REPORT_VERSION,
        conclusion: 'no-fix',
        tested: { commit: null, python: null, ran: 0, total: 0, complete: false },
        base: null,
        model: null,
        isolation: null,
        shard: null,
        failures: [],
        diagnoses: [],
        suspects: [],
        fixes: [],
        checks: [],
        warnings: [],
        stopped: null,
        error: null,
        usage: { seconds: 0, candidates: 0, inputTokens: 0, outputTokens: 0, usd: 0 },
    };
}


/***/ }),

/***/ 68882:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ ResultFolder),
/* harmony export */   h: () => (/* binding */ ownFilesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24452);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3828);
/* harmony import */ var _earlier_result_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85334);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63021);






/** What Regreen itself wrote, and masked. The folder may hold anything else. */
function ownFilesIn(folder) {
    return (0,_earlier_result_js__WEBPACK_IMPORTED_MODULE_4__/* .resultNamesIn */ .jm)(folder)
        .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name))
        .filter((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file).isFile());
}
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
        (0,_earlier_result_js__WEBPACK_IMPORTED_MODULE_4__/* .earlierResultIn */ .Bk)(this.path);
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(this.path, { recursive: true });
        }
        catch (error) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The result folder ${this.path} cannot be made (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error)}).`, 'Set out to a folder that can be written.');
        }
    }
    /** Logs wait in memory, and are masked when every secret of the run is known. */
    addTestLog(label, output) {
        this.addLog(`${String(this.logs.size + 1).padStart(2, '0')}-${label}`, output);
    }
    addLog(name, text) {
        this.logs.set(`logs/${name}.log`, text);
    }
    write(unmasked, patch, trajectory = []) {
        const { path, secrets } = this;
        // The logs come first: they may show a key whole that the report has only a piece of.
        const extras = new Map([...this.logs].map(([name, text]) => [name, secrets.mask(text)]));
        if (trajectory.length > 0)
            extras.set('trajectory.json', asJson(secrets.maskAll(trajectory)));
        const report = secrets.maskAll(unmasked);
        this.create();
        // An earlier run's patch must not pass for this run's.
        for (const name of (0,_earlier_result_js__WEBPACK_IMPORTED_MODULE_4__/* .earlierResultIn */ .Bk)(path))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name), { force: true });
        const files = {};
        const save = (name, content) => {
            writeNew((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name), content);
            files[name] = (0,_earlier_result_js__WEBPACK_IMPORTED_MODULE_4__/* .hashOf */ .qQ)(content);
        };
        try {
            if (patch)
                save('fix.patch', secrets.narrowPatch(Buffer.isBuffer(patch) ? patch : (0,_core_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .diffBytes */ .DL)(patch)));
            save('report.json', asJson(report));
            save('report.md', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .renderMarkdown */ .G)(report));
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'logs'), { recursive: true });
            for (const [name, text] of extras)
                ifRoom(() => save(name, text));
        }
        finally {
            ifRoom(() => writeNew((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, _earlier_result_js__WEBPACK_IMPORTED_MODULE_4__/* .CONTENTS_FILE */ .Of), asJson({ files })));
        }
        const patchFile = patch && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'fix.patch');
        return { report, folder: path, reportFile: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, 'report.json'), patchFile };
    }
}
const asJson = (data) => `${JSON.stringify(data, null, 2)}\n`;
/** Never through a link or over another file, and never half. */
function writeNew(file, content) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, content, { flag: 'wx' });
    }
    catch (error) {
        if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .isDiskFull */ .b$)(error))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file, { force: true });
        throw error;
    }
}
/** A full disk costs the logs, not the patch and the report that were written before them. */
function ifRoom(write) {
    try {
        write();
    }
    catch (error) {
        if (!(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .isDiskFull */ .b$)(error))
            throw error;
    }
}


/***/ }),

/***/ 91488:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44474);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72527);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45650);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57142);





const MOST_FAILURES = 10;
const MOST_SUSPECTS = 10;
/** The report for a terminal. It ends with the patch, which is what stays on the screen. */
function renderTerminal(report, coloured) {
    const colours = picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(coloured);
    const tone = _report_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT_CODES */ .ai[report.conclusion] === 0
        ? colours.green
        : report.conclusion === 'rejected'
            ? colours.red
            : colours.yellow;
    const sections = [
        `${colours.bold(tone((0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .headline */ .Pl)(report)))}\n${colours.dim((0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .facts */ .Ix)((0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .testedFacts */ .Bz)(report), (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .usageFacts */ .fC)(report)).replaceAll('`', ''))}`,
        ...report.diagnoses.filter(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .isOutdatedTest */ .zT).flatMap((diagnosis) => diagnosisLines(diagnosis, colours)),
        failureLines(report, colours),
        report.fixes.length > 0 ? '' : suspectLines(report.suspects, colours),
        report.checks
            .map(({ name, passed, detail }) => `  ${passed ? colours.green('✓') : colours.red('✗')} ${name.padEnd(9)} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(detail)}`)
            .join('\n'),
        ...report.diagnoses.flatMap((diagnosis) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .isOutdatedTest */ .zT)(diagnosis) ? [] : diagnosisLines(diagnosis, colours)),
        ...report.fixes.map((fix) => fixLines(fix, colours)),
    ];
    return `${sections.filter(Boolean).join('\n\n')}\n`;
}
function diagnosisLines({ summary, remedy, testPatch = '' }, colours) {
    return [(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(`${summary}\n${remedy}`), paintDiff(testPatch, colours)];
}
function failureLines({ failures }, colours) {
    const lines = failures.slice(0, MOST_FAILURES).map(({ id, status, message }) => {
        const tone = status === 'fixed' ? colours.green : status === 'unfixed' ? colours.red : colours.yellow;
        const said = message && status !== 'fixed' ? colours.dim(`  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)((0,_core_words_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(message, 100))}`) : '';
        return `  ${tone(status)} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(id)}${said}`;
    });
    if (failures.length > MOST_FAILURES)
        lines.push(`  and ${failures.length - MOST_FAILURES} more`);
    return lines.join('\n');
}
function suspectLines(suspects, colours) {
    return suspects
        .slice(0, MOST_SUSPECTS)
        .map((suspect, rank) => {
        const title = `${String(rank + 1).padStart(2)}. ${suspect.score.toFixed(2)}  ${colours.bold((0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(suspect.function))}`;
        const rows = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .excerptRows */ .$E)(suspect.excerpt ?? []).map(({ text, suspicious }) => (suspicious ? colours.yellow : colours.dim)((0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(text)));
        const body = rows.length > 0 ? [(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(suspect.reasons.join('; ')), ...rows, ''] : [];
        return [
            `${title}  ${colours.cyan((0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(`${suspect.file}:${suspect.line}`))}`,
            ...body.map((line) => line && `    ${line}`),
        ].join('\n');
    })
        .join('\n')
        .trimEnd();
}
function fixLines({ explanation, confidence, doubts, diff }, colours) {
    const trust = (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)([`Confidence: ${confidence}.`, ...doubts].join(' '));
    return [colours.bold((0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(explanation)), trust, '', paintDiff(diff, colours)].join('\n');
}
function paintDiff(diff, colours) {
    const paint = (line) => {
        if (/^(diff --git|--- |\+\+\+ )/.test(line))
            return colours.bold(line);
        return ({ '+': colours.green, '-': colours.red, '@': colours.cyan }[line.charAt(0)] ?? String)(line);
    };
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(diff).replace(/\n$/, '').split('\n').map(paint).join('\n');
}


/***/ }),

/***/ 57142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ excerptRows),
/* harmony export */   Ax: () => (/* binding */ shortCommit),
/* harmony export */   Bz: () => (/* binding */ testedFacts),
/* harmony export */   Ix: () => (/* binding */ facts),
/* harmony export */   Jw: () => (/* binding */ isIdleShard),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   fC: () => (/* binding */ usageFacts),
/* harmony export */   zT: () => (/* binding */ isOutdatedTest)
/* harmony export */ });
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44474);

// What the Markdown and the terminal views both say. Backticks mark code.
/** The diagnoses that a view leads with: where the tests are outdated, a fix is the less likely remedy. */
const isOutdatedTest = ({ kind }) => kind === 'outdated-test';
/** A shard that got none of the failures says nothing about those of the others. */
const isIdleShard = ({ diagnoses }) => diagnoses.some(({ kind }) => kind === 'other-shard');
function headline(report) {
    const outdated = new Set(report.diagnoses.filter(isOutdatedTest).flatMap(({ tests }) => tests)).size;
    if (outdated === 0)
        return conclusionInWords(report);
    const lead = `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(outdated, 'failing test')} ${outdated === 1 ? 'looks' : 'look'} outdated`;
    const others = report.failures.length - outdated;
    return others > 0 ? `${lead}, of ${report.failures.length} that fail` : lead;
}
function conclusionInWords(report) {
    const { conclusion, failures, fixes, tested, suspects, stopped, diagnoses } = report;
    const failing = (0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(failures.length, 'failing test');
    const fixed = failures.filter(({ status }) => status === 'fixed').length;
    const patch = fixes[0]?.engine === 'external' ? 'The patch is verified: it repairs' : 'A verified patch repairs';
    switch (conclusion) {
        case 'fixed':
        case 'partial':
            if (fixed < failures.length)
                return `${patch} ${fixed} of ${failing}`;
            return `${patch} ${['the failing test', 'both failing tests'][fixed - 1] ?? `all ${failing}`}`;
        case 'green':
            return tested.ran > 0 ? `No test fails (${tested.ran} ran)` : 'No test fails';
        case 'located':
            return `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(suspects.length, 'suspect')} for ${failing}`;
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
    return facts(commit && `commit ${shortCommit(commit)}${merged}`, tested.python && `Python ${tested.python}`, legs.length > 0 && `matrix ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listCode */ .sb)(legs, 4)}`, shard && `shard ${shard}`, tested.ran > 0 &&
        (tested.complete ? (0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(tested.ran, 'test') : `${tested.ran} of ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(tested.total, 'test')}`));
}
function usageFacts({ usage, model, isolation }) {
    return facts(isolation && isolationInWords(isolation), usage.candidates > 0 && `${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(usage.candidates, 'candidate')} tried`, usage.inputTokens > 0 && `\`${model}\`, ${(0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(usage.inputTokens + usage.outputTokens, 'token')}`, usage.usd > 0 && `${usage.usd.toFixed(3)} USD`, usage.seconds > 0 && (0,_core_words_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(usage.seconds));
}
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
/** A git hook runs with these set, and they would lead git from a copy back to the user's repository. */
const WITHOUT_LOCATION = {
    GIT_DIR: undefined,
    GIT_COMMON_DIR: undefined,
    GIT_WORK_TREE: undefined,
    GIT_INDEX_FILE: undefined,
    GIT_OBJECT_DIRECTORY: undefined,
};
/** Every git call of the core goes through here. None writes to the user's repository or uses the network. */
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
/** For questions that git answers with a failure when the answer is "there is none". */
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
