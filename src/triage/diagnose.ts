import { groupBy } from '../core/collections.js'
import type { Diagnosis, Failure } from '../core/types.js'
import { listCode } from '../core/words.js'
import { dependencyReader } from './causes/dependency.js'
import { missingFromEnvironment } from './causes/environment.js'
import { expiryReader } from './causes/expiry.js'
import { nativeCode } from './causes/native-code.js'
import { brokenTest, newTest } from './causes/test-fault.js'
import { isManifest, isNative } from './file-kinds.js'
import type { Certainty, Reader, Reading } from './reading.js'
import type { Scene } from './scene.js'

export interface Explanation extends Reading {
  tests: string[]
}

interface Found {
  id: string
  reading: Reading
}

const MOST_CAUSES = 3

const STRONGEST_FIRST: Certainty[] = ['sure', 'likely', 'possible', 'aside']

const preexisting: Reader = (failure, scene) => {
  if (scene.onBase(failure) !== 'failed') return undefined
  // The run on the base left these as they are.
  const kept = scene.context.change?.files.filter((file) => isManifest(file) || isNative(file)) ?? []
  const unless = kept.length > 0 ? `, unless through ${listCode(kept)}` : ''
  return {
    kind: 'preexisting',
    certainty: 'aside',
    cause: `The base fails in the same way, so the change is not the cause${unless}.`,
    remedy: 'Repair the base branch, and then merge it into this one.',
  }
}

/** Looks for causes other than a bug in the change. A failure gets its strongest reading, or the first of equals. */
export async function diagnose(failures: readonly Failure[], scene: Scene): Promise<Explanation[]> {
  const readers = [
    brokenTest,
    missingFromEnvironment,
    expiryReader(failures, scene),
    nativeCode,
    dependencyReader(scene),
    newTest,
  ]
  const found: Found[] = []
  for (const failure of failures) {
    const readings: Reading[] = []
    for (const read of readers) {
      const reading = await read(failure, scene)
      if (reading) readings.push(reading)
      if (reading?.certainty === 'sure') break
    }
    const [best] = STRONGEST_FIRST.flatMap((level) => readings.filter(({ certainty }) => certainty === level))
    // A broken environment fails the base too, and there is nothing to repair on it.
    const aside = best?.certainty === 'sure' ? undefined : await preexisting(failure, scene)
    for (const reading of [best, aside]) if (reading) found.push({ id: failure.id, reading })
  }
  const keyOf = ({ reading: { kind, certainty, status, remedy } }: Found) =>
    [kind, certainty, status, remedy].join()
  return [...groupBy(found, keyOf).values()].flatMap(explain)
}

/** One explanation for failures that have the same remedy, such as two hundred missing files. */
function explain(alike: Found[]): Explanation[] {
  const causes = [...new Set(alike.map(({ reading }) => reading.cause))]
  const more = causes.length > MOST_CAUSES ? [`And ${causes.length - MOST_CAUSES} more of the kind.`] : []
  const cause = [...causes.slice(0, MOST_CAUSES), ...more].join(' ')
  return alike.slice(0, 1).map(({ reading }) => ({ ...reading, cause, tests: alike.map(({ id }) => id) }))
}

export function diagnosisOf({ kind, cause, remedy, tests }: Explanation): Diagnosis {
  return { kind, tests, summary: `${cause} Failing: ${listCode(tests)}.`, remedy }
}
