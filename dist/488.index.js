export const id = 488;
export const ids = [488];
export const modules = {

/***/ 77815:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ shortHash)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/**
 * A short hash of plain data. Hashes are stored in comments and branch names, so the method must not change.
 */
function shortHash(data, length = 8) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(data)).digest('hex').slice(0, length);
}


/***/ }),

/***/ 87207:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D5: () => (/* binding */ ownComments),
/* harmony export */   Xz: () => (/* binding */ keepComment),
/* harmony export */   cn: () => (/* binding */ subjectSchema),
/* harmony export */   iL: () => (/* binding */ subjectId),
/* harmony export */   we: () => (/* binding */ markerOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _core_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77815);


/** What one comment is about. `directory` is the project's folder in the repository. */
const subjectSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ workflow: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), job: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), directory: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
/** Matrix legs may overwrite each other, so each write is read back, and repeated up to this often. */
const MOST_WRITES = 3;
const subjectId = ({ workflow, job, directory }) => (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)([workflow, job, directory], 16);
const MARKER_START = '<!-- regreen:comment ';
/** The first line of our comment. Later releases find their comments by it, so its form is fixed. */
const markerOf = (subject) => `${MARKER_START}${subjectId(subject)} -->`;
/** Our comments on an issue or a pull request that start with the marker, oldest first. */
async function ownComments(github, issue_number, marker = MARKER_START) {
    const { api, repo } = github;
    const comments = await api.paginate(api.rest.issues.listComments, { ...repo, issue_number, per_page: 100 });
    const marked = comments.filter(({ body }) => body?.startsWith(marker));
    const self = marked.length > 0 && (await github.login());
    return marked
        .filter(({ user }) => user?.login === self)
        .map(commentOf)
        .sort((a, b) => a.id - b.id);
}
const commentOf = (data) => ({
    id: Number(data.id),
    body: data.body ?? '',
    url: data.html_url,
});
/** Creates or updates the one comment with this marker. If `compose` returns undefined, nothing changes. */
async function keepComment(github, issue_number, marker, compose) {
    const { issues } = github.api.rest;
    const list = () => ownComments(github, issue_number, marker);
    let written;
    for (let writes = 0; writes < MOST_WRITES; writes++) {
        // Once something is written, a list that fails or lags behind is no reason to write again.
        const comments = written ? await list().catch(() => []) : await list();
        const [first] = comments;
        if (written && !first)
            break;
        if (written && written.id !== first?.id)
            await issues.deleteComment({ ...github.repo, comment_id: written.id });
        const body = compose(first?.body);
        if (body === undefined || body === first?.body)
            return first;
        written = first
            ? commentOf((await issues.updateComment({ ...github.repo, comment_id: first.id, body })).data)
            : await github.createOnce(async (once) => commentOf((await issues.createComment({ ...github.repo, ...once, issue_number, body })).data), async () => (await list())[0]);
    }
    return written;
}


/***/ }),

/***/ 72503:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Av: () => (/* binding */ takesComment),
/* harmony export */   R7: () => (/* binding */ suggestedFixes),
/* harmony export */   SC: () => (/* binding */ standingFixes),
/* harmony export */   Sq: () => (/* binding */ composeComment),
/* harmony export */   uw: () => (/* binding */ commentRecordIn)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68710);
/* harmony import */ var _core_text_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58602);
/* harmony import */ var _report_fix_ids_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50674);
/* harmony import */ var _report_received_gather_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50453);
/* harmony import */ var _report_views_escape_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(76476);
/* harmony import */ var _report_views_wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23723);
/* harmony import */ var _comment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87207);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89425);









// The legs of a matrix share one comment, which shows the best result and lists the other red legs.
const MOST_LEGS = 30;
const LONGEST_LEG = 80;
const LEGS_MARKER = '\n\n<!-- regreen:legs -->\n';
const LEGS_BYTES = 3000;
/** Diagnoses that the pull request's author can act on. The others do not justify a notification. */
const ACTIONABLE = new Set(['outdated-test', 'dependency', 'environment', 'native-code']);
const legSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    worth: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    /** Its fixes' ids, with spaces between them. */
    fixes: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    isShown: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
});
const commentRecordSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    subject: _comment_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectSchema */ .cn,
    /** A hash of the workflow and job that posted it. */
    publisher: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** The legs that are red on the head. */
    legs: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(legSchema),
    fixes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_record_js__WEBPACK_IMPORTED_MODULE_3__/* .offeredFixSchema */ .Gy),
});
const commentRecordIn = (body = '') => (0,_record_js__WEBPACK_IMPORTED_MODULE_3__/* .recordIn */ .Rn)(body, commentRecordSchema);
const isActionable = ({ kind, testPatch }) => ACTIONABLE.has(kind) || !!testPatch;
/** Ranks results that compete for the comment. A result with 0 never creates one. */
function worthOf({ conclusion, diagnoses }) {
    if (conclusion === 'fixed')
        return 3;
    if (conclusion === 'partial')
        return 2;
    return Number(diagnoses.some(isActionable));
}
function otherRedLegs(body, { head, gathered }) {
    const record = commentRecordIn(body);
    const names = gathered.results.map((result) => (0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)((0,_report_received_gather_js__WEBPACK_IMPORTED_MODULE_1__/* .legOf */ .Yk)(result), LONGEST_LEG));
    if (record?.head !== head || names.includes(''))
        return [];
    return record.legs.filter(({ name }) => !names.includes(name));
}
/** Whether this result replaces the one that the comment shows, which may be another leg's. */
function takesComment(body, news) {
    const { report } = news.gathered;
    if (body === undefined)
        return worthOf(report) > 0;
    const others = otherRedLegs(body, news);
    if (report.conclusion === 'green')
        return others.length === 0;
    return !others.some(({ isShown, worth }) => isShown && worth >= worthOf(report));
}
/** The comment's next body. Undefined if there is none and should be none. */
function composeComment(body, news, offered, render) {
    const isShown = takesComment(body, news);
    if (body === undefined && !isShown)
        return undefined;
    const { subject, publisher, head, gathered } = news;
    const own = gathered.results
        .filter(({ report }) => report.conclusion !== 'green' && !(0,_report_views_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .isIdleShard */ .Jw)(report))
        .map((result) => ({
        name: (0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)((0,_report_received_gather_js__WEBPACK_IMPORTED_MODULE_1__/* .legOf */ .Yk)(result), LONGEST_LEG),
        worth: worthOf(gathered.report),
        fixes: result.report.fixes
            .map(({ diff }) => (0,_report_fix_ids_js__WEBPACK_IMPORTED_MODULE_0__/* .idOfDiff */ .su)(diff))
            .slice(0, 10)
            .join(' '),
        isShown,
    }));
    const others = otherRedLegs(body, news).map((leg) => ({ ...leg, isShown: leg.isShown && !isShown }));
    const legs = [...own, ...others]
        .sort((a, b) => Number(b.isShown) - Number(a.isShown) || (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .compareText */ .n6)(a.name, b.name))
        .slice(0, MOST_LEGS);
    const fixes = (0,_record_js__WEBPACK_IMPORTED_MODULE_3__/* .withOffered */ .G)(commentRecordIn(body)?.fixes ?? [], isShown ? offered : []);
    return (0,_record_js__WEBPACK_IMPORTED_MODULE_3__/* .bodyWith */ .$H)((0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .markerOf */ .we)(subject), { subject, publisher, head, legs, fixes }, (mostBytes) => {
        const text = !isShown
            ? ((0,_record_js__WEBPACK_IMPORTED_MODULE_3__/* .textIn */ .r7)(body ?? '')
                .replaceAll('\r\n', '\n')
                .split(LEGS_MARKER)[0] ?? '')
            : gathered.report.conclusion === 'green'
                ? `### Regreen: resolved\n\nNo test fails on commit ${(0,_report_views_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .shortCommit */ .Ax)(head)}.`
                : // Room for what other legs will add to the record and the last line.
                    render(mostBytes - LEGS_BYTES - (gathered.results.some(_report_received_gather_js__WEBPACK_IMPORTED_MODULE_1__/* .legOf */ .Yk) ? 12_000 : 0));
        return text.trimEnd() + legsLine(legs);
    });
}
/** The ids of the fixes that a comment currently offers. */
function standingFixes(body) {
    const legs = commentRecordIn(body)?.legs ?? [];
    const shown = legs.filter(({ isShown }) => isShown);
    return (shown.length > 0 ? shown : legs).flatMap(({ fixes }) => fixes.split(' ').filter(Boolean));
}
/** The comment's current fixes, without those that it offers as a diff, a commit or a pull request. */
function suggestedFixes(body) {
    const others = commentRecordIn(body)?.fixes.filter(({ way }) => way !== 'suggestion') ?? [];
    return standingFixes(body).filter((standing) => !others.some(({ id }) => id === standing));
}
function legsLine(legs) {
    const agrees = (leg) => leg.fixes !== '' && legs.some(({ isShown, fixes }) => isShown && fixes === leg.fixes);
    const sentences = [
        ...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(legs.filter(({ isShown }) => !isShown), agrees),
    ].map(([isAgreed, some]) => {
        const names = (0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listSome */ .XT)(some.map(({ name }) => (0,_report_views_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .codeSpan */ .SS)(name)), 4);
        return isAgreed
            ? `Also verified on ${names}.`
            : `Also red, with a result of its own in the job summary: ${names}.`;
    });
    return sentences.length > 0 ? `${LEGS_MARKER}<sub>${sentences.join(' ')}</sub>` : '';
}


/***/ }),

/***/ 89425:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ bodyWith),
/* harmony export */   G: () => (/* binding */ withOffered),
/* harmony export */   Gy: () => (/* binding */ offeredFixSchema),
/* harmony export */   P_: () => (/* binding */ offeredFix),
/* harmony export */   Rn: () => (/* binding */ recordIn),
/* harmony export */   Yv: () => (/* binding */ LARGEST_BODY),
/* harmony export */   r7: () => (/* binding */ textIn)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _core_text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58602);
/* harmony import */ var _memory_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68972);
/* harmony import */ var _report_fix_ids_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50674);




// What Regreen posts starts with a marker line, and then a line that hides a record as JSON in base64.
const RECORD_VERSION = 1;
/** GitHub takes 65,536 characters. Counting bytes errs on the safe side. */
const LARGEST_BODY = 65_000;
const MOST_FIXES = 20;
const MOST_TESTS = 5;
const FIXES_BYTES = 9000;
const RECORD_LINE = /^<!-- regreen:record (\d+) ([\w+/=]+) -->$/;
const offeredFixSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The commit that it was last offered for. */
    commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    way: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['suggestion', 'diff', 'commit', 'pull-request']),
    engine: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    confidence: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    reverts: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().nullable(),
    tests: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** Each hunk as the hashes of its lines. If the fix was merged, the file contains the lines of `after`. */
    hunks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), before: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), after: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
    /** Kept here so that an evicted memory can be rebuilt. */
    lesson: _memory_format_js__WEBPACK_IMPORTED_MODULE_0__/* .lessonSchema */ .qz.optional().catch(undefined),
});
function offeredFix(fix, commit, way) {
    const { id, engine, confidence, reverts, lesson } = fix;
    const tests = fix.tests.slice(0, MOST_TESTS).map((test) => (0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(test, 150));
    return { id, commit, way, engine, confidence, reverts, tests, hunks: (0,_report_fix_ids_js__WEBPACK_IMPORTED_MODULE_1__/* .marksOf */ .Ok)(fix.diff), lesson };
}
/** Adds to the fixes that were offered before. To fit, the oldest lose their lessons, then are dropped. */
function withOffered(earlier, added) {
    const bytesOf = (data) => Buffer.byteLength(JSON.stringify(data));
    const isLarge = (fix) => bytesOf({ ...fix, lesson: undefined }) > FIXES_BYTES / 2;
    const fixes = [
        ...earlier.filter(({ id }) => !added.some((fix) => fix.id === id)),
        ...added.map((fix) => (isLarge(fix) ? { ...fix, hunks: [] } : fix)),
    ].slice(-MOST_FIXES);
    for (const [at, fix] of fixes.entries()) {
        if (bytesOf(fixes) > FIXES_BYTES)
            fixes[at] = { ...fix, lesson: undefined };
    }
    while (bytesOf(fixes) > FIXES_BYTES)
        fixes.shift();
    return fixes;
}
/** The marker and the record, then the text that `render` fits into the bytes that are left. */
function bodyWith(marker, record, render) {
    const head = `${marker}\n<!-- regreen:record ${RECORD_VERSION} ${Buffer.from(JSON.stringify(record)).toString('base64')} -->\n`;
    return (head + render(LARGEST_BODY - head.length)).trimEnd();
}
/** Reads only the second line, where no untrusted text can appear. Undefined if missing, damaged or newer. */
function recordIn(body, schema) {
    const [, version, data = ''] = RECORD_LINE.exec(body.split(/\r?\n/, 2)[1] ?? '') ?? [];
    if (Number(version) !== RECORD_VERSION)
        return undefined;
    try {
        return schema.parse(JSON.parse(Buffer.from(data, 'base64').toString()));
    }
    catch {
        return undefined;
    }
}
/** What a reader sees of a body that has a record. */
const textIn = (body) => body.replace(/^.*\r?\n.*\r?\n/, '');


/***/ }),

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
async function offersOn(commit, { github, files, gathered }) {
    const place = () => (0,_pulls_offers_js__WEBPACK_IMPORTED_MODULE_3__/* .placeFixes */ .d)(gathered.fixes, files, commit);
    return ((await github.attempt('read the files that the fix changes', 'contents: read', place)) ?? gathered.fixes);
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
    return {
        ...report,
        failures: report.failures.filter(({ id }) => own.has(id)),
        diagnoses: report.diagnoses.filter((diagnosis) => diagnosis.tests.some((id) => own.has(id))),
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
  d: () => (/* binding */ placeFixes),
  Z: () => (/* binding */ unionOf)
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
 * together they produce exactly the same bytes as fix.patch.
 */
async function verifiedPatch({ diff, from: [result] }, files) {
    const apply = (diffs, decode = text_text/* decodeSource */.E4) => applyTo(result, diffs, decode, files);
    const whole = await apply(result.patch && (0,file_diffs/* readPatchBytes */.qW)(result.patch), asBytes);
    const parts = await Promise.all(result.report.fixes.map((fix) => apply((0,file_diffs/* readFileDiffs */.x2)(fix.diff))));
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


/***/ }),

/***/ 50674:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fc: () => (/* binding */ printOf),
/* harmony export */   Ok: () => (/* binding */ marksOf),
/* harmony export */   Po: () => (/* binding */ lineHashes),
/* harmony export */   su: () => (/* binding */ idOfDiff)
/* harmony export */ });
/* harmony import */ var _core_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77815);
/* harmony import */ var _core_patches_file_diffs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83923);


/** The id ignores line numbers and line endings. */
function idOfDiff(diff) {
    return (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(diff
        .replaceAll('\r', '')
        .split('\n')
        .filter((line) => !line.startsWith('@@')), 12);
}
/** Ignores line endings and trailing whitespace. */
const lineHashes = (lines) => lines.map((line) => (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(line.trimEnd(), 6)).join(' ');
function marksOf(diff) {
    return ((0,_core_patches_file_diffs_js__WEBPACK_IMPORTED_MODULE_1__/* .readFileDiffs */ .x2)(diff) ?? []).flatMap(({ path, hunks }) => hunks.map(({ lines }) => {
        // One line of context locates a deletion or an insertion. More would tie the fix to unrelated code.
        const isChanged = (line) => /^[+-]/.test(line);
        const near = lines.slice(Math.max(0, lines.findIndex(isChanged) - 1), lines.findLastIndex(isChanged) + 2);
        const side = (sign) => lineHashes(near.filter((line) => ` ${sign}`.includes(line.charAt(0))).map((line) => line.slice(1)));
        return { path, before: side('-'), after: side('+') };
    }));
}
/** A fingerprint of a fix. Unlike the diff's id, it survives changes to the surrounding code. */
const printOf = (marks) => marks.length > 0
    ? (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(marks.map(({ path, before, after }) => [path, before, after]), 12)
    : undefined;


/***/ }),

/***/ 50453:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q0: () => (/* binding */ missingShards),
/* harmony export */   Yk: () => (/* binding */ legOf),
/* harmony export */   kg: () => (/* binding */ gather),
/* harmony export */   qW: () => (/* binding */ latestAttempts)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68710);
/* harmony import */ var _core_text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58602);
/* harmony import */ var _fix_ids_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50674);
/* harmony import */ var _views_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23723);




/** If no result has a fix, the merged conclusion is the first of these that any result has. */
const PRECEDENCE = ['no-fix', 'rejected', 'error', 'flaky', 'located', 'green'];
/** Diagnoses that only say that no patch was found. Another leg's patch makes them obsolete. */
const NO_PATCH_KINDS = new Set(['not-repaired', 'no-suspect', 'ambiguous']);
/** Names a result's matrix leg or shard. Empty if the result is for the whole job. */
const legOf = ({ origin, report }) => origin.leg || (report.shard ? `shard ${report.shard}` : '');
/** A rerun's result replaces that of the attempt before it. */
function latestAttempts(results) {
    const byLeg = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(results, (result) => JSON.stringify([result.origin.job, result.origin.directory, legOf(result)]));
    return [...byLeg.values()].flatMap((attempts) => {
        const last = Math.max(...attempts.map(({ origin }) => origin.attempt));
        return attempts.filter(({ origin }) => origin.attempt === last);
    });
}
/** There must be at least one result. */
function gather(given) {
    // If two legs repair the same tests differently, prefer the leg that repairs more tests.
    const results = given.toSorted((a, b) => repairedBy(b.report) - repairedBy(a.report));
    const reports = results.map(({ report }) => report);
    const fixes = distinctFixes(results);
    const isApart = !results.some((result) => fixes.every(({ from }) => from.includes(result)));
    return {
        results,
        fixes,
        isApart,
        report: reports.length === 1 ? reports[0] : merge(reports, fixes),
    };
}
const repairedBy = ({ failures }) => failures.filter(({ status }) => status === 'fixed').length;
function distinctFixes(results) {
    const fixes = [];
    for (const result of results) {
        const siblings = fixes.filter(({ from }) => from[0].origin.directory === result.origin.directory);
        const repaired = new Set(siblings.flatMap(({ tests }) => tests));
        for (const fix of result.report.fixes) {
            const id = (0,_fix_ids_js__WEBPACK_IMPORTED_MODULE_0__/* .idOfDiff */ .su)(fix.diff);
            const same = fixes.find((known) => known.id === id);
            if (same) {
                same.from.push(result);
                same.tests = [...new Set([...same.tests, ...fix.tests])];
            }
            else if (fix.tests.length === 0 || fix.tests.some((test) => !repaired.has(test))) {
                fixes.push({ ...fix, id, from: [result] });
            }
        }
    }
    return fixes;
}
/** Drops green legs and shards without failures, unless no other reports exist: they add nothing. */
function informativeReports(all) {
    const red = all.filter(({ conclusion }) => conclusion !== 'green');
    return [red.filter((report) => !(0,_views_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .isIdleShard */ .Jw)(report)), red].find((some) => some.length > 0) ?? all;
}
function merge(all, gathered) {
    const reports = informativeReports(all);
    const first = reports.find(({ tested }) => tested.python) ?? reports[0];
    const fixes = gathered.map(({ id: _, from: __, ...fix }) => fix);
    const repaired = new Set(fixes.flatMap(({ tests }) => tests));
    const failures = distinctFailures(reports, repaired);
    const total = (key) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(reports.map(({ usage }) => usage[key]));
    const errors = reports.flatMap(({ error }) => error ?? []);
    const isLeft = errors.length > 0 || failures.some(isOpen);
    const conclusion = fixes.length > 0
        ? isLeft
            ? 'partial'
            : 'fixed'
        : (PRECEDENCE.find((some) => reports.some((report) => report.conclusion === some)) ?? 'no-fix');
    const unfixedFirst = reports.toSorted((a, b) => a.fixes.length - b.fixes.length);
    return {
        ...first,
        conclusion,
        shard: null,
        fixes,
        failures,
        diagnoses: distinctDiagnoses(reports, repaired),
        suspects: distinct(unfixedFirst.flatMap(({ suspects }) => suspects), (suspect) => `${suspect.file}:${suspect.function}`),
        warnings: [
            ...new Set([
                ...(conclusion === 'error'
                    ? []
                    : errors.map(({ cause }) => `One of the jobs could not run: ${cause}`)),
                ...reports.flatMap(({ warnings }) => warnings),
            ]),
        ],
        stopped: reports.find(({ stopped }) => stopped)?.stopped ?? null,
        error: conclusion === 'error' ? (errors[0] ?? null) : null,
        usage: {
            seconds: Math.max(...reports.map(({ usage }) => usage.seconds)),
            candidates: total('candidates'),
            inputTokens: total('inputTokens'),
            outputTokens: total('outputTokens'),
            usd: total('usd'),
        },
    };
}
const isOpen = ({ status }) => status === 'unfixed' || status === 'environment';
/** A failure that one leg calls flaky may be real on another. */
function distinctFailures(reports, repaired) {
    const all = reports.flatMap(({ failures }) => failures);
    const realFirst = all.toSorted((a, b) => Number(isOpen(b)) - Number(isOpen(a)));
    return distinct(realFirst, ({ id }) => id).map((failure) => repaired.has(failure.id) ? { ...failure, status: 'fixed' } : failure);
}
function distinctDiagnoses(reports, repaired) {
    const isObsolete = ({ kind, tests }) => NO_PATCH_KINDS.has(kind) && tests.length > 0 && tests.every((id) => repaired.has(id));
    const standing = reports.flatMap(({ diagnoses }) => diagnoses).filter((diagnosis) => !isObsolete(diagnosis));
    return distinct(standing, ({ kind, tests }) => JSON.stringify([kind, tests.toSorted()]));
}
const distinct = (items, keyOf) => [...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(items, keyOf).values()].map(([first]) => first);
/** Lists the shards that have no result, such as "2/4 and 3/4". */
function missingShards(results) {
    const present = results.flatMap(({ report }) => report.shard ?? []);
    const of = Math.max(0, ...present.map((shard) => Number(shard.split('/')[1])));
    return ((0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .range */ .y1)(1, of)
        .map((number) => `${number}/${of}`)
        .filter((shard) => !present.includes(shard))) || undefined);
}


/***/ })

};
