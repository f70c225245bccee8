import type { Budget } from '../core/budget.js'
import { isAmong, without } from '../core/collections.js'
import type { Coverage } from '../core/coverage.js'
import { UserError } from '../core/errors.js'
import type { Progress } from '../core/progress.js'
import { textOf } from '../core/text/text.js'
import { count, duration, listCode } from '../core/text/words.js'
import type { Baseline, Failure, TestRun } from '../core/types.js'
import type { CiArtifacts } from '../evidence/ci-artifacts.js'
import type { PathMapper } from '../evidence/path-mapper.js'
import { manifestRequiring } from '../python/requirements/manifests.js'
import { idsWith, WHOLE_SESSION } from '../python/test-ids.js'
import { errorOf, failureOf } from '../python/tracebacks.js'
import type { Discovery } from '../runner/discovery.js'
import type { TestRunner } from '../runner/test-runner.js'
import type { Workspace } from '../workspace/workspace.js'
import { completeCoverage, followFailures, runSuite } from './first-run.js'
import { prepareToRunAlone, runAlone } from './flakiness/alone.js'
import { checkSteadiness, failingWhenTraced, passedOf } from './flakiness/reruns.js'
import { explainOrder, explainPassing, flaky, notReproduced, type SetAside } from './flakiness/unsteady.js'
import { swallowedIn } from './swallowed.js'

export interface TriageContext {
  discovery: Discovery
  artifacts: CiArtifacts
  paths: PathMapper
  isTestCode: (path: string) => boolean
  workspace: Workspace
  trackedFiles: string[]
  /** Whether a test is in this job's shard. */
  isOurs: (id: string) => boolean
  /** Called as soon as tests have failed twice, before the slower checks for flakiness. */
  onFailing?(
    failures: Failure[],
    runner: TestRunner,
    coverage: Coverage | undefined,
    budget: Budget,
  ): Promise<void>
  /** Whether a release will be looked for as the cause, should the tests not even start. */
  maySearchReleases: boolean
  progress: Progress
  /** The budget of the whole run. */
  budget: Budget
  /** The part of the budget for running the suite and triaging it. */
  share: Budget
}

export interface Triage {
  runner: TestRunner
  baseline: Baseline
  setAside: SetAside[]
  /** What is left of the time for triage. */
  share: Budget
  /** The error to end with, unless a release turns out to be the cause. */
  startError?: UserError
}

/** The share of the whole budget that each check for flakiness may take when there is also a real failure. */
const SIDE_SHARE = 1 / 15

/** Finds out by running the tests what is really failing. */
export async function triage(context: TriageContext): Promise<Triage> {
  const { discovery, artifacts, paths, progress, budget, isOurs } = context
  progress.step(`Running the tests: ${discovery.commandLine}`)
  const { suite, runner: first } = await runSuite(discovery, artifacts, context.share, budget)
  const reported = idsWith({ results: artifacts.results ?? new Map() }, 'failed').filter(isOurs)
  const failedInCi = reported.filter((id) => !first.environment.leftOut.has(id))
  const notReached = suite.complete ? [] : failedInCi.filter((id) => !suite.results.has(id))
  const failing = [...idsWith(suite, 'failed').filter(isOurs), ...notReached]
  progress.step(
    `${count(suite.results.size, 'test')} ran in ${duration(suite.seconds)}: ${idsWith(suite, 'failed').length} failed`,
  )
  const startError = whyNotStarted(suite, context)
  if (startError && !context.maySearchReleases) throw startError

  // If the first failure came so late that the share is used up, triage gets a third of what is left.
  const share =
    context.share.remaining > budget.remaining / 10 ? context.share : budget.atMost(budget.remaining / 3)
  const passingHere = without(failedInCi, failing)
  if (failing.length === 0) {
    const setAside = await explainPassing(passingHere, suite, first, share)
    return { runner: first, baseline: { ...suite, failures: [] }, setAside, share }
  }

  const half = () => share.atMost(share.remaining / 2)
  if (failing.some((id) => id.includes('::') && !suite.results.get(id)?.death))
    prepareToRunAlone(first, share)
  const { followed, runner } = await rerunApart(first, suite, failing, share)
  const failuresAmong = (ids: string[]) =>
    ids.flatMap((id): Failure[] => {
      const result = suite.results.get(id)
      return result?.outcome === 'failed' ? [failureOf(result, paths)] : []
    })
  const failedTwice = failuresAmong(without(failing, passedOf(followed, failing)))
  await context.onFailing?.(failedTwice, runner, suite.coverage, share.atMost(share.remaining / 3))
  const together = await checkSteadiness(runner, failing, followed, half())
  for (const id of notReached) {
    const result = followed.results.get(id)
    if (result) suite.results.set(id, result)
  }
  const wasTraced = (id: string) => !artifacts.coverage && suite.coverage?.knows(id)
  const mayFailFromTracing = without(together.failedOnlyEarlier, failedInCi).filter(wasTraced)
  const failingFromTracing = await failingWhenTraced(runner, mayFailFromTracing, half())
  markAsPassing(failingFromTracing, suite, progress)

  const steady = failuresAmong(together.steady).map((failure) => ({
    ...failure,
    swallowed: swallowedIn(failure, followed.results.get(failure.id), context),
  }))
  const aside = () => half().atMost(budget.total * SIDE_SHARE)
  const mayRunAlone = ({ id }: Failure) => id.includes('::') && !suite.results.get(id)?.death
  const alone = await runAlone(steady.filter(mayRunAlone), runner, aside())
  const passedAlone = isAmong([...alone.flaky, ...alone.passesAlone])
  const failures = steady.filter(({ id }) => !passedAlone(id))
  warnOfOrderDependence(failures, followed, context)

  const forUnsteady = () => (failures.length > 0 ? aside() : half())
  const onlyAmongOthers = [...without(together.passesApart, notReached), ...alone.passesAlone]
  const setAside = [
    ...flaky([...without(together.flaky, failingFromTracing), ...alone.flaky]),
    ...(await explainOrder(onlyAmongOthers, suite, runner, forUnsteady())),
    ...(await explainPassing(passingHere, suite, runner, forUnsteady())),
    ...notReproduced(together.passesApart.filter(isAmong(notReached)), suite),
  ]
  const coverage =
    runner.hasProbe && failures.length > 0
      ? await completeCoverage(
          runner,
          suite,
          followed,
          failures.map(({ id }) => id),
          // Reserve time for the run on the base.
          { isFromArtifact: !!artifacts.coverage, budget: share.reserving(share.remaining / 4) },
        )
      : suite.coverage
  return { runner, baseline: { ...suite, coverage, failures }, setAside, share, startError }
}

async function rerunApart(
  runner: TestRunner,
  suite: TestRun,
  failing: string[],
  share: Budget,
): Promise<{ followed: TestRun; runner: TestRunner }> {
  const half = share.atMost(share.remaining / 2)
  const run = await followFailures(runner, suite, failing, half)
  const typeIn = (from: TestRun, id: string) => {
    const result = from.results.get(id)
    return result?.outcome === 'failed' ? errorOf(result.message).type : undefined
  }
  const isAlike = failing.some((id) => run.results.has(id) && typeIn(run, id) === typeIn(suite, id))
  // A run that timed out does not show that the tests need the user's whole command.
  const whole = isAlike || half.exhausted ? undefined : runner.throughCommand()
  if (!whole) return { followed: run, runner }
  return {
    followed: await followFailures(whole, suite, failing, share.atMost(share.remaining / 2)),
    runner: whole,
  }
}

/** For a conftest.py or a plugin that cannot be imported, unless the fault may lie in the source. */
function whyNotStarted(suite: TestRun, context: TriageContext): UserError | undefined {
  const { paths, isTestCode, discovery, workspace, trackedFiles } = context
  const result = suite.results.get(WHOLE_SESSION)
  if (!result || result.death) return undefined
  const { message, frames } = failureOf(result, paths)
  const source = frames.filter(({ file }) => !isTestCode(file))
  // A missing submodule of the project's own package is a wrong import, not a package to install.
  const parent = /No module named '(\w+)\./.exec(message)?.[1]
  const isOwn = source.some(({ file }) => file.split('/').includes(parent ?? ''))
  // A module that no manifest requires may be a misspelt one.
  const missing = /^ModuleNotFoundError: No module named '(\w+)/.exec(message)?.[1]
  const isRequired =
    missing && manifestRequiring(missing, trackedFiles, (file) => textOf(workspace.repository.read(file)))
  if (source.length > 0 && (isOwn || !isRequired)) return undefined
  const last = frames.at(-1)
  const error = new UserError(
    `The tests cannot start: \`${discovery.commandLine}\` stopped${last ? ` at ${last.file}:${last.line}` : ''} with ${message}`,
    'Install the project and what its tests need in that environment, or correct the conftest.py.',
  )
  if (isRequired) throw error
  return error
}

/** Warns of tests that need earlier tests. Patches are first tried on the failing tests alone. */
function warnOfOrderDependence(
  failures: Failure[],
  apart: TestRun,
  { paths, progress }: TriageContext,
): void {
  const differing = failures.filter((failure) => {
    const result = apart.results.get(failure.id)
    return (
      result?.outcome === 'failed' &&
      !result.death &&
      failureOf(result, paths).error.type !== failure.error.type
    )
  })
  if (differing.length === 0) return
  progress.warn(
    `${listCode(differing.map(({ id }) => id))} failed differently when run without the rest of the suite, so a good patch may be missed. Look for state that an earlier test leaves behind, and set it up in a fixture.`,
  )
}

function markAsPassing(tests: string[], { results }: TestRun, progress: Progress): void {
  if (tests.length === 0) return
  for (const id of tests) results.set(id, { id, outcome: 'passed', seconds: results.get(id)?.seconds ?? 0 })
  progress.warn(`${listCode(tests)} failed only while Regreen traced the code, and so counted as passing.`)
}
