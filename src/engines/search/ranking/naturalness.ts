import type { TextEdit } from '../../../core/patches/spans.js'

const TOKEN = /[\p{ID_Continue}]+|[<>=!]=|\S/gu
const MOST_CHARACTERS = 600_000

function trigramsOf(text: string, before: string[] = [], after: string[] = []): string[] {
  const tokens = [...before, ...(text.match(TOKEN) ?? []), ...after]
  return tokens.slice(2).map((token, at) => `${tokens[at]} ${tokens[at + 1]} ${token}`)
}

/** Scores how much an edit resembles the rest of the project, by the token trigrams that they share. */
export class Naturalness {
  private readonly counts = new Map<string, number>()

  /** Reads the texts in order, up to a size limit. */
  constructor(texts: Iterable<string>) {
    let read = 0
    for (const text of texts) {
      for (const trigram of trigramsOf(text)) this.counts.set(trigram, (this.counts.get(trigram) ?? 0) + 1)
      read += text.length
      if (read > MOST_CHARACTERS) break
    }
  }

  /** A factor from about 0.5 to about 2. */
  weigh(text: string, { start, end, text: added }: TextEdit): number {
    const before = (text.slice(Math.max(0, start - 80), start).match(TOKEN) ?? []).slice(-2)
    const after = (text.slice(end, end + 80).match(TOKEN) ?? []).slice(0, 2)
    const shareSeen = (middle: string, times: number) => {
      const trigrams = trigramsOf(middle, before, after)
      return (
        trigrams.filter((each) => (this.counts.get(each) ?? 0) >= times).length / Math.max(1, trigrams.length)
      )
    }
    // The existing code is already in the counts once, so it must be seen twice.
    return Math.exp(0.9 * shareSeen(added, 1) - 0.4 * shareSeen(text.slice(start, end), 2) - 0.2)
  }
}
