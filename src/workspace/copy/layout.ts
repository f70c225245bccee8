import { readlinkSync, type Stats } from 'node:fs'
import { join } from 'node:path'
import { listFolder } from '../../core/system/paths.js'
import { type FileFacts, factsOf, statOfLink } from '../files.js'

/** Describes what a folder should contain. Layouts are immutable, so they share their unchanged parts. */
export type LayoutEntry = Folder | CopiedFile | WrittenFile | Link

export interface Folder {
  kind: 'folder'
  entries: ReadonlyMap<string, LayoutEntry>
  /** The original folder's mode and time, if there is an original. make compares the times of folders too. */
  facts?: FileFacts
}

export interface CopiedFile extends FileFacts {
  kind: 'copy'
  from: string
}

export interface WrittenFile extends FileFacts {
  kind: 'bytes'
  bytes: Buffer
}

export interface Link {
  kind: 'link'
  target: string
}

export const folderOf = (
  entries: Iterable<[string, LayoutEntry | undefined]>,
  facts?: FileFacts,
): Folder => ({
  kind: 'folder',
  facts,
  entries: new Map([...entries].filter((pair): pair is [string, LayoutEntry] => pair[1] !== undefined)),
})

export const linkTo = (target: string): Link => ({ kind: 'link', target })

export const copyOf = (from: string, { mode, mtimeMs }: Stats): CopiedFile => ({
  kind: 'copy',
  from,
  mode: mode & 0o777,
  mtime: mtimeMs / 1000,
})

export const fileOf = (content: Buffer | string, mode = 0o644, mtime = 1e9): WrittenFile => ({
  kind: 'bytes',
  bytes: Buffer.from(content),
  mode,
  mtime,
})

/** The layout that copies what is at a path. Undefined for a socket, a device or a missing path. */
export function describe(path: string): LayoutEntry | undefined {
  const stat = statOfLink(path)
  if (stat?.isSymbolicLink()) return linkTo(readlinkSync(path))
  if (stat?.isFile()) return copyOf(path, stat)
  if (!stat?.isDirectory()) return undefined
  return folderOf(
    listFolder(path).map(({ name }) => [name, describe(join(path, name))]),
    factsOf(path),
  )
}

export function entryAt(root: LayoutEntry | undefined, names: readonly string[]): LayoutEntry | undefined {
  return names.reduce((entry, name) => (entry?.kind === 'folder' ? entry.entries.get(name) : undefined), root)
}

/**
 * The layout with the entry at a path replaced or removed. `open` supplies the folder for any parent that is
 * missing or is not a folder.
 */
export function withEntry(
  root: Folder,
  names: readonly string[],
  entry: LayoutEntry | undefined,
  open: (names: readonly string[]) => Folder = () => folderOf([]),
  depth = 0,
): Folder {
  const name = names[depth] as string
  const present = root.entries.get(name)
  const parent = () => (present?.kind === 'folder' ? present : open(names.slice(0, depth + 1)))
  const next = depth === names.length - 1 ? entry : withEntry(parent(), names, entry, open, depth + 1)
  return folderOf(new Map<string, LayoutEntry | undefined>(root.entries).set(name, next), root.facts)
}

/** The layout with each file and link replaced. */
export function mapFiles(
  folder: Folder,
  change: (entry: Exclude<LayoutEntry, Folder>, path: string) => LayoutEntry | undefined,
  prefix = '',
): Folder {
  return folderOf(
    [...folder.entries].map(([name, entry]) => [
      name,
      entry.kind === 'folder' ? mapFiles(entry, change, `${prefix}${name}/`) : change(entry, prefix + name),
    ]),
    folder.facts,
  )
}
