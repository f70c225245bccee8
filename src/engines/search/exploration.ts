import type { Budget } from '../../core/budget.js'
import type { Experiments } from '../../core/experiments.js'
import { hunksOf } from '../../core/patches/diff.js'
import type { Progress } from '../../core/progress.js'
import { count } from '../../core/text/words.js'
import type { Cause, Patch } from '../../core/types.js'
import { combinationTasks } from './combinations.js'
import type { Files } from './context/files.js'
import { Evolution, minimize, type Tried } from './evolution.js'
import type { Proposal, Work } from './proposal.js'
import { isProposal, Queue } from './ranking/queue.js'
import { overfittingPrior, priorOf } from './ranking/weights.js'
import { simplified } from './simplify.js'

/** Below this multiple of the overfitting prior, a passing patch would be neither offered nor compared. */
const LEAST_ODDS = 0.3
/** The wider search goes down to this multiple. The more edits fail, the more a passing one means. */
const WIDEST_ODDS = 0.005

/** After a patch passes, the search looks for alternatives down to this fraction of its prior. */
const ALTERNATIVE_ODDS = 0.08
/** That search is limited to this many candidates, and to this share of the whole budget. */
const ALTERNATIVE_CANDIDATES = 80
const ALTERNATIVE_SHARE = 0.12
/** It goes on this many times as long if the patch leaves tests of its function failing. */
const SCALE_AFTER_PARTIAL = 3
/** After a patch with less than this prior, the true fix is often still in the queue, so twice as many are tried. */
const WEAK_PRIOR = 0.2

/** Results are read in queue order, a batch at a time, so that they do not depend on the number of cores. */
const LARGEST_BATCH = 16

/** The relative priority of a retry with another leading test, and of one with the full timeout. */
const SECOND_TRY = { lead: 0.1, fullTimeout: 0.03 }

/** Weighing an edit that passes is worth more than the other uses of the time, so it may go past the budget. */
export interface Overtime {
  /** The search for alternatives ends with this at the latest. */
  budget: Budget
  experiments: Experiments
}

/** Tests the candidates in the queue, and keeps those that pass and the near misses. */
export class Exploration {
  tried = 0
  /** Patches that repair some test, and are refused. */
  readonly nearMisses: Tried[] = []
  private readonly queue = new Queue()
  private readonly overfitting: number
  private leastOdds = LEAST_ODDS
  private readonly evolution = new Evolution()
  private readonly seen = new Set<string>()
  /** Those that timed out while nobody knew how long the failing tests take to pass. */
  private readonly timedOut: Proposal[] = []
  private hasPassed = false

  constructor(
    { failures }: Pick<Cause, 'failures'>,
    private readonly files: Files,
    private readonly experiments: Experiments,
    private readonly overtime: Overtime,
    private readonly progress: Progress,
  ) {
    this.overfitting = overfittingPrior(failures.map(({ id }) => id))
  }

  /** Starts with this work, and later combines the edits that it has led to. */
  start(works: Work[], bestSuspicion: number): void {
    this.add([...works, ...combinationTasks(this.evolution.singles, bestSuspicion, this.files)])
  }

  /** From now on, unlikely edits are tried too. */
  widen(): void {
    this.leastOdds = WIDEST_ODDS
  }

  get canWiden(): boolean {
    return this.leastOdds > WIDEST_ODDS
  }

  private add(works: Work[]): void {
    for (const work of works.filter(isProposal)) this.evolution.register(work)
    this.queue.add(works)
  }

  /** The next patch that passes the quick checks, and the alternatives that pass too. */
  async nextPassing(whole: Budget): Promise<Tried[]> {
    const passing: Tried[] = []
    let [budget, lastCandidate, size] = [whole, Number.POSITIVE_INFINITY, 1]
    while (!budget.exhausted && this.tried < lastCandidate) {
      const least = passing[0]
        ? Math.max(...passing.map(priorOf)) * ALTERNATIVE_ODDS
        : this.leastOdds * this.overfitting
      const batch = this.takeBatch(size, least, passing[0] ? this.overtime.experiments : this.experiments)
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
            budget = this.overtime.budget.atMost(whole.total * ALTERNATIVE_SHARE * scale)
            lastCandidate =
              this.tried + ALTERNATIVE_CANDIDATES * scale * (priorOf(outcome) < WEAK_PRIOR ? 2 : 1)
          }
          this.queue.add(this.evolution.breed(outcome))
          const plainest = await this.plainest(outcome)
          const patch = this.files.patchOf(plainest.proposal.changes)
          if (this.isNew(patch, 'passing'))
            passing.push({ ...plainest, steering: await this.overtime.experiments.steering(patch) })
        }
      }
      if (passing[0]) this.retryTimedOut()
    }
    return passing
  }

  /** Without this, a busy machine or a slow test would hide an edit from the comparison. */
  private retryTimedOut(): void {
    this.hasPassed = true
    this.queue.add(this.timedOut.splice(0).map((each) => ({ ...each, options: { afterTimeout: true } })))
  }

  /** Those that also pass the tests that a proof has found broken since. */
  async stillPassing(passing: Tried[]): Promise<Tried[]> {
    const again = await Promise.all(
      passing.map(({ proposal }) =>
        this.overtime.experiments.screen(this.files.patchOf(proposal.changes), proposal.options),
      ),
    )
    return passing.filter((_, at) => again[at]?.verdict.accepted)
  }

  /** The same edit without the parts that the tests do not need, and simplified. */
  private async plainest(tried: Tried): Promise<Tried> {
    const screen = ({ changes, options }: Proposal) =>
      this.overtime.experiments.screen(this.files.patchOf(changes), options)
    const smallest = await minimize(tried, screen)
    const proposal = simplified(smallest.proposal, this.files)
    const screened = proposal && (await screen(proposal))
    const isAsGood =
      screened?.verdict.accepted && screened.repaired.length >= smallest.screened.repaired.length
    return proposal && screened && isAsGood ? { proposal, screened } : smallest
  }

  /** Starts the likeliest work. Tasks that need no test run are expanded at once. */
  private takeBatch(size: number, least: number, experiments: Experiments): Promise<Tried | Work[]>[] {
    const batch: Promise<Tried | Work[]>[] = []
    while (batch.length < size) {
      const work = this.queue.take(least)
      if (!work) break
      const started = isProposal(work) ? this.screen(work, experiments) : work.expand()
      if (Array.isArray(started)) this.add(started)
      else if (started) batch.push(started)
    }
    return batch
  }

  private screen(proposal: Proposal, experiments: Experiments): Promise<Tried> | undefined {
    const patch = this.files.patchOf(proposal.changes)
    if (!this.isNew(patch, proposal.options)) return undefined
    this.progress.status(`edit ${++this.tried}, in ${patch[0]?.path}`)
    return experiments.screen(patch, proposal.options).then((screened) => ({ proposal, screened }))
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
    if (screened.unsure === 'timeout' && !this.hasPassed) this.timedOut.push(proposal)
    if (screened.unsure) this.queue.add([again(SECOND_TRY.fullTimeout, { fullTimeout: true })])
  }
}
