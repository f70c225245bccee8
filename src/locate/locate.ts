import { compareText, groupBy } from '../core/collections.js'
import type { Coverage } from '../core/coverage.js'
import type { CallRecord, ChangedLines, Failure, Suspect } from '../core/types.js'
import { count } from '../core/words.js'
import { definitionAt, MODULE_SCOPE } from '../source/outline.js'
import type { SourceIndex } from '../source/source-index.js'
import { spectrumOf } from './ochiai.js'

export interface LocateEvidence {
  failures: Failure[]
  passing: ReadonlySet<string>
  coverage: Coverage
  calls?: Map<string, CallRecord[]>
  changed?: ChangedLines
  index: SourceIndex
  isTestCode: (path: string) => boolean
}

/** The places that may hold the fault, best first. */
export function locate({ failures, passing, coverage, index, isTestCode }: LocateEvidence): Suspect[] {
  const failing = new Set(failures.map(({ id }) => id))
  return coverage.files
    .filter((file) => index.has(file) && !isTestCode(file))
    .flatMap((file) => {
      const lines = spectrumOf(coverage, file, failing, passing).sort((a, b) => b.ochiai - a.ochiai)
      const scopes = groupBy(
        lines,
        ({ line }) => definitionAt(index.outline(file), line)?.name ?? MODULE_SCOPE,
      )
      return [...scopes].flatMap(([name, [best, ...others]]): Suspect[] => {
        if (!best) return []
        const reason = `run by ${best.failed} of ${count(failing.size, 'failing test')} and ${best.passed} of ${passing.size} passing`
        const ranked = [best, ...others].map(({ line, ochiai }) => ({ line, ochiai, score: ochiai }))
        return [
          {
            file,
            function: name,
            line: best.line,
            score: best.ochiai,
            ochiai: best.ochiai,
            reasons: [reason],
            lines: ranked,
          },
        ]
      })
    })
    .sort((a, b) => b.score - a.score || compareText(a.file, b.file) || a.line - b.line)
}
