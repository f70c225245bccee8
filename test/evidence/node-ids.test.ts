import { expect, it } from 'vitest'
import { dottedNameOf, NodeIds, resultsOf } from '../../src/evidence/node-ids.js'

const ids = new NodeIds(
  ['api/tests/test_a.py', 'api/tests/unit/test_b.py', 'api/tests/unit/conftest.py'],
  'api',
)

it.each([
  ["from pytest's root in the project", 'tests.test_a', 'test_x', 'tests/test_a.py::test_x'],
  ["from pytest's root above it", 'api.tests.test_a.TestA', 'test_x', 'api/tests/test_a.py::TestA::test_x'],
  ['under --dist loadgroup', 'tests.test_a', 'test_x[a@b]@db', 'tests/test_a.py::test_x[a@b]'],
  ['of a module that cannot be collected', '', 'tests.unit.test_b', 'tests/unit/test_b.py'],
  ['of a folder that cannot be collected', '', 'tests.unit', 'tests/unit'],
  ['of another project', 'com.example.CartTest', 'total', undefined],
  ['of another project, that is also a folder here', 'com.example.CartTest', 'api', undefined],
  ["of pytest's internal error", 'pytest', 'internal', undefined],
])('maps a name %s', (_, classname, name, id) => {
  expect(ids.of({ classname, name })).toBe(id)
})

it('lets a failure win over the other entries of a test, and lists the names that fit no file', () => {
  const entry = { classname: 'tests.test_a', name: 'test_x', seconds: 0 }
  const outcomes = ['passed', 'failed', 'passed', 'skipped'] as const
  const stranger = { ...entry, classname: 'gone', outcome: 'failed' } as const
  const { results, unknown } = resultsOf(
    [...outcomes.map((outcome) => ({ ...entry, outcome })), stranger],
    ids,
  )
  expect(results.get('tests/test_a.py::test_x')?.outcome).toBe('failed')
  expect(unknown).toEqual(['gone::test_x'])
})

it('writes an id with dots and without its parameters', () => {
  expect(dottedNameOf('tests/test_a.py::TestA::test_x[a/b::c]')).toBe('tests.test_a.TestA.test_x')
})
