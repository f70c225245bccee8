import * as fs from 'node:fs'
import { join, sep } from 'node:path'
import { codeOf } from '../../core/errors.js'
import { listFolder, statOfTarget } from '../../core/system/paths.js'
import { removeTree, statOfLink } from '../files.js'
import { copyOf, type Folder, folderOf, type LayoutEntry, linkTo } from './layout.js'

/** An entry on disk, with a summary of its `stat` from when it was written. */
interface PlacedEntry {
  entry: LayoutEntry
  stamp: string
  inner?: Map<string, PlacedEntry>
}

/** For a folder with no original. An old time makes a change detectable even within one tick of the clock. */
const FOLDER_FACTS = { mode: 0o755, mtime: 1e9 }

/**
 * A file that was deleted since it was listed, or that Regreen cannot read, is unreadable for the tests too.
 */
const UNREADABLE = ['ENOENT', 'EACCES', 'EPERM', 'EBUSY', 'EISDIR']

const stampOf = (stat?: fs.Stats) =>
  stat ? `${stat.ino} ${stat.mode} ${stat.size} ${stat.mtimeMs} ${stat.ctimeMs}` : ''

/** A folder that Regreen repeatedly resets to a layout, writing only what differs. */
export class ManagedFolder {
  private placed: PlacedEntry | undefined

  constructor(readonly root: string) {}

  sync(layout: Folder): void {
    this.placed = sync(this.root, layout, this.placed, false)
  }

  /** Whether anything has written to it since `sync`. */
  hasChanged(): boolean {
    return !this.placed || hasChanged(this.root, this.placed)
  }

  /**
   * The layout of the folder's current content. `keep` gets each new or changed file, and returns a path to
   * it.
   */
  read(keep: (path: string) => string): Folder {
    const entry = read(this.root, this.placed, keep)
    return entry?.kind === 'folder' ? entry : folderOf([])
  }
}

function sync(path: string, entry: LayoutEntry, known: PlacedEntry | undefined, isNew: boolean): PlacedEntry {
  const stat = isNew ? undefined : statOfLink(path)
  const isIntact = known?.entry === entry && known.stamp === stampOf(stat)
  if (entry.kind !== 'folder') {
    if (isIntact) return known
    write(path, entry, stat)
    return { entry, stamp: stampOf(statOfLink(path)) }
  }
  // Do not follow a link that a test has put in the folder's place.
  const isThere = stat?.isDirectory() ?? false
  if (!isThere) {
    if (stat) removeTree(path)
    fs.mkdirSync(path)
  } else if (!isIntact) {
    fs.chmodSync(path, 0o755)
    for (const { name } of listFolder(path)) if (!entry.entries.has(name)) removeTree(join(path, name))
  }
  const inner = new Map<string, PlacedEntry>()
  let isTouched = !isIntact
  for (const [name, wanted] of entry.entries) {
    const before = isThere ? known?.inner?.get(name) : undefined
    // A link cannot change unless its folder does.
    const isKept = isIntact && before && wanted.kind === 'link'
    const now = isKept ? before : sync(path + sep + name, wanted, before, !isThere)
    isTouched ||= now !== before
    inner.set(name, now)
  }
  if (known && !isTouched) return known
  const { mode, mtime } = entry.facts ?? FOLDER_FACTS
  fs.chmodSync(path, mode | 0o500)
  fs.utimesSync(path, mtime, mtime)
  return { entry, inner, stamp: stampOf(statOfLink(path)) }
}

function write(path: string, entry: Exclude<LayoutEntry, Folder>, present: fs.Stats | undefined): void {
  // Overwrite a file in place, since a fork server may hold it open.
  if (entry.kind !== 'link' && present?.isFile() && present.nlink === 1) fs.chmodSync(path, 0o600)
  else if (present) removeTree(path)
  if (entry.kind === 'link') {
    link(entry.target, path)
    return
  }
  try {
    if (entry.kind === 'bytes') fs.writeFileSync(path, entry.bytes, { mode: entry.mode })
    else fs.copyFileSync(entry.from, path, fs.constants.COPYFILE_FICLONE)
  } catch (error) {
    if (entry.kind === 'copy' && UNREADABLE.includes(codeOf(error) ?? '')) return
    throw error
  }
  if (present) fs.chmodSync(path, entry.mode)
  fs.utimesSync(path, entry.mtime, entry.mtime)
}

/** Windows allows symbolic links only for administrators and in developer mode. */
export function link(target: string, path: string): void {
  const stat = process.platform === 'win32' ? statOfTarget(target) : undefined
  try {
    fs.symlinkSync(target, path, stat?.isDirectory() ? 'junction' : 'file')
  } catch (error) {
    if (codeOf(error) !== 'EPERM') throw error
    if (stat?.isFile() && stat.size < 2 ** 24) write(path, copyOf(target, stat), undefined)
  }
}

function hasChanged(path: string, { stamp, inner }: PlacedEntry): boolean {
  if (stamp !== stampOf(statOfLink(path))) return true
  for (const [name, placed] of inner ?? []) {
    if (placed.entry.kind !== 'link' && hasChanged(path + sep + name, placed)) return true
  }
  return false
}

function read(
  path: string,
  known: PlacedEntry | undefined,
  keep: (path: string) => string,
): LayoutEntry | undefined {
  const stat = statOfLink(path)
  const isIntact = known?.stamp === stampOf(stat)
  if (stat?.isDirectory()) {
    const names = isIntact && known.inner ? [...known.inner.keys()] : listFolder(path).map(({ name }) => name)
    const folder = folderOf(
      names.map((name) => [name, read(path + sep + name, known?.inner?.get(name), keep)]),
    )
    const before = known?.entry.kind === 'folder' ? known.entry : undefined
    const isSame =
      before?.entries.size === folder.entries.size &&
      [...folder.entries].every(([name, entry]) => before.entries.get(name) === entry)
    return isSame ? before : { ...folder, facts: { mode: stat.mode & 0o777, mtime: stat.mtimeMs / 1000 } }
  }
  if (isIntact) return known.entry
  if (stat?.isSymbolicLink()) return linkTo(fs.readlinkSync(path))
  return stat?.isFile() ? copyOf(keep(path), stat) : undefined
}
