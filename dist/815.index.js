export const id = 815;
export const ids = [815];
export const modules = {

/***/ 84468:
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
// EXTERNAL MODULE: ./lib/core/paths.js
var paths = __webpack_require__(64539);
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
;// CONCATENATED MODULE: ./lib/github/cache-folder.js



/**
 * The cache client finds an entry only under the same spelling of its path and the same compression, and stores paths
 * from the workspace. All three differ between a hosted runner, a container and a machine of one's own. It has no
 * options for them, so `work` runs in an empty folder that stands for the workspace, and with gzip, which all have.
 * Nothing else may run meanwhile, since this changes the directory and the environment of the whole process.
 */
async function inCacheFolder(work) {
    const { env } = process;
    const before = { directory: process.cwd(), GITHUB_WORKSPACE: env.GITHUB_WORKSPACE, PATH: env.PATH };
    const folder = (0,external_node_fs_.realpathSync)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), 'regreen-transfer-')));
    try {
        const programs = (0,external_node_path_.join)(folder, 'bin');
        (0,external_node_fs_.mkdirSync)(programs);
        // The client takes a zstd that prints no version for none.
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

;// CONCATENATED MODULE: ./lib/github/cache.js








/** One file, kept between runs in the Actions cache. Any trouble with the service only costs time. */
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
            // Release 0.1.0 saved the file under its whole path. The next save brings it over.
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








/** Restores the files of cache-dir, and returns the way to save them. */
async function restoreCaches(step) {
    const { settings, origin } = step;
    // Legs that end together would each save a record without the others' versions, so each has its own.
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
/** Only these events run merged code for sure, and may write the cache that every branch reads. */
async function mayTeach(step) {
    return /^(schedule|push|(workflow|repository)_dispatch)$/.test(step.run.event) && isOnDefaultBranch(step);
}


/***/ }),

/***/ 49815:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  learn: () => (/* binding */ learn)
});

// EXTERNAL MODULE: ./lib/core/budget.js
var core_budget = __webpack_require__(29610);
// EXTERNAL MODULE: ./lib/core/cancel.js
var cancel = __webpack_require__(89501);
// EXTERNAL MODULE: ./lib/core/errors.js
var errors = __webpack_require__(3828);
// EXTERNAL MODULE: ./lib/core/collections.js
var collections = __webpack_require__(68710);
// EXTERNAL MODULE: ./lib/github/causes.js
var causes = __webpack_require__(92887);
// EXTERNAL MODULE: ./lib/github/own-pulls.js
var own_pulls = __webpack_require__(35242);
// EXTERNAL MODULE: ./lib/github/pull-comment.js
var pull_comment = __webpack_require__(22896);
;// CONCATENATED MODULE: ./lib/github/past-pulls.js




/** How far back to look, in pages of a hundred. */
const MOST_PAGES = { pulls: 10, comments: 50 };
/** Newest first. `directory` is the project's folder. */
async function pastPulls(github, directory) {
    const { api, repo } = github;
    const order = { ...repo, sort: 'updated', direction: 'desc', per_page: 100 };
    const base = await github.defaultBranch();
    const pulls = await api.paginate(api.rest.pulls.list, { ...order, state: 'closed', base }, firstPages(MOST_PAGES.pulls));
    if (pulls.length === 0)
        return [];
    const self = await github.login();
    const since = pulls.map(({ created_at }) => created_at).sort()[0];
    const comments = await api.paginate(api.rest.issues.listCommentsForRepo, { ...order, since }, firstPages(MOST_PAGES.comments));
    const ownComments = (0,collections/* groupBy */.$z)(comments.filter(({ user }) => user?.login === self), ({ issue_url }) => Number(issue_url.split('/').at(-1)));
    return pulls.flatMap((pull) => {
        const isFork = !github.isThisRepository(pull.head.repo?.full_name);
        const isOwn = pull.user?.login === self && !isFork && pull.head.ref.startsWith(own_pulls/* BRANCH_PREFIX */.s);
        const cause = isOwn ? (0,causes/* causeRecordIn */._r)(pull.body ?? '') : undefined;
        const posts = [
            {
                record: cause,
                mayHaveReactions: true,
                isTurnedDown: !pull.merged_at && cause?.state !== 'retired',
            },
            ...(ownComments.get(pull.number) ?? []).map(({ id, body, reactions }) => ({
                record: (0,pull_comment/* commentRecordIn */.uw)(body),
                commentId: Number(id),
                mayHaveReactions: reactions?.total_count !== 0,
                isTurnedDown: false,
            })),
        ].flatMap(({ record, ...post }) => record?.subject.directory === directory && record.fixes.length > 0
            ? { ...post, fixes: record.fixes }
            : []);
        if (posts.length === 0)
            return [];
        const { number, html_url: url, closed_at, merged_at, merge_commit_sha } = pull;
        const merge = (merged_at && merge_commit_sha) || undefined;
        const closedAt = closed_at ?? pull.updated_at;
        return [{ number, url, closedAt, isMerged: !!merged_at, isFork, head: pull.head.sha, merge, posts }];
    });
}
function firstPages(most) {
    let pages = 0;
    return ({ data }, done) => {
        if (++pages >= most)
            done();
        return data;
    };
}

// EXTERNAL MODULE: ./lib/github/summary.js
var summary = __webpack_require__(65671);
// EXTERNAL MODULE: ./lib/github/trouble.js
var trouble = __webpack_require__(13220);
// EXTERNAL MODULE: ./lib/core/diff.js
var diff = __webpack_require__(24452);
// EXTERNAL MODULE: ./lib/memory/entries.js
var memory_entries = __webpack_require__(99859);
// EXTERNAL MODULE: ./lib/memory/lesson.js
var memory_lesson = __webpack_require__(68959);
// EXTERNAL MODULE: ./lib/report/fix-ids.js
var fix_ids = __webpack_require__(50674);
// EXTERNAL MODULE: ./lib/core/test-ids.js
var test_ids = __webpack_require__(66860);
// EXTERNAL MODULE: ./lib/core/text.js
var core_text = __webpack_require__(69716);
// EXTERNAL MODULE: ./lib/python/file-roles.js
var file_roles = __webpack_require__(6406);
;// CONCATENATED MODULE: ./lib/github/aftermath.js






/** In a larger pull request, a later change can hardly be told to be the fix. */
const MOST_FILES = 15;
const MOST_LINES = 60;
/** The lines, counted from 1, at which the file has this run of lines. */
function placesOf(run, bytes) {
    const all = ` ${(0,fix_ids/* lineHashes */.Po)((0,core_text/* splitLines */.uz)((0,core_text/* textOf */.b6)(bytes)))} `;
    const width = (0,fix_ids/* lineHashes */.Po)(['']).length + 1;
    const places = [];
    for (let at = all.indexOf(` ${run} `); run && at >= 0; at = all.indexOf(` ${run} `, at + 1))
        places.push(at / width + 1);
    return places;
}
async function aftermathOf(fix, pull, channel) {
    const read = (commit, path) => channel.files.read(commit, path).catch((error) => {
        // After a forced push, the commit that the fix was offered for may be gone.
        if ((0,trouble/* statusOf */.c2)(error) !== 404 && (0,trouble/* statusOf */.c2)(error) !== 422)
            throw error;
        return undefined;
    });
    const editOf = async (path, commit = pull.head) => ({
        path,
        before: (await read(fix.commit, path)) ?? null,
        after: (await read(commit, path)) ?? null,
    });
    const paths = [...new Set(fix.hunks.map(({ path }) => path))];
    const editsAt = (commit) => Promise.all(paths.map((path) => editOf(path, commit)));
    const marksOf = ({ path }) => fix.hunks.filter((mark) => mark.path === path);
    // By their numbers, since the same few lines may stand elsewhere in the file too.
    const gain = (run, { before, after }) => placesOf(run, after).length - placesOf(run, before).length;
    const holdsFix = (edits) => edits.every((edit) => marksOf(edit).every((mark) => gain(mark.after, edit) > 0));
    const edits = await editsAt(pull.head);
    const atMarks = changed(edits).map((edit) => narrowed(edit, marksOf(edit)));
    // The lines beside a fix are those of the merge that was tested, which the head may lack.
    if (holdsFix(edits) || (pull.merge && holdsFix(await editsAt(pull.merge))))
        return { fate: 'landed', patch: changed(atMarks), isOfTests: false };
    if (edits.some((edit) => marksOf(edit).some((mark) => gain(mark.before, edit) < 0)))
        return { fate: 'altered', patch: smallEnough(changed(atMarks)), isOfTests: false };
    const later = changed(await Promise.all((await pythonFilesOf(pull, channel)).map((path) => editOf(path))));
    const isTestCode = (0,file_roles/* testCodeBy */.h6)((0,file_roles/* fileRoles */.wL)({}));
    const source = later.filter(({ path }) => !isTestCode(path));
    if (source.length > 0)
        return { fate: 'ignored', patch: smallEnough(source), isOfTests: false };
    const holdsFailing = ({ path }) => fix.tests.some((id) => `/${path}`.endsWith(`/${(0,test_ids/* fileOfTest */.eH)(id)}`));
    return { fate: 'ignored', patch: later.filter(holdsFailing), isOfTests: true };
}
const changed = (edits) => edits.filter(({ before, after }) => before && after && !before.equals(after));
const smallEnough = (patch) => ((0,diff/* sizeOf */.$d)(patch) <= MOST_LINES ? patch : []);
/** Only the hunks that touch the lines which the fix would have changed. */
function narrowed(edit, marks) {
    const spans = marks.flatMap(({ before }) => placesOf(before, edit.before).map((first) => ({ first, end: first + before.split(' ').length })));
    const hunks = (0,diff/* hunksOf */.Hs)(edit).filter(({ oldStart, removed }) => spans.some(({ first, end }) => oldStart <= end && first <= oldStart + removed.length));
    return { ...edit, after: (0,diff/* applyHunks */.iE)(edit.before, hunks) };
}
async function pythonFilesOf({ number }, { github }) {
    const { data } = await github.api.rest.pulls.listFiles({
        ...github.repo,
        pull_number: number,
        per_page: 100,
    });
    const paths = data.map(({ filename }) => filename).filter((path) => path.endsWith('.py'));
    return paths.length <= MOST_FILES ? paths : [];
}

// EXTERNAL MODULE: ./lib/github/review.js + 1 modules
var review = __webpack_require__(96192);
;// CONCATENATED MODULE: ./lib/github/votes.js



const VOTES = { '+1': 1, heart: 1, hooray: 1, rocket: 1, '-1': -1, confused: -1 };
/** What people with write access thought of each fix. Anyone can react, so nobody else counts. */
class Votes {
    github;
    writers = new Map();
    constructor(github) {
        this.github = github;
    }
    /** Those for less those against, by the fix's id. A person has one vote on a fix. */
    async on(pull) {
        const reactions = await this.onSuggestions(pull);
        for (const post of pull.posts) {
            const onPost = await this.onPost(pull, post);
            for (const { id } of shownLast(post))
                (0,collections/* getOrAdd */.PD)(reactions, id, () => []).push(...onPost);
        }
        const votes = new Map();
        for (const [id, some] of reactions) {
            const byPerson = new Map();
            for (const { content, user } of some) {
                const vote = VOTES[content];
                if (vote && user && (await this.mayWrite(user.login)))
                    byPerson.set(user.login, (byPerson.get(user.login) ?? 0) + vote);
            }
            votes.set(id, (0,collections/* sum */.cz)([...byPerson.values()].map(Math.sign)));
        }
        return votes;
    }
    async onPost({ number }, { commentId, mayHaveReactions }) {
        const { api, repo } = this.github;
        const query = { ...repo, per_page: 100 };
        if (!mayHaveReactions)
            return [];
        const { data } = await (commentId
            ? api.rest.reactions.listForIssueComment({ ...query, comment_id: commentId })
            : api.rest.reactions.listForIssue({ ...query, issue_number: number }));
        return data;
    }
    async onSuggestions({ number, posts }) {
        const { api, repo } = this.github;
        const query = { ...repo, per_page: 100 };
        const reactions = new Map();
        if (posts.every(({ commentId }) => !commentId))
            return reactions;
        const self = await this.github.login();
        for (const comment of await api.paginate(api.rest.pulls.listReviewComments, {
            ...query,
            pull_number: number,
        })) {
            const fix = comment.user?.login === self && (0,review/* fixOfSuggestion */.j)(comment.body);
            if (!fix || comment.reactions?.total_count === 0)
                continue;
            const { data } = await api.rest.reactions.listForPullRequestReviewComment({
                ...query,
                comment_id: Number(comment.id),
            });
            (0,collections/* getOrAdd */.PD)(reactions, fix, () => []).push(...data);
        }
        return reactions;
    }
    mayWrite(login) {
        return (0,collections/* getOrAdd */.PD)(this.writers, login, () => this.github.mayWrite(login).catch((error) => ((0,trouble/* isDenied */.GZ)(error) ? false : Promise.reject(error))));
    }
}
/** The fixes that a post showed in the end. Earlier ones were replaced by Regreen itself. */
function shownLast({ fixes }) {
    return fixes.filter(({ commit }) => commit === fixes.at(-1)?.commit);
}

;// CONCATENATED MODULE: ./lib/github/verdicts.js






const NO_LESSON = { failure: { errors: [], words: [] }, edits: [] };
/** What became of each fix that was offered on a pull request, and what people did in its place. */
async function verdictsOn(pull, reading) {
    const { parse, secrets } = reading;
    const votes = await reading.votes.on(pull);
    const offers = new Map(pull.posts.flatMap((post) => post.fixes.map((fix) => [fix.id, { fix, post }])));
    const judged = [];
    for (const { fix, post } of offers.values()) {
        // A very large fix has no hunks in the record.
        const aftermath = pull.isMerged && fix.hunks.length > 0 ? await aftermathOf(fix, pull, reading) : undefined;
        judged.push({ fix, post, aftermath, fate: fateOf(fix, post, pull, aftermath, votes.get(fix.id)) });
    }
    const repaired = judged.flatMap(({ fix, fate }) => (fate === 'landed' ? fix.tests : []));
    return judged.flatMap(({ fix, post, aftermath, fate }) => {
        // A fork chooses what its record says. Only Regreen's own pull requests are about merged code from the start.
        const isVouchedFor = !pull.isFork && (pull.isMerged || !post.commentId);
        const recorded = isVouchedFor ? fix.lesson : undefined;
        const named = fix.tests.map((id) => ({ id, message: '' }));
        const failure = recorded?.failure ?? (0,memory_lesson/* signatureOf */.yK)(named, secrets);
        const { patch = [], isOfTests = false } = aftermath ?? {};
        const merged = patch.length > 0 ? (0,diff/* diffText */.NI)(patch) : undefined;
        const shown = merged && (0,memory_lesson/* lessonOf */.um)(failure, isOfTests ? [] : patch, parse, secrets);
        const common = { pull: pull.number, date: pull.closedAt.slice(0, 10) };
        const entry = {
            ...common,
            id: fix.id,
            print: (0,fix_ids/* printOf */.Fc)(fix.hunks),
            engine: fix.engine,
            fate,
            votes: votes.get(fix.id) ?? 0,
            lesson: recorded ?? ((fate === 'landed' && shown) || NO_LESSON),
        };
        if (fate === 'landed')
            return [{ entry, diff: merged }];
        if (!merged || !shown || fix.tests.some((id) => repaired.includes(id)))
            return [{ entry }];
        const lesson = isOfTests ? { ...shown, updatedTests: true } : shown;
        const own = { ...common, id: (0,fix_ids/* idOfDiff */.su)(merged), engine: memory_entries/* PERSON */.qG, fate: 'landed', votes: 0, lesson };
        return [{ entry }, { entry: own, diff: merged }];
    });
}
function fateOf(fix, post, pull, aftermath, votes = 0) {
    const isLast = shownLast(post).includes(fix);
    if (aftermath ? aftermath.fate === 'landed' : pull.isMerged && isLast && !post.commentId)
        return 'landed';
    if (votes < 0 || (post.isTurnedDown && isLast))
        return 'rejected';
    return aftermath?.fate ?? 'ignored';
}

// EXTERNAL MODULE: ./lib/memory/store.js
var store = __webpack_require__(92238);
// EXTERNAL MODULE: ./lib/memory/tree.js
var tree = __webpack_require__(13643);
// EXTERNAL MODULE: ./lib/model/model.js + 13 modules
var model_model = __webpack_require__(60986);
// EXTERNAL MODULE: ./lib/core/words.js
var words = __webpack_require__(44474);
// EXTERNAL MODULE: ./lib/report/escape.js
var report_escape = __webpack_require__(72527);
;// CONCATENATED MODULE: ./lib/report/learned.js




const SHOWN = ['landed', 'altered', 'ignored', 'rejected'];
/** The job summary of `learn`. `read` and `left` count pull requests. */
function renderLearned(entries, { read, left }) {
    const judged = entries.filter(({ pull }) => pull !== undefined);
    const offered = judged.filter(({ engine }) => engine !== memory_entries/* PERSON */.qG);
    const row = (name, some) => (0,report_escape/* tableRow */.jD)([name, some.length, ...SHOWN.map((fate) => some.filter((it) => it.fate === fate).length)].map(String));
    const table = [
        '| Engine | Offered | Landed | Altered | Ignored | Rejected |',
        '|---|---|---|---|---|---|',
        ...[...(0,collections/* groupBy */.$z)(offered, ({ engine }) => engine)].map(([engine, some]) => row((0,report_escape/* codeSpan */.SS)(engine), some)),
        row('**All**', offered),
    ];
    const own = judged.length - offered.length;
    const sections = [
        `### Regreen: ${(0,report_escape/* prose */.CS)(`Learned from ${(0,words/* count */.U9)(read, 'pull request')}`)}`,
        offered.length > 0
            ? `All the fixes in the memory whose pull requests are closed:\n\n${table.join('\n')}`
            : 'No closed pull request holds a fix from Regreen yet.',
        own > 0 && `In ${(0,words/* count */.U9)(own, 'case')}, the memory also holds what a person did instead.`,
        left > 0 && `That leaves ${(0,words/* count */.U9)(left, 'pull request')} for the next run.`,
    ];
    return `${sections.filter(Boolean).join('\n\n')}\n`;
}

// EXTERNAL MODULE: ./lib/source/parser.js + 1 modules
var parser = __webpack_require__(97949);
// EXTERNAL MODULE: ./lib/action/caches.js + 2 modules
var caches = __webpack_require__(84468);
// EXTERNAL MODULE: ./lib/action/step.js + 3 modules
var action_step = __webpack_require__(76768);
;// CONCATENATED MODULE: ./lib/action/learn.js
















/** Each takes about ten requests, and a workflow's token has a thousand an hour. */
const MOST_PULLS = 50;
/** Reactions may come after the close. */
const REREAD_DAYS = 7;
/** Updates the memory from closed pull requests. It needs no checkout, and runs nothing. */
async function learn(step) {
    const { settings, secrets, progress, github } = step;
    if (!(await (0,caches/* mayTeach */.d9)(step))) {
        throw new errors/* UserError */.yo(`learn can write the memory only in a schedule, a push or a manual run on the default branch, and this is ${step.run.event} on ${step.run.tested.branch ?? 'no branch'}.`, 'Run it in a workflow with on: schedule.');
    }
    const budget = core_budget/* Budget */._.of(settings.maxMinutes * 60, (0,cancel/* cancelSignal */.Bj)());
    const cached = (0,caches/* cachedMemory */.uq)(step);
    await cached.restore();
    let memory = (0,store/* readMemory */.S1)(settings.cacheDir, progress);
    const due = dueAmong(await listPulls(step), memory);
    const model = settings.model && new model_model.Model(settings.model, secrets, progress);
    const reading = { ...step, votes: new Votes(github), parse: await (0,parser/* loadParser */.q)() };
    let read = 0;
    for (const pull of due.slice(0, MOST_PULLS)) {
        if (budget.exhausted)
            break;
        const verdicts = await github.attempt(`read ${pull.url}`, 'contents: read, pull-requests: read and issues: read', () => verdictsOn(pull, reading));
        // What refuses one, such as a rate limit, would refuse the next.
        if (!verdicts)
            break;
        const entries = await withTrees(verdicts, memory, model, budget);
        memory = (0,memory_entries/* withEntries */.bA)(memory, entries);
        memory.pulls = [...new Set([...memory.pulls, pull.number])];
        for (const { engine, fate } of entries)
            progress.step(`${pull.url}: ${engine === memory_entries/* PERSON */.qG ? "a person's own fix" : `a fix by ${engine}`}, ${fate}`);
        read++;
    }
    if ((0,store/* writeMemory */.xP)(settings.cacheDir, memory, secrets, progress))
        await cached.save();
    (0,action_step/* setOutput */.uH)('conclusion', 'learned');
    await (0,summary/* writePage */.x)(secrets.mask(renderLearned(memory.entries, { read, left: due.length - read })), progress);
}
function listPulls({ github, options }) {
    return pastPulls(github, options.directory).catch((error) => {
        throw (0,trouble/* statusOf */.c2)(error) ? (0,trouble/* troubleWith */.W4)('list the closed pull requests', 'pull-requests: read', error) : error;
    });
}
/** Those that were never read come first. */
function dueAmong(pulls, memory) {
    const isRead = ({ number }) => memory.pulls.includes(number);
    const isRecent = ({ closedAt }) => Date.now() - Date.parse(closedAt) < REREAD_DAYS * 86_400_000;
    return [...pulls.filter((pull) => !isRead(pull)), ...pulls.filter((pull) => isRead(pull) && isRecent(pull))];
}
/** Has the model abstract the merged fixes that have no tree yet. */
async function withTrees(verdicts, memory, model, budget) {
    const entries = [];
    for (const { entry, diff } of verdicts) {
        const hasTree = entry.lesson.tree || memory.entries.some(({ id, lesson }) => id === entry.id && lesson.tree);
        const story = entry.engine === memory_entries/* PERSON */.qG ? 'A person did this in place of the fix that was offered.' : 'It was merged.';
        const lesson = model && diff && !hasTree
            ? await (0,tree/* abstractLesson */.xj)(entry.lesson, { diff, story }, model, budget)
            : entry.lesson;
        entries.push({ ...entry, lesson });
    }
    return entries;
}


/***/ })

};
