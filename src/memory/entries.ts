import { compareText } from '../core/collections.js'
import type { Entry, Fate, Memory } from './format.js'

export const PERSON = 'person'

const WEIGHTS: Record<Fate, number> = { verified: 1, landed: 2, altered: 0.5, ignored: -0.25, rejected: -1 }
const WEIGHT_OF_A_VOTE = 0.25
const MOST_VOTES = 4

/** How strongly an entry supports a similar repair. A negative weight counts against it. */
export function weightOf({ fate, votes }: Entry): number {
  return WEIGHTS[fate] + WEIGHT_OF_A_VOTE * Math.max(-MOST_VOTES, Math.min(MOST_VOTES, votes))
}

/**
 * A pull request's verdict replaces the entry without one, and its own earlier verdict, but never the
 * reverse.
 */
export function withEntries(memory: Memory, added: readonly Entry[]): Memory {
  let { entries } = memory
  for (const entry of added) {
    const same = entries.filter(({ id }) => id === entry.id)
    if (entry.pull === undefined && same.some(({ pull }) => pull !== undefined)) continue
    const replaced = same.filter(({ pull }) => pull === undefined || pull === entry.pull)
    const tree = entry.lesson.tree ?? same.find(({ lesson }) => lesson.tree)?.lesson.tree
    entries = [
      ...entries.filter((other) => !replaced.includes(other)),
      {
        ...entry,
        recipe: entry.recipe ?? same.find(({ recipe }) => recipe)?.recipe,
        lesson: { ...entry.lesson, tree },
      },
    ]
  }
  return { ...memory, entries: entries.toSorted((a, b) => compareText(a.date, b.date)) }
}

/** The entry in which reviewers rejected this same fix, unless it has been merged since. */
export function rejectionOf({ entries }: Memory, fix: Pick<Entry, 'id' | 'print'>): Entry | undefined {
  const last = entries.findLast(
    ({ id, print, fate }) =>
      (id === fix.id || (!!print && print === fix.print)) && (fate === 'rejected' || fate === 'landed'),
  )
  return last?.fate === 'rejected' ? last : undefined
}
