import { shortHash } from '../core/hash.js'
import { CachedFile } from '../github/cache.js'
import { MEMORY_VERSION } from '../memory/format.js'
import { memoryFile } from '../memory/store.js'
import { GREEN_RECORD_VERSION, greenRecordFile } from '../pipeline/green.js'
import { INDEX_VERSION, indexCacheFile } from '../source/index-cache.js'
import type { Step } from './step.js'

/** Restores the files of cache-dir, and returns the way to save them. */
export async function restoreCaches({ settings, origin, progress }: Step): Promise<() => Promise<void>> {
  // Legs that end together would each save a record without the others' versions, so each has its own.
  const leg = `${shortHash([origin.job, origin.leg])}-`
  const files = [
    new CachedFile(indexCacheFile(settings.cacheDir), `regreen-index-v${INDEX_VERSION}-`, progress),
    new CachedFile(
      greenRecordFile(settings.cacheDir),
      `regreen-green-v${GREEN_RECORD_VERSION}-`,
      progress,
      leg,
    ),
  ]
  for (const file of files) await file.restore()
  return async () => {
    for (const file of files) await file.save()
  }
}

export const cachedMemory = ({ settings, progress }: Step) =>
  new CachedFile(memoryFile(settings.cacheDir), `regreen-memory-v${MEMORY_VERSION}-`, progress)

export async function isOnDefaultBranch({ run, github }: Step): Promise<boolean> {
  if (!run.tested.branch || run.pullRequest || run.upstream) return false
  return (
    run.tested.branch ===
    (await github.attempt('look up the default branch', 'contents: read', () => github.defaultBranch()))
  )
}

/** Only these events run merged code for sure, and may write the cache that every branch reads. */
export async function mayTeach(step: Step): Promise<boolean> {
  return /^(schedule|push|(workflow|repository)_dispatch)$/.test(step.run.event) && isOnDefaultBranch(step)
}
