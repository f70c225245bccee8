import { describe, expect, it } from 'vitest'
import { ProjectFiles } from '../../src/python/project-files.js'
import { loadParser } from '../../src/python/syntax/parser.js'
import { builtInFindings } from '../../src/verify/static/built-in.js'

const parse = await loadParser()
const filesOf = (files: Record<string, string>) =>
  new ProjectFiles((path) => (path in files ? Buffer.from(files[path] ?? '') : null))

function findings(after: string, before = '', requires = ''): string[] {
  const edit = { path: 'pkg/a.py', before: Buffer.from(before), after: Buffer.from(`${after}\n`) }
  const files = filesOf({ 'pyproject.toml': `[project]\nrequires-python = "${requires}"` })
  return builtInFindings(edit, files, parse).map(({ message }) => message)
}

describe('undefined names', () => {
  it.each([
    'def f(a):\n    return x',
    'def f(a=x):\n    x = 1',
    'def f():\n    x = 1\ndef g():\n    return x',
    'class C:\n    x = 1\n    def f(self):\n        return x',
    'y = [x for x in ()]\nprint(x)',
    'import x as y\nx.z()',
    'print(f"{x!r}")',
    'def f(a: x): pass',
    'match 1:\n    case x.RED: pass',
  ])('finds x in %j', (code) => {
    expect(findings(code)).toEqual([expect.stringContaining('`x` is not defined')])
  })

  it.each([
    'import os.path\nfrom a import (b as c, d)\nprint(os, c, d, __file__, end=len)',
    'def f(a, *b, c: int = 1, **d):\n    return lambda e=a: (b, c, d, e, later)\nlater = 1',
    'def f():\n    global x\n    x = 1\nprint(x)',
    'with open("a") as (a, b), open("b") as c:\n    print(a, b, c)',
    'try:\n    pass\nexcept (OSError, KeyError) as e:\n    print(e)',
    'for a, *b in ():\n    c = d = a\nprint([(e := f) for f in b], c, d, e)',
    'match 1:\n    case [a, *b] | {"k": a, **b} if a: print(a, b)\n    case int(real=c) as d: print(c, d)\n    case _: pass',
    'class C:\n    a = 1\n    b = [c for c in range(a)]',
    'def f[T](a: T) -> T:\n    return a\ntype Pair[K] = tuple[K, K]\nprint(Pair)',
    'try:\n    text = unicode\nexcept NameError:\n    text = str',
    'from a import *\nprint(x)',
  ])('finds none in %j', (code) => {
    expect(findings(code)).toEqual([])
  })

  it('counts an import that is taken away, and not a name that was undefined before', () => {
    expect(findings('def f():\n    return os', 'import os\ndef f():\n    return os\n')).toHaveLength(1)
    expect(findings('print(_("a"), _("b"))', 'print(_("a"))\n')).toEqual([])
  })
})

it('finds a local that is assigned to itself, and not an attribute of a class', () => {
  expect(findings('def f(a):\n    a = a')).toEqual([expect.stringContaining('`a = a` does nothing')])
  expect(findings('def f(a):\n    class C:\n        len = len\n    f.a = a')).toEqual([])
})

describe('uses of None', () => {
  it.each([
    'if a is None:\n        a.close()',
    'if a is not None:\n        return\n    a.close()',
    'return a is None and a[0]',
    'return 1 if a is not None else a()',
  ])('finds one in %j', (body) => {
    expect(findings(`def f(a):\n    ${body}`)).toEqual([expect.stringContaining('`a` is always None')])
  })

  it.each([
    'if a is None:\n        a = []\n        a.append(1)',
    'if a is None:\n        return\n    a.close()',
    'return a is None or a[0]',
    'if a is None or a == 0:\n        a.close()',
  ])('finds none in %j', (body) => {
    expect(findings(`def f(a):\n    ${body}`)).toEqual([])
  })
})

describe('what needs a newer Python', () => {
  it.each([
    ['(a := 1)', 8],
    ['def f(a, /): pass', 8],
    ['print(f"{len=}")', 8],
    ['def f(a: list[int]): pass', 9],
    ['with (open("a") as a, open("b") as b): pass', 9],
    ['match 1:\n    case 1: pass', 10],
    ['def f(a: int | None): pass', 10],
    ['isinstance(1, int | str)', 10],
    ['try: pass\nexcept* OSError: pass', 11],
    ['len[*dict]', 11],
    ['type A = int', 12],
    ['class C[T]: pass', 12],
    ['print(f"{ {}["a"] }")', 12],
    ['try: pass\nexcept OSError, KeyError: pass', 14],
    ['print("ab".removeprefix("a"))', 9],
    ['zip("a", "b", strict=True)', 10],
    ['import itertools as it\nit.pairwise("ab")', 10],
    ['from datetime import UTC', 11],
    ['import tomllib', 11],
  ])('%j needs 3.%i', (code, since) => {
    expect(findings(code, '', `>=3.${since - 1}`)).toEqual([
      expect.stringContaining(`needs Python 3.${since},`),
    ])
    expect(findings(code, '', `>=3.${since}`)).toEqual([])
  })

  it.each([
    'from __future__ import annotations\ndef f(a: list[int] | None): pass',
    'def f():\n    a: int | None = 1 | 2',
    `print(f"{ {}['a'] }")`,
    'with (open("a")) as a: pass',
    'type(len).name = 1',
    'try:\n    import tomllib\nexcept ImportError:\n    import tomli as tomllib',
    'import sys\nif sys.version_info >= (3, 11):\n    from typing import Self',
    'from more import pairwise, zip\npairwise(zip("a", strict=True))',
  ])('%j runs on 3.8', (code) => {
    expect(findings(code, '', '>=3.8')).toEqual([])
  })

  it.each<[Record<string, string>, number | undefined]>([
    [{ 'pyproject.toml': '[project]\nrequires-python = "<4, >= 3.10.2"' }, 10],
    [{ 'pyproject.toml': '[tool.poetry.dependencies]\npython = "~3.9 || ^3.11"' }, 9],
    [
      { 'pyproject.toml': '[tool.black]', 'setup.cfg': '[metadata]\n[options]\npython_requires = ~=3.8\n' },
      8,
    ],
    [{ 'setup.py': 'setup(\n    python_requires=">=2.7, !=3.0.*, !=3.1.*",\n)' }, 2],
    [
      { 'setup.py': 'python_requires=">=3.7"', 'pkg/pyproject.toml': 'project.requires-python = "==3.12.*"' },
      12,
    ],
    [{ 'pyproject.toml': '[project]\nrequires-python = "<3.13"' }, undefined],
    [{ 'pyproject.toml': '[tool.poetry.dependencies]\npython = ">=3.8.1 <4.0"' }, 8],
    [{ 'pyproject.toml': '[tool.poetry.dependencies]\npython = "3.10.*"' }, 10],
    [{ 'pyproject.toml': '[project]\nrequires-python = "==3.11.4"' }, 11],
    [{ 'pyproject.toml': '[project' }, undefined],
  ])('is measured against %j', (files, minor) => {
    expect(filesOf(files).oldestPython('pkg/a.py')?.minor).toBe(minor)
  })
})
