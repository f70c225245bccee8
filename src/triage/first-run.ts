import type { Budget } from '../core/budget.js'
import { sum } from '../core/collections.js'
import { Coverage } from '../core/coverage.js'
import type { TestRun } from '../core/types.js'
import type { CiArtifacts } from '../evidence/ci-artifacts.js'
import { mostAlikeFirst } from '../python/similar-tests.js'
import { idsWith } from '../python/test-ids.js'
import type { Discovery } from '../runner/discovery.js'
import type { TestRunner } from '../runner/test-runner.js'

/** Streaming lines is slow, and this many failing tests say all that more would. */
const MOST_FOLLOWED = 25

const MANY_TESTS = 1000

/** Parts of the time for evidence. The rest is for reruns, and for tracing what the first run did not. */
const SUITE_SHARE = 0.6
const TRACED_SHARE = 0.3

/**
 * Runs the suite once, as the user's command does. Until a test has failed there is nothing to save time
 * for, so only then does `share` take the place of `budget`.
 */
export async function runSuite(
  discovery: Discovery,
  artifacts: CiArtifacts,
  share: Budget,
  budget: Budget,
): Promise<{ suite: TestRun; runner: TestRunner }> {
  const hinted = artifacts.results ?? new Map()
  discovery.limits.learn(hinted.values())
  const allowed = share.remaining * SUITE_SHARE
  const isLong = sum([...hinted.values()].map(({ seconds }) => seconds)) > allowed
  const failing = idsWith({ results: hinted }, 'failed')
  const { run, runner } = await discovery.firstRun(
    {
      label: 'baseline',
      findsDamage: true,
      first: failing.length > 0 ? [...failing, ...mostAlikeFirst([...hinted.keys()], failing)] : undefined,
      // The report of one shard says nothing of how long the whole suite takes.
      firstBeyond: isLong ? 0 : Math.max(2 * hinted.size, MANY_TESTS),
      trace: artifacts.coverage ? undefined : 'lines',
      traceSeconds: share.remaining * TRACED_SHARE,
      onceFailing: share.atMost(allowed),
    },
    budget,
  )
  return { suite: { ...run, coverage: artifacts.coverage ?? run.coverage }, runner }
}

/** Runs some of the failing tests by themselves, and reports each line as it runs. */
export function followFailures(
  runner: TestRunner,
  suite: TestRun,
  failing: string[],
  budget: Budget,
): Promise<TestRun> {
  // Only this kind of tracing outlives a process that dies.
  const died = (id: string) => Number(suite.results.get(id)?.death !== undefined)
  const select = failing.toSorted((a, b) => died(b) - died(a)).slice(0, MOST_FOLLOWED)
  return runner.run({ label: 'failures-traced', select, trace: 'streamed' }, budget)
}

/** Adds the failing tests that were not traced, and then as many of the passing ones as there is time for. */
export async function completeCoverage(
  runner: TestRunner,
  suite: TestRun,
  followed: TestRun,
  failing: string[],
  { isFromArtifact, budget }: { isFromArtifact: boolean; budget: Budget },
): Promise<Coverage> {
  const coverage = suite.coverage ?? new Coverage()
  if (followed.coverage) coverage.absorb(followed.coverage)
  const isUntraced = (id: string) => !coverage.knows(id)
  // coverage.py leaves out a test that ran none of the source, so there a missing test is no gap.
  const passing = isFromArtifact
    ? []
    : suite.collected.filter((id) => isUntraced(id) && suite.results.get(id)?.outcome !== 'failed')
  const select = [...failing.filter(isUntraced), ...mostAlikeFirst(passing, failing)]
  if (select.length === 0 || budget.exhausted) return coverage
  const more = await runner.run({ label: 'coverage', select, first: select, trace: 'lines' }, budget)
  if (more.coverage) coverage.absorb(more.coverage)
  for (const result of more.results.values()) {
    if (result.outcome === 'passed' && !suite.results.has(result.id)) suite.results.set(result.id, result)
  }
  return coverage
}
