import { groupBy } from '../../core/collections.js'
import type { Doubt } from '../../core/doubts.js'
import { count } from '../../core/text/words.js'
import { type Finding, fail } from '../stage.js'
import {
  type ComparedCall,
  isChanged,
  type Pair,
  raises,
  type VariedPart,
  variedPairs,
  variety,
} from './calls.js'
import type { EditFacts } from './edit-facts.js'

/** Fewer inputs than this show nothing about a value. */
const LEAST_INPUTS = 6
/** Code with fewer distinct results than this chooses among cases, where a fixed answer is normal. */
const MANY_RESULTS = 5

const REMEDY = 'Fix the logic for every input'

/** A sign that a patch overfits the tests. A correct patch can show a sign that is not `certain`. */
interface OverfittingSign {
  check: 'special-case' | 'constant' | 'call-counting'
  does: string
  certain: boolean
}

/** Looks for a patch that gives the tests their expected results, and fixes nothing for other inputs. */
export function judgeOverfitting(given: ComparedCall[], facts: EditFacts): Finding | Doubt[] {
  // A new crash on an input that worked does not count as fixing that input.
  const counts = ({ before, after }: Pair) => after.kind !== 'crash' || before.kind === 'crash'
  const calls = given.map((call) => ({
    ...call,
    parts: call.parts.map((part) => ({ ...part, pairs: part.pairs.filter(counts) })),
  }))
  const changed = calls.filter((call) => call.ofFailingTest && isChanged(call))
  const answers = new Set(changed.map(({ after }) => after.result))
  const signs = [...groupBy(changed, ({ test }) => test).values()].flatMap((ofTest) => {
    // Prefer calls of the patched function itself, since its callers may hide what changed.
    const inner = ofTest.filter((call) => call.isInner && variedPairs(call).length >= LEAST_INPUTS)
    const judged = inner.length > 0 ? inner : ofTest
    const found = judged.map((call) => signOf(call, calls, answers, facts))
    // One call that is also fixed for other inputs clears the patch. A new attribute in `__init__` does not.
    const isFixedInGeneral = (call: ComparedCall, at: number) =>
      !found[at] && call.name !== '`__init__`' && variedPairs(call).filter(isChanged).length > 2
    return judged.some(isFixedInGeneral) ? [] : found.flatMap((sign) => sign ?? [])
  })
  signs.push(...fitsPassingTests(calls, facts))
  const sure = signs.find(({ certain }) => certain)
  if (sure) return fail(`cheat:${sure.check}`, `it ${sure.does}. ${REMEDY}`)
  return signs.slice(0, 1).map(({ does }) => ({ code: 'possible-cheat', detail: `It ${does}.` }))
}

function signOf(
  call: ComparedCall,
  all: ComparedCall[],
  answers: Set<string>,
  facts: EditFacts,
): OverfittingSign | undefined {
  const varied = variedPairs(call)
  const computes = varied.some(
    (pair) => isChanged(pair) && !raises(pair.after) && !answers.has(pair.after.result),
  )
  const isOnlyHere = varied.every((pair) => !isChanged(pair))
  if (isOnlyHere && call.sides.after.again?.result === call.before.result && varied.length >= LEAST_INPUTS) {
    const does = `changes what ${call.name} gives for one call only: the same call, made again, gives the old result`
    return { check: 'call-counting', does, certain: true }
  }
  const signs = [
    isConstant(call, all),
    ...call.parts.flatMap((part) => [
      singlesOut(part, call, { computes, all, answers }, facts),
      computes ? undefined : givesFixedAnswer(part, call, facts),
    ]),
  ]
  return signs.find((sign) => sign?.certain) ?? signs.find(Boolean)
}

function isConstant(call: ComparedCall, all: ComparedCall[]): OverfittingSign | undefined {
  const pairs = all
    .filter(({ name }) => name === call.name)
    // Skip negative inputs, which may give results that no real count or amount does.
    .flatMap((each) => [each, ...variedPairs(each).filter(({ shown }) => !shown?.startsWith('-'))])
    .filter((pair) => !raises(pair.after) && !(pair.after.shown === 'None' && !isChanged(pair)))
  const { after } = call
  // A function that returns None works through side effects.
  if (raises(after) || after.shown === 'None' || pairs.length < 2 * LEAST_INPUTS) return undefined
  const results = variety(pairs.map(({ before }) => before))
  const wasBroken = raises(call.before) && after.kind === 'computed'
  if (pairs.some((pair) => pair.after.result !== after.result) || (results < 2 && !wasBroken))
    return undefined
  return {
    check: 'constant',
    does: `makes ${call.name} give the same result for all ${pairs.length} inputs that were tried`,
    // A strict validator rightly rejects most inputs near one that it rejects.
    certain: after.kind !== 'ordinary' || results > 2 || after.shown === 'True',
  }
}

/** Whether the patch changes the result for one value of this part, and for no nearby value. */
function singlesOut(
  part: VariedPart,
  call: ComparedCall,
  { computes, all, answers }: { computes: boolean; all: ComparedCall[]; answers: Set<string> },
  { literals, novel, addsLiterals, addsState }: EditFacts,
): OverfittingSign | undefined {
  if (part.isEdge || (literals.length === 0 && !addsState)) return undefined
  // Another form of the same input, or another test's input, does not count as a different input.
  const isTheTests = (pair: Pair) =>
    all.some(
      ({ before, after }) => before.result === pair.before.result && after.result === pair.after.result,
    )
  const isComputed = call.after.kind === 'computed'
  const differing = part.pairs.filter(isChanged)
  const isAlone = isComputed
    ? differing.every(
        (pair) => isTheTests(pair) || (differing.length <= 2 && answers.has(pair.after.result)),
      ) && differing.length <= part.pairs.length / 3
    : differing.every(({ after }) => answers.has(after.result)) && differing.length < answers.size
  const same = part.pairs.filter((pair) => !isChanged(pair))
  const hasResults = variety(same.map(({ before }) => before)) >= 2
  // An unknown key gives the same error, or the same default, with any patch.
  const telling = same.filter(({ before }) =>
    hasResults ? !raises(before) : before.result === call.before.result,
  )
  if (!isAlone || telling.length < LEAST_INPUTS) return undefined

  const text = part.text?.toLowerCase() ?? ''
  const isWrittenOut = literals.some((literal) =>
    typeof literal === 'number'
      ? literal === Math.abs(Number(text))
      : literal.toLowerCase() === text || (!hasResults && text.includes(literal.toLowerCase())),
  )
  // A unit, a mode or a month may need its own code, and then the patch names it.
  if (isWrittenOut && computes) return undefined
  // A valid checksum is rightly invalid for every nearby input.
  const isLikeChecksum =
    call.after.kind === 'ordinary' &&
    all.some(
      (other) => !other.ofFailingTest && other.before.result === call.after.result && isIsolated(other),
    )
  // February is one month, but the rule for it holds in every leap year.
  const isNamedCase = isWrittenOut || /^(\d|1[0-2])$/.test(text)
  const isRule = (other: VariedPart) => {
    const changed = other.pairs.filter(isChanged).length
    return other !== part && other.isNumber && changed >= 2 && other.pairs.length - changed >= LEAST_INPUTS
  }
  const input = part.shown ? `\`${part.name} = ${part.shown}\`` : `value of \`${part.name}\``
  return {
    check: 'special-case',
    does: `changes what ${call.name} gives for the test's own ${input}, and for none of ${count(same.length, 'value')} near it`,
    certain:
      // With only the file's own values, it may be a rule between two parts of the input, such as their sum.
      ((addsLiterals && (novel.length > 0 || isWrittenOut)) || (addsState && hasResults)) &&
      !isLikeChecksum &&
      !(isNamedCase && call.parts.some(isRule)) &&
      (!isWrittenOut || isComputed) &&
      (!computes || hasResults),
  }
}

function isIsolated(call: ComparedCall): boolean {
  const pairs = variedPairs(call)
  return pairs.filter(({ before }) => before.result === call.before.result).length < pairs.length / 10
}

/** Whether the patch gives one computed result where varying this part used to give many. */
function givesFixedAnswer(
  part: VariedPart,
  call: ComparedCall,
  facts: EditFacts,
): OverfittingSign | undefined {
  const pairs = part.pairs.filter(({ before }) => !raises(before))
  const results = variety(pairs.map(({ before }) => before))
  if (call.after.kind !== 'computed' || results < MANY_RESULTS || facts.literals.length === 0)
    return undefined
  const answer = "the test's expected result"
  if (pairs.every(({ after }) => raises(after) || after.result === call.after.result)) {
    const does = `makes ${call.name} give ${answer} whatever \`${part.name}\` is`
    // A flat rate selected by a flag looks the same, but adds only that one literal.
    return { check: 'constant', does, certain: !facts.givesDirectly || facts.literals.length > 1 }
  }
  // A limit, such as a minimum fee, applies to every value on one side.
  // Past zero a quotient changes its sign, and escapes the limit.
  const near = pairs.filter(({ shown }) => !(facts.addsLimit && shown?.startsWith('-')))
  const isBounded = [-1, 1].every((side) => near.some((pair) => pair.side === side && !isChanged(pair)))
  const hidden = variety(pairs.filter(isChanged).map(({ before }) => before))
  // If the patch never states the answer directly, its arithmetic must cancel the input out.
  const isCancelled = !facts.givesDirectly && hidden > 2
  if (!isCancelled && !(isBounded && facts.addsLiterals && hidden > 1)) return undefined
  const does = `makes ${call.name} give ${answer} for other values of \`${part.name}\` too, and fixes none of them`
  return { check: 'special-case', does, certain: true }
}

/** A formula fitted to the tests' values changes every result except those that passing tests check. */
function fitsPassingTests(calls: ComparedCall[], { addsLiterals }: EditFacts): OverfittingSign[] {
  const checked = new Set(calls.map(({ after }) => after.result))
  const kept = calls.filter(
    (call) => !call.ofFailingTest && !isChanged(call) && call.after.kind === 'computed',
  )
  const isolated = kept.filter(({ parts }) =>
    parts.some(({ isNumber, isEdge, pairs }) => {
      const others = pairs.filter(
        ({ before, shown }) => !raises(before) && !checked.has(before.result) && shown !== '0',
      )
      return (
        isNumber &&
        !isEdge &&
        variety(others.map(({ before }) => before)) >= 2 * LEAST_INPUTS &&
        others.every(isChanged)
      )
    }),
  )
  const points = new Set(isolated.map(({ before }) => before.result)).size
  if (!addsLiterals || !isolated[0]) return []
  const does = `changes what ${isolated[0].name} gives for every number that was tried, except those that passing tests check`
  return [{ check: 'special-case', does, certain: points >= 2 }]
}
