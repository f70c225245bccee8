import { expect, it } from 'vitest'
import { applySpans } from '../../../src/core/patches/spans.js'
import type { Files } from '../../../src/engines/search/context/files.js'
import type { Proposal } from '../../../src/engines/search/proposal.js'
import { simplified } from '../../../src/engines/search/simplify.js'
import { loadParser } from '../../../src/python/syntax/parser.js'

const parse = await loadParser()

it.each([
  ['1 + f(x)', '1 + f(x) - 1', 'f(x)'],
  ['a - b', 'a - -b', 'a + b'],
  ['n + 2', 'n + 2 - 1', 'n + 1'],
  ['2 * 3', '2 * 1', '2'],
  ['s / (len(x) + 1)', 's / (len(x) + 0)', 's / len(x)'],
  ['not a', 'not not a', 'a'],
  ['a == b', 'not a == b', 'a != b'],
  ['a and b', 'a and a', 'a'],
  // Neither is safe: sets are only partly ordered, and the project wrote the other itself.
  ['a < b', 'not a < b', undefined],
  ['f(x * 1, a)', 'f(x * 1, b)', undefined],
])('%s, edited to %s, becomes %s', (before, after, expected) => {
  const text = `y = ${before}\n`
  const files = { text: () => text, parse } as unknown as Files
  const changes = [{ file: 'a.py', start: 4, end: text.length - 1, text: after }]

  const plain = simplified({ changes, explanation: '' } as unknown as Proposal, files)

  expect(plain && applySpans(text, plain.changes)).toBe(expected && `y = ${expected}\n`)
})
