import { diffArrays } from 'diff'
import { editBetween, type TextEdit } from '../../../core/patches/spans.js'
import type { Mismatch } from '../../../python/mismatches.js'

/** Texts that differ in more words than this differ for another reason than a wrong literal. */
const MOST_CHANGED_WORDS = 24
const MOST_SHIFTS = 4

/** One place where the text that a test got is not the expected one. */
export interface Difference {
  found: string
  /** The whole words that differ. */
  from: string
  to: string
  /** The least edits of `found` that mend it. A line break may be added before another, or after it. */
  ways: TextEdit[]
}

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}]+|./gsu) ?? []

export function differencesIn([found, wanted]: Mismatch): Difference[] {
  const edits: TextEdit[] = []
  let at = 0
  const parts = diffArrays(wordsOf(found), wordsOf(wanted), { maxEditLength: MOST_CHANGED_WORDS }) ?? []
  for (const { added, removed, value } of parts) {
    const text = value.join('')
    const end = added ? at : at + text.length
    const last = edits.at(-1)
    if (added && last?.end === at) last.text += text
    else if (added || removed) edits.push({ start: at, end, text: added ? text : '' })
    at = end
  }
  return edits.map(({ start, end, text }) => {
    const from = found.slice(start, end)
    const least = editBetween(from, text)
    const edit = { ...least, start: start + least.start, end: start + least.end }
    return { found, from, to: text, ways: shiftsOf(edit, found) }
  })
}

/** The same insertion or deletion further left, as long as that gives the same text. */
function shiftsOf(edit: TextEdit, found: string): TextEdit[] {
  const ways = [edit]
  for (let { start, end, text } = edit; start > 0 && ways.length <= MOST_SHIFTS; ) {
    const last = start === end ? text.at(-1) : text ? undefined : found[end - 1]
    if (last !== found[start - 1]) break
    ;[start, end, text] = [start - 1, end - 1, text && last + text.slice(0, -1)]
    ways.push({ start, end, text })
  }
  return ways
}
