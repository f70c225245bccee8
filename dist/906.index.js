export const id = 906;
export const ids = [906];
export const modules = {

/***/ 82396:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ greenReport)
/* harmony export */ });
/* harmony import */ var _report_build_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1305);
/* harmony import */ var _triage_shard_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48736);


/** The report of tests that passed in another step or job. */
function greenReport({ run, settings: { shard } }) {
    const report = (0,_report_build_js__WEBPACK_IMPORTED_MODULE_0__/* .emptyReport */ ._)();
    return {
        ...report,
        conclusion: 'green',
        shard: (0,_triage_shard_js__WEBPACK_IMPORTED_MODULE_1__/* .shardName */ .A)(shard),
        tested: { ...report.tested, commit: run.pullRequest?.head || run.tested.commit || null },
    };
}


/***/ }),

/***/ 88014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ objectionTo),
/* harmony export */   O: () => (/* binding */ pathRulesAt)
/* harmony export */ });
/* harmony import */ var _python_file_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6406);
/* harmony import */ var _python_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66162);
/* harmony import */ var _verify_checks_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72043);



/** The gate's rules on paths, for a commit on GitHub. `directory` comes from an untrusted result or comment. */
async function pathRulesAt(commit, directory, { settings, options, files }) {
    // Without the list, more files count as test files.
    const paths = commit ? await files.list(commit).catch(() => undefined) : undefined;
    const roleOf = (0,_python_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .fileRoles */ .wL)({ paths });
    const protection = (kind, path) => [options.directory, directory]
        .map((project) => (0,_verify_checks_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .protectionOf */ .fA)(kind, { settings, project, roleOf })(path))
        .find(Boolean);
    return { roleOf, protection };
}
/** Why a patch of this kind may not make these edits, if it may not. */
async function objectionTo(patch, kind, commit, directory, step) {
    const { roleOf, protection } = await pathRulesAt(commit, directory, step);
    const finding = (0,_verify_checks_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .checkPaths */ .nn)(patch, (path) => protection(kind, path));
    const rules = { settings: step.settings, project: directory, roleOf };
    return finding.passed ? (0,_verify_checks_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .editsMoreThanExamples */ .nG)(patch, kind, rules, await (0,_python_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .loadParser */ .q)()) : finding.detail;
}


/***/ }),

/***/ 79906:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publish: () => (/* binding */ publish)
});

// EXTERNAL MODULE: ./lib/core/collections.js
var collections = __webpack_require__(68710);
// EXTERNAL MODULE: ./lib/core/errors.js
var errors = __webpack_require__(3828);
// EXTERNAL MODULE: ./lib/evidence/attempts.js
var attempts = __webpack_require__(95463);
// EXTERNAL MODULE: ./lib/github/api/errors.js
var api_errors = __webpack_require__(89185);
// EXTERNAL MODULE: ./lib/github/delivery.js
var delivery = __webpack_require__(68079);
// EXTERNAL MODULE: ./lib/github/issues/causes.js
var causes = __webpack_require__(10466);
// EXTERNAL MODULE: ./lib/github/comments/comment.js
var comment = __webpack_require__(87207);
// EXTERNAL MODULE: ./lib/github/comments/pull-comment.js
var pull_comment = __webpack_require__(72503);
;// CONCATENATED MODULE: ./lib/github/comments/posted-before.js





/** The jobs and directories for which this job has posted to the target in earlier runs. */
async function postedBefore(target, context) {
    const records = target?.kind === 'pull'
        ? (await (0,comment/* ownComments */.D5)(context.github, target.number)).map(({ body }) => (0,pull_comment/* commentRecordIn */.uw)(body))
        : target?.kind === 'branch'
            ? (await ownThreads(context))
                .map(({ body }) => (0,causes/* causeRecordIn */._r)(body))
                .filter((record) => record?.state === 'failing')
            : [];
    const own = records.flatMap((record) => (record?.publisher === (0,delivery/* publisherOf */.Kl)(context) ? record.subject : []));
    return [...new Map(own.map((subject) => [(0,comment/* subjectId */.iL)(subject), subject])).values()];
}
/** Regreen's recent pull requests and issues. A token that cannot read issues has not opened any. */
async function ownThreads({ github, }) {
    const creator = await github.login();
    const query = { ...github.repo, sort: 'updated', per_page: 100 };
    const { paginate, rest } = github.api;
    const pulls = await paginate(rest.pulls.list, { ...query, state: 'open' });
    const issues = await rest.issues.listForRepo({ ...query, state: 'all', creator }).catch((error) => {
        if (!(0,api_errors/* isDenied */.GZ)(error))
            throw error;
    });
    const threads = [
        ...pulls.map((pull) => ({ ...pull, isPull: true })),
        ...(issues?.data ?? []).map((issue) => ({ ...issue, isPull: !!issue.pull_request })),
    ].flatMap(({ number, user, body, isPull }) => user?.login === creator && body ? { number, body, isPull } : []);
    // The list of issues has the pull requests too.
    return [...new Map(threads.map((thread) => [thread.number, thread])).values()];
}

// EXTERNAL MODULE: ./lib/github/comments/record.js
var comments_record = __webpack_require__(89425);
// EXTERNAL MODULE: ./lib/github/comments/review.js + 1 modules
var review = __webpack_require__(56110);
;// CONCATENATED MODULE: ./lib/github/event/run-names.js









// Under workflow_run, release 0.1.0 keyed its posts by the run's name, which `run-name` may change each time.
// This file migrates those posts.
/** Checking a post may take a request. */
const MOST_POSTS = 20;
/** Keys such posts by the workflow's name, so that they are updated and not posted again. */
async function refilePosts(target, context) {
    const { run, github } = context;
    if (!run.upstream?.workflowId || !target || target.kind === 'issue')
        return;
    const isMisfiled = misfiledIn(context, run.upstream.workflowId);
    await github.attempt('take over the posts of an earlier release', 'pull-requests: write', () => target.kind === 'pull' ? refileComments(target, context, isMisfiled) : refileCauses(context, isMisfiled));
}
function misfiledIn(context, workflow_id) {
    const { run, github } = context;
    const known = new Map();
    const namesOn = async (head_sha) => {
        const query = { ...github.repo, workflow_id, head_sha, per_page: 100 };
        // Without actions: read, only a name that has not changed is recognised.
        const answer = await github.api.rest.actions.listWorkflowRuns(query).catch((error) => {
            if (!(0,api_errors/* isDenied */.GZ)(error))
                throw error;
        });
        return answer?.data.workflow_runs.flatMap(({ name, display_title }) => [name, display_title]) ?? [];
    };
    return async ({ subject: { workflow }, publisher }, commit) => workflow !== run.tested.workflow &&
        publisher === (0,delivery/* publisherOf */.Kl)(context, workflow) &&
        // One job may publish for several workflows, and must not confuse their posts.
        (workflow === run.upstream?.runName ||
            (await (0,collections/* getOrAdd */.PD)(known, commit, () => namesOn(commit))).includes(workflow));
}
/** Keeps the newest of a job's comments, and assigns it the suggestions of all of them. */
async function refileComments(pull, context, isMisfiled) {
    const { github, run } = context;
    const comments = (await (0,comment/* ownComments */.D5)(github, pull.number)).flatMap(({ id, body }) => {
        const record = (0,pull_comment/* commentRecordIn */.uw)(body);
        return record ? { id, body, record, subject: { ...record.subject, workflow: run.tested.workflow } } : [];
    });
    for (const [id, group] of (0,collections/* groupBy */.$z)(comments, ({ subject }) => (0,comment/* subjectId */.iL)(subject))) {
        if (group.some(({ record }) => (0,comment/* subjectId */.iL)(record.subject) === id))
            continue;
        const own = [];
        for (const comment of group.slice(-MOST_POSTS))
            if (await isMisfiled(comment.record, comment.record.head))
                own.push(comment);
        const newest = own.at(-1);
        if (!newest)
            continue;
        await new review/* Review */.p(github, pull, id, context.secrets).takeOver(own.map(({ record }) => (0,comment/* subjectId */.iL)(record.subject)));
        const { subject } = newest;
        const record = { ...newest.record, subject, publisher: (0,delivery/* publisherOf */.Kl)(context) };
        const body = (0,comments_record/* bodyWith */.$H)((0,comment/* markerOf */.we)(subject), record, () => (0,comments_record/* textIn */.r7)(newest.body));
        await github.api.rest.issues.updateComment({ ...github.repo, comment_id: newest.id, body });
    }
}
async function refileCauses(context, isMisfiled) {
    const { github, run } = context;
    const threads = (await ownThreads(context)).flatMap((thread) => {
        const record = (0,causes/* causeRecordIn */._r)(thread.body);
        const isOfOther = record?.state === 'failing' && record.subject.workflow !== run.tested.workflow;
        return isOfOther ? { ...thread, record } : [];
    });
    for (const { number, isPull, body: before, record } of threads.slice(0, MOST_POSTS)) {
        if (!(await isMisfiled(record, record.commit)))
            continue;
        const subject = { ...record.subject, workflow: run.tested.workflow };
        const watchers = Object.fromEntries(Object.entries(record.watchers).map(([key, day]) => [
            key.replace((0,causes/* jobOf */.Zw)(record), (0,causes/* jobOf */.Zw)({ subject })),
            day,
        ]));
        const body = (0,causes/* rewritten */.fm)(before, { ...record, subject, watchers, publisher: (0,delivery/* publisherOf */.Kl)(context) });
        if (isPull)
            await github.api.rest.pulls.update({ ...github.repo, pull_number: number, body });
        else
            await github.api.rest.issues.update({ ...github.repo, issue_number: number, body });
    }
}

// EXTERNAL MODULE: ./lib/github/event/target.js
var target = __webpack_require__(95863);
// EXTERNAL MODULE: ./lib/github/pulls/offers.js + 1 modules
var offers = __webpack_require__(53994);
// EXTERNAL MODULE: ./lib/report/received/gather.js
var gather = __webpack_require__(50453);
// EXTERNAL MODULE: ./lib/report/received/read-folder.js
var read_folder = __webpack_require__(47611);
// EXTERNAL MODULE: ./lib/report/result-folder.js
var result_folder = __webpack_require__(68882);
// EXTERNAL MODULE: ./lib/action/green-report.js
var green_report = __webpack_require__(82396);
// EXTERNAL MODULE: ./lib/action/post.js + 13 modules
var post = __webpack_require__(35153);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/core/fix-policy.js
var fix_policy = __webpack_require__(79059);
// EXTERNAL MODULE: ./lib/core/patches/file-diffs.js
var file_diffs = __webpack_require__(83923);
// EXTERNAL MODULE: ./lib/action/patch-rules.js
var patch_rules = __webpack_require__(88014);
;// CONCATENATED MODULE: ./lib/action/receive.js










/** The most jobs that a matrix can have. */
const MOST_FOLDERS = 256;
/** The results that pass every check, and a sentence on each that does not. It throws if none does. */
async function receive(folders, step) {
    if (folders.length > MOST_FOLDERS) {
        throw new errors/* UserError */.yo(`results matches ${folders.length} result folders, and publish takes ${MOST_FOLDERS}.`, "Download only this run's regreen-* artifacts into it.");
    }
    const results = [];
    const refusals = [];
    for (const folder of folders) {
        try {
            const received = (0,read_folder/* readResultFolder */.EJ)(folder, { ...step.origin, leg: '' });
            await assertIsOfRun(received, step);
            const rules = await rulesFor(received, step);
            const result = (0,read_folder/* withCheckedPatches */.c3)(received, rules);
            await assertEditsOnlyTests(result, rules, step);
            results.push({ ...result, report: step.secrets.maskAll(result.report) });
        }
        catch (error) {
            if (!(error instanceof errors/* UserError */.yo))
                throw error;
            const name = (0,external_node_path_.relative)(step.settings.workingDirectory, folder) || '.';
            refusals.push(new errors/* UserError */.yo(`The result in ${name} was refused: ${error.problem}.`, error.remedy));
        }
    }
    if (results.length === 0)
        throw refusals[0];
    return {
        results: (0,gather/* latestAttempts */.qW)(results),
        refusals: refusals.map(({ problem, remedy }) => `${problem} ${remedy}`),
    };
}
async function rulesFor({ report, origin, patches }, step) {
    const commit = Object.keys(patches).length > 0 ? report.tested.commit : null;
    const rules = await (0,patch_rules/* pathRulesAt */.O)(commit, origin.directory, step);
    return { ...rules, maxPatchLines: step.settings.maxPatchLines, mayAddTest: !!step.isAsked };
}
/** A diff alone does not show whether its lines lie in a doctest. */
async function assertEditsOnlyTests(result, { roleOf }, step) {
    const { fixes, alternatives } = (0,gather/* gather */.kg)([result]);
    const update = [...fixes, ...alternatives].find(({ kind }) => kind === 'tests');
    if (!update || (0,file_diffs/* readFileDiffs */.x2)(update.diff)?.every(({ path }) => fix_policy/* TEST_ROLES */.hX.includes(roleOf(path))))
        return;
    const { commit } = result.report.tested;
    const patch = await (0,offers/* verifiedPatch */.d0)(update, step.files).catch(() => undefined);
    const objection = patch
        ? await (0,patch_rules/* objectionTo */.D)(patch, 'tests', commit, result.origin.directory, step)
        : 'tests.patch edits the source, and does not apply to its commit';
    if (objection)
        throw new errors/* UserError */.yo(objection, 'Publish result folders as Regreen wrote them.');
}
async function assertIsOfRun({ report }, step) {
    const { commit } = report.tested;
    if (report.conclusion === 'error' && !commit)
        return;
    const isOfThisRun = await (0,target/* isOfRun */.NG)(commit, step).catch((error) => {
        throw new errors/* UserError */.yo(`its commit ${commit?.slice(0, 7)} was not found`, (0,api_errors/* describeApiError */.gg)('look it up', 'contents: read', error));
    });
    if (isOfThisRun)
        return;
    const head = step.run.pullRequest?.head ?? step.run.tested.commit;
    throw new errors/* UserError */.yo(`it is for ${commit?.slice(0, 7) ?? 'no commit'}, and the run is for ${head.slice(0, 7)}`, 'Download the artifacts of the run that triggered this one, and let that run check out its own commit.');
}

// EXTERNAL MODULE: ./lib/action/step.js + 3 modules
var action_step = __webpack_require__(63269);
;// CONCATENATED MODULE: ./lib/action/publish.js















/** Each job and directory gets a comment, and a fork's results can claim any number of them. */
const MOST_SUBJECTS = 10;
/** Posts the results of other jobs. It needs no checkout, and runs nothing. */
async function publish(step) {
    const { options, settings, run, progress } = step;
    const folders = (0,attempts/* foldersOfLatestAttempts */.k)((0,read_folder/* findResultFolders */.YR)(settings.workingDirectory, options.results));
    if (folders.length === 0)
        return testsPassed(step) ? resolveAll(step) : publishNothing(step);
    const { results: received, refusals } = await receive(folders, step);
    for (const refusal of refusals)
        progress.warn(refusal);
    // A rerun that passes skips the repair, but the red attempt's artifacts are still there.
    const results = received.filter(({ origin }) => !testsPassed(step) || origin.attempt >= run.tested.attempt);
    if (results.length === 0)
        return resolveAll(step);
    const all = (0,gather/* gather */.kg)(results);
    const report = { ...all.report, warnings: [...refusals, ...all.report.warnings] };
    const result = new result_folder/* ResultFolder */.Gq(step.out, step.secrets).write(report, await wholePatches(all, step));
    await (0,action_step/* showResult */.L$)(result, (0,delivery/* viewOf */.du)({ run, gathered: all }), step);
    const groups = [
        ...(0,collections/* groupBy */.$z)(results, ({ origin }) => JSON.stringify([origin.job, origin.directory])).values(),
    ];
    if (groups.length > MOST_SUBJECTS)
        progress.warn(`The results are of ${groups.length} jobs or directories, and only ${MOST_SUBJECTS} are posted. Publish the rest in another step.`);
    const deliveries = groups
        .slice(0, MOST_SUBJECTS)
        .map((group) => ({ ...deliveryOf(group, step), hasRivals: all.isApart }))
        // The result that was refused may be that of a red leg.
        .filter(({ gathered }) => refusals.length === 0 || gathered.report.conclusion !== 'green');
    await (0,post/* post */.bE)(await refiledTargetOf(step), deliveries, step);
}
async function refiledTargetOf(step) {
    const target = await (0,post/* targetOf */.$r)(step);
    await refilePosts(target, step);
    return target;
}
function deliveryOf(results, step) {
    const { job, directory } = results[0]?.origin ?? step.origin;
    return {
        ...step,
        subject: { workflow: step.run.tested.workflow, job, directory },
        gathered: (0,gather/* gather */.kg)(results),
        isRelayed: true,
    };
}
/** For each kind, one job's file where it holds every patch, and otherwise their union, if they do not collide. */
async function wholePatches({ results, fixes, alternatives, report }, { github, files }) {
    const patches = {};
    for (const [kind, parts] of (0,collections/* groupBy */.$z)([...fixes, ...alternatives], (each) => each.kind)) {
        const whole = results.find((result) => parts.every(({ from }) => from.includes(result)));
        const join = async () => (0,offers/* unionOf */.Z6)(await (0,offers/* placeFixes */.dp)(parts, files, report.tested.commit ?? ''));
        patches[kind] = whole
            ? whole.patches[kind]
            : await github.attempt('join the fixes into one patch', 'contents: read', join);
    }
    return patches;
}
/** A scheduled or manual run can succeed with failing tests, since a repair succeeds on those too. */
function testsPassed({ options, run }) {
    const upstream = (0,target/* isUnattended */.VH)(run.tested.event) ? undefined : run.upstream?.conclusion;
    return (options.outcome ?? upstream) === 'success';
}
/** A run whose tests pass may leave no result. What was posted for its earlier runs is then resolved. */
async function resolveAll(step) {
    const report = (0,green_report/* greenReport */.A)(step);
    await (0,action_step/* showResult */.L$)(new result_folder/* ResultFolder */.Gq(step.out, step.secrets).write(report), {}, step);
    const target = await refiledTargetOf(step);
    const subjects = await step.github.attempt('look up its earlier posts', 'pull-requests: read', () => postedBefore(target, step));
    const deliveries = (subjects ?? []).map(({ job, directory }) => ({
        ...deliveryOf([{ origin: { job, directory, leg: '', attempt: 1 }, report, patches: {} }], step),
        isWholeJob: true,
    }));
    await (0,post/* post */.bE)(target, deliveries, step);
}
function publishNothing({ options, run, progress }) {
    const missing = `results (${options.results.join(', ')}) matches no result folder`;
    if (!run.upstream)
        throw new errors/* UserError */.yo(`${missing}.`, 'Download the regreen-* artifacts there first, with actions/download-artifact.');
    progress.step(`${missing}, so the run that triggered this one did not reach its Regreen step.`);
    (0,action_step/* setOutput */.uH)('conclusion', 'skipped');
}


/***/ }),

/***/ 3388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ pathMatcher)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);


/**
 * Matches paths as .gitignore does, with three additions that the `ignore` package lacks: braces and extended
 * globs, backslashes as separators, and exceptions inside a listed folder. A pattern with a slash is relative
 * to any folder in `starts`. Case is ignored, as on macOS and Windows.
 */
function pathMatcher(patterns, starts) {
    const rules = patterns.filter((pattern) => pattern !== '!').map(ruleOf);
    return (path) => {
        const parts = path.split('/');
        const levels = ['', ...parts.map((_, at) => parts.slice(0, at + 1).join('/'))].map((level) => starts.map((start) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${start}`, `/${level}`)));
        // The levels at which the path, or a folder above it, is listed.
        let listed = [];
        for (const { isException, matches } of rules) {
            const deepest = levels.findLastIndex((spellings) => spellings.some(matches));
            // An exception for a folder does not cancel a pattern that names something inside it.
            if (isException)
                listed = listed.filter((level) => level > deepest);
            else if (deepest >= 0)
                listed.push(deepest);
        }
        return listed.length > 0;
    };
}
function ruleOf(pattern) {
    // `!(a|b)` is an extended glob.
    const isException = /^!(?!\()/.test(pattern);
    const text = pattern.slice(Number(isException)).replaceAll('\\', '/');
    const glob = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(text).replace(/^\/|\/$/g, '');
    if (glob === '' || glob === '.')
        return { isException, matches: (path) => path === '' };
    const isAnchored = text.replace(/\/+$/, '').includes('/');
    const isMatch = picomatch__WEBPACK_IMPORTED_MODULE_1__(glob, { dot: true, nocase: true, nonegate: true });
    return { isException, matches: (path) => isMatch(isAnchored ? path : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)) };
}


/***/ }),

/***/ 95463:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ foldersOfLatestAttempts),
/* harmony export */   s: () => (/* binding */ filesOfLatestAttempts)
/* harmony export */ });
// Each artifact is downloaded into a folder named after it, so a rerun's lies beside the one that it
// replaces.
/** The example workflows end the name of a test job's artifact with `-attempt-N`. */
const filesOfLatestAttempts = (files) => latest(files, /^(.*)-attempt-(\d+)[\\/]/);
/** Regreen's own artifact has that suffix only in a rerun. */
const foldersOfLatestAttempts = (folders) => latest(folders, /^(.*?)(?:-attempt-(\d+))?$/);
function latest(paths, pattern) {
    const located = paths.map((path) => {
        const [, artifact, attempt = 1] = pattern.exec(path) ?? [];
        return { path, artifact, attempt: Number(attempt) };
    });
    const last = new Map();
    for (const { artifact, attempt } of located)
        last.set(artifact, Math.max(attempt, last.get(artifact) ?? 0));
    return located.filter(({ artifact, attempt }) => attempt === last.get(artifact)).map(({ path }) => path);
}


/***/ }),

/***/ 55283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ examplesIn),
/* harmony export */   T: () => (/* binding */ editsOnlyExamples)
/* harmony export */ });
/* harmony import */ var _core_text_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24932);
/* harmony import */ var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22945);


const EXAMPLE = /^[ \t]*>>> .*(\r?\n(?![ \t]*(>>> |"""|'''|\r?$)).*)*/gm;
/** Each example with its expected output. */
const examplesIn = (text) => text.match(EXAMPLE) ?? [];
/** Whether the edit changes doctest examples, and neither the code nor the prose around them. */
function editsOnlyExamples({ path, before, after }, parse) {
    if (!before || !after)
        return false;
    const isAlike = (view) => view((0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(before)) === view((0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(after));
    // An example's output could close its docstring, and go on as code.
    const withoutDocstrings = (text) => parse(text, (root) => {
        const docstrings = root
            .descendantsOfType('expression_statement')
            .filter((node) => (0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .isDocstring */ .wJ)(node) && node.descendantsOfType('interpolation').length === 0);
        const starts = [0, ...docstrings.map(({ endIndex }) => endIndex)];
        return starts.map((start, at) => text.slice(start, docstrings[at]?.startIndex)).join('""');
    });
    return (isAlike((text) => text.replace(EXAMPLE, '>>>')) && (!path.endsWith('.py') || isAlike(withoutDocstrings)));
}


/***/ }),

/***/ 47611:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EJ: () => (/* binding */ readResultFolder),
/* harmony export */   YR: () => (/* binding */ findResultFolders),
/* harmony export */   c3: () => (/* binding */ withCheckedPatches),
/* harmony export */   qW: () => (/* binding */ isPlainPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(73382);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3828);
/* harmony import */ var _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79059);
/* harmony import */ var _core_patches_file_diffs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83923);
/* harmony import */ var _core_system_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3865);
/* harmony import */ var _core_text_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24932);
/* harmony import */ var _core_text_words_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(58602);
/* harmony import */ var _earlier_result_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85334);
/* harmony import */ var _origin_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(42194);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(47455);












const LARGEST_FILE = 16 * 2 ** 20;
const LONGEST_NEW_TEST = 500;
/** The result folders that the globs match, or that lie in a folder that they match. */
function findResultFolders(directory, patterns) {
    const options = { absolute: true, dot: true, followSymbolicLinks: false };
    const reports = patterns.flatMap((pattern) => {
        // A real name may hold brackets or backslashes.
        const literal = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory, pattern);
        if ((0,_core_system_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .statOfTarget */ .dn)(literal)?.isDirectory())
            return (0,tinyglobby__WEBPACK_IMPORTED_MODULE_10__/* .globSync */ .AZ)('**/report.json', { ...options, cwd: literal });
        const glob = pattern.replaceAll('\\', '/').replace(/\/(report\.json)?$/, '');
        return (0,tinyglobby__WEBPACK_IMPORTED_MODULE_10__/* .globSync */ .AZ)(`${glob}/**/report.json`, { ...options, cwd: directory });
    });
    return [...new Set(reports.map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file))))].sort();
}
/** Reads an untrusted folder, and throws if Regreen cannot have written it. Does not check its patches. */
function readResultFolder(folder, assumed) {
    const report = readJson(folder, 'report.json', _schema_js__WEBPACK_IMPORTED_MODULE_9__/* .reportSchema */ .Qh);
    if (!report)
        throw refusal('report.json is missing');
    const origin = readJson(folder, _earlier_result_js__WEBPACK_IMPORTED_MODULE_7__/* .ORIGIN_FILE */ .gA, _origin_js__WEBPACK_IMPORTED_MODULE_8__/* .originSchema */ .ID) ?? assumed;
    const files = _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .FIX_KINDS */ .mU.map((kind) => [kind, readPlainFile(folder, _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .FIX_POLICY */ .x5[kind].file)]);
    const patches = Object.fromEntries(files.filter(([, bytes]) => bytes));
    const isOffered = report.conclusion === 'fixed' || report.conclusion === 'partial';
    if (isOffered !== report.fixes.length > 0 || isOffered !== !!patches.source)
        throw refusal(`its conclusion, ${report.conclusion}, does not agree with its fixes and fix.patch`);
    for (const kind of _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .FIX_KINDS */ .mU.filter((each) => each !== 'source')) {
        if (report.proposals.filter((each) => each.kind === kind).length !== Number(!!patches[kind]))
            throw refusal(`its proposals do not agree with ${_core_fix_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .FIX_POLICY */ .x5[kind].file}`);
    }
    return { report, origin, patches };
}
/** Checks the patches against the rules, and regenerates their text so that nothing unchecked remains. */
function withCheckedPatches(result, rules) {
    const { report } = result;
    const isNewTest = (file) => file.change === 'create' &&
        rules.roleOf(file.path) === 'test' &&
        !/(^|\/)\./.test(file.path) &&
        (0,_core_patches_file_diffs_js__WEBPACK_IMPORTED_MODULE_4__/* .changedLineCount */ .oh)([file]) <= LONGEST_NEW_TEST;
    const check = (kind, what, files, parts = 1) => {
        const mostLines = rules.maxPatchLines * _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .FIX_POLICY */ .x5[kind].sizeFactor * parts;
        if (!files)
            throw refusal(`${what} is not a plain diff of text files`);
        const outside = files.find(({ path }) => !isPlainPath(path));
        if (outside)
            throw refusal(`${what} names ${outside.path}, which is outside the repository's files`);
        const test = rules.mayAddTest ? files.find(isNewTest) : undefined;
        const source = files.filter((file) => file !== test);
        for (const { path } of source) {
            const reason = rules.protection(kind, path);
            if (reason)
                throw refusal(`${what} changes ${path}, which is ${reason}`);
        }
        const size = (0,_core_patches_file_diffs_js__WEBPACK_IMPORTED_MODULE_4__/* .changedLineCount */ .oh)(source);
        if (size > mostLines) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${what} changes ${size} lines, and max-patch-lines allows ${mostLines}`, 'Give the publishing step the same max-patch-lines as the repair.');
        }
        return files;
    };
    const checked = (kind, what, patch) => ({
        ...patch,
        diff: (0,_core_patches_file_diffs_js__WEBPACK_IMPORTED_MODULE_4__/* .writeFileDiffs */ .sy)(check(kind, what, (0,_core_patches_file_diffs_js__WEBPACK_IMPORTED_MODULE_4__/* .readFileDiffs */ .x2)(patch.diff))),
    });
    const fixes = report.fixes.map((fix) => checked('source', 'a fix', fix));
    const proposals = report.proposals.map((each) => checked(each.kind, `a proposal of the kind ${each.kind}`, each));
    const patches = _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .FIX_KINDS */ .mU.flatMap((kind) => {
        const bytes = result.patches[kind];
        const files = bytes && check(kind, _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .FIX_POLICY */ .x5[kind].file, (0,_core_patches_file_diffs_js__WEBPACK_IMPORTED_MODULE_4__/* .readPatchBytes */ .qW)(bytes), kind === 'source' ? fixes.length : 1);
        return files ? [[kind, Buffer.from((0,_core_patches_file_diffs_js__WEBPACK_IMPORTED_MODULE_4__/* .writeFileDiffs */ .sy)(files), 'latin1')]] : [];
    });
    return { ...result, report: { ...report, fixes, proposals }, patches: Object.fromEntries(patches) };
}
const isPlainPath = (path) => !/[\\\p{Cc}]/u.test(path) && path.split('/').every((part) => !/^(\.{0,2}|\.git)$/i.test(part));
function readJson(folder, name, schema) {
    const bytes = readPlainFile(folder, name);
    if (!bytes)
        return undefined;
    const json = (0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_6__/* .parseJson */ .qF)(bytes.toString());
    if (json === undefined)
        throw refusal(`${name} is not JSON`);
    const { data, error } = schema.safeParse(json);
    const [issue] = error?.issues ?? [];
    if (issue)
        throw refusal(`${name} is not valid (${issue.path.join('.') || 'as a whole'}: ${issue.message})`);
    return data;
}
/** Refuses symlinks, which could point at this job's own files. */
function readPlainFile(folder, name) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), { throwIfNoEntry: false });
    if (stats && (!stats.isFile() || stats.size > LARGEST_FILE))
        throw refusal(`${name} is not a plain file of at most ${LARGEST_FILE / 2 ** 20} MiB`);
    return stats && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name));
}
function refusal(problem) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo((0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_11__/* .clip */ .$Q)(problem, 500), 'Publish result folders as Regreen wrote them, with the same release and the same protected-files.');
}


/***/ }),

/***/ 72043:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fA: () => (/* binding */ protectionOf),
/* harmony export */   nG: () => (/* binding */ editsMoreThanExamples),
/* harmony export */   nn: () => (/* binding */ checkPaths),
/* harmony export */   xN: () => (/* binding */ roleByUse)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79059);
/* harmony import */ var _core_system_path_patterns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3388);
/* harmony import */ var _core_text_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58602);
/* harmony import */ var _python_doctests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55283);
/* harmony import */ var _stage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88591);






const ROLE_NAMES = {
    source: 'source code',
    test: 'test code',
    'test-support': 'test code or test data',
    snapshot: 'test data',
    manifest: 'configuration',
    config: 'configuration',
    workflow: 'a workflow or CI file',
    docs: 'documentation',
};
/** A data file that only the tests mention is test data, wherever it is. */
function isNamedOnlyByTests(path, { index, roleOf }) {
    if (!index || /\.pyi?$/.test(path))
        return false;
    const naming = (name) => index.files.filter((file) => index.bytes(file)?.includes(name));
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path));
    const byName = naming(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
    // Tests often list a folder of cases, and name none of them.
    const files = byName.length > 0 ? byName : [`"${folder}"`, `'${folder}'`, `"${folder}/`, `'${folder}/`].flatMap(naming);
    const isInPackage = index.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(path, '../__init__.py'));
    const areTests = files.every((file) => _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .TEST_ROLES */ .hX.includes(roleOf(file)));
    return files.length > 0 && areTests && (byName.length > 0 || !isInPackage);
}
/** Like `roleOf`, but also searches the code for the file's name, which is too slow to do for every file. */
function roleByUse(path, rules) {
    const role = rules.roleOf(path);
    return (role === 'source' || role === 'docs') && isNamedOnlyByTests(path, rules) ? 'test-support' : role;
}
/** For a kind that may edit doctests, a path that passes may still need `editsMoreThanExamples`. */
function protectionOf(kind, rules) {
    const isListed = (0,_core_system_path_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .pathMatcher */ .k)(rules.settings.protectedFiles, [rules.project, '']);
    return (path) => {
        const role = roleByUse(path, rules);
        const { mayEdit, mayEditExamples = [] } = _core_fix_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .FIX_POLICY */ .x5[kind];
        if (![...mayEdit, ...mayEditExamples].includes(role))
            return ROLE_NAMES[role];
        return isListed(path) ? 'listed in protected-files' : undefined;
    };
}
/** The first file of which the patch changes more than its kind may: anything but the doctest examples. */
function editsMoreThanExamples(patch, kind, rules, parse) {
    const edit = patch.find((each) => !_core_fix_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .FIX_POLICY */ .x5[kind].mayEdit.includes(roleByUse(each.path, rules)) && !(0,_python_doctests_js__WEBPACK_IMPORTED_MODULE_3__/* .editsOnlyExamples */ .T)(each, parse));
    return (edit &&
        `${edit.path} is ${ROLE_NAMES[roleByUse(edit.path, rules)]}, of which this patch may change only the doctest examples`);
}
function checkPaths(patch, protection) {
    for (const { path } of patch) {
        const reason = protection(path);
        if (reason)
            return (0,_stage_js__WEBPACK_IMPORTED_MODULE_4__/* .fail */ .fJ)('paths', `${path} is ${reason}, which this patch may not change`);
    }
    return (0,_stage_js__WEBPACK_IMPORTED_MODULE_4__/* .pass */ .IX)('paths', `changes only ${(0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listSome */ .XT)(patch.map(({ path }) => path))}`);
}


/***/ }),

/***/ 88591:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IX: () => (/* binding */ pass),
/* harmony export */   ez: () => (/* binding */ whatHappened),
/* harmony export */   fJ: () => (/* binding */ fail),
/* harmony export */   nE: () => (/* binding */ notRun),
/* harmony export */   sf: () => (/* binding */ failedTest)
/* harmony export */ });
/* harmony import */ var _core_text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58602);

const pass = (name, detail, doubts = []) => ({
    name,
    passed: true,
    detail,
    doubts,
});
const notRun = (name, why, doubts = []) => ({
    ...pass(name, `not run: ${why}`, doubts),
    skipped: true,
});
const fail = (name, detail) => ({ name, passed: false, detail });
function failedTest(name, run, id, lead = '') {
    return { ...fail(name, lead + whatHappened(run, id)), failure: resultFor(run, id) };
}
/** A test with no result was stopped by another's failure, such as its module's. */
function resultFor(run, id) {
    return run.results.get(id) ?? [...run.results.values()].find(({ outcome }) => outcome === 'failed');
}
/** Describes the result of a test that should have passed. */
function whatHappened(run, id) {
    const result = resultFor(run, id);
    if (!result)
        return `${id} did not run`;
    if (result.outcome !== 'failed')
        return `${id} is ${result.outcome} instead of passing`;
    const why = (0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .firstLine */ .TM)(result.message ?? '') || (result.traceback ?? '').trimEnd().split('\n').at(-1);
    return `${result.id} fails${why ? `: ${(0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(why, 200)}` : ''}`;
}


/***/ })

};
