import { getOrAdd } from '../core/collections.js'
import type { Failure, Frame } from '../core/types.js'
import { mismatchesOf, quotedIn } from '../python/mismatches.js'
import { textOfTest } from '../source/test-source.js'
import { examplesOf, type LocateEvidence } from './evidence.js'

/** A word that more lines than this spell points at none of them. */
const MOST_LINES = 4
const MOST_WORDS = 12

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{M}]{3,}/gu) ?? []

const known = new WeakMap<Failure[], Frame[]>()

/** The lines whose string literals spell a word that a test got, but neither expected nor passed in. */
export function linesWithWrongWords(evidence: LocateEvidence): Frame[] {
  const lines = known.get(evidence.failures) ?? linesSpelling(wrongWordsOf(evidence), evidence)
  known.set(evidence.failures, lines)
  return lines
}

function linesSpelling(words: string[], { coverage, index, isTestCode }: LocateEvidence): Frame[] {
  const byWord = new Map<string, Frame[]>()
  for (const file of words.length > 0 ? coverage.files : []) {
    let isInDocstring = false
    for (const [at, text] of (index.has(file) && !isTestCode(file) ? index.lines(file) : []).entries()) {
      const quotes = text.match(/"""|'''/g)?.length ?? 0
      if (quotes % 2 === 1) isInDocstring = !isInDocstring
      if (quotes > 0 || isInDocstring || !words.some((word) => text.includes(word)) || /^\s*#/.test(text))
        continue
      for (const word of new Set(quotedIn(text).flatMap(wordsIn)))
        if (words.includes(word)) getOrAdd(byWord, word, () => []).push({ file, line: at + 1 })
    }
  }
  return [...byWord.values()].filter(({ length }) => length <= MOST_LINES).flat()
}

function wrongWordsOf({ failures, index, sourceOfTest }: LocateEvidence): string[] {
  const words = examplesOf(failures).flatMap((failure) => {
    const test = sourceOfTest(failure.id)
    const given = new Set(wordsIn(`${failure.id} ${test && textOfTest(test, index)}`))
    return mismatchesOf(failure).flatMap(([found, wanted]) => {
      const right = new Set(wordsIn(wanted))
      return wordsIn(found).filter((word) => !right.has(word) && !given.has(word))
    })
  })
  return [...new Set(words)].slice(0, MOST_WORDS)
}
