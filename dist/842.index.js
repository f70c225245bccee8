export const id = 842;
export const ids = [842];
export const modules = {

/***/ 80842:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qG: () => (/* binding */ concludeWith),
  bE: () => (/* binding */ post),
  $r: () => (/* binding */ targetOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./lib/core/errors.js
var errors = __webpack_require__(3828);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./lib/core/diff.js
var core_diff = __webpack_require__(24452);
// EXTERNAL MODULE: ./lib/core/words.js
var words = __webpack_require__(44474);
// EXTERNAL MODULE: ./lib/report/escape.js
var report_escape = __webpack_require__(72527);
// EXTERNAL MODULE: ./lib/report/file-diffs.js
var file_diffs = __webpack_require__(84375);
;// CONCATENATED MODULE: ./lib/github/annotations.js





/** A step gets ten of each level, and Regreen's warnings share them. */
const MOST_FIXES = 5;
const MOST_SUSPECTS = 3;
const LONGEST_MESSAGE = 4000;
const safe = (text) => (0,report_escape/* inertInLog */.OR)((0,report_escape/* printable */.g$)(text));
/** Needs no token, so it is how a fork's pull request gets its fix. */
function annotateFixes(offers) {
    for (const offer of offers.slice(0, MOST_FIXES)) {
        const files = (0,file_diffs/* readFileDiffs */.x2)(offer.diff) ?? [];
        const changes = files.flatMap(({ path, hunks }) => [
            ...(files.length > 1 ? [`${path}:`] : []),
            ...hunks.flatMap(({ lines }) => lines.filter((line) => /^[+-]/.test(line))),
        ]);
        const lead = [(0,words/* clip */.$Q)(offer.explanation, 1000), `Confidence: ${offer.confidence}.`, ...offer.doubts].join(' ');
        const whole = safe(`${lead}\n\n${changes.join('\n')}`);
        const message = whole.length <= LONGEST_MESSAGE ? whole : safe(`${(0,words/* clip */.$Q)(lead, 2000)}\n\nThe diff is in the job summary.`);
        (0,core/* warning */.$e)(message, { title: 'Regreen has a verified fix', ...placeOf(offer) });
    }
}
/** On the head where the fix could be put there, and otherwise as it was tested. */
function placeOf({ patch, diff }) {
    const edit = patch?.find(({ before }) => before);
    if (edit)
        return { file: safe(edit.path), startLine: (0,core_diff/* hunksOf */.Hs)(edit)[0]?.oldStart };
    const file = (0,file_diffs/* readFileDiffs */.x2)(diff)?.[0];
    const hunk = file?.hunks[0];
    return file && hunk
        ? { file: safe(file.path), startLine: hunk.oldStart + hunk.lines.findIndex((line) => /^[+-]/.test(line)) }
        : {};
}
/** `onHead` is given where a merge was tested, whose line numbers may not be those of the pull request. */
async function annotateSuspects(report, onHead) {
    const { suspects, tested } = report;
    for (const [rank, suspect] of suspects.slice(0, MOST_SUSPECTS).entries()) {
        const moved = onHead && tested.commit && (await lineOn(onHead, tested.commit, suspect).catch(() => undefined));
        (0,core/* notice */.lm)(safe((0,words/* clip */.$Q)(`${suspect.function}: ${suspect.reasons.join('; ')}`, 1000)), {
            title: `Regreen's suspect ${rank + 1}`,
            file: safe(suspect.file),
            startLine: moved || suspect.line,
        });
    }
}
async function lineOn({ files, head }, tested, { file, line }) {
    const [before, after] = await Promise.all([files.read(tested, file), files.read(head, file)]);
    return before && after ? (0,core_diff/* mapLine */.TU)((0,core_diff/* hunksOf */.Hs)({ path: file, before, after }), line) : undefined;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./lib/core/hash.js
var hash = __webpack_require__(77815);
// EXTERNAL MODULE: ./lib/report/result-folder.js
var result_folder = __webpack_require__(68882);
;// CONCATENATED MODULE: ./lib/github/artifact.js




/** Uploads the result folder, under a name that is the same in a rerun and differs between legs and steps. */
async function uploadResult(folder, { job, directory, leg }, run, progress) {
    if (!process.env.ACTIONS_RUNTIME_TOKEN)
        return;
    const instead = 'Upload the folder in the output result-dir with actions/upload-artifact';
    // The client's own test for GitHub Enterprise Server, where it would warn at length and give up.
    if (!/^github\.com$|\.ghe\.com$|\.localhost$/i.test(new URL(run.serverUrl).hostname)) {
        progress.step(`This server does not take artifacts from Regreen. ${instead}@v3.`);
        return;
    }
    const name = `regreen-${job.replace(/[^\w-]/g, '-')}-${(0,hash/* shortHash */.B)([directory, leg, run.step])}`;
    try {
        const client = new (await Promise.all(/* import() */[__webpack_require__.e(271), __webpack_require__.e(340), __webpack_require__.e(257)]).then(__webpack_require__.bind(__webpack_require__, 84257))).DefaultArtifactClient();
        const upload = (as) => client.uploadArtifact(as, (0,result_folder/* ownFilesIn */.h_)(folder), folder);
        await upload(name).catch((error) => {
            // The jobs of a reusable workflow that is called twice look just the same.
            if (!/\(409\)/.test((0,errors/* messageOf */.bD)(error)))
                throw error;
            return upload(`${name}-${(0,external_node_crypto_.randomUUID)().slice(0, 8)}`);
        });
    }
    catch (error) {
        progress.warn(`The result folder could not be uploaded (${(0,errors/* messageOf */.bD)(error)}). ${instead}, or rerun the job.`);
    }
}

// EXTERNAL MODULE: ./lib/github/target.js
var github_target = __webpack_require__(43426);
// EXTERNAL MODULE: ./lib/report/apply-command.js
var apply_command = __webpack_require__(91198);
// EXTERNAL MODULE: ./lib/report/markdown.js
var markdown = __webpack_require__(63021);
// EXTERNAL MODULE: ./lib/github/causes.js
var causes = __webpack_require__(92887);
// EXTERNAL MODULE: ./lib/github/record.js
var github_record = __webpack_require__(95118);
;// CONCATENATED MODULE: ./lib/github/cause-issues.js




const MOST_CLOSED = 100;
/** The issues that Regreen keeps for the causes on one branch that have no pull request. */
class CauseIssues {
    delivery;
    branch;
    marker;
    known;
    claimed = new Set();
    /** By a test's hash, the pull request or issue that this run has it in. */
    homes = new Map();
    constructor(delivery, branch) {
        this.delivery = delivery;
        this.branch = branch;
        this.marker = (0,causes/* causeMarker */.a9)(delivery, branch);
    }
    /** Opens or updates the issue of the report's failures, unless a person has closed it. Returns its address. */
    async keep(report, commit, view) {
        const { github, progress } = this.delivery;
        const tests = report.failures.map(({ id }) => id);
        const bodyAfter = (earlier) => (0,github_record/* bodyWith */.$H)(this.marker, (0,causes/* failingRecord */.mF)(tests, commit, this.delivery, earlier?.record), (mostBytes) => (0,markdown/* renderMarkdown */.G)(report, mostBytes - causes/* SPARE_BYTES */.W2, view));
        const own = this.ofCause(await this.list(), tests) ?? (await this.open(tests, bodyAfter()));
        this.claimed.add(own.number);
        const body = bodyAfter(own);
        if (!own.isOpen && own.record.state === 'failing')
            progress.step(`A person closed ${own.url}, so it stays closed.`);
        else if (body !== own.body && !(await (0,causes/* isOvertaken */.iN)(own.record, commit, this.delivery)))
            await github.api.rest.issues.update({ ...github.repo, issue_number: own.number, body, state: 'open' });
        this.place(tests, own.url);
        return own.url;
    }
    /** Notes where these tests are looked after, so that no other issue stays open for them alone. */
    place(tests, url) {
        for (const test of tests)
            this.homes.set((0,hash/* shortHash */.B)(test), url);
    }
    /** Closes those whose tests no longer fail, or are all looked after elsewhere. */
    async retire(commit) {
        const { github } = this.delivery;
        for (const issue of (await this.list()).filter(({ number }) => !this.claimed.has(number))) {
            const homes = issue.record.tests.map((test) => this.homes.get(test));
            const change = issue.isOpen && issue.record.state === 'failing' && homes.every(Boolean)
                ? (0,causes/* retirement */.mz)(issue, homes[0])
                : (0,causes/* afterRun */.mP)(issue, this.delivery);
            if (change && !(await (0,causes/* isOvertaken */.iN)(issue.record, commit, this.delivery)))
                await github.api.rest.issues.update({ ...github.repo, issue_number: issue.number, ...change });
        }
    }
    /** The oldest that is open, or else one that a person closed, or else one that Regreen did. */
    ofCause(issues, tests) {
        const rank = ({ isOpen, record }) => (isOpen ? 0 : record.state === 'failing' ? 1 : 2);
        return issues
            .filter(({ number }) => !this.claimed.has(number))
            .filter(({ record }) => record.state !== 'passed' && (0,causes/* sharesTests */.uz)(record, tests))
            .sort((a, b) => rank(a) - rank(b) || a.number - b.number)[0];
    }
    /** Legs that end together each find no issue and open one. The first stays, and is returned. */
    async open(tests, body) {
        const { github } = this.delivery;
        const { issues } = github.api.rest;
        const title = `Failing on ${(0,causes/* testsInTitle */.rl)([this.branch])}: ${(0,causes/* testsInTitle */.rl)(tests)}`;
        const { number, url } = await github.createOnce(async (once) => {
            const { data } = await issues.create({ ...github.repo, ...once, title, body });
            return { number: data.number, url: data.html_url };
        }, async () => (await this.fetch()).find((issue) => issue.isOpen && issue.body === body));
        const opened = { number, url, body, isOpen: true, record: (0,causes/* causeRecordIn */._r)(body) };
        const first = this.ofCause([opened, ...(await this.fetch().catch(() => []))], tests) ?? opened;
        if (first.number !== number)
            await issues.update({ ...github.repo, issue_number: number, ...(0,causes/* retirement */.mz)(opened, first.url) });
        return first;
    }
    list() {
        this.known ??= this.fetch();
        return this.known;
    }
    async fetch() {
        const { github } = this.delivery;
        const { api, repo } = github;
        const query = { ...repo, creator: await github.login(), per_page: MOST_CLOSED };
        const open = await api.paginate(api.rest.issues.listForRepo, { ...query, state: 'open' });
        const closed = (await api.rest.issues.listForRepo({ ...query, state: 'closed', sort: 'updated' })).data;
        return (0,causes/* trackedAmong */.X8)([...open, ...closed].filter((issue) => !issue.pull_request), this.marker, this.delivery);
    }
}

// EXTERNAL MODULE: ./lib/github/delivery.js
var github_delivery = __webpack_require__(68079);
;// CONCATENATED MODULE: ./lib/github/own-pulls.js

const BRANCH_PREFIX = 'regreen/';
/** Finds the pull requests against one branch that Regreen opened with one marker. */
class OwnPulls {
    delivery;
    base;
    marker;
    known;
    constructor(delivery, base, marker) {
        this.delivery = delivery;
        this.base = base;
        this.marker = marker;
    }
    /** All that are open, and the last that were closed. An older one is found by its branch. */
    list() {
        this.known ??= (async () => [
            ...(await this.openNow()),
            ...(await this.among(await this.fetch({ state: 'closed' }))),
        ])();
        return this.known;
    }
    /** Oldest first. */
    async openNow() {
        const { api, repo } = this.delivery.github;
        const query = { ...repo, base: this.base, state: 'open', per_page: 100 };
        return (await this.among(await api.paginate(api.rest.pulls.list, query))).sort((a, b) => a.number - b.number);
    }
    /** The last hundred against the base, whoever opened them. */
    async fetch(filter) {
        const { api, repo } = this.delivery.github;
        const query = {
            ...repo,
            ...filter,
            base: this.base,
            sort: 'updated',
            direction: 'desc',
            per_page: 100,
        };
        return (await api.rest.pulls.list(query)).data;
    }
    async among(pulls) {
        const { github } = this.delivery;
        const here = pulls.filter(({ head }) => head.ref.startsWith(BRANCH_PREFIX) && github.isThisRepository(head.repo?.full_name));
        const tracked = await (0,causes/* trackedAmong */.X8)(here, this.marker, this.delivery);
        return tracked.map(({ data, ...pull }) => ({
            ...pull,
            branch: data.head.ref,
            isMerged: !!data.merged_at,
        }));
    }
}

// EXTERNAL MODULE: ./lib/github/offers.js + 1 modules
var github_offers = __webpack_require__(71263);
// EXTERNAL MODULE: ./lib/github/trouble.js
var trouble = __webpack_require__(13220);
;// CONCATENATED MODULE: ./lib/github/commits.js



const FIX_TRAILER = 'Regreen-Fix';
const TREE_TRAILER = 'Regreen-Tree';
const MOST_TESTS = 10;
/** The ids of the fixes that a commit's message says it holds. */
function fixesIn(message) {
    return [...message.matchAll(new RegExp(`^${FIX_TRAILER}: (\\w+)`, 'gm'))].map(([, id = '']) => id);
}
/** A commit that a person has amended or rebased keeps the message, but not the tree that it names. */
const isUntouched = ({ message, tree }) => message.split('\n').includes(`${TREE_TRAILER}: ${tree}`);
/** Undefined if there is no such branch. */
async function tipOf({ github }, branch) {
    const ref = await github.api.rest.git.getRef({ ...github.repo, ref: `heads/${branch}` }).catch(trouble/* absentOn404 */.lz);
    return ref?.data.object.sha;
}
/** Only ever a fast-forward, so GitHub refuses it if anyone has pushed meanwhile. */
async function advance({ github }, branch, sha) {
    await github.api.rest.git.updateRef({ ...github.repo, ref: `heads/${branch}`, sha, force: false });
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
    const item = (text) => `- ${(0,report_escape/* titleText */.Qw)((0,words/* clip */.$Q)(text, 500))}`;
    return [
        `Repair ${(0,words/* count */.U9)(tests.length, 'failing test')}`,
        fixes.map(({ explanation }) => item(explanation)).join('\n'),
        ['Now passing:', ...tests.slice(0, MOST_TESTS).map(item)].join('\n'),
        [...fixes.map(({ id }) => `${FIX_TRAILER}: ${id}`), `${TREE_TRAILER}: ${tree}`].join('\n'),
    ].join('\n\n');
}

;// CONCATENATED MODULE: ./lib/github/own-branch.js


/** A branch that Regreen made. Its tip is a patch on a parent that has just the files of the base. */
class OwnBranch {
    channel;
    name;
    constructor(channel, name) {
        this.channel = channel;
        this.name = name;
    }
    async isTakenOver() {
        const tip = await this.tip();
        return !!tip && !isUntouched(tip);
    }
    async holdsNow(patch, fixes) {
        const tip = await this.tip();
        return !!tip && this.holds(tip, patch, fixes);
    }
    /** Makes the branch, in place of one that was left over. Otherwise, says whose work is on it. */
    async start(patch, fixes, base) {
        const { github } = this.channel;
        const tip = await this.tip();
        if (tip && !isUntouched(tip))
            return 'person';
        if (tip?.parents[0] === base)
            return (await this.update(patch, fixes, base)) ? 'made' : 'person';
        const sha = await commitPatch(this.channel, patch, fixes, base);
        if (tip)
            await this.remove();
        try {
            await github.api.rest.git.createRef({ ...github.repo, ref: `refs/heads/${this.name}`, sha });
        }
        catch (error) {
            // A retry, or another leg, was there first.
            const rival = (0,trouble/* statusOf */.c2)(error) === 422 && (await this.tip());
            if (!rival)
                throw error;
            if (!(await this.holds(rival, patch, fixes)))
                return isUntouched(rival) ? 'other-leg' : 'person';
        }
        return 'made';
    }
    /** Adds commits and never forces, so that a push at the same moment cannot be lost. False if a person has pushed. */
    async update(patch, fixes, base) {
        const { channel } = this;
        const tip = await this.tip();
        if (!tip || !isUntouched(tip))
            return false;
        if (await this.holds(tip, patch, fixes))
            return true;
        const [before, now] = await Promise.all([
            channel.files.commit(tip.parents[0] ?? ''),
            channel.files.commit(base),
        ]);
        // With the old patch taken back first, a merge, a squash and a rebase all land the same files.
        let parent = await writeCommit(channel, 'Take back the earlier fix', before.tree, [tip.sha]);
        if (before.tree !== now.tree)
            parent = await writeCommit(channel, 'Merge the base branch', now.tree, [parent, base]);
        await advance(channel, this.name, await commitPatch(channel, patch, fixes, base, parent));
        return true;
    }
    async remove() {
        const { github } = this.channel;
        const tip = await this.tip();
        if (tip && isUntouched(tip))
            await github.api.rest.git.deleteRef({ ...github.repo, ref: `heads/${this.name}` });
    }
    async holds(tip, patch, fixes) {
        if (fixesIn(tip.message).join() !== fixes.map(({ id }) => id).join())
            return false;
        const there = await Promise.all(patch.map(({ path }) => this.channel.files.read(tip.sha, path)));
        return patch.every(({ after }, at) => (after ? there[at]?.equals(after) : there[at] === null));
    }
    async tip() {
        const sha = await tipOf(this.channel, this.name);
        return sha === undefined ? undefined : this.channel.files.commit(sha);
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/ignore/index.js
var ignore = __webpack_require__(70298);
;// CONCATENATED MODULE: ./lib/github/codeowners.js


/** Where GitHub looks, in its order. */
const CODEOWNERS_PATHS = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'];
const OWNER = /^(@[\w.-]+(\/[\w.-]+)?|\S+@\S+)$/;
/** The owners of a path as `user` or `org/team`. The last rule that matches decides, even if it names nobody. */
function ownersOf(codeowners, path) {
    const rules = codeowners.split(/\r?\n/).flatMap((line) => {
        const [pattern, ...owners] = line.replace(/(^|\s)#.*/, '').match(/(\\.|\S)+/g) ?? [];
        // GitHub skips a line with what it does not take from .gitignore, or with an owner that is none.
        const isValid = pattern && !/^!|^\\#|\[.*\]/.test(pattern) && owners.every((owner) => OWNER.test(owner));
        return isValid ? [{ pattern, owners }] : [];
    });
    const owners = rules.findLast(({ pattern }) => matches(pattern, path))?.owners ?? [];
    // An email address cannot be asked for a review through the API.
    return owners.filter((owner) => owner.startsWith('@')).map((owner) => owner.slice(1));
}
function matches(pattern, path) {
    const rule = ignore({ ignorecase: false }).add(pattern);
    // Unlike in .gitignore, `docs/*` does not reach into the folders in docs.
    const isTooDeep = pattern.endsWith('/*') && path.includes('/') && rule.ignores(`${external_node_path_.posix.dirname(path)}/`);
    return rule.ignores(path) && !isTooDeep;
}

;// CONCATENATED MODULE: ./lib/github/reviewers.js




const MOST_OWNERS = 10;
const MOST_AUTHORS = 2;
const BLAME = `query($owner: String!, $repo: String!, $commit: GitObjectID!, $path: String!) {
  repository(owner: $owner, name: $repo) {
    object(oid: $commit) {
      ... on Commit { blame(path: $path) { ranges { startingLine endingLine age commit { author { user { login } } } } } }
    }
  }
}`;
/** Asks the code owners for a review, or where there are none, those who last changed the lines. */
async function requestReviewers(pull_number, patch, commit, channel) {
    const { github, progress } = channel;
    await github.attempt('request reviewers', 'pull-requests: write', async () => {
        const self = await github.login();
        const eligible = (names) => [...new Set(names)].filter((name) => name !== self && !name.endsWith('[bot]'));
        const owners = eligible(await codeOwners(patch, commit, channel)).slice(0, MOST_OWNERS);
        const names = owners.length > 0 ? owners : eligible(await lastAuthors(patch, commit, channel)).slice(0, MOST_AUTHORS);
        const refused = [];
        // One at a time, since one person who has left would spoil the request for all.
        for (const name of names) {
            const team = name.split('/')[1];
            await github.api.rest.pulls
                .requestReviewers({
                ...github.repo,
                pull_number,
                ...(team ? { team_reviewers: [team] } : { reviewers: [name] }),
            })
                .catch((error) => {
                if ((0,trouble/* statusOf */.c2)(error) !== 422 && !(0,trouble/* isDenied */.GZ)(error))
                    throw error;
                refused.push(name);
            });
        }
        if (refused.length > 0)
            progress.step(`GitHub would not ask ${(0,words/* listSome */.XT)(refused)} for a review. A person must be a collaborator, and a team takes a token that may read the organization.`);
    });
}
async function codeOwners(patch, commit, { files }) {
    for (const file of CODEOWNERS_PATHS) {
        const text = (await files.read(commit, file))?.toString();
        if (text !== undefined)
            return patch.flatMap(({ path }) => ownersOf(text, path));
    }
    return [];
}
/** Through the API, because a checkout of depth 1 has no history. Newest first. */
async function lastAuthors(patch, commit, { github }) {
    const ranges = [];
    for (const edit of patch.filter(({ before }) => before)) {
        const { repository } = await github.api.graphql(BLAME, {
            ...github.repo,
            commit,
            path: edit.path,
        });
        ranges.push(...repository.object.blame.ranges.filter((range) => touches(edit, range)));
    }
    return ranges.sort((a, b) => a.age - b.age).flatMap((range) => range.commit.author?.user?.login ?? []);
}
/** An insertion touches the lines on both sides of it. */
function touches(edit, { startingLine, endingLine }) {
    return (0,core_diff/* hunksOf */.Hs)(edit).some(({ oldStart, removed }) => {
        const [first, last] = removed.length > 0 ? [oldStart, oldStart + removed.length - 1] : [oldStart - 1, oldStart];
        return first <= endingLine && startingLine <= last;
    });
}

// EXTERNAL MODULE: ./lib/github/run-context.js
var run_context = __webpack_require__(35928);
;// CONCATENATED MODULE: ./lib/github/proposals.js











/** The pull requests that Regreen opens against one branch. It never merges one. */
class Proposals {
    delivery;
    base;
    topic;
    marker;
    pulls;
    claimed = new Set();
    usedBranches = new Set();
    /** With a `topic`, such as an issue, there is one pull request for it and not one for each cause. */
    constructor(delivery, base, topic = '') {
        this.delivery = delivery;
        this.base = base;
        this.topic = topic;
        this.marker = (0,causes/* causeMarker */.a9)(delivery, base, topic);
        this.pulls = new OwnPulls(delivery, base, this.marker);
    }
    /** One pull request with all of the run's fixes. `lead` is Markdown. */
    proposeAll(offers, commit, lead) {
        const view = { ...(0,github_delivery/* viewOf */.du)(this.delivery), head: commit, notes: [lead] };
        return this.propose({ offers, commit, view, report: this.delivery.gathered.report });
    }
    async propose(proposal) {
        const patch = (0,github_offers/* unionOf */.Z)(proposal.offers);
        if (!patch)
            return {
                trouble: 'The patch cannot be put on the branch exactly as it was verified, so there is no pull request.',
            };
        const proposed = await this.delivery.github.attempt('open or update a pull request', 'pull-requests: write', async () => {
            const own = this.ofCause(await this.pulls.list(), proposal);
            return own ? this.update(own, proposal, patch) : this.open(proposal, patch);
        });
        return proposed ?? { trouble: "GitHub refused the pull request, and the job's log says why." };
    }
    async isProposed(tests) {
        return (await this.pulls.list()).some(({ isOpen, record }) => isOpen && (0,causes/* sharesTests */.uz)(record, tests));
    }
    /** Closes those whose tests no longer fail. */
    async retire(commit) {
        for (const pull of await this.pulls.list()) {
            const change = !this.claimed.has(pull.number) && !pull.isMerged && (0,causes/* afterRun */.mP)(pull, this.delivery);
            if (change && !(await (0,causes/* isOvertaken */.iN)(pull.record, commit, this.delivery)))
                await this.write(pull, change);
        }
    }
    async closeAll() {
        for (const pull of (await this.pulls.list()).filter(({ isOpen }) => isOpen))
            await this.write(pull, (0,causes/* retirement */.mz)(pull));
    }
    ofCause(pulls, proposal) {
        const open = pulls.filter((pull) => pull.isOpen && !this.claimed.has(pull.number));
        return (open.find((pull) => this.holdsFix(pull, proposal)) ??
            open.find((pull) => this.topic || (0,causes/* sharesTests */.uz)(pull.record, testsOf(proposal))));
    }
    /** Legs that end together, and see different tests of one cause fail, each open one. The first stays. */
    async yieldToEarlier(number, proposal) {
        const open = await this.pulls.openNow().catch(() => []);
        const own = open.find((pull) => pull.number === number);
        const earlier = this.ofCause(open.filter((pull) => pull.number < number), proposal);
        if (!own || !earlier)
            return undefined;
        await this.write(own, (0,causes/* retirement */.mz)(own, earlier.url));
        return earlier;
    }
    async write(pull, change) {
        const { github, progress } = this.delivery;
        const branch = new OwnBranch(this.delivery, pull.branch);
        if (change.state && (await branch.isTakenOver())) {
            progress.step(`${pull.url} is no longer needed, but stays open because a person has pushed to it.`);
            return;
        }
        await github.api.rest.pulls.update({ ...github.repo, pull_number: pull.number, ...change });
        if (change.state)
            await github.attempt(`delete the branch ${pull.branch}`, 'contents: write', () => branch.remove());
    }
    async update(pull, proposal, patch) {
        const { github, progress } = this.delivery;
        const { url, record } = pull;
        this.usedBranches.add(pull.branch);
        // Legs that find different fixes for one cause must not take turns.
        if ((0,causes/* isSettled */.Is)(record, proposal.commit, this.delivery) && !this.holdsFix(pull, proposal))
            return { url };
        this.claimed.add(pull.number);
        // On an older base, the branch would undo the commits that came since.
        if (await (0,causes/* isOvertaken */.iN)(record, proposal.commit, this.delivery))
            return { url };
        const branch = new OwnBranch(this.delivery, pull.branch);
        if (await branch.isTakenOver()) {
            progress.step(`${url} is left as it is, because a person has pushed to it.`);
            return { url };
        }
        const isCurrent = await github.attempt(`update the branch ${pull.branch}`, 'contents: write', () => branch.update(patch, proposal.offers, proposal.commit));
        const body = this.bodyOf(proposal, pull);
        if (isCurrent && body !== pull.body)
            await github.api.rest.pulls.update({ ...github.repo, pull_number: pull.number, body });
        return { url };
    }
    async open(proposal, patch) {
        const { github, progress, run } = this.delivery;
        const name = await this.branchFor(proposal);
        const onBranch = () => this.pulls.fetch({ state: 'all', head: `${github.repo.owner}:${name}` });
        const earlier = await onBranch();
        // Someone may have opened it by hand, from the link that a refusal gave.
        const adopted = earlier.find(({ state }) => state === 'open');
        if (adopted)
            return { url: adopted.html_url };
        const closed = earlier.find(({ body, merged_at }) => !merged_at && !body?.startsWith(this.marker))?.html_url ??
            [...(await this.pulls.among(earlier)), ...(await this.pulls.list())].find((pull) => this.isTurnedDown(pull, proposal))?.url;
        if (closed) {
            progress.step(`A person closed ${closed}, so the fix is not proposed again.`);
            return { closed };
        }
        const branch = new OwnBranch(this.delivery, name);
        const pushed = await github.attempt(`push the branch ${name}`, 'contents: write', () => branch.start(patch, proposal.offers, proposal.commit));
        // That leg is about to open the pull request.
        if (pushed === 'other-leg')
            return {};
        if (pushed === 'person')
            return { trouble: `The branch \`${name}\` holds a person's commits, so Regreen left it alone.` };
        if (!pushed)
            return {
                trouble: "Regreen could not push a branch, which takes `contents: write`. The job's log says more.",
            };
        const findOpen = async () => (await onBranch()).find(({ state }) => state === 'open');
        try {
            const details = {
                head: name,
                base: this.base,
                title: `Repair ${(0,causes/* testsInTitle */.rl)(testsOf(proposal))}`,
                body: this.bodyOf(proposal),
            };
            const pull = await github.createOnce(async (once) => (await github.api.rest.pulls.create({ ...github.repo, ...once, ...details })).data, findOpen);
            this.claimed.add(pull.number);
            const first = await this.yieldToEarlier(pull.number, proposal);
            if (first)
                return { url: first.url };
            await requestReviewers(pull.number, patch, proposal.commit, this.delivery);
            return { url: pull.html_url };
        }
        catch (error) {
            const rival = (0,trouble/* statusOf */.c2)(error) === 422 && (await findOpen());
            if (rival) {
                // Another leg opened it for its own fix, which this one has just replaced on the branch.
                const [own] = await this.pulls.among([rival]);
                if (own && !this.holdsFix(own, proposal) && (await branch.holdsNow(patch, proposal.offers)))
                    await this.write(own, { body: this.bodyOf(proposal, own) });
                return { url: rival.html_url };
            }
            const link = `${(0,run_context/* repositoryUrl */.E)(run)}/compare/${[this.base, name].map((ref) => ref.split('/').map(encodeURIComponent).join('/')).join('...')}?expand=1`;
            progress.warn(`${(0,trouble/* describeTrouble */.LC)('open a pull request', 'pull-requests: write', error)} The fix is on a branch: ${link}`);
            return {
                trouble: `Regreen could not open a pull request, and the job's log says why. The fix is on a branch: [open it yourself](<${link}>).`,
            };
        }
    }
    /** The same name for the same cause. One that split off from another cause must not take over its branch. */
    async branchFor(proposal) {
        const { directory } = this.delivery.subject;
        const name = this.topic
            ? `${BRANCH_PREFIX}${this.topic}${directory && `-${(0,hash/* shortHash */.B)(directory)}`}`
            : `${BRANCH_PREFIX}fix-${(0,hash/* shortHash */.B)([directory, this.base, testsOf(proposal).toSorted()[0]])}`;
        const isTaken = this.usedBranches.has(name) ||
            (await this.pulls.list()).some(({ isOpen, branch }) => isOpen && branch === name);
        const free = isTaken ? `${name}-${proposal.offers[0]?.id}` : name;
        this.usedBranches.add(free);
        return free;
    }
    /** A fix that a person closed is never offered again. Nor is another for its cause, until the tests have passed. */
    isTurnedDown(pull, proposal) {
        if (pull.isOpen || pull.isMerged || pull.record.state === 'retired')
            return false;
        const isSameCause = !this.topic && pull.record.state === 'failing' && (0,causes/* sharesTests */.uz)(pull.record, testsOf(proposal));
        return isSameCause || this.holdsFix(pull, proposal);
    }
    holdsFix({ record }, { offers }) {
        return offers.every(({ id }) => record.fixes.slice(-offers.length).some((fix) => fix.id === id));
    }
    bodyOf(proposal, earlier) {
        const { offers, commit, report, view } = proposal;
        const record = (0,causes/* failingRecord */.mF)(testsOf(proposal), commit, this.delivery, earlier?.record);
        const fixes = (0,github_record/* withOffered */.G)(record.fixes, offers.map((offer) => (0,github_record/* offeredFix */.P_)(offer, commit, 'pull-request')));
        return (0,github_record/* bodyWith */.$H)(this.marker, { ...record, fixes }, (mostBytes) => (0,markdown/* renderMarkdown */.G)(report, mostBytes - causes/* SPARE_BYTES */.W2, view));
    }
}
const testsOf = ({ offers }) => offers.flatMap(({ tests }) => tests);

;// CONCATENATED MODULE: ./lib/github/push.js


/** Regreen's commits on one branch. */
const MOST_COMMITS = 3;
/** Commits the fixes onto the head that was tested, all of them or none. */
async function pushFixes(offers, { branch, head, base }, delivery) {
    const { github, gathered, hasRivals } = delivery;
    const patch = (0,github_offers/* unionOf */.Z)(offers);
    if (!branch)
        return { declined: "Regreen commits only to this repository's own branches" };
    if (offers.some(({ reverts }) => reverts))
        return { declined: 'it undoes part of the change' };
    if (offers.some(({ reverts }) => reverts === null))
        return { declined: 'without a base, it may undo the change' };
    if (offers.some(({ confidence }) => confidence !== 'high'))
        return { declined: 'the confidence is not high' };
    if (gathered.isApart || hasRivals)
        return { declined: 'the fixes were not tested together' };
    if (!patch)
        return { declined: 'it cannot be put on the head exactly as it was verified' };
    const pushed = await github.attempt('commit the fix', 'contents: write', async () => {
        const defaultBranch = await github.defaultBranch();
        if (branch === defaultBranch)
            return { declined: 'Regreen never commits to the default branch' };
        const declined = await loopIn(`${base ?? defaultBranch}...${head}`, offers, delivery);
        if (declined)
            return { declined };
        const commit = await commitPatch(delivery, patch, offers, head);
        // A fast-forward alone would also pass on a branch that was wound back.
        if ((await tipOf(delivery, branch)) !== head)
            return { isStale: true };
        try {
            await advance(delivery, branch, commit);
        }
        catch (error) {
            const tip = await tipOf(delivery, branch);
            if (tip === head)
                throw error;
            if (tip !== commit)
                return { isStale: true };
        }
        return { commit };
    });
    return pushed ?? { declined: "GitHub refused, and the job's log says why" };
}
async function loopIn(basehead, offers, { github }) {
    const { data } = await github.api.rest.repos.compareCommitsWithBasehead({ ...github.repo, basehead });
    const history = data.commits.map(({ commit }) => fixesIn(commit.message));
    if (history.at(-1)?.length)
        return "the last commit is already Regreen's";
    if (offers.some(({ id }) => history.flat().includes(id)))
        return 'it was committed to this branch before';
    if (history.filter((ids) => ids.length > 0).length >= MOST_COMMITS)
        return `Regreen has already made ${MOST_COMMITS} commits on this branch`;
    return undefined;
}

;// CONCATENATED MODULE: ./lib/github/to-branch.js











/** Pull requests, and again issues, from one run. A broken environment must not flood the repository. */
const MOST_CAUSES = 10;
/** For a run that has no pull request: a schedule, a manual run or a push. */
async function deliverToBranch(target, delivery) {
    const { way, run, gathered, progress } = delivery;
    const commits = way === 'commit' && !target.isDefault;
    const proposes = (way === 'pull-request' && !target.branch.startsWith(BRANCH_PREFIX)) ||
        (way !== 'comment' && target.isDefault && (0,github_target/* isUnattended */.VH)(run.tested.event));
    if (way === 'commit' && target.isDefault && gathered.fixes.length > 0)
        progress.warn('Regreen never commits to the default branch. For a pull request against it, use deliver: pull-request.');
    const commit = gathered.report.tested.commit;
    if (!commit || !(commits || proposes) || !(await isOnBranch(commit, target.branch, delivery)))
        return { unposted: gathered.fixes };
    const offers = await (0,github_delivery/* offersOn */.tb)(commit, delivery);
    if (proposes)
        return keepUp(target, commit, offers, delivery);
    if (offers.length === 0)
        return {};
    const pushed = await pushFixes(offers, { branch: target.branch, head: commit }, delivery);
    if ('commit' in pushed)
        progress.step(`Committed the fix as ${pushed.commit.slice(0, 7)}`);
    else
        progress.step(`Not committed: ${'declined' in pushed ? pushed.declined : 'the branch has moved on'}.`);
    return { unposted: 'declined' in pushed ? offers : [] };
}
/** A pull request from any other commit would bring that commit's history with it. */
async function isOnBranch(commit, branch, { github, run, progress }) {
    if (commit === run.tested.commit)
        return true;
    const basehead = `${commit}...${branch}`;
    const comparison = await github.api.rest.repos
        .compareCommitsWithBasehead({ ...github.repo, basehead, per_page: 1 })
        .catch(trouble/* absentOn404 */.lz);
    if (comparison?.data.behind_by === 0)
        return true;
    progress.warn(`The commit that was tested, ${commit.slice(0, 7)}, is not on ${branch}, so the result is only in the job summary. Check out the run's own commit.`);
    return false;
}
/** A pull request for each cause with a fix, an issue for each without, and an end to those that are over. */
async function keepUp({ branch, isDefault }, commit, offers, delivery) {
    const { github, gathered, progress } = delivery;
    const proposals = new Proposals(delivery, branch);
    const issues = new CauseIssues(delivery, branch);
    const keepIssue = async (report, view) => isDefault &&
        github.attempt('keep an issue for a failure that has no pull request', 'issues: write', () => issues.keep(report, commit, view));
    const delivered = { unposted: offers.slice(MOST_CAUSES) };
    for (const offer of offers.slice(0, MOST_CAUSES)) {
        const { report, view } = evidenceFor(offer, delivery);
        const { url, trouble } = await proposals.propose({ offers: [offer], commit, report, view });
        delivered.pullRequestUrl ??= url;
        if (url)
            issues.place(offer.tests, url);
        const command = offer.patch && (0,apply_command/* applyCommand */.s)((0,core_diff/* diffBytes */.DL)(offer.patch));
        if (trouble && !(await keepIssue(report, { ...view, notes: [trouble], applyCommand: command })))
            delivered.unposted.push(offer);
    }
    const unpatched = causesWithoutPatch(gathered.report);
    for (const tests of unpatched.slice(0, MOST_CAUSES)) {
        // A run that had no luck says nothing against the fix that an earlier one found.
        if (await proposals.isProposed(tests).catch(() => false))
            continue;
        const checks = offers.length > 0 ? [] : gathered.report.checks;
        const report = { ...(0,causes/* reportOn */.Sb)(tests, gathered.report), conclusion: 'no-fix', fixes: [], checks };
        if (!(await keepIssue(report, { ...(0,github_delivery/* viewOf */.du)(delivery), cautions: [] })))
            break;
    }
    const beyond = Math.max(0, offers.length - MOST_CAUSES) + Math.max(0, unpatched.length - MOST_CAUSES);
    if (beyond > 0)
        progress.warn(`${(0,words/* count */.U9)(beyond, 'further cause')} got no pull request or issue in this run. See the job summary.`);
    // A token that may not look at them has opened none.
    const tidy = (what, needs, work) => work.catch((error) => ((0,trouble/* isDenied */.GZ)(error) ? progress.step : progress.warn)((0,trouble/* describeTrouble */.LC)(`close the ${what} that are no longer needed`, needs, error)));
    await tidy('pull requests', 'pull-requests: write', proposals.retire(commit));
    if (isDefault)
        await tidy('issues', 'issues: write', issues.retire(commit));
    return delivered;
}
function evidenceFor(offer, { run, gathered }) {
    const [{ report }] = offer.from;
    const view = (0,github_delivery/* viewOf */.du)({
        run,
        gathered: { ...gathered, fixes: [offer], results: offer.from.slice(0, 1), isApart: false },
    });
    const notes = report.fixes.length > 1 ? ['The checks below ran with the other fixes of the same run in place.'] : [];
    return {
        report: { ...(0,causes/* reportOn */.Sb)(offer.tests, report), conclusion: 'fixed', fixes: [offer], suspects: [] },
        view: { ...view, notes },
    };
}
/** The tests of each diagnosis, and those that have none. A flaky test's issue would open and close from day to day. */
function causesWithoutPatch({ failures, diagnoses }) {
    const passing = new Set(['fixed', 'flaky', 'order-dependent', 'not-reproduced']);
    const left = new Set(failures.filter(({ status }) => !passing.has(status)).map(({ id }) => id));
    const diagnosed = diagnoses.map(({ tests }) => tests.filter((id) => left.delete(id)));
    return [...diagnosed, [...left]].filter((tests) => tests.length > 0);
}

// EXTERNAL MODULE: ./lib/github/comment.js
var github_comment = __webpack_require__(74510);
;// CONCATENATED MODULE: ./lib/github/to-issue.js









/** Someone asked, so there is always an answer: a pull request, or else a comment. */
async function deliverToIssue({ number, branch }, delivery) {
    const { github, gathered, subject, way } = delivery;
    const { report, fixes } = gathered;
    const commit = report.tested.commit ?? '';
    const isPlaceable = fixes.length > 0 && (await isOnBranch(commit, branch, delivery));
    const offers = isPlaceable ? await (0,github_delivery/* offersOn */.tb)(commit, delivery) : fixes;
    const patch = (0,github_offers/* unionOf */.Z)(offers);
    // Where tests were failing already, it is those that were repaired, and the issue may be about something else.
    const bringsTest = report.conclusion === 'fixed' && patch?.some(({ before }) => !before);
    const lead = bringsTest
        ? `Fixes #${number}.`
        : `Asked for in #${number}. It repairs tests that were already failing.`;
    const { url, closed, trouble } = patch && way !== 'comment'
        ? await new Proposals(delivery, branch, `issue-${number}`).proposeAll(offers, commit, lead)
        : {};
    const notes = [trouble, closed && `This fix was [proposed before, and closed](${closed}).`].flatMap((note) => note || []);
    const view = { ...(0,github_delivery/* viewOf */.du)(delivery), notes, applyCommand: patch && (0,apply_command/* applyCommand */.s)((0,core_diff/* diffBytes */.DL)(patch)) };
    const marker = (0,github_comment/* markerOf */.we)(subject);
    const record = {
        fixes: (0,github_record/* withOffered */.G)([], offers.map((offer) => (0,github_record/* offeredFix */.P_)(offer, commit, url ? 'pull-request' : 'diff'))),
    };
    const body = (0,github_record/* bodyWith */.$H)(marker, record, (mostBytes) => url ? `### Regreen: there is [a pull request](${url}) for this` : (0,markdown/* renderMarkdown */.G)(report, mostBytes, view));
    // The pull request shows in the issue by itself, so it only takes the place of an earlier comment.
    const comment = await github.attempt('comment on the issue', 'issues: write', () => (0,github_comment/* keepComment */.Xz)(github, number, marker, (earlier) => (url && earlier === undefined ? undefined : body)));
    return { commentUrl: comment?.url, pullRequestUrl: url, unposted: url || comment ? [] : offers };
}

// EXTERNAL MODULE: ./lib/report/wording.js
var wording = __webpack_require__(57142);
// EXTERNAL MODULE: ./lib/github/pull-comment.js
var pull_comment = __webpack_require__(22896);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./lib/core/text.js
var core_text = __webpack_require__(69716);
;// CONCATENATED MODULE: ./lib/github/suggestions.js




/** The spans that a review may comment on, from the `patch` that GitHub lists for a file of a pull request. */
function hunkSpans(patch) {
    return [...patch.matchAll(/(?<=^|\n)@@ -\S+ \+(\d+)(?:,(\d+))? @@/g)].map(([, start, length = '1']) => ({
        first: Number(start),
        last: Number(start) + Number(length) - 1,
    }));
}
const overlap = (a, b) => a.path === b.path && a.first <= b.last && b.first <= a.last;
/** Suggestions that together give exactly the patch. Undefined unless all of it fits: half a fix is not verified. */
function suggestionsFor(patch, spans) {
    const perFile = patch.map((edit) => suggestionsIn(edit, spans.get(edit.path) ?? []));
    return perFile.every((some) => some !== undefined) ? perFile.flat() : undefined;
}
function suggestionsIn(edit, spans) {
    const { path, before, after } = edit;
    // What GitHub makes of other encodings and line ends when it commits a suggestion is not documented.
    if (!before || !after || ![before, after].every((bytes) => (0,external_node_buffer_.isUtf8)(bytes) && !bytes.includes('\r')))
        return undefined;
    const [oldLines, newLines] = [(0,core_text/* splitLines */.uz)(before.toString()), (0,core_text/* splitLines */.uz)(after.toString())];
    const fits = ({ first, last }) => first <= last && spans.some((span) => span.first <= first && last <= span.last);
    // Each span of the old file, with the span of the new one that takes its place.
    const pairs = [];
    for (const { oldStart, newStart, removed, added } of (0,core_diff/* hunksOf */.Hs)(edit)) {
        const widened = (up, down) => [
            { first: oldStart - up, last: oldStart + removed.length - 1 + down },
            { first: newStart - up, last: newStart + added.length - 1 + down },
        ];
        // An insertion needs a line to hold on to, and blank lines alone would be taken for a deletion.
        const pair = [widened(0, 0), widened(1, 0), widened(0, 1)].find(([from, to]) => fits(from) && !/^\s+$/.test(textOf(newLines, to)));
        if (!pair)
            return undefined;
        const previous = pairs.at(-1);
        if (previous && previous[0].last >= pair[0].first) {
            previous[0].last = pair[0].last;
            previous[1].last = pair[1].last;
        }
        else
            pairs.push(pair);
    }
    const isExact = ([from, to]) => fits(from) &&
        (0,report_escape/* isVerbatim */.pt)(textOf(newLines, to)) &&
        [textOf(oldLines, from), textOf(newLines, to)].every((text) => text === '' || text.endsWith('\n'));
    return pairs.every(isExact)
        ? pairs.map(([from, to]) => ({ path, ...from, text: textOf(newLines, to) }))
        : undefined;
}
const textOf = (lines, { first, last }) => lines.slice(first - 1, last).join('');
function suggestionBlock(text) {
    const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
    return `${fence}suggestion\n${text}${fence}`;
}

;// CONCATENATED MODULE: ./lib/github/review.js





/** The comment that it belongs to, the fix, and which of the fix's parts it is. */
const MARKER = /^<!-- regreen:suggestion (\w+) (\w+) (\d+) -->/;
/** The one-click suggestions of one job on one pull request. */
class Review {
    github;
    pull;
    subject;
    constructor(github, pull, subject) {
        this.github = github;
        this.pull = pull;
        this.subject = subject;
    }
    /** Suggests the offers that fit and are not there yet. Returns the address of each that is, by its id. */
    async suggest(offers, caution = '') {
        const parts = await this.partsOf(offers, caution);
        if (parts.length === 0)
            return new Map();
        let posted = await this.list();
        const isPosted = (part) => posted.some((some) => isSame(some, part));
        const missing = parts.filter((part) => !isPosted(part));
        if (missing.length > 0) {
            await this.github.createOnce((once) => this.post(missing, once), async () => {
                posted = await this.list();
                return missing.every(isPosted) || undefined;
            });
            posted = await this.list();
            // Legs of a matrix that finish together each find nothing there. The first stays.
            for (const { id } of missing.flatMap((part) => posted.filter((some) => isSame(some, part)).slice(1)))
                await this.github.api.rest.pulls
                    .deleteReviewComment({ ...this.github.repo, comment_id: id })
                    .catch(() => { });
        }
        const firstParts = parts.filter(({ part }) => part === 0);
        return new Map(firstParts.flatMap((part) => posted
            .filter((some) => isSame(some, part))
            .slice(0, 1)
            .map(({ url }) => [part.fix, url])));
    }
    /** Takes the button off this job's suggestions that could still be committed, but are no longer offered. */
    async withdrawAllBut(fixes) {
        for (const { id, subject, fix } of await this.list()) {
            if (subject !== this.subject || fixes.includes(fix))
                continue;
            await this.github.api.rest.pulls.updateReviewComment({
                ...this.github.repo,
                comment_id: id,
                body: `Regreen withdrew this suggestion, which its run on ${(0,wording/* shortCommit */.Ax)(this.pull.head)} no longer supports.`,
            });
        }
    }
    async partsOf(offers, caution) {
        if (!offers.some(({ patch }) => patch))
            return [];
        const { api, repo } = this.github;
        const files = await api.paginate(api.rest.pulls.listFiles, {
            ...repo,
            pull_number: this.pull.number,
            per_page: 100,
        });
        const spans = new Map(files.map(({ filename, patch = '' }) => [filename, hunkSpans(patch)]));
        const parts = [];
        for (const offer of offers) {
            const suggestions = (offer.patch && suggestionsFor(offer.patch, spans)) ?? [];
            const own = suggestions.map((suggestion, part) => {
                const marker = `<!-- regreen:suggestion ${this.subject} ${offer.id} ${part} -->`;
                const words = [part === 0 && wordsFor(offer), batchNote(part, suggestions.length), caution];
                const body = `${marker}\n${words.filter(Boolean).join(' ')}\n\n${suggestionBlock(suggestion.text)}`;
                return { ...suggestion, fix: offer.id, part, body };
            });
            const isUsable = (part) => Buffer.byteLength(part.body) <= github_record/* LARGEST_BODY */.Yv && !parts.some((other) => overlap(part, other));
            if (own.every(isUsable))
                parts.push(...own);
        }
        return parts;
    }
    post(parts, once) {
        return this.github.api.rest.pulls.createReview({
            ...this.github.repo,
            ...once,
            pull_number: this.pull.number,
            commit_id: this.pull.head,
            event: 'COMMENT',
            body: `Regreen has a fix for the tests that fail on ${(0,wording/* shortCommit */.Ax)(this.pull.head)}.`,
            comments: parts.map(({ path, first, last, body }) => ({
                path,
                body,
                line: last,
                side: 'RIGHT',
                ...(first < last && { start_line: first, start_side: 'RIGHT' }),
            })),
        });
    }
    /** Our suggestions that are not outdated, oldest first. */
    async list() {
        const { api, repo } = this.github;
        const comments = await api.paginate(api.rest.pulls.listReviewComments, {
            ...repo,
            pull_number: this.pull.number,
            per_page: 100,
        });
        const marked = comments.filter(({ body, line }) => line && MARKER.test(body));
        const self = marked.length > 0 && (await this.github.login());
        return marked
            .filter(({ user }) => user?.login === self)
            .map(({ id, html_url: url, body, line = 0 }) => {
            const [, subject = '', fix = '', part] = MARKER.exec(body) ?? [];
            return { id: Number(id), url, subject, fix, part: Number(part), line };
        })
            .sort((a, b) => a.id - b.id);
    }
}
const isSame = (posted, { fix, part, last }) => posted.fix === fix && posted.part === part && posted.line === last;
function wordsFor({ explanation, confidence, doubts }) {
    const sentence = (text) => (0,report_escape/* prose */.CS)((0,words/* clip */.$Q)(text, 1000));
    return [sentence(explanation), `**Confidence: ${confidence}.**`, ...doubts.slice(0, 5).map(sentence)].join(' ');
}
const batchNote = (part, parts) => parts > 1 && `Part ${part + 1} of ${parts}, which were verified together: commit them as one batch.`;

;// CONCATENATED MODULE: ./lib/github/to-pull-request.js

















const FROM_THE_FORK = "The proof comes from this pull request's own run, which its author controls. Read the patch before you take it.";
/** A commit or a pull request if that was asked for, else suggestions; and the comment, which holds every diff. */
async function deliverToPullRequest(pull, delivery) {
    const { github, gathered, subject, progress } = delivery;
    const stale = () => {
        progress.step(`The pull request has moved on from ${pull.head.slice(0, 7)}, so nothing is posted.`);
        return {};
    };
    if (pull.isStale)
        return stale();
    if ((0,wording/* isIdleShard */.Jw)(gathered.report))
        return {};
    const news = { subject, gathered, head: pull.head, publisher: (0,github_delivery/* publisherOf */.Kl)(delivery) };
    const marker = (0,github_comment/* markerOf */.we)(subject);
    const commenting = (work) => github.attempt('comment on the pull request', 'pull-requests: write', work);
    const { offers, head } = await offersOnHead(pull, delivery);
    const comments = await commenting(() => (0,github_comment/* ownComments */.D5)(github, pull.number, marker));
    const earlier = comments?.[0]?.body;
    if (comments && earlier === undefined && !(0,pull_comment/* takesComment */.Av)(earlier, news))
        return {};
    const review = new Review(github, pull, (0,github_comment/* subjectId */.iL)(subject));
    const view = (0,github_delivery/* viewOf */.du)(delivery);
    const caution = delivery.isRelayed && !pull.ownBranch ? FROM_THE_FORK : undefined;
    const sent = { ways: new Map(), notes: [] };
    if (offers.length > 0 && (0,pull_comment/* takesComment */.Av)(earlier, news)) {
        if (delivery.way === 'commit' && (await commit(offers, pull, delivery, sent)) === 'stale')
            return stale();
        if (delivery.way === 'pull-request')
            await stack(offers, pull, delivery, sent);
        if (sent.ways.size === 0)
            await suggest(offers, review, delivery, sent, caution);
    }
    const offered = offers.map((offer) => (0,github_record/* offeredFix */.P_)(offer, pull.head, sent.ways.get(offer.id)?.way ?? 'diff'));
    const fullView = {
        ...view,
        ...notesOn(offers, sent),
        head,
        cautions: [...view.cautions, ...(caution ? [caution] : [])],
    };
    const render = (mostBytes) => (0,markdown/* renderMarkdown */.G)(gathered.report, mostBytes, fullView);
    const comment = comments &&
        (await commenting(() => (0,github_comment/* keepComment */.Xz)(github, pull.number, marker, (body) => (0,pull_comment/* composeComment */.Sq)(body, news, offered, render))));
    const standing = (0,pull_comment/* standingFixes */.SC)(comment?.body);
    if (comment) {
        if (earlier !== undefined || offers.some(({ id }) => !standing.includes(id)))
            await github.attempt('withdraw an old suggestion', 'pull-requests: write', () => review.withdrawAllBut((0,pull_comment/* suggestedFixes */.R7)(comment.body)));
        if (delivery.way === 'pull-request' && gathered.report.conclusion === 'green' && standing.length === 0)
            await github.attempt('close the pull request of the fix', 'pull-requests: write', async () => stackOn(pull, delivery)?.closeAll());
    }
    return {
        commentUrl: comment?.url,
        pullRequestUrl: sent.pullRequestUrl,
        unposted: offers.filter(({ id }) => !sent.ways.has(id) && !standing.includes(id)),
    };
}
/** A workflow may have checked out anything. What was not tested on this head is not put on it, nor said to be. */
async function offersOnHead(pull, delivery) {
    const { fixes, report } = delivery.gathered;
    if (report.conclusion === 'green')
        return { offers: [] };
    const isOfHead = await delivery.github.attempt('look up the commit that was tested', 'contents: read', () => (0,github_target/* isOfRun */.NG)(report.tested.commit, delivery));
    return isOfHead ? { offers: await (0,github_delivery/* offersOn */.tb)(pull.head, delivery), head: pull.head } : { offers: fixes };
}
async function commit(offers, pull, delivery, sent) {
    const pushed = await pushFixes(offers, { branch: pull.ownBranch, head: pull.head, base: pull.baseBranch }, delivery);
    if ('isStale' in pushed)
        return 'stale';
    if ('declined' in pushed) {
        delivery.progress.step(`Not committed: ${pushed.declined}.`);
        sent.notes.push(`Not committed: ${pushed.declined}.`);
        return undefined;
    }
    const note = `Committed as [${(0,wording/* shortCommit */.Ax)(pushed.commit)}](${(0,run_context/* repositoryUrl */.E)(delivery.run)}/commit/${pushed.commit}).`;
    for (const { id } of offers)
        sent.ways.set(id, { way: 'commit', note });
    return undefined;
}
/** Not on a fork, and not on Regreen's own pull request, where it would go on for ever. */
function stackOn({ ownBranch, number }, delivery) {
    return ownBranch && !ownBranch.startsWith(BRANCH_PREFIX)
        ? new Proposals(delivery, ownBranch, `pull-${number}`)
        : undefined;
}
async function stack(offers, pull, delivery, sent) {
    const { url } = (await stackOn(pull, delivery)?.proposeAll(offers, pull.head, `For #${pull.number}.`)) ?? {};
    if (!url)
        return;
    sent.pullRequestUrl = url;
    for (const { id } of offers)
        sent.ways.set(id, { way: 'pull-request', note: `[Merge it into this branch](${url}).` });
}
async function suggest(offers, review, { gathered, progress }, sent, caution = '') {
    // One click must not undo what the author meant to do.
    const looksIntended = gathered.report.diagnoses.some(wording/* isOutdatedTest */.zT);
    const wanted = offers.filter(({ reverts }) => !(reverts && looksIntended));
    const apart = gathered.isApart ? 'It was not tested together with the other fixes.' : '';
    try {
        for (const [id, url] of await review.suggest(wanted, `${apart} ${caution}`.trim()))
            sent.ways.set(id, { way: 'suggestion', note: `[Commit the suggestion](${url}).` });
    }
    catch (error) {
        // The comment needs the same permission, and its warning will name it.
        if (!(0,trouble/* isDenied */.GZ)(error))
            progress.warn((0,trouble/* describeTrouble */.LC)('post the fix as a suggestion, so it is a diff in the comment', 'pull-requests: write', error));
    }
}
function notesOn(offers, { ways, notes }) {
    const open = offers.filter(({ id }) => ways.get(id)?.way !== 'commit');
    const fitting = [];
    for (const offer of open)
        if ((0,github_offers/* unionOf */.Z)([...fitting, offer]))
            fitting.push(offer);
    const patch = (0,github_offers/* unionOf */.Z)(fitting);
    // Without the head's files, the diffs are still right for the tree that was tested.
    const diff = patch
        ? (0,core_diff/* diffBytes */.DL)(patch)
        : Buffer.from((0,file_diffs/* writeFileDiffs */.sy)(open.flatMap(({ diff }) => (0,file_diffs/* readFileDiffs */.x2)(diff) ?? [])));
    const noteOn = (offer) => {
        const leftOut = patch && open.includes(offer) && !fitting.includes(offer) && 'The command below leaves it out.';
        const reason = offer.needsMerge
            ? 'It applies once the base branch is merged in.'
            : leftOut && offer.patch && 'It edits the same lines as another fix.';
        return [ways.get(offer.id)?.note, reason, leftOut].filter(Boolean).join(' ');
    };
    return {
        notes,
        fixNotes: offers.map(noteOn),
        applyCommand: diff.length > 0 ? (0,apply_command/* applyCommand */.s)(diff) : undefined,
    };
}

;// CONCATENATED MODULE: ./lib/github/deliver.js




/** Posts one job's result. Trouble is a warning, because the result is safe in the summary and the folder. */
async function deliver(target, delivery) {
    const { github, gathered, way, run, progress } = delivery;
    const { conclusion, tested } = gathered.report;
    const unposted = { unposted: gathered.fixes };
    if (way === 'comment' && (target ? target.kind === 'branch' : !run.pullRequest) && conclusion !== 'green')
        progress.warn(`deliver is comment, but the ${run.event} event has no pull request to comment on. The result is in the job summary.`);
    // A ranking or an error says nothing about a fix that an earlier run or step has posted.
    const hasVerdict = conclusion !== 'located' && conclusion !== 'error';
    if (!target || (!hasVerdict && target.kind !== 'issue'))
        return unposted;
    const delivered = await github.attempt('post the result', 'contents: read', async () => {
        if (target.kind === 'issue')
            return deliverToIssue(target, delivery);
        // That somebody's patch is rejected is no news about the branch.
        if (target.kind === 'branch')
            return conclusion === 'rejected' ? {} : deliverToBranch(target, delivery);
        // Under workflow_run a checkout is of the default branch unless it says otherwise.
        const isElsewhere = run.upstream && !(await (0,github_target/* isOfRun */.NG)(tested.commit, delivery));
        return isElsewhere ? unposted : deliverToPullRequest(target, delivery);
    });
    return delivered ?? unposted;
}

// EXTERNAL MODULE: ./lib/report/gather.js
var gather = __webpack_require__(6755);
// EXTERNAL MODULE: ./lib/report/origin.js
var report_origin = __webpack_require__(42194);
// EXTERNAL MODULE: ./lib/action/step.js + 4 modules
var action_step = __webpack_require__(50011);
;// CONCATENATED MODULE: ./lib/action/post.js










/** Shows, posts and uploads the result of this very step. */
async function concludeWith(result, step, { isCancelled = false, uploads = true } = {}) {
    const { run, origin, options, progress } = step;
    const { report, folder, patchFile } = result;
    const gathered = (0,gather/* gather */.kg)([{ report, origin, patch: patchFile ? (0,external_node_fs_.readFileSync)(patchFile) : undefined }]);
    const head = run.event === 'pull_request' && report.tested.commit === run.tested.commit
        ? run.pullRequest?.head
        : undefined;
    await (0,action_step/* showResult */.L$)(result, { ...(0,github_delivery/* viewOf */.du)({ run, gathered }), head }, step);
    try {
        (0,report_origin/* writeOrigin */.gk)(folder, origin);
    }
    catch (error) {
        progress.warn(`origin.json could not be written (${(0,errors/* codeOf */.$N)(error)}), so publish cannot tell this job's result from another's.`);
    }
    if (isCancelled)
        return;
    const subject = { workflow: run.workflow, job: origin.job, directory: origin.directory };
    await post(await targetOf(step), [{ ...step, subject, gathered }], step);
    if (uploads && options.uploads)
        await uploadResult(folder, origin, run, progress);
}
async function targetOf(step) {
    if (step.run.issue && !step.isAsked)
        return undefined;
    return step.github.attempt('look up where the result belongs', 'pull-requests: read', () => (0,github_target/* findTarget */.FB)(step));
}
async function post(target, deliveries, { run, way, files }) {
    const urls = {};
    for (const delivery of deliveries) {
        const { commentUrl, pullRequestUrl, unposted = [] } = await deliver(target, delivery);
        urls.comment ??= commentUrl;
        urls.pull ??= pullRequestUrl;
        // Under workflow_run, an annotation would land on the default branch.
        if (way === 'none' || run.upstream)
            continue;
        annotateFixes(unposted);
        const { report } = delivery.gathered;
        if (report.fixes.length === 0 || report.conclusion === 'partial')
            await annotateSuspects(report, run.pullRequest && { files, head: run.pullRequest.head });
    }
    (0,action_step/* setOutput */.uH)('comment-url', urls.comment);
    (0,action_step/* setOutput */.uH)('pull-request-url', urls.pull);
}


/***/ }),

/***/ 92887:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Is: () => (/* binding */ isSettled),
/* harmony export */   Sb: () => (/* binding */ reportOn),
/* harmony export */   W2: () => (/* binding */ SPARE_BYTES),
/* harmony export */   X8: () => (/* binding */ trackedAmong),
/* harmony export */   _r: () => (/* binding */ causeRecordIn),
/* harmony export */   a9: () => (/* binding */ causeMarker),
/* harmony export */   iN: () => (/* binding */ isOvertaken),
/* harmony export */   mF: () => (/* binding */ failingRecord),
/* harmony export */   mP: () => (/* binding */ afterRun),
/* harmony export */   mz: () => (/* binding */ retirement),
/* harmony export */   rl: () => (/* binding */ testsInTitle),
/* harmony export */   uz: () => (/* binding */ sharesTests)
/* harmony export */ });
/* unused harmony exports watchersAfter, rewritten */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42047);
/* harmony import */ var _core_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77815);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(44474);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72527);
/* harmony import */ var _report_gather_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6755);
/* harmony import */ var _comment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74510);
/* harmony import */ var _delivery_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68079);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95118);
/* harmony import */ var _trouble_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13220);









// A cause keeps its pull request or issue from run to run, for as long as any of its tests fails.
const MOST_TESTS = 200;
const MOST_WATCHERS = 50;
/** A job that has not reported for this long was renamed, or dropped from its matrix. */
const FORGOTTEN_AFTER_DAYS = 14;
const causeRecordSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    /** Hashes of its tests' ids. */
    tests: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    /** For each job and leg that sees it fail, as `HASH-HASH`, the last day on which it did. */
    watchers: zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig()),
    /** Whose result it last showed, and a hash of the workflow and job that posted that. */
    subject: _comment_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectSchema */ .cn,
    publisher: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    commit: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** `retired`: Regreen closed it. `passed`: a person did, and its tests have passed since. */
    state: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['failing', 'retired', 'passed']),
    fixes: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(_record_js__WEBPACK_IMPORTED_MODULE_4__/* .offeredFixSchema */ .Gy),
});
const causeRecordIn = (body) => (0,_record_js__WEBPACK_IMPORTED_MODULE_4__/* .recordIn */ .Rn)(body, causeRecordSchema);
/** `topic` sets apart what was asked for by an issue or a pull request. */
const causeMarker = ({ subject }, branch, topic = '') => `<!-- regreen:cause ${(0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)([subject.directory, branch, topic], 16)} -->`;
async function trackedAmong(items, marker, { github }) {
    const marked = items.filter(({ body }) => body?.startsWith(marker));
    const self = marked.length > 0 && (await github.login());
    return marked.flatMap((data) => {
        const body = data.body ?? '';
        const record = data.user?.login === self && causeRecordIn(body);
        return record
            ? { number: data.number, url: data.html_url, isOpen: data.state === 'open', body, record, data }
            : [];
    });
}
const sharesTests = (record, tests) => tests.some((test) => record.tests.includes((0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(test)));
const today = () => Math.floor(Date.now() / 86_400_000);
const jobOf = ({ subject }) => `${(0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)([subject.workflow, subject.job])}-`;
const watcherOf = (delivery, result) => jobOf(delivery) + (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)((0,_report_gather_js__WEBPACK_IMPORTED_MODULE_1__/* .legOf */ .Yk)(result));
/** Those who still see the cause fail, after this run's results. A run that ended early clears nobody. */
function watchersAfter(record, delivery) {
    const watchers = new Map(Object.entries(record.watchers).filter(([, day]) => today() - day <= FORGOTTEN_AFTER_DAYS));
    for (const result of delivery.gathered.results) {
        const { conclusion, failures, tested, stopped } = result.report;
        const watcher = watcherOf(delivery, result);
        const isFailing = failures.some(({ id, status }) => status !== 'not-reproduced' && record.tests.includes((0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(id)));
        if (isFailing)
            watchers.set(watcher, today());
        else if (conclusion === 'green' && delivery.isWholeJob)
            for (const other of [...watchers.keys()].filter((key) => key.startsWith(jobOf(delivery))))
                watchers.delete(other);
        else if (conclusion === 'green' || (tested.complete && !stopped && !hidesTests(result.report)))
            watchers.delete(watcher);
        else if (record.watchers[watcher])
            watchers.set(watcher, record.watchers[watcher]);
    }
    return Object.fromEntries([...watchers].slice(-MOST_WATCHERS));
}
/** The tests of a module that cannot be collected neither pass nor fail. */
const hidesTests = ({ failures, error }) => !!error || failures.some(({ id }) => !id.includes('::'));
/** Whether another job or leg has already had its say about this commit. */
function isSettled(record, commit, delivery) {
    const own = delivery.gathered.results.map((result) => watcherOf(delivery, result));
    return record.commit === commit && Object.keys(record.watchers).some((watcher) => !own.includes(watcher));
}
/** Whether a run on a later commit has written the record. Runs overlap, and an old one can be run again. */
async function isOvertaken(record, commit, { github }) {
    if (record.commit === commit)
        return false;
    const comparison = await github.api.rest.repos
        .compareCommitsWithBasehead({ ...github.repo, basehead: `${commit}...${record.commit}`, per_page: 1 })
        .catch(_trouble_js__WEBPACK_IMPORTED_MODULE_5__/* .absentOn404 */ .lz);
    return comparison?.data.behind_by === 0;
}
function failingRecord(tests, commit, delivery, earlier) {
    const hashes = tests
        .toSorted()
        .slice(0, MOST_TESTS)
        .map((test) => (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(test));
    const watchers = watchersAfter({ tests: hashes, watchers: earlier?.watchers ?? {} }, delivery);
    const posted = { subject: delivery.subject, publisher: (0,_delivery_js__WEBPACK_IMPORTED_MODULE_3__/* .publisherOf */ .Kl)(delivery) };
    return { tests: hashes, watchers, ...posted, commit, state: 'failing', fixes: earlier?.fixes ?? [] };
}
/** What to write to one that this run did not bring up to date. Undefined if nothing has changed. */
function afterRun({ body, record, isOpen }, delivery) {
    if (record.state !== 'failing')
        return undefined;
    const watchers = watchersAfter(record, delivery);
    if (Object.keys(watchers).length === 0 && !isOpen)
        return { body: rewritten(body, { ...record, watchers, state: 'passed' }) };
    if (Object.keys(watchers).length === 0)
        return retirement({ body, record });
    return isOpen && (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(watchers) !== (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(record.watchers)
        ? { body: rewritten(body, { ...record, watchers }) }
        : undefined;
}
/** `successor` is the address of the pull request or issue that takes its place. */
function retirement({ body, record }, successor) {
    const reason = successor ? `[another thread](${successor}) has its tests` : 'its tests no longer fail';
    const lead = `**Regreen closed this, because ${reason}.**\n\n`;
    return { body: rewritten(body, { ...record, watchers: {}, state: 'retired' }, lead), state: 'closed' };
}
const rewritten = (body, record, lead = '') => (0,_record_js__WEBPACK_IMPORTED_MODULE_4__/* .bodyWith */ .$H)(body.split(/\r?\n/, 1)[0] ?? '', record, () => lead + (0,_record_js__WEBPACK_IMPORTED_MODULE_4__/* .textIn */ .r7)(body));
/** Room in a body for what `rewritten` may add. */
const SPARE_BYTES = 1500;
/** The part of a report that is about some of its failures. */
function reportOn(tests, report) {
    const own = new Set(tests);
    return {
        ...report,
        failures: report.failures.filter(({ id }) => own.has(id)),
        diagnoses: report.diagnoses.filter((diagnosis) => diagnosis.tests.some((id) => own.has(id))),
    };
}
/** With no count in it, since a title is written once and people may change it. */
function testsInTitle(tests) {
    return ((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .titleText */ .Qw)((0,_core_words_js__WEBPACK_IMPORTED_MODULE_8__/* .clip */ .$Q)(tests.toSorted()[0] ?? 'the tests', 150)) + (tests.length > 1 ? ' and related tests' : ''));
}


/***/ }),

/***/ 74510:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D5: () => (/* binding */ ownComments),
/* harmony export */   Xz: () => (/* binding */ keepComment),
/* harmony export */   cn: () => (/* binding */ subjectSchema),
/* harmony export */   iL: () => (/* binding */ subjectId),
/* harmony export */   we: () => (/* binding */ markerOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _core_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77815);


/** What one comment is about. `directory` is the project's folder in the repository. */
const subjectSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ workflow: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), job: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), directory: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
/** A write may cross another leg's, so each is read back. */
const MOST_WRITES = 3;
const subjectId = ({ workflow, job, directory }) => (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)([workflow, job, directory], 16);
const MARKER_START = '<!-- regreen:comment ';
/** The first line of our comment. Later releases find their comments by it, so its form is fixed. */
const markerOf = (subject) => `${MARKER_START}${subjectId(subject)} -->`;
/** Our comments on an issue or a pull request that start with the marker, oldest first. */
async function ownComments(github, issue_number, marker = MARKER_START) {
    const { api, repo } = github;
    const comments = await api.paginate(api.rest.issues.listComments, { ...repo, issue_number, per_page: 100 });
    const marked = comments.filter(({ body }) => body?.startsWith(marker));
    const self = marked.length > 0 && (await github.login());
    return marked
        .filter(({ user }) => user?.login === self)
        .map(commentOf)
        .sort((a, b) => a.id - b.id);
}
const commentOf = (data) => ({
    id: Number(data.id),
    body: data.body ?? '',
    url: data.html_url,
});
/** Brings the one comment with this marker to what `compose` makes of it. Undefined from `compose` leaves things be. */
async function keepComment(github, issue_number, marker, compose) {
    const { issues } = github.api.rest;
    const list = () => ownComments(github, issue_number, marker);
    let written;
    for (let writes = 0; writes < MOST_WRITES; writes++) {
        // Once something is written, a list that fails or lags behind is no reason to write again.
        const comments = written ? await list().catch(() => []) : await list();
        const [first] = comments;
        if (written && !first)
            break;
        if (written && written.id !== first?.id)
            await issues.deleteComment({ ...github.repo, comment_id: written.id });
        const body = compose(first?.body);
        if (body === undefined || body === first?.body)
            return first;
        written = first
            ? commentOf((await issues.updateComment({ ...github.repo, comment_id: first.id, body })).data)
            : await github.createOnce(async (once) => commentOf((await issues.createComment({ ...github.repo, ...once, issue_number, body })).data), async () => (await list())[0]);
    }
    return written;
}


/***/ }),

/***/ 68079:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kl: () => (/* binding */ publisherOf),
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   tb: () => (/* binding */ offersOn)
/* harmony export */ });
/* unused harmony export NOT_TOGETHER */
/* harmony import */ var _core_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77815);
/* harmony import */ var _report_gather_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6755);
/* harmony import */ var _offers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71263);
/* harmony import */ var _run_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35928);




/** Tells the posts of this job from those of any other that posts for the same tests. */
const publisherOf = ({ run }) => (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)([run.tested.workflow, run.workflow, run.job]);
const NOT_TOGETHER = 'These fixes come from separate jobs and were **not tested together**.';
/** What every page about these results says. */
function viewOf({ run, gathered }) {
    const { results, fixes, isApart } = gathered;
    const sources = fixes.length > 0 ? fixes.flatMap(({ from }) => from) : results;
    const missing = results.length > 1 && (0,_report_gather_js__WEBPACK_IMPORTED_MODULE_1__/* .missingShards */ .Q0)(results);
    return {
        legs: [...new Set(sources.filter(({ origin }) => origin.leg).map(_report_gather_js__WEBPACK_IMPORTED_MODULE_1__/* .legOf */ .Yk))],
        cautions: [isApart && NOT_TOGETHER, missing && `There is no result from shard ${missing}.`].flatMap((text) => text || []),
        runUrl: run.repository && run.tested.id && `${(0,_run_context_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryUrl */ .E)(run)}/actions/runs/${run.tested.id}`,
    };
}
/** The fixes with their patches on a commit. Where the files cannot be read, they go on as diffs. */
async function offersOn(commit, { github, files, gathered }) {
    const place = () => (0,_offers_js__WEBPACK_IMPORTED_MODULE_2__/* .placeFixes */ .d)(gathered.fixes, files, commit);
    return ((await github.attempt('read the files that the fix changes', 'contents: read', place)) ?? gathered.fixes);
}


/***/ }),

/***/ 71263:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ placeFixes),
  Z: () => (/* binding */ unionOf)
});

// EXTERNAL MODULE: ./lib/core/collections.js
var collections = __webpack_require__(68710);
// EXTERNAL MODULE: ./lib/core/diff.js
var core_diff = __webpack_require__(24452);
// EXTERNAL MODULE: ./lib/core/text.js
var core_text = __webpack_require__(69716);
// EXTERNAL MODULE: ./lib/report/file-diffs.js
var file_diffs = __webpack_require__(84375);
;// CONCATENATED MODULE: ./lib/github/move-edit.js



/**
 * The same edit on another version of its file. It follows the lines and does not search for their text, which
 * a file may hold twice. Undefined if the versions differ in or beside those lines, as git would find a conflict.
 */
function moveEdit(edit, other) {
    const { path, before, after } = edit;
    if (before && other ? before.equals(other) : before === other)
        return edit;
    if (!before || !after || !other)
        return undefined;
    const differences = (0,core_diff/* hunksOf */.Hs)({ path, before, after: other });
    const lines = (0,core_text/* splitLines */.uz)(other.toString('latin1'));
    // From the bottom up, so that the line numbers above stay true.
    for (const { oldStart, removed, added } of (0,core_diff/* hunksOf */.Hs)(edit).toReversed()) {
        const [above, ...rest] = (0,collections/* range */.y1)(oldStart - 1, oldStart + removed.length).map((line) => (0,core_diff/* mapLine */.TU)(differences, line));
        if (above === undefined || rest.some((line, at) => line !== above + at + 1))
            return undefined;
        lines.splice(above, removed.length, ...added);
    }
    return { path, before: other, after: Buffer.from(lines.join(''), 'latin1') };
}

;// CONCATENATED MODULE: ./lib/github/offers.js





const asBytes = (bytes) => ({
    text: bytes.toString('latin1'),
    encode: (text) => Buffer.from(text, 'latin1'),
});
async function placeFixes(fixes, files, onto) {
    const offers = [];
    for (const fix of fixes) {
        const verified = await verifiedPatch(fix, files);
        const patch = verified &&
            (await everyEdit(verified, async (edit) => {
                const there = await files.read(onto, edit.path);
                return there === undefined ? undefined : moveEdit(edit, there);
            }));
        offers.push({ ...fix, patch, needsMerge: !!verified && !patch });
    }
    return offers;
}
/** The union of the offers, if each has a patch and no two touch the same lines. */
function unionOf(offers) {
    const patches = offers.flatMap(({ patch }) => (patch ? [patch] : []));
    return patches.length > 0 && patches.length === offers.length ? (0,core_diff/* mergePatches */.PS)(patches) : undefined;
}
/**
 * The fix on the commit that was tested. A report's diffs are decoded and masked, so they count only if
 * together they give the very bytes that fix.patch does.
 */
async function verifiedPatch({ diff, from: [result] }, files) {
    const apply = (diffs, decode = core_text/* decodeSource */.E4) => applyTo(result, diffs, decode, files);
    const whole = await apply(result.patch && (0,file_diffs/* readPatchBytes */.qW)(result.patch), asBytes);
    const parts = await Promise.all(result.report.fixes.map((fix) => apply((0,file_diffs/* readFileDiffs */.x2)(fix.diff))));
    const union = (0,core_diff/* mergePatches */.PS)(parts.map((part) => part ?? []));
    const bytesOf = (patch) => (0,core_diff/* diffBytes */.DL)(patch.toSorted((a, b) => (0,collections/* compareText */.n6)(a.path, b.path)));
    return whole && union && bytesOf(whole).equals(bytesOf(union)) ? apply((0,file_diffs/* readFileDiffs */.x2)(diff)) : undefined;
}
async function applyTo({ report }, diffs, decode, files) {
    const { commit } = report.tested;
    if (!diffs || !commit)
        return undefined;
    return everyEdit(diffs, async (diff) => {
        const before = await files.read(commit, diff.path);
        if (before === undefined)
            return undefined;
        const source = decode(before ?? Buffer.alloc(0));
        const after = (0,file_diffs/* applyFileDiff */.yX)(diff, before && source.text);
        return after === undefined
            ? undefined
            : { path: diff.path, before, after: after === null ? null : source.encode(after) };
    });
}
async function everyEdit(items, editOf) {
    const edits = await Promise.all(items.map(editOf));
    return edits.every((edit) => edit !== undefined) ? edits : undefined;
}


/***/ }),

/***/ 22896:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Av: () => (/* binding */ takesComment),
/* harmony export */   R7: () => (/* binding */ suggestedFixes),
/* harmony export */   SC: () => (/* binding */ standingFixes),
/* harmony export */   Sq: () => (/* binding */ composeComment),
/* harmony export */   uw: () => (/* binding */ commentRecordIn)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68710);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44474);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72527);
/* harmony import */ var _report_file_diffs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84375);
/* harmony import */ var _report_gather_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6755);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57142);
/* harmony import */ var _comment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74510);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95118);









// The legs of a matrix share one comment. It shows the best result for the head, and lists the other red legs.
const MOST_LEGS = 30;
const LONGEST_LEG = 80;
const LEGS_MARKER = '\n\n<!-- regreen:legs -->\n';
const LEGS_BYTES = 3000;
/** Diagnoses with a remedy for the pull request's author. For the rest, nobody should be notified. */
const ACTIONABLE = new Set(['outdated-test', 'dependency', 'environment', 'native-code']);
const legSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    worth: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    /** Its fixes' ids, with spaces between them. */
    fixes: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    isShown: zod__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(),
});
const commentRecordSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    subject: _comment_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectSchema */ .cn,
    /** A hash of the workflow and job that posted it. */
    publisher: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    head: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    /** The legs that are red on the head. */
    legs: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(legSchema),
    fixes: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_record_js__WEBPACK_IMPORTED_MODULE_3__/* .offeredFixSchema */ .Gy),
});
const commentRecordIn = (body = '') => (0,_record_js__WEBPACK_IMPORTED_MODULE_3__/* .recordIn */ .Rn)(body, commentRecordSchema);
const isActionable = ({ kind, testPatch }) => ACTIONABLE.has(kind) || !!testPatch;
/** How much a result deserves the comment. At 0 it does not start one. */
function worthOf({ conclusion, diagnoses }) {
    if (conclusion === 'fixed')
        return 3;
    if (conclusion === 'partial')
        return 2;
    return Number(diagnoses.some(isActionable));
}
function otherRedLegs(body, { head, gathered }) {
    const record = commentRecordIn(body);
    const names = gathered.results.map((result) => (0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)((0,_report_gather_js__WEBPACK_IMPORTED_MODULE_1__/* .legOf */ .Yk)(result), LONGEST_LEG));
    if (record?.head !== head || names.includes(''))
        return [];
    return record.legs.filter(({ name }) => !names.includes(name));
}
/** Whether the news takes the comment over, rather than leave it to another leg. */
function takesComment(body, news) {
    const { report } = news.gathered;
    if (body === undefined)
        return worthOf(report) > 0;
    const others = otherRedLegs(body, news);
    if (report.conclusion === 'green')
        return others.length === 0;
    return !others.some(({ isShown, worth }) => isShown && worth >= worthOf(report));
}
/** The comment's next body. Undefined if there is none and should be none. */
function composeComment(body, news, offered, render) {
    const isShown = takesComment(body, news);
    if (body === undefined && !isShown)
        return undefined;
    const { subject, publisher, head, gathered } = news;
    const own = gathered.results
        .filter(({ report }) => report.conclusion !== 'green' && !(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .isIdleShard */ .Jw)(report))
        .map((result) => ({
        name: (0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)((0,_report_gather_js__WEBPACK_IMPORTED_MODULE_1__/* .legOf */ .Yk)(result), LONGEST_LEG),
        worth: worthOf(gathered.report),
        fixes: result.report.fixes
            .map(({ diff }) => (0,_report_file_diffs_js__WEBPACK_IMPORTED_MODULE_0__/* .idOfDiff */ .su)(diff))
            .slice(0, 10)
            .join(' '),
        isShown,
    }));
    const others = otherRedLegs(body, news).map((leg) => ({ ...leg, isShown: leg.isShown && !isShown }));
    const legs = [...own, ...others]
        .sort((a, b) => Number(b.isShown) - Number(a.isShown) || (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .compareText */ .n6)(a.name, b.name))
        .slice(0, MOST_LEGS);
    const fixes = (0,_record_js__WEBPACK_IMPORTED_MODULE_3__/* .withOffered */ .G)(commentRecordIn(body)?.fixes ?? [], isShown ? offered : []);
    return (0,_record_js__WEBPACK_IMPORTED_MODULE_3__/* .bodyWith */ .$H)((0,_comment_js__WEBPACK_IMPORTED_MODULE_2__/* .markerOf */ .we)(subject), { subject, publisher, head, legs, fixes }, (mostBytes) => {
        const text = !isShown
            ? ((0,_record_js__WEBPACK_IMPORTED_MODULE_3__/* .textIn */ .r7)(body ?? '')
                .replaceAll('\r\n', '\n')
                .split(LEGS_MARKER)[0] ?? '')
            : gathered.report.conclusion === 'green'
                ? `### Regreen: resolved\n\nNo test fails on commit ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .shortCommit */ .Ax)(head)}.`
                : // Room for what other legs will add to the record and the last line.
                    render(mostBytes - LEGS_BYTES - (gathered.results.some(_report_gather_js__WEBPACK_IMPORTED_MODULE_1__/* .legOf */ .Yk) ? 12_000 : 0));
        return text.trimEnd() + legsLine(legs);
    });
}
/** The ids of the fixes that a comment now stands for. */
function standingFixes(body) {
    const legs = commentRecordIn(body)?.legs ?? [];
    const shown = legs.filter(({ isShown }) => isShown);
    return (shown.length > 0 ? shown : legs).flatMap(({ fixes }) => fixes.split(' ').filter(Boolean));
}
/** Those of them that it does not offer in another way than as suggestions. */
function suggestedFixes(body) {
    const others = commentRecordIn(body)?.fixes.filter(({ way }) => way !== 'suggestion') ?? [];
    return standingFixes(body).filter((standing) => !others.some(({ id }) => id === standing));
}
function legsLine(legs) {
    const agrees = (leg) => leg.fixes !== '' && legs.some(({ isShown, fixes }) => isShown && fixes === leg.fixes);
    const sentences = [
        ...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(legs.filter(({ isShown }) => !isShown), agrees),
    ].map(([isAgreed, some]) => {
        const names = (0,_core_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listSome */ .XT)(some.map(({ name }) => (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_8__/* .codeSpan */ .SS)(name)), 4);
        return isAgreed
            ? `Also verified on ${names}.`
            : `Also red, with a result of its own in the job summary: ${names}.`;
    });
    return sentences.length > 0 ? `${LEGS_MARKER}<sub>${sentences.join(' ')}</sub>` : '';
}


/***/ }),

/***/ 95118:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ bodyWith),
/* harmony export */   G: () => (/* binding */ withOffered),
/* harmony export */   Gy: () => (/* binding */ offeredFixSchema),
/* harmony export */   P_: () => (/* binding */ offeredFix),
/* harmony export */   Rn: () => (/* binding */ recordIn),
/* harmony export */   Yv: () => (/* binding */ LARGEST_BODY),
/* harmony export */   r7: () => (/* binding */ textIn)
/* harmony export */ });
/* unused harmony exports RECORD_VERSION, lineHashes */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _core_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77815);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44474);
/* harmony import */ var _report_file_diffs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84375);




// What Regreen posts starts with a marker line, and then a line that hides a record as JSON in base64.
const RECORD_VERSION = 1;
/** GitHub takes 65,536 characters. Counting bytes errs on the safe side. */
const LARGEST_BODY = 65_000;
const MOST_FIXES = 20;
const MOST_TESTS = 5;
const FIXES_BYTES = 9000;
const RECORD_LINE = /^<!-- regreen:record (\d+) ([\w+/=]+) -->$/;
const offeredFixSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** The commit that it was last offered for. */
    commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    way: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['suggestion', 'diff', 'commit', 'pull-request']),
    engine: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    confidence: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    reverts: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().nullable(),
    tests: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** Each hunk as the hashes of its lines. A later file holds the run `after` if the fix was landed. */
    hunks: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), before: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), after: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
});
/** Blind to line ends, and to space at the end of a line. */
const lineHashes = (lines) => lines.map((line) => (0,_core_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(line.trimEnd(), 6)).join(' ');
function offeredFix(fix, commit, way) {
    const { id, engine, confidence, reverts } = fix;
    const hunks = ((0,_report_file_diffs_js__WEBPACK_IMPORTED_MODULE_1__/* .readFileDiffs */ .x2)(fix.diff) ?? []).flatMap(({ path, hunks }) => hunks.map(({ lines }) => {
        // One line of context places a deletion or an insertion. More would tie the fix to code that it left alone.
        const isChanged = (line) => /^[+-]/.test(line);
        const near = lines.slice(Math.max(0, lines.findIndex(isChanged) - 1), lines.findLastIndex(isChanged) + 2);
        const side = (sign) => lineHashes(near.filter((line) => ` ${sign}`.includes(line.charAt(0))).map((line) => line.slice(1)));
        return { path, before: side('-'), after: side('+') };
    }));
    const tests = fix.tests.slice(0, MOST_TESTS).map((test) => (0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(test, 150));
    return { id, commit, way, engine, confidence, reverts, tests, hunks };
}
/** Adds to the fixes that were offered before. The oldest make room. */
function withOffered(earlier, added) {
    const bytesOf = (data) => Buffer.byteLength(JSON.stringify(data));
    const fixes = [
        ...earlier.filter(({ id }) => !added.some((fix) => fix.id === id)),
        ...added.map((fix) => (bytesOf(fix) > FIXES_BYTES / 2 ? { ...fix, hunks: [] } : fix)),
    ].slice(-MOST_FIXES);
    while (bytesOf(fixes) > FIXES_BYTES)
        fixes.shift();
    return fixes;
}
/** The marker and the record, then the text that `render` fits into the bytes that are left. */
function bodyWith(marker, record, render) {
    const head = `${marker}\n<!-- regreen:record ${RECORD_VERSION} ${Buffer.from(JSON.stringify(record)).toString('base64')} -->\n`;
    return (head + render(LARGEST_BODY - head.length)).trimEnd();
}
/** Only the second line counts, which no text from elsewhere can reach. Undefined if it is missing, damaged or newer. */
function recordIn(body, schema) {
    const [, version, data = ''] = RECORD_LINE.exec(body.split(/\r?\n/, 2)[1] ?? '') ?? [];
    if (Number(version) !== RECORD_VERSION)
        return undefined;
    try {
        return schema.parse(JSON.parse(Buffer.from(data, 'base64').toString()));
    }
    catch {
        return undefined;
    }
}
/** What a reader sees of a body that has a record. */
const textIn = (body) => body.replace(/^.*\r?\n.*\r?\n/, '');


/***/ }),

/***/ 43426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FB: () => (/* binding */ findTarget),
/* harmony export */   NG: () => (/* binding */ isOfRun),
/* harmony export */   VH: () => (/* binding */ isUnattended)
/* harmony export */ });
/* harmony import */ var _trouble_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13220);

const isUnattended = (event) => event === 'schedule' || event === 'workflow_dispatch';
/** Undefined where the result has nowhere to go but the job summary. */
async function findTarget(channel) {
    const { run, github, way } = channel;
    const { event, branch } = run.tested;
    if (!run.repository || way === 'none')
        return undefined;
    if (run.pullRequest)
        return pullOfEvent(run.pullRequest, channel);
    if (run.issue)
        return { kind: 'issue', number: run.issue.number, branch: await github.defaultBranch() };
    // A fork's branch may be called main too.
    if (run.upstream && (event.startsWith('pull_request') || !github.isThisRepository(run.upstream.repository)))
        return pullOfBranch(channel, run.upstream.repository);
    if (!branch || event === 'merge_group' || (way === 'auto' && !isUnattended(event)))
        return undefined;
    const isDefault = branch === (await github.defaultBranch());
    const findPull = () => pullOfBranch(channel, github.fullName);
    const pull = !isDefault &&
        way !== 'auto' &&
        (await github.attempt("look for the branch's pull request", 'pull-requests: read', findPull));
    return pull || { kind: 'branch', branch, isDefault };
}
async function pullOfEvent({ number, head }, channel) {
    const { api, repo } = channel.github;
    const pull = await api.rest.pulls.get({ ...repo, pull_number: number }).catch((error) => {
        // The comment's own failure will name the permission. After an outage, the head may have moved unseen.
        if (!(0,_trouble_js__WEBPACK_IMPORTED_MODULE_0__/* .isDenied */ .GZ)(error))
            throw error;
    });
    return pull ? targetOf(pull.data, head, channel) : { kind: 'pull', number, head, isStale: false };
}
/** The payload of a fork's run lists no pull request, and that of a deleted fork names no owner either. */
async function pullOfBranch(channel, repository) {
    const { github, run } = channel;
    const { commit, branch } = run.tested;
    const open = await github.api.paginate(github.api.rest.pulls.list, {
        ...github.repo,
        state: 'open',
        per_page: 100,
        ...(repository && { head: `${repository.split('/')[0]}:${branch}` }),
    });
    const pulls = open.filter(({ head }) => head.ref === branch &&
        (head.repo ? head.repo.full_name.toLowerCase() === repository?.toLowerCase() : head.sha === commit));
    const pull = pulls.find(({ number }) => run.upstream?.pullNumbers.includes(number)) ?? pulls[0];
    return pull && targetOf(pull, commit, channel);
}
function targetOf(pull, head, { github }) {
    return {
        kind: 'pull',
        number: pull.number,
        head,
        ownBranch: github.isThisRepository(pull.head.repo?.full_name) ? pull.head.ref : undefined,
        baseBranch: pull.base.ref,
        isStale: pull.state !== 'open' || pull.head.sha !== head,
    };
}
/** Whether a commit is the one that the run was started for, or GitHub's merge of it into its base. */
async function isOfRun(commit, { run, files }) {
    const head = run.pullRequest?.head ?? run.tested.commit;
    if (!commit)
        return false;
    if (commit === head || (run.event === 'pull_request' && commit === run.tested.commit))
        return true;
    if (!run.tested.event.startsWith('pull_request'))
        return false;
    const { parents } = await files.commit(commit);
    return parents.length === 2 && parents[1] === head;
}


/***/ }),

/***/ 6755:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q0: () => (/* binding */ missingShards),
/* harmony export */   Yk: () => (/* binding */ legOf),
/* harmony export */   kg: () => (/* binding */ gather),
/* harmony export */   qW: () => (/* binding */ latestAttempts)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68710);
/* harmony import */ var _core_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44474);
/* harmony import */ var _file_diffs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84375);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57142);




/** The first of these that any result has stands for them all, where none has a fix. */
const PRECEDENCE = ['no-fix', 'rejected', 'error', 'flaky', 'located', 'green'];
/** Diagnoses that only say that no patch was found, which another leg's patch makes untrue. */
const NO_LUCK = new Set(['not-repaired', 'no-suspect', 'ambiguous']);
/** Tells a result from the others of its job. Empty if it stands for the whole job. */
const legOf = ({ origin, report }) => origin.leg || (report.shard ? `shard ${report.shard}` : '');
/** A rerun's result replaces that of the attempt before it. */
function latestAttempts(results) {
    const byLeg = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(results, (result) => JSON.stringify([result.origin.job, result.origin.directory, legOf(result)]));
    return [...byLeg.values()].flatMap((attempts) => {
        const last = Math.max(...attempts.map(({ origin }) => origin.attempt));
        return attempts.filter(({ origin }) => origin.attempt === last);
    });
}
/** There must be at least one result. */
function gather(given) {
    // Where two legs repair the same tests in different ways, the one that repairs more is heard first.
    const results = given.toSorted((a, b) => repairedBy(b.report) - repairedBy(a.report));
    const reports = results.map(({ report }) => report);
    const fixes = distinctFixes(results);
    const isApart = !results.some((result) => fixes.every(({ from }) => from.includes(result)));
    return {
        results,
        fixes,
        isApart,
        report: reports.length === 1 ? reports[0] : merge(reports, fixes),
    };
}
const repairedBy = ({ failures }) => failures.filter(({ status }) => status === 'fixed').length;
function distinctFixes(results) {
    const fixes = [];
    for (const result of results) {
        const siblings = fixes.filter(({ from }) => from[0].origin.directory === result.origin.directory);
        const repaired = new Set(siblings.flatMap(({ tests }) => tests));
        for (const fix of result.report.fixes) {
            const id = (0,_file_diffs_js__WEBPACK_IMPORTED_MODULE_0__/* .idOfDiff */ .su)(fix.diff);
            const same = fixes.find((known) => known.id === id);
            if (same) {
                same.from.push(result);
                same.tests = [...new Set([...same.tests, ...fix.tests])];
            }
            else if (fix.tests.length === 0 || fix.tests.some((test) => !repaired.has(test))) {
                fixes.push({ ...fix, id, from: [result] });
            }
        }
    }
    return fixes;
}
/** A leg with no failure says nothing about those of the others, and an idle shard only that there are some. */
function mostTelling(all) {
    const red = all.filter(({ conclusion }) => conclusion !== 'green');
    return [red.filter((report) => !(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .isIdleShard */ .Jw)(report)), red].find((some) => some.length > 0) ?? all;
}
function merge(all, gathered) {
    const reports = mostTelling(all);
    const first = reports.find(({ tested }) => tested.python) ?? reports[0];
    const fixes = gathered.map(({ id: _, from: __, ...fix }) => fix);
    const repaired = new Set(fixes.flatMap(({ tests }) => tests));
    const failures = distinctFailures(reports, repaired);
    const total = (key) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(reports.map(({ usage }) => usage[key]));
    const errors = reports.flatMap(({ error }) => error ?? []);
    const isLeft = errors.length > 0 || failures.some(isOpen);
    const conclusion = fixes.length > 0
        ? isLeft
            ? 'partial'
            : 'fixed'
        : (PRECEDENCE.find((some) => reports.some((report) => report.conclusion === some)) ?? 'no-fix');
    const unfixedFirst = reports.toSorted((a, b) => a.fixes.length - b.fixes.length);
    return {
        ...first,
        conclusion,
        shard: null,
        fixes,
        failures,
        diagnoses: distinctDiagnoses(reports, repaired),
        suspects: distinct(unfixedFirst.flatMap(({ suspects }) => suspects), (suspect) => `${suspect.file}:${suspect.function}`),
        warnings: [
            ...new Set([
                ...(conclusion === 'error'
                    ? []
                    : errors.map(({ cause }) => `One of the jobs could not run: ${cause}`)),
                ...reports.flatMap(({ warnings }) => warnings),
            ]),
        ],
        stopped: reports.find(({ stopped }) => stopped)?.stopped ?? null,
        error: conclusion === 'error' ? (errors[0] ?? null) : null,
        usage: {
            seconds: Math.max(...reports.map(({ usage }) => usage.seconds)),
            candidates: total('candidates'),
            inputTokens: total('inputTokens'),
            outputTokens: total('outputTokens'),
            usd: total('usd'),
        },
    };
}
const isOpen = ({ status }) => status === 'unfixed' || status === 'environment';
/** A failure that one leg calls flaky may be real on another. */
function distinctFailures(reports, repaired) {
    const all = reports.flatMap(({ failures }) => failures);
    const realFirst = all.toSorted((a, b) => Number(isOpen(b)) - Number(isOpen(a)));
    return distinct(realFirst, ({ id }) => id).map((failure) => repaired.has(failure.id) ? { ...failure, status: 'fixed' } : failure);
}
function distinctDiagnoses(reports, repaired) {
    const isOvertaken = ({ kind, tests }) => NO_LUCK.has(kind) && tests.length > 0 && tests.every((id) => repaired.has(id));
    const standing = reports
        .flatMap(({ diagnoses }) => diagnoses)
        .filter((diagnosis) => !isOvertaken(diagnosis));
    return distinct(standing, ({ kind, tests }) => JSON.stringify([kind, tests.toSorted()]));
}
const distinct = (items, keyOf) => [...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(items, keyOf).values()].map(([first]) => first);
/** "2/4 and 3/4", for the shards of which there is no result. */
function missingShards(results) {
    const present = results.flatMap(({ report }) => report.shard ?? []);
    const of = Math.max(0, ...present.map((shard) => Number(shard.split('/')[1])));
    return ((0,_core_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listSome */ .XT)((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .range */ .y1)(1, of)
        .map((number) => `${number}/${of}`)
        .filter((shard) => !present.includes(shard))) || undefined);
}


/***/ })

};
