import { mkdtempSync, readFileSync, readlinkSync, realpathSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { hostname, tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { codeOf, isDiskFull, UserError } from '../core/errors.js'
import { listFolder } from '../core/system/paths.js'
import { parseJson } from '../core/text/text.js'
import { removeTree, statOfLink } from './files.js'

const PREFIX = 'regreen-run-'
const OWNER_FILE = 'owner.json'
const CLAIM_FILE = 'in-place'

/** A folder whose process cannot be checked counts as abandoned after this long. */
const ABANDONED_MILLISECONDS = 24 * 3600 * 1000

interface Owner {
  pid: number
  /** The host and the PID namespace in which `pid` is valid. */
  machine: string
}

function thisMachine(): string {
  const namespace = statOfLink('/proc/self/ns/pid') ? readlinkSync('/proc/self/ns/pid') : ''
  return `${hostname()} ${namespace}`
}

/** Creates a folder that only this user can enter, for everything that a run writes except its results. */
export function makeScratch(): string {
  try {
    const folder = realpathSync.native(mkdtempSync(join(tmpdir(), PREFIX)))
    const owner: Owner = { pid: process.pid, machine: thisMachine() }
    writeFileSync(join(folder, OWNER_FILE), JSON.stringify(owner))
    return folder
  } catch (error) {
    if (isDiskFull(error)) throw error
    throw new UserError(
      `Regreen cannot make its private copy in ${tmpdir()} (${codeOf(error)}).`,
      'Set TMPDIR (on Windows, TEMP) to a writable folder.',
    )
  }
}

/**
 * Deletes the owner file last, so that after a kill the next run can still recognize and clear the folder.
 */
export async function removeScratch(folder: string): Promise<void> {
  const inner = listFolder(folder).flatMap(({ name }) => (name === OWNER_FILE ? [] : join(folder, name)))
  // On several threads, which takes a third of the time for a large project.
  await Promise.allSettled(inner.map((path) => rm(path, { recursive: true, force: true })))
  for (const path of [...inner, folder]) removeTree(path)
}

export async function removeScratchOfKilledRuns(): Promise<void> {
  for (const entry of listFolder(tmpdir())) {
    const folder = join(tmpdir(), entry.name)
    try {
      if (entry.name.startsWith(PREFIX) && entry.isDirectory() && isAbandoned(folder))
        await removeScratch(folder)
    } catch {
      // The folder is another user's, or is not Regreen's, or another run is clearing it too.
    }
  }
}

/**
 * A second in-place run would mistake the first one's candidate patch for the user's code, and restore it
 * later.
 */
export function claimCheckout(scratch: string, root: string): void {
  writeFileSync(join(scratch, CLAIM_FILE), root)
  const isClaimedBy = (folder: string) =>
    folder !== scratch &&
    statOfLink(join(folder, CLAIM_FILE)) &&
    readFileSync(join(folder, CLAIM_FILE), 'utf8') === root
  const parent = dirname(scratch)
  if (!listFolder(parent).some(({ name }) => name.startsWith(PREFIX) && isClaimedBy(join(parent, name))))
    return
  throw new UserError(
    'Another Regreen run is using this checkout with workspace set to in-place.',
    'Wait for it to end, or use a second clone.',
  )
}

function isAbandoned(folder: string): boolean {
  const file = join(folder, OWNER_FILE)
  const stat = statOfLink(file)
  const owner = parseJson(readFileSync(file, 'utf8')) as Owner | undefined
  if (!stat || !owner?.pid || stat.uid !== (process.getuid?.() ?? stat.uid)) return false
  if (owner.machine !== thisMachine()) return Date.now() - stat.mtimeMs > ABANDONED_MILLISECONDS
  try {
    process.kill(owner.pid, 0)
    return false
  } catch (error) {
    return codeOf(error) === 'ESRCH'
  }
}
