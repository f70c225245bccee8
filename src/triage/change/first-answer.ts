import { diffText, sizeOf } from '../../core/patches/diff.js'
import { aroundDifference } from '../../core/text/difference.js'
import { clip, code, count, firstLine, listCode } from '../../core/text/words.js'
import type { Failure } from '../../core/types.js'
import { isOfTestModule } from '../../python/test-ids.js'
import { type ChangedHunk, revertOf } from './hunks.js'

const MOST_LINES_SHOWN = 12
const LONGEST_VALUE = 60

/** What experiments have shown about tests that the change broke, before any repair is tried. */
export interface FirstAnswer {
  tests: string[]
  summary: string
  /** The part of the change that the summary names, if it is short. */
  diff?: string
}

/** `mask` hides secrets, which could not be recognized once a value is cut. */
export function firstAnswerFor(
  hunks: ChangedHunk[],
  failures: readonly Failure[],
  mask: (text: string) => string,
): FirstAnswer {
  const tests = failures.map(({ id }) => id)
  const failure = failures.find(({ comparison }) => comparison) ?? failures[0]
  const [one, first] = [tests.length === 1, hunks[0]]
  const subjects = [...new Set(hunks.map(({ subject, file }) => subject ?? file))]
  const place = `\`${first?.file}:${first?.line}\``
  const part =
    subjects.length > 1
      ? `the changes to ${listCode(subjects)}`
      : `the change ${first?.subject ? `to \`${first.subject}\` ` : ''}at ${place}`
  const who = one ? `\`${clip(tests[0] ?? '', 150)}\` passes` : `${count(tests.length, 'test')} pass`
  const forward = revertOf(hunks).map((edit) => ({ ...edit, before: edit.after, after: edit.before }))
  return {
    tests,
    summary: `${who} on the base. ${one ? 'It fails' : 'They fail'} since ${part}${failure ? effectOn(failure, mask) : ''}.`,
    diff: sizeOf(forward) <= MOST_LINES_SHOWN ? diffText(forward) : undefined,
  }
}

function effectOn({ id, comparison, message, error }: Failure, mask: (text: string) => string): string {
  if (comparison) {
    const [before, after] = aroundDifference(
      mask(comparison.expected),
      mask(comparison.actual),
      LONGEST_VALUE,
    )
    if (before !== after) return `, which changed a result from ${code(before)} to ${code(after)}`
  }
  const said = firstLine(message).replaceAll('`', "'")
  return said && (error.type || isOfTestModule(id)) ? `, with \`${clip(said, 150)}\`` : ''
}
