import { compareText } from '../core/collections.js'
import type { Entry, Fate, Memory } from './format.js'

export const PERSON = 'person'

const WEIGHTS: Record<Fate, number> = { verified: 1, landed: 2, altered: 0.5, ignored: -0.25, rejected: -1 }
const WEIGHT_OF_A_VOTE = 0.25
const MOST_VOTES = 4

/** How much an entry speaks for repairing in its way, or if negative, against. */
export function weightOf({ fate, votes }: Entry): number {
  return WEIGHTS[fate] + WEIGHT_OF_A_VOTE * Math.max(-MOST_VOTES, Math.min(MOST_VOTES, votes))
}

/** A verdict takes the place of the bare repair and of its own earlier reading, and never the other way round. */
export function withEntries(memory: Memory, added: readonly Entry[]): Memory {
  let { entries } = memory
  for (const entry of added) {
    const same = entries.filter(({ id }) => id === entry.id)
    if (entry.pull === undefined && same.some(({ pull }) => pull !== undefined)) continue
    const replaced = same.filter(({ pull }) => pull === undefined || pull === entry.pull)
    const tree = entry.lesson.tree ?? same.find(({ lesson }) => lesson.tree)?.lesson.tree
    entries = [
      ...entries.filter((other) => !replaced.includes(other)),
      { ...entry, lesson: { ...entry.lesson, tree } },
    ]
  }
  return { ...memory, entries: entries.toSorted((a, b) => compareText(a.date, b.date)) }
}

/** The entry in which people turned this very fix down, unless they have taken it since. */
export function rejectionOf({ entries }: Memory, fix: Pick<Entry, 'id' | 'print'>): Entry | undefined {
  const last = entries.findLast(
    ({ id, print, fate }) =>
      (id === fix.id || (!!print && print === fix.print)) && (fate === 'rejected' || fate === 'landed'),
  )
  return last?.fate === 'rejected' ? last : undefined
}
