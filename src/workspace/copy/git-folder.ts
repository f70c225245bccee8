import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { listFolder, statOfTarget } from '../../core/system/paths.js'
import { gitOrNothing, WITHOUT_LOCATION } from '../git.js'
import { describe, type Folder, fileOf, folderOf, type LayoutEntry } from './layout.js'

const COPIED_FOLDERS = ['refs', 'reftable', 'info', 'logs']

/** These files would point git back at the user's own folders, or make it wait for a lock. */
const LEFT_OUT = /^(commondir|gitdir|regreen.*|.*\.(lock|pid))$/

/** A copied file has another inode and change time, which would make git read every file again. */
const SETTINGS =
  '\n[core]\n\tbare = false\n\tcheckStat = minimal\n\ttrustctime = false\n\tfsmonitor = false\n'

/** Where a `.git` folder names the object store that it borrows from. */
export const ALTERNATES = 'objects/info/alternates'

/**
 * A `.git` folder with the refs, index and settings of a work tree. It reads the original's objects and
 * writes its own. `excluded` are paths for git to ignore. Undefined if the work tree is not a repository.
 */
export async function gitFolderOf(
  workTree: string,
  excluded: readonly string[],
): Promise<Folder | undefined> {
  const env = statOfTarget(join(workTree, '.git')) ? WITHOUT_LOCATION : {}
  const found = await gitOrNothing(workTree, ['rev-parse', '--git-dir', '--git-common-dir'], env)
  const [own, common] = (found?.toString().trimEnd().split('\n') ?? []).map((path) => resolve(workTree, path))
  if (!own || !common) return undefined

  const entries = new Map<string, LayoutEntry | undefined>()
  // A linked work tree has a HEAD and an index of its own, and shares the rest.
  for (const folder of new Set([common, own])) {
    for (const entry of listFolder(folder)) {
      const { name } = entry
      const isWanted = entry.isDirectory()
        ? COPIED_FOLDERS.includes(name) && !entries.has(name)
        : !LEFT_OUT.test(name)
      if (isWanted) entries.set(name, describe(join(folder, name)))
    }
  }
  const textAt = (path: string) => (statOfTarget(path)?.isFile() ? readFileSync(path, 'latin1') : '')
  for (const path of [join(common, 'config'), join(own, 'config.worktree')]) {
    const text = textAt(path).replace(/^\s*worktree\s*=.*$/gim, '') + SETTINGS
    entries.set(path.endsWith('config') ? 'config' : 'config.worktree', fileOf(Buffer.from(text, 'latin1')))
  }
  const patterns = excluded.map((path) => `/${path.replace(/[\\*?[ ]/g, '\\$&')}\n`).join('')
  const exclude = Buffer.concat([
    Buffer.from(`${textAt(join(common, 'info', 'exclude'))}\n`, 'latin1'),
    Buffer.from(patterns),
  ])
  const info = entries.get('info')
  return folderOf([
    ...entries,
    ['info', folderOf([...(info?.kind === 'folder' ? info.entries : []), ['exclude', fileOf(exclude)]])],
    ['objects', folderOf([['info', folderOf([['alternates', fileOf(join(common, 'objects'))]])]])],
  ])
}
