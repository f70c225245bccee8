import { expect, it } from 'vitest'
import { VERSION } from '../../src/core/version.js'
import { type CliRun, runCli } from '../support/cli.js'
import { type Files, temporaryFolder } from '../support/files.js'
import { makeProject } from '../support/project.js'

const TEST = { 'test_a.py': 'def test_a():\n    assert False\n' }

function expectExplained({ code, stdout, stderr, report }: CliRun, cause: RegExp, remedy: RegExp): void {
  expect([code, stdout, report.conclusion], stderr).toEqual([2, '', 'error'])
  expect(report.error).toEqual({ cause: expect.stringMatching(cause), remedy: expect.stringMatching(remedy) })
  expect(stderr).toContain(report.error?.remedy)
  expect(stderr).not.toMatch(/^\s+at .*:\d+|unexpected error/m)
}

it.each<[string, Files, string[], RegExp, RegExp]>([
  ['an unknown option', TEST, ['--aply'], /no option --aply/, /--apply/],
  ['a bad value', TEST, ['--max-minutes', 'five'], /cannot be "five"/, /a number/],
  ['a missing folder', TEST, ['--working-directory', 'api'], /api is not a folder/, /working-directory/],
  ['an unknown base', TEST, ['--base', 'mian'], /"mian" is not a commit/, /fetch/],
  ['a missing patch', TEST, ['verify', '--patch', 'x.patch'], /x.patch cannot be read/, /path of a diff/],
  ['a file that is no patch', TEST, ['verify', '--patch', 'test_a.py'], /does not apply/, /unified diff/],
  ['a mistyped command', TEST, ['--test-command', 'pytset'], /cannot start.*not found/s, /runs pytest/],
  ['a project without tests', { 'a.py': '' }, [], /found no tests/, /working-directory/],
  [
    'a missing plugin',
    { ...TEST, 'pytest.ini': '[pytest]\naddopts = --benchmark-skip\n' },
    [],
    /cannot start.*--benchmark-skip/s,
    /dependencies/,
  ],
  [
    'a missing dependency',
    { ...TEST, 'conftest.py': 'import absent\n' },
    [],
    /No module named 'absent'/,
    /Install/,
  ],
])('explains %s', async (_, files, args, cause, remedy) => {
  expectExplained(await runCli(makeProject(files), args), cause, remedy)
})

it('explains a folder that is in no repository', async () => {
  expectExplained(await runCli({ root: temporaryFolder() }), /not inside a git repository/, /git init/)
})

it('explains that git is missing', async () => {
  expectExplained(
    await runCli(makeProject(TEST), [], { env: { PATH: temporaryFolder() } }),
    /git was not found/,
    /PATH/,
  )
})

it('explains a result folder that cannot be made', async () => {
  const { code, stderr } = await runCli(makeProject(TEST), ['--out', 'test_a.py/out'])
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^error: The result folder .*\nSet out .*\n$/)])
})

it('shows its version and its help outside any repository', async () => {
  const nowhere = { root: temporaryFolder() }
  expect(await runCli(nowhere, ['--version'])).toMatchObject({ code: 0, stdout: `${VERSION}\n` })
  expect(await runCli(nowhere, ['-h'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Usage: regreen'),
  })
})
