import { groupBy } from '../../core/collections.js'
import type { Signal } from '../evidence.js'

/** The sign is at half strength when so many other functions ran after this one. */
const HALF_AT = 3

/** What ran last before the failure. It is known only where Regreen ran the failing tests itself. */
export const ranLast: Signal = ({ calls }) => {
  const records = groupBy([...(calls?.values() ?? [])].flat(), ({ file, line }) => `${file}:${line}`)
  return ({ file, definition }) => {
    const later = records.get(`${file}:${definition?.line}`)?.map(({ recency }) => recency)
    if (!later) return undefined
    const fewest = Math.min(...later)
    return {
      strength: HALF_AT / (HALF_AT + fewest),
      reason: fewest === 0 ? 'it ran last before the failure' : undefined,
    }
  }
}

/** An edit that makes the failing tests pass points at its place, even if the gate refuses it. */
export const flips: Signal = ({ flips: flipped }) => {
  return ({ file, lines }) =>
    lines.some(({ line }) => flipped?.get(file)?.has(line))
      ? { strength: 1, reason: 'an edit here makes the failing tests pass' }
      : undefined
}
