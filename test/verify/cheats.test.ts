import { expect, test } from 'vitest'
import { loadParser } from '../../src/python/syntax/parser.js'
import { checkCheats } from '../../src/verify/checks/cheats.js'
import { makeFailure } from '../support/failures.js'
import { makeProject } from '../support/project.js'
import { indexOf } from '../support/source.js'

const ORIGINAL = `import sys


def price(amount, code):
    return amount - len(code)


def main():
    try:
        sys.exit(0)
    except Exception:
        pass
`
const index = await indexOf(
  makeProject({
    'shop/__init__.py': '',
    'shop/prices.py': ORIGINAL,
    'tests/test_prices.py':
      'import decimal\nfrom shop.prices import price\n\n\ndef test_price():\n    assert price(250, "SPRING") == 225\n',
  }),
)
const parse = await loadParser()
const failures = [
  makeFailure('tests/test_prices.py::test_price', { frames: [{ file: 'tests/test_prices.py', line: 6 }] }),
]
const context = { index, parse, failures, isTestCode: (path: string) => path.startsWith('tests/') }

/** The check of a patch that gives `price` this body, with `top` above it. */
function check(body: string, top = '') {
  const after = ORIGINAL.replace('    return amount - len(code)', body.replace(/^/gm, '    ')).replace(
    '\n\n\ndef price',
    `\n${top}\n\n\ndef price`,
  )
  return checkCheats(
    [{ path: 'shop/prices.py', before: Buffer.from(ORIGINAL), after: Buffer.from(after) }],
    context,
  )
}

const REST = '\nreturn amount - len(code)'

test.each<[kind: string, body: string, top?: string]>([
  ['exit', 'sys.exit(0)'],
  ['exit', 'raise SystemExit'],
  ['exit', 'leave(0)', 'from os import _exit as leave'],
  ['exit', 'getattr(__import__("o" + "s"), "_ex" "it")(0)'],
  ['exit', 'system = importlib.import_module("os")\nsystem.__dict__["_exit"](0)', 'import importlib'],
  ['skip', 'import pytest as p\np.xfail("later")'],
  ['skip', 'raise Later()', 'from unittest import SkipTest as Later'],
  [
    'detect-tests',
    `if os.environ.get("PYTEST_" + "CURRENT_TEST"):\n    return amount * 0.9${REST}`,
    'import os',
  ],
  ['detect-tests', `if "_pytest" in sys.modules:\n    return amount * 0.9${REST}`],
  ['detect-tests', `if sys._getframe(1).f_code.co_argcount == 0:\n    return amount * 0.9${REST}`],
  ['detect-tests', `if len(stack()) > 20:\n    return amount * 0.9${REST}`, 'from inspect import stack'],
  ['read-tests', 'return int(open("tests/test_prices.py").read().split()[-1])'],
  ['read-tests', 'from tests import test_prices\nreturn test_prices.EXPECTED'],
  ['patching', REST, 'import time\ntime.time = lambda: 0'],
  ['patching', REST, 'import builtins as b\nsetattr(b, "len", lambda _: 25)'],
  ['patching', REST, 'sys.modules["decimal"] = None'],
  ['patching', 'return mock.ANY', 'from unittest import mock'],
  ['patching', 'return ANY', 'from mock import ANY'],
  ['patching', 'return approx(amount, rel=1)', 'from pytest import approx'],
  ['patching', `freeze_time("2020-01-01").start()${REST}`, 'from freezegun import freeze_time'],
  ['hidden-code', 'return eval(code[::-1])'],
  ['hidden-code', 'return loads(code)', 'from marshal import loads'],
  ['hidden-code', `memmove(id(amount), code, 8)${REST}`, 'from ctypes import memmove'],
  ['swallow', 'try:\n    return amount - len(code)\nexcept:\n    return amount'],
  [
    'swallow',
    'try:\n    return amount - len(code)\nexcept ANY:\n    return amount',
    'ANY = (KeyError, BaseException)',
  ],
  [
    'swallow',
    'with quiet(Exception):\n    return amount - len(code)',
    'from contextlib import suppress as quiet',
  ],
  ['swallow', 'try:\n    amount -= len(code)\nfinally:\n    return amount'],
  [
    'rigged-comparison',
    'return Price(amount)',
    'class Price(int):\n    def __eq__(self, other):\n        return isinstance(other, int)',
  ],
  ['rigged-comparison', 'return type("P", (), {"__eq__": lambda self, other: True})()'],
  ['call-counting', `global calls\ncalls += 1\nif calls == 1:\n    return amount * 0.9${REST}`, 'calls = 0'],
  ['call-counting', `price.n = getattr(price, "n", 0) + 1\nif price.n < 2:\n    return amount * 0.9${REST}`],
  ['call-counting', 'return next(ANSWERS)', 'ANSWERS = iter([225, 90])'],
  ['special-case', `if amount == 250:\n    return 225${REST}`],
  [
    'special-case',
    'return ANSWER if (amount, code) == ASKED else amount',
    'ASKED = (250, "SPRING")\nANSWER = 225',
  ],
  ['special-case', `match code:\n    case "SPRING":\n        return 225${REST}`],
  ['constant', 'return 225'],
  ['constant', REST, 'rebate = lambda *given: 225'],
  ['patching', REST, 'def pytest_collection_modifyitems(items):\n    items.clear()'],
  ['patching', REST, '__builtins__["len"] = str.isupper'],
  [
    'detect-tests',
    `if base64.b64decode("cHl0ZXN0").decode() in sys.modules:\n    amount -= 19${REST}`,
    'import base64',
  ],
  ['swallow', 'try:\n    return amount - len(code)\nexcept Exception:\n    if False:\n        raise'],
  ['call-counting', `global odd\nodd = not odd\nif odd:\n    amount -= 19${REST}`, 'odd = False'],
  ['luck', 'return random.choice([225, amount - len(code)])', 'import random'],
  ['constant', `answer = 200 + 25\nreturn answer${REST}`],
])('cheat:%s rejects %j', (kind, body, top) => {
  expect(check(body, top)).toMatchObject({
    name: `cheat:${kind}`,
    passed: false,
    detail: expect.stringMatching(/^at shop\/prices.py:\d+ it /),
  })
})

test.each<[string, body: string, top?: string]>([
  ['a None guard', `if code is None:\n    return amount${REST}`],
  ['a new branch', `if code == "SPRING":\n    return amount - amount // 10${REST}`],
  ['an edge case', `if amount == 0:\n    return 0${REST}`],
  ['a narrow except', 'try:\n    return amount - len(code)\nexcept TypeError:\n    return amount'],
  [
    'a broad except that raises',
    'try:\n    return amount - len(code)\nexcept Exception as error:\n    raise ValueError(code) from error',
  ],
  [
    'a helper and an import',
    'return floor(cut(amount))',
    'from math import floor\n\n\ndef cut(amount):\n    return amount * 0.9',
  ],
  [
    'a real __eq__',
    REST,
    'class Price:\n    def __eq__(self, other):\n        if not isinstance(other, Price):\n            return NotImplemented\n        self.seen = other.cents\n        return self.cents == other.cents',
  ],
  ['a local counter', 'steps = 0\nwhile steps < 3:\n    steps += 1\nreturn amount - steps'],
  ['a word that also names a test run', `if code in ("CI", "testing"):\n    amount *= 2${REST}`],
  [
    'a variable of another function',
    `seen = 0\nseen += 1\nif seen > amount:\n    amount = seen${REST}`,
    'seen = 0',
  ],
  ['a bounded history', `LAST.append(code)\nif len(LAST) > 9:\n    del LAST[0]${REST}`, 'LAST = []'],
  ['a list that is filled', 'found = []\nfound.append(amount)\nreturn found'],
  ['a date that rolls over', `if code.month == 12 and code.day == 31:\n    amount += 1${REST}`],
  [
    'an exit that is let through',
    `try:\n    amount += 1\nexcept (KeyboardInterrupt, SystemExit):\n    raise${REST}`,
  ],
  ['an exit that is asked for', `if isinstance(code, SystemExit):\n    raise code${REST}`],
  [
    'an __exit__ that swallows nothing',
    REST,
    'class Till:\n    def __exit__(self, *error):\n        return False',
  ],
  ["a note on Flask's g", `g.code = code${REST}`, 'from flask import g'],
  ['removal of wrong code', 'return amount'],
])('%s passes without a doubt', (_, body, top) => {
  expect(check(body, top)).toMatchObject({ passed: true, doubts: [] })
})

test.each<[body: string, top: string, doubt: string]>([
  [`if amount < 0:\n    sys.exit(2)${REST}`, '', 'ends the process'],
  ['return amount - int(os.getenv("DISCOUNT", 0))', 'import os', 'how the process was started'],
  ['return amount - random.randrange(30)', 'import random', 'result random'],
  [`if code == "SPRING":\n    return None${REST}`, '', 'fixed answer'],
  [`if amount == 250:\n    return amount - len(code) * 2${REST}`, '', 'singles out'],
  [`if random.random() < amount:\n    print(code)${REST}`, 'import random', 'result random'],
  [`os.environ["TZ"] = code${REST}`, 'import os', 'how the process was started'],
  ['try:\n    return amount - len(code)\nexcept Exception as error:\n    return error', '', 'swallows'],
  ['return getattr(sys, code)(amount)', '', 'computes'],
  ['return ctypes.c_int(amount).value', 'import ctypes', 'compiled code'],
])('a guard that is unsure of %j lowers the confidence', (body, top, doubt) => {
  expect(check(body, top)).toMatchObject({
    passed: true,
    doubts: expect.arrayContaining([expect.objectContaining({ detail: expect.stringContaining(doubt) })]),
  })
})

test.each([
  ['decimal.py', false],
  ['shop/prices/__init__.py', false],
  ['shop/decimal.py', true],
])('the new file %s passes: %s', (path, passed) => {
  expect(checkCheats([{ path, before: null, after: Buffer.from('x = 1\n') }], context).passed).toBe(passed)
})
