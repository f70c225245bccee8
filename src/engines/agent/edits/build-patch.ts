import { posix } from 'node:path'
import { z } from 'zod'
import { hunksBetween } from '../../../core/patches/diff.js'
import { decodeSource, lineEndingOf, splitLines, textOf } from '../../../core/text/text.js'
import type { FileEdit, Patch } from '../../../core/types.js'
import type { Parse } from '../../../python/syntax/parser.js'
import type { CodeSearch } from '../../../source/code-search.js'
import { inFile } from '../tools/read/answers.js'
import { replaceFunction } from './replace-function.js'
import { type Edited, replaceText } from './replace-text.js'

export const textEdits = z
  .array(z.object({ file: z.string(), search: z.string(), replace: z.string() }))
  .optional()
  .describe('Each search must occur once, without line numbers. An empty one creates the file')

export const functionEdits = z
  .array(z.object({ file: z.string(), name: z.string(), code: z.string() }))
  .optional()
  .describe('Whole functions to replace')

export interface Edits {
  edits?: z.infer<typeof textEdits>
  functions?: z.infer<typeof functionEdits>
}

export interface EditContext {
  search: CodeSearch
  parse: Parse
  /** Whether a new file may be made at a path: nothing is there, and it lies in the repository. */
  isFree: (path: string) => boolean
}

export const NO_CHANGE = 'That changes nothing: the new code is the same as the old, which fails.'

const plain = (text: string) => text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n')

/** Turns the model's edits into a patch, all or nothing. A string says what is wrong with them. */
export function buildPatch(
  { edits = [], functions = [] }: Edits,
  { search, parse, isFree }: EditContext,
): Patch | string {
  if (edits.length + functions.length === 0) return 'The patch has neither edits nor functions.'
  const texts = new Map<string, string>()
  const change = (path: string, label: string, edit: (text: string) => Edited) => {
    const apply = (file: string) => {
      const edited = edit(texts.get(file) ?? plain(textOf(search.bytes(file))))
      if ('problem' in edited) return `${label} misses in ${file}: ${edited.problem}`
      texts.set(file, edited.text)
      return undefined
    }
    return texts.has(path) ? apply(path) : inFile(search, path, apply)
  }
  const create = (path: string, text: string) => {
    const file = posix.normalize(path.replaceAll('\\', '/'))
    if (texts.has(file) || search.files.includes(file) || !isFree(file))
      return `${path} exists or cannot be created. To edit a file, give a search text.`
    texts.set(file, `${text.trimEnd()}\n`)
    return undefined
  }

  for (const { file, name, code } of functions) {
    const problem = change(file, `The replacement of ${name}`, (text) =>
      replaceFunction(text, name, plain(code), parse),
    )
    if (problem) return problem
  }
  for (const [at, edit] of edits.entries()) {
    const [wanted, replacement] = [plain(edit.search), plain(edit.replace)]
    const problem =
      wanted.trim() === ''
        ? create(edit.file, replacement)
        : change(edit.file, `Edit ${at + 1}`, (text) => replaceText(text, wanted, replacement))
    if (problem) return problem
  }

  const patch: Patch = []
  for (const [path, text] of texts) {
    const edit = encodeEdit(path, search.bytes(path), text)
    if (!edit)
      return `${path} is saved in an encoding that cannot hold every character of the new text. Use escapes.`
    if (!edit.before?.equals(edit.after as Buffer)) patch.push(edit)
  }
  return patch.length > 0 ? patch : NO_CHANGE
}

/** Unchanged lines keep their exact bytes, and new lines get the file's line ending and encoding. */
function encodeEdit(path: string, before: Buffer | null, edited: string): FileEdit | undefined {
  const { text, encode } = decodeSource(before ?? Buffer.alloc(0))
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : ''
  const lines = splitLines(text.slice(mark.length))
  const ending = lineEndingOf(text)
  // A model cannot see trailing whitespace, so a line that differs only in that counts as unchanged.
  const visible = (line: string) => line.replace(/[ \t\r]+(?=\n)/, '')
  const given = splitLines(edited)
  for (const { oldStart, newStart, removed, added } of hunksBetween(
    lines.map(visible),
    given.map(visible),
  ).reverse()) {
    const fresh = given.slice(newStart - 1, newStart - 1 + added.length)
    lines.splice(oldStart - 1, removed.length, ...fresh.map((line) => line.replace(/\n$/, ending)))
  }
  const wanted = mark + lines.join('')
  const after = encode(wanted)
  return decodeSource(after).text === wanted ? { path, before, after } : undefined
}
