import type { Budget } from '../core/budget.js'
import { Coverage } from '../core/coverage.js'
import type { Diagnosis } from '../core/diagnosis.js'
import type { UserError } from '../core/errors.js'
import type { RoleOf } from '../core/fix-policy.js'
import type { Progress } from '../core/progress.js'
import { count, listSome } from '../core/text/words.js'
import type { Baseline, ChangedLines, Failure, Suspect } from '../core/types.js'
import type { LocateEvidence } from '../locate/evidence.js'
import { locate } from '../locate/locate.js'
import { testCodeBy } from '../python/file-roles.js'
import { idsWith } from '../python/test-ids.js'
import { failureOf } from '../python/tracebacks.js'
import type { TriageResult } from '../report/results.js'
import { reportSuspects } from '../report/suspects.js'
import { Discovery } from '../runner/discovery.js'
import type { TestEnvironment } from '../runner/test-environment.js'
import type { TestRunner } from '../runner/test-runner.js'
import { findTest } from '../source/test-source.js'
import { explainLeftOut } from '../triage/left-out.js'
import { notTests } from '../triage/not-tests.js'
import { shardFilter, shardName } from '../triage/shard.js'
import { type TriageContext, triage } from '../triage/triage.js'
import { extentOf } from '../verify/checks/suite.js'
import { giveFirstAnswers, openChange } from './change/first-answers.js'
import type { Checkout } from './checkout.js'
import { FailureAnalysis } from './failure-analysis.js'
import { recordGreenRun } from './green.js'
import type { Services } from './services.js'

/** What is failing, and how to rank the suspects for any of those failures. */
export interface Examination {
  baseline: Baseline
  roleOf: RoleOf
  isTestCode: (path: string) => boolean
  evidence: LocateEvidence
  suspectsFor(failures: Failure[], flips?: ChangedLines): Suspect[]
}

export interface RunExamination extends Examination {
  runner: TestRunner
  /** The diagnoses of the failures. Absent for `locate`, and if no test fails. */
  analysis?: FailureAnalysis
  /** Why the tests cannot start, unless a release is the cause. */
  startError?: UserError
}

/** Uses only the CI artifacts. Undefined unless they contain failures and per-test coverage. */
export function examineArtifacts(checkout: Checkout, services: Services) {
  const { results, coverage } = checkout.artifacts
  const isOurs = shardOf(checkout, services)
  const failed = [...(results?.values() ?? [])].filter(
    ({ id, outcome }) => outcome === 'failed' && isOurs(id),
  )
  if (!results || !coverage || failed.length === 0) return undefined
  const failures = failed.map((result) => failureOf(result, checkout.paths))
  const collected = [...results.keys()]
  const examination = examine(
    { results, coverage, failures, collected, complete: true, seconds: 0 },
    checkout,
  )
  return { examination, result: { ...resultOf(examination, checkout), tested: { total: results.size } } }
}

export async function examineByRunning(
  checkout: Checkout,
  services: Services,
): Promise<{ examination: RunExamination; result: TriageResult }> {
  const { paths, artifacts } = checkout
  const { settings, progress } = services
  const isOurs = shardOf(checkout, services)
  const isLocating = settings.command === 'locate'
  const change = isLocating ? undefined : await openChange(checkout)
  const onFailing: TriageContext['onFailing'] = async (failures, ...experiment) => {
    await change?.examine(failures, ...experiment)
    giveFirstAnswers(change, failures, services)
  }
  const { runner, baseline, setAside, share, startError } = await runTriage(checkout, services, {
    isOurs,
    onFailing,
  })
  const { python, commandLine, leftOut } = runner.environment
  const analysis =
    isLocating || baseline.failures.length === 0
      ? undefined
      : await FailureAnalysis.form({ baseline, runner, share }, change, checkout, services)
  giveFirstAnswers(change, baseline.failures, services)
  // `verify` judges its patch even if the failure is not a bug, and adds a doubt.
  const isNoBug = ({ id }: Failure) => settings.command === 'repair' && analysis?.isNoBug(id)
  const failures = baseline.failures.filter((failure) => !isNoBug(failure))

  // Tests that cannot run in the sandbox get suspects too. Those of them that pass help the ranking.
  const outside = leftOut.tests.filter(({ id }) => isOurs(id))
  const blocked = explainLeftOut(outside, baseline.failures.length > 0)
  const results = new Map([...baseline.results, ...outside.map(({ id, result }) => [id, result] as const)])
  const ranked = [...failures, ...blocked.failing.map((result) => failureOf(result, paths))]
  const examination = examine({ ...baseline, results, failures: ranked }, checkout)
  for (const warning of blocked.warnings) progress.warn(warning)
  warnOfLimitedSetup(runner.environment, progress)

  const unsteady = setAside.flatMap(({ status, diagnosis }) =>
    diagnosis.tests.map((id) => {
      const message = baseline.results.get(id)?.message ?? artifacts.results?.get(id)?.message
      return { id, message, setAside: status }
    }),
  )
  const all = [...ranked, ...baseline.failures.filter(isNoBug), ...unsteady]
  const result: TriageResult = {
    ...resultOf(examination, checkout),
    tested: { ...extentOf(baseline), python: python?.version ?? null, command: commandLine },
    failures: all,
    isGreen:
      baseline.complete && idsWith(baseline, 'failed').length === 0 && checkout.issueText === undefined,
    findings: analysis?.findings ?? [],
    diagnoses: [
      ...(isLocating ? [] : blocked.diagnoses),
      ...setAside.map(({ diagnosis }) => diagnosis),
      ...(all.length === 0 ? await explainNoFailure(baseline, checkout, services) : []),
    ],
  }
  return {
    result,
    examination: { ...examination, baseline: { ...baseline, failures }, runner, analysis, startError },
  }
}

/** Makes the working copy, and finds the test command. */
export function prepareRuns({ workspace, index, artifacts, junitUnder }: Checkout, services: Services) {
  const { settings, withholding, progress, budget } = services
  return Discovery.prepare(
    {
      workspace,
      withholding,
      settings,
      sources: index.files,
      junit: junitUnder,
      isolation: { jobResults: artifacts.results, progress, onSettled: services.noteIsolation },
      onLog: services.saveLog,
      onStatus: (message) => progress.status(message),
    },
    budget,
  )
}

async function runTriage(
  checkout: Checkout,
  services: Services,
  hooks: Pick<TriageContext, 'isOurs' | 'onFailing'>,
) {
  const { workspace, artifacts, paths, trackedFiles } = checkout
  const { settings, progress, budget } = services
  const share: Budget = settings.command === 'locate' ? budget : budget.atMost(budget.total / 3)
  const discovery = await prepareRuns(checkout, services)
  const isTestCode = testCodeBy(checkout.rolesFor([]))
  return triage({
    discovery,
    workspace,
    artifacts,
    paths,
    trackedFiles,
    isTestCode,
    ...hooks,
    maySearchReleases: settings.command === 'repair',
    progress,
    budget,
    share,
  })
}

const shardOf = ({ trackedFiles, paths, rolesFor }: Checkout, { settings }: Services) =>
  shardFilter(settings.shard, { trackedFiles, paths, roleOf: rolesFor([]) })

/** Diagnoses a run in which no test of this shard failed. */
async function explainNoFailure(
  baseline: Baseline,
  checkout: Checkout,
  services: Services,
): Promise<Diagnosis[]> {
  const { shard, testCommand } = services.settings
  const others = idsWith(baseline, 'failed')
  if (others.length > 0) {
    if (!baseline.complete) return []
    const summary = `Shard ${shardName(shard)} has none of the ${count(others.length, 'failing test')}.`
    return [
      {
        kind: 'other-shard',
        confirmed: true,
        tests: [],
        summary,
        remedy: 'See the reports of the other shards.',
      },
    ]
  }
  if (checkout.issueText !== undefined) return []
  if (baseline.complete) {
    await recordGreenRun(services)
    return [notTests(baseline, checkout.workspace.repository, testCommand)]
  }
  const { ran, total } = extentOf(baseline)
  const summary = `No test had failed when the run ended, after ${ran} of ${count(total, 'test')}.`
  const remedy =
    'Raise max-minutes, or have the test step write a junit report (--junitxml=junit.xml), so that Regreen starts with the failures.'
  return [{ kind: 'incomplete', confirmed: false, tests: [], summary, remedy }]
}

export function examine(
  baseline: Baseline,
  { index, changed, artifacts, paths, rolesFor }: Checkout,
): Examination {
  const roleOf = rolesFor(baseline.collected)
  const isTestCode = testCodeBy(roleOf)
  const passing = new Set(idsWith(baseline, 'passed'))
  // For tests that Regreen had no time to run, trust a pass in the CI job's report.
  for (const id of idsWith({ results: artifacts.results ?? new Map() }, 'passed')) {
    if (!baseline.complete && !baseline.results.has(id)) passing.add(id)
  }
  const { failures, coverage = new Coverage() } = baseline
  const sourceOfTest = (id: string) => findTest(id, index, (path) => paths.resolveRelative(path))
  const evidence = {
    failures,
    passing,
    coverage,
    everRun: artifacts.everRun,
    changed,
    index,
    isTestCode,
    sourceOfTest,
  }
  const suspectsFor = (some: Failure[], flips?: ChangedLines) =>
    locate({ ...evidence, failures: some, flips })
  return { baseline, roleOf, isTestCode, evidence, suspectsFor }
}

/** A result with only the failures and their suspects. The caller adds what the test runs showed. */
export function resultOf(
  { baseline: { failures }, suspectsFor }: Examination,
  { index }: Checkout,
): TriageResult {
  const suspects = reportSuspects(suspectsFor(failures), index)
  return { stage: 'triage', tested: {}, failures, isGreen: false, suspects, diagnoses: [], findings: [] }
}

function warnOfLimitedSetup({ hasProbe, commandLine, copies }: TestEnvironment, progress: Progress): void {
  if (!hasProbe) {
    progress.warn(
      `Regreen's probe (its test plugin) did not load under \`${commandLine}\`, so each candidate runs the whole command and coverage is not compared. If the command runs pytest or unittest, make it pass PYTHONPATH, PYTEST_PLUGINS and REGREEN_PLAN through.`,
    )
  }
  const outdated = Object.values(copies.outdated)
  if (outdated.length > 0) {
    progress.warn(
      `The tests import an installed version of ${listSome(outdated)} that differs from the checkout's, so patches have no effect on it. Install the project again, preferably with pip install -e.`,
    )
  }
}
