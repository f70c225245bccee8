import { lstatSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { codeOf, UserError } from '../core/errors.js'
import { pathWithin } from '../core/paths.js'
import { markedEncoding } from '../core/text.js'
import type { Patch } from '../core/types.js'
import { firstLine } from '../core/words.js'
import { replaceFile, statOfLink } from './files.js'
import { GitError, git, pathOfCounts, records, WITHOUT_LOCATION } from './git.js'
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

/** Reads a unified diff by letting git apply it to copies of the files, in the empty folder `stage`. */
export async function readPatchFile(
  repository: Repository,
  file: string,
  stage: string,
): Promise<Patch | ForbiddenPatch> {
  const bytes = readDiff(file)
  const header = FORBIDDEN_HEADERS.find(([pattern]) => pattern.test(bytes.toString('latin1')))
  if (header) return { forbidden: `The patch ${header[1]}.` }

  await git(stage, ['init', '--quiet'], WITHOUT_LOCATION)
  const diff = join(stage, '.git', 'given.patch')
  writeFileSync(diff, bytes)
  const strip = hasBarePaths(repository, bytes) ? '-p0' : '-p1'
  const apply = (...flags: string[]) =>
    git(
      stage,
      ['-c', 'core.autocrlf=false', 'apply', '--whitespace=nowarn', strip, ...flags, diff],
      WITHOUT_LOCATION,
    )

  try {
    // A rename lists only its new name, so the old one comes from the reversed patch.
    const listed = [
      ...records(await apply('--numstat', '-z')),
      ...records(await apply('--numstat', '-z', '-R')),
    ]
    const paths = [...new Set(listed.map(pathOfCounts))]
    const escaping = paths.find((path) => !isPlainPath(repository, path))
    if (escaping)
      return { forbidden: `${escaping} is outside the repository's files, or behind a symbolic link.` }
    const originals = paths.map((path) => ({ path, before: repository.read(path) }))
    for (const { path, before } of originals) {
      if (before) replaceFile(join(stage, path), before)
    }
    await apply().catch(async (error) => {
      // An editor or a checkout may have changed the diff's line ends and not the source's.
      const ending = originals.some(({ before }) => before?.includes('\r\n')) ? '\r\n' : '\n'
      writeFileSync(diff, withLineEnding(bytes, ending))
      await apply().catch(() => Promise.reject(error))
    })
    return originals.map(({ path, before }) => {
      const staged = join(stage, path)
      return {
        path,
        before,
        after: statOfLink(staged) && lstatSync(staged).isFile() ? readFileSync(staged) : null,
      }
    })
  } catch (error) {
    if (!(error instanceof GitError)) throw error
    throw new UserError(
      `The patch ${file} does not apply: ${firstLine(error.message).replace(/^(error|fatal): /, '')}`,
      'Give a unified diff against the files as they are now, with paths from the root of the repository, as git diff writes it.',
    )
  }
}

function readDiff(file: string): Buffer {
  let bytes: Buffer
  try {
    bytes = readFileSync(file)
  } catch (error) {
    throw new UserError(
      `The patch ${file} cannot be read (${codeOf(error)}).`,
      'Give the path of a diff, from the working directory.',
    )
  }
  const encoding = markedEncoding(bytes)
  const plain = encoding ? Buffer.from(new TextDecoder(encoding).decode(bytes)) : bytes
  return plain.at(-1) === 0x0a ? plain : Buffer.concat([plain, Buffer.from('\n')])
}

/** As `git diff --no-prefix` and `diff -u` write them: with no `a/` and `b/` to take off. */
function hasBarePaths(repository: Repository, diff: Buffer): boolean {
  const targets = [...diff.toString().matchAll(/^--- .*\r?\n\+\+\+ ([^\t\r\n]+)/gm)].map(
    ([, path = '']) => path,
  )
  return targets.some(
    (path) => !path.startsWith('b/') && isPlainPath(repository, path) && repository.read(path),
  )
}

function withLineEnding(diff: Buffer, ending: string): Buffer {
  const lines = diff.toString('latin1').split(/\r?\n/).slice(0, -1)
  const isContent = (line: string, at: number) =>
    /^[ +-]/.test(line) && !/^(---|\+\+\+) /.test(line) && !lines[at + 1]?.startsWith('\\')
  return Buffer.from(lines.map((line, at) => line + (isContent(line, at) ? ending : '\n')).join(''), 'latin1')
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
