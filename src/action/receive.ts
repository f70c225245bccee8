import { relative } from 'node:path'
import { UserError } from '../core/errors.js'
import { TEST_ROLES } from '../core/fix-policy.js'
import { readFileDiffs } from '../core/patches/file-diffs.js'
import { describeApiError } from '../github/api/errors.js'
import { isOfRun } from '../github/event/target.js'
import { verifiedPatch } from '../github/pulls/offers.js'
import { gather, type JobResult, latestAttempts } from '../report/received/gather.js'
import { type Rules, readResultFolder, withCheckedPatches } from '../report/received/read-folder.js'
import { objectionTo, pathRulesAt } from './patch-rules.js'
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
      const rules = await rulesFor(received, step)
      const result = withCheckedPatches(received, rules)
      await assertEditsOnlyTests(result, rules, step)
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

async function rulesFor({ report, origin, patches }: JobResult, step: Step): Promise<Rules> {
  const commit = Object.keys(patches).length > 0 ? report.tested.commit : null
  const rules = await pathRulesAt(commit, origin.directory, step)
  return { ...rules, maxPatchLines: step.settings.maxPatchLines, mayAddTest: !!step.isAsked }
}

/** A diff alone does not show whether its lines lie in a doctest. */
async function assertEditsOnlyTests(result: JobResult, { roleOf }: Rules, step: Step): Promise<void> {
  const { fixes, alternatives } = gather([result])
  const update = [...fixes, ...alternatives].find(({ kind }) => kind === 'tests')
  if (!update || readFileDiffs(update.diff)?.every(({ path }) => TEST_ROLES.includes(roleOf(path)))) return
  const { commit } = result.report.tested
  const patch = await verifiedPatch(update, step.files).catch(() => undefined)
  const objection = patch
    ? await objectionTo(patch, 'tests', commit, result.origin.directory, step)
    : 'tests.patch edits the source, and does not apply to its commit'
  if (objection) throw new UserError(objection, 'Publish result folders as Regreen wrote them.')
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
