import { type ChildProcess, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import type { Duplex } from 'node:stream'
import { setTimeout as delay } from 'node:timers/promises'
import type { Budget } from '../../core/budget.js'
import type { Death } from '../../core/types.js'
import { KeptOutput } from './kept-output.js'
import { killTree, MARK_VARIABLE } from './process-tree.js'

export interface Launch {
  /** A program and its arguments, or a line for the shell. */
  command: readonly string[] | string
  directory: string
  environment: NodeJS.ProcessEnv
  enclose?: Enclose
}

/** Wraps a command so that it runs in the sandbox. */
export type Enclose = (
  words: readonly string[],
  how: { directory: string; environment: NodeJS.ProcessEnv; channel: boolean },
) => readonly string[]

/** Polled while a process runs. Returns a reason if the process must be killed. */
export type Watch = (pid: number | undefined) => Ending['killed']

export interface Ending {
  /** Null if the process was killed or could not start. */
  code: number | null
  output: string
  killed?: Death | 'budget'
}

export const POLL_MILLISECONDS = 50

// Descriptor 3 closes when Regreen exits, however it exits. The detached subshell then kills the process
// group and, if /proc exists, any process that left the group but has the marker variable ($0).
const ORPHAN_GUARD = `( (trap '' TERM; read _ <&3; kill -TERM 0
  kill -KILL $(grep -lsF "${MARK_VARIABLE}=$0" /proc/[0-9]*/environ | cut -d/ -f3)
  sleep 1; kill -KILL 0) >/dev/null 2>&1 4>&- & )
export ${MARK_VARIABLE}="$0"; exec "$@" 3<&-`

// Workflows run their steps in bash, so test commands are written for it.
const SHELL = ['/bin/sh', '-c', 'command -v bash >/dev/null && exec bash -c "$0"; exec sh -c "$0"']

/** A process that runs the project's code: stdin closed, output capped, and nothing left behind. */
export class Child {
  private static readonly running = new Set<Child>()
  /** Resolves with the exit code once the whole tree is gone. */
  private readonly ended: Promise<number | null>
  hasEnded = false
  private readonly process: ChildProcess
  readonly mark = randomUUID()
  private kept = new KeptOutput()

  /** With `channel`, the process gets a two-way socket as descriptor 4. */
  constructor({ command, directory, environment, enclose }: Launch, { channel = false } = {}) {
    const marked = { ...environment, [MARK_VARIABLE]: this.mark }
    const options = { cwd: directory, windowsHide: true }
    if (process.platform === 'win32') {
      const [program = '', ...args] = typeof command === 'string' ? [command] : command
      this.process = spawn(program, args, {
        ...options,
        env: marked,
        shell: typeof command === 'string',
        stdio: ['ignore', 'pipe', 'pipe'],
      })
    } else {
      const words = typeof command === 'string' ? [...SHELL, command] : command
      const enclosed = enclose?.(words, { directory, environment: marked, channel }) ?? words
      this.process = spawn('/bin/sh', ['-c', ORPHAN_GUARD, this.mark, ...enclosed], {
        ...options,
        env: environment,
        detached: true,
        stdio: ['ignore', 'pipe', 'pipe', 'pipe', channel ? 'pipe' : 'ignore'],
      })
    }
    this.process.stdout?.on('data', (chunk) => this.kept.add(chunk))
    this.process.stderr?.on('data', (chunk) => this.kept.add(chunk))
    // A process that is killed resets its sockets.
    for (const stream of this.process.stdio) stream?.on('error', () => {})
    Child.running.add(this)
    this.ended = this.waitForEnd()
  }

  /** For the end of a run, since an error may have left processes running. */
  static async killAll(): Promise<void> {
    await Promise.all([...Child.running].map((child) => child.kill()))
  }

  get pid(): number | undefined {
    return this.process.pid
  }

  get channel(): Duplex {
    return this.process.stdio[4] as Duplex
  }

  get output(): string {
    return this.kept.toString()
  }

  /** The output since the last call. */
  takeOutput(): string {
    const { output } = this
    this.kept = new KeptOutput()
    return output
  }

  /** Waits for the process to exit, and kills it if the time runs out or `watch` says so. */
  async supervise(budget: Budget, watch: Watch): Promise<Ending> {
    let killed: Ending['killed']
    try {
      while (!this.hasEnded && !killed) {
        await Promise.race([this.ended, delay(POLL_MILLISECONDS)])
        if (!this.hasEnded) killed = budget.exhausted ? 'budget' : watch(this.pid)
      }
    } finally {
      await this.kill()
    }
    return { code: await this.ended, output: this.output, killed }
  }

  async kill(): Promise<void> {
    // Repeat, because a process started by sudo cannot be killed until it has dropped root.
    while (this.pid && this.process.exitCode === null && this.process.signalCode === null) {
      killTree(this.pid, this.mark)
      await Promise.race([this.ended, delay(POLL_MILLISECONDS)])
    }
    await this.ended
  }

  private async waitForEnd(): Promise<number | null> {
    const closed = new Promise((resolve) => this.process.once('close', resolve))
    const code = await new Promise<number | null>((resolve) => {
      this.process.once('exit', resolve)
      this.process.once('error', (error) => {
        this.kept.add(Buffer.from(error.message))
        resolve(null)
      })
    })
    // On Windows the pid may have been reused already, and there is no process group to kill.
    if (this.pid && process.platform !== 'win32') killTree(this.pid, this.mark)
    // A process that escaped the kill may hold the pipes open for ever.
    await Promise.race([closed, delay(500, undefined, { ref: false })])
    for (const stream of this.process.stdio) stream?.destroy()
    this.hasEnded = true
    Child.running.delete(this)
    return code
  }
}

/** Runs a short command to its end. */
export function runToEnd(launch: Launch, budget: Budget): Promise<Ending> {
  return new Child(launch).supervise(budget, () => undefined)
}
