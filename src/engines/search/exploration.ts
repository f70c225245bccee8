import type { Budget } from '../../core/budget.js'
import type { Experiments } from '../../core/experiments.js'
import { hunksOf } from '../../core/patches/diff.js'
import type { Progress } from '../../core/progress.js'
import { count } from '../../core/text/words.js'
import type { Cause, Patch } from '../../core/types.js'
import type { Files } from './context/files.js'
import { Evolution, minimize, type Tried } from './evolution.js'
import type { Proposal, Work } from './proposal.js'
import { isProposal, Queue } from './ranking/queue.js'
import { overfittingPrior, priorOf } from './ranking/weights.js'

/** A patch that is this much less likely than chance would not be offered if it passed, nor count as a rival. */
const LEAST_ODDS = 0.3

/** After a patch passes, the search goes on to those that are this much less likely… */
const RIVAL_ODDS = 0.04
/** …but for no more candidates than this, and no more than this part of the whole budget. */
const RIVAL_CANDIDATES = 200
const RIVAL_SHARE = 0.12

/** Results are taken in the queue's order, a batch at a time, so that the number of cores changes nothing. */
const LARGEST_BATCH = 16

/** What a second try is worth, for its cost: with another leading test, and with patience. */
const SECOND_TRY = { lead: 0.1, fullTimeout: 0.03 }

/** Works through the queue, and keeps what passes and what comes near. */
export class Exploration {
  tried = 0
  /** Patches that repair some test, and are refused. */
  readonly nearMisses: Tried[] = []
  private readonly queue: Queue
  private readonly evolution = new Evolution()
  private readonly seen = new Set<string>()

  constructor(
    { failures }: Pick<Cause, 'failures'>,
    private readonly files: Files,
    private readonly experiments: Experiments,
    private readonly progress: Progress,
  ) {
    this.queue = new Queue(LEAST_ODDS * overfittingPrior(failures.map(({ id }) => id)))
  }

  add(works: Work[]): void {
    for (const work of works.filter(isProposal)) this.evolution.meet(work)
    this.queue.add(works)
  }

  /** The next patch that passes the quick stages, and its rivals. */
  async nextPassing(whole: Budget): Promise<Tried[]> {
    const passing: Tried[] = []
    let [budget, lastCandidate, size] = [whole, Number.POSITIVE_INFINITY, 1]
    while (!budget.exhausted && this.tried < lastCandidate) {
      const least = Math.max(0, ...passing.map((each) => priorOf(each) * RIVAL_ODDS))
      const batch = this.takeBatch(size, least)
      if (batch.length === 0) break
      size = Math.min(LARGEST_BATCH, size * 2)
      for (const outcome of await Promise.all(batch)) {
        if (Array.isArray(outcome)) this.add(outcome)
        else if (!outcome.screened.verdict.accepted) this.learnFrom(outcome)
        else {
          if (passing.length === 0) {
            this.progress.step(`The tests pass within ${count(this.tried, 'edit')}; looking for rivals`)
            budget = whole.atMost(whole.total * RIVAL_SHARE)
            lastCandidate = this.tried + RIVAL_CANDIDATES
          }
          this.queue.add(this.evolution.breed(outcome))
          const smallest = await minimize(outcome, ({ changes, options }) =>
            this.experiments.screen(this.files.patchOf(changes), options),
          )
          const patch = this.files.patchOf(smallest.proposal.changes)
          if (this.isNew(patch, 'passing'))
            passing.push({ ...smallest, steering: await this.experiments.steering(patch) })
        }
      }
    }
    return passing
  }

  /** Starts the likeliest work. What needs no test run is done on the spot. */
  private takeBatch(size: number, least: number): Promise<Tried | Work[]>[] {
    const batch: Promise<Tried | Work[]>[] = []
    while (batch.length < size) {
      const work = this.queue.take(least)
      if (!work) break
      const started = isProposal(work) ? this.screen(work) : work.expand()
      if (Array.isArray(started)) this.add(started)
      else if (started) batch.push(started)
    }
    return batch
  }

  private screen(proposal: Proposal): Promise<Tried> | undefined {
    const patch = this.files.patchOf(proposal.changes)
    if (!this.isNew(patch, proposal.options)) return undefined
    this.progress.status(`edit ${++this.tried}, in ${patch[0]?.path}`)
    return this.experiments.screen(patch, proposal.options).then((screened) => ({ proposal, screened }))
  }

  /** Two proposals may come to the same patch, or to none. */
  private isNew(patch: Patch, purpose: unknown): boolean {
    const hunks = patch.flatMap((edit) => hunksOf(edit).map((hunk) => [edit.path, hunk]))
    return hunks.length > 0 && this.seen.size < this.seen.add(JSON.stringify([hunks, purpose])).size
  }

  private learnFrom(tried: Tried): void {
    const { proposal, screened } = tried
    if (screened.repaired.length > 0) this.nearMisses.push(tried)
    this.queue.add(this.evolution.breed(tried))
    if (proposal.options) return
    const again = (odds: number, options: Proposal['options']): Work => ({
      priority: proposal.priority * odds,
      expand: () => [{ ...proposal, options, isSlow: false }],
    })
    this.queue.add(screened.otherLeads.map((lead) => again(SECOND_TRY.lead, { lead })))
    if (screened.unsure) this.queue.add([again(SECOND_TRY.fullTimeout, { fullTimeout: true })])
  }
}
