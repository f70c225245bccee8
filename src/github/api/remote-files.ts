import { getOrAdd } from '../../core/collections.js'
import type { GitHub } from './client.js'

export interface RemoteCommit {
  sha: string
  tree: string
  parents: string[]
  message: string
}

interface TreeEntry {
  path?: string
  mode?: string
  sha?: string
}

export type FileMode = '100644' | '100755'

const FOLDER = '040000'

/** Reads commits through the API, so that publishing needs no checkout. Each object is asked for once. */
export class RemoteFiles {
  private readonly commits = new Map<string, Promise<RemoteCommit>>()
  private readonly trees = new Map<string, Promise<TreeEntry[]>>()
  private readonly listings = new Map<string, Promise<{ data: { tree: TreeEntry[]; truncated: boolean } }>>()
  private readonly blobs = new Map<string, Promise<Buffer>>()

  constructor(private readonly github: GitHub) {}

  commit(sha: string): Promise<RemoteCommit> {
    return getOrAdd(this.commits, sha, async () => {
      const { data } = await this.github.api.rest.git.getCommit({ ...this.github.repo, commit_sha: sha })
      return {
        sha,
        tree: data.tree.sha,
        parents: data.parents.map((parent) => parent.sha),
        message: data.message,
      }
    })
  }

  /** Null if there is no such file. Undefined if the path is, or goes through, a link or a submodule. */
  async read(commit: string, path: string): Promise<Buffer | null | undefined> {
    const entry = await this.entry(commit, path)
    if (!entry) return null
    if (entry.path !== path || !entry.mode?.startsWith('100')) return undefined
    const file_sha = entry.sha ?? ''
    return getOrAdd(this.blobs, file_sha, async () => {
      const { data } = await this.github.api.rest.git.getBlob({ ...this.github.repo, file_sha })
      return Buffer.from(data.content, 'base64')
    })
  }

  /** The paths of all the commit's files. Undefined where there are more than GitHub lists. */
  async list(commit: string): Promise<string[] | undefined> {
    const tree_sha = (await this.commit(commit)).tree
    const { data } = await getOrAdd(this.listings, tree_sha, () =>
      this.github.api.rest.git.getTree({ ...this.github.repo, tree_sha, recursive: 'true' }),
    )
    return data.truncated
      ? undefined
      : data.tree.flatMap(({ path, mode }) => (mode === FOLDER ? [] : (path ?? [])))
  }

  async modeOf(commit: string, path: string): Promise<FileMode> {
    return (await this.entry(commit, path))?.mode === '100755' ? '100755' : '100644'
  }

  /** The entry at the path, or the first entry on the way to it that is not a folder. */
  private async entry(commit: string, path: string): Promise<TreeEntry | undefined> {
    let entry: TreeEntry = { path: '', mode: FOLDER, sha: (await this.commit(commit)).tree }
    for (const name of path.split('/')) {
      if (entry.mode !== FOLDER) break
      const inner = (await this.tree(entry.sha ?? '')).find((candidate) => candidate.path === name)
      if (!inner) return undefined
      entry = { ...inner, path: entry.path ? `${entry.path}/${name}` : name }
    }
    return entry
  }

  private tree(tree_sha: string): Promise<TreeEntry[]> {
    return getOrAdd(
      this.trees,
      tree_sha,
      async () => (await this.github.api.rest.git.getTree({ ...this.github.repo, tree_sha })).data.tree,
    )
  }
}
