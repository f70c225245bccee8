import type { Budget } from '../core/budget.js'
import { getOrAdd, without } from '../core/collections.js'
import type { Failure } from '../core/types.js'
import type { TestRunner } from '../runner/test-runner.js'
import { groupAlike } from './groups.js'
import { passedOf } from './reruns.js'

const OF_EACH_GROUP = 2
const MOST_SAMPLES = 8
const REPEATS = 4

/** Where each try takes a process of its own. */
const MOST_FRESH = 2

export interface Alone {
  /** Passed some of the time. */
  flaky: string[]
  /** Passed every time, so it is another failing test that upsets it. */
  passesAlone: string[]
}

/** Runs a few failures of each group by themselves, repeatedly. Forks make that cost about one process. */
export async function runAlone(failures: Failure[], runner: TestRunner, budget: Budget): Promise<Alone> {
  const found: Alone = { flaky: [], passesAlone: [] }
  const groups = groupAlike(failures).map((group) => group.map(({ id }) => id))
  const samples = Array.from({ length: OF_EACH_GROUP }, (_, at) => groups.flatMap((ids) => ids[at] ?? []))
    .flat()
    .slice(0, MOST_SAMPLES)
  if (samples.length === 0 || !runner.hasProbe || runner.limits.estimate([]) > budget.remaining) return found

  const server = await runner.startForkServer(
    'warm',
    budget,
    groups.flatMap((ids) => (ids.some((id) => samples.includes(id)) ? ids : [])),
  )
  const passes = new Map<string, boolean[]>()
  const repeat = async (tests: string[]) => {
    for (let round = 0; round < REPEATS && tests.length > 0 && !budget.exhausted; round++) {
      for (const id of tests) {
        const run = await server?.run({ patch: [], tests: [id], terse: true }, budget)
        if (run && 'results' in run && run.complete)
          getOrAdd(passes, id, () => []).push(passedOf(run, [id]).length > 0)
      }
    }
  }
  const hasPassed = (id: string) => passes.get(id)?.includes(true)
  if (server) {
    try {
      await repeat(samples)
      // A sample that passed speaks for no other member of its group.
      await repeat(groups.flatMap((ids) => (ids.some(hasPassed) ? ids.filter((id) => !passes.has(id)) : [])))
    } finally {
      await server.stop()
    }
  }
  const passed = [...passes.keys()].filter(hasPassed)
  found.flaky = passed.filter((id) => passes.get(id)?.includes(false))

  // A fork is no fresh process, so its word alone does not excuse a test that never failed in it.
  const toConfirm = server
    ? without(passed, found.flaky)
    : samples.slice(0, failures.length > 1 ? MOST_FRESH : 0)
  for (const id of toConfirm) {
    if (budget.exhausted) break
    const run = await runner.run({ label: 'failure-alone', select: [id] }, budget)
    found.passesAlone.push(...passedOf(run, [id]))
  }
  return found
}
