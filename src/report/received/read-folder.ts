import { lstatSync, readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { globSync } from 'tinyglobby'
import type { ZodType } from 'zod'
import { UserError } from '../../core/errors.js'
import { FIX_KINDS, FIX_POLICY, type FixKind, type RoleOf } from '../../core/fix-policy.js'
import {
  changedLineCount,
  type FileDiff,
  readFileDiffs,
  readPatchBytes,
  writeFileDiffs,
} from '../../core/patches/file-diffs.js'
import { statOfTarget } from '../../core/system/paths.js'
import { parseJson } from '../../core/text/text.js'
import { clip } from '../../core/text/words.js'
import { ORIGIN_FILE } from '../earlier-result.js'
import { type Origin, originSchema } from '../origin.js'
import { reportSchema } from '../schema.js'
import type { JobResult } from './gather.js'

const LARGEST_FILE = 16 * 2 ** 20
const LONGEST_NEW_TEST = 500

/** The limits on a patch from another job. */
export interface Rules {
  roleOf: RoleOf
  /** Why a path may not be edited, if it may not. */
  protection(kind: FixKind, path: string): string | undefined
  maxPatchLines: number
  /** A repair from an issue adds the test that reproduces the issue. */
  mayAddTest: boolean
}

/** The result folders that the globs match, or that lie in a folder that they match. */
export function findResultFolders(directory: string, patterns: readonly string[]): string[] {
  const options = { absolute: true, dot: true, followSymbolicLinks: false }
  const reports = patterns.flatMap((pattern) => {
    // A real name may hold brackets or backslashes.
    const literal = resolve(directory, pattern)
    if (statOfTarget(literal)?.isDirectory()) return globSync('**/report.json', { ...options, cwd: literal })
    const glob = pattern.replaceAll('\\', '/').replace(/\/(report\.json)?$/, '')
    return globSync(`${glob}/**/report.json`, { ...options, cwd: directory })
  })
  return [...new Set(reports.map((file) => resolve(dirname(file))))].sort()
}

/** Reads an untrusted folder, and throws if Regreen cannot have written it. Does not check its patches. */
export function readResultFolder(folder: string, assumed: Origin): JobResult {
  const report = readJson(folder, 'report.json', reportSchema)
  if (!report) throw refusal('report.json is missing')
  const origin = readJson(folder, ORIGIN_FILE, originSchema) ?? assumed
  const files = FIX_KINDS.map((kind) => [kind, readPlainFile(folder, FIX_POLICY[kind].file)] as const)
  const patches: JobResult['patches'] = Object.fromEntries(files.filter(([, bytes]) => bytes))
  const isOffered = report.conclusion === 'fixed' || report.conclusion === 'partial'
  if (isOffered !== report.fixes.length > 0 || isOffered !== !!patches.source)
    throw refusal(`its conclusion, ${report.conclusion}, does not agree with its fixes and fix.patch`)
  for (const kind of FIX_KINDS.filter((each) => each !== 'source')) {
    if (report.proposals.filter((each) => each.kind === kind).length !== Number(!!patches[kind]))
      throw refusal(`its proposals do not agree with ${FIX_POLICY[kind].file}`)
  }
  return { report, origin, patches }
}

/** Checks the patches against the rules, and regenerates their text so that nothing unchecked remains. */
export function withCheckedPatches(result: JobResult, rules: Rules): JobResult {
  const { report } = result
  const isNewTest = (file: FileDiff) =>
    file.change === 'create' &&
    rules.roleOf(file.path) === 'test' &&
    !/(^|\/)\./.test(file.path) &&
    changedLineCount([file]) <= LONGEST_NEW_TEST
  const check = (kind: FixKind, what: string, files: FileDiff[] | undefined, parts = 1): FileDiff[] => {
    const mostLines = rules.maxPatchLines * FIX_POLICY[kind].sizeFactor * parts
    if (!files) throw refusal(`${what} is not a plain diff of text files`)
    const outside = files.find(({ path }) => !isPlainPath(path))
    if (outside) throw refusal(`${what} names ${outside.path}, which is outside the repository's files`)
    const test = rules.mayAddTest ? files.find(isNewTest) : undefined
    const source = files.filter((file) => file !== test)
    for (const { path } of source) {
      const reason = rules.protection(kind, path)
      if (reason) throw refusal(`${what} changes ${path}, which is ${reason}`)
    }
    const size = changedLineCount(source)
    if (size > mostLines) {
      throw new UserError(
        `${what} changes ${size} lines, and max-patch-lines allows ${mostLines}`,
        'Give the publishing step the same max-patch-lines as the repair.',
      )
    }
    return files
  }
  const checked = <T extends { diff: string }>(kind: FixKind, what: string, patch: T) => ({
    ...patch,
    diff: writeFileDiffs(check(kind, what, readFileDiffs(patch.diff))),
  })
  const fixes = report.fixes.map((fix) => checked('source', 'a fix', fix))
  const proposals = report.proposals.map((each) =>
    checked(each.kind, `a proposal of the kind ${each.kind}`, each),
  )
  const patches = FIX_KINDS.flatMap((kind) => {
    const bytes = result.patches[kind]
    const files =
      bytes && check(kind, FIX_POLICY[kind].file, readPatchBytes(bytes), kind === 'source' ? fixes.length : 1)
    return files ? [[kind, Buffer.from(writeFileDiffs(files), 'latin1')]] : []
  })
  return { ...result, report: { ...report, fixes, proposals }, patches: Object.fromEntries(patches) }
}

export const isPlainPath = (path: string) =>
  !/[\\\p{Cc}]/u.test(path) && path.split('/').every((part) => !/^(\.{0,2}|\.git)$/i.test(part))

function readJson<T>(folder: string, name: string, schema: ZodType<T>): T | undefined {
  const bytes = readPlainFile(folder, name)
  if (!bytes) return undefined
  const json = parseJson(bytes.toString())
  if (json === undefined) throw refusal(`${name} is not JSON`)
  const { data, error } = schema.safeParse(json)
  const [issue] = error?.issues ?? []
  if (issue) throw refusal(`${name} is not valid (${issue.path.join('.') || 'as a whole'}: ${issue.message})`)
  return data
}

/** Refuses symlinks, which could point at this job's own files. */
function readPlainFile(folder: string, name: string): Buffer | undefined {
  const stats = lstatSync(join(folder, name), { throwIfNoEntry: false })
  if (stats && (!stats.isFile() || stats.size > LARGEST_FILE))
    throw refusal(`${name} is not a plain file of at most ${LARGEST_FILE / 2 ** 20} MiB`)
  return stats && readFileSync(join(folder, name))
}

function refusal(problem: string): UserError {
  return new UserError(
    clip(problem, 500),
    'Publish result folders as Regreen wrote them, with the same release and the same protected-files.',
  )
}
