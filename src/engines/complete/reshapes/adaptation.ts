import type { FileSpanEdit } from '../../../core/patches/spans.js'
import type { Change } from '../change.js'
import type { Completion } from '../completion.js'
import type { Reference } from './references.js'

const MOST_DOUBTFUL = 8

/** The edits that bring one place in line with a reshaped definition. */
export interface Adapted extends Reference {
  changes: FileSpanEdit[]
}

/** Every certain place, and in turn each choice of the places that may mean something else. */
export function completionsFor(explanation: string, places: Adapted[], change: Change): Completion[] {
  const all = places.filter(({ changes }) => changes.length > 0)
  const certain = all.filter(({ isCertain }) => isCertain)
  const doubtful = all.filter(({ isCertain }) => !isCertain)
  const suspected = (least: number) => doubtful.filter((place) => change.suspicionOf(place) >= least)
  const choices: [Adapted[], number][] = [
    [[], 1],
    [suspected(1), 0.95],
    ...suspected(0.3)
      .slice(0, MOST_DOUBTFUL)
      .map((place): [Adapted[], number] => [[place], 0.8]),
    [suspected(0.3), 0.7],
    [doubtful, 0.6],
  ]
  return choices.flatMap(([more, prior], at) => {
    const changes = [...certain, ...more].flatMap((place) => place.changes)
    return changes.length > 0 && (at === 0 || more.length > 0)
      ? { changes, explanation, prior, isCertain: at === 0 }
      : []
  })
}
