import { createHash } from 'node:crypto'
import type { Budget } from '../core/budget.js'
import type { Failure, Gate, Patch, Verdict } from '../core/types.js'
import { Trials } from '../runner/trials.js'
import { TRACING_SLOWDOWN } from './coverage.js'
import { Findings } from './findings.js'
import { checkPaths, protectionOf } from './paths.js'
import { type GateRules, prove, type QuickStages } from './proof.js'
import { type Reach, ReachMap } from './reach.js'
import { Screening } from './screening.js'
import { checkSize } from './size.js'
import type { GateContext } from './stage.js'
import { checkTestUpdate } from './test-update.js'

/** The most of the budget that is held back from the engines for the final proof, and what a judge adds. */
const LARGEST_PROOF_SHARE = 0.35
const JUDGE_SHARE = 0.1

/** The one way by which a patch comes to be offered. Stages run cheapest first, and the first failure ends it. */
export class PatchGate {
  readonly protection: (path: string) => string | undefined
  /** What the engines may spend. The rest is for the proof, going by the suite's measured length. */
  readonly engineBudget: Budget
  private readonly trials: Trials
  private readonly screening: Screening
  /** A search that is taken up again starts from the top, and need not run these twice. */
  private readonly refusals = new Map<string, Verdict>()

  constructor(
    private readonly context: GateContext,
    { manyPatches, hasJudge }: { manyPatches: boolean; hasJudge: boolean },
  ) {
    const { runner, baseline, budget } = context
    const proof = baseline.complete
      ? runner.limits.estimate(baseline.collected) * (2 + TRACING_SLOWDOWN)
      : budget.total
    const judging = hasJudge ? budget.total * JUDGE_SHARE : 0
    this.engineBudget = budget.reserving(Math.min(proof, budget.total * LARGEST_PROOF_SHARE) + judging)
    this.protection = protectionOf(context)
    this.trials = new Trials(runner, baseline, manyPatches)
    this.screening = new Screening(context, this.trials)
  }

  /** The gate for patches that are to repair some of these failures. */
  forFailures(failures: readonly Failure[], rules: GateRules = {}): Gate {
    const ids = failures.map(({ id }) => id)
    const reachMap = new ReachMap(this.context, ids)
    const cause = createHash('sha1').update(ids.join('\n')).digest()
    const once = async (patch: Patch, stages: () => Promise<Verdict>) => {
      const hash = patch.reduce(
        (sum, { path, after }) => sum.update(path).update(after ?? ''),
        createHash('sha1').update(cause),
      )
      const key = `${hash.digest('hex')} ${rules.allowPartial}`
      const verdict = this.refusals.get(key) ?? (await stages())
      if (!verdict.accepted) this.refusals.set(key, { ...verdict, failure: undefined })
      return verdict
    }
    return {
      screen: (patch) => once(patch, () => this.screen(patch, reachMap)),
      prove: (patch) => once(patch, () => this.prove(patch, reachMap, rules)),
    }
  }

  checkTestUpdate(patch: Patch, failing: string[]): Promise<string | undefined> {
    return checkTestUpdate(patch, failing, this.context)
  }

  close(): Promise<void> {
    return this.trials.close()
  }

  private async screen(patch: Patch, reachMap: ReachMap): Promise<Verdict> {
    const findings = new Findings()
    if (!this.checkShape(patch, 1, findings)) return findings.verdict([])
    return findings.verdict(await this.runQuickTests(patch, reachMap.of(patch), findings, this.engineBudget))
  }

  private prove(patch: Patch, reachMap: ReachMap, rules: GateRules): Promise<Verdict> {
    const quick: QuickStages = {
      checkShape: (final, findings) => this.checkShape(final, rules.fixes ?? 1, findings),
      runTests: async (final, findings) => {
        const reach = reachMap.of(final)
        const { budget } = this.context
        return {
          reach,
          targets: await this.runQuickTests(final, reach, findings, budget, rules.allowPartial),
        }
      },
    }
    return prove(patch, quick, rules, this.context)
  }

  private checkShape(patch: Patch, fixes: number, findings: Findings): boolean {
    return (
      findings.add(checkPaths(patch, this.protection)) &&
      findings.add(checkSize(patch, fixes * this.context.settings.maxPatchLines))
    )
  }

  /** Returns the failing tests that were seen to pass. */
  private async runQuickTests(
    patch: Patch,
    reach: Reach,
    findings: Findings,
    budget: Budget,
    allowPartial = false,
  ): Promise<string[]> {
    const { finding, repaired } = await this.screening[allowPartial ? 'someTargets' : 'targets'](
      patch,
      reach,
      budget,
    )
    if (findings.add(finding)) findings.add(await this.screening.affected(patch, reach, budget))
    return repaired
  }
}
