import type { Budget } from '../../core/budget.js'
import { groupBy, sum } from '../../core/collections.js'
import type { Failure, Patch } from '../../core/types.js'
import type { PathMapper } from '../../evidence/path-mapper.js'
import { isManifest, isNative } from '../../python/file-roles.js'
import { enclosingIds, fileOfTest } from '../../python/test-ids.js'
import { failureOf } from '../../python/tracebacks.js'
import type { TestRunner } from '../../runner/test-runner.js'
import type { Base } from '../../workspace/base.js'
import { passedOf } from '../flakiness/reruns.js'

/** A test's outcome on the base. `failed`: with the same exception type. `new`: missing or skipped there. */
export type OnBase = 'passed' | 'failed' | 'new' | 'unknown'

/** The change under test, and what the failing tests do without it. */
export interface ChangeUnderTest {
  files: string[]
  /** The patch from the checkout back to the base. Empty if the change is too large to revert. */
  back: Patch
  onBase(id: string): OnBase
}

const MOST_FILES = 500
const MOST_BYTES = 50 * 2 ** 20

export interface ChangeContext {
  runner: TestRunner
  paths: PathMapper
  budget: Budget
}

/** Runs the base's version of the failing tests on the base's code, in the current environment. */
export async function examineChange(
  base: Base,
  failures: readonly Failure[],
  { runner, paths, budget }: ChangeContext,
): Promise<ChangeUnderTest> {
  const files = await base.changedFiles()
  const back = files.length > MOST_FILES ? [] : await base.patchBack(files)
  // Keep manifests and compiled code: uv or tox would install or build the base's, changing the environment.
  const patch = back.filter(({ path }) => !isManifest(path) && !isNative(path))
  const bytes = sum(patch.map(({ before, after }) => (before?.length ?? 0) + (after?.length ?? 0)))
  const outcomes = new Map<string, OnBase>()
  const change = { files, back, onBase: (id: string) => outcomes.get(id) ?? 'unknown' }
  if (files.length > MOST_FILES || bytes > MOST_BYTES) return change

  for (const [name, inFile] of groupBy(failures, ({ id }) => fileOfTest(id))) {
    const file = paths.resolveRelative(name)
    const isNew = file && !(await base.read(file))
    if (isNew || patch.length === 0) for (const { id } of inFile) outcomes.set(id, isNew ? 'new' : 'failed')
  }
  const old = failures.filter(({ id }) => !outcomes.has(id))
  if (old.length === 0 || budget.exhausted) return change

  const select = old.map(({ id }) => id)
  const run = await runner.run({ label: 'base', patch, select }, budget)
  const passed = new Set(passedOf(run, select))
  for (const failure of old) {
    const failed = enclosingIds(failure.id)
      .map((id) => run.results.get(id))
      .find((result) => result?.outcome === 'failed')
    if (passed.has(failure.id)) outcomes.set(failure.id, 'passed')
    else if (!failed && run.complete && failure.id.includes('::')) outcomes.set(failure.id, 'new')
    else if (failed && failureOf(failed, paths).error.type === failure.error.type)
      outcomes.set(failure.id, 'failed')
  }
  return change
}
