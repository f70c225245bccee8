import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Budget, stopwatch } from '../core/budget.js'
import { sum } from '../core/collections.js'
import { UserError } from '../core/errors.js'
import { WHOLE_SESSION } from '../core/test-ids.js'
import type { Patch, TestRun } from '../core/types.js'
import { listSome } from '../core/words.js'
import { setsPythonPath } from '../source/project-files.js'
import { removeTree } from '../workspace/files.js'
import type { Workspace } from '../workspace/workspace.js'
import { CannotStart } from './cannot-start.js'
import { type Ending, type Launch, runToEnd } from './child.js'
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
import { type Attempt, Isolation, type IsolationOptions } from './isolation/isolation.js'
import type { LeftOut } from './isolation/left-out.js'
import type { SandboxSettings } from './isolation/sandbox.js'
import { Limits } from './limits.js'
import { type PlanRequest, runProbed } from './probed-run.js'
import { isTreeBusy } from './process-tree.js'
import { RunRecord } from './run-record.js'
import { planOf, type RunRequest } from './run-request.js'
import { TestSite } from './test-site.js'
import { type JunitSource, runWholeCommand } from './whole-command.js'

export type { RunRequest }

export interface RunnerOptions {
  workspace: Workspace
  settings: SandboxSettings & { testCommand?: string }
  /** The checkout's Python files. */
  sources: readonly string[]
  withholding: Withholding
  /** Reads the reports that a command has written under a root. */
  junit: (root: string) => JunitSource
  isolation: IsolationOptions
  onLog: (label: string, output: string) => void
  onStatus: (message: string) => void
}

const hasBegun = ({ results, current }: RunRecord) => results.size > 0 || current !== undefined

const missesModule = ({ results }: TestRun) =>
  [...results.values()].some(({ traceback }) => traceback?.includes('ModuleNotFoundError'))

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

  private readonly isolation: Isolation
  private hasKeptBuildProducts = false

  private constructor(
    private readonly options: RunnerOptions,
    readonly site: TestSite,
    readonly commandLine: string,
    private readonly scratch: string,
    budget: Budget,
  ) {
    this.isolation = new Isolation(site.sandbox, options.isolation)
    this.limits = new Limits(Math.max(3, budget.total / 10))
    this.listSources()
  }

  static async create(options: RunnerOptions, budget: Budget): Promise<TestRunner> {
    const { workspace, settings } = options
    const { projectDirectory, root } = workspace.checkout
    const scratch = workspace.scratchFolder('s')
    const environment = withScratch(withoutPrivileges(process.env, options.withholding), scratch)
    const place = { directory: projectDirectory, environment }
    const command = settings.testCommand ?? [await findPython(place, root, budget), '-m', 'pytest']
    const site = await TestSite.create(workspace, { ...place, command }, settings, budget)
    return new TestRunner(options, site, [command].flat().join(' '), scratch, budget)
  }

  /** The tests that cannot run in the sandbox. Known after the first run. */
  get leftOut(): LeftOut {
    return this.isolation.leftOut
  }

  get pythonVersion(): string | undefined {
    return this.hello?.version
  }

  /** The tests' Python, where it is known, and the terms on which the project's tools run. */
  get toolSetting(): { python?: string; launch: Launch } {
    return { python: this.hello?.python, launch: this.isolated(this.site.command) }
  }

  async run(request: RunRequest, budget: Budget): Promise<TestRun> {
    const { isolation, modules, site } = this
    if (!isolation.isSettled)
      return isolation.settle(request, { run: this.runInCopy.bind(this), modules, site }, budget)
    return isolation.leftOut.removeFrom(await this.runInCopy(request, { network: isolation.network }, budget))
  }

  /** From now on these files are part of the project, for patched and unpatched runs alike. */
  keepInEveryRun(files: Patch): void {
    this.standing = files
  }

  /** For when the test process needs something that only the whole command provides, such as a service. */
  stopBypassingCommand(): boolean {
    const wasBypassing = this.direct !== undefined && this.hasWrapper && !this.isolation.commandNeedsNetwork
    if (wasBypassing) this.direct = undefined
    return wasBypassing
  }

  /** Null where the project's Python is not known. */
  async syntaxError(patch: Patch, budget: Budget): Promise<string | undefined | null> {
    if (!this.hello) return null
    const run = (command: string[], directory: string) =>
      this.site.copy.share(this.site.copy.base, () =>
        runToEnd(this.isolated({ ...this.site.command, command, directory }), budget),
      )
    return findSyntaxError(this.hello.python, patch, this.options.workspace.scratchFolder('compile'), run)
  }

  /** With `select`, it holds only those tests, or the tests of those modules. */
  async startForkServer(temperature: 'warm' | 'cold', budget: Budget, select?: readonly string[]) {
    const { direct, limits } = this
    // A server sees the files as they are.
    if (this.standing.length > 0 || !direct) return undefined
    const setUp = () => {
      const folder = this.options.workspace.scratchFolder('server')
      // Servers run side by side, and their tests may use the same names for temporary files.
      const environment = withTemporaryFolder(direct.environment, folder)
      const plan = this.plan({ select, skip: this.isolation.leftOut.skipped })
      return { launch: this.isolated({ ...direct, environment }), plan, folder, limits }
    }
    return ForkServer.start(setUp, temperature === 'warm', this.site.copy, budget)
  }

  private get hasWrapper(): boolean {
    return typeof this.site.command.command === 'string'
  }

  private async runInCopy(request: RunRequest, attempt: Attempt, budget: Budget): Promise<TestRun> {
    const { site } = this
    const patch = [...this.standing, ...(request.patch ?? [])]
    const run = await site.withPatch(patch, async () => {
      const run = await this.runOnce(request, attempt, budget)
      // No test has run, so all that is new is the command's own.
      if (attempt.purpose === 'prepare' && this.hasProbe) site.copy.keepBuildProducts(this.options.sources)
      return request.findsDamage && !site.isInPlace ? { ...run, damage: site.copy.damage(patch) } : run
    })
    this.options.workspace.assertRoom()
    if (attempt.purpose === 'start' && missesModule(run) && site.letUvInstall()) {
      this.hasProbe = this.direct = undefined
      this.hasKeptBuildProducts = false
      return this.runInCopy(request, attempt, budget)
    }
    if (request.patch?.length) {
      this.isolation.notePatchedRun(run)
    } else if (attempt.purpose !== 'prepare') {
      this.limits.learn(run.results.values())
      const inTests = sum([...run.results.values()].map(({ seconds }) => seconds))
      const startUp = run.complete ? run.seconds - inTests : run.startUp
      if (startUp !== undefined)
        this.limits.learnStartUp(startUp, request.select && this.hasProbe ? 'part' : 'whole')
    }
    return run
  }

  private async runOnce(request: RunRequest, attempt: Attempt, budget: Budget): Promise<TestRun> {
    if (this.hasProbe === false) return this.runWithoutProbe(request, attempt, budget)
    // The user's command would install the project again, which takes long and may need the network.
    const viaCommand = request.asTheUser && !this.copies.exist && !this.isolation.commandNeedsNetwork
    const usual = (viaCommand ? undefined : this.direct) ?? this.probedCommand ?? this.site.command
    const hashes = request.seed === undefined ? {} : { PYTHONHASHSEED: String(request.seed) }
    const launch = { ...usual, environment: { ...usual.environment, ...hashes, ...request.environment } }
    const record = new RunRecord((text) => this.site.copy.paths.publicText(text))
    for (;;) {
      const ending = await this.runProcess(launch, request, attempt, record, budget)
      if (attempt.purpose && !hasBegun(record)) {
        const isStopped =
          ending.killed === 'timeout' ||
          (!!ending.code && this.isolation.mayHaveStopped(ending.output, attempt))
        if (record.hellos.length === 0 && !isStopped && ending.killed !== 'budget' && !this.hasProbe)
          return this.tryPathOption(ending)
            ? this.runOnce(request, attempt, budget)
            : this.runWithoutProbe(request, attempt, budget)
        const isPrepared = attempt.purpose === 'prepare' && record.hellos.length > 0
        const searched = record.isComplete ? this.options.workspace.checkout.projectDirectory : undefined
        if (!isPrepared && (isStopped || !ending.killed))
          throw new CannotStart(this.commandLine, ending, searched)
      }
      if (this.hasProbe === undefined) this.learnFrom(record)
      if (!this.isolation.isSettled) this.learnCopies(record)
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
    attempt: Attempt,
    record: RunRecord,
    budget: Budget,
  ): Promise<Ending> {
    const { label, patch = [], patience = 'long' } = request
    const folder = this.options.workspace.scratchFolder('run')
    // Later runs skip the wrapper, and need what it has built. The probe waits, so that no test has written yet.
    const mayHaveBuilt = this.hasWrapper && !this.hasKeptBuildProducts && attempt.purpose
    let resumeFile = mayHaveBuilt ? join(folder, 'resume') : undefined
    const skip = [...record.results.keys(), ...this.isolation.leftOut.skipped]
    const plan = this.plan({ ...planOf(request), skip, resume_file: resumeFile })
    const watch = this.limits.watch(record, patience, patch.length > 0)
    // What a patched run leaves in the temporary folder goes with it.
    const environment =
      patch.length > 0 ? withTemporaryFolder(launch.environment, folder) : launch.environment
    let idleFor = stopwatch()
    const ending = await runProbed(this.isolated({ ...launch, environment }, attempt), plan, folder, {
      record,
      budget,
      onModule: (id) => this.modules.add(id),
      watch: (pid) => {
        if (resumeFile && record.hellos.length > 0) {
          this.site.copy.keepBuildProducts(this.options.sources)
          this.hasKeptBuildProducts = true
          writeFileSync(resumeFile, '')
          resumeFile = undefined
        }
        const secondsToStart = attempt.purpose
          ? this.isolation.secondsToStart(attempt, budget)
          : Number.POSITIVE_INFINITY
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
    // Before the folder goes, which may be what has filled the disk.
    this.options.workspace.assertRoom()
    removeTree(folder)
    return this.logged(label, ending)
  }

  /** The ending as people are to read it. */
  private logged(label: string | undefined, ending: Ending): Ending {
    const output = this.site.copy.paths.publicText(ending.output)
    if (label) this.options.onLog(label, output)
    return { ...ending, output }
  }

  /** Returns whether there is another way in to try. */
  private tryPathOption({ output }: Ending): boolean {
    if (this.probedCommand || !lostProbe(output) || setsPythonPath(this.options.workspace.repository))
      return false
    const { command } = this.site
    this.probedCommand = { ...command, environment: withPathOption(command.environment) }
    return true
  }

  private learnFrom({ hellos }: RunRecord): void {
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
    const missed = dones.flatMap(({ fromCheckout }) => fromCheckout)
    if (missed.length > 0) {
      throw new UserError(
        `The tests load ${listSome([...new Set(missed)])} from the checkout itself, and not from Regreen's private copy, so no patch would reach them.`,
        'Use paths that start at the project in the test command and its scripts, or set workspace: in-place.',
      )
    }
    this.copies.learn(dones)
    this.listSources()
  }

  private async runWithoutProbe(request: RunRequest, attempt: Attempt, budget: Budget): Promise<TestRun> {
    const { label, patch = [] } = request
    const { run, ending } = await runWholeCommand(
      this.isolated(this.site.command, attempt),
      this.options.junit(this.site.root),
      this.options.workspace.scratchFolder('run'),
      this.limits.watchWholeRun(patch.length > 0),
      budget,
    )
    const shown = this.logged(label, ending)
    if (attempt.purpose && run.results.size === 0 && !ending.killed)
      throw new CannotStart(this.commandLine, shown)
    this.hasProbe = false
    const results = JSON.parse(this.site.copy.paths.publicText(JSON.stringify([...run.results])))
    const found: TestRun['results'] = new Map(results)
    return { ...run, results: found, collected: [...found.keys()] }
  }

  private isolated(launch: Launch, { network }: Attempt = this.isolation): Launch {
    return this.site.sandbox.around(launch, network)
  }

  private plan(request: Partial<PlanRequest>): PlanRequest {
    return {
      root: this.site.root,
      checkout: this.options.workspace.checkout.root,
      cache: join(this.scratch, 'pytest-cache'),
      bytecode: join(this.scratch, 'bytecode'),
      sources: join(this.options.workspace.scratch, 'sources.json'),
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
