import { isAmong } from '../../core/collections.js'
import { mergePatches } from '../../core/patches/diff.js'
import { count } from '../../core/text/words.js'
import type { Patch } from '../../core/types.js'
import { definitionAt } from '../../python/syntax/outline.js'
import { enclosingIds, fileOfTest, notPassed, withoutParameters } from '../../python/test-ids.js'
import { under } from '../../runner/conditions.js'
import { type Finding, fail, failedTest, type GateContext, notRun, pass } from '../stage.js'

/** Another day, month, weekday and hour, but not so late that a fixture is likely to have expired. */
const CLOCK_SHIFT_SECONDS = (32 * 24 + 5) * 3600 + 1000

const NO_TIME = 'the run did not finish in the time allowed'

/** New values give a parametrized test new ids, so whole test functions are run. */
const functionsOf = (tests: string[]) => [...new Set(tests.map(withoutParameters))]

/** An update that passes without the change too has stopped testing what the change does. */
export async function checkFailsOnBase(
  patch: Patch,
  updated: string[],
  context: GateContext,
): Promise<Finding> {
  const { change, runner, budget } = context
  if (!change?.revert.length) {
    const detail = 'There is no change to the source that the updated tests could be shown to depend on.'
    return notRun('fails-on-base', 'there is no other version of the source', [
      { code: 'no-base-contrast', detail },
    ])
  }
  const onBase = mergePatches([change.revert, patch])
  if (!onBase)
    return fail('fails-on-base', 'it edits lines that the change edits too, and so cannot be run on the base')
  const select = functionsOf(updated)
  const run = await runner.run({ label: 'test-update-on-base', patch: onBase, select }, budget)
  if (budget.exhausted) return fail('fails-on-base', NO_TIME)
  const fails = isAmong(notPassed(run, select))
  const passing = select.find((id) => !fails(id))
  return passing
    ? fail('fails-on-base', `${passing} would pass without the change too`)
    : pass('fails-on-base', `${count(select.length, 'updated test')} would fail without the change`)
}

/** Each run has a temporary folder of its own. */
export async function checkRepeatable(
  patch: Patch,
  updated: string[],
  { runner, budget }: GateContext,
): Promise<Finding> {
  const select = functionsOf(updated)
  const environment = under({ seed: 2, clock: Date.now() / 1000 + CLOCK_SHIFT_SECONDS })
  const run = await runner.run({ label: 'test-update-again', patch, select, environment }, budget)
  const [failed] = notPassed(run, select)
  return failed
    ? failedTest('repeatable', run, failed, 'with other seeds, another folder and a later date, ')
    : pass('repeatable', 'the new values are the same with other seeds, another folder and a later date')
}

/** The tests in the edited modules must still run all the source that only they ran. */
export async function checkKeptCoverage(
  patch: Patch,
  updated: string[],
  context: GateContext,
): Promise<Finding> {
  const { runner, baseline, budget, index, isTestCode } = context
  const before = baseline.coverage
  if (!before) {
    const detail =
      'Coverage was not compared, because Regreen cannot trace the tests under this test command.'
    return notRun('coverage', 'the test command cannot be traced', [{ code: 'no-coverage', detail }])
  }
  const modules = [...new Set(baseline.collected.map(fileOfTest))].filter((module) =>
    patch.some(({ path }) => `/${path}`.endsWith(`/${module}`)),
  )
  const select = [...modules, ...functionsOf(updated)]
  // Another seed, so that this run also shows a value that depends on one.
  const run = await runner.run(
    { label: 'coverage-after', patch, select, trace: 'lines', environment: under({ seed: 3 }) },
    budget,
  )
  if (!run.complete || !run.coverage) return fail('coverage', NO_TIME)
  const [failed] = notPassed(run, functionsOf(updated))
  if (failed) return failedTest('repeatable', run, failed, 'with other seeds, ')

  const isSelected = (id: string) => enclosingIds(id).some((holder) => select.includes(holder))
  const [own, others] = [true, false].map(
    (wanted) => new Set(before.tests.filter((id) => isSelected(id) === wanted)),
  ) as [Set<string>, Set<string>]
  // An edit of a doctest moves the lines of its file, and changes only what is printed.
  for (const file of before.files.filter(
    (path) => !isTestCode(path) && !patch.some((edit) => edit.path === path),
  )) {
    const kept = new Set([...run.coverage.linesRun(file), ...before.linesRunBy(file, others)])
    // pytest calls methods such as `__repr__` to explain a failure.
    const isOrdinary = (line: number) =>
      !/\.__(?!init|call)\w+__$/.test(definitionAt(index.outline(file), line)?.name ?? '.__module__')
    const lost = [...before.linesRunBy(file, own)].find((line) => !kept.has(line) && isOrdinary(line))
    if (lost) return fail('coverage', `the tests used to reach ${file}:${lost}, and now none does`)
  }
  return pass('coverage', 'the tests still reach all the source that they reached')
}
