import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Budget, stopwatch } from '../core/budget.js'
import { UserError } from '../core/errors.js'
import { listSome } from '../core/text/words.js'
import type { TestRun } from '../core/types.js'
import { setsPythonPath } from '../python/project-files.js'
import type { Hello } from './events.js'
import { Isolation, type IsolationOptions, type StartAttempt } from './isolation/isolation.js'
import type { SandboxSettings } from './isolation/sandbox.js'
import type { Limits } from './limits.js'
import { CannotStart } from './process/cannot-start.js'
import type { Ending, Launch } from './process/child.js'
import { isTreeBusy } from './process/process-tree.js'
import {
  lostProbe,
  type Withholding,
  withoutPrivileges,
  withPathOption,
  withScratch,
} from './python/launch/environment.js'
import { findPython } from './python/launch/find-python.js'
import { InstalledCopies } from './python/launch/installed-copies.js'
import type { RunRecord } from './run-record.js'
import type { RunRequest } from './run-request.js'
import { isWrapped, type TestEnvironment } from './test-environment.js'
import { type ProcessOptions, type Supervisor, TestProcesses } from './test-processes.js'
import { TestRunner } from './test-runner.js'
import { TestSite } from './test-site.js'

export interface DiscoveryOptions extends ProcessOptions {
  settings: SandboxSettings & { testCommand?: string }
  withholding: Withholding
  isolation: IsolationOptions
}

const hasBegun = ({ results, current }: RunRecord) => results.size > 0 || current !== undefined

const missesModule = ({ results }: TestRun) =>
  [...results.values()].some(({ traceback }) => traceback?.includes('ModuleNotFoundError'))

/**
 * Makes the first test run, retrying in other ways until the tests start, to find their `TestEnvironment`.
 */
export class Discovery {
  private readonly copies = new InstalledCopies()
  private readonly modules = new Set<string>()
  private hasProbe: boolean | undefined
  private hello: Hello | undefined
  private direct: Launch | undefined
  /** The command with an extra option that loads the probe, if PYTHONPATH alone does not. */
  private probedCommand: Launch | undefined
  private hasKeptBuildProducts = false
  private usesWorkers = false

  private constructor(
    private readonly processes: TestProcesses,
    private readonly isolation: Isolation,
    readonly commandLine: string,
  ) {}

  /** Makes the working copy, and finds the test command. */
  static async prepare(options: DiscoveryOptions, budget: Budget): Promise<Discovery> {
    const { workspace, settings } = options
    const { projectDirectory, root } = workspace.checkout
    const scratch = workspace.scratchFolder('s')
    const environment = withScratch(withoutPrivileges(process.env, options.withholding), scratch)
    const place = { directory: projectDirectory, environment }
    const command = settings.testCommand ?? [await findPython(place, root, budget), '-m', 'pytest']
    const site = await TestSite.create(workspace, { ...place, command }, settings, budget)
    const processes = new TestProcesses(options, site, scratch, budget)
    processes.pinExamples(options.isolation.jobResults?.values() ?? [])
    return new Discovery(
      processes,
      new Isolation(site.sandbox, options.isolation),
      [command].flat().join(' '),
    )
  }

  get limits(): Limits {
    return this.processes.limits
  }

  /** The results omit the tests that cannot run in the sandbox. */
  async firstRun(request: RunRequest, budget: Budget): Promise<{ run: TestRun; runner: TestRunner }> {
    const { processes, isolation, modules } = this
    const { site } = processes
    const run = await isolation.settle(request, { run: this.attempt.bind(this), modules, site }, budget)
    processes.pinExamples(run.results.values())
    const environment: TestEnvironment = {
      commandLine: this.commandLine,
      command: this.probedCommand ?? site.command,
      direct: this.direct,
      hasProbe: !!this.hasProbe,
      usesWorkers: this.usesWorkers,
      python: this.hello && { path: this.hello.python, version: this.hello.version },
      network: isolation.network,
      commandNeedsNetwork: isolation.commandNeedsNetwork,
      leftOut: isolation.leftOut,
      copies: this.copies,
      extraFiles: [],
    }
    return {
      run,
      runner: new TestRunner(environment, processes, (patched) => isolation.notePatchedRun(patched)),
    }
  }

  private async attempt(request: RunRequest, attempt: StartAttempt, budget: Budget): Promise<TestRun> {
    const { processes } = this
    const run = await processes.withPatch([], request, async () => {
      const run = await this.runOnce(request, attempt, budget)
      // No test has run, so the command itself created every new file.
      if (attempt.purpose === 'prepare' && this.hasProbe) this.keepBuildProducts()
      return run
    })
    if (attempt.purpose === 'start' && missesModule(run) && processes.site.letUvInstall()) {
      this.hasProbe = this.direct = undefined
      this.hasKeptBuildProducts = false
      return this.attempt(request, attempt, budget)
    }
    if (attempt.purpose !== 'prepare')
      processes.learnDurations(run, request.select && this.hasProbe ? 'part' : 'whole')
    return run
  }

  private runOnce(request: RunRequest, attempt: StartAttempt, budget: Budget): Promise<TestRun> {
    if (this.hasProbe === false) return this.runWithoutProbe(request, attempt, budget)
    const supervisor: Supervisor = {
      network: attempt.network,
      skip: this.isolation.leftOut.skipped,
      onModule: (id) => this.modules.add(id),
      onStart: attempt.purpose && ((record, folder) => this.watchStart(record, folder, attempt, budget)),
      onEnd: async (record, ending) => {
        if (attempt.purpose && !hasBegun(record) && this.lacksProbe(record, ending, attempt)) {
          return this.tryPathOption(ending)
            ? this.runOnce(request, attempt, budget)
            : this.runWithoutProbe(request, attempt, budget)
        }
        this.learnFrom(record)
        return undefined
      },
    }
    const launch = this.direct ?? this.probedCommand ?? this.processes.site.command
    return this.processes.withProbe(launch, request, supervisor, budget)
  }

  private watchStart(record: RunRecord, folder: string, attempt: StartAttempt, budget: Budget) {
    // Later runs skip the wrapper (such as tox or make), but need the files that it built. The probe pauses
    // while they are saved, so that no test has written anything yet.
    const mayHaveBuilt = isWrapped(this.processes.site.command) && !this.hasKeptBuildProducts
    let resumeFile = mayHaveBuilt ? join(folder, 'resume') : undefined
    let idleFor = stopwatch()
    const watch = (pid: number | undefined) => {
      if (resumeFile && record.hellos.length > 0) {
        this.keepBuildProducts()
        this.hasKeptBuildProducts = true
        writeFileSync(resumeFile, '')
        resumeFile = undefined
      }
      const seconds = this.isolation.secondsToStart(attempt, budget)
      if (hasBegun(record) || record.quietFor() <= seconds / 2) return undefined
      // A busy process is just a large project starting, and is not waiting for an unreachable service.
      if (pid && isTreeBusy(pid)) idleFor = stopwatch()
      return record.quietFor() > seconds && idleFor() > seconds / 2 ? ('timeout' as const) : undefined
    }
    return { plan: { resume_file: resumeFile }, watch }
  }

  /** Whether no test began because the probe was not loaded. Throws if the command itself is at fault. */
  private lacksProbe(record: RunRecord, ending: Ending, attempt: StartAttempt): boolean {
    const isStopped =
      ending.killed === 'timeout' || (!!ending.code && this.isolation.mayHaveStopped(ending.output, attempt))
    if (record.hellos.length === 0 && !isStopped && ending.killed !== 'budget' && !this.hasProbe) return true
    const isPrepared = attempt.purpose === 'prepare' && record.hellos.length > 0
    const searched = record.isComplete
      ? this.processes.options.workspace.checkout.projectDirectory
      : undefined
    if (!isPrepared && (isStopped || !ending.killed))
      throw new CannotStart(this.commandLine, ending, searched)
    return false
  }

  private keepBuildProducts(): void {
    this.processes.site.copy.keepBuildProducts(this.processes.options.sources)
  }

  /**
   * Switches to loading the probe through pytest's `pythonpath` option. Returns false if that cannot help.
   */
  private tryPathOption({ output }: Ending): boolean {
    const { site, options } = this.processes
    if (this.probedCommand || !lostProbe(output) || setsPythonPath(options.workspace.repository)) return false
    this.probedCommand = { ...site.command, environment: withPathOption(site.command.environment) }
    return true
  }

  private learnFrom({ hellos, dones, usesWorkers }: RunRecord): void {
    this.usesWorkers = usesWorkers && hellos.length === 1
    if (this.hasProbe === undefined) {
      this.hasProbe = true
      this.hello = hellos[0]
      if (hellos.length === 1 && this.hello?.arguments) {
        const { python, arguments: args, directory, environment, compiled } = this.hello
        const bytecode = compiled
          ? {}
          : { PYTHONPYCACHEPREFIX: this.processes.plan({}).bytecode, PYTHONDONTWRITEBYTECODE: undefined }
        this.direct = { command: [python, ...args], directory, environment: { ...environment, ...bytecode } }
      }
    }
    // Checked after every attempt, since the sandbox may have stopped the first before it imported anything.
    const missed = dones.flatMap(({ fromCheckout }) => fromCheckout)
    if (missed.length > 0) {
      throw new UserError(
        `The tests load ${listSome([...new Set(missed)])} from the checkout itself instead of Regreen's private copy, so patches would have no effect.`,
        'Use paths relative to the project in the test command and its scripts, or set workspace: in-place.',
      )
    }
    this.copies.learn(dones)
    this.processes.listSources(this.copies.same)
  }

  private async runWithoutProbe(
    request: RunRequest,
    attempt: StartAttempt,
    budget: Budget,
  ): Promise<TestRun> {
    const { run, ending } = await this.processes.withoutProbe(request, attempt.network, budget)
    if (attempt.purpose && run.results.size === 0 && !ending.killed)
      throw new CannotStart(this.commandLine, ending)
    this.hasProbe = false
    return run
  }
}
