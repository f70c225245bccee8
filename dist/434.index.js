export const id = 434;
export const ids = [434];
export const modules = {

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
    /** The same budget, which this signal ends too. */
    until(signal) {
        return new Budget(this.deadline, this.total, AbortSignal.any([this.signal, signal]));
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
/* harmony import */ var _core_text_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24932);
/* harmony import */ var _workspace_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46426);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68972);






const MOST_ENTRIES = 500;
const MOST_PULLS = 2000;
/** Several times the size that `MOST_ENTRIES` entries can take. */
const LARGEST_FILE = 16 * 2 ** 20;
const memoryFile = (cacheDir) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cacheDir, 'memory.json');
/** An unusable file is moved aside, so that writing a new one loses nothing. */
function readMemory(cacheDir, progress) {
    const file = memoryFile(cacheDir);
    try {
        const read = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size > LARGEST_FILE ? 'is too large' : parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file));
        if (typeof read !== 'string')
            return read;
        const aside = `${file}.${Date.now()}.aside`;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(file, aside);
        progress.warn(`The memory in ${file} ${read}, so it was moved to ${aside} and Regreen starts with an empty memory. In a workflow, command: learn rebuilds it.`);
    }
    catch (error) {
        if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== 'ENOENT' && (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== 'ENOTDIR')
            progress.warn(`The memory in ${file} cannot be read (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}). Check cache-dir.`);
    }
    return (0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .emptyMemory */ .l4)();
}
function parse(bytes) {
    // The decoder drops the BOM that an editor may have added.
    const json = (0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(new TextDecoder().decode(bytes));
    if (typeof json?.version === 'number' && json.version > _format_js__WEBPACK_IMPORTED_MODULE_5__/* .MEMORY_VERSION */ .zn)
        return `has version ${json.version}, which a later release wrote`;
    return _format_js__WEBPACK_IMPORTED_MODULE_5__/* .memorySchema */ .FQ.safeParse(json).data ?? 'is damaged';
}
/** Returns whether it was written. */
function writeMemory(cacheDir, memory, secrets, progress) {
    const bounded = { ...memory, entries: withinLimit(memory.entries), pulls: memory.pulls.slice(-MOST_PULLS) };
    try {
        (0,_workspace_files_js__WEBPACK_IMPORTED_MODULE_4__/* .replaceSharedFile */ .AV)(memoryFile(cacheDir), `${JSON.stringify(_format_js__WEBPACK_IMPORTED_MODULE_5__/* .memorySchema */ .FQ.parse(secrets.maskAll(bounded)), null, 1)}\n`);
        return true;
    }
    catch (error) {
        progress.warn(`The memory could not be saved in ${cacheDir} (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}). Set cache-dir to a writable folder, or memory to off.`);
        return false;
    }
}
/** Drops the oldest entries first, and rejections last, since a rejected fix must not be offered again. */
function withinLimit(entries) {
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
/* harmony import */ var _runner_python_launch_installed_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52307);
/* harmony import */ var _triage_green_record_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48981);
/* harmony import */ var _workspace_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16217);







/**
 * Saves the installed package versions in `greenRecordFile(cacheDir)`, for a later failing run to compare
 * with. Runs no test, and turns errors into warnings. Returns whether it wrote the file.
 */
async function recordGreenRun({ settings, withholding, progress, budget = _core_budget_js__WEBPACK_IMPORTED_MODULE_4__/* .Budget */ ._.of(60), }) {
    const { workingDirectory, testCommand, cacheDir } = settings;
    const warn = (cause, remedy) => progress.warn(`The package versions of this green run were not kept: ${cause}. ${remedy}`);
    try {
        const repository = await _workspace_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .Repository */ .L.open(workingDirectory);
        const installed = await (0,_runner_python_launch_installed_js__WEBPACK_IMPORTED_MODULE_1__/* .listInstalled */ .d)(repository, { testCommand, withholding }, budget);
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

/***/ 15579:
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
;// CONCATENATED MODULE: ./lib/runner/process/kept-output.js
/** How much is kept of the output's start, and again of its end. */
const KEPT_BYTES = 256 * 1024;
/** Keeps the start and end of a process's output. `add` is cheap, as a runner may write one dot at a time. */
class KeptOutput {
    /** The start, the end, and spare room so that the end is moved back only rarely. */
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

// EXTERNAL MODULE: ./lib/runner/process/process-tree.js + 1 modules
var process_tree = __webpack_require__(735);
;// CONCATENATED MODULE: ./lib/runner/process/child.js





const POLL_MILLISECONDS = 50;
// Descriptor 3 closes when Regreen exits, however it exits. The detached subshell then kills the process
// group and, if /proc exists, any process that left the group but has the marker variable ($0).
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
    /** For the end of a run, since an error may have left processes running. */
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
    /** The output since the last call. */
    takeOutput() {
        const { output } = this;
        this.kept = new KeptOutput();
        return output;
    }
    /** Waits for the process to exit, and kills it if the time runs out or `watch` says so. */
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
        // Repeat, because a process started by sudo cannot be killed until it has dropped root.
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
        // On Windows the pid may have been reused already, and there is no process group to kill.
        if (this.pid && process.platform !== 'win32')
            (0,process_tree/* killTree */.TP)(this.pid, this.mark);
        // A process that escaped the kill may hold the pipes open for ever.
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

/***/ 735:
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
;// CONCATENATED MODULE: ./lib/core/system/processes.js
/** The fields of Linux's /proc/PID/stat after the command name, which may contain spaces and brackets. */
const statusFields = (stat) => stat.slice(stat.lastIndexOf(')') + 2).split(' ');

;// CONCATENATED MODULE: ./lib/runner/process/process-tree.js




/** Unique to each process that Regreen starts. A daemon leaves its parent and group, but keeps this. */
const MARK_VARIABLE = 'REGREEN_PROCESS';
const MOST_ROUNDS = 10;
/** The resident memory of a process and its descendants. */
function memoryOfTree(root) {
    return (0,collections/* sum */.cz)(treeOf(root).map(({ bytes }) => bytes()));
}
/** Whether any process in the tree is using the CPU right now, rather than waiting. */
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
        // One signal kills the whole group. A process outside it may have forked since it was listed.
        if (found.every(({ group }) => group === root))
            return;
    }
}
function treeOf(root, mark) {
    const all = listProcesses();
    const children = (0,collections/* groupBy */.$z)(all, ({ parent }) => parent);
    const tree = new Set(all.filter(({ pid, group }) => pid === root || group === root || (mark && hasMark(pid, mark))));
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
/**
 * Reads /proc/PID/status, which counts KiB. `stat` counts pages, which can be 16 or 64 KiB on ARM or POWER.
 */
const residentBytes = (status) => Number(/^VmRSS:\s*(\d+)/m.exec(status)?.[1] ?? 0) * 1024;
function hasMark(pid, mark) {
    return readProcFile(`/proc/${pid}/environ`).includes(`${MARK_VARIABLE}=${mark}`);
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

/***/ 72152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EX: () => (/* binding */ withTemporaryFolder),
/* harmony export */   Nx: () => (/* binding */ withoutPrivileges),
/* harmony export */   PU: () => (/* binding */ lostProbe),
/* harmony export */   Pc: () => (/* binding */ withPathOption),
/* harmony export */   dE: () => (/* binding */ withProbe),
/* harmony export */   hM: () => (/* binding */ withScratch),
/* harmony export */   o1: () => (/* binding */ keepingProbeOnPath),
/* harmony export */   wL: () => (/* binding */ STARTS_PROGRAMS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_system_assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15044);



const PROBE_MODULE = 'regreen_probe.runners.for_pytest';
/**
 * The Actions runner's tokens, the files through which a step affects later steps, and the model's API key.
 */
const WITHHELD = /^(ACTIONS_.*|GITHUB_(TOKEN|ENV|PATH|OUTPUT|STATE|STEP_SUMMARY|ARTIFACTS.*)|GH_TOKEN|OPENAI_API_KEY)$/i;
/**
 * An action's inputs and saved state. Outside a workflow, variables with these names belong to the project.
 */
const OF_THE_ACTION = /^(INPUT|STATE)_/i;
/** The variables that a program needs in order to start, none of which holds a secret. */
const STARTS_PROGRAMS = /^(PATH|PATHEXT|SYSTEMROOT|COMSPEC|LANG|LC_\w+|TMPDIR|TEMP|TMP|(DY)?LD_LIBRARY_PATH)$/i;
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
/** The environment variables that the project's processes may see. */
function withoutPrivileges(env, { tokens, isAction }) {
    const isWithheld = (name, value = '') => WITHHELD.test(name) ||
        (isAction && OF_THE_ACTION.test(name)) ||
        tokens.some((token) => holds(value, token));
    return Object.fromEntries(Object.entries(env).filter(([name, value]) => !isWithheld(name, value)));
}
/** Short tokens are ignored: a local model server's key can be any word, which PATH may contain. */
const holds = (value, token) => token.length >= 8 && value.includes(token);
/** Redirects the caches and temporary files of test runs to the scratch folder, and makes runs repeatable. */
function withScratch(env, scratch) {
    return {
        PYTHONHASHSEED: '0',
        ...withTemporaryFolder(env, scratch),
        COVERAGE_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'coverage-data'),
        HYPOTHESIS_STORAGE_DIRECTORY: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'hypothesis'),
        REGREEN_BYTECODE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'bytecode'),
        // Only until the probe loads and redirects bytecode to the scratch folder.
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
        REGREEN_PROBE_FOLDER: _core_system_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .probeFolder */ .$D,
    };
}
/** pytest prints this if a Makefile, a script or tox has replaced PYTHONPATH. */
const lostProbe = (output) => output.includes("No module named 'regreen_probe'");
/** Another way to put the probe on the path, from pytest 8.4. It overrides the project's own `pythonpath`. */
function withPathOption(env) {
    const option = ` -o ${JSON.stringify(`pythonpath=${JSON.stringify(_core_system_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .probeFolder */ .$D.replaceAll('\\', '/'))}`)}`;
    return { ...env, PYTEST_ADDOPTS: (env.PYTEST_ADDOPTS ?? '') + option, REGREEN_PATH_OPTION: option };
}
/** `PYTHONPATH=src pytest` would drop the probe from the path. */
function keepingProbeOnPath(command) {
    if (process.platform === 'win32')
        return command;
    return command.replace(/(?<=^|[\s;&|(])PYTHONPATH=(?!~|\s|$)/g, 'PYTHONPATH="$REGREEN_PROBE_FOLDER":');
}


/***/ }),

/***/ 97937:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ findPython),
/* harmony export */   u: () => (/* binding */ toolEnvironment)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73382);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3828);
/* harmony import */ var _core_text_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58602);
/* harmony import */ var _process_child_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15579);






const HAS_PYTEST = "import importlib.util, sys; print(sys.executable); sys.exit(not importlib.util.find_spec('pytest'))";
const USUAL_FOLDERS = ['.venv', 'venv', 'env', '.env'];
const pythonIn = (folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ...(process.platform === 'win32' ? ['Scripts', 'python.exe'] : ['bin', 'python']));
/**
 * The first Python with pytest: in the active environment, the project's, on PATH, then Poetry, tox or nox's.
 */
async function findPython(place, root, budget) {
    for await (const python of candidates(place, root, budget)) {
        const { code, output } = await (0,_process_child_js__WEBPACK_IMPORTED_MODULE_3__/* .runToEnd */ .cd)({ ...place, command: [python, '-c', HAS_PYTEST] }, budget);
        if (code === 0)
            return (0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .lastLines */ .w$)(output, 1);
    }
    if (budget.exhausted)
        return 'python';
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo("The tests cannot start: neither the Python on PATH nor an environment in the project's folder has pytest.", 'Install the project and pytest first, or set test-command to the command that runs your tests, such as python -m unittest.');
}
/** These tools keep an environment outside the project, under a name that depends on the project's path. */
const LOCATE_COMMANDS = { poetry: 'poetry env info --path', pipenv: 'pipenv --venv' };
const LOCK_FILES = { poetry: 'poetry.lock', pipenv: 'Pipfile.lock' };
async function askTool(tool, place, budget) {
    const { code, output } = await (0,_process_child_js__WEBPACK_IMPORTED_MODULE_3__/* .runToEnd */ .cd)({ ...place, command: LOCATE_COMMANDS[tool] }, budget);
    return code === 0 ? output.split(/\r?\n/).findLast((line) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(pythonIn(line))) : undefined;
}
/** The environment that Poetry or Pipenv would use in the checkout, unless another is active. */
async function toolEnvironment(launch, budget) {
    if (launch.environment.VIRTUAL_ENV)
        return undefined;
    const tools = Object.keys(LOCATE_COMMANDS);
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

/***/ 52307:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ listInstalledForTests),
/* harmony export */   d: () => (/* binding */ listInstalled)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3828);
/* harmony import */ var _core_system_assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15044);
/* harmony import */ var _core_text_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24932);
/* harmony import */ var _process_child_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15579);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72152);
/* harmony import */ var _find_python_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97937);







/** Optional variable assignments, then a path to python or pytest, which may be quoted. */
const STARTS_PYTHON = /^\s*((?:\w+=\S*\s+)*)((?:'[^']*|"[^"]*|[^\s'"]*)[\\/]|['"]?)(python[\d.]*|pytest)((?:\.exe)?['"]?)(?:\s|$)/;
const SCRIPT = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(_core_system_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .probeFolder */ .$D, 'regreen_packages.py');
const LONGEST_SECONDS = 20;
/**
 * For the record of a green run, in which Regreen runs no test, so that no probe can report the tests' Python.
 * Undefined if no Python can be started.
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
    const ask = async (command) => parse((await (0,_process_child_js__WEBPACK_IMPORTED_MODULE_4__/* .runToEnd */ .cd)({ ...place, command }, budget)).output);
    try {
        return ((named && (await ask(`${named} ${argument}`))) ||
            (await ask([await (0,_find_python_js__WEBPACK_IMPORTED_MODULE_6__/* .findPython */ .K)(place, repository.root, budget), SCRIPT])));
    }
    catch (error) {
        if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo)
            return undefined;
        throw error;
    }
}
const listings = new WeakMap();
/** Lists the packages of the Python that the probe reported, once. Undefined if the probe did not load. */
async function listInstalledForTests(runner, budget) {
    const { python } = runner.environment;
    if (!python || listings.get(python))
        return python && listings.get(python);
    const { copy } = runner.site;
    const command = [python.path, SCRIPT];
    const { output } = await copy.share(copy.base, () => (0,_process_child_js__WEBPACK_IMPORTED_MODULE_4__/* .runToEnd */ .cd)({ ...runner.toolLaunch, command }, budget.atMost(LONGEST_SECONDS)));
    return listings.set(python, parse(output)).get(python);
}
function parse(output) {
    return (0,_core_text_text_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(/^\{"python": .*/m.exec(output)?.[0] ?? '');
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
/* harmony import */ var _core_system_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3865);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10297);






/** `pip install .` leaves a copy of the source here, which not every project ignores. */
const BUILT_COPY = /(^|\/)build\/(lib|lib\.[^/]+|bdist\.[^/]+)\//;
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
    /** The environment variables for every git call on this repository. */
    gitEnvironment = {}) {
        this.root = root;
        this.gitDir = gitDir;
        this.project = project;
        this.commit = commit;
        this.gitEnvironment = gitEnvironment;
    }
    static async open(directory) {
        if (!(0,_core_system_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .statOfTarget */ .dn)(directory)?.isDirectory()) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The working directory ${directory} is not a folder.`, 'Set working-directory to the folder of the Python project.');
        }
        const found = await (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(directory, ['rev-parse', '--show-toplevel', '--absolute-git-dir']).catch((error) => {
            throw error instanceof _git_js__WEBPACK_IMPORTED_MODULE_4__/* .GitError */ .XS ? explainMissingRepository(directory, error) : error;
        });
        const [top = '', gitDir = ''] = found.toString().split('\n');
        const root = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(top);
        const commit = await (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .gitOrNothing */ .Y2)(root, ['rev-parse', '--verify', 'HEAD']);
        const project = (0,_core_system_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .pathWithin */ .RY)(root, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(directory)) ?? '';
        return new Repository(root, gitDir, project, commit?.toString().trim() ?? null);
    }
    /** The same repository, in a copy at `root`. */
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
    /** The regular files that are tracked or that `git add` would take, except copies under `build/`. */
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
        const added = untracked.filter((path) => !BUILT_COPY.test(path) && this.isRegularFile(path));
        return [...files.values(), ...added.map((path) => ({ path, tracked: false }))];
    }
    /** Files that git neither tracks nor ignores, except those in virtual environments. */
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
