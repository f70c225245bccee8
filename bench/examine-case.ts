import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Budget } from '../src/core/budget.js'
import { Secrets } from '../src/core/secrets/secrets.js'
import { settingsOf } from '../src/options.js'
import { type Checkout, openCheckout } from '../src/pipeline/checkout.js'
import { examineArtifacts, prepareRuns, type RunExamination } from '../src/pipeline/examine.js'
import type { Services } from '../src/pipeline/services.js'
import { Child } from '../src/runner/process/child.js'
import { Repository } from '../src/workspace/repository.js'
import { Workspace } from '../src/workspace/workspace.js'
import type { PreparedCase } from './index.js'

const quiet = { step() {}, status() {}, warn() {} }

/**
 * Gathers a case's evidence with the product's own code, but in this process, so that it can be ranked many
 * ways. It reads the artifacts, and runs only the failing tests, as a repair's triage does.
 */
export async function withExamination<T>(
  prepared: PreparedCase,
  use: (examination: RunExamination, checkout: Checkout, services: Services) => T | Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'regreen-examine-'))
  const settings = settingsOf({
    command: 'locate',
    'working-directory': prepared.dir,
    'test-command': prepared.testCommand,
    'junit-path': prepared.junit,
    'coverage-path': prepared.coverage,
    'cache-dir': join(folder, 'cache'),
    base: prepared.base ?? undefined,
  })
  const repository = await Repository.open(prepared.dir)
  const workspace = await Workspace.open(repository, quiet)
  try {
    const services: Services = {
      settings,
      withholding: { tokens: [], isAction: false },
      secrets: new Secrets([]),
      progress: quiet,
      budget: Budget.of(300),
      saveLog() {},
    }
    const checkout = await openCheckout(workspace, services)
    const { examination } = examineArtifacts(checkout, services) ?? {}
    if (!examination) throw new Error(`The artifacts of ${prepared.dir} show no failure.`)
    const discovery = await prepareRuns(checkout, services)
    const { runner } = await discovery.firstRun({ select: prepared.failing }, services.budget)
    return await use({ ...examination, runner }, checkout, services)
  } finally {
    await Child.killAll()
    await workspace.close()
    rmSync(folder, { recursive: true, force: true })
  }
}
