import type { Budget } from '../core/budget.js'
import { sum } from '../core/collections.js'
import { Coverage } from '../core/coverage.js'
import type { TestRun } from '../core/types.js'
import type { CiArtifacts } from '../evidence/ci-artifacts.js'
import { lacksTracedLines } from '../evidence/lost-contexts.js'
import { mostAlikeFirst } from '../python/similar-tests.js'
import { idsWith } from '../python/test-ids.js'
import type { Discovery } from '../runner/discovery.js'
import type { TestRunner } from '../runner/test-runner.js'

/** Streamed tracing is slow, and tracing more failing tests than this adds little. */
const MOST_FOLLOWED = 25

const MANY_TESTS = 1000

/** Shares of triage's time. The rest is for reruns, and for tracing what the first run did not. */
const SUITE_SHARE = 0.6
const TRACED_SHARE = 0.3

/**
 * Runs the suite once, with the user's command. The run may use the whole `budget` until a test fails, since
 * until then there is no repair to save time for. After that it is limited to `share`.
 */
export async function runSuite(
  discovery: Discovery,
  artifacts: CiArtifacts,
  share: Budget,
  budget: Budget,
): Promise<{ suite: TestRun; runner: TestRunner }> {
  const ciResults = artifacts.results ?? new Map()
  discovery.limits.learn(ciResults.values())
  const allowed = share.remaining * SUITE_SHARE
  const isLong = sum([...ciResults.values()].map(({ seconds }) => seconds)) > allowed
  const failing = idsWith({ results: ciResults }, 'failed')
  const { run, runner } = await discovery.firstRun(
    {
      label: 'baseline',
      findsDamage: true,
      first: failing.length > 0 ? [...failing, ...mostAlikeFirst([...ciResults.keys()], failing)] : undefined,
      // The report of one shard says nothing of how long the whole suite takes.
      firstBeyond: isLong ? 0 : Math.max(2 * ciResults.size, MANY_TESTS),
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
  // Tests that killed their process come first: only streamed tracing survives that.
  const died = (id: string) => Number(suite.results.get(id)?.death !== undefined)
  const select = failing.toSorted((a, b) => died(b) - died(a)).slice(0, MOST_FOLLOWED)
  return runner.run(
    { label: 'failures-traced', select, trace: 'streamed', overlaps: runner.mayOverlap },
    budget,
  )
}

/** Adds the failing tests that were not traced, and then as many of the passing ones as there is time for. */
export async function completeCoverage(
  runner: TestRunner,
  suite: TestRun,
  followed: TestRun,
  failing: string[],
  { isFromArtifact, budget }: { isFromArtifact: boolean; budget: Budget },
): Promise<Coverage> {
  const isLacking =
    isFromArtifact &&
    suite.coverage &&
    followed.coverage &&
    lacksTracedLines(suite.coverage, followed.coverage)
  const coverage = (!isLacking && suite.coverage) || new Coverage()
  if (followed.coverage) coverage.absorb(followed.coverage)
  const isUntraced = (id: string) => !coverage.knows(id)
  // coverage.py omits tests that ran no source, so a test missing from its data needs no tracing.
  const passing =
    isFromArtifact && !isLacking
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
