import type { Frame, Patch, Verdict } from './types.js'

export interface Parameter {
  name: string
  kind: 'positional_only' | 'positional_or_keyword' | 'var_positional' | 'keyword_only' | 'var_keyword'
  /** As Python shows it, `...` if it is no plain value, and null if there is none. */
  default: string | null
}

/** A type, function, class or module, as it was seen at run time. */
export interface Shape {
  name: string
  /** The built-in type that it derives from; else `function`, `class`, `module`, `object` or `unknown`. */
  base: string
  /** The keys of each member's shapes. */
  members?: Record<string, string[]>
  /** Whether it may have members that are not listed. */
  open?: boolean
  parameters?: Parameter[]
}

export interface Profile {
  /** For each `file:line`, the keys of the shapes that each name had there. */
  names: Record<string, Record<string, string[]>>
  shapes: Record<string, Shape>
}

/** A patch hands the expression to be forced, as a lambda, to a function of this name. */
export const FORCED = '__regreen__'

export interface Forcing {
  /** Whether it is a condition, whose values are 0 and 1, or else a whole number. */
  truth: boolean
  /** Expressions to evaluate in the same scope at each hit. */
  terms: string[]
  /** Without it, the expression is only watched. */
  value?: number
  /** The one hit to force, counted from 0. Without it, all are forced. */
  at?: number
}

/** One evaluation of a forced expression. Null is an error, or a value of another type. */
export interface Hit {
  original: number | null
  used: number | null
  terms: (number | null)[]
}

export interface ForcedRun {
  test: string
  passed: boolean
  /** How many hits there were. Only the first ones, and the forced one, are listed. */
  count: number
  hits: Hit[]
}

/** What one call gave. Runs with different patches use the same `input` for the same arguments. */
export interface CallResult {
  input: string
  /** The function, as `file:name`, where the call is the project's own and not a test's. */
  inner: string | null
  perturbed: boolean
  result: string
  /** A refusal comes from a `raise` statement, and a crash from anything else. */
  raised: 'refusal' | 'crash' | null
  ofFailingTest: boolean
}

export interface Comparison {
  /** The patches that are compared. Only calls that lead to a function that one of them edits are made. */
  among: readonly Patch[]
  /** The numbers and strings of those functions. */
  constants: (number | string)[]
}

export interface ScreenOptions {
  /** The failing test that decides whether the others run. By default, the one that runs least code. */
  lead?: string
  /** Takes the slow way, where the quick one left the verdict unsure. */
  fullTimeout?: boolean
  /** Stops after the failing tests, and takes a patch of any size. */
  targetsOnly?: boolean
}

export interface Screened {
  verdict: Verdict
  /** The failing tests that pass with the patch, accepted or not. */
  repaired: string[]
  /** Those that run the edited functions and still fail. */
  left: string[]
  /** Whether the patch breaks no passing test. Known only if it repairs something. */
  harmless: boolean
  /** Whether those that are left all failed in other ways than those that it repairs. */
  leavesOtherFaults: boolean
  /** Whether the leading test now fails at a later line of its own, or with its error at another place. */
  advanced: boolean
  /** Whether a short time limit, or code that had run before the patch came, may have decided it. */
  unsure: boolean
  /** Tests that run the edited lines, and fail in another way than the leading one. */
  otherLeads: string[]
}

/** Where a patch leads the failing tests, within the function that it edits. */
export interface Steering {
  /** Away from lines that no other test runs. */
  bypasses: boolean
  /** Into lines that no test ran before. */
  opens: boolean
}

/** The gate's quick stages, and runs that find things out. Undefined is a run that cannot be made here. */
export interface Experiments {
  screen(patch: Patch, options?: ScreenOptions): Promise<Screened>
  /** The run-time types at these lines, in the failing tests. */
  profile(lines: readonly Frame[]): Promise<Profile | undefined>
  /** Runs the leading failing test, or else a sample of all that reach the expression. */
  force(patch: Patch, forcing: Forcing, tests: 'lead' | 'sample'): Promise<ForcedRun[] | undefined>
  steering(patch: Patch): Promise<Steering | undefined>
  replayCalls(patch: Patch, comparison: Comparison): Promise<CallResult[] | undefined>
}
