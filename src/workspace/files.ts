import { randomUUID } from 'node:crypto'
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { listFolder } from '../core/system/paths.js'

export interface FileFacts {
  mode: number
  /** Seconds since the epoch. */
  mtime: number
}

/** Of the path itself, even where it is a link. */
export function statOfLink(path: string) {
  try {
    return lstatSync(path, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

export function factsOf(path: string): FileFacts | undefined {
  const stat = statOfLink(path)
  return stat && { mode: stat.mode & 0o7777, mtime: stat.mtimeMs / 1000 }
}

/** The name under which `replaceFile` writes before it renames. */
const draftOf = (path: string) => `${path}.regreen-draft`

/** Writes whole or not at all, so that neither a kill nor a full disk leaves half a file. */
export function replaceFile(path: string, bytes: Buffer | string, facts: Partial<FileFacts> = {}): void {
  replaceThrough(draftOf(path), path, bytes, facts)
}

/** For a file that runs in other checkouts may be writing too, as in the cache. */
export function replaceSharedFile(path: string, bytes: Buffer | string): void {
  replaceThrough(`${path}.${randomUUID()}`, path, bytes, {})
}

function replaceThrough(
  draft: string,
  path: string,
  bytes: Buffer | string,
  facts: Partial<FileFacts>,
): void {
  mkdirSync(dirname(path), { recursive: true })
  try {
    writeFileSync(draft, bytes)
    if (facts.mode !== undefined) chmodSync(draft, facts.mode)
    if (facts.mtime !== undefined) utimesSync(draft, facts.mtime, facts.mtime)
    renameSync(draft, path)
  } finally {
    rmSync(draft, { force: true })
  }
}

/** The folders that writing `path` would create, innermost first. */
export function missingFolders(path: string): string[] {
  const folder = dirname(path)
  return existsSync(folder) ? [] : [folder, ...missingFolders(folder)]
}

export function removeIfEmpty(folder: string): boolean {
  try {
    rmdirSync(folder)
    return true
  } catch {
    return false
  }
}

/** Also where a test has left a folder that may not be written to. */
export function removeTree(folder: string): void {
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  const open = (path: string) => {
    chmodSync(path, 0o700)
    for (const entry of listFolder(path)) if (entry.isDirectory()) open(join(path, entry.name))
  }
  try {
    remove()
  } catch {
    // Not through a link, which would change the mode of what it leads to.
    if (statOfLink(folder)?.isDirectory()) open(folder)
    remove()
  }
}
