import { Budget, stopwatch } from './core/budget.js'
import { explain, UserError } from './core/errors.js'
import type { Progress } from './core/progress.js'
import type { Secrets } from './core/secrets/secrets.js'
import type { Command, Settings } from './core/settings.js'
import { stopOnStrayErrors, unlessAborted } from './core/system/cancel.js'
import type { Model } from './model/model.js'
import { type Checkout, openCheckout } from './pipeline/checkout.js'
import { locate } from './pipeline/commands/locate.js'
import { repair } from './pipeline/commands/repair.js'
import { verify } from './pipeline/commands/verify.js'
import { remember } from './pipeline/memory.js'
import type { Services } from './pipeline/services.js'
import { buildReport, type RunFacts } from './report/build.js'
import { type Result, ResultFolder } from './report/result-folder.js'
import { offeredPatch, offeredPatches, proposalsIn, type StageResult } from './report/results.js'
import { Child } from './runner/process/child.js'
import type { Withholding } from './runner/python/launch/environment.js'
import { shardName } from './triage/shard.js'
import { applyToCheckout } from './workspace/apply.js'
import { addEnvFiles } from './workspace/env-files.js'
import { Repository } from './workspace/repository.js'
import { Workspace } from './workspace/workspace.js'

/** What a front end (the CLI or the action) provides. */
export interface Host {
  /** May throw: invalid options get a report, like any other error. */
  settings(progress: Progress): Settings | Promise<Settings>
  /** The result folder. */
  out: string
  progress: Progress
  secrets: Secrets
  withholding: Withholding
  signal: AbortSignal
}

/** The share of the time that is reserved for removing the working copy and writing the results. */
const CLEANUP_SHARE = 0.02

/** `soFar` grows with each result that the command yields. */
type Stages = (
  checkout: Checkout,
  services: Services,
  soFar: readonly StageResult[],
) => AsyncIterable<StageResult>

const COMMANDS: Record<Command, Stages> = {
  repair,
  verify,
  locate,
}

/** Runs a command and always writes the result folder. Throws only if the folder cannot be written. */
export async function runPipeline(host: Host): Promise<Result> {
  const { secrets, withholding } = host
  const elapsed = stopwatch()
  const folder = new ResultFolder(host.out, secrets)
  const results: StageResult[] = []
  const warnings: string[] = []
  const facts: RunFacts = { warnings }
  const progress = maskedProgress(host, warnings)
  let model: Model | undefined
  const fail = (error: unknown) => {
    if (!(error instanceof UserError) && error instanceof Error)
      folder.addLog('internal-error', error.stack ?? error.message)
    const { problem, remedy } = explain(error)
    if (Object.values(offeredPatches(results)).some(Boolean)) progress.warn(`${problem} ${remedy}`)
    else if (!host.signal.aborted) facts.error = { cause: problem, remedy }
  }
  folder.create()
  const watch = stopOnStrayErrors(host.signal)
  try {
    const settings = await unlessAborted(host.settings(progress), watch.signal)
    const seconds = settings.maxMinutes * 60
    const budget = Budget.of(seconds, watch.signal).reserving(elapsed() + seconds * CLEANUP_SHARE)
    // The SDK is slow to load, so only a run with a model imports it.
    if (settings.model)
      model = new (await import('./model/model.js')).Model(settings.model, secrets, progress)
    const services: Services = {
      settings,
      withholding,
      secrets,
      progress,
      budget,
      model,
      saveLog: (label, output) => folder.addTestLog(label, output),
      noteIsolation(state) {
        facts.isolation = state
      },
      noteAnswers(answers) {
        for (const { summary } of answers)
          if (!facts.culprits?.some((each) => each.summary === summary)) progress.step(summary)
        facts.culprits = answers
      },
    }
    await runCommand(services, results, facts)
    facts.isOutOfTime = budget.exhausted && !watch.signal.aborted
  } catch (error) {
    fail(error)
  }
  const stray = watch.end()
  if (stray) fail(stray)
  const report = buildReport(results, {
    ...facts,
    mask: (text) => secrets.mask(text),
    model: model?.name,
    hasHitCostLimit: model?.hasHitLimit,
    isCancelled: host.signal.aborted,
    usage: { ...model?.meter.usage, seconds: Math.round(elapsed() * 100) / 100 },
  })
  return folder.write(report, offeredPatches(results), model?.trajectory)
}

/** Appends each result as soon as it is known, so that an error or a cancel loses none. */
async function runCommand(services: Services, results: StageResult[], facts: RunFacts): Promise<void> {
  const { settings, secrets, progress, budget } = services
  const repository = await Repository.open(settings.workingDirectory)
  await addEnvFiles(repository, secrets)
  Object.assign(facts, {
    command: settings.command,
    commit: repository.commit,
    shard: shardName(settings.shard),
  })
  const workspace = await Workspace.open(repository, progress)
  try {
    const checkout = await openCheckout(workspace, services)
    facts.base = checkout.base?.commit
    for await (const result of COMMANDS[settings.command](checkout, services, results)) results.push(result)
    results.push(await remember(results, checkout, services))
    // A migration's source does not work without its other parts.
    const others = proposalsIn(results).flatMap(({ accompanies, patch }) => (accompanies ? patch : []))
    const patch = offeredPatch(results)?.concat(others)
    if (settings.apply && patch && !budget.signal.aborted) {
      applyToCheckout(repository, patch)
      progress.step('Applied the patch to the working tree')
    }
  } finally {
    await Child.killAll()
    await workspace.close()
  }
}

/** Masks secrets in every message, and collects the distinct warnings in `warnings`. */
function maskedProgress({ progress, secrets }: Host, warnings: string[]): Progress {
  return {
    step: (message) => progress.step(secrets.mask(message)),
    status: (message) => progress.status(secrets.mask(message)),
    warn(message) {
      if (warnings.includes(message)) return
      warnings.push(message)
      progress.warn(secrets.mask(message))
    },
  }
}
