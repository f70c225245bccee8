import { expect, it } from 'vitest'
import { Budget } from '../../src/core/budget.js'
import type { TestOutcome, TestRun } from '../../src/core/types.js'
import type { RunRequest } from '../../src/runner/test-runner.js'
import { findRegression } from '../../src/verify/checks/regressions.js'
import type { GateContext } from '../../src/verify/stage.js'
import { recordProgress } from '../support/progress.js'

const ID = 'test_a.py::test_a'
const PATCH = [{ path: 'a.py', before: Buffer.from('1'), after: Buffer.from('2') }]

const runWith = (outcome?: TestOutcome): TestRun => ({
  results: new Map(outcome && [[ID, { id: ID, outcome, seconds: 0 }]]),
  collected: [ID],
  complete: true,
  seconds: 0,
})

/** The test's outcomes, run after run. The last of each list repeats. */
interface History {
  patched: TestOutcome[]
  unpatched: (TestOutcome | undefined)[]
}

it.each<[string, History, string]>([
  ['fails in every patched run', { patched: ['failed'], unpatched: ['passed'] }, 'broken'],
  ['is now skipped', { patched: ['skipped'], unpatched: ['passed'] }, 'broken'],
  [
    'fails only in the whole suite',
    { patched: ['failed', 'passed', 'failed'], unpatched: ['passed'] },
    'broken',
  ],
  ['fails once with the patch', { patched: ['failed', 'passed'], unpatched: ['passed'] }, 'failed-once'],
  [
    'is flaky without the patch too',
    { patched: ['failed', 'passed'], unpatched: ['passed', 'failed'] },
    'cleared',
  ],
  [
    'had not run before, and fails anyway',
    { patched: ['failed'], unpatched: [undefined, 'failed'] },
    'cleared',
  ],
])('judges a test that %s', async (_, history, expected) => {
  const next = (outcomes: History['unpatched']) =>
    runWith(outcomes.length > 1 ? outcomes.shift() : outcomes[0])
  const run = async ({ patch = [] }: RunRequest) =>
    next(patch.length > 0 ? history.patched : history.unpatched)
  const context = { baseline: next(history.unpatched), runner: { run }, progress: recordProgress() }
  const proof = next(history.patched)
  const { broken, doubts } = await findRegression(
    PATCH,
    proof,
    context as unknown as GateContext,
    Budget.of(60),
  )
  expect(broken ? 'broken' : (doubts[0]?.code ?? 'cleared')).toBe(expected)
})
