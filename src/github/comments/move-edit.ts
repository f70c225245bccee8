import { range } from '../../core/collections.js'
import { applyHunks, type Hunk, hunksOf, mapLine } from '../../core/patches/diff.js'
import type { FileEdit } from '../../core/types.js'

/**
 * Moves an edit to another version of its file. It maps line numbers instead of searching for text, which may
 * occur twice. Undefined if the versions differ in or next to those lines, where git would report a conflict.
 */
export function moveEdit(edit: FileEdit, other: Buffer | null): FileEdit | undefined {
  const { path, before, after } = edit
  if (before && other ? before.equals(other) : before === other) return edit
  if (!before || !after || !other) return undefined
  const differences = hunksOf({ path, before, after: other })
  const moved: Hunk[] = []
  for (const hunk of hunksOf(edit)) {
    const { oldStart, removed } = hunk
    const [above, ...rest] = range(oldStart - 1, oldStart + removed.length).map((line) =>
      mapLine(differences, line),
    )
    if (above === undefined || rest.some((line, at) => line !== above + at + 1)) return undefined
    moved.push({ ...hunk, oldStart: above + 1 })
  }
  return { path, before: other, after: applyHunks(other, moved) }
}
