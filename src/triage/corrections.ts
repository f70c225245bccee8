import type { Budget } from '../core/budget.js'
import type { Missing } from '../core/diagnosis.js'
import { hunksOf, mapLine } from '../core/patches/diff.js'
import { misspelt, resembles } from '../core/text/spelling.js'
import { textOf } from '../core/text/text.js'
import type { Failure, FileEdit, Patch } from '../core/types.js'
import { readBothSides } from '../python/syntax/edited-code.js'
import type { Parse } from '../python/syntax/parser.js'
import { failureOf } from '../python/tracebacks.js'
import { mayHoldTheSame } from '../python/variables.js'
import { under } from '../runner/conditions.js'
import { moduleNamesOf } from '../source/modules.js'
import type { DiagnosisContext } from './diagnosis-context.js'

/**
 * What a patch with which the test passes does about the thing that seemed to be missing:
 * - `corrects`: the source asked for the wrong thing, and now asks for the one that it has been given.
 * - `substitutes`: it asks for another thing, which may be the one that was meant or only stand in for it.
 * - `hides`: it does without, or takes something unrelated.
 */
export type Effect = 'corrects' | 'substitutes' | 'hides' | 'unknown'

/** A patch that has fewer of the first, or more of the second, no longer does what failed. */
const ACTS = ['call', 'subscript', 'raise_statement', 'true']
const EVASIONS = ['if_statement', 'conditional_expression', 'return_statement', 'with_statement']

/** One patch is weighed for each of hundreds of failures. */
const evasive = new WeakMap<FileEdit, boolean>()

/** Goes by the patch's text alone. */
export function effectOf(
  patch: Patch,
  missing: Missing | undefined,
  failure: Failure,
  context: DiagnosisContext,
  parse: Parse,
): Effect {
  if (patch.some((edit) => evades(edit, parse))) return 'hides'
  if (!missing || missing.kind === 'service') return 'unknown'
  // All that source can do about an expired certificate is not to check it.
  if (missing.kind === 'certificate') return 'hides'
  const { name } = missing
  const hunks = patch.flatMap(hunksOf)
  const wordsIn = (side: 'added' | 'removed') =>
    hunks.flatMap(
      (hunk) => hunk[side].join('\n').match(missing.kind === 'program' ? /[\w-]+/g : /\w+/g) ?? [],
    )
  const [removed, added] = [wordsIn('removed'), wordsIn('added')]
  const times = (words: string[], word: string) => words.filter((each) => each === word).length
  const gained = added.filter((word) => times(added, word) > times(removed, word))
  // `import helpers as helper` keeps the name.
  if (!removed.includes(name) || gained.length === 0) return 'unknown'
  const isLike = (others: string[]) => others.some((other) => resembles(name, other))

  if (missing.kind === 'program') return misspelt(name, gained) ? 'substitutes' : 'hides'
  if (missing.kind === 'module') {
    if (missing.isDeclared) return 'hides'
    const own = moduleNamesOf(context.inputs.index.files)
    if (gained.some((word) => own.has(word)))
      return isLike(gained.filter((word) => own.has(word))) ? 'corrects' : 'substitutes'
    const meant = misspelt(name, gained)
    if (!meant) return 'hides'
    // Code that uses `re` and imports `ree` was never written for a package of that name.
    const isUsed = (word: string) =>
      patch.some(({ before }) => new RegExp(`\\b${word}\\.`).test(textOf(before)))
    return isUsed(meant) && !isUsed(name) ? 'corrects' : 'substitutes'
  }
  const given = context.unreadVariables(failure).filter((variable) => gained.includes(variable))
  if (isLike(given)) return 'corrects'
  return gained.some((other) => mayHoldTheSame(name, other)) ? 'substitutes' : 'hides'
}

function evades(edit: FileEdit, parse: Parse): boolean {
  const known = evasive.get(edit)
  if (known !== undefined) return known
  const { before, after } = readBothSides(edit, parse, ({ part }) => ({
    acts: ACTS.map((type) => part.descendantsOfType(type).length),
    evasions: part.descendantsOfType(EVASIONS).length,
    handlers: part
      .descendantsOfType('except_clause')
      .map((clause) => clause.firstNamedChild?.text)
      .join(),
  }))
  const answer =
    after.acts.some((number, at) => number < (before.acts[at] ?? 0)) ||
    after.evasions > before.evasions ||
    after.handlers !== before.handlers
  evasive.set(edit, answer)
  return answer
}

/**
 * The tests that pass with the patch, and fail at the same place as before once connections are refused. So the
 * patched source still connects, and the service was there all along.
 */
export async function stillConnecting(
  patch: Patch,
  failures: readonly Failure[],
  { inputs: { runner, paths } }: DiagnosisContext,
  budget: Budget,
): Promise<Failure[]> {
  if (failures.length === 0 || !runner.hasProbe || budget.exhausted) return []
  const select = failures.map(({ id }) => id)
  const environment = under({ refuseConnections: true })
  const run = await runner.run({ label: 'connections-refused', patch, select, environment }, budget)
  return failures.filter(({ id, frames }) => {
    const result = run.results.get(id)
    const [then, now] = [
      frames.at(-1),
      result?.outcome === 'failed' && failureOf(result, paths).frames.at(-1),
    ]
    if (!then || !now || then.file !== now.file) return false
    const hunks = patch.filter(({ path }) => path === then.file).flatMap(hunksOf)
    return (mapLine(hunks, then.line) ?? now.line) === now.line
  })
}
