import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Budget } from '../src/core/budget.js'
import { Secrets } from '../src/core/secrets.js'
import { settingsOf } from '../src/options.js'
import { examineArtifacts, type RunExamination } from '../src/pipeline/examine.js'
import { openProject, type Project } from '../src/pipeline/project.js'
import { emptyReport } from '../src/report/build.js'
import { ResultFolder } from '../src/report/result-folder.js'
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
  use: (examination: RunExamination, project: Project) => T | Promise<T>,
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
  const results = new ResultFolder(folder, new Secrets([]))
  const repository = await Repository.open(prepared.dir)
  const workspace = await Workspace.open(repository, quiet)
  try {
    const withholding = { tokens: [], isAction: false }
    const project = await openProject({
      settings,
      workspace,
      results,
      withholding,
      secrets: new Secrets([]),
      progress: quiet,
      budget: Budget.of(300),
    })
    const examination = examineArtifacts(project, emptyReport())
    if (!examination) throw new Error(`The artifacts of ${prepared.dir} show no failure.`)
    const runner = await project.startRunner()
    // The first run finds out how to start the tests.
    await runner.run({ select: prepared.failing }, project.budget)
    return await use({ ...examination, runner }, project)
  } finally {
    await workspace.close()
    rmSync(folder, { recursive: true, force: true })
  }
}
