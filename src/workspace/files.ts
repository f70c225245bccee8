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

/** Like `lstat`: it does not follow a symbolic link. */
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

/** Writes atomically, so that neither a kill nor a full disk leaves half a file. */
export function replaceFile(path: string, bytes: Buffer | string, facts: Partial<FileFacts> = {}): void {
  replaceThrough(draftOf(path), path, bytes, facts)
}

/** For a file, such as a cache, that Regreen may be writing from another checkout at the same time. */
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

/** Works even if a test has left a read-only folder. */
export function removeTree(folder: string): void {
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  const open = (path: string) => {
    chmodSync(path, 0o700)
    for (const entry of listFolder(path)) if (entry.isDirectory()) open(join(path, entry.name))
  }
  try {
    remove()
  } catch {
    // Do not follow a link, which would change its target's mode.
    if (statOfLink(folder)?.isDirectory()) open(folder)
    remove()
  }
}
