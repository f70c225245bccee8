import { groupBy } from '../core/collections.js'
import { placeName } from '../source/outline.js'
import type { EditKind } from './edit-kinds.js'
import { pullOf, type Recalled } from './recall.js'

/** By how much the search is to hurry or put off some edits. What is not listed has 1. */
export interface Advice {
  kinds: Partial<Record<EditKind, number>>
  /** By `file:function`. */
  places: Record<string, number>
}

const LEAST_FACTOR = 0.4
const MOST_FACTOR = 4
const GAIN = 1.5

export function adviceOf(recalled: readonly Recalled[]): Advice {
  const kinds = new Map<string, number>()
  const places = new Map<string, number>()
  const add = (pulls: Map<string, number>, keys: string[], pull: number) => {
    for (const key of new Set(keys)) pulls.set(key, (pulls.get(key) ?? 0) + pull / keys.length)
  }
  for (const [{ lesson }, [nearest]] of groupBy(recalled, ({ entry }) => entry)) {
    if (!nearest) continue
    const pull = pullOf(nearest)
    add(
      kinds,
      lesson.edits.map(({ kind }) => kind),
      pull,
    )
    // That a fix was turned down says little of its place.
    if (pull > 0) add(places, lesson.edits.map(placeName), pull / 2)
  }
  const factors = (pulls: Map<string, number>) =>
    Object.fromEntries(
      [...pulls].map(([key, pull]) => [key, Math.max(LEAST_FACTOR, Math.min(MOST_FACTOR, 1 + GAIN * pull))]),
    )
  return { kinds: factors(kinds), places: factors(places) }
}
