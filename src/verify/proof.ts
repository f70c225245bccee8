import type { StageName } from '../core/checks.js'
import { FIX_POLICY, type FixKind } from '../core/fix-policy.js'
import type { Extent, Patch, Verdict } from '../core/types.js'
import type { Overlays } from '../runner/python/packages/overlays.js'
import type { TestRunner } from '../runner/test-runner.js'
import { checkBehaviour } from './behaviour/check.js'
import type { QuickTests } from './candidates/quick-tests.js'
import type { TestImpact } from './candidates/test-impact.js'
import { checkCheats } from './checks/cheats.js'
import { checkCoverage, TRACING_SLOWDOWN } from './checks/coverage.js'
import { checkPaths, editsMoreThanExamples, protectionOf } from './checks/paths.js'
import { checkResolution } from './checks/resolution.js'
import { checkSecrets } from './checks/secrets.js'
import { checkSeeds } from './checks/seeds.js'
import { checkSize } from './checks/size.js'
import { checkSuite } from './checks/suite.js'
import { checkUndefinedName } from './checks/undefined-name.js'
import { Findings } from './findings.js'
import { withoutOutput } from './outside-access.js'
import { revertsChange } from './reverts.js'
import { type Finding, fail, type GateContext, notRun, pass } from './stage.js'
import { checkStatic } from './static/analysis.js'
import { formatPatch } from './static/formatting.js'
import { checkUpdatedTests } from './test-updates/rules.js'
import { checkFailsOnBase, checkKeptCoverage, checkRepeatable } from './test-updates/runs.js'

export interface GateRules {
  /** `source`, if absent. */
  kind?: FixKind
  /** How many fixes the patch combines, since the size limit applies to each. */
  fixes?: number
  /** Lets a patch leave some of the tests that run its lines failing, at low confidence. */
  allowPartial?: boolean
  /** It follows a package's or Python's new release at every use, and not a change of the project. */
  isMigration?: boolean
  /** Where a model's patch adds code that can read the machine. Nothing that its runs print is then quoted. */
  outsideAccess?: string
  /** Installs what a patch of the requirements asks for. */
  overlays?: Overlays
  /** The judge. Returns no finding if the model gives no verdict. */
  review?: (patch: Patch, reverts: boolean | undefined) => Promise<Finding | undefined>
}

export interface ProofSetting extends GateRules {
  context: GateContext
  /** The failing tests, some of which the patch should repair. */
  failing: string[]
  testImpact: TestImpact
  quickTests: QuickTests
}

/** What the stages so far have established about a patch. */
interface Proven {
  patch: Patch
  /** The failing tests that were seen to pass. */
  repaired: string[]
  extent?: Extent
  /** A note on the patch's formatting. */
  layout?: string
  /** Runs the tests with the packages that the patch asks for. */
  runner?: TestRunner
}

/** No finding means that the stage does not apply to this patch. */
type GateStageResult = Finding | (Partial<Proven> & { finding: Finding }) | undefined
type GateStage = (proven: Proven, setting: ProofSetting) => GateStageResult | Promise<GateStageResult>

const STAGES: Record<Exclude<StageName, 'format'>, GateStage> = {
  paths({ patch }, { kind = 'source', context }) {
    const finding = checkPaths(patch, protectionOf(kind, context))
    const excess = finding.passed && editsMoreThanExamples(patch, kind, context, context.parse)
    return excess ? fail('paths', excess) : finding
  },
  size: ({ patch }, { kind = 'source', fixes = 1, isMigration, context }) =>
    checkSize(
      patch,
      fixes * FIX_POLICY[isMigration ? 'tests' : kind].sizeFactor * context.settings.maxPatchLines,
    ),
  secrets: ({ patch }, { context }) => checkSecrets(patch, context.secrets, context.workspace.repository),
  async compile({ patch }, { context: { runner, budget } }) {
    const error = await runner.syntaxError(patch, budget)
    if (error === null) return notRun('compile', "the test command's Python is unknown")
    return error
      ? fail('compile', error)
      : pass('compile', `compiles on Python ${runner.environment.python?.version}`)
  },
  cheats: ({ patch }, { context }) => checkCheats(patch, { ...context, failures: context.baseline.failures }),
  async static({ patch, layout }, { context }) {
    const finding = await checkStatic(patch, context)
    return finding.passed && layout ? { ...finding, detail: `${finding.detail}; ${layout}` } : finding
  },
  targets: ({ patch }, { quickTests, testImpact, allowPartial, context }) =>
    quickTests[allowPartial ? 'someTargets' : 'targets'](patch, testImpact.of(patch), context.budget),
  affected: ({ patch }, { quickTests, testImpact, context }) =>
    quickTests.affected(patch, testImpact.of(patch), context.budget),
  resolves: ({ patch }, { overlays, context }) => checkResolution(patch, overlays, context),
  suite({ patch, repaired, ...proven }, { kind, testImpact, context: given }) {
    const context = { ...given, runner: proven.runner ?? given.runner }
    const { runner, budget } = context
    const impact = testImpact.of(patch)
    const forCoverage = runner.limits.estimate([...impact.failing, ...impact.passing]) * 2 * TRACING_SLOWDOWN
    const forSuite = budget.reserving(Math.min(forCoverage, budget.remaining / 2))
    return checkSuite(patch, impact, repaired, context, forSuite, { mayRenameTests: kind === 'tests' })
  },
  coverage: ({ patch, repaired }, { testImpact, context }) =>
    checkCoverage(patch, testImpact.of(patch), repaired, context, context.budget),
  behaviour: ({ patch, repaired }, { testImpact, context }) =>
    checkUndefinedName(patch, repaired, context) ??
    checkBehaviour(patch, testImpact.of(patch), repaired, context, shareOfTime(context, 0.7)),
  seeds: ({ patch, repaired }, { context }) =>
    checkSeeds(patch, repaired, context, shareOfTime(context, 0.5)),
  judge: async ({ patch }, { review, context }) => review?.(patch, await revertsAnyFile(patch, context)),
  'updated-tests': ({ patch }, { failing, isMigration, context }) =>
    checkUpdatedTests(patch, isMigration ? [] : failing, context),
  'fails-on-base': ({ patch }, { failing, isMigration, context }) =>
    isMigration ? undefined : checkFailsOnBase(patch, failing, context),
  repeatable: ({ patch }, { failing, context }) => checkRepeatable(patch, failing, context),
  'kept-coverage': ({ patch }, { failing, context }) => checkKeptCoverage(patch, failing, context),
}

const shareOfTime = ({ budget }: GateContext, share: number) => budget.atMost(budget.remaining * share)

/** Runs the stages that the policy lists for the patch's kind, until one fails. */
export async function prove(given: Patch, setting: ProofSetting): Promise<Verdict> {
  const { outsideAccess, context } = setting
  const findings = new Findings()
  const { checks } = FIX_POLICY[setting.kind ?? 'source']
  // Without a stage that finds out which tests the patch repairs, it must repair them all.
  let proven: Proven = { patch: given, repaired: checks.includes('targets') ? [] : setting.failing }
  for (const name of checks) {
    if (name === 'format') proven = await format(proven, findings, setting)
    const result = name !== 'format' && (await STAGES[name](proven, setting))
    if (!result) continue
    const { finding, ...established } = 'finding' in result ? result : { finding: result }
    if (name === 'suite' && finding.failure) setting.quickTests.noteBroken(finding.failure.id)
    const shown = outsideAccess ? withoutOutput(finding, name, outsideAccess, context.baseline) : finding
    if (!findings.add(shown)) return findings.verdict([])
    proven = { ...proven, ...established }
  }
  const { patch, repaired, extent } = proven
  const verdict = findings.verdict(repaired)
  const reverts = await revertsAnyFile(patch, context)
  return verdict.accepted
    ? { ...verdict, extent, reverts, formatted: patch === given ? undefined : patch }
    : verdict
}

/** Replaces the patch with its formatted version, if that passes the stages that formatting could affect. */
async function format(proven: Proven, findings: Findings, setting: ProofSetting): Promise<Proven> {
  const { context, fixes = 1 } = setting
  // Combined fixes are already formatted, and must stay equal to the sum of the fixes in the report.
  const formatted = fixes > 1 ? undefined : await formatPatch(proven.patch, context)
  if (!formatted) return proven
  const unchanged = { ...proven, layout: `${formatted.by} would lay the patch out differently` }
  // `verify` checks the user's patch as given, since that is what they will merge.
  if (context.settings.command === 'verify') return unchanged
  const next = { ...proven, patch: formatted.patch, layout: `formatted with ${formatted.by}` }
  const again = new Findings()
  for (const name of ['size', 'secrets'] as const)
    if (!again.add((await STAGES[name](next, setting)) as Finding)) return unchanged
  findings.revise(again)
  return next
}

async function revertsAnyFile(patch: Patch, { base }: GateContext): Promise<boolean | undefined> {
  if (!base) return undefined
  const byFile = await Promise.all(patch.map(async (edit) => revertsChange(edit, await base.read(edit.path))))
  return byFile.includes(true)
}
