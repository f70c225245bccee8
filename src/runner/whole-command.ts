import { join } from 'node:path'
import { type Budget, stopwatch } from '../core/budget.js'
import type { TestResult, TestRun } from '../core/types.js'
import { Child, type Ending, type Launch, type Watch } from './process/child.js'

/** Reads the results from the junit files written since `moment`: the project's own, and the file `also`. */
export type JunitSource = (moment: number, also: string) => Promise<Map<string, TestResult> | undefined>

/** File times lag behind the clock by up to a tick. */
const CLOCK_TICK_MILLISECONDS = 20

/** The slow fallback when the probe cannot be loaded: run the whole command, and read its junit report. */
export async function runWholeCommand(
  launch: Launch,
  junit: JunitSource,
  folder: string,
  watch: Watch,
  budget: Budget,
): Promise<{ run: TestRun; ending: Ending }> {
  const report = join(folder, 'junit.xml')
  const options = ['--maxfail=0', '--continue-on-collection-errors', `--junitxml=${JSON.stringify(report)}`]
  const PYTEST_ADDOPTS = [launch.environment.PYTEST_ADDOPTS ?? '', ...options].join(' ')
  const started = Date.now() - CLOCK_TICK_MILLISECONDS
  const elapsed = stopwatch()
  const child = new Child({ ...launch, environment: { ...launch.environment, PYTEST_ADDOPTS } })
  const ending = await child.supervise(budget, watch)
  const results = (await junit(started, report)) ?? new Map<string, TestResult>()
  return {
    run: {
      results,
      collected: [...results.keys()],
      complete: !ending.killed && results.size > 0,
      seconds: elapsed(),
    },
    ending,
  }
}
