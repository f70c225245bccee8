import { shortHash } from '../core/hash.js'
import { readFileDiffs } from '../core/patches/file-diffs.js'

/** The same wherever the lines stand in their files, and whatever line ends the checkout had. */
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

/** Blind to line ends, and to space at the end of a line. */
export const lineHashes = (lines: readonly string[]) =>
  lines.map((line) => shortHash(line.trimEnd(), 6)).join(' ')

export function marksOf(diff: string): Mark[] {
  return (readFileDiffs(diff) ?? []).flatMap(({ path, hunks }) =>
    hunks.map(({ lines }) => {
      // One line of context places a deletion or an insertion. More would tie the fix to code that it left alone.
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

/** Unlike a diff's id, it outlives changes to the code around the fix. */
export const printOf = (marks: readonly Mark[]) =>
  marks.length > 0
    ? shortHash(
        marks.map(({ path, before, after }) => [path, before, after]),
        12,
      )
    : undefined
