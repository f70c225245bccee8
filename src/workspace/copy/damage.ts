import { readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { listFolder, statOfTarget } from '../../core/system/paths.js'
import type { Damage } from '../../core/types.js'
import { entryAt, folderOf, type LayoutEntry, linkTo } from './layout.js'
import type { PrivatePaths } from './private-paths.js'

/**
 * The files deleted or overwritten between two layouts of the copy. `patched` paths are expected to differ.
 */
export function damageBetween(
  first: LayoutEntry | undefined,
  last: LayoutEntry | undefined,
  paths: PrivatePaths,
  patched: ReadonlySet<string>,
): Damage {
  const damage: Damage = { deleted: [], overwritten: [] }
  const compare = (given: LayoutEntry, now: LayoutEntry | undefined, path: string): void => {
    if (given === now || patched.has(path) || posix.basename(path) === '.git') return
    const original = join(paths.checkout, path)
    const isLinked = given.kind === 'link' && given.target === paths.originalOf(original)
    // After a write below a link, the sandbox replaces the link with a folder of links.
    const before = isLinked && now?.kind === 'folder' ? linksIn(original, paths) : given
    if (before.kind === 'folder') {
      for (const [name, entry] of before.entries) compare(entry, entryAt(now, [name]), posix.join(path, name))
    } else if (!now) {
      damage.deleted.push(path)
    } else if (now.kind === 'copy') {
      const from = before.kind === 'copy' ? before.from : isLinked && original
      if (from && !haveSameContent(from, now.from)) damage.overwritten.push(path)
    }
  }
  if (first) compare(first, last, '')
  return damage
}

const linksIn = (folder: string, paths: PrivatePaths) =>
  folderOf(listFolder(folder).map(({ name }) => [name, linkTo(paths.originalOf(join(folder, name)))]))

function haveSameContent(one: string, other: string): boolean {
  const [a, b] = [statOfTarget(one), statOfTarget(other)]
  return !!a && a.size === b?.size && readFileSync(one).equals(readFileSync(other))
}
