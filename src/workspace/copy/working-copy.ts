import { constants, copyFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import pLimit from 'p-limit'
import { stopwatch } from '../../core/budget.js'
import { statOfTarget } from '../../core/system/paths.js'
import type { Damage, Patch } from '../../core/types.js'
import { damageBetween } from './damage.js'
import { entryAt, type Folder, fileOf, withEntry } from './layout.js'
import { ManagedFolder } from './managed-folder.js'
import type { PrivatePaths } from './private-paths.js'

export interface WorkingCopyOptions {
  paths: PrivatePaths
  layout: Folder
  /** The sandbox adds a line to this file before it writes to the tree or starts a program. */
  writeLog: string
  /**
   * A folder that does not exist yet, for files created by a wrapper command (such as tox) or by an import.
   */
  store: string
  /** Reverts anything else that a test may have written. */
  onReset?(): Promise<void>
}

/** The share of the time that may go on scanning for writes that the sandbox did not see. */
const SCANNING_SHARE = 1 / 20

/** The private tree on disk. It is reset before each use, whatever earlier uses wrote. */
export class WorkingCopy {
  readonly paths: PrivatePaths
  /** What every run starts from. */
  base: Folder
  private readonly folder: ManagedFolder
  private readonly queue = pLimit(1)
  private readonly sharers = new Set<Promise<unknown>>()
  private entered = 0
  /** The layout on disk, or undefined if something may have written to it. */
  private current: Folder | undefined
  private logged = 0
  private stored = 0
  private patched = 0
  private scanSeconds = 0
  private sinceScan = stopwatch()
  private hasUnseenWrites = false

  constructor(private readonly options: WorkingCopyOptions) {
    this.paths = options.paths
    this.base = options.layout
    this.folder = new ManagedFolder(options.paths.tree)
    mkdirSync(options.store)
    this.folder.sync(this.base)
    this.current = this.base
  }

  /** Runs `work` with a patch on disk, while nothing else uses the copy. */
  withPatch<T>(patch: Patch, work: () => Promise<T>): Promise<T> {
    return this.alone(() => this.layoutWith(patch), work)
  }

  /**
   * Runs `work` concurrently with other shared work, such as forks. If any of them wrote to the copy
   * meanwhile, the result is unreliable, and `work` runs again alone.
   */
  async share<T>(layout: Folder, work: () => Promise<T>): Promise<T> {
    const { result, wasAlone, turn } = await this.queue(async () => {
      if (this.current !== layout) await this.resetTo(layout)
      const wasAlone = this.sharers.size === 0
      const result = work().finally(() => {
        this.lookForWrites()
        this.sharers.delete(result)
      })
      this.sharers.add(result)
      return { result, wasAlone, turn: ++this.entered }
    })
    const value = await result
    const isSound = this.current === layout || (wasAlone && turn === this.entered)
    return isSound ? value : this.alone(() => layout, work)
  }

  /** A snapshot of what is on disk now. Later writes do not affect it. */
  capture(): Folder {
    return this.folder.read((path) => {
      const kept = join(this.options.store, String(++this.stored))
      copyFileSync(path, kept, constants.COPYFILE_FICLONE)
      return kept
    })
  }

  /**
   * Adds a wrapper command's build output to the base. `sources` stay unchanged, since patches apply to them.
   */
  keepBuildProducts(sources: readonly string[]): void {
    const before = this.base
    this.base = this.capture()
    for (const names of before === this.base ? [] : sources.map((path) => this.namesOf(path))) {
      const entry = entryAt(before, names)
      if (entryAt(this.base, names) !== entry) this.base = withEntry(this.base, names, entry)
    }
  }

  /** The files that the tests deleted or overwrote. Call it at the end of `withPatch`'s work. */
  damage(patch: Patch): Damage {
    const names = this.paths.namesOf(this.paths.checkout)
    const [before, now] = [this.options.layout, this.folder.read((path) => path)].map((it) =>
      entryAt(it, names),
    )
    return damageBetween(before, now, this.paths, new Set(patch.map(({ path }) => path)))
  }

  private alone<T>(layout: () => Folder, work: () => Promise<T>): Promise<T> {
    return this.queue(async () => {
      await this.resetTo(layout())
      this.current = undefined
      return work()
    })
  }

  private async resetTo(layout: Folder): Promise<void> {
    await Promise.allSettled(this.sharers)
    await this.options.onReset?.()
    this.folder.sync(layout)
    this.current = layout
    this.logged = this.logSize
  }

  private lookForWrites(): void {
    const isLogged = this.logSize !== this.logged
    // The sandbox does not see writes by compiled code. After one is found, scan after every fork.
    const isDue = this.hasUnseenWrites || this.sinceScan() * SCANNING_SHARE > this.scanSeconds
    if (!this.current || !(isLogged || isDue)) return
    this.logged = this.logSize
    const elapsed = stopwatch()
    if (this.folder.hasChanged() || (isLogged && this.options.onReset)) {
      this.current = undefined
      this.hasUnseenWrites ||= !isLogged
    } else {
      this.scanSeconds = elapsed()
    }
    this.sinceScan = stopwatch()
  }

  private get logSize(): number {
    return statOfTarget(this.options.writeLog)?.size ?? 0
  }

  private namesOf(path: string): string[] {
    return this.paths.namesOf(join(this.paths.checkout, path))
  }

  private layoutWith(patch: Patch): Folder {
    // Python and mypy reuse caches for a file of the same size and mtime, so each version gets its own
    // second.
    this.patched = Math.max(this.patched + 1, Math.ceil(Date.now() / 1000) + 1)
    return patch.reduce((layout, { path, after }) => {
      const present = entryAt(layout, this.namesOf(path))
      const mode = present && 'mode' in present ? present.mode : undefined
      return withEntry(layout, this.namesOf(path), after ? fileOf(after, mode, this.patched) : undefined)
    }, this.base)
  }
}
