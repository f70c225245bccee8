import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { messageOf, UserError } from '../core/errors.js'
import { pathWithin } from '../core/paths.js'
import type { Progress } from '../core/progress.js'
import type { Patch } from '../core/types.js'
import { count, listSome } from '../core/words.js'
import { factsOf, replaceFile } from './files.js'
import { Journal } from './journal.js'
import { takeLock } from './lock.js'
import type { Repository } from './repository.js'
import { Snapshot } from './snapshot.js'

export interface WorkspaceOptions {
  /** Where to put what tidying overwrites or deletes. */
  displaced: string
  cacheDir: string
  progress: Progress
}

/** The only writer of the checkout. Whatever happens between `open` and `close` is undone. */
export class Workspace {
  private snapshot: Snapshot | undefined
  private readonly putBack = new Set<string>()
  private folders = 0

  private constructor(
    readonly repository: Repository,
    private readonly options: WorkspaceOptions,
    private readonly journal: Journal,
    private readonly scratch: string,
    private readonly unlock: () => void,
  ) {}

  static open(repository: Repository, options: WorkspaceOptions): Workspace {
    const unlock = takeLock(join(repository.gitDir, 'regreen.lock'))
    try {
      const journal = new Journal(repository, join(repository.gitDir, 'regreen-journal.json'))
      const { restored, edited } = journal.recover()
      if (restored.length > 0) {
        options.progress.warn(
          `An earlier run was killed while it tried a patch. Restored ${listSome(restored)}.`,
        )
      }
      if (edited.length > 0) {
        options.progress.warn(
          `An earlier run was killed while it tried a patch on ${listSome(edited)}, edited since and so left alone. Check git diff for a change that is not yours.`,
        )
      }
      const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'regreen-')))
      return new Workspace(repository, options, journal, scratch, unlock)
    } catch (error) {
      unlock()
      throw error
    }
  }

  /** A new private folder outside the checkout. It goes when the workspace closes. */
  scratchFolder(purpose: string): string {
    const folder = join(this.scratch, `${purpose}${++this.folders}`)
    mkdirSync(folder)
    return folder
  }

  /** Notes the state to come back to. Call it before any test runs; `artifacts` are kept even if ignored. */
  async protect(artifacts: readonly string[]): Promise<void> {
    const inside = (paths: readonly string[]) =>
      paths.flatMap((path) => pathWithin(this.repository.root, path) || [])
    this.snapshot ??= await Snapshot.take(this.repository, {
      store: this.scratchFolder('snapshot'),
      alsoKeep: inside(artifacts),
      exempt: inside([this.options.displaced, this.options.cacheDir, this.scratch]),
      displaced: this.options.displaced,
    })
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
      undo()
    }
  }

  /** Leaves a patch in the working tree for good. Nothing is tidied after this. */
  async keep(patch: Patch): Promise<void> {
    await this.tidy()
    this.snapshot = undefined
    this.assertFits(patch)
    for (const { path, after } of patch) {
      const absolute = this.repository.absolute(path)
      if (after)
        replaceFile(absolute, after, { mode: factsOf(absolute)?.mode, mtime: unusedSecond(absolute) })
      else rmSync(absolute)
    }
  }

  async close(): Promise<void> {
    const { progress } = this.options
    try {
      await this.tidy()
      rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 })
    } catch (error) {
      progress.warn(`Regreen could not finish tidying up (${messageOf(error)}). Check git status.`)
    } finally {
      this.unlock()
    }
    if (this.putBack.size > 0) {
      progress.warn(
        `Regreen undid changes to ${count(this.putBack.size, 'file')} made while the tests ran (${listSome([...this.putBack])}). What they held is under displaced/ in the result folder.`,
      )
    }
  }

  private assertFits(patch: Patch): void {
    for (const { path, before } of patch) {
      const now = this.repository.read(path)
      if (now && before ? now.equals(before) : now === before) continue
      throw new UserError(
        `${path} changed while Regreen was working on it.`,
        'Run Regreen again, and leave the files alone until it ends.',
      )
    }
  }
}

/** Now, unless bytecode of the old content could bear the same second. */
function unusedSecond(path: string): number {
  return Math.max(Date.now() / 1000, (factsOf(path)?.mtime ?? 0) + 1)
}
