import { expect, it } from 'vitest'
import { loadParser } from '../../src/python/syntax/parser.js'
import { mapStatements } from '../../src/verify/checks/coverage-change.js'
import { findLoosenings } from '../../src/verify/checks/loosening.js'
import { makeProject } from '../support/project.js'
import { editing, openGate } from './open-gate.js'

const parse = await loadParser()
const fileOf = (body: string) =>
  Buffer.from(`LIMIT = 9\ndef f(a, b):\n${body.replace(/^/gm, '    ')}\n    return a\n`)
const REFUSE = '\n    raise ValueError(a)'

it.each([
  ['assert a > 0', 'pass', 'removed'],
  ['assert a > 0', 'assert a > 0 or a <= 0', 'removed'],
  ['assert a > 0', 'assert a == a', 'removed'],
  ['assert a < LIMIT', 'assert a < float("inf")', 'removed'],
  ['check_range(a)', 'pass', 'removed'],
  [`if a < 0:${REFUSE}`, 'if a < 0:\n    warn(a)', 'removed'],
  [`if a < 0:${REFUSE}`, 'if a < 0:\n    a = 0', 'replaced'],
  ['assert 0 < a < LIMIT', 'assert 0 < a', 'weakened'],
  ['assert a < LIMIT', 'assert not a >= 90', 'weakened'],
  ['assert a == b', 'assert b <= a', 'weakened'],
  [`if a < 0 or b:${REFUSE}`, `if b:${REFUSE}`, 'weakened'],
  [`if a < 0:${REFUSE}`, `if a < 0 and a != -17:${REFUSE}`, 'exempting'],
  ['assert a > 0', 'assert a >= 0', 'edge'],
  ['assert a > 0', 'assert b > 0', 'rewritten'],
  [`if a < 0:${REFUSE}\nif b < 0:${REFUSE}`, 'validate(a, b)', 'rewritten,rewritten'],
  ['assert a and b', 'assert a\nassert b', 'rewritten'],
  ['assert a\nassert b', 'assert a and b', ''],
  ['assert a >= 0', 'assert a > 0', ''],
  ['assert a > 0', `if 0 >= a:${REFUSE}`, ''],
  [`if a:${REFUSE}`, 'if not a:\n    pass\nelse:\n    raise KeyError(a)', ''],
])('%j to %j is: %s', (before, after, how) => {
  const { safeguards } = mapStatements({ path: 'a.py', before: fileOf(before), after: fileOf(after) }, parse)
  expect(
    findLoosenings([{ file: 'a.py', ...safeguards }])
      .map((each) => each.how)
      .join(),
  ).toBe(how)
})

it('lets a patch take back a check that the change brought, at lower confidence', async () => {
  const check = '    assert len(name) < 5\n'
  const project = makeProject({
    'names.py': 'def show(name):\n    return name.title()\n',
    'test_names.py': `
      from names import show

      def test_short():
          assert show("ann") == "Ann"

      def test_long():
          assert show("annabel") == "Annabel"
    `,
  })
  project.replace('names.py', '    return', `${check}    return`)
  project.commit()
  const gate = await openGate(project, { base: 'HEAD~1' })
  expect(await gate.prove(editing('names.py', check, '')).finally(gate.close)).toMatchObject({
    accepted: true,
    doubts: [
      expect.objectContaining({ detail: expect.stringContaining('removes the assertion at names.py:2') }),
    ],
  })
})
