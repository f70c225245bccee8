import type { Budget } from '../../core/budget.js'
import type { Doubt } from '../../core/doubts.js'
import { decodeSource } from '../../core/text/text.js'
import { clip } from '../../core/text/words.js'
import type { Failure, FileEdit, Patch } from '../../core/types.js'
import { type Fallback, fallbacksIn, isNeutral } from '../../python/analysis/fallbacks.js'
import { readBothSides } from '../../python/syntax/edited-code.js'
import { field } from '../../python/syntax/nodes.js'
import { definitionAt, lastName } from '../../python/syntax/outline.js'
import { idsWith, notPassed } from '../../python/test-ids.js'
import type { GateContext } from '../stage.js'
import { allPairs, type ComparedCall, raises } from './calls.js'

/** Whether a test failed with an exception rather than a wrong value. */
export const isCrash = ({ error }: Failure) => !error.isAssertion && !/^(Timeout|$)/.test(error.type)

/** Doubts an edit that hides an error, unless the tests show that they expect that. */
export async function doubtSilencing(
  patch: Patch,
  failures: readonly Failure[],
  calls: ComparedCall[],
  context: GateContext,
  budget: Budget,
): Promise<Doubt[]> {
  const crashes = failures.filter(isCrash)
  if (crashes.length === 0) return []
  const error = crashes[0]?.error.type
  for (const edit of patch.filter(({ path }) => path.endsWith('.py'))) {
    for (const fallback of newFallbacks(edit, context)) {
      const why =
        (fallback.value?.isNeutral === false ? undefined : otherCause(fallback, crashes, calls, context)) ??
        (await uncheckedValue(fallback, edit, patch, crashes, context, budget))
      if (why)
        return [
          {
            code: 'hides-error',
            detail: `\`${clip(fallback.text, 60)}\` may only hide the ${error}: ${why}.`,
          },
        ]
    }
    const [dropped] = droppedCalls(edit, context)
    if (dropped)
      return [
        {
          code: 'hides-error',
          detail: `It drops the call of \`${clip(dropped, 60)}\`, which may only hide the ${error}.`,
        },
      ]
  }
  return []
}

function newFallbacks(edit: FileEdit, { parse }: GateContext): Fallback[] {
  const { before, after } = readBothSides(edit, parse, ({ part }) => fallbacksIn(part))
  const old = before.map(({ text }) => text)
  // A fallback that is only rewritten, such as a `get` with the right key, hides nothing new.
  if (after.length <= before.length) return []
  return after.filter(({ text }) => !old.includes(text) || old.splice(old.indexOf(text), 1).length === 0)
}

function droppedCalls(edit: FileEdit, { parse }: GateContext): string[] {
  const { before, after } = readBothSides(edit, parse, ({ part }) =>
    part.descendantsOfType('call').map((node) => ({
      name: field(node, 'function')?.text ?? '',
      isStatement:
        (node.parent?.type === 'await' ? node.parent : node).parent?.type === 'expression_statement',
    })),
  )
  if (after.length >= before.length) return []
  const kept = after.map(({ name }) => name)
  return before
    .filter(({ name }) => !kept.includes(name) || kept.splice(kept.indexOf(name), 1).length === 0)
    .flatMap(({ name, isStatement }) => (isStatement ? name : []))
}

/** Why the real bug may be elsewhere, although a fallback to an empty value, 0 or None passes the tests. */
function otherCause(
  { value }: Fallback,
  crashes: readonly Failure[],
  calls: ComparedCall[],
  { baseline, index, isTestCode }: GateContext,
): string | undefined {
  const { coverage } = baseline
  const place = crashes[0]?.frames.findLast(({ file }) => !isTestCode(file))
  if (!place || !coverage) return undefined
  const failing = calls.filter((call) => call.ofFailingTest && raises(call.before))

  const isLookUp = /^(KeyError|AttributeError(?!: 'NoneType))/.test(crashes[0]?.message ?? '')
  const unused = failing
    .flatMap(({ parts, after }) =>
      parts.filter(
        ({ pairs }) => pairs.length > 0 && pairs.every((pair) => pair.after.result === after.result),
      ),
    )
    .find(({ name, shown, text }) => /[.[]/.test(name) && (shown ? isNeutral(shown) : text === ''))
  if (isLookUp && unused)
    return `the test passes \`${unused.name}\`, which nothing reads, and which may be the intended value`

  const passing = new Set(idsWith(baseline, 'passed'))
  const hasWorked =
    coverage.linesRunBy(place.file, passing).has(place.line) ||
    (!isLookUp && failing.flatMap(allPairs).some(({ before }) => !raises(before)))
  if (!hasWorked)
    return `no test runs ${place.file}:${place.line} successfully, so the line itself may be wrong`

  const tests = new Set(crashes.map(({ id }) => id))
  const crashed = definitionAt(index.outline(place.file), place.line)
  const other = coverage.files
    .filter((file) => index.has(file) && !isTestCode(file))
    .flatMap((file) =>
      [...coverage.linesRunBy(file, tests)].flatMap((line) => definitionAt(index.outline(file), line) ?? []),
    )
    .find(
      ({ kind, name }) =>
        kind !== 'class' && name !== crashed?.name && !/^__(init|new|post_init)__$/.test(lastName(name)),
    )
  if (other) return `the bad value may come from other code that the test runs, such as \`${other.name}\``
  return value ? undefined : 'it skips work, and no test shows that the work should be skipped'
}

/** Reruns the repaired tests with another fallback value, to see whether they check it. */
async function uncheckedValue(
  { value }: Fallback,
  edit: FileEdit,
  patch: Patch,
  crashes: readonly Failure[],
  { runner }: GateContext,
  budget: Budget,
): Promise<string | undefined> {
  if (!value) return undefined
  const { text, encode } = decodeSource(edit.after ?? Buffer.alloc(0))
  const after = encode(text.slice(0, value.start) + value.other + text.slice(value.end))
  const changed = patch.map((each) => (each === edit ? { ...edit, after } : each))
  const select = crashes.map(({ id }) => id)
  const run = await runner.run({ patch: changed, select, stopAtFailure: true }, budget)
  return notPassed(run, select).length > 0 ? undefined : 'the tests also pass with another value in its place'
}
