import { groupBy } from '../../core/collections.js'
import { lastName } from '../../source/outline.js'
import {
  examplesOf,
  IDENTIFIER,
  type LocateEvidence,
  type Place,
  type Signal,
  textOfTest,
} from '../evidence.js'

function recordsOf({ calls }: LocateEvidence) {
  const records = groupBy([...(calls?.values() ?? [])].flat(), ({ file, line }) => `${file}:${line}`)
  return ({ file, definition }: Place) => records.get(`${file}:${definition?.line}`) ?? []
}

/** How many calls lie between the failing tests and each place, going by the call sites that they ran. */
function depthsInSource(
  { failures, index, sourceOfTest }: LocateEvidence,
  places: readonly Place[],
): Map<Place, number> {
  const byName = groupBy(places, ({ name }) => lastName(name.replace(/\.__(init|new)__$/, '')))
  const tests = examplesOf(failures).flatMap(({ id }) => sourceOfTest(id) ?? [])
  const depths = new Map<Place, number>()
  const reach = (names: string[], depth: number) => {
    for (const place of names.flatMap((name) => byName.get(name) ?? [])) {
      if (!depths.has(place)) depths.set(place, depth)
    }
  }
  reach(
    tests.flatMap((test) => textOfTest(test, index).match(IDENTIFIER) ?? []),
    0,
  )
  for (const [{ file, lines }, depth] of depths) {
    const run = new Set(lines.map(({ line }) => line))
    const callees = index.outline(file).calls.filter(([, sites]) => sites.some((site) => run.has(site)))
    reach(
      callees.map(([callee]) => lastName(callee)),
      depth + 1,
    )
  }
  return depths
}

export const depth: Signal = (evidence, places) => {
  const records = recordsOf(evidence)
  const inSource = depthsInSource(evidence, places)
  return (place) => {
    const seen = records(place).map((record) => record.depth)
    const least = seen.length > 0 ? Math.min(...seen) : inSource.get(place)
    return least === undefined ? undefined : { strength: 1 / (1 + least) }
  }
}

export const recency: Signal = (evidence) => {
  const records = recordsOf(evidence)
  return (place) => {
    const least = Math.min(...records(place).map((record) => record.recency))
    return Number.isFinite(least)
      ? { strength: 1 / (1 + least / 3), reason: least === 0 ? 'it ran last before the failure' : undefined }
      : undefined
  }
}
