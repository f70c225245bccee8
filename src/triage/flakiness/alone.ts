import type { Budget } from '../../core/budget.js'
import { without } from '../../core/collections.js'
import type { Failure } from '../../core/types.js'
import { repeat, type Tally } from '../../runner/repeat.js'
import type { TestRunner } from '../../runner/test-runner.js'
import { groupAlike } from '../groups.js'
import { passedOf } from './reruns.js'

const OF_EACH_GROUP = 2
const MOST_SAMPLES = 8
const REPEATS = 4

/** The number of samples without a fork server, where each run needs a new process. */
const MOST_FRESH = 2

const LONGEST_COLLECTION_SECONDS = 3

export interface Alone {
  /** Passed some of the time. */
  flaky: string[]
  /** Passed every time, so another failing test causes its failure. */
  passesAlone: string[]
}

/** If the whole suite is soon collected, the search can use the same server. */
const servesWhole = ({ limits }: TestRunner) => limits.wholeStartUp < LONGEST_COLLECTION_SECONDS

/** Starts the fork server for `runAlone` on a core that the next run leaves idle. */
export function prepareToRunAlone(runner: TestRunner, budget: Budget): void {
  if (runner.mayOverlap && servesWhole(runner)) runner.keepForkServer(runner.startForkServer('warm', budget))
}

/** Runs a few failures of each group alone, repeatedly. With forks, that costs about one process start. */
export async function runAlone(failures: Failure[], runner: TestRunner, budget: Budget): Promise<Alone> {
  const found: Alone = { flaky: [], passesAlone: [] }
  const groups = groupAlike(failures).map((group) => group.map(({ id }) => id))
  const samples = Array.from({ length: OF_EACH_GROUP }, (_, at) => groups.flatMap((ids) => ids[at] ?? []))
    .flat()
    .slice(0, MOST_SAMPLES)
  if (samples.length === 0 || !runner.hasProbe || runner.limits.estimate([]) > budget.remaining) return found

  const isWhole = servesWhole(runner)
  const select = groups.flatMap((ids) => (ids.some((id) => samples.includes(id)) ? ids : []))
  const server = await runner.startForkServer('warm', budget, isWhole ? undefined : select)
  const tallies = new Map<string, Tally>()
  const run = async (tests: string[]) => {
    const result = await server?.run({ select: tests, stopAtFailure: true, terse: true }, budget)
    return result?.complete ? result : undefined
  }
  const repeatEach = async (tests: string[]) => {
    for (const id of tests) tallies.set(id, (await repeat([id], { times: REPEATS, run }, budget))(id))
  }
  const hasPassed = (id: string) => !!tallies.get(id)?.passed
  if (server) {
    try {
      await repeatEach(samples)
      // If a sample passed, the other members of its group may be flaky too.
      await repeatEach(
        groups.flatMap((ids) => (ids.some(hasPassed) ? ids.filter((id) => !tallies.has(id)) : [])),
      )
    } finally {
      if (isWhole) runner.keepForkServer(server)
      else await server.stop()
    }
  }
  const passed = [...tallies.keys()].filter(hasPassed)
  found.flaky = passed.filter((id) => tallies.get(id)?.failed)

  // Forks can hide a failure, so confirm passes in a fresh process.
  const toConfirm = server
    ? without(passed, found.flaky)
    : samples.slice(0, failures.length > 1 ? MOST_FRESH : 0)
  for (const id of toConfirm) {
    if (budget.exhausted) break
    const run = await runner.run({ label: 'failure-alone', select: [id], process: 'fresh' }, budget)
    found.passesAlone.push(...passedOf(run, [id]))
  }
  return found
}
