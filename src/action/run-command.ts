import { mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { cancelSignal } from '../core/system/cancel.js'
import { provideBase } from '../github/api/base.js'
import { runPipeline } from '../pipeline.js'
import { cachedMemory, mayTeach, restoreCaches } from './caches.js'
import { concludeWith } from './post.js'
import type { Step } from './step.js'

/** `repair`, `locate` and `verify`. */
export async function runCommand(step: Step): Promise<void> {
  const { settings, tokens } = step
  const signal = cancelSignal()
  let saveCaches: (() => Promise<void>) | undefined
  const isOff = settings.memory === 'off' || settings.command === 'locate'
  const memory = isOff ? 'off' : (await mayTeach(step)) ? 'write' : 'read'
  const memoryCache = cachedMemory(step)
  const result = await runPipeline({
    async settings(progress) {
      saveCaches = await restoreCaches(step)
      if (!isOff) await memoryCache.restore()
      const issue = settings.issue ?? issueFile(step)
      const description = step.run.pullRequest?.description
      return { ...settings, issue, memory, description, ...(await provideBase({ ...step, progress })) }
    },
    out: step.out,
    progress: step.progress,
    secrets: step.secrets,
    withholding: { tokens, isAction: true },
    signal,
  })
  await concludeWith(result, step, { isCancelled: signal.aborted })
  if (signal.aborted) return
  await saveCaches?.()
  if (memory === 'write') await memoryCache.save()
}

function issueFile({ run, isAsked, temporary }: Step): string | undefined {
  if (!run.issue || !isAsked) return undefined
  const file = join(mkdtempSync(join(temporary, 'regreen-issue-')), 'issue.md')
  writeFileSync(file, run.issue.text)
  return file
}
