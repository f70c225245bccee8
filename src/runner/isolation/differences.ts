import { getOrAdd } from '../../core/collections.js'
import { firstLine } from '../../core/text/words.js'
import type { TestResult, TestRun } from '../../core/types.js'
import { enclosingIds, fileOfTest } from '../../python/test-ids.js'

export type Results = ReadonlyMap<string, TestResult>

/** A result as text, without what varies between runs: addresses, temporary paths and durations. */
function summarize({ outcome, death, message = '' }: TestResult): string {
  if (outcome !== 'failed' || death) return `${outcome} ${death ?? ''}`
  const said = firstLine(message.replace(/^failed on \w+ with "([\s\S]*)"$|^collection failure$/, '$1'))
  // Some reporters give an exception's module, and some do not.
  return `${outcome} ${said.replace(/^(\w+\.)+(?=\w+(:|$))/, '').replace(/0x[\da-f]+|\/[^\s'"]+|\d+\.\d+ ?s\b/gi, '')}`
}

export const isSameResult = (one: TestResult, other: TestResult) => summarize(one) === summarize(other)

/** Returns a lookup of the results of a test, or of all tests in a module, as comparable text. */
export function summariesIn(results: Results): (id: string) => string | undefined {
  const within = new Map<string, string[]>()
  for (const result of results.values()) {
    const summary = summarize(result)
    for (const holder of enclosingIds(result.id)) getOrAdd(within, holder, () => []).push(summary)
  }
  return (id) => within.get(id)?.sort().join('\n')
}

/**
 * The tests and modules whose results isolation may have changed: those that differ from the CI job's own
 * results or, if the job has none, those that did not pass. `modules` are the imported test modules.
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

/** The run, with the results of `ids` (tests or modules) replaced by those of a later run. */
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
