import type { Patch, Verdict } from '../core/types.js'
import { checkCheats } from './cheats.js'
import { checkCoverage, TRACING_SLOWDOWN } from './coverage.js'
import { Findings } from './findings.js'
import type { Reach } from './reach.js'
import { type Finding, fail, type GateContext, pass } from './stage.js'
import { checkSuite } from './suite.js'

export interface GateRules {
  /** How many fixes a patch unites, since the size limit is for each. */
  fixes?: number
  /** Lets a patch leave some of the tests that run its lines failing, at low confidence. */
  allowPartial?: boolean
  /** The last stage. It gives no finding where it has no opinion. */
  review?: (patch: Patch) => Promise<Finding | undefined>
}

/** The stages that a proof shares with screening. */
export interface QuickStages {
  /** Paths and size. Returns whether the gate goes on. */
  checkShape(patch: Patch, findings: Findings): boolean
  /** The targets and the affected tests. */
  runTests(patch: Patch, findings: Findings): Promise<{ reach: Reach; targets: string[] }>
}

/** Every stage of the gate, for a finalist. */
export async function prove(
  patch: Patch,
  quick: QuickStages,
  { review }: GateRules,
  context: GateContext,
): Promise<Verdict> {
  const { runner, budget, baseline } = context
  const findings = new Findings()
  if (!quick.checkShape(patch, findings) || !findings.add(await checkCompiles(patch, context)))
    return findings.verdict([])
  if (!findings.add(checkCheats(patch, { ...context, failures: baseline.failures })))
    return findings.verdict([])
  const { reach, targets } = await quick.runTests(patch, findings)
  if (!findings.allPassed) return findings.verdict([])

  const forCoverage = runner.limits.estimate([...reach.failing, ...reach.passing]) * 2 * TRACING_SLOWDOWN
  const forSuite = budget.reserving(Math.min(forCoverage, budget.remaining / 2))
  const { finding, repaired, extent } = await checkSuite(patch, reach, targets, context, forSuite)
  if (findings.add(finding) && findings.add(await checkCoverage(patch, reach, repaired, context, budget))) {
    const opinion = await review?.(patch)
    if (opinion) findings.add(opinion)
  }
  const verdict = findings.verdict(repaired)
  return verdict.accepted ? { ...verdict, extent } : verdict
}

async function checkCompiles(patch: Patch, { runner, budget }: GateContext): Promise<Finding> {
  const error = await runner.syntaxError(patch, budget)
  if (error === null) return pass('compile', 'left to the tests: the test command does not show its Python')
  return error ? fail('compile', error) : pass('compile', `compiles on Python ${runner.pythonVersion}`)
}
