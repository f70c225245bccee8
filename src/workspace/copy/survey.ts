import type { Dirent } from 'node:fs'
import { join, posix } from 'node:path'
import { listFolder } from '../../core/system/paths.js'
import { factsOf, statOfLink } from '../files.js'
import { gitOrNothing, records, WITHOUT_LOCATION } from '../git.js'
import type { Repository } from '../repository.js'
import { gitFolderOf } from './git-folder.js'
import { copyOf, describe, type Folder, folderOf, type LayoutEntry, linkTo } from './layout.js'

/** What a copy of the checkout is to hold. */
export interface Survey {
  layout: Folder
  bytes: number
  /** The virtual environments, which the layout leaves out. Paths start at the root. */
  environments: string[]
  /** The paths that the layout links to instead of copying. They start at the root. */
  linked: string[]
  /** The linked paths that git tracks. */
  linkedTracked: string[]
}

/**
 * Limits for everything but the project's own source. The smallest items are copied until either is reached.
 */
const MOST_BYTES = 128 * 2 ** 20
const MOST_FILES = 5000

/** A tracked file up to this size is always copied. */
const SMALL_FILE = 2 ** 20

const CACHES = ['__pycache__', '.pytest_cache', '.mypy_cache', '.ruff_cache']

interface Weight {
  bytes: number
  files: number
}

/** `scratch` is left out if it lies in the checkout. */
export async function surveyCheckout(checkout: Repository, scratch: string): Promise<Survey> {
  const [tracked, untracked] = await Promise.all([trackedFiles(checkout.root, {}), checkout.untracked()])
  const needed = new Set([...tracked, ...untracked.filter((path) => path.endsWith('.py'))])
  const holders = new Set([''])
  for (const path of needed)
    for (let folder = parentOf(path); !holders.has(folder); folder = parentOf(folder)) holders.add(folder)

  const isEnvironment = (path: string) =>
    !holders.has(path) && !!statOfLink(checkout.absolute(`${path}/pyvenv.cfg`))
  const entriesOf = (folder: string): [string, Dirent][] =>
    listFolder(checkout.absolute(folder))
      .map((entry): [string, Dirent] => [posix.join(folder, entry.name), entry])
      .filter(([path, { name }]) => holders.has(path) || !(name === '.git' || CACHES.includes(name)))
      .filter(([path, entry]) => !entry.isDirectory() || checkout.absolute(path) !== scratch)

  const weigh = (path: string, entry: Dirent, weight: Weight): Weight => {
    if (!entry.isDirectory()) {
      weight.bytes += statOfLink(checkout.absolute(path))?.size ?? 0
      weight.files++
    } else if (entry.name === 'node_modules' || statOfLink(checkout.absolute(`${path}/conda-meta`))) {
      weight.files = Number.POSITIVE_INFINITY
    } else if (!isEnvironment(path)) {
      for (const inner of entriesOf(path)) if (weight.files <= MOST_FILES) weigh(...inner, weight)
    }
    return weight
  }
  const optional = new Map<string, Weight>()
  let bytes = 0
  for (const [path, entry] of [...holders].flatMap(entriesOf)) {
    if (holders.has(path) && entry.isDirectory()) continue
    const weight = weigh(path, entry, { bytes: 0, files: 0 })
    const isNeeded = needed.has(path) && (weight.bytes <= SMALL_FILE || path.endsWith('.py'))
    if (isNeeded || entry.isSymbolicLink()) bytes += weight.bytes
    else optional.set(path, weight)
  }
  const { linked, total } = chooseLinked(optional)
  // File searches do not follow links to folders, so in a folder with few files each file gets its own link.
  let linksLeft = MOST_FILES
  const linkSingly = (folder: string): void => {
    linked.delete(folder)
    for (const [path, entry] of entriesOf(folder)) {
      const size = entry.isFile() ? weigh(path, entry, { bytes: 0, files: 0 }).bytes : 0
      if (entry.isDirectory() && isEnvironment(path)) continue
      if (entry.isDirectory()) linkSingly(path)
      else if (size > SMALL_FILE || total.bytes + size > MOST_BYTES) linked.add(path)
      else total.bytes += size
    }
  }
  for (const path of [...linked]) {
    const { files } = optional.get(path) as Weight
    if (files > linksLeft || !statOfLink(checkout.absolute(path))?.isDirectory()) continue
    linksLeft -= files
    linkSingly(path)
  }

  const environments: string[] = []
  const layoutOf = async (folder: string): Promise<Folder> => {
    const entries: [string, LayoutEntry | undefined][] = []
    for (const [path, entry] of entriesOf(folder)) {
      const absolute = checkout.absolute(path)
      if (!entry.isFile() && isEnvironment(path)) environments.push(path)
      else if (linked.has(path)) entries.push([entry.name, linkTo(absolute)])
      else entries.push([entry.name, entry.isDirectory() ? await layoutOf(path) : fileAt(absolute)])
    }
    if (folder === '' || statOfLink(checkout.absolute(`${folder}/.git`))) {
      const prefix = folder && `${folder}/`
      // A pattern that ends in a slash does not match a link.
      const excluded = [...linked]
        .filter((path) => path.startsWith(prefix) && statOfLink(checkout.absolute(path))?.isDirectory())
        .map((path) => path.slice(prefix.length))
      entries.push(['.git', await gitFolderOf(checkout.absolute(folder), excluded)])
    }
    return folderOf(entries, factsOf(checkout.absolute(folder)))
  }
  return {
    layout: await layoutOf(''),
    bytes: bytes + total.bytes,
    environments,
    linked: [...linked],
    linkedTracked: [...linked].filter((path) => needed.has(path)),
  }
}

const parentOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf('/')))

const fits = ({ bytes, files }: Weight) => bytes <= MOST_BYTES && files <= MOST_FILES

function fileAt(path: string): LayoutEntry | undefined {
  const stat = statOfLink(path)
  return stat?.isFile() ? copyOf(path, stat) : describe(path)
}

function chooseLinked(optional: Map<string, Weight>): { linked: Set<string>; total: Weight } {
  const share = ({ bytes, files }: Weight) => Math.min(2, Math.max(bytes / MOST_BYTES, files / MOST_FILES))
  const linked = new Set<string>()
  let total: Weight = { bytes: 0, files: 0 }
  for (const [path, { bytes, files }] of [...optional].sort(([, a], [, b]) => share(a) - share(b))) {
    const next = { bytes: total.bytes + bytes, files: total.files + files }
    if (fits(next)) total = next
    else linked.add(path)
  }
  return { linked, total }
}

/** Includes the files of submodules, active or not. */
async function trackedFiles(root: string, env: NodeJS.ProcessEnv): Promise<string[]> {
  const listed = await gitOrNothing(root, ['ls-files', '-z', '--stage'], env)
  const paths: string[][] = []
  for (const record of records(listed ?? Buffer.alloc(0))) {
    const path = record.slice(record.indexOf('\t') + 1)
    const isSubmodule = record.startsWith('160000') && statOfLink(join(root, path, '.git'))
    const inner = isSubmodule && (await trackedFiles(join(root, path), WITHOUT_LOCATION))
    paths.push(inner ? inner.map((each) => `${path}/${each}`) : [path])
  }
  return paths.flat()
}
