import { dirname, isAbsolute, join, parse } from 'node:path'
import { listFolder, pathWithin, statOfTarget } from '../../core/system/paths.js'
import type { FrozenCopy } from './frozen-copy.js'
import { ALTERNATES } from './git-folder.js'
import {
  copyOf,
  entryAt,
  type Folder,
  fileOf,
  folderOf,
  type LayoutEntry,
  linkTo,
  mapFiles,
  withEntry,
} from './layout.js'
import type { PrivatePaths } from './private-paths.js'
import { thinEnvironment } from './thin-environment.js'

export interface TreeContents {
  /** The virtual environments outside the checkout that the tests may use. */
  environments: readonly string[]
  /** Folders such as HOME, where the tests see the user's files and write to private copies. */
  privateFolders: readonly string[]
  /** A line of Python for each environment to run as it starts. */
  startUp: string
}

/** A folder with more entries than this, such as a neglected /tmp, is not worth linking. */
const MOST_LINKS = 10_000

/** The same limit as in the sandbox's links.py. */
const LARGEST_COPY = 256 * 2 ** 20

/**
 * The layout of the tree that the tests run in: the copy of the checkout, thin environments, and around
 * them links to everything else. The sandbox replaces a link with a copy when something writes to it.
 */
export function privateTree(frozen: FrozenCopy, paths: PrivatePaths, contents: TreeContents): Folder {
  let tree = process.platform === 'win32' ? folderOf([]) : linksTo('/', paths)
  const put = (path: string, entry: LayoutEntry) => {
    tree = withPath(tree, path, entry, paths)
  }

  put(paths.checkout, copyOfCheckout(frozen, paths))
  const ofCheckout = frozen.environments.map((path) => join(paths.checkout, path))
  for (const environment of new Set([...ofCheckout, ...contents.environments]))
    put(environment, thinEnvironment(environment, paths, contents.startUp))
  for (const folder of contents.privateFolders) {
    if (entryAt(tree, paths.namesOf(folder))?.kind !== 'folder') put(folder, linksTo(folder, paths))
  }
  return tree
}

/**
 * Replaces the links that lead to a path with copies, so that a program without Python's audit hook can write
 * there too. Returns the same tree if there are no such links.
 */
export function withWritablePath(tree: Folder, path: string, paths: PrivatePaths): Folder {
  const isLinked = (at: string): boolean => {
    const entry = entryAt(tree, paths.namesOf(at))
    if (entry) return entry.kind === 'link' && entry.target === paths.originalOf(at)
    return dirname(at) !== at && isLinked(dirname(at))
  }
  let existing = path
  while (!statOfTarget(existing) && dirname(existing) !== existing) existing = dirname(existing)
  const stat = statOfTarget(existing)
  if (!stat || !isLinked(existing)) return tree
  if (stat.isDirectory()) return withPath(tree, existing, linksTo(existing, paths), paths)
  return stat.isFile() && stat.size <= LARGEST_COPY
    ? withPath(tree, existing, copyOf(existing, stat), paths)
    : tree
}

function withPath(tree: Folder, path: string, entry: LayoutEntry, paths: PrivatePaths): Folder {
  const { root } = parse(path)
  const ofDrive = paths.namesOf(root).length
  return withEntry(tree, paths.namesOf(path), entry, (names) =>
    linksTo(join(root, ...names.slice(ofDrive)), paths),
  )
}

function linksTo(folder: string, paths: PrivatePaths): Folder {
  const inner = listFolder(folder).map(({ name }) => [name, join(folder, name)] as const)
  const wanted = inner.length > MOST_LINKS ? [] : inner.filter(([, path]) => path !== dirname(paths.tree))
  return folderOf(wanted.map(([name, path]) => [name, linkTo(paths.originalOf(path))]))
}

function copyOfCheckout({ layout, linked }: FrozenCopy, paths: PrivatePaths): Folder {
  return mapFiles(layout, (entry, path) => {
    if (entry.kind === 'bytes' && path.endsWith(ALTERNATES))
      return fileOf(paths.originalOf(entry.bytes.toString()))
    if (entry.kind !== 'link') return entry
    if (linked.has(path)) return linkTo(paths.originalOf(entry.target))
    const leadsInside = isAbsolute(entry.target) && pathWithin(paths.checkout, entry.target) !== undefined
    return leadsInside ? linkTo(paths.of(entry.target)) : entry
  })
}
