import { codeOf } from '../core/errors.js'
import { uploadResult } from '../github/api/artifact.js'
import { annotateFixes, annotateSuspects } from '../github/comments/annotations.js'
import { deliver } from '../github/deliver.js'
import { type Delivery, viewOf } from '../github/delivery.js'
import { findTarget, type Target } from '../github/event/target.js'
import { writeOrigin } from '../report/origin.js'
import { gather } from '../report/received/gather.js'
import { type Result, readPatches } from '../report/result-folder.js'
import { type Step, setOutput, showResult } from './step.js'

/** Shows, posts and uploads the result of this very step. */
export async function concludeWith(
  result: Result,
  step: Step,
  { isCancelled = false, uploads = true } = {},
): Promise<void> {
  const { run, origin, options, progress } = step
  const { report, folder, patchFiles } = result
  const gathered = gather([{ report, origin, patches: readPatches(patchFiles) }])
  const head =
    run.event === 'pull_request' && report.tested.commit === run.tested.commit
      ? run.pullRequest?.head
      : undefined
  await showResult(result, { ...viewOf({ run, gathered }), head }, step)
  try {
    writeOrigin(folder, origin)
  } catch (error) {
    progress.warn(
      `origin.json could not be written (${codeOf(error)}), so publish cannot tell this job's result from another's.`,
    )
  }
  if (isCancelled) return
  const subject = { workflow: run.workflow, job: origin.job, directory: origin.directory }
  await post(await targetOf(step), [{ ...step, subject, gathered }], step)
  if (uploads && options.uploads) await uploadResult(folder, origin, run, progress)
}

export async function targetOf(step: Step): Promise<Target | undefined> {
  if (step.run.issue && !step.isAsked) return undefined
  return step.github.attempt('look up where the result belongs', 'pull-requests: read', () =>
    findTarget(step),
  )
}

export async function post(
  target: Target | undefined,
  deliveries: readonly Delivery[],
  { run, deliveryMode, files }: Step,
): Promise<void> {
  const urls: { comment?: string; pull?: string } = {}
  for (const delivery of deliveries) {
    const { commentUrl, pullRequestUrl, unposted = [] } = await deliver(target, delivery)
    urls.comment ??= commentUrl
    urls.pull ??= pullRequestUrl
    // Under workflow_run, an annotation would land on the default branch.
    if (deliveryMode === 'none' || run.upstream) continue
    annotateFixes(unposted)
    const { report } = delivery.gathered
    if (report.conclusion !== 'fixed' && report.conclusion !== 'proposed')
      await annotateSuspects(report, run.pullRequest && { files, head: run.pullRequest.head })
  }
  setOutput('comment-url', urls.comment)
  setOutput('pull-request-url', urls.pull)
}
