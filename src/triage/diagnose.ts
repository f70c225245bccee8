import { groupBy } from '../core/collections.js'
import type { Diagnosis } from '../core/diagnosis.js'
import { asGuess } from '../core/diagnosis.js'
import { listCode } from '../core/text/words.js'
import type { Failure } from '../core/types.js'
import { isManifest, isNative } from '../python/file-roles.js'
import { type Certainty, type Reader, type ReadFailure, type Reading, stopsRepair } from './diagnoser.js'
import { clockReader } from './diagnosers/clock.js'
import { dependencyReader } from './diagnosers/dependency.js'
import { missingFromEnvironment } from './diagnosers/environment.js'
import { installationReader } from './diagnosers/installation.js'
import { nativeCode } from './diagnosers/native-code.js'
import { brokenTest, newTest } from './diagnosers/test-fault.js'
import { timeout } from './diagnosers/timeout.js'
import type { Scene } from './diagnosis-context.js'

const MOST_CAUSES = 3
const MOST_CONFIRMATIONS = 4

const STRONGEST_FIRST: Certainty[] = ['strong', 'likely', 'possible', 'aside']

const rankOf = ({ certainty, confirmed }: Reading) =>
  2 * STRONGEST_FIRST.indexOf(certainty) + Number(!confirmed)

const preexisting: Reader = (failure, scene) => {
  if (scene.onBase(failure) !== 'failed') return undefined
  // The run on the base left these as they are.
  const kept = scene.context.change?.files.filter((file) => isManifest(file) || isNative(file)) ?? []
  const unless = kept.length > 0 ? `, unless through ${listCode(kept)}` : ''
  return {
    kind: 'preexisting',
    certainty: 'aside',
    confirmed: true,
    cause: `The base fails in the same way, so the change is not the cause${unless}.`,
    remedy: 'Repair the base branch, and then merge it into this one.',
  }
}

/** Looks for causes other than a bug in the change. A failure gets its strongest reading, or the first of equals. */
export async function diagnose(failures: readonly Failure[], scene: Scene): Promise<ReadFailure[]> {
  const readers = [
    installationReader(failures, scene),
    brokenTest,
    missingFromEnvironment,
    clockReader(failures, scene),
    nativeCode,
    dependencyReader(scene),
    newTest,
    timeout,
  ]
  const found: ReadFailure[] = []
  for (const failure of failures) {
    const readings: Reading[] = []
    for (const read of readers) {
      const reading = await read(failure, scene)
      if (reading) readings.push(reading)
      if (reading && stopsRepair(reading)) break
    }
    const [best] = readings.sort((a, b) => rankOf(a) - rankOf(b))
    // A broken environment fails the base too, and there is nothing to repair on it.
    const aside = best?.certainty === 'strong' ? undefined : await preexisting(failure, scene)
    for (const reading of [best, aside]) if (reading) found.push({ failure, reading })
  }
  await confirm(found, scene)
  return found
}

/** A weaker sign is not tried: there the source may be meant to do without what the run would supply. */
async function confirm(found: ReadFailure[], scene: Scene): Promise<void> {
  const triable = found.filter(({ reading }) => reading.certainty === 'strong' && reading.confirmation)
  const groups = [...groupBy(triable, ({ reading }) => reading.confirmation?.evidence).values()]
  for (const group of groups.sort((a, b) => b.length - a.length).slice(0, MOST_CONFIRMATIONS)) {
    const { evidence, ...change } = group[0]?.reading.confirmation ?? {}
    const run = await scene.rerun(
      'confirmation',
      group.map(({ failure }) => failure),
      change,
    )
    for (const each of group.filter(({ failure }) => run.passed(failure)))
      each.reading = { ...each.reading, confirmed: true, cause: `${each.reading.cause} ${evidence}` }
  }
}

/** One diagnosis for failures that have the same remedy, such as two hundred missing files. */
export function diagnosesOf(found: readonly ReadFailure[]): Diagnosis[] {
  const keyOf = ({ reading: { kind, certainty, confirmed, status, remedy } }: ReadFailure) =>
    [kind, certainty, !!confirmed, status, remedy].join()
  return [...groupBy(found, keyOf).values()].flatMap((alike) => {
    const causes = [...new Set(alike.map(({ reading }) => reading.cause))]
    const more = causes.length > MOST_CAUSES ? [`And ${causes.length - MOST_CAUSES} more of the kind.`] : []
    const tests = alike.map(({ failure }) => failure.id)
    const said = [...causes.slice(0, MOST_CAUSES), ...more, `Failing: ${listCode(tests)}.`].join(' ')
    const packages = alike.flatMap(({ reading }) => (reading.kind === 'dependency' && reading.packages) || [])
    return alike.slice(0, 1).map(({ reading: { kind, confirmed = false, remedy } }) => ({
      kind,
      confirmed,
      tests,
      summary: confirmed ? said : asGuess(said),
      remedy,
      ...(packages.length > 0 && { packages: [...new Map(packages.map((it) => [it.name, it])).values()] }),
    }))
  })
}
