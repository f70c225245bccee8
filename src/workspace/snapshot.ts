import { createHash } from 'node:crypto'
import {
  cpSync,
  existsSync,
  fstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  type Stats,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { isDiskFull } from '../core/errors.js'
import { isUnder } from '../core/paths.js'
import { draftOf, removeIfEmpty, replaceFile, statOfLink } from './files.js'
import { git, records } from './git.js'
import { notOfTheRun, type Tenure } from './later-edits.js'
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

/** What it takes, besides the copies, for another process to restore a snapshot. */
export interface SavedSnapshot {
  kept: [path: string, fingerprint: string][]
  folders: string[]
  standIns: string[]
  spared: string[]
  hasIndex: boolean
}

const fingerprint = (stat?: Stats) =>
  stat ? `${stat.ino} ${stat.size} ${stat.mtimeMs} ${stat.ctimeMs}` : 'absent'

/** The state of the checkout before any test ran. Git holds the clean files; the others are copied. */
export class Snapshot {
  private kept = new Map<string, string>()
  private folders = new Set<string>()
  /** Links and files that stood in for a folder from the start. */
  private standIns = new Set<string>()
  /** Single paths that are left as they are, unlike the exempt folders with all that is in them. */
  private spared = new Set<string>()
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

  static resume(repository: Repository, options: SnapshotOptions, saved: SavedSnapshot): Snapshot {
    const snapshot = new Snapshot(repository, options)
    snapshot.kept = new Map(saved.kept)
    snapshot.folders = new Set(saved.folders)
    snapshot.standIns = new Set(saved.standIns)
    snapshot.spared = new Set(saved.spared)
    snapshot.index = saved.hasIndex ? readFileSync(snapshot.indexCopy) : undefined
    return snapshot
  }

  save(): SavedSnapshot {
    const { kept, folders, standIns, spared, index } = this
    return {
      kept: [...kept],
      folders: [...folders],
      standIns: [...standIns],
      spared: [...spared],
      hasIndex: !!index,
    }
  }

  /** Takes out of the snapshot what was changed outside a tenure, and returns those files. */
  async spareOthersWork(tenure: Tenure): Promise<string[]> {
    const { repository } = this
    const indexTime = statOfLink(this.indexFile)?.ctimeMs ?? 0
    if (indexTime > tenure.until) this.index = undefined
    // What counts as changed depends on the index.
    this.restoreIndex()
    const now = await repository.untrackedFolders()
    const newFolders = new Set(now.filter((folder) => !this.folders.has(folder)))
    const changed = [
      ...[...this.kept.keys()].filter((path) => this.differsFromCopy(path)),
      ...(await this.unexpected(this.modified())),
      ...(await this.unexpected(repository.untracked())),
    ]
    const theirs = (paths: Iterable<string>) => notOfTheRun(repository, paths, newFolders, tenure)
    const files = theirs(changed)
    const gone = [...this.folders].filter((folder) => !statOfLink(repository.absolute(folder)))
    for (const folder of theirs(gone)) this.folders.delete(folder)
    for (const folder of theirs(newFolders)) this.folders.add(folder)
    this.spare(files)
    return files
  }

  spare(paths: readonly string[]): void {
    for (const path of paths) {
      // Uncommitted work, of which ours may be the only copy: a test may have spoiled the file first.
      if (statOfLink(this.copyOf(path)))
        copy(this.copyOf(path), join(this.options.displaced, `${path}.earlier`))
      this.kept.delete(path)
      this.spared.add(path)
    }
  }

  /** Returns the paths that were put back, and those that changed but were too large to have a copy. */
  async restore(): Promise<{ restored: string[]; lost: string[] }> {
    this.restoreIndex()
    const restored: string[] = []
    const lost: string[] = []
    for (const [path, print] of this.kept) {
      const absolute = this.repository.absolute(path)
      if (fingerprint(statOfLink(absolute)) === print) continue
      const saved = this.copyOf(path)
      if (print !== 'absent' && !statOfLink(saved)) lost.push(path)
      else if (!isSame(absolute, saved)) {
        this.displace(path)
        if (print !== 'absent') copy(saved, absolute)
        restored.push(path)
      }
      this.kept.set(path, fingerprint(statOfLink(absolute)))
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
    if (changed.length === 0) return []
    for (const path of changed) this.displace(path)
    await git(this.repository.root, ['checkout-index', '--force', '-z', '--stdin'], {}, changed.join('\0'))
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
      if (!now.has(folder) && !statOfLink(absolute)) mkdirSync(absolute, { recursive: true })
    }
  }

  private get indexFile(): string {
    return join(this.repository.gitDir, 'index')
  }

  private get indexCopy(): string {
    return join(this.options.store, 'index')
  }

  /** Not under its own name: the store may lie where pytest would collect a copy of a test. */
  private copyOf(path: string): string {
    return join(this.options.store, createHash('sha256').update(path).digest('hex'))
  }

  private differsFromCopy(path: string): boolean {
    const absolute = this.repository.absolute(path)
    return fingerprint(statOfLink(absolute)) !== this.kept.get(path) && !isSame(absolute, this.copyOf(path))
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
    if (this.index) replaceFile(this.indexCopy, this.index)
    // Git does not report changes to files marked assume-unchanged or skip-worktree.
    const unwatched = records(tagged).flatMap((record) => (record.startsWith('H') ? [] : record.slice(2)))
    for (const path of new Set([...modified, ...untracked, ...unwatched, ...this.options.alsoKeep])) {
      if (this.isExempt(path)) {
        this.spared.add(path)
        continue
      }
      const absolute = this.repository.absolute(path)
      const stat = statOfLink(absolute)
      this.kept.set(path, fingerprint(stat))
      const standIn = this.standInAbove(path)
      if (standIn) this.standIns.add(standIn)
      const isWorthCopying = stat && (stat.size <= LARGEST_COPY || this.options.alsoKeep.includes(path))
      if (isWorthCopying) copy(absolute, this.copyOf(path))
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
    if (this.spared.has(path) || this.options.exempt.some((folder) => isUnder(folder, path))) return true
    const stat = statOfLink(this.repository.absolute(path))
    if (stat?.isDirectory()) return existsSync(this.repository.absolute(`${path}/.git`))
    return [1, 2]
      .map((fd) => fstatSync(fd))
      .some((out) => out.isFile() && out.ino === stat?.ino && out.dev === stat.dev)
  }

  private restoreIndex(): void {
    rmSync(draftOf(this.indexFile), { force: true })
    if (!this.index) return
    if (existsSync(this.indexFile) && readFileSync(this.indexFile).equals(this.index)) return
    if (existsSync(this.indexFile)) copy(this.indexFile, join(this.options.displaced, 'git-index'))
    replaceFile(this.indexFile, this.index)
  }

  /** The link or file that is where one of the path's folders should be. */
  private standInAbove(path: string): string | undefined {
    return [...path.matchAll(/\//g)]
      .map((slash) => path.slice(0, slash.index))
      .find((folder) => statOfLink(this.repository.absolute(folder))?.isDirectory() === false)
  }

  /** Moves a file to where a person can find it. */
  displace(wanted: string): void {
    // Through a link that a test made, the path would lead out of the checkout.
    const standIn = this.standInAbove(wanted)
    const path = standIn && !this.standIns.has(standIn) ? standIn : wanted
    const absolute = this.repository.absolute(path)
    const target = join(this.options.displaced, path)
    if (!statOfLink(absolute)) return
    // The first version is the one that a person could have written, so later ones get a name of their own.
    const name = statOfLink(target) && !isSame(absolute, target) ? `${target}.later` : target
    try {
      copy(absolute, name)
    } catch (error) {
      if (!isDiskFull(error)) throw error
      // It may be what filled the disk. Moving takes no room, where it can be done.
      rmSync(name, { force: true, recursive: true })
      if (statOfLink(dirname(name))?.dev !== statOfLink(absolute)?.dev) throw error
      renameSync(absolute, name)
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
  const [one, other] = [statOfLink(a), statOfLink(b)]
  if (!one || !other || one.mode !== other.mode || one.size !== other.size) return false
  if (one.isSymbolicLink()) return readlinkSync(a) === readlinkSync(b)
  return one.isFile() && readFileSync(a).equals(readFileSync(b))
}
