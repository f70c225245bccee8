import type { Coverage } from '../core/coverage.js'

export interface LineSpectrum {
  line: number
  /** How many failing and passing tests run it. */
  failed: number
  passed: number
  ochiai: number
}

function ochiai(failed: number, passed: number, allFailed: number): number {
  return failed === 0 ? 0 : failed / Math.sqrt(allFailed * (failed + passed))
}

/** The lines of a file that some failing test runs. */
export function spectrumOf(
  coverage: Coverage,
  file: string,
  failing: ReadonlySet<string>,
  passing: ReadonlySet<string>,
): LineSpectrum[] {
  const failedCounts = coverage.counts(file, failing)
  if (failedCounts.every((failed) => failed === 0)) return []
  const passedCounts = coverage.counts(file, passing)
  return [...failedCounts.entries()].flatMap(([line, failed]) => {
    const passed = passedCounts[line] ?? 0
    return failed > 0 && line > 0
      ? [{ line, failed, passed, ochiai: ochiai(failed, passed, failing.size) }]
      : []
  })
}
