import { Coverage } from '../core/coverage.js'
import type { RoleOf } from '../core/fix-policy.js'
import { idsWith } from '../core/test-ids.js'
import type { Baseline, ChangedLines, Failure, Suspect } from '../core/types.js'
import { clip, count, firstLine, listSome } from '../core/words.js'
import { failureOf } from '../evidence/traceback.js'
import type { LocateEvidence } from '../locate/evidence.js'
import { locate } from '../locate/locate.js'
import { testCodeBy } from '../python/file-roles.js'
import type { Conclusion, Report, ReportedFailure } from '../report/schema.js'
import { reportSuspects } from '../report/suspects.js'
import type { TestRunner } from '../runner/test-runner.js'
import { findTest } from '../source/test-source.js'
import { explainLeftOut } from '../triage/left-out.js'
import { notTests } from '../triage/not-tests.js'
import { shareOf } from '../triage/shard.js'
import { triage } from '../triage/triage.js'
import { extentOf } from '../verify/suite.js'
import { recordGreenRun } from './green.js'
import { Opinions } from './opinions.js'
import type { Project } from './project.js'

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
  /** What triage made of the failures. Absent where it was not asked. */
  opinions?: Opinions
}

/** Goes by the artifacts alone. Undefined unless they hold failures, and what each test ran. */
export function examineArtifacts(project: Project, report: Report): Examination | undefined {
  const { results, coverage } = project.hints
  const isOurs = takeShard(project, report)
  const failed = [...(results?.values() ?? [])].filter(
    ({ id, outcome }) => outcome === 'failed' && isOurs(id),
  )
  if (!results || !coverage || failed.length === 0) return undefined
  const failures = failed.map((result) => failureOf(result, project.paths))
  report.tested.total = results.size
  return examine(
    { results, coverage, failures, collected: [...results.keys()], complete: true, seconds: 0 },
    project,
    report,
  )
}

export async function examineByRunning(project: Project, report: Report): Promise<RunExamination> {
  const runner = await project.startRunner()
  const isOurs = takeShard(project, report)
  const { baseline, setAside, share } = await triage({
    ...project,
    runner,
    isTestCode: testCodeBy(project.rolesFor([])),
    isOurs,
    share: project.evidenceShare,
  })
  report.tested = {
    ...report.tested,
    ...extentOf(baseline),
    python: runner.pythonVersion ?? null,
    command: runner.commandLine,
  }
  const opinions =
    project.settings.command === 'locate' || baseline.failures.length === 0
      ? undefined
      : await Opinions.form(baseline, runner, project, share)
  // Somebody else's patch is judged all the same, and gets a doubt.
  const isNoBug = (id: string) => project.settings.command === 'repair' && opinions?.isNoBug(id)
  const failures = baseline.failures.filter(({ id }) => !isNoBug(id))
  const leftOut = runner.leftOut.tests.filter(({ id }) => isOurs(id))
  const { failing, diagnoses, warnings } = explainLeftOut(leftOut, baseline.failures.length > 0)
  const blocked = failing.map((result) => failureOf(result, project.paths))
  // They get suspects like any other failure, and their passing neighbours help to rank those.
  const results = new Map([...baseline.results, ...leftOut.map(({ id, result }) => [id, result] as const)])
  const all = examine({ ...baseline, results, failures: [...failures, ...blocked] }, project, report)
  const examination =
    project.settings.command === 'locate' ? all : { ...all, baseline: { ...baseline, failures } }
  if (project.settings.command !== 'locate') report.diagnoses.push(...diagnoses)
  for (const warning of warnings) project.progress.warn(warning)
  for (const { id, message } of baseline.failures.filter(({ id }) => isNoBug(id)))
    report.failures.push(reported(id, 'unfixed', message))
  for (const { status, diagnosis } of setAside) {
    report.diagnoses.push(diagnosis)
    for (const id of diagnosis.tests) {
      report.failures.push(
        reported(id, status, baseline.results.get(id)?.message ?? project.hints.results?.get(id)?.message),
      )
    }
  }
  opinions?.report(report)
  warnOfBlindSpots(runner, project)
  if (report.failures.length === 0 && baseline.complete) await explainQuiet(baseline, project, report)
  return { ...examination, runner, opinions }
}

function takeShard({ settings: { shard }, trackedFiles, paths, rolesFor }: Project, report: Report) {
  report.shard = shard ? `${shard.number}/${shard.of}` : null
  return shareOf(shard, { trackedFiles, paths, roleOf: rolesFor([]) })
}

/** For a whole run that leaves this job no failure. */
async function explainQuiet(baseline: Baseline, project: Project, report: Report): Promise<void> {
  const others = idsWith(baseline, 'failed')
  if (others.length > 0) {
    report.diagnoses.push({
      kind: 'other-shard',
      confirmed: true,
      tests: [],
      summary: `Shard ${report.shard} has none of the ${count(others.length, 'failing test')}.`,
      remedy: 'See the reports of the other shards.',
    })
  } else if (project.issueText === undefined) {
    report.diagnoses.push(notTests(baseline, project.workspace.repository, project.settings.testCommand))
    await recordGreenRun(project)
  }
}

/** The conclusion of a run that found no failure to work on. */
export function concludeWithoutFailures(baseline: Baseline, report: Report): Conclusion {
  if (report.failures.length > 0) {
    return report.failures.every(({ status }) => status === 'flaky' || status === 'order-dependent')
      ? 'flaky'
      : 'no-fix'
  }
  if (idsWith(baseline, 'failed').length > 0) return 'no-fix'
  if (baseline.complete) return 'green'
  report.diagnoses.push({
    kind: 'incomplete',
    confirmed: false,
    tests: [],
    summary: `No test had failed when the run ended, after ${report.tested.ran} of ${count(report.tested.total, 'test')}.`,
    remedy:
      'Raise max-minutes, or have the test step write a junit report (--junitxml=junit.xml), so that Regreen starts with the failures.',
  })
  return 'no-fix'
}

export function examine(baseline: Baseline, project: Project, report: Report): Examination {
  const { index, changed } = project
  const roleOf = project.rolesFor(baseline.collected)
  const isTestCode = testCodeBy(roleOf)
  const passing = new Set(idsWith(baseline, 'passed'))
  // What the job's own run saw still counts where ours had no time.
  for (const id of idsWith({ results: project.hints.results ?? new Map() }, 'passed')) {
    if (!baseline.complete && !baseline.results.has(id)) passing.add(id)
  }
  const coverage = baseline.coverage ?? new Coverage()
  const sourceOfTest = (id: string) => findTest(id, index, (path) => project.paths.resolveRelative(path))
  const { failures } = baseline
  const { everRun } = project.hints
  const evidence = { failures, passing, coverage, everRun, changed, index, isTestCode, sourceOfTest }
  const suspectsFor = (some: Failure[], flips?: ChangedLines) =>
    locate({ ...evidence, failures: some, flips })
  report.failures = baseline.failures.map(({ id, message }) => reported(id, 'unfixed', message))
  report.suspects = reportSuspects(suspectsFor(baseline.failures), index)
  return { baseline, roleOf, isTestCode, evidence, suspectsFor }
}

function reported(id: string, status: ReportedFailure['status'], message = ''): ReportedFailure {
  return message ? { id, status, message: clip(firstLine(message), 200) } : { id, status }
}

function warnOfBlindSpots(runner: TestRunner, { progress }: Project): void {
  if (runner.hasProbe === false) {
    progress.warn(
      `Regreen's probe could not get into \`${runner.commandLine}\`, so every try runs the whole command and coverage is not compared. If it runs pytest or unittest, let it pass on PYTHONPATH, PYTEST_PLUGINS and REGREEN_PLAN.`,
    )
  }
  const outdated = Object.values(runner.copies.outdated)
  if (outdated.length > 0) {
    progress.warn(
      `The tests import an installed version of ${listSome(outdated)} that differs from the checkout's, so no patch can reach it. Install the project again, best with pip install -e.`,
    )
  }
}
