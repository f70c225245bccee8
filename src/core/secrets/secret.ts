export interface Secret {
  value: string
  /**
   * Code could hold the same text by chance, as with a password that is a word. It is masked in what is said,
   * but not in a diff or in a name.
   */
  isWeak: boolean
}

/** A part of a text. The end is not included. */
export interface Span {
  start: number
  end: number
}

export const MASK = '***'

/** In the text's order, with those that touch joined. */
export function joinSpans(spans: readonly Span[]): Span[] {
  const joined: Span[] = []
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1)
    if (last && start <= last.end) last.end = Math.max(last.end, end)
    else joined.push({ start, end })
  }
  return joined
}

/** The spans are joined ones. */
export function maskSpans(text: string, spans: readonly Span[]): string {
  const kept = spans.map(({ start }, at) => text.slice(spans[at - 1]?.end ?? 0, start))
  return [...kept, text.slice(spans.at(-1)?.end ?? 0)].join(MASK)
}
