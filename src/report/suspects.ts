import { range } from '../core/collections.js'
import { clip } from '../core/text/words.js'
import type { Suspect } from '../core/types.js'
import type { SourceIndex } from '../source/source-index.js'
import type { ExcerptLine, ReportedSuspect } from './schema.js'

const MOST_LISTED = 100
const MOST_EXCERPTS = 5
const MOST_MARKED = 3
const CONTEXT_LINES = 2
const LONGEST_LINE = 200

export function reportSuspects(suspects: readonly Suspect[], index: SourceIndex): ReportedSuspect[] {
  return suspects.slice(0, MOST_LISTED).map((suspect, rank) => {
    const { lines: _, ...listed } = suspect
    return rank < MOST_EXCERPTS
      ? { ...listed, excerpt: excerptOf(suspect, index.lines(suspect.file)) }
      : listed
  })
}

function excerptOf({ lines }: Suspect, source: readonly string[]): ExcerptLine[] {
  const best = lines.filter(({ score }) => score === lines[0]?.score)
  const shown = best
    .slice(0, MOST_MARKED)
    .flatMap(({ line }) => range(line - CONTEXT_LINES, line + CONTEXT_LINES))
  return [...new Set(shown)]
    .sort((a, b) => a - b)
    .flatMap((line) => {
      const text = source[line - 1]
      if (text === undefined) return []
      const ochiai = lines.find((scored) => scored.line === line)?.ochiai
      return {
        line,
        text: clip(text, LONGEST_LINE),
        ochiai,
        suspicious: best.some((scored) => scored.line === line),
      }
    })
}
