import { isAmong, without } from '../../core/collections.js'
import { type CauseResult, proposalsIn, type StageResult } from '../../report/results.js'
import { propose } from '../change/proposals.js'
import type { Checkout } from '../checkout.js'
import { examineByRunning } from '../examine.js'
import { openGate } from '../gate.js'
import { ReleaseRepair } from '../releases/release-repair.js'
import { repairCauses, stillFailing } from '../repair-causes.js'
import type { Services } from '../services.js'
import { repairFromIssue } from './issue.js'

/** A second round starts only if this share of the whole budget is left. */
const WORTH_ANOTHER_ROUND = 1 / 10

/** The engines' share of the time, if a release is to be looked for when they find nothing. */
const SHARE_BEFORE_RELEASES = 0.4

/** Finds out what is failing, and repairs one cause after another. */
export async function* repair(
  checkout: Checkout,
  services: Services,
  soFar: readonly StageResult[],
): AsyncIterable<StageResult> {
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

  const opened = await openGate(checkout, services, examination)
  const releases = new ReleaseRepair(opened)
  const context = { ...opened, releases }
  try {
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
    yield* propose(all, context)
    // A model may write a better update or migration than the simple rules could.
    const isMeant = isAmong(all.flatMap((cause) => (cause.isMeant ? cause.failures : [])))
    const left = [...failures.filter(({ id }) => isMeant(id)), ...releases.unmigrated]
    if (services.model && services.settings.engines.includes('agent'))
      yield* repairCauses(left, all, { ...context, engines: ['agent'], proposed: proposalsIn(soFar) })
  } finally {
    await context.gate.close()
  }
}

const isWorthResuming = ({ effort }: CauseResult) =>
  effort?.outOfTime && !effort.conflict && !effort.doubtful?.length && effort.patches === 0
