import { range } from '../core/collections.js'
import { hunksOf, mapLine } from '../core/diff.js'
import { splitLines } from '../core/text.js'
import type { FileEdit } from '../core/types.js'

/**
 * The same edit on another version of its file. It follows the lines and does not search for their text, which
 * a file may hold twice. Undefined if the versions differ in or beside those lines, as git would find a conflict.
 */
export function moveEdit(edit: FileEdit, other: Buffer | null): FileEdit | undefined {
  const { path, before, after } = edit
  if (before && other ? before.equals(other) : before === other) return edit
  if (!before || !after || !other) return undefined
  const differences = hunksOf({ path, before, after: other })
  const lines = splitLines(other.toString('latin1'))
  // From the bottom up, so that the line numbers above stay true.
  for (const { oldStart, removed, added } of hunksOf(edit).toReversed()) {
    const [above, ...rest] = range(oldStart - 1, oldStart + removed.length).map((line) =>
      mapLine(differences, line),
    )
    if (above === undefined || rest.some((line, at) => line !== above + at + 1)) return undefined
    lines.splice(above, removed.length, ...added)
  }
  return { path, before: other, after: Buffer.from(lines.join(''), 'latin1') }
}
