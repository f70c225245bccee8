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
 * What a passing patch does about the module, program or variable that seemed to be missing:
 * - `corrects`: the source used a wrong name, and now uses one that is provided.
 * - `substitutes`: it uses another name, which may be the intended one or only a stand-in.
 * - `hides`: it does without, or uses something unrelated.
 */
export type Effect = 'corrects' | 'substitutes' | 'hides' | 'unknown'

/** A patch with fewer `ACTIONS` or more `EVASIONS` than the old code avoids the operation that failed. */
const ACTIONS = ['call', 'subscript', 'raise_statement', 'true']
const EVASIONS = ['if_statement', 'conditional_expression', 'return_statement', 'with_statement']

/** A cache, since one patch may be judged for each of hundreds of failures. */
const evasive = new WeakMap<FileEdit, boolean>()

/** Looks only at the patch's text, and runs nothing. */
export function effectOf(
  patch: Patch,
  missing: Missing | undefined,
  failure: Failure,
  context: DiagnosisContext,
  parse: Parse,
): Effect {
  if (patch.some((edit) => evades(edit, parse))) return 'hides'
  if (!missing || missing.kind === 'service') return 'unknown'
  // The source can only get past an expired certificate by not checking it.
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
    actions: ACTIONS.map((type) => part.descendantsOfType(type).length),
    evasions: part.descendantsOfType(EVASIONS).length,
    handlers: part
      .descendantsOfType('except_clause')
      .map((clause) => clause.firstNamedChild?.text)
      .join(),
  }))
  const answer =
    after.actions.some((number, at) => number < (before.actions[at] ?? 0)) ||
    after.evasions > before.evasions ||
    after.handlers !== before.handlers
  evasive.set(edit, answer)
  return answer
}

/**
 * The tests that pass with the patch, but fail at the original place when connections are refused. For them
 * the patched source still connects, so the service was never missing.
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
