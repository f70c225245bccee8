import type { Budget } from '../../core/budget.js'
import { isAmong, without } from '../../core/collections.js'
import type { TestRun } from '../../core/types.js'
import { notPassed } from '../../python/test-ids.js'
import { under } from '../../runner/conditions.js'
import { repeat } from '../../runner/repeat.js'
import type { TestRunner } from '../../runner/test-runner.js'

/** The tests are rerun once with each seed. */
const SEEDS = [2, 3]

export interface Steadiness {
  /** Failed every time. */
  steady: string[]
  /** Failed in some reruns, and passed in others. */
  flaky: string[]
  /** Passed every time that it ran without the rest of the suite. */
  passesApart: string[]
  /** Those of the flaky ones that failed only in the earlier rerun. */
  failedOnlyEarlier: string[]
}

/** Reruns the tests together, without the rest of the suite. `earlier` is a rerun that was already made. */
export async function checkSteadiness(
  runner: TestRunner,
  tests: string[],
  earlier: TestRun,
  budget: Budget,
): Promise<Steadiness> {
  const overlaps = runner.mayOverlap
  const start = (seed?: number) =>
    runner.run({ label: 'failures-again', select: tests, environment: under({ seed }), overlaps }, budget)
  const started = overlaps && !budget.exhausted ? SEEDS.map(start) : []
  await Promise.all(started)
  const run = (_: string[], round: number) => started[round] ?? start(SEEDS[round])
  const tallyOf = await repeat(tests, { times: SEEDS.length, run }, budget)
  const passedEarlier = isAmong(passedOf(earlier, tests))
  const hasPassed = (id: string) => passedEarlier(id) || tallyOf(id).passed > 0
  const hasFailed = (id: string) => earlier.results.get(id)?.outcome === 'failed' || tallyOf(id).failed > 0
  const flaky = tests.filter((id) => hasPassed(id) && hasFailed(id))
  return {
    steady: tests.filter((id) => !hasPassed(id)),
    flaky,
    passesApart: tests.filter((id) => hasPassed(id) && !hasFailed(id)),
    failedOnlyEarlier: flaky.filter((id) => tallyOf(id).failed === 0),
  }
}

/**
 * Takes tests that have failed only when traced, and returns those that fail again when traced with a seed
 * that they passed with. Tracing is slow and detectable, so those fail because of it and are not flaky.
 */
export async function failingWhenTraced(
  runner: TestRunner,
  tests: string[],
  budget: Budget,
): Promise<string[]> {
  if (tests.length === 0 || budget.exhausted) return []
  const environment = under({ seed: SEEDS[0] })
  const run = await runner.run(
    { label: 'failures-traced', select: tests, trace: 'streamed', environment },
    budget,
  )
  return tests.filter((id) => run.results.get(id)?.outcome === 'failed')
}

export function passedOf(run: TestRun, ids: readonly string[]): string[] {
  return without(ids, notPassed(run, ids))
}
