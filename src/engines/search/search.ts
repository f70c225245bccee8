import type { Budget } from '../../core/budget.js'
import type { Progress } from '../../core/progress.js'
import type { Candidate, Cause, Fix, Gate, Rejection } from '../../core/types.js'
import { count } from '../../core/words.js'
import type { Parse } from '../../source/parser.js'
import type { SourceIndex } from '../../source/source-index.js'
import { type Proposal, propose, toCandidate } from './candidates.js'

/** After a patch passes, the search goes on for so many candidates, to see whether the tests allow others. */
const RIVAL_CANDIDATES = 150
/** Or for this part of the whole budget, where candidates are slow. */
const RIVAL_SHARE = 0.03
/** An edit that is this much less likely than the one that passed is no rival to it. */
const RIVAL_ODDS = 0.4

export interface SearchContext {
  gate: Gate
  index: SourceIndex
  parse: Parse
  progress: Progress
  budget: Budget
}

export interface SearchResult {
  fix?: Fix
  /** The last finalist that the gate refused. */
  refused?: Rejection
  tried: number
  /** Whether candidates were left when the time ran out. */
  outOfTime: boolean
}

/** Tries single edits on the suspicious lines until one goes through the gate. */
export async function search(cause: Cause, context: SearchContext): Promise<SearchResult> {
  const { gate, progress, budget } = context
  const queue = new Queue(propose(cause, context.index, context.parse), context)
  progress.step(`Trying up to ${count(queue.length, 'edit')} on the suspicious lines`)
  let refused: Rejection | undefined
  for (let first = await queue.nextPassing(budget); first; first = await queue.nextPassing(budget)) {
    const finalists = [first, ...(await queue.rivals(budget.atMost(budget.total * RIVAL_SHARE)))]
    for (const [at, candidate] of finalists.entries()) {
      progress.step(`Proving: ${candidate.explanation}`)
      const verdict = await gate.prove(candidate.patch)
      if (verdict.accepted) {
        const rivals = finalists.slice(at + 1)
        if (rivals[0]) {
          const reason = `The tests also pass with ${count(rivals.length, 'other edit')}, such as: ${rivals[0].explanation}`
          verdict.doubts.push({ atMost: 'medium', reason })
        }
        return { fix: { ...candidate, verdict }, tried: queue.tried, outOfTime: false }
      }
      if (budget.signal.aborted) break
      progress.step(`Refused: ${verdict.reason}`)
      refused = verdict
    }
  }
  return { refused, tried: queue.tried, outOfTime: budget.exhausted }
}

class Queue {
  tried = 0

  constructor(
    private readonly proposals: Proposal[],
    private readonly context: SearchContext,
  ) {}

  get length(): number {
    return this.proposals.length
  }

  /** The next candidate that gets through the quick stages, looking no further than position `end`. */
  async nextPassing(budget: Budget, end = this.length): Promise<Candidate | undefined> {
    const { gate, index, progress } = this.context
    while (this.tried < end && !budget.exhausted) {
      const proposal = this.proposals[this.tried++] as Proposal
      progress.status(`edit ${this.tried} of ${this.length}, at ${proposal.file}:${proposal.line}`)
      const candidate = toCandidate(proposal, index)
      if ((await gate.screen(candidate.patch)).accepted) return candidate
    }
    return undefined
  }

  async rivals(budget: Budget): Promise<Candidate[]> {
    const least = (this.proposals[this.tried - 1]?.priority ?? 0) * RIVAL_ODDS
    const end = Math.min(
      this.tried + RIVAL_CANDIDATES,
      this.proposals.findLastIndex(({ priority }) => priority >= least) + 1,
    )
    const found: Candidate[] = []
    for (let rival = await this.nextPassing(budget, end); rival; rival = await this.nextPassing(budget, end))
      found.push(rival)
    return found
  }
}
