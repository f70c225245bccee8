import type { Check, CheckName } from './checks.js'
import type { Coverage } from './coverage.js'
import type { Doubt } from './doubts.js'

/** Errors in set-up, teardown or collection count as `failed`. */
export type TestOutcome = 'passed' | 'failed' | 'skipped' | 'xfailed'

/** Why a test process had to be given up. */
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
}

/** The variables just before a line ran, as Python shows them. */
export interface Observation extends Frame {
  hits: number
  first: Record<string, string>
  last: Record<string, string>
  /** What the function gave back, if it was anything but None. */
  returned: string | null
}

/** Runs a test on the unpatched code, watching some lines. Undefined where that cannot be done. */
export type Observe = (places: readonly Frame[], test: string) => Promise<Observation[] | undefined>

/** The checkout's files that a run has deleted from its copy, or given other content. */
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
  /** The checkout's files that the tests imported. Unknown where the probe could not get in. */
  imported?: Set<string>
  /** How many tests are in neither `results` nor `collected`, because they cannot run in the sandbox. */
  leftOut?: number
  damage?: Damage
}

/** A traceback entry in a file of the checkout. */
export interface Frame {
  file: string
  line: number
}

export interface TestError {
  /** The exception's class, without its module. Empty where pytest names none, as for a missing fixture. */
  type: string
  /** Whether the test got a result and refused it, as opposed to a crash. */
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
  /** The frames outside the checkout through which its last frame led to the error, outermost first. */
  externalFrames: Frame[]
}

/** What the tests do with no patch. */
export interface Baseline extends TestRun {
  /** The failures that repeat, and so can be repaired. */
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

export type EngineName = 'search' | 'agent' | 'external'

export interface Candidate {
  patch: Patch
  engine: EngineName
  /** One sentence: what was wrong, and what the patch does about it. */
  explanation: string
}

export interface Acceptance {
  accepted: true
  checks: Check[]
  doubts: Doubt[]
  /** The failing tests that now pass. */
  repaired: string[]
  /** A test that runs the changed lines and still fails, where the gate allows that. */
  unrepaired?: TestResult
  /** How much of the suite ran. Only a full proof has it. */
  extent?: Extent
  /** Whether it undoes part of the change. Absent without a base, and before the full proof. */
  reverts?: boolean
  /** What was proven, where the project's formatter changed the patch. It is this that is offered. */
  formatted?: Patch
}

export interface Rejection {
  accepted: false
  failed: CheckName
  /** Those that ran, up to the one that failed. */
  checks: Check[]
  reason: string
  /** The test to blame, if there is one. */
  failure?: TestResult
}

export type Verdict = Acceptance | Rejection

export interface Extent {
  ran: number
  total: number
  complete: boolean
}

/** The one way by which a patch comes to be offered. */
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
