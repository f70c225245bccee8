import type { Budget } from '../core/budget.js'
import { isAmong } from '../core/collections.js'
import type { TestRun } from '../core/types.js'
import { notPassed } from '../python/test-ids.js'

/** How often a test passed and failed. A run that did not reach the test counts as neither. */
export interface Tally {
  passed: number
  failed: number
  /** The last run in which it failed. */
  failedIn?: TestRun
}

export interface Repetition {
  times: number
  /** A test is not run again once it has had this outcome. */
  until?: 'passed' | 'failed'
  /** Makes one run. Undefined ends the repetition. `round` counts from 0. */
  run(tests: string[], round: number): Promise<TestRun | undefined>
}

/** Runs tests several times, to tell the flaky ones from the steady ones. */
export async function repeat(
  tests: readonly string[],
  { times, until, run }: Repetition,
  budget: Budget,
): Promise<(id: string) => Tally> {
  const tallies = new Map<string, Tally>()
  const tallyOf = (id: string) => tallies.get(id) ?? { passed: 0, failed: 0 }
  for (let round = 0; round < times && !budget.exhausted; round++) {
    const left = tests.filter((id) => !until || tallyOf(id)[until] === 0)
    const result = left.length > 0 ? await run(left, round) : undefined
    if (!result) break
    const hasNotPassed = isAmong(notPassed(result, left))
    for (const id of left) {
      const tally = tallyOf(id)
      if (!hasNotPassed(id)) tallies.set(id, { ...tally, passed: tally.passed + 1 })
      else if (result.results.get(id)?.outcome === 'failed')
        tallies.set(id, { ...tally, failed: tally.failed + 1, failedIn: result })
    }
  }
  return tallyOf
}
