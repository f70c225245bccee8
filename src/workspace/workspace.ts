import { randomBytes } from 'node:crypto'
import { mkdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '../core/errors.js'
import type { Progress } from '../core/progress.js'
import { listFolder } from '../core/system/paths.js'
import { listSome } from '../core/text/words.js'
import { type FrozenCopy, freeze } from './copy/frozen-copy.js'
import type { Repository } from './repository.js'
import { makeScratch, removeScratch, removeScratchOfKilledRuns } from './scratch.js'

const LEAST_ROOM = 64 * 1024

/** A run's private folder, and the frozen copy of the checkout in it. */
export class Workspace {
  /** What the index, the patches and git read: the frozen copy, once there is one. */
  repository: Repository
  /** The part of the private folder that tests may write to, besides their copy. */
  readonly writable: string
  private frozen: Promise<FrozenCopy> | undefined
  private folders = 0
  private readonly cleanUps: (() => Promise<void>)[] = []

  private constructor(
    /** The user's own files. */
    readonly checkout: Repository,
    readonly scratch: string,
    private readonly progress: Pick<Progress, 'warn'>,
  ) {
    this.repository = checkout
    this.writable = join(scratch, 's')
  }

  static async open(checkout: Repository, progress: Pick<Progress, 'warn'>): Promise<Workspace> {
    await removeScratchOfKilledRuns()
    const left = listFolder(checkout.gitDir).filter(({ name }) =>
      /^regreen-(journal\.json|snapshot)$/.test(name),
    )
    if (left.length > 0) {
      progress.warn(
        `An older version of Regreen was killed in this checkout, and left ${listSome(left.map(({ name }) => join(checkout.gitDir, name)))}. That may hold your uncommitted work, and git diff may show a patch that is not yours. Check both, and then delete it.`,
      )
    }
    return new Workspace(checkout, makeScratch(), progress)
  }

  /** Copies the checkout on the first call. */
  freeze(): Promise<FrozenCopy> {
    this.frozen ??= freeze(this.checkout, this.scratch).then((frozen) => {
      this.repository = frozen.repository
      return frozen
    })
    return this.frozen
  }

  /** A new folder that tests may write to. It is deleted when the workspace closes. */
  scratchFolder(purpose: string): string {
    const folder = join(this.writable, `${purpose}${++this.folders}`)
    mkdirSync(folder, { recursive: true })
    return folder
  }

  /**
   * Throws if the disk is full: tests would then fail whatever the patch, and their results might be lost.
   */
  assertRoom(): void {
    const { bavail, bsize, blocks } = statfsSync(this.scratch)
    if (blocks === 0 || bavail * bsize >= LEAST_ROOM) return
    // The root user may still be able to write when the disk is full for others.
    const file = join(this.scratch, 'room')
    try {
      writeFileSync(file, randomBytes(LEAST_ROOM))
    } finally {
      rmSync(file, { force: true })
    }
  }

  beforeClosing(cleanUp: () => Promise<void>): void {
    this.cleanUps.push(cleanUp)
  }

  async close(): Promise<void> {
    try {
      for (const cleanUp of this.cleanUps) await cleanUp()
      await removeScratch(this.scratch)
    } catch (error) {
      this.progress.warn(`Regreen could not clean up (${messageOf(error)}). Delete ${this.scratch} yourself.`)
    }
  }
}
