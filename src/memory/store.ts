import { readFileSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { codeOf, messageOf } from '../core/errors.js'
import type { Progress } from '../core/progress.js'
import type { Secrets } from '../core/secrets/secrets.js'
import { parseJson } from '../core/text/text.js'
import { replaceSharedFile } from '../workspace/files.js'
import { type Entry, emptyMemory, MEMORY_VERSION, type Memory, memorySchema } from './format.js'

const MOST_ENTRIES = 500
const MOST_PULLS = 2000
/** Several times the size that `MOST_ENTRIES` entries can take. */
const LARGEST_FILE = 16 * 2 ** 20

type Warn = Pick<Progress, 'warn'>

export const memoryFile = (cacheDir: string) => join(cacheDir, 'memory.json')

/** An unusable file is moved aside, so that writing a new one loses nothing. */
export function readMemory(cacheDir: string, progress: Warn): Memory {
  const file = memoryFile(cacheDir)
  try {
    const read = statSync(file).size > LARGEST_FILE ? 'is too large' : parse(readFileSync(file))
    if (typeof read !== 'string') return read
    const aside = `${file}.${Date.now()}.aside`
    renameSync(file, aside)
    progress.warn(
      `The memory in ${file} ${read}, so it was moved to ${aside} and Regreen starts with an empty memory. In a workflow, command: learn rebuilds it.`,
    )
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'ENOTDIR')
      progress.warn(`The memory in ${file} cannot be read (${messageOf(error)}). Check cache-dir.`)
  }
  return emptyMemory()
}

function parse(bytes: Buffer): Memory | string {
  // The decoder drops the BOM that an editor may have added.
  const json = parseJson(new TextDecoder().decode(bytes)) as { version?: unknown } | undefined
  if (typeof json?.version === 'number' && json.version > MEMORY_VERSION)
    return `has version ${json.version}, which a later release wrote`
  return memorySchema.safeParse(json).data ?? 'is damaged'
}

/** Returns whether it was written. */
export function writeMemory(cacheDir: string, memory: Memory, secrets: Secrets, progress: Warn): boolean {
  const bounded = { ...memory, entries: withinLimit(memory.entries), pulls: memory.pulls.slice(-MOST_PULLS) }
  try {
    replaceSharedFile(
      memoryFile(cacheDir),
      `${JSON.stringify(memorySchema.parse(secrets.maskAll(bounded)), null, 1)}\n`,
    )
    return true
  } catch (error) {
    progress.warn(
      `The memory could not be saved in ${cacheDir} (${messageOf(error)}). Set cache-dir to a writable folder, or memory to off.`,
    )
    return false
  }
}

/** Drops the oldest entries first, and rejections last, since a rejected fix must not be offered again. */
function withinLimit(entries: Entry[]): Entry[] {
  const isRejection = ({ fate }: Entry) => Number(fate === 'rejected')
  const dropped = new Set(entries.toSorted((a, b) => isRejection(a) - isRejection(b)).slice(0, -MOST_ENTRIES))
  return entries.filter((entry) => !dropped.has(entry))
}
