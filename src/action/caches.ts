import { homedir } from 'node:os'
import { shortHash } from '../core/hash.js'
import { pathWithin } from '../core/system/paths.js'
import { CachedFile } from '../github/api/cache.js'
import { MEMORY_VERSION } from '../memory/format.js'
import { memoryFile } from '../memory/store.js'
import { GREEN_RECORD_VERSION, greenRecordFile } from '../pipeline/green.js'
import { INDEX_VERSION, indexCacheFile } from '../source/index-cache.js'
import type { Step } from './step.js'

/** Restores the files of cache-dir, and returns a function that saves them. */
export async function restoreCaches(step: Step): Promise<() => Promise<void>> {
  const { settings, origin } = step
  // Each leg has its own record, or legs that finish together would overwrite each other's versions.
  const leg = `${shortHash([origin.job, origin.leg])}-`
  const files = [
    cached(indexCacheFile(settings.cacheDir), `regreen-index-v${INDEX_VERSION}-`, step),
    cached(greenRecordFile(settings.cacheDir), `regreen-green-v${GREEN_RECORD_VERSION}-`, step, leg),
  ]
  for (const file of files) await file.restore()
  return async () => {
    for (const file of files) await file.save()
  }
}

export const cachedMemory = (step: Step) =>
  cached(memoryFile(step.settings.cacheDir), `regreen-memory-v${MEMORY_VERSION}-`, step)

const cached = (path: string, prefix: string, step: Step, owner?: string) =>
  new CachedFile({ path, prefix, owner, scope: scopeOf(step) }, step.progress)

/** Each project has its own files, unless cache-dir names the same folder for several. */
function scopeOf({ given, options, settings, temporary }: Step): string {
  if (!given['cache-dir']?.trim()) return `project:${options.directory}`
  const places = { temporary, workspace: process.env.GITHUB_WORKSPACE ?? '.', home: homedir() }
  const spellings = Object.entries(places).flatMap(([name, folder]) => {
    const path = pathWithin(folder, settings.cacheDir)
    return path === undefined ? [] : `${name}:${path}`
  })
  return spellings[0] ?? settings.cacheDir
}

export async function isOnDefaultBranch({ run, github }: Step): Promise<boolean> {
  if (!run.tested.branch || run.pullRequest || run.upstream) return false
  return (
    run.tested.branch ===
    (await github.attempt('look up the default branch', 'contents: read', () => github.defaultBranch()))
  )
}

/** Only these events certainly run merged code, so only they may write the memory that every branch reads. */
export async function mayTeach(step: Step): Promise<boolean> {
  return /^(schedule|push|(workflow|repository)_dispatch)$/.test(step.run.event) && isOnDefaultBranch(step)
}
