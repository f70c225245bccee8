import type { Frame, TestRun } from '../../core/types.js'

/** What came of one call. Mirrors probe/regreen_probe/experiments/replay/outcomes.py. */
export interface CallOutcome {
  /** Equal for equal results, prints and changes to the arguments. For an exception, its class. */
  result: string
  /** The same for the returned value alone. */
  returned?: string
  /**
   * `ordinary` is None, a truth value, 0 or the like. A `word` names a case, as "overdue" does. A `rigged` value
   * equals values that differ. A `refusal` comes from the project's own `raise` or `assert`, which is `at`.
   */
  kind: 'ordinary' | 'word' | 'computed' | 'rigged' | 'refusal' | 'crash'
  at?: Frame | null
  /** Only for what cannot hold a secret. */
  shown: string | null
}

/** One plain value in a call's input. */
interface PartFacts {
  id: string
  name: string
  shown: string | null
  /** A string or a number as it is written. Never to be shown. */
  text: string | null
  isNumber: boolean
  /** Nothing, nought or the like; or a limit that another part of the input sets. */
  isEdge: boolean
}

interface Variant {
  id: string
  shown: string | null
  /** Below or above the recorded value, or as long as it. */
  side: -1 | 0 | 1
  outcome: CallOutcome | null
}

/** A call that a test made or caused, as one version of the code answers it. */
export interface ReplayedCall {
  key: string
  test: string
  /** As `file:name`. */
  function: string
  input: string
  /** Whether the project makes the call, and not the test. */
  isInner: boolean
  outcome: CallOutcome
  again: CallOutcome | null
  /** With the test runner's own `sys.stdout`, which every other call has replaced. */
  withRunnersOutput: CallOutcome | null
  /** UTC first. */
  inZones: (CallOutcome | null)[]
  outsideTests: CallOutcome | null
  parts: (PartFacts & { variants: Variant[] })[]
  reads: Record<string, string>
}

export interface Replay {
  calls: ReplayedCall[]
  /** The project's files that patched files opened without being told to, each with the place that did. */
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

/** A call that both versions were given, and the inputs made from it. */
export interface ComparedCall extends Pair {
  sides: { before: ReplayedCall; after: ReplayedCall }
  test: string
  name: string
  isInner: boolean
  ofFailingTest: boolean
  /** False where the patch has also changed what the test passes in, or that differs in every run. */
  hasSameInput: boolean
  parts: VariedPart[]
}

export function compareCalls(before: Replay, after: Replay, failing: readonly string[]): ComparedCall[] {
  return after.calls.flatMap((now) => {
    const old = before.calls.find(({ test, key }) => test === now.test && key === now.key)
    // A call that does not answer the same way twice says nothing about a patch.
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

/** Two crashes are as good as the same. */
export const isChanged = ({ before, after }: Pair) =>
  before.result !== after.result && !(before.kind === 'crash' && after.kind === 'crash')

export const variedPairs = ({ parts }: ComparedCall) => parts.flatMap(({ pairs }) => pairs)

export const allPairs = (call: ComparedCall): Pair[] => [call, ...variedPairs(call)]

/** How many different values are among the outcomes. */
export const variety = (outcomes: readonly CallOutcome[]) =>
  new Set(outcomes.filter((each) => !raises(each)).map(({ result }) => result)).size

/** "`total` with `amount` = -1 gave 5, and now gives 7", as far as that can be shown. */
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
