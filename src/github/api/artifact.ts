import { randomUUID } from 'node:crypto'
import { messageOf } from '../../core/errors.js'
import { shortHash } from '../../core/hash.js'
import type { Progress } from '../../core/progress.js'
import type { Origin } from '../../report/origin.js'
import { ownFilesIn } from '../../report/result-folder.js'
import type { RunContext } from '../event/run-context.js'

/** Uploads the result folder, under a name that differs between legs, steps and attempts. */
export async function uploadResult(
  folder: string,
  { job, directory, leg }: Origin,
  run: RunContext,
  progress: Pick<Progress, 'step' | 'warn'>,
): Promise<void> {
  if (!process.env.ACTIONS_RUNTIME_TOKEN) return
  const instead = 'Upload the folder in the output result-dir with actions/upload-artifact'
  // The client's own test for GitHub Enterprise Server, where it would print a long warning and give up.
  if (!/^github\.com$|\.ghe\.com$|\.localhost$/i.test(new URL(run.serverUrl).hostname)) {
    progress.step(`This server does not take artifacts from Regreen. ${instead}@v3.`)
    return
  }
  // Of two artifacts with one name, a download takes the one with the higher id, which may be the older.
  const rerun = run.attempt > 1 ? `-attempt-${run.attempt}` : ''
  const name = `regreen-${job.replace(/[^\w-]/g, '-')}-${shortHash([directory, leg, run.step])}${rerun}`
  try {
    const client = new (await import('@actions/artifact')).DefaultArtifactClient()
    const upload = (as: string) => client.uploadArtifact(as, ownFilesIn(folder), folder)
    await upload(name).catch((error) => {
      // If a reusable workflow is called twice, its jobs get the same name.
      if (!/\(409\)/.test(messageOf(error))) throw error
      return upload(`${name}-${randomUUID().slice(0, 8)}`)
    })
  } catch (error) {
    progress.warn(
      `The result folder could not be uploaded (${messageOf(error)}). ${instead}, or rerun the job.`,
    )
  }
}
