import { isAmong } from '../../core/collections.js'
import { withoutParameters } from '../../core/test-ids.js'
import type { Failure } from '../../core/types.js'
import { saidBy } from '../../evidence/traceback.js'
import { under } from '../../runner/conditions.js'
import { dataNamedIn } from '../../source/test-source.js'
import type { Reader, Reading } from '../reading.js'
import { passedOf } from '../reruns.js'
import type { Scene } from '../scene.js'
import { pastMoments } from './dates.js'

const DAY = 24 * 3600 * 1000
const MOST_TRIES = 3
const MOST_DATA_FILES = 20

const READS_CLOCK = /\b(now|utcnow|today|time|time_ns|gmtime|localtime)\(/
const SAYS_EXPIRED = /expire|no longer valid|out of date|too old/i
/** OpenSSL's words. It has a clock of its own, which cannot be set. */
const CERTIFICATE_EXPIRED = /CERTIFICATE_VERIFY_FAILED.*certificate has expired/

/** A test of what happens after the date wants one that has passed. */
const WANTS_THE_PAST =
  /(?<!(?:not|non|un|never)_?(?:yet_?)?)(expired|stale|overdue|outdated|lapsed)|(?<![a-z])(old|past|ended|elapsed)(?![a-z])/i

const REMEDY =
  'Renew the fixture, or better, derive its dates from the current time or freeze the clock in the test. Do not loosen the check in the source.'

interface Dated {
  moment: number
  /** Undefined for a date that only the error names. */
  file?: string
}

const dayOf = (moment: number) => new Date(moment).toISOString().slice(0, 10)

/** A fixture has expired if the test passes with the clock set back to before a date that it uses. */
export function expiryReader(failures: readonly Failure[], scene: Scene): Reader {
  let readings: Promise<Map<string, Reading>> | undefined
  return async (failure) => {
    if (CERTIFICATE_EXPIRED.test(saidBy(failure))) return expired('sure', 'A certificate has expired.')
    readings ??= turnClockBack(failures, scene)
    return (await readings).get(failure.id)
  }
}

function expired(certainty: Reading['certainty'], cause: string): Reading {
  return { kind: 'environment', status: 'environment', certainty, cause, remedy: REMEDY }
}

async function turnClockBack(failures: readonly Failure[], scene: Scene): Promise<Map<string, Reading>> {
  const { runner, budget } = scene.context
  const readings = new Map<string, Reading>()
  // The base ran today as well.
  const old = failures.filter((failure) => scene.onBase(failure) !== 'passed')
  const runsClock = testsRunningClock(old, scene)
  const timed = old.filter((failure) => readsClock(failure, runsClock, scene))
  const dates = new Map(timed.map((failure) => [failure, datesOf(failure, scene)]))
  const tried = new Set<number>()
  const cured = new Map<Failure, Dated>()
  while (tried.size < MOST_TRIES && runner.hasProbe && !budget.exhausted) {
    const left = timed.filter((failure) => !cured.has(failure))
    const date = left.flatMap((failure) => dates.get(failure) ?? []).find(({ moment }) => !tried.has(moment))
    if (!date) break
    tried.add(date.moment)
    const select = left.map(({ id }) => id)
    const environment = under({ clock: (date.moment - DAY) / 1000 })
    const passed = isAmong(
      passedOf(await runner.run({ label: 'clock-back', select, environment }, budget), select),
    )
    for (const failure of left.filter(({ id }) => passed(id))) cured.set(failure, date)
  }
  const isRunByUncured = isAmong(
    timed.flatMap((failure) => (cured.has(failure) ? [] : scene.sourceRunBy(failure))),
  )
  for (const [failure, { moment, file }] of cured) {
    // A comparison that is the wrong way round is cured too, but then fails other tests of it at any time.
    const hasUncuredKin = scene.sourceRunBy(failure).some(isRunByUncured)
    const name = withoutParameters(failure.id).split('::').at(-1) ?? ''
    const wantsThePast = WANTS_THE_PAST.test(name) || failure.message.includes('DID NOT RAISE')
    if (wantsThePast && hasUncuredKin) continue
    const cause = `A fixture has expired: ${dayOf(moment)}${file ? `, in \`${file}\`,` : ''} has passed, and with the clock set back to ${dayOf(moment - DAY)} there is no failure.`
    readings.set(failure.id, expired(wantsThePast || hasUncuredKin ? 'possible' : 'sure', cause))
  }
  return readings
}

function readsClock(failure: Failure, runsClock: Set<string>, scene: Scene): boolean {
  if (scene.context.baseline.results.get(failure.id)?.death) return false
  return (
    runsClock.has(failure.id) ||
    SAYS_EXPIRED.test(saidBy(failure)) ||
    READS_CLOCK.test(scene.testText(failure))
  )
}

function testsRunningClock(failures: readonly Failure[], scene: Scene): Set<string> {
  const { baseline, index } = scene.context
  const files = new Set(failures.flatMap((failure) => scene.sourceRunBy(failure)))
  return new Set(
    [...files].flatMap((file) => {
      const lines = index.lines(file).flatMap((text, at) => (READS_CLOCK.test(text) ? at + 1 : []))
      return [...(baseline.coverage?.testsRunning(file, lines) ?? [])]
    }),
  )
}

/** Likeliest first: in the test itself, in the data files that its modules name, in those modules, in the error. */
function datesOf(failure: Failure, scene: Scene): Dated[] {
  const modules = scene.testModules(failure)
  const data = dataNamedIn(modules, scene.context.trackedFiles, scene.context.index).slice(0, MOST_DATA_FILES)
  // An error may well name the present.
  const inError = pastMoments(saidBy(failure), Date.now() - DAY)
  const dates = [
    ...pastMoments(scene.testText(failure)).map((moment) => ({ moment, file: scene.testFile(failure) })),
    ...[...data, ...modules]
      .flatMap((file) => pastMoments(scene.text(file)).map((moment) => ({ moment, file })))
      .sort((a, b) => b.moment - a.moment),
    ...inError.map((moment) => ({ moment })),
  ]
  return [...dates.filter(({ moment }) => inError.includes(moment)), ...dates]
}
