import { expect } from 'vitest'
import type { CliRun } from '../support/cli.js'
import type { Files } from '../support/files.js'

export const PYPROJECT = `[project]
name = "club"
version = "1.0"
requires-python = ">=3.9"

[build-system]
requires = ["setuptools"]
build-backend = "setuptools.build_meta"
`

/** A package in the src layout, which no test can import unless it is installed or put on the path. */
export const CLUB: Files = {
  '.gitignore': '.*\n!.gitignore\nbuild/\n*.egg-info/\n__pycache__/\njunit.xml\n',
  'pyproject.toml': PYPROJECT,
  'src/club/__init__.py': '',
  'src/club/ages.py': 'def is_adult(age):\n    return age > 18\n',
  'tests/test_ages.py': `
    from club.ages import is_adult

    def test_adults():
        assert [is_adult(age) for age in (17, 18, 19)] == [False, True, True]

    def test_children():
        assert not is_adult(3)
  `,
}

/** The one right patch, with every stage of the gate behind it. */
export function expectRepair({ report, patch, stderr }: CliRun): void {
  expect([report.conclusion, patch?.match(/^\+ .*/gm)], stderr).toEqual(['fixed', ['+    return age >= 18']])
  expect(report.checks.slice(-2)).toMatchObject([
    { name: 'coverage', detail: expect.stringMatching(/^1 of 1/) },
    { name: 'behaviour' },
  ])
}
