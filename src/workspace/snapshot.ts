import {
  cpSync,
  existsSync,
  fstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  type Stats,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { isUnder } from '../core/paths.js'
import { removeIfEmpty, replaceFile, statOrNothing } from './files.js'
import { git, records } from './git.js'
import type { Repository } from './repository.js'

/** Larger untracked files are data that would take too long to copy before every run of Regreen. */
const LARGEST_COPY = 64 * 2 ** 20

export interface SnapshotOptions {
  /** A private folder for the copies. */
  store: string
  /** Ignored files that must be kept too. */
  alsoKeep: readonly string[]
  /** Folders that Regreen itself writes to. */
  exempt: readonly string[]
  /** Where whatever is overwritten or deleted goes first: a person may have written it, not a test. */
  displaced: string
}

const fingerprint = (stat?: Stats) =>
  stat ? `${stat.ino} ${stat.size} ${stat.mtimeMs} ${stat.ctimeMs}` : 'absent'

/** The state of the checkout before any test ran. Git holds the clean files; the others are copied. */
export class Snapshot {
  private readonly kept = new Map<string, string>()
  private emptyFolders = new Set<string>()
  private index: Buffer | undefined

  private constructor(
    private readonly repository: Repository,
    private readonly options: SnapshotOptions,
  ) {}

  static async take(repository: Repository, options: SnapshotOptions): Promise<Snapshot> {
    const snapshot = new Snapshot(repository, options)
    await snapshot.record()
    return snapshot
  }

  /** Returns the paths that were put back, and those that changed but were too large to have a copy. */
  async restore(): Promise<{ restored: string[]; lost: string[] }> {
    this.restoreIndex()
    const restored: string[] = []
    const lost: string[] = []
    for (const [path, print] of this.kept) {
      const absolute = this.repository.absolute(path)
      if (fingerprint(statOrNothing(absolute)) === print) continue
      const saved = join(this.options.store, path)
      if (print !== 'absent' && !statOrNothing(saved)) lost.push(path)
      else if (!isSame(absolute, saved)) {
        this.displace(path)
        if (print !== 'absent') copy(saved, absolute)
        restored.push(path)
      }
      this.kept.set(path, fingerprint(statOrNothing(absolute)))
    }
    // Tracked files first: one of them may be the .gitignore that decides what counts as new.
    for (const path of await this.unexpected(this.modified())) {
      this.displace(path)
      await git(this.repository.root, ['checkout-index', '--force', '--', path])
      restored.push(path)
    }
    for (const path of await this.unexpected(this.repository.untracked())) {
      this.displace(path)
      let folder = dirname(path)
      while (
        folder !== '.' &&
        !this.emptyFolders.has(folder) &&
        removeIfEmpty(this.repository.absolute(folder))
      ) {
        folder = dirname(folder)
      }
      restored.push(path)
    }
    return { restored, lost }
  }

  private get indexFile(): string {
    return join(this.repository.gitDir, 'index')
  }

  private async record(): Promise<void> {
    const { root } = this.repository
    const [modified, untracked, folders, tagged] = await Promise.all([
      this.modified(),
      this.repository.untracked(),
      git(root, ['ls-files', '-z', '--others', '--exclude-standard', '--directory']),
      git(root, ['ls-files', '-z', '-v']),
    ])
    this.emptyFolders = new Set(records(folders).map((folder) => folder.replace(/\/$/, '')))
    this.index = existsSync(this.indexFile) ? readFileSync(this.indexFile) : undefined
    // Git does not report changes to files marked assume-unchanged or skip-worktree.
    const unwatched = records(tagged).flatMap((record) => (record.startsWith('H') ? [] : record.slice(2)))
    for (const path of new Set([...modified, ...untracked, ...unwatched, ...this.options.alsoKeep])) {
      if (this.isExempt(path)) continue
      const absolute = this.repository.absolute(path)
      const stat = statOrNothing(absolute)
      this.kept.set(path, fingerprint(stat))
      const isWorthCopying = stat && (stat.size <= LARGEST_COPY || this.options.alsoKeep.includes(path))
      if (isWorthCopying) copy(absolute, join(this.options.store, path))
    }
  }

  private async modified(): Promise<string[]> {
    return [...new Set(records(await git(this.repository.root, ['ls-files', '-z', '--modified'])))]
  }

  private async unexpected(paths: Promise<string[]>): Promise<string[]> {
    return (await paths).filter((path) => !this.kept.has(path) && !this.isExempt(path))
  }

  /** Also submodules, which are repositories of their own, and a file that our own output is sent to. */
  private isExempt(path: string): boolean {
    if (this.options.exempt.some((folder) => isUnder(folder, path))) return true
    const stat = statOrNothing(this.repository.absolute(path))
    if (stat?.isDirectory()) return existsSync(this.repository.absolute(`${path}/.git`))
    return [1, 2]
      .map((fd) => fstatSync(fd))
      .some((out) => out.isFile() && out.ino === stat?.ino && out.dev === stat.dev)
  }

  private restoreIndex(): void {
    if (!this.index) return
    if (existsSync(this.indexFile) && readFileSync(this.indexFile).equals(this.index)) return
    if (existsSync(this.indexFile)) copy(this.indexFile, join(this.options.displaced, 'git-index'))
    replaceFile(this.indexFile, this.index)
  }

  private displace(path: string): void {
    const absolute = this.repository.absolute(path)
    const target = join(this.options.displaced, path)
    if (statOrNothing(absolute)) {
      // The first version is the one that a person could have written, so later ones get a name of their own.
      copy(absolute, statOrNothing(target) && !isSame(absolute, target) ? `${target}.later` : target)
    }
    rmSync(absolute, { force: true, recursive: true })
  }
}

function copy(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true })
  rmSync(to, { force: true, recursive: true })
  cpSync(from, to, { preserveTimestamps: true, recursive: true, verbatimSymlinks: true })
}

function isSame(a: string, b: string): boolean {
  const [one, other] = [statOrNothing(a), statOrNothing(b)]
  if (!one || !other || one.mode !== other.mode || one.size !== other.size) return false
  if (one.isSymbolicLink()) return readlinkSync(a) === readlinkSync(b)
  return one.isFile() && readFileSync(a).equals(readFileSync(b))
}
