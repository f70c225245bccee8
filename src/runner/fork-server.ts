import type { Budget } from '../core/budget.js'
import { hunksOf } from '../core/diff.js'
import type { Patch, TestRun } from '../core/types.js'
import { type Child, type Ending, type Launch, POLL_MILLISECONDS } from './child.js'
import { EventSplitter, type Experiment, type ProbeEvent } from './events.js'
import type { Limits } from './limits.js'
import { type PlanRequest, startProbed } from './probed-run.js'
import { killTree } from './process-tree.js'
import { RunRecord } from './run-record.js'

export interface Uncompilable {
  uncompilable: string
}

export interface ForkRequest {
  patch: Patch
  /** In the order to run them. */
  tests: readonly string[]
  /** Goes on after the first failure. */
  runAll?: boolean
  /** Failures get only a short message and the checkout's frames. */
  terse?: boolean
  /** A test that spins is ended after a fraction of a second. */
  hasty?: boolean
  experiment?: Experiment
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
 * One pytest process that forks for each patch. It starts cold: each fork imports the project, with the
 * patch. Once warm it has collected the tests, and each fork swaps in the edited functions.
 */
export class ForkServer {
  private readonly inbox: ProbeEvent[] = []
  private wake: (() => void) | undefined

  private constructor(
    private readonly child: Child,
    private readonly limits: Limits,
  ) {
    const splitter = new EventSplitter()
    child.channel.on('data', (chunk: Buffer) => {
      this.inbox.push(...splitter.feed(chunk))
      this.wake?.()
    })
  }

  /** Undefined where there is no fork, or if the server does not come up. */
  static async start(launch: Launch, plan: PlanRequest, folder: string, limits: Limits, budget: Budget) {
    if (process.platform === 'win32') return undefined
    const { child } = startProbed(launch, { ...plan, serve: true, stop_at_failure: true }, folder)
    const server = new ForkServer(child, limits)
    return (await server.becomesReady(budget)) ? server : undefined
  }

  /** Returns whether it worked. If not, the server is gone. */
  warmUp(budget: Budget): Promise<boolean> {
    this.send({ warm_up: true })
    return this.becomesReady(budget)
  }

  /** Undefined if this server cannot tell. */
  async run(request: ForkRequest, budget: Budget): Promise<TestRun | Uncompilable | undefined> {
    const { patch, tests, experiment } = request
    if (patch.some(({ path, before, after }) => !before || !after || !path.endsWith('.py'))) return undefined
    this.send({
      edits: editsOf(patch),
      tests,
      experiment,
      terse: request.terse,
      stop_at_failure: !request.runAll,
      cpu_seconds: request.hasty ? tests.map((id) => this.limits.hastySeconds(id)) : undefined,
    })

    const record = new RunRecord()
    const isPatched = patch.length > 0
    const watch = this.limits.watch(
      record,
      isPatched && (request.hasty || !experiment) ? 'short' : 'long',
      isPatched,
    )
    let fork: number | undefined
    let killed: Ending['killed']
    while (!this.child.hasEnded) {
      for (const event of await this.receive()) {
        if (event.event === 'forked') fork = event.pid
        if (event.event !== 'exit') record.add(event)
        else if (event.unsupported) return undefined
        else if (event.uncompilable) return { uncompilable: event.uncompilable }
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

  private send(message: object): void {
    this.child.channel.write(`${JSON.stringify(message)}\n`)
  }

  private async becomesReady(budget: Budget): Promise<boolean> {
    // The record tells which module is being imported, so that one that hangs is given up.
    const record = new RunRecord()
    const watch = this.limits.watch(record, 'long', false)
    while (!this.child.hasEnded && !budget.exhausted && !watch(this.child.pid)) {
      for (const event of await this.receive()) {
        if (event.event === 'ready') return true
        record.add(event)
      }
    }
    await this.stop()
    return false
  }

  /** The events that have come, after a short wait if there are none. */
  private async receive(): Promise<ProbeEvent[]> {
    if (this.inbox.length === 0) {
      let timer: NodeJS.Timeout | undefined
      await new Promise<void>((resolve) => {
        this.wake = resolve
        timer = setTimeout(resolve, POLL_MILLISECONDS)
      })
      clearTimeout(timer)
    }
    return this.inbox.splice(0)
  }
}
