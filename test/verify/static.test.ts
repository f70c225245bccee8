import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { textOf } from '../../src/core/text/text.js'
import type { Verdict } from '../../src/core/types.js'
import type { Files } from '../support/files.js'
import { makeProject } from '../support/project.js'
import { editing, type OpenGate, openGate, outcomeOf } from './open-gate.js'

// Every tool has something to say about this file as it is.
const SOURCE = `import os

OLD: int = 'kept'


def rate(kind: str) -> int:
    return len(kind) + 1
`
const withCrLf = (text: string) => text.replaceAll('\n', '\r\n')
const LINTING = {
  ruff: { 'ruff.toml': 'fix = true\n[lint]\nselect = ["F"]\n' },
  flake8: { 'setup.cfg': '[flake8]\nmax-line-length = 40\n' },
  mypy: { 'mypy.ini': '[mypy]\n' },
  pyright: { 'pyrightconfig.json': '{}\n' },
}
const FORMATTING = {
  black: { 'pyproject.toml': '[tool.black]\nline-length = 40\n' },
  format: { 'pyproject.toml': '[tool.ruff]\nline-length = 40\n[tool.ruff.format]\n' },
}

/** A folder for each tool, so that one baseline serves them all. */
const FOLDERS: Record<string, Files> = {
  ...Object.fromEntries(
    Object.entries({ ...LINTING, ...FORMATTING }).map(([name, files]) => [`by_${name}`, files]),
  ),
  by_mypy: { ...LINTING.mypy, 'user.py': 'from rates import rate\n\nTOTAL: int = rate("a")\n' },
  windows: { ...FORMATTING.format, 'rates.py': withCrLf(SOURCE) },
  broken: { 'ruff.toml': 'no-such-setting = 1\n' },
  old: { 'pyproject.toml': '[project]\nrequires-python = ">=3.9"\n' },
  tidy: {
    'ruff.toml': '',
    'rates.py': 'def rate(kind: str) -> int:\n    return len(kind) + 1\n',
  },
}
const checkout = () =>
  makeProject({
    'pytest.ini': '[pytest]\npythonpath = .\n',
    ...Object.fromEntries(
      Object.entries(FOLDERS).flatMap(([folder, files]) =>
        Object.entries({ 'rates.py': SOURCE, ...files }).map(([name, text]) => [`${folder}/${name}`, text]),
      ),
    ),
    'test_rates.py': `
      import importlib
      import pytest

      @pytest.mark.parametrize("folder", ["by_black", "by_format", "tidy", "windows"])
      def test_rate(folder):
          assert importlib.import_module(f"{folder}.rates").rate("ab") == 2
    `,
  })

const returning = (folder: string, value: string) => editing(`${folder}/rates.py`, 'len(kind) + 1', value)
const staticOf = ({ checks }: Verdict) => checks.find(({ name }) => name === 'static')
const formattedOf = (verdict: Verdict) =>
  verdict.accepted ? verdict.formatted?.map(({ after }) => textOf(after)) : verdict.reason
const UNTIDY = "len( kind.replace('a very long piece', 'another') )"

describe('in a repair', () => {
  const project = checkout()
  const before = project.state()
  let gate: OpenGate
  beforeAll(async () => {
    gate = await openGate(project)
  })
  afterAll(async () => {
    await gate.close()
    expect(project.state()).toEqual(before)
  })

  it.each([
    ['ruff', 'len(f"kind")', /^ruff finds: by_ruff\/rates.py:7: F541 f-string without any placeholders$/],
    [
      'flake8',
      'len(kind) + len(kind) - len(kind)',
      /^flake8 finds: by_flake8\/rates.py:7: E501 line too long \(44 > 40 characters\)$/,
    ],
    ['mypy', 'kind', /^mypy finds: by_mypy\/rates.py:7: Incompatible return value type [^;]*$/],
    ['pyright', 'kind', /^pyright finds: by_pyright\/rates.py:7: .*\(reportReturnType\)$/],
  ])("gives %s's new finding as the reason, and none of the old ones", async (tool, value, reason) => {
    const verdict = await gate.prove(returning(`by_${tool}`, value))
    expect(verdict).toMatchObject({ accepted: false, reason: expect.stringMatching(reason) })
    expect(outcomeOf(verdict)).toBe('static')
  })

  it('finds what a patch breaks in a file that imports it', async () => {
    const verdict = await gate.prove(editing('by_mypy/rates.py', 'kind: str', 'kind: bytes'))
    expect(staticOf(verdict)?.detail).toMatch(/^mypy finds: by_mypy\/user.py:3: Argument 1/)
  })

  it('lets old findings move', async () => {
    const verdict = await gate.prove(editing('by_ruff/rates.py', 'import os', '# Rates.\nimport os'))
    expect(staticOf(verdict)).toMatchObject({ passed: true, detail: expect.stringMatching(/and ruff$/) })
  })

  it('needs no tool for an undefined name, or for syntax that is too new', async () => {
    const verdict = await gate.prove(returning('old', 'size(kind) + isinstance(kind, int | bytes)'))
    expect(staticOf(verdict)?.detail).toMatch(
      /^old\/rates.py:7: `size` is not defined.*`\|` between types needs Python 3.10, and old\/pyproject.toml allows 3.9/,
    )
  })

  it.each(['by_black', 'by_format'])("lays out the patch's lines and no others, %s", async (folder) => {
    const verdict = await gate.prove(returning(folder, UNTIDY))
    const laidOut =
      'len(\n        kind.replace(\n            "a very long piece",\n            "another",\n        )\n    )'
    expect(formattedOf(verdict)).toEqual([SOURCE.replace('len(kind) + 1', laidOut)])
    expect(verdict.checks).toContainEqual({ name: 'size', passed: true, detail: '7 lines added or removed' })
  })

  it('takes ruff for the formatter of a file that it would leave alone, but not for a union', async () => {
    const change = returning('tidy', 'len( kind )')
    expect(formattedOf(await gate.prove(change))).toEqual([
      'def rate(kind: str) -> int:\n    return len(kind)\n',
    ])
    expect(formattedOf(await gate.prove(change, { fixes: 2 }))).toBeUndefined()
  })

  it('spaces a new function out, and keeps the line ends of the file', async () => {
    const change = editing(
      'windows/rates.py',
      'len(kind) + 1',
      'size(kind)\r\ndef size(text): return len(text)',
    )
    const laidOut = 'size(kind)\n\n\ndef size(text):\n    return len(text)'
    expect(formattedOf(await gate.prove(change))).toEqual([
      withCrLf(SOURCE.replace('len(kind) + 1', laidOut)),
    ])
  })

  it('goes on without a tool that is broken, and says so', async () => {
    const verdict = await gate.prove(returning('broken', 'len(kind)'))
    expect(staticOf(verdict)).toMatchObject({
      passed: true,
      detail: expect.stringMatching(/ruff could not be run$/),
    })
    expect(gate.warnings).toContainEqual(expect.stringMatching(/not put through ruff, .*no-such-setting/))
  })
})

it("judges somebody else's patch as it is, and only remarks on its layout", async () => {
  const gate = await openGate(checkout(), { command: 'verify', isolate: 'auto' })
  const verdict = await gate.prove(returning('by_format', 'len( kind )')).finally(gate.close)
  expect(verdict).toMatchObject({ accepted: true, doubts: [] })
  expect(formattedOf(verdict)).toBeUndefined()
  expect(staticOf(verdict)?.detail).toContain('ruff format would lay the patch out differently')
})
