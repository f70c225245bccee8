import { getOrAdd } from '../../core/collections.js'
import { firstLine } from '../../core/text/words.js'
import type { TestResult, TestRun } from '../../core/types.js'
import { enclosingIds, fileOfTest } from '../../python/test-ids.js'

export type Results = ReadonlyMap<string, TestResult>

/** A result without what changes from run to run by itself: addresses, temporary paths and durations. */
function essence({ outcome, death, message = '' }: TestResult): string {
  if (outcome !== 'failed' || death) return `${outcome} ${death ?? ''}`
  const said = firstLine(message.replace(/^failed on \w+ with "([\s\S]*)"$|^collection failure$/, '$1'))
  // Some reporters give an exception's module, and some do not.
  return `${outcome} ${said.replace(/^(\w+\.)+(?=\w+(:|$))/, '').replace(/0x[\da-f]+|\/[^\s'"]+|\d+\.\d+ ?s\b/gi, '')}`
}

export const isSameResult = (one: TestResult, other: TestResult) => essence(one) === essence(other)

/** Tells what became of a test, or of all the tests within a module, in a form that can be compared. */
export function fatesIn(results: Results): (id: string) => string | undefined {
  const within = new Map<string, string[]>()
  for (const result of results.values()) {
    const fate = essence(result)
    for (const holder of enclosingIds(result.id)) getOrAdd(within, holder, () => []).push(fate)
  }
  return (id) => within.get(id)?.sort().join('\n')
}

/**
 * The tests and modules that may have come out otherwise for being isolated: whatever differs from the
 * job's own results, and where it has none, whatever did not pass. `modules` are those that were imported.
 */
export function doubtfulIn(run: TestRun, modules: Iterable<string>, job: Results = new Map()): string[] {
  const results = [...run.results.values()].filter((result) => {
    const theirs = job.get(result.id)
    return theirs ? !isSameResult(theirs, result) : result.outcome !== 'passed'
  })
  // A module that skips itself leaves no result, and a test whose parameters come from a service has no id.
  const known = new Set([...run.collected, ...run.results.keys()].flatMap(enclosingIds))
  const ranInJob = [...job.values()].filter(({ outcome }) => outcome !== 'skipped').map(({ id }) => id)
  const missing = (job.size > 0 ? ranInJob : [...modules]).filter(
    (id) => !known.has(id) && !enclosingIds(id).some((holder) => run.results.has(holder)),
  )
  return [...new Set([...results.map(({ id }) => id), ...missing.map(fileOfTest)])]
}

/** The run, with what it says of some tests and modules replaced by what a later run of those says. */
export function amend(run: TestRun, ids: readonly string[], later: TestRun): TestRun {
  const replaced = new Set(ids)
  const kept = [...run.results].filter(([id]) => !enclosingIds(id).some((holder) => replaced.has(holder)))
  if (run.coverage) later.coverage?.absorb(run.coverage)
  return {
    ...run,
    results: new Map([...kept, ...later.results]),
    collected: [...new Set([...run.collected, ...later.collected])],
    complete: run.complete && later.complete,
    seconds: run.seconds + later.seconds,
    coverage: later.coverage ?? run.coverage,
    imported: later.imported ? new Set([...(run.imported ?? []), ...later.imported]) : run.imported,
  }
}
