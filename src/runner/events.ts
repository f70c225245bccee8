import type { Evaluation, Forcing } from '../core/experiments.js'
import type { ComparedValues, Frame, Observation, TestOutcome, TestResult } from '../core/types.js'

/** The instructions for the probe. Mirrors `Plan` in python/probe/regreen_probe/plan.py. */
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
  updates_snapshots?: boolean
  records_warnings?: boolean
  serve?: boolean
  spawns?: boolean
  seed?: number
  /** For each test, the call with which Hypothesis made it fail. */
  examples?: Record<string, string>
  parallel?: boolean
}

/** What to measure while the tests run. Each kind is a class in python/probe/regreen_probe/experiments/. */
export type Experiment =
  | { kind: 'sharing' }
  | { kind: 'lines'; files: string[] }
  | { kind: 'profile'; lines: Record<string, number[]>; last: string; mentioned: string }
  | ({ kind: 'force'; most_hits: number } & Forcing)
  | ({ kind: 'evaluate'; most_hits: number } & Evaluation)
  | {
      kind: 'behaviour'
      /** A name of `*` is every function in the file. */
      functions: [file: string, name: string][]
      test_files: string[]
      /** How many inputs to try for each test. */
      inputs: Record<string, number>
      constants: (number | string)[]
    }
  | ReplayRequest
  | { kind: 'expectations'; test_files: string[]; rewrites: string[][] }

export interface ReplayRequest {
  kind: 'replay'
  functions: [file: string, name: string][]
  test_files: string[]
  /** For each test: how many calls to replay, with how many inputs each, and where the test fails. */
  tests: Record<
    string,
    { calls: number; inputs: number; seconds: number; failure: (Frame & { start: number }) | null }
  >
  constants: (number | string)[]
  /** The time that replayed calls read, in seconds since the epoch. */
  clock: number
  /** Whether the calls can write only to the private copy. */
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
  /** Whether pytest's own bytecode was already cached. */
  compiled: boolean
}

export interface Traced {
  /** For each file, a bitmap of the executed lines, in hexadecimal. Absent if nothing was traced. */
  lines?: Record<string, string>
  /** The files of which a process that the test started ran some lines. */
  inChildren?: string[]
  values?: Observation[]
}

export interface Done {
  event: 'done'
  finished: boolean
  imported: string[]
  /** Maps each installed file to the checkout's file that it is a copy of. */
  copies: Record<string, string>
  outdated: Record<string, string>
  /** Files that were wrongly loaded from the user's checkout instead of the private copy. */
  fromCheckout: string[]
}

/** What the probe reports. */
export type ProbeEvent =
  | Hello
  | { event: 'collected'; ids: string[]; selected: number }
  | { event: 'start'; id: string }
  | { event: 'importing' }
  /** The project runs its tests with pytest-xdist. */
  | { event: 'workers' }
  | { event: 'warning'; text: string }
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
      comparison?: ComparedValues | null
      exceptions?: TestResult['exceptions']
      /** A second result for the test, because its class then failed to tear down. */
      again?: boolean
    } & Traced)
  | Done
  | { event: 'ready' }
  | { event: 'forked'; pid: number }
  | { event: 'exit'; uncompilable?: string; unsupported?: boolean; spun?: boolean }
  | { event: 'finding'; id: string; finding: unknown }

/** Splits a stream of ASCII chunks into events. */
export class EventSplitter {
  private rest = ''

  feed(chunk: Buffer): ProbeEvent[] {
    const lines = (this.rest + chunk.toString('latin1')).split('\n')
    this.rest = lines.pop() ?? ''
    return lines.flatMap((line) => {
      try {
        // A process that was killed mid-line leaves a partial event in front of the next one.
        return JSON.parse(line.slice(Math.max(0, line.lastIndexOf('{"event": "'))))
      } catch {
        return []
      }
    })
  }
}
