import { readFileSync } from 'node:fs'
import { applyPatch, parsePatch, type StructuredPatch } from 'diff'
import { getEncoding } from 'encoding-sniffer'
import { codeOf, messageOf, UserError } from '../core/errors.js'
import { decodePath } from '../core/patches/file-diffs.js'
import { pathWithin } from '../core/system/paths.js'
import { decodeText } from '../core/text/text.js'
import { firstLine } from '../core/text/words.js'
import type { Patch } from '../core/types.js'
import { statOfLink } from './files.js'
import type { Repository } from './repository.js'

/** A diff that does more than edit the text of files in the repository. */
export interface ForbiddenPatch {
  forbidden: string
}

const FORBIDDEN_HEADERS: [RegExp, string][] = [
  [/^(GIT binary patch|Binary files .* differ)\r?$/m, 'holds a binary file'],
  [/^(new file mode |deleted file mode |index \S+ )1[26]0000/m, 'touches a symbolic link or a submodule'],
  [/^(old mode |new mode |new file mode 100755)/m, "changes a file's mode"],
]

/** Reads a unified diff, and applies it in memory to the repository's files. */
export function readPatchFile(repository: Repository, file: string): Patch | ForbiddenPatch {
  const text = readDiff(file)
  const header = FORBIDDEN_HEADERS.find(([pattern]) => pattern.test(text))
  if (header) return { forbidden: `The patch ${header[1]}.` }

  const diffs = parseDiff(file, text)
  const prefix = diffs.some((diff) => hasBarePath(repository, diff)) ? /^/ : /^[^/]*\//
  const pathOf = (name = '/dev/null') =>
    name === '/dev/null' ? undefined : decodePath(name).replace(prefix, '')
  const patched = new Map<string, Buffer | null>()
  const read = (path: string) => (patched.has(path) ? patched.get(path) : repository.read(path))
  for (const diff of diffs) {
    const to = diff.isDelete ? undefined : pathOf(diff.newFileName)
    const old = diff.isCreate ? undefined : pathOf(diff.oldFileName)
    // `diff -u a.py.orig a.py` names two files, and edits one.
    const from =
      old && to && !diff.isRename && !diff.isCopy && isPlainPath(repository, to) && read(to) ? to : old
    const escaping = [from, to].find((path) => path !== undefined && !isPlainPath(repository, path))
    if (escaping !== undefined)
      return { forbidden: `${escaping} is outside the repository's files, or behind a symbolic link.` }
    if (from && !read(from)) throw doesNotApply(file, `${from} does not exist`)
    if (to && to !== from && read(to)) throw doesNotApply(file, `${to} already exists`)
    const after = applyPatch(from ? (read(from)?.toString('latin1') ?? '') : '', diff)
    if (after === false || (!to && after !== ''))
      throw doesNotApply(file, `its lines do not match ${from ?? to}`)
    const target = to && (diff.isRename || diff.isCopy ? to : (from ?? to))
    if (target) patched.set(target, Buffer.from(after, 'latin1'))
    if (from && (!to || diff.isRename)) patched.set(from, null)
  }
  return [...patched].map(([path, after]) => ({ path, before: repository.read(path), after }))
}

/** As Latin-1, since a diff's lines are in the encoding of the files that it edits. */
function readDiff(file: string): string {
  let bytes: Buffer
  try {
    bytes = readFileSync(file)
  } catch (error) {
    throw new UserError(
      `The patch ${file} cannot be read (${codeOf(error)}).`,
      'Give the path of a diff, from the working directory.',
    )
  }
  const hasByteOrderMark = getEncoding(bytes, { maxBytes: 3 }).startsWith('UTF')
  return (hasByteOrderMark ? Buffer.from(decodeText(bytes)) : bytes).toString('latin1')
}

function parseDiff(file: string, text: string): StructuredPatch[] {
  let diffs: StructuredPatch[]
  try {
    diffs = parsePatch(text).filter(({ oldFileName, newFileName }) => oldFileName && newFileName)
  } catch (error) {
    throw doesNotApply(file, firstLine(messageOf(error)))
  }
  if (diffs.length === 0) throw doesNotApply(file, 'it holds no diff')
  return diffs
}

function doesNotApply(file: string, why: string): UserError {
  return new UserError(
    `The patch ${file} does not apply: ${why}.`,
    'Give a unified diff against the files as they are now, with paths from the root of the repository, as git diff writes it.',
  )
}

/** Whether the path lacks the `a/` or `b/` prefix, as with `git diff --no-prefix` and `diff -u`. */
function hasBarePath(repository: Repository, { newFileName = '' }: StructuredPatch): boolean {
  const path = decodePath(newFileName)
  return !path.startsWith('b/') && isPlainPath(repository, path) && !!repository.read(path)
}

function isPlainPath(repository: Repository, path: string): boolean {
  if (pathWithin(repository.root, repository.absolute(path)) !== path) return false
  const parts = path.split('/')
  return parts.every(
    (part, at) =>
      part.toLowerCase() !== '.git' &&
      !statOfLink(repository.absolute(parts.slice(0, at + 1).join('/')))?.isSymbolicLink(),
  )
}
