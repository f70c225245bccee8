import { setTimeout as delay } from 'node:timers/promises'
import type { Budget } from '../core/budget.js'
import type { Patch, TestRun } from '../core/types.js'
import { type Child, type Ending, type Launch, POLL_MILLISECONDS } from './child.js'
import { EventSplitter, type ProbeEvent } from './events.js'
import type { Limits } from './limits.js'
import { type PlanRequest, startProbed } from './probed-run.js'
import { killTree } from './process-tree.js'
import { RunRecord } from './run-record.js'

export interface Uncompilable {
  uncompilable: string
}

/** One pytest process that has collected the tests, and forks for each patch. */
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
    while (!child.hasEnded && !budget.exhausted) {
      if ((await server.receive()).some(({ event }) => event === 'ready')) return server
    }
    await server.stop()
    return undefined
  }

  /** Runs the tests in order, up to the first failure. Undefined if it takes a fresh process to tell. */
  async run(
    patch: Patch,
    tests: readonly string[],
    budget: Budget,
  ): Promise<TestRun | Uncompilable | undefined> {
    if (patch.some(({ before, after }) => !before || !after)) return undefined
    const edits = Object.fromEntries(patch.map(({ path, after }) => [path, after?.toString('base64')]))
    this.child.channel.write(`${JSON.stringify({ edits, tests })}\n`)

    const record = new RunRecord()
    const watch = this.limits.watch(record, patch.length > 0 ? 'short' : 'long', patch.length > 0)
    let fork: number | undefined
    let killed: Ending['killed']
    while (!this.child.hasEnded) {
      for (const event of await this.receive()) {
        if (event.event === 'forked') fork = event.pid
        if (event.event !== 'exit') record.add(event)
        else if (event.unsupported) return undefined
        else if (event.uncompilable) return { uncompilable: `${patch[0]?.path}, ${event.uncompilable}` }
        else {
          if (killed !== 'budget') record.blame(killed ?? 'crash', '')
          return record.toRun(record.results.size === tests.length)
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

  /** The events that have come, after a short wait if there are none. */
  private async receive(): Promise<ProbeEvent[]> {
    if (this.inbox.length === 0) {
      await Promise.race([new Promise<void>((resolve) => (this.wake = resolve)), delay(POLL_MILLISECONDS)])
    }
    return this.inbox.splice(0)
  }
}
