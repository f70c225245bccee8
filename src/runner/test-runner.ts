import { availableParallelism } from 'node:os'
import { delimiter } from 'node:path'
import type { Budget } from '../core/budget.js'
import type { Patch, TestRun } from '../core/types.js'
import { ForkServer } from './forks/fork-server.js'
import type { Limits } from './limits.js'
import { type Launch, runToEnd } from './process/child.js'
import { findSyntaxError } from './python/launch/compile.js'
import { withTemporaryFolder } from './python/launch/environment.js'
import type { RunRequest } from './run-request.js'
import { isWrapped, type TestEnvironment } from './test-environment.js'
import type { TestProcesses } from './test-processes.js'
import type { TestSite } from './test-site.js'

export type { RunRequest }

/** Runs the project's tests in one environment. For another environment, make another runner with `with`. */
export class TestRunner {
  constructor(
    readonly environment: TestEnvironment,
    private readonly processes: TestProcesses,
    private readonly onPatchedRun: (run: TestRun) => void,
    private readonly forks?: Pick<TestRunner, 'run'>,
  ) {}

  /** A runner that passes requests for forks on to this pool, which belongs to the same environment. */
  withForks(forks: Pick<TestRunner, 'run'>): TestRunner {
    return new TestRunner(this.environment, this.processes, this.onPatchedRun, forks)
  }

  with(changes: Partial<TestEnvironment>): TestRunner {
    return new TestRunner({ ...this.environment, ...changes }, this.processes, this.onPatchedRun)
  }

  /**
   * A runner that always uses the user's command, for tests that need something it provides, such as a
   * service. Undefined if that would make no difference.
   */
  throughCommand(): TestRunner | undefined {
    const { command, direct, commandNeedsNetwork } = this.environment
    return direct && isWrapped(command) && !commandNeedsNetwork ? this.with({ direct: undefined }) : undefined
  }

  get hasProbe(): boolean {
    return this.environment.hasProbe
  }

  /** Whether two runs at once would share nothing but the files, whose sharing the working copy checks. */
  get mayOverlap(): boolean {
    const { hasProbe, network, direct } = this.environment
    return (
      hasProbe &&
      !!direct &&
      network === 'none' &&
      !!this.site.sandbox.kernel.method?.hasMounts &&
      availableParallelism() > 1
    )
  }

  get limits(): Limits {
    return this.processes.limits
  }

  get site(): TestSite {
    return this.processes.site
  }

  /** The user's command in the sandbox, as a template for running the project's other tools. */
  get toolLaunch(): Launch {
    return this.sandboxed(this.site.command)
  }

  async run(request: RunRequest, budget: Budget): Promise<TestRun> {
    const { processes, forks } = this
    if (forks && (request.process === 'fastest' || request.process === 'fork'))
      return forks.run(request, budget)
    const { hasProbe, network, leftOut, extraFiles, direct } = this.environment
    const [patch, launch] = [[...extraFiles, ...(request.patch ?? [])], this.launchFor(request)]
    // Python has read its variables, and pytest its settings, before a spawner forks.
    const maySpawn =
      launch === direct &&
      !(request.process || request.environment || request.seed) &&
      !patch.some(({ path }) => /\.(ini|toml|cfg)$/.test(path))
    const run = await processes.withPatch(patch, request, async () =>
      hasProbe
        ? processes.withProbe(launch, request, { network, skip: leftOut.skipped, maySpawn }, budget)
        : (await processes.withoutProbe(request, network, budget)).run,
    )
    if (request.patch?.length) this.onPatchedRun(run)
    else processes.learnDurations(run, request.select && hasProbe ? 'part' : 'whole')
    return leftOut.removeFrom(run)
  }

  /** Null if the project's Python is unknown, and undefined if the patch compiles. */
  async syntaxError(patch: Patch, budget: Budget): Promise<string | undefined | null> {
    const { python } = this.environment
    if (!python) return null
    const { copy } = this.site
    const run = (command: string[], directory: string) =>
      copy.share(copy.base, () =>
        runToEnd(this.sandboxed({ ...this.site.command, command, directory }), budget),
      )
    return findSyntaxError(python.path, patch, this.scratchFolder('compile'), run)
  }

  /** With `select`, the server collects only those tests or modules. */
  async startForkServer(temperature: 'warm' | 'cold', budget: Budget, select?: readonly string[]) {
    const { direct, extraFiles, packageOverlay, leftOut } = this.environment
    // A server sees only the files of the base copy, and so not the extra files.
    if (extraFiles.length > 0 || packageOverlay || !direct) return undefined
    const spare = temperature === 'warm' && !select ? await this.processes.spareServers.pop() : undefined
    if (spare?.isAlive) return spare
    const setUp = () => {
      const folder = this.scratchFolder('server')
      // Servers run side by side, and their tests may use the same names for temporary files.
      const environment = withTemporaryFolder(direct.environment, folder)
      const plan = this.processes.plan({ select, skip: leftOut.skipped })
      return { launch: this.sandboxed({ ...direct, environment }), plan, folder, limits: this.limits }
    }
    return ForkServer.start(setUp, temperature === 'warm', this.site.copy, budget)
  }

  /** Keeps a warm server of the whole suite, which may still be starting, for the next caller that asks for one. */
  keepForkServer(server: ForkServer | Promise<ForkServer | undefined>): void {
    // That caller meets the same error when it starts its own.
    this.processes.spareServers.push(Promise.resolve(server).catch(() => undefined))
  }

  get hasSpareServer(): boolean {
    return this.processes.spareServers.length > 0
  }

  private launchFor({ process }: RunRequest): Launch {
    const { command, direct, copies, commandNeedsNetwork, packageOverlay } = this.environment
    if (packageOverlay) {
      const { environment, ...launch } = direct ?? command
      const PYTHONPATH = [environment.PYTHONPATH, ...packageOverlay].filter(Boolean).join(delimiter)
      return { ...launch, environment: { ...environment, PYTHONPATH } }
    }
    // The user's command would install the project again, which takes long and may need the network.
    const usesCommand = process === 'user-command' && !copies.exist && !commandNeedsNetwork
    return usesCommand ? command : (direct ?? command)
  }

  private sandboxed(launch: Launch): Launch {
    return this.site.sandbox.around(launch, this.environment.network)
  }

  private scratchFolder(name: string): string {
    return this.processes.options.workspace.scratchFolder(name)
  }
}
