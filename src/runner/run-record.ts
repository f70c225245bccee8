import { stopwatch } from '../core/budget.js'
import { Coverage, toLineBits } from '../core/coverage.js'
import { duration } from '../core/text/words.js'
import type { Death, Observation, TestResult, TestRun } from '../core/types.js'
import { WHOLE_SESSION } from '../python/test-ids.js'
import type { Done, Hello, ProbeEvent, Traced } from './events.js'

const DEATH_MESSAGES: Record<Death, (seconds: number, doing: string) => string> = {
  timeout: (seconds, doing) => `Timeout: still ${doing} after ${duration(seconds)}, and was killed`,
  memory: () => 'MemoryError: took too much memory, and was killed',
  crash: () => 'Crash: ended the Python process',
}

/** Builds a `TestRun` from the probe's events, over as many processes as the run takes. */
export class RunRecord {
  readonly results = new Map<string, TestResult>()
  /** From the latest command, which may start a test runner several times. */
  hellos: Hello[] = []
  dones: Done[] = []
  /** The test that is running, or the module that is being imported. */
  current: string | undefined
  /** Whether a test has finished in this process. The first is slower, with imports and shared fixtures. */
  isWarm = false
  hasFailure = false
  usesWorkers = false
  /** Selected tests that have no result yet. */
  pending = 0
  /** Seconds since the last sign of progress. */
  quietFor = stopwatch()
  private readonly elapsed = stopwatch()
  private readonly collected = new Set<string>()
  private readonly imported = new Set<string>()
  private readonly values: Observation[] = []
  private readonly findings = new Map<string, unknown>()
  private readonly warnings = new Set<string>()
  private coverage: Coverage | undefined
  private startUp: number | undefined
  private streamedLines: { file: string; line: number }[] = []
  private isCollecting = false

  /** `publicText` replaces the private copy's paths with the checkout's. */
  constructor(private readonly publicText: (text: string) => string = (text) => text) {}

  beginCommand(): void {
    this.hellos = []
    this.dones = []
    this.pending = 0
    this.moveTo(undefined)
  }

  add(event: ProbeEvent): void {
    if (event.event === 'line') {
      this.streamedLines.push(event)
      return
    }
    if (event.event === 'importing') {
      this.quietFor = stopwatch()
      return
    }
    if (event.event === 'workers') {
      this.usesWorkers = true
      return
    }
    if (event.event === 'warning') {
      this.warnings.add(event.text)
      return
    }
    if (event.event === 'finding') {
      this.findings.set(event.id, event.finding)
      return
    }
    this.moveTo(event.event === 'start' ? event.id : undefined)
    if (event.event === 'hello') {
      this.hellos.push(event)
      this.isCollecting = true
      this.isWarm = false
    } else if (event.event === 'collected') {
      for (const id of event.ids) this.collected.add(id)
      this.pending += event.selected
      this.startUp ??= this.elapsed()
      this.isCollecting = false
    } else if (event.event === 'outside') {
      this.addTrace(null, event)
    } else if (event.event === 'result') {
      const { id, outcome, seconds } = event
      const [message, traceback, refusedWrite] = [event.message, event.traceback, event.refusedWrite].map(
        (text) => (text ? this.publicText(text) : (text ?? undefined)),
      )
      const { comparison, exceptions } = event
      const details =
        outcome === 'failed' && this.madePublic({ comparison: comparison ?? undefined, exceptions })
      if (this.results.get(id)?.outcome !== 'failed')
        this.results.set(id, { id, outcome, seconds, message, traceback, refusedWrite, ...details })
      this.hasFailure ||= outcome === 'failed'
      this.addTrace(id, event)
      if (!this.isCollecting && !event.again) this.pending--
      this.isWarm = !this.isCollecting
    } else if (event.event === 'done') {
      this.dones.push(event)
      for (const path of event.imported) this.imported.add(path)
    }
  }

  /** Whether every test runner of the latest command finished, and ran every selected test. */
  get isComplete(): boolean {
    const ended = this.dones.filter((done) => done.finished).length
    return ended > 0 && ended === this.hellos.length && this.pending <= 0
  }

  /**
   * Whether the tests have run for a tenth of the start-up time. Stopping sooner would waste the start-up.
   */
  get isWorthItsStart(): boolean {
    return this.elapsed() > (this.startUp ?? 0) * 1.1
  }

  /** Marks as failed the test or module that was running when the process died, and returns its id. */
  blame(death: Death, output: string): string | undefined {
    const isLoadingConftest = this.isCollecting && this.dones.length < this.hellos.length && death !== 'crash'
    const id = this.current ?? (isLoadingConftest ? WHOLE_SESSION : undefined)
    if (id === undefined) return undefined
    this.hasFailure = true
    const seconds = this.quietFor()
    // Python's fault handler prints the innermost frame first.
    const frames = output.split('Fatal Python error')[1]?.match(/^ {2}File ".*", line \d+.*$/gm) ?? []
    const traceback = frames.reverse().join('\n')
    this.results.set(id, {
      id,
      outcome: 'failed',
      seconds,
      death,
      message: DEATH_MESSAGES[death](seconds, id.includes('::') ? 'running' : 'being imported'),
      traceback,
    })
    for (const { file, line } of this.streamedLines) this.traced().add(file, id, toLineBits([line]))
    return id
  }

  toRun(complete: boolean): TestRun {
    return {
      results: this.results,
      collected: [...this.collected],
      complete,
      seconds: this.elapsed(),
      startUp: this.startUp,
      coverage: this.coverage,
      values: this.values,
      findings: this.findings,
      warnings: [...this.warnings],
      imported: this.dones.length > 0 ? this.imported : undefined,
    }
  }

  private moveTo(id: string | undefined): void {
    this.current = id
    this.streamedLines = []
    this.quietFor = stopwatch()
  }

  private addTrace(id: string | null, { lines, inChildren = [], values = [] }: Traced): void {
    for (const value of values) this.values.push(this.madePublic(value))
    if (!lines) return
    if (id) this.traced().note(id)
    for (const file of inChildren) this.traced().runInChildren.add(file)
    for (const [file, bits] of Object.entries(lines)) this.traced().add(file, id, Buffer.from(bits, 'hex'))
  }

  private madePublic<T>(data: T): T {
    return JSON.parse(this.publicText(JSON.stringify(data)))
  }

  private traced(): Coverage {
    this.coverage ??= new Coverage()
    return this.coverage
  }
}
