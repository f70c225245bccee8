import type { StageResult } from '../../report/results.js'
import { fail } from '../../verify/stage.js'
import { readPatchFile } from '../../workspace/patch-file.js'
import type { Checkout } from '../checkout.js'
import { examineByRunning } from '../examine.js'
import { openGate, reviewerOf } from '../gate.js'
import { resolveAlone } from '../resolution.js'
import type { Services } from '../services.js'

/** Runs the gate's checks on a patch that the user provides. */
export async function* verify(checkout: Checkout, services: Services): AsyncIterable<StageResult> {
  const { settings, progress, budget } = services
  const patch = readPatchFile(checkout.workspace.repository, settings.patch ?? '')
  if ('forbidden' in patch) {
    yield { stage: 'cause', failures: [], candidates: 0, refusedChecks: [fail('paths', patch.forbidden)] }
    return
  }
  const { examination, result } = await examineByRunning(checkout, services)
  yield result
  const { failures } = examination.baseline
  if (failures.length === 0) {
    const hasLeftOut = examination.runner.environment.leftOut.tests.length > 0
    const which = hasLeftOut ? 'test that can run in the sandbox' : 'test'
    progress.warn(`The patch was not judged, because no ${which} fails every time without it.`)
    return
  }

  progress.step('Checking the patch')
  const context = await openGate(checkout, services, examination)
  const review = reviewerOf({ failures, suspects: examination.suspectsFor(failures) }, context)
  const verdict = await context.gate
    .forFailures(failures, { review })
    .prove(patch)
    .finally(() => context.gate.close())
  const cause = { stage: 'cause', failures: failures.map(({ id }) => id), candidates: 1 } as const
  if (verdict.accepted) {
    const explanation = 'The patch that was given to verify.'
    yield {
      ...cause,
      resolution: await resolveAlone({ patch, engine: 'external', explanation, verdict }, context),
    }
  } else {
    // Checks that ran out of time do not count as a rejection.
    yield { ...cause, refusedChecks: budget.exhausted ? undefined : verdict.checks }
  }
}
