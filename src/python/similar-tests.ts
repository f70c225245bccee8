import { spreadOut } from '../core/collections.js'
import { fileOfTest, withoutParameters } from './test-ids.js'

const wordsOf = (id: string) =>
  new Set(
    withoutParameters(id)
      .toLowerCase()
      .match(/[a-z]{3,}/g),
  )

function sharedFolders(a: string, b: string): number {
  const [one, other] = [a.split('/'), b.split('/')]
  const differs = one.findIndex((part, at) => part !== other[at])
  return differs < 0 ? one.length : differs
}

/** How many failing tests to compare with. More would add little. */
const EXAMPLES = 20

/**
 * Sorts tests by similarity to the failing ones. A passing test helps most to locate a fault when it runs
 * nearly the same code as a failing one, and a similar path and name are a cheap estimate of that.
 */
export function mostAlikeFirst(tests: readonly string[], failing: readonly string[]): string[] {
  const examples = spreadOut(failing, EXAMPLES).map((id) => ({ file: fileOfTest(id), words: wordsOf(id) }))
  const likeness = (id: string) => {
    const words = wordsOf(id)
    const scores = examples.map((example) => {
      const shared = [...words].filter((word) => example.words.has(word)).length
      return (
        sharedFolders(fileOfTest(id), example.file) + shared / (words.size + example.words.size - shared + 1)
      )
    })
    return Math.max(0, ...scores)
  }
  return tests
    .map((id) => ({ id, score: likeness(id) }))
    .sort((a, b) => b.score - a.score)
    .map(({ id }) => id)
}
