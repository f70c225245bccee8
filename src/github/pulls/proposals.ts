import { shortHash } from '../../core/hash.js'
import type { Patch } from '../../core/types.js'
import type { Report } from '../../report/schema.js'
import { renderMarkdown, type View } from '../../report/views/markdown.js'
import { describeApiError, statusOf } from '../api/errors.js'
import { bodyWith, offeredFix, withOffered } from '../comments/record.js'
import { type Delivery, viewOf } from '../delivery.js'
import { repositoryUrl } from '../event/run-context.js'
import {
  afterRun,
  causeMarker,
  failingRecord,
  isOvertaken,
  isSettled,
  retirement,
  SPARE_BYTES,
  sharesTests,
  testsInTitle,
} from '../issues/causes.js'
import { type Offer, unionOf } from './offers.js'
import { OwnBranch } from './own-branch.js'
import { BRANCH_PREFIX, type OwnPull, OwnPulls } from './own-pulls.js'
import { requestReviewers } from './reviewers.js'

export interface PullProposal {
  offers: readonly Offer[]
  /** The commit of the base branch that the offers' patches are for. */
  commit: string
  report: Report
  view: View
}

/** If the fix could not be proposed, `problem` says why in Markdown. */
export interface Proposed {
  url?: string
  /** The pull request in which a person turned it down. */
  closed?: string
  problem?: string
}

/** The pull requests that Regreen opens against one branch. It never merges one. */
export class Proposals {
  private readonly marker: string
  private readonly pulls: OwnPulls
  private readonly claimed = new Set<number>()
  private readonly usedBranches = new Set<string>()

  /** With a `topic`, such as an issue, there is one pull request for it and not one for each cause. */
  constructor(
    private readonly delivery: Delivery,
    private readonly base: string,
    private readonly topic = '',
  ) {
    this.marker = causeMarker(delivery, base, topic)
    this.pulls = new OwnPulls(delivery, base, this.marker)
  }

  /** One pull request with all of the run's fixes. `lead` is Markdown. */
  proposeAll(offers: readonly Offer[], commit: string, lead: string): Promise<Proposed> {
    const view = { ...viewOf(this.delivery), head: commit, notes: [lead] }
    return this.propose({ offers, commit, view, report: this.delivery.gathered.report })
  }

  async propose(proposal: PullProposal): Promise<Proposed> {
    const patch = unionOf(proposal.offers)
    if (!patch)
      return {
        problem:
          'The patch cannot be put on the branch exactly as it was verified, so there is no pull request.',
      }
    const proposed = await this.delivery.github.attempt(
      'open or update a pull request',
      'pull-requests: write',
      async () => {
        const own = this.ofCause(await this.pulls.list(), proposal)
        return own ? this.update(own, proposal, patch) : this.open(proposal, patch)
      },
    )
    return proposed ?? { problem: "GitHub refused the pull request, and the job's log says why." }
  }

  async isProposed(tests: readonly string[]): Promise<boolean> {
    return (await this.pulls.list()).some(({ isOpen, record }) => isOpen && sharesTests(record, tests))
  }

  /** Closes the pull requests whose tests no longer fail. */
  async retire(commit: string): Promise<void> {
    for (const pull of await this.pulls.list()) {
      const change = !this.claimed.has(pull.number) && !pull.isMerged && afterRun(pull, this.delivery)
      if (change && !(await isOvertaken(pull.record, commit, this.delivery))) await this.write(pull, change)
    }
  }

  async closeAll(): Promise<void> {
    for (const pull of (await this.pulls.list()).filter(({ isOpen }) => isOpen))
      await this.write(pull, retirement(pull))
  }

  private ofCause(pulls: readonly OwnPull[], proposal: PullProposal): OwnPull | undefined {
    const open = pulls.filter((pull) => pull.isOpen && !this.claimed.has(pull.number))
    return (
      open.find((pull) => this.holdsFix(pull, proposal)) ??
      open.find((pull) => this.topic || sharesTests(pull.record, testsOf(proposal)))
    )
  }

  /** Legs that finish together may each open a pull request for one cause. Only the first stays open. */
  private async yieldToEarlier(number: number, proposal: PullProposal): Promise<OwnPull | undefined> {
    const open = await this.pulls.openNow().catch(() => [])
    const own = open.find((pull) => pull.number === number)
    const earlier = this.ofCause(
      open.filter((pull) => pull.number < number),
      proposal,
    )
    if (!own || !earlier) return undefined
    await this.write(own, retirement(own, earlier.url))
    return earlier
  }

  private async write(pull: OwnPull, change: { body: string; state?: 'closed' }): Promise<void> {
    const { github, progress } = this.delivery
    const branch = new OwnBranch(this.delivery, pull.branch)
    if (change.state && (await branch.isTakenOver())) {
      progress.step(`${pull.url} is no longer needed, but stays open because a person has pushed to it.`)
      return
    }
    await github.api.rest.pulls.update({ ...github.repo, pull_number: pull.number, ...change })
    if (change.state)
      await github.attempt(`delete the branch ${pull.branch}`, 'contents: write', () => branch.remove())
  }

  private async update(pull: OwnPull, proposal: PullProposal, patch: Patch): Promise<Proposed> {
    const { github, progress } = this.delivery
    const { url, record } = pull
    this.usedBranches.add(pull.branch)
    // Legs that find different fixes for one cause must not keep overwriting each other.
    if (isSettled(record, proposal.commit, this.delivery) && !this.holdsFix(pull, proposal)) return { url }
    this.claimed.add(pull.number)
    // On an older base, the branch would revert the later commits.
    if (await isOvertaken(record, proposal.commit, this.delivery)) return { url }
    const branch = new OwnBranch(this.delivery, pull.branch)
    if (await branch.isTakenOver()) {
      progress.step(`${url} is left as it is, because a person has pushed to it.`)
      return { url }
    }
    const isCurrent = await github.attempt(`update the branch ${pull.branch}`, 'contents: write', () =>
      branch.update(patch, proposal.offers, proposal.commit),
    )
    const body = this.bodyOf(proposal, pull)
    if (isCurrent && body !== pull.body)
      await github.api.rest.pulls.update({ ...github.repo, pull_number: pull.number, body })
    return { url }
  }

  private async open(proposal: PullProposal, patch: Patch): Promise<Proposed> {
    const { github, progress, run } = this.delivery
    const name = await this.branchFor(proposal)
    const onBranch = () => this.pulls.fetch({ state: 'all', head: `${github.repo.owner}:${name}` })
    const earlier = await onBranch()
    // Someone may have opened it by hand, from the link in an earlier warning.
    const adopted = earlier.find(({ state }) => state === 'open')
    if (adopted) return { url: adopted.html_url }
    const closed =
      earlier.find(({ body, merged_at }) => !merged_at && !body?.startsWith(this.marker))?.html_url ??
      [...(await this.pulls.among(earlier)), ...(await this.pulls.list())].find((pull) =>
        this.isTurnedDown(pull, proposal),
      )?.url
    if (closed) {
      progress.step(`A person closed ${closed}, so the fix is not proposed again.`)
      return { closed }
    }

    const branch = new OwnBranch(this.delivery, name)
    const pushed = await github.attempt(`push the branch ${name}`, 'contents: write', () =>
      branch.start(patch, proposal.offers, proposal.commit),
    )
    // That leg is about to open the pull request.
    if (pushed === 'other-leg') return {}
    if (pushed === 'person')
      return { problem: `The branch \`${name}\` holds a person's commits, so Regreen left it alone.` }
    if (!pushed)
      return {
        problem: "Regreen could not push a branch, and the job's log says why.",
      }
    const findOpen = async () => (await onBranch()).find(({ state }) => state === 'open')
    try {
      const details = {
        head: name,
        base: this.base,
        title: `Repair ${testsInTitle(testsOf(proposal))}`,
        body: this.bodyOf(proposal),
      }
      const pull = await github.createOnce<{ number: number; html_url: string }>(
        async (once) => (await github.api.rest.pulls.create({ ...github.repo, ...once, ...details })).data,
        findOpen,
      )
      this.claimed.add(pull.number)
      const first = await this.yieldToEarlier(pull.number, proposal)
      if (first) return { url: first.url }
      await requestReviewers(pull.number, patch, proposal.commit, this.delivery)
      return { url: pull.html_url }
    } catch (error) {
      const rival = statusOf(error) === 422 && (await findOpen())
      if (rival) {
        // Another leg opened it for its own fix, which this one has just replaced on the branch.
        const [own] = await this.pulls.among([rival])
        if (own && !this.holdsFix(own, proposal) && (await branch.holdsNow(patch, proposal.offers)))
          await this.write(own, { body: this.bodyOf(proposal, own) })
        return { url: rival.html_url }
      }
      const link = `${repositoryUrl(run)}/compare/${[this.base, name].map((ref) => ref.split('/').map(encodeURIComponent).join('/')).join('...')}?expand=1`
      progress.warn(
        `${describeApiError('open a pull request', 'pull-requests: write', error)} The fix is on a branch: ${link}`,
      )
      return {
        problem: `Regreen could not open a pull request, and the job's log says why. The fix is on a branch: [open it yourself](<${link}>).`,
      }
    }
  }

  /** A cause keeps its branch name. One that split off from another cause must not take that branch. */
  private async branchFor(proposal: PullProposal): Promise<string> {
    const { directory } = this.delivery.subject
    const name = this.topic
      ? `${BRANCH_PREFIX}${this.topic}${directory && `-${shortHash(directory)}`}`
      : `${BRANCH_PREFIX}fix-${shortHash([directory, this.base, testsOf(proposal).toSorted()[0]])}`
    const isTaken =
      this.usedBranches.has(name) ||
      (await this.pulls.list()).some(({ isOpen, branch }) => isOpen && branch === name)
    const free = isTaken ? `${name}-${proposal.offers[0]?.id}` : name
    this.usedBranches.add(free)
    return free
  }

  /** A fix that a person closed is never offered again, nor another for its cause until the tests pass. */
  private isTurnedDown(pull: OwnPull, proposal: PullProposal): boolean {
    if (pull.isOpen || pull.isMerged || pull.record.state === 'retired') return false
    const isSameCause =
      !this.topic && pull.record.state === 'failing' && sharesTests(pull.record, testsOf(proposal))
    return isSameCause || this.holdsFix(pull, proposal)
  }

  private holdsFix({ record }: OwnPull, { offers }: PullProposal): boolean {
    return offers.every(({ id }) => record.fixes.slice(-offers.length).some((fix) => fix.id === id))
  }

  private bodyOf(proposal: PullProposal, earlier?: OwnPull): string {
    const { offers, commit, report, view } = proposal
    const record = failingRecord(testsOf(proposal), commit, this.delivery, earlier?.record)
    const fixes = withOffered(
      record.fixes,
      offers.map((offer) => offeredFix(offer, commit, 'pull-request')),
    )
    return bodyWith(this.marker, { ...record, fixes }, (mostBytes) =>
      renderMarkdown(report, mostBytes - SPARE_BYTES, view),
    )
  }
}

const testsOf = ({ offers }: PullProposal) => [...new Set(offers.flatMap(({ tests }) => tests))]
