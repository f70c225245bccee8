import { groupBy } from '../../../core/collections.js'
import { clip, clipMiddle, count, firstLine, listSome } from '../../../core/text/words.js'
import type { Failure, TestResult } from '../../../core/types.js'
import { asData } from '../../../model/messages.js'
import { withoutParameters } from '../../../python/test-ids.js'
import type { Briefing } from './briefing.js'

export const LONGEST_FAILURE = 10_000
const MOST_DISTINCT = 4
const MOST_CAUGHT = 2

/** Without the frames of pytest and the standard library, and with a long comparison cut in the middle. */
export function trimTraceback(
  { traceback = '', message = '' }: Pick<TestResult, 'traceback' | 'message'>,
  room = LONGEST_FAILURE,
): string {
  const own = traceback
    .replace(/^ {2}File "[^"]*[\\/](_pytest|pluggy|regreen_probe)[\\/].*\n( {4}.*\n)*/gm, '')
    .replace(/^\S*[\\/]lib[\\/]python[\d.]+[\\/](?!site-packages).*\n( {4}.*\n)*/gm, '')
    .replace(/^(\s*[~^]+|E *|E +Use -v to get more diff)\n/gm, '')
  return clipMiddle(own.trim() || message, room)
}

/** One failure of each test function says more than several rows of the same one, so those come first. */
export function distinctFailures(failures: readonly Failure[], scale = 1): Failure[] {
  const ofEach = [...groupBy(failures, ({ id }) => withoutParameters(id)).values()]
  const varied = [0, 1].flatMap((row) => ofEach.flatMap((rows) => rows[row] ?? []))
  return varied.slice(0, Math.ceil(MOST_DISTINCT * scale))
}

/** pytest lists each function down to the line that failed. The later sections show those that matter. */
const withoutListings = ({ traceback, message }: Failure) => ({
  message,
  traceback: traceback
    .replace(/^(?: {4}.*\n|\n)+(>?)/gm, (lines, mark) => mark || lines)
    .replace(/^self = <.*>\n/gm, ''),
})

export function failuresSection({ failures, change, observed, isTestCode }: Briefing, scale: number): string {
  const shown = distinctFailures(failures, scale)
  const sameEnd = ({ frames, message }: Failure) =>
    JSON.stringify([frames.filter(({ file }) => !isTestCode(file)), message])
  const titleOf = ({ id }: Failure) => [clip(id, 200), change?.noteOn(id)].filter(Boolean).join(', which ')
  const traced = [...groupBy(shown, sameEnd).values()].map((alike, at) => {
    // Later failures mostly repeat the first.
    const room = at === 0 ? LONGEST_FAILURE : LONGEST_FAILURE / 12
    return [
      ...alike.map(titleOf),
      trimTraceback(withoutListings(alike[0] as Failure), Math.max(400, room * scale ** 2)),
    ].join('\n')
  })
  const rest = failures.filter((failure) => !shown.includes(failure)).map(({ id }) => clip(id, 100))
  const caught = (observed?.exceptions ?? [])
    .filter(
      ({ text }) =>
        !shown.some(({ traceback }) => traceback.includes(clip(firstLine(text), 60).replace(/…$/, ''))),
    )
    .filter(({ text }) => !text.startsWith('AssertionError'))
    .slice(-MOST_CAUGHT)
    .map(({ file, line, text }) => `Raised at ${file}:${line}, and caught: ${clip(firstLine(text), 200)}`)
  const parts = [
    ...traced,
    ...new Set(caught),
    ...(rest.length > 0 ? [`Also failing: ${listSome(rest, 4)}`] : []),
  ]
  return `## ${count(failures.length, 'failing test')}\n${asData('test output', parts.join('\n\n'))}`
}
