import type { Secrets } from '../../core/secrets/secrets.js'
import { textOf } from '../../core/text/text.js'
import { type Folder, fileOf, type LayoutEntry, mapFiles } from '../../workspace/copy/layout.js'
import { ENV_FILE } from '../../workspace/env-files.js'
import type { Repository } from '../../workspace/repository.js'

/** What a build leaves in a checkout, and the project needs in order to be imported. */
const BUILT = /\.(so|pyd|dylib)$|\.(egg|dist)-info\/(PKG-INFO|METADATA|entry_points\.txt|top_level\.txt)$/

/**
 * The part of the checkout that a jail shows: no `.git`, and of the untracked files only what the tests import.
 * A file that a job may have written its secrets to is masked.
 */
export async function projectFiles(
  layout: Folder,
  repository: Repository,
  imported: ReadonlySet<string>,
  secrets: Secrets,
): Promise<Folder> {
  const files = new Map((await repository.files()).map((file) => [file.path, file]))
  return withoutEmptyFolders(
    mapFiles(layout, (entry, path): LayoutEntry | undefined => {
      const { tracked, blob } = files.get(path) ?? {}
      if (/(^|\/)\.git(\/|$)/.test(path)) return undefined
      if (entry.kind === 'link') return entry.target.startsWith('/') ? undefined : entry
      if (BUILT.test(path) || (tracked && blob && !ENV_FILE.test(path))) return entry
      if (!tracked && !imported.has(path)) return undefined
      const text = textOf(repository.read(path))
      const masked = secrets.mask(text)
      return masked === text ? entry : fileOf(masked, entry.mode)
    }),
  )
}

function withoutEmptyFolders(folder: Folder): Folder {
  const entries = [...folder.entries].flatMap(([name, entry]): [string, LayoutEntry][] => {
    const kept = entry.kind === 'folder' ? withoutEmptyFolders(entry) : entry
    return kept.kind === 'folder' && kept.entries.size === 0 ? [] : [[name, kept]]
  })
  return { ...folder, entries: new Map(entries) }
}
