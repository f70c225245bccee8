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
import { type Network, type Sandbox, WITHOUT_REQUIRING } from './sandbox.js'
import { isCi } from './services.js'
import { complainsOfNetwork, complainsOfWriting, errorTextOf } from './symptoms.js'

export interface IsolationOptions {
  /** What the job's own test step found, which ran without isolation. */
  jobResults?: Results
  progress: Pick<Progress, 'step' | 'warn'>
  /** Called once it is known what the tests run within. */
  onSettled?(state: IsolationState): void
}

/** A run of the unpatched tests, while it is being found out what they need. */
export interface StartAttempt {
  network: Network
  /** With `start`, it throws `CannotStart` unless a test begins. `prepare` runs the command, but no test. */
  purpose?: 'start' | 'prepare'
}

/** The runner, as isolation sees it. */
export interface UnpatchedRuns {
  run(request: RunRequest, attempt: StartAttempt, budget: Budget): Promise<TestRun>
  /** The test modules that have been imported. */
  modules: ReadonlySet<string>
  site: { makeWritable(complaints: readonly string[]): boolean }
}

/** Parts of the whole time: for the reruns that compare, and for a command to get to its first test. */
const COMPARING_SHARE = 1 / 8
const STARTING_SHARE = 1 / 10
const LEAST_STARTING_SECONDS = 15

/** A program tells of one file at a time that it could not write. */
const MOST_RETRIES = 4

/**
 * Decides how much of the network the tests get, and which of them cannot run. Only unpatched code ever gets
 * more than the job's own services, and the limit on writing is never lifted.
 */
export class Isolation {
  /** For every run after the first. */
  network: Network
  readonly leftOut = new LeftOut()
  /** Whether the command got to its tests only with the network, as one that installs packages does. */
  commandNeedsNetwork = false
  private baseline: TestRun | undefined
  private hasUsedNetwork = false

  constructor(
    private readonly sandbox: Sandbox,
    private readonly options: IsolationOptions,
  ) {
    this.network = this.mode === 'off' ? 'open' : 'none'
  }

  /** How long the first run may take to get to a test. It may be waiting for a service that it cannot reach. */
  secondsToStart({ network }: StartAttempt, budget: Budget): number {
    return network !== 'open' && this.mode === 'auto' && this.sandbox.refusedConnections !== 0
      ? Math.max(LEAST_STARTING_SECONDS, budget.total * STARTING_SHARE)
      : Number.POSITIVE_INFINITY
  }

  /** Makes the first run. The tests that cannot run in the sandbox are not in its results. */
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

  /** Whether the output of a command that ran no test says that the sandbox stopped it. */
  mayHaveStopped(output: string, { network }: StartAttempt): boolean {
    return (network !== 'open' && complainsOfNetwork(output)) || this.complainsOfWriting(output)
  }

  /** A failing test may get as far as a service or a folder only once it has been repaired. */
  notePatchedRun({ results }: TestRun): void {
    const isStopped = (result?: TestResult) =>
      this.mayHaveStopped(errorTextOf(result), { network: this.network })
    const isNewlyStopped = (result: TestResult) => {
      const before = this.baseline?.results.get(result.id)
      return before?.outcome !== 'passed' && !isStopped(before) && isStopped(result)
    }
    if (![...results.values()].some(isNewlyStopped)) return
    this.options.progress.warn(
      'With a patch, a test failed because it may not use the network or write outside the private copy. If the tests need that, and patched code can do no harm there, set isolate to off.',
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

    // tox and uv install what is missing. After that their Python is started directly, and needs no network.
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
      `${remedy} It has no network, because isolate is required, so install what it needs in an earlier step. ${WITHOUT_REQUIRING}`,
    )
  }

  /** Returns the run, with the results that the tests which need more of the network give when they have it. */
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
      // A long suite is not run twice. A short one is, since its tests may depend on their order.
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
    // A test that has hung once is not waited for as long again.
    const onlyHangs = doubtful.every((id) => run.results.get(id)?.death === 'timeout')
    // Tests that were only skipped are not worth a start that may take all of the time.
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
    // A job that is red for a test which passes only when isolated must not be called green.
    const isUnexplained = jobResults.size === 0 && idsWith(first, 'failed').length === 0
    if (isUnexplained && first.complete && 2 * first.seconds < time.remaining)
      return [...new Set([...first.results.keys(), ...doubtfulIn(first, modules)])]
    return first.results.has(WHOLE_SESSION) ? [WHOLE_SESSION] : doubtfulIn(first, modules, jobResults)
  }

  /** Where no test may get the network, there is nothing to compare with but the job's own results. */
  private leaveOutForNetwork(run: TestRun): void {
    if (this.sandbox.refusedConnections === 0) return
    const stopped = idsWith(run, 'failed').filter(
      (id) => complainsOfNetwork(errorTextOf(run.results.get(id))) || this.passedInJob(id),
    )
    this.leftOut.add(stopped, 'network', run, this.options.jobResults)
  }

  /** Returns the run, after further tries for the tests that a link in the private tree has stopped. */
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
    // Where the job could not write there either, the path itself may be the bug.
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
    'The tests may write only to their private copy of the checkout, HOME and TMPDIR. If the command has to write to the checkout itself, set workspace: in-place. To let it write anywhere, with patched code too, set isolate: off.',
  )
}
