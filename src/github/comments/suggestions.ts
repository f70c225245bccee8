import { isUtf8 } from 'node:buffer'
import type { LineSpan } from '../../core/patches/diff.js'
import { hunksOf } from '../../core/patches/diff.js'
import { splitLines } from '../../core/text/text.js'
import type { FileEdit, Patch } from '../../core/types.js'
import { backticksAround, isVerbatim } from '../../report/views/escape.js'

export interface Suggestion extends LineSpan {
  path: string
  /** What replaces the lines, with its line ends. */
  text: string
}

export const overlap = (a: Suggestion, b: Suggestion) =>
  a.path === b.path && a.first <= b.last && b.first <= a.last

/** Suggestions that add up to the patch. Undefined unless all of it fits: half a fix is not verified. */
export function suggestionsFor(
  patch: Patch,
  spans: ReadonlyMap<string, LineSpan[]>,
): Suggestion[] | undefined {
  const perFile = patch.map((edit) => suggestionsIn(edit, spans.get(edit.path) ?? []))
  return perFile.every((some) => some !== undefined) ? perFile.flat() : undefined
}

function suggestionsIn(edit: FileEdit, spans: readonly LineSpan[]): Suggestion[] | undefined {
  const { path, before, after } = edit
  // What GitHub makes of other encodings and line ends when it commits a suggestion is not documented.
  if (!before || !after || ![before, after].every((bytes) => isUtf8(bytes) && !bytes.includes('\r')))
    return undefined
  const [oldLines, newLines] = [splitLines(before.toString()), splitLines(after.toString())]
  const fits = ({ first, last }: LineSpan) =>
    first <= last && spans.some((span) => span.first <= first && last <= span.last)

  // Each span of the old file, with the span of the new one that takes its place.
  const pairs: [LineSpan, LineSpan][] = []
  for (const { oldStart, newStart, removed, added } of hunksOf(edit)) {
    const widened = (up: number, down: number): [LineSpan, LineSpan] => [
      { first: oldStart - up, last: oldStart + removed.length - 1 + down },
      { first: newStart - up, last: newStart + added.length - 1 + down },
    ]
    // An insertion needs an existing line to attach to, and GitHub reads only blank lines as a deletion.
    const pair = [widened(0, 0), widened(1, 0), widened(0, 1)].find(
      ([from, to]) => fits(from) && !/^\s+$/.test(textOf(newLines, to)),
    )
    if (!pair) return undefined
    const previous = pairs.at(-1)
    if (previous && previous[0].last >= pair[0].first) {
      previous[0].last = pair[0].last
      previous[1].last = pair[1].last
    } else pairs.push(pair)
  }
  const isExact = ([from, to]: [LineSpan, LineSpan]) =>
    fits(from) &&
    isVerbatim(textOf(newLines, to)) &&
    [textOf(oldLines, from), textOf(newLines, to)].every((text) => text === '' || text.endsWith('\n'))
  return pairs.every(isExact)
    ? pairs.map(([from, to]) => ({ path, ...from, text: textOf(newLines, to) }))
    : undefined
}

const textOf = (lines: readonly string[], { first, last }: LineSpan) => lines.slice(first - 1, last).join('')

export function suggestionBlock(text: string): string {
  const fence = backticksAround(text, 3)
  return `${fence}suggestion\n${text}${fence}`
}
