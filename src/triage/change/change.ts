import type { Budget } from '../../core/budget.js'
import { groupBy, sum } from '../../core/collections.js'
import type { Coverage } from '../../core/coverage.js'
import type { RoleOf } from '../../core/fix-policy.js'
import type { Failure, Patch } from '../../core/types.js'
import type { PathMapper } from '../../evidence/path-mapper.js'
import { isManifest, isNative } from '../../python/file-roles.js'
import type { Parse } from '../../python/syntax/parser.js'
import { enclosingIds, fileOfTest } from '../../python/test-ids.js'
import { failureOf } from '../../python/tracebacks.js'
import type { TestRunner } from '../../runner/test-runner.js'
import type { SourceIndex } from '../../source/source-index.js'
import type { Base } from '../../workspace/base.js'
import { passedOf } from '../flakiness/reruns.js'
import { type Culprit, findCulprits, keyOf } from './culprits.js'
import { type FirstAnswer, firstAnswerFor } from './first-answer.js'
import { type ChangedHunk, sourceHunksOf } from './hunks.js'

/** A test's outcome on the base. `failed`: with the same exception type. `new`: missing or skipped there. */
export type OnBase = 'passed' | 'failed' | 'new' | 'unknown'

const MOST_FILES = 500
const MOST_BYTES = 50 * 2 ** 20

export interface ChangeInputs {
  paths: PathMapper
  index: SourceIndex
  roleOf: RoleOf
  parse: Parse
  isTracked(path: string): boolean
}

/** The change under test, and what the failing tests do without it or without a part of it. */
export class ChangeUnderTest {
  readonly culprits: Culprit[] = []
  /** The hunks that change the source's code or data. */
  readonly hunks: ChangedHunk[]
  private readonly outcomes = new Map<string, OnBase>()
  private readonly searched = new Set<string>()

  private constructor(
    readonly files: string[],
    /** The patch from the checkout back to the base. Empty if the change is too large to revert. */
    readonly back: Patch,
    private readonly inputs: ChangeInputs,
  ) {
    this.hunks = sourceHunksOf(back, inputs)
  }

  static async since(base: Base, inputs: ChangeInputs): Promise<ChangeUnderTest> {
    const files = await base.changedFiles()
    const back = files.length > MOST_FILES ? [] : await base.patchBack(files)
    const bytes = sum(back.map(({ before, after }) => (before?.length ?? 0) + (after?.length ?? 0)))
    return new ChangeUnderTest(files, bytes > MOST_BYTES ? [] : back, inputs)
  }

  /** The first answers that the experiments so far allow. */
  answersFor(failures: readonly Failure[], mask: (text: string) => string): FirstAnswer[] {
    return this.culprits.flatMap(({ hunks, tests }) => {
      const ours = failures.filter(({ id }) => tests.includes(id))
      return ours.length > 0 ? firstAnswerFor(hunks, ours, mask) : []
    })
  }

  onBase(id: string): OnBase {
    return this.outcomes.get(id) ?? 'unknown'
  }

  /** Runs the experiments for those of the failures that an earlier call had no time for, or did not have. */
  async examine(
    failures: readonly Failure[],
    runner: TestRunner,
    coverage: Coverage | undefined,
    budget: Budget,
  ) {
    await this.runBase(
      failures.filter(({ id }) => !this.outcomes.has(id)),
      runner,
      budget,
    )
    const broken = failures.filter(({ id }) => this.onBase(id) === 'passed' && !this.searched.has(id))
    const isAllSource = this.files.every((file) => /^(source|docs)$/.test(this.inputs.roleOf(file)))
    const context = { hunks: this.hunks, isAllSource, coverage, runner, budget }
    for (const found of await findCulprits(broken, context)) {
      const known = this.culprits.find(({ hunks }) => keyOf(hunks) === keyOf(found.hunks))
      if (known) known.tests = [...known.tests, ...found.tests]
      else this.culprits.push(found)
    }
    const settled = budget.exhausted
      ? this.culprits.flatMap(({ tests }) => tests)
      : broken.map(({ id }) => id)
    for (const id of settled) this.searched.add(id)
  }

  /** Runs the base's version of the tests on the base's code, in the current environment. */
  private async runBase(failures: readonly Failure[], runner: TestRunner, budget: Budget): Promise<void> {
    const { outcomes, inputs, back, files } = this
    if (back.length === 0 && files.length > 0) return
    // Keep manifests and compiled code: uv or tox would install or build the base's, changing the environment.
    const patch = back.filter(({ path }) => !isManifest(path) && !isNative(path))
    for (const [name, inFile] of groupBy(failures, ({ id }) => fileOfTest(id))) {
      const file = inputs.paths.resolveRelative(name)
      const isNew =
        back.some(({ path, after }) => path === file && !after) || (file && !inputs.isTracked(file))
      if (isNew || patch.length === 0) for (const { id } of inFile) outcomes.set(id, isNew ? 'new' : 'failed')
    }
    const old = failures.filter(({ id }) => !outcomes.has(id))
    if (old.length === 0 || budget.exhausted) return

    const select = old.map(({ id }) => id)
    const run = await runner.run({ label: 'base', patch, select }, budget)
    const passed = new Set(passedOf(run, select))
    for (const failure of old) {
      const failed = enclosingIds(failure.id)
        .map((id) => run.results.get(id))
        .find((result) => result?.outcome === 'failed')
      if (passed.has(failure.id)) outcomes.set(failure.id, 'passed')
      else if (!failed && run.complete && failure.id.includes('::')) outcomes.set(failure.id, 'new')
      else if (failed && failureOf(failed, inputs.paths).error.type === failure.error.type)
        outcomes.set(failure.id, 'failed')
      else if (run.complete) outcomes.set(failure.id, 'unknown')
    }
  }
}
