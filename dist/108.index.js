export const id = 108;
export const ids = [108];
export const modules = {

/***/ 8108:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(3838);
// EXTERNAL MODULE: ./lib/core/cancel.js
var cancel = __webpack_require__(9501);
// EXTERNAL MODULE: ./lib/core/errors.js
var errors = __webpack_require__(3828);
// EXTERNAL MODULE: ./lib/core/secrets.js
var core_secrets = __webpack_require__(870);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 1 modules
var exec = __webpack_require__(1955);
// EXTERNAL MODULE: ./lib/core/words.js
var words = __webpack_require__(4474);
;// CONCATENATED MODULE: ./lib/github/base.js




/** exec has no timeout, so git itself gives up on a transfer that stalls. */
const GIVE_UP_WHEN_STALLED = {
    GIT_HTTP_LOW_SPEED_LIMIT: '1000',
    GIT_HTTP_LOW_SPEED_TIME: '20',
    GIT_TERMINAL_PROMPT: '0',
};
async function git(cwd, args, env = {}) {
    const options = {
        cwd,
        silent: true,
        ignoreReturnCode: true,
        env: { ...process.env, ...env },
    };
    const { exitCode, stdout, stderr } = await (0,exec/* getExecOutput */.H)('git', args, options).catch((error) => ({
        exitCode: 1,
        stdout: '',
        stderr: String(error),
    }));
    return { output: exitCode === 0 ? stdout.trim() : undefined, stderr };
}
/** The base of the run's change. A checkout of depth 1 lacks it, so it is fetched into a store outside. */
async function provideBase({ run, settings, token, temporary, progress, }) {
    const checkout = settings.workingDirectory;
    const head = (await git(checkout, ['cat-file', 'commit', 'HEAD'])).output;
    const wanted = settings.base ?? baseOfEvent(run, head ?? '');
    // Without a repository the core has the better message.
    if (!wanted || head === undefined)
        return { base: settings.base };
    const isHere = (await git(checkout, ['rev-parse', '--verify', '--end-of-options', `${wanted}^{commit}`]))
        .output;
    if (isHere)
        return { base: wanted };
    const store = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(temporary, 'regreen-base-'));
    await git(store, ['init', '--bare', '--quiet']);
    const origin = (await git(checkout, ['remote', 'get-url', 'origin'])).output;
    const url = origin ?? `${run.serverUrl}/${run.repository?.owner}/${run.repository?.repo}`;
    const fetched = await git(store, ['fetch', '--quiet', '--depth=1', '--no-tags', '--', url, wanted.replace(/^origin\//, '')], {
        ...GIVE_UP_WHEN_STALLED,
        ...authorization(run.serverUrl, token),
    });
    const commit = fetched.output === undefined ? undefined : (await git(store, ['rev-parse', 'FETCH_HEAD^{commit}'])).output;
    if (commit)
        return { base: commit, baseObjects: (0,external_node_path_.join)(store, 'objects') };
    if (!settings.base) {
        progress.warn(`The base ${wanted.slice(0, 7)} could not be fetched (${/^fatal: (.*)/m.exec(fetched.stderr)?.[1] ?? (0,words/* lastLines */.w$)(fetched.stderr, 1)}). Give the token contents: read, or check out with fetch-depth: 2.`);
    }
    return { base: settings.base };
}
/** The payload's base is where the branch stood at some earlier time; the merge commit's first parent is exact. */
function baseOfEvent({ pullRequest, previousCommit }, headCommit) {
    if (!pullRequest)
        return previousCommit;
    const header = headCommit.split('\n\n', 1)[0] ?? '';
    const [first, second] = [...header.matchAll(/^parent (\w+)$/gm)].map((match) => match[1]);
    return second === pullRequest.head && first ? first : pullRequest.base;
}
/** Through the environment, so that the token is in no file or command line, and only for GitHub's own host. */
function authorization(serverUrl, token) {
    if (!token)
        return {};
    const at = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    return {
        GIT_CONFIG_COUNT: String(at + 1),
        [`GIT_CONFIG_KEY_${at}`]: `http.${serverUrl.replace(/\/$/, '')}/.extraheader`,
        [`GIT_CONFIG_VALUE_${at}`]: `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`,
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./node_modules/@actions/cache/lib/cache.js + 340 modules
var cache = __webpack_require__(1691);
;// CONCATENATED MODULE: ./lib/github/cache.js




/** One file, kept between runs in the Actions cache. Any trouble with the service only costs time. */
class CachedFile {
    path;
    prefix;
    progress;
    restoredKey;
    /** Entries cannot be replaced, so each is saved under `prefix` and its content's hash, and found by `prefix`. */
    constructor(path, prefix, progress) {
        this.path = path;
        this.prefix = prefix;
        this.progress = progress;
    }
    async restore() {
        await this.attempt('restored', async () => {
            this.restoredKey = await (0,cache/* restoreCache */.P3)([this.path], `${this.prefix}newest`, [this.prefix]);
        });
    }
    async save() {
        await this.attempt('saved', async () => {
            if (!(0,external_node_fs_.existsSync)(this.path))
                return;
            const key = this.prefix + (0,external_node_crypto_.createHash)('sha256').update((0,external_node_fs_.readFileSync)(this.path)).digest('hex').slice(0, 32);
            if (key !== this.restoredKey)
                await (0,cache/* saveCache */.Io)([this.path], key);
        });
    }
    async attempt(verb, work) {
        try {
            if ((0,cache/* isFeatureAvailable */.w3)())
                await work();
        }
        catch (error) {
            this.progress.step(`The cache could not be ${verb}: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
}

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 22 modules
var github = __webpack_require__(2413);
// EXTERNAL MODULE: ./lib/report/markdown.js
var markdown = __webpack_require__(3021);
;// CONCATENATED MODULE: ./lib/github/comment.js




/** GitHub takes 65,536 characters. Counting bytes errs on the safe side. */
const LARGEST_BODY = 65_000;
const REQUEST_MILLISECONDS = 30_000;
/** The first line of our comment. Later releases find their comments by it, so its form is fixed. */
function markerOf({ workflow, job }, directory) {
    const id = (0,external_node_crypto_.createHash)('sha256')
        .update(JSON.stringify([workflow, job, directory]))
        .digest('hex')
        .slice(0, 16);
    return `<!-- regreen:comment ${id} -->`;
}
/**
 * Keeps one comment for this job and directory up to date, and returns its address. Only a fix starts a
 * comment: nobody should be notified to read that there is none.
 */
async function publishComment(report, { run, token, directory, progress }) {
    if (!run.repository || !run.pullRequest)
        return undefined;
    const marker = markerOf(run, directory);
    const body = `${marker}\n${(0,markdown/* renderMarkdown */.G)(report, LARGEST_BODY)}`;
    const common = () => ({
        ...run.repository,
        request: { signal: AbortSignal.timeout(REQUEST_MILLISECONDS) },
    });
    const issue_number = run.pullRequest.number;
    try {
        const octokit = (0,github/* getOctokit */.Q)(token);
        const comments = await octokit.paginate(octokit.rest.issues.listComments, {
            ...common(),
            issue_number,
            per_page: 100,
        });
        const marked = comments.filter((comment) => comment.body?.startsWith(marker));
        // Anyone can paste a marker, and another bot may quote one.
        const self = marked.length > 0 ? await loginOf(octokit) : undefined;
        const own = marked.find(({ user }) => user?.login === self);
        if (own)
            return (await octokit.rest.issues.updateComment({ ...common(), comment_id: own.id, body })).data
                .html_url;
        if (report.fixes.length === 0)
            return undefined;
        return (await octokit.rest.issues.createComment({ ...common(), issue_number, body })).data.html_url;
    }
    catch (error) {
        progress.warn(`The pull request comment could not be written (${(0,errors/* messageOf */.bD)(error)}). ${remedyFor(error, token)} The result is in the job summary.`);
        return undefined;
    }
}
/** An app's token, as the workflow's own is, has no user in the REST API. Only GraphQL names its bot. */
async function loginOf(octokit) {
    const request = { signal: AbortSignal.timeout(REQUEST_MILLISECONDS) };
    const user = await octokit.rest.users.getAuthenticated({ request }).catch(() => undefined);
    if (user)
        return user.data.login;
    const answer = await octokit
        .graphql('{ viewer { login } }', { request })
        .catch(() => undefined);
    return (answer?.viewer?.login ?? 'github-actions').replace(/(\[bot\])?$/, '[bot]');
}
function remedyFor(error, token) {
    const { status } = error;
    if (!token || status === 401)
        return 'Set github-token to a valid token.';
    if (status === 429 || /rate limit/i.test((0,errors/* messageOf */.bD)(error)))
        return 'Rerun the job when the rate limit has passed.';
    if (status === 403 || status === 404)
        return 'Give the job the permission pull-requests: write; a pull request from a fork cannot have it.';
    return 'Rerun the job to try again.';
}

;// CONCATENATED MODULE: ./lib/github/run-context.js

function readRunContext() {
    const { payload } = github/* context */._;
    const pull = payload.pull_request;
    const [owner, repo] = process.env.GITHUB_REPOSITORY?.split('/') ?? [];
    const previous = github/* context */._.eventName === 'push' ? payload.before : payload.merge_group?.base_sha;
    return {
        event: github/* context */._.eventName,
        repository: owner && repo ? { owner, repo } : undefined,
        pullRequest: pull && { number: pull.number, head: pull.head?.sha, base: pull.base?.sha },
        // A new branch has only zeros before it.
        previousCommit: /[^0]/.test(previous ?? '') ? previous : undefined,
        workflow: github/* context */._.workflow ?? '',
        job: github/* context */._.job ?? '',
        serverUrl: github/* context */._.serverUrl,
    };
}

;// CONCATENATED MODULE: ./lib/github/summary.js



/** GitHub drops a summary of more than 1 MiB. */
const LARGEST_SUMMARY = 1_000_000;
async function writeSummary(report, progress) {
    try {
        await core/* summary */.z.addRaw((0,markdown/* renderMarkdown */.G)(report, LARGEST_SUMMARY)).write();
    }
    catch (error) {
        progress.warn(`The job summary could not be written (${(0,errors/* messageOf */.bD)(error)}). The result is in report.md in the result folder.`);
    }
}

// EXTERNAL MODULE: ./lib/options.js
var options = __webpack_require__(1097);
// EXTERNAL MODULE: ./lib/pipeline.js + 118 modules
var pipeline = __webpack_require__(6298);
// EXTERNAL MODULE: ./lib/report/escape.js
var report_escape = __webpack_require__(2527);
// EXTERNAL MODULE: ./lib/report/terminal.js
var terminal = __webpack_require__(1488);
// EXTERNAL MODULE: ./lib/report/wording.js
var wording = __webpack_require__(7142);
// EXTERNAL MODULE: ./lib/source/index-cache.js
var index_cache = __webpack_require__(4030);
;// CONCATENATED MODULE: ./lib/action.js

















const setOutput = (name, value = '') => core/* setOutput */.uH(name, value);
async function runAction() {
    const given = Object.fromEntries((0,options/* optionsOf */.cz)('action').map(([name]) => [name, core/* getInput */.V4(name)]));
    const token = given['github-token'] ?? '';
    const tokens = [
        token,
        ...(0,options/* keysIn */.q7)(given),
        process.env.ACTIONS_RUNTIME_TOKEN,
        process.env.ACTIONS_ID_TOKEN_REQUEST_TOKEN,
    ].flatMap((value) => value || []);
    const secrets = core_secrets/* Secrets */.S.from(process.env, tokens);
    const safe = (message) => (0,report_escape/* inertInLog */.OR)((0,report_escape/* printable */.g$)(secrets.mask(message)));
    const progress = {
        step: (message) => core/* info */.pq(safe(message)),
        status() { },
        warn: (message) => core/* warning */.$e(safe(message)),
    };
    try {
        await act(given, { token, tokens, secrets, progress });
    }
    catch (error) {
        setOutput('conclusion', 'error');
        core/* setFailed */.C1(safe((0,errors/* explain */.WE)(error).message));
    }
}
async function act(given, { token, tokens, secrets, progress, }) {
    const run = readRunContext();
    const temporary = process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)();
    const directory = (0,external_node_path_.relative)('.', given['working-directory'] || '.').replaceAll('\\', '/');
    const signal = (0,cancel/* cancelSignal */.B)();
    let index;
    let deliver = 'none';
    const { report, folder, reportFile, patchFile } = await (0,pipeline/* runPipeline */.a)({
        async settings(noting) {
            const settings = (0,options/* settingsOf */.f5)(given, (0,external_node_path_.join)(temporary, 'regreen-cache'));
            deliver = (0,options/* optionValue */.TN)(given, 'deliver');
            index = new CachedFile((0,index_cache/* indexCacheFile */.R8)(settings.cacheDir), `regreen-index-v${index_cache/* INDEX_VERSION */.g3}-`, noting);
            await index.restore();
            return { ...settings, ...(await provideBase({ run, settings, token, temporary, progress: noting })) };
        },
        out: (0,options/* resultFolderOf */.Nc)(given, temporary),
        progress,
        secrets,
        withholding: { tokens, isAction: true },
        signal,
    });
    setOutput('conclusion', report.conclusion);
    setOutput('patch-file', patchFile);
    setOutput('report-file', reportFile);
    setOutput('result-dir', folder);
    await writeSummary(report, progress);
    if (report.error)
        core/* setFailed */.C1((0,report_escape/* inertInLog */.OR)((0,report_escape/* printable */.g$)(`${report.error.cause}\n${report.error.remedy}`)));
    else
        core/* info */.pq((0,report_escape/* inertInLog */.OR)((0,terminal/* renderTerminal */.b)(report, true)));
    if (report.conclusion === 'rejected')
        core/* setFailed */.C1((0,wording/* headline */.Pl)(report));
    if (signal.aborted)
        return;
    if (deliver === 'comment' && !run.pullRequest) {
        progress.warn(`deliver is comment, but the ${run.event} event has no pull request to comment on. The result is in the job summary.`);
    }
    // A ranking or an error says nothing about a fix that an earlier run or step has posted.
    const hasVerdict = report.conclusion !== 'located' && report.conclusion !== 'error';
    setOutput('comment-url', deliver !== 'none' && hasVerdict ? await publishComment(report, { run, token, directory, progress }) : '');
    await index?.save();
}


/***/ })

};
