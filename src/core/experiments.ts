import type { Frame, Patch, Verdict } from './types.js'

export interface Parameter {
  name: string
  kind: 'positional_only' | 'positional_or_keyword' | 'var_positional' | 'keyword_only' | 'var_keyword'
  /** The default's repr: `...` if it is not a simple value, and null if there is no default. */
  default: string | null
}

/** A type, function, class or module, as it was seen at run time. */
export interface Shape {
  name: string
  /** The built-in type that it derives from; else `function`, `class`, `module`, `object` or `unknown`. */
  base: string
  /** For each member, the keys of its shapes in `Profile.shapes`. */
  members?: Record<string, string[]>
  /** Whether it may have members that are not listed. */
  open?: boolean
  parameters?: Parameter[]
}

export interface Profile {
  /** For each `file:line`, the keys of the shapes that each name had there. */
  names: Record<string, Record<string, string[]>>
  shapes: Record<string, Shape>
  /** For each `file:line`, the short strings in scope there that the tests mention, and single marks. */
  texts?: Record<string, string[]>
}

/**
 * To force an expression's value, a patch wraps it in a lambda and passes that to a function of this name.
 */
export const FORCED = '__regreen__'

export interface Forcing {
  /** True for a condition, whose values are 0 and 1. False for an integer. */
  truth: boolean
  /** Expressions to evaluate in the same scope each time the forced one is evaluated. */
  terms: string[]
  /** The value to force. If absent, the expression is only recorded. */
  value?: number
  /** The one evaluation to force, counted from 0. If absent, all are forced. */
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

/** Candidates for an expression, which a patch has wrapped as it does to force one. */
export interface Evaluation {
  /** What matters of a value: all of it, its truth, or its items. */
  role: 'value' | 'truth' | 'iterable'
  /** They may read the expression's own value by the name `ORIGINAL`. */
  terms: string[]
  /** The reprs of what the failing assertions expect. */
  expected: string[]
}

export const ORIGINAL = '__value__'

/** The candidates' values in one test. A term that raised, or has a value of another type, is absent. */
export interface EvaluatedRun {
  isFailing: boolean
  hits: number
  terms: Record<number, [hash: string, sameHits: number, isExpected: boolean]>
}

/** The result of one call. Runs with different patches use the same `input` for the same arguments. */
export interface CallResult {
  input: string
  /** The function, as `file:name`, if the project's code made the call and not a test. */
  inner: string | null
  perturbed: boolean
  result: string
  /** `refusal` if a `raise` statement raised the exception, and `crash` for any other exception. */
  raised: 'refusal' | 'crash' | null
  ofFailingTest: boolean
  /** The call and its result for display, and the test's own call that it was derived from. */
  shown?: { call: string; result: string; origin: string }
  /** False if the result's type contradicts the function's annotation. */
  fitsAnnotation?: boolean
  /** For an example of the function's docstring, whether it holds. */
  isDocumented?: boolean
}

export interface Comparison {
  /** The patches to compare. Only calls that reach a function edited by one of them are replayed. */
  among: readonly Patch[]
  /** The number and string literals in those functions. */
  constants: (number | string)[]
}

export interface ScreenOptions {
  /**
   * The failing test to run first. The others run only if it passes. By default, the one that runs least
   * code.
   */
  lead?: string
  /** Reruns without the short timeout and other shortcuts, after a result that was `unsure`. */
  fullTimeout?: boolean
  /** Reruns after a timeout, since another patch has shown how long the tests take when they pass. */
  afterTimeout?: boolean
  /** Runs only the failing tests, and allows a patch of any size. */
  targetsOnly?: boolean
}

export interface Screened {
  verdict: Verdict
  /** The failing tests that pass with the patch, accepted or not. */
  repaired: string[]
  /** The failing tests that run the edited functions and still fail. */
  left: string[]
  /** Whether the patch breaks no passing test. Known only if it repairs something. */
  harmless: boolean
  /** Whether all the tests in `left` failed in other ways than the repaired ones. */
  leavesOtherFaults: boolean
  /** Whether the `lead` test now fails at a later line of the test, or raises its error somewhere else. */
  advanced: boolean
  /** Whether it fails at the same assertion, with a value that is more like the expected one. */
  closer: boolean
  /** What may have decided the result: the short timeout, or code imported before the patch was applied. */
  unsure?: 'timeout' | 'import'
  /** Tests that run the edited lines and fail in another way than the `lead` test. */
  otherLeads: string[]
}

export const NOTHING_REPAIRED: Omit<Screened, 'verdict'> = {
  repaired: [],
  left: [],
  harmless: false,
  leavesOtherFaults: false,
  advanced: false,
  closer: false,
  otherLeads: [],
}

/** How a patch changes the failing tests' path through the function that it edits. */
export interface Steering {
  /** They now skip lines that no other test runs. */
  bypasses: boolean
  /** They now reach lines that no test ran before. */
  opens: boolean
}

/**
 * The gate's quick stages, and diagnostic test runs. A result is undefined if the run is not possible here.
 */
export interface Experiments {
  screen(patch: Patch, options?: ScreenOptions): Promise<Screened>
  /** The run-time types at these lines, in the failing tests, and the strings there that `mentioned` holds. */
  profile(lines: readonly Frame[], mentioned: string): Promise<Profile | undefined>
  /** Forces an expression's value in the `lead` failing test, or in a sample of the tests that reach it. */
  force(patch: Patch, forcing: Forcing, tests: 'lead' | 'sample'): Promise<ForcedRun[] | undefined>
  evaluate(patch: Patch, evaluation: Evaluation): Promise<EvaluatedRun[] | undefined>
  steering(patch: Patch): Promise<Steering | undefined>
  replayCalls(patch: Patch, comparison: Comparison): Promise<CallResult[] | undefined>
}
