import { misspelt } from '../../core/text/spelling.js'
import type { FailureFacts, IntentFacts } from './intent-facts.js'
import type { Rewrite, WrittenValue } from './rewrites.js'

// What the form of an edit says about it, whatever its author has written.

export const wordsOf = (text: string) => new Set(text.replace(/\\[nrt]/g, ' ').match(/[\p{L}\p{N}_]{2,}/gu))
export const without = (these: Iterable<string>, those: Set<string>) =>
  [...these].filter((it) => !those.has(it))

const wordingOf = (values: WrittenValue[]) => wordsOf(values.map(({ wording = '' }) => wording).join(' '))
const tokensOf = (text: string): string[] => text.match(/\w+|[^\w\s]+/g) ?? []

/** Whether the edit writes a new wording or sets a new value, which nobody does by accident. */
export function setsNewValue(rewrite: Rewrite, failure: FailureFacts, isFocused: boolean): boolean {
  const { oldValues, newValues, isOnlyValues } = rewrite
  const [oldWords, newWords] = [wordingOf(oldValues), wordingOf(newValues)]
  const [lost, gained] = [without(oldWords, newWords), without(newWords, oldWords)]
  const isTypo =
    lost.length === 1 && gained.length === 1 && /^\D+$/.test(lost.join()) && misspelt(gained.join(), lost)
  if (isTypo && !isFocused) return false

  // The failure shows new wording that the test lacks, or the test expects the old wording.
  const shown = wordsOf(failure.said)
  const written = wordsOf(failure.testText)
  const showsNew = gained.some((word) => shown.has(word) && !written.has(word))
  const expectsOld = lost.some((word) => shown.has(word) || written.has(word))
  if (showsNew && (expectsOld || lost.length === 0 || failure.isSnapshot)) return true
  if (expectsOld && isOnlyValues) return true

  if (isOnlyValues && newValues.length > 0 && newValues.every((value) => value.isNamed)) return true
  if (!isFocused) return false
  const isReworded = [oldValues, newValues].every((values) =>
    values.some(({ wording }) => wording !== undefined),
  )
  if (isReworded) return !swapsOneName(rewrite)
  if (isOnlyValues) return !isOffByOne(oldValues, newValues)
  return failure.isSnapshot && !swapsOneName(rewrite)
}

/** Whether the only difference is one name or operator. */
export function swapsOneName({ oldText, newText, oldValues, newValues }: Rewrite): boolean {
  const [old, now] = [tokensOf(oldText), tokensOf(newText)]
  const isSameWording =
    oldValues.map(({ wording }) => wording).join() === newValues.map(({ wording }) => wording).join()
  const differing = old.filter((token, at) => token !== now[at])
  return isSameWording && old.length === now.length && differing.length === 1 && !/^\d/.test(differing.join())
}

function isOffByOne([old]: WrittenValue[], [now]: WrittenValue[]): boolean {
  const step = Math.abs(Number(old?.source) - Number(now?.source))
  return step === 1 || Number.isNaN(step)
}

/** Whether a test still passes in a string that the culprit has only deleted, such as the name of a format. */
export function usesRemovedValue({ rewrites, failures }: IntentFacts): boolean {
  const removed = rewrites.flatMap(({ oldText, newText }) =>
    newText.trim() ? [] : [...oldText.matchAll(/["']([\w-]{3,})["']/g)],
  )
  return removed.some(
    ([, word = '']) =>
      !rewrites.some(({ newText }) => newText.includes(word)) &&
      failures.some(
        ({ kind, said, testText, comparison }) =>
          kind === 'result' &&
          new RegExp(`[(,=] ?["']${word}["'][,)]`).test(testText) &&
          !(comparison?.expected ?? said).includes(word),
      ),
  )
}
