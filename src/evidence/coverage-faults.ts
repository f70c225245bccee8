import type { Coverage } from '../core/coverage.js'
import { isCode, splitLines, textOf } from '../core/text/text.js'
import type { TestResult } from '../core/types.js'
import { idsWith } from '../python/test-ids.js'
import type { Unusable } from './artifact.js'
import type { CoverageReader } from './coverage-contexts.js'
import { hasLostContexts } from './lost-contexts.js'

export interface CoverageFault extends Unusable {
  /** The part that is still usable: the lines that ran in any test. */
  everRun?: Coverage
}

const ADD_CONTEXTS = 'add --cov --cov-context=test to your pytest command'
const ONE_RUN = 'To skip that, write both files in one pytest run, on this commit.'

/** Why the coverage cannot be used to rank suspects, or undefined if it can. */
export function faultOf(
  { coverage, summary, formats }: Pick<CoverageReader, 'coverage' | 'summary' | 'formats'>,
  results: Map<string, TestResult> | undefined,
  readSource: (path: string) => Buffer | null,
): CoverageFault | undefined {
  const everRun = coverage.files.length > 0 ? coverage : summary
  if (everRun.files.length === 0) {
    return {
      unusable: 'names no file of this repository',
      remedy: "To skip that, point --cov at the project's own code.",
    }
  }
  const misfit = findMisfit(everRun, results, readSource)
  if (misfit) return { unusable: `does not fit the source (${misfit} has no code to run)`, remedy: ONE_RUN }
  if (everRun === summary) {
    const remedy = `To skip that, ${ADD_CONTEXTS}, and give Regreen the file .coverage.`
    return { everRun, remedy, unusable: `is ${[...formats].join(' or ')}, which has no per-test data` }
  }
  if (coverage.tests.length === 0) {
    const more = formats.has('data') ? '' : ', and write the JSON with --show-contexts'
    return { everRun, unusable: 'has no per-test data', remedy: `To skip that, ${ADD_CONTEXTS}${more}.` }
  }
  const isOfOthers = results && !coverage.tests.some((id) => results.has(id))
  if (isOfOthers) return { unusable: 'names none of the tests in the junit report', remedy: ONE_RUN }
  const testsRun = [...(results?.values() ?? [])].filter(({ outcome }) => outcome !== 'skipped').length
  if (hasLostContexts(coverage, testsRun, readSource)) {
    return {
      everRun,
      unusable:
        'seems to credit a line only to the first test that ran it, as coverage.py does by default on Python 3.14',
      remedy: 'To skip that, set COVERAGE_CORE=ctrace for your test step.',
    }
  }
  return undefined
}

/**
 * Detects coverage of other source: a covered line that is blank or past the end, or several that are
 * comments.
 */
function findMisfit(
  coverage: Coverage,
  results: Map<string, TestResult> | undefined,
  readSource: (path: string) => Buffer | null,
): string | undefined {
  // Only the lines that the failing tests ran are ranked, so only those must match.
  const failing = new Set(
    idsWith({ results: results ?? new Map() }, 'failed').filter((id) => coverage.knows(id)),
  )
  for (const file of coverage.files.filter((path) => path.endsWith('.py'))) {
    const run = failing.size > 0 ? coverage.linesRunBy(file, failing) : coverage.linesRun(file)
    const lines = run.size > 0 ? splitLines(textOf(readSource(file))) : []
    // Line 1 runs at import whatever it holds, and a line inside a string may look like a comment.
    const odd = [...run].filter((line) => line > 1 && !isCode(lines[line - 1] ?? ''))
    const isMismatch = odd.length > 1 || odd.some((line) => !lines[line - 1]?.trim())
    if (isMismatch) return `${file}:${odd[0]}`
  }
  return undefined
}
