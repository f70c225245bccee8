import type { TestRun } from '../../core/types.js'
import { fatesIn } from './differences.js'
import { hasAny, share, type Walls, wallsNamedBy } from './walls.js'

export interface Comparison {
  /** The baseline, which ran within the first of the steps. */
  baseline: TestRun
  doubtful: readonly string[]
  /** The walls that there may be, from the most to the least. */
  steps: readonly Walls[]
  /** Runs the doubtful tests again. Undefined if there is no time left. */
  rerun(walls: Walls): Promise<TestRun | undefined>
}

export interface Finding {
  /** The most that changes no result. */
  walls: Walls
  /** The tests that the walls which were given up had changed. */
  upset: string[]
  /** The doubtful tests that there was no time for. */
  unknown: string[]
}

/** Finds out whether the walls have changed any result, and if so which of them can stay. */
export async function compare({ baseline, doubtful, steps, rerun }: Comparison): Promise<Finding> {
  const [most, least] = [steps[0], steps.at(-1)] as [Walls, Walls]
  const namedBy = (ids: readonly string[]) =>
    wallsNamedBy(
      ids.map((id) => baseline.results.get(id)),
      { network: !least.network && most.network, files: !least.files && most.files },
    )
  const fatesWithin = async (walls: Walls) => {
    const run = await rerun(walls)
    const fateOf = fatesIn(run?.results ?? new Map())
    return (id: string) => fateOf(id) ?? (run?.complete ? ABSENT : undefined)
  }
  const inBaseline = fatesIn(baseline.results)
  const first = (id: string) => inBaseline(id) ?? ABSENT
  const free = await fatesWithin(least)
  const unknown = doubtful.filter((id) => free(id) === undefined)
  const differing = doubtful.filter((id) => free(id) !== first(id))
  const complaining = differing.filter((id) => hasAny(namedBy([id])))
  let silent = differing.filter((id) => free(id) !== undefined && !hasAny(namedBy([id])))

  // A flaky test differs too, as do one that depends on order and a message with a random value.
  // In this order, not even a test that fails every other time repeats itself on both sides.
  for (const walls of [most, most, least, least]) {
    if (silent.length === 0) break
    const [again, before] = [await fatesWithin(walls), walls === most ? first : free]
    silent = silent.filter(
      (id) => again(id) === undefined || isAlike(again(id), before(id), first(id), free(id)),
    )
  }
  const upset = [...complaining, ...silent]
  const named = namedBy(complaining)
  if (upset.length === 0) return { walls: most, upset, unknown }

  for (const walls of steps.slice(1, -1).filter((walls) => !share(walls, named))) {
    const now = await fatesWithin(walls)
    const isAsFree = (id: string) => free(id) && now(id) && isAlike(now(id), free(id), first(id), free(id))
    if (upset.every(isAsFree)) return { walls, upset, unknown }
  }
  return { walls: least, upset, unknown }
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
