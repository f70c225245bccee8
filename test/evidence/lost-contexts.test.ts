import { expect, it } from 'vitest'
import { Coverage, toLineBits } from '../../src/core/coverage.js'
import { hasLostContexts, lacksTracedLines } from '../../src/evidence/lost-contexts.js'
import { dedent } from '../support/files.js'

const SOURCE = dedent(`
  def take(
      count,
      items=(),
  ):
      """The first ones."""
      for item in items:
          if count:
              print(item)
      return items

  def opened():
      print("before")
      yield
      print("after")
`)

it.each<[string, number[][], boolean]>([
  [
    'every test enters at the top',
    [
      [6, 9],
      [6, 7, 9],
      [6, 7, 8, 9],
    ],
    false,
  ],
  ['a loop has two tests, and the rest one', [[6, 9], [6, 7], [8]], true],
  ['one test has it all', [[6, 7, 8, 9], [], []], true],
  ['each of two processes credits one test', [[6, 9], [6, 9], [], [], [], []], true],
  [
    'a generator ends in another test',
    [
      [6, 9, 12, 13],
      [6, 9],
      [6, 9, 14],
    ],
    false,
  ],
  [
    'a test imports the module',
    [
      [1, 3, 6, 9],
      [6, 9],
      [6, 9],
    ],
    false,
  ],
])('where %s, %j has lost contexts: %s', (_, linesOfTests, isLost) => {
  const coverage = new Coverage()
  for (const [at, lines] of linesOfTests.entries())
    if (lines.length > 0) coverage.add('a.py', `test_${at}`, toLineBits(lines))
  expect(hasLostContexts(coverage, linesOfTests.length, () => Buffer.from(SOURCE))).toBe(isLost)
})

it("notices that the job's coverage lacks what a failing test was seen to run", () => {
  const coverageOf = (rows: Record<string, number[]>) => {
    const coverage = new Coverage()
    for (const [test, lines] of Object.entries(rows)) coverage.add('a.py', test, toLineBits(lines))
    return coverage
  }
  const traced = coverageOf({ failing: [6, 7, 8, 9] })
  expect(lacksTracedLines(coverageOf({ other: [6, 7, 9], failing: [8] }), traced)).toBe(true)
  expect(lacksTracedLines(coverageOf({ other: [6, 7, 9], failing: [6, 7, 9] }), traced)).toBe(false)
})
