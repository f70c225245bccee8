import type { FixKind } from '../../core/fix-policy.js'
import type { Patch } from '../../core/types.js'
import { editsOnlyExamples } from '../../python/doctests.js'
import { loadParser, type Parse } from '../../python/syntax/parser.js'
import type { StageResult } from '../../report/results.js'
import { fail } from '../../verify/stage.js'
import { readPatchFile } from '../../workspace/patch-file.js'
import { reviewerOf } from '../agent/review.js'
import type { Checkout } from '../checkout.js'
import { examineByRunning } from '../examine.js'
import { openGate, type RepairContext } from '../gate.js'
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
  const review = reviewerOf({ failures }, context)
  const kind = kindOf(patch, context, await loadParser())
  const verdict = await context.gate
    .forFailures(failures, { kind, review })
    .prove(patch)
    .finally(() => context.gate.close())
  const cause = { stage: 'cause', failures: failures.map(({ id }) => id), candidates: 1 } as const
  const explanation = 'The patch that was given to verify.'
  if (verdict.accepted && kind === 'tests') {
    yield cause
    yield { stage: 'proposal', kind, recommended: true, patch, engine: 'external', explanation, verdict }
  } else if (verdict.accepted) {
    yield {
      ...cause,
      resolution: await resolveAlone({ patch, engine: 'external', explanation, verdict }, context),
    }
  } else {
    // Checks that ran out of time do not count as a rejection.
    yield { ...cause, refusedChecks: budget.exhausted ? undefined : verdict.checks }
  }
}

/** Only a change to the source can outdate tests. Without one, an edit of tests is held to the rules for a fix. */
function kindOf(patch: Patch, { examination }: RepairContext, parse: Parse): FixKind {
  const isOfTests = patch.every((edit) => examination.isTestCode(edit.path) || editsOnlyExamples(edit, parse))
  return isOfTests && examination.analysis?.change?.underTest.hunks.length ? 'tests' : 'source'
}
