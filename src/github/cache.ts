import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { isFeatureAvailable, restoreCache, saveCache } from '@actions/cache'
import { messageOf } from '../core/errors.js'
import type { Progress } from '../core/progress.js'

/** One file, kept between runs in the Actions cache. Any trouble with the service only costs time. */
export class CachedFile {
  private restoredKey: string | undefined

  /** Entries cannot be replaced, so each is saved under `prefix` and its content's hash, and found by `prefix`. */
  constructor(
    private readonly path: string,
    private readonly prefix: string,
    private readonly progress: Pick<Progress, 'step'>,
    /** Ends the prefix, for jobs whose entries differ. Another job's is taken where there is none of this one's. */
    private readonly owner = '',
  ) {}

  async restore(): Promise<void> {
    await this.attempt('restored', async () => {
      this.restoredKey = await restoreCache([this.path], `${this.prefix}newest`, [
        ...new Set([this.prefix + this.owner, this.prefix]),
      ])
    })
  }

  async save(): Promise<void> {
    await this.attempt('saved', async () => {
      if (!existsSync(this.path)) return
      const key =
        this.prefix +
        this.owner +
        createHash('sha256').update(readFileSync(this.path)).digest('hex').slice(0, 32)
      if (key !== this.restoredKey) await saveCache([this.path], key)
    })
  }

  private async attempt(verb: string, work: () => Promise<void>): Promise<void> {
    try {
      if (isFeatureAvailable()) await work()
    } catch (error) {
      this.progress.step(`The cache could not be ${verb}: ${messageOf(error)}`)
    }
  }
}
