import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Budget } from '../core/budget.js'
import { sum } from '../core/collections.js'
import type { Patch, TestResult, TestRun } from '../core/types.js'
import { WHOLE_SESSION } from '../python/test-ids.js'
import { failingExampleIn } from '../python/tracebacks.js'
import { removeTree } from '../workspace/files.js'
import type { Workspace } from '../workspace/workspace.js'
import type { ForkServer } from './forks/fork-server.js'
import { Spawner } from './forks/spawner.js'
import type { Network } from './isolation/sandbox.js'
import { Limits } from './limits.js'
import { type PlanRequest, runProbed, startServing } from './probed-run.js'
import type { Ending, Launch } from './process/child.js'
import { withTemporaryFolder } from './python/launch/environment.js'
import { RunRecord } from './run-record.js'
import { planOf, type RunRequest } from './run-request.js'
import type { TestSite } from './test-site.js'
import { type JunitSource, runWholeCommand } from './whole-command.js'

export interface ProcessOptions {
  workspace: Workspace
  /** The checkout's Python files. */
  sources: readonly string[]
  /** Reads the reports that a command has written under a root. */
  junit: (root: string) => JunitSource
  onLog: (label: string, output: string) => void
  onStatus: (message: string) => void
}

/** A run's restrictions, and the hooks through which `Discovery` watches the first runs. */
export interface Supervisor {
  network: Network
  skip: readonly string[]
  /** Whether the process may be a fork of one that has only imported pytest. */
  maySpawn?: boolean
  onModule?(id: string): void
  /** Called before each process. Its `watch` is polled, and may stop the process. */
  onStart?(
    record: RunRecord,
    folder: string,
  ): { plan: Partial<PlanRequest>; watch(pid: number | undefined): 'timeout' | undefined }
  /** Called after each process. If it returns a run, that replaces the current one. */
  onEnd?(record: RunRecord, ending: Ending): Promise<TestRun | undefined>
}

/** Starts test processes in the sandbox, and builds a run from what they report. */
export class TestProcesses {
  readonly limits: Limits
  readonly spareServers: Promise<ForkServer | undefined>[] = []
  private spawner: Spawner | undefined
  private readonly examples: Record<string, string> = {}

  constructor(
    readonly options: ProcessOptions,
    readonly site: TestSite,
    private readonly scratch: string,
    budget: Budget,
  ) {
    this.limits = new Limits(Math.max(3, budget.total / 10))
    this.listSources({})
  }

  /** Calls `work` with the patch applied to the files that the tests see. */
  async withPatch(
    patch: Patch,
    { findsDamage, snapshotFiles, overlaps }: RunRequest,
    work: () => Promise<TestRun>,
  ): Promise<TestRun> {
    const { site } = this
    const runAndRead = async () => {
      const run = { ...(await work()), files: snapshotFiles && site.read(snapshotFiles) }
      return findsDamage && !site.isInPlace ? { ...run, damage: site.copy.damage(patch) } : run
    }
    const run = await site.withPatch(patch, runAndRead, overlaps)
    this.options.workspace.assertRoom()
    return run
  }

  /** Later runs try the examples with which Hypothesis made these tests fail first. */
  pinExamples(results: Iterable<TestResult>): void {
    for (const { id, traceback } of results) {
      const example = traceback && failingExampleIn(traceback)
      if (example) this.examples[id] ??= example
    }
  }

  /** Sets the timeouts of later runs from the durations in an unpatched run. */
  learnDurations(run: TestRun, extent: 'part' | 'whole'): void {
    this.limits.learn(run.results.values())
    const inTests = sum([...run.results.values()].map(({ seconds }) => seconds))
    const startUp = run.complete ? run.seconds - inTests : run.startUp
    if (startUp !== undefined) this.limits.learnStartUp(startUp, extent)
  }

  async withProbe(
    given: Launch,
    request: RunRequest,
    supervisor: Supervisor,
    budget: Budget,
  ): Promise<TestRun> {
    const launch = withVariablesOf(request, given)
    const record = new RunRecord((text) => this.site.copy.paths.publicText(text))
    for (;;) {
      const ending = await this.runProcess(launch, request, supervisor, record, budget)
      const instead = await supervisor.onEnd?.(record, ending)
      if (instead) return instead
      const died =
        ending.killed === 'budget' ? undefined : record.blame(ending.killed ?? 'crash', ending.output)
      // A test that hangs or crashes the interpreter has failed. A new process runs the remaining tests.
      const goesOn = died && died !== WHOLE_SESSION && !request.stopAtFailure && !budget.exhausted
      if (!goesOn) return record.toRun(record.isComplete || died === WHOLE_SESSION)
    }
  }

  /** Runs the whole command, and reads the junit report that it writes. */
  async withoutProbe(request: RunRequest, network: Network, budget: Budget) {
    const { label, patch = [] } = request
    const { site, options } = this
    const { run, ending } = await runWholeCommand(
      site.sandbox.around(withVariablesOf(request, site.command), network),
      options.junit(site.root),
      options.workspace.scratchFolder('run'),
      this.limits.watchWholeRun(patch.length > 0),
      budget,
    )
    const shown = JSON.parse(site.copy.paths.publicText(JSON.stringify([...run.results])))
    const results: TestRun['results'] = new Map(shown)
    return { run: { ...run, results, collected: [...results.keys()] }, ending: this.logged(label, ending) }
  }

  plan(request: Partial<PlanRequest>): PlanRequest {
    return {
      root: this.site.root,
      checkout: this.options.workspace.checkout.root,
      cache: join(this.scratch, 'pytest-cache'),
      bytecode: join(this.scratch, 'bytecode'),
      sources: join(this.options.workspace.scratch, 'sources.json'),
      examples: this.examples,
      ...request,
    }
  }

  /** Lists the checkout's files for the probe, with the installed files that are copies of them. */
  listSources(copies: Record<string, string>): void {
    writeFileSync(this.plan({}).sources, JSON.stringify({ files: this.options.sources, copies }))
  }

  private async runProcess(
    launch: Launch,
    request: RunRequest,
    supervisor: Supervisor,
    record: RunRecord,
    budget: Budget,
  ): Promise<Ending> {
    const { label, patch = [], timeout = 'long' } = request
    const folder = this.options.workspace.scratchFolder('run')
    const start = supervisor.onStart?.(record, folder)
    const skip = [...record.results.keys(), ...supervisor.skip]
    const plan = this.plan({ ...planOf(request), skip, ...start?.plan })
    const watchLimits = request.parallel
      ? this.limits.watchWholeRun(patch.length > 0)
      : this.limits.watch(record, timeout, patch.length > 0)
    // A patched run gets its own temporary folder, which is deleted afterwards.
    const environment =
      patch.length > 0 || request.overlaps
        ? withTemporaryFolder(launch.environment, folder)
        : launch.environment
    const sandboxed = this.site.sandbox.around({ ...launch, environment }, supervisor.network)
    const ending = await runProbed(sandboxed, plan, folder, {
      record,
      budget,
      spawner: supervisor.maySpawn ? this.spawnerFor(launch, supervisor.network) : undefined,
      onModule: (id) => supervisor.onModule?.(id),
      watch: (pid) => {
        if (start?.watch(pid)) return 'timeout'
        const { results, pending } = record
        if (label && pending > 0) this.options.onStatus(`${results.size} of ${results.size + pending} tests`)
        const hasSeenEnough = request.onceFailing?.exhausted && record.hasFailure && record.isWorthItsStart
        return hasSeenEnough ? 'budget' : watchLimits(pid)
      },
    })
    // Check before deleting the folder, which may be what filled the disk.
    this.options.workspace.assertRoom()
    removeTree(folder)
    return this.logged(label, ending)
  }

  /** Every caller that may spawn has the same launch. A spawner that has ended by itself is not started again. */
  private spawnerFor(launch: Launch, network: Network): Spawner | undefined {
    if (!this.spawner && process.platform !== 'win32') {
      const folder = this.options.workspace.scratchFolder('spawner')
      const environment = withTemporaryFolder(launch.environment, folder)
      const sandboxed = this.site.sandbox.around({ ...launch, environment }, network)
      this.spawner = new Spawner(startServing(sandboxed, this.plan({ spawns: true }), folder))
    }
    return this.spawner?.isAlive ? this.spawner : undefined
  }

  /** Logs the output, with the checkout's paths in place of the private copy's. */
  private logged(label: string | undefined, ending: Ending): Ending {
    const output = this.site.copy.paths.publicText(ending.output)
    if (label) this.options.onLog(label, output)
    return { ...ending, output }
  }
}

function withVariablesOf({ seed, environment }: RunRequest, launch: Launch): Launch {
  const hashes = seed === undefined ? {} : { PYTHONHASHSEED: String(seed) }
  return { ...launch, environment: { ...launch.environment, ...hashes, ...environment } }
}
