import { Budget } from '../core/budget.js'
import { compareText } from '../core/collections.js'
import { messageOf } from '../core/errors.js'
import type { Progress } from '../core/progress.js'
import type { Settings } from '../core/settings.js'
import type { Withholding } from '../runner/python/launch/environment.js'
import { listInstalled } from '../runner/python/launch/installed.js'
import { environmentKey, hashOfSource, readGreenRecord, writeGreenRecord } from '../triage/green-record.js'
import { Repository } from '../workspace/repository.js'

export { GREEN_RECORD_VERSION, greenRecordFile } from '../triage/green-record.js'

export interface GreenContext {
  settings: Pick<Settings, 'workingDirectory' | 'testCommand' | 'cacheDir'>
  withholding: Withholding
  progress: Progress
  budget?: Budget
}

/**
 * Saves the installed package versions in `greenRecordFile(cacheDir)`, for a later failing run to compare
 * with. Runs no test, and turns errors into warnings. Returns whether it wrote the file.
 */
export async function recordGreenRun({
  settings,
  withholding,
  progress,
  budget = Budget.of(60),
}: GreenContext): Promise<boolean> {
  const { workingDirectory, testCommand, cacheDir } = settings
  const warn = (cause: string, remedy: string) =>
    progress.warn(`The package versions of this green run were not kept: ${cause}. ${remedy}`)
  try {
    const repository = await Repository.open(workingDirectory)
    const installed = await listInstalled(repository, { testCommand, withholding }, budget)
    if (!installed) {
      if (!budget.exhausted)
        warn('no Python with pytest was found', 'Activate the environment that the tests run in.')
      return false
    }
    const versions = installed.packages.map(({ name, version }) => [name, version] as const)
    const run = {
      source: await hashOfSource(repository),
      packages: Object.fromEntries(versions.sort(([a], [b]) => compareText(a, b))),
    }
    writeGreenRecord(cacheDir, { ...readGreenRecord(cacheDir, progress), [environmentKey(installed)]: run })
    return true
  } catch (error) {
    warn(messageOf(error), 'Check working-directory, and that cache-dir can be written.')
    return false
  }
}
