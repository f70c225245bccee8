import { range } from '../../core/collections.js'
import { clip } from '../../core/text/words.js'
import { asData } from '../../model/messages.js'
import type { Definition } from '../../python/syntax/outline.js'

const LONGEST_LINE = 240
const DOCSTRING_LINES = 3
const USUAL_WINDOW = 100
const LARGEST_WINDOW = 300

/** The given lines, numbered, with `>` on the marked ones and a note on each gap. */
export function numbered(
  source: readonly string[],
  lines: readonly number[],
  marked: ReadonlySet<number> = new Set(),
): string {
  const shown = [...new Set(lines)].filter((line) => line >= 1 && line <= source.length).sort((a, b) => a - b)
  return shown
    .flatMap((line, at) => {
      const after = (shown[at - 1] ?? line - 1) + 1
      const gap = after < line ? [`[lines ${after}-${line - 1} cut]`] : []
      return [
        ...gap,
        `${line}${marked.has(line) ? '>' : '|'} ${clip(source[line - 1] ?? '', LONGEST_LINE)}`.trimEnd(),
      ]
    })
    .join('\n')
}

/** Lines of a file, as a tool's answer. A range that starts past the end gives the last lines. */
export function windowOf(
  path: string,
  source: readonly string[],
  from = 1,
  to = from + USUAL_WINDOW - 1,
): string {
  const first = Math.max(1, Math.round(from > source.length ? source.length - (to - from) : from))
  const last = Math.max(first, Math.min(to, first + LARGEST_WINDOW - 1))
  return asData(
    'code',
    `${path}, of ${source.length} lines\n${numbered(source, range(first, Math.round(last)))}`,
  )
}

/** As many texts as fit in `room`, and always the first. */
export function fitting(texts: readonly string[], room: number): string[] {
  let left = room
  return texts.filter((text, at) => {
    if (at > 0 && text.length > left) return false
    left -= text.length
    return true
  })
}

/** The lines of a definition's docstring, if it has one. */
export function docstringLines(source: readonly string[], { bodyLine, endLine }: Definition): number[] {
  const quote = /^\s*[rRuU]?("""|'''|"|')/.exec(source[bodyLine - 1] ?? '')?.[1]
  if (!quote) return []
  const closes = (line: number) => (source[line - 1] ?? '').split(quote).length > (line === bodyLine ? 2 : 1)
  return range(bodyLine, range(bodyLine, endLine).find(closes) ?? bodyLine)
}

/** A definition's lines, without the middle of a long docstring. */
export function codeLines(source: readonly string[], definition: Definition): number[] {
  const docstring = docstringLines(source, definition)
  const cut = new Set(docstring.length > 2 * DOCSTRING_LINES + 2 ? docstring.slice(DOCSTRING_LINES, -1) : [])
  return range(definition.line, definition.endLine).filter((line) => !cut.has(line))
}

/** At most `most` of the lines: the first few, and those nearest to the lines of interest. */
export function nearest(lines: readonly number[], interest: readonly number[], most: number): number[] {
  const gap = (line: number, at: number) =>
    at < 3 ? 0 : Math.min(...interest.map((other) => Math.abs(other - line)), at + lines.length)
  return lines
    .map((line, at) => ({ line, gap: gap(line, at) }))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, most)
    .map(({ line }) => line)
}
