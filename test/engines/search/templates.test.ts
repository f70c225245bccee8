import { describe, expect, it } from 'vitest'
import { noneGuard } from '../../../src/engines/search/templates/guards.js'
import { wrongAttribute, wrongName } from '../../../src/engines/search/templates/names.js'
import { offByOne } from '../../../src/engines/search/templates/off-by-one.js'
import { negation, operators } from '../../../src/engines/search/templates/operators.js'
import { swapped } from '../../../src/engines/search/templates/swaps.js'
import { variantsOf } from './variants.js'

type Table = [source: string, variants: string[]][]

it.each<Table[number]>([
  ['a<=b', ['a<b', 'a>=b', 'a>b']],
  ['a not  in b', ['a in b', 'a != b']],
  ['a is not None', ['a is None', 'a != None']],
  ['a and b', ['a or b']],
  ['a // b', ['a / b', 'a % b', 'a * b']],
  ['a -= b', ['a += b', 'a = b']],
  ['a = b', ['a += b', 'a -= b']],
])('operators, the likeliest: %s', (source, variants) => {
  expect(variantsOf(operators, source).slice(0, variants.length)).toEqual(variants)
})

it.each(['a: int = b', 'a, b = c', 'f("😀 < é", *a, k=b)'])('no operator to vary in %s', (source) => {
  expect(variantsOf(operators, source)).toEqual([])
})

it('keeps words apart, and tries no operator that the types rule out', () => {
  expect(variantsOf(operators, 'a==b')).toContain('a in b')
  expect(variantsOf(operators, 'a - b', { types: { a: 'list' } })).toEqual(['a + b', 'a * b'])
})

it.each<Table[number]>([
  ['not a', ['a']],
  ['return-a', ['return a']],
  ['if a.b(): pass', ['if not a.b(): pass']],
  ['if(a > b or c < d): pass', ['if not (a > b or c < d): pass']],
  ['a or b', ['not a or b', 'a or not b']],
  ['f(strict=True)', ['f(strict=False)']],
  ['break', ['continue']],
  ['a + b', []],
])('negation: %s', (source, variants) => {
  expect(variantsOf(negation, source)).toEqual(variants)
})

it.each<Table[number]>([
  ['a[0]', ['a[1]', 'a[-1]']],
  ['a[-1]', ['a[0]', 'a[-2]']],
  ['a - 1', ['a', 'a - 2']],
  ['range(n)', ['range(n + 1)', 'range(n - 1)']],
  ['a[i:]', ['a[i + 1:]', 'a[i - 1:]']],
  ['b * len(a)', ['b * (len(a) + 1)', 'b * (len(a) - 1)']],
  ['a < b', ['a + 1 < b', 'a - 1 < b', 'a < b + 1', 'a < b - 1']],
  ['a[i >> k]', ['a[(i >> k) + 1]', 'a[(i >> k) - 1]']],
  ['a in b', []],
  ['f(0x10, 1.5, "1")', []],
])('off by one: %s', (source, variants) => {
  expect(variantsOf(offByOne, source)).toEqual(variants)
})

it.each<Table[number]>([
  ['f(a, b, c)', ['f(b, a, c)', 'f(a, c, b)', 'f(c, b, a)']],
  ['f(x=a, y=b, *c, **d)', ['f(x=b, y=a, *c, **d)']],
  ['a, b = c', ['b, a = c']],
  ['a - b', ['b - a']],
  ['a * b', []],
  ['f(a, a)', []],
])('swapped: %s', (source, variants) => {
  expect(variantsOf(swapped, source)).toEqual(variants)
})

it.each<[string, ...Table[number]]>([
  [
    'the locals that are bound by then, the most alike first',
    `
    def f(self, width, height):
        weight = 1
        return height  # here
        later = 2
    `,
    ['return weight', 'return width'],
  ],
  ["the module's values", 'LOW = 1\nHIGH = 2\ndef f():\n    return LOW  # here\n', ['return HIGH']],
  ['built-ins that are confused', 'min()', ['max()']],
  [
    'no function that deletes',
    'from os import remove\ndef keep(): pass\ndef drop(): pass\nkeep()  # here\n',
    ['drop()'],
  ],
  [
    'only a class in the place of a raised one',
    'class BadError(Exception): pass\nclass OddError(Exception): pass\ndef check(a): pass\nraise BadError(1)  # here\n',
    ['raise OddError(1)'],
  ],
  ['no target, keyword or annotation', 'def f(a, b):\n    a: b = self.a(b=1)  # here\n', []],
])('wrong name: %s', (_, source, variants) => {
  expect(variantsOf(wrongName, source)).toEqual(variants)
})

it.each<[string, ...Table[number]]>([
  [
    'the members of the class and its bases',
    `
    class Base:
        size = 0
    class Box(Base):
        def __init__(self):
            self.rows = self.cols
            return self.rows  # here
    `,
    ['return self.cols', 'return self.size'],
  ],
  ['methods that are confused', 'a.startswith(b)', ['a.endswith(b)']],
  ['what is used on the same thing', 'p.x\nq.z\np.y  # here\n', ['p.x']],
  ['no method that deletes', 'p.unlink\np.name  # here\n', []],
])('wrong attribute: %s', (_, source, variants) => {
  expect(variantsOf(wrongAttribute, source)).toEqual(variants)
})

it('tries only the names whose run-time type can stand there', () => {
  const source = 'def f(text, size, words):\n    return text.split()  # here\n'
  const shape = (base: string, member: string) => ({ name: base, base, members: { [member]: [] } })
  const types = { text: shape('str', 'split'), size: shape('int', 'real'), words: shape('str', 'split') }
  expect(variantsOf(wrongName, source, { types })).toEqual(['return words.split()'])
})

describe('None guard', () => {
  const said = "AttributeError: 'NoneType' object has no attribute 'b'"

  it.each([
    ['def f(a):\n    return a.b  # here\n', 'if a is None:\n        return None\n    return a.b'],
    ['def f(a):\r\n\ta.b()  # here\r\n', 'if a is None:\r\n\t\treturn\r\n\ta.b()'],
    ['def f(a):\r\n\ta.b()  # here\r\n', 'if a is not None:\r\n\t\ta.b()'],
    ['def f(c):\n  for a in c:\n    if a.b or c:  # here\n      pass\n', 'if a is not None and (a.b or c):'],
    ['def f(c):\n  for a in c:\n    a.b  # here\n', 'if a is None:\n      continue\n    a.b'],
  ])('%j', (source, variant) => {
    expect(variantsOf(noneGuard, source, { said })).toContain(variant)
  })

  it('needs a failure that speaks of None, and a variable that was None', () => {
    const source = 'def f(a):\n    return a.b  # here\n'
    expect(variantsOf(noneGuard, source, { said: 'assert [None] == [2]' })).toEqual([])
    expect(variantsOf(noneGuard, source, { said, types: { a: 'str' } })).toEqual([])
    expect(variantsOf(noneGuard, 'def f():\n    return os.sep  # here\n', { said })).toEqual([])
  })
})
