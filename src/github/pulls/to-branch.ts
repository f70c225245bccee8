import { groupBy } from '../../core/collections.js'
import { diffBytes } from '../../core/patches/diff.js'
import { count } from '../../core/text/words.js'
import { migrationKinds } from '../../report/patches.js'
import type { Report } from '../../report/schema.js'
import { applyCommand } from '../../report/views/apply-command.js'
import type { View } from '../../report/views/markdown.js'
import { absentOn404, describeApiError, isDenied, type Permission } from '../api/errors.js'
import { type Delivered, type Delivery, offersOn, viewOf } from '../delivery.js'
import { type BranchTarget, isUnattended } from '../event/target.js'
import { CauseIssues } from '../issues/cause-issues.js'
import { reportOn } from '../issues/causes.js'
import type { Offer } from './offers.js'
import { BRANCH_PREFIX } from './own-pulls.js'
import { Proposals } from './proposals.js'
import { pushFixes } from './push.js'

/** The most pull requests, and the most issues, from one run. A broken environment must not cause a flood. */
const MOST_CAUSES = 10

/** For a run that has no pull request: a schedule, a manual run or a push. */
export async function deliverToBranch(target: BranchTarget, delivery: Delivery): Promise<Delivered> {
  const { deliveryMode, run, gathered, progress } = delivery
  const commits = deliveryMode === 'commit' && !target.isDefault
  const proposes =
    (deliveryMode === 'pull-request' && !target.branch.startsWith(BRANCH_PREFIX)) ||
    (deliveryMode !== 'comment' && target.isDefault && isUnattended(run.tested.event))
  if (deliveryMode === 'commit' && target.isDefault && gathered.fixes.length > 0)
    progress.warn(
      'Regreen never commits to the default branch. For a pull request against it, use deliver: pull-request.',
    )
  const commit = gathered.report.tested.commit
  if (!commit || !(commits || proposes) || !(await isOnBranch(commit, target.branch, delivery)))
    return { unposted: gathered.fixes }
  const offers = await offersOn(commit, delivery)
  if (proposes) return syncPullsAndIssues(target, commit, offers, delivery)
  if (offers.length === 0) return {}
  const pushed = await pushFixes(offers, { branch: target.branch, head: commit }, delivery)
  if ('commit' in pushed) progress.step(`Committed the fix as ${pushed.commit.slice(0, 7)}`)
  else progress.step(`Not committed: ${'declined' in pushed ? pushed.declined : 'the branch has moved on'}.`)
  return { unposted: 'declined' in pushed ? offers : [] }
}

/** A pull request from any other commit would bring that commit's history with it. */
export async function isOnBranch(
  commit: string,
  branch: string,
  { github, run, progress }: Delivery,
): Promise<boolean> {
  if (commit === run.tested.commit) return true
  const basehead = `${commit}...${branch}`
  const comparison = await github.api.rest.repos
    .compareCommitsWithBasehead({ ...github.repo, basehead, per_page: 1 })
    .catch(absentOn404)
  if (comparison?.data.behind_by === 0) return true
  progress.warn(
    `The commit that was tested, ${commit.slice(0, 7)}, is not on ${branch}, so the result is only in the job summary. Check out the run's own commit.`,
  )
  return false
}

/** Opens a pull request for each cause with a fix and an issue for each without, and closes obsolete ones. */
async function syncPullsAndIssues(
  { branch, isDefault }: BranchTarget,
  commit: string,
  offers: Offer[],
  delivery: Delivery,
): Promise<Delivered> {
  const { github, gathered, progress } = delivery
  const proposals = new Proposals(delivery, branch)
  const issues = new CauseIssues(delivery, branch)
  const keepIssue = async (report: Report, view: View) =>
    isDefault &&
    github.attempt('keep an issue for a failure that has no pull request', 'issues: write', () =>
      issues.keep(report, commit, view),
    )
  // The parts of a migration go into one pull request.
  const isPart = ({ kind, engine, from }: Offer) =>
    migrationKinds(from[0].report).includes(kind) && (kind !== 'source' || engine === 'migrate')
  const groups = [...groupBy(offers, (offer) => (isPart(offer) ? offer.from[0] : offer)).values()]
  const delivered: Delivered & { unposted: Offer[] } = { unposted: groups.slice(MOST_CAUSES).flat() }

  for (const group of groups.slice(0, MOST_CAUSES)) {
    const { report, view } = evidenceFor(group as [Offer], delivery)
    const { url, problem } = await proposals.propose({ offers: group, commit, report, view })
    delivered.pullRequestUrl ??= url
    if (url)
      issues.place(
        group.flatMap(({ tests }) => tests),
        url,
      )
    const applyCommands = Object.fromEntries(
      group.map(({ kind, patch }) => [kind, patch && applyCommand(diffBytes(patch), delivery.secrets)]),
    )
    if (problem && !(await keepIssue(report, { ...view, notes: [problem], applyCommands })))
      delivered.unposted.push(...group)
  }
  const unpatched = causesWithoutPatch(gathered.report).filter(
    (tests) => !groups.some((group) => tests.every((id) => group.some((offer) => offer.tests.includes(id)))),
  )
  for (const tests of unpatched.slice(0, MOST_CAUSES)) {
    // A run that found no fix does not invalidate the fix that an earlier run proposed.
    if (await proposals.isProposed(tests).catch(() => false)) continue
    const checks = offers.length > 0 ? [] : gathered.report.checks
    const report: Report = {
      ...reportOn(tests, gathered.report),
      conclusion: 'no-fix',
      recommended: null,
      fixes: [],
      checks,
    }
    if (!(await keepIssue(report, { ...viewOf(delivery), cautions: [] }))) break
  }
  const beyond = Math.max(0, groups.length - MOST_CAUSES) + Math.max(0, unpatched.length - MOST_CAUSES)
  if (beyond > 0)
    progress.warn(
      `${count(beyond, 'further cause')} got no pull request or issue in this run. See the job summary.`,
    )

  // A token that cannot read them has not opened any, so a denial is not worth a warning.
  const tidy = (what: string, needs: Permission, work: Promise<void>) =>
    work.catch((error) =>
      (isDenied(error) ? progress.step : progress.warn)(
        describeApiError(`close the ${what} that are no longer needed`, needs, error),
      ),
    )
  await tidy('pull requests', 'pull-requests: write', proposals.retire(commit))
  if (isDefault) await tidy('issues', 'issues: write', issues.retire(commit))
  return delivered
}

function evidenceFor(
  group: [Offer, ...Offer[]],
  { run, gathered }: Delivery,
): { report: Report; view: View } {
  const [offer] = group
  const [{ report }] = offer.from
  const view = viewOf({
    run,
    gathered: { ...gathered, fixes: group, results: offer.from.slice(0, 1), isApart: false },
  })

  const own = reportOn(
    group.flatMap(({ tests }) => tests),
    report,
  )
  const proposals = own.proposals.filter(
    ({ kind }) => kind === 'requirements' || group.some((each) => each.kind === kind),
  )
  const asFix = { conclusion: 'fixed', fixes: [offer], proposals } satisfies Partial<Report>
  const asProposal = { conclusion: 'proposed', fixes: [] } satisfies Partial<Report>
  const notes =
    report.fixes.length > 1 ? ['The checks below ran with the other fixes of the same run in place.'] : []
  return {
    report: {
      ...own,
      ...(offer.kind === 'source' ? asFix : asProposal),
      recommended: offer.kind,
      suspects: [],
    },
    view: { ...view, notes },
  }
}

/** Groups the unrepaired tests by diagnosis. Flaky tests are left out: their issue would keep reopening. */
function causesWithoutPatch({ failures, diagnoses }: Report): string[][] {
  const passing = new Set<string>(['fixed', 'flaky', 'order-dependent', 'not-reproduced'])
  const left = new Set(failures.filter(({ status }) => !passing.has(status)).map(({ id }) => id))
  const diagnosed = diagnoses.map(({ tests }) => tests.filter((id) => left.delete(id)))
  return [...diagnosed, [...left]].filter((tests) => tests.length > 0)
}
