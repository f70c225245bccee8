import { expect, test } from 'vitest'
import { Coverage, toLineBits } from '../../src/core/coverage.js'
import type { Failure } from '../../src/core/types.js'
import type { LocateEvidence } from '../../src/locate/evidence.js'
import { type Ablation, locate } from '../../src/locate/locate.js'
import { findTest } from '../../src/source/test-source.js'
import { makeFailure } from '../support/failures.js'
import { makeProject } from '../support/project.js'
import { indexOf } from '../support/source.js'

const index = await indexOf(
  makeProject({
    'shop.py': `
      from math import floor as rounded
      BASE = 5
      RATE = BASE * 2


      def alpha(x):
          return x


      def beta(x):
          return x


      class Box:
          limit = 3

          def __repr__(self):
              return self.label()

          def label(self):
              return "box"

          def cost(self):
              return rounded(self.limit * RATE)
      `,
    'test_shop.py': `
      def test_one():
          assert run() == 1


      def test_beta():
          assert run() == 1


      def test_two():
          assert beta(1) == 1


      def test_repr():
          assert repr(thing) == "box"


      def test_named():
          assert thing.label() == "crate"
      `,
  }),
)

const [ALPHA, BETA, REPR, LABEL, COST] = [7, 11, 18, 21, 24]

function evidenceOf(
  name: string,
  lines: number[],
  failure: Partial<Failure> = {},
  more: Partial<LocateEvidence> = {},
): LocateEvidence {
  const id = `test_shop.py::${name}`
  const coverage = new Coverage()
  if (lines.length > 0) coverage.add('shop.py', id, toLineBits(lines))
  if (lines.length > 0) coverage.add('test_shop.py', id, toLineBits([2]))
  coverage.add('shop.py', 'passing', toLineBits([ALPHA, BETA]))
  return {
    failures: [makeFailure(id, failure)],
    passing: new Set(['passing']),
    coverage,
    index,
    isTestCode: (path) => path.startsWith('test_'),
    sourceOfTest: (test) => findTest(test, index, (path) => path),
    ...more,
  }
}

const at = (...lines: number[]) => new Map([['shop.py', new Set(lines)]])
const both = [ALPHA, BETA]

test.each<[Ablation[], LocateEvidence, string]>([
  [
    ['traceback'],
    evidenceOf('test_one', both, { frames: [{ file: 'shop.py', line: BETA }] }),
    'the exception is raised here',
  ],
  [['change'], evidenceOf('test_one', both, {}, { changed: at(BETA) }), 'the change edits lines'],
  [['change'], evidenceOf('test_one', both, {}, { changed: at(BETA - 1) }), 'the change edits it'],
  [['flips'], evidenceOf('test_one', both, {}, { flips: at(BETA) }), 'makes the failing tests pass'],
  [['namedByTest', 'sharedWords'], evidenceOf('test_beta', both), 'named after it'],
])('%j breaks a tie, and says why', (signals, evidence, reason) => {
  const [first, second] = locate(evidence)
  expect([first?.function, second?.function]).toEqual(['beta', 'alpha'])
  expect(first?.reasons).toEqual(
    expect.arrayContaining([
      'run by 1 of 1 failing test and 1 of 1 passing',
      expect.stringContaining(reason),
    ]),
  )
  expect([first?.ochiai, second?.ochiai]).toEqual([1 / Math.sqrt(2), 1 / Math.sqrt(2)])
  expect((first?.score ?? 0) + (second?.score ?? 0)).toBeCloseTo(1)
  expect(locate(evidence, signals).map(({ score }) => score)).toEqual([0.5, 0.5])
})

test('words shared with the failing test break a tie', () => {
  const evidence = evidenceOf('test_two', both)
  expect([locate(evidence)[0]?.function, locate(evidence, ['sharedWords'])[0]?.function]).toEqual([
    'beta',
    'alpha',
  ])
})

test('a repr that only describes the failure comes last, unless the test asks for it', () => {
  const first = (name: string) => locate(evidenceOf(name, [ALPHA, REPR, LABEL]))[0]?.function
  expect(['test_one', 'test_repr', 'test_named'].map(first)).toEqual(['alpha', 'Box.__repr__', 'Box.label'])
})

test('constants, class attributes and imports are suspected through the code that reads them', () => {
  const suspects = locate(evidenceOf('test_one', [COST]))
  expect(suspects.map((suspect) => suspect.function).sort()).toEqual(['<module>', 'Box', 'Box.cost'])
  expect(suspects[0]?.function).toBe('Box.cost')
  const module = suspects.find((suspect) => suspect.function === '<module>')
  expect(module).toMatchObject({ ochiai: 0, lines: [{ line: 3 }, { line: 2 }, { line: 1 }] })
  expect(module?.reasons[0]).toContain('`RATE`')
  expect(locate(evidenceOf('test_one', [COST], {}, { changed: at(2) }))[0]).toMatchObject({
    function: '<module>',
    line: 2,
  })
})

test.each([
  ['a syntax error', { frames: [{ file: 'shop.py', line: 3 }] }, '<module>', 3],
  ['a missing name', { message: "ImportError: cannot import name 'gamma' from 'shop'" }, '<module>', 1],
  ['a test that only names it', { id: 'test_shop.py::test_two' }, 'beta', BETA],
])('without coverage, %s still gives a place', (_, failure, name, line) => {
  expect(locate(evidenceOf('test_one', [], failure))).toMatchObject([{ function: name, line }])
})
