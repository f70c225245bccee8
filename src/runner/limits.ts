import { totalmem } from 'node:os'
import { stopwatch } from '../core/budget.js'
import { sum } from '../core/collections.js'
import type { TestResult } from '../core/types.js'
import type { Watch } from './process/child.js'
import { memoryOfTree } from './process/process-tree.js'
import type { RunRecord } from './run-record.js'

const GIBIBYTE = 2 ** 30
const MACHINE_LIMIT = 0.75 * Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY)

/** Checked less often outside Linux, where listing processes means starting a program. */
const SECONDS_BETWEEN_MEMORY_CHECKS = { linux: 0.25, win32: 3 }[process.platform as string] ?? 0.5

/** In the first run, importing a test module may take this many times the timeout of an unknown test. */
const FIRST_IMPORT_FACTOR = 3

/**
 * `short` is for candidates, where a slow one is just skipped. A proof must not time out on a busy machine.
 */
export type TimeoutLength = 'short' | 'long'

/** Time and memory limits for test processes, based on what the unpatched tests used. */
export class Limits {
  private readonly seconds = new Map<string, number>()
  private slowest = 0
  private readonly startUps: { whole?: number; part?: number } = {}
  private peakBytes = 0

  /** `unknownTest` is the timeout, in seconds, for a test whose usual duration is unknown. */
  constructor(private readonly unknownTest: number) {}

  learn(results: Iterable<TestResult>): void {
    for (const { id, seconds, death } of results) {
      // A test that is known to hang gets the shortest timeout from now on.
      const usual = death ? 0 : seconds
      this.seconds.set(id, Math.max(death ? 0 : (this.seconds.get(id) ?? 0), usual))
      this.slowest = Math.max(this.slowest, usual)
    }
  }

  /** The time that a run spends outside its tests. */
  learnStartUp(seconds: number, of: 'whole' | 'part'): void {
    this.startUps[of] = Math.max(this.startUps[of] ?? 0, seconds)
  }

  /** The start-up time of the whole suite. In a large project it is far longer than that of a few modules. */
  get wholeStartUp(): number {
    return this.startUp ?? 1
  }

  private get startUp(): number | undefined {
    const { whole, part } = this.startUps
    return whole === undefined ? part : Math.max(whole, part ?? 0)
  }

  /** How many seconds a fresh process should need for these tests. */
  estimate(ids: readonly string[]): number {
    const startUp = ids.length * 2 > this.seconds.size ? undefined : this.startUps.part
    return (startUp ?? this.wholeStartUp) + sum(ids.map((id) => this.seconds.get(id) ?? 0))
  }

  /** As many of the tests as run within the time, preferring the earlier ones. */
  fitting(ids: readonly string[], seconds: number): string[] {
    let left = seconds
    return ids.filter((id) => {
      const needs = this.seconds.get(id) ?? 0
      if (needs > left) return false
      left -= needs
      return true
    })
  }

  /** The CPU time after which a candidate's test is assumed to loop for ever. */
  shortTimeoutSeconds(id: string): number {
    return 0.12 + 4 * (this.seconds.get(id) ?? 1)
  }

  watch(record: RunRecord, timeout: TimeoutLength, isPatched: boolean): Watch {
    const watchMemory = this.watchMemory(isPatched)
    return (pid) => (record.quietFor() > this.allowedSeconds(record, timeout) ? 'timeout' : watchMemory(pid))
  }

  /** For a command without the probe, which reports nothing until it ends. */
  watchWholeRun(isPatched: boolean): Watch {
    const watchMemory = this.watchMemory(isPatched)
    const elapsed = stopwatch()
    const allowed = 5 + 3 * ((this.startUp ?? Number.POSITIVE_INFINITY) + sum(this.seconds.values()))
    return (pid) => (elapsed() > allowed ? 'timeout' : watchMemory(pid))
  }

  watchMemory(isPatched: boolean): Watch {
    let sinceCheck = stopwatch()
    const mostBytes = isPatched ? Math.min(MACHINE_LIMIT, 2 * this.peakBytes + GIBIBYTE) : MACHINE_LIMIT
    return (pid) => {
      if (!pid || sinceCheck() < SECONDS_BETWEEN_MEMORY_CHECKS) return undefined
      sinceCheck = stopwatch()
      const bytes = memoryOfTree(pid)
      if (!isPatched) this.peakBytes = Math.max(this.peakBytes, bytes)
      return bytes > mostBytes ? 'memory' : undefined
    }
  }

  private allowedSeconds({ current, isWarm, results }: RunRecord, timeout: TimeoutLength): number {
    const [least, factor] = timeout === 'short' ? [1, 5] : [5, 20]
    const startUp = this.startUp === undefined ? Number.POSITIVE_INFINITY : least + 3 * this.startUp
    if (current === undefined) return startUp
    if (!current.includes('::')) {
      // The first import also loads all libraries. After one module has timed out, the rest probably hang
      // too.
      const isFirst = this.startUp === undefined && ![...results.values()].some(({ death }) => death)
      const unknown = this.unknownTest * (isFirst ? FIRST_IMPORT_FACTOR : 1)
      return Math.min(startUp, Math.max(unknown, 3 * (this.startUp ?? 0)))
    }
    const usual = this.seconds.get(current)
    if (usual === undefined) return this.unknownTest
    return least + factor * usual + (isWarm || timeout === 'short' ? 0 : 2 * this.slowest)
  }
}
