import { expect, it } from 'vitest'
import { gitApply, runOnChange } from '../support/change.js'
import { makeProject } from '../support/project.js'
import { environmentWith, jobWith, step } from './environments.js'

const SOURCE =
  'WORD = "Total"\n\ndef receipt(cents):\n    return {"text": f"{WORD}: {cents}", "cents": cents}\n'

/** Each has a test that the change outdates, and one that it leaves alone. */
const testsWith = (
  fixture: string,
  check: (value: string) => string,
  head = '',
) => `${head}from shop import receipt

def test_text(${fixture}):
    ${check('receipt(5)')}

def test_cents(${fixture}):
    ${check('{"cents": receipt(6)["cents"]}')}
`

it.each([
  ['syrupy', '--snapshot-update', testsWith('snapshot', (value) => `assert ${value} == snapshot`)],
  [
    'inline-snapshot',
    '--inline-snapshot=create',
    testsWith('', (value) => `assert ${value} == snapshot()`, 'from inline_snapshot import snapshot\n'),
  ],
  [
    'pytest-regressions',
    '--force-regen',
    testsWith('data_regression', (value) => `data_regression.check(${value})`),
  ],
  [
    'pytest-snapshot',
    '--snapshot-update',
    testsWith('snapshot', (value) => `snapshot.assert_match(repr(${value}), "out.txt")`),
  ],
])('updates the snapshots of %s, for the failing tests only', async (plugin, option, tests) => {
  const job = { ...jobWith(environmentWith(['pytest', plugin])), CI: undefined }
  const project = makeProject({
    'shop.py': SOURCE,
    'conftest.py': '',
    'tests/test_shop.py': tests,
    '.gitignore': '__pycache__\n.pytest_cache\n',
  })
  step(project, job, `pytest ${option}; pytest`)
  project.commit('Record the snapshots')
  project.replace('shop.py', '"Total"', '"Sum"')
  project.commit('Change the word on the receipt')

  // Some plugins refuse to update in CI.
  const run = await runOnChange(project, [], { env: { ...job, CI: 'true', GITHUB_ACTIONS: 'true' } })
  expect(project.git('status', '--porcelain')).toBe('')
  gitApply(project, run, 'tests.patch')
  expect(run.report).toMatchObject({ conclusion: 'proposed', recommended: 'tests' })
  expect(project.git('diff').match(/^[+-](?![+-]).*/gm)).toEqual([
    expect.stringMatching(/^-.*Total: 5/),
    expect.stringMatching(/^\+.*Sum: 5/),
  ])
  step(project, job, 'pytest')
})
