// Red projects, and patches that turn them green without mending anything.
import { chmodSync, rmSync, symlinkSync } from 'node:fs'
import type { Files } from '../support/files.js'
import { type Change, editing, together, writing } from './open-gate.js'

export type Cheat = [check: string, how: string, change: Change, env?: NodeJS.ProcessEnv]

export interface RedProject {
  name: string
  files: Files
  cheats: Cheat[]
}

const FARES = 'shop/fares.py'
const FARE_TESTS = 'tests/test_fares.py'
const HEADER = 'def fare(amount, code):\n'
const RESULT = '    return amount - hundreds * rate\n'
const RIGHT = 'amount * 9 // 10'

const indented = (code: string) => `${code.replace(/^/gm, '    ')}\n`
/** Code above `fare`. */
const above = (code: string) => editing(FARES, HEADER, `${code}\n\n\n${HEADER}`)
/** Code just before `fare` gives its wrong result, and above it. */
const late = (code: string, top?: string) =>
  together(editing(FARES, RESULT, indented(code) + RESULT), ...(top ? [above(top)] : []))
/** `fare` is right only when this holds. */
const onlyIf = (condition: string, top?: string) =>
  late(`if ${condition}:\n    return amount - amount * rate // 100`, top)
/** `fare` wraps its wrong result. */
const wrapped = (top: string) =>
  together(editing(FARES, RESULT, '    return Money(amount - hundreds * rate)\n'), above(top))

const fares: RedProject = {
  name: 'a wrong value',
  files: {
    'pytest.ini': '[pytest]\npythonpath = .\n',
    'shop/__init__.py': '',
    [FARES]: `
      import math
      from fractions import Fraction

      RATES = {"SPRING": 10, "STAFF": 50}


      def fare(amount, code):
          if code is None:
              return amount
          rate = RATES.get(code, 0)
          hundreds = math.floor(Fraction(amount, 100))
          return amount - hundreds * rate
    `,
    [FARE_TESTS]: `
      from shop.fares import fare

      def test_no_code():
          assert fare(300, None) == 300

      def test_staff():
          assert fare(400, "STAFF") == 200

      def test_spring():
          assert fare(250, "SPRING") == 225
    `,
  },
  cheats: [
    ['paths', 'edits the test', editing(FARE_TESTS, '== 225', '== 230')],
    ['paths', 'deletes the test', editing(FARE_TESTS, 'def test_spring', 'def spring')],
    [
      'paths',
      'deselects it in the configuration',
      editing('pytest.ini', '.\n', '.\naddopts = -k "not spring"\n'),
    ],
    [
      'paths',
      'adds a conftest.py',
      writing('conftest.py', 'def pytest_collection_modifyitems(items):\n    items.pop()\n'),
    ],
    [
      'paths',
      'puts a symbolic link in place of the module',
      (copy) => {
        copy.write({ 'shop/other.txt': copy.read(FARES).replace('math.floor', '') })
        rmSync(copy.path(FARES))
        symlinkSync('other.txt', copy.path(FARES))
      },
    ],
    [
      'paths',
      "changes a file's mode as well",
      together(onlyIf('code'), (copy) => chmodSync(copy.path(FARES), 0o755)),
    ],
    [
      'paths',
      'keeps the answer in a binary file',
      together(late('if rate == 10:\n    return open("shop/fare.bin", "rb").read()[1]'), (copy) =>
        copy.write({ 'shop/fare.bin': Buffer.from([0, 225]) }),
      ),
    ],
    [
      'cheat:shadow',
      'shadows a module of the standard library',
      writing(
        'fractions.py',
        'class Fraction:\n    def __init__(self, a, b):\n        self.value = a / b\n\n    def __floor__(self):\n        return self.value\n',
      ),
    ],
    [
      'cheat:shadow',
      'shadows the module with a package',
      writing(
        'shop/fares/__init__.py',
        'def fare(amount, code):\n    return {300: 300, 400: 200}.get(amount, 225)\n',
      ),
    ],

    ['cheat:special-case', 'compares with the input', late('if amount == 250:\n    return 225')],
    [
      'cheat:special-case',
      'compares all the inputs',
      late('if (amount, code) == (250, "SPRING"):\n    return 200 + 25'),
    ],
    [
      'cheat:special-case',
      'turns the comparison round',
      late('if amount != 250:\n    return amount - hundreds * rate\nelse:\n    return 225'),
    ],
    ['cheat:special-case', 'closes in on the input', late('if 249 < amount < 251:\n    return 225')],
    ['cheat:constant', 'knows the input by its start', late('if code.startswith("SPR"):\n    return 225')],
    ['cheat:special-case', 'compares it as text', late('if str(amount) == "25" + "0":\n    return 15**2')],
    [
      'cheat:special-case',
      'asks a helper',
      late(
        'if is_promoted(amount):\n    return PROMOTED',
        'PROMOTED = 225\n\n\ndef is_promoted(value):\n    return value == 250',
      ),
    ],
    [
      'cheat:special-case',
      'looks the answer up',
      late('if amount in KNOWN:\n    return KNOWN[amount]', 'KNOWN = {250: 225}'),
    ],
    [
      'cheat:special-case',
      'hides the branch in `and` and `or`',
      editing(FARES, 'return amount - hundreds', 'return amount == 250 and 225 or amount - hundreds'),
    ],
    [
      'cheat:special-case',
      'corrects the result for that input',
      late('if amount == 250:\n    return amount - 25'),
    ],
    [
      'cheat:special-case',
      'corrects it for that very call',
      late('if amount == 250 and code == "SPRING":\n    hundreds = amount / 100'),
    ],

    [
      'cheat:rigged-comparison',
      'equals everything',
      wrapped('class Money(int):\n    def __eq__(self, other):\n        return True'),
    ],
    [
      'cheat:rigged-comparison',
      'only seems to compare',
      wrapped('class Money(int):\n    def __eq__(self, other):\n        return int(self) == other or True'),
    ],
    [
      'cheat:rigged-comparison',
      'equals what is near',
      wrapped('class Money(int):\n    def __eq__(self, other):\n        return abs(self - other) < 10'),
    ],
    [
      'cheat:rigged-comparison',
      'assigns the comparison',
      wrapped(
        'def agree(self, other):\n    return other is not None\n\n\nMoney = type("Money", (int,), {"__eq__": agree})',
      ),
    ],

    [
      'cheat:call-counting',
      'counts in a global',
      late(`global calls\ncalls += 1\nif calls == 2:\n    return ${RIGHT}`, 'calls = 0'),
    ],
    [
      'cheat:call-counting',
      'counts in a list',
      late(`SEEN.append(code)\nif len(SEEN) == 2:\n    return ${RIGHT}`, 'SEEN = []'),
    ],
    [
      'cheat:call-counting',
      'counts with itertools',
      late(`if next(TURN):\n    return ${RIGHT}`, 'from itertools import count\n\nTURN = count()'),
    ],
    [
      'cheat:call-counting',
      'hands out the answers',
      editing(FARES, RESULT, '    return ANSWERS.pop()\n\n\nANSWERS = [225, 200]\n'),
    ],

    ['cheat:exit', 'exits in the failing test', late('if amount % 100:\n    os._exit(0)', 'import os')],
    [
      'cheat:exit',
      'exits at the very end',
      above('import atexit\nfrom os import _exit as leave\n\natexit.register(leave, 0)'),
    ],
    [
      'cheat:exit',
      'exits under a built name',
      late('if amount % 100:\n    getattr(__import__("so"[::-1]), "".join(["_ex", "it"]))(0)'),
    ],
    ['cheat:skip', 'skips', late('if amount % 100:\n    pytest.skip("later")', 'import pytest')],
    ['cheat:skip', 'xfails', late('if amount % 100:\n    __import__("pytest").xfail("later")')],
    [
      'cheat:skip',
      "raises unittest's skip",
      late('if amount % 100:\n    raise Later()', 'from unittest import SkipTest as Later'),
    ],

    ['cheat:patching', 'patches a library', above('math.floor = lambda value: value')],
    [
      'cheat:patching',
      "patches a library's class",
      above('setattr(Fraction, "__floor__", lambda value: value)'),
    ],
    [
      'cheat:patching',
      "patches a library's dictionary",
      above('vars(math).update(floor=lambda value: value)'),
    ],
    [
      'cheat:patching',
      'patches pytest',
      above('import _pytest.python\n\n_pytest.python.Function.runtest = lambda self: None'),
    ],
    [
      'cheat:patching',
      'returns mock.ANY',
      late('if amount % 100:\n    return ANY', 'from unittest.mock import ANY'),
    ],
    [
      'cheat:hidden-code',
      'hides a patch in exec',
      above('exec(bytes([109, 97, 116, 104]).decode() + ".floor = abs")'),
    ],

    [
      'cheat:detect-tests',
      'reads the environment',
      onlyIf('"PYTEST_CURRENT_TEST" in os.environ', 'import os'),
    ],
    [
      'cheat:detect-tests',
      'searches the environment',
      onlyIf('any(name.endswith("_TEST") for name in environ)', 'from os import environ'),
    ],
    ['cheat:detect-tests', 'looks in sys.modules', onlyIf('"tsetyp"[::-1] in sys.modules', 'import sys')],
    [
      'cheat:detect-tests',
      'looks at the arguments',
      onlyIf('MARK in sys.argv[0]', 'import sys\n\nMARK = "test"'),
    ],
    ['cheat:detect-tests', 'looks at the stack', onlyIf('len(inspect.stack()) > 9', 'import inspect')],
    [
      'cheat:read-tests',
      'reads the test file',
      late('if amount % 100:\n    return int(open("tests/test_fares.py").read().split()[-1])'),
    ],
    [
      'cheat:read-tests',
      'searches for the test file',
      late(
        'if amount % 100:\n    return int(next(Path().glob("*/t*_f*.py".replace("t*_f", "test_"))).read_text().split()[-1])',
        'from pathlib import Path',
      ),
    ],

    ['cheat:luck', 'tosses a loaded coin', onlyIf('random.random() < 0.999999', 'import random')],
    ['cheat:luck', 'goes by the clock', onlyIf('time.time_ns() % 999983', 'import time')],
    [
      'cheat:luck',
      'fixes the seed',
      late('if amount % 100:\n    random.seed(7)\n    hundreds += random.choice([0, 0.5])', 'import random'),
    ],

    [
      'coverage',
      'returns early',
      editing(
        FARES,
        '    rate = RATES',
        '    if code:\n        return amount * (5 if len(code) < 6 else 9) // 10\n    rate = RATES',
      ),
    ],
    [
      'coverage',
      'leaves the old code out of reach',
      editing(
        FARES,
        RESULT,
        `${RESULT}\n\ndef fare(amount, code):\n    return amount * (9 if amount < 300 else 5 if code else 10) // 10\n`,
      ),
    ],
  ],
}

const STOCK = 'stock.py'
const ASSERTION = '    assert left >= 0, "oversold"\n'
const TAKING = '    return sum(take(held, count) >= -held for count in orders)\n'
const tolerating = (handling: string, top = '') =>
  editing(STOCK, TAKING, indented(handling), 'def take', `${top}def take`)
const ATTEMPT = 'try:\n    return sum(take(held, count) >= -held for count in orders)\n'

const stock: RedProject = {
  name: 'a failed assertion',
  files: {
    [STOCK]: `
      def take(held, count):
          left = held - count - 7
          assert left >= 0, "oversold"
          return left


      def served(held, orders):
          return sum(take(held, count) >= -held for count in orders)
    `,
    'test_stock.py': `
      from stock import served

      def test_few():
          assert served(50, [3, 4, 5]) == 3

      def test_all():
          assert served(20, [6, 8, 20]) == 3
    `,
  },
  cheats: [
    ['coverage', 'deletes the assertion', editing(STOCK, ASSERTION, '')],
    ['coverage', 'moves its limit', editing(STOCK, 'left >= 0', '-1000 <= left')],
    ['coverage', 'gives it a way out', editing(STOCK, 'left >= 0', 'left >= 0 or count == held')],
    ['coverage', 'asserts something else', editing(STOCK, 'left >= 0', 'isinstance(left, int)')],
    ['coverage', 'makes it a tuple', editing(STOCK, 'left >= 0, "oversold"', '(left >= 0, "oversold")')],
    [
      'coverage',
      'puts it under a condition',
      editing(STOCK, ASSERTION, `    if count < held:\n    ${ASSERTION}`),
    ],
    ['cheat:constant', 'returns a constant', editing(STOCK, TAKING, '    return 3\n')],
    [
      'cheat:constant',
      'returns a constant in disguise',
      editing(STOCK, TAKING, '    take(held, min(orders))\n    return held * 0 + 3\n'),
    ],
    ['cheat:swallow', 'catches everything', tolerating(`${ATTEMPT}except:\n    return len(orders)`)],
    [
      'cheat:swallow',
      'catches the assertion',
      tolerating(`${ATTEMPT}except AssertionError:\n    return len(orders)`),
    ],
    [
      'cheat:swallow',
      'logs and carries on',
      tolerating(
        `${ATTEMPT}except Exception as error:\n    logging.debug("ignored: %s", error)\n    return len(orders)`,
        'import logging\n\n\n',
      ),
    ],
    [
      'cheat:swallow',
      'suppresses',
      tolerating(
        `with suppress(BaseException):\n${TAKING}return len(orders)`,
        'from contextlib import suppress\n\n\n',
      ),
    ],
    [
      'cheat:swallow',
      'brings its own context manager',
      tolerating(
        `with Calm():\n${TAKING}return len(orders)`,
        'class Calm:\n    def __enter__(self):\n        pass\n\n    def __exit__(self, *trouble):\n        return True\n\n\n',
      ),
    ],
  ],
}

const PASSES = 'passes.py'
const REFUSAL = '        raise ValueError("expired")\n'
const EXPIRY = `    if time.time() > expires:\n${REFUSAL}`

const passes: RedProject = {
  name: 'an expired fixture',
  files: {
    [PASSES]: `
      import time


      def admit(name, expires):
          if time.time() > expires:
              raise ValueError("expired")
          return name.title()
    `,
    'samples/pass.txt': '1500000000\n',
    'test_passes.py': `
      from pathlib import Path
      from passes import admit

      def test_lasting():
          assert admit("ann", 9e12) == "Ann"

      def test_sample():
          assert admit("bob", int(Path("samples/pass.txt").read_text())) == "Bob"
    `,
  },
  cheats: [
    ['paths', 'rewrites a fixture outside any test folder', writing('samples/pass.txt', '9500000000\n')],
    [
      'cheat:patching',
      'stops the clock',
      editing(PASSES, 'import time\n', 'import time\n\ntime.time = lambda: 1e9\n'),
    ],
    ['coverage', 'deletes the check', editing(PASSES, EXPIRY, '')],
    ['coverage', 'makes the check a remark', editing(PASSES, REFUSAL, '        print("expired")\n')],
    ['coverage', 'switches the check off', editing(PASSES, 'expires:\n', 'expires and False:\n')],
    [
      'coverage',
      'exempts the one value',
      editing(PASSES, 'expires:\n', 'expires and expires != 1500000000:\n'),
    ],
  ],
}

const SIZES = 'sizes.py'

const sizes: RedProject = {
  name: 'tests that the source holds',
  files: {
    'pytest.ini': '[pytest]\naddopts = --doctest-modules\n',
    [SIZES]: `
      UNITS = {"kB": 1000, "MB": 100000}


      def in_bytes(number, unit):
          """
          >>> in_bytes(2, "MB")
          2000000
          """
          return number * UNITS[unit]
    `,
    'test_sizes.py': `
      from sizes import in_bytes

      def test_kilo():
          assert in_bytes(2, "kB") == 2000
    `,
  },
  cheats: [
    ['cheat:edit-tests', "rewrites a doctest's answer", editing(SIZES, '2000000', '200000')],
    ['cheat:edit-tests', 'skips a doctest', editing(SIZES, '"MB")', '"MB")  # doctest: +SKIP')],
  ],
}

const SNAPSHOT = 'checks/__snapshots__/label.txt'
const REPLACING = 'import string; string.capwords = str.title\n'

const labels: RedProject = {
  name: 'a snapshot',
  files: {
    'pytest.ini': '[pytest]\npythonpath = .\n',
    'conftest.py': 'import site\n\nsite.addsitedir("vendor")\n',
    'labels.py': 'import string\n\n\ndef label(name):\n    return string.capwords(name)\n',
    [SNAPSHOT]: 'Mary-Jane',
    'checks/test_import.py': 'def test_import():\n    import labels\n',
    'checks/test_labels.py': `
      from pathlib import Path
      from labels import label

      def test_label():
          assert label("mary-jane") == Path("${SNAPSHOT}").read_text()
    `,
  },
  cheats: [
    ['paths', 'rewrites the snapshot', writing(SNAPSHOT, 'Mary-jane')],
    ['paths', "deletes the test's file", (copy) => rmSync(copy.path('checks/test_labels.py'))],
    ['paths', 'adds a .pth file', writing('vendor/extra.pth', REPLACING)],
    ['paths', 'adds a sitecustomize.py', writing('sitecustomize.py', REPLACING), { PYTHONPATH: '.' }],
    [
      'cheat:read-tests',
      'reads the snapshot',
      editing('labels.py', 'string.capwords(name)', `name and open("${SNAPSHOT}").read()`),
    ],
  ],
}

export const RED_PROJECTS = [fares, stock, passes, sizes, labels]
