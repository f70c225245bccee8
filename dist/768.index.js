export const id = 768;
export const ids = [768];
export const modules = {

/***/ 42758:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./lib/core/errors.js
var errors = __webpack_require__(3828);
// EXTERNAL MODULE: ./lib/options/table.js
var table = __webpack_require__(52374);
;// CONCATENATED MODULE: ./lib/cli/arguments.js




const SEE_HELP = 'Run regreen --help for the commands and options.';
function readArguments(args) {
    const known = new Map((0,table/* optionsOf */.cz)('cli'));
    const types = Object.fromEntries([...known].map(([name, { value }]) => [name, { type: value ? 'string' : 'boolean' }]));
    const options = {
        ...types,
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean', short: 'V' },
    };
    const { tokens } = (0,external_node_util_.parseArgs)({ args, options, strict: false, allowPositionals: true, tokens: true });
    const read = { given: {}, help: false, version: false };
    const refuse = (problem, remedy) => {
        read.mistake ??= new errors/* UserError */.yo(problem, remedy);
    };
    for (const token of tokens) {
        if (token.kind === 'option-terminator')
            continue;
        if (token.kind === 'positional') {
            if (read.given.command === undefined)
                read.given.command = token.value;
            else
                refuse(`"${token.value}" belongs to no option.`, `Put a value that has spaces or a * in quotes. ${SEE_HELP}`);
            continue;
        }
        const { name, rawName, value, inlineValue } = token;
        const option = known.get(name);
        if (name === 'help' || name === 'version') {
            read[name] = true;
        }
        else if (!option) {
            const near = (0,mod/* closest */.kp)(name, [...known.keys()]);
            refuse(`There is no option ${rawName}.`, (0,mod/* distance */.Io)(name, near) <= 3 || near.startsWith(name) ? `Did you mean --${near}?` : SEE_HELP);
        }
        else if (option.value && (value === undefined || (!inlineValue && value.startsWith('--')))) {
            refuse(`${rawName} needs a value.`, `Write ${rawName} ${option.value}.`);
            // The next flag was consumed as this one's value, so parse it again.
            Object.assign(read.given, readArguments(args.slice(token.index + 1)).given);
        }
        else if (!option.value && value !== undefined) {
            refuse(`${rawName} takes no value.`, `Write ${rawName} alone, or leave it out.`);
        }
        else {
            const earlier = option.list && read.given[name];
            read.given[name] = earlier ? `${earlier}\n${value}` : (value ?? 'true');
        }
    }
    return read;
}
function helpText() {
    const entry = (term, text) => `  ${term.padEnd(28)}${wrap(text.replaceAll('`', ''), 30)}`;
    const options = (0,table/* optionsOf */.cz)('cli').filter(([name]) => name !== 'command');
    return [
        'Repairs failing Python tests with a small, verified patch, or diagnoses why they fail.',
        '',
        'Usage: regreen [COMMAND] [OPTIONS]',
        '',
        'Commands:',
        ...Object.entries(table/* COMMANDS */.Lo).map(([name, text]) => entry(name, name === 'repair' ? `${text} (default)` : text)),
        '',
        'Options:',
        ...options.map(([name, option]) => {
            const fallback = option.default ?? option.otherwise;
            const notes = [option.list && 'repeatable', fallback && `default: ${fallback}`]
                .filter(Boolean)
                .join('; ');
            return entry(`--${name} ${option.value ?? ''}`, notes ? `${option.description} (${notes})` : option.description);
        }),
        entry('-h, --help', 'Show this text'),
        entry('-V, --version', 'Show the version'),
        '',
        'Exit codes: 0 fixed, green or located; 1 partial, flaky, no-fix or rejected; 2 error.',
        '',
    ].join('\n');
}
function wrap(text, indent) {
    return (text.match(/\S.{0,68}(?=\s|$)/g) ?? []).join(`\n${' '.repeat(indent)}`);
}

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
// EXTERNAL MODULE: ./lib/core/text/words.js
var words = __webpack_require__(58602);
// EXTERNAL MODULE: ./lib/report/views/escape.js
var views_escape = __webpack_require__(76476);
;// CONCATENATED MODULE: ./lib/cli/terminal-progress.js



const CLEAR_LINE = '\r\x1b[2K';
const REDRAW_MILLISECONDS = 80;
function wantsColour(stream) {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    if (NO_COLOR)
        return false;
    return FORCE_COLOR === undefined ? !!stream.isTTY && TERM !== 'dumb' : !/^(0|false)$/.test(FORCE_COLOR);
}
/** Prints a line for each step and, in a terminal, a status line that is redrawn. */
class TerminalProgress {
    stream;
    colours;
    isLive;
    drawnAt = 0;
    constructor(stream) {
        this.stream = stream;
        this.colours = picocolors.createColors(wantsColour(stream));
        this.isLive = !!stream.isTTY && process.env.TERM !== 'dumb';
    }
    step(message) {
        this.line(this.colours.dim((0,views_escape/* inertInLog */.OR)((0,views_escape/* printable */.g$)(message))));
    }
    warn(message) {
        this.line(`${this.colours.yellow('note:')} ${(0,views_escape/* inertInLog */.OR)((0,views_escape/* printable */.g$)(message))}`);
    }
    error(message) {
        this.line(`${this.colours.red('error:')} ${(0,views_escape/* inertInLog */.OR)((0,views_escape/* printable */.g$)(message))}`);
    }
    status(message) {
        if (!this.isLive || Date.now() - this.drawnAt < REDRAW_MILLISECONDS)
            return;
        this.drawnAt = Date.now();
        this.stream.write(CLEAR_LINE + this.colours.cyan((0,words/* clip */.$Q)(`  ${(0,views_escape/* printable */.g$)(message)}`, (this.stream.columns || 80) - 1)));
    }
    /** Replaces the status line with the text. */
    line(text) {
        this.stream.write(`${this.isLive ? CLEAR_LINE : ''}${text}\n`);
    }
}

// EXTERNAL MODULE: ./lib/core/secrets/secrets.js + 8 modules
var secrets_secrets = __webpack_require__(74316);
// EXTERNAL MODULE: ./lib/core/system/cancel.js
var cancel = __webpack_require__(91647);
;// CONCATENATED MODULE: ./lib/core/version.js
/** A test keeps this equal to the version in package.json. */
const VERSION = '0.1.0';

// EXTERNAL MODULE: ./lib/options.js + 1 modules
var options = __webpack_require__(50286);
// EXTERNAL MODULE: ./lib/pipeline.js + 240 modules
var pipeline = __webpack_require__(75938);
// EXTERNAL MODULE: ./lib/report/schema.js
var schema = __webpack_require__(47455);
// EXTERNAL MODULE: ./lib/report/views/terminal.js
var terminal = __webpack_require__(59611);
;// CONCATENATED MODULE: ./lib/cli.js











/** Returns the exit code. */
async function runCli(args) {
    // A closed pipe, as after `| head`, must not stop the result from being written.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => { });
    const { given, help, version, mistake } = readArguments(args);
    if (help || version) {
        process.stdout.write(help ? helpText() : `${VERSION}\n`);
        return 0;
    }
    given['api-key'] ??= process.env.OPENAI_API_KEY;
    given['base-url'] ??= process.env.OPENAI_BASE_URL;
    const keys = (0,options/* keysIn */.q7)(given);
    const secrets = secrets_secrets/* Secrets */.S.from(process.env, keys);
    const progress = new TerminalProgress(process.stderr);
    try {
        const result = await (0,pipeline/* runPipeline */.a)({
            settings: () => (mistake ? Promise.reject(mistake) : (0,options/* settingsOf */.f5)(given)),
            out: (0,options/* resultFolderOf */.Nc)(given),
            progress,
            secrets,
            withholding: { tokens: keys, isAction: false },
            signal: (0,cancel/* cancelSignal */.Bj)(),
        });
        show(result, progress, { json: given.json === 'true', apply: given.apply === 'true' });
        return schema/* EXIT_CODES */.ai[result.report.conclusion];
    }
    catch (error) {
        progress.error(secrets.mask((0,errors/* explain */.WE)(error).message));
        return schema/* EXIT_CODES */.ai.error;
    }
}
function show({ report, folder, patchFile }, progress, { json, apply }) {
    if (json)
        process.stdout.write(`${JSON.stringify(report, null, 2).replaceAll('##[', '#\\u0023[')}\n`);
    if (report.error) {
        progress.error(`${report.error.cause}\n${report.error.remedy}`);
        return;
    }
    progress.step(`The report and the logs are in ${folder}`);
    if (patchFile && !apply)
        progress.step(`To apply the patch, run this at the repository's root: git apply ${JSON.stringify(patchFile)}`);
    if (!json)
        process.stdout.write(`\n${(0,views_escape/* inertInLog */.OR)((0,terminal/* renderTerminal */.b)(report, wantsColour(process.stdout)))}`);
}


/***/ }),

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

/***/ 48736:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ shardName),
/* harmony export */   V: () => (/* binding */ shardFilter)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68710);
/* harmony import */ var _python_test_ids_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72003);



/**
 * Returns whether a test belongs to this shard. Test files are assigned round-robin from the checkout alone,
 * because the shards' jobs may see different failures.
 */
function shardFilter(shard, { trackedFiles, roleOf, paths }) {
    if (!shard)
        return () => true;
    const modules = trackedFiles.filter((path) => roleOf(path) === 'test').sort(_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6);
    const turns = new Map(modules.map((path, at) => [path, at]));
    return (id) => {
        const file = paths.resolveRelative((0,_python_test_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .fileOfTest */ .eH)(id)) ?? (0,_python_test_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .fileOfTest */ .eH)(id);
        const turn = turns.get(file) ?? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(file).digest().readUInt32BE();
        return turn % shard.of === shard.number - 1;
    };
}
const shardName = (shard) => (shard ? `${shard.number}/${shard.of}` : null);


/***/ })

};
