import { relative } from 'node:path'
import { UserError } from '../core/errors.js'
import { describeApiError } from '../github/api/errors.js'
import { isOfRun } from '../github/event/target.js'
import { fileRoles } from '../python/file-roles.js'
import { type JobResult, latestAttempts } from '../report/received/gather.js'
import { type Rules, readResultFolder, withCheckedPatches } from '../report/received/read-folder.js'
import { protectionOf } from '../verify/checks/paths.js'
import type { Step } from './step.js'

/** The most jobs that a matrix can have. */
const MOST_FOLDERS = 256

/** The results that pass every check, and a sentence on each that does not. It throws if none does. */
export async function receive(
  folders: readonly string[],
  step: Step,
): Promise<{ results: JobResult[]; refusals: string[] }> {
  if (folders.length > MOST_FOLDERS) {
    throw new UserError(
      `results matches ${folders.length} result folders, and publish takes ${MOST_FOLDERS}.`,
      "Download only this run's regreen-* artifacts into it.",
    )
  }
  const results: JobResult[] = []
  const refusals: UserError[] = []
  for (const folder of folders) {
    try {
      const received = readResultFolder(folder, { ...step.origin, leg: '' })
      await assertIsOfRun(received, step)
      const result = withCheckedPatches(received, await rulesFor(received, step))
      results.push({ ...result, report: step.secrets.maskAll(result.report) })
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      const name = relative(step.settings.workingDirectory, folder) || '.'
      refusals.push(new UserError(`The result in ${name} was refused: ${error.problem}.`, error.remedy))
    }
  }
  if (results.length === 0) throw refusals[0]
  return {
    results: latestAttempts(results),
    refusals: refusals.map(({ problem, remedy }) => `${problem} ${remedy}`),
  }
}

async function rulesFor({ report, origin }: JobResult, step: Step): Promise<Rules> {
  const { settings, options, files, isAsked = false } = step
  const { commit } = report.tested
  // Without the list, more files count as test files, so a failure here only makes the check stricter.
  const paths =
    commit && report.fixes.length > 0 ? await files.list(commit).catch(() => undefined) : undefined
  const roleOf = fileRoles({ paths })
  // The result names its own directory and is untrusted, so apply protected-files to this step's too.
  const protections = [options.directory, origin.directory].map((project) =>
    protectionOf('source', { settings, project, roleOf }),
  )
  return {
    roleOf,
    protection: (path) => protections.map((protection) => protection(path)).find(Boolean),
    maxPatchLines: settings.maxPatchLines,
    mayAddTest: isAsked,
  }
}

async function assertIsOfRun({ report }: JobResult, step: Step): Promise<void> {
  const { commit } = report.tested
  if (report.conclusion === 'error' && !commit) return
  const isOfThisRun = await isOfRun(commit, step).catch((error) => {
    throw new UserError(
      `its commit ${commit?.slice(0, 7)} was not found`,
      describeApiError('look it up', 'contents: read', error),
    )
  })
  if (isOfThisRun) return
  const head = step.run.pullRequest?.head ?? step.run.tested.commit
  throw new UserError(
    `it is for ${commit?.slice(0, 7) ?? 'no commit'}, and the run is for ${head.slice(0, 7)}`,
    'Download the artifacts of the run that triggered this one, and let that run check out its own commit.',
  )
}
