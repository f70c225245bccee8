import type { Budget } from '../core/budget.js'
import type { Confidence, Doubt, Failure, Gate, Patch, Verdict } from '../core/types.js'
import { Trials } from '../runner/trials.js'
import { checkCoverage, TRACING_SLOWDOWN } from './coverage.js'
import { checkPaths, protectionOf } from './paths.js'
import { type Reach, ReachMap } from './reach.js'
import { Screening } from './screening.js'
import { checkSize } from './size.js'
import { type Finding, fail, type GateContext, pass } from './stage.js'
import { checkSuite } from './suite.js'

/** The most of the budget that is held back from the engines for the final proof. */
const LARGEST_PROOF_SHARE = 0.35

/** The one way by which a patch comes to be offered. Stages run cheapest first, and the first failure ends it. */
export class PatchGate {
  readonly protection: (path: string) => string | undefined
  /** What the engines may spend. The rest is for the proof, going by the suite's measured length. */
  readonly searchBudget: Budget
  private readonly trials: Trials
  private readonly screening: Screening

  constructor(
    private readonly context: GateContext,
    { manyPatches }: { manyPatches: boolean },
  ) {
    const { runner, baseline, budget } = context
    const proof = baseline.complete
      ? runner.limits.estimate(baseline.collected) * (2 + TRACING_SLOWDOWN)
      : budget.total
    this.searchBudget = budget.reserving(Math.min(proof, budget.total * LARGEST_PROOF_SHARE))
    this.protection = protectionOf(context)
    this.trials = new Trials(runner, baseline, manyPatches)
    this.screening = new Screening(context, this.trials)
  }

  /** The gate for patches that are to repair some of these failures. The size limit is for each of `fixes`. */
  forFailures(failures: readonly Failure[], fixes = 1): Gate {
    const reachMap = new ReachMap(
      this.context,
      failures.map(({ id }) => id),
    )
    return {
      screen: (patch) => this.screen(patch, reachMap),
      prove: (patch) => this.prove(patch, reachMap, fixes),
    }
  }

  close(): Promise<void> {
    return this.trials.close()
  }

  private async screen(patch: Patch, reachMap: ReachMap): Promise<Verdict> {
    const findings = new Findings()
    if (!this.checkShape(patch, 1, findings)) return findings.verdict([])
    return findings.verdict(await this.runQuickTests(patch, reachMap.of(patch), findings, this.searchBudget))
  }

  private async prove(patch: Patch, reachMap: ReachMap, fixes: number): Promise<Verdict> {
    const { runner, budget } = this.context
    const findings = new Findings()
    if (!this.checkShape(patch, fixes, findings) || !findings.add(await this.checkCompiles(patch)))
      return findings.verdict([])
    const reach = reachMap.of(patch)
    const targets = await this.runQuickTests(patch, reach, findings, budget)
    if (!findings.allPassed) return findings.verdict([])

    const forCoverage = runner.limits.estimate([...reach.failing, ...reach.passing]) * 2 * TRACING_SLOWDOWN
    const forSuite = budget.reserving(Math.min(forCoverage, budget.remaining / 2))
    const { finding, repaired, extent } = await checkSuite(patch, reach, targets, this.context, forSuite)
    if (findings.add(finding)) findings.add(await checkCoverage(patch, reach, repaired, this.context, budget))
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
  ): Promise<string[]> {
    const { finding, repaired } = await this.screening.targets(patch, reach, budget)
    if (findings.add(finding)) findings.add(await this.screening.affected(patch, reach, budget))
    return repaired
  }
}

class Findings {
  private readonly all: Finding[] = []

  get allPassed(): boolean {
    return this.all.every(({ passed }) => passed)
  }

  /** Returns whether the gate goes on. */
  add(finding: Finding): boolean {
    this.all.push(finding)
    return finding.passed
  }

  verdict(repaired: string[]): Verdict {
    const checks = this.all.map(({ name, passed, detail }) => ({ name, passed, detail }))
    const failed = checks.find(({ passed }) => !passed)
    if (failed) return { accepted: false, checks, reason: failed.detail }
    return { accepted: true, checks, repaired, doubts: this.all.flatMap(({ doubts = [] }) => doubts) }
  }
}

export function confidenceOf(doubts: readonly Doubt[]): Confidence {
  if (doubts.length === 0) return 'high'
  return doubts.some(({ atMost }) => atMost === 'low') ? 'low' : 'medium'
}
