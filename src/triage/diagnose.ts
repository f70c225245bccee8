import { groupBy } from '../core/collections.js'
import type { Diagnosis } from '../core/diagnosis.js'
import { asGuess } from '../core/diagnosis.js'
import { listCode } from '../core/text/words.js'
import type { Failure } from '../core/types.js'
import { isManifest, isNative } from '../python/file-roles.js'
import {
  type Certainty,
  type DiagnosedFailure,
  type Diagnoser,
  type FailureDiagnosis,
  stopsRepair,
} from './diagnoser.js'
import { clockDiagnoser } from './diagnosers/clock.js'
import { dependencyDiagnoser } from './diagnosers/dependency.js'
import { missingFromEnvironment } from './diagnosers/environment.js'
import { installationDiagnoser } from './diagnosers/installation.js'
import { nativeCode } from './diagnosers/native-code.js'
import { newPython } from './diagnosers/new-python.js'
import { brokenTest, newTest } from './diagnosers/test-fault.js'
import { timeout } from './diagnosers/timeout.js'
import type { DiagnosisContext } from './diagnosis-context.js'

const MOST_CAUSES = 3
const MOST_CONFIRMATIONS = 4

const STRONGEST_FIRST: Certainty[] = ['strong', 'likely', 'possible', 'aside']

const rankOf = ({ certainty, confirmed }: FailureDiagnosis) =>
  2 * STRONGEST_FIRST.indexOf(certainty) + Number(!confirmed)

const preexisting: Diagnoser = (failure, context) => {
  if (context.onBase(failure) !== 'failed') return undefined
  // The run on the base did not revert these files.
  const kept = context.inputs.change?.files.filter((file) => isManifest(file) || isNative(file)) ?? []
  const unless = kept.length > 0 ? `, unless its edit of ${listCode(kept)} is` : ''
  return {
    kind: 'preexisting',
    certainty: 'aside',
    confirmed: true,
    cause: `The base fails in the same way, so the change is not the cause${unless}.`,
    remedy: 'Repair the base branch, and then merge it into this one.',
  }
}

/** Looks for causes other than a bug in the change. A failure gets the strongest, earliest diagnosis. */
export async function diagnose(
  failures: readonly Failure[],
  context: DiagnosisContext,
): Promise<DiagnosedFailure[]> {
  const diagnosers = [
    installationDiagnoser(failures, context),
    brokenTest,
    missingFromEnvironment,
    newPython,
    clockDiagnoser(failures, context),
    nativeCode,
    dependencyDiagnoser(context),
    newTest,
    timeout,
  ]
  const found: DiagnosedFailure[] = []
  for (const failure of failures) {
    const diagnoses: FailureDiagnosis[] = []
    for (const diagnoser of diagnosers) {
      const diagnosis = await diagnoser(failure, context)
      if (diagnosis) diagnoses.push(diagnosis)
      if (diagnosis && stopsRepair(diagnosis)) break
    }
    const [best] = diagnoses.sort((a, b) => rankOf(a) - rankOf(b))
    // A broken environment fails the base too, but the base then needs no repair.
    const aside = best?.certainty === 'strong' ? undefined : await preexisting(failure, context)
    for (const diagnosis of [best, aside]) if (diagnosis) found.push({ failure, diagnosis })
  }
  await confirm(found, context)
  return found
}

/**
 * Tests the strong diagnoses by experiment. With a weaker one, the source may be meant to work without what
 * the experiment supplies, so a pass would prove nothing.
 */
async function confirm(found: DiagnosedFailure[], context: DiagnosisContext): Promise<void> {
  const triable = found.filter(({ diagnosis }) => diagnosis.certainty === 'strong' && diagnosis.confirmation)
  const groups = [...groupBy(triable, ({ diagnosis }) => diagnosis.confirmation?.evidence).values()]
  for (const group of groups.sort((a, b) => b.length - a.length).slice(0, MOST_CONFIRMATIONS)) {
    const { evidence, ...change } = group[0]?.diagnosis.confirmation ?? {}
    const run = await context.rerun(
      'confirmation',
      group.map(({ failure }) => failure),
      change,
    )
    for (const each of group.filter(({ failure }) => run.passed(failure)))
      each.diagnosis = { ...each.diagnosis, confirmed: true, cause: `${each.diagnosis.cause} ${evidence}` }
  }
}

/** One diagnosis for failures that have the same remedy, such as two hundred missing files. */
export function diagnosesOf(found: readonly DiagnosedFailure[]): Diagnosis[] {
  const keyOf = ({ diagnosis: { kind, certainty, confirmed, status, remedy } }: DiagnosedFailure) =>
    [kind, certainty, !!confirmed, status, remedy].join()
  return [...groupBy(found, keyOf).values()].flatMap((alike) => {
    const causes = [...new Set(alike.map(({ diagnosis }) => diagnosis.cause))]
    const more = causes.length > MOST_CAUSES ? [`And ${causes.length - MOST_CAUSES} more like these.`] : []
    const tests = alike.map(({ failure }) => failure.id)
    const said = [...causes.slice(0, MOST_CAUSES), ...more, `Failing: ${listCode(tests)}.`].join(' ')
    const packages = alike.flatMap(
      ({ diagnosis }) => (diagnosis.kind === 'dependency' && diagnosis.packages) || [],
    )
    return alike.slice(0, 1).map(({ diagnosis: { kind, confirmed = false, remedy } }) => ({
      kind,
      confirmed,
      tests,
      summary: confirmed ? said : asGuess(said),
      remedy,
      ...(packages.length > 0 && { packages: [...new Map(packages.map((it) => [it.name, it])).values()] }),
    }))
  })
}
