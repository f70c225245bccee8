import { groupBy } from '../../core/collections.js'
import type { Doubt } from '../../core/doubts.js'
import { applyHunks, type Hunk, hunksOf, mapLine } from '../../core/patches/diff.js'
import { textOf } from '../../core/text/text.js'
import { clip } from '../../core/text/words.js'
import type { Failure, Frame, Patch } from '../../core/types.js'
import { type Safeguard, safeguardsOf } from '../../python/analysis/safeguards.js'
import { definitionAt, lastName } from '../../python/syntax/outline.js'
import type { SourceIndex } from '../../source/source-index.js'
import { mapStatements } from '../checks/coverage-change.js'
import { looseningsOf } from '../checks/kept-checks.js'
import { type Finding, fail, type GateContext } from '../stage.js'
import { allPairs, type ComparedCall, exampleOf, isChanged, type Pair, raises } from './calls.js'

/** A check counts as switched off once this many inputs that it used to refuse get through. */
const LEAST_LOST = 3

/** With this many, and none still refused, more has happened than that a limit moved. */
const MANY_LOST = 12

interface Setting {
  patch: Patch
  failures: readonly Failure[]
  context: GateContext
  /** Compares the patch with another. */
  compareWith(other: Patch): Promise<ComparedCall[]>
}

/** Looks for input that a `raise` or `assert` in the source used to refuse, and that now gets through. */
export async function judgeLostRefusals(calls: ComparedCall[], setting: Setting): Promise<Finding | Doubt[]> {
  const { patch, failures, context } = setting
  const { index, parse, isTestCode } = context
  const pairs = calls.flatMap(allPairs)
  const refused = pairs.filter(({ before }) => before.at && !isTestCode(before.at.file))
  const doubts: Doubt[] = []
  for (const atCheck of groupBy(refused, ({ before }) => JSON.stringify(before.at)).values()) {
    const lost = atCheck.filter(({ after }) => !raises(after))
    const at = lost[0]?.before.at
    const holds = ({ file, line }: Frame, check: Safeguard) =>
      file === at?.file && check.line <= line && line <= check.endLine
    const check = at && parse(textOf(index.bytes(at.file)), safeguardsOf).find((each) => holds(at, each))
    if (!at || !check) continue

    const maps = patch
      .filter(({ path }) => path.endsWith('.py'))
      .map((edit) => [edit.path, mapStatements(edit, parse)] as const)
    const loosening = (await looseningsOf(new Map(maps), context)).find(
      ({ file, safeguard }) => file === at.file && safeguard.line === check.line,
    )
    if (loosening?.reverts) continue
    const hunks = patch.filter(({ path }) => path === at.file).flatMap(hunksOf)
    const isStillRefused = ({ before, after }: Pair) =>
      after.kind === 'refusal' &&
      after.result === lost[0]?.before.result &&
      (after.at?.line === mapLine(hunks, at.line) ||
        atCheck.some((pair) => pair.before === before) ||
        !raises(before))
    const isOff = lost.length >= LEAST_LOST && !pairs.some(isStillRefused)
    const failing = calls.filter(({ ofFailingTest }) => ofFailingTest)
    const isAskedFor =
      failures.some(({ frames }) => frames.some((frame) => holds(frame, check))) ||
      failing.some(
        (call) =>
          (call.before.at && holds(call.before.at, check)) || (isChanged(call) && isStillRefused(call)),
      )

    const code = index.lines(at.file)[check.decidedAt - 1]?.trim() ?? ''
    const name = `the check at ${at.file}:${check.decidedAt} (\`${clip(code, 80)}\`)`
    const example = exampleOf(calls, (pair) => lost.includes(pair))
    const owner = definitionAt(index.outline(at.file), at.line)
    const affected = calls.filter((call) => allPairs(call).some((pair) => lost.includes(pair)))
    if (isAskedFor) {
      // If a limit only moved, or the cause was fixed elsewhere, the check may still fire on untried inputs.
      const isWorkedAround = hunks.some(
        ({ oldStart, added, removed }) =>
          owner && owner.line <= oldStart && oldStart <= check.endLine && added.length !== removed.length,
      )
      const isLoosened = loosening && !/^(rewritten|edge)$/.test(loosening.how)
      const isBypassed = check.kind === 'raise' && lost.length >= MANY_LOST
      // Once a caller is mended, a check of the project's own invariant never fires again either.
      const isSuspect = isLoosened || isWorkedAround || (isBypassed && editsWhatItUses(hunks, at, index))
      if (isOff && isSuspect && (await actsAsIfDeleted(at, check, affected, setting)))
        return fail(
          'behaviour',
          `it switches off ${name}: ${example}. Keep it, and fix the code that gives it a bad value`,
        )
      if (isOff && isBypassed)
        doubts.push({
          code: 'loosened-check',
          detail: `With it, ${name} refuses no input that was tried: ${example}.`,
        })
      continue
    }
    const parameters = owner?.parameters ?? []
    const checksInput =
      check.kind === 'raise' && code.split(/\W+/).some((word) => word !== 'self' && parameters.includes(word))
    const isSeenApart = affected.some((call) => call.hasSameInput && !call.ofFailingTest)
    const does = `lets input through that ${name} used to refuse, and no test asks for that: ${example}`
    if (loosening || (isOff && isSeenApart && checksInput)) return fail('behaviour', `it ${does}`)
    if (isOff) doubts.push({ code: 'loosened-check', detail: `It ${does}.` })
  }
  return doubts.slice(0, 1)
}

/** Whether a hunk edits the function that holds a line, or a function or a constant that this function names. */
function editsWhatItUses(hunks: Hunk[], { file, line }: Frame, index: SourceIndex): boolean {
  const outline = index.outline(file)
  const owner = definitionAt(outline, line)
  const words = index
    .lines(file)
    .slice((owner?.line ?? line) - 1, owner?.endLine ?? line)
    .join(' ')
    .split(/\W+/)
  return hunks.some(({ oldStart }) =>
    [definitionAt(outline, oldStart), outline.bindings.find((each) => each.line === oldStart)].some(
      (edited) => edited && words.includes(lastName(edited.name)),
    ),
  )
}

/** Whether the patch behaves like deleting the check. Code that handles the refused input would differ. */
async function actsAsIfDeleted(
  { file }: Frame,
  check: Safeguard,
  affected: ComparedCall[],
  setting: Setting,
): Promise<boolean> {
  const { index } = setting.context
  const removed = index.lines(file).slice(check.line - 1, check.endLine)
  const added = [`${removed[0]?.replace(/\b(raise|assert)\b.*/s, 'pass')}\n`]
  const before = index.bytes(file)
  const after = applyHunks(before, [{ oldStart: check.line, newStart: check.line, removed, added }])
  const calls = await setting.compareWith([{ path: file, before, after }])
  const pairs = calls
    .filter(({ sides }) => affected.some((call) => call.sides.after === sides.after))
    .flatMap(allPairs)
  return pairs.length >= LEAST_LOST && !pairs.some(isChanged)
}
