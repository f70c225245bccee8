export const id = 93;
export const ids = [93];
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

/***/ 88093:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   succeed: () => (/* binding */ succeed)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3828);
/* harmony import */ var _pipeline_green_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91221);
/* harmony import */ var _report_result_folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68882);
/* harmony import */ var _source_source_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53649);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16217);
/* harmony import */ var _caches_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16502);
/* harmony import */ var _green_report_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82396);
/* harmony import */ var _post_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35153);








/** `outcome: success`. No test runs. */
async function succeed(step) {
    const result = new _report_result_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .ResultFolder */ .Gq(step.out, step.secrets).write((0,_green_report_js__WEBPACK_IMPORTED_MODULE_6__/* .greenReport */ .A)(step));
    // Upload the result only if another job posts it.
    await (0,_post_js__WEBPACK_IMPORTED_MODULE_7__/* .concludeWith */ .qG)(result, step, { uploads: step.deliveryMode === 'none' });
    if (await (0,_caches_js__WEBPACK_IMPORTED_MODULE_5__/* .isOnDefaultBranch */ .vZ)(step))
        await fillCaches(step);
}
/** Every branch can read the default branch's cache, so a pull request's first red run starts warm. */
async function fillCaches(step) {
    const { settings, tokens, progress } = step;
    const save = await (0,_caches_js__WEBPACK_IMPORTED_MODULE_5__/* .restoreCaches */ .Cb)(step);
    try {
        const repository = await _workspace_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .Repository */ .L.open(settings.workingDirectory);
        await _source_source_index_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceIndex */ .a.build(repository, await repository.files(), { cacheDir: settings.cacheDir, progress });
        await (0,_pipeline_green_js__WEBPACK_IMPORTED_MODULE_1__/* .recordGreenRun */ .sL)({ settings, progress, withholding: { tokens, isAction: true } });
    }
    catch (error) {
        const { problem, remedy } = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error);
        progress.warn(`The cache was not saved. ${problem} ${remedy}`);
        return;
    }
    await save();
}


/***/ })

};
