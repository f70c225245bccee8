import { expect, it } from 'vitest'
import { loadParser } from '../../src/python/syntax/parser.js'
import { lostStatements, mapStatements } from '../../src/verify/checks/coverage-change.js'

const parse = await loadParser()
const BEFORE = 'def f(a):\n    if a:\n        log(a)\n    return a\n'

it.each([
  ['moves down', 'def f(a):\n    a = 1\n    if a:\n        log(a)\n    return a\n', [1, 2, 3, 4, 5], []],
  ['is deleted', 'def f(a):\n    return a\n', [1, 2], []],
  ['is cut off by a condition', 'def f(a):\n    if not a:\n        log(a)\n    return a\n', [1, 2, 4], [3]],
  [
    'is indented out of reach',
    'def f(a):\n    if 0:\n        if a:\n            log(a)\n    return a\n',
    [1, 2, 5],
    [2, 3],
  ],
])('knows what is lost when code %s', (_, text, runAfter, lost) => {
  const statements = mapStatements(
    { path: 'a.py', before: Buffer.from(BEFORE), after: Buffer.from(text) },
    parse,
  )
  const [all, none] = [new Set([1, 2, 3, 4]), new Set<number>()]
  const lostWith = (byPassingBefore: Set<number>, byOthers: Set<number>) =>
    Object.values(
      lostStatements(statements, {
        byPassingBefore,
        byFailingBefore: all,
        byOthers,
        after: new Set(runAfter),
      }),
    ).map((found) => found.map(({ line }) => line))
  expect(lostWith(all, none)).toEqual([lost, []])
  expect(lostWith(none, none)).toEqual([[], lost])
  expect(lostWith(all, all)).toEqual([[], []])
})
