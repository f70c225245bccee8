export const id = 712;
export const ids = [712];
export const modules = {

/***/ 35153:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  qG: () => (/* binding */ concludeWith),
  bE: () => (/* binding */ post),
  $r: () => (/* binding */ targetOf)
});

// EXTERNAL MODULE: ./lib/core/errors.js
var errors = __webpack_require__(3828);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./lib/core/hash.js
var hash = __webpack_require__(77815);
// EXTERNAL MODULE: ./lib/report/result-folder.js
var result_folder = __webpack_require__(68882);
;// CONCATENATED MODULE: ./lib/github/api/artifact.js




/** Uploads the result folder, under a name that differs between legs, steps and attempts. */
async function uploadResult(folder, { job, directory, leg }, run, progress) {
    if (!process.env.ACTIONS_RUNTIME_TOKEN)
        return;
    const instead = 'Upload the folder in the output result-dir with actions/upload-artifact';
    // The client's own test for GitHub Enterprise Server, where it would print a long warning and give up.
    if (!/^github\.com$|\.ghe\.com$|\.localhost$/i.test(new URL(run.serverUrl).hostname)) {
        progress.step(`This server does not take artifacts from Regreen. ${instead}@v3.`);
        return;
    }
    // Of two artifacts with one name, a download takes the one with the higher id, which may be the older.
    const rerun = run.attempt > 1 ? `-attempt-${run.attempt}` : '';
    const name = `regreen-${job.replace(/[^\w-]/g, '-')}-${(0,hash/* shortHash */.B)([directory, leg, run.step])}${rerun}`;
    try {
        const client = new (await Promise.all(/* import() */[__webpack_require__.e(271), __webpack_require__.e(340), __webpack_require__.e(174)]).then(__webpack_require__.bind(__webpack_require__, 21174))).DefaultArtifactClient();
        const upload = (as) => client.uploadArtifact(as, (0,result_folder/* ownFilesIn */.h_)(folder), folder);
        await upload(name).catch((error) => {
            // If a reusable workflow is called twice, its jobs get the same name.
            if (!/\(409\)/.test((0,errors/* messageOf */.bD)(error)))
                throw error;
            return upload(`${name}-${(0,external_node_crypto_.randomUUID)().slice(0, 8)}`);
        });
    }
    catch (error) {
        progress.warn(`The result folder could not be uploaded (${(0,errors/* messageOf */.bD)(error)}). ${instead}, or rerun the job.`);
    }
}

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./lib/core/patches/diff.js
var patches_diff = __webpack_require__(82319);
// EXTERNAL MODULE: ./lib/core/patches/file-diffs.js
var file_diffs = __webpack_require__(83923);
// EXTERNAL MODULE: ./lib/core/text/words.js
var words = __webpack_require__(58602);
// EXTERNAL MODULE: ./lib/report/views/escape.js
var views_escape = __webpack_require__(76476);
;// CONCATENATED MODULE: ./lib/github/comments/annotations.js





/** GitHub shows ten annotations of each level per step, and Regreen's warnings count too. */
const MOST_FIXES = 5;
const MOST_SUSPECTS = 3;
const LONGEST_MESSAGE = 4000;
const safe = (text) => (0,views_escape/* inertInLog */.OR)((0,views_escape/* printable */.g$)(text));
/** Annotations need no token, so this is how a fork's pull request gets its fix. */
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
/** The fix's position on the head commit if it applies there, and otherwise on the tested commit. */
function placeOf({ patch, diff }) {
    const edit = patch?.find(({ before }) => before);
    if (edit)
        return { file: safe(edit.path), startLine: (0,patches_diff/* hunksOf */.Hs)(edit)[0]?.oldStart };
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
    return before && after ? (0,patches_diff/* mapLine */.TU)((0,patches_diff/* hunksOf */.Hs)({ path: file, before, after }), line) : undefined;
}

// EXTERNAL MODULE: ./lib/github/event/target.js
var event_target = __webpack_require__(95863);
// EXTERNAL MODULE: ./lib/report/views/apply-command.js
var apply_command = __webpack_require__(11467);
// EXTERNAL MODULE: ./lib/report/views/markdown.js
var markdown = __webpack_require__(73742);
// EXTERNAL MODULE: ./lib/github/comments/comment.js
var comments_comment = __webpack_require__(87207);
// EXTERNAL MODULE: ./lib/github/comments/record.js
var comments_record = __webpack_require__(89425);
// EXTERNAL MODULE: ./lib/github/delivery.js
var github_delivery = __webpack_require__(68079);
// EXTERNAL MODULE: ./lib/github/pulls/offers.js + 1 modules
var pulls_offers = __webpack_require__(53994);
// EXTERNAL MODULE: ./lib/github/api/errors.js
var api_errors = __webpack_require__(89185);
// EXTERNAL MODULE: ./lib/github/event/run-context.js
var run_context = __webpack_require__(81291);
// EXTERNAL MODULE: ./lib/github/issues/causes.js
var causes = __webpack_require__(10466);
// EXTERNAL MODULE: ./lib/github/api/commits.js
var commits = __webpack_require__(36822);
;// CONCATENATED MODULE: ./lib/github/pulls/own-branch.js


/** A branch that Regreen made. Its tip commit is the patch, on a parent that has exactly the base's files. */
class OwnBranch {
    context;
    name;
    constructor(context, name) {
        this.context = context;
        this.name = name;
    }
    async isTakenOver() {
        const tip = await this.tip();
        return !!tip && !(0,commits/* isUntouched */.O2)(tip);
    }
    async holdsNow(patch, fixes) {
        const tip = await this.tip();
        return !!tip && this.holds(tip, patch, fixes);
    }
    /** Creates the branch, replacing a leftover one. If it cannot, returns whose commits are on the branch. */
    async start(patch, fixes, base) {
        const tip = await this.tip();
        if (tip && !(0,commits/* isUntouched */.O2)(tip))
            return 'person';
        if (tip?.parents[0] === base)
            return (await this.update(patch, fixes, base)) ? 'made' : 'person';
        const sha = await (0,commits/* commitPatch */.q1)(this.context, patch, fixes, base);
        if (tip)
            await this.remove();
        try {
            await (0,commits/* createBranch */.lY)(this.context, this.name, sha);
        }
        catch (error) {
            // A retry, or another leg, was there first.
            const rival = (0,api_errors/* statusOf */.c2)(error) === 422 && (await this.tip());
            if (!rival)
                throw error;
            if (!(await this.holds(rival, patch, fixes)))
                return (0,commits/* isUntouched */.O2)(rival) ? 'other-leg' : 'person';
        }
        return 'made';
    }
    /** Never force-pushes, so a concurrent push cannot be lost. Returns false if a person has pushed. */
    async update(patch, fixes, base) {
        const { context } = this;
        const tip = await this.tip();
        if (!tip || !(0,commits/* isUntouched */.O2)(tip))
            return false;
        if (await this.holds(tip, patch, fixes))
            return true;
        const [before, now] = await Promise.all([
            context.files.commit(tip.parents[0] ?? ''),
            context.files.commit(base),
        ]);
        // Revert the old patch first, so that a merge, a squash and a rebase all give the same files.
        let parent = await (0,commits/* writeCommit */.rV)(context, 'Take back the earlier fix', before.tree, [tip.sha]);
        if (before.tree !== now.tree)
            parent = await (0,commits/* writeCommit */.rV)(context, 'Merge the base branch', now.tree, [parent, base]);
        await (0,commits/* advance */.np)(context, this.name, await (0,commits/* commitPatch */.q1)(context, patch, fixes, base, parent));
        return true;
    }
    async remove() {
        const { github } = this.context;
        const tip = await this.tip();
        if (tip && (0,commits/* isUntouched */.O2)(tip))
            await github.api.rest.git.deleteRef({ ...github.repo, ref: `heads/${this.name}` });
    }
    async holds(tip, patch, fixes) {
        if ((0,commits/* fixesIn */.Pi)(tip.message).join() !== fixes.map(({ id }) => id).join())
            return false;
        const there = await Promise.all(patch.map(({ path }) => this.context.files.read(tip.sha, path)));
        return patch.every(({ after }, at) => (after ? there[at]?.equals(after) : there[at] === null));
    }
    async tip() {
        const sha = await (0,commits/* tipOf */.nM)(this.context, this.name);
        return sha === undefined ? undefined : this.context.files.commit(sha);
    }
}

// EXTERNAL MODULE: ./lib/github/pulls/own-pulls.js
var own_pulls = __webpack_require__(9193);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/ignore/index.js
var ignore = __webpack_require__(70298);
;// CONCATENATED MODULE: ./lib/github/pulls/codeowners.js


/** Where GitHub looks, in its order. */
const CODEOWNERS_PATHS = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'];
const OWNER = /^(@[\w.-]+(\/[\w.-]+)?|\S+@\S+)$/;
/** A path's owners, as `user` or `org/team`. The last matching rule decides, even if it names nobody. */
function ownersOf(codeowners, path) {
    const rules = codeowners.split(/\r?\n/).flatMap((line) => {
        const [pattern, ...owners] = line.replace(/(^|\s)#.*/, '').match(/(\\.|\S)+/g) ?? [];
        // GitHub skips a line with .gitignore syntax that it does not support, or with an invalid owner.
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

;// CONCATENATED MODULE: ./lib/github/pulls/reviewers.js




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
async function requestReviewers(pull_number, patch, commit, context) {
    const { github, progress } = context;
    await github.attempt('request reviewers', 'pull-requests: write', async () => {
        const self = await github.login();
        const eligible = (names) => [...new Set(names)].filter((name) => name !== self && !name.endsWith('[bot]'));
        const owners = eligible(await codeOwners(patch, commit, context)).slice(0, MOST_OWNERS);
        const names = owners.length > 0 ? owners : eligible(await lastAuthors(patch, commit, context)).slice(0, MOST_AUTHORS);
        const refused = [];
        // One request each, since one person who has left the project would fail a joint request.
        for (const name of names) {
            const team = name.split('/')[1];
            await github.api.rest.pulls
                .requestReviewers({
                ...github.repo,
                pull_number,
                ...(team ? { team_reviewers: [team] } : { reviewers: [name] }),
            })
                .catch((error) => {
                if ((0,api_errors/* statusOf */.c2)(error) !== 422 && !(0,api_errors/* isDenied */.GZ)(error))
                    throw error;
                refused.push(name);
            });
        }
        if (refused.length > 0)
            progress.step(`GitHub would not ask ${(0,words/* listSome */.XT)(refused)} for a review. A person must be a collaborator, and asking a team needs a token that can read the organization.`);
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
    return (0,patches_diff/* hunksOf */.Hs)(edit).some(({ oldStart, removed }) => {
        const [first, last] = removed.length > 0 ? [oldStart, oldStart + removed.length - 1] : [oldStart - 1, oldStart];
        return first <= endingLine && startingLine <= last;
    });
}

;// CONCATENATED MODULE: ./lib/github/pulls/proposals.js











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
        this.pulls = new own_pulls/* OwnPulls */.N(delivery, base, this.marker);
    }
    /** One pull request with all of the run's fixes. `lead` is Markdown. */
    proposeAll(offers, commit, lead) {
        const view = { ...(0,github_delivery/* viewOf */.du)(this.delivery), head: commit, notes: [lead] };
        return this.propose({ offers, commit, view, report: this.delivery.gathered.report });
    }
    async propose(proposal) {
        const patch = (0,pulls_offers/* unionOf */.Z6)(proposal.offers);
        if (!patch)
            return {
                problem: 'The patch cannot be put on the branch exactly as it was verified, so there is no pull request.',
            };
        const proposed = await this.delivery.github.attempt('open or update a pull request', 'pull-requests: write', async () => {
            const own = this.ofCause(await this.pulls.list(), proposal);
            return own ? this.update(own, proposal, patch) : this.open(proposal, patch);
        });
        return proposed ?? { problem: "GitHub refused the pull request, and the job's log says why." };
    }
    async isProposed(tests) {
        return (await this.pulls.list()).some(({ isOpen, record }) => isOpen && (0,causes/* sharesTests */.uz)(record, tests));
    }
    /** Closes the pull requests whose tests no longer fail. */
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
    /** Legs that finish together may each open a pull request for one cause. Only the first stays open. */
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
        // Legs that find different fixes for one cause must not keep overwriting each other.
        if ((0,causes/* isSettled */.Is)(record, proposal.commit, this.delivery) && !this.holdsFix(pull, proposal))
            return { url };
        this.claimed.add(pull.number);
        // On an older base, the branch would revert the later commits.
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
        // Someone may have opened it by hand, from the link in an earlier warning.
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
            return { problem: `The branch \`${name}\` holds a person's commits, so Regreen left it alone.` };
        if (!pushed)
            return {
                problem: "Regreen could not push a branch, and the job's log says why.",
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
            const rival = (0,api_errors/* statusOf */.c2)(error) === 422 && (await findOpen());
            if (rival) {
                // Another leg opened it for its own fix, which this one has just replaced on the branch.
                const [own] = await this.pulls.among([rival]);
                if (own && !this.holdsFix(own, proposal) && (await branch.holdsNow(patch, proposal.offers)))
                    await this.write(own, { body: this.bodyOf(proposal, own) });
                return { url: rival.html_url };
            }
            const link = `${(0,run_context/* repositoryUrl */.E)(run)}/compare/${[this.base, name].map((ref) => ref.split('/').map(encodeURIComponent).join('/')).join('...')}?expand=1`;
            progress.warn(`${(0,api_errors/* describeApiError */.gg)('open a pull request', 'pull-requests: write', error)} The fix is on a branch: ${link}`);
            return {
                problem: `Regreen could not open a pull request, and the job's log says why. The fix is on a branch: [open it yourself](<${link}>).`,
            };
        }
    }
    /** A cause keeps its branch name. One that split off from another cause must not take that branch. */
    async branchFor(proposal) {
        const { directory } = this.delivery.subject;
        const name = this.topic
            ? `${own_pulls/* BRANCH_PREFIX */.s}${this.topic}${directory && `-${(0,hash/* shortHash */.B)(directory)}`}`
            : `${own_pulls/* BRANCH_PREFIX */.s}fix-${(0,hash/* shortHash */.B)([directory, this.base, testsOf(proposal).toSorted()[0]])}`;
        const isTaken = this.usedBranches.has(name) ||
            (await this.pulls.list()).some(({ isOpen, branch }) => isOpen && branch === name);
        const free = isTaken ? `${name}-${proposal.offers[0]?.id}` : name;
        this.usedBranches.add(free);
        return free;
    }
    /** A fix that a person closed is never offered again, nor another for its cause until the tests pass. */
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
        const fixes = (0,comments_record/* withOffered */.G)(record.fixes, offers.map((offer) => (0,comments_record/* offeredFix */.P_)(offer, commit, 'pull-request')));
        return (0,comments_record/* bodyWith */.$H)(this.marker, { ...record, fixes }, (mostBytes) => (0,markdown/* renderMarkdown */.G)(report, mostBytes - causes/* SPARE_BYTES */.W2, view));
    }
}
const testsOf = ({ offers }) => [...new Set(offers.flatMap(({ tests }) => tests))];

// EXTERNAL MODULE: ./lib/core/collections.js
var collections = __webpack_require__(68710);
// EXTERNAL MODULE: ./lib/report/patches.js
var patches = __webpack_require__(56160);
;// CONCATENATED MODULE: ./lib/github/issues/cause-issues.js




const MOST_CLOSED = 100;
/** The issues that Regreen keeps for the causes on one branch that have no pull request. */
class CauseIssues {
    delivery;
    branch;
    marker;
    known;
    claimed = new Set();
    /** For each test's hash, the URL of the pull request or issue that tracks it in this run. */
    homes = new Map();
    constructor(delivery, branch) {
        this.delivery = delivery;
        this.branch = branch;
        this.marker = (0,causes/* causeMarker */.a9)(delivery, branch);
    }
    /** Opens or updates the issue for the report's failures, unless a person closed it. Returns its URL. */
    async keep(report, commit, view) {
        const { github, progress } = this.delivery;
        const tests = report.failures.map(({ id }) => id);
        const bodyAfter = (earlier) => (0,comments_record/* bodyWith */.$H)(this.marker, (0,causes/* failingRecord */.mF)(tests, commit, this.delivery, earlier?.record), (mostBytes) => (0,markdown/* renderMarkdown */.G)(report, mostBytes - causes/* SPARE_BYTES */.W2, view));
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
    /** Records that `url` tracks these tests, so that no other issue stays open for them alone. */
    place(tests, url) {
        for (const test of tests)
            this.homes.set((0,hash/* shortHash */.B)(test), url);
    }
    /** Closes the issues whose tests no longer fail, or are all tracked elsewhere. */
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
    /** The issue for these tests: the oldest open one, else one closed by a person, else by Regreen. */
    ofCause(issues, tests) {
        const rank = ({ isOpen, record }) => (isOpen ? 0 : record.state === 'failing' ? 1 : 2);
        return issues
            .filter(({ number }) => !this.claimed.has(number))
            .filter(({ record }) => record.state !== 'passed' && (0,causes/* sharesTests */.uz)(record, tests))
            .sort((a, b) => rank(a) - rank(b) || a.number - b.number)[0];
    }
    /** Matrix legs that finish together may each open an issue. The first is kept and returned. */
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

// EXTERNAL MODULE: ./lib/core/fix-policy.js
var fix_policy = __webpack_require__(79059);
;// CONCATENATED MODULE: ./lib/github/pulls/push.js



/** The most commits that Regreen makes on one branch. */
const MOST_COMMITS = 3;
/** Commits the fixes onto the head that was tested, all of them or none. */
async function pushFixes(offers, { branch, head, base }, delivery) {
    const { github, gathered, hasRivals } = delivery;
    const patch = (0,pulls_offers/* unionOf */.Z6)(offers);
    if (!branch)
        return { declined: "Regreen commits only to this repository's own branches" };
    const unasked = offers.find(({ kind }) => !fix_policy/* FIX_POLICY */.x5[kind].mayCommit);
    if (unasked)
        return { declined: `an update of ${unasked.kind} is committed only when someone asks for it` };
    if (offers.some((offer) => !fix_policy/* FIX_POLICY */.x5[(0,fix_policy/* kindOfFix */.nf)(offer)].mayCommit))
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
        const declined = await whyItWouldLoop(`${base ?? defaultBranch}...${head}`, offers, delivery);
        if (declined)
            return { declined };
        const commit = await (0,commits/* commitPatch */.q1)(delivery, patch, offers, head);
        // A fast-forward would also succeed on a branch that was reset to an earlier commit.
        if ((await (0,commits/* tipOf */.nM)(delivery, branch)) !== head)
            return { isStale: true };
        try {
            await (0,commits/* advance */.np)(delivery, branch, commit);
        }
        catch (error) {
            const tip = await (0,commits/* tipOf */.nM)(delivery, branch);
            if (tip === head)
                throw error;
            if (tip !== commit)
                return { isStale: true };
        }
        return { commit };
    });
    return pushed ?? { declined: "GitHub refused, and the job's log says why" };
}
async function whyItWouldLoop(basehead, offers, { github }) {
    const { data } = await github.api.rest.repos.compareCommitsWithBasehead({ ...github.repo, basehead });
    const history = data.commits.map(({ commit }) => (0,commits/* fixesIn */.Pi)(commit.message));
    if (history.at(-1)?.length)
        return "the last commit is already Regreen's";
    if (offers.some(({ id }) => history.flat().includes(id)))
        return 'it was committed to this branch before';
    if (history.filter((ids) => ids.length > 0).length >= MOST_COMMITS)
        return `Regreen has already made ${MOST_COMMITS} commits on this branch`;
    return undefined;
}

;// CONCATENATED MODULE: ./lib/github/pulls/to-branch.js













/** The most pull requests, and the most issues, from one run. A broken environment must not cause a flood. */
const MOST_CAUSES = 10;
/** For a run that has no pull request: a schedule, a manual run or a push. */
async function deliverToBranch(target, delivery) {
    const { deliveryMode, run, gathered, progress } = delivery;
    const commits = deliveryMode === 'commit' && !target.isDefault;
    const proposes = (deliveryMode === 'pull-request' && !target.branch.startsWith(own_pulls/* BRANCH_PREFIX */.s)) ||
        (deliveryMode !== 'comment' && target.isDefault && (0,event_target/* isUnattended */.VH)(run.tested.event));
    if (deliveryMode === 'commit' && target.isDefault && gathered.fixes.length > 0)
        progress.warn('Regreen never commits to the default branch. For a pull request against it, use deliver: pull-request.');
    const commit = gathered.report.tested.commit;
    if (!commit || !(commits || proposes) || !(await isOnBranch(commit, target.branch, delivery)))
        return { unposted: gathered.fixes };
    const offers = await (0,github_delivery/* offersOn */.tb)(commit, delivery);
    if (proposes)
        return syncPullsAndIssues(target, commit, offers, delivery);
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
        .catch(api_errors/* absentOn404 */.lz);
    if (comparison?.data.behind_by === 0)
        return true;
    progress.warn(`The commit that was tested, ${commit.slice(0, 7)}, is not on ${branch}, so the result is only in the job summary. Check out the run's own commit.`);
    return false;
}
/** Opens a pull request for each cause with a fix and an issue for each without, and closes obsolete ones. */
async function syncPullsAndIssues({ branch, isDefault }, commit, offers, delivery) {
    const { github, gathered, progress } = delivery;
    const proposals = new Proposals(delivery, branch);
    const issues = new CauseIssues(delivery, branch);
    const keepIssue = async (report, view) => isDefault &&
        github.attempt('keep an issue for a failure that has no pull request', 'issues: write', () => issues.keep(report, commit, view));
    // The parts of a migration go into one pull request.
    const isPart = ({ kind, engine, from }) => (0,patches/* migrationKinds */.uT)(from[0].report).includes(kind) && (kind !== 'source' || engine === 'migrate');
    const groups = [...(0,collections/* groupBy */.$z)(offers, (offer) => (isPart(offer) ? offer.from[0] : offer)).values()];
    const delivered = { unposted: groups.slice(MOST_CAUSES).flat() };
    for (const group of groups.slice(0, MOST_CAUSES)) {
        const { report, view } = evidenceFor(group, delivery);
        const { url, problem } = await proposals.propose({ offers: group, commit, report, view });
        delivered.pullRequestUrl ??= url;
        if (url)
            issues.place(group.flatMap(({ tests }) => tests), url);
        const applyCommands = Object.fromEntries(group.map(({ kind, patch }) => [kind, patch && (0,apply_command/* applyCommand */.s)((0,patches_diff/* diffBytes */.DL)(patch), delivery.secrets)]));
        if (problem && !(await keepIssue(report, { ...view, notes: [problem], applyCommands })))
            delivered.unposted.push(...group);
    }
    const unpatched = causesWithoutPatch(gathered.report).filter((tests) => !groups.some((group) => tests.every((id) => group.some((offer) => offer.tests.includes(id)))));
    for (const tests of unpatched.slice(0, MOST_CAUSES)) {
        // A run that found no fix does not invalidate the fix that an earlier run proposed.
        if (await proposals.isProposed(tests).catch(() => false))
            continue;
        const checks = offers.length > 0 ? [] : gathered.report.checks;
        const report = {
            ...(0,causes/* reportOn */.Sb)(tests, gathered.report),
            conclusion: 'no-fix',
            recommended: null,
            fixes: [],
            checks,
        };
        if (!(await keepIssue(report, { ...(0,github_delivery/* viewOf */.du)(delivery), cautions: [] })))
            break;
    }
    const beyond = Math.max(0, groups.length - MOST_CAUSES) + Math.max(0, unpatched.length - MOST_CAUSES);
    if (beyond > 0)
        progress.warn(`${(0,words/* count */.U9)(beyond, 'further cause')} got no pull request or issue in this run. See the job summary.`);
    // A token that cannot read them has not opened any, so a denial is not worth a warning.
    const tidy = (what, needs, work) => work.catch((error) => ((0,api_errors/* isDenied */.GZ)(error) ? progress.step : progress.warn)((0,api_errors/* describeApiError */.gg)(`close the ${what} that are no longer needed`, needs, error)));
    await tidy('pull requests', 'pull-requests: write', proposals.retire(commit));
    if (isDefault)
        await tidy('issues', 'issues: write', issues.retire(commit));
    return delivered;
}
function evidenceFor(group, { run, gathered }) {
    const [offer] = group;
    const [{ report }] = offer.from;
    const view = (0,github_delivery/* viewOf */.du)({
        run,
        gathered: { ...gathered, fixes: group, results: offer.from.slice(0, 1), isApart: false },
    });
    const own = (0,causes/* reportOn */.Sb)(group.flatMap(({ tests }) => tests), report);
    const proposals = own.proposals.filter(({ kind }) => kind === 'requirements' || group.some((each) => each.kind === kind));
    const asFix = { conclusion: 'fixed', fixes: [offer], proposals };
    const asProposal = { conclusion: 'proposed', fixes: [] };
    const notes = report.fixes.length > 1 ? ['The checks below ran with the other fixes of the same run in place.'] : [];
    return {
        report: {
            ...own,
            ...(offer.kind === 'source' ? asFix : asProposal),
            recommended: offer.kind,
            suspects: [],
        },
        view: { ...view, notes },
    };
}
/** Groups the unrepaired tests by diagnosis. Flaky tests are left out: their issue would keep reopening. */
function causesWithoutPatch({ failures, diagnoses }) {
    const passing = new Set(['fixed', 'flaky', 'order-dependent', 'not-reproduced']);
    const left = new Set(failures.filter(({ status }) => !passing.has(status)).map(({ id }) => id));
    const diagnosed = diagnoses.map(({ tests }) => tests.filter((id) => left.delete(id)));
    return [...diagnosed, [...left]].filter((tests) => tests.length > 0);
}

;// CONCATENATED MODULE: ./lib/github/issues/to-issue.js









/** Someone asked for this repair, so always answer: with a pull request, or else a comment. */
async function deliverToIssue({ number, branch }, delivery) {
    const { github, gathered, subject, deliveryMode } = delivery;
    const { report, fixes } = gathered;
    const commit = report.tested.commit ?? '';
    const isPlaceable = fixes.length > 0 && (await isOnBranch(commit, branch, delivery));
    const offers = isPlaceable ? await (0,github_delivery/* offersOn */.tb)(commit, delivery) : fixes;
    const patch = (0,pulls_offers/* unionOf */.Z6)(offers);
    // If tests were already failing, the fix repairs those, and the issue may be about something else.
    const bringsTest = report.conclusion === 'fixed' && patch?.some(({ before }) => !before);
    const lead = bringsTest
        ? `Fixes #${number}.`
        : `Asked for in #${number}. It repairs tests that were already failing.`;
    const { url, closed, problem } = patch && deliveryMode !== 'comment'
        ? await new Proposals(delivery, branch, `issue-${number}`).proposeAll(offers, commit, lead)
        : {};
    const notes = [problem, closed && `This fix was [proposed before, and closed](${closed}).`].flatMap((note) => note || []);
    const view = {
        ...(0,github_delivery/* viewOf */.du)(delivery),
        notes,
        applyCommands: { source: patch && (0,apply_command/* applyCommand */.s)((0,patches_diff/* diffBytes */.DL)(patch), delivery.secrets) },
    };
    const marker = (0,comments_comment/* markerOf */.we)(subject);
    const record = {
        fixes: (0,comments_record/* withOffered */.G)([], offers.map((offer) => (0,comments_record/* offeredFix */.P_)(offer, commit, url ? 'pull-request' : 'diff'))),
    };
    const body = (0,comments_record/* bodyWith */.$H)(marker, record, (mostBytes) => url ? `### Regreen: there is [a pull request](${url}) for this` : (0,markdown/* renderMarkdown */.G)(report, mostBytes, view));
    // GitHub links the pull request in the issue anyway, so only update an existing comment.
    const comment = await github.attempt('comment on the issue', 'issues: write', () => (0,comments_comment/* keepComment */.Xz)(github, number, marker, (earlier) => (url && earlier === undefined ? undefined : body)));
    return { commentUrl: comment?.url, pullRequestUrl: url, unposted: url || comment ? [] : offers };
}

// EXTERNAL MODULE: ./lib/report/views/wording.js
var wording = __webpack_require__(23723);
// EXTERNAL MODULE: ./lib/github/comments/pull-comment.js
var pull_comment = __webpack_require__(72503);
// EXTERNAL MODULE: ./lib/github/comments/review.js + 1 modules
var comments_review = __webpack_require__(56110);
// EXTERNAL MODULE: ./lib/report/earlier-result.js
var earlier_result = __webpack_require__(85334);
;// CONCATENATED MODULE: ./lib/github/pulls/offer-notes.js







const MOST_DESCRIBED = 5;
/** What a comment says about its patches: where each went, and the command that applies each kind. */
function describeOffers(offers, { ways, notes }, secrets) {
    const open = offers.filter(({ id }) => ways.get(id)?.way !== 'commit');
    const applyCommands = {};
    const patches = [];
    const leftOut = [];
    for (const [kind, alike] of (0,collections/* groupBy */.$z)(open, (offer) => offer.kind)) {
        const fitting = [];
        for (const offer of alike)
            if ((0,pulls_offers/* unionOf */.Z6)([...fitting, offer]))
                fitting.push(offer);
        const patch = (0,pulls_offers/* unionOf */.Z6)(fitting);
        // Without the head's files, the diffs are still right for the tree that was tested.
        const diff = patch
            ? (0,patches_diff/* diffBytes */.DL)(patch)
            : Buffer.from((0,file_diffs/* writeFileDiffs */.sy)(alike.flatMap(({ diff }) => (0,file_diffs/* readFileDiffs */.x2)(diff) ?? [])));
        if (diff.length > 0)
            applyCommands[kind] = (0,apply_command/* applyCommand */.s)(diff, secrets);
        if (!patch)
            continue;
        leftOut.push(...alike.filter((offer) => !fitting.includes(offer)));
        const fixes = fitting.slice(0, MOST_DESCRIBED).map(({ id, explanation, tests }) => ({
            id,
            explanation: (0,words/* clip */.$Q)(explanation, 200),
            tests: tests.slice(0, MOST_DESCRIBED).map((test) => (0,words/* clip */.$Q)(test, 150)),
            total: tests.length,
        }));
        if (applyCommands[kind])
            patches.push({ kind, hash: (0,earlier_result/* hashOf */.qQ)(secrets.narrowPatch(diff)), fixes });
    }
    const noteOn = (offer) => {
        const isLeftOut = leftOut.includes(offer);
        const reason = offer.needsMerge
            ? 'It applies once the base branch is merged in.'
            : isLeftOut && offer.patch && 'It edits the same lines as another fix.';
        return [ways.get(offer.id)?.note, reason, isLeftOut && 'The command below leaves it out.']
            .filter(Boolean)
            .join(' ');
    };
    return {
        notes,
        patchNotes: new Map(offers.map((offer) => [offer.diff, noteOn(offer)])),
        applyCommands,
        patches,
    };
}

;// CONCATENATED MODULE: ./lib/github/pulls/to-pull-request.js














const FROM_THE_FORK = "The proof comes from this pull request's own run, which its author controls. Read the patch before you take it.";
/** Makes a commit or a pull request if asked to, and otherwise suggestions. A comment shows every diff. */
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
    const marker = (0,comments_comment/* markerOf */.we)(subject);
    const commenting = (work) => github.attempt('comment on the pull request', 'pull-requests: write', work);
    const { offers, alternatives, head } = await offersOnHead(pull, delivery);
    const comments = await commenting(() => (0,comments_comment/* ownComments */.D5)(github, pull.number, marker));
    const earlier = comments?.[0]?.body;
    if (comments && earlier === undefined && !(0,pull_comment/* takesComment */.Av)(earlier, news))
        return {};
    const review = new comments_review/* Review */.p(github, pull, (0,comments_comment/* subjectId */.iL)(subject), delivery.secrets);
    const view = (0,github_delivery/* viewOf */.du)(delivery);
    const caution = delivery.isRelayed && !pull.ownBranch ? FROM_THE_FORK : undefined;
    const sent = { ways: new Map(), notes: [] };
    if (offers.length > 0 && (0,pull_comment/* takesComment */.Av)(earlier, news)) {
        const ofSource = offers.filter(({ kind }) => kind === 'source');
        if (delivery.deliveryMode === 'commit' &&
            (await commit(ofSource.length > 0 ? ofSource : offers, pull, delivery, sent)) === 'stale')
            return stale();
        if (delivery.deliveryMode === 'pull-request')
            await stack(offers, pull, delivery, sent);
        if (sent.ways.size === 0)
            await suggest(offers, review, delivery, sent, caution);
    }
    const offered = offers.map((offer) => (0,comments_record/* offeredFix */.P_)(offer, pull.head, sent.ways.get(offer.id)?.way ?? 'diff'));
    const { patches, ...notes } = describeOffers([...offers, ...alternatives], sent, delivery.secrets);
    const fullView = {
        ...view,
        ...notes,
        takesCommands: !!pull.ownBranch && patches.length > 0,
        head,
        cautions: [...view.cautions, ...(caution ? [caution] : [])],
    };
    const render = (mostBytes) => (0,markdown/* renderMarkdown */.G)(gathered.report, mostBytes, fullView);
    const comment = comments &&
        (await commenting(() => (0,comments_comment/* keepComment */.Xz)(github, pull.number, marker, (body) => (0,pull_comment/* composeComment */.Sq)(body, news, { offered, patches }, render))));
    const standing = (0,pull_comment/* standingFixes */.SC)(comment?.body);
    if (comment) {
        if (earlier !== undefined || offers.some(({ id }) => !standing.includes(id)))
            await github.attempt('withdraw an old suggestion', 'pull-requests: write', () => review.withdrawAllBut((0,pull_comment/* suggestedFixes */.R7)(comment.body)));
        if (delivery.deliveryMode === 'pull-request' &&
            gathered.report.conclusion === 'green' &&
            standing.length === 0)
            await github.attempt('close the pull request of the fix', 'pull-requests: write', async () => stackOn(pull, delivery)?.closeAll());
    }
    return {
        commentUrl: comment?.url,
        pullRequestUrl: sent.pullRequestUrl,
        unposted: offers.filter(({ id }) => !sent.ways.has(id) && !standing.includes(id)),
    };
}
/** A workflow may check out any commit. Fixes are applied to the head, and name it, only if it was tested. */
async function offersOnHead(pull, delivery) {
    const { fixes, alternatives, report } = delivery.gathered;
    if (report.conclusion === 'green')
        return { offers: [], alternatives: [] };
    const isOfHead = await delivery.github.attempt('look up the commit that was tested', 'contents: read', () => (0,event_target/* isOfRun */.NG)(report.tested.commit, delivery));
    if (!isOfHead)
        return { offers: fixes, alternatives };
    const place = (some) => (0,github_delivery/* offersOn */.tb)(pull.head, delivery, some);
    return { offers: await place(fixes), alternatives: await place(alternatives), head: pull.head };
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
/** Proposals against the pull request's branch. None on a fork, or on Regreen's own, to avoid a loop. */
function stackOn({ ownBranch, number }, delivery) {
    return ownBranch && !ownBranch.startsWith(own_pulls/* BRANCH_PREFIX */.s)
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
    // Do not offer a one-click revert of a change that looks intended.
    const looksIntended = gathered.report.diagnoses.some(wording/* isOutdatedTest */.zT);
    const wanted = offers.filter(({ reverts }) => !(reverts && looksIntended));
    const apart = gathered.isApart ? 'It was not tested together with the other fixes.' : '';
    try {
        for (const [id, url] of await review.suggest(wanted, `${apart} ${caution}`.trim()))
            sent.ways.set(id, { way: 'suggestion', note: `[Commit the suggestion](${url}).` });
    }
    catch (error) {
        // The comment needs the same permission, and its warning will name it.
        if (!(0,api_errors/* isDenied */.GZ)(error))
            progress.warn((0,api_errors/* describeApiError */.gg)('post the fix as a suggestion, so it is a diff in the comment', 'pull-requests: write', error));
    }
}

;// CONCATENATED MODULE: ./lib/github/deliver.js




/** Posts one job's result. Errors are only warnings, since the summary and the folder have the result. */
async function deliver(target, delivery) {
    const { github, gathered, deliveryMode, run, progress } = delivery;
    const { conclusion, tested } = gathered.report;
    const unposted = { unposted: gathered.fixes };
    if (deliveryMode === 'comment' &&
        (target ? target.kind === 'branch' : !run.pullRequest) &&
        conclusion !== 'green')
        progress.warn(`deliver is comment, but the ${run.event} event has no pull request to comment on. The result is in the job summary.`);
    // A ranking or an error says nothing about a fix that an earlier run or step has posted.
    const hasVerdict = conclusion !== 'located' && conclusion !== 'error';
    if (!target || (!hasVerdict && target.kind !== 'issue'))
        return unposted;
    const delivered = await github.attempt('post the result', 'contents: read', async () => {
        if (target.kind === 'issue')
            return deliverToIssue(target, delivery);
        // A rejected patch from `verify` says nothing about the branch.
        if (target.kind === 'branch')
            return conclusion === 'rejected' ? {} : deliverToBranch(target, delivery);
        // Under workflow_run a checkout is of the default branch unless it says otherwise.
        const isElsewhere = run.upstream && !(await (0,event_target/* isOfRun */.NG)(tested.commit, delivery));
        return isElsewhere ? unposted : deliverToPullRequest(target, delivery);
    });
    return delivered ?? unposted;
}

// EXTERNAL MODULE: ./lib/report/origin.js
var report_origin = __webpack_require__(42194);
// EXTERNAL MODULE: ./lib/report/received/gather.js
var gather = __webpack_require__(50453);
// EXTERNAL MODULE: ./lib/action/step.js + 3 modules
var action_step = __webpack_require__(63269);
;// CONCATENATED MODULE: ./lib/action/post.js










/** Shows, posts and uploads the result of this very step. */
async function concludeWith(result, step, { isCancelled = false, uploads = true } = {}) {
    const { run, origin, options, progress } = step;
    const { report, folder, patchFiles } = result;
    const gathered = (0,gather/* gather */.kg)([{ report, origin, patches: (0,result_folder/* readPatches */.fN)(patchFiles) }]);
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
    return step.github.attempt('look up where the result belongs', 'pull-requests: read', () => (0,event_target/* findTarget */.FB)(step));
}
async function post(target, deliveries, { run, deliveryMode, files }) {
    const urls = {};
    for (const delivery of deliveries) {
        const { commentUrl, pullRequestUrl, unposted = [] } = await deliver(target, delivery);
        urls.comment ??= commentUrl;
        urls.pull ??= pullRequestUrl;
        // Under workflow_run, an annotation would land on the default branch.
        if (deliveryMode === 'none' || run.upstream)
            continue;
        annotateFixes(unposted);
        const { report } = delivery.gathered;
        if (report.conclusion !== 'fixed' && report.conclusion !== 'proposed')
            await annotateSuspects(report, run.pullRequest && { files, head: run.pullRequest.head });
    }
    (0,action_step/* setOutput */.uH)('comment-url', urls.comment);
    (0,action_step/* setOutput */.uH)('pull-request-url', urls.pull);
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

/***/ 95863:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FB: () => (/* binding */ findTarget),
/* harmony export */   NG: () => (/* binding */ isOfRun),
/* harmony export */   VH: () => (/* binding */ isUnattended)
/* harmony export */ });
/* harmony import */ var _api_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89185);

const isUnattended = (event) => event === 'schedule' || event === 'workflow_dispatch';
/** Undefined where the result has nowhere to go but the job summary. */
async function findTarget(context) {
    const { run, github, deliveryMode } = context;
    const { event, branch } = run.tested;
    if (!run.repository || deliveryMode === 'none')
        return undefined;
    if (run.pullRequest)
        return pullOfEvent(run.pullRequest, context);
    if (run.issue)
        return { kind: 'issue', number: run.issue.number, branch: await github.defaultBranch() };
    // A fork's branch may be called main too.
    if (run.upstream && (event.startsWith('pull_request') || !github.isThisRepository(run.upstream.repository)))
        return pullOfBranch(context, run.upstream.repository);
    if (!branch || event === 'merge_group' || (deliveryMode === 'auto' && !isUnattended(event)))
        return undefined;
    const isDefault = branch === (await github.defaultBranch());
    const findPull = () => pullOfBranch(context, github.fullName);
    const pull = !isDefault &&
        deliveryMode !== 'auto' &&
        (await github.attempt("look for the branch's pull request", 'pull-requests: read', findPull));
    return pull || { kind: 'branch', branch, isDefault };
}
async function pullOfEvent({ number, head }, context) {
    const { api, repo } = context.github;
    const pull = await api.rest.pulls.get({ ...repo, pull_number: number }).catch((error) => {
        // Posting the comment will report a denial. After any other error, the head may have moved.
        if (!(0,_api_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isDenied */ .GZ)(error))
            throw error;
    });
    return pull ? targetOf(pull.data, head, context) : { kind: 'pull', number, head, isStale: false };
}
/** The payload of a fork's run lists no pull request, and that of a deleted fork names no owner either. */
async function pullOfBranch(context, repository) {
    const { github, run } = context;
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
    return pull && targetOf(pull, commit, context);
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
