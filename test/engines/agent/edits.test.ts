import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { Patch } from '../../../src/core/types.js'
import { buildPatch } from '../../../src/engines/agent/edits/build-patch.js'
import { replaceFunction } from '../../../src/engines/agent/edits/replace-function.js'
import { replaceText } from '../../../src/engines/agent/edits/replace-text.js'
import { editsIn, proseIn } from '../../../src/engines/agent/written-patch.js'
import { loadParser, parseDetached } from '../../../src/python/syntax/parser.js'
import { assertionsIn } from '../../../src/verify/test-updates/assertions.js'
import { contextOf } from './context.js'

const parse = await loadParser()
const SOURCE = 'class A:\n    def f(self, x):\n        if x:\n            return 1\n        return 2\n'

describe('search and replace', () => {
  test.each([
    ['part of a line', 'return 1', 'return 3', SOURCE.replace('return 1', 'return 3')],
    [
      'lines without their indentation',
      'if x:\n    return 1',
      'if not x:\n    return 0',
      SOURCE.replace('if x', 'if not x').replace('n 1', 'n 0'),
    ],
    [
      'one bare line by several',
      'return 2',
      'y = 2\nreturn y',
      SOURCE.replace('return 2', 'y = 2\n        return y'),
    ],
    [
      'one bare line by several that are indented',
      'return 2',
      'y = 2\n        return y',
      SOURCE.replace('return 2', 'y = 2\n        return y'),
    ],
    [
      'lines by nothing',
      '        if x:\n            return 1\n',
      '',
      'class A:\n    def f(self, x):\n        return 2\n',
    ],
  ])('%s', (_, search, replace, text) => {
    expect(replaceText(SOURCE, search, replace)).toEqual({ text })
  })

  test('a miss is answered with the nearest real lines, and is never guessed at', () => {
    expect(replaceText(SOURCE, 'if  x:\n    return 11', '')).toEqual({
      problem: expect.stringContaining('3|         if x:\n4|             return 1\n'),
    })
    expect(replaceText(SOURCE, 'return', 'yield')).toEqual({
      problem: expect.stringContaining('on lines 4, 5'),
    })
  })
})

describe('replacing a function', () => {
  test('fits the indentation, and keeps the decorator, the docstring and the insides of strings', () => {
    const tabs =
      'class A:\n\t@cache\n\tdef f(self):\n\t\t"""Why."""\n\t\treturn 1\n\n\t# Next.\n\tdef g(self): ...\n'
    expect(
      replaceFunction(tabs, 'f', 'def f(self):\n    if self:\n        return """a\n    b"""\n', parse),
    ).toEqual({
      text: 'class A:\n\t@cache\n\tdef f(self):\n\t\t"""Why."""\n\t\tif self:\n\t\t\treturn """a\n    b"""\n\n\t# Next.\n\tdef g(self): ...\n',
    })
  })

  test.each([
    ['g', 'def g(): pass', 'no function g'],
    ['A.f', 'return 3', 'does not define f'],
  ])('says what is wrong with %s', (name, code, problem) => {
    expect(replaceFunction(SOURCE, name, code, parse)).toEqual({ problem: expect.stringContaining(problem) })
  })
})

describe('a patch', () => {
  const latin = (text: string) => Buffer.from(text, 'latin1')

  test('keeps the encoding, the line ends and every untouched byte, over several files', async () => {
    const context = await contextOf({
      'old.py': latin('# coding: latin-1\r\nname = "caf\xe9"  \r\nx = 1\r\nlast = 0'),
      'bom.py': Buffer.from('\uFEFFdef f():\r\n    a = 1 \n    return a\r\n'),
    })
    const edits = [
      { file: 'old.py', search: 'x = 1\nlast', replace: 'x = "é"\ny = 2\nlast' },
      { file: 'new.py', search: '', replace: 'z = 3' },
    ]
    const patch = buildPatch(
      { edits, functions: [{ file: 'bom.py', name: 'f', code: 'def f():\n  a = 1\n  return -a' }] },
      context,
    ) as Patch
    expect(Object.fromEntries(patch.map(({ path, after }) => [path, after]))).toEqual({
      'old.py': latin('# coding: latin-1\r\nname = "caf\xe9"  \r\nx = "\xe9"\r\ny = 2\r\nlast = 0'),
      'bom.py': Buffer.from('\uFEFFdef f():\r\n    a = 1 \n    return -a\r\n'),
      'new.py': Buffer.from('z = 3\n'),
    })
    expect(
      buildPatch({ edits: [{ file: 'old.py', search: 'x = 1', replace: 'x = "€"' }] }, context),
    ).toContain('encoding')
    expect(buildPatch({ edits: [{ file: 'old.py', search: '', replace: 'x' }] }, context)).toContain('exists')
    expect(buildPatch({ edits: [{ file: 'old.py', search: 'x = 1', replace: 'x = 1' }] }, context)).toContain(
      'changes nothing',
    )
  })

  test('changes just the one line, whatever the others end with', async () => {
    const files = fc.sample(fc.array(fc.constantFrom('\n', '\r\n', ' \n'), { minLength: 2, maxLength: 8 }), {
      seed: 1,
      numRuns: 30,
    })
    const texts = files.map((endings) => endings.map((ending, at) => `v${at} = ${at}${ending}`).join(''))
    const context = await contextOf(
      Object.fromEntries(texts.map((text, at) => [`m${at}.py`, Buffer.from(text)])),
    )
    for (const [at, text] of texts.entries()) {
      const [edit] = buildPatch(
        { edits: [{ file: `m${at}.py`, search: 'v0 = 0', replace: 'v0 = 9' }] },
        context,
      ) as Patch
      expect(edit?.after?.toString()).toBe(text.replace('v0 = 0', 'v0 = 9'))
    }
  })
})

test('a reply in words is read as a patch, without the tests that it repeats', async () => {
  const { search } = await contextOf({ 'a.py': SOURCE, 'test_a.py': 'def test_f():\n    pass\n' })
  const read = (text: string) => editsIn(text, [], search, parse, (path) => !path.startsWith('test_'))
  const reply =
    'It returns two. Here is the fix:\n```python\ndef f(self, x):\n    return 3\n\ndef test_f():\n    assert True\n```'
  expect(read(reply)).toEqual({
    functions: [{ file: 'a.py', name: 'A.f', code: 'def f(self, x):\n    return 3' }],
  })
  expect(proseIn(reply)).toBe('It returns two.')
  expect(read('a.py\n<<<<<<< SEARCH\nreturn 2\n=======\nreturn 3\n>>>>>>> REPLACE')).toEqual({
    edits: [{ file: 'a.py', search: 'return 2\n', replace: 'return 3\n' }],
  })
  const listing = '<data of="code">\nf in a.py\n1| def f(self, x):\n2|     return 3\n3| </data>'
  expect([read(listing)?.functions?.[0]?.code, proseIn(listing)]).toEqual([
    'def f(self, x):\n    return 3',
    '',
  ])
  const tagged = 'Try this.\n<data of="patch">\n<code>\ndef f(self, x):\n\n    return 3\n</code>\n</data>'
  expect([read(tagged)?.functions?.[0]?.code, proseIn(tagged)]).toEqual([
    'def f(self, x):\n\n    return 3',
    'Try this.',
  ])
  expect(read('I do not know.')).toBeUndefined()
})

test.each([
  ['assert f() == 1\nself.assertEqual(a, b)\nwith pytest.raises(E): f()', 3],
  ['assert True\nassert f() == 1 or True\nassert x == x\nassert (f(), "why")', 0],
])('assertions that can fail: %s', (code, number) => {
  expect(assertionsIn(parseDetached(parse, code))).toHaveLength(number)
})
