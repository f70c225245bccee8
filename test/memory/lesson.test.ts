import { expect, it } from 'vitest'
import { Secrets } from '../../src/core/secrets/secrets.js'
import { kindOfEdit } from '../../src/memory/edit-kinds.js'
import { lessonOf, signatureOf } from '../../src/memory/lesson.js'
import { loadParser } from '../../src/python/syntax/parser.js'

it.each([
  ['if a > b:', 'if a >= b:', 'comparison'],
  ['if a is None:', 'if a is not None:', 'comparison'],
  ['if a not in b:', 'if a in b:', 'comparison'],
  ['if not a:', 'if a:', 'negation'],
  ['f(strict=True)', 'f(strict=False)', 'negation'],
  ['return a * b', 'return a // b', 'operator'],
  ['a[1:-2]', 'a[1:-1]', 'number'],
  ['range(n)', 'range(n + 1)', 'number'],
  ['row["nmae"]', 'row["name"]', 'string'],
  ['', '@property', 'decorator'],
  ['except KeyError:', 'except (KeyError, IndexError):', 'exception'],
  ['a.lstrip()', 'a.strip()', 'attribute'],
  ['min(a)', 'max(a)', 'name'],
  ['', 'if not items: return 0', 'guard'],
  ['if a:', 'if a and b:', 'condition'],
  ['f(a)', 'f(a, b)', 'argument'],
  ['return a', 'return int(a)', 'conversion'],
  ['key = name', 'key = name.lower()', 'conversion'],
  ['', 'seen.add(a)', 'addition'],
  ['a.sort()', '', 'removal'],
  ['return a[0]', 'yield from b', 'rewrite'],
])('takes %j to %j for a change of kind %s', (before, after, kind) => {
  expect(kindOfEdit(before, after)).toBe(kind)
})

it('keeps of a failure its errors and words, and no data or secret', async () => {
  const secrets = new Secrets(['correct-horse-battery-staple'])
  const failure = signatureOf(
    [
      {
        id: 'tests/test_login.py::test_expiredToken[alice]',
        message: "jwt.Invalid: bad token 'bob@example.org'",
      },
      {
        id: 'tests/test_login.py::test_x',
        message: 'assert session42 == correct-horse-battery-staple\nlog line',
      },
    ],
    secrets,
  )
  expect(failure).toEqual({
    errors: ['Invalid', 'AssertionError'],
    words: ['login', 'expired', 'token', 'bad'],
  })

  const before = 'class A:\r\n    def f(self):\r\n        return g("correct-horse-battery-staple", 1)\r\n'
  const patch = [{ path: 'a.py', before: Buffer.from(before), after: Buffer.from(before.replace('1', '2')) }]
  expect(lessonOf(failure, patch, await loadParser(), secrets).edits).toEqual([
    { file: 'a.py', function: 'A.f', kind: 'number', from: 'return g("***", 1)', to: 'return g("***", 2)' },
  ])
})
