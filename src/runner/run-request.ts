import type { Budget } from '../core/budget.js'
import { groupBy } from '../core/collections.js'
import type { Frame, Patch, TestRun } from '../core/types.js'
import type { Experiment } from './events.js'
import type { TimeoutLength } from './limits.js'
import type { PlanRequest } from './probed-run.js'

export interface RunRequest {
  /** Names the log and the progress status. A run without a label is not logged. */
  label?: string
  patch?: Patch
  /** Ids of tests or of their modules. All tests, if absent. */
  select?: readonly string[]
  /** Tests to run before the others, in this order. */
  first?: readonly string[]
  /** `first` is ignored unless the suite has more tests than this. */
  firstBeyond?: number
  stopAtFailure?: boolean
  /** A shorter budget that applies once a test has failed. See also `RunRecord.isWorthItsStart`. */
  onceFailing?: Budget
  trace?: 'lines' | 'streamed'
  /** Tracing stops this many seconds after the first test starts. */
  traceSeconds?: number
  /** Lines at which to record the values of variables. */
  watch?: readonly Frame[]
  experiment?: Experiment
  /**
   * `fresh` starts the tests' Python directly if it can, bypassing wrappers such as tox. By default, the
   * process may instead be a fork of one that has only imported pytest.
   * `fastest` runs `select`, in its order, in a fork if forks prove reliable. `fork` runs nothing otherwise.
   */
  process?: 'user-command' | 'fresh' | 'fastest' | 'fork'
  /** Lets an unpatched run go on beside another. See `TestRunner.mayOverlap`. */
  overlaps?: boolean
  /** The patched code runs at import time, so a fork must import the project again. */
  needsImport?: boolean
  /** In a fork, failures get only a short message and the checkout's frames. */
  terse?: boolean
  /** In a fork, a test that loops for ever is stopped after a fraction of a second of CPU time. */
  shortTimeout?: boolean
  /** Also reports which of the checkout's files the run deleted or overwrote in the copy. */
  findsDamage?: boolean
  /** Lets a snapshot plugin update its files, and returns the content of these files afterwards. */
  snapshotFiles?: readonly string[]
  /** Collects the deprecation warnings, even those that the project hides or turns into errors. */
  recordsWarnings?: boolean
  /** Runs the whole suite in the project's pytest-xdist workers, in which nothing is selected or traced. */
  parallel?: boolean
  timeout?: TimeoutLength
  /** Seeds `random` and hashing, instead of the fixed seeds that make other runs repeatable. */
  seed?: number
  /** Variables to set for this run alone. */
  environment?: NodeJS.ProcessEnv
}

export const noRun = (): TestRun => ({ results: new Map(), collected: [], complete: false, seconds: 0 })

export const linesByFile = (places: readonly Frame[]) =>
  Object.fromEntries(
    [...groupBy(places, ({ file }) => file)].map(([file, inFile]) => [file, inFile.map(({ line }) => line)]),
  )

/** The part of a request that the probe carries out. */
export function planOf(request: RunRequest): Partial<PlanRequest> {
  return {
    select: request.select,
    first: request.first,
    first_beyond: request.firstBeyond,
    stop_at_failure: request.stopAtFailure,
    seed: request.seed,
    parallel: request.parallel,
    updates_snapshots: request.snapshotFiles && true,
    records_warnings: request.recordsWarnings,
    experiment: request.experiment,
    trace: request.trace,
    trace_seconds: request.traceSeconds,
    watch: request.watch && linesByFile(request.watch),
  }
}
