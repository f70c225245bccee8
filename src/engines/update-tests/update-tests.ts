import { z } from 'zod'
import type { Budget } from '../../core/budget.js'
import { groupBy } from '../../core/collections.js'
import type { Progress } from '../../core/progress.js'
import type { Patch, ResultChange } from '../../core/types.js'
import { notPassed, withoutParameters } from '../../python/test-ids.js'
import type { TestRunner } from '../../runner/test-runner.js'
import { Draft } from './draft.js'

/** Each round updates one assertion in each test. */
const MOST_ROUNDS = 40
/** An edit that is asked for this often does not have the effect that it should. */
const MOST_REPEATS = 6

/** What the probe's `expectations` experiment finds for one test. The tests could have forged it. */
const findingSchema = z
  .array(
    z.object({
      edits: z.array(z.object({ file: z.string(), start: z.int(), end: z.int(), text: z.string() })),
      before: z.string(),
      after: z.string(),
    }),
  )
  .catch([])

export interface UpdateContext {
  runner: TestRunner
  /** The Python files of the tests. */
  testFiles: string[]
  /** The old and the new code of each hunk of the source. */
  rewrites: string[][]
  /** The tracked files in which a snapshot plugin may keep what these tests expect. */
  snapshotFiles: string[]
  /** The pytest option with which a test's snapshot plugin updates it. */
  snapshotOptionOf(id: string): string | undefined
  /** Null for a file that the update may not edit. */
  read(path: string): Buffer | null
  progress: Progress
  budget: Budget
}

export interface Update {
  patch: Patch
  changes: ResultChange[]
  /** The tests that still fail with it. */
  left: string[]
}

/** Edits what the tests expect until they pass. `start` has adapted them to a new interface. */
export async function updateTests(tests: string[], start: Patch, context: UpdateContext): Promise<Update> {
  const { runner, budget, progress } = context
  const draft = new Draft(context.read)
  for (const { path, after } of start) if (after) draft.write(path, after)
  const changes: ResultChange[] = []
  const repeats = new Map<string, number>()
  const timesAsked = ({ test, before, after }: ResultChange) => {
    const key = JSON.stringify([test, before, after])
    return repeats.set(key, (repeats.get(key) ?? 0) + 1).get(key) ?? 0
  }
  // New values give a parametrized test new ids, so whole test functions are run.
  let open = [...new Set(tests.map(withoutParameters))]
  await updateSnapshots(tests, draft, context)

  for (let round = 0; round < MOST_ROUNDS && open.length > 0 && !budget.exhausted; round++) {
    progress.status(`updating the tests, round ${round + 1}`)
    const experiment = {
      kind: 'expectations',
      test_files: context.testFiles,
      rewrites: context.rewrites,
    } as const
    const run = await runner.run(
      { label: 'test-update', patch: draft.patch, select: open, experiment },
      budget,
    )
    if (run.complete) open = notPassed(run, open)
    const found = [...(run.findings ?? [])]
      .filter(([id]) => run.results.get(id)?.outcome === 'failed')
      .flatMap(([test, finding]) => findingSchema.parse(finding).map((each) => ({ ...each, test })))
      .filter(({ edits }) => edits.every(({ file }) => context.read(file)))
      .filter((each) => timesAsked(each) <= MOST_REPEATS)
    const taken = draft.apply(found.map(({ edits }) => edits))
    if (!taken.includes(true)) break
    changes.push(
      ...found.filter((_, at) => taken[at]).map(({ test, before, after }) => ({ test, before, after })),
    )
  }
  return { patch: draft.patch, changes, left: tests.filter((id) => open.includes(withoutParameters(id))) }
}

async function updateSnapshots(tests: string[], draft: Draft, context: UpdateContext): Promise<void> {
  const { runner, snapshotFiles, budget } = context
  for (const [option, select] of groupBy(tests, context.snapshotOptionOf)) {
    if (!option) continue
    const given = runner.environment.direct?.environment ?? runner.environment.command.environment
    const environment = { PYTEST_ADDOPTS: `${given.PYTEST_ADDOPTS ?? ''} ${option}` }
    const request = { label: 'snapshot-update', patch: draft.patch, select, environment, snapshotFiles }
    for (const [path, content] of (await runner.run(request, budget)).files ?? [])
      if (content && context.read(path)) draft.write(path, content)
  }
}
