import { availableParallelism } from 'node:os'
import type { Budget } from '../../core/budget.js'
import { groupBy, isAmong } from '../../core/collections.js'
import type { Doubt } from '../../core/doubts.js'
import { count, listSome } from '../../core/text/words.js'
import type { Extent, Patch, TestRun } from '../../core/types.js'
import { mostAlikeFirst } from '../../python/similar-tests.js'
import { fileOfTest, idsWith, notPassed, withoutParameters } from '../../python/test-ids.js'
import type { RunRequest } from '../../runner/run-request.js'
import type { AffectedTests } from '../candidates/test-impact.js'
import { type Finding, fail, failedTest, type GateContext, pass } from '../stage.js'
import { findRegression } from './regressions.js'
import { judgeDamage, sandboxDoubts } from './sandbox-findings.js'

/** Matches the id of the skipped placeholder that pytest makes for a test with no parameters. */
const EMPTY_PARAMETERS = /[[-](NOTSET|[a-z_]\w*0)[\]-]/

/** The share of a proof's time that collecting its tests may take. */
const COLLECTING_SHARE = 1 / 2

/** Workers each collect the suite again, which pays only if it takes this many times as long as that. */
const WORKER_STARTS = 4

export interface SuiteProof {
  finding: Finding
  repaired: string[]
  extent: Extent
}

/** Runs the whole suite in a fresh process, with the patch on disk. */
export async function checkSuite(
  patch: Patch,
  impact: AffectedTests,
  targets: string[],
  context: GateContext,
  budget: Budget,
  { mayRenameTests = false } = {},
): Promise<SuiteProof> {
  const { runner, baseline } = context
  const failing = baseline.failures.map(({ id }) => id)
  // Keep the usual order if there is time, since tests may depend on it.
  const fits = baseline.complete && runner.limits.estimate(baseline.collected) * 1.2 < budget.remaining
  const first = fits ? undefined : [...targets, ...failing, ...impact.passing]
  // A run that is cut short must leave time to investigate its failures.
  const allowed = fits ? budget : budget.atMost(budget.remaining * 0.8)
  // Just collecting a very large suite could take all the time.
  const share = (allowed.remaining * COLLECTING_SHARE) / runner.limits.wholeStartUp
  const isTooLarge = first && runner.hasProbe && share < 1
  const select = isTooLarge
    ? [...new Set([...first, ...nearestModules(baseline, failing, share)])]
    : undefined
  const request = { label: 'proof', patch, process: 'user-command', findsDamage: true } as const
  const inParallel = await runInParallel(request, context, allowed)
  const ran = inParallel ?? (await runner.run({ ...request, first, select }, allowed))
  const run = select && ran !== inParallel ? asPartOf(baseline, ran) : ran

  // A new value in a parametrize row gives the test a new id.
  const idNow = (id: string) => (mayRenameTests && !run.results.has(id) ? withoutParameters(id) : id)
  const hasNotPassed = isAmong(notPassed(run, failing.map(idNow)))
  const stillFailing = new Set(failing.filter((id) => hasNotPassed(idNow(id))))
  const repaired = failing.filter((id) => !stillFailing.has(id))
  const extent = extentOf(run)
  const reject = (detail: string) => ({ finding: fail('suite', detail), repaired, extent })
  const blame = (id: string) => ({
    finding: failedTest('suite', run, id, 'in a fresh process, '),
    repaired,
    extent,
  })

  const target = targets.find((id) => stillFailing.has(id))
  if (target) return blame(target)
  if (!ran.complete && !allowed.exhausted) return reject('the test run ended before all its tests had run')
  const isStandIn = (id: string) =>
    EMPTY_PARAMETERS.test(id) && !baseline.results.has(id) && run.results.get(id)?.outcome === 'skipped'
  const vanished = vanishedTests(
    baseline.collected,
    run.collected.filter((id) => !isStandIn(id)),
  )
  if (vanished.length > 0)
    return reject(`${listSome(vanished)} ${vanished.length === 1 ? 'is' : 'are'} no longer collected`)
  const unseen = patch.flatMap(({ path, after }) =>
    after &&
    path.endsWith('.py') &&
    context.roleOf(path) !== 'manifest' &&
    run.complete &&
    run.imported?.has(path) === false &&
    !baseline.coverage?.runInChildren.has(path)
      ? path
      : [],
  )
  if (unseen.length === patch.length)
    return reject(`the tests never import ${listSome(unseen)} from the checkout`)

  const damage = judgeDamage(run, context)
  if (damage.refusal) return reject(damage.refusal)

  const regression = await findRegression(patch, run, context, budget)
  if (regression.broken) return blame(regression.broken)

  const doubts: Doubt[] = [...regression.doubts, ...damage.doubts, ...sandboxDoubts(run, repaired, context)]
  if (unseen.length > 0)
    doubts.push({ code: 'untested-code', detail: `No test imports ${listSome(unseen)}.` })
  const part = `${extent.ran} of ${count(extent.total, 'test')}`
  if (!run.complete)
    doubts.push({ code: 'partial-suite', detail: `Only ${part} could be run in the time allowed.` })
  const failed = idsWith(run, 'failed').length
  const detail = `${part} run in a fresh process, no new failure${failed > 0 ? ` (${failed} not due to the patch)` : ''}`
  return { finding: pass('suite', detail, doubts), repaired, extent }
}

/** Uses pytest-xdist where the project does. Undefined unless every test got a result that way. */
async function runInParallel(request: RunRequest, { runner, baseline }: GateContext, budget: Budget) {
  const { usesWorkers, leftOut, copies } = runner.environment
  const { limits } = runner
  const seconds = limits.estimate(baseline.collected)
  // Workers have no probe, which is what skips tests and redirects installed copies.
  const isPossible = usesWorkers && leftOut.skipped.length === 0 && !copies.exist && baseline.complete
  const isWorthIt =
    seconds > WORKER_STARTS * limits.wholeStartUp && seconds < (budget.remaining * availableParallelism()) / 2
  if (!isPossible || !isWorthIt || [...baseline.results.values()].some(({ death }) => death)) return undefined
  const run = await runner.run({ ...request, label: 'proof-parallel', parallel: true }, budget)
  return run.complete && run.collected.length > 0 ? { ...run, imported: undefined } : undefined
}

/** The modules of the failing tests, and of the given share of tests that are most similar to them. */
function nearestModules({ collected }: TestRun, failing: string[], share: number): string[] {
  const alike = mostAlikeFirst(collected, failing).slice(0, collected.length * share)
  return [...failing, ...alike].map(fileOfTest)
}

/** Presents a run of some modules as an incomplete run of the whole suite. */
function asPartOf(whole: TestRun, part: TestRun): TestRun {
  const modules = new Set([...part.collected, ...part.results.keys()].map(fileOfTest))
  const others = whole.collected.filter((id) => !modules.has(fileOfTest(id)))
  return { ...part, collected: [...part.collected, ...others], complete: false }
}

export function extentOf({ results, collected, complete, leftOut = 0 }: TestRun): Extent {
  const total = new Set([...collected, ...results.keys()]).size + leftOut
  return { ran: results.size, total, complete: complete && leftOut === 0 }
}

/** Parameter ids may contain times or addresses, so only their number per test function is compared. */
export function vanishedTests(before: readonly string[], after: readonly string[]): string[] {
  const byFunction = (ids: readonly string[]) => groupBy(ids, withoutParameters)
  const [now, present] = [byFunction(after), new Set(after)]
  return [...byFunction(before)].flatMap(([name, ids]) =>
    (now.get(name)?.length ?? 0) < ids.length ? ids.filter((id) => !present.has(id)) : [],
  )
}
