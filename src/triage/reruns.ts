import type { Budget } from '../core/budget.js'
import { notPassed } from '../core/test-ids.js'
import type { TestRun } from '../core/types.js'
import type { TestRunner } from '../runner/test-runner.js'

/** A test that fails one time in two gets through the suite's run, the traced one and these once in 16. */
const RERUNS = 2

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

/** Reruns the failing tests apart from the suite. `earlier` is a rerun that has been made already. */
export async function checkSteadiness(
  runner: TestRunner,
  failing: string[],
  earlier: TestRun,
  budget: Budget,
): Promise<Steadiness> {
  const runs = [earlier]
  for (let round = 0; round < RERUNS && !budget.exhausted; round++) {
    runs.push(await runner.run({ label: 'failures-again', select: failing }, budget))
  }
  const passed = new Set(runs.flatMap((run) => passedOf(run, failing)))
  const failedAgain = (id: string, among = runs) =>
    among.some((run) => run.results.get(id)?.outcome === 'failed')
  const flaky = failing.filter((id) => passed.has(id) && failedAgain(id))
  return {
    steady: failing.filter((id) => !passed.has(id)),
    flaky,
    passesApart: failing.filter((id) => passed.has(id) && !failedAgain(id)),
    failedOnlyEarlier: flaky.filter((id) => !failedAgain(id, runs.slice(1))),
  }
}

/**
 * Of tests that have so far failed when traced and passed when not, those that fail when traced once more.
 * Tracing is slow and can be noticed, and a test that minds is not flaky.
 */
export async function upsetByTracing(runner: TestRunner, tests: string[], budget: Budget): Promise<string[]> {
  if (tests.length === 0 || budget.exhausted) return []
  const run = await runner.run({ label: 'failures-traced', select: tests, trace: 'calls' }, budget)
  return tests.filter((id) => run.results.get(id)?.outcome === 'failed')
}

function passedOf(run: TestRun, ids: string[]): string[] {
  const others = new Set(notPassed(run, ids))
  return ids.filter((id) => !others.has(id))
}
