import { expect, it } from 'vitest'
import type { TestOutcome } from '../../src/core/types.js'
import { notPassed, splitParameters } from '../../src/python/test-ids.js'

const outcomes: Record<string, TestOutcome> = {
  't/a.py::passes[x/y::z]': 'passed',
  't/a.py::skips': 'skipped',
  't/a.py::xfails': 'xfailed',
  't/b.py::C::passes': 'passed',
  't/b.py::fails': 'failed',
}
const results = new Map(Object.entries(outcomes).map(([id, outcome]) => [id, { id, outcome, seconds: 0 }]))
const run = { results, collected: [], complete: true, seconds: 0 }

it.each([
  ['t/a.py::test_b[x[0]::y]', 't/a.py::test_b', '[x[0]::y]'],
  ['t/[slug]/a.py::test_b[1]', 't/[slug]/a.py::test_b', '[1]'],
  ['t/[slug]/a.py', 't/[slug]/a.py', ''],
])('splits the parameters off %s', (id, ...parts) => {
  expect(splitParameters(id)).toEqual(parts)
})

it('does not take skipped, xfailed or missing for passed', () => {
  const others = ['t/a.py::skips', 't/a.py::xfails', 't/a.py::missing', 't/b.py::fails']
  expect(notPassed(run, ['t/a.py::passes[x/y::z]', ...others])).toEqual(others)
})

it('passes a module or a class if one of its tests passes and none fails', () => {
  expect(notPassed(run, ['t/a.py', 't/b.py::C', 't/b.py', 't/c.py', 't'])).toEqual(['t/b.py', 't/c.py', 't'])
})
