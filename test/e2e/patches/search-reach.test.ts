import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { runCli } from '../../support/cli.js'
import { temporaryFolder } from '../../support/files.js'
import { WITH_PLUGINS } from '../../support/process.js'
import { makeProject } from '../../support/project.js'

const addedLines = (patch = '') => patch.match(/^\+(?!\+).*/gm)?.map((line) => line.slice(1).trim())

it.each<[what: string, source: string, checks: string[], added: string[]]>([
  [
    'an expression that gives the expected values',
    'def f(prices, limit):\n    cheap = [price for price in prices if price < limit]\n    return 0',
    ['f([3, 9, 4], 5) == 7', 'f([11, 2, 30], 20) == 13'],
    ['return sum(cheap)'],
  ],
  [
    'a missing statement',
    'def f(words):\n    seen = set()\n    kept = []\n    for word in words:\n        if word not in seen:\n            kept.append(word)\n    return kept',
    ['f(["a", "b", "a"]) == ["a", "b"]', 'f(["c", "c"]) == ["c"]'],
    ['seen.add(word)'],
  ],
  [
    'the member that a series lacks',
    'def f(query, page=None, sort=None):\n    out = {"q": query}\n    if page is not None:\n        out["page"] = page\n    return out',
    ['f("a", sort="x") == {"q": "a", "sort": "x"}', 'f("a") == {"q": "a"}'],
    ['if sort is not None:', 'out["sort"] = sort'],
  ],
  [
    'an assignment that is added, and does not replace its neighbour',
    'class A:\n    def __init__(self):\n        self.hits = self.misses = 1\n\n    def reset(self):\n        self.hits = 0\n        return self\n\nf = A',
    ['f().reset().misses == 0', 'f().misses == 1'],
    ['self.misses = 0'],
  ],
  [
    'a method at the end of a class',
    'class f:\n    def __init__(self, name):\n        self.name = name\n\n    def __eq__(self, other):\n        return self.name == other.name',
    ['len({f("a"), f("a"), f("b")}) == 2'],
    ['', 'def __hash__(self):', 'return hash(self.name)'],
  ],
  [
    'a default that all calls share',
    'def f(item, bag=[]):\n    bag.append(item)\n    return bag',
    ['f(1) and f(2) == [2]', 'f(1, [0]) == [0, 1]'],
    ['def f(item, bag=None):', 'if bag is None:', 'bag = []'],
  ],
  [
    'the same slip on neighbouring lines',
    'def f(a, b):\n    x = a[0] - b[0]\n    y = a[1] - b[1]\n    z = a[2] - b[2]\n    return x * y * z',
    ['f((5, 7, 9), (1, 2, 3)) == 648', 'f((4, 4, 8), (3, 1, 5)) == 455'],
    ['x = a[0] + b[0]', 'y = a[1] + b[1]', 'z = a[2] + b[2]'],
  ],
  [
    'one of several edits that behave alike, in its plainest form',
    'def f(xs):\n    return sum(xs) / (len(xs) + 1)',
    ['f([2, 4, 9]) == 5'],
    ['return sum(xs) / len(xs)'],
  ],
  [
    'a default value',
    'def f(text, width=9):\n    return text.ljust(width)',
    ['len(f("a")) == 10', 'f("a", 2) == "a "'],
    ['def f(text, width=10):'],
  ],
  [
    "a parameter's name",
    'def f(text, seperator):\n    return text.split(seperator)',
    ['f("a,b", separator=",") == ["a", "b"]'],
    ['def f(text, separator):', 'return text.split(separator)'],
  ],
  [
    'a regular expression',
    'import re\n\nCODE = re.compile(r"[A-Z]+\\d$")\n\ndef f(text):\n    return bool(CODE.match(text))',
    ['f("AB12")', 'f("C345")', 'not f("AB")', 'not f("A1x")'],
    ['CODE = re.compile(r"[A-Z]+\\d+$")'],
  ],
  [
    'a misspelt word in a table that is filled at import',
    'class Words:\n    def __init__(self):\n        self.tens = {2: "twenty", 4: "fourty"}\n\nENGLISH = Words()\n\ndef f(n):\n    return getattr(ENGLISH, "tens")[n // 10] + "!"',
    ['f(20) == "twenty!"', 'f(40) == "forty!"'],
    ['self.tens = {2: "twenty", 4: "forty"}'],
  ],
  [
    'a keyword that a constant lacks',
    'ENDS = ("ORDER", "GROUP", "LIMIT")\n\ndef f(text):\n    kept = []\n    for word in text.split():\n        if word.upper() in ENDS:\n            break\n        kept.append(word)\n    return len(kept)',
    [
      'f("where a and b or c order by a") == 6',
      'f("where a having b") == 2',
      'f("where a and b having c") == 4',
    ],
    ['ENDS = ("ORDER", "GROUP", "LIMIT", "HAVING")'],
  ],
  [
    "the edit that agrees with the docstring's example",
    'def f(a, b):\n    """\n    >>> f(3, 5)\n    15\n    """\n    return a - b',
    ['f(2, 2) == 4'],
    ['return a * b'],
  ],
])('finds %s', async (_, source, checks, added) => {
  const tests = checks.map((check, at) => `def test_${at}():\n    assert ${check}\n`)
  const project = makeProject({
    'lib.py': `${source}\n`,
    'test_lib.py': ['from lib import f\n', ...tests].join('\n'),
  })

  const { report, patch } = await runCli(project)

  expect([report.conclusion, addedLines(patch)]).toEqual(['fixed', added])
})

it('shows an input that tells rivals apart, with what each gives', async () => {
  const project = makeProject({
    'lib.py': 'def f(a, b):\n    return a - b\n',
    'test_lib.py': 'from lib import f\n\ndef test_f():\n    assert f(2, 2) == 4\n',
  })

  const { stdout, stderr, report } = await runCli(project)

  expect(JSON.stringify(report) + stdout + stderr).toMatch(/`f\(-?\d+, -?\d+\)` gives `-?\d+`/)
  expect(report.fixes.filter(({ confidence }) => confidence === 'high')).toEqual([])
})

it('repairs code that the tests reach only through a subprocess', async () => {
  const project = makeProject({
    'tool.py': `
      import sys

      def longest(words):
          return min(words, key=len)

      if __name__ == "__main__":
          print(longest(sys.argv[1:]))
    `,
    'test_tool.py': `
      import subprocess, sys

      def test_longest():
          output = subprocess.check_output([sys.executable, "tool.py", "bb", "ccc", "a"], text=True)
          assert output == "ccc\\n"
    `,
  })

  const { report, patch } = await runCli(project)

  expect(report.suspects[0]).toMatchObject({ function: 'longest', line: 4 })
  expect(addedLines(patch)).toEqual(['return max(words, key=len)'])
})

it("searches against Hypothesis's falsifying example, which few runs would find again", async () => {
  const project = makeProject({
    'lib.py': 'def is_full(size):\n    return size > 4711\n',
    'test_lib.py': `
      import os
      from hypothesis import given, settings, strategies as st
      from lib import is_full

      @settings(database=None, max_examples=20)
      @given(st.just(4711) if os.path.exists("lucky") else st.integers(0, 4000))
      def test_full(size):
          assert is_full(size) == (size >= 4711)
    `,
  })
  project.write({ lucky: '' })
  project.pytest('--junitxml=junit.xml')
  rmSync(join(project.root, 'lucky'))

  const { patch } = await runCli(project, ['--junit-path', 'junit.xml'])

  expect(addedLines(patch)).toEqual(['return size >= 4711'])
})

it.each([
  ['the likeliest edit', 'if not os.path.exists("warm"): open("warm", "w").close(); work()'],
  ['every edit', 'work()'],
])('compares the same edits when the test runs far longer with %s than it took to fail', async (_, rest) => {
  const project = makeProject({
    'lib.py': 'def is_full(size):\n    return size > 4711\n',
    'test_lib.py': `
      import os, time
      from lib import is_full

      def work():
          end = time.process_time() + 0.4
          while time.process_time() < end:
              pass

      def test_full():
          assert is_full(4711) and not is_full(4000)
          ${rest}
    `,
  })

  const { patch, report } = await runCli(project)

  expect(addedLines(patch)).toEqual(['return size >= 4711'])
  expect(JSON.stringify(report.fixes)).toContain('should be `size == 4711`')
})

it('gives Hypothesis the same examples in every run, and loads it only for tests that use it', async () => {
  const drawing = makeProject({
    'test_lib.py': `
      from hypothesis import core

      def test_seed():
          assert core.global_force_seed is not None
    `,
  })
  const plain = makeProject({
    'test_lib.py': 'import sys\n\ndef test_light():\n    assert "hypothesis" not in sys.modules\n',
  })

  for (const project of [drawing, plain])
    expect((await runCli(project, [], { env: WITH_PLUGINS })).report.failures).toEqual([])
})

it("proves a fix on pytest-xdist's workers where the project uses them", async () => {
  const project = makeProject({
    'pytest.ini': '[pytest]\naddopts = -n 2\n',
    'lib.py': 'def is_adult(age):\n    return age > 18\n',
    'test_lib.py':
      'from lib import is_adult\n\ndef test_adult():\n    assert is_adult(18) and not is_adult(17)\n',
    'test_slow.py':
      'import time, pytest\n\n@pytest.mark.parametrize("n", range(12))\ndef test_slow(n):\n    time.sleep(1)\n',
  })
  const out = temporaryFolder()

  const { report } = await runCli(project, ['--out', out], { env: WITH_PLUGINS })

  expect(report.conclusion).toBe('fixed')
  expect(readdirSync(join(out, 'logs')).join()).toContain('proof-parallel')
})

it('proves the remembered fix for the same failure, and searches only once the function has changed', async () => {
  const project = makeProject({
    'lib.py': 'def is_adult(age):\n    return age > 18\n',
    'test_lib.py':
      'from lib import is_adult\n\ndef test_adult():\n    assert is_adult(18) and not is_adult(17)\n',
  })
  const args = ['--cache-dir', temporaryFolder()]

  const [first, again] = [await runCli(project, args), await runCli(project, args)]
  project.replace('lib.py', 'return age', 'age = int(age)\n    return age')
  const changed = await runCli(project, args)

  expect([again.patch, again.report.fixes[0]?.confidence]).toEqual([
    first.patch,
    first.report.fixes[0]?.confidence,
  ])
  expect([first, again, changed].map(({ report }) => report.usage.candidates > 1)).toEqual([
    true,
    false,
    true,
  ])
})

it.each([
  [
    'ends a loop early',
    'def f(marks):\n    for mark in marks:\n        if mark == ".":\n            continue\n        if not mark.isalpha():\n            return False\n    return True\n',
    ['f("a.1")', 'f("bc.23")', 'not f("1")'],
    'break',
    /skips the rest of the loop/,
  ],
  [
    'turns an object into text where it crashes',
    'from pathlib import PurePosixPath as P\n\ndef parts(path):\n    return path.split("/")\n\ndef f(path):\n    return len(parts(path))\n',
    ['f("a/b") == 2', 'f(__import__("lib").P("a/b/c")) == 3'],
    'return str(path).split("/")',
    /turns an object into text/,
  ],
])('is not sure of an edit that %s', async (_, source, checks, added, doubt) => {
  const tests = checks.map((check, at) => `def test_${at}():\n    assert ${check}\n`)
  const project = makeProject({
    'lib.py': source,
    'test_lib.py': ['from lib import f\n', ...tests].join('\n'),
  })

  const { report, patch } = await runCli(project)

  expect([addedLines(patch), report.fixes[0]?.confidence]).toEqual([[added], 'medium'])
  expect(report.fixes[0]?.doubts.join()).toMatch(doubt)
})
