import { diffArrays, structuredPatch } from 'diff'
import { groupBy, range, sum } from '../collections.js'
import { splitLines, textOf } from '../text/text.js'
import type { FileEdit, Patch } from '../types.js'
import { writeFileDiffs } from './file-diffs.js'

/** Lines replaced by others. Line numbers count from 1. An empty side starts at the line that follows it. */
export interface Hunk {
  oldStart: number
  newStart: number
  removed: string[]
  added: string[]
}

export function hunksBetween(before: readonly string[], after: readonly string[]): Hunk[] {
  const hunks: Hunk[] = []
  let oldLine = 1
  let newLine = 1
  let open: Hunk | undefined
  for (const part of diffArrays([...before], [...after])) {
    if (part.added || part.removed) {
      if (!open) {
        open = { oldStart: oldLine, newStart: newLine, removed: [], added: [] }
        hunks.push(open)
      }
      const side = part.added ? 'added' : 'removed'
      open[side] = open[side].concat(part.value)
    } else {
      open = undefined
    }
    if (!part.added) oldLine += part.value.length
    if (!part.removed) newLine += part.value.length
  }
  return hunks
}

const rawText = (bytes: Buffer | null) => bytes?.toString('latin1') ?? ''

// The gate asks for an edit's hunks at several stages, for thousands of candidates.
const knownHunks = new WeakMap<FileEdit, Hunk[]>()

/** The lines are bytes read as Latin-1. */
export function hunksOf(edit: FileEdit): Hunk[] {
  const hunks = knownHunks.get(edit) ?? hunksOfMiddle(edit.before ?? NOTHING, edit.after ?? NOTHING)
  knownHunks.set(edit, hunks)
  return hunks
}

const NOTHING = Buffer.alloc(0)
const NEWLINE = 10

/** Skips the lines that both sides start and end with, since most edits are a few bytes in a long file. */
function hunksOfMiddle(before: Buffer, after: Buffer): Hunk[] {
  const shorter = Math.min(before.length, after.length)
  let [same, start, skipped] = [0, 0, 0]
  for (; same < shorter && before[same] === after[same]; same++) {
    if (before[same] === NEWLINE) [start, skipped] = [same + 1, skipped + 1]
  }
  let tail = 0
  for (
    let back = 1;
    back <= shorter - start && before[before.length - back] === after[after.length - back];
    back++
  ) {
    if (before[before.length - back] === NEWLINE) tail = back - 1
  }
  const middle = (bytes: Buffer) => splitLines(bytes.toString('latin1', start, bytes.length - tail))
  return hunksBetween(middle(before), middle(after)).map((hunk) => ({
    ...hunk,
    oldStart: hunk.oldStart + skipped,
    newStart: hunk.newStart + skipped,
  }))
}

export const removedLines = (hunk: Hunk) => range(hunk.oldStart, hunk.oldStart + hunk.removed.length - 1)
export const addedLines = (hunk: Hunk) => range(hunk.newStart, hunk.newStart + hunk.added.length - 1)

/** A line's number after the hunks are applied, or undefined if they remove it. */
export function mapLine(hunks: readonly Hunk[], line: number): number | undefined {
  let shift = 0
  for (const hunk of hunks) {
    if (line < hunk.oldStart) break
    if (line < hunk.oldStart + hunk.removed.length) return undefined
    shift += hunk.added.length - hunk.removed.length
  }
  return line + shift
}

/** Lines added plus lines removed. */
export function sizeOf(patch: Patch): number {
  return sum(patch.flatMap(hunksOf).map((hunk) => hunk.added.length + hunk.removed.length))
}

/** Merges patches made against the same files. Undefined if they conflict. */
export function mergePatches(patches: readonly Patch[]): Patch | undefined {
  const merged: Patch = []
  for (const [first, ...others] of groupBy(patches.flat(), (edit) => edit.path).values()) {
    const edit = first && others.length > 0 ? mergeEdits(first, others) : first
    if (!edit) return undefined
    merged.push(edit)
  }
  return merged
}

function mergeEdits(first: FileEdit, others: FileEdit[]): FileEdit | undefined {
  const edits = [first, ...others]
  if (edits.some((edit) => !edit.before || !edit.after)) return undefined
  const hunks = edits.flatMap(hunksOf).sort((a, b) => a.oldStart - b.oldStart)
  const runsIntoNext = ({ oldStart, removed }: Hunk, at: number) =>
    oldStart + Math.max(1, removed.length) > (hunks[at + 1]?.oldStart ?? Number.POSITIVE_INFINITY)
  return hunks.some(runsIntoNext) ? undefined : { ...first, after: applyHunks(first.before, hunks) }
}

/** The hunks must be in file order and must not overlap. */
export function applyHunks(before: Buffer | null, hunks: readonly Hunk[]): Buffer {
  const lines = splitLines(rawText(before))
  // From the bottom up, so that the line numbers above stay valid.
  for (const { oldStart, removed, added } of hunks.toReversed())
    lines.splice(oldStart - 1, removed.length, added.join(''))
  return Buffer.from(lines.join(''), 'latin1')
}

/** The diff that `git apply` takes, in each file's own encoding. */
export const diffBytes = (patch: Patch) => Buffer.from(writeDiff(patch, rawText), 'latin1')

/** The same diff, decoded for people to read. */
export const diffText = (patch: Patch) => writeDiff(patch, textOf)

function writeDiff(patch: Patch, decode: (bytes: Buffer | null) => string): string {
  // Git rejects the whole diff if any file has a header but no hunks.
  const edits = patch.filter(({ before, after }) =>
    before && after ? !before.equals(after) : before !== after,
  )
  return writeFileDiffs(
    edits.map(({ path, before, after }) => ({
      path,
      change: before ? (after ? 'edit' : 'delete') : 'create',
      hunks: structuredPatch('', '', decode(before), decode(after), '', '', { context: 3 }).hunks,
    })),
  )
}

/** Both ends are included. */
export interface LineSpan {
  first: number
  last: number
}

/** The lines of the new file that each hunk of a unified diff covers. An empty span has `last < first`. */
export function hunkSpans(diff: string): LineSpan[] {
  return [...diff.matchAll(/(?<=^|\n)@@ -\S+ \+(\d+)(?:,(\d+))? @@/g)].map(([, start, length = '1']) => ({
    first: Number(start),
    last: Number(start) + Number(length) - 1,
  }))
}
