import { sum } from '../collections.js'

const RUN = /[A-Za-z0-9]+/g
/** The words and numbers in a run: `parseHTTP2` has three. */
const TOKEN = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i

const LONGEST_WORD = 14
/** Long enough for a timestamp in milliseconds. */
const LONGEST_NUMBER = 14
const FEWEST_RANDOM = 8

function isWordOrNumber(token: string): boolean {
  if (/^\d/.test(token)) return token.length <= LONGEST_NUMBER
  // Abbreviations such as `https` have no vowel.
  return token.length <= 5 || (token.length <= LONGEST_WORD && !/[^aeiouy]{6}|q[^ul]/i.test(token))
}

/** Keys switch between digits, upper case and lower case far more often than names do. */
function isName(run: string): boolean {
  const tokens = run.match(TOKEN) ?? []
  if (/^[\da-f]{12,}$/i.test(run) && tokens.length > 1) return false
  return tokens.every(isWordOrNumber) && (tokens.length <= 3 || run.length / tokens.length >= 3.3)
}

/** Keeps the random-looking parts of the text, and replaces words, numbers and punctuation with spaces. */
export function randomPartOf(text: string): string {
  const tokens = text.match(TOKEN) ?? []
  // Punctuation splits some keys into runs that are each too short to judge.
  const isScattered =
    tokens.length >= 8 && sum(tokens.map(({ length }) => length)) / tokens.length < 2.2 && /[a-z]/i.test(text)
  const spaced = text.replace(/[^A-Za-z0-9]/g, ' ')
  const uuid = UUID.exec(text)
  const isInUuid = (at: number) => !!uuid && at >= uuid.index && at < uuid.index + uuid[0].length
  const isPlain = (run: string, at: number) =>
    isName(run) && !isInUuid(at) && (!isScattered || run.length >= 6)
  return spaced.replace(RUN, (run, at) => (isPlain(run, at) ? ' '.repeat(run.length) : run))
}

export const sizeOfPart = (randomPart: string) => randomPart.replaceAll(' ', '').length

export const looksRandom = (text: string) => sizeOfPart(randomPartOf(text)) >= FEWEST_RANDOM
