import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Coverage, toLineBits } from '../../src/core/coverage.js'

const ascending = (numbers: Iterable<number>) => [...new Set(numbers)].sort((a, b) => a - b)

it('packs lines as coverage.py does', () => {
  expect([...toLineBits([1, 7, 8])]).toEqual([0x82, 0x01])
})

it('answers as the plain list of its rows would, counting a test once across its phases', () => {
  const row = fc.record({
    test: fc.constantFrom('a', 'b', 'c', null),
    lines: fc.array(fc.integer({ min: 1, max: 700 }).map((line) => (line > 600 ? line : (line % 20) + 1))),
  })
  fc.assert(
    fc.property(fc.array(row), fc.integer({ min: 1, max: 20 }), (rows, line) => {
      const coverage = new Coverage()
      for (const { test, lines } of rows) coverage.add('f.py', test, toLineBits(lines))
      const running = new Set(rows.flatMap(({ test, lines }) => (test && lines.includes(line) ? test : [])))
      const linesOf = (test: string | null) =>
        ascending(rows.flatMap((each) => (each.test === test ? each.lines : [])))

      expect(coverage.testsRunning('f.py', [line])).toEqual(running)
      expect(coverage.counts('f.py', new Set('ab'))[line] ?? 0).toBe(
        Number(running.has('a')) + Number(running.has('b')),
      )
      expect(ascending(coverage.linesRunBy('f.py', new Set('c')))).toEqual(linesOf('c'))
      expect(ascending(coverage.linesRunOutsideTests('f.py'))).toEqual(linesOf(null))
    }),
    { seed: 1 },
  )
})

it('absorbs only the tests that it does not know', () => {
  const [mine, other] = [new Coverage(), new Coverage()]
  mine.add('f.py', 'known', toLineBits([1]))
  other.add('f.py', 'known', toLineBits([2]))
  other.add('f.py', 'new', toLineBits([3]))
  mine.absorb(other)
  expect(ascending(mine.linesRun('f.py'))).toEqual([1, 3])
})

it('counts the lines that a test ran once, whichever of its phases ran them', () => {
  const coverage = new Coverage()
  coverage.add('a.py', 'one', toLineBits([1, 2]))
  coverage.add('a.py', 'other', toLineBits([9]))
  coverage.add('a.py', 'one', toLineBits([2, 3]))
  coverage.add('b.py', 'one', toLineBits([1]))
  expect(Object.fromEntries(coverage.sizesOf(['one', 'unknown']))).toEqual({ one: 4, unknown: 0 })
})
