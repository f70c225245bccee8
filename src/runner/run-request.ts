import type { Budget } from '../core/budget.js'
import { groupBy } from '../core/collections.js'
import type { Frame, Patch } from '../core/types.js'
import type { Experiment } from './events.js'
import type { TimeoutLength } from './limits.js'
import type { PlanRequest } from './probed-run.js'

export interface RunRequest {
  /** Names the log, and says what is running. A run without one leaves no log. */
  label?: string
  patch?: Patch
  /** Ids of tests, or of the modules that hold them. All tests, if absent. */
  select?: readonly string[]
  /** Tests to run before the others, in this order. */
  first?: readonly string[]
  /** A suite of no more tests than this keeps its own order. */
  firstBeyond?: number
  stopAtFailure?: boolean
  /** A shorter budget that applies once a test has failed, and the run has been worth its start. */
  onceFailing?: Budget
  trace?: 'lines' | 'streamed'
  /** Tests that start so long after the first run untraced. */
  traceSeconds?: number
  /** Lines at which to note the variables. */
  watch?: readonly Frame[]
  experiment?: Experiment
  /** `fresh`, the default, starts the tests' Python without the wrappers of the user's command, where it can. */
  process?: 'user-command' | 'fresh'
  /** Also tells which of the checkout's files the run deleted or overwrote in the copy. */
  findsDamage?: boolean
  timeout?: TimeoutLength
  /** For `random` and for hashes, in place of the seeds that make every other run repeatable. */
  seed?: number
  /** Variables to set for this run alone. */
  environment?: NodeJS.ProcessEnv
}

export const linesByFile = (places: readonly Frame[]) =>
  Object.fromEntries(
    [...groupBy(places, ({ file }) => file)].map(([file, inFile]) => [file, inFile.map(({ line }) => line)]),
  )

/** The part of a request that is the probe's to carry out. */
export function planOf(request: RunRequest): Partial<PlanRequest> {
  return {
    select: request.select,
    first: request.first,
    first_beyond: request.firstBeyond,
    stop_at_failure: request.stopAtFailure,
    seed: request.seed,
    experiment: request.experiment,
    trace: request.trace,
    trace_seconds: request.traceSeconds,
    watch: request.watch && linesByFile(request.watch),
  }
}
