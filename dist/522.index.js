export const id = 522;
export const ids = [522];
export const modules = {

/***/ 82396:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ greenReport)
/* harmony export */ });
/* harmony import */ var _report_build_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13223);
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

/***/ 77522:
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
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./lib/core/patches/file-diffs.js
var file_diffs = __webpack_require__(83923);
// EXTERNAL MODULE: ./lib/core/system/paths.js
var paths = __webpack_require__(3865);
// EXTERNAL MODULE: ./lib/core/text/text.js
var text_text = __webpack_require__(24932);
// EXTERNAL MODULE: ./lib/core/text/words.js
var words = __webpack_require__(58602);
// EXTERNAL MODULE: ./lib/report/earlier-result.js
var earlier_result = __webpack_require__(85334);
// EXTERNAL MODULE: ./lib/report/origin.js
var report_origin = __webpack_require__(42194);
// EXTERNAL MODULE: ./lib/report/schema.js
var schema = __webpack_require__(47455);
;// CONCATENATED MODULE: ./lib/report/received/read-folder.js











const LARGEST_FILE = 16 * 2 ** 20;
const LONGEST_NEW_TEST = 500;
/** The result folders that the globs match, or that lie in a folder that they match. */
function findResultFolders(directory, patterns) {
    const options = { absolute: true, dot: true, followSymbolicLinks: false };
    const reports = patterns.flatMap((pattern) => {
        // A real name may hold brackets or backslashes.
        const literal = (0,external_node_path_.resolve)(directory, pattern);
        if ((0,paths/* statOfTarget */.dn)(literal)?.isDirectory())
            return (0,dist/* globSync */.AZ)('**/report.json', { ...options, cwd: literal });
        const glob = pattern.replaceAll('\\', '/').replace(/\/(report\.json)?$/, '');
        return (0,dist/* globSync */.AZ)(`${glob}/**/report.json`, { ...options, cwd: directory });
    });
    return [...new Set(reports.map((file) => (0,external_node_path_.resolve)((0,external_node_path_.dirname)(file))))].sort();
}
/** Reads an untrusted folder, and throws if Regreen cannot have written it. Does not check its patches. */
function readResultFolder(folder, assumed) {
    const report = readJson(folder, 'report.json', schema/* reportSchema */.Qh);
    if (!report)
        throw refusal('report.json is missing');
    const origin = readJson(folder, earlier_result/* ORIGIN_FILE */.gA, report_origin/* originSchema */.ID) ?? assumed;
    const patch = readPlainFile(folder, 'fix.patch');
    const isOffered = report.conclusion === 'fixed' || report.conclusion === 'partial';
    if (isOffered !== report.fixes.length > 0 || isOffered !== !!patch)
        throw refusal(`its conclusion, ${report.conclusion}, does not agree with its fixes and fix.patch`);
    return { report, origin, patch };
}
/** Checks the patches against the rules, and regenerates their text so that nothing unchecked remains. */
function withCheckedPatches(result, rules) {
    const { report, patch } = result;
    if (!patch)
        return result;
    const isNewTest = (file) => file.change === 'create' &&
        rules.roleOf(file.path) === 'test' &&
        !/(^|\/)\./.test(file.path) &&
        (0,file_diffs/* changedLineCount */.oh)([file]) <= LONGEST_NEW_TEST;
    const check = (what, files, mostLines) => {
        if (!files)
            throw refusal(`${what} is not a plain diff of text files`);
        const outside = files.find(({ path }) => !isPlainPath(path));
        if (outside)
            throw refusal(`${what} names ${outside.path}, which is outside the repository's files`);
        const test = rules.mayAddTest ? files.find(isNewTest) : undefined;
        const source = files.filter((file) => file !== test);
        for (const { path } of source) {
            const reason = rules.protection(path);
            if (reason)
                throw refusal(`${what} changes ${path}, which is ${reason}`);
        }
        const size = (0,file_diffs/* changedLineCount */.oh)(source);
        if (size > mostLines) {
            throw new errors/* UserError */.yo(`${what} changes ${size} lines, and max-patch-lines allows ${mostLines}`, 'Give the publishing step the same max-patch-lines as the repair.');
        }
        return files;
    };
    const fixes = report.fixes.map((fix) => ({
        ...fix,
        diff: (0,file_diffs/* writeFileDiffs */.sy)(check('a fix', (0,file_diffs/* readFileDiffs */.x2)(fix.diff), rules.maxPatchLines)),
    }));
    const whole = check('fix.patch', (0,file_diffs/* readPatchBytes */.qW)(patch), rules.maxPatchLines * fixes.length);
    return { ...result, report: { ...report, fixes }, patch: Buffer.from((0,file_diffs/* writeFileDiffs */.sy)(whole), 'latin1') };
}
const isPlainPath = (path) => !/[\\\p{Cc}]/u.test(path) && path.split('/').every((part) => !/^(\.{0,2}|\.git)$/i.test(part));
function readJson(folder, name, schema) {
    const bytes = readPlainFile(folder, name);
    if (!bytes)
        return undefined;
    const json = (0,text_text/* parseJson */.qF)(bytes.toString());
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
    const stats = (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(folder, name), { throwIfNoEntry: false });
    if (stats && (!stats.isFile() || stats.size > LARGEST_FILE))
        throw refusal(`${name} is not a plain file of at most ${LARGEST_FILE / 2 ** 20} MiB`);
    return stats && (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, name));
}
function refusal(problem) {
    return new errors/* UserError */.yo((0,words/* clip */.$Q)(problem, 500), 'Publish result folders as Regreen wrote them, with the same release and the same protected-files.');
}

// EXTERNAL MODULE: ./lib/report/result-folder.js
var result_folder = __webpack_require__(68882);
// EXTERNAL MODULE: ./lib/action/green-report.js
var green_report = __webpack_require__(82396);
// EXTERNAL MODULE: ./lib/action/post.js + 13 modules
var post = __webpack_require__(50410);
// EXTERNAL MODULE: ./lib/python/file-roles.js
var file_roles = __webpack_require__(6406);
// EXTERNAL MODULE: ./lib/verify/checks/paths.js + 1 modules
var checks_paths = __webpack_require__(52160);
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
            const received = readResultFolder(folder, { ...step.origin, leg: '' });
            await assertIsOfRun(received, step);
            const result = withCheckedPatches(received, await rulesFor(received, step));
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
async function rulesFor({ report, origin }, step) {
    const { settings, options, files, isAsked = false } = step;
    const { commit } = report.tested;
    // Without the list, more files count as test files, so a failure here only makes the check stricter.
    const paths = commit && report.fixes.length > 0 ? await files.list(commit).catch(() => undefined) : undefined;
    const roleOf = (0,file_roles/* fileRoles */.wL)({ paths });
    // The result names its own directory and is untrusted, so apply protected-files to this step's too.
    const protections = [options.directory, origin.directory].map((project) => (0,checks_paths/* protectionOf */.fA)('source', { settings, project, roleOf }));
    return {
        roleOf,
        protection: (path) => protections.map((protection) => protection(path)).find(Boolean),
        maxPatchLines: settings.maxPatchLines,
        mayAddTest: isAsked,
    };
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
    const folders = (0,attempts/* foldersOfLatestAttempts */.k)(findResultFolders(settings.workingDirectory, options.results));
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
    const result = new result_folder/* ResultFolder */.G(step.out, step.secrets).write(report, await wholePatch(all, step));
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
/** One job's fix.patch where it holds every fix, and otherwise their union, if they do not collide. */
async function wholePatch({ results, fixes, report }, { github, files }) {
    if (fixes.length === 0)
        return undefined;
    const whole = results.find((result) => fixes.every(({ from }) => from.includes(result)));
    if (whole)
        return whole.patch;
    const join = async () => (0,offers/* unionOf */.Z)(await (0,offers/* placeFixes */.d)(fixes, files, report.tested.commit ?? ''));
    return github.attempt('join the fixes into one patch', 'contents: read', join);
}
/** A scheduled or manual run can succeed with failing tests, since a repair succeeds on those too. */
function testsPassed({ options, run }) {
    const upstream = (0,target/* isUnattended */.VH)(run.tested.event) ? undefined : run.upstream?.conclusion;
    return (options.outcome ?? upstream) === 'success';
}
/** A run whose tests pass may leave no result. What was posted for its earlier runs is then resolved. */
async function resolveAll(step) {
    const report = (0,green_report/* greenReport */.A)(step);
    await (0,action_step/* showResult */.L$)(new result_folder/* ResultFolder */.G(step.out, step.secrets).write(report), {}, step);
    const target = await refiledTargetOf(step);
    const subjects = await step.github.attempt('look up its earlier posts', 'pull-requests: read', () => postedBefore(target, step));
    const deliveries = (subjects ?? []).map(({ job, directory }) => ({
        ...deliveryOf([{ origin: { job, directory, leg: '', attempt: 1 }, report }], step),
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

/***/ 52160:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nn: () => (/* binding */ checkPaths),
  fA: () => (/* binding */ protectionOf),
  xN: () => (/* binding */ roleByUse)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/core/fix-policy.js
var fix_policy = __webpack_require__(79059);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
;// CONCATENATED MODULE: ./lib/core/system/path-patterns.js


/**
 * Matches paths as .gitignore does, with three additions that the `ignore` package lacks: braces and extended
 * globs, backslashes as separators, and exceptions inside a listed folder. A pattern with a slash is relative
 * to any folder in `starts`. Case is ignored, as on macOS and Windows.
 */
function pathMatcher(patterns, starts) {
    const rules = patterns.filter((pattern) => pattern !== '!').map(ruleOf);
    return (path) => {
        const parts = path.split('/');
        const levels = ['', ...parts.map((_, at) => parts.slice(0, at + 1).join('/'))].map((level) => starts.map((start) => external_node_path_.posix.relative(`/${start}`, `/${level}`)));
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
    const glob = external_node_path_.posix.normalize(text).replace(/^\/|\/$/g, '');
    if (glob === '' || glob === '.')
        return { isException, matches: (path) => path === '' };
    const isAnchored = text.replace(/\/+$/, '').includes('/');
    const isMatch = picomatch(glob, { dot: true, nocase: true, nonegate: true });
    return { isException, matches: (path) => isMatch(isAnchored ? path : external_node_path_.posix.basename(path)) };
}

// EXTERNAL MODULE: ./lib/core/text/words.js
var words = __webpack_require__(58602);
// EXTERNAL MODULE: ./lib/verify/stage.js
var stage = __webpack_require__(88591);
;// CONCATENATED MODULE: ./lib/verify/checks/paths.js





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
    const folder = external_node_path_.posix.basename(external_node_path_.posix.dirname(path));
    const byName = naming(external_node_path_.posix.basename(path));
    // Tests often list a folder of cases, and name none of them.
    const files = byName.length > 0 ? byName : [`"${folder}"`, `'${folder}'`, `"${folder}/`, `'${folder}/`].flatMap(naming);
    const isInPackage = index.has(external_node_path_.posix.join(path, '../__init__.py'));
    const areTests = files.every((file) => fix_policy/* TEST_ROLES */.hX.includes(roleOf(file)));
    return files.length > 0 && areTests && (byName.length > 0 || !isInPackage);
}
/** Like `roleOf`, but also searches the code for the file's name, which is too slow to do for every file. */
function roleByUse(path, rules) {
    const role = rules.roleOf(path);
    return (role === 'source' || role === 'docs') && isNamedOnlyByTests(path, rules) ? 'test-support' : role;
}
function protectionOf(kind, rules) {
    const isListed = pathMatcher(rules.settings.protectedFiles, [rules.project, '']);
    return (path) => {
        const role = roleByUse(path, rules);
        if (!fix_policy/* FIX_POLICY */.x5[kind].mayEdit.includes(role))
            return ROLE_NAMES[role];
        return isListed(path) ? 'listed in protected-files' : undefined;
    };
}
function checkPaths(patch, protection) {
    for (const { path } of patch) {
        const reason = protection(path);
        if (reason)
            return (0,stage/* fail */.fJ)('paths', `${path} is ${reason}, which this patch may not change`);
    }
    return (0,stage/* pass */.IX)('paths', `changes only ${(0,words/* listSome */.XT)(patch.map(({ path }) => path))}`);
}


/***/ }),

/***/ 88591:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IX: () => (/* binding */ pass),
/* harmony export */   ez: () => (/* binding */ whatHappened),
/* harmony export */   fJ: () => (/* binding */ fail),
/* harmony export */   sf: () => (/* binding */ failedTest)
/* harmony export */ });
/* harmony import */ var _core_text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58602);

const pass = (name, detail, doubts = []) => ({
    name,
    passed: true,
    detail,
    doubts,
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
