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
/** Several times what so many entries can take. */
const LARGEST_FILE = 16 * 2 ** 20

type Warn = Pick<Progress, 'warn'>

export const memoryFile = (cacheDir: string) => join(cacheDir, 'memory.json')

/** A file that cannot be used is moved, so that nothing in it is lost when a new one is written. */
export function readMemory(cacheDir: string, progress: Warn): Memory {
  const file = memoryFile(cacheDir)
  try {
    const read = statSync(file).size > LARGEST_FILE ? 'is too large to be one' : parse(readFileSync(file))
    if (typeof read !== 'string') return read
    const aside = `${file}.${Date.now()}.aside`
    renameSync(file, aside)
    progress.warn(
      `The memory in ${file} ${read}, so it was moved to ${aside} and Regreen starts with none. In a workflow, command: learn rebuilds it.`,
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
  const bounded = { ...memory, entries: fewEnough(memory.entries), pulls: memory.pulls.slice(-MOST_PULLS) }
  try {
    replaceSharedFile(
      memoryFile(cacheDir),
      `${JSON.stringify(memorySchema.parse(secrets.maskAll(bounded)), null, 1)}\n`,
    )
    return true
  } catch (error) {
    progress.warn(
      `The memory could not be kept in ${cacheDir} (${messageOf(error)}). Set cache-dir to a folder that can be written, or memory to off.`,
    )
    return false
  }
}

/** The oldest go first, and rejections last, since they are a promise. */
function fewEnough(entries: Entry[]): Entry[] {
  const isRejection = ({ fate }: Entry) => Number(fate === 'rejected')
  const dropped = new Set(entries.toSorted((a, b) => isRejection(a) - isRejection(b)).slice(0, -MOST_ENTRIES))
  return entries.filter((entry) => !dropped.has(entry))
}
