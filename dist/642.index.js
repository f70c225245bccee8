export const id = 642;
export const ids = [642];
export const modules = {

/***/ 28642:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  apply: () => (/* binding */ apply)
});

// EXTERNAL MODULE: ./lib/core/errors.js
var errors = __webpack_require__(3828);
// EXTERNAL MODULE: ./lib/core/fix-policy.js
var fix_policy = __webpack_require__(79059);
// EXTERNAL MODULE: ./lib/github/api/errors.js
var api_errors = __webpack_require__(89185);
// EXTERNAL MODULE: ./lib/core/patches/diff.js
var diff = __webpack_require__(82319);
// EXTERNAL MODULE: ./lib/core/patches/file-diffs.js
var file_diffs = __webpack_require__(83923);
// EXTERNAL MODULE: ./lib/report/received/read-folder.js
var read_folder = __webpack_require__(47611);
// EXTERNAL MODULE: ./lib/report/views/apply-command.js
var apply_command = __webpack_require__(11467);
// EXTERNAL MODULE: ./lib/report/views/escape.js
var views_escape = __webpack_require__(76476);
// EXTERNAL MODULE: ./lib/report/views/wording.js
var wording = __webpack_require__(23723);
// EXTERNAL MODULE: ./lib/github/api/commits.js
var commits = __webpack_require__(36822);
// EXTERNAL MODULE: ./lib/github/comments/comment.js
var comment = __webpack_require__(87207);
// EXTERNAL MODULE: ./lib/github/comments/pull-comment.js
var pull_comment = __webpack_require__(72503);
// EXTERNAL MODULE: ./lib/github/comments/shown-patches.js
var shown_patches = __webpack_require__(68292);
// EXTERNAL MODULE: ./lib/github/event/run-context.js
var run_context = __webpack_require__(81291);
;// CONCATENATED MODULE: ./lib/github/commands/apply.js











const refusal = (reason) => ({ text: `Nothing was committed: ${reason}` });
/** Commits a patch that a comment of Regreen shows. It runs none of the project's code. */
async function applyShown(request, context) {
    const { github, run, secrets } = context;
    const { data: pull } = await github.api.rest.pulls.get({ ...github.repo, pull_number: request.pull });
    const { sha: head, ref: branch } = pull.head;
    if (pull.state !== 'open')
        return refusal('the pull request is closed.');
    const chosen = await choose(request, head, context);
    if (typeof chosen === 'string')
        return refusal(chosen);
    const patches = [];
    for (const { bytes, kind, directory } of chosen) {
        const patch = await onCommit(bytes, head, context);
        if (!patch)
            return refusal(`the patch does not apply to ${(0,wording/* shortCommit */.Ax)(head)}.`);
        const objection = await request.objectionTo(patch, kind, { head, directory });
        if (objection)
            return refusal(`${objection}.`);
        patches.push(patch);
    }
    const patch = (0,diff/* mergePatches */.PS)(patches);
    if (!patch)
        return refusal('several jobs offer patches that edit the same lines. Apply one of them locally.');
    if (!github.isThisRepository(pull.head.repo?.full_name)) {
        const commands = chosen.map(({ bytes }) => (0,apply_command/* applyCommand */.s)(bytes, secrets)).join('\n');
        return refusal(`Regreen cannot push to a fork. Run this at the root of its checkout:\n\n${(0,views_escape/* codeBlock */.DV)(commands, 'sh')}`);
    }
    if (branch === (await github.defaultBranch()))
        return refusal('Regreen never commits to the default branch.');
    const commit = await (0,commits/* commitPatch */.q1)(context, patch, chosen.flatMap(({ fixes }) => fixes), head);
    // A fast-forward would also succeed on a branch that was reset to an earlier commit.
    if ((await (0,commits/* tipOf */.nM)(context, branch)) !== head)
        return refusal('the branch has just moved on.');
    await (0,commits/* advance */.np)(context, branch, commit);
    const apart = chosen.length > new Set(chosen.map(({ kind }) => kind)).size
        ? ' It joins patches from separate jobs, which were not tested together.'
        : '';
    return {
        commit,
        text: `Committed as [${(0,wording/* shortCommit */.Ax)(commit)}](${(0,run_context/* repositoryUrl */.E)(run)}/commit/${commit}).${apart}`,
    };
}
/** The distinct patches that the comments show for the head, or the reason why there is none. */
async function choose({ pull, kind, madeAt }, head, { github }) {
    const offering = (await (0,comment/* ownComments */.D5)(github, pull)).flatMap((comment) => {
        const record = (0,pull_comment/* commentRecordIn */.uw)(comment.body);
        return record?.shown?.patches.length ? { ...comment, ...record, shown: record.shown } : [];
    });
    if (offering.length === 0)
        return 'Regreen offers no patch on this pull request.';
    const current = offering.filter((each) => each.head === head);
    if (current.length === 0)
        return `the patch was verified on ${(0,wording/* shortCommit */.Ax)(offering[0]?.head ?? '')}, and the pull request is now at ${(0,wording/* shortCommit */.Ax)(head)}. Wait for the next run.`;
    const chosen = new Map();
    for (const { body, shown, subject, updatedAt, url } of current) {
        const asked = kind ?? shown.recommended;
        const kinds = !kind && shown.together?.some((each) => each === asked) ? shown.together : [asked];
        const patches = shown.patches.filter((each) => kinds.includes(each.kind));
        if (patches.length < kinds.length)
            continue;
        const text = (0,pull_comment/* shownTextOf */.oh)(body);
        if ((0,shown_patches/* hashOfText */.b8)(text) !== shown.text)
            return `[Regreen's comment](${url}) has been edited. Run the tests again to restore it.`;
        if (Date.parse(updatedAt) > Date.parse(madeAt))
            return `[Regreen's comment](${url}) changed after you asked. Read it, and ask again.`;
        for (const patch of patches) {
            const bytes = (0,shown_patches/* patchIn */.eF)(text, patch.hash);
            if (!bytes)
                return "the patch is too long for a comment. Apply it from the run's artifact.";
            chosen.set(patch.hash, { ...patch, bytes, directory: subject.directory });
        }
    }
    const kinds = [
        ...new Set(current.flatMap(({ shown }) => shown.patches.map((each) => `\`/regreen apply ${each.kind}\``))),
    ];
    const lack = kind ? `there is no \`${kind}\` patch` : 'no patch is recommended';
    return chosen.size > 0 ? [...chosen.values()] : `${lack}. Write ${kinds.join(' or ')}.`;
}
async function onCommit(bytes, commit, { files }) {
    const patch = [];
    for (const diff of (0,file_diffs/* readPatchBytes */.qW)(bytes) ?? []) {
        const before = (0,read_folder/* isPlainPath */.qW)(diff.path) ? await files.read(commit, diff.path) : undefined;
        const after = before === undefined ? undefined : (0,file_diffs/* applyFileDiff */.yX)(diff, before?.toString('latin1') ?? null);
        if (before === undefined || after === undefined)
            return undefined;
        patch.push({ path: diff.path, before, after: after === null ? null : Buffer.from(after, 'latin1') });
    }
    return patch.length > 0 ? patch : undefined;
}

// EXTERNAL MODULE: ./lib/action/patch-rules.js
var patch_rules = __webpack_require__(88014);
// EXTERNAL MODULE: ./lib/action/step.js + 3 modules
var action_step = __webpack_require__(63269);
;// CONCATENATED MODULE: ./lib/action/apply.js







const COMMAND = /^\/regreen[ \t]+apply(?:[ \t]+(\S+))?[ \t]*$/i;
/** Answers the comment `/regreen apply [KIND]` on a pull request. */
async function apply(step) {
    const { run, github, progress } = step;
    if (run.event !== 'issue_comment')
        throw new errors/* UserError */.yo(`apply answers a comment, and this event is ${run.event}.`, 'Run it in a workflow with on: issue_comment.');
    const { comment } = run;
    const asked = COMMAND.exec(comment?.text.trim().split(/\r?\n/, 1)[0] ?? '');
    // Anyone with write access can edit another person's comment, so only a new one counts.
    if (!comment?.isNew || !comment.pull || !asked) {
        progress.step('This is no new `/regreen apply` comment on a pull request, so there is nothing to do.');
        return (0,action_step/* setOutput */.uH)('conclusion', 'skipped');
    }
    const issue_number = comment.pull;
    const { text, commit } = await answer({ ...comment, pull: issue_number }, asked[1]?.toLowerCase(), step);
    progress.step(text);
    (0,action_step/* setOutput */.uH)('conclusion', commit ? 'applied' : 'skipped');
    const reply = await github.attempt('reply to the comment', 'pull-requests: write', () => github.api.rest.issues.createComment({ ...github.repo, issue_number, body: text }));
    (0,action_step/* setOutput */.uH)('comment-url', reply?.data.html_url);
}
async function answer({ by, pull, madeAt }, word, step) {
    const kind = fix_policy/* FIX_KINDS */.mU.find((each) => each === word);
    try {
        if (!(await step.github.mayWrite(by)))
            return { text: 'Nothing was committed: only someone with write access may apply a patch.' };
        if (word && !kind)
            return {
                text: `Nothing was committed: the kinds of patch are ${fix_policy/* FIX_KINDS */.mU.map((each) => `\`${each}\``).join(', ')}.`,
            };
        const check = async (patch, ofKind, { head, directory }) => {
            const objection = await (0,patch_rules/* objectionTo */.D)(patch, ofKind, head, directory, step);
            return objection && (0,views_escape/* prose */.CS)(objection);
        };
        return await applyShown({ pull, kind, madeAt, objectionTo: check }, step);
    }
    catch (error) {
        step.progress.warn((0,api_errors/* describeApiError */.gg)('commit the patch', 'contents: write', error));
        return { text: "Nothing was committed: GitHub refused, and the job's log says why." };
    }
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

/***/ 36822:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O2: () => (/* binding */ isUntouched),
/* harmony export */   Pi: () => (/* binding */ fixesIn),
/* harmony export */   lY: () => (/* binding */ createBranch),
/* harmony export */   nM: () => (/* binding */ tipOf),
/* harmony export */   np: () => (/* binding */ advance),
/* harmony export */   q1: () => (/* binding */ commitPatch),
/* harmony export */   rV: () => (/* binding */ writeCommit)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68710);
/* harmony import */ var _core_text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58602);
/* harmony import */ var _report_views_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76476);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89185);




const FIX_TRAILER = 'Regreen-Fix';
const TREE_TRAILER = 'Regreen-Tree';
const MOST_TESTS = 10;
/** The ids of the fixes that a commit's message says it holds. */
function fixesIn(message) {
    return [...message.matchAll(new RegExp(`^${FIX_TRAILER}: (\\w+)`, 'gm'))].map(([, id = '']) => id);
}
/** False if someone amended or rebased the commit, which keeps the message but changes the tree. */
const isUntouched = ({ message, tree }) => message.split('\n').includes(`${TREE_TRAILER}: ${tree}`);
/** Undefined if there is no such branch. */
async function tipOf({ github }, branch) {
    const ref = await github.api.rest.git.getRef({ ...github.repo, ref: `heads/${branch}` }).catch(_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .absentOn404 */ .lz);
    return ref?.data.object.sha;
}
/** Only ever a fast-forward, so GitHub refuses it if anyone has pushed meanwhile. */
async function advance({ github }, branch, sha) {
    await github.api.rest.git
        .updateRef({ ...github.repo, ref: `heads/${branch}`, sha, force: false })
        .catch(refused);
}
async function createBranch({ github }, branch, sha) {
    await github.api.rest.git.createRef({ ...github.repo, ref: `refs/heads/${branch}`, sha }).catch(refused);
}
function refused(error) {
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .BranchRefused */ .b8(error);
}
/** GitHub signs a commit only if it names no author and no committer. */
async function writeCommit({ github }, message, tree, parents) {
    return (await github.api.rest.git.createCommit({ ...github.repo, message, tree, parents })).data.sha;
}
/** Commits the files of `base` with the patch on them, and moves no branch. */
async function commitPatch(git, patch, fixes, base, parent = base) {
    const { github, files } = git;
    const entries = [];
    for (const { path, after } of patch) {
        const blob = after &&
            (await github.api.rest.git.createBlob({
                ...github.repo,
                content: after.toString('base64'),
                encoding: 'base64',
            }));
        entries.push({
            path,
            mode: await files.modeOf(base, path),
            type: 'blob',
            sha: blob ? blob.data.sha : null,
        });
    }
    const base_tree = (await files.commit(base)).tree;
    const tree = (await github.api.rest.git.createTree({ ...github.repo, base_tree, tree: entries })).data.sha;
    return writeCommit(git, messageFor(fixes, tree), tree, [parent]);
}
function messageFor(fixes, tree) {
    const tests = fixes.flatMap((fix) => fix.tests);
    const item = (text) => `- ${(0,_report_views_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .titleText */ .Qw)((0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(text, 500))}`;
    return [
        `Repair ${(0,_core_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(fixes.map((fix) => fix.total ?? fix.tests.length)), 'failing test')}`,
        fixes.map(({ explanation }) => item(explanation)).join('\n'),
        ['Now passing:', ...tests.slice(0, MOST_TESTS).map(item)].join('\n'),
        [...fixes.map(({ id }) => `${FIX_TRAILER}: ${id}`), `${TREE_TRAILER}: ${tree}`].join('\n'),
    ].join('\n\n');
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
