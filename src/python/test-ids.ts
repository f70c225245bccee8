import type { TestRun } from '../core/types.js'

/** The id of a failure that stops pytest before it collects anything. It encloses every test id. */
export const WHOLE_SESSION = '(session)'

export function fileOfTest(id: string): string {
  return id.split('::', 1)[0] ?? id
}

/** Splits off a test's parameters, which may hold any character. */
export function splitParameters(id: string): [bare: string, parameters: string] {
  // A folder's name may hold a bracket too.
  const at = id.includes('::') ? id.indexOf('[', id.indexOf('::')) : -1
  return at < 0 ? [id, ''] : [id.slice(0, at), id.slice(at)]
}

export const withoutParameters = (id: string) => splitParameters(id)[0]

/** The id itself and the ids of the function, classes, module and folders that hold the test. */
export function enclosingIds(id: string): string[] {
  const bare = withoutParameters(id)
  const holders = [...bare.matchAll(/::|\//g)].map((separator) => bare.slice(0, separator.index))
  return [...new Set([id, bare, ...holders, WHOLE_SESSION])]
}

/**
 * Those of `ids` that did not pass. A skipped, xfailed or missing test has not passed. A module that could
 * not be collected before passes if one of its tests does and none fails.
 */
export function notPassed(run: TestRun, ids: readonly string[]): string[] {
  const passing = new Set<string>()
  const failing = new Set<string>()
  for (const { id, outcome } of run.results.values()) {
    if (outcome !== 'passed' && outcome !== 'failed') continue
    for (const holder of enclosingIds(id)) (outcome === 'passed' ? passing : failing).add(holder)
  }
  return ids.filter((id) => failing.has(id) || !passing.has(id))
}

export function idsWith(run: Pick<TestRun, 'results'>, outcome: 'passed' | 'failed'): string[] {
  return [...run.results.values()].filter((result) => result.outcome === outcome).map((result) => result.id)
}

/**
 * Tells a test's id from a doctest's. A doctest has a dotted name or its module's, not `test…` or a class.
 */
export const isOfTestModule = (id: string) => /^[^:]+\.py::([^.[]*::|test)[^.[]*(\[|$)/i.test(id)
