import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import { isFeatureAvailable, restoreCache, saveCache } from '@actions/cache'
import { messageOf } from '../../core/errors.js'
import { shortHash } from '../../core/hash.js'
import type { Progress } from '../../core/progress.js'
import { replaceSharedFile } from '../../workspace/files.js'
import { inCacheFolder } from './cache-folder.js'

export interface CacheEntry {
  path: string
  /** Distinguishes files of the same name. It must be the same on every runner. */
  scope: string
  /** Entries cannot be replaced, so the key is `prefix` plus a content hash, and lookups use `prefix`. */
  prefix: string
  /** Extends the prefix for jobs whose entries differ. If this job has no entry, another job's is used. */
  owner?: string
}

/** One file, kept between runs in the Actions cache. Errors are only logged, since a miss only costs time. */
export class CachedFile {
  private restoredKey: string | undefined
  /** The file's name in the archive. */
  private readonly name: string

  constructor(
    private readonly entry: CacheEntry,
    private readonly progress: Pick<Progress, 'step'>,
  ) {
    this.name = `${shortHash(entry.scope, 16)}-${basename(entry.path)}`
  }

  async restore(): Promise<void> {
    const { path, prefix, owner = '' } = this.entry
    const restoreAs = (name: string) =>
      restoreCache([name], `${prefix}newest`, [...new Set([prefix + owner, prefix])])
    await this.attempt('restored', async () => {
      this.restoredKey = await inCacheFolder(async () => {
        const key = await restoreAs(this.name)
        if (key) replaceSharedFile(path, readFileSync(this.name))
        return key
      })
      // Release 0.1.0 saved the file under its full path. The next save migrates it.
      if (!this.restoredKey) await restoreAs(path)
    })
  }

  async save(): Promise<void> {
    const { path, prefix, owner = '' } = this.entry
    await this.attempt('saved', async () => {
      if (!existsSync(path)) return
      const content = readFileSync(path)
      const key = prefix + owner + createHash('sha256').update(content).digest('hex').slice(0, 32)
      if (key === this.restoredKey) return
      await inCacheFolder(() => {
        writeFileSync(this.name, content)
        return saveCache([this.name], key)
      })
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
