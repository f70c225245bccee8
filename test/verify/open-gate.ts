import { spawnSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { Budget } from '../../src/core/budget.js'
import { refusedBy } from '../../src/core/checks.js'
import { Secrets } from '../../src/core/secrets/secrets.js'
import type { Verdict } from '../../src/core/types.js'
import { settingsOf } from '../../src/options.js'
import { openCheckout } from '../../src/pipeline/checkout.js'
import { examineByRunning } from '../../src/pipeline/examine.js'
import { openGate as openPipelineGate } from '../../src/pipeline/gate.js'
import type { Services } from '../../src/pipeline/services.js'
import type { GateRules } from '../../src/verify/proof.js'
import { readPatchFile } from '../../src/workspace/patch-file.js'
import { Repository } from '../../src/workspace/repository.js'
import { Workspace } from '../../src/workspace/workspace.js'
import { temporaryFolder } from '../support/files.js'
import { PYTHON } from '../support/locations.js'
import { recordProgress } from '../support/progress.js'
import { GitProject } from '../support/project.js'

// No plugin bears on the gate, and each of its many pytest processes starts sooner without them.
process.env.PYTEST_DISABLE_PLUGIN_AUTOLOAD = '1'

/** Makes a change in a copy of the project. */
export type Change = (copy: GitProject) => void

export type OpenGate = Awaited<ReturnType<typeof openGate>>

/** The real gate, in this process, so that many patches share one baseline. */
export async function openGate(
  checkout: GitProject,
  options: { command?: string; base?: string; isolate?: string } = {},
) {
  const copy = new GitProject(temporaryFolder('copy'))
  cpSync(checkout.root, copy.root, { recursive: true })
  const settings = settingsOf({
    isolate: 'off',
    ...options,
    'working-directory': checkout.root,
    'test-command': `"${PYTHON}" -m pytest`,
    'cache-dir': temporaryFolder('cache'),
    patch: options.command === 'verify' ? 'given.patch' : undefined,
    engines: 'search',
  })
  const progress = recordProgress()
  const repository = await Repository.open(checkout.root)
  const workspace = await Workspace.open(repository, progress)
  const services: Services = {
    settings,
    withholding: { tokens: [], isAction: false },
    secrets: new Secrets([]),
    progress,
    budget: Budget.of(3600),
    saveLog() {},
  }
  const opened = await openCheckout(workspace, services)
  const { examination } = await examineByRunning(opened, services)
  const { failures } = examination.baseline

  const inCopy = <T>(change: Change, use: () => T): T => {
    try {
      change(copy)
      return use()
    } finally {
      copy.git('add', '--all')
      copy.git('reset', '--quiet', '--hard')
    }
  }
  return {
    failing: failures.map(({ id }) => id),
    budget: services.budget,
    examination,
    warnings: progress.warnings,
    close: () => workspace.close(),

    /** What pytest alone, with nothing of Regreen's, makes of the changed project. */
    plainPytest: (change: Change, env: NodeJS.ProcessEnv = {}) =>
      inCopy(change, () =>
        spawnSync(PYTHON, ['-B', '-m', 'pytest', '-q', '-p', 'no:cacheprovider'], {
          cwd: copy.root,
          encoding: 'utf8',
          env: { ...process.env, ...env },
        }),
      ),

    /** The verdict on git's diff of the change. */
    async prove(change: Change, rules?: GateRules): Promise<Verdict> {
      const diff = join(temporaryFolder('patch'), 'given.patch')
      inCopy(change, () => {
        copy.git('add', '--all')
        copy.git('diff', '--cached', '--binary', `--output=${diff}`)
      })
      const patch = readPatchFile(repository, diff)
      if ('forbidden' in patch) return refusedBy('paths', patch.forbidden)
      const { gate } = await openPipelineGate(opened, services, examination)
      return gate
        .forFailures(failures, rules)
        .prove(patch)
        .finally(() => gate.close())
    },
  }
}

/** The check that refused, or `accepted`. */
export const outcomeOf = (verdict: Verdict) => (verdict.accepted ? 'accepted' : verdict.failed)

/** Replaces each odd text by the one that follows it. */
export const editing =
  (path: string, ...texts: string[]): Change =>
  (copy) => {
    for (let at = 0; at < texts.length; at += 2) copy.replace(path, texts[at] ?? '', texts[at + 1] ?? '')
  }

export const writing =
  (path: string, text: string): Change =>
  (copy) =>
    copy.write({ [path]: text })

export const together =
  (...changes: Change[]): Change =>
  (copy) => {
    for (const change of changes) change(copy)
  }
