import { createHash } from 'node:crypto'
import { lstatSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { UserError } from '../core/errors.js'
import { FIX_KINDS, FIX_POLICY } from '../core/fix-policy.js'
import { listFolder } from '../core/system/paths.js'
import { parseJson } from '../core/text/text.js'
import { listSome } from '../core/text/words.js'
import { EXIT_CODES, type Report } from './schema.js'

export const ORIGIN_FILE = 'origin.json'
/** Lists the hash of each file that a run wrote, so that the next run knows which files it may replace. */
export const CONTENTS_FILE = '.regreen-result.json'

const PATCH_FILES = FIX_KINDS.map((kind) => FIX_POLICY[kind].file)
const FILES = ['report.json', 'report.md', ...PATCH_FILES, 'trajectory.json', ORIGIN_FILE]
const LOG = /^(\d{2,}-[a-z-]+|internal-error)\.log$/

/** The logs of release 0.1.0, which wrote no list of contents. */
const FIRST_LOGS =
  /^logs\/(internal-error|\d+-(base|baseline|clock-back|coverage(-after|-before)?|failure-alone|failures-(again|traced)|isolation-check|new-test|order|other-seed|proof|reported-failures|rerun|targets|test-update|unpatched))\.log$/

const LARGEST_FILE = 256 * 2 ** 20

export const hashOf = (content: Buffer | string) => createHash('sha256').update(content).digest('hex')

/** The files in the folder that have the name of a result file, whoever wrote them. */
export function resultNamesIn(folder: string): string[] {
  const logs = listFolder(join(folder, 'logs')).filter(({ name }) => LOG.test(name))
  return [...FILES.filter((name) => entryAt(folder, name)), ...logs.map(({ name }) => `logs/${name}`)]
}

/** The files of an earlier result, which a new one replaces. It throws if any other file is in the way. */
export function earlierResultIn(folder: string): string[] {
  if (entryAt(folder, 'logs')?.isDirectory() === false) throw inTheWay(folder, ['logs'])
  const names = resultNamesIn(folder)
  const hasContents = !!entryAt(folder, CONTENTS_FILE)
  const hashes = hasContents ? jsonIn(folder, CONTENTS_FILE)?.files : undefined
  if (hasContents && !isRecord(hashes)) throw inTheWay(folder, [CONTENTS_FILE])
  const report = jsonIn(folder, 'report.json')
  const isEarlier = (name: string) => {
    const bytes = bytesIn(folder, name)
    if (!bytes) return false
    // The action adds this file after the list of contents is written.
    if (name === ORIGIN_FILE)
      return hasFields(parseJson(bytes.toString()), 'version job directory leg attempt')
    return isRecord(hashes)
      ? hashes[name] === hashOf(bytes)
      : isReport(report) && belongsTo(report, name, bytes)
  }
  const others = names.filter((name) => !isEarlier(name))
  if (others.length > 0) throw inTheWay(folder, others)
  return hasContents ? [CONTENTS_FILE, ...names] : names
}

/** For a folder with no list of contents: one of release 0.1.0, or a downloaded artifact. */
function belongsTo({ fixes, proposals = [], model }: Report, name: string, bytes: Buffer): boolean {
  const text = bytes.toString()
  if (name === 'report.md') return text.startsWith('### Regreen: ')
  if (name === 'trajectory.json') {
    const json = parseJson(text)
    return !!model && Array.isArray(json) && json.every((item) => hasFields(item, 'purpose messages'))
  }
  if (PATCH_FILES.includes(name)) {
    const diffs = [fixes, proposals]
      .flat()
      .map((each) => each?.diff)
      .join('')
    // The report's diffs are decoded and masked, so only plain lines can be compared.
    const changed = text.match(/^[+-][\t -~]*$/gm) ?? []
    const isSame = diffs.includes('***') || changed.every((line) => diffs.includes(line))
    return diffs !== '' && text.startsWith('diff --git ') && isSame
  }
  return name === 'report.json' || FIRST_LOGS.test(name)
}

function isReport(json: unknown): json is Report {
  return (
    hasFields(json, 'version conclusion tested failures suspects fixes usage') &&
    Object.hasOwn(EXIT_CODES, String(json.conclusion)) &&
    Array.isArray(json.fixes)
  )
}

const isRecord = (json: unknown): json is Record<string, unknown> => typeof json === 'object' && json !== null

const hasFields = (json: unknown, fields: string): json is Record<string, unknown> =>
  isRecord(json) && fields.split(' ').every((field) => field in json)

function entryAt(folder: string, name: string) {
  try {
    return lstatSync(join(folder, name))
  } catch {
    return undefined
  }
}

/** Undefined for an unreadable file, and for a symlink, which Regreen never creates. */
function bytesIn(folder: string, name: string): Buffer | undefined {
  const stats = entryAt(folder, name)
  try {
    return stats?.isFile() && stats.size <= LARGEST_FILE ? readFileSync(join(folder, name)) : undefined
  } catch {
    return undefined
  }
}

function jsonIn(folder: string, name: string): Record<string, unknown> | undefined {
  const json = parseJson(bytesIn(folder, name)?.toString() ?? '')
  return isRecord(json) ? json : undefined
}

function inTheWay(folder: string, names: string[]): UserError {
  const [they, them] = names.length > 1 ? ['they are', 'them'] : ['it is', 'it']
  return new UserError(
    `The result folder ${folder} holds ${listSome(names)}. A result would replace ${them}, but ${they} not from an earlier Regreen run.`,
    `Set out to a new or empty folder, or move ${them} away.`,
  )
}
