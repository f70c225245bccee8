import type { Delivered, Delivery } from './delivery.js'
import { isOfRun, type Target } from './event/target.js'
import { deliverToIssue } from './issues/to-issue.js'
import { deliverToBranch } from './pulls/to-branch.js'
import { deliverToPullRequest } from './pulls/to-pull-request.js'

/** Posts one job's result. Errors are only warnings, since the summary and the folder have the result. */
export async function deliver(target: Target | undefined, delivery: Delivery): Promise<Delivered> {
  const { github, gathered, deliveryMode, run, progress } = delivery
  const { conclusion, tested } = gathered.report
  const unposted = { unposted: gathered.fixes }
  if (
    deliveryMode === 'comment' &&
    (target ? target.kind === 'branch' : !run.pullRequest) &&
    conclusion !== 'green'
  )
    progress.warn(
      `deliver is comment, but the ${run.event} event has no pull request to comment on. The result is in the job summary.`,
    )
  // A ranking or an error says nothing about a fix that an earlier run or step has posted.
  const hasVerdict = conclusion !== 'located' && conclusion !== 'error'
  if (!target || (!hasVerdict && target.kind !== 'issue')) return unposted
  const delivered = await github.attempt('post the result', 'contents: read', async () => {
    if (target.kind === 'issue') return deliverToIssue(target, delivery)
    // A rejected patch from `verify` says nothing about the branch.
    if (target.kind === 'branch') return conclusion === 'rejected' ? {} : deliverToBranch(target, delivery)
    // Under workflow_run a checkout is of the default branch unless it says otherwise.
    const isElsewhere = run.upstream && !(await isOfRun(tested.commit, delivery))
    return isElsewhere ? unposted : deliverToPullRequest(target, delivery)
  })
  return delivered ?? unposted
}
