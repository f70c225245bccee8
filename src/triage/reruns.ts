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
  const failedAgain = (id: string) => runs.some((run) => run.results.get(id)?.outcome === 'failed')
  return {
    steady: failing.filter((id) => !passed.has(id)),
    flaky: failing.filter((id) => passed.has(id) && failedAgain(id)),
    passesApart: failing.filter((id) => passed.has(id) && !failedAgain(id)),
  }
}

function passedOf(run: TestRun, ids: string[]): string[] {
  const others = new Set(notPassed(run, ids))
  return ids.filter((id) => !others.has(id))
}
