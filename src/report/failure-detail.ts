import { aroundDifference } from '../core/text/difference.js'
import { clip, firstLine } from '../core/text/words.js'
import type { Failure } from '../core/types.js'

const MOST_LINES = 12
const LONGEST_LINE = 160
/** pytest shortens longer values, and may cut out the very place where they differ. */
const LONGEST_PLAIN = 30
const LONGEST_VALUE = 100

/** The part of a failure that explains it, where the first line of its message does not. */
export function detailOf(failure: Failure, mask: (text: string) => string): string | undefined {
  const traceback = mask(failure.traceback).replace(/^E {1,7}/gm, '')
  const { comparison, swallowed } = failure
  const isLong = comparison && Math.max(comparison.expected.length, comparison.actual.length) > LONGEST_PLAIN
  const [expected, actual] = isLong
    ? aroundDifference(mask(comparison.expected), mask(comparison.actual), LONGEST_VALUE)
    : []
  const parts = [
    exampleIn(traceback),
    /^[ |]*Falsifying (explicit )?example: .*\n(.*\n)*?[ |]*\)$/m
      .exec(traceback)?.[0]
      .replace(/\s*\n[ |]*/g, ' ')
      .trim(),
    expected !== actual && `expected: ${expected}\nactual:   ${actual}`,
    swallowed && `${swallowed.file}:${swallowed.line} caught ${firstLine(mask(swallowed.text))}`,
  ]
  const lines = parts.flatMap((part) => (part ? part.split('\n') : []))
  const shown = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), '…'] : lines
  return shown.map((line) => clip(line, LONGEST_LINE)).join('\n') || undefined
}

/** A doctest's first failing example, with its expected and its actual output. */
function exampleIn(traceback: string): string | undefined {
  const found = /^(Expected( nothing|:)|Differences \().*\n((Got.*|[ \t].*)(\n|$))+/m.exec(traceback)
  if (!found) return undefined
  const earlier = traceback.slice(0, found.index)
  const example = [...earlier.matchAll(/^\d+ +>>> (.*)|^Failed example:\n +(.*)/gm)].at(-1)
  return `${example ? `>>> ${example[1] ?? example[2]}\n` : ''}${found[0].trimEnd()}`
}
