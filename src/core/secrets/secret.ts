export interface Secret {
  value: string
  /**
   * Code could contain the same text by coincidence, as with a password that is a word. A weak secret is
   * masked in messages and logs, but not in diffs or names.
   */
  isWeak: boolean
}

/** A part of a text. The end is not included. */
export interface Span {
  start: number
  end: number
}

export const MASK = '***'

/** Sorts spans, and merges those that touch or overlap. */
export function joinSpans(spans: readonly Span[]): Span[] {
  const joined: Span[] = []
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1)
    if (last && start <= last.end) last.end = Math.max(last.end, end)
    else joined.push({ start, end })
  }
  return joined
}

/** The spans must come from `joinSpans`. */
export function maskSpans(text: string, spans: readonly Span[]): string {
  const kept = spans.map(({ start }, at) => text.slice(spans[at - 1]?.end ?? 0, start))
  return [...kept, text.slice(spans.at(-1)?.end ?? 0)].join(MASK)
}
