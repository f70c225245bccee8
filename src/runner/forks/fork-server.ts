import type { Budget } from '../../core/budget.js'
import { hunksOf } from '../../core/patches/diff.js'
import type { Patch, TestRun } from '../../core/types.js'
import type { Folder } from '../../workspace/copy/layout.js'
import type { WorkingCopy } from '../../workspace/copy/working-copy.js'
import type { Limits } from '../limits.js'
import { type PlanRequest, startServing } from '../probed-run.js'
import type { Child, Ending, Launch } from '../process/child.js'
import { killTree } from '../process/process-tree.js'
import { RunRecord } from '../run-record.js'
import { noRun, type RunRequest } from '../run-request.js'
import { ProbeChannel } from './probe-channel.js'

export interface ServerSetup {
  launch: Launch
  plan: PlanRequest
  /** An empty folder for this server alone. */
  folder: string
  limits: Limits
}

const editsOf = (patch: Patch) =>
  Object.fromEntries(
    patch.map((edit) => [
      edit.path,
      hunksOf(edit).map(({ oldStart, removed, added }) => [
        oldStart - 1,
        oldStart - 1 + removed.length,
        Buffer.from(added.join(''), 'latin1').toString('base64'),
      ]),
    ]),
  )

/**
 * A pytest process that forks for each patch. In a cold server, each fork imports the patched project. A warm
 * server has already collected the tests, and each fork only swaps in the edited functions.
 */
export class ForkServer {
  private readonly channel: ProbeChannel

  /** The files that this server's forks need: the base copy, plus whatever importing the tests wrote. */
  private layout: Folder

  private constructor(
    private readonly child: Child,
    private readonly limits: Limits,
    private readonly copy: WorkingCopy,
  ) {
    this.layout = copy.base
    this.channel = new ProbeChannel(child)
  }

  /** Undefined on systems without fork(), or if the server fails to start. */
  static async start(setUp: () => ServerSetup, isWarm: boolean, copy: WorkingCopy, budget: Budget) {
    if (process.platform === 'win32') return undefined
    let server: ForkServer | undefined
    await copy.share(copy.base, async () => {
      // `share` repeats this callback if another server's fork wrote to the copy meanwhile.
      await server?.stop()
      const { launch, plan, folder, limits } = setUp()
      const child = startServing(launch, { ...plan, serve: true, stop_at_failure: true }, folder)
      server = new ForkServer(child, limits, copy)
      if ((await server.becomesReady(budget)) && isWarm) {
        server.channel.send({ warm_up: true })
        await server.becomesReady(budget)
      }
      server.layout = copy.capture()
    })
    return server?.isAlive ? server : undefined
  }

  /** Whether starting this server wrote files to the copy, which a second server would have to share. */
  get hasWritten(): boolean {
    return this.layout !== this.copy.base
  }

  /** Undefined if this server cannot run the request. */
  async run(request: RunRequest, budget: Budget): Promise<TestRun | undefined> {
    const canSend = (request.patch ?? []).every(
      ({ path, before, after }) => before && after && path.endsWith('.py'),
    )
    return canSend ? this.copy.share(this.layout, () => this.fork(request, budget)) : undefined
  }

  private async fork(request: RunRequest, budget: Budget): Promise<TestRun | undefined> {
    const { patch = [], select: tests = [], experiment } = request
    this.channel.send({
      edits: editsOf(patch),
      tests,
      experiment,
      terse: request.terse,
      stop_at_failure: !!request.stopAtFailure,
      cpu_seconds: request.shortTimeout ? tests.map((id) => this.limits.shortTimeoutSeconds(id)) : undefined,
    })

    const record = new RunRecord((text) => this.copy.paths.publicText(text))
    const isPatched = patch.length > 0
    const watch = this.limits.watch(
      record,
      isPatched && (request.shortTimeout || !experiment) ? 'short' : 'long',
      isPatched,
    )
    let fork: number | undefined
    let killed: Ending['killed']
    while (!this.child.hasEnded) {
      for (const event of await this.channel.receive()) {
        if (event.event === 'forked') fork = event.pid
        if (event.event !== 'exit') record.add(event)
        else if (event.unsupported) return undefined
        else if (event.uncompilable) return { ...noRun(), uncompilable: event.uncompilable }
        else {
          if (killed !== 'budget') record.blame(killed ?? (event.spun ? 'timeout' : 'crash'), '')
          return record.toRun(record.results.size >= tests.length)
        }
      }
      killed ??= watch(fork)
      if (budget.exhausted || (killed && !fork)) await this.stop()
      else if (killed && fork) killTree(fork)
    }
    return undefined
  }

  get isAlive(): boolean {
    return !this.child.hasEnded
  }

  stop(): Promise<void> {
    return this.child.kill()
  }

  private async becomesReady(budget: Budget): Promise<boolean> {
    // The record tracks the module being imported, so that an import that hangs times out.
    const record = new RunRecord()
    const watch = this.limits.watch(record, 'long', false)
    while (!this.child.hasEnded && !budget.exhausted && !watch(this.child.pid)) {
      for (const event of await this.channel.receive()) {
        if (event.event === 'ready') return true
        record.add(event)
      }
    }
    await this.stop()
    return false
  }
}
