import { isAmong, without } from '../../core/collections.js'
import { type CauseResult, proposalsIn, type StageResult } from '../../report/results.js'
import { betterMigration } from '../agent/better-migration.js'
import { agentModelOf } from '../attempt.js'
import { propose } from '../change/proposals.js'
import type { Checkout } from '../checkout.js'
import { examineByRunning } from '../examine.js'
import { openGate } from '../gate.js'
import { ReleaseRepair } from '../releases/release-repair.js'
import { repairCauses, stillFailing } from '../repair-causes.js'
import type { Services } from '../services.js'
import { repairFromIssue } from './issue.js'

/** A second round starts only if this share of the whole budget is left. */
const WORTH_ANOTHER_ROUND = 1 / 25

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
  const releases: ReleaseRepair = new ReleaseRepair(opened, (found, broken) =>
    betterMigration(found, broken, { ...opened, releases }),
  )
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
    yield* propose(after.causes, context)
    // A model may write a better update or migration than the simple rules could.
    const isMeant = isAmong(after.causes.flatMap((cause) => (cause.isMeant ? cause.failures : [])))
    const left = agentModelOf(context)
      ? [...failures.filter(({ id }) => isMeant(id)), ...releases.unmigrated]
      : []
    const proposed = proposalsIn(soFar)
    const all = yield* repairCauses(left, after.causes, { ...context, engines: ['agent'], proposed })
    // The time that is left goes to the searches that have edits left.
    const isProposedFor = isAmong(
      proposed.flatMap(({ recommended, verdict }) => (recommended ? verdict.repaired : [])),
    )
    const hasEditsLeft = isAmong(first.filter(isWorthResuming).flatMap((cause) => cause.failures))
    const resumed = stillFailing(without(open, settled), all).filter(
      ({ id }) => hasEditsLeft(id) && !isProposedFor(id) && !examination.analysis?.isProbablyNoBug(id),
    )
    if (context.gate.lastBudget.remaining > services.budget.total * WORTH_ANOTHER_ROUND)
      yield* repairCauses(resumed, all, { ...context, engines: ['search'], isLastRound: true })
  } finally {
    await context.gate.close()
  }
}

const isWorthResuming = ({ effort }: CauseResult) =>
  (effort?.outOfTime || effort?.canWiden) && !effort.conflict && !effort.doubtful?.length
