import type { Forcing } from '../core/experiments.js'
import type { Frame, Observation, TestOutcome } from '../core/types.js'

/** What the probe is told. Mirrors `Plan` in probe/regreen_probe/plan.py. */
export interface Plan {
  root: string
  checkout: string
  events: string
  cache: string
  bytecode: string
  sources: string
  select?: readonly string[]
  first?: readonly string[]
  skip?: readonly string[]
  first_beyond?: number
  stop_at_failure?: boolean
  trace?: 'lines' | 'streamed'
  trace_seconds?: number
  watch?: Record<string, number[]>
  resume_file?: string
  experiment?: Experiment
  serve?: boolean
  seed?: number
}

/** What a process is to find out while its tests run. Each kind is a class in the probe's experiments.py. */
export type Experiment =
  | { kind: 'sharing' }
  | { kind: 'lines'; files: string[] }
  | { kind: 'profile'; lines: Record<string, number[]>; last: string }
  | ({ kind: 'force'; most_hits: number } & Forcing)
  | {
      kind: 'behaviour'
      /** A name of `*` is every function in the file. */
      functions: [file: string, name: string][]
      test_files: string[]
      /** How many to try for each test. */
      inputs: Record<string, number>
      constants: (number | string)[]
    }
  | ReplayRequest

export interface ReplayRequest {
  kind: 'replay'
  functions: [file: string, name: string][]
  test_files: string[]
  /** For each test: how many calls to study, with how many inputs each, and where the test fails. */
  tests: Record<
    string,
    { calls: number; inputs: number; seconds: number; failure: (Frame & { start: number }) | null }
  >
  constants: (number | string)[]
  /** The time that replayed calls read, in seconds since the epoch. */
  clock: number
  /** Whether all that the calls can write to is a copy. */
  is_confined: boolean
}

export interface Hello {
  event: 'hello'
  python: string
  version: string
  /** Null if the process cannot be started again in the same way. */
  arguments: string[] | null
  directory: string
  environment: Record<string, string>
  /** Whether pytest's own bytecode was there to read. */
  compiled: boolean
}

export interface Traced {
  /** Each file's line bits, in hexadecimal. Absent if nothing was traced. */
  lines?: Record<string, string>
  values?: Observation[]
}

export interface Done {
  event: 'done'
  finished: boolean
  imported: string[]
  /** From installed files to the checkout's. */
  copies: Record<string, string>
  outdated: Record<string, string>
  /** Files that were loaded from the user's checkout, where the copy's should have been. */
  fromCheckout: string[]
}

/** What the probe tells. */
export type ProbeEvent =
  | Hello
  | { event: 'collected'; ids: string[]; selected: number }
  | { event: 'start'; id: string }
  | { event: 'importing' }
  | { event: 'line'; file: string; line: number }
  | ({ event: 'outside' } & Traced)
  | ({
      event: 'result'
      id: string
      outcome: TestOutcome
      seconds: number
      message?: string
      traceback?: string
      refusedWrite?: string | null
      /** The test has had a result, and its class has since failed to tear down. */
      again?: boolean
    } & Traced)
  | Done
  | { event: 'ready' }
  | { event: 'forked'; pid: number }
  | { event: 'exit'; uncompilable?: string; unsupported?: boolean; spun?: boolean }
  | { event: 'finding'; id: string; finding: unknown }

/** Cuts a stream of ASCII chunks into events. */
export class EventSplitter {
  private rest = ''

  feed(chunk: Buffer): ProbeEvent[] {
    const lines = (this.rest + chunk.toString('latin1')).split('\n')
    this.rest = lines.pop() ?? ''
    return lines.flatMap((line) => {
      try {
        // A process that is killed in the middle of a line leaves its start before the next event.
        return JSON.parse(line.slice(Math.max(0, line.lastIndexOf('{"event": "'))))
      } catch {
        return []
      }
    })
  }
}
