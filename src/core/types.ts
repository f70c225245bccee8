import type { Check, CheckName } from './checks.js'
import type { Coverage } from './coverage.js'
import type { Doubt } from './doubts.js'

/** Errors in set-up, teardown or collection count as `failed`. */
export type TestOutcome = 'passed' | 'failed' | 'skipped' | 'xfailed'

/** Why a test process ended abnormally. */
export type Death = 'timeout' | 'memory' | 'crash'

export interface TestResult {
  /** A pytest node id. A module that cannot be collected has the module's id. */
  id: string
  outcome: TestOutcome
  seconds: number
  message?: string
  traceback?: string
  death?: Death
  /** A path that the sandbox kept this failing test from writing. */
  refusedWrite?: string
  comparison?: ComparedValues
  /** The last exceptions of a traced test, each at the outermost line that it reached. */
  exceptions?: SeenException[]
}

export interface SeenException extends Frame {
  text: string
  /** The absolute path of the file that raised it. */
  raisedIn?: string
}

/** The reprs of what a failed assertion compared. */
export interface ComparedValues {
  expected: string
  actual: string
}

/** The reprs of the variables just before a line ran. */
export interface Observation extends Frame {
  hits: number
  first: Record<string, string>
  last: Record<string, string>
  /** The function's return value, unless it was None. */
  returned: string | null
  /** What the Python functions that the line calls last returned, by their names. */
  calls?: Record<string, string>
}

export interface Observed {
  values: Observation[]
  /** The last exceptions in the tests, each at the innermost line of the checkout that it passed. */
  exceptions: SeenException[]
}

/** Runs tests, watching some lines. Undefined where that cannot be done. */
export type Observe = (places: readonly Frame[], tests: readonly string[]) => Promise<Observed | undefined>

/** The checkout's files that a test run deleted or overwrote in the private copy. */
export interface Damage {
  deleted: string[]
  overwritten: string[]
}

export interface TestRun {
  results: Map<string, TestResult>
  /** Every test that was collected, selected or not. */
  collected: string[]
  /** Whether every selected test got a result. */
  complete: boolean
  seconds: number
  /** The seconds until the tests were collected, where that is known. */
  startUp?: number
  coverage?: Coverage
  values?: Observation[]
  /** What an experiment found in each test. */
  findings?: Map<string, unknown>
  /** The texts of the warnings, if the request asked for them. */
  warnings?: string[]
  /** The checkout's files that the tests imported. Absent if the probe did not load in the test process. */
  imported?: Set<string>
  /** How many tests are in neither `results` nor `collected`, because they cannot run in the sandbox. */
  leftOut?: number
  damage?: Damage
  /** The content after the run of each file that the request named. Null if the file is gone. */
  files?: Map<string, Buffer | null>
  /** The patch's syntax error, because of which no test ran. Only the `fastest` process looks for one. */
  uncompilable?: string
  /** Whether it ran in a fork that had imported the project before the patch was applied. */
  wasWarm?: boolean
}

/** A traceback entry in a file of the checkout. */
export interface Frame {
  file: string
  line: number
}

export interface TestError {
  /** The exception's class, without its module. Empty where pytest names none, as for a missing fixture. */
  type: string
  /** Whether an assertion failed, as opposed to the code crashing. */
  isAssertion: boolean
}

/** A failed test, with its traceback parsed. */
export interface Failure {
  id: string
  message: string
  traceback: string
  error: TestError
  /** The frames in the checkout, outermost first. */
  frames: Frame[]
  /** The frames outside the checkout that follow the last of `frames`, outermost first. */
  externalFrames: Frame[]
  comparison?: ComparedValues
  /** An exception that the project's code caught before the test failed. */
  swallowed?: SeenException
}

/** What the tests do with no patch. */
export interface Baseline extends TestRun {
  /** The failures that reproduce, and so can be repaired. */
  failures: Failure[]
}

export interface SuspectLine {
  line: number
  score: number
  ochiai: number
}

export interface Suspect {
  file: string
  /** The dotted name of a function or class, or `<module>`. */
  function: string
  line: number
  score: number
  ochiai: number
  reasons: string[]
  /** Best first. */
  lines: SuspectLine[]
}

/** Failures that are repaired together, and where their fault may lie. */
export interface Cause {
  failures: Failure[]
  suspects: Suspect[]
}

/** Bytes, not text, so that a patch changes nothing else in a file of any encoding. */
export interface FileEdit {
  path: string
  /** Null for a new file. */
  before: Buffer | null
  /** Null for a deleted file. */
  after: Buffer | null
}

export type Patch = FileEdit[]

export type EngineName =
  'search' | 'complete' | 'update-tests' | 'migrate' | 'bisect' | 'revert' | 'agent' | 'external'

export interface Candidate {
  patch: Patch
  engine: EngineName
  /** One sentence: what was wrong, and what the patch does about it. */
  explanation: string
  /** It follows a new release, and so is not doubted for the diagnosis that blames that release. */
  isMigration?: boolean
}

/** A result that a test expected, and the one that it gets since the change. Both are reprs. */
export interface ResultChange {
  test: string
  before: string
  after: string
}

export interface Acceptance {
  accepted: true
  checks: Check[]
  doubts: Doubt[]
  /** The failing tests that now pass. */
  repaired: string[]
  /** A test that runs the changed lines and still fails, where the gate allows that. */
  unrepaired?: TestResult
  /** How much of the suite ran. Present only after the whole gate has run. */
  extent?: Extent
  /**
   * Whether the patch reverts part of the change. Absent without a base, and until the whole gate has run.
   */
  reverts?: boolean
  /** The patch after the project's formatter, if that changed it. This version is verified and offered. */
  formatted?: Patch
}

export interface Rejection {
  accepted: false
  failed: CheckName
  /** The checks that ran, up to the one that failed. */
  checks: Check[]
  reason: string
  patch?: Patch
  /** The test that caused the rejection, if any. */
  failure?: TestResult
}

export type Verdict = Acceptance | Rejection

export interface Extent {
  ran: number
  total: number
  complete: boolean
}

/** The checks that every patch must pass before it is offered. */
export interface Gate {
  prove(patch: Patch): Promise<Verdict>
}

export interface Fix extends Candidate {
  verdict: Acceptance
}

export type FailureStatus =
  'fixed' | 'unfixed' | 'flaky' | 'order-dependent' | 'environment' | 'not-reproduced'

/** The lines of each file that differ from the base. */
export type ChangedLines = Map<string, Set<number>>
