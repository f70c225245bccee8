import { expect, it } from 'vitest'
import { missingMember } from '../../../src/engines/search/templates/series.js'
import { inFunction, testMending } from './mended.js'
import { variantsOf } from './variants.js'

const inPoint = (...body: string[]) =>
  `class Point:\n    def __init__(self, x, y, z):\n        self.x, self.y, self.z = x, y, z\n\n    def f(self, other):\n${body.map((line) => `        ${line}\n`).join('')}`

testMending([
  [
    'an entry, in its place',
    inPoint('return {"x": self.x, "z": self.z}  # here'),
    '"x": self.x',
    '"x": self.x, "y": self.y',
  ],
  ['an item', inPoint('return (self.x, self.y)  # here'), '(self.x, self.y)', '(self.x, self.y, self.z)'],
  [
    'a clause',
    inPoint('return self.x == other.x and self.y == other.y  # here'),
    'other.y',
    'other.y and self.z == other.z',
  ],
  [
    'a clause on a line of its own',
    inPoint('return (  # here', '    self.x == other.x', '    and self.y == other.y', ')'),
    'other.y',
    'other.y\n            and self.z == other.z',
  ],
  [
    'a parameter that is not stored',
    inFunction('self, a, b, c', 'self._a = a', 'self._b = b  # here'),
    '_b = b',
    '_b = b\n    self._c = c',
  ],
  [
    'a block for an optional parameter',
    inFunction('out, page, sort', 'if page:  # here', '    out["page"] = page'),
    '= page',
    '= page\n    if sort:\n        out["sort"] = sort',
    { testCode: 'f({}, None, sort="a")' },
  ],
  [
    'a check, with its message',
    inFunction('n, m', 'if n < 0:  # here', '    raise ValueError("bad n\\n")', 'return n * m'),
    '    return',
    '    if m < 0:\n        raise ValueError("bad m\\n")\n    return',
    { testCode: 'pytest.raises(ValueError)' },
  ],
  [
    'a key that is not copied',
    inFunction('out, row', 'out["id"] = row["id"]  # here'),
    'row["id"]',
    'row["id"]\n    out["year"] = row["year"]',
    { said: "KeyError: 'year'" },
  ],
])

it('adds no member that the series has, and no constant for a key of the tests', () => {
  expect(variantsOf(missingMember, inPoint('return (self.x, self.z, self.y)  # here'))).toEqual([])
  expect(
    variantsOf(missingMember, inFunction('', 'return {"a": 1, "b": 1}  # here'), { said: "KeyError: 'c'" }),
  ).toEqual([])
})
