import { tmpdir } from 'node:os'
import * as core from '@actions/core'
import { type ActionHost, safeInLog, setOutput, showResult, startStep } from './action/step.js'
import { trustWorkspace } from './action/trust.js'
import { explain, UserError } from './core/errors.js'
import { Secrets } from './core/secrets/secrets.js'
import { whyNotThisIssue, whyNotThisPush } from './github/event/admission.js'
import { type GivenOptions, OUTPUTS, optionsOf } from './options/table.js'
import { keysIn, resultFolderOf } from './options.js'
import { emptyReport } from './report/build.js'
import { ResultFolder } from './report/result-folder.js'

export async function runAction(): Promise<void> {
  const host = readHost()
  for (const name of Object.keys(OUTPUTS) as (keyof typeof OUTPUTS)[]) setOutput(name)
  try {
    await act(host).catch((error) => reportError(error, host))
  } catch (error) {
    setOutput('conclusion', 'error')
    core.setFailed(safeInLog(explain(error).message, host.secrets))
  }
}

async function act(host: ActionHost): Promise<void> {
  const step = startStep(host)
  const { command, outcome } = step.options
  if (outcome === 'skipped' || outcome === 'cancelled')
    return skip(`The tests' outcome is ${outcome}, so there is nothing to do.`, host)

  if (step.run.issue && outcome !== 'success' && (command === 'repair' || command === 'publish')) {
    const reason = await whyNotThisIssue(step)
    // A workflow that sets `issue` to its own file still runs, but posts no answer on the issue.
    if (reason && !step.given.issue) return skip(reason, host)
    step.isAsked = !reason
  }
  // Loaded on demand, since the pipeline and the cache client are most of the start-up time.
  if (command === 'learn')
    return step.settings.memory === 'off'
      ? skip('memory is off, so there is nothing to learn.', host)
      : (await import('./action/learn.js')).learn(step)
  if (command === 'apply') return (await import('./action/apply.js')).apply(step)
  if (command === 'publish') return (await import('./action/publish.js')).publish(step)
  await trustWorkspace(step.settings.workingDirectory)
  // Skip a push that duplicates a pull request's run. A green push must not mark the pull request as
  // resolved, since its merge commit may still fail.
  const mayBeDuplicate =
    outcome === 'success'
      ? step.deliveryMode !== 'auto' && step.deliveryMode !== 'none'
      : command === 'repair'
  const duplicate = mayBeDuplicate && (await whyNotThisPush(step, process.env.GITHUB_WORKSPACE ?? '.'))
  if (duplicate) return skip(duplicate, host)
  if (outcome === 'success') return (await import('./action/success.js')).succeed(step)
  return (await import('./action/run-command.js')).runCommand(step)
}

function skip(reason: string, { progress }: ActionHost): void {
  progress.step(reason)
  setOutput('conclusion', 'skipped')
}

/** Bad options and input get a result folder too. */
async function reportError(error: unknown, host: ActionHost): Promise<void> {
  if (!(error instanceof UserError)) throw error
  const report = {
    ...emptyReport(),
    conclusion: 'error',
    error: { cause: error.problem, remedy: error.remedy },
  } as const
  await showResult(new ResultFolder(host.out, host.secrets).write(report), {}, host)
}

function readHost(): ActionHost {
  const given: GivenOptions = Object.fromEntries(
    optionsOf('action').map(([name]) => [name, core.getInput(name)]),
  )
  const token = given['github-token'] ?? ''
  const { ACTIONS_RUNTIME_TOKEN, ACTIONS_ID_TOKEN_REQUEST_TOKEN, RUNNER_TEMP } = process.env
  const tokens = [token, ...keysIn(given), ACTIONS_RUNTIME_TOKEN, ACTIONS_ID_TOKEN_REQUEST_TOKEN].flatMap(
    (value) => value || [],
  )
  const secrets = Secrets.from(process.env, tokens)
  const temporary = RUNNER_TEMP || tmpdir()
  return {
    given,
    token,
    tokens,
    secrets,
    temporary,
    out: resultFolderOf(given, temporary),
    progress: {
      step: (message) => core.info(safeInLog(message, secrets)),
      status() {},
      warn: (message) => core.warning(safeInLog(message, secrets)),
    },
  }
}
