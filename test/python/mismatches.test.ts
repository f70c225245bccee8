import { expect, it } from 'vitest'
import { mismatchesOf } from '../../src/python/mismatches.js'
import { escaped, unescaped } from '../../src/python/syntax/strings.js'

it('pairs the strings that differ in two compared values', () => {
  const comparison = { actual: `['a', 'b\\n', "it's"]`, expected: `['a', 'b', 'it\\'s\\x00']` }
  expect(mismatchesOf({ message: '', comparison })).toEqual([
    ['b\n', 'b'],
    ["it's", "it's\0"],
  ])
})

it('gives both orders if only the message is known', () => {
  expect(mismatchesOf({ message: "assert 'a' == 'b'" })).toEqual([
    ['a', 'b'],
    ['b', 'a'],
  ])
})

it.each(['a\\n', 'it\'s "so"', '\r\n\t\x1b', 'é😀'])('writes %j so that it reads back', (text) => {
  for (const quote of `'"`) {
    expect(escaped(text, quote).replace(/\\./g, '')).not.toMatch(new RegExp(`[${quote}\\p{Cc}]`, 'u'))
    expect(unescaped(escaped(text, quote))).toBe(text)
  }
})
