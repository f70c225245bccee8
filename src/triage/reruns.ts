import type { Budget } from '../core/budget.js'
import { without } from '../core/collections.js'
import { notPassed } from '../core/test-ids.js'
import type { TestRun } from '../core/types.js'
import { under } from '../runner/conditions.js'
import type { TestRunner } from '../runner/test-runner.js'

/** A rerun is made with each. */
const SEEDS = [2, 3]

export interface Steadiness {
  /** Failed every time. */
  steady: string[]
  /** Failed in some reruns, and passed in others. */
  flaky: string[]
  /** Passed every time that it ran apart from the suite. */
  passesApart: string[]
  /** Those of the flaky ones that failed only in the earlier rerun. */
  failedOnlyEarlier: string[]
}

/** Reruns the tests together, apart from the suite. `earlier` is a rerun that has been made already. */
export async function checkSteadiness(
  runner: TestRunner,
  tests: string[],
  earlier: TestRun,
  budget: Budget,
): Promise<Steadiness> {
  const runs = [earlier]
  for (const seed of SEEDS) {
    if (budget.exhausted) break
    runs.push(
      await runner.run({ label: 'failures-again', select: tests, environment: under({ seed }) }, budget),
    )
  }
  const passed = new Set(runs.flatMap((run) => passedOf(run, tests)))
  const failedAgain = (id: string, among = runs) =>
    among.some((run) => run.results.get(id)?.outcome === 'failed')
  const flaky = tests.filter((id) => passed.has(id) && failedAgain(id))
  return {
    steady: tests.filter((id) => !passed.has(id)),
    flaky,
    passesApart: tests.filter((id) => passed.has(id) && !failedAgain(id)),
    failedOnlyEarlier: flaky.filter((id) => !failedAgain(id, runs.slice(1))),
  }
}

/**
 * Of tests that have so far failed when traced and passed when not, those that fail when traced with a seed
 * that they passed with. Tracing is slow and can be noticed, and a test that minds is not flaky.
 */
export async function upsetByTracing(runner: TestRunner, tests: string[], budget: Budget): Promise<string[]> {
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
