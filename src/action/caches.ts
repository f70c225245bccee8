import { shortHash } from '../core/hash.js'
import { CachedFile } from '../github/cache.js'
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
