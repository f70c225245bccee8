import { isUtf8 } from 'node:buffer'
import { applyPatch, formatPatch, parsePatch, type StructuredPatch } from 'diff'

/** One file's part of a parsed diff. */
export interface FileDiff {
  path: string
  change: 'edit' | 'create' | 'delete'
  hunks: StructuredPatch['hunks']
}

const NO_FILE = '/dev/null'

/** Undefined unless the text is a diff that only edits, adds or deletes plain files, each once. */
export function readFileDiffs(text: string): FileDiff[] | undefined {
  let parsed: StructuredPatch[]
  try {
    parsed = parsePatch(text)
  } catch {
    return undefined
  }
  const files = parsed.flatMap((file) => fileDiffOf(file) ?? [])
  return files.length > 0 && new Set(files.map(({ path }) => path)).size === parsed.length ? files : undefined
}

function fileDiffOf(file: StructuredPatch): FileDiff | undefined {
  const { oldFileName: from, newFileName: to, hunks } = file
  const path = (to === NO_FILE ? from : to)?.slice(2) ?? ''
  const isOneFile =
    [`a/${path}`, NO_FILE].includes(from ?? '') && [`b/${path}`, NO_FILE].includes(to ?? '') && from !== to
  const isPlain = [file.oldMode, file.newMode].every((mode) => !mode || mode === '100644') && !file.isBinary
  if (!isOneFile || !isPlain || file.isRename || file.isCopy || (hunks.length === 0 && from !== NO_FILE))
    return undefined
  return { path, hunks, change: from === NO_FILE ? 'create' : to === NO_FILE ? 'delete' : 'edit' }
}

/** A diff's bytes are in each file's own encoding, so the lines are read as Latin-1. */
export function readPatchBytes(bytes: Buffer): FileDiff[] | undefined {
  return readFileDiffs(bytes.toString('latin1'))?.map((file) => ({ ...file, path: decodePath(file.path) }))
}

/** Paths are always UTF-8. The parser has already decoded those that the diff had in quotes. */
export function decodePath(path: string): string {
  const raw = Buffer.from(path, 'latin1')
  return raw.toString('latin1') === path && isUtf8(raw) ? raw.toString() : path
}

/** Formats the diff from its parsed form, so that git sees only text that was checked. */
export function writeFileDiffs(files: readonly FileDiff[]): string {
  return files
    .map(({ path, change, hunks }) =>
      formatPatch({
        isGit: true,
        isCreate: change === 'create',
        isDelete: change === 'delete',
        oldFileName: change === 'create' ? NO_FILE : `a/${path}`,
        newFileName: change === 'delete' ? NO_FILE : `b/${path}`,
        oldHeader: undefined,
        newHeader: undefined,
        hunks,
      }),
    )
    .join('')
}

/** Null stands for no file. Undefined if the diff does not apply. */
export function applyFileDiff({ change, hunks }: FileDiff, text: string | null): string | null | undefined {
  if ((change === 'create') !== (text === null)) return undefined
  const names = { oldFileName: '', newFileName: '', oldHeader: '', newHeader: '' }
  const after = applyPatch(text ?? '', { ...names, hunks })
  if (after === false || (change === 'delete' && after !== '')) return undefined
  return change === 'delete' ? null : after
}

export const changedLineCount = (files: readonly FileDiff[]) =>
  files.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines)).filter((line) => /^[+-]/.test(line))
    .length
