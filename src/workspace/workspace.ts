import { randomBytes } from 'node:crypto'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, statfsSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { isDiskFull, messageOf, UserError } from '../core/errors.js'
import { pathWithin } from '../core/paths.js'
import type { Progress } from '../core/progress.js'
import type { Patch } from '../core/types.js'
import { count, listSome } from '../core/words.js'
import { removeTree } from './files.js'
import { Journal } from './journal.js'
import { takeLock } from './lock.js'
import type { Repository } from './repository.js'
import { reserveRoom } from './reserve.js'
import { Safekeeping } from './safekeeping.js'
import type { Snapshot } from './snapshot.js'

export interface WorkspaceOptions {
  /** Where to put what tidying overwrites or deletes. */
  displaced: string
  cacheDir: string
  progress: Progress
}

const LEAST_ROOM = 64 * 1024

/** The only writer of the checkout. Whatever happens between `open` and `close` is undone. */
export class Workspace {
  private snapshot: Snapshot | undefined
  private readonly putBack = new Set<string>()
  private folders = 0
  private recovery: Promise<void> | undefined
  private readonly journal: Journal
  private readonly safekeeping: Safekeeping
  private readonly releaseRoom: () => void

  private constructor(
    readonly repository: Repository,
    private readonly options: WorkspaceOptions,
    /** The folder that holds all the scratch folders. */
    readonly scratch: string,
    private readonly unlock: () => void,
  ) {
    this.releaseRoom = reserveRoom(repository.gitDir)
    this.journal = new Journal(repository, join(repository.gitDir, 'regreen-journal.json'), this.releaseRoom)
    this.safekeeping = new Safekeeping(repository)
  }

  static open(repository: Repository, options: WorkspaceOptions): Workspace {
    const unlock = takeLock(join(repository.gitDir, 'regreen.lock'))
    try {
      const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'regreen-')))
      return new Workspace(repository, options, scratch, unlock)
    } catch (error) {
      unlock()
      throw error
    }
  }

  /** Undoes what a killed run left: its patch, and what its tests did. Call it before reading the checkout. */
  recover(): Promise<void> {
    this.recovery ??= this.undoKilledRun().catch((error) => {
      removeTree(this.scratch)
      if (isDiskFull(error)) throw error
      throw new UserError(
        `Regreen cannot undo what an earlier run left when it was killed (${messageOf(error)}).`,
        `Check git status and git diff, then delete regreen-journal.json and regreen-snapshot from ${this.repository.gitDir}.`,
      )
    })
    return this.recovery
  }

  /** A file to touch for as long as a process may change the checkout. See `Safekeeping`. */
  get pulse(): string {
    return this.safekeeping.pulse
  }

  /** A new private folder outside the checkout. It goes when the workspace closes. */
  scratchFolder(purpose: string): string {
    const folder = join(this.scratch, `${purpose}${++this.folders}`)
    mkdirSync(folder)
    return folder
  }

  /** Notes the state to come back to. Call it before any test runs; `artifacts` are kept even if ignored. */
  async protect(artifacts: readonly string[]): Promise<void> {
    await this.recover()
    this.snapshot ??= await this.safekeeping.take(this.snapshotOptions(artifacts))
  }

  /** Undoes what tests did to the checkout. */
  async tidy(): Promise<void> {
    const { restored = [], lost = [] } = (await this.snapshot?.restore()) ?? {}
    for (const path of restored) this.putBack.add(path)
    if (lost.length > 0) {
      this.options.progress.warn(
        `The tests changed ${listSome(lost)}, too large for Regreen to have kept a copy. Have them write to a temporary folder.`,
      )
    }
  }

  async withPatch<T>(patch: Patch, work: () => Promise<T>): Promise<T> {
    if (patch.length === 0) return work()
    this.assertFits(patch)
    const undo = this.journal.apply(patch)
    try {
      return await work()
    } finally {
      try {
        this.saveEditsTo(patch)
      } finally {
        undo()
      }
    }
  }

  /** Leaves a patch in the working tree for good. Nothing is tidied after this. */
  async keep(patch: Patch): Promise<void> {
    await this.tidy()
    this.snapshot = undefined
    this.safekeeping.release()
    this.assertFits(patch)
    this.journal.commit(patch)
  }

  /** On a full disk tests fail for no fault of a patch, and their results may not even arrive. */
  assertRoom(): void {
    for (const folder of [this.scratch, this.repository.gitDir]) {
      const { bavail, bsize, blocks } = statfsSync(folder)
      if (blocks === 0 || bavail * bsize >= LEAST_ROOM) continue
      // Root may still write where others have no room.
      const file = join(folder, 'regreen-room')
      try {
        writeFileSync(file, randomBytes(LEAST_ROOM))
      } finally {
        rmSync(file, { force: true })
      }
    }
  }

  async close(): Promise<void> {
    const { progress } = this.options
    try {
      // First, for the room that restoring needs on a disk that has filled up.
      this.releaseRoom()
      await this.recover()
      // There is something only if taking a patch off has failed.
      this.journal.recover()
      await this.tidy().catch((error) => {
        if (!isDiskFull(error)) throw error
        removeTree(this.scratch)
        return this.tidy()
      })
      this.safekeeping.release()
      removeTree(this.scratch)
      this.safekeeping.clear()
    } catch (error) {
      progress.warn(
        `Regreen could not finish tidying up (${messageOf(error)}). Check git status, or run Regreen again to have it finish.`,
      )
    } finally {
      this.safekeeping.stop()
      this.unlock()
    }
    if (this.putBack.size > 0) {
      progress.warn(
        `Regreen undid changes to ${count(this.putBack.size, 'file')} made while the tests ran (${listSome([...this.putBack])}). What they held is under displaced/ in the result folder.`,
      )
    }
  }

  private async undoKilledRun(): Promise<void> {
    const warn = (message: string) => this.options.progress.warn(`An earlier run was killed ${message}`)
    const leftovers = await this.safekeeping.findLeftovers(this.snapshotOptions())
    const patched = this.journal.recover()
    if (patched.restored.length > 0) warn(`while it tried a patch. Restored ${listSome(patched.restored)}.`)
    if (patched.edited.length > 0) {
      warn(
        `while it tried a patch on ${listSome(patched.edited)}, edited since and so left alone. Check git diff for a change that is not yours.`,
      )
    }
    if (leftovers) {
      leftovers.snapshot.spare(patched.edited)
      const { restored } = await leftovers.snapshot.restore()
      if (restored.length > 0) {
        warn(
          `before it could undo what the tests did. Restored ${listSome(restored)}. What they held is under displaced/ in the result folder.`,
        )
      }
      const edited = leftovers.edited.filter(
        (path) => ![...patched.restored, ...patched.edited].includes(path),
      )
      if (edited.length > 0) {
        warn(
          `while tests ran. Regreen left ${listSome(edited)} alone, as changed since. Check git status for a change that is not yours.`,
        )
      }
    }
    this.safekeeping.clear()
    this.safekeeping.noteScratch(this.scratch)
  }

  private snapshotOptions(artifacts: readonly string[] = []) {
    const { displaced, cacheDir } = this.options
    const inside = (paths: readonly string[]) =>
      paths.flatMap((path) => pathWithin(this.repository.root, path) || [])
    return { alsoKeep: inside(artifacts), exempt: inside([displaced, cacheDir, this.scratch]), displaced }
  }

  /** A person may have saved a file while the patch was on it. */
  private saveEditsTo(patch: Patch): void {
    for (const { path, before, after } of patch) {
      if (this.holds(path, after) || this.holds(path, before)) continue
      this.snapshot?.displace(path)
      this.putBack.add(path)
    }
  }

  private holds(path: string, bytes: Buffer | null): boolean {
    const now = this.repository.read(path)
    return now && bytes ? now.equals(bytes) : now === bytes
  }

  private assertFits(patch: Patch): void {
    for (const { path, before } of patch) {
      if (this.holds(path, before)) continue
      throw new UserError(
        `${path} changed while Regreen was working on it.`,
        'Run Regreen again, and leave the files alone until it ends.',
      )
    }
  }
}
