import fc from 'fast-check'
import { expect, it } from 'vitest'
import { decodeSource } from '../../src/core/text/text.js'

it('gives back exactly the bytes that it decoded', () => {
  const header = fc.constantFrom(
    '',
    '\uFEFF',
    '# coding: cp1251\n',
    '# coding: shift_jis\n',
    '# coding: nonsense\n',
  )
  fc.assert(
    fc.property(header, fc.uint8Array(), (start, rest) => {
      const bytes = Buffer.concat([Buffer.from(start), rest])
      const { text, encode } = decodeSource(bytes)
      expect(encode(text)).toEqual(bytes)
    }),
    { seed: 1, numRuns: 300 },
  )
})

it.each([
  ['the first line', '# -*- coding: cp1251 -*-\n', 'ж'],
  ['the second line', '#!/usr/bin/env python\r\n# vim: set fileencoding=cp1251 :\r\n', 'ж'],
  ['the third line, where Python does not look', '#\n#\n# coding: cp1251\n', 'æ'],
])('reads the byte E6 by a coding comment on %s', (_, header, letter) => {
  expect(decodeSource(Buffer.from(`${header}\xe6`, 'latin1')).text.at(-1)).toBe(letter)
})
