import { compareText } from '../../core/collections.js'
import { diffBytes, mergePatches } from '../../core/patches/diff.js'
import { applyFileDiff, type FileDiff, readFileDiffs, readPatchBytes } from '../../core/patches/file-diffs.js'
import { decodeSource, type SourceText } from '../../core/text/text.js'
import type { FileEdit, Patch } from '../../core/types.js'
import type { GatheredFix, JobResult } from '../../report/received/gather.js'
import type { RemoteFiles } from '../api/remote-files.js'
import { moveEdit } from '../comments/move-edit.js'

/** A fix, applied to the files of a commit on GitHub. */
export interface Offer extends GatheredFix {
  /** The patch on that commit. Absent if it does not apply exactly as it was verified. */
  patch?: Patch
  /** The fix was verified on a merge commit, and edits lines that differ in the commit itself. */
  needsMerge?: boolean
}

const asBytes = (bytes: Buffer): SourceText => ({
  text: bytes.toString('latin1'),
  encode: (text) => Buffer.from(text, 'latin1'),
})

export async function placeFixes(
  fixes: readonly GatheredFix[],
  files: RemoteFiles,
  onto: string,
): Promise<Offer[]> {
  const offers: Offer[] = []
  for (const fix of fixes) {
    const verified = await verifiedPatch(fix, files)
    const patch =
      verified &&
      (await everyEdit(verified, async (edit) => {
        const there = await files.read(onto, edit.path)
        return there === undefined ? undefined : moveEdit(edit, there)
      }))
    offers.push({ ...fix, patch, needsMerge: !!verified && !patch })
  }
  return offers
}

/** The union of the offers, if each has a patch and no two touch the same lines. */
export function unionOf(offers: readonly Offer[]): Patch | undefined {
  const patches = offers.flatMap(({ patch }) => (patch ? [patch] : []))
  return patches.length > 0 && patches.length === offers.length ? mergePatches(patches) : undefined
}

/**
 * The fix's patch on the tested commit. A report's diffs are decoded and masked, so they are used only if
 * together they produce exactly the same bytes as their kind's file.
 */
export async function verifiedPatch(
  { diff, kind, from: [result] }: GatheredFix,
  files: RemoteFiles,
): Promise<Patch | undefined> {
  const apply = (diffs: FileDiff[] | undefined, decode = decodeSource) =>
    applyTo(result, diffs, decode, files)
  const file = result.patches[kind]
  const whole = await apply(file && readPatchBytes(file), asBytes)
  const diffs = kind === 'source' ? result.report.fixes.map((fix) => fix.diff) : [diff]
  const parts = await Promise.all(diffs.map((each) => apply(readFileDiffs(each))))
  const union = mergePatches(parts.map((part) => part ?? []))
  const bytesOf = (patch: Patch) => diffBytes(patch.toSorted((a, b) => compareText(a.path, b.path)))
  return whole && union && bytesOf(whole).equals(bytesOf(union)) ? apply(readFileDiffs(diff)) : undefined
}

async function applyTo(
  { report }: JobResult,
  diffs: FileDiff[] | undefined,
  decode: (bytes: Buffer) => SourceText,
  files: RemoteFiles,
): Promise<Patch | undefined> {
  const { commit } = report.tested
  if (!diffs || !commit) return undefined
  return everyEdit(diffs, async (diff) => {
    const before = await files.read(commit, diff.path)
    if (before === undefined) return undefined
    const source = decode(before ?? Buffer.alloc(0))
    const after = applyFileDiff(diff, before && source.text)
    return after === undefined
      ? undefined
      : { path: diff.path, before, after: after === null ? null : source.encode(after) }
  })
}

async function everyEdit<T>(
  items: readonly T[],
  editOf: (item: T) => Promise<FileEdit | undefined>,
): Promise<Patch | undefined> {
  const edits = await Promise.all(items.map(editOf))
  return edits.every((edit) => edit !== undefined) ? edits : undefined
}
