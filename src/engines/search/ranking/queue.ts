import { Heap } from 'heap-js'
import type { Proposal, Work } from '../proposal.js'

/** A fork that must import the project again takes about this many times as long as a warm one. */
const COST_OF_IMPORTING = 12

const isSlow = (work: Work) => isProposal(work) && work.isSlow && !work.isPointedAt
const rankOf = (work: Work) =>
  (work.priority * ((isProposal(work) && work.promise) || 1)) / (isSlow(work) ? COST_OF_IMPORTING : 1)

/** The priority queue that all strategies share. Ties keep their order, so that searches are reproducible. */
export class Queue {
  private added = 0
  private readonly heap = new Heap<{ work: Work; rank: number; order: number }>(
    (a, b) => b.rank - a.rank || a.order - b.order,
  )

  add(works: Iterable<Work>): void {
    for (const work of works) this.heap.push({ work, rank: rankOf(work), order: this.added++ })
  }

  /** The likeliest for its cost, unless that is below `least`. */
  take(least = 0): Work | undefined {
    return (this.heap.peek()?.rank ?? -1) >= least ? this.heap.pop()?.work : undefined
  }
}

export const isProposal = (work: Work): work is Proposal => 'changes' in work
