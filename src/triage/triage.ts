import type { Budget } from '../core/budget.js'
import { UserError } from '../core/errors.js'
import type { Progress } from '../core/progress.js'
import { idsWith, WHOLE_SESSION } from '../core/test-ids.js'
import type { Baseline, Diagnosis, Failure, FailureStatus, TestRun } from '../core/types.js'
import { count, duration, listCode } from '../core/words.js'
import type { Hints } from '../evidence/hints.js'
import type { PathMapper } from '../evidence/path-mapper.js'
import { failureOf } from '../evidence/traceback.js'
import type { TestRunner } from '../runner/test-runner.js'
import { completeCoverage, followFailures, runSuite } from './first-run.js'
import { checkSteadiness, upsetByTracing } from './reruns.js'

export interface TriageContext {
  runner: TestRunner
  hints: Hints
  paths: PathMapper
  isTestCode: (path: string) => boolean
  progress: Progress
  /** For the whole run. */
  budget: Budget
  /** For evidence and triage. */
  share: Budget
}

/** Failures that are no case for a repair. */
export interface SetAside {
  status: FailureStatus
  diagnosis: Diagnosis
}

export interface Triage {
  baseline: Baseline
  setAside: SetAside[]
}

/** Finds out by running the tests what is really failing. */
export async function triage(context: TriageContext): Promise<Triage> {
  const { runner, hints, paths, progress, budget } = context
  progress.step(`Running the tests: ${runner.commandLine}`)
  const suite = await runSuite(runner, hints, context.share, budget)
  const hinted = idsWith({ results: hints.results ?? new Map() }, 'failed')
  const notReached = suite.complete ? [] : hinted.filter((id) => !suite.results.has(id))
  const failing = [...idsWith(suite, 'failed'), ...notReached]
  progress.step(
    `${count(suite.results.size, 'test')} ran in ${duration(suite.seconds)}: ${idsWith(suite, 'failed').length} failed`,
  )
  assertStarted(suite, context)

  const setAside = notReproduced(
    hinted.filter((id) => !failing.includes(id)),
    suite,
  )
  if (failing.length === 0) return { baseline: { ...suite, failures: [] }, setAside }

  // A failure that showed late has used up the share, and is still worth a third of what is left.
  const share =
    context.share.remaining > budget.remaining / 10 ? context.share : budget.atMost(budget.remaining / 3)
  const followed = await rerunApart(runner, suite, failing, share)
  const { steady, flaky, passesApart, failedOnlyEarlier } = await checkSteadiness(
    runner,
    failing,
    followed,
    share.atMost(share.remaining / 2),
  )
  for (const id of notReached) {
    const result = followed.results.get(id)
    if (result) suite.results.set(id, result)
  }
  const onlyInSuite = passesApart.filter((id) => !notReached.includes(id))
  setAside.push(
    ...notReproduced(
      passesApart.filter((id) => notReached.includes(id)),
      suite,
    ),
  )
  const wasTraced = (id: string) => !hints.coverage && suite.coverage?.knows(id)
  const mayBeOurDoing = failedOnlyEarlier.filter((id) => wasTraced(id) && !hinted.includes(id))
  const upset = await upsetByTracing(runner, mayBeOurDoing, share.atMost(share.remaining / 2))
  acquit(upset, suite, progress)
  setAside.push(
    ...unsteady(
      flaky.filter((id) => !upset.includes(id)),
      onlyInSuite,
    ),
  )

  const failures = steady.flatMap((id): Failure[] => {
    const result = suite.results.get(id)
    return result?.outcome === 'failed' ? [failureOf(result, paths)] : []
  })
  const coverage =
    runner.hasProbe && failures.length > 0
      ? await completeCoverage(runner, suite, followed, steady, {
          isFromArtifact: !!hints.coverage,
          budget: share,
        })
      : suite.coverage
  return { baseline: { ...suite, coverage, calls: followed.calls, failures }, setAside }
}

async function rerunApart(
  runner: TestRunner,
  suite: TestRun,
  failing: string[],
  share: Budget,
): Promise<TestRun> {
  const attempt = () => followFailures(runner, suite, failing, share.atMost(share.remaining / 2))
  const run = await attempt()
  const firstLineOf = (from: TestRun, id: string) => from.results.get(id)?.message?.split(/[:\s]/, 1)[0]
  const isAlike = failing.some((id) => run.results.has(id) && firstLineOf(run, id) === firstLineOf(suite, id))
  return isAlike || share.exhausted || !runner.stopBypassingCommand() ? run : attempt()
}

/** A conftest that cannot be imported is a failure to repair only if the fault may lie in the source. */
function assertStarted(suite: TestRun, { paths, isTestCode, runner }: TriageContext): void {
  const result = suite.results.get(WHOLE_SESSION)
  if (!result || result.death) return
  const { message, frames } = failureOf(result, paths)
  if (!message.startsWith('ModuleNotFoundError') && frames.some(({ file }) => !isTestCode(file))) return
  const last = frames.at(-1)
  throw new UserError(
    `The tests cannot start: \`${runner.commandLine}\` stopped${last ? ` at ${last.file}:${last.line}` : ''} with ${message}`,
    'Install the project and what its tests need in that environment, or correct the conftest.py.',
  )
}

function acquit(tests: string[], { results }: TestRun, progress: Progress): void {
  if (tests.length === 0) return
  for (const id of tests) results.set(id, { id, outcome: 'passed', seconds: results.get(id)?.seconds ?? 0 })
  progress.warn(`${listCode(tests)} failed only while Regreen traced the code, and so counted as passing.`)
}

function notReproduced(tests: string[], suite: TestRun): SetAside[] {
  if (tests.length === 0) return []
  const did = tests.every((id) => suite.results.get(id)?.outcome === 'passed') ? 'passed' : 'did not fail'
  const diagnosis = {
    kind: 'not-reproduced',
    tests,
    summary: `${listCode(tests)} failed in the junit report, but ${did} when Regreen ran the tests.`,
    remedy:
      "The test step's env: and options do not reach Regreen. Give it the same env: and test-command; if they are the same, the failure is flaky.",
  }
  return [{ status: 'not-reproduced', diagnosis }]
}

function unsteady(flaky: string[], onlyInSuite: string[]): SetAside[] {
  const found: SetAside[] = [
    {
      status: 'flaky',
      diagnosis: {
        kind: 'flaky',
        tests: flaky,
        summary: `${listCode(flaky)} both failed and passed on the same code.`,
        remedy: 'Rerun the job, and look for time, randomness, threads or the network in what it tests.',
      },
    },
    {
      status: 'order-dependent',
      diagnosis: {
        kind: 'flaky',
        tests: onlyInSuite,
        summary: `${listCode(onlyInSuite)} failed in the suite, but passed apart from it.`,
        remedy: 'Look for state that an earlier test leaves behind, and reset it in a fixture.',
      },
    },
  ]
  return found.filter(({ diagnosis }) => diagnosis.tests.length > 0)
}
