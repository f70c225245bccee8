import { join } from 'node:path'
import * as core from '@actions/core'
import { readPatchBytes } from '../core/patches/file-diffs.js'
import type { Progress } from '../core/progress.js'
import type { Secrets } from '../core/secrets/secrets.js'
import type { Settings } from '../core/settings.js'
import { GitHub } from '../github/api/client.js'
import { RemoteFiles } from '../github/api/remote-files.js'
import { writeSummary } from '../github/comments/summary.js'
import type { GitHubContext } from '../github/delivery.js'
import { readRunContext } from '../github/event/run-context.js'
import { type ActionSettings, actionSettingsOf } from '../options/action.js'
import { ACTION_COMMANDS, type GivenOptions, type OUTPUTS } from '../options/table.js'
import { settingsOf } from '../options.js'
import type { Origin } from '../report/origin.js'
import { type Result, readPatches } from '../report/result-folder.js'
import { applyCommand } from '../report/views/apply-command.js'
import { inertInLog, printable } from '../report/views/escape.js'
import type { View } from '../report/views/markdown.js'
import { renderTerminal } from '../report/views/terminal.js'
import { headline } from '../report/views/wording.js'

/** What the runner gives, before any option is checked. */
export interface ActionHost {
  given: GivenOptions
  token: string
  /** Secrets that the tests must not see. */
  tokens: string[]
  secrets: Secrets
  /** A folder outside the checkout. */
  temporary: string
  /** The result folder. */
  out: string
  progress: Progress
}

/** One use of the action in a workflow. */
export interface Step extends ActionHost, Omit<GitHubContext, 'progress'> {
  options: ActionSettings
  settings: Settings
  origin: Origin
  /** The event's issue was labelled by someone with write access. */
  isAsked?: boolean
}

export function startStep(host: ActionHost): Step {
  const options = actionSettingsOf(host.given)
  const command = options.command in ACTION_COMMANDS ? 'repair' : options.command
  const settings = settingsOf({ ...host.given, command }, join(host.temporary, 'regreen-cache'))
  const run = readRunContext()
  const github = new GitHub(run, host)
  const leg = host.secrets.maskStrong(options.leg)
  const origin = { job: run.job, directory: options.directory, leg, attempt: run.attempt }
  return {
    ...host,
    options,
    settings,
    origin,
    run,
    github,
    files: new RemoteFiles(github),
    deliveryMode: options.deliver,
  }
}

export const setOutput = (name: keyof typeof OUTPUTS, value = '') => core.setOutput(name, value)

export const safeInLog = (message: string, secrets: Secrets) => inertInLog(printable(secrets.mask(message)))

/** Writes the outputs, the job summary and the log. They need no token, so they come before posting. */
export async function showResult(
  { report, folder, reportFile, patchFiles }: Result,
  view: View,
  { secrets, progress }: ActionHost,
): Promise<void> {
  setOutput('conclusion', report.conclusion)
  setOutput('recommended', report.recommended ?? '')
  setOutput('patch-file', patchFiles.source)
  setOutput('report-file', reportFile)
  setOutput('result-dir', folder)
  const commands = Object.entries(readPatches(patchFiles)).map(([kind, patch]) => [
    kind,
    readPatchBytes(patch) && applyCommand(patch, secrets),
  ])
  await writeSummary(report, { ...view, applyCommands: Object.fromEntries(commands) }, progress)
  if (report.error) core.setFailed(safeInLog(`${report.error.cause}\n${report.error.remedy}`, secrets))
  else core.info(inertInLog(renderTerminal(report, true)))
  if (report.conclusion === 'rejected') core.setFailed(headline(report))
}
