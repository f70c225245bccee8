import { posix } from 'node:path'
import { groupBy, range } from '../../core/collections.js'
import { Coverage } from '../../core/coverage.js'
import type { Diagnosis } from '../../core/diagnosis.js'
import type { Doubt } from '../../core/doubts.js'
import { diffText } from '../../core/patches/diff.js'
import { textOf } from '../../core/text/text.js'
import type { Patch, TestRun } from '../../core/types.js'
import { trimTraceback } from '../../engines/agent/prompt/failures.js'
import { reproduce } from '../../engines/agent/reproduce.js'
import { fileOfTest } from '../../python/test-ids.js'
import { failureOf } from '../../python/tracebacks.js'
import type { StageResult, TriageResult } from '../../report/results.js'
import { judgeTest } from '../../verify/checks/judge.js'
import { tryNewTest } from '../../verify/new-test.js'
import { issueOf } from '../agent/briefing.js'
import { editContextOf } from '../agent/edit-context.js'
import type { Checkout } from '../checkout.js'
import { runEngines } from '../engines.js'
import { examine, type RunExamination, resultOf } from '../examine.js'
import { openGate } from '../gate.js'
import { resolveAlone } from '../resolution.js'
import type { Services } from '../services.js'

/** The share of the remaining time that writing the test may take. */
const REPRODUCING_SHARE = 0.45

const FROM_AN_ISSUE: Doubt = {
  code: 'test-from-issue',
  detail: 'A model wrote the test from the issue: check that it asks for the right thing.',
}

/** No test fails, so the agent first writes one that does. The repair cannot edit that test. */
export async function* repairFromIssue(
  checkout: Checkout,
  services: Services,
  green: RunExamination,
  triaged: TriageResult,
): AsyncIterable<StageResult> {
  const reproduction = await writeFailingTest(checkout, services, green)
  if (typeof reproduction === 'string') {
    const summary = `No test fails, and Regreen could not reproduce the issue. ${reproduction}`
    const remedy = 'Add an example to the issue, with what happens and what should, or add a failing test.'
    const diagnosis: Diagnosis = { kind: 'not-reproduced', confirmed: false, tests: [], summary, remedy }
    yield { stage: 'cause', failures: [], candidates: 0, diagnosis }
    return
  }
  const { test, proof } = reproduction
  const runner = green.runner.with({ extraFiles: test })
  const examination = { ...examine(withNewTests(green.baseline, proof, checkout), checkout), runner }
  const { failures } = examination.baseline
  const { suspects } = resultOf(examination, checkout)
  yield { ...triaged, failures: [...failures, ...triaged.failures], suspects }

  const context = await openGate(checkout, services, examination)
  const newTest = textOf(test[0]?.after ?? null)
  const { fix, patches, refused, diagnosis } = await runEngines(failures, { ...context, newTest }).finally(
    () => context.gate.close(),
  )
  const tests = failures.map(({ id }) => id)
  const cause = { stage: 'cause', failures: tests, candidates: patches } as const
  // Offer the fix only if all the new tests pass, since they are merged with it.
  if (fix?.verdict.repaired.length === failures.length) {
    const verdict = { ...fix.verdict, doubts: [...fix.verdict.doubts, FROM_AN_ISSUE] }
    yield {
      ...cause,
      resolution: await resolveAlone({ ...fix, patch: [...fix.patch, ...test], verdict }, context),
    }
    return
  }
  yield {
    ...cause,
    refusedChecks: refused?.checks,
    diagnosis: {
      kind: 'not-repaired',
      confirmed: false,
      tests,
      summary:
        `This new test reproduces the issue, but no patch for it passed the checks. ${diagnosis?.summary ?? ''}`.trim(),
      remedy: 'Start from the test and the suspects.',
      testPatch: diffText(test),
    },
  }
}

/** Returns the test and its failing run, or the reason why there is no test. */
async function writeFailingTest(
  checkout: Checkout,
  services: Services,
  examination: RunExamination,
): Promise<{ test: Patch; proof: TestRun } | string> {
  const { model, progress, settings, secrets } = services
  const { paths } = checkout
  if (!model || !settings.engines.includes('agent'))
    return 'Writing a test needs the agent engine, with an api-key or a base-url.'
  if (!examination.runner.hasProbe) return 'A new test cannot be run by itself under this test command.'
  const editing = await editContextOf(checkout, examination.isTestCode)
  const issue = issueOf(checkout, editing.search)
  if (!issue) return 'There is no issue.'

  progress.step(`Asking ${model.name} for a test that shows the issue`)
  const budget = services.budget.atMost(services.budget.remaining * REPRODUCING_SHARE)
  const exampleFile = nearestTestFile(examination, checkout, [
    ...issue.clues.definitions.map(({ file }) => file),
    ...issue.clues.files,
  ])
  const folder = posix.dirname(
    exampleFile ?? posix.join(checkout.workspace.repository.project, 'tests', 'any'),
  )
  const testFile =
    range(1, 1000)
      .map((n) => posix.join(folder, `test_reported_bug${n > 1 ? `_${n}` : ''}.py`))
      .find(editing.isFree) ?? ''
  const tryTest = async (test: Patch) => {
    const run = await tryNewTest(test, { ...examination, paths, secrets, budget })
    if (typeof run === 'string') return run
    const output = [...run.results.values()]
      .filter(({ outcome }) => outcome === 'failed')
      .map((result) => trimTraceback(failureOf(result, paths), 2000))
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
  if ('error' in ending) return ending.message
  return 'reason' in ending.result ? ending.result.reason : ending.result
}

/** The test module with the most tests of the files that the issue mentions, or else the largest. */
function nearestTestFile(
  { baseline, isTestCode }: RunExamination,
  { paths }: Checkout,
  mentioned: string[],
): string | undefined {
  const near = mentioned.flatMap((file) => [...(baseline.coverage?.testsRunning(file) ?? [])])
  return [...groupBy([...near, ...(near.length > 0 ? [] : baseline.collected)], fileOfTest)]
    .sort(([, a], [, b]) => b.length - a.length)
    .flatMap(([file]) => paths.resolveRelative(file) ?? [])
    .find((file) => file.endsWith('.py') && isTestCode(file))
}

function withNewTests(green: TestRun, added: TestRun, { paths }: Checkout): RunExamination['baseline'] {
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
