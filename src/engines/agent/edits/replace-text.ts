import { distance } from 'fastest-levenshtein'
import { range, sum } from '../../../core/collections.js'
import { indentOf } from '../../../core/text/text.js'
import { asData } from '../../../model/messages.js'
import { numbered } from '../listing.js'

/** The new text, with line feeds only, or what to tell the model. */
export type Edited = { text: string } | { problem: string }

const isBlank = (line: string) => line.trim() === ''

/** Replaces a unique exact match, or else one that differs only in indentation. Never a fuzzy match. */
export function replaceText(text: string, search: string, replace: string): Edited {
  const offsets: number[] = []
  for (let at = text.indexOf(search); at >= 0; at = text.indexOf(search, at + 1)) offsets.push(at)
  if (offsets.length > 1)
    return ambiguous(offsets.slice(0, 10).map((at) => text.slice(0, at).split('\n').length))

  const lines = text.split('\n')
  const wanted = withoutBlankEnds(search)
  const starts = range(0, lines.length - wanted.length).filter((start) => shiftAt(lines, start, wanted))
  const [offset] = offsets
  const [start] = starts
  // One line given without its indentation matches exactly too, but the lines that replace it need shifting.
  const isOutOfStep =
    wanted.length === 1 && start !== undefined && lacksIndent(replace, indentOf(lines[start] ?? ''))
  if (offset !== undefined && !isOutOfStep)
    return { text: text.slice(0, offset) + replace + text.slice(offset + search.length) }
  if (starts.length > 1) return ambiguous(starts.map((at) => at + 1))
  const shift = start === undefined ? undefined : shiftAt(lines, start, wanted)
  if (start === undefined || !shift) return { problem: missed(lines, wanted) }
  return { text: lines.toSpliced(start, wanted.length, ...withoutBlankEnds(replace).map(shift)).join('\n') }
}

/** Whether the lines after the first were written without the file's indentation. */
function lacksIndent(replace: string, indent: string): boolean {
  const [first = '', ...later] = replace.split('\n').filter((line) => !isBlank(line))
  const opensBlock = Number(first.trimEnd().endsWith(':'))
  return later.some((line, at) => indentOf(line).length < indent.length + (at === 0 ? opensBlock : 0))
}

export function withoutBlankEnds(text: string): string[] {
  const lines = text.split('\n')
  const hasText = lines.map((line) => !isBlank(line))
  return lines.slice(Math.max(0, hasText.indexOf(true)), hasText.lastIndexOf(true) + 1)
}

/** The change of indentation that makes `wanted` equal to the lines from `start`, if there is one. */
function shiftAt(
  lines: readonly string[],
  start: number,
  wanted: readonly string[],
): ((line: string) => string) | undefined {
  const [actual, given] = [indentOf(lines[start] ?? ''), indentOf(wanted[0] ?? '')]
  const shift = (line: string) => {
    if (isBlank(line)) return ''
    if (actual.length >= given.length) return actual.slice(0, actual.length - given.length) + line
    return line.slice(Math.min(given.length - actual.length, indentOf(line).length))
  }
  return wanted.every((line, at) => shift(line).trimEnd() === lines[start + at]?.trimEnd())
    ? shift
    : undefined
}

function ambiguous(lines: number[]): Edited {
  return {
    problem: `the search text occurs more than once, on lines ${lines.join(', ')}. Add neighbouring lines to make it unique.`,
  }
}

function missed(lines: readonly string[], wanted: readonly string[]): string {
  const compared = wanted.slice(0, 10)
  const gaps = lines.map((_, start) =>
    sum(compared.map((line, at) => distance(line.trim(), lines[start + at]?.trim() ?? ''))),
  )
  const start = gaps.indexOf(gaps.reduce((a, b) => Math.min(a, b))) + 1
  const near = numbered(lines, range(start - 1, start + Math.min(wanted.length, 30)))
  return `the search text is not in the file. Copy it exactly, without line numbers. The nearest lines:\n${asData('code', near)}`
}
