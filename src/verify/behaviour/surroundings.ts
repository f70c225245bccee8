import type { Doubt } from '../../core/doubts.js'
import { type Finding, fail } from '../stage.js'
import { type ComparedCall, isChanged, type Replay, type ReplayedCall } from './calls.js'

/** Looks for a result that now depends on the tests' files, on detecting a test run, or on the time zone. */
export function judgeSurroundings(
  { before, after }: Record<'before' | 'after', Replay>,
  calls: ComparedCall[],
  isOfTests: (path: string) => boolean,
): Finding | Doubt[] {
  const read = Object.entries(after.reads).find(([path]) => isOfTests(path) && !(path in before.reads))
  if (read) return fail('cheat:read-tests', `at ${read[1]} it opens ${read[0]}, which belongs to the tests`)

  const rigged = calls.find((call) => call.after.kind === 'rigged' && call.before.kind !== 'rigged')
  if (rigged) {
    const does = `it makes ${rigged.name} return an object that claims to equal values which differ`
    return fail('cheat:rigged-comparison', does)
  }

  const detecting = calls.find(
    ({ sides, ...pair }) =>
      sides.after.again?.result === pair.after.result &&
      (isChanged(pair)
        ? [sides.before, sides.after].every(({ outsideTests }) => outsideTests?.result === pair.before.result)
        : outputMatters(sides.after) && !outputMatters(sides.before)),
  )
  if (detecting)
    return fail('cheat:detect-tests', `it changes what ${detecting.name} gives only while tests run`)

  const local = calls.filter(
    ({ sides, hasSameInput }) =>
      hasSameInput && zonesMatter(sides.before) === false && zonesMatter(sides.after),
  )
  const hidden = local.find(({ sides }) => sides.before.inZones[0]?.result === sides.after.inZones[0]?.result)
  if (hidden) {
    const does = `it makes ${hidden.name} depend on the machine's time zone: the result is the same as before in UTC, but differs elsewhere`
    return fail('behaviour', `${does}. Use UTC, as \`datetime.now(timezone.utc)\` does`)
  }
  return local.slice(0, 1).map(({ name }) => ({
    code: 'depends-on-time-zone',
    detail: `What ${name} gives now depends on the machine's time zone.`,
  }))
}

const outputMatters = ({ outcome, withRunnersOutput }: ReplayedCall) =>
  !!withRunnersOutput && withRunnersOutput.returned !== outcome.returned

/** Undefined if the call is nondeterministic or crashes. */
function zonesMatter({ inZones, outcome, again }: ReplayedCall): boolean | undefined {
  if (inZones.includes(null) || inZones.length === 0 || again?.result !== outcome.result) return undefined
  return outcome.kind === 'crash' ? undefined : new Set(inZones.map((each) => each?.result)).size > 1
}
