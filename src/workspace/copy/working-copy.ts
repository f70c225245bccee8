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
  /** A folder that does not exist yet, for files that a wrapper or an import has made. */
  store: string
  /** Whatever else has to be reverted after something wrote. */
  onReset?(): Promise<void>
}

/** Looking for writes that the sandbox did not see may take this part of the time. */
const SCANNING_SHARE = 1 / 20

/** The private tree on disk. Each use finds it as it should be, whatever the uses before it did. */
export class WorkingCopy {
  readonly paths: PrivatePaths
  /** What every run starts from. */
  base: Folder
  private readonly folder: ManagedFolder
  private readonly queue = pLimit(1)
  private readonly sharers = new Set<Promise<unknown>>()
  private entered = 0
  /** What is on disk, unless something may have written to it. */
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

  /** Does the work with a patch on disk, while nothing else uses the copy. */
  withPatch<T>(patch: Patch, work: () => Promise<T>): Promise<T> {
    return this.alone(() => this.layoutWith(patch), work)
  }

  /**
   * Does the work beside other such work, as forks do. If any of them wrote to the copy meanwhile, the
   * result proves nothing, and the work is done again alone.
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

  /** The layout of what is on disk just now, which outlasts later writes. */
  capture(): Folder {
    return this.folder.read((path) => {
      const kept = join(this.options.store, String(++this.stored))
      copyFileSync(path, kept, constants.COPYFILE_FICLONE)
      return kept
    })
  }

  /** Makes what a wrapper has built part of the base. `sources` stay as they are, since patches are made for them. */
  keepBuildProducts(sources: readonly string[]): void {
    const before = this.base
    this.base = this.capture()
    for (const names of before === this.base ? [] : sources.map((path) => this.namesOf(path))) {
      const entry = entryAt(before, names)
      if (entryAt(this.base, names) !== entry) this.base = withEntry(this.base, names, entry)
    }
  }

  /** For the end of `withPatch`'s work. */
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
    const isAnnounced = this.logSize !== this.logged
    // Compiled code writes without a word to the sandbox. Once it has, every fork is followed by a scan.
    const isDue = this.hasUnseenWrites || this.sinceScan() * SCANNING_SHARE > this.scanSeconds
    if (!this.current || !(isAnnounced || isDue)) return
    this.logged = this.logSize
    const elapsed = stopwatch()
    if (this.folder.hasChanged() || (isAnnounced && this.options.onReset)) {
      this.current = undefined
      this.hasUnseenWrites ||= !isAnnounced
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
    // Python and mypy trust their caches for a file of the same size and second, so no two versions share one.
    this.patched = Math.max(this.patched + 1, Math.ceil(Date.now() / 1000) + 1)
    return patch.reduce((layout, { path, after }) => {
      const present = entryAt(layout, this.namesOf(path))
      const mode = present && 'mode' in present ? present.mode : undefined
      return withEntry(layout, this.namesOf(path), after ? fileOf(after, mode, this.patched) : undefined)
    }, this.base)
  }
}
