import { createHash } from 'node:crypto'
import type { Budget } from '../core/budget.js'
import { getOrAdd } from '../core/collections.js'
import type { Lab } from '../core/experiments.js'
import type { Failure, Gate, Verdict } from '../core/types.js'
import { Trials } from '../runner/forks/fork-pool.js'
import { Sieve, type SieveParts } from './candidates/candidate-filter.js'
import { ForkLab } from './candidates/experiments.js'
import { Screening } from './candidates/quick-tests.js'
import { ReachMap } from './candidates/test-impact.js'
import { TRACING_SLOWDOWN } from './checks/coverage.js'
import { type Protection, protectionOf } from './checks/paths.js'
import { type GateRules, prove } from './proof.js'
import type { GateContext } from './stage.js'

/** The most of the budget that is held back from the engines for the final proof, and what a judge adds. */
const LARGEST_PROOF_SHARE = 0.35
const JUDGE_SHARE = 0.1

/** The one way by which a patch comes to be offered. Stages run cheapest first, and the first failure ends it. */
export class PatchGate {
  /** For patches to the source. */
  readonly protection: Protection
  /** What the engines may spend. The rest is for the proof, going by the suite's measured length. */
  readonly engineBudget: Budget
  private readonly trials: Trials
  private readonly screening: Screening
  /** An agent may resend a patch, and a search that is taken up again has the same finalists. */
  private readonly refusals = new Map<string, Verdict>()
  private readonly sieves = new Map<string, { sieve: Sieve; parts: SieveParts }>()

  constructor(
    private readonly context: GateContext,
    { manyPatches, hasJudge }: { manyPatches: boolean; hasJudge: boolean },
  ) {
    const { runner, baseline, budget } = context
    const proof = baseline.complete
      ? runner.limits.estimate(baseline.collected) * (2 + TRACING_SLOWDOWN) + 2 * runner.limits.estimate([])
      : budget.total
    const judging = hasJudge ? budget.total * JUDGE_SHARE : 0
    this.engineBudget = budget.reserving(Math.min(proof, budget.total * LARGEST_PROOF_SHARE) + judging)
    this.protection = protectionOf('source', context)
    this.trials = new Trials(runner, baseline, manyPatches)
    this.screening = new Screening(context, this.trials)
  }

  /** The gate for patches that are to repair some of these failures. */
  forFailures(failures: readonly Failure[], rules: GateRules = {}): Gate {
    const ids = failures.map(({ id }) => id)
    const reachMap = new ReachMap(this.context, ids)
    const setting = { ...rules, context: this.context, failing: ids, reachMap, screening: this.screening }
    const cause = createHash('sha1').update(ids.join('\n')).digest()
    return {
      prove: async (patch) => {
        const hash = patch.reduce(
          (sum, { path, after }) => sum.update(path).update(after ?? ''),
          createHash('sha1').update(cause),
        )
        const key = `${hash.digest('hex')} ${rules.kind} ${rules.allowPartial}`
        const verdict = this.refusals.get(key) ?? (await prove(patch, setting))
        if (!verdict.accepted) this.refusals.set(key, { ...verdict, failure: undefined })
        return verdict
      },
    }
  }

  /** The quick stages for the same failures, and experiments on them. */
  labFor(failures: readonly Failure[], budget: Budget): Lab {
    const ids = failures.map(({ id }) => id)
    const { context, trials, screening } = this
    const { sieve, parts } = getOrAdd(this.sieves, ids.join('\n'), () => {
      const reachMap = new ReachMap(context, ids)
      const parts = { context, trials, screening, reachMap, protection: this.protection }
      return { sieve: new Sieve(failures, parts), parts }
    })
    return new ForkLab(ids, sieve, parts, budget)
  }

  close(): Promise<void> {
    return this.trials.close()
  }
}
