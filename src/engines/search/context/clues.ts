import { without } from '../../../core/collections.js'
import { editBetween } from '../../../core/patches/spans.js'
import type { Failure } from '../../../core/types.js'
import { type Mismatch, mismatchesOf, quotedIn } from '../../../python/mismatches.js'
import { type Difference, differencesIn } from './differences.js'

const MOST_FAILURES = 20
const MOST_MISMATCHES = 8
const EXCEPTION = /^(?:E +)?(?:[\w.]+\.)?(\w+(?:Error|Exception)|StopIteration)\b/gm
const EXPECTS_MESSAGE = /(?:\bmatch=|assertRaisesRegex\w*\([\w.]+,\s*)r?(['"])\^?(\w[\w ,:.-]{7,}?)\$?\1/g
const EXPECTS_ERROR = /(?:\braises|assertRaises\w*)\(\s*(?:[\w.]+\.)?([A-Z]\w+)/g

/** What the failing tests say, and what their code mentions. */
export interface Clues {
  messages: string
  /** The identifiers and words in the messages and the tests' code. */
  words: ReadonlySet<string>
  /** The short strings in the tests' code. */
  strings: string[]
  /** The strings that an expected value holds and the actual one does not, and the keys that were not found. */
  lacking: string[]
  /** The environment variables that the tests set. */
  variables: string[]
  /** Whether a test crashed on None, or got None as its result. */
  meetsNone: boolean
  /** The exceptions in the tracebacks, including chained ones. */
  exceptions: string[]
  /** The exceptions that the tests' code expects. */
  expectedErrors: string[]
  /** What the tests' code expects in those exceptions' messages, where that is plain text. */
  expectedMessages: string[]
  /** The numbers in the messages. */
  numbers: number[]
  mismatches: Mismatch[]
  /** For each of the first few mismatches, the places where its texts differ. */
  differences: Difference[][]
}

export function cluesOf(
  failures: readonly (Pick<Failure, 'message' | 'comparison'> & { traceback?: string })[],
  testCode = '',
  variables: string[] = [],
): Clues {
  const said = failures.slice(0, MOST_FAILURES).map(({ message }) => message.slice(0, 2000))
  const messages = said.join('\n')
  const tracebacks = failures
    .slice(0, MOST_FAILURES)
    .map(({ traceback = '' }) => traceback)
    .join('\n')
  const firstLines = said.map((message) => message.split('\n', 1)[0]).join('\n')
  const mismatches = failures.slice(0, MOST_FAILURES).flatMap(mismatchesOf)
  return {
    messages,
    variables,
    words: new Set(`${messages}\n${testCode}`.match(/[\p{ID_Start}_]\p{ID_Continue}*/gu)),
    strings: [...new Set(quotedIn(testCode))].filter(({ length }) => length < 30).slice(0, 12),
    lacking: [...new Set(failures.slice(0, MOST_FAILURES).flatMap(lackingIn))].slice(0, 12),
    meetsNone: /NoneType|^(?!assert|AssertionError).*\bNone\b|assert None\b|[=!]= None$|: None != /m.test(
      firstLines,
    ),
    exceptions: [
      ...new Set([...`${firstLines}\n${tracebacks}`.matchAll(EXCEPTION)].map(([, name = '']) => name)),
    ],
    expectedErrors: [...new Set([...testCode.matchAll(EXPECTS_ERROR)].map(([, name = '']) => name))],
    expectedMessages: [...new Set([...testCode.matchAll(EXPECTS_MESSAGE)].map(([, , text = '']) => text))],
    numbers: [...new Set(firstLines.match(/(?<![\w.])-?\d{1,12}(\.\d+)?(?![\w.])/g)?.map(Number))].slice(
      0,
      6,
    ),
    mismatches,
    differences: mismatches.slice(0, MOST_MISMATCHES).map(differencesIn),
  }
}

function lackingIn({ message, comparison }: Pick<Failure, 'message' | 'comparison'>): string[] {
  if (message.startsWith('KeyError')) return quotedIn(message).slice(0, 1)
  return without(quotedIn(comparison?.expected), quotedIn(comparison?.actual))
}

/** What is left of two texts without the start and the end that they share. */
export function difference(a: string, b: string): [string, string] {
  const { start, end, text } = editBetween(a, b)
  return [a.slice(start, end), text]
}
