import { addedLines, hunksBetween, hunksOf, mapLine, removedLines } from '../../core/patches/diff.js'
import { splitLines, textOf } from '../../core/text/text.js'
import type { FileEdit } from '../../core/types.js'
import type { Condition } from '../../python/analysis/conditions.js'
import { type Cut, cutsIn } from '../../python/analysis/cuts.js'
import { casesHandledAt, type Safeguard, safeguardsOf } from '../../python/analysis/safeguards.js'
import type { Parse } from '../../python/syntax/parser.js'
import { type Statement, statementAt, statementsOf, touches } from '../../python/syntax/statements.js'

/** A file's statements before and after a patch. */
export interface StatementMap {
  /** Statements that the patch keeps, though it may move, re-indent or edit a line of them. */
  surviving: { before: Statement; after: Statement }[]
  /** Statements that the patch removes. */
  removed: Statement[]
  /** Statements that contain an added line. */
  changed: Statement[]
  /** The old lines that the patch removes or is adjacent to. */
  editedLines: number[]
  /** The line of an exit or a condition that the patch adds, if any. */
  newCut?: number
  safeguards: { before: Safeguard[]; after: Safeguard[]; handled: Condition[] }
}

/** Parses each version once, for everything that the coverage check needs. */
export function mapStatements(edit: FileEdit, parse: Parse): StatementMap {
  const [oldText, newText] = [textOf(edit.before), textOf(edit.after)]
  if (oldText === newText) {
    return {
      surviving: parse(oldText, statementsOf).map((statement) => ({ before: statement, after: statement })),
      removed: [],
      changed: [],
      editedLines: [],
      safeguards: { before: [], after: [], handled: [] },
    }
  }
  const added = new Set(hunksOf(edit).flatMap(addedLines))
  const [before, oldSafeguards, oldCuts] = parse(
    oldText,
    (root) => [statementsOf(root), safeguardsOf(root), cutsIn(root)] as const,
  )
  const [after, newSafeguards, handled, cuts] = parse(
    newText,
    (root) => [statementsOf(root), safeguardsOf(root), casesHandledAt(root, added), cutsIn(root)] as const,
  )
  // Putting code under `if False:` only indents it, so it counts as surviving and must still run.
  const trimmed = (text: string) => splitLines(text).map((line) => line.trim())
  const moves = hunksBetween(trimmed(oldText), trimmed(newText))
  const isLike = (cut: Cut) => (other: Cut) => other.form === cut.form
  const fresh = cuts.filter((cut) => cuts.filter(isLike(cut)).length > oldCuts.filter(isLike(cut)).length)
  return {
    surviving: before.flatMap((statement) => {
      const line = mapLine(moves, statement.line)
      const counterpart = line === undefined ? undefined : statementAt(after, line)
      return counterpart ? [{ before: statement, after: counterpart }] : []
    }),
    removed: before.filter(({ line }) => mapLine(moves, line) === undefined),
    changed: after.filter((statement) => touches(statement, added)),
    editedLines: hunksOf(edit).flatMap((hunk) => [hunk.oldStart - 1, ...removedLines(hunk), hunk.oldStart]),
    newCut: (fresh.find(({ line }) => added.has(line)) ?? fresh[0])?.line,
    safeguards: { before: oldSafeguards, after: newSafeguards, handled },
  }
}

/** The lines that were run in one file. */
export interface LinesRun {
  byPassingBefore: ReadonlySet<number>
  byFailingBefore: ReadonlySet<number>
  /** By tests that the patch cannot affect, and that were not run again. In the old numbering. */
  byOthers: ReadonlySet<number>
  after: ReadonlySet<number>
}

/** The surviving statements that no test reaches any more, split by which tests reached them before. */
export function lostStatements(
  { surviving }: StatementMap,
  run: LinesRun,
): { ofPassing: Statement[]; ofFailing: Statement[] } {
  const unreached = surviving
    .filter(({ before, after }) => !touches(after, run.after) && !touches(before, run.byOthers))
    .map(({ before }) => before)
  return {
    ofPassing: unreached.filter((statement) => touches(statement, run.byPassingBefore)),
    ofFailing: unreached.filter(
      (statement) => !touches(statement, run.byPassingBefore) && touches(statement, run.byFailingBefore),
    ),
  }
}
