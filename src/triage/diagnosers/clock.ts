import { posix } from 'node:path'
import { isAmong, without } from '../../core/collections.js'
import { clip, firstLine } from '../../core/text/words.js'
import type { Failure } from '../../core/types.js'
import { withoutParameters } from '../../python/test-ids.js'
import { saidBy } from '../../python/tracebacks.js'
import { under } from '../../runner/conditions.js'
import { dataNamedIn } from '../../source/test-source.js'
import type { Diagnoser, FailureDiagnosis } from '../diagnoser.js'
import type { DiagnosisContext } from '../diagnosis-context.js'
import { ordinaryDayAfter, pastMoments } from './dates.js'

const DAY = 24 * 3600 * 1000
const MOST_TRIES = 4
const MOST_DATA_FILES = 20

const READS_CLOCK = /\b(now|utcnow|today|time|time_ns|gmtime|localtime)\(/
const SAYS_EXPIRED = /expire|no longer valid|out of date|too old/i
/** OpenSSL's message. OpenSSL reads the system clock, which Regreen cannot fake. */
const CERTIFICATE_EXPIRED = /CERTIFICATE_VERIFY_FAILED.*certificate has expired/

/** Names of tests that check what happens after expiry, and so need a date in the past. */
const WANTS_THE_PAST =
  /(?<!(?:not|non|un|never)_?(?:yet_?)?)(expired|stale|overdue|outdated|lapsed)|(?<![a-z])(old|past|ended|elapsed)(?![a-z])/i

const EXPIRED = {
  kind: 'environment',
  status: 'environment',
  remedy:
    'Renew the fixture, or better, derive its dates from the current time or freeze the clock in the test. Do not loosen the check in the source.',
} as const

interface Dated {
  moment: number
  /** Undefined for a date that only the error names. */
  file?: string
}

type Diagnoses = [Failure, FailureDiagnosis][]

const dayOf = (moment: number) => new Date(moment).toISOString().slice(0, 10)

const rerunAt = (moment: number, failures: Failure[], context: DiagnosisContext) =>
  context.rerun('other-time', failures, { environment: under({ clock: moment / 1000 }) })

/** Moves the clock, to tell a fixture that has expired from a failure that comes only on some dates. */
export function clockDiagnoser(failures: readonly Failure[], context: DiagnosisContext): Diagnoser {
  let diagnoses: Promise<Map<Failure, FailureDiagnosis>> | undefined
  return async (failure) => {
    if (CERTIFICATE_EXPIRED.test(saidBy(failure)))
      return {
        ...EXPIRED,
        certainty: 'strong',
        missing: { kind: 'certificate' },
        cause: 'A certificate has expired.',
      }
    diagnoses ??= moveClock(failures, context).then((found) => new Map(found))
    return (await diagnoses).get(failure)
  }
}

async function moveClock(failures: readonly Failure[], context: DiagnosisContext): Promise<Diagnoses> {
  // The base ran today too, so if a test passed there, the date is not the cause.
  const old = failures.filter((failure) => context.onBase(failure) !== 'passed')
  const runsClock = testsRunningClock(old, context)
  const timed = old.filter((failure) => readsClock(failure, runsClock, context))
  // Something expired stays expired. A test that passes at a later date has another problem with dates.
  const later = ordinaryDayAfter(Date.now())
  const laterRun = await rerunAt(later, timed, context)
  const passingLater = timed.filter(laterRun.passed)
  // Faking the clock replaces Python's time functions, and that alone may make a test pass.
  const todayRun = await rerunAt(Date.now(), passingLater, context)
  return [
    ...passingLater
      .filter(todayRun.failed)
      .map((failure): Diagnoses[number] => [failure, dependsOnDate(failure, later, context)]),
    ...(await findExpired(timed.filter(laterRun.failed), context)),
  ]
}

function dependsOnDate(failure: Failure, passesAt: number, context: DiagnosisContext): FailureDiagnosis {
  const evidence = `It fails with the clock at ${dayOf(Date.now())}, and passes at ${dayOf(passesAt)}.`
  const origin = context.origin(failure)
  if (origin?.isInTest && !failure.error.isAssertion && context.sourceRunBy(failure).length === 0) {
    return {
      kind: 'outdated-test',
      certainty: 'strong',
      confirmed: true,
      cause: `The fault is in the test, whose own code depends on the date: \`${origin.file}:${origin.line}\` raises \`${clip(firstLine(failure.message), 150)}\`. ${evidence}`,
      remedy: 'Correct its date arithmetic, as for the end of a month or a year, or give it a fixed date.',
    }
  }
  return {
    kind: 'environment',
    // A crash in the source is a bug on any date. A wrong result may be the test's as well as the source's.
    certainty: origin?.isInTest === false ? 'aside' : 'possible',
    confirmed: true,
    cause: `The failure depends on the date or the time of day. ${evidence}`,
    remedy:
      'Look in the test and in the source for arithmetic that goes wrong today, as at the end of a month or a year. Then give the test a fixed date.',
  }
}

/** A fixture has expired if the test passes with the clock set back to before a date that it uses. */
async function findExpired(failures: Failure[], context: DiagnosisContext): Promise<Diagnoses> {
  const dates = new Map(failures.map((failure) => [failure, datesOf(failure, context)]))
  const tried = new Set<number>()
  const passingBefore = new Map<Failure, Dated>()
  // Any earlier date makes the test pass too, so report the latest date that does.
  const openDates = (failure: Failure) =>
    (dates.get(failure) ?? []).filter(
      ({ moment }) => !tried.has(moment) && moment > (passingBefore.get(failure)?.moment ?? 0),
    )
  while (tried.size < MOST_TRIES) {
    const [next] = [...without(failures, passingBefore.keys()), ...passingBefore.keys()].flatMap(openDates)
    if (!next) break
    const holders = failures.flatMap((failure) => {
      const date = openDates(failure).find(({ moment }) => moment === next.moment)
      return date ? { failure, date } : []
    })
    tried.add(next.moment)
    const run = await rerunAt(
      next.moment - DAY,
      holders.map(({ failure }) => failure),
      context,
    )
    for (const { failure, date } of holders) if (run.passed(failure)) passingBefore.set(failure, date)
  }
  const isRunByStillFailing = isAmong(
    without(failures, passingBefore.keys()).flatMap((it) => context.sourceRunBy(it)),
  )
  return [...passingBefore].flatMap(([failure, { moment, file }]): Diagnoses => {
    // An inverted comparison also passes with the clock set back, but then other tests of that code fail.
    const sharesCodeWithFailing = context.sourceRunBy(failure).some(isRunByStillFailing)
    const name = withoutParameters(failure.id).split('::').at(-1) ?? ''
    const wantsThePast = WANTS_THE_PAST.test(name) || failure.message.includes('DID NOT RAISE')
    if (wantsThePast && sharesCodeWithFailing) return []
    const confirmed = !wantsThePast && !sharesCodeWithFailing
    const cause = `A fixture has expired: ${dayOf(moment)}${file ? `, in \`${file}\`,` : ''} has passed, and with the clock set back to ${dayOf(moment - DAY)} there is no failure.`
    return [[failure, { ...EXPIRED, certainty: confirmed ? 'strong' : 'possible', confirmed, cause }]]
  })
}

function readsClock(failure: Failure, runsClock: Set<string>, context: DiagnosisContext): boolean {
  if (context.inputs.baseline.results.get(failure.id)?.death) return false
  return (
    runsClock.has(failure.id) ||
    SAYS_EXPIRED.test(saidBy(failure)) ||
    context.codeUsedBy(failure).some(({ text }) => READS_CLOCK.test(text))
  )
}

function testsRunningClock(failures: readonly Failure[], context: DiagnosisContext): Set<string> {
  const { baseline, index } = context.inputs
  const files = new Set(failures.flatMap((failure) => context.sourceRunBy(failure)))
  return new Set(
    [...files].flatMap((file) => {
      const lines = index.lines(file).flatMap((text, at) => (READS_CLOCK.test(text) ? at + 1 : []))
      return [...(baseline.coverage?.testsRunning(file, lines) ?? [])]
    }),
  )
}

/**
 * The dates that may have expired, likeliest first: those in both the code and the error, then those in the
 * test, in the fixtures and data that it uses, and only in the error.
 */
function datesOf(failure: Failure, context: DiagnosisContext): Dated[] {
  const code = context.codeUsedBy(failure)
  const data = dataNamedIn(context.testModules(failure), context.inputs.trackedFiles, context.inputs.index)
    .filter((file) => code.some(({ text }) => text.includes(posix.basename(file))))
    .slice(0, MOST_DATA_FILES)
    .map((file) => ({ file, text: context.text(file) }))
  // An error message often contains the current date, so skip the last day.
  const inError = pastMoments(saidBy(failure), Date.now() - DAY)
  const dates = [
    ...pastMoments(context.testText(failure)).map((moment) => ({ moment, file: context.testFile(failure) })),
    ...[...data, ...code]
      .flatMap(({ file, text }) => pastMoments(text).map((moment) => ({ moment, file })))
      .sort((a, b) => b.moment - a.moment),
    ...inError.map((moment) => ({ moment })),
  ]
  return [...dates.filter(({ moment }) => inError.includes(moment)), ...dates]
}
