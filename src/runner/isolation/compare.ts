import type { TestRun } from '../../core/types.js'
import { fatesIn } from './differences.js'
import { complainsOfNetwork, errorTextOf } from './symptoms.js'

export interface NetworkComparison {
  /** A run without the network. */
  baseline: TestRun
  doubtful: readonly string[]
  /** Runs the doubtful tests again, unpatched. Undefined if there is no time left. */
  rerun(hasNetwork: boolean): Promise<TestRun | undefined>
}

/** The tests that come out differently with the network. With no time to try, those that complain of its lack. */
export async function compare({ baseline, doubtful, rerun }: NetworkComparison): Promise<string[]> {
  const fatesOf = (run: TestRun | undefined) => {
    const fateOf = fatesIn(run?.results ?? new Map())
    return (id: string) => fateOf(id) ?? (run?.complete ? ABSENT : undefined)
  }
  const inBaseline = fatesIn(baseline.results)
  const first = (id: string) => inBaseline(id) ?? ABSENT
  const freeRun = await rerun(true)
  const free = fatesOf(freeRun)
  const complainsIn = (run: TestRun | undefined, id: string) =>
    complainsOfNetwork(errorTextOf(run?.results.get(id)))
  const complains = (id: string) => complainsIn(baseline, id)
  // A service that is down is no matter of isolation, though the error has other words.
  const differing = doubtful.filter((id) => free(id) !== first(id) && !complainsIn(freeRun, id))
  let silent = differing.filter((id) => free(id) !== undefined && !complains(id))

  // A flaky test differs too, as do one that depends on order and a message with a random value.
  // In this order, not even a test that fails every other time repeats itself on both sides.
  for (const hasNetwork of [false, false, true, true]) {
    if (silent.length === 0) break
    const [again, before] = [fatesOf(await rerun(hasNetwork)), hasNetwork ? free : first]
    silent = silent.filter(
      (id) => again(id) === undefined || isAlike(again(id), before(id), first(id), free(id)),
    )
  }
  return [...differing.filter(complains), ...silent]
}

const ABSENT = 'absent'

const outcomesOf = (fate = '') => fate.replace(/ .*/g, '')

/** Messages count only where nothing else tells the isolated result from the free one. */
function isAlike(
  one: string | undefined,
  other: string | undefined,
  isolated: string,
  free?: string,
): boolean {
  return outcomesOf(isolated) === outcomesOf(free) ? one === other : outcomesOf(one) === outcomesOf(other)
}
