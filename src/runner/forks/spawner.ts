import { setTimeout as delay } from 'node:timers/promises'
import type { Budget } from '../../core/budget.js'
import type { Child, Ending, Watch } from '../process/child.js'
import { killTree, MARK_VARIABLE } from '../process/process-tree.js'
import { ProbeChannel } from './probe-channel.js'

/**
 * A Python that has imported pytest and its plugins, and none of the project. Each fork reads the files on disk
 * and runs a whole plan, as a new process would. It makes one at a time.
 */
export class Spawner {
  private readonly channel: ProbeChannel
  private spawned = 0

  constructor(private readonly child: Child) {
    this.channel = new ProbeChannel(child)
  }

  get isAlive(): boolean {
    return !this.child.hasEnded
  }

  /** Undefined if no fork was made. A spawner that cannot serve this project exits. */
  async run(
    plan: string,
    environment: NodeJS.ProcessEnv,
    budget: Budget,
    watch: Watch,
  ): Promise<Ending | undefined> {
    const { child, channel } = this
    // It starts with the spawner's own mark, so that whatever ends the spawner ends the fork's daemons too.
    const mark = `${child.mark}-${++this.spawned}-`
    channel.send({ plan, environment: { ...environment, [MARK_VARIABLE]: mark } })
    let [fork, hasExited]: [number | undefined, boolean] = [undefined, false]
    let killed: Ending['killed']
    while (!hasExited && !child.hasEnded) {
      for (const event of await channel.receive()) {
        if (event.event === 'forked') fork = event.pid
        hasExited ||= event.event === 'exit'
      }
      if (!hasExited) killed ??= budget.exhausted ? 'budget' : watch(fork ?? child.pid)
      if (killed && fork) killTree(fork, mark)
      else if (killed) await child.kill()
    }
    if (fork) killTree(fork, mark)
    // The output comes through other pipes than the event.
    await delay(1)
    return fork || killed ? { code: null, output: child.takeOutput(), killed } : undefined
  }
}
