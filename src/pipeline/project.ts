import type { Budget } from '../core/budget.js'
import type { RoleOf } from '../core/fix-policy.js'
import type { Progress } from '../core/progress.js'
import type { Secrets } from '../core/secrets.js'
import type { Settings } from '../core/settings.js'
import { fileOfTest } from '../core/test-ids.js'
import type { ChangedLines } from '../core/types.js'
import { count } from '../core/words.js'
import { ArtifactReader, type Hints } from '../evidence/hints.js'
import { PathMapper } from '../evidence/path-mapper.js'
import { emptyMemory, type Memory } from '../memory/format.js'
import { readMemory } from '../memory/store.js'
import type { Model } from '../model/model.js'
import { fileRoles } from '../python/file-roles.js'
import type { ResultFolder } from '../report/result-folder.js'
import type { Withholding } from '../runner/environment.js'
import type { IsolationOptions } from '../runner/isolation/isolation.js'
import { TestRunner } from '../runner/test-runner.js'
import type { JunitSource } from '../runner/whole-command.js'
import { isPython, SourceIndex } from '../source/source-index.js'
import { Base } from '../workspace/base.js'
import { claimCheckout } from '../workspace/scratch.js'
import type { Workspace } from '../workspace/workspace.js'
import { readIssueText } from './issue-text.js'

export interface Surroundings {
  settings: Settings
  workspace: Workspace
  results: ResultFolder
  withholding: Withholding
  secrets: Secrets
  progress: Progress
  model?: Model
  budget: Budget
  onIsolation?: IsolationOptions['onSettled']
}

/** Everything about the project that can be known without running it. */
export interface Project extends Surroundings {
  index: SourceIndex
  paths: PathMapper
  hints: Hints
  /** Empty if it is off. */
  memory: Memory
  trackedFiles: string[]
  issueText?: string
  base?: Base
  changed?: ChangedLines
  /** The time for evidence and triage. */
  evidenceShare: Budget
  /** Makes the working copy, and finds out how to run the tests. */
  startRunner(): Promise<TestRunner>
  /** The files' roles, given the ids of the tests that are known so far. */
  rolesFor(testIds: Iterable<string>): RoleOf
}

export async function openProject(surroundings: Surroundings): Promise<Project> {
  const { settings, workspace, results, withholding, progress, budget } = surroundings
  if (settings.workspace === 'in-place') claimCheckout(workspace.scratch, workspace.checkout.root)
  // locate may not have to run anything, and so makes its copy only if it does.
  if (settings.command !== 'locate') await workspace.freeze()
  const { repository, checkout } = workspace
  const evidenceShare = settings.command === 'locate' ? budget : budget.atMost(budget.total / 3)
  const base = settings.base ? await Base.resolve(repository, settings.base, settings.baseObjects) : undefined

  const issueText = settings.issue && readIssueText(settings.issue)
  const files = await repository.files()
  const index = await SourceIndex.build(repository, files, {
    cacheDir: settings.cacheDir,
    progress,
    signal: budget.signal,
  })
  progress.step(`Indexed ${count(index.files.length, 'Python file')} (${index.parsed} parsed)`)
  const changed = await base?.changedLines((await base.changedFiles()).filter(isPython))

  const paths = new PathMapper(
    checkout.root,
    checkout.project,
    files.map(({ path }) => path),
  )
  const reader = new ArtifactReader(checkout, files, paths, settings, progress)
  const hints = await reader.read(reader.find())
  const junitUnder = (root: string): JunitSource => {
    const junitPaths = settings.junitPaths.map((path) => path.replace(checkout.root, () => root))
    const ofRun = new ArtifactReader(
      checkout.copiedTo(root),
      files,
      paths,
      { ...settings, junitPaths },
      progress,
    )
    return (moment, also) => ofRun.resultsSince(moment, also)
  }

  const rolesFor = (testIds: Iterable<string>) => {
    // A doctest's id has a dotted name, or the module's own, where a test's has the word "test" or a class.
    const ids = [...testIds].filter((id) => /^[^:]+\.py::([^.[]*::|test)[^.[]*(\[|$)/i.test(id))
    return fileRoles({
      paths: index.files,
      importsOf: (path) => index.outline(path).imports.map(({ module }) => module),
      modulesWithTests: [...new Set(ids.map(fileOfTest))].flatMap(
        (file) => paths.resolveRelative(file) ?? [],
      ),
    })
  }
  const startRunner = () =>
    TestRunner.create(
      {
        workspace,
        withholding,
        settings,
        sources: index.files,
        junit: junitUnder,
        isolation: { jobResults: hints.results, progress, onSettled: surroundings.onIsolation },
        onLog: (label, output) => results.addTestLog(label, output),
        onStatus: (message) => progress.status(message),
      },
      budget,
    )
  const trackedFiles = files.filter(({ tracked }) => tracked).map(({ path }) => path)
  return {
    ...surroundings,
    trackedFiles,
    issueText,
    index,
    paths,
    hints,
    memory: settings.memory === 'off' ? emptyMemory() : readMemory(settings.cacheDir, progress),
    base,
    changed,
    evidenceShare,
    startRunner,
    rolesFor,
  }
}
