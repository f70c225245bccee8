export const id = 298;
export const ids = [298];
export const modules = {

/***/ 16502:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  uq: () => (/* binding */ cachedMemory),
  vZ: () => (/* binding */ isOnDefaultBranch),
  d9: () => (/* binding */ mayTeach),
  Cb: () => (/* binding */ restoreCaches)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./lib/core/hash.js
var hash = __webpack_require__(77815);
// EXTERNAL MODULE: ./lib/core/system/paths.js
var paths = __webpack_require__(3865);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/cache/lib/cache.js + 35 modules
var cache = __webpack_require__(60142);
// EXTERNAL MODULE: ./lib/core/errors.js
var errors = __webpack_require__(3828);
// EXTERNAL MODULE: ./lib/workspace/files.js
var files = __webpack_require__(46426);
;// CONCATENATED MODULE: ./lib/github/api/cache-folder.js



/**
 * Runs `work` in an empty folder that acts as the workspace, with gzip as the only compression. The cache
 * client finds an entry only with the same path spelling and compression, and stores paths relative to the
 * workspace. All three differ between hosted runners, containers and self-hosted runners, and the client has
 * no options for them. Nothing else may run meanwhile: this changes the directory and environment of the
 * whole process.
 */
async function inCacheFolder(work) {
    const { env } = process;
    const before = { directory: process.cwd(), GITHUB_WORKSPACE: env.GITHUB_WORKSPACE, PATH: env.PATH };
    const folder = (0,external_node_fs_.realpathSync)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), 'regreen-transfer-')));
    try {
        const programs = (0,external_node_path_.join)(folder, 'bin');
        (0,external_node_fs_.mkdirSync)(programs);
        // The client treats a zstd that prints no version as not installed.
        if (process.platform === 'win32')
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(programs, 'zstd.cmd'), '@exit /b 0\r\n');
        else
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(programs, 'zstd'), '#!/bin/sh\n', { mode: 0o755 });
        env.PATH = [programs, before.PATH].filter(Boolean).join(external_node_path_.delimiter);
        env.GITHUB_WORKSPACE = folder;
        process.chdir(folder);
        return await work();
    }
    finally {
        process.chdir(before.directory);
        for (const name of ['GITHUB_WORKSPACE', 'PATH']) {
            if (before[name] === undefined)
                delete env[name];
            else
                env[name] = before[name];
        }
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    }
}

;// CONCATENATED MODULE: ./lib/github/api/cache.js








/** One file, kept between runs in the Actions cache. Errors are only logged, since a miss only costs time. */
class CachedFile {
    entry;
    progress;
    restoredKey;
    /** The file's name in the archive. */
    name;
    constructor(entry, progress) {
        this.entry = entry;
        this.progress = progress;
        this.name = `${(0,hash/* shortHash */.B)(entry.scope, 16)}-${(0,external_node_path_.basename)(entry.path)}`;
    }
    async restore() {
        const { path, prefix, owner = '' } = this.entry;
        const restoreAs = (name) => (0,cache/* restoreCache */.P3)([name], `${prefix}newest`, [...new Set([prefix + owner, prefix])]);
        await this.attempt('restored', async () => {
            this.restoredKey = await inCacheFolder(async () => {
                const key = await restoreAs(this.name);
                if (key)
                    (0,files/* replaceSharedFile */.AV)(path, (0,external_node_fs_.readFileSync)(this.name));
                return key;
            });
            // Release 0.1.0 saved the file under its full path. The next save migrates it.
            if (!this.restoredKey)
                await restoreAs(path);
        });
    }
    async save() {
        const { path, prefix, owner = '' } = this.entry;
        await this.attempt('saved', async () => {
            if (!(0,external_node_fs_.existsSync)(path))
                return;
            const content = (0,external_node_fs_.readFileSync)(path);
            const key = prefix + owner + (0,external_node_crypto_.createHash)('sha256').update(content).digest('hex').slice(0, 32);
            if (key === this.restoredKey)
                return;
            await inCacheFolder(() => {
                (0,external_node_fs_.writeFileSync)(this.name, content);
                return (0,cache/* saveCache */.Io)([this.name], key);
            });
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

// EXTERNAL MODULE: ./lib/memory/format.js
var format = __webpack_require__(68972);
// EXTERNAL MODULE: ./lib/memory/store.js
var store = __webpack_require__(92238);
// EXTERNAL MODULE: ./lib/pipeline/green.js
var green = __webpack_require__(91221);
// EXTERNAL MODULE: ./lib/source/index-cache.js
var index_cache = __webpack_require__(94030);
;// CONCATENATED MODULE: ./lib/action/caches.js








/** Restores the files of cache-dir, and returns a function that saves them. */
async function restoreCaches(step) {
    const { settings, origin } = step;
    // Each leg has its own record, or legs that finish together would overwrite each other's versions.
    const leg = `${(0,hash/* shortHash */.B)([origin.job, origin.leg])}-`;
    const files = [
        cached((0,index_cache/* indexCacheFile */.R8)(settings.cacheDir), `regreen-index-v${index_cache/* INDEX_VERSION */.g3}-`, step),
        cached((0,green/* greenRecordFile */.jU)(settings.cacheDir), `regreen-green-v${green/* GREEN_RECORD_VERSION */.lV}-`, step, leg),
    ];
    for (const file of files)
        await file.restore();
    return async () => {
        for (const file of files)
            await file.save();
    };
}
const cachedMemory = (step) => cached((0,store/* memoryFile */.EF)(step.settings.cacheDir), `regreen-memory-v${format/* MEMORY_VERSION */.zn}-`, step);
const cached = (path, prefix, step, owner) => new CachedFile({ path, prefix, owner, scope: scopeOf(step) }, step.progress);
/** Each project has its own files, unless cache-dir names the same folder for several. */
function scopeOf({ given, options, settings, temporary }) {
    if (!given['cache-dir']?.trim())
        return `project:${options.directory}`;
    const places = { temporary, workspace: process.env.GITHUB_WORKSPACE ?? '.', home: (0,external_node_os_.homedir)() };
    const spellings = Object.entries(places).flatMap(([name, folder]) => {
        const path = (0,paths/* pathWithin */.RY)(folder, settings.cacheDir);
        return path === undefined ? [] : `${name}:${path}`;
    });
    return spellings[0] ?? settings.cacheDir;
}
async function isOnDefaultBranch({ run, github }) {
    if (!run.tested.branch || run.pullRequest || run.upstream)
        return false;
    return (run.tested.branch ===
        (await github.attempt('look up the default branch', 'contents: read', () => github.defaultBranch())));
}
/** Only these events certainly run merged code, so only they may write the memory that every branch reads. */
async function mayTeach(step) {
    return /^(schedule|push|(workflow|repository)_dispatch)$/.test(step.run.event) && isOnDefaultBranch(step);
}


/***/ }),

/***/ 41298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCommand: () => (/* binding */ runCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./lib/core/system/cancel.js
var cancel = __webpack_require__(91647);
// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 1 modules
var exec = __webpack_require__(41955);
// EXTERNAL MODULE: ./lib/core/text/words.js
var words = __webpack_require__(58602);
// EXTERNAL MODULE: ./lib/github/event/run-context.js
var run_context = __webpack_require__(81291);
;// CONCATENATED MODULE: ./lib/github/api/base.js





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
/** The base of the run's change. A checkout of depth 1 lacks it, so it is fetched into a separate store. */
async function provideBase({ run, settings, token, temporary, progress, }) {
    const checkout = settings.workingDirectory;
    const head = (await git(checkout, ['cat-file', 'commit', 'HEAD'])).output;
    const wanted = settings.base ?? baseOfEvent(run, head ?? '');
    // If there is no repository, the pipeline reports that with a better message.
    if (!wanted || head === undefined)
        return { base: settings.base };
    const isHere = (await git(checkout, ['rev-parse', '--verify', '--end-of-options', `${wanted}^{commit}`]))
        .output;
    if (isHere)
        return { base: wanted };
    const store = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(temporary, 'regreen-base-'));
    await git(store, ['init', '--bare', '--quiet']);
    const origin = (await git(checkout, ['remote', 'get-url', 'origin'])).output;
    const url = origin ?? (0,run_context/* repositoryUrl */.E)(run);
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
/** Prefers the merge commit's first parent, since the base in the event's payload may be out of date. */
function baseOfEvent({ pullRequest, previousCommit }, headCommit) {
    if (!pullRequest)
        return previousCommit;
    const header = headCommit.split('\n\n', 1)[0] ?? '';
    const [first, second] = [...header.matchAll(/^parent (\w+)$/gm)].map((match) => match[1]);
    return second === pullRequest.head && first ? first : pullRequest.base;
}
/** Passes the token in the environment, so that it is in no file or command line. It goes only to GitHub. */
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

// EXTERNAL MODULE: ./lib/pipeline.js + 371 modules
var pipeline = __webpack_require__(41078);
// EXTERNAL MODULE: ./lib/action/caches.js + 2 modules
var caches = __webpack_require__(16502);
// EXTERNAL MODULE: ./lib/action/post.js + 13 modules
var post = __webpack_require__(35153);
;// CONCATENATED MODULE: ./lib/action/run-command.js







/** `repair`, `locate` and `verify`. */
async function runCommand(step) {
    const { settings, tokens } = step;
    const signal = (0,cancel/* cancelSignal */.Bj)();
    let saveCaches;
    const isOff = settings.memory === 'off' || settings.command === 'locate';
    const memory = isOff ? 'off' : (await (0,caches/* mayTeach */.d9)(step)) ? 'write' : 'read';
    const memoryCache = (0,caches/* cachedMemory */.uq)(step);
    const result = await (0,pipeline/* runPipeline */.a)({
        async settings(progress) {
            saveCaches = await (0,caches/* restoreCaches */.Cb)(step);
            if (!isOff)
                await memoryCache.restore();
            const issue = settings.issue ?? issueFile(step);
            const description = step.run.pullRequest?.description;
            return { ...settings, issue, memory, description, ...(await provideBase({ ...step, progress })) };
        },
        out: step.out,
        progress: step.progress,
        secrets: step.secrets,
        withholding: { tokens, isAction: true },
        signal,
    });
    await (0,post/* concludeWith */.qG)(result, step, { isCancelled: signal.aborted });
    if (signal.aborted)
        return;
    await saveCaches?.();
    if (memory === 'write')
        await memoryCache.save();
}
function issueFile({ run, isAsked, temporary }) {
    if (!run.issue || !isAsked)
        return undefined;
    const file = (0,external_node_path_.join)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(temporary, 'regreen-issue-')), 'issue.md');
    (0,external_node_fs_.writeFileSync)(file, run.issue.text);
    return file;
}


/***/ })

};
