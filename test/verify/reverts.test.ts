import { expect, it } from 'vitest'
import { revertsChange } from '../../src/verify/reverts.js'

it.each([
  ['restores the line', 'a >= b\n', 'a > b\n', 'a >= b\n', true],
  ['restores a part of it', 'a >= b\n', 'x > b\n', 'x >= b\n', true],
  ['deletes what was added', 'a\n', 'a\nb\n', 'a\n', true],
  ['mends what was added', 'a\n', 'a\nb > c\n', 'a\nb >= c\n', false],
  ['edits another line', 'a\nz\nb\n', 'x\nz\nb\n', 'x\nz\nc\n', false],
])('a patch that %s', (_, base, before, after, undoes) => {
  expect(
    revertsChange(
      { path: 'a.py', before: Buffer.from(before), after: Buffer.from(after) },
      Buffer.from(base),
    ),
  ).toBe(undoes)
})
