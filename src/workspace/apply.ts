import { rmSync } from 'node:fs'
import { UserError } from '../core/errors.js'
import { applyHunks, hunksOf, mapLine } from '../core/patches/diff.js'
import type { FileEdit, Patch } from '../core/types.js'
import { factsOf, replaceFile, statOfLink } from './files.js'
import type { Repository } from './repository.js'

/**
 * Applies a patch to the user's files, keeping the edits that they have made to other lines since the run
 * began. If any of the patch's own lines has changed, nothing is written.
 */
export function applyToCheckout(checkout: Repository, patch: Patch): void {
  const edits = patch.map((edit) => ({ ...edit, after: withLaterEdits(checkout, edit) }))
  for (const { path, after } of edits) {
    const absolute = checkout.absolute(path)
    const { mode, mtime = 0 } = factsOf(absolute) ?? {}
    // Python reuses cached bytecode if the source has the same size and the same mtime in seconds.
    if (after) replaceFile(absolute, after, { mode, mtime: Math.max(Date.now() / 1000, mtime + 1) })
    else rmSync(absolute, { force: true })
  }
}

function withLaterEdits(checkout: Repository, edit: FileEdit): Buffer | null {
  const { path, before, after } = edit
  const now = checkout.read(path)
  const isOrdinary = statOfLink(checkout.absolute(path))?.isFile() ?? true
  if (isOrdinary && (now && before ? now.equals(before) : now === before)) return after
  if (isOrdinary && now && before && after) {
    const theirs = hunksOf({ path, before, after: now })
    const moved = hunksOf(edit).flatMap((hunk) => {
      // An insertion conflicts with a change to the line on either side of it.
      const first = hunk.oldStart - Number(hunk.removed.length === 0)
      const last = hunk.oldStart + Math.max(0, hunk.removed.length - 1)
      const overlaps = theirs.some(
        ({ oldStart, removed }) => oldStart <= last && oldStart + removed.length > first,
      )
      const oldStart = mapLine(theirs, hunk.oldStart)
      return overlaps || oldStart === undefined ? [] : { ...hunk, oldStart }
    })
    if (moved.length === hunksOf(edit).length) return applyHunks(now, moved)
  }
  throw new UserError(
    `The patch was not applied, because its lines in ${path} changed while Regreen was working.`,
    'Apply fix.patch from the result folder by hand, or run Regreen again.',
  )
}
