export const id = 306;
export const ids = [306];
export const modules = {

/***/ 56110:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ Review),
  j: () => (/* binding */ fixOfSuggestion)
});

// EXTERNAL MODULE: ./lib/core/patches/diff.js
var diff = __webpack_require__(82319);
// EXTERNAL MODULE: ./lib/core/text/words.js
var words = __webpack_require__(58602);
// EXTERNAL MODULE: ./lib/report/views/escape.js
var views_escape = __webpack_require__(76476);
// EXTERNAL MODULE: ./lib/report/views/wording.js
var wording = __webpack_require__(23723);
// EXTERNAL MODULE: ./lib/github/comments/record.js
var record = __webpack_require__(89425);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./lib/core/text/text.js
var text_text = __webpack_require__(24932);
;// CONCATENATED MODULE: ./lib/github/comments/suggestions.js




const overlap = (a, b) => a.path === b.path && a.first <= b.last && b.first <= a.last;
/** Suggestions that add up to the patch. Undefined unless all of it fits: half a fix is not verified. */
function suggestionsFor(patch, spans) {
    const perFile = patch.map((edit) => suggestionsIn(edit, spans.get(edit.path) ?? []));
    return perFile.every((some) => some !== undefined) ? perFile.flat() : undefined;
}
function suggestionsIn(edit, spans) {
    const { path, before, after } = edit;
    // What GitHub makes of other encodings and line ends when it commits a suggestion is not documented.
    if (!before || !after || ![before, after].every((bytes) => (0,external_node_buffer_.isUtf8)(bytes) && !bytes.includes('\r')))
        return undefined;
    const [oldLines, newLines] = [(0,text_text/* splitLines */.uz)(before.toString()), (0,text_text/* splitLines */.uz)(after.toString())];
    const fits = ({ first, last }) => first <= last && spans.some((span) => span.first <= first && last <= span.last);
    // Each span of the old file, with the span of the new one that takes its place.
    const pairs = [];
    for (const { oldStart, newStart, removed, added } of (0,diff/* hunksOf */.Hs)(edit)) {
        const widened = (up, down) => [
            { first: oldStart - up, last: oldStart + removed.length - 1 + down },
            { first: newStart - up, last: newStart + added.length - 1 + down },
        ];
        // An insertion needs an existing line to attach to, and GitHub reads only blank lines as a deletion.
        const pair = [widened(0, 0), widened(1, 0), widened(0, 1)].find(([from, to]) => fits(from) && !/^\s+$/.test(textOf(newLines, to)));
        if (!pair)
            return undefined;
        const previous = pairs.at(-1);
        if (previous && previous[0].last >= pair[0].first) {
            previous[0].last = pair[0].last;
            previous[1].last = pair[1].last;
        }
        else
            pairs.push(pair);
    }
    const isExact = ([from, to]) => fits(from) &&
        (0,views_escape/* isVerbatim */.pt)(textOf(newLines, to)) &&
        [textOf(oldLines, from), textOf(newLines, to)].every((text) => text === '' || text.endsWith('\n'));
    return pairs.every(isExact)
        ? pairs.map(([from, to]) => ({ path, ...from, text: textOf(newLines, to) }))
        : undefined;
}
const textOf = (lines, { first, last }) => lines.slice(first - 1, last).join('');
function suggestionBlock(text) {
    const fence = (0,views_escape/* backticksAround */.bT)(text, 3);
    return `${fence}suggestion\n${text}${fence}`;
}

;// CONCATENATED MODULE: ./lib/github/comments/review.js






/** Holds the id of the job's comment, the id of the fix, and the number of the fix's part. */
const MARKER = /^<!-- regreen:suggestion (\w+) (\w+) (\d+) -->/;
/** The id of the fix that a review comment suggests, or did before it was withdrawn. */
const fixOfSuggestion = (body) => /^<!-- regreen:(?:suggestion|withdrawn) \w+ (\w+) /.exec(body)?.[1];
/** The one-click suggestions of one job on one pull request. */
class Review {
    github;
    pull;
    subject;
    secrets;
    constructor(github, pull, subject, secrets) {
        this.github = github;
        this.pull = pull;
        this.subject = subject;
        this.secrets = secrets;
    }
    /** Posts the offers that fit as suggestions, unless already posted. Returns their URLs by fix id. */
    async suggest(offers, caution = '') {
        const parts = await this.partsOf(offers, caution);
        if (parts.length === 0)
            return new Map();
        let posted = await this.list();
        const isPosted = (part) => posted.some((some) => isSame(some, part));
        const missing = parts.filter((part) => !isPosted(part));
        if (missing.length > 0) {
            await this.github.createOnce((once) => this.post(missing, once), async () => {
                posted = await this.list();
                return missing.every(isPosted) || undefined;
            });
            posted = await this.list();
            // Matrix legs that finish together may each post the same suggestion. Keep the first.
            for (const { id } of missing.flatMap((part) => posted.filter((some) => isSame(some, part)).slice(1)))
                await this.github.api.rest.pulls
                    .deleteReviewComment({ ...this.github.repo, comment_id: id })
                    .catch(() => { });
        }
        const firstParts = parts.filter(({ part }) => part === 0);
        return new Map(firstParts.flatMap((part) => posted
            .filter((some) => isSame(some, part))
            .slice(0, 1)
            .map(({ url }) => [part.fix, url])));
    }
    /** Withdraws this job's suggestions that could still be committed, but are no longer offered. */
    async withdrawAllBut(fixes) {
        for (const { id, subject, fix } of await this.list()) {
            if (subject !== this.subject || fixes.includes(fix))
                continue;
            await this.github.api.rest.pulls.updateReviewComment({
                ...this.github.repo,
                comment_id: id,
                body: `<!-- regreen:withdrawn ${subject} ${fix} -->\nRegreen withdrew this suggestion, which its run on ${(0,wording/* shortCommit */.Ax)(this.pull.head)} no longer supports.`,
            });
        }
    }
    /** Reassigns the suggestions of those subjects to this job. */
    async takeOver(subjects) {
        for (const { id, subject, body } of await this.list()) {
            if (!subjects.includes(subject))
                continue;
            await this.github.api.rest.pulls.updateReviewComment({
                ...this.github.repo,
                comment_id: id,
                body: body.replace(subject, this.subject),
            });
        }
    }
    async partsOf(offers, caution) {
        if (!offers.some(({ patch }) => patch))
            return [];
        const { api, repo } = this.github;
        const files = await api.paginate(api.rest.pulls.listFiles, {
            ...repo,
            pull_number: this.pull.number,
            per_page: 100,
        });
        const spans = new Map(files.map(({ filename, patch = '' }) => [filename, (0,diff/* hunkSpans */.SZ)(patch)]));
        const parts = [];
        for (const offer of offers) {
            const suggestions = (offer.patch && suggestionsFor(offer.patch, spans)) ?? [];
            const own = suggestions.map((suggestion, part) => {
                const marker = `<!-- regreen:suggestion ${this.subject} ${offer.id} ${part} -->`;
                const words = [part === 0 && wordsFor(offer), batchNote(part, suggestions.length), caution];
                const body = `${marker}\n${words.filter(Boolean).join(' ')}\n\n${suggestionBlock(suggestion.text)}`;
                return { ...suggestion, fix: offer.id, part, body };
            });
            // An insertion repeats the existing line that it is attached to, which may hold a secret.
            const isUsable = (part) => this.secrets.findStrong(part.text).length === 0 &&
                Buffer.byteLength(part.body) <= record/* LARGEST_BODY */.Yv &&
                !parts.some((other) => overlap(part, other));
            if (own.every(isUsable))
                parts.push(...own);
        }
        return parts;
    }
    post(parts, once) {
        return this.github.api.rest.pulls.createReview({
            ...this.github.repo,
            ...once,
            pull_number: this.pull.number,
            commit_id: this.pull.head,
            event: 'COMMENT',
            body: `Regreen has a fix for the tests that fail on ${(0,wording/* shortCommit */.Ax)(this.pull.head)}.`,
            comments: parts.map(({ path, first, last, body }) => ({
                path,
                body,
                line: last,
                side: 'RIGHT',
                ...(first < last && { start_line: first, start_side: 'RIGHT' }),
            })),
        });
    }
    /** Our suggestions that are not outdated, oldest first. */
    async list() {
        const { api, repo } = this.github;
        const comments = await api.paginate(api.rest.pulls.listReviewComments, {
            ...repo,
            pull_number: this.pull.number,
            per_page: 100,
        });
        const marked = comments.filter(({ body, line }) => line && MARKER.test(body));
        const self = marked.length > 0 && (await this.github.login());
        return marked
            .filter(({ user }) => user?.login === self)
            .map(({ id, html_url: url, body, line = 0 }) => {
            const [, subject = '', fix = '', part] = MARKER.exec(body) ?? [];
            return { id: Number(id), url, body, subject, fix, part: Number(part), line };
        })
            .sort((a, b) => a.id - b.id);
    }
}
const isSame = (posted, { fix, part, last }) => posted.fix === fix && posted.part === part && posted.line === last;
function wordsFor({ explanation, confidence, doubts }) {
    const sentence = (text) => (0,views_escape/* prose */.CS)((0,words/* clip */.$Q)(text, 1000));
    return [sentence(explanation), `**Confidence: ${confidence}.**`, ...doubts.slice(0, 5).map(sentence)].join(' ');
}
const batchNote = (part, parts) => parts > 1 && `Part ${part + 1} of ${parts}, which were verified together: commit them as one batch.`;


/***/ }),

/***/ 68079:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kl: () => (/* binding */ publisherOf),
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   tb: () => (/* binding */ offersOn)
/* harmony export */ });
/* harmony import */ var _core_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77815);
/* harmony import */ var _report_received_gather_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50453);
/* harmony import */ var _event_run_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81291);
/* harmony import */ var _pulls_offers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53994);




/** Distinguishes this job's posts from those of other jobs that post for the same tests. */
const publisherOf = ({ run }, tested = run.tested.workflow) => (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)([tested, run.workflow, run.job]);
const NOT_TOGETHER = 'These fixes come from separate jobs and were **not tested together**.';
/** What every page about these results says. */
function viewOf({ run, gathered }) {
    const { results, fixes, isApart } = gathered;
    const sources = fixes.length > 0 ? fixes.flatMap(({ from }) => from) : results;
    const missing = results.length > 1 && (0,_report_received_gather_js__WEBPACK_IMPORTED_MODULE_1__/* .missingShards */ .Q0)(results);
    return {
        legs: [...new Set(sources.filter(({ origin }) => origin.leg).map(_report_received_gather_js__WEBPACK_IMPORTED_MODULE_1__/* .legOf */ .Yk))],
        cautions: [isApart && NOT_TOGETHER, missing && `There is no result from shard ${missing}.`].flatMap((text) => text || []),
        runUrl: run.repository && run.tested.id && `${(0,_event_run_context_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryUrl */ .E)(run)}/actions/runs/${run.tested.id}`,
    };
}
/** The fixes, applied to a commit's files. If the files cannot be read, the fixes keep only their diffs. */
async function offersOn(commit, { github, files, gathered }, fixes = gathered.fixes) {
    const place = () => (0,_pulls_offers_js__WEBPACK_IMPORTED_MODULE_3__/* .placeFixes */ .dp)(fixes, files, commit);
    return (await github.attempt('read the files that the fix changes', 'contents: read', place)) ?? fixes;
}


/***/ }),

/***/ 10466:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Is: () => (/* binding */ isSettled),
/* harmony export */   Sb: () => (/* binding */ reportOn),
/* harmony export */   W2: () => (/* binding */ SPARE_BYTES),
/* harmony export */   X8: () => (/* binding */ trackedAmong),
/* harmony export */   Zw: () => (/* binding */ jobOf),
/* harmony export */   _r: () => (/* binding */ causeRecordIn),
/* harmony export */   a9: () => (/* binding */ causeMarker),
/* harmony export */   fm: () => (/* binding */ rewritten),
/* harmony export */   iN: () => (/* binding */ isOvertaken),
/* harmony export */   mF: () => (/* binding */ failingRecord),
/* harmony export */   mP: () => (/* binding */ afterRun),
/* harmony export */   mz: () => (/* binding */ retirement),
/* harmony export */   rl: () => (/* binding */ testsInTitle),
/* harmony export */   uz: () => (/* binding */ sharesTests)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42047);
/* harmony import */ var _core_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77815);
/* harmony import */ var _core_text_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58602);
/* harmony import */ var _report_received_gather_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50453);
/* harmony import */ var _report_views_escape_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76476);
/* harmony import */ var _api_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89185);
/* harmony import */ var _comments_comment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87207);
/* harmony import */ var _comments_record_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89425);
/* harmony import */ var _delivery_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68079);









// A cause keeps its pull request or issue from run to run, for as long as any of its tests fails.
const MOST_TESTS = 200;
const MOST_WATCHERS = 50;
/** A job that has not reported for this long was renamed, or dropped from its matrix. */
const FORGOTTEN_AFTER_DAYS = 14;
const causeRecordSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    /** Hashes of its tests' ids. */
    tests: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    /** For each job and leg that sees it fail, as `HASH-HASH`, the last day on which it did. */
    watchers: zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig()),
    /** The job whose result it last showed, and a hash of the workflow and job that posted that result. */
    subject: _comments_comment_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectSchema */ .cn,
    publisher: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    commit: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** `retired`: Regreen closed it. `passed`: a person closed it, and its tests have passed since. */
    state: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['failing', 'retired', 'passed']),
    fixes: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(_comments_record_js__WEBPACK_IMPORTED_MODULE_4__/* .offeredFixSchema */ .Gy),
});
const causeRecordIn = (body) => (0,_comments_record_js__WEBPACK_IMPORTED_MODULE_4__/* .recordIn */ .Rn)(body, causeRecordSchema);
/** `topic` separates the posts that an issue or a pull request asked for. */
const causeMarker = ({ subject }, branch, topic = '') => `<!-- regreen:cause ${(0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)([subject.directory, branch, topic], 16)} -->`;
async function trackedAmong(items, marker, { github }) {
    const marked = items.filter(({ body }) => body?.startsWith(marker));
    const self = marked.length > 0 && (await github.login());
    return marked.flatMap((data) => {
        const body = data.body ?? '';
        const record = data.user?.login === self && causeRecordIn(body);
        return record
            ? { number: data.number, url: data.html_url, isOpen: data.state === 'open', body, record, data }
            : [];
    });
}
const sharesTests = (record, tests) => tests.some((test) => record.tests.includes((0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(test)));
const today = () => Math.floor(Date.now() / 86_400_000);
const jobOf = ({ subject }) => `${(0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)([subject.workflow, subject.job])}-`;
const watcherOf = (delivery, result) => jobOf(delivery) + (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)((0,_report_received_gather_js__WEBPACK_IMPORTED_MODULE_1__/* .legOf */ .Yk)(result));
/** The jobs and legs that still see the cause fail after this run. A run that ended early removes none. */
function watchersAfter(record, delivery) {
    const watchers = new Map(Object.entries(record.watchers).filter(([, day]) => today() - day <= FORGOTTEN_AFTER_DAYS));
    for (const result of delivery.gathered.results) {
        const { conclusion, failures, tested, stopped } = result.report;
        const watcher = watcherOf(delivery, result);
        const isFailing = failures.some(({ id, status }) => status !== 'not-reproduced' && record.tests.includes((0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(id)));
        if (isFailing)
            watchers.set(watcher, today());
        else if (conclusion === 'green' && delivery.isWholeJob)
            for (const other of [...watchers.keys()].filter((key) => key.startsWith(jobOf(delivery))))
                watchers.delete(other);
        else if (conclusion === 'green' || (tested.complete && !stopped && !hidesTests(result.report)))
            watchers.delete(watcher);
        else if (record.watchers[watcher])
            watchers.set(watcher, record.watchers[watcher]);
    }
    return Object.fromEntries([...watchers].slice(-MOST_WATCHERS));
}
/** The tests of a module that cannot be collected neither pass nor fail. */
const hidesTests = ({ failures, error }) => !!error || failures.some(({ id }) => !id.includes('::'));
/** Whether another job or leg has already reported on this commit. */
function isSettled(record, commit, delivery) {
    const own = delivery.gathered.results.map((result) => watcherOf(delivery, result));
    return record.commit === commit && Object.keys(record.watchers).some((watcher) => !own.includes(watcher));
}
/** Whether a run on a later commit has written the record. Runs overlap, and an old one can be run again. */
async function isOvertaken(record, commit, { github }) {
    if (record.commit === commit)
        return false;
    const comparison = await github.api.rest.repos
        .compareCommitsWithBasehead({ ...github.repo, basehead: `${commit}...${record.commit}`, per_page: 1 })
        .catch(_api_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .absentOn404 */ .lz);
    return comparison?.data.behind_by === 0;
}
function failingRecord(tests, commit, delivery, earlier) {
    const hashes = tests
        .toSorted()
        .slice(0, MOST_TESTS)
        .map((test) => (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(test));
    const watchers = watchersAfter({ tests: hashes, watchers: earlier?.watchers ?? {} }, delivery);
    const posted = { subject: delivery.subject, publisher: (0,_delivery_js__WEBPACK_IMPORTED_MODULE_5__/* .publisherOf */ .Kl)(delivery) };
    return { tests: hashes, watchers, ...posted, commit, state: 'failing', fixes: earlier?.fixes ?? [] };
}
/** The update for a pull request or issue that this run has not otherwise written. Undefined if none. */
function afterRun({ body, record, isOpen }, delivery) {
    if (record.state !== 'failing')
        return undefined;
    const watchers = watchersAfter(record, delivery);
    if (Object.keys(watchers).length === 0 && !isOpen)
        return { body: rewritten(body, { ...record, watchers, state: 'passed' }) };
    if (Object.keys(watchers).length === 0)
        return retirement({ body, record });
    return isOpen && (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(watchers) !== (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(record.watchers)
        ? { body: rewritten(body, { ...record, watchers }) }
        : undefined;
}
/** `successor` is the address of the pull request or issue that takes its place. */
function retirement({ body, record }, successor) {
    const reason = successor ? `[another thread](${successor}) tracks its tests` : 'its tests no longer fail';
    const lead = `**Regreen closed this, because ${reason}.**\n\n`;
    return { body: rewritten(body, { ...record, watchers: {}, state: 'retired' }, lead), state: 'closed' };
}
const rewritten = (body, record, lead = '') => (0,_comments_record_js__WEBPACK_IMPORTED_MODULE_4__/* .bodyWith */ .$H)(body.split(/\r?\n/, 1)[0] ?? '', record, () => lead + (0,_comments_record_js__WEBPACK_IMPORTED_MODULE_4__/* .textIn */ .r7)(body));
/** Room in a body for what `rewritten` may add. */
const SPARE_BYTES = 1500;
/** The part of a report that is about some of its failures. */
function reportOn(tests, report) {
    const own = new Set(tests);
    const isOfOurs = (part) => part.tests.some((id) => own.has(id));
    return {
        ...report,
        failures: report.failures.filter(({ id }) => own.has(id)),
        culprits: report.culprits.filter(isOfOurs),
        diagnoses: report.diagnoses.filter(isOfOurs),
        proposals: report.proposals.filter(isOfOurs),
    };
}
/** With no count in it, since a title is written once and people may change it. */
function testsInTitle(tests) {
    return ((0,_report_views_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .titleText */ .Qw)((0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$Q)(tests.toSorted()[0] ?? 'the tests', 150)) + (tests.length > 1 ? ' and related tests' : ''));
}


/***/ }),

/***/ 53994:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  dp: () => (/* binding */ placeFixes),
  Z6: () => (/* binding */ unionOf),
  d0: () => (/* binding */ verifiedPatch)
});

// EXTERNAL MODULE: ./lib/core/collections.js
var collections = __webpack_require__(68710);
// EXTERNAL MODULE: ./lib/core/patches/diff.js
var patches_diff = __webpack_require__(82319);
// EXTERNAL MODULE: ./lib/core/patches/file-diffs.js
var file_diffs = __webpack_require__(83923);
// EXTERNAL MODULE: ./lib/core/text/text.js
var text_text = __webpack_require__(24932);
;// CONCATENATED MODULE: ./lib/github/comments/move-edit.js


/**
 * Moves an edit to another version of its file. It maps line numbers instead of searching for text, which may
 * occur twice. Undefined if the versions differ in or next to those lines, where git would report a conflict.
 */
function moveEdit(edit, other) {
    const { path, before, after } = edit;
    if (before && other ? before.equals(other) : before === other)
        return edit;
    if (!before || !after || !other)
        return undefined;
    const differences = (0,patches_diff/* hunksOf */.Hs)({ path, before, after: other });
    const moved = [];
    for (const hunk of (0,patches_diff/* hunksOf */.Hs)(edit)) {
        const { oldStart, removed } = hunk;
        const [above, ...rest] = (0,collections/* range */.y1)(oldStart - 1, oldStart + removed.length).map((line) => (0,patches_diff/* mapLine */.TU)(differences, line));
        if (above === undefined || rest.some((line, at) => line !== above + at + 1))
            return undefined;
        moved.push({ ...hunk, oldStart: above + 1 });
    }
    return { path, before: other, after: (0,patches_diff/* applyHunks */.iE)(other, moved) };
}

;// CONCATENATED MODULE: ./lib/github/pulls/offers.js





const asBytes = (bytes) => ({
    text: bytes.toString('latin1'),
    encode: (text) => Buffer.from(text, 'latin1'),
});
async function placeFixes(fixes, files, onto) {
    const offers = [];
    for (const fix of fixes) {
        const verified = await verifiedPatch(fix, files);
        const patch = verified &&
            (await everyEdit(verified, async (edit) => {
                const there = await files.read(onto, edit.path);
                return there === undefined ? undefined : moveEdit(edit, there);
            }));
        offers.push({ ...fix, patch, needsMerge: !!verified && !patch });
    }
    return offers;
}
/** The union of the offers, if each has a patch and no two touch the same lines. */
function unionOf(offers) {
    const patches = offers.flatMap(({ patch }) => (patch ? [patch] : []));
    return patches.length > 0 && patches.length === offers.length ? (0,patches_diff/* mergePatches */.PS)(patches) : undefined;
}
/**
 * The fix's patch on the tested commit. A report's diffs are decoded and masked, so they are used only if
 * together they produce exactly the same bytes as their kind's file.
 */
async function verifiedPatch({ diff, kind, from: [result] }, files) {
    const apply = (diffs, decode = text_text/* decodeSource */.E4) => applyTo(result, diffs, decode, files);
    const file = result.patches[kind];
    const whole = await apply(file && (0,file_diffs/* readPatchBytes */.qW)(file), asBytes);
    const diffs = kind === 'source' ? result.report.fixes.map((fix) => fix.diff) : [diff];
    const parts = await Promise.all(diffs.map((each) => apply((0,file_diffs/* readFileDiffs */.x2)(each))));
    const union = (0,patches_diff/* mergePatches */.PS)(parts.map((part) => part ?? []));
    const bytesOf = (patch) => (0,patches_diff/* diffBytes */.DL)(patch.toSorted((a, b) => (0,collections/* compareText */.n6)(a.path, b.path)));
    return whole && union && bytesOf(whole).equals(bytesOf(union)) ? apply((0,file_diffs/* readFileDiffs */.x2)(diff)) : undefined;
}
async function applyTo({ report }, diffs, decode, files) {
    const { commit } = report.tested;
    if (!diffs || !commit)
        return undefined;
    return everyEdit(diffs, async (diff) => {
        const before = await files.read(commit, diff.path);
        if (before === undefined)
            return undefined;
        const source = decode(before ?? Buffer.alloc(0));
        const after = (0,file_diffs/* applyFileDiff */.yX)(diff, before && source.text);
        return after === undefined
            ? undefined
            : { path: diff.path, before, after: after === null ? null : source.encode(after) };
    });
}
async function everyEdit(items, editOf) {
    const edits = await Promise.all(items.map(editOf));
    return edits.every((edit) => edit !== undefined) ? edits : undefined;
}


/***/ }),

/***/ 9193:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ OwnPulls),
/* harmony export */   s: () => (/* binding */ BRANCH_PREFIX)
/* harmony export */ });
/* harmony import */ var _issues_causes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10466);

const BRANCH_PREFIX = 'regreen/';
/** Finds the pull requests against one branch that Regreen opened with one marker. */
class OwnPulls {
    delivery;
    base;
    marker;
    known;
    constructor(delivery, base, marker) {
        this.delivery = delivery;
        this.base = base;
        this.marker = marker;
    }
    /** All open ones, and the recently closed ones. An older one is found by its branch. */
    list() {
        this.known ??= (async () => [
            ...(await this.openNow()),
            ...(await this.among(await this.fetch({ state: 'closed' }))),
        ])();
        return this.known;
    }
    /** Oldest first. */
    async openNow() {
        const { api, repo } = this.delivery.github;
        const query = { ...repo, base: this.base, state: 'open', per_page: 100 };
        return (await this.among(await api.paginate(api.rest.pulls.list, query))).sort((a, b) => a.number - b.number);
    }
    /** The last hundred against the base, whoever opened them. */
    async fetch(filter) {
        const { api, repo } = this.delivery.github;
        const query = {
            ...repo,
            ...filter,
            base: this.base,
            sort: 'updated',
            direction: 'desc',
            per_page: 100,
        };
        return (await api.rest.pulls.list(query)).data;
    }
    async among(pulls) {
        const { github } = this.delivery;
        const here = pulls.filter(({ head }) => head.ref.startsWith(BRANCH_PREFIX) && github.isThisRepository(head.repo?.full_name));
        const tracked = await (0,_issues_causes_js__WEBPACK_IMPORTED_MODULE_0__/* .trackedAmong */ .X8)(here, this.marker, this.delivery);
        return tracked.map(({ data, ...pull }) => ({
            ...pull,
            branch: data.head.ref,
            isMerged: !!data.merged_at,
        }));
    }
}


/***/ })

};
