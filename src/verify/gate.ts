import { createHash } from 'node:crypto'
import type { Budget } from '../core/budget.js'
import type { Failure, Gate, Patch, Verdict } from '../core/types.js'
import { Trials } from '../runner/trials.js'
import { checkCheats } from './cheats.js'
import { checkCoverage, TRACING_SLOWDOWN } from './coverage.js'
import { Findings } from './findings.js'
import { checkPaths, protectionOf } from './paths.js'
import { type Reach, ReachMap } from './reach.js'
import { Screening } from './screening.js'
import { checkSize } from './size.js'
import { type Finding, fail, type GateContext, pass } from './stage.js'
import { checkSuite } from './suite.js'
import { checkTestUpdate } from './test-update.js'

/** The most of the budget that is held back from the engines for the final proof, and what a judge adds. */
const LARGEST_PROOF_SHARE = 0.35
const JUDGE_SHARE = 0.1

export interface GateRules {
  /** How many fixes a patch unites, since the size limit is for each. */
  fixes?: number
  /** Lets a patch leave some of the tests that run its lines failing, at low confidence. */
  allowPartial?: boolean
  /** The last stage. It gives no finding where it has no opinion. */
  review?: (patch: Patch) => Promise<Finding | undefined>
}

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

  private async prove(
    patch: Patch,
    reachMap: ReachMap,
    { fixes = 1, allowPartial, review }: GateRules,
  ): Promise<Verdict> {
    const { runner, budget } = this.context
    const findings = new Findings()
    if (!this.checkShape(patch, fixes, findings) || !findings.add(await this.checkCompiles(patch)))
      return findings.verdict([])
    if (!findings.add(checkCheats(patch, { ...this.context, failures: this.context.baseline.failures })))
      return findings.verdict([])
    const reach = reachMap.of(patch)
    const targets = await this.runQuickTests(patch, reach, findings, budget, allowPartial)
    if (!findings.allPassed) return findings.verdict([])

    const forCoverage = runner.limits.estimate([...reach.failing, ...reach.passing]) * 2 * TRACING_SLOWDOWN
    const forSuite = budget.reserving(Math.min(forCoverage, budget.remaining / 2))
    const { finding, repaired, extent } = await checkSuite(patch, reach, targets, this.context, forSuite)
    if (
      findings.add(finding) &&
      findings.add(await checkCoverage(patch, reach, repaired, this.context, budget))
    ) {
      const opinion = await review?.(patch)
      if (opinion) findings.add(opinion)
    }
    const verdict = findings.verdict(repaired)
    return verdict.accepted ? { ...verdict, extent } : verdict
  }

  private checkShape(patch: Patch, fixes: number, findings: Findings): boolean {
    return (
      findings.add(checkPaths(patch, this.protection)) &&
      findings.add(checkSize(patch, fixes * this.context.settings.maxPatchLines))
    )
  }

  private async checkCompiles(patch: Patch): Promise<Finding> {
    const { runner, budget } = this.context
    const error = await runner.syntaxError(patch, budget)
    if (error === null) return pass('compile', 'left to the tests: the test command does not show its Python')
    return error ? fail('compile', error) : pass('compile', `compiles on Python ${runner.pythonVersion}`)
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
