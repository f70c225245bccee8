import type { Patch, Verdict } from '../core/types.js'
import { checkBehaviour } from './behaviour/check.js'
import { checkLuck } from './chance.js'
import { checkCheats } from './cheats.js'
import { checkCoverage, TRACING_SLOWDOWN } from './coverage.js'
import { Findings } from './findings.js'
import type { Reach } from './reach.js'
import { checkSecrets } from './secrets.js'
import { type Finding, fail, type GateContext, pass } from './stage.js'
import { checkStatic } from './static/analysis.js'
import { formatPatch } from './static/formatting.js'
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
  given: Patch,
  quick: QuickStages,
  rules: GateRules,
  context: GateContext,
): Promise<Verdict> {
  const findings = new Findings()
  const mayBeShown = async (patch: Patch, found: Findings) =>
    quick.checkShape(patch, found) &&
    found.add(await checkSecrets(patch, context.secrets, context.workspace.repository))
  if (!(await mayBeShown(given, findings)) || !findings.add(await checkCompiles(given, context)))
    return findings.verdict([])
  if (!findings.add(checkCheats(given, { ...context, failures: context.baseline.failures })))
    return findings.verdict([])

  // The fixes of a union have been formatted, and it must stay the sum of what the report shows.
  const formatted = (rules.fixes ?? 1) > 1 ? undefined : await formatPatch(given, context)
  const reshaped = new Findings()
  // Somebody else's patch is judged as it was given, since that is what they will merge.
  if (!formatted || context.settings.command === 'verify' || !(await mayBeShown(formatted.patch, reshaped))) {
    const note = formatted && `${formatted.by} would lay the patch out differently`
    return proveAsItIs(given, note, findings, quick, rules, context)
  }
  findings.revise(reshaped)
  const verdict = await proveAsItIs(
    formatted.patch,
    `formatted with ${formatted.by}`,
    findings,
    quick,
    rules,
    context,
  )
  return verdict.accepted ? { ...verdict, formatted: formatted.patch } : verdict
}

/** From static analysis on. `layout` is what there is to say of the patch's formatting. */
async function proveAsItIs(
  patch: Patch,
  layout: string | undefined,
  findings: Findings,
  quick: QuickStages,
  { review }: GateRules,
  context: GateContext,
): Promise<Verdict> {
  const { runner, budget } = context
  const analysis = await checkStatic(patch, context)
  if (
    !findings.add(
      analysis.passed && layout ? { ...analysis, detail: `${analysis.detail}; ${layout}` } : analysis,
    )
  )
    return findings.verdict([])
  const { reach, targets } = await quick.runTests(patch, findings)
  if (!findings.allPassed) return findings.verdict([])

  const forCoverage = runner.limits.estimate([...reach.failing, ...reach.passing]) * 2 * TRACING_SLOWDOWN
  const forSuite = budget.reserving(Math.min(forCoverage, budget.remaining / 2))
  const { finding, repaired, extent } = await checkSuite(patch, reach, targets, context, forSuite)
  findings.add(finding)
  const lastStages = [
    () => checkCoverage(patch, reach, repaired, context, budget),
    () => checkBehaviour(patch, reach, repaired, context, budget.atMost(budget.remaining * 0.7)),
    () => checkLuck(patch, repaired, context, budget.atMost(budget.remaining / 2)),
    () => review?.(patch),
  ]
  for (const stage of lastStages) {
    const next = findings.allPassed && (await stage())
    if (next) findings.add(next)
  }
  const verdict = findings.verdict(repaired)
  return verdict.accepted ? { ...verdict, extent } : verdict
}

async function checkCompiles(patch: Patch, { runner, budget }: GateContext): Promise<Finding> {
  const error = await runner.syntaxError(patch, budget)
  if (error === null) return pass('compile', 'left to the tests: the test command does not show its Python')
  return error ? fail('compile', error) : pass('compile', `compiles on Python ${runner.pythonVersion}`)
}
