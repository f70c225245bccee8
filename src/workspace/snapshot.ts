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
  private folders = new Set<string>()
  /** Links and files that stood in for a folder from the start. */
  private readonly standIns = new Set<string | undefined>()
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
    restored.push(...(await this.restoreClean()))
    const added = await this.unexpected(this.repository.untracked())
    for (const path of added) this.displace(path)
    // What was added may have stood in for a folder.
    if (added.length > 0) restored.push(...added, ...(await this.restoreClean()))
    await this.restoreFolders()
    return { restored, lost }
  }

  private async restoreClean(): Promise<string[]> {
    const changed = await this.unexpected(this.modified())
    for (const path of changed) {
      this.displace(path)
      await git(this.repository.root, ['checkout-index', '--force', '--', path])
    }
    return changed
  }

  /** Git does not keep empty folders, but a test may need one to be there, or not to be. */
  private async restoreFolders(): Promise<void> {
    const now = new Set(await this.repository.untrackedFolders())
    for (const folder of [...now].reverse()) {
      if (!this.folders.has(folder) && !this.isExempt(folder)) removeIfEmpty(this.repository.absolute(folder))
    }
    for (const folder of this.folders) {
      const absolute = this.repository.absolute(folder)
      if (!now.has(folder) && !statOrNothing(absolute)) mkdirSync(absolute, { recursive: true })
    }
  }

  private get indexFile(): string {
    return join(this.repository.gitDir, 'index')
  }

  private async record(): Promise<void> {
    const { root } = this.repository
    const [modified, untracked, folders, tagged] = await Promise.all([
      this.modified(),
      this.repository.untracked(),
      this.repository.untrackedFolders(),
      git(root, ['ls-files', '-z', '-v']),
    ])
    this.folders = new Set(folders)
    this.index = existsSync(this.indexFile) ? readFileSync(this.indexFile) : undefined
    // Git does not report changes to files marked assume-unchanged or skip-worktree.
    const unwatched = records(tagged).flatMap((record) => (record.startsWith('H') ? [] : record.slice(2)))
    for (const path of new Set([...modified, ...untracked, ...unwatched, ...this.options.alsoKeep])) {
      if (this.isExempt(path)) continue
      const absolute = this.repository.absolute(path)
      const stat = statOrNothing(absolute)
      this.kept.set(path, fingerprint(stat))
      this.standIns.add(this.standInAbove(path))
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

  /** The link or file that is where one of the path's folders should be. */
  private standInAbove(path: string): string | undefined {
    return [...path.matchAll(/\//g)]
      .map((slash) => path.slice(0, slash.index))
      .find((folder) => statOrNothing(this.repository.absolute(folder))?.isDirectory() === false)
  }

  private displace(wanted: string): void {
    // Through a link that a test made, the path would lead out of the checkout.
    const standIn = this.standInAbove(wanted)
    const path = standIn && !this.standIns.has(standIn) ? standIn : wanted
    const absolute = this.repository.absolute(path)
    const target = join(this.options.displaced, path)
    if (!statOrNothing(absolute)) return
    // The first version is the one that a person could have written, so later ones get a name of their own.
    copy(absolute, statOrNothing(target) && !isSame(absolute, target) ? `${target}.later` : target)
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
