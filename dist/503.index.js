export const id = 503;
export const ids = [503];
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
    updatedAt: data.updated_at,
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
/* harmony export */   oh: () => (/* binding */ shownTextOf),
/* harmony export */   uw: () => (/* binding */ commentRecordIn)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42047);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(68710);
/* harmony import */ var _core_text_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58602);
/* harmony import */ var _report_fix_ids_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50674);
/* harmony import */ var _report_patches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56160);
/* harmony import */ var _report_received_gather_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50453);
/* harmony import */ var _report_views_escape_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(76476);
/* harmony import */ var _report_views_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23723);
/* harmony import */ var _comment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87207);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89425);
/* harmony import */ var _shown_patches_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68292);











// The legs of a matrix share one comment, which shows the best result and lists the other red legs.
const MOST_LEGS = 30;
const LONGEST_LEG = 80;
const LEGS_MARKER = '\n\n<!-- regreen:legs -->\n';
const LEGS_BYTES = 3000;
/** The comment's text, without the line on the other legs. */
const shownTextOf = (body) => (0,_record_js__WEBPACK_IMPORTED_MODULE_5__/* .textIn */ .r7)(body).replaceAll('\r\n', '\n').split(LEGS_MARKER)[0] ?? '';
/** Diagnoses that the pull request's author can act on. The others do not justify a notification. */
const ACTIONABLE = new Set(['outdated-test', 'dependency', 'environment', 'native-code']);
const legSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    worth: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    /** Its fixes' ids, with spaces between them. */
    fixes: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    isShown: zod__WEBPACK_IMPORTED_MODULE_7__/* .boolean */ .zMY(),
});
const commentRecordSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    subject: _comment_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectSchema */ .cn,
    /** A hash of the workflow and job that posted it. */
    publisher: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    head: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** The legs that are red on the head. */
    legs: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(legSchema),
    fixes: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(_record_js__WEBPACK_IMPORTED_MODULE_5__/* .offeredFixSchema */ .Gy),
    shown: _shown_patches_js__WEBPACK_IMPORTED_MODULE_6__/* .shownSchema */ .JO.optional().catch(undefined),
});
const commentRecordIn = (body = '') => (0,_record_js__WEBPACK_IMPORTED_MODULE_5__/* .recordIn */ .Rn)(body, commentRecordSchema);
const isActionable = ({ kind, testPatch }) => ACTIONABLE.has(kind) || !!testPatch;
/** Ranks results that compete for the comment. A result with 0 never creates one. */
function worthOf({ conclusion, diagnoses, proposals }) {
    if (conclusion === 'fixed')
        return 3;
    if (conclusion === 'partial')
        return 2;
    if (conclusion === 'proposed')
        return 1.5;
    return Number(proposals.length > 0 || diagnoses.some(isActionable));
}
function otherRedLegs(body, { head, gathered }) {
    const record = commentRecordIn(body);
    const names = gathered.results.map((result) => (0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$Q)((0,_report_received_gather_js__WEBPACK_IMPORTED_MODULE_2__/* .legOf */ .Yk)(result), LONGEST_LEG));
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
function composeComment(body, news, { offered, patches }, render) {
    const isShown = takesComment(body, news);
    if (body === undefined && !isShown)
        return undefined;
    const { subject, publisher, head, gathered } = news;
    const own = gathered.results
        .filter(({ report }) => report.conclusion !== 'green' && !(0,_report_views_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .isIdleShard */ .Jw)(report))
        .map((result) => ({
        name: (0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$Q)((0,_report_received_gather_js__WEBPACK_IMPORTED_MODULE_2__/* .legOf */ .Yk)(result), LONGEST_LEG),
        worth: worthOf(gathered.report),
        fixes: [...result.report.fixes, ...result.report.proposals.filter(_report_patches_js__WEBPACK_IMPORTED_MODULE_1__/* .isAdvised */ .ZN)]
            .map(({ diff }) => (0,_report_fix_ids_js__WEBPACK_IMPORTED_MODULE_0__/* .idOfDiff */ .su)(diff))
            .slice(0, 10)
            .join(' '),
        isShown,
    }));
    const others = otherRedLegs(body, news).map((leg) => ({ ...leg, isShown: leg.isShown && !isShown }));
    const legs = [...own, ...others]
        .sort((a, b) => Number(b.isShown) - Number(a.isShown) || (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .compareText */ .n6)(a.name, b.name))
        .slice(0, MOST_LEGS);
    const fixes = (0,_record_js__WEBPACK_IMPORTED_MODULE_5__/* .withOffered */ .G)(commentRecordIn(body)?.fixes ?? [], isShown ? offered : []);
    const bodyOf = (shown, textFor) => (0,_record_js__WEBPACK_IMPORTED_MODULE_5__/* .bodyWith */ .$H)((0,_comment_js__WEBPACK_IMPORTED_MODULE_4__/* .markerOf */ .we)(subject), { subject, publisher, head, legs, fixes, shown }, textFor);
    if (!isShown)
        return bodyOf(commentRecordIn(body)?.shown, () => shownTextOf(body ?? '').trimEnd() + legsLine(legs));
    if (gathered.report.conclusion === 'green')
        return bodyOf(undefined, () => `### Regreen: resolved\n\nNo test fails on commit ${(0,_report_views_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .shortCommit */ .Ax)(head)}.${legsLine(legs)}`);
    // The record holds the text's hash, so the text is first fitted beside a record of the same length.
    const shownWith = (text) => ({
        text: (0,_shown_patches_js__WEBPACK_IMPORTED_MODULE_6__/* .hashOfText */ .b8)(text),
        recommended: gathered.report.recommended,
        together: (0,_report_patches_js__WEBPACK_IMPORTED_MODULE_1__/* .migrationKinds */ .uT)(gathered.report),
        patches,
    });
    // Leave room for what other legs will add to the record and the last line.
    const spare = LEGS_BYTES + (gathered.results.some(_report_received_gather_js__WEBPACK_IMPORTED_MODULE_2__/* .legOf */ .Yk) ? 12_000 : 0);
    const text = (0,_record_js__WEBPACK_IMPORTED_MODULE_5__/* .textIn */ .r7)(bodyOf(shownWith(''), (mostBytes) => render(mostBytes - spare)));
    return bodyOf(shownWith(text), () => text + legsLine(legs));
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
        ...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)(legs.filter(({ isShown }) => !isShown), agrees),
    ].map(([isAgreed, some]) => {
        const names = (0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_8__/* .listSome */ .XT)(some.map(({ name }) => (0,_report_views_escape_js__WEBPACK_IMPORTED_MODULE_10__/* .codeSpan */ .SS)(name)), 4);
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
    /** Absent for a fix of the source. */
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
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
    const { id, kind, engine, confidence, reverts, lesson } = fix;
    const tests = fix.tests.slice(0, MOST_TESTS).map((test) => (0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(test, 150));
    return {
        id,
        commit,
        way,
        ...(kind !== 'source' && { kind }),
        engine,
        confidence,
        reverts,
        tests,
        hunks: (0,_report_fix_ids_js__WEBPACK_IMPORTED_MODULE_1__/* .marksOf */ .Ok)(fix.diff),
        lesson,
    };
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

/***/ 68292:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JO: () => (/* binding */ shownSchema),
/* harmony export */   b8: () => (/* binding */ hashOfText),
/* harmony export */   eF: () => (/* binding */ patchIn)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42047);
/* harmony import */ var _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79059);
/* harmony import */ var _report_earlier_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85334);
/* harmony import */ var _report_views_apply_command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11467);




/** What a comment's record keeps, so that `/regreen apply` commits the very patch that people have read. */
const shownSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** The hash of the comment's text, by which an edit is noticed. */
    text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    recommended: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_core_fix_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .FIX_KINDS */ .mU).nullable(),
    /** The kinds that are parts of one migration. */
    together: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_core_fix_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .FIX_KINDS */ .mU)).optional(),
    patches: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_core_fix_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .FIX_KINDS */ .mU),
        /** The hash of the patch on the head, which the comment holds as a command. */
        hash: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        fixes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), explanation: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), tests: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()), total: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() })),
    })),
});
/** GitHub's editor may change line ends, and trims the text. */
const hashOfText = (text) => (0,_report_earlier_result_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .qQ)(text.replaceAll('\r\n', '\n').trim());
const patchIn = (text, hash) => (0,_report_views_apply_command_js__WEBPACK_IMPORTED_MODULE_2__/* .patchesInCommands */ .I)(text.replaceAll('\r\n', '\n')).find((patch) => (0,_report_earlier_result_js__WEBPACK_IMPORTED_MODULE_1__/* .hashOf */ .qQ)(patch) === hash);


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
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68710);
/* harmony import */ var _core_text_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58602);
/* harmony import */ var _fix_ids_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50674);
/* harmony import */ var _patches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56160);
/* harmony import */ var _views_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23723);





/** If no result has a fix, the merged conclusion is the first of these that any result has. */
const PRECEDENCE = ['proposed', 'no-fix', 'rejected', 'error', 'flaky', 'located', 'green'];
/** Diagnoses that only say that no patch was found. Another leg's patch makes them obsolete. */
const NO_PATCH_KINDS = new Set(['not-repaired', 'no-suspect', 'ambiguous']);
/** Names a result's matrix leg or shard. Empty if the result is for the whole job. */
const legOf = ({ origin, report }) => origin.leg || (report.shard ? `shard ${report.shard}` : '');
/** A rerun's result replaces that of the attempt before it. */
function latestAttempts(results) {
    const byLeg = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(results, (result) => JSON.stringify([result.origin.job, result.origin.directory, legOf(result)]));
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
    const fixes = distinctFixes(results, (report) => [
        ...report.fixes.map((fix) => ({ ...fix, kind: 'source' })),
        ...proposalsOf(report, true),
    ]);
    const alternatives = distinctFixes(results, (report) => proposalsOf(report, false)).filter(({ kind }) => !fixes.some((fix) => fix.kind === kind));
    const isApart = !results.some((result) => fixes.every(({ from }) => from.includes(result)));
    return {
        results,
        fixes,
        alternatives,
        isApart,
        report: reports.length === 1 ? reports[0] : merge(reports, [...fixes, ...alternatives]),
    };
}
const repairedBy = ({ failures }) => failures.filter(({ status }) => status === 'fixed').length;
const proposalsOf = ({ proposals }, recommended) => proposals
    .filter((each) => (0,_patches_js__WEBPACK_IMPORTED_MODULE_1__/* .isAdvised */ .ZN)(each) === recommended)
    .map((each) => ({ ...each, reverts: each.kind === 'revert' }));
function distinctFixes(results, patchesOf) {
    const fixes = [];
    for (const result of results) {
        const siblings = fixes.filter(({ from }) => from[0].origin.directory === result.origin.directory);
        for (const fix of patchesOf(result.report)) {
            const rivals = siblings.filter(({ kind }) => (0,_patches_js__WEBPACK_IMPORTED_MODULE_1__/* .migrationKinds */ .uT)(result.report).includes(fix.kind)
                ? kind === fix.kind
                : (kind === 'revert') === (fix.kind === 'revert'));
            const repaired = new Set(rivals.flatMap(({ tests }) => tests));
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
    const fixes = gathered.flatMap(({ id: _, from: __, kind, ...fix }) => (kind === 'source' ? fix : []));
    const proposals = gathered.flatMap(({ diff, tests, from }) => from[0].report.proposals.filter((each) => each.diff === diff).map((each) => ({ ...each, tests })));
    const repaired = new Set(fixes.flatMap(({ tests }) => tests));
    const failures = distinctFailures(reports, repaired);
    const total = (key) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(reports.map(({ usage }) => usage[key]));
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
        recommended: (0,_patches_js__WEBPACK_IMPORTED_MODULE_1__/* .recommendedAmong */ .Qj)(fixes, proposals),
        shard: null,
        fixes,
        proposals,
        culprits: distinct(reports.flatMap(({ culprits }) => culprits), ({ summary }) => summary),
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
const distinct = (items, keyOf) => [...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(items, keyOf).values()].map(([first]) => first);
/** Lists the shards that have no result, such as "2/4 and 3/4". */
function missingShards(results) {
    const present = results.flatMap(({ report }) => report.shard ?? []);
    const of = Math.max(0, ...present.map((shard) => Number(shard.split('/')[1])));
    return ((0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listSome */ .XT)((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .range */ .y1)(1, of)
        .map((number) => `${number}/${of}`)
        .filter((shard) => !present.includes(shard))) || undefined);
}


/***/ })

};
