import { createHash } from 'node:crypto'
import type { Budget } from '../core/budget.js'
import { getOrAdd } from '../core/collections.js'
import type { Experiments } from '../core/experiments.js'
import type { Failure, Gate, Patch, Verdict } from '../core/types.js'
import { ForkPool } from '../runner/forks/fork-pool.js'
import { CandidateFilter, type FilterParts } from './candidates/candidate-filter.js'
import { ForkExperiments } from './candidates/experiments.js'
import { QuickTests } from './candidates/quick-tests.js'
import { TestImpact } from './candidates/test-impact.js'
import { TRACING_SLOWDOWN } from './checks/coverage.js'
import { type Protection, protectionOf } from './checks/paths.js'
import { type GateRules, prove } from './proof.js'
import type { GateContext } from './stage.js'

/** The largest share of the time that is reserved for the final proof, and the extra share for a judge. */
const LARGEST_PROOF_SHARE = 0.35
const LAST_PROOF_SHARE = 0.04
const JUDGE_SHARE = 0.1

/** Every patch must pass this gate before it is offered. Stages run cheapest first, until one fails. */
export class PatchGate {
  /** For patches to the source. */
  readonly protection: Protection
  /** The engines' time. The rest is reserved for the proof, based on the suite's measured duration. */
  readonly engineBudget: Budget
  /** For a search that has found nothing to prove so far. It leaves time for a proof on a part of the suite. */
  readonly lastBudget: Budget
  private readonly context: GateContext
  private readonly pool: ForkPool
  private readonly quickTests: QuickTests
  /** Cached, since an agent may resend a patch, and a resumed search has the same best candidates. */
  private readonly refusals = new Map<string, Verdict>()
  private readonly filters = new Map<string, { filter: CandidateFilter; parts: FilterParts }>()

  constructor(given: GateContext, { manyPatches, hasJudge }: { manyPatches: boolean; hasJudge: boolean }) {
    const { runner, baseline, budget } = given
    this.pool = new ForkPool(runner, baseline, manyPatches)
    if (manyPatches) this.pool.prepare(budget)
    const context = { ...given, runner: runner.withForks(this.pool) }
    this.context = context
    const proof = baseline.complete
      ? runner.limits.estimate(baseline.collected) * (2 + TRACING_SLOWDOWN) + 2 * runner.limits.estimate([])
      : budget.total
    const judging = hasJudge ? budget.total * JUDGE_SHARE : 0
    this.engineBudget = budget.reserving(Math.min(proof, budget.total * LARGEST_PROOF_SHARE) + judging)
    this.lastBudget = budget.reserving(Math.min(proof, budget.total * LAST_PROOF_SHARE))
    this.protection = protectionOf('source', context)
    this.quickTests = new QuickTests(context, this.pool)
  }

  /** The gate for patches that should repair some of these failures. */
  forFailures(failures: readonly Failure[], rules: GateRules = {}): Gate {
    const ids = failures.map(({ id }) => id)
    const testImpact = new TestImpact(this.context, ids)
    const setting = { ...rules, context: this.context, failing: ids, testImpact, quickTests: this.quickTests }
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
        return verdict.accepted ? verdict : { ...verdict, patch }
      },
    }
  }

  /** A gate for a patch that is offered together with `other`. It starts no servers, and needs no closing. */
  alongside(other: Patch): PatchGate {
    const { runner } = this.context
    const extraFiles = [...runner.environment.extraFiles, ...other]
    const context = { ...this.context, runner: runner.with({ extraFiles }) }
    return new PatchGate(context, { manyPatches: false, hasJudge: false })
  }

  /** The quick stages for the same failures, and experiments on them. */
  experimentsFor(failures: readonly Failure[], budget: Budget): Experiments {
    const ids = failures.map(({ id }) => id)
    const { context, pool, quickTests } = this
    const { filter, parts } = getOrAdd(this.filters, ids.join('\n'), () => {
      const testImpact = new TestImpact(context, ids)
      const parts = {
        context,
        pool,
        quickTests,
        testImpact,
        protection: this.protection,
        earlierRuns: new Map(),
      }
      return { filter: new CandidateFilter(failures, parts), parts }
    })
    return new ForkExperiments(ids, filter, parts, budget)
  }

  close(): Promise<void> {
    return this.pool.close()
  }
}
