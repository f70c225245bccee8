export const id = 434;
export const ids = [434];
export const modules = {

/***/ 71802:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $D: () => (/* binding */ probeFolder),
/* harmony export */   ki: () => (/* binding */ loadVendored),
/* harmony export */   pw: () => (/* binding */ vendoredPath),
/* harmony export */   wF: () => (/* binding */ workerScript)
/* harmony export */ });
/* unused harmony export VENDORED */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98995);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73136);




/** Files that ncc cannot bundle, by their name in dist/vendor, with their package and path in it. */
const VENDORED = {
    'web-tree-sitter.cjs': ['web-tree-sitter', 'web-tree-sitter.cjs'],
    'web-tree-sitter.wasm': ['web-tree-sitter', 'web-tree-sitter.wasm'],
    'tree-sitter-python.wasm': ['tree-sitter-python', 'tree-sitter-python.wasm'],
    'sql-wasm.cjs': ['sql.js', 'dist/sql-wasm.js'],
    'sql-wasm.wasm': ['sql.js', 'dist/sql-wasm.wasm'],
};
const self = (0,node_url__WEBPACK_IMPORTED_MODULE_3__.fileURLToPath)(import.meta.url);
// Paths are put together at run time, or ncc would try to bundle what they point at.
const beside = (...parts) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(self), ...parts);
const isBundled = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(beside('vendor'));
function vendoredPath(name) {
    return isBundled ? beside('vendor', name) : beside('..', '..', 'node_modules', ...VENDORED[name]);
}
function loadVendored(name) {
    const load = (0,node_module__WEBPACK_IMPORTED_MODULE_1__.createRequire)(self);
    return load(vendoredPath(name));
}
/** The folder to put on Python's path for the probe. */
const probeFolder = isBundled ? beside('probe') : beside('..', 'runner', 'probe');
/** The script that worker threads start from. The unbundled source has none, and works on one thread. */
const workerScript = isBundled ? beside('worker.js') : undefined;


/***/ }),

/***/ 29610:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ Budget),
/* harmony export */   s: () => (/* binding */ stopwatch)
/* harmony export */ });
const now = () => performance.now() / 1000;
/** The time that a piece of work may take, and the signal that cancels it. */
class Budget {
    deadline;
    total;
    signal;
    constructor(deadline, 
    /** The length of the whole run, in seconds. */
    total, signal) {
        this.deadline = deadline;
        this.total = total;
        this.signal = signal;
    }
    static of(seconds, signal = new AbortController().signal) {
        return new Budget(now() + seconds, seconds, signal);
    }
    get remaining() {
        return this.signal.aborted ? 0 : Math.max(0, this.deadline - now());
    }
    get exhausted() {
        return this.remaining === 0;
    }
    /** A part of this budget that ends within `seconds`. */
    atMost(seconds) {
        return new Budget(Math.min(this.deadline, now() + seconds), this.total, this.signal);
    }
    /** A part of this budget that leaves `seconds` for what follows. */
    reserving(seconds) {
        return new Budget(this.deadline - seconds, this.total, this.signal);
    }
}
/** Returns a function that gives the seconds since this call. */
function stopwatch() {
    const start = now();
    return () => now() - start;
}


/***/ }),

/***/ 68972:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A8: () => (/* binding */ treeSchema),
/* harmony export */   A_: () => (/* binding */ LEVELS),
/* harmony export */   FQ: () => (/* binding */ memorySchema),
/* harmony export */   an: () => (/* binding */ STAGES),
/* harmony export */   l4: () => (/* binding */ emptyMemory),
/* harmony export */   qz: () => (/* binding */ lessonSchema),
/* harmony export */   zn: () => (/* binding */ MEMORY_VERSION)
/* harmony export */ });
/* unused harmony export FATES */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64377);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44474);


/** Fields may be added within a version. */
const MEMORY_VERSION = 1;
const STAGES = ['localization', 'planning', 'verification'];
/** From the most concrete. */
const LEVELS = ['action', 'strategy', 'principle'];
// Too much is cut and not refused, so that whatever is read or written is bounded.
const text = (most) => zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().transform((given) => (0,_core_words_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(given, most));
const list = (item, most) => zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(item).transform((given) => given.slice(0, most));
const levelsSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ action: text(200), strategy: text(200), principle: text(200) });
const treeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    localization: levelsSchema,
    planning: levelsSchema,
    verification: levelsSchema,
});
/** What one repair teaches. It holds no output of a test. */
const lessonSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    failure: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        /** The exceptions' classes. */
        errors: list(text(60), 3),
        /** From the messages, but for anything that they quote, and from the tests' names. */
        words: list(text(24), 24),
    }),
    edits: list(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ file: text(200), function: text(100), kind: text(20), from: text(100), to: text(100) }), 3),
    /** A person changed the tests, and left the source as it was. */
    updatedTests: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(true).optional(),
    /** Only where a model made one. */
    tree: treeSchema.optional(),
});
const FATES = ['verified', 'landed', 'altered', 'ignored', 'rejected'];
const entrySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** The fix's id, as in the hidden record. */
    id: text(40),
    /** The same for the same lines changed in the same way, whatever stands further around them. */
    print: text(40).optional(),
    /** `person` for what someone did instead. */
    engine: text(20),
    fate: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(FATES),
    pull: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    /** Reactions for it less those against, by people with write access. */
    votes: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().default(0),
    date: zod__WEBPACK_IMPORTED_MODULE_2__/* .date */ .p6(),
    lesson: lessonSchema,
});
const memorySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(MEMORY_VERSION),
    /** Oldest first. */
    entries: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(entrySchema),
    /** The pull requests that `learn` has read. */
    pulls: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()),
});
const emptyMemory = () => ({ version: MEMORY_VERSION, entries: [], pulls: [] });


/***/ }),

/***/ 92238:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EF: () => (/* binding */ memoryFile),
/* harmony export */   S1: () => (/* binding */ readMemory),
/* harmony export */   xP: () => (/* binding */ writeMemory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3828);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69716);
/* harmony import */ var _workspace_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46426);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68972);






const MOST_ENTRIES = 500;
const MOST_PULLS = 2000;
/** Several times what so many entries can take. */
const LARGEST_FILE = 16 * 2 ** 20;
const memoryFile = (cacheDir) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cacheDir, 'memory.json');
/** A file that cannot be used is moved, so that nothing in it is lost when a new one is written. */
function readMemory(cacheDir, progress) {
    const file = memoryFile(cacheDir);
    try {
        const read = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size > LARGEST_FILE ? 'is too large to be one' : parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file));
        if (typeof read !== 'string')
            return read;
        const aside = `${file}.${Date.now()}.aside`;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(file, aside);
        progress.warn(`The memory in ${file} ${read}, so it was moved to ${aside} and Regreen starts with none. In a workflow, command: learn rebuilds it.`);
    }
    catch (error) {
        if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== 'ENOENT' && (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== 'ENOTDIR')
            progress.warn(`The memory in ${file} cannot be read (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}). Check cache-dir.`);
    }
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .emptyMemory */ .l4)();
}
function parse(bytes) {
    // The decoder drops the BOM that an editor may have added.
    const json = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(new TextDecoder().decode(bytes));
    if (typeof json?.version === 'number' && json.version > _format_js__WEBPACK_IMPORTED_MODULE_5__/* .MEMORY_VERSION */ .zn)
        return `has version ${json.version}, which a later release wrote`;
    return _format_js__WEBPACK_IMPORTED_MODULE_5__/* .memorySchema */ .FQ.safeParse(json).data ?? 'is damaged';
}
/** Returns whether it was written. */
function writeMemory(cacheDir, memory, secrets, progress) {
    const bounded = { ...memory, entries: fewEnough(memory.entries), pulls: memory.pulls.slice(-MOST_PULLS) };
    try {
        (0,_workspace_files_js__WEBPACK_IMPORTED_MODULE_4__/* .replaceSharedFile */ .AV)(memoryFile(cacheDir), `${JSON.stringify(_format_js__WEBPACK_IMPORTED_MODULE_5__/* .memorySchema */ .FQ.parse(secrets.maskAll(bounded)), null, 1)}\n`);
        return true;
    }
    catch (error) {
        progress.warn(`The memory could not be kept in ${cacheDir} (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}). Set cache-dir to a folder that can be written, or memory to off.`);
        return false;
    }
}
/** The oldest go first, and rejections last, since they are a promise. */
function fewEnough(entries) {
    const isRejection = ({ fate }) => Number(fate === 'rejected');
    const dropped = new Set(entries.toSorted((a, b) => isRejection(a) - isRejection(b)).slice(0, -MOST_ENTRIES));
    return entries.filter((entry) => !dropped.has(entry));
}


/***/ }),

/***/ 91221:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jU: () => (/* reexport safe */ _triage_green_record_js__WEBPACK_IMPORTED_MODULE_2__.jU),
/* harmony export */   lV: () => (/* reexport safe */ _triage_green_record_js__WEBPACK_IMPORTED_MODULE_2__.lV),
/* harmony export */   sL: () => (/* binding */ recordGreenRun)
/* harmony export */ });
/* harmony import */ var _core_budget_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29610);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68710);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3828);
/* harmony import */ var _runner_installed_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98436);
/* harmony import */ var _triage_green_record_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48981);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16217);







/**
 * Keeps the package versions in `greenRecordFile(cacheDir)`, for a red run to compare with. It runs no test,
 * and only warns of trouble. Returns whether it wrote the file.
 */
async function recordGreenRun({ settings, withholding, progress, budget = _core_budget_js__WEBPACK_IMPORTED_MODULE_4__/* .Budget */ ._.of(60), }) {
    const { workingDirectory, testCommand, cacheDir } = settings;
    const warn = (cause, remedy) => progress.warn(`The package versions of this green run were not kept: ${cause}. ${remedy}`);
    try {
        const repository = await _workspace_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .Repository */ .L.open(workingDirectory);
        const installed = await (0,_runner_installed_js__WEBPACK_IMPORTED_MODULE_1__/* .listInstalled */ .dc)(repository, { testCommand, withholding }, budget);
        if (!installed) {
            if (!budget.exhausted)
                warn('no Python with pytest was found', 'Activate the environment that the tests run in.');
            return false;
        }
        const versions = installed.packages.map(({ name, version }) => [name, version]);
        const run = {
            source: await (0,_triage_green_record_js__WEBPACK_IMPORTED_MODULE_2__/* .hashOfSource */ .Dr)(repository),
            packages: Object.fromEntries(versions.sort(([a], [b]) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6)(a, b))),
        };
        (0,_triage_green_record_js__WEBPACK_IMPORTED_MODULE_2__/* .writeGreenRecord */ .wg)(cacheDir, { ...(0,_triage_green_record_js__WEBPACK_IMPORTED_MODULE_2__/* .readGreenRecord */ .HV)(cacheDir, progress), [(0,_triage_green_record_js__WEBPACK_IMPORTED_MODULE_2__/* .environmentKey */ .J4)(installed)]: run });
        return true;
    }
    catch (error) {
        warn((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), 'Check working-directory, and that cache-dir can be written.');
        return false;
    }
}


/***/ }),

/***/ 96641:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RY: () => (/* binding */ Child),
  lz: () => (/* binding */ POLL_MILLISECONDS),
  cd: () => (/* binding */ runToEnd)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./lib/runner/kept-output.js
/** So much of the output's start, and as much of its end, is kept. */
const KEPT_BYTES = 256 * 1024;
/** Both ends of a process's output. Adding is cheap, since a runner may write one dot at a time. */
class KeptOutput {
    /** The start, the end, and room to let the end grow before it is moved back. */
    bytes = Buffer.allocUnsafe(3 * KEPT_BYTES);
    length = 0;
    total = 0;
    add(chunk) {
        this.total += chunk.length;
        for (let taken = 0; taken < chunk.length;) {
            if (this.length === this.bytes.length) {
                this.bytes.copyWithin(KEPT_BYTES, 2 * KEPT_BYTES);
                this.length = 2 * KEPT_BYTES;
            }
            const copied = chunk.copy(this.bytes, this.length, taken);
            taken += copied;
            this.length += copied;
        }
    }
    toString() {
        const { bytes, length } = this;
        const cut = this.total - 2 * KEPT_BYTES;
        if (cut <= 0)
            return bytes.toString('utf8', 0, length);
        const [head, tail] = [bytes.subarray(0, KEPT_BYTES), bytes.subarray(length - KEPT_BYTES, length)];
        return `${head}\n[… ${cut} bytes cut …]\n${tail}`;
    }
}

// EXTERNAL MODULE: ./lib/runner/process-tree.js + 1 modules
var process_tree = __webpack_require__(48678);
;// CONCATENATED MODULE: ./lib/runner/child.js





const POLL_MILLISECONDS = 50;
// Descriptor 3 closes when Regreen dies, however it dies. The detached subshell then ends the process group
// and, where there is a /proc, whatever left the group but bears the mark ($0).
const ORPHAN_GUARD = `( (trap '' TERM; read _ <&3; kill -TERM 0
  kill -KILL $(grep -lsF "${process_tree/* MARK_VARIABLE */.l6}=$0" /proc/[0-9]*/environ | cut -d/ -f3)
  sleep 1; kill -KILL 0) >/dev/null 2>&1 4>&- & )
export ${process_tree/* MARK_VARIABLE */.l6}="$0"; exec "$@" 3<&-`;
// Workflows run their steps in bash, so test commands are written for it.
const SHELL = ['/bin/sh', '-c', 'command -v bash >/dev/null && exec bash -c "$0"; exec sh -c "$0"'];
/** A process that runs the project's code: stdin closed, output capped, and nothing left behind. */
class Child {
    static running = new Set();
    /** Resolves with the exit code once the whole tree is gone. */
    ended;
    hasEnded = false;
    process;
    mark = (0,external_node_crypto_.randomUUID)();
    kept = new KeptOutput();
    /** With `channel`, the process gets a two-way socket as descriptor 4. */
    constructor({ command, directory, environment, enclose }, { channel = false } = {}) {
        const marked = { ...environment, [process_tree/* MARK_VARIABLE */.l6]: this.mark };
        const options = { cwd: directory, windowsHide: true };
        if (process.platform === 'win32') {
            const [program = '', ...args] = typeof command === 'string' ? [command] : command;
            this.process = (0,external_node_child_process_.spawn)(program, args, {
                ...options,
                env: marked,
                shell: typeof command === 'string',
                stdio: ['ignore', 'pipe', 'pipe'],
            });
        }
        else {
            const words = typeof command === 'string' ? [...SHELL, command] : command;
            const enclosed = enclose?.(words, { directory, environment: marked, channel }) ?? words;
            this.process = (0,external_node_child_process_.spawn)('/bin/sh', ['-c', ORPHAN_GUARD, this.mark, ...enclosed], {
                ...options,
                env: environment,
                detached: true,
                stdio: ['ignore', 'pipe', 'pipe', 'pipe', channel ? 'pipe' : 'ignore'],
            });
        }
        this.process.stdout?.on('data', (chunk) => this.kept.add(chunk));
        this.process.stderr?.on('data', (chunk) => this.kept.add(chunk));
        // A process that is killed resets its sockets.
        for (const stream of this.process.stdio)
            stream?.on('error', () => { });
        Child.running.add(this);
        this.ended = this.waitForEnd();
    }
    /** For the end of a run, which an error may have brought about while processes were at work. */
    static async killAll() {
        await Promise.all([...Child.running].map((child) => child.kill()));
    }
    get pid() {
        return this.process.pid;
    }
    get channel() {
        return this.process.stdio[4];
    }
    get output() {
        return this.kept.toString();
    }
    /** Waits for the end, and brings it about when the budget or the watch says so. */
    async supervise(budget, watch) {
        let killed;
        try {
            while (!this.hasEnded && !killed) {
                await Promise.race([this.ended, (0,promises_.setTimeout)(POLL_MILLISECONDS)]);
                if (!this.hasEnded)
                    killed = budget.exhausted ? 'budget' : watch(this.pid);
            }
        }
        finally {
            await this.kill();
        }
        return { code: await this.ended, output: this.output, killed };
    }
    async kill() {
        // More than once: what sudo starts cannot be killed until it has given up root.
        while (this.pid && this.process.exitCode === null && this.process.signalCode === null) {
            (0,process_tree/* killTree */.TP)(this.pid, this.mark);
            await Promise.race([this.ended, (0,promises_.setTimeout)(POLL_MILLISECONDS)]);
        }
        await this.ended;
    }
    async waitForEnd() {
        const closed = new Promise((resolve) => this.process.once('close', resolve));
        const code = await new Promise((resolve) => {
            this.process.once('exit', resolve);
            this.process.once('error', (error) => {
                this.kept.add(Buffer.from(error.message));
                resolve(null);
            });
        });
        // On Windows the id may already belong to a stranger, and there is no group to find the rest by.
        if (this.pid && process.platform !== 'win32')
            (0,process_tree/* killTree */.TP)(this.pid, this.mark);
        // A process that got away may hold the pipes open for ever.
        await Promise.race([closed, (0,promises_.setTimeout)(500, undefined, { ref: false })]);
        for (const stream of this.process.stdio)
            stream?.destroy();
        this.hasEnded = true;
        Child.running.delete(this);
        return code;
    }
}
/** Runs a short command to its end. */
function runToEnd(launch, budget) {
    return new Child(launch).supervise(budget, () => undefined);
}


/***/ }),

/***/ 63311:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EX: () => (/* binding */ withTemporaryFolder),
/* harmony export */   Nx: () => (/* binding */ withoutPrivileges),
/* harmony export */   PU: () => (/* binding */ lostProbe),
/* harmony export */   Pc: () => (/* binding */ withPathOption),
/* harmony export */   dE: () => (/* binding */ withProbe),
/* harmony export */   hM: () => (/* binding */ withScratch),
/* harmony export */   o1: () => (/* binding */ keepingProbeOnPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71802);



const PROBE_MODULE = 'regreen_probe.for_pytest';
/** The runner's tokens, the files through which a step influences later steps, and the model's key. */
const WITHHELD = /^(ACTIONS_.*|GITHUB_(TOKEN|ENV|PATH|OUTPUT|STATE|STEP_SUMMARY|ARTIFACTS.*)|GH_TOKEN|OPENAI_API_KEY)$/i;
/** An action's inputs and saved state. Outside a workflow, such names are the project's own. */
const OF_THE_ACTION = /^(INPUT|STATE)_/i;
const PASSED_THROUGH_TOX = [
    'REGREEN_*',
    'PYTEST_PLUGINS',
    'PYTEST_ADDOPTS',
    'PYTHONPATH',
    'PYTHONDONTWRITEBYTECODE',
    'TMPDIR',
    'HOME',
    'XDG_*',
    'UV_CACHE_DIR',
    'COVERAGE_FILE',
    'HYPOTHESIS_*',
];
/** What the project's processes may see of our environment. */
function withoutPrivileges(env, { tokens, isAction }) {
    const isWithheld = (name, value = '') => WITHHELD.test(name) ||
        (isAction && OF_THE_ACTION.test(name)) ||
        tokens.some((token) => holds(value, token));
    return Object.fromEntries(Object.entries(env).filter(([name, value]) => !isWithheld(name, value)));
}
/** A local model server's key can be any short word, which PATH may well contain. */
const holds = (value, token) => token.length >= 8 && value.includes(token);
/** Sends what test runs write by default to the scratch folder, and makes them repeatable. */
function withScratch(env, scratch) {
    return {
        PYTHONHASHSEED: '0',
        ...withTemporaryFolder(env, scratch),
        COVERAGE_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'coverage-data'),
        HYPOTHESIS_STORAGE_DIRECTORY: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'hypothesis'),
        REGREEN_BYTECODE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'bytecode'),
        // Until the probe is loaded, which sends it to the scratch folder.
        PYTHONDONTWRITEBYTECODE: '1',
    };
}
function withTemporaryFolder(env, parent) {
    const temporary = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, 't');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(temporary, { recursive: true });
    return { ...env, TMPDIR: temporary, TEMP: temporary, TMP: temporary };
}
function withProbe(env, planFile) {
    const joined = (separator, ...parts) => parts.filter(Boolean).join(separator);
    // tox passes on only the variables that it is told to; its INI and TOML files name the section differently.
    const toxOverrides = ['testenv', 'env_run_base'].flatMap((section) => PASSED_THROUGH_TOX.map((name) => `${section}.pass_env+=${name}`));
    return {
        ...env,
        REGREEN_PLAN: planFile,
        PYTEST_PLUGINS: joined(',', PROBE_MODULE, env.PYTEST_PLUGINS),
        TOX_OVERRIDE: joined(';', env.TOX_OVERRIDE, ...toxOverrides),
        REGREEN_PROBE_FOLDER: _core_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .probeFolder */ .$D,
    };
}
/** What pytest says where a Makefile, a script or tox has replaced PYTHONPATH. */
const lostProbe = (output) => output.includes("No module named 'regreen_probe'");
/** Another way onto the path, from pytest 8.4 on. It takes the place of the project's own `pythonpath`. */
function withPathOption(env) {
    const option = ` -o ${JSON.stringify(`pythonpath=${JSON.stringify(_core_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .probeFolder */ .$D.replaceAll('\\', '/'))}`)}`;
    return { ...env, PYTEST_ADDOPTS: (env.PYTEST_ADDOPTS ?? '') + option, REGREEN_PATH_OPTION: option };
}
/** `PYTHONPATH=src pytest` would drop the probe from the path. */
function keepingProbeOnPath(command) {
    if (process.platform === 'win32')
        return command;
    return command.replace(/(?<=^|[\s;&|(])PYTHONPATH=(?!~|\s|$)/g, 'PYTHONPATH="$REGREEN_PROBE_FOLDER":');
}


/***/ }),

/***/ 56262:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ findPython),
/* harmony export */   u: () => (/* binding */ toolEnvironment)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73382);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3828);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44474);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96641);






const HAS_PYTEST = "import importlib.util, sys; print(sys.executable); sys.exit(not importlib.util.find_spec('pytest'))";
const USUAL_FOLDERS = ['.venv', 'venv', 'env', '.env'];
const pythonIn = (folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ...(process.platform === 'win32' ? ['Scripts', 'python.exe'] : ['bin', 'python']));
/** The first Python that has pytest: an activated environment, the project's own, the job's, then a tool's. */
async function findPython(place, root, budget) {
    for await (const python of candidates(place, root, budget)) {
        const { code, output } = await (0,_child_js__WEBPACK_IMPORTED_MODULE_3__/* .runToEnd */ .cd)({ ...place, command: [python, '-c', HAS_PYTEST] }, budget);
        if (code === 0)
            return (0,_core_words_js__WEBPACK_IMPORTED_MODULE_4__/* .lastLines */ .w$)(output, 1);
    }
    if (budget.exhausted)
        return 'python';
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo("The tests cannot start: neither the Python on PATH nor an environment in the project's folder has pytest.", 'Install the project and pytest first, or set test-command to the command that runs your tests, such as python -m unittest.');
}
/** These tools keep an environment outside the project, under a name that depends on the project's path. */
const WHERE_IS_IT = { poetry: 'poetry env info --path', pipenv: 'pipenv --venv' };
const LOCK_FILES = { poetry: 'poetry.lock', pipenv: 'Pipfile.lock' };
async function askTool(tool, place, budget) {
    const { code, output } = await (0,_child_js__WEBPACK_IMPORTED_MODULE_3__/* .runToEnd */ .cd)({ ...place, command: WHERE_IS_IT[tool] }, budget);
    return code === 0 ? output.split(/\r?\n/).findLast((line) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(pythonIn(line))) : undefined;
}
/** The environment that Poetry or Pipenv would use for a command in the checkout, unless another is active. */
async function toolEnvironment(launch, budget) {
    if (launch.environment.VIRTUAL_ENV)
        return undefined;
    const tools = Object.keys(WHERE_IS_IT);
    const tool = tools.find((name) => String(launch.command).includes(`${name} run`)) ??
        // A Makefile or a script may call it.
        tools.find((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(launch.directory, LOCK_FILES[name])));
    return tool && askTool(tool, launch, budget);
}
async function* candidates(place, root, budget) {
    const { directory, environment } = place;
    const existing = (folders) => folders.flatMap((folder) => (folder && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(pythonIn(folder)) ? pythonIn(folder) : []));
    yield* existing([
        environment.VIRTUAL_ENV,
        environment.UV_PROJECT_ENVIRONMENT && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory, environment.UV_PROJECT_ENVIRONMENT),
    ]);
    yield* existing([...new Set([directory, root])].flatMap((folder) => USUAL_FOLDERS.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name))));
    yield* ['python', 'python3'];
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, 'poetry.lock')))
        yield* existing([await askTool('poetry', place, budget)]);
    const marks = (0,tinyglobby__WEBPACK_IMPORTED_MODULE_5__/* .globSync */ .AZ)('.{tox,nox}/*/pyvenv.cfg', { cwd: directory, dot: true, absolute: true });
    yield* existing(marks.sort().map((mark) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(mark, '..')));
}


/***/ }),

/***/ 98436:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Js: () => (/* binding */ listInstalledForTests),
/* harmony export */   Yx: () => (/* binding */ isWrapper),
/* harmony export */   dc: () => (/* binding */ listInstalled)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_assets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71802);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3828);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69716);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96641);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63311);
/* harmony import */ var _find_python_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56262);







/** Variables, then a Python or the pytest that lies beside one, each perhaps quoted. */
const STARTS_PYTHON = /^\s*((?:\w+=\S*\s+)*)((?:'[^']*|"[^"]*|[^\s'"]*)[\\/]|['"]?)(python[\d.]*|pytest)((?:\.exe)?['"]?)(?:\s|$)/;
const SCRIPT = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(_core_assets_js__WEBPACK_IMPORTED_MODULE_1__/* .probeFolder */ .$D, 'regreen_packages.py');
const LONGEST_SECONDS = 20;
/**
 * Lists the packages without running the test command, which could run tests or install things. Undefined
 * if no Python answers.
 */
async function listInstalled(repository, { testCommand = '', withholding }, whole) {
    const budget = whole.atMost(LONGEST_SECONDS);
    const environment = {
        ...(0,_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutPrivileges */ .Nx)(process.env, withholding),
        PYTHONDONTWRITEBYTECODE: '1',
        REGREEN_SCRIPT: SCRIPT,
    };
    const place = { directory: repository.projectDirectory, environment };
    const [, variables, folder, program, ending] = STARTS_PYTHON.exec(testCommand) ?? [];
    const named = program && `${variables}${folder}${program === 'pytest' ? 'python' : program}${ending}`;
    const argument = process.platform === 'win32' ? '"%REGREEN_SCRIPT%"' : '"$REGREEN_SCRIPT"';
    const ask = async (command) => parse((await (0,_child_js__WEBPACK_IMPORTED_MODULE_4__/* .runToEnd */ .cd)({ ...place, command }, budget)).output);
    try {
        return ((named && (await ask(`${named} ${argument}`))) ||
            (await ask([await (0,_find_python_js__WEBPACK_IMPORTED_MODULE_6__/* .findPython */ .K)(place, repository.root, budget), SCRIPT])));
    }
    catch (error) {
        if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo)
            return undefined;
        throw error;
    }
}
/** Whether only a run of the test command shows which Python it starts. */
const isWrapper = (testCommand) => !!testCommand && !STARTS_PYTHON.test(testCommand);
/** Asks the Python in which the tests have run. Undefined where the probe could not get in. */
async function listInstalledForTests(runner, budget) {
    const { python, launch } = runner.toolSetting;
    if (!python)
        return undefined;
    const { copy } = runner.site;
    const command = [python, SCRIPT];
    const { output } = await copy.share(copy.base, () => (0,_child_js__WEBPACK_IMPORTED_MODULE_4__/* .runToEnd */ .cd)({ ...launch, command }, budget.atMost(LONGEST_SECONDS)));
    return parse(output);
}
function parse(output) {
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(/^\{"python": .*/m.exec(output)?.[0] ?? '');
}


/***/ }),

/***/ 48678:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l6: () => (/* binding */ MARK_VARIABLE),
  od: () => (/* binding */ isTreeBusy),
  TP: () => (/* binding */ killTree),
  vw: () => (/* binding */ memoryOfTree)
});

// UNUSED EXPORTS: residentBytes

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./lib/core/collections.js
var collections = __webpack_require__(68710);
;// CONCATENATED MODULE: ./lib/core/processes.js
/** From the text of Linux's /proc/PID/stat, the fields after the command's name, which may hold spaces and brackets. */
const statusFields = (stat) => stat.slice(stat.lastIndexOf(')') + 2).split(' ');

;// CONCATENATED MODULE: ./lib/runner/process-tree.js




/** Set to a value of its own for each process we start. A daemon leaves its parent and group, but keeps this. */
const MARK_VARIABLE = 'REGREEN_PROCESS';
const MOST_ROUNDS = 10;
/** The resident memory of a process and all that it started. */
function memoryOfTree(root) {
    return (0,collections/* sum */.cz)(treeOf(root).map(({ bytes }) => bytes()));
}
/** Whether any of them is computing just now, and so not waiting for anything. */
const isTreeBusy = (root) => treeOf(root).some(({ isRunning }) => isRunning);
function killTree(root, mark) {
    if (process.platform === 'win32') {
        (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', String(root), '/T', '/F'], { stdio: 'ignore', windowsHide: true });
        return;
    }
    const killed = new Set();
    for (let round = 0; round < MOST_ROUNDS; round++) {
        const found = treeOf(root, mark).filter(({ pid }) => !killed.has(pid));
        for (const { pid } of [{ pid: -root }, ...found]) {
            killed.add(pid);
            try {
                process.kill(pid, 'SIGKILL');
            }
            catch {
                // It has ended already.
            }
        }
        // The group dies at one stroke. A process outside it may have started another since it was listed.
        if (found.every(({ group }) => group === root))
            return;
    }
}
function treeOf(root, mark) {
    const all = listProcesses();
    const children = (0,collections/* groupBy */.$z)(all, ({ parent }) => parent);
    const tree = new Set(all.filter(({ pid, group }) => pid === root || group === root || (mark && bears(pid, mark))));
    for (const member of tree) {
        for (const child of children.get(member.pid) ?? [])
            tree.add(child);
    }
    return [...tree];
}
function listProcesses() {
    if (process.platform === 'linux')
        return (0,external_node_fs_.readdirSync)('/proc').flatMap(readProcess);
    const [program, ...args] = process.platform === 'win32'
        ? [
            'powershell',
            '-NoProfile',
            '-Command',
            'Get-CimInstance Win32_Process | % { $_.ProcessId, $_.ParentProcessId, 0, ($_.WorkingSetSize -shr 10) -join [char]32 }',
        ]
        : ['ps', '-A', '-o', 'pid=,ppid=,pgid=,rss='];
    const { stdout } = (0,external_node_child_process_.spawnSync)(program ?? '', args, { encoding: 'utf8', windowsHide: true });
    return (stdout ?? '').split('\n').map((line) => {
        const [pid = 0, parent = 0, group = 0, kilobytes = 0] = line.trim().split(/\s+/).map(Number);
        return { pid, parent, group, bytes: () => kilobytes * 1024 };
    });
}
function readProcess(name) {
    const stat = /^\d+$/.test(name) ? readProcFile(`/proc/${name}/stat`) : '';
    if (!stat)
        return [];
    const fields = statusFields(stat);
    return [
        {
            pid: Number(name),
            parent: Number(fields[1]),
            group: Number(fields[2]),
            bytes: () => residentBytes(readProcFile(`/proc/${name}/status`)),
            isRunning: fields[0] === 'R',
        },
    ];
}
/** From /proc/PID/status, which counts in KiB. `stat` counts pages, and on ARM or POWER a page may have 16 or 64 KiB. */
const residentBytes = (status) => Number(/^VmRSS:\s*(\d+)/m.exec(status)?.[1] ?? 0) * 1024;
function bears(pid, mark) {
    return readProcFile(`/proc/${pid}/environ`).includes(`${MARK_VARIABLE}=${mark}\0`);
}
function readProcFile(path) {
    try {
        return (0,external_node_fs_.readFileSync)(path, 'latin1');
    }
    catch {
        return '';
    }
}


/***/ }),

/***/ 94030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R8: () => (/* binding */ indexCacheFile),
/* harmony export */   fu: () => (/* binding */ readIndexCache),
/* harmony export */   g3: () => (/* binding */ INDEX_VERSION),
/* harmony export */   sU: () => (/* binding */ writeIndexCache)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _workspace_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46426);




/** Names the outline's shape and the grammar that made it. A cache of another version is simply not found. */
const INDEX_VERSION = 1;
const NEWLINE = 0x0a;
const indexCacheFile = (cacheDir) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cacheDir, `index-v${INDEX_VERSION}.txt`);
const checksum = (body) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(body).digest('hex');
/** The file is a checksum line, then a line of `HASH JSON` for each outline. Anything wrong with it means empty. */
function readIndexCache(cacheDir) {
    const stored = new Map();
    let bytes;
    try {
        bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(indexCacheFile(cacheDir));
    }
    catch {
        return stored;
    }
    const bodyStart = bytes.indexOf(NEWLINE) + 1;
    if (bytes.toString('latin1', 0, bodyStart) !== `${checksum(bytes.subarray(bodyStart))}\n`)
        return stored;
    for (let start = bodyStart; start < bytes.length;) {
        const space = bytes.indexOf(0x20, start);
        const end = bytes.indexOf(NEWLINE, start);
        if (space < 0 || end < space)
            return new Map();
        stored.set(bytes.toString('latin1', start, space), bytes.subarray(space + 1, end));
        start = end + 1;
    }
    return stored;
}
function writeIndexCache(cacheDir, outlines) {
    const newline = Buffer.from('\n');
    const body = Buffer.concat([...outlines].flatMap(([hash, json]) => [Buffer.from(`${hash} `), json, newline]));
    (0,_workspace_files_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceSharedFile */ .AV)(indexCacheFile(cacheDir), Buffer.concat([Buffer.from(`${checksum(body)}\n`), body]));
}


/***/ }),

/***/ 3915:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   outlineFiles: () => (/* binding */ outlineFiles),
/* harmony export */   serveOutlines: () => (/* binding */ serveOutlines)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75919);
/* harmony import */ var _core_assets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71802);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69716);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36823);
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(97949);









/** A thread costs about as much to start as this many files take to parse. */
const FILES_WORTH_A_THREAD = 60;
/** A larger Python file is generated data, and its tree would take gigabytes. */
const LARGEST_SOURCE = 8 * 2 ** 20;
/** The outline of each file as JSON, by its position in `files`. It stops early if `signal` says so. */
async function outlineFiles(files, signal) {
    if (files.length === 0)
        return new Map();
    const job = { files, next: new Int32Array(new SharedArrayBuffer(4)) };
    const helpers = Math.min((0,node_os__WEBPACK_IMPORTED_MODULE_2__.availableParallelism)() - 1, Math.floor(files.length / FILES_WORTH_A_THREAD));
    const script = _core_assets_js__WEBPACK_IMPORTED_MODULE_5__/* .workerScript */ .wF;
    const elsewhere = script
        ? Array.from({ length: helpers }, async () => {
            const [done] = await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(new node_worker_threads__WEBPACK_IMPORTED_MODULE_4__.Worker(script, { workerData: job }), 'message');
            return done;
        })
        : [];
    return new Map((await Promise.all([...elsewhere, work(job, signal)])).flat());
}
/** What a worker thread runs. */
async function serveOutlines() {
    node_worker_threads__WEBPACK_IMPORTED_MODULE_4__.parentPort?.postMessage(await work(node_worker_threads__WEBPACK_IMPORTED_MODULE_4__.workerData));
}
async function work({ files, next }, signal) {
    const parse = await (0,_parser_js__WEBPACK_IMPORTED_MODULE_8__/* .loadParser */ .q)();
    const done = [];
    for (let at = Atomics.add(next, 0, 1); at < files.length; at = Atomics.add(next, 0, 1)) {
        const text = readSource(files[at] ?? '');
        if (text !== undefined)
            done.push([at, JSON.stringify(parse(text, _outline_js__WEBPACK_IMPORTED_MODULE_7__/* .outlineOf */ .W4))]);
        // Lets a cancel be heard.
        if (done.length % 20 === 0)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setImmediate)();
        if (signal?.aborted)
            Atomics.store(next, 0, files.length);
    }
    return done;
}
function readSource(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file).size > LARGEST_SOURCE ? '' : (0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file));
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 36823:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U8: () => (/* binding */ MODULE_SCOPE),
/* harmony export */   UK: () => (/* binding */ lastName),
/* harmony export */   W4: () => (/* binding */ outlineOf),
/* harmony export */   XT: () => (/* binding */ definitionAt),
/* harmony export */   fW: () => (/* binding */ placeName)
/* harmony export */ });
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55906);

const MODULE_SCOPE = '<module>';
const WANTED = [
    'function_definition',
    'class_definition',
    'assignment',
    'import_statement',
    'import_from_statement',
    'call',
];
const DOTTED_NAME = /^[\p{ID_Continue}.]+$/u;
function outlineOf(root) {
    const definitions = [];
    const bindings = [];
    const imports = [];
    const calls = new Map();
    const open = [];
    for (const node of root.descendantsOfType(WANTED)) {
        while ((open.at(-1)?.end ?? Number.POSITIVE_INFINITY) <= node.startIndex)
            open.pop();
        const owner = open.at(-1)?.definition;
        const { type } = node;
        if (type === 'call') {
            const callee = calleeOf(node);
            if (callee && !calls.get(callee.name)?.push(callee.line))
                calls.set(callee.name, [callee.line]);
        }
        else if (type === 'assignment') {
            if (open.every(({ definition }) => definition.kind === 'class'))
                bindings.push(...bindingsOf(node, owner));
        }
        else if (type.startsWith('import')) {
            imports.push(...importsOf(node));
        }
        else {
            const definition = definitionOf(node, owner);
            definitions.push(definition);
            open.push({ definition, end: node.endIndex });
        }
    }
    return { definitions, bindings, imports, calls: [...calls] };
}
/** The innermost definition whose body holds the line. Headers and decorators run in the scope around them. */
function definitionAt(outline, line) {
    return outline.definitions.findLast((definition) => definition.bodyLine <= line && line <= definition.endLine);
}
const lastName = (dotted) => dotted.slice(dotted.lastIndexOf('.') + 1);
/** Names a function among all those of the repository. */
const placeName = (place) => `${place.file}:${place.function}`;
const within = (owner, name) => (owner ? `${owner.name}.${name}` : name);
function definitionOf(node, owner) {
    const { parent } = node;
    const outer = parent?.type === 'decorated_definition' ? parent : node;
    const decorators = outer === node ? [] : (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(outer).slice(0, -1);
    const isClass = node.type === 'class_definition';
    let first = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'body')?.firstNamedChild;
    while (first?.type === 'comment')
        first = first.nextNamedSibling;
    return {
        kind: isClass ? 'class' : owner?.kind === 'class' ? 'method' : 'function',
        name: within(owner, (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'name')?.text ?? ''),
        line: (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(outer),
        bodyLine: (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(first ?? node),
        endLine: (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .endLineOf */ .h2)(node),
        ...(node.firstChild?.type === 'async' && { async: true }),
        ...(decorators.length > 0 && {
            decorators: decorators.map(({ text }) => text.slice(1).split(/[(#]/, 1)[0]?.trim() ?? ''),
        }),
        ...(isClass
            ? {
                bases: (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'superclasses')).flatMap((base) => base.type === 'keyword_argument' ? [] : base.text),
            }
            : { parameters: (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .parameterNames */ .u6)(node) }),
    };
}
function bindingsOf(node, owner) {
    const lines = { line: (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(node), endLine: node.endPosition.row + 1 };
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .boundNames */ .DL)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'left')).map((name) => ({ name: within(owner, name), ...lines }));
}
function importsOf(node) {
    const from = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(node, 'module_name')?.text;
    if (from !== undefined && node.lastNamedChild?.type === 'wildcard_import') {
        return [{ module: from, name: '*', as: '*', line: (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(node) }];
    }
    return node.childrenForFieldName('name').map((item) => {
        const name = ((0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(item, 'name') ?? item).text;
        const alias = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(item, 'alias')?.text;
        const line = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(item);
        return from === undefined
            ? { module: name, as: alias ?? name.split('.', 1)[0] ?? name, line }
            : { module: from, name, as: alias ?? name, line };
    });
}
function calleeOf(call) {
    const callee = call.firstChild;
    if (!callee)
        return undefined;
    const { text } = callee;
    if (DOTTED_NAME.test(text))
        return { name: text, line: (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(callee) };
    const attribute = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ)(callee, 'attribute');
    return attribute && { name: `.${attribute.text}`, line: (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .lineOf */ .cA)(attribute) };
}


/***/ }),

/***/ 97949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ loadParser),
  _: () => (/* binding */ parseDetached)
});

// EXTERNAL MODULE: ./lib/core/assets.js
var assets = __webpack_require__(71802);
;// CONCATENATED MODULE: ./lib/source/detached-tree.js
/**
 * A syntax node as plain data, which outlives the parser's tree. In wasm, finding a node's parent walks down
 * from the root, and code that looks around each node is many times slower for it.
 */
class DetachedNode {
    parent;
    source;
    type;
    id;
    isNamed;
    startIndex;
    endIndex;
    startPosition;
    endPosition;
    children = [];
    namedChildren = [];
    fieldName;
    position;
    constructor(cursor, parent, source) {
        this.parent = parent;
        this.source = source;
        this.type = cursor.nodeType;
        this.id = cursor.nodeId;
        this.isNamed = cursor.nodeIsNamed;
        this.startIndex = cursor.startIndex;
        this.endIndex = cursor.endIndex;
        this.startPosition = cursor.startPosition;
        this.endPosition = cursor.endPosition;
        this.fieldName = cursor.currentFieldName;
        this.position = (parent?.children.push(this) ?? 1) - 1;
        if (this.isNamed)
            parent?.namedChildren.push(this);
    }
    static copy(tree, source) {
        const cursor = tree.walk();
        const root = new DetachedNode(cursor, null, source);
        for (let node = root; node;) {
            let parent = node;
            if (!cursor.gotoFirstChild()) {
                parent = node.parent;
                while (parent && !cursor.gotoNextSibling()) {
                    cursor.gotoParent();
                    parent = parent.parent;
                }
            }
            node = parent && new DetachedNode(cursor, parent, source);
        }
        cursor.delete();
        return root;
    }
    get text() {
        return this.source.slice(this.startIndex, this.endIndex);
    }
    get firstChild() {
        return this.children[0] ?? null;
    }
    get lastChild() {
        return this.children.at(-1) ?? null;
    }
    get firstNamedChild() {
        return this.namedChildren[0] ?? null;
    }
    get lastNamedChild() {
        return this.namedChildren.at(-1) ?? null;
    }
    get previousSibling() {
        return this.parent?.children[this.position - 1] ?? null;
    }
    get nextSibling() {
        return this.parent?.children[this.position + 1] ?? null;
    }
    get nextNamedSibling() {
        return this.parent?.children.slice(this.position + 1).find(({ isNamed }) => isNamed) ?? null;
    }
    childForFieldName(name) {
        return this.children.find(({ fieldName }) => fieldName === name) ?? null;
    }
    childrenForFieldName(name) {
        return this.children.filter(({ fieldName }) => fieldName === name);
    }
    /** In source order, the node itself included. */
    descendantsOfType(types) {
        const wanted = [types].flat();
        const found = [];
        const pending = [this];
        for (let node = pending.pop(); node; node = pending.pop()) {
            if (wanted.includes(node.type))
                found.push(node);
            for (let at = node.children.length - 1; at >= 0; at--)
                pending.push(node.children[at]);
        }
        return found;
    }
}

;// CONCATENATED MODULE: ./lib/source/parser.js


/** A tree that is slower to get and much quicker to walk, and that may be kept. */
const parseDetached = (parse, text) => parse(text, ({ tree }) => DetachedNode.copy(tree, text));
let loading;
function loadParser() {
    loading ??= createParser();
    return loading;
}
async function createParser() {
    const { Parser, Language } = (0,assets/* loadVendored */.ki)('web-tree-sitter.cjs');
    await Parser.init({ locateFile: () => (0,assets/* vendoredPath */.pw)('web-tree-sitter.wasm') });
    const parser = new Parser();
    parser.setLanguage(await Language.load((0,assets/* vendoredPath */.pw)('tree-sitter-python.wasm')));
    return (text, read) => {
        const tree = parser.parse(text);
        if (!tree)
            throw new Error('tree-sitter returned no tree');
        try {
            return read(tree.rootNode);
        }
        finally {
            tree.delete();
        }
    };
}


/***/ }),

/***/ 53649:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ SourceIndex),
/* harmony export */   r: () => (/* binding */ isPython)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68710);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3828);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69716);
/* harmony import */ var _index_cache_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94030);
/* harmony import */ var _index_workers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3915);






const EMPTY = { definitions: [], bindings: [], imports: [], calls: [] };
/** Outlines of other branches are worth keeping, up to this many beyond those in use. */
const SPARE_OUTLINES = 2000;
const isPython = (path) => path.endsWith('.py');
/** The outline and the text of every Python file in the checkout. */
class SourceIndex {
    repository;
    hashes;
    stored;
    parsed;
    outlines = new Map();
    contents = new Map();
    texts = new Map();
    constructor(repository, hashes, stored, 
    /** How many files the cache did not know. */
    parsed) {
        this.repository = repository;
        this.hashes = hashes;
        this.stored = stored;
        this.parsed = parsed;
    }
    static async build(repository, files, options) {
        const hashes = new Map();
        for (const { path, blob } of files) {
            if (isPython(path))
                hashes.set(path, blob ?? blobHash(repository.read(path) ?? Buffer.alloc(0)));
        }
        const stored = (0,_index_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .readIndexCache */ .fu)(options.cacheDir);
        const missing = [
            ...new Map([...hashes].flatMap(([path, hash]) => (stored.has(hash) ? [] : [[hash, path]]))),
        ];
        const fresh = await (0,_index_workers_js__WEBPACK_IMPORTED_MODULE_4__.outlineFiles)(missing.map(([, path]) => repository.absolute(path)), options.signal);
        for (const [at, [hash]] of missing.entries()) {
            const json = fresh.get(at);
            if (json)
                stored.set(hash, Buffer.from(json));
        }
        if (fresh.size > 0)
            save(stored, new Set(hashes.values()), options);
        return new SourceIndex(repository, hashes, stored, fresh.size);
    }
    get files() {
        return [...this.hashes.keys()];
    }
    has(path) {
        return this.hashes.has(path);
    }
    outline(path) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .getOrAdd */ .PD)(this.outlines, path, () => {
            const json = this.stored.get(this.hashes.get(path) ?? '');
            return json ? JSON.parse(json.toString()) : EMPTY;
        });
    }
    bytes(path) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .getOrAdd */ .PD)(this.contents, path, () => this.repository.read(path));
    }
    /** Without their endings. Line n is at n - 1. */
    lines(path) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .getOrAdd */ .PD)(this.texts, path, () => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6)(this.bytes(path))
            .replace(/^\uFEFF|\r?\n$/g, '')
            .split(/\r?\n/));
    }
}
function blobHash(bytes) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
function save(stored, inUse, { cacheDir, progress }) {
    const spare = [...stored.keys()].filter((hash) => !inUse.has(hash));
    for (const hash of spare.slice(0, -SPARE_OUTLINES))
        stored.delete(hash);
    try {
        (0,_index_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .writeIndexCache */ .sU)(cacheDir, stored);
    }
    catch (error) {
        progress.warn(`The index could not be cached in ${cacheDir} (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}), so the next run will parse every file again. Set cache-dir to a folder that can be written.`);
    }
}


/***/ }),

/***/ 55906:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   DL: () => (/* binding */ boundNames),
/* harmony export */   ZZ: () => (/* binding */ field),
/* harmony export */   aS: () => (/* binding */ CLAUSE),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   dt: () => (/* binding */ isField),
/* harmony export */   h2: () => (/* binding */ endLineOf),
/* harmony export */   kp: () => (/* binding */ closest),
/* harmony export */   u6: () => (/* binding */ parameterNames),
/* harmony export */   wJ: () => (/* binding */ isDocstring)
/* harmony export */ });
const EXTRAS = new Set(['comment', 'line_continuation']);
/** The later parts of a compound statement, each with a header and a block of its own. */
const CLAUSE = /^(elif|else|except|except_group|finally|case)_clause$/;
const lineOf = (node) => node.startPosition.row + 1;
/** The grammar counts comments that trail a block as part of it; Python does not. */
function endLineOf(node) {
    let last = node;
    for (let child = node.lastChild; child;) {
        if (EXTRAS.has(child.type)) {
            child = child.previousSibling;
        }
        else {
            last = child;
            child = child.lastChild;
        }
    }
    return last.endPosition.row + 1;
}
const field = (node, name) => node?.childForFieldName(name) ?? undefined;
/** The named children, without comments. */
function partsOf(node) {
    return node?.namedChildren.filter((child) => !EXTRAS.has(child.type)) ?? [];
}
function closest(node, ...types) {
    for (let outer = node.parent; outer; outer = outer.parent) {
        if (types.includes(outer.type))
            return outer;
    }
    return undefined;
}
/** Whether the node is what its parent holds under that field name. */
function isField(node, name) {
    return field(node.parent, name)?.id === node.id;
}
/** The plain names that an assignment's target binds. */
function boundNames(target) {
    if (!target || target.type === 'attribute' || target.type === 'subscript')
        return [];
    return target.type === 'identifier' ? [target.text] : partsOf(target).flatMap(boundNames);
}
function parameterNames(definition) {
    return partsOf(field(definition, 'parameters')).flatMap((parameter) => boundNames(field(parameter, 'name') ?? (parameter.type === 'typed_parameter' ? partsOf(parameter)[0] : parameter)));
}
function isDocstring(statement) {
    const parts = partsOf(statement);
    return (statement.type === 'expression_statement' &&
        parts.length === 1 &&
        /^(concatenated_)?string$/.test(parts[0]?.type ?? ''));
}


/***/ }),

/***/ 48981:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dr: () => (/* binding */ hashOfSource),
/* harmony export */   HV: () => (/* binding */ readGreenRecord),
/* harmony export */   J4: () => (/* binding */ environmentKey),
/* harmony export */   jU: () => (/* binding */ greenRecordFile),
/* harmony export */   lV: () => (/* binding */ GREEN_RECORD_VERSION),
/* harmony export */   wg: () => (/* binding */ writeGreenRecord)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42047);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68710);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3828);
/* harmony import */ var _source_source_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53649);
/* harmony import */ var _workspace_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46426);








const GREEN_RECORD_VERSION = 1;
const greenRecordFile = (cacheDir) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cacheDir, 'last-green.json');
const greenRunSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    /** A hash of the Python files, which says whether the code has changed since. */
    source: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    packages: zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
});
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(GREEN_RECORD_VERSION),
    environments: zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), greenRunSchema),
});
/** The legs of a matrix get other versions of the same packages, and must not be compared. */
const environmentKey = ({ python }) => `${process.platform}-${python.split('.').slice(0, 2).join('.')}`;
/** Empty if there is none, or with a warning, if it cannot be used. */
function readGreenRecord(cacheDir, progress) {
    const file = greenRecordFile(cacheDir);
    let trouble = 'is damaged';
    try {
        const json = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file, 'utf8'));
        if (json?.version > GREEN_RECORD_VERSION)
            trouble = 'was written by a newer Regreen';
        return recordSchema.parse(json).environments;
    }
    catch (error) {
        if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) !== 'ENOENT' && (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) !== 'ENOTDIR') {
            progress.warn(`${file} ${trouble}, so the package versions that it holds were ignored. A green run replaces it.`);
        }
        return {};
    }
}
function writeGreenRecord(cacheDir, environments) {
    const record = { version: GREEN_RECORD_VERSION, environments };
    (0,_workspace_files_js__WEBPACK_IMPORTED_MODULE_5__/* .replaceSharedFile */ .AV)(greenRecordFile(cacheDir), `${JSON.stringify(record, null, 1)}\n`);
}
async function hashOfSource(repository) {
    const files = (await repository.files()).filter(({ path }) => (0,_source_source_index_js__WEBPACK_IMPORTED_MODULE_4__/* .isPython */ .r)(path));
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1');
    for (const { path, blob } of files.sort((a, b) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .compareText */ .n6)(a.path, b.path)))
        hash.update(`${path}\0`).update(blob ?? repository.read(path) ?? '');
    return hash.digest('hex');
}


/***/ }),

/***/ 46426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AV: () => (/* binding */ replaceSharedFile),
/* harmony export */   KY: () => (/* binding */ missingFolders),
/* harmony export */   V3: () => (/* binding */ removeIfEmpty),
/* harmony export */   W5: () => (/* binding */ statOfLink),
/* harmony export */   dM: () => (/* binding */ removeTree),
/* harmony export */   fR: () => (/* binding */ replaceFile),
/* harmony export */   xS: () => (/* binding */ factsOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64539);




/** Of the path itself, even where it is a link. */
function statOfLink(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false });
    }
    catch {
        return undefined;
    }
}
function factsOf(path) {
    const stat = statOfLink(path);
    return stat && { mode: stat.mode & 0o7777, mtime: stat.mtimeMs / 1000 };
}
/** The name under which `replaceFile` writes before it renames. */
const draftOf = (path) => `${path}.regreen-draft`;
/** Writes whole or not at all, so that neither a kill nor a full disk leaves half a file. */
function replaceFile(path, bytes, facts = {}) {
    replaceThrough(draftOf(path), path, bytes, facts);
}
/** For a file that runs in other checkouts may be writing too, as in the cache. */
function replaceSharedFile(path, bytes) {
    replaceThrough(`${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`, path, bytes, {});
}
function replaceThrough(draft, path, bytes, facts) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true });
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(draft, bytes);
        if (facts.mode !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(draft, facts.mode);
        if (facts.mtime !== undefined)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(draft, facts.mtime, facts.mtime);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, path);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(draft, { force: true });
    }
}
/** The folders that writing `path` would create, innermost first. */
function missingFolders(path) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder) ? [] : [folder, ...missingFolders(folder)];
}
function removeIfEmpty(folder) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmdirSync)(folder);
        return true;
    }
    catch {
        return false;
    }
}
/** Also where a test has left a folder that may not be written to. */
function removeTree(folder) {
    const remove = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
    const open = (path) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(path, 0o700);
        for (const entry of (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .listFolder */ .bt)(path))
            if (entry.isDirectory())
                open((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(path, entry.name));
    };
    try {
        remove();
    }
    catch {
        // Not through a link, which would change the mode of what it leads to.
        if (statOfLink(folder)?.isDirectory())
            open(folder);
        remove();
    }
}


/***/ }),

/***/ 16217:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ Repository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68710);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3828);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64539);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10297);






/** A read-only view of a git checkout. */
class Repository {
    root;
    gitDir;
    project;
    commit;
    gitEnvironment;
    constructor(root, gitDir, 
    /** The working directory, from the root. */
    project, 
    /** Null before the first commit. */
    commit, 
    /** For each git call about it. */
    gitEnvironment = {}) {
        this.root = root;
        this.gitDir = gitDir;
        this.project = project;
        this.commit = commit;
        this.gitEnvironment = gitEnvironment;
    }
    static async open(directory) {
        if (!(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .statOfTarget */ .dn)(directory)?.isDirectory()) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The working directory ${directory} is not a folder.`, 'Set working-directory to the folder of the Python project.');
        }
        const found = await (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(directory, ['rev-parse', '--show-toplevel', '--absolute-git-dir']).catch((error) => {
            throw error instanceof _git_js__WEBPACK_IMPORTED_MODULE_4__/* .GitError */ .XS ? explainMissingRepository(directory, error) : error;
        });
        const [top = '', gitDir = ''] = found.toString().split('\n');
        const root = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(top);
        const commit = await (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .gitOrNothing */ .Y2)(root, ['rev-parse', '--verify', 'HEAD']);
        const project = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathWithin */ .RY)(root, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(directory)) ?? '';
        return new Repository(root, gitDir, project, commit?.toString().trim() ?? null);
    }
    /** The same repository, as a copy in another folder holds it. */
    copiedTo(root) {
        return new Repository(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.git'), this.project, this.commit, _git_js__WEBPACK_IMPORTED_MODULE_4__/* .WITHOUT_LOCATION */ .FF);
    }
    get projectDirectory() {
        return this.absolute(this.project);
    }
    absolute(path) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path);
    }
    /** Null if there is no such file. */
    read(path) {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(this.absolute(path));
        }
        catch (error) {
            if (['ENOENT', 'ENOTDIR', 'EISDIR'].includes((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) ?? ''))
                return null;
            throw error;
        }
    }
    /** The regular files that are tracked, or that `git add` would take. */
    async files() {
        const [staged, modified, untracked] = await Promise.all([
            (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(this.root, ['ls-files', '-z', '--stage', '-v'], this.gitEnvironment),
            (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(this.root, ['ls-files', '-z', '--modified'], this.gitEnvironment),
            this.untracked(),
        ]);
        const changed = new Set((0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .records */ .V0)(modified));
        const files = new Map();
        for (const record of (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .records */ .V0)(staged)) {
            const tab = record.indexOf('\t');
            const [tag, mode, blob] = record.slice(0, tab).split(' ');
            const path = record.slice(tab + 1);
            // Any other tag is a conflict, or a file that git was told not to look at.
            if (tag === 'H' && !changed.has(path)) {
                if (mode?.startsWith('100'))
                    files.set(path, { path, tracked: true, blob });
            }
            else if (this.isRegularFile(path)) {
                files.set(path, { path, tracked: true });
            }
        }
        const added = untracked.filter((path) => this.isRegularFile(path));
        return [...files.values(), ...added.map((path) => ({ path, tracked: false }))];
    }
    /** Files that git neither tracks nor ignores, but for those of virtual environments. */
    async untracked() {
        const paths = (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .records */ .V0)(await (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(this.root, ['ls-files', '-z', '--others', '--exclude-standard'], this.gitEnvironment));
        const known = new Map([['.', false]]);
        const isInEnvironment = (folder) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .getOrAdd */ .PD)(known, folder, () => isInEnvironment((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)) || this.isRegularFile(`${folder}/pyvenv.cfg`));
        // A name that ends in a slash is a repository inside this one.
        return paths.filter((path) => !path.endsWith('/') && !isInEnvironment((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)));
    }
    isRegularFile(path) {
        try {
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(this.absolute(path)).isFile();
        }
        catch {
            return false;
        }
    }
}
function explainMissingRepository(directory, error) {
    if (error.message.includes('dubious ownership')) {
        return new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`git refuses ${directory}, which belongs to another user.`, 'If you trust it, run: git config --global --add safe.directory PATH, with the path of the repository.');
    }
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${directory} is not inside a git repository.`, 'Run Regreen in a clone (in a workflow, after actions/checkout with git installed), or start one with: git init && git add -A && git commit -m start');
}


/***/ })

};
