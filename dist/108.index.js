export const id = 108;
export const ids = [108];
export const modules = {

/***/ 48306:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:readline/promises"
var promises_ = __webpack_require__(26848);
;// CONCATENATED MODULE: ./node_modules/diff/libesm/patch/reverse.js
function swapPrefix(fileName) {
    if (fileName === undefined || fileName === '/dev/null') {
        return fileName;
    }
    if (fileName.startsWith('a/')) {
        return 'b/' + fileName.slice(2);
    }
    if (fileName.startsWith('b/')) {
        return 'a/' + fileName.slice(2);
    }
    return fileName;
}
function reversePatch(structuredPatch) {
    if (Array.isArray(structuredPatch)) {
        // (See comment in unixToWin for why we need the pointless-looking anonymous function here)
        return structuredPatch.map(patch => reversePatch(patch)).reverse();
    }
    const reversed = {
        ...structuredPatch,
        oldFileName: structuredPatch.isGit ? swapPrefix(structuredPatch.newFileName) : structuredPatch.newFileName,
        oldHeader: structuredPatch.newHeader,
        newFileName: structuredPatch.isGit ? swapPrefix(structuredPatch.oldFileName) : structuredPatch.oldFileName,
        newHeader: structuredPatch.oldHeader,
        oldMode: structuredPatch.newMode,
        newMode: structuredPatch.oldMode,
        isCreate: structuredPatch.isDelete,
        isDelete: structuredPatch.isCreate,
        hunks: structuredPatch.hunks.map(hunk => {
            return {
                oldLines: hunk.newLines,
                oldStart: hunk.newStart,
                newLines: hunk.oldLines,
                newStart: hunk.oldStart,
                lines: hunk.lines.map(l => {
                    if (l.startsWith('-')) {
                        return `+${l.slice(1)}`;
                    }
                    if (l.startsWith('+')) {
                        return `-${l.slice(1)}`;
                    }
                    return l;
                })
            };
        })
    };
    if (structuredPatch.isCopy) {
        // Reversing a copy means deleting the file that was created by the copy.
        // The "old" file in the reversed patch is the copy destination (which
        // exists and should be removed), and the "new" file is /dev/null.
        //
        // Note: we clear the hunks because the original copy's hunks describe
        // the diff between the source and destination, not the full content of
        // the destination file, so they can't be meaningfully reversed into a
        // deletion hunk. This means the resulting patch is not something
        // `git apply` will accept (it requires deletion patches to include a
        // hunk removing every line). Producing a correct deletion hunk would
        // require knowing the full content of the copy destination, which we
        // don't have. Consumers that need a `git apply`-compatible patch will
        // need to resolve the full file content themselves.
        reversed.newFileName = '/dev/null';
        reversed.newHeader = undefined;
        reversed.isDelete = true;
        delete reversed.isCreate;
        delete reversed.isCopy;
        delete reversed.isRename;
        reversed.hunks = [];
    }
    // Reversing a rename is just a rename in the opposite direction;
    // isRename stays set and the filenames are already swapped above.
    return reversed;
}
//# sourceMappingURL=reverse.js.map
// EXTERNAL MODULE: ./lib/core/errors.js
var errors = __webpack_require__(3828);
// EXTERNAL MODULE: ./lib/core/fix-policy.js
var fix_policy = __webpack_require__(79059);
// EXTERNAL MODULE: ./lib/core/patches/file-diffs.js
var file_diffs = __webpack_require__(83923);
// EXTERNAL MODULE: ./lib/core/text/words.js
var words = __webpack_require__(58602);
// EXTERNAL MODULE: ./lib/report/patches.js
var patches = __webpack_require__(56160);
// EXTERNAL MODULE: ./lib/report/views/wording.js
var wording = __webpack_require__(23723);
// EXTERNAL MODULE: ./lib/workspace/apply.js
var apply = __webpack_require__(56977);
// EXTERNAL MODULE: ./lib/workspace/patch-file.js
var patch_file = __webpack_require__(1822);
;// CONCATENATED MODULE: ./lib/cli/apply.js











const kindsIn = ({ patchFiles }) => fix_policy/* FIX_KINDS */.mU.filter((kind) => patchFiles[kind]);
/** A report of release 0.1.0 names no kind, and recommends its fix. */
const recommendedIn = ({ report }) => report.recommended ?? (report.fixes.length > 0 ? 'source' : undefined);
/** Applies a patch of the result to the working tree. Returns what it did, in sentences. */
function applyResult(result, word, repository) {
    const kind = kindAskedFor(word, result);
    const together = (0,patches/* migrationKinds */.uT)(result.report);
    const steps = (!word && together.includes(kind) ? together : [kind]).map((each) => stepFor(each, result, repository));
    (0,apply/* applyToCheckout */.U)(repository, steps.flatMap(({ patch }) => patch));
    return steps.map(({ said }) => said).join(' ');
}
function stepFor(kind, result, repository) {
    const file = result.patchFiles[kind] ?? '';
    const diffs = (0,file_diffs/* readPatchBytes */.qW)((0,external_node_fs_.readFileSync)(file)) ?? [];
    const fits = (diff) => (0,file_diffs/* applyFileDiff */.yX)(diff, repository.read(diff.path)?.toString('latin1') ?? null) !== undefined;
    // An insertion would fit a second time.
    if (diffs.length > 0 && diffs.map(reversed).every(fits) && !(diffs.every(fits) && diffs.some(onlyDeletes)))
        return { patch: [], said: `The working tree has ${wording/* PATCH_NAMES */.O7[kind]} already.` };
    if (!diffs.every(fits))
        throw new errors/* UserError */.yo(`The lines that ${fix_policy/* FIX_POLICY */.x5[kind].file} edits have changed since the run, so nothing was applied.`, 'Run regreen again.');
    const patch = (0,patch_file/* readPatchFile */.v)(repository, file);
    if ('forbidden' in patch)
        throw new errors/* UserError */.yo(patch.forbidden, 'Run regreen again.');
    return { patch, said: `Applied ${wording/* PATCH_NAMES */.O7[kind]} to ${(0,words/* listSome */.XT)(patch.map(({ path }) => path))}.` };
}
function kindAskedFor(word, result) {
    const kinds = kindsIn(result);
    const kind = kinds.find((each) => each === (word ?? recommendedIn(result)));
    if (kind)
        return kind;
    if (kinds.length === 0)
        throw new errors/* UserError */.yo('The last run has no patch.', `Its report is in ${result.folder}.`);
    throw new errors/* UserError */.yo(word
        ? `The last run has no patch of the kind "${word}".`
        : 'The last run recommends none of its patches.', `Run ${kinds.map((each) => `regreen apply ${each}`).join(', or ')}.`);
}
const onlyDeletes = ({ hunks }) => !hunks.some(({ lines }) => lines.some((line) => line.startsWith('+')));
const reversed = ({ path, change, hunks }) => ({
    path,
    change: { edit: 'edit', create: 'delete', delete: 'create' }[change],
    hunks: reversePatch({ oldFileName: '', newFileName: '', oldHeader: '', newHeader: '', hunks }).hunks,
});
/** Asks at the terminal. Undefined if the person takes no patch. */
async function askWhich(result) {
    const [kinds, recommended] = [kindsIn(result), recommendedIn(result)];
    const others = kinds.filter((kind) => kind !== recommended);
    const choices = [recommended && 'y', ...others, 'N'].filter(Boolean).join('/');
    const terminal = (0,promises_.createInterface)({ input: process.stdin, output: process.stderr });
    const closed = new Promise((resolve) => terminal.once('close', () => resolve('')));
    const asked = terminal
        .question(`\nApply ${recommended ? wording/* PATCH_NAMES */.O7[recommended] : 'a patch'}? [${choices}] `)
        .catch(() => '');
    const answer = (await Promise.race([asked, closed])).trim().toLowerCase();
    terminal.close();
    return /^y(es)?$/.test(answer) ? recommended : others.find((kind) => answer && kind.startsWith(answer));
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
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
            else if (read.given.command === 'apply' && !read.kind)
                read.kind = token.value;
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
        entry('apply [KIND]', 'Apply a patch of the last run in this checkout: the recommended one, or source, tests, requirements or revert'),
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
        'Exit codes: 0 fixed, green or located; 1 partial, proposed, flaky, no-fix or rejected; 2 error.',
        '',
    ].join('\n');
}
function wrap(text, indent) {
    return (text.match(/\S.{0,68}(?=\s|$)/g) ?? []).join(`\n${' '.repeat(indent)}`);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./lib/core/hash.js
var hash = __webpack_require__(77815);
// EXTERNAL MODULE: ./lib/core/system/paths.js
var paths = __webpack_require__(3865);
// EXTERNAL MODULE: ./lib/core/text/text.js
var text_text = __webpack_require__(24932);
// EXTERNAL MODULE: ./lib/options.js + 1 modules
var options = __webpack_require__(50286);
// EXTERNAL MODULE: ./lib/report/earlier-result.js
var earlier_result = __webpack_require__(85334);
// EXTERNAL MODULE: ./lib/report/schema.js
var schema = __webpack_require__(47455);
;// CONCATENATED MODULE: ./lib/cli/last-run.js











/** Another run may have written to the same folder since, which the hash of its report shows. */
const pointerSchema = schemas/* object */.Ikc({ folder: schemas/* string */.YjP(), report: schemas/* string */.YjP() });
const pointerFile = (root) => (0,external_node_path_.join)((0,options/* userCacheFolder */.sx)(), 'last-runs', `${(0,hash/* shortHash */.B)(root, 16)}.json`);
const bytesOf = (file) => ((0,paths/* statOfTarget */.dn)(file)?.isFile() ? (0,external_node_fs_.readFileSync)(file) : undefined);
function noteLastRun(root, { folder, reportFile }) {
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(pointerFile(root)), { recursive: true });
    (0,external_node_fs_.writeFileSync)(pointerFile(root), JSON.stringify({ folder, report: (0,earlier_result/* hashOf */.qQ)((0,external_node_fs_.readFileSync)(reportFile)) }));
}
/** The result in `folder`, or else that of the last run in the checkout. */
function readLastRun(root, folder) {
    const pointer = folder
        ? undefined
        : pointerSchema.safeParse((0,text_text/* parseJson */.qF)(bytesOf(pointerFile(root))?.toString() ?? '')).data;
    const where = folder ?? pointer?.folder;
    if (!where)
        throw new errors/* UserError */.yo(`Regreen has not run in ${root}.`, 'Run regreen first, or set out to a result folder.');
    const reportFile = (0,external_node_path_.join)(where, 'report.json');
    const bytes = bytesOf(reportFile);
    const report = schema/* reportSchema */.Qh.safeParse((0,text_text/* parseJson */.qF)(bytes?.toString() ?? '')).data;
    if (!bytes || !report || (pointer && pointer.report !== (0,earlier_result/* hashOf */.qQ)(bytes)))
        throw new errors/* UserError */.yo(`The result in ${where} is gone, or has been replaced.`, 'Run regreen again.');
    const files = fix_policy/* FIX_KINDS */.mU.map((kind) => [kind, (0,external_node_path_.join)(where, fix_policy/* FIX_POLICY */.x5[kind].file)]);
    return {
        report,
        reportFile,
        folder: where,
        patchFiles: Object.fromEntries(files.filter(([, file]) => bytesOf(file))),
    };
}

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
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

// EXTERNAL MODULE: ./lib/core/collections.js
var collections = __webpack_require__(68710);
// EXTERNAL MODULE: ./lib/core/secrets/secrets.js + 8 modules
var secrets_secrets = __webpack_require__(74316);
// EXTERNAL MODULE: ./lib/core/system/cancel.js
var cancel = __webpack_require__(91647);
;// CONCATENATED MODULE: ./lib/core/version.js
/** A test keeps this equal to the version in package.json. */
const VERSION = '0.1.0';

// EXTERNAL MODULE: ./lib/options/values.js
var values = __webpack_require__(45810);
// EXTERNAL MODULE: ./lib/pipeline.js + 371 modules
var pipeline = __webpack_require__(41078);
// EXTERNAL MODULE: ./lib/report/views/terminal.js
var terminal = __webpack_require__(59611);
// EXTERNAL MODULE: ./lib/workspace/repository.js
var repository = __webpack_require__(16217);
;// CONCATENATED MODULE: ./lib/cli.js

















/** Returns the exit code. */
async function runCli(args) {
    // A closed pipe, as after `| head`, must not stop the result from being written.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => { });
    const { given, kind, help, version, mistake } = readArguments(args);
    if (help || version) {
        process.stdout.write(help ? helpText() : `${VERSION}\n`);
        return 0;
    }
    given['api-key'] ??= process.env.OPENAI_API_KEY;
    given['base-url'] ??= process.env.OPENAI_BASE_URL;
    const keys = (0,options/* keysIn */.q7)(given);
    const secrets = secrets_secrets/* Secrets */.S.from(process.env, keys);
    const progress = new TerminalProgress(process.stderr);
    const openRepository = () => repository/* Repository */.L.open((0,values/* workingDirectoryOf */._X)(given));
    try {
        if (given.command === 'apply') {
            if (mistake)
                throw mistake;
            const repository = await openRepository();
            progress.step(applyResult(readLastRun(repository.root, (0,values/* pathOf */.XM)(given, 'out')), kind, repository));
            return 0;
        }
        const result = await (0,pipeline/* runPipeline */.a)({
            settings: () => (mistake ? Promise.reject(mistake) : (0,options/* settingsOf */.f5)(given)),
            out: (0,options/* resultFolderOf */.Nc)(given),
            progress,
            secrets,
            withholding: { tokens: keys, isAction: false },
            signal: (0,cancel/* cancelSignal */.Bj)(),
        });
        const [json, apply] = [given.json === 'true', given.apply === 'true'];
        show(result, progress, json);
        // A run that repairs nothing must replace the last one too, or `apply` would take an older patch.
        if (result.report.tested.commit && result.report.conclusion !== 'located')
            await offerPatches(result, await openRepository(), progress, {
                mayAsk: !json && !apply,
                isApplied: apply,
            });
        return schema/* EXIT_CODES */.ai[result.report.conclusion];
    }
    catch (error) {
        progress.error(secrets.mask((0,errors/* explain */.WE)(error).message));
        return schema/* EXIT_CODES */.ai.error;
    }
}
function show({ report, folder }, progress, json) {
    if (json)
        process.stdout.write(`${JSON.stringify(report, null, 2).replaceAll('##[', '#\\u0023[')}\n`);
    if (report.error) {
        progress.error(`${report.error.cause}\n${report.error.remedy}`);
        return;
    }
    progress.step(`The report and the logs are in ${folder}`);
    if (!json)
        process.stdout.write(`\n${(0,views_escape/* inertInLog */.OR)((0,terminal/* renderTerminal */.b)(report, wantsColour(process.stdout)))}`);
}
async function offerPatches(result, repository, progress, { mayAsk, isApplied }) {
    let flag = '';
    try {
        noteLastRun(repository.root, result);
    }
    catch {
        flag = ` --out ${JSON.stringify(result.folder)}`;
    }
    const kinds = kindsIn(result).filter((kind) => !(isApplied && kind === 'source'));
    if (kinds.length === 0)
        return;
    const isAttended = process.stdin.isTTY && process.stdout.isTTY && process.stderr.isTTY && !process.env.CI;
    const chosen = mayAsk && isAttended && result.report.stopped !== 'cancelled' && (await askWhich(result));
    if (chosen)
        return progress.step(applyResult(result, chosen === result.report.recommended ? undefined : chosen, repository));
    const together = (0,patches/* migrationKinds */.uT)(result.report).filter((kind) => kind !== result.report.recommended);
    const commands = (isApplied ? kinds : (0,collections/* without */.FF)(kinds, together)).map((kind) => `regreen apply${kind === result.report.recommended ? '' : ` ${kind}`}${flag}`);
    progress.step(`To take ${commands.length === 1 ? 'the' : 'a'} patch, run: ${commands.join(', or ')}`);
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
