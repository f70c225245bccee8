import type { Budget } from '../core/budget.js'
import { getOrAdd, isAmong } from '../core/collections.js'
import type { Progress } from '../core/progress.js'
import type { Settings } from '../core/settings.js'
import { textOf } from '../core/text/text.js'
import type { Baseline, ChangedLines, Failure } from '../core/types.js'
import type { CiArtifacts } from '../evidence/ci-artifacts.js'
import type { PathMapper } from '../evidence/path-mapper.js'
import { placeName } from '../python/syntax/outline.js'
import { enclosingIds, fileOfTest, idsWith } from '../python/test-ids.js'
import { variablesSetIn } from '../python/variables.js'
import type { Withholding } from '../runner/python/launch/environment.js'
import { type Installed, listInstalled, listInstalledForTests } from '../runner/python/launch/installed.js'
import type { RunRequest, TestRunner } from '../runner/test-runner.js'
import type { SourceIndex } from '../source/source-index.js'
import { codeUsedBy, findTest, modulesOf, type TestSource, textOfTest } from '../source/test-source.js'
import { statOfLink } from '../workspace/files.js'
import type { Workspace } from '../workspace/workspace.js'
import type { ChangeUnderTest, OnBase } from './change/change.js'
import { passedOf } from './flakiness/reruns.js'

export interface DiagnosisInputs {
  runner: TestRunner
  baseline: Baseline
  workspace: Workspace
  index: SourceIndex
  paths: PathMapper
  artifacts: CiArtifacts
  trackedFiles: string[]
  isTestCode: (path: string) => boolean
  changed?: ChangedLines
  change?: ChangeUnderTest
  stated: string[]
  settings: Pick<Settings, 'testCommand' | 'cacheDir'>
  withholding: Withholding
  progress: Progress
  budget: Budget
}

/** A test that did not run, as when time ran out, has neither passed nor failed. */
export interface Rerun {
  passed(failure: Failure): boolean
  failed(failure: Failure): boolean
}

const LARGEST_TEXT = 4 * 2 ** 20

/** What diagnosers can ask about the failures and the project. Costly answers are computed lazily, once. */
export class DiagnosisContext {
  private listing: Promise<Installed | undefined> | undefined
  private readonly texts = new Map<string, string>()
  private readonly usedCode = new Map<string, ReturnType<typeof codeUsedBy>>()
  private filesByFailure: Map<string, string[]> | undefined

  constructor(readonly inputs: DiagnosisInputs) {}

  onBase({ id }: Failure): OnBase {
    return this.inputs.change?.onBase(id) ?? 'unknown'
  }

  /** The packages of the Python that runs the tests. */
  async installed(): Promise<Installed | undefined> {
    return (await listInstalledForTests(this.inputs.runner, this.inputs.budget)) ?? this.installedAsRecorded()
  }

  /**
   * The packages as a green run records them, without running tests. Behind a wrapper such as tox, the tests
   * may use another Python. Undefined unless the two Pythons have the same version.
   */
  installedAsRecorded(): Promise<Installed | undefined> {
    const { workspace, settings, withholding, budget, runner } = this.inputs
    this.listing ??= listInstalled(workspace.checkout, { ...settings, withholding }, budget).then((found) =>
      found?.python === (runner.environment.python?.version ?? found?.python) ? found : undefined,
    )
    return this.listing
  }

  /** The top-level modules of the standard library and of the installed packages. */
  async installedModules(): Promise<string[]> {
    const { standard = [], packages = [] } = (await this.installed()) ?? {}
    return [...standard, ...packages.flatMap(({ modules }) => modules)]
  }

  /** Runs the failing tests again, with one thing changed. */
  async rerun(
    label: string,
    failures: readonly Failure[],
    change: Pick<RunRequest, 'environment' | 'patch'>,
  ): Promise<Rerun> {
    const { runner, budget } = this.inputs
    const select = failures.map(({ id }) => id)
    const mayRun = select.length > 0 && runner.hasProbe && !budget.exhausted
    const run = mayRun ? await runner.run({ label, select, ...change }, budget) : undefined
    const hasPassed = isAmong(run ? passedOf(run, select) : [])
    const hasFailed = isAmong(run ? idsWith(run, 'failed').flatMap(enclosingIds) : [])
    return { passed: ({ id }) => hasPassed(id), failed: ({ id }) => hasFailed(id) }
  }

  /** Empty for a file that is missing or huge. */
  text(path: string): string {
    const { repository } = this.inputs.workspace
    return getOrAdd(this.texts, path, () => {
      const stat = statOfLink(repository.absolute(path))
      return stat?.isFile() && stat.size < LARGEST_TEXT ? textOf(repository.read(path)) : ''
    })
  }

  testFile({ id }: Failure): string | undefined {
    return this.inputs.paths.resolveRelative(fileOfTest(id))
  }

  test({ id }: Pick<Failure, 'id'>): TestSource | undefined {
    const { index, paths } = this.inputs
    return findTest(id, index, (path) => paths.resolveRelative(path))
  }

  /** The test's function, with its decorators. */
  testText(failure: Failure): string {
    const test = this.test(failure)
    return test ? textOfTest(test, this.inputs.index) : ''
  }

  testModules(failure: Failure): string[] {
    const file = this.testFile(failure)
    return file ? modulesOf(file, this.inputs.index) : []
  }

  /** The test code that a failure uses. If it is not one test's failure, that is all of its test modules. */
  codeUsedBy(failure: Failure): { file: string; text: string }[] {
    const test = this.test(failure)
    if (!test) return this.testModules(failure).map((file) => ({ file, text: this.text(file) }))
    return getOrAdd(this.usedCode, placeName({ file: test.file, function: test.definition.name }), () =>
      codeUsedBy(test, this.inputs.index),
    )
  }

  /** The environment variables that the test sets, and that the source which it runs does not name. */
  unreadVariables(failure: Failure): string[] {
    const source = this.sourceRunBy(failure).map((file) => this.text(file))
    return variablesSetIn(
      this.codeUsedBy(failure)
        .map(({ text }) => text)
        .join('\n'),
    ).filter((name) => !source.some((text) => new RegExp(`["']${name}["']`).test(text)))
  }

  /** The files of the source that the test runs. */
  sourceRunBy({ id, frames }: Failure): string[] {
    const { baseline, isTestCode } = this.inputs
    this.filesByFailure ??= baseline.coverage?.filesRunBy(baseline.failures.map((failure) => failure.id))
    const files = [...(this.filesByFailure?.get(id) ?? []), ...frames.map(({ file }) => file)]
    return [...new Set(files)].filter((file) => !isTestCode(file))
  }

  /** The line of the checkout from which the error came. */
  origin({ frames }: Failure): { file: string; line: number; text: string; isInTest: boolean } | undefined {
    const { index, isTestCode } = this.inputs
    const last = frames.at(-1)
    return (
      last && { ...last, text: index.lines(last.file)[last.line - 1] ?? '', isInTest: isTestCode(last.file) }
    )
  }
}
