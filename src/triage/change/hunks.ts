import { groupBy, range } from '../../core/collections.js'
import type { RoleOf } from '../../core/fix-policy.js'
import { applyHunks, type Hunk, hunksOf, removedLines } from '../../core/patches/diff.js'
import type { FileEdit, Patch } from '../../core/types.js'
import { isNative } from '../../python/file-roles.js'
import { lastName } from '../../python/syntax/outline.js'
import type { Parse } from '../../python/syntax/parser.js'
import type { SourceIndex } from '../../source/source-index.js'
import { type Rewrite, rewritesOf } from './rewrites.js'

const LARGEST_TEXT = 2 ** 20

/** One hunk of the change. */
export interface ChangedHunk {
  /** The edit that takes the whole file back to the base, and this hunk's part of it. */
  back: FileEdit
  hunk: Hunk
  file: string
  line: number
  /** The outermost function around it, if there is one, with the lines of its body. */
  owner?: { name: string; lines: number[] }
  /** The function, class or constant that it is in, as a person would name it. */
  subject?: string
  rewrite: Rewrite
}

/** Leaves out hunks that change only comments, docstrings or layout. */
export function sourceHunksOf(
  back: Patch,
  { index, roleOf, parse }: { index: SourceIndex; roleOf: RoleOf; parse: Parse },
): ChangedHunk[] {
  const isText = (bytes: Buffer | null) => !bytes || (bytes.length < LARGEST_TEXT && !bytes.includes(0))
  return back
    .filter(({ path }) => roleOf(path) === 'source' && !isNative(path) && !/(^|\/)\./.test(path))
    .filter(({ before, after }) => isText(before) && isText(after))
    .flatMap((edit) =>
      rewritesOf(edit, parse).map(({ hunk, ...rewrite }): ChangedHunk => {
        const { definitions, bindings } = index.outline(edit.path)
        const isAppended = hunk.removed.length === 0 && /^\s+[^\s@]/.test(hunk.added[0] ?? '')
        const first = removedLines(hunk).find((_, at) => hunk.removed[at]?.trim()) ?? hunk.oldStart
        const isInside = ({ line, endLine }: { line: number; endLine: number }) =>
          line <= first && first <= endLine + Number(isAppended)
        const owner = definitions.find((each) => each.kind !== 'class' && isInside(each))
        return {
          ...{ back: edit, hunk, rewrite, file: edit.path, line: first },
          owner: owner && { name: owner.name, lines: range(owner.bodyLine, owner.endLine) },
          subject: (owner ?? bindings.find(isInside) ?? definitions.findLast(isInside))?.name,
        }
      }),
    )
}

/** The patch that reverts these hunks. */
export function revertOf(hunks: readonly ChangedHunk[]): Patch {
  return [...groupBy(hunks, ({ back }) => back)].map(([back, some]) => {
    const inOrder = hunksOf(back).filter((hunk) => some.some((each) => each.hunk === hunk))
    return back.before && back.after ? { ...back, after: applyHunks(back.before, inOrder) } : back
  })
}

/** The short names of what the hunks are in: functions, classes and constants. */
export const subjectsOf = (hunks: readonly ChangedHunk[]) => [
  ...new Set(hunks.flatMap(({ subject }) => (subject ? [lastName(subject), ...subject.split('.')] : []))),
]
