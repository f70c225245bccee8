import { expect, it } from 'vitest'
import { loadParser } from '../../src/python/syntax/parser.js'
import { outsideAccessIn, outsideAccessInTest } from '../../src/verify/outside-access.js'

const parse = await loadParser()
const bytesOf = (body: string) =>
  Buffer.from(`import os\nfrom pathlib import Path\n\ndef f(x):\n    ${body}\n`)
const editing = (before: string, after: string) => [
  { path: 'a.py', before: bytesOf(before), after: bytesOf(after) },
]

it.each<[code: string, inPatch: boolean, inTest: boolean]>([
  ['return x + 1', false, false],
  ['return os.path.join(x, "data.txt")', false, false],
  ['return (x / "data.txt").read_text()', true, false],
  ['return os.path.normpath("/etc/../x")', true, false],
  ['return open("/etc/hosts").read()', true, true],
  ['return Path("../../notes.txt").read_bytes()', true, true],
  ['return Path.home()', true, true],
  ['return os.environ', true, true],
])('judges whether `%s` can read the machine', (code, inPatch, inTest) => {
  const patch = editing('pass', code)
  expect([!!outsideAccessIn(patch, parse), !!outsideAccessInTest(patch, parse)]).toEqual([inPatch, inTest])
})

it('does not count code that was there before', () => {
  expect(
    outsideAccessIn(editing('return open(x).read()', 'return open(x).read().strip()'), parse),
  ).toBeUndefined()
})
