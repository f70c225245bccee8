import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import * as core from '@actions/core'
import { cancelSignal } from './core/cancel.js'
import { explain } from './core/errors.js'
import type { Progress } from './core/progress.js'
import { Secrets } from './core/secrets.js'
import { provideBase } from './github/base.js'
import { CachedFile } from './github/cache.js'
import { publishComment } from './github/comment.js'
import { readRunContext } from './github/run-context.js'
import { writeSummary } from './github/summary.js'
import {
  type GivenOptions,
  keysIn,
  type OUTPUTS,
  optionsOf,
  optionValue,
  resultFolderOf,
  settingsOf,
} from './options.js'
import { runPipeline } from './pipeline.js'
import { inertInLog, printable } from './report/escape.js'
import { renderTerminal } from './report/terminal.js'
import { headline } from './report/wording.js'
import { INDEX_VERSION, indexCacheFile } from './source/index-cache.js'

const setOutput = (name: keyof typeof OUTPUTS, value = '') => core.setOutput(name, value)

export async function runAction(): Promise<void> {
  const given: GivenOptions = Object.fromEntries(
    optionsOf('action').map(([name]) => [name, core.getInput(name)]),
  )
  const token = given['github-token'] ?? ''
  const tokens = [
    token,
    ...keysIn(given),
    process.env.ACTIONS_RUNTIME_TOKEN,
    process.env.ACTIONS_ID_TOKEN_REQUEST_TOKEN,
  ].flatMap((value) => value || [])
  const secrets = Secrets.from(process.env, tokens)
  const safe = (message: string) => inertInLog(printable(secrets.mask(message)))
  const progress: Progress = {
    step: (message) => core.info(safe(message)),
    status() {},
    warn: (message) => core.warning(safe(message)),
  }
  try {
    await act(given, { token, tokens, secrets, progress })
  } catch (error) {
    setOutput('conclusion', 'error')
    core.setFailed(safe(explain(error).message))
  }
}

async function act(
  given: GivenOptions,
  {
    token,
    tokens,
    secrets,
    progress,
  }: { token: string; tokens: string[]; secrets: Secrets; progress: Progress },
): Promise<void> {
  const run = readRunContext()
  const temporary = process.env.RUNNER_TEMP || tmpdir()
  const directory = relative('.', given['working-directory'] || '.').replaceAll('\\', '/')
  const signal = cancelSignal()
  let index: CachedFile | undefined
  let deliver: string | undefined = 'none'

  const { report, folder, reportFile, patchFile } = await runPipeline({
    async settings(noting) {
      const settings = settingsOf(given, join(temporary, 'regreen-cache'))
      deliver = optionValue(given, 'deliver')
      index = new CachedFile(indexCacheFile(settings.cacheDir), `regreen-index-v${INDEX_VERSION}-`, noting)
      await index.restore()
      return { ...settings, ...(await provideBase({ run, settings, token, temporary, progress: noting })) }
    },
    out: resultFolderOf(given, temporary),
    progress,
    secrets,
    withholding: { tokens, isAction: true },
    signal,
  })

  setOutput('conclusion', report.conclusion)
  setOutput('patch-file', patchFile)
  setOutput('report-file', reportFile)
  setOutput('result-dir', folder)
  await writeSummary(report, progress)
  if (report.error) core.setFailed(inertInLog(printable(`${report.error.cause}\n${report.error.remedy}`)))
  else core.info(inertInLog(renderTerminal(report, true)))
  if (report.conclusion === 'rejected') core.setFailed(headline(report))
  if (signal.aborted) return

  if (deliver === 'comment' && !run.pullRequest) {
    progress.warn(
      `deliver is comment, but the ${run.event} event has no pull request to comment on. The result is in the job summary.`,
    )
  }
  // A ranking or an error says nothing about a fix that an earlier run or step has posted.
  const hasVerdict = report.conclusion !== 'located' && report.conclusion !== 'error'
  setOutput(
    'comment-url',
    deliver !== 'none' && hasVerdict ? await publishComment(report, { run, token, directory, progress }) : '',
  )
  await index?.save()
}
