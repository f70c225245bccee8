import type { TestRun } from '../../core/types.js'
import { summariesIn } from './differences.js'
import { complainsOfNetwork, errorTextOf } from './symptoms.js'

export interface NetworkComparison {
  /** A run without the network. */
  baseline: TestRun
  doubtful: readonly string[]
  /** Runs the doubtful tests again, unpatched. Undefined if there is no time left. */
  rerun(hasNetwork: boolean): Promise<TestRun | undefined>
}

/**
 * Returns the tests whose results differ with the network. If there is no time to rerun them, returns those
 * that failed with a network error.
 */
export async function compare({ baseline, doubtful, rerun }: NetworkComparison): Promise<string[]> {
  const summariesOf = (run: TestRun | undefined) => {
    const summaryOf = summariesIn(run?.results ?? new Map())
    return (id: string) => summaryOf(id) ?? (run?.complete ? ABSENT : undefined)
  }
  const inBaseline = summariesIn(baseline.results)
  const first = (id: string) => inBaseline(id) ?? ABSENT
  const networkRun = await rerun(true)
  const withNetwork = summariesOf(networkRun)
  const complainsIn = (run: TestRun | undefined, id: string) =>
    complainsOfNetwork(errorTextOf(run?.results.get(id)))
  const complains = (id: string) => complainsIn(baseline, id)
  // A network error with the network on too means that the service is down, so isolation is not the cause.
  const differing = doubtful.filter((id) => withNetwork(id) !== first(id) && !complainsIn(networkRun, id))
  let unexplained = differing.filter((id) => withNetwork(id) !== undefined && !complains(id))

  // Results also differ for flaky tests, order-dependent tests and messages with random values. This order of
  // reruns rules those out, even a test that fails on every second run.
  for (const hasNetwork of [false, false, true, true]) {
    if (unexplained.length === 0) break
    const [again, before] = [summariesOf(await rerun(hasNetwork)), hasNetwork ? withNetwork : first]
    unexplained = unexplained.filter(
      (id) => again(id) === undefined || isAlike(again(id), before(id), first(id), withNetwork(id)),
    )
  }
  return [...differing.filter(complains), ...unexplained]
}

const ABSENT = 'absent'

const outcomesOf = (summary = '') => summary.replace(/ .*/g, '')

/** Compares the messages only if the outcomes with and without the network are the same. */
function isAlike(
  one: string | undefined,
  other: string | undefined,
  isolated: string,
  withNetwork?: string,
): boolean {
  return outcomesOf(isolated) === outcomesOf(withNetwork)
    ? one === other
    : outcomesOf(one) === outcomesOf(other)
}
