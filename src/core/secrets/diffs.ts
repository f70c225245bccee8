import { joinSpans, maskSpans, type Span } from './secret.js'

type Find = (text: string) => Span[]

const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@[^\n]*\n((?:[ +\\-][^\n]*\n)*)/gm

/** A line of a hunk, with git's "No newline at end of file" note if it has one. */
const LINE = /[ +-][^\n]*\n(?:\\[^\n]*\n)?/g

const isContext = (line = '') => line.startsWith(' ')
const isOld = (line: string) => !line.startsWith('+')
const isNew = (line: string) => !line.startsWith('-')

/** Masks a diff's lines, and keeps its paths, `+` and `-` prefixes and line counts. */
export function maskDiff(diff: string, find: Find): string {
  return rewriteHunks(diff, (lines, oldStart, newStart) => {
    const spans = spansByLine(lines, find)
    if (spans.every(({ length }) => length === 0)) return undefined
    const masked = lines.map((line, at) => line.charAt(0) + maskSpans(line.slice(1), spans[at] ?? []))
    return hunkText(masked, oldStart, newStart)
  })
}

/**
 * The same change, without the context lines that hold secrets. A line directly after a change is kept, since
 * git anchors a hunk with no trailing context to the end of the file.
 */
export function withoutSecretContext(diff: string, find: Find): string {
  return rewriteHunks(diff, (lines, oldStart, newStart) => {
    const spans = spansByLine(lines, find)
    const dropped = [...lines.keys()].filter(
      (at) => spans[at]?.length && isContext(lines[at]) && (at === 0 || isContext(lines[at - 1])),
    )
    if (dropped.length === 0) return undefined
    const parts = [-1, ...dropped].map((after, at) => {
      const [before, part] = [lines.slice(0, after + 1), lines.slice(after + 1, dropped[at])]
      return part.every((line) => isContext(line))
        ? ''
        : hunkText(part, oldStart + before.filter(isOld).length, newStart + before.filter(isNew).length)
    })
    return parts.join('')
  })
}

/** `rewrite` gets a hunk's lines and start line numbers. It returns undefined to keep the hunk. */
function rewriteHunks(
  diff: string,
  rewrite: (lines: string[], oldStart: number, newStart: number) => string | undefined,
): string {
  return diff.replace(HUNK, (hunk, oldStart, oldSize, newStart, newSize, body: string) => {
    const first = (start: string, size?: string) => Number(start) + Number(size === '0')
    const lines = body.match(LINE) ?? []
    return rewrite(lines, first(oldStart, oldSize), first(newStart, newSize)) ?? hunk
  })
}

function hunkText(lines: string[], oldStart: number, newStart: number): string {
  const span = (start: number, { length }: string[]) => `${length === 0 ? start - 1 : start},${length}`
  return `@@ -${span(oldStart, lines.filter(isOld))} +${span(newStart, lines.filter(isNew))} @@\n${lines.join('')}`
}

/**
 * The lines are searched together, since a private key spans several. Spans exclude prefixes and line ends.
 */
function spansByLine(lines: readonly string[], find: Find): Span[][] {
  const spans = joinSpans(find(lines.map((line) => line.slice(1)).join('')))
  let next = 0
  return lines.map((line) => {
    const [offset, length] = [next, line.search(/\r?\n/) - 1]
    next += line.length - 1
    return spans
      .map(({ start, end }) => ({ start: Math.max(0, start - offset), end: Math.min(length, end - offset) }))
      .filter(({ start, end }) => start < end)
  })
}
