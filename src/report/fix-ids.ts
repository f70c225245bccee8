import { shortHash } from '../core/hash.js'
import { readFileDiffs } from '../core/patches/file-diffs.js'

/** The id ignores line numbers and line endings. */
export function idOfDiff(diff: string): string {
  return shortHash(
    diff
      .replaceAll('\r', '')
      .split('\n')
      .filter((line) => !line.startsWith('@@')),
    12,
  )
}

/** A hunk as the hashes of its lines, before and after. */
export interface Mark {
  path: string
  before: string
  after: string
}

/** Ignores line endings and trailing whitespace. */
export const lineHashes = (lines: readonly string[]) =>
  lines.map((line) => shortHash(line.trimEnd(), 6)).join(' ')

export function marksOf(diff: string): Mark[] {
  return (readFileDiffs(diff) ?? []).flatMap(({ path, hunks }) =>
    hunks.map(({ lines }) => {
      // One line of context locates a deletion or an insertion. More would tie the fix to unrelated code.
      const isChanged = (line: string) => /^[+-]/.test(line)
      const near = lines.slice(
        Math.max(0, lines.findIndex(isChanged) - 1),
        lines.findLastIndex(isChanged) + 2,
      )
      const side = (sign: string) =>
        lineHashes(near.filter((line) => ` ${sign}`.includes(line.charAt(0))).map((line) => line.slice(1)))
      return { path, before: side('-'), after: side('+') }
    }),
  )
}

/** A fingerprint of a fix. Unlike the diff's id, it survives changes to the surrounding code. */
export const printOf = (marks: readonly Mark[]) =>
  marks.length > 0
    ? shortHash(
        marks.map(({ path, before, after }) => [path, before, after]),
        12,
      )
    : undefined
