import type { Budget } from '../../core/budget.js'
import { UserError } from '../../core/errors.js'
import type { Progress } from '../../core/progress.js'
import { firstLine } from '../../core/text/words.js'
import type { TestResult, TestRun } from '../../core/types.js'
import { idsWith, WHOLE_SESSION } from '../../python/test-ids.js'
import { CannotStart } from '../process/cannot-start.js'
import type { RunRequest } from '../run-request.js'
import { compare } from './compare.js'
import { describeIsolation, type IsolationState } from './describe.js'
import { amend, doubtfulIn, isSameResult, type Results } from './differences.js'
import { LeftOut } from './left-out.js'
import { type Network, OR_SET_AUTO, type Sandbox } from './sandbox.js'
import { isCi } from './services.js'
import { complainsOfNetwork, complainsOfWriting, errorTextOf } from './symptoms.js'

export interface IsolationOptions {
  /** The results of the CI job's own test step, which ran without isolation. */
  jobResults?: Results
  progress: Pick<Progress, 'step' | 'warn'>
  /** Called once the sandbox's restrictions are decided. */
  onSettled?(state: IsolationState): void
}

/** One of the unpatched runs that find out what the tests need. */
export interface StartAttempt {
  network: Network
  /** With `start`, it throws `CannotStart` unless a test begins. `prepare` runs the command, but no test. */
  purpose?: 'start' | 'prepare'
}

/** What `Isolation` needs from the runner. */
export interface UnpatchedRuns {
  run(request: RunRequest, attempt: StartAttempt, budget: Budget): Promise<TestRun>
  /** The test modules that have been imported. */
  modules: ReadonlySet<string>
  site: { makeWritable(complaints: readonly string[]): boolean }
}

/** Shares of the total time: for the reruns with the network, and for a command to reach its first test. */
const COMPARING_SHARE = 1 / 8
const STARTING_SHARE = 1 / 10
const LEAST_STARTING_SECONDS = 15

/** A program reports only one unwritable file per run. */
const MOST_RETRIES = 4

/**
 * Decides how much network access the tests get, and which tests cannot run in the sandbox. Patched code can
 * reach the CI job's own services at most, and writing is always restricted.
 */
export class Isolation {
  /** For every run after the first. */
  network: Network
  readonly leftOut = new LeftOut()
  /** Whether the command needed the network to reach its tests, for example to install packages. */
  commandNeedsNetwork = false
  private baseline: TestRun | undefined
  private hasUsedNetwork = false

  constructor(
    private readonly sandbox: Sandbox,
    private readonly options: IsolationOptions,
  ) {
    this.network = this.mode === 'off' ? 'open' : 'none'
  }

  /** How long the first run may take to reach a test. It may be waiting for a service that is blocked. */
  secondsToStart({ network }: StartAttempt, budget: Budget): number {
    return network !== 'open' && this.mode === 'auto' && this.sandbox.refusedConnections !== 0
      ? Math.max(LEAST_STARTING_SECONDS, budget.total * STARTING_SHARE)
      : Number.POSITIVE_INFINITY
  }

  /** Makes the first run. Its results omit the tests that cannot run in the sandbox. */
  async settle(request: RunRequest, runs: UnpatchedRuns, budget: Budget): Promise<TestRun> {
    const first = await this.start(request, runs, budget)
    let run = this.mode === 'auto' ? await this.findNetworkNeeds(first, request, runs, budget) : first
    if (this.mode === 'required') this.leaveOutForNetwork(run)
    if (this.mode !== 'off') run = await this.findWriteNeeds(run, request, runs, budget)
    this.baseline = this.leftOut.removeFrom(run)
    const state = describeIsolation(this.sandbox, this.network, this.leftOut, this.hasUsedNetwork)
    this.options.onSettled?.(state)
    this.options.progress.step(state.detail)
    return this.baseline
  }

  /** Whether the output of a command that ran no test suggests that the sandbox blocked it. */
  mayHaveStopped(output: string, { network }: StartAttempt): boolean {
    return (network !== 'open' && complainsOfNetwork(output)) || this.complainsOfWriting(output)
  }

  /** Warns if the sandbox blocks a test that reaches a service or a folder only once it is patched. */
  notePatchedRun({ results }: TestRun): void {
    const isStopped = (result?: TestResult) =>
      this.mayHaveStopped(errorTextOf(result), { network: this.network })
    const isNewlyStopped = (result: TestResult) => {
      const before = this.baseline?.results.get(result.id)
      return before?.outcome !== 'passed' && !isStopped(before) && isStopped(result)
    }
    if (![...results.values()].some(isNewlyStopped)) return
    this.options.progress.warn(
      'With a patch, a test failed because the sandbox does not let it use the network or write outside the private copy. If the tests need that access, and it is safe to give it to patched code, set isolate to off.',
    )
  }

  private get mode() {
    return this.sandbox.settings.isolate
  }

  private complainsOfWriting(text: string): boolean {
    return this.mode !== 'off' && complainsOfWriting(text, this.sandbox.kernel.method?.name === 'Landlock')
  }

  private async start(request: RunRequest, runs: UnpatchedRuns, budget: Budget): Promise<TestRun> {
    const attempt = async (network: Network, retries = MOST_RETRIES): Promise<TestRun | CannotStart> => {
      try {
        return await runs.run(request, { network, purpose: 'start' }, budget)
      } catch (error) {
        if (!(error instanceof CannotStart) || budget.exhausted) throw error
        return retries > 0 && this.makeWritable(error.output, runs) ? attempt(network, retries - 1) : error
      }
    }
    const first = await attempt(this.network)
    if (!(first instanceof CannotStart)) return first
    if (this.mode !== 'auto' || this.sandbox.refusedConnections === 0) throw this.explain(first)

    // tox and uv install missing packages. Later runs start their Python directly, and need no network.
    this.hasUsedNetwork = this.commandNeedsNetwork = true
    await runs.run({ label: 'prepare', select: [] }, { network: 'open', purpose: 'prepare' }, budget)
    for (const network of isCi() ? (['none', 'services'] as const) : (['none'] as const)) {
      this.network = network
      const run = await attempt(network)
      if (!(run instanceof CannotStart)) return run
    }
    const run = await attempt('open')
    if (run instanceof CannotStart) throw this.explain(run)
    this.leftOut.add([WHOLE_SESSION], 'network', run, run.results)
    return run
  }

  private explain(error: CannotStart): UserError {
    const { problem, remedy, output } = error
    if (this.complainsOfWriting(output)) return cannotWrite(problem)
    if (this.mode !== 'required' || this.sandbox.refusedConnections === 0) return error
    return new UserError(
      problem,
      `${remedy} It has no network, because isolate is required, so install what it needs in an earlier step. ${OR_SET_AUTO}`,
    )
  }

  /** Returns the run, with the tests that need more network access run again with that access. */
  private async findNetworkNeeds(first: TestRun, request: RunRequest, runs: UnpatchedRuns, budget: Budget) {
    let run = first
    let refusedBefore = 0
    while (!this.leftOut.has(WHOLE_SESSION) && this.sandbox.refusedConnections !== refusedBefore) {
      const needing = await this.compareWithNetwork(run, request, runs, budget)
      if (needing.length === 0) break
      const network = this.network === 'none' && isCi() ? 'services' : 'open'
      refusedBefore = this.sandbox.refusedConnections ?? 0
      const onceFailing = request.onceFailing && budget.atMost(budget.total * COMPARING_SHARE)
      const again = { ...request, first: undefined, select: needing, onceFailing }
      // Rerun a short suite in full, since its tests may depend on their order. A long one costs too much.
      const isShort =
        network === 'services' && run.complete && run.seconds < (budget.total * COMPARING_SHARE) / 2
      const later = await runs.run(isShort ? { ...request, onceFailing } : again, { network }, budget)
      run = isShort ? later : amend(run, needing, later)
      if (network === 'services') {
        this.network = network
      } else {
        this.leftOut.add(needing, 'network', run, run.results)
        break
      }
    }
    return run
  }

  private async compareWithNetwork(run: TestRun, request: RunRequest, runs: UnpatchedRuns, budget: Budget) {
    const time = budget.atMost(budget.total * COMPARING_SHARE)
    const doubtful = this.doubtful(run, request, runs, time)
    if (doubtful.length === 0) return []
    // A test that has hung once gets a shorter timeout.
    const onlyHangs = doubtful.every((id) => run.results.get(id)?.death === 'timeout')
    // Skipped tests are not worth a rerun whose start-up could use all the time.
    const onlySkips = doubtful.every((id) => run.results.get(id)?.outcome === 'skipped')
    const isTooSlow = onlySkips && (run.startUp ?? 0) > time.remaining
    const again: RunRequest = {
      label: 'isolation-check',
      select: doubtful,
      timeout: onlyHangs ? 'short' : 'long',
    }
    return compare({
      baseline: run,
      doubtful,
      rerun: async (hasNetwork) => {
        if (time.exhausted || isTooSlow) return undefined
        this.hasUsedNetwork ||= hasNetwork
        const traced = { trace: request.trace, traceSeconds: request.traceSeconds }
        return runs.run({ ...again, ...traced }, { network: hasNetwork ? 'open' : this.network }, time)
      },
    })
  }

  private doubtful(
    first: TestRun,
    { select }: RunRequest,
    { modules }: UnpatchedRuns,
    time: Budget,
  ): string[] {
    const ofJob = [...(this.options.jobResults ?? [])]
    const jobResults = new Map(select ? ofJob.filter(([id]) => first.results.has(id)) : ofJob)
    // If a test passes only in the sandbox, the failing job must not be reported as green.
    const isUnexplained = jobResults.size === 0 && idsWith(first, 'failed').length === 0
    if (isUnexplained && first.complete && 2 * first.seconds < time.remaining)
      return [...new Set([...first.results.keys(), ...doubtfulIn(first, modules)])]
    return first.results.has(WHOLE_SESSION) ? [WHOLE_SESSION] : doubtfulIn(first, modules, jobResults)
  }

  /** When no run may use the network, the CI job's own results are the only comparison. */
  private leaveOutForNetwork(run: TestRun): void {
    if (this.sandbox.refusedConnections === 0) return
    const stopped = idsWith(run, 'failed').filter(
      (id) => complainsOfNetwork(errorTextOf(run.results.get(id))) || this.passedInJob(id),
    )
    this.leftOut.add(stopped, 'network', run, this.options.jobResults)
  }

  /** Returns the run, after retrying the tests that could not write through a link in the private copy. */
  private async findWriteNeeds(first: TestRun, request: RunRequest, runs: UnpatchedRuns, budget: Budget) {
    let run = first
    for (let retries = MOST_RETRIES; ; retries--) {
      const stopped = [...run.results.values()].filter((result) => this.wasKeptFromWriting(result))
      const select = stopped.map(({ id }) => id)
      if (retries > 0 && !budget.exhausted && this.makeWritable(stopped.map(errorTextOf).join('\n'), runs)) {
        const later = await runs.run(
          { ...request, first: undefined, select },
          { network: this.network },
          budget,
        )
        run = amend(run, select, later)
        continue
      }
      const session = stopped.find(({ id }) => id === WHOLE_SESSION)
      if (session) throw cannotWrite(`The tests cannot start: ${firstLine(session.message ?? '')}`)
      this.leftOut.add(select, 'files', run, this.options.jobResults)
      return run
    }
  }

  private makeWritable(output: string, { site }: UnpatchedRuns): boolean {
    return site.makeWritable(output.split('\n').filter((line) => this.complainsOfWriting(line)))
  }

  private wasKeptFromWriting(result: TestResult): boolean {
    const theirs = this.options.jobResults?.get(result.id)
    // If the CI job could not write there either, the path itself may be the bug.
    const couldNotWrite = /^(Permission|FileNotFound|OS)Error\b/.test(theirs?.message ?? '')
    if (this.leftOut.has(result.id) || couldNotWrite || (theirs && isSameResult(theirs, result))) return false
    return (
      this.complainsOfWriting(errorTextOf(result)) || (!!result.refusedWrite && this.passedInJob(result.id))
    )
  }

  private passedInJob(id: string): boolean {
    return this.options.jobResults?.get(id)?.outcome === 'passed'
  }
}

function cannotWrite(problem: string): UserError {
  return new UserError(
    problem,
    'The tests may write only to their private copy of the checkout, HOME and TMPDIR. If the command has to write to the checkout itself, set workspace: in-place. To let it and patched code write anywhere, set isolate: off.',
  )
}
