import { isAmong } from '../core/collections.js'
import type { Diagnosis } from '../core/diagnosis.js'

const covers = (one: Diagnosis, other: Diagnosis) =>
  other.tests.length > 0 && other.tests.every(isAmong(one.tests))

/** Triage and the agent may come to the same finding about the same tests. The report gives it once. */
export function mergeAlike(diagnoses: readonly Diagnosis[]): Diagnosis[] {
  const merged: Diagnosis[] = []
  for (const next of diagnoses) {
    const first = merged.find(
      (it) =>
        it.kind === next.kind && it.confirmed === next.confirmed && (covers(it, next) || covers(next, it)),
    )
    if (!first) {
      merged.push({ ...next })
      continue
    }
    first.tests = [...new Set([...first.tests, ...next.tests])]
    first.summary += ` ${next.summary}`
    if (next.remedy !== first.remedy) first.remedy += ` ${next.remedy}`
    // Keep the fields that only the later diagnosis has, such as a test patch.
    Object.assign(first, { ...next, ...first })
  }
  return merged
}
