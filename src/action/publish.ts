import { groupBy } from '../core/collections.js'
import { UserError } from '../core/errors.js'
import type { FixKind } from '../core/fix-policy.js'
import type { Patch } from '../core/types.js'
import { foldersOfLatestAttempts } from '../evidence/attempts.js'
import { postedBefore } from '../github/comments/posted-before.js'
import { type Delivery, viewOf } from '../github/delivery.js'
import { refilePosts } from '../github/event/run-names.js'
import { isUnattended, type Target } from '../github/event/target.js'
import { placeFixes, unionOf } from '../github/pulls/offers.js'
import { type Gathered, gather, type JobResult } from '../report/received/gather.js'
import { findResultFolders } from '../report/received/read-folder.js'
import { ResultFolder } from '../report/result-folder.js'
import { greenReport } from './green-report.js'
import { post, targetOf } from './post.js'
import { receive } from './receive.js'
import { type Step, setOutput, showResult } from './step.js'

/** Each job and directory gets a comment, and a fork's results can claim any number of them. */
const MOST_SUBJECTS = 10

/** Posts the results of other jobs. It needs no checkout, and runs nothing. */
export async function publish(step: Step): Promise<void> {
  const { options, settings, run, progress } = step
  const folders = foldersOfLatestAttempts(findResultFolders(settings.workingDirectory, options.results))
  if (folders.length === 0) return testsPassed(step) ? resolveAll(step) : publishNothing(step)
  const { results: received, refusals } = await receive(folders, step)
  for (const refusal of refusals) progress.warn(refusal)
  // A rerun that passes skips the repair, but the red attempt's artifacts are still there.
  const results = received.filter(({ origin }) => !testsPassed(step) || origin.attempt >= run.tested.attempt)
  if (results.length === 0) return resolveAll(step)

  const all = gather(results)
  const report = { ...all.report, warnings: [...refusals, ...all.report.warnings] }
  const result = new ResultFolder(step.out, step.secrets).write(report, await wholePatches(all, step))
  await showResult(result, viewOf({ run, gathered: all }), step)

  const groups = [
    ...groupBy(results, ({ origin }) => JSON.stringify([origin.job, origin.directory])).values(),
  ]
  if (groups.length > MOST_SUBJECTS)
    progress.warn(
      `The results are of ${groups.length} jobs or directories, and only ${MOST_SUBJECTS} are posted. Publish the rest in another step.`,
    )
  const deliveries = groups
    .slice(0, MOST_SUBJECTS)
    .map((group) => ({ ...deliveryOf(group, step), hasRivals: all.isApart }))
    // The result that was refused may be that of a red leg.
    .filter(({ gathered }) => refusals.length === 0 || gathered.report.conclusion !== 'green')
  await post(await refiledTargetOf(step), deliveries, step)
}

async function refiledTargetOf(step: Step): Promise<Target | undefined> {
  const target = await targetOf(step)
  await refilePosts(target, step)
  return target
}

function deliveryOf(results: JobResult[], step: Step): Delivery {
  const { job, directory } = results[0]?.origin ?? step.origin
  return {
    ...step,
    subject: { workflow: step.run.tested.workflow, job, directory },
    gathered: gather(results),
    isRelayed: true,
  }
}

/** For each kind, one job's file where it holds every patch, and otherwise their union, if they do not collide. */
async function wholePatches({ results, fixes, alternatives, report }: Gathered, { github, files }: Step) {
  const patches: Partial<Record<FixKind, Patch | Buffer>> = {}
  for (const [kind, parts] of groupBy([...fixes, ...alternatives], (each) => each.kind)) {
    const whole = results.find((result) => parts.every(({ from }) => from.includes(result)))
    const join = async () => unionOf(await placeFixes(parts, files, report.tested.commit ?? ''))
    patches[kind] = whole
      ? whole.patches[kind]
      : await github.attempt('join the fixes into one patch', 'contents: read', join)
  }
  return patches
}

/** A scheduled or manual run can succeed with failing tests, since a repair succeeds on those too. */
function testsPassed({ options, run }: Step): boolean {
  const upstream = isUnattended(run.tested.event) ? undefined : run.upstream?.conclusion
  return (options.outcome ?? upstream) === 'success'
}

/** A run whose tests pass may leave no result. What was posted for its earlier runs is then resolved. */
async function resolveAll(step: Step): Promise<void> {
  const report = greenReport(step)
  await showResult(new ResultFolder(step.out, step.secrets).write(report), {}, step)
  const target = await refiledTargetOf(step)
  const subjects = await step.github.attempt('look up its earlier posts', 'pull-requests: read', () =>
    postedBefore(target, step),
  )
  const deliveries = (subjects ?? []).map(({ job, directory }) => ({
    ...deliveryOf([{ origin: { job, directory, leg: '', attempt: 1 }, report, patches: {} }], step),
    isWholeJob: true,
  }))
  await post(target, deliveries, step)
}

function publishNothing({ options, run, progress }: Step): void {
  const missing = `results (${options.results.join(', ')}) matches no result folder`
  if (!run.upstream)
    throw new UserError(
      `${missing}.`,
      'Download the regreen-* artifacts there first, with actions/download-artifact.',
    )
  progress.step(`${missing}, so the run that triggered this one did not reach its Regreen step.`)
  setOutput('conclusion', 'skipped')
}
