import { Budget, stopwatch } from './core/budget.js'
import { stopOnStrayErrors, unlessAborted } from './core/cancel.js'
import { explain, UserError } from './core/errors.js'
import type { Progress } from './core/progress.js'
import type { Secrets } from './core/secrets.js'
import type { Command, Settings } from './core/settings.js'
import type { Model } from './model/model.js'
import { concludeWithoutFailures, examineArtifacts, examineByRunning } from './pipeline/examine.js'
import { remember } from './pipeline/memory.js'
import type { Outcome } from './pipeline/offer.js'
import { openProject, type Project } from './pipeline/project.js'
import { repair } from './pipeline/repair.js'
import { verify } from './pipeline/verify.js'
import { emptyReport } from './report/build.js'
import { type Result, ResultFolder } from './report/result-folder.js'
import { Child } from './runner/child.js'
import type { Withholding } from './runner/environment.js'
import { applyToCheckout } from './workspace/apply.js'
import { addEnvFiles } from './workspace/env-files.js'
import { Repository } from './workspace/repository.js'
import { Workspace } from './workspace/workspace.js'

/** What a front end provides. */
export interface Host {
  /** May throw: bad options are an outcome like any other, and get a report. */
  settings(progress: Progress): Settings | Promise<Settings>
  /** The result folder. */
  out: string
  progress: Progress
  secrets: Secrets
  withholding: Withholding
  signal: AbortSignal
}

/** Kept back from the very start, for removing the copy and writing the results. */
const TIDYING_SHARE = 0.02

const COMMANDS: Record<Command, (project: Project, outcome: Outcome) => Promise<void>> = {
  repair,
  verify,
  async locate(project, { report }) {
    const { baseline } = examineArtifacts(project, report) ?? (await examineByRunning(project, report))
    report.conclusion = baseline.failures.length > 0 ? 'located' : concludeWithoutFailures(baseline, report)
  },
}

/** Runs a command and writes the result folder, whatever happens. It throws only if that cannot be written. */
export async function runPipeline(host: Host): Promise<Result> {
  const elapsed = stopwatch()
  const outcome: Outcome = { report: emptyReport() }
  const { report } = outcome
  const results = new ResultFolder(host.out, host.secrets)
  const progress: Progress = {
    step: (message) => host.progress.step(host.secrets.mask(message)),
    status: (message) => host.progress.status(host.secrets.mask(message)),
    warn(message) {
      if (report.warnings.includes(message)) return
      report.warnings.push(message)
      host.progress.warn(host.secrets.mask(message))
    },
  }
  let model: Model | undefined
  const fail = (error: unknown) => {
    if (!(error instanceof UserError) && error instanceof Error)
      results.addLog('internal-error', error.stack ?? error.message)
    const { problem, remedy } = explain(error)
    if (outcome.patch) progress.warn(`${problem} ${remedy}`)
    else if (!host.signal.aborted)
      Object.assign(report, { conclusion: 'error', error: { cause: problem, remedy } })
  }
  results.create()
  const watch = stopOnStrayErrors(host.signal)
  try {
    const settings = await unlessAborted(host.settings(progress), watch.signal)
    const seconds = settings.maxMinutes * 60
    const budget = Budget.of(seconds, watch.signal).reserving(elapsed() + seconds * TIDYING_SHARE)
    // The SDK takes a moment to load, which a run without a model need not wait for.
    if (settings.model)
      model = new (await import('./model/model.js')).Model(settings.model, host.secrets, progress)
    const repository = await Repository.open(settings.workingDirectory)
    await addEnvFiles(repository, host.secrets)
    report.tested.commit = repository.commit
    const workspace = await Workspace.open(repository, progress)
    try {
      const project = await openProject({
        settings,
        workspace,
        results,
        withholding: host.withholding,
        secrets: host.secrets,
        progress,
        budget,
        model,
        onIsolation: (state) => {
          report.isolation = state
        },
      })
      report.base = project.base?.commit ?? null
      await COMMANDS[settings.command](project, outcome)
      await remember(report, project)
      if (settings.apply && outcome.patch && !watch.signal.aborted) {
        applyToCheckout(repository, outcome.patch)
        progress.step('Applied the patch to the working tree')
      }
    } finally {
      await Child.killAll()
      await workspace.close()
    }
    if (budget.exhausted && !watch.signal.aborted && report.conclusion === 'no-fix') report.stopped = 'time'
  } catch (error) {
    fail(error)
  }
  const stray = watch.end()
  if (stray) fail(stray)
  if (model?.hasHitLimit && report.conclusion !== 'fixed') report.stopped = 'cost'
  if (host.signal.aborted) report.stopped = 'cancelled'
  Object.assign(report.usage, model?.meter.usage, { seconds: Math.round(elapsed() * 100) / 100 })
  report.model = model?.name ?? null
  return results.write(report, outcome.patch, model?.trajectory)
}
