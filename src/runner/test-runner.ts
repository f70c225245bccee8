import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Budget, stopwatch } from '../core/budget.js'
import { sum } from '../core/collections.js'
import { WHOLE_SESSION } from '../core/test-ids.js'
import type { Patch, TestRun } from '../core/types.js'
import { setsPythonPath } from '../source/project-files.js'
import type { Workspace } from '../workspace/workspace.js'
import { CannotStart } from './cannot-start.js'
import type { Ending, Launch } from './child.js'
import { findSyntaxError } from './compile.js'
import {
  lostProbe,
  type Withholding,
  withoutPrivileges,
  withPathOption,
  withScratch,
  withTemporaryFolder,
} from './environment.js'
import type { Hello } from './events.js'
import { findPython } from './find-python.js'
import { ForkServer } from './fork-server.js'
import { InstalledCopies } from './installed-copies.js'
import { Isolation, type IsolationOptions } from './isolation/isolation.js'
import { Limits } from './limits.js'
import { type PlanRequest, runProbed } from './probed-run.js'
import { isTreeBusy } from './process-tree.js'
import { RunRecord } from './run-record.js'
import { planOf, type RunRequest } from './run-request.js'
import { type JunitSource, runWholeCommand } from './whole-command.js'

export type { RunRequest }

export interface RunnerOptions {
  workspace: Workspace
  testCommand?: string
  /** The checkout's Python files. */
  sources: readonly string[]
  withholding: Withholding
  junit: JunitSource
  isolation: IsolationOptions
  onLog: (label: string, output: string) => void
  onStatus: (message: string) => void
}

const hasBegun = ({ results, current }: RunRecord) => results.size > 0 || current !== undefined

/** Runs the project's tests in fresh processes. The first run teaches it how. */
export class TestRunner {
  readonly limits: Limits
  readonly copies = new InstalledCopies()
  /** Undefined until the first run. False where the probe cannot get in, and only whole runs are possible. */
  hasProbe: boolean | undefined
  private hello: Hello | undefined
  /** The Python process that the command comes down to, where there is just one. */
  private direct: Launch | undefined
  /** The command with what else it takes to get the probe in, where PYTHONPATH alone does not. */
  private probedCommand: Launch | undefined
  private standing: Patch = []
  private readonly modules = new Set<string>()

  private constructor(
    private readonly options: RunnerOptions,
    private readonly command: Launch,
    private readonly scratch: string,
    private readonly isolation: Isolation,
    budget: Budget,
  ) {
    this.limits = new Limits(Math.max(3, budget.total / 10))
    this.listSources()
  }

  static async create(options: RunnerOptions, budget: Budget): Promise<TestRunner> {
    const { repository } = options.workspace
    const scratch = options.workspace.scratchFolder('s')
    const environment = withScratch(withoutPrivileges(process.env, options.withholding), scratch)
    const place = { directory: repository.projectDirectory, environment }
    const command = options.testCommand ?? [await findPython(place, repository.root, budget), '-m', 'pytest']
    const launch = { ...place, command }
    // What a test wrote to git's configuration or to our journal would take effect outside the walls.
    const folders = {
      writable: [repository.root, options.workspace.scratch],
      readOnly: [repository.gitDir],
      scratch,
    }
    const isolation = await Isolation.find(options.isolation, launch, folders, budget)
    return new TestRunner(options, launch, scratch, isolation, budget)
  }

  get commandLine(): string {
    const { command } = this.command
    return typeof command === 'string' ? command : command.join(' ')
  }

  get pythonVersion(): string | undefined {
    return this.hello?.version
  }

  /** The tests' Python, where it is known, and the terms on which the project's tools run. */
  get toolSetting(): { python?: string; launch: Launch } {
    return { python: this.hello?.python, launch: { ...this.isolated(this.command), pulse: undefined } }
  }

  run(request: RunRequest, budget: Budget): Promise<TestRun> {
    if (this.hasProbe !== undefined) return this.runAndTidy(request, budget)
    return this.isolation.settle(request, { run: this.runAndTidy.bind(this), modules: this.modules }, budget)
  }

  /** Undoes what forks did to the checkout. A fresh run does that by itself. */
  tidy(): Promise<void> {
    return this.options.workspace.tidy()
  }

  /** From now on these files are part of the project, for patched and unpatched runs alike. */
  keepInEveryRun(files: Patch): void {
    this.standing = files
  }

  /** For when the test process needs something that only the whole command provides, such as a service. */
  stopBypassingCommand(): boolean {
    const wasBypassing = this.direct !== undefined && typeof this.command.command === 'string'
    if (wasBypassing) this.direct = undefined
    return wasBypassing
  }

  /** Null where the project's Python is not known. */
  async syntaxError(patch: Patch, budget: Budget): Promise<string | undefined | null> {
    if (!this.hello) return null
    return findSyntaxError(this.hello.python, patch, this.options.workspace.scratchFolder('compile'), budget)
  }

  /** With `select`, it holds only those tests, or the tests of those modules. */
  async startForkServer(budget: Budget, select?: readonly string[]): Promise<ForkServer | undefined> {
    // A server sees the checkout as it is.
    if (this.standing.length > 0 || !this.direct) return undefined
    const folder = this.options.workspace.scratchFolder('server')
    // Servers run side by side, and their tests may use the same names for temporary files.
    const environment = withTemporaryFolder(this.direct.environment, folder)
    const launch = this.isolated({ ...this.direct, environment })
    return ForkServer.start(launch, this.plan({ select }), folder, this.limits, budget)
  }

  private async runAndTidy(request: RunRequest, budget: Budget): Promise<TestRun> {
    const { workspace } = this.options
    const run = await workspace
      .withPatch([...this.standing, ...(request.patch ?? [])], () => this.runOnce(request, budget))
      .finally(() => workspace.tidy())
    workspace.assertRoom()
    if (request.patch?.length) {
      this.isolation.notePatchedRun(run)
    } else {
      this.limits.learn(run.results.values())
      const inTests = sum([...run.results.values()].map(({ seconds }) => seconds))
      const startUp = run.complete ? run.seconds - inTests : run.startUp
      if (startUp !== undefined)
        this.limits.learnStartUp(startUp, request.select && this.hasProbe ? 'part' : 'whole')
    }
    return run
  }

  private async runOnce(request: RunRequest, budget: Budget): Promise<TestRun> {
    if (this.hasProbe === false) return this.runWithoutProbe(request, budget)
    // The user's command would install the project again, which takes long and changes the environment.
    const viaCommand = request.asTheUser && !this.copies.exist
    const usual = (viaCommand ? undefined : this.direct) ?? this.probedCommand ?? this.command
    const hashes = request.seed === undefined ? {} : { PYTHONHASHSEED: String(request.seed) }
    const launch = { ...usual, environment: { ...usual.environment, ...hashes, ...request.environment } }
    const record = new RunRecord()
    for (;;) {
      const ending = await this.runProcess(launch, request, record, budget)
      if (this.hasProbe === undefined) {
        const isWalledIn =
          ending.killed === 'timeout' || (!!ending.code && this.isolation.wouldYieldTo(ending.output))
        if (isWalledIn && !hasBegun(record)) throw new CannotStart(this.commandLine, ending)
        if (record.hellos.length === 0 && ending.killed !== 'budget')
          return this.tryPathOption(ending)
            ? this.runOnce(request, budget)
            : this.runWithoutProbe(request, budget)
        this.learnFrom(record, ending)
      }
      if (!this.isolation.isSettled) this.learnCopies(record)
      this.copies.takeOut(request.patch ?? [], record.dones)
      const died =
        ending.killed === 'budget' ? undefined : record.blame(ending.killed ?? 'crash', ending.output)
      // A test that hangs or kills the interpreter has failed; the others still get their turn.
      const goesOn = died && died !== WHOLE_SESSION && !request.stopAtFailure && !budget.exhausted
      if (!goesOn) return record.toRun(record.isComplete || died === WHOLE_SESSION)
    }
  }

  private async runProcess(
    launch: Launch,
    request: RunRequest,
    record: RunRecord,
    budget: Budget,
  ): Promise<Ending> {
    const { label, patch = [], patience = 'long' } = request
    const plan = this.plan({ ...planOf(request), skip: [...record.results.keys()] })
    const watch = this.limits.watch(record, patience, patch.length > 0)
    const secondsToStart = this.hasProbe ? Number.POSITIVE_INFINITY : this.isolation.secondsToStart(budget)
    let idleFor = stopwatch()
    const ending = await runProbed(this.isolated(launch), plan, this.options.workspace.scratchFolder('run'), {
      record,
      budget,
      onModule: (id) => this.modules.add(id),
      watch: (pid) => {
        if (!hasBegun(record) && record.quietFor() > secondsToStart / 2) {
          // A large project is slow to start because it has much to do, which is no sign of a missing service.
          if (pid && isTreeBusy(pid)) idleFor = stopwatch()
          if (record.quietFor() > secondsToStart && idleFor() > secondsToStart / 2) return 'timeout'
        }
        const { results, pending } = record
        if (label && pending > 0) this.options.onStatus(`${results.size} of ${results.size + pending} tests`)
        const hasSeenEnough = request.onceFailing?.exhausted && record.hasFailure && record.isWorthItsStart
        return hasSeenEnough ? 'budget' : watch(pid)
      },
    })
    if (label) this.options.onLog(label, ending.output)
    return ending
  }

  /** Returns whether there is another way in to try. */
  private tryPathOption({ output }: Ending): boolean {
    if (this.probedCommand || !lostProbe(output) || setsPythonPath(this.options.workspace.repository))
      return false
    this.probedCommand = { ...this.command, environment: withPathOption(this.command.environment) }
    return true
  }

  private learnFrom(record: RunRecord, ending: Ending): void {
    const { hellos } = record
    if (!hasBegun(record) && !ending.killed)
      throw new CannotStart(this.commandLine, ending, record.isComplete ? this.command.directory : undefined)
    this.hasProbe = true
    this.hello = hellos[0]
    if (hellos.length === 1 && this.hello?.arguments) {
      const { python, arguments: args, directory, environment, compiled } = this.hello
      const bytecode = compiled
        ? {}
        : { PYTHONPYCACHEPREFIX: this.plan({}).bytecode, PYTHONDONTWRITEBYTECODE: undefined }
      this.direct = { command: [python, ...args], directory, environment: { ...environment, ...bytecode } }
    }
  }

  /** From every run that makes up the baseline: isolation may have kept the first from importing anything. */
  private learnCopies({ dones }: RunRecord): void {
    this.copies.learn(dones)
    this.listSources()
  }

  private async runWithoutProbe({ label, patch = [] }: RunRequest, budget: Budget): Promise<TestRun> {
    const folder = this.options.workspace.scratchFolder('run')
    const watch = this.limits.watchWholeRun(patch.length > 0)
    const { run, ending } = await runWholeCommand(
      this.isolated(this.command),
      this.options.junit,
      folder,
      watch,
      budget,
    )
    if (label) this.options.onLog(label, ending.output)
    if (this.hasProbe === undefined && run.results.size === 0 && !ending.killed)
      throw new CannotStart(this.commandLine, ending)
    this.hasProbe = false
    return run
  }

  private isolated(launch: Launch): Launch {
    return { ...launch, enclose: this.isolation.enclose, pulse: this.options.workspace.pulse }
  }

  private plan(request: Partial<PlanRequest>): PlanRequest {
    const { root } = this.options.workspace.repository
    return {
      root,
      cache: join(this.scratch, 'pytest-cache'),
      bytecode: join(this.scratch, 'bytecode'),
      sources: join(this.scratch, 'sources.json'),
      ...request,
    }
  }

  private listSources(): void {
    writeFileSync(
      this.plan({}).sources,
      JSON.stringify({ files: this.options.sources, copies: this.copies.same }),
    )
  }
}
