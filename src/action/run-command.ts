import { mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { cancelSignal } from '../core/cancel.js'
import { provideBase } from '../github/base.js'
import { runPipeline } from '../pipeline.js'
import { restoreCaches } from './caches.js'
import { concludeWith } from './post.js'
import type { Step } from './step.js'

/** `repair`, `locate` and `verify`. */
export async function runCommand(step: Step): Promise<void> {
  const { settings, tokens } = step
  const signal = cancelSignal()
  let saveCaches: (() => Promise<void>) | undefined
  const result = await runPipeline({
    async settings(progress) {
      saveCaches = await restoreCaches(step)
      const issue = settings.issue ?? issueFile(step)
      return { ...settings, issue, ...(await provideBase({ ...step, progress })) }
    },
    out: step.out,
    progress: step.progress,
    secrets: step.secrets,
    withholding: { tokens, isAction: true },
    signal,
  })
  await concludeWith(result, step, { isCancelled: signal.aborted })
  if (!signal.aborted) await saveCaches?.()
}

function issueFile({ run, isAsked, temporary }: Step): string | undefined {
  if (!run.issue || !isAsked) return undefined
  const file = join(mkdtempSync(join(temporary, 'regreen-issue-')), 'issue.md')
  writeFileSync(file, run.issue.text)
  return file
}
