import { describe, expect, it } from 'vitest'
import { Coverage, toLineBits } from '../../src/core/coverage.js'
import type { TestResult, TestRun } from '../../src/core/types.js'
import { compare } from '../../src/runner/isolation/compare.js'
import { amend, doubtfulIn } from '../../src/runner/isolation/differences.js'

/** Each test's outcome, or the message of its failure. */
function runOf(tests: Record<string, string>): TestRun {
  const results = Object.entries(tests).map(([id, said]): [string, TestResult] => [
    id,
    said === 'passed' || said === 'skipped'
      ? { id, outcome: said, seconds: 0 }
      : { id, outcome: 'failed', message: said, seconds: 0 },
  ])
  return { results: new Map(results), collected: Object.keys(tests), complete: true, seconds: 1 }
}

const UNREACHABLE = 'OSError: [Errno 101] Network is unreachable'

describe('the tests that need the network', () => {
  it.each<[string, (hasNetwork: boolean, run: number) => string, boolean, number]>([
    ['fails alike everywhere', (_, run) => `assert <A at 0x7f${run}> in /tmp/${run}`, false, 1],
    ['has no service anywhere', (has) => (has ? 'OSError: Connection refused' : UNREACHABLE), false, 1],
    ['fails only in the suite', (_, run) => (run === 0 ? 'assert 0' : 'passed'), false, 2],
    ['fails every other time', (_, run) => (run % 2 === 0 ? 'assert 0' : 'passed'), false, 3],
    ['fails with a random value', (_, run) => `assert ${run} == -1`, false, 2],
    ['complains without it', (has) => (has ? 'passed' : UNREACHABLE), true, 1],
    ['skips without it', (has) => (has ? 'passed' : 'skipped'), true, 5],
    ['fails otherwise without it', (has) => `assert ${has ? 2 : 'None'} == 3`, true, 5],
  ])('are told from a test that %s', async (_, behave, isNeeding, reruns) => {
    let runs = 0
    const rerun = async (hasNetwork: boolean) => runOf({ 'a.py::t': behave(hasNetwork, runs++) })
    const needing = await compare({ baseline: await rerun(false), doubtful: ['a.py::t'], rerun })
    expect([needing, runs - 1]).toEqual([isNeeding ? ['a.py::t'] : [], reruns])
  })

  it('are those that complain, if there is no time to try', async () => {
    const baseline = runOf({ 'a.py::t': UNREACHABLE, 'a.py::u': 'assert 0' })
    const doubtful = baseline.collected
    expect(await compare({ baseline, doubtful, rerun: async () => undefined })).toEqual(['a.py::t'])
  })
})

it("doubts what did not pass, or with the job's results, only what differs from them", () => {
  const run = runOf({ 'a.py::ok': 'passed', 'a.py::bad': 'assert 1 == 2', 'a.py::skips': 'skipped' })
  expect(doubtfulIn(run, ['a.py', 'empty.py'])).toEqual(['a.py::bad', 'a.py::skips', 'empty.py'])
  expect(doubtfulIn(run, ['a.py', 'empty.py'], run.results)).toEqual([])
  const job = runOf({
    'a.py::ok': 'assert 0',
    'a.py::bad': 'assert 3 == 2',
    'a.py::skips': 'skipped',
    'b.py::t': 'passed',
  })
  expect(doubtfulIn(run, [], job.results)).toEqual(['a.py::ok', 'a.py::bad', 'b.py'])
})

it("takes an exception for the same, with its module's name or without", () => {
  const [ours, job] = ['shop.errors.Empty: a.b', 'Empty: a.b'].map((message) => runOf({ 'a.py::t': message }))
  expect(ours && doubtfulIn(ours, [], job?.results)).toEqual([])
})

it('amends a long run with the results and the lines of the tests that ran again', () => {
  const traced = (tests: Record<string, string>, line: number) => {
    const coverage = new Coverage()
    for (const id of Object.keys(tests)) coverage.add('m.py', id, toLineBits([line]))
    return { ...runOf(tests), coverage }
  }
  const first = traced({ 'a.py::t': 'assert 0', 'a.py::u': UNREACHABLE, 'b.py': UNREACHABLE }, 1)
  const run = amend(first, ['a.py::u', 'b.py'], traced({ 'a.py::u': 'passed', 'b.py::t': 'passed' }, 2))
  expect(
    [...run.results.values()].map(({ id, outcome }) => [
      id,
      outcome,
      run.coverage?.linesRunBy('m.py', new Set([id])),
    ]),
  ).toEqual([
    ['a.py::t', 'failed', new Set([1])],
    ['a.py::u', 'passed', new Set([2])],
    ['b.py::t', 'passed', new Set([2])],
  ])
})
