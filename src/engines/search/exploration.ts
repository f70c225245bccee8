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

/** Below this multiple of the overfitting prior, a passing patch would be neither offered nor compared. */
const LEAST_ODDS = 0.3

/** After a patch passes, the search looks for alternatives down to this fraction of its prior. */
const ALTERNATIVE_ODDS = 0.04
/** That search is limited to this many candidates, and to this share of the whole budget. */
const ALTERNATIVE_CANDIDATES = 200
const ALTERNATIVE_SHARE = 0.12
/** It goes on this many times as long if the patch leaves tests of its function failing. */
const SCALE_AFTER_PARTIAL = 3

/** Results are read in queue order, a batch at a time, so that they do not depend on the number of cores. */
const LARGEST_BATCH = 16

/** The relative priority of a retry with another leading test, and of one with the full timeout. */
const SECOND_TRY = { lead: 0.1, fullTimeout: 0.03 }

/** Tests the candidates in the queue, and keeps those that pass and the near misses. */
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
    for (const work of works.filter(isProposal)) this.evolution.register(work)
    this.queue.add(works)
  }

  /** The next patch that passes the quick checks, and the alternatives that pass too. */
  async nextPassing(whole: Budget): Promise<Tried[]> {
    const passing: Tried[] = []
    let [budget, lastCandidate, size] = [whole, Number.POSITIVE_INFINITY, 1]
    while (!budget.exhausted && this.tried < lastCandidate) {
      const least = Math.max(0, ...passing.map((each) => priorOf(each) * ALTERNATIVE_ODDS))
      const batch = this.takeBatch(size, least)
      if (batch.length === 0) break
      size = Math.min(LARGEST_BATCH, size * 2)
      for (const outcome of await Promise.all(batch)) {
        if (Array.isArray(outcome)) this.add(outcome)
        else if (!outcome.screened.verdict.accepted) this.learnFrom(outcome)
        else {
          const isWhole = ({ screened }: Tried) => screened.left.length === 0
          if (passing.length === 0)
            this.progress.step(`The tests pass within ${count(this.tried, 'edit')}; looking for alternatives`)
          if (passing.length === 0 || (isWhole(outcome) && !passing.some(isWhole))) {
            const scale = isWhole(outcome) ? 1 : SCALE_AFTER_PARTIAL
            budget = whole.atMost(whole.total * ALTERNATIVE_SHARE * scale)
            lastCandidate = this.tried + ALTERNATIVE_CANDIDATES * scale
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

  /** Starts the likeliest work. Tasks that need no test run are expanded at once. */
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

  /** Two proposals may produce the same patch, or an empty one. */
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
