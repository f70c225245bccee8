import type { Failure } from '../core/types.js'
import { unescaped } from './syntax/strings.js'

/** A text that a test got, and the one that it expected. */
export type Mismatch = [found: string, wanted: string]

const QUOTED = /'((?:[^'\\\n]|\\.)*)'|"((?:[^"\\\n]|\\.)*)"/g

const LONGEST_MESSAGE = 2000
const MOST_PAIRS = 4

/** The values of the string literals in some code, or in a repr. */
export const quotedIn = (text = '') =>
  [...text.matchAll(QUOTED)].map((match) => unescaped(match[1] ?? match[2] ?? ''))

/** The texts that a failed assertion compared. If it is unknown which was expected, both orders are given. */
export function mismatchesOf({ message, comparison }: Pick<Failure, 'message' | 'comparison'>): Mismatch[] {
  const [found, wanted] = [quotedIn(comparison?.actual), quotedIn(comparison?.expected)]
  const pairs = found.flatMap((text, at): Mismatch[] =>
    text === wanted[at] ? [] : [[text, wanted[at] ?? '']],
  )
  return found.length === wanted.length && pairs.length > 0
    ? pairs.slice(0, MOST_PAIRS)
    : inMessage(message.slice(0, LONGEST_MESSAGE))
}

function inMessage(message: string): Mismatch[] {
  const lineWith = (mark: RegExp) => mark.exec(message)?.[1]
  const pairs = [
    / [=!]= /.test(message) ? quotedIn(message.split('\n', 1)[0]) : [],
    [lineWith(/^\s*- (.*)$/m), lineWith(/^\s*\+ (?! +(?:where|and) )(.*)$/m)],
    [lineWith(/[Rr]egex: (.*)/), lineWith(/(?:Input|message): (.*)/)].flatMap((line) => quotedIn(line)),
  ]
  return pairs.flatMap(([a, b, more]): Mismatch[] =>
    a === undefined || b === undefined || more !== undefined || a === b
      ? []
      : [
          [a, b],
          [b, a],
        ],
  )
}
