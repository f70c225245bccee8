import { isAmong, without } from '../../core/collections.js'
import type { Failure } from '../../core/types.js'
import { type CauseResult, resolutionsIn, type StageResult } from '../../report/results.js'
import { reportSuspects } from '../../report/suspects.js'
import { groupByCause } from '../causes.js'
import { propose } from '../change/proposals.js'
import type { Checkout } from '../checkout.js'
import { type EngineContext, runEngines } from '../engines.js'
import { examineByRunning } from '../examine.js'
import { openGate } from '../gate.js'
import { ReleaseRepair } from '../releases/release-repair.js'
import { resolve } from '../resolution.js'
import type { Services } from '../services.js'
import { repairFromIssue } from './issue.js'

/** Each cause gets at least this share of the remaining time. Split evenly, many causes would starve. */
const LEAST_SHARE = 1 / 4

/** A second round starts only if this share of the whole budget is left. */
const WORTH_ANOTHER_ROUND = 1 / 10

/** The engines' share of the time, if a release is to be looked for when they find nothing. */
const SHARE_BEFORE_RELEASES = 0.4

/** Finds out what is failing, and repairs one cause after another. */
export async function* repair(checkout: Checkout, services: Services): AsyncIterable<StageResult> {
  const { examination, result } = await examineByRunning(checkout, services)
  yield result
  const { failures } = examination.baseline
  if (failures.length === 0) {
    if (checkout.issueText !== undefined) yield* repairFromIssue(checkout, services, examination, result)
    return
  }
  if (!checkout.base) {
    services.progress.warn(
      'There is no base to compare with, so Regreen cannot tell whether a fix reverts an intended change. Set base to the branch that you started from.',
    )
  }

  const context = await openGate(checkout, services, examination)
  try {
    const releases = new ReleaseRepair(context)
    const before = yield* releases.beforeEngines(failures)
    const open = without(failures, before.settled)
    const share = releases.mayGoFurther ? SHARE_BEFORE_RELEASES : 1
    const first = yield* repairCauses(examination.startError ? [] : open, before.causes, {
      ...context,
      share,
    })
    const after = yield* releases.afterEngines(stillFailing(open, first), first)
    const settled = [...before.settled, ...after.settled]
    if (examination.startError && settled.length === 0 && !releases.isSuspected) throw examination.startError
    // Time that later steps did not need goes back to the searches that were cut short.
    const wasCutShort = isAmong(first.filter(isWorthResuming).flatMap((cause) => cause.failures))
    const hasTime = context.gate.engineBudget.remaining > services.budget.total * WORTH_ANOTHER_ROUND
    const resumed = stillFailing(without(open, settled), after.causes).filter(
      ({ id }) => hasTime && wasCutShort(id),
    )
    const all = yield* repairCauses(resumed, after.causes, context)
    const updated = yield* propose(all, context)
    // A model may write the update or the migration that the simple rules could not.
    const isMeant = isAmong(all.flatMap((cause) => (cause.isMeant ? cause.failures : [])))
    const left = [
      ...failures.filter(({ id }) => isMeant(id) && !updated.includes(id)),
      ...releases.unmigrated,
    ]
    if (services.model && services.settings.engines.includes('agent'))
      yield* repairCauses(left, all, { ...context, engines: ['agent'] })
  } finally {
    await context.gate.close()
  }
}

/** Repairs one group of failures at a time, and regroups the rest after each. Returns all results so far. */
async function* repairCauses(failures: Failure[], earlier: CauseResult[], context: EngineContext) {
  const results = [...earlier]
  for (let open = failures; open.length > 0; ) {
    const hasTime = results.length === 0 || !context.gate.engineBudget.exhausted
    const [cause = [], ...others] = hasTime ? groupByCause(open, context.examination) : [open]
    const share = Math.max(1 / (others.length + 1), LEAST_SHARE) * (context.share ?? 1)
    const { result, mayRetry } = hasTime ? await repairCause(cause, share, results, context) : notTried(cause)
    yield result
    results.push(result)
    open = stillFailing([...(mayRetry ? cause : []), ...others.flat()], results)
  }
  return results
}

/** `mayRetry` is whether the failures that the fix did not repair deserve another attempt. */
async function repairCause(
  failures: Failure[],
  share: number,
  earlier: CauseResult[],
  context: EngineContext,
) {
  const { fix, update, diagnosis, suspects, isMeant, ...effort } = await runEngines(failures, {
    ...context,
    share,
  })
  const resolved = fix && (await resolve(fix, resolutionsIn(earlier), context))
  const [resolution, conflict] = typeof resolved === 'string' ? [undefined, resolved] : [resolved, undefined]
  if (conflict) context.services.progress.warn(`A further fix was left out, because it ${conflict}.`)
  const result: CauseResult = {
    stage: 'cause',
    failures: failures.map(({ id }) => id),
    candidates: effort.edits + effort.patches,
    suspects: reportSuspects(suspects, context.checkout.index),
    resolution,
    diagnosis,
    update,
    isMeant,
    refusedChecks: effort.refused?.checks,
    effort: resolution || diagnosis || isMeant ? undefined : { ...effort, conflict },
  }
  // After a partial fix or a diagnosis, the agent has already tried the remaining failures.
  const wasTried = fix?.verdict.unrepaired || diagnosis
  return { result, mayRetry: !wasTried && stillFailing(failures, [result]).length < failures.length }
}

function notTried(failures: Failure[]) {
  const effort = { edits: 0, patches: 0, outOfTime: true }
  const result: CauseResult = {
    stage: 'cause',
    failures: failures.map(({ id }) => id),
    candidates: 0,
    effort,
  }
  return { result, mayRetry: false }
}

function stillFailing(failures: Failure[], results: CauseResult[]): Failure[] {
  const isFixed = isAmong(resolutionsIn(results).flatMap(({ tests }) => tests))
  return failures.filter(({ id }) => !isFixed(id))
}

const isWorthResuming = ({ effort }: CauseResult) =>
  effort?.outOfTime && !effort.conflict && !effort.doubtful?.length && effort.patches === 0
