import { type Dirent, readdirSync, type Stats, statSync } from 'node:fs'
import { isAbsolute, relative, sep } from 'node:path'

/** The path from `root` with forward slashes, as git writes it, or undefined if it lies outside. */
export function pathWithin(root: string, absolute: string): string | undefined {
  const path = relative(root, absolute)
  if (path === '..' || path.startsWith(`..${sep}`) || isAbsolute(path)) return undefined
  return path.split(sep).join('/')
}

/** Follows symbolic links. Undefined on any error, such as a missing file or an inaccessible folder. */
export function statOfTarget(path: string): Stats | undefined {
  try {
    return statSync(path)
  } catch {
    return undefined
  }
}

/** Empty if the folder cannot be read. */
export function listFolder(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch {
    return []
  }
}

/** Whether a repository path is `folder` or lies in it. The empty folder is the root. */
export function isUnder(folder: string, path: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`)
}
