import { explain } from '../core/errors.js'
import { recordGreenRun } from '../pipeline/green.js'
import { ResultFolder } from '../report/result-folder.js'
import { SourceIndex } from '../source/source-index.js'
import { Repository } from '../workspace/repository.js'
import { isOnDefaultBranch, restoreCaches } from './caches.js'
import { greenReport } from './green-report.js'
import { concludeWith } from './post.js'
import type { Step } from './step.js'

/** `outcome: success`. No test runs. */
export async function succeed(step: Step): Promise<void> {
  const result = new ResultFolder(step.out, step.secrets).write(greenReport(step))
  // Upload the result only if another job posts it.
  await concludeWith(result, step, { uploads: step.deliveryMode === 'none' })
  if (await isOnDefaultBranch(step)) await fillCaches(step)
}

/** Every branch can read the default branch's cache, so a pull request's first red run starts warm. */
async function fillCaches(step: Step): Promise<void> {
  const { settings, tokens, progress } = step
  const save = await restoreCaches(step)
  try {
    const repository = await Repository.open(settings.workingDirectory)
    await SourceIndex.build(repository, await repository.files(), { cacheDir: settings.cacheDir, progress })
    await recordGreenRun({ settings, progress, withholding: { tokens, isAction: true } })
  } catch (error) {
    const { problem, remedy } = explain(error)
    progress.warn(`The cache was not saved. ${problem} ${remedy}`)
    return
  }
  await save()
}
