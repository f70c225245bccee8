import type { Budget } from '../../core/budget.js'
import type { Doubt } from '../../core/doubts.js'
import { listSome } from '../../core/text/words.js'
import type { Patch, TestRun } from '../../core/types.js'
import { idsWith } from '../../python/test-ids.js'
import { repeat } from '../../runner/repeat.js'
import type { GateContext } from '../stage.js'

const RERUNS = 4

/** More failures than this at once are not flakiness. */
const MOST_FLAKY = 5

export interface Regression {
  /** A test that the patch broke. */
  broken?: string
  doubts: Doubt[]
}

/** Decides whether the patch is to blame for the tests that did worse with it. */
export async function findRegression(
  patch: Patch,
  run: TestRun,
  context: GateContext,
  budget: Budget,
): Promise<Regression> {
  const { baseline, runner } = context
  const before = (id: string) => baseline.results.get(id)?.outcome
  const silenced = [...run.results.values()].find(
    ({ id, outcome }) => before(id) === 'passed' && outcome !== 'passed' && outcome !== 'failed',
  )
  if (silenced) return { broken: silenced.id, doubts: [] }

  let suspicious = idsWith(run, 'failed').filter((id) => before(id) !== 'failed')
  const collected = new Set(baseline.collected)
  const unknown = suspicious.filter((id) => before(id) === undefined && collected.has(id))
  if (unknown.length > 0) {
    // The first run had no time for these, so they may have been failing all along.
    const unpatched = await runner.run({ label: 'unpatched', select: unknown }, budget)
    suspicious = suspicious.filter(
      (id) => !unknown.includes(id) || unpatched.results.get(id)?.outcome !== 'failed',
    )
  }
  if (suspicious.length === 0) return { doubts: [] }
  if (suspicious.length > MOST_FLAKY) return { broken: suspicious[0], doubts: [] }

  const neverSeen = async (until: 'passed' | 'failed', tests: string[], tried: Patch) => {
    const run = (select: string[]) =>
      runner.run({ label: 'rerun', patch: tried, select, process: 'fresh' }, budget)
    const tallyOf = await repeat(tests, { times: RERUNS, until, run }, budget)
    return tests.filter((id) => tallyOf(id)[until] === 0)
  }
  const [alwaysFails] = await neverSeen('passed', suspicious, patch)
  if (alwaysFails) return { broken: alwaysFails, doubts: [] }

  const steadyWithout = await neverSeen('failed', suspicious, [])
  const doubts: Doubt[] = []
  if (steadyWithout.length > 0) {
    // The patch may break them only after some other test has run.
    const second = await runner.run({ label: 'proof', patch, process: 'user-command' }, budget)
    const broken = steadyWithout.find((id) => second.results.get(id)?.outcome !== 'passed')
    if (broken) return { broken, doubts }
    doubts.push({
      code: 'failed-once',
      detail: `${listSome(steadyWithout)} failed once with the patch, and passed when run again.`,
    })
  }
  context.progress.warn(
    `${listSome(suspicious)} both failed and passed on the same code, and so did not count against the patch.`,
  )
  return { doubts }
}
