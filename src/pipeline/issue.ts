import { posix } from 'node:path'
import { groupBy, range } from '../core/collections.js'
import { Coverage } from '../core/coverage.js'
import { diffText } from '../core/diff.js'
import type { Doubt } from '../core/doubts.js'
import { fileOfTest } from '../core/test-ids.js'
import { textOf } from '../core/text.js'
import type { Patch, TestRun } from '../core/types.js'
import { trimTraceback } from '../engines/agent/prompt.js'
import { reproduce } from '../engines/agent/reproduce.js'
import { failureOf } from '../evidence/traceback.js'
import { judgeTest } from '../verify/judge.js'
import { tryNewTest } from '../verify/new-test.js'
import { editContextOf, issueOf } from './briefing.js'
import { runEngines } from './engines.js'
import { examine, type RunExamination } from './examine.js'
import { type Outcome, offer, withGate } from './offer.js'
import type { Project } from './project.js'

/** Writing the test may take this part of the time that is left. */
const REPRODUCING_SHARE = 0.45

const FROM_AN_ISSUE: Doubt = {
  code: 'test-from-issue',
  detail: 'A model wrote the test from the issue: check that it asks for the right thing.',
}

/** No test fails, so the agent first writes one that does. It is frozen before the repair begins. */
export async function repairFromIssue(
  project: Project,
  green: RunExamination,
  outcome: Outcome,
): Promise<void> {
  const { report } = outcome
  const reproduction = await writeFailingTest(project, green)
  if (typeof reproduction === 'string') {
    report.diagnoses.push({
      kind: 'not-reproduced',
      confirmed: false,
      tests: [],
      summary: `No test fails, and Regreen could not reproduce the issue. ${reproduction}`,
      remedy: 'Add an example to the issue, with what happens and what should, or add a failing test.',
    })
    return
  }
  const { test, proof } = reproduction
  const { runner } = green
  runner.keepInEveryRun(test)
  const setAside = report.failures
  const examination = { ...examine(withNewTests(green.baseline, proof, project), project, report), runner }
  report.failures.push(...setAside)
  const { failures } = examination.baseline

  await withGate(project, examination, async (gate) => {
    const attempt = await runEngines(failures, {
      project,
      examination,
      gate,
      newTest: textOf(test[0]?.after ?? null),
    })
    report.usage.candidates += attempt.patches
    const { fix } = attempt
    // Part of the new test would still fail once the patch is merged.
    if (fix && fix.verdict.repaired.length === failures.length) {
      const patch = [...fix.patch, ...test]
      fix.verdict.doubts.push(FROM_AN_ISSUE)
      await offer({ ...fix, patch }, patch, fix.verdict, { project, examination }, outcome)
      return
    }
    report.checks = attempt.refused?.checks ?? []
    report.diagnoses.push({
      kind: 'not-repaired',
      confirmed: false,
      tests: failures.map(({ id }) => id),
      summary:
        `This new test reproduces the issue, but no patch for it held. ${attempt.diagnosis?.summary ?? ''}`.trim(),
      remedy: 'Start from the test and the suspects.',
      testPatch: diffText(test),
    })
  })
}

/** A string says why there is no test. */
async function writeFailingTest(
  project: Project,
  examination: RunExamination,
): Promise<{ test: Patch; proof: TestRun } | string> {
  const { model, progress, settings, paths } = project
  if (!model || !settings.engines.includes('agent'))
    return 'That takes the agent, and so an api-key or a base-url.'
  if (!examination.runner.hasProbe) return 'A new test cannot be run by itself under this test command.'
  const editing = await editContextOf(project, examination.isTestCode)
  const issue = issueOf(project, editing.search)
  if (!issue) return 'There is no issue.'

  progress.step(`Asking ${model.name} for a test that shows the issue`)
  const budget = project.budget.atMost(project.budget.remaining * REPRODUCING_SHARE)
  const exampleFile = nearestTestFile(examination, project, [
    ...issue.clues.definitions.map(({ file }) => file),
    ...issue.clues.files,
  ])
  const folder = posix.dirname(
    exampleFile ?? posix.join(project.workspace.repository.project, 'tests', 'any'),
  )
  const testFile =
    range(1, 1000)
      .map((n) => posix.join(folder, `test_reported_bug${n > 1 ? `_${n}` : ''}.py`))
      .find(editing.isFree) ?? ''
  const tryTest = async (test: Patch) => {
    const run = await tryNewTest(test, { ...examination, paths, secrets: project.secrets, budget })
    if (typeof run === 'string') return run
    const output = [...run.results.values()]
      .filter(({ outcome }) => outcome === 'failed')
      .map((result) => trimTraceback(failureOf(result, paths)))
    const opinion = await judgeTest(
      issue.text,
      textOf(test[0]?.after ?? null),
      output.slice(0, 3).join('\n\n'),
      { model, progress, budget },
    )
    return opinion?.decision === 'reject'
      ? `a reviewing model finds that it fails for another reason: ${opinion.reason}`
      : run
  }
  const ending = await reproduce(issue, {
    ...editing,
    model,
    progress,
    budget,
    maxAttempts: settings.maxAttempts,
    testFile,
    exampleFile,
    tryTest,
  })
  if ('trouble' in ending) return ending.message
  return 'reason' in ending.result ? ending.result.reason : ending.result
}

/** The test module with the most tests of the files that the issue mentions, or else the largest. */
function nearestTestFile(
  { baseline, isTestCode }: RunExamination,
  { paths }: Project,
  mentioned: string[],
): string | undefined {
  const near = mentioned.flatMap((file) => [...(baseline.coverage?.testsRunning(file) ?? [])])
  return [...groupBy([...near, ...(near.length > 0 ? [] : baseline.collected)], fileOfTest)]
    .sort(([, a], [, b]) => b.length - a.length)
    .flatMap(([file]) => paths.resolveRelative(file) ?? [])
    .find((file) => file.endsWith('.py') && isTestCode(file))
}

function withNewTests(green: TestRun, added: TestRun, { paths }: Project): RunExamination['baseline'] {
  const coverage = new Coverage()
  for (const run of [green, added]) if (run.coverage) coverage.absorb(run.coverage)
  const results = [...added.results.values()]
  return {
    ...green,
    coverage,
    results: new Map([...green.results, ...added.results]),
    collected: [...green.collected, ...added.results.keys()],
    failures: results.filter(({ outcome }) => outcome === 'failed').map((result) => failureOf(result, paths)),
  }
}
