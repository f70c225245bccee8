import { spawnSync } from 'node:child_process'
import { expect, it } from 'vitest'
import type { Template } from '../../../src/engines/search/template.js'
import { TEMPLATES } from '../../../src/engines/search/templates/index.js'
import { dedent } from '../../support/files.js'
import { PYTHON } from '../../support/locations.js'
import { filesOf, type Given } from './variants.js'

const everyTemplate: Template = (site) => TEMPLATES.flatMap((template) => [...template(site)])

/** The marked line's fault, and the replacement that mends it. */
type Fault = [name: string, source: string, from: string, to: string, given?: Given]

const inFunction = (parameters: string, ...body: string[]) =>
  `def f(${parameters}):\n${body.map((line) => `    ${line}\n`).join('')}`
const unbound = (name: string) => ({ raised: `NameError: name '${name}' is not defined` })

const FAULTS: Fault[] = [
  [
    'a loop that runs once',
    inFunction('todo', 'if todo:  # here', '    todo.pop()'),
    'if todo',
    'while todo',
  ],
  [
    'a branch that lacks its exit',
    inFunction('a', 'if not a:', '    pass  # here', 'return a[0]'),
    'pass',
    'return None',
  ],
  [
    "a built-in exception where the test expects the project's own",
    `class BadPort(Exception): pass\n${inFunction('text', 'return int(text)  # here')}`,
    'return int(text)',
    'try:\n        return int(text)\n    except ValueError as error:\n        raise BadPort(str(error)) from error',
    {
      raised: "ValueError: invalid literal for int() with base 10: 'x'",
      testCode: 'pytest.raises(net.BadPort)',
    },
  ],
  [
    'a misspelt word that the result holds twice',
    inFunction('n', 'return n + "fourty"  # here'),
    'fourty',
    'forty',
    { said: "assert 'fourty by fourty' == 'forty by forty'" },
  ],
  [
    'a wrong separator, where the same text stands earlier in the result',
    inFunction('a, b', 'return a + ", " + b  # here'),
    '", "',
    '"; "',
    { said: "assert 'x, y, z' == 'x, y; z'" },
  ],
  [
    'a missing self',
    'class A:\n    size = 1\n    def f(self):\n        return size  # here\n',
    'return size',
    'return self.size',
    unbound('size'),
  ],
  [
    'an unknown name for an attribute',
    'class A:\n    errors = ()\n    def f(self, e):\n        return isinstance(e, KINDS)  # here\n',
    'KINDS',
    'self.errors',
    unbound('KINDS'),
  ],
  ['a misspelt built-in', inFunction('a', 'return lenn(a)  # here'), 'lenn', 'len', unbound('lenn')],
  [
    'a missing import',
    '"""Doc."""\n\nimport abc\nimport re\n\ndef f(a):\n    return math.ceil(a)  # here\n',
    'import re',
    'import math\nimport re',
    unbound('math'),
  ],
  [
    'the first import',
    'def f(a):\n    return Path(a)  # here\n',
    'def',
    'from pathlib import Path\n\n\ndef',
    unbound('Path'),
  ],
  [
    'a missing argument',
    `${inFunction('a, unit', 'pass')}def g(x, unit):\n    return f(x)  # here\n`,
    'f(x)',
    'f(x, unit)',
  ],
  [
    'an option left off',
    `${inFunction('a, *, strict=False', 'pass')}f(\n    1,\n)\n`.replace('f(\n', 'f(  # here\n'),
    '1,',
    '1,\n    strict=True,',
  ],
  [
    'a misnamed keyword',
    `${inFunction('colour', 'pass')}f(color=1)  # here\n`,
    'color=',
    'colour=',
    { raised: "TypeError: f() got an unexpected keyword argument 'color'" },
  ],
  ['an argument too many', 'sorted(a, reverse=True)', ', reverse=True', ''],
  [
    'a key that may be absent',
    'n = counts[word]',
    'counts[word]',
    'counts.get(word, 0)',
    { raised: "KeyError: 'a'" },
  ],
  ['an operand too many', 'x = (a + b) * c', '(a + b) * c', '(a + b)'],
  [
    'a forgotten operand',
    inFunction('net, tax', 'return net  # here'),
    'return net',
    'return net + tax',
    { types: { net: 'int', tax: 'int' } },
  ],
  ['missing brackets', 'x = a + b / 2', 'a + b', '(a + b)'],
  ['the wrong end of a slice', 'x = a[:n]', ':n', 'n:'],
  ['a number ten times too small', 'x = a * 0.1', '0.1', '1.0'],
  [
    'a misspelt key',
    'a = d["name"]\nb = d["nmae"]  # here\n',
    'nmae',
    'name',
    { raised: "KeyError: 'nmae'" },
  ],
  [
    'a typo in a message',
    'x = f"Helo, {name}!"',
    'Helo',
    'Hello',
    { said: "assert 'Helo, Al!' == 'Hello, Al!'" },
  ],
  ['a line break too few', "x = text + '\\n'", '\\n', '\\n\\n', { said: "assert 'a\\nb' == 'a\\n\\nb'" }],
  [
    'quotes missing around a placeholder',
    'x = "Key %s error" % key',
    '%s',
    "'%s'",
    { said: `assert 'Key k error' == "Key 'k' error"` },
  ],
  [
    'a misspelt word among others',
    'WORDS = "three for five".split()',
    'for',
    'four',
    { said: "assert 'twenty-for' == 'twenty-four'" },
  ],
  [
    'a separator that must be replaced',
    inFunction('a', 'return a  # here'),
    'return a',
    'return a.replace("\\n", " ")',
    { said: "assert '| a\\nb |' == '| a b |'", types: { a: 'str' } },
  ],
  ['a keyword in another case', 'x = a.value == "AS"', 'value', 'value.upper()', { texts: ['as'] }],
  [
    'a line break missing at each end',
    'x = "\\n~%s\\n~\\n" % a',
    '\\n~%s\\n~',
    '\\n\\n~%s\\n~\\n',
    { said: "assert '\\n~\\nb\\n~\\n' == '\\n\\n~\\nb\\n~\\n\\n'" },
  ],
  [
    'an empty argument that must be refused',
    inFunction('a', 'return a  # here'),
    'return',
    'if not a:\n        raise ValueError("nothing to do")\n    return',
    { said: 'DID NOT RAISE ValueError', testCode: 'with raises(ValueError, match="nothing to do"):' },
  ],
  ['a missing keyword', 'x = word in ("IF", "FOR")', '"FOR"', '"FOR", "CASE"', { texts: ['case'] }],
  ['a second prefix', 'x = a.startswith("http:")', '"http:"', '("http:", "https:")', { texts: ['https:'] }],
  ['a missing character', 'x = c in " \\t"', '\\t', '\\t\\r', { texts: ['\r'] }],
  ['a character too many', 'x = c in " \\t,"', ',', ''],
  [
    'a table without an entry',
    'SIZES = {"s": 1, "xs": 1, "l": 3}',
    '3}',
    '3, "xxs": 1}',
    { texts: ['xxs'], said: "KeyError: 'xxs'" },
  ],
  ['a pattern without a word', 'RULES = [(r"(IN|OF)\\b", 1)]', 'OF', 'OF|FROM', { texts: ['from'] }],
  ['a class with a mark too many', 'WORD = re.compile(r"[a-z`_]+")', '`', ''],
  [
    'a tuple as the only value of a format',
    'x = "%s!" % key',
    'key',
    '(key,)',
    { raised: 'TypeError: not all arguments converted during string formatting' },
  ],
  [
    'an error that a helper makes',
    'self.parse_error(a)',
    'self',
    'raise self',
    { testCode: 'with raises(ParseError):' },
  ],
  [
    'the first of no rows',
    inFunction('rows', 'width = len(rows[0])  # here'),
    '[0])',
    '[0]) if rows else 0',
    { raised: 'IndexError: list index out of range', types: { rows: 'list' } },
  ],
  [
    'a comprehension without a filter',
    'x = [a.strip() for a in b]',
    'in b',
    'in b if a is not None',
    { raised: "AttributeError: 'NoneType' object has no attribute 'strip'" },
  ],
  [
    'a missing method call',
    inFunction('a', 'return a == "x"  # here'),
    'a ==',
    'a.lower() ==',
    { types: { a: 'str' } },
  ],
  [
    'a missing conversion',
    'x = "#" + n',
    '+ n',
    '+ str(n)',
    { raised: 'TypeError: can only concatenate str (not "int") to str' },
  ],
  ['a call too many', 'x = a.strip()', '.strip()', ''],
  [
    'a method that is not called',
    'x = a.total + 1',
    'total',
    'total()',
    { raised: "TypeError: unsupported operand type(s) for +: 'method' and 'int'" },
  ],
  ['a condition too strict', 'if a and not b: pass', ' and not b', ''],
  ['zero taken for None', 'if not limit or a: pass', 'not limit', 'limit is None'],
  [
    'a type check too narrow',
    'import abc\nx = isinstance(a, dict)  # here\n',
    'abc\nx = isinstance(a, dict)',
    'abc\nfrom collections.abc import Mapping\nx = isinstance(a, Mapping)',
  ],
  ['a missing case', 'S.C\nx = a in (S.A, S.B)  # here\n', 'S.B', 'S.B, S.C'],
  ['a second case', 'S.B\nx = a == S.A  # here\n', '== S.A', 'in (S.A, S.B)'],
  [
    'an empty list',
    inFunction('a', '# Their mean.', 'return sum(a) / len(a)  # here'),
    '    # Their',
    '    if not a:\n        return 0\n    # Their',
  ],
  [
    'an exhausted iterator',
    inFunction('it', 'first = next(it)  # here', 'yield first'),
    'first = next(it)',
    'try:\n        first = next(it)\n    except StopIteration:\n        return',
    { said: 'RuntimeError: generator raised StopIteration' },
  ],
  ['a repeated statement', inFunction('a', 'a.pop()', 'a.pop()  # here'), '\n    a.pop()', ''],
  [
    'a return inside the loop',
    inFunction('a, n', 'for b in a:', '    n += b', '    return n  # here'),
    '        return',
    '    return',
  ],
  [
    'two statements in the wrong order',
    inFunction('a', 'a.write()  # here', 'a.open()'),
    'a.write()\n    a.open()',
    'a.open()\n    a.write()',
  ],
  [
    "a check that the class's other methods make",
    'class A:\n    def f(self):\n        self.check()\n    def g(self):\n        return 1  # here\n',
    'return 1',
    'self.check()\n        return 1',
  ],
  [
    'a missing decorator',
    'class A:\n    def make(cls):\n        return cls()  # here\n',
    'def',
    '@classmethod\n    def',
  ],
  ['a missing return', inFunction('a', 'sum(a)  # here'), 'sum', 'return sum', { said: 'assert None == 3' }],
  [
    'a result never returned',
    inFunction('a', 'total = sum(a)  # here'),
    'sum(a)',
    'sum(a)\n    return total',
    { said: 'assert None == 3' },
  ],
  ['a dropped result', inFunction('a', 'a.strip()  # here', 'return a'), 'a.strip', 'a = a.strip'],
  ['an exception never raised', inFunction('a', 'ValueError(a)  # here'), 'ValueError', 'raise ValueError'],
  [
    'a missing await',
    'async def f(a):\n    return a.read().strip()  # here\n',
    'a.read()',
    '(await a.read())',
  ],
  [
    'a variable not always bound',
    inFunction('a', 'if a:', '    n = 1', 'return n  # here'),
    'if a',
    'n = 0\n    if a',
    { raised: "UnboundLocalError: cannot access local variable 'n'" },
  ],
  [
    'an except too narrow',
    'try:\n    a[b]  # here\nexcept KeyError as e:\n    pass\n',
    'KeyError',
    '(KeyError, IndexError)',
    { said: 'IndexError: out of range' },
  ],
  [
    'the wrong exception',
    'raise KeyError(a)',
    'Key',
    'Value',
    { raised: 'KeyError: 1', testCode: 'with raises(ValueError):' },
  ],
  [
    'an assignment past the end',
    'a[n] = b',
    'a[n] = b',
    'a.append(b)',
    { raised: 'IndexError: list assignment index out of range' },
  ],
]

it.each(FAULTS)('mends %s', (_, source, from, to, given) => {
  const mended = dedent(source)
    .replace('  # here', '')
    .replace(from, () => to)
  expect(filesOf(everyTemplate, source, given)).toContain(mended)
})

it('keeps the line endings and the tabs of the file', () => {
  for (const [, source, , , given] of FAULTS.filter(([, text]) => text.includes('\n'))) {
    const saved = (text: string) => text.replaceAll('\n', '\r\n').replaceAll('    ', '\t')
    expect(filesOf(everyTemplate, saved(source), given)).toEqual(
      filesOf(everyTemplate, source, given).map(saved),
    )
  }
})

it('writes only code that Python can parse', () => {
  const files = FAULTS.flatMap(([, source, , , given]) => filesOf(everyTemplate, source, given))
  const check =
    'import ast, json, sys\nfor text in json.load(sys.stdin):\n    try: ast.parse(text)\n    except SyntaxError: print(text)'
  const { stdout, status } = spawnSync(PYTHON, ['-c', check], {
    input: JSON.stringify(files),
    encoding: 'utf8',
  })
  expect(files.length).toBeGreaterThan(300)
  expect([status, stdout]).toEqual([0, ''])
})
