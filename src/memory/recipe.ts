import { groupBy } from '../core/collections.js'
import { shortHash } from '../core/hash.js'
import { applyHunks, hunksOf } from '../core/patches/diff.js'
import { splitLines } from '../core/text/text.js'
import type { Patch } from '../core/types.js'
import { MODULE_SCOPE } from '../python/syntax/outline.js'
import type { SourceIndex } from '../source/source-index.js'
import { type Recipe, recipeSchema } from './format.js'

const MOST_TESTS = 20

/** The places in a file that a hunk can be tied to, outermost first, with the whole file last. */
function anchorsIn(file: string, index: SourceIndex) {
  const lines = splitLines(index.bytes(file)?.toString('latin1') ?? '')
  const functions = index.outline(file).definitions.filter(({ kind }) => kind !== 'class')
  return [...functions, { name: MODULE_SCOPE, line: 1, endLine: lines.length }].map(
    ({ name, line, endLine }) => ({
      ...{ name, line, endLine },
      hash: () => shortHash(lines.slice(line - 1, endLine), 16),
    }),
  )
}

/** Undefined for a fix that is too large, or that adds or deletes a file. */
export function recipeOf(
  { patch, tests, ...words }: { patch: Patch; tests: string[] } & Pick<Recipe, 'explanation' | 'doubts'>,
  index: SourceIndex,
): Recipe | undefined {
  if (patch.some(({ before, after }) => !before || !after)) return undefined
  const hunks = patch.flatMap((edit) =>
    hunksOf(edit).map(({ oldStart, removed, added }) => {
      const anchor = anchorsIn(edit.path, index).find(
        ({ line, endLine }) => line <= oldStart && oldStart + removed.length - 1 <= endLine,
      )
      const place = {
        file: edit.path,
        function: anchor?.name,
        hash: anchor?.hash(),
        offset: oldStart - (anchor?.line ?? 1),
      }
      return { ...place, removed: removed.length, added: added.join('') }
    }),
  )
  return recipeSchema.safeParse({
    ...words,
    hunks,
    tests: tests.slice(0, MOST_TESTS).map((id) => shortHash(id)),
  }).data
}

/** The fix again, if its tests all fail again and the functions that it edits have not changed. */
export function patchFrom(
  { tests, hunks }: Recipe,
  failing: readonly string[],
  index: SourceIndex,
): Patch | undefined {
  const failed = new Set(failing.map((id) => shortHash(id)))
  if (!tests.every((id) => failed.has(id)) || !hunks.every(({ file }) => index.has(file))) return undefined
  const patch: Patch = []
  for (const [path, inFile] of groupBy(hunks, ({ file }) => file)) {
    const placed = inFile.flatMap(({ function: name, hash, offset, removed, added }) => {
      const anchor = anchorsIn(path, index).find((each) => each.name === name && each.hash() === hash)
      const start = (anchor?.line ?? 0) + offset
      return anchor
        ? { oldStart: start, newStart: start, removed: Array<string>(removed).fill(''), added: [added] }
        : []
    })
    if (placed.length < inFile.length) return undefined
    const before = index.bytes(path)
    patch.push({
      path,
      before,
      after: applyHunks(
        before,
        placed.sort((a, b) => a.oldStart - b.oldStart),
      ),
    })
  }
  return patch.length > 0 ? patch : undefined
}
