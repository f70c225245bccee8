/** One replacement in a file's text. */
export interface TextEdit {
  start: number
  end: number
  text: string
}

export interface FileSpanEdit extends TextEdit {
  file: string
}

const WORDS_TOUCH = /^\p{ID_Continue}{2}$/u

function partsAfter(text: string, spans: readonly TextEdit[]): string[] {
  const parts: string[] = []
  let at = 0
  for (const span of spans.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    parts.push(text.slice(at, span.start), span.text)
    at = span.end
  }
  return [...parts, text.slice(at)].filter(Boolean)
}

/** Applies edits that do not overlap to a text that is not code. */
export const spliced = (text: string, spans: readonly TextEdit[]) => partsAfter(text, spans).join('')

/** Applies edits that do not overlap. Adds a space where two words would touch, as when `a==b` gets `in`. */
export function applySpans(text: string, spans: readonly TextEdit[]): string {
  return partsAfter(text, spans)
    .map((part, at, all) => (WORDS_TOUCH.test((all[at - 1] ?? '').slice(-1) + part[0]) ? ` ${part}` : part))
    .join('')
}

/** The one edit that turns a text into another. */
export function editBetween(before: string, after: string): TextEdit {
  let start = 0
  while (start < before.length && before[start] === after[start]) start++
  let tail = 0
  while (tail < Math.min(before.length, after.length) - start && before.at(-1 - tail) === after.at(-1 - tail))
    tail++
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) }
}
