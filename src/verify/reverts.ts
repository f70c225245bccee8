import { diffArrays } from 'diff'
import { sum } from '../core/collections.js'
import { type Hunk, hunksBetween, hunksOf } from '../core/patches/diff.js'
import { differInOperators } from '../core/text/operators.js'
import { splitLines, textOf } from '../core/text/text.js'
import type { FileEdit, Patch } from '../core/types.js'

const codeLines = (bytes: Buffer | null) =>
  splitLines(textOf(bytes))
    .map((line) => line.trimEnd())
    .filter((line) => line !== '' && !line.trimStart().startsWith('#'))

const tokensOf = (lines: string[]) => lines.join('\n').match(/[\p{L}\p{N}_]+|\S/gu) ?? []

/** How many of the base's tokens a rewritten hunk has lost, and how many it has gained. */
function tokenDistance({ removed, added }: Pick<Hunk, 'removed' | 'added'>): number {
  // New code has no older form to go back to, so only removing whole lines of it is a revert.
  if (removed.length === 0) return 0
  const parts = diffArrays(tokensOf(removed), tokensOf(added))
  return sum(parts.filter((part) => part.added || part.removed).map((part) => part.value.length))
}

/** How much of the change a recommended fix may take back. `operators` must leave some of each line's edit. */
export type RevertLimit = 'any' | 'little' | 'operators'

/** A slip is a matter of a few tokens. More than that, the author wrote on purpose. */
const MOST_TOKENS_OF_SLIP = 4

export const changesOnlyOperators = (patch: Patch) =>
  patch.flatMap(hunksOf).every(({ removed, added }) => differInOperators(removed.join(''), added.join('')))

const lineDistance = (hunks: Hunk[]) => sum(hunks.map(({ removed, added }) => removed.length + added.length))

/** Takes an edit that reverts. */
export function isWithin(limit: RevertLimit, edit: FileEdit, base: Buffer | null): boolean {
  const sizeOf = ({ removed, added }: Hunk) =>
    tokensOf(added).length * Number(removed.length === 0) + tokenDistance({ removed, added })
  const distanceOf = (bytes: Buffer | null) => lineDistance(hunksBetween(codeLines(base), codeLines(bytes)))
  if (limit === 'operators')
    return changesOnlyOperators([edit]) && distanceOf(edit.after) >= distanceOf(edit.before)
  return limit === 'any' || sum(hunksOf(edit).map(sizeOf)) <= MOST_TOKENS_OF_SLIP
}

/** Whether every line of the edit takes the file closer to the base. */
export function onlyReverts(edit: FileEdit, base: Buffer | null): boolean {
  const distance = (a: Buffer | null, b: Buffer | null) =>
    lineDistance(hunksBetween(codeLines(a), codeLines(b)))
  return distance(base, edit.after) + distance(edit.after, edit.before) === distance(base, edit.before)
}

/** Whether the edit brings the file closer to the base commit, and so reverts some of the change. */
export function revertsChange(edit: FileEdit, base: Buffer | null): boolean {
  const old = codeLines(base)
  const [now, patched] = [hunksBetween(old, codeLines(edit.before)), hunksBetween(old, codeLines(edit.after))]
  if (lineDistance(patched) < lineDistance(now)) return true
  // Hunks that the edit leaves alone cancel out, and need no costly comparison.
  const key = ({ oldStart, removed, added }: Hunk) => JSON.stringify([oldStart, removed, added])
  const distance = (hunks: Hunk[], others: Hunk[]) => {
    const shared = new Set(others.map(key))
    return sum(hunks.filter((hunk) => !shared.has(key(hunk))).map(tokenDistance))
  }
  return distance(patched, now) < distance(now, patched)
}
