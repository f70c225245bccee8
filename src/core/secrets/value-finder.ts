import { getOrAdd, range } from '../collections.js'
import { randomPartOf, sizeOfPart } from './randomness.js'
import type { Secret, Span } from './secret.js'
import { spellingsOf } from './spellings.js'

/** A shorter fragment of a secret reveals little, and may appear by coincidence. */
const SHORTEST_PIECE = 8
/** Next to a truncation marker, a shorter fragment is unlikely to be a coincidence. */
const SHORTEST_AT_CUT = 4
const SHORTEST_WORD_AT_CUT = 6

/** Every fragment contains a `SEED`-long substring at a multiple of `STEP`, so only those are looked up. */
const SEED = 5
const STEP = SHORTEST_PIECE - SEED + 1
/** A value that repeats itself would make the search quadratic. */
const MOST_PLACES = 16

/** The truncation markers of pytest, unittest and Regreen. */
const CUT = /\n\[(?:\.{3}|…)[^\]\n]{0,40}\]\n|\.{3,}|…|\[\d+ chars\]/g

interface Spelling {
  text: string
  randomPart: string
  /** Matches only as a whole word. */
  isWord: boolean
}

/** Finds known values in text, in any of their encodings, whole or in fragments. */
export class ValueFinder {
  private readonly spellings = new Map<string, Spelling>()
  private readonly seeds = new Map<string, { spelling: Spelling; at: number }[]>()
  private readonly heads = new Set<string>()
  private readonly tails = new Set<string>()

  add({ value, isWeak }: Secret): void {
    for (const text of spellingsOf(value)) {
      if (this.spellings.has(text)) continue
      const isWord = isWeak && /^([A-Za-z_]{1,11}|\d+)$/.test(text)
      const spelling = { text, randomPart: randomPartOf(text), isWord }
      this.spellings.set(text, spelling)
      if (!isWord) this.addPieces(spelling)
    }
  }

  find(text: string): Span[] {
    if (this.spellings.size === 0) return []
    const cuts = [...text.matchAll(CUT)].map(({ 0: cut, index }) => ({
      start: index,
      end: index + cut.length,
    }))
    return [...this.wholes(text), ...this.pieces(text, cuts), ...this.shortEnds(text, cuts)]
  }

  private addPieces(spelling: Spelling): void {
    const { text, randomPart } = spelling
    for (let at = 0; at + SEED <= text.length; at++) {
      const places = getOrAdd(this.seeds, text.slice(at, at + SEED), () => [])
      if (places.length < MOST_PLACES) places.push({ spelling, at })
    }
    for (const size of range(SHORTEST_AT_CUT, SHORTEST_PIECE - 1)) {
      const isDistinctive = (part: string) => size >= SHORTEST_WORD_AT_CUT || sizeOfPart(part) > 0
      if (isDistinctive(randomPart.slice(0, size))) this.heads.add(text.slice(0, size))
      if (isDistinctive(randomPart.slice(-size))) this.tails.add(text.slice(-size))
    }
  }

  private *wholes(text: string): Generator<Span> {
    for (const { text: value, isWord } of this.spellings.values()) {
      for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length)) {
        const span = { start, end: start + value.length }
        if (!isWord || standsAlone(text, span)) yield span
      }
    }
  }

  /** Assertion diffs, wrapped lines and slices show fragments without a truncation marker. */
  private *pieces(text: string, cuts: readonly Span[]): Generator<Span> {
    const cutStarts = new Set(cuts.map(({ start }) => start))
    const cutEnds = new Set(cuts.map(({ end }) => end))
    let covered = 0
    for (let seed = 0; seed + SEED <= text.length; seed += STEP) {
      if (seed + SHORTEST_PIECE + STEP <= covered) continue
      for (const { spelling, at } of this.seeds.get(text.slice(seed, seed + SEED)) ?? []) {
        const value = spelling.text
        const shift = seed - at
        let [from, to] = [at, at + SEED]
        while (from > 0 && value[from - 1] === text[shift + from - 1]) from--
        while (to < value.length && value[to] === text[shift + to]) to++
        if (to - from < SHORTEST_PIECE) continue
        const span = { start: shift + from, end: shift + to }
        const isCutOff =
          (from === 0 && (cutStarts.has(span.end) || cutStarts.has(span.end - 1))) ||
          (to === value.length && (cutEnds.has(span.start) || cutEnds.has(span.start + 1)))
        if (!isCutOff && !revealsSecret(spelling, from, to)) continue
        covered = Math.max(covered, span.end)
        yield span
      }
    }
  }

  private *shortEnds(text: string, cuts: readonly Span[]): Generator<Span> {
    for (const { start, end } of cuts) {
      for (let size = SHORTEST_AT_CUT; size < SHORTEST_PIECE; size++) {
        if (size <= start && this.heads.has(text.slice(start - size, start)))
          yield { start: start - size, end: start }
        if (end + size <= text.length && this.tails.has(text.slice(end, end + size)))
          yield { start: end, end: end + size }
      }
    }
  }
}

/**
 * Whether a fragment reveals the secret. Plain words, such as `django-insecure-`, occur in other text too.
 */
function revealsSecret({ text, randomPart }: Spelling, from: number, to: number): boolean {
  if (sizeOfPart(randomPart.slice(from, to)) >= 5) return true
  const isWords = /^[A-Za-z_. -]{1,11}$/.test(text.slice(from, to))
  return !isWords && to - from >= text.length / 2
}

/**
 * Whether a span is not part of a longer word, path or dotted name. Escapes such as `\n` and `%3A` end a
 * word.
 */
function standsAlone(text: string, { start, end }: Span): boolean {
  const before = text.slice(Math.max(0, start - 5), start)
  const isJoined = /(\w|\w[./])$/.test(before) && !/(\\[nrt]|%[\dA-F]{2}|\[[\d;]*m)$/.test(before)
  return !isJoined && !/^(\w|[./]\w)/.test(text.slice(end, end + 2))
}
