export const id = 885;
export const ids = [885];
export const modules = {

/***/ 94885:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./lib/action/step.js + 3 modules
var action_step = __webpack_require__(63269);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/core/system/paths.js
var paths = __webpack_require__(3865);
// EXTERNAL MODULE: ./lib/workspace/git.js
var git = __webpack_require__(10297);
;// CONCATENATED MODULE: ./lib/action/trust.js




/**
 * In a `container:` job the checkout belongs to the runner's user, so git refuses it. actions/checkout
 * trusts it only for its own step. This trusts the workspace, and nothing else, for this process and its
 * children.
 */
async function trustWorkspace(workingDirectory) {
    const { env } = process;
    const folders = foldersDownTo(workingDirectory, env.GITHUB_WORKSPACE ?? '');
    if (folders.length === 0 || !(await isRefused(workingDirectory)))
        return;
    for (const folder of folders) {
        const at = Number(env.GIT_CONFIG_COUNT) || 0;
        env[`GIT_CONFIG_KEY_${at}`] = 'safe.directory';
        env[`GIT_CONFIG_VALUE_${at}`] = folder.replaceAll('\\', '/');
        env.GIT_CONFIG_COUNT = String(at + 1);
    }
    // Git before 2.38 (Ubuntu 22.04) reads that setting only from files, but lets root act as SUDO_UID.
    if (process.geteuid?.() === 0 && (await isRefused(workingDirectory)))
        env.SUDO_UID = String((0,external_node_fs_.statSync)(workingDirectory).uid);
}
/** The repository's root is one of these. Empty if the directory is not in the workspace. */
function foldersDownTo(directory, workspace) {
    if (!(0,paths/* statOfTarget */.dn)(directory) || !(0,paths/* statOfTarget */.dn)(workspace))
        return [];
    const root = external_node_fs_.realpathSync.native(workspace);
    const parts = (0,paths/* pathWithin */.RY)(root, external_node_fs_.realpathSync.native(directory))?.split('/').filter(Boolean);
    return parts ? [root, ...parts.map((_, at) => (0,external_node_path_.join)(root, ...parts.slice(0, at + 1)))] : [];
}
/** Whether git refuses the folder as unsafe. Other git errors are reported when the repository is opened. */
function isRefused(directory) {
    return (0,git/* git */.$Y)(directory, ['rev-parse', '--git-dir']).then(() => false, (error) => error instanceof git/* GitError */.XS && error.message.includes('safe.directory'));
}

// EXTERNAL MODULE: ./lib/core/errors.js
var errors = __webpack_require__(3828);
// EXTERNAL MODULE: ./lib/core/secrets/secrets.js + 8 modules
var secrets_secrets = __webpack_require__(74316);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./lib/github/event/admission.js





// Whether an event calls for a repair at all. Each function returns the reason why not.
const ISSUE_LABEL = 'bug:auto-fix';
/** Regreen runs a test that a model writes from the issue, so someone with write access must approve it. */
async function whyNotThisIssue({ run, github }) {
    const { label, by = '' } = run.issue?.labelled ?? {};
    if (label?.toLowerCase() !== ISSUE_LABEL)
        return `Only setting the label ${ISSUE_LABEL} starts a repair from an issue.`;
    const mayWrite = await github.mayWrite(by).catch((error) => {
        throw new errors/* UserError */.yo(`Regreen could not check that ${by} has write access (${(0,errors/* messageOf */.bD)(error)}).`, 'Check github-token, and set the label again.');
    });
    return mayWrite ? undefined : `${by} set the label ${ISSUE_LABEL}, but has no write access.`;
}
/** A workflow on `push` and `pull_request` runs twice per commit. The pull request's run can do more. */
async function whyNotThisPush({ run, github }, workspace) {
    const { branch, commit } = run.tested;
    if (run.event !== 'push' || !branch || branch === run.defaultBranch || !run.repository)
        return undefined;
    const { pulls } = github.api.rest;
    return github.attempt("look for the branch's pull request", 'pull-requests: read', async () => {
        const open = await pulls.list({ ...github.repo, state: 'open', head: `${github.repo.owner}:${branch}` });
        for (const { number, base } of open.data) {
            if (!runsOnPullRequests((0,external_node_path_.join)(workspace, run.workflowFile ?? ''), run.job, base.ref))
                continue;
            // GitHub starts no run for a pull request that has conflicts.
            if ((await pulls.get({ ...github.repo, pull_number: number })).data.mergeable === false)
                continue;
            return `The run of pull request ${number} repairs ${commit.slice(0, 7)}, so this push's run does not.`;
        }
        return undefined;
    });
}
/** True if the workflow cannot be read, since most workflows do run on pull requests. */
function runsOnPullRequests(workflowFile, job, base) {
    try {
        const { on, jobs } = (0,dist/* parse */.qg)((0,external_node_fs_.readFileSync)(workflowFile, 'utf8'));
        const names = typeof on === 'string' || Array.isArray(on) ? [on].flat() : Object.keys(on);
        const name = names.find((event) => event === 'pull_request' || event === 'pull_request_target');
        // Many workflows avoid the double run themselves, by running this job only for pull requests from forks.
        if (!name || /\bhead\.repo\b|\bevent_name\b/.test(jobs?.[job]?.if ?? ''))
            return false;
        const { branches = ['**'], 'branches-ignore': ignored = [], types = 'synchronize' } = on[name] ?? {};
        return ([types].flat().includes('synchronize') &&
            isListed(base, [branches].flat()) &&
            !isListed(base, [ignored].flat()));
    }
    catch {
        return true;
    }
}
/** The last pattern that matches decides. */
function isListed(branch, patterns) {
    const last = patterns.findLast((pattern) => picomatch.isMatch(branch, pattern.replace(/^!/, '')));
    return !!last && !last.startsWith('!');
}

// EXTERNAL MODULE: ./lib/options/table.js
var table = __webpack_require__(52374);
// EXTERNAL MODULE: ./lib/options.js + 1 modules
var options = __webpack_require__(50286);
// EXTERNAL MODULE: ./lib/report/build.js + 3 modules
var build = __webpack_require__(1305);
// EXTERNAL MODULE: ./lib/report/result-folder.js
var result_folder = __webpack_require__(68882);
;// CONCATENATED MODULE: ./lib/action.js











async function runAction() {
    const host = readHost();
    for (const name of Object.keys(table/* OUTPUTS */.py))
        (0,action_step/* setOutput */.uH)(name);
    try {
        await act(host).catch((error) => reportError(error, host));
    }
    catch (error) {
        (0,action_step/* setOutput */.uH)('conclusion', 'error');
        core/* setFailed */.C1((0,action_step/* safeInLog */.VX)((0,errors/* explain */.WE)(error).message, host.secrets));
    }
}
async function act(host) {
    const step = (0,action_step/* startStep */.bP)(host);
    const { command, outcome } = step.options;
    if (outcome === 'skipped' || outcome === 'cancelled')
        return skip(`The tests' outcome is ${outcome}, so there is nothing to do.`, host);
    if (step.run.issue && outcome !== 'success' && (command === 'repair' || command === 'publish')) {
        const reason = await whyNotThisIssue(step);
        // A workflow that sets `issue` to its own file still runs, but posts no answer on the issue.
        if (reason && !step.given.issue)
            return skip(reason, host);
        step.isAsked = !reason;
    }
    // Loaded on demand, since the pipeline and the cache client are most of the start-up time.
    if (command === 'learn')
        return step.settings.memory === 'off'
            ? skip('memory is off, so there is nothing to learn.', host)
            : (await Promise.all(/* import() */[__webpack_require__.e(382), __webpack_require__.e(271), __webpack_require__.e(142), __webpack_require__.e(674), __webpack_require__.e(503), __webpack_require__.e(434), __webpack_require__.e(306), __webpack_require__.e(438), __webpack_require__.e(566)]).then(__webpack_require__.bind(__webpack_require__, 33269))).learn(step);
    if (command === 'apply')
        return (await Promise.all(/* import() */[__webpack_require__.e(382), __webpack_require__.e(503), __webpack_require__.e(642)]).then(__webpack_require__.bind(__webpack_require__, 28642))).apply(step);
    if (command === 'publish')
        return (await Promise.all(/* import() */[__webpack_require__.e(382), __webpack_require__.e(917), __webpack_require__.e(503), __webpack_require__.e(306), __webpack_require__.e(712), __webpack_require__.e(906)]).then(__webpack_require__.bind(__webpack_require__, 79906))).publish(step);
    await trustWorkspace(step.settings.workingDirectory);
    // Skip a push that duplicates a pull request's run. A green push must not mark the pull request as
    // resolved, since its merge commit may still fail.
    const mayBeDuplicate = outcome === 'success'
        ? step.deliveryMode !== 'auto' && step.deliveryMode !== 'none'
        : command === 'repair';
    const duplicate = mayBeDuplicate && (await whyNotThisPush(step, process.env.GITHUB_WORKSPACE ?? '.'));
    if (duplicate)
        return skip(duplicate, host);
    if (outcome === 'success')
        return (await Promise.all(/* import() */[__webpack_require__.e(382), __webpack_require__.e(271), __webpack_require__.e(142), __webpack_require__.e(917), __webpack_require__.e(503), __webpack_require__.e(434), __webpack_require__.e(306), __webpack_require__.e(712), __webpack_require__.e(93)]).then(__webpack_require__.bind(__webpack_require__, 88093))).succeed(step);
    return (await Promise.all(/* import() */[__webpack_require__.e(382), __webpack_require__.e(271), __webpack_require__.e(142), __webpack_require__.e(917), __webpack_require__.e(420), __webpack_require__.e(503), __webpack_require__.e(434), __webpack_require__.e(306), __webpack_require__.e(712), __webpack_require__.e(78), __webpack_require__.e(298)]).then(__webpack_require__.bind(__webpack_require__, 41298))).runCommand(step);
}
function skip(reason, { progress }) {
    progress.step(reason);
    (0,action_step/* setOutput */.uH)('conclusion', 'skipped');
}
/** Bad options and input get a result folder too. */
async function reportError(error, host) {
    if (!(error instanceof errors/* UserError */.yo))
        throw error;
    const report = {
        ...(0,build/* emptyReport */._)(),
        conclusion: 'error',
        error: { cause: error.problem, remedy: error.remedy },
    };
    await (0,action_step/* showResult */.L$)(new result_folder/* ResultFolder */.Gq(host.out, host.secrets).write(report), {}, host);
}
function readHost() {
    const given = Object.fromEntries((0,table/* optionsOf */.cz)('action').map(([name]) => [name, core/* getInput */.V4(name)]));
    const token = given['github-token'] ?? '';
    const { ACTIONS_RUNTIME_TOKEN, ACTIONS_ID_TOKEN_REQUEST_TOKEN, RUNNER_TEMP } = process.env;
    const tokens = [token, ...(0,options/* keysIn */.q7)(given), ACTIONS_RUNTIME_TOKEN, ACTIONS_ID_TOKEN_REQUEST_TOKEN].flatMap((value) => value || []);
    const secrets = secrets_secrets/* Secrets */.S.from(process.env, tokens);
    const temporary = RUNNER_TEMP || (0,external_node_os_.tmpdir)();
    return {
        given,
        token,
        tokens,
        secrets,
        temporary,
        out: (0,options/* resultFolderOf */.Nc)(given, temporary),
        progress: {
            step: (message) => core/* info */.pq((0,action_step/* safeInLog */.VX)(message, secrets)),
            status() { },
            warn: (message) => core/* warning */.$e((0,action_step/* safeInLog */.VX)(message, secrets)),
        },
    };
}


/***/ }),

/***/ 63269:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  VX: () => (/* binding */ safeInLog),
  uH: () => (/* binding */ setOutput),
  L$: () => (/* binding */ showResult),
  bP: () => (/* binding */ startStep)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./lib/core/patches/file-diffs.js
var file_diffs = __webpack_require__(83923);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/utils.js + 19 modules
var utils = __webpack_require__(85555);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(49735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(86856);
// EXTERNAL MODULE: ./lib/core/text/words.js
var words = __webpack_require__(58602);
// EXTERNAL MODULE: ./lib/github/api/errors.js
var errors = __webpack_require__(89185);
;// CONCATENATED MODULE: ./lib/github/api/client.js







const REQUEST_MILLISECONDS = 30_000;
const RETRIES = 2;
/** Give up on longer waits, as for the hourly rate limit: runners are paid for by the minute. */
const LONGEST_WAIT_SECONDS = 120;
/** Statuses that are not retried. The throttling plugin handles 429, and waits as long as GitHub says. */
const FINAL_STATUSES = [400, 401, 403, 404, 405, 409, 410, 422, 429, 451];
/** One repository on GitHub, as one token sees it. */
class GitHub {
    run;
    api;
    repo;
    progress;
    second;
    ownLogin;
    constructor(run, { token, progress, second = 1000 }) {
        this.run = run;
        this.repo = run.repository ?? { owner: '', repo: '' };
        this.progress = progress;
        this.second = second;
        const onLimit = (seconds, _request, _octokit, retried) => {
            const waits = retried < RETRIES && seconds <= LONGEST_WAIT_SECONDS;
            if (waits)
                progress.step(`Waiting ${(0,words/* duration */.p0)(seconds)} for GitHub's rate limit`);
            return waits;
        };
        const unpaced = { key: () => ({ schedule: async () => { } }) };
        const options = {
            baseUrl: run.apiUrl,
            request: { fetch: fetchInTime },
            retry: { retries: RETRIES, doNotRetry: FINAL_STATUSES, retryAfterBaseValue: second },
            throttle: {
                id: run.apiUrl,
                onRateLimit: onLimit,
                onSecondaryRateLimit: onLimit,
                retryAfterBaseValue: second,
                ...(second < 1000 && { write: unpaced, notifications: unpaced }),
            },
        };
        // Octokit throws without a token. With a dummy one GitHub answers 401, which is reported with a remedy.
        this.api = (0,github/* getOctokit */.Q)(token || 'none', options, nameRateLimits, plugin_throttling_dist_bundle/* throttling */.A, dist_bundle/* retry */.L);
    }
    get fullName() {
        return `${this.repo.owner}/${this.repo.repo}`;
    }
    isThisRepository(fullName) {
        return fullName?.toLowerCase() === this.fullName.toLowerCase();
    }
    /** The login that the token posts as. Anyone can paste a marker, so only this author's markers count. */
    login() {
        this.ownLogin ??= this.askLogin();
        return this.ownLogin;
    }
    async defaultBranch() {
        this.run.defaultBranch ??= (await this.api.rest.repos.get(this.repo)).data.default_branch;
        return this.run.defaultBranch;
    }
    /** Whether a user has write access. The triage role can set labels without it, and anyone can react. */
    async mayWrite(username) {
        const answer = await this.api.rest.repos
            .getCollaboratorPermissionLevel({ ...this.repo, username })
            .catch(errors/* absentOn404 */.lz);
        return answer?.data.permission === 'admin' || answer?.data.permission === 'write';
    }
    /** Undefined if the work fails, with a warning that says what to do about it. */
    async attempt(what, needs, work) {
        try {
            return await work();
        }
        catch (error) {
            this.progress.warn((0,errors/* describeApiError */.gg)(what, needs, error));
            return undefined;
        }
    }
    /** A request that fails with a 5xx may still have taken effect, so `find` checks before each retry. */
    async createOnce(create, find) {
        for (let tried = 1;; tried++) {
            try {
                return await create({ request: { retries: 0 } });
            }
            catch (error) {
                if ((0,errors/* statusOf */.c2)(error) < 500)
                    throw error;
                await (0,promises_.setTimeout)(tried ** 2 * this.second);
                const found = await find();
                if (found)
                    return found;
                if (tried > RETRIES)
                    throw error;
            }
        }
    }
    /** An app's token, such as the workflow's own, has no user in the REST API. Only GraphQL names its bot. */
    async askLogin() {
        const user = await this.api.rest.users.getAuthenticated().catch((error) => {
            // Do not guess during an outage: with a person's token, a wrong login would cause duplicate posts.
            if ((0,errors/* statusOf */.c2)(error) >= 500)
                throw error;
        });
        if (user)
            return user.data.login;
        const answer = await this.api
            .graphql('{ viewer { login } }')
            .catch(() => undefined);
        return (answer?.viewer?.login ?? 'github-actions').replace(/(\[bot\])?$/, '[bot]');
    }
}
/** The toolkit's fetch, which uses the runner's proxy, with a timeout for each try. */
function fetchInTime(url, init) {
    return utils/* defaults */.NT.request?.fetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_MILLISECONDS) });
}
/**
 * Adds "secondary rate limit" to such errors. The throttling plugin recognizes them only by that wording, but
 * GitHub documents only the status and the header.
 */
function nameRateLimits(octokit) {
    octokit.hook.error('request', (error) => {
        const headers = 'response' in error ? error.response?.headers : undefined;
        const isSecondary = headers?.['retry-after'] || ((0,errors/* statusOf */.c2)(error) === 429 && headers?.['x-ratelimit-remaining'] !== '0');
        if (isSecondary && (0,errors/* statusOf */.c2)(error) < 500 && !/secondary rate/i.test(error.message))
            error.message += ' (secondary rate limit)';
        throw error;
    });
}

// EXTERNAL MODULE: ./lib/core/collections.js
var collections = __webpack_require__(68710);
;// CONCATENATED MODULE: ./lib/github/api/remote-files.js

const FOLDER = '040000';
/** Reads commits through the API, so that publishing needs no checkout. Each object is asked for once. */
class RemoteFiles {
    github;
    commits = new Map();
    trees = new Map();
    listings = new Map();
    blobs = new Map();
    constructor(github) {
        this.github = github;
    }
    commit(sha) {
        return (0,collections/* getOrAdd */.PD)(this.commits, sha, async () => {
            const { data } = await this.github.api.rest.git.getCommit({ ...this.github.repo, commit_sha: sha });
            return {
                sha,
                tree: data.tree.sha,
                parents: data.parents.map((parent) => parent.sha),
                message: data.message,
            };
        });
    }
    /** Null if there is no such file. Undefined if the path is, or goes through, a link or a submodule. */
    async read(commit, path) {
        const entry = await this.entry(commit, path);
        if (!entry)
            return null;
        if (entry.path !== path || !entry.mode?.startsWith('100'))
            return undefined;
        const file_sha = entry.sha ?? '';
        return (0,collections/* getOrAdd */.PD)(this.blobs, file_sha, async () => {
            const { data } = await this.github.api.rest.git.getBlob({ ...this.github.repo, file_sha });
            return Buffer.from(data.content, 'base64');
        });
    }
    /** The paths of all the commit's files. Undefined where there are more than GitHub lists. */
    async list(commit) {
        const tree_sha = (await this.commit(commit)).tree;
        const { data } = await (0,collections/* getOrAdd */.PD)(this.listings, tree_sha, () => this.github.api.rest.git.getTree({ ...this.github.repo, tree_sha, recursive: 'true' }));
        return data.truncated
            ? undefined
            : data.tree.flatMap(({ path, mode }) => (mode === FOLDER ? [] : (path ?? [])));
    }
    async modeOf(commit, path) {
        return (await this.entry(commit, path))?.mode === '100755' ? '100755' : '100644';
    }
    /** The entry at the path, or the first entry on the way to it that is not a folder. */
    async entry(commit, path) {
        let entry = { path: '', mode: FOLDER, sha: (await this.commit(commit)).tree };
        for (const name of path.split('/')) {
            if (entry.mode !== FOLDER)
                break;
            const inner = (await this.tree(entry.sha ?? '')).find((candidate) => candidate.path === name);
            if (!inner)
                return undefined;
            entry = { ...inner, path: entry.path ? `${entry.path}/${name}` : name };
        }
        return entry;
    }
    tree(tree_sha) {
        return (0,collections/* getOrAdd */.PD)(this.trees, tree_sha, async () => (await this.github.api.rest.git.getTree({ ...this.github.repo, tree_sha })).data.tree);
    }
}

// EXTERNAL MODULE: ./lib/github/comments/summary.js
var summary = __webpack_require__(48858);
// EXTERNAL MODULE: ./lib/github/event/run-context.js
var run_context = __webpack_require__(81291);
// EXTERNAL MODULE: ./lib/core/errors.js
var core_errors = __webpack_require__(3828);
// EXTERNAL MODULE: ./lib/report/origin.js
var origin = __webpack_require__(42194);
// EXTERNAL MODULE: ./lib/options/values.js
var values = __webpack_require__(45810);
;// CONCATENATED MODULE: ./lib/options/action.js





function actionSettingsOf(given) {
    const command = (0,values/* optionValue */.TN)(given, 'command') ?? '';
    const results = (0,values/* listOf */.c3)(given, 'results');
    if (command === 'publish' && results.length === 0) {
        throw new core_errors/* UserError */.yo('publish has nothing to post.', 'Set results to the folder into which the regreen-* artifacts were downloaded.');
    }
    if (command !== 'publish' && results.length > 0)
        throw new core_errors/* UserError */.yo(`results was given, but ${command} does not use it.`, 'Use the publish command, or remove results.');
    return {
        command,
        results,
        deliver: (0,values/* optionValue */.TN)(given, 'deliver'),
        outcome: (0,values/* optionValue */.TN)(given, 'outcome'),
        uploads: (0,values/* optionValue */.TN)(given, 'artifact') === 'on',
        leg: (0,words/* clip */.$Q)(legOf(given.matrix?.trim() ?? ''), origin/* LONGEST_NAME */.B6),
        directory: (0,external_node_path_.relative)('.', given['working-directory'] || '.').replaceAll('\\', '/'),
    };
}
/** The matrix's values, as GitHub puts them in a job's name. */
function legOf(matrix) {
    const valuesOf = (data) => typeof data === 'object' ? Object.values(data ?? {}).flatMap(valuesOf) : [data];
    try {
        return /^(\{|null$)/.test(matrix) ? valuesOf(JSON.parse(matrix)).join(', ') : plainName(matrix);
    }
    catch {
        return matrix;
    }
}
/** A runner that does not evaluate the default leaves the expression itself. */
const plainName = (text) => (text.startsWith('${{') ? '' : text);

// EXTERNAL MODULE: ./lib/options/table.js
var table = __webpack_require__(52374);
// EXTERNAL MODULE: ./lib/options.js + 1 modules
var lib_options = __webpack_require__(50286);
// EXTERNAL MODULE: ./lib/report/result-folder.js
var result_folder = __webpack_require__(68882);
// EXTERNAL MODULE: ./lib/report/views/apply-command.js
var apply_command = __webpack_require__(11467);
// EXTERNAL MODULE: ./lib/report/views/escape.js
var views_escape = __webpack_require__(76476);
// EXTERNAL MODULE: ./lib/report/views/terminal.js
var terminal = __webpack_require__(59611);
// EXTERNAL MODULE: ./lib/report/views/wording.js
var wording = __webpack_require__(23723);
;// CONCATENATED MODULE: ./lib/action/step.js















function startStep(host) {
    const options = actionSettingsOf(host.given);
    const command = options.command in table/* ACTION_COMMANDS */.Aq ? 'repair' : options.command;
    const settings = (0,lib_options/* settingsOf */.f5)({ ...host.given, command }, (0,external_node_path_.join)(host.temporary, 'regreen-cache'));
    const run = (0,run_context/* readRunContext */.$)();
    const github = new GitHub(run, host);
    const leg = host.secrets.maskStrong(options.leg);
    const origin = { job: run.job, directory: options.directory, leg, attempt: run.attempt };
    return {
        ...host,
        options,
        settings,
        origin,
        run,
        github,
        files: new RemoteFiles(github),
        deliveryMode: options.deliver,
    };
}
const setOutput = (name, value = '') => core/* setOutput */.uH(name, value);
const safeInLog = (message, secrets) => (0,views_escape/* inertInLog */.OR)((0,views_escape/* printable */.g$)(secrets.mask(message)));
/** Writes the outputs, the job summary and the log. They need no token, so they come before posting. */
async function showResult({ report, folder, reportFile, patchFiles }, view, { secrets, progress }) {
    setOutput('conclusion', report.conclusion);
    setOutput('recommended', report.recommended ?? '');
    setOutput('patch-file', patchFiles.source);
    setOutput('report-file', reportFile);
    setOutput('result-dir', folder);
    const commands = Object.entries((0,result_folder/* readPatches */.fN)(patchFiles)).map(([kind, patch]) => [
        kind,
        (0,file_diffs/* readPatchBytes */.qW)(patch) && (0,apply_command/* applyCommand */.s)(patch, secrets),
    ]);
    await (0,summary/* writeSummary */.S)(report, { ...view, applyCommands: Object.fromEntries(commands) }, progress);
    if (report.error)
        core/* setFailed */.C1(safeInLog(`${report.error.cause}\n${report.error.remedy}`, secrets));
    else
        core/* info */.pq((0,views_escape/* inertInLog */.OR)((0,terminal/* renderTerminal */.b)(report, true)));
    if (report.conclusion === 'rejected')
        core/* setFailed */.C1((0,wording/* headline */.Pl)(report));
}


/***/ }),

/***/ 89185:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GZ: () => (/* binding */ isDenied),
/* harmony export */   b8: () => (/* binding */ BranchRefused),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   gg: () => (/* binding */ describeApiError),
/* harmony export */   lz: () => (/* binding */ absentOn404),
/* harmony export */   pb: () => (/* binding */ apiError)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3828);
/* harmony import */ var _core_text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58602);


/** The HTTP status that a request ended in, or 0. A lost connection counts as 500. */
function statusOf(error) {
    return error?.status ?? 0;
}
const isRateLimit = (error) => statusOf(error) === 429 || /rate limit/i.test((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
/** GitHub answers 404 for what a token may not see. */
const isDenied = (error) => [401, 403, 404].includes(statusOf(error)) && !isRateLimit(error);
/** For a request about something that may not exist. */
function absentOn404(error) {
    if (statusOf(error) !== 404)
        throw error;
    return undefined;
}
/** GitHub refused to point a branch at a commit that the same token had just written with contents: write. */
class BranchRefused extends Error {
    status;
    constructor(cause) {
        super((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(cause), { cause });
        this.status = statusOf(cause);
    }
}
function apiError(what, needs, error) {
    const said = (0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/ - https:\S+$/, ''), 300);
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Regreen could not ${what} (${said}).`, remedyFor(error, needs));
}
const describeApiError = (...problem) => apiError(...problem).message.replace('\n', ' ');
function remedyFor(error, needs) {
    const [status, message] = [statusOf(error), (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)];
    if (status === 401)
        return 'Set github-token to a valid token.';
    if (isRateLimit(error))
        return 'Rerun the job when the rate limit has passed.';
    if (/not permitted to create/i.test(message))
        return 'Turn on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General.';
    if (/protected branch|rule violations?/i.test(message))
        return "Allow the token to bypass the branch's protection rules, or use deliver: comment.";
    if (error instanceof BranchRefused &&
        (isDenied(error) || /`?workflows?`? (permission|scope)/.test(message)))
        return "The token has contents: write, but GitHub also asks for the permission workflows where a branch's workflow files differ from the default branch's. A workflow's own token cannot have it. Start a new run on a commit that has the latest workflow files, or set github-token to an app's token with workflows: write.";
    if (status === 410)
        return 'Turn on Issues in the settings of the repository.';
    if (isDenied(error)) {
        const fork = needs === 'pull-requests: write'
            ? " A fork's pull request cannot have it: post with command: publish."
            : '';
        return `Give the job the permission ${needs}.${fork}`;
    }
    return status >= 400 && status < 500 ? 'The result is in the job summary.' : 'Rerun the job to try again.';
}


/***/ }),

/***/ 48858:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ writeSummary),
/* harmony export */   x: () => (/* binding */ writePage)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33838);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3828);
/* harmony import */ var _report_views_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73742);



/** GitHub drops a summary of more than 1 MiB. */
const LARGEST_SUMMARY = 1_000_000;
const writeSummary = (report, view, progress) => writePage((0,_report_views_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .renderMarkdown */ .G)(report, LARGEST_SUMMARY, view), progress, 'report.md in the result folder');
/** `elsewhere` says where else the result can be read, if the summary cannot be written. */
async function writePage(markdown, progress, elsewhere = 'the log') {
    try {
        await _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .summary */ .z.addRaw(markdown).write();
    }
    catch (error) {
        progress.warn(`The job summary could not be written (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}). The result is in ${elsewhere}.`);
    }
}


/***/ }),

/***/ 81291:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ readRunContext),
/* harmony export */   E: () => (/* binding */ repositoryUrl)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);

function readRunContext(env = process.env) {
    const { GITHUB_EVENT_PATH: file = '', GITHUB_EVENT_NAME: event = '', GITHUB_WORKFLOW: workflow = '' } = env;
    const payload = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) : {};
    const { pull_request: pull, workflow_run: upstream } = payload;
    const [owner, repo] = env.GITHUB_REPOSITORY?.split('/') ?? [];
    const previous = event === 'push' ? payload.before : payload.merge_group?.base_sha;
    const branch = /^refs\/heads\/(.+)/.exec(env.GITHUB_REF ?? '')?.[1];
    const attempt = Number(env.GITHUB_RUN_ATTEMPT) || 1;
    return {
        event,
        repository: owner && repo ? { owner, repo } : undefined,
        // A schedule's payload may name no repository, but it runs only on the default branch.
        defaultBranch: payload.repository?.default_branch ?? (event === 'schedule' ? branch : undefined),
        pullRequest: pull && {
            number: pull.number,
            head: pull.head?.sha ?? '',
            base: pull.base?.sha ?? '',
            description: pull.title && `${pull.title}\n\n${visibleIn(pull.body)}`,
        },
        issue: event === 'issues' ? issueOf(payload) : undefined,
        comment: event === 'issue_comment' ? commentOf(payload) : undefined,
        upstream: upstream && {
            conclusion: upstream.conclusion,
            runName: upstream.name,
            workflowId: payload.workflow?.id,
            repository: upstream.head_repository?.full_name,
            pullNumbers: upstream.pull_requests?.map(({ number }) => number) ?? [],
        },
        tested: upstream
            ? {
                id: String(upstream.id),
                attempt: upstream.run_attempt ?? 1,
                event: upstream.event,
                // The run's own name is its `run-name`, which may differ each time.
                workflow: payload.workflow?.name ?? upstream.name,
                commit: upstream.head_sha,
                branch: upstream.head_branch ?? undefined,
            }
            : { id: env.GITHUB_RUN_ID, attempt, event, workflow, commit: env.GITHUB_SHA ?? '', branch },
        // For a new branch, the previous commit is all zeros.
        previousCommit: /[^0]/.test(previous ?? '') ? previous : undefined,
        workflow,
        workflowFile: /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF?.split('/').slice(2).join('/') ?? '')?.[0],
        job: env.GITHUB_JOB ?? '',
        step: env.GITHUB_ACTION ?? '',
        attempt,
        serverUrl: (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, ''),
        apiUrl: (env.GITHUB_API_URL || 'https://api.github.com').replace(/\/$/, ''),
    };
}
/** Backticks open a block only at the start of a line, and only if no more follow on it. */
const FENCE_OR_COMMENT = /((?<=^|\n) {0,3}(`{3,})[^`\n]*(?=\n)[\s\S]*?\n {0,3}\2)|<!--[\s\S]*?(?:-->|$)/g;
const visibleIn = (body) => (body ?? '').replace(FENCE_OR_COMMENT, '$1');
/** The issue's text when the label was set, without HTML comments, which the labeller could not see. */
function issueOf({ issue, action, label, sender }) {
    if (!issue)
        return undefined;
    return {
        number: issue.number,
        text: `# ${issue.title}\n\n${visibleIn(issue.body)}`,
        labelled: action === 'labeled' && label && sender ? { label: label.name, by: sender.login } : undefined,
    };
}
function commentOf({ comment, issue, action }) {
    return (comment && {
        text: comment.body,
        by: comment.user?.login ?? '',
        isNew: action === 'created',
        madeAt: comment.created_at,
        pull: issue?.pull_request && issue.number,
    });
}
function repositoryUrl({ serverUrl, repository }) {
    return `${serverUrl}/${repository?.owner}/${repository?.repo}`;
}


/***/ }),

/***/ 42194:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ LONGEST_NAME),
/* harmony export */   ID: () => (/* binding */ originSchema),
/* harmony export */   gk: () => (/* binding */ writeOrigin)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42047);
/* harmony import */ var _earlier_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85334);




const ORIGIN_VERSION = 1;
const LONGEST_NAME = 300;
const name = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().max(LONGEST_NAME);
/** The job that a result folder is from. It only groups results into comments, so forgery is harmless. */
const originSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(ORIGIN_VERSION),
    job: name,
    directory: name,
    /** The values of the job's matrix. Empty outside one. */
    leg: name,
    attempt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
});
function writeOrigin(folder, origin) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _earlier_result_js__WEBPACK_IMPORTED_MODULE_2__/* .ORIGIN_FILE */ .gA), `${JSON.stringify({ version: ORIGIN_VERSION, ...origin }, null, 2)}\n`);
}


/***/ }),

/***/ 11467:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ patchesInCommands),
/* harmony export */   s: () => (/* binding */ applyCommand)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76476);


const END = 'PATCH';
/**
 * One command that holds the patch itself, so that it needs no token and outlives the run's artifacts.
 * Undefined if it would show a secret, since a masked patch does not apply.
 */
function applyCommand(whole, secrets) {
    const diff = secrets.narrowPatch(whole);
    const text = diff.toString();
    if (secrets.findStrong(text).length > 0)
        return undefined;
    // A web page preserves neither carriage returns nor bytes that are not UTF-8.
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(diff) && (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .isVerbatim */ .pt)(text) && !text.split('\n').includes(END))
        return `git apply <<'${END}'\n${text}${END}`;
    return `echo ${diff.toString('base64')} | base64 -d | git apply`;
}
/** The patches that such commands hold, anywhere in a text. */
function patchesInCommands(text) {
    const commands = new RegExp(`^git apply <<'${END}'\\n([^]*?\\n)${END}$|^echo (\\S+) \\| base64 -d \\| git apply$`, 'gm');
    return [...text.matchAll(commands)].map(([, plain, encoded = '']) => plain ? Buffer.from(plain) : Buffer.from(encoded, 'base64'));
}


/***/ })

};
