import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Budget } from '../src/core/budget.js'
import { Secrets } from '../src/core/secrets.js'
import { settingsOf } from '../src/options.js'
import { type Examination, examineArtifacts, examineByRunning } from '../src/pipeline/examine.js'
import { openProject, type Project } from '../src/pipeline/project.js'
import { emptyReport } from '../src/report/report.js'
import { ResultFolder } from '../src/report/result-folder.js'
import { Repository } from '../src/workspace/repository.js'
import { Workspace } from '../src/workspace/workspace.js'
import type { PreparedCase } from './index.js'

const quiet = { step() {}, status() {}, warn() {} }

/**
 * Gathers a case's evidence with the product's own code, but in this process, so that it can be ranked many
 * ways. With `run`, the tests are run as `repair` runs them; otherwise only the artifacts are read.
 */
export async function withExamination<T>(
  prepared: PreparedCase,
  { run }: { run: boolean },
  use: (examination: Examination, project: Project) => T | Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'regreen-examine-'))
  const settings = settingsOf({
    command: 'locate',
    'working-directory': prepared.dir,
    'test-command': prepared.testCommand,
    'junit-path': prepared.junit,
    'coverage-path': prepared.coverage,
    'cache-dir': join(tmpdir(), 'regreen-examine-cache'),
    base: prepared.base ?? undefined,
  })
  const results = new ResultFolder(folder, new Secrets([]))
  const repository = await Repository.open(prepared.dir)
  const workspace = Workspace.open(repository, {
    displaced: results.displaced,
    cacheDir: settings.cacheDir,
    progress: quiet,
  })
  try {
    const withholding = { tokens: [], isAction: false }
    const project = await openProject({
      settings,
      workspace,
      results,
      withholding,
      progress: quiet,
      budget: Budget.of(300),
    })
    const examination =
      (!run && examineArtifacts(project, emptyReport())) || (await examineByRunning(project, emptyReport()))
    return await use(examination, project)
  } finally {
    await workspace.close()
    rmSync(folder, { recursive: true, force: true })
  }
}
