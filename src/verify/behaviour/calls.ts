import type { Frame, TestRun } from '../../core/types.js'

/** The result of one call. Mirrors the probe's experiments/replay/outcomes.py. */
export interface CallOutcome {
  /** A hash of the return value, printed output and changes to the arguments. For an exception, its class. */
  result: string
  /** The same for the returned value alone. */
  returned?: string
  /**
   * `ordinary` is None, a boolean, 0 or similar. A `word` names a case, such as "overdue". A `rigged` value
   * compares equal to different values. A `refusal` comes from the project's own `raise` or `assert` at `at`.
   */
  kind: 'ordinary' | 'word' | 'computed' | 'rigged' | 'refusal' | 'crash'
  at?: Frame | null
  /** The value for display. Null if it could contain a secret. */
  shown: string | null
}

/** One plain value in a call's input. */
interface PartFacts {
  id: string
  name: string
  shown: string | null
  /** A string or a number as text. Never display it, since it may be a secret. */
  text: string | null
  isNumber: boolean
  /** An edge value such as None or 0, or a limit that another part of the input sets. */
  isEdge: boolean
}

interface Variant {
  id: string
  shown: string | null
  /** Whether the variant is smaller than (-1), larger than (1) or the same size as the recorded value. */
  side: -1 | 0 | 1
  outcome: CallOutcome | null
}

/** A call that a test made or caused, replayed on one version of the code. */
export interface ReplayedCall {
  key: string
  test: string
  /** As `file:name`. */
  function: string
  input: string
  /** Whether the caller is the project's code rather than the test. */
  isInner: boolean
  outcome: CallOutcome
  again: CallOutcome | null
  /** With the test runner's own `sys.stdout`. All other replays capture the output. */
  withRunnersOutput: CallOutcome | null
  /** In several time zones, UTC first. */
  inZones: (CallOutcome | null)[]
  outsideTests: CallOutcome | null
  parts: (PartFacts & { variants: Variant[] })[]
  reads: Record<string, string>
}

export interface Replay {
  calls: ReplayedCall[]
  /**
   * The project's files that patched code opened without the test naming them, each with the opening line.
   */
  reads: Record<string, string>
}

export function replayOf({ findings = new Map() }: TestRun): Replay {
  const found = [...findings] as [string, Replay][]
  const calls = found.flatMap(([test, { calls }]) => calls.map((call) => ({ ...call, test })))
  const reads = [...found.map(([, finding]) => finding), ...calls].map((each) => each.reads)
  return { calls, reads: Object.assign({}, ...reads) }
}

/** One input, without the patch and with it. */
export interface Pair {
  before: CallOutcome
  after: CallOutcome
}

export interface VariedPart extends PartFacts {
  pairs: (Pair & Omit<Variant, 'outcome'>)[]
}

/** A call that was replayed with and without the patch, and the inputs derived from it. */
export interface ComparedCall extends Pair {
  sides: { before: ReplayedCall; after: ReplayedCall }
  test: string
  name: string
  isInner: boolean
  ofFailingTest: boolean
  /** False if the patch also changed the call's arguments, or if they differ in every run. */
  hasSameInput: boolean
  parts: VariedPart[]
}

export function compareCalls(before: Replay, after: Replay, failing: readonly string[]): ComparedCall[] {
  return after.calls.flatMap((now) => {
    const old = before.calls.find(({ test, key }) => test === now.test && key === now.key)
    // A nondeterministic call says nothing about a patch.
    if (!old || old.again?.result !== old.outcome.result) return []
    const parts = now.parts.map(({ variants, ...part }) => {
      const earlier = old.parts.find(({ id }) => id === part.id)?.variants
      const pairs = variants.flatMap(({ outcome, ...variant }) => {
        const was = earlier?.find(({ id }) => id === variant.id)?.outcome
        return was && outcome ? { ...variant, before: was, after: outcome } : []
      })
      return { ...part, pairs }
    })
    return {
      before: old.outcome,
      after: now.outcome,
      sides: { before: old, after: now },
      test: now.test,
      name: `\`${old.function.slice(old.function.lastIndexOf(':') + 1)}\``,
      isInner: now.isInner,
      ofFailingTest: failing.includes(now.test),
      hasSameInput: old.input === now.input,
      parts,
    }
  })
}

export const raises = ({ kind }: CallOutcome) => kind === 'refusal' || kind === 'crash'

/** Any two crashes count as the same result. */
export const isChanged = ({ before, after }: Pair) =>
  before.result !== after.result && !(before.kind === 'crash' && after.kind === 'crash')

export const variedPairs = ({ parts }: ComparedCall) => parts.flatMap(({ pairs }) => pairs)

export const allPairs = (call: ComparedCall): Pair[] => [call, ...variedPairs(call)]

/** How many different values are among the outcomes. */
export const variety = (outcomes: readonly CallOutcome[]) =>
  new Set(outcomes.filter((each) => !raises(each)).map(({ result }) => result)).size

/** An example such as "`total` with `amount = -1` gave 5, and now gives 7", without possible secrets. */
export function exampleOf(calls: readonly ComparedCall[], isMeant: (pair: Pair) => boolean): string {
  const inputs = calls.flatMap((call) => [
    { pair: call as Pair, input: `${call.name}, as ${call.test} calls it,`, isShown: true },
    ...call.parts.flatMap(({ name, pairs }) =>
      pairs.map((pair) => ({
        pair,
        input: `${call.name} with ${pair.shown ? `\`${name} = ${pair.shown}\`` : `another value of \`${name}\``}`,
        isShown: !!pair.shown,
      })),
    ),
  ])
  const meant = inputs.filter(({ pair }) => isMeant(pair))
  const example = meant.find(({ isShown }) => isShown) ?? meant[0]
  if (!example) return ''
  const { before, after } = example.pair
  const did = raises(before) ? `raised ${before.shown}` : `gave ${before.shown ?? 'one result'}`
  const other = raises(before) ? 'a result' : 'another result'
  const does = raises(after) ? `raises ${after.shown}` : `gives ${after.shown ?? other}`
  return `${example.input} ${did}, and now ${does}`
}
