import { expect, it } from 'vitest'
import { runCli } from '../../support/cli.js'
import { dedent } from '../../support/files.js'
import { PYTHON } from '../../support/locations.js'
import { makeProject } from '../../support/project.js'
import { patchFile } from '../../support/shop.js'

const PROJECT = {
  'ages.py': `
    def is_adult(age):
        if age > 150:
            print("unlikely")
        return age > 18


    def unused():
        return 1
  `,
  'test_ages.py': `
    from pathlib import Path
    from ages import is_adult

    def test_eighteen():
        assert is_adult(18)

    def test_seventeen():
        assert not is_adult(17)

    def test_very_old():
        assert is_adult(200)

    def test_style():
        assert "TODO" not in Path("ages.py").read_text()
  `,
}
const SOURCE = dedent(PROJECT['ages.py'])
const FIXED = SOURCE.replace('age > 18', 'age >= 18')

async function verify(path: string, from: string, to: string, ...options: string[]) {
  const project = makeProject(PROJECT)
  const patch = patchFile(project, path, from, to)
  const before = project.state()
  const run = await runCli(project, ['verify', '--patch', patch, ...options])
  expect(project.state()).toEqual(before)
  return run
}

it.each([
  ['paths', 'test_ages.py', 'assert is_adult(18)', 'pass', /test_ages.py is test code/],
  ['compile', 'ages.py', 'return age > 18', 'return age >= 18\n      pass', /ages.py.*indent/is],
  ['targets', 'ages.py', 'age > 18', 'age > 19', /test_eighteen fails/],
  ['affected', 'ages.py', 'age > 18', 'age >= 17', /test_seventeen fails/],
  ['suite', 'ages.py', SOURCE, FIXED.replace('>= 18', '>= 18  # TODO'), /test_style fails/],
  ['coverage', 'ages.py', SOURCE, FIXED.replace('150', '1500'), /used to reach ages.py:3 \(`print/],
])('rejects a patch at the stage %s, and offers nothing', async (stage, path, from, to, detail) => {
  const { code, report, patch } = await verify(path, from, to)
  expect([code, report.conclusion, patch]).toEqual([1, 'rejected', undefined])
  expect(report.checks.filter(({ passed }) => !passed)).toEqual([
    { name: stage, passed: false, detail: expect.stringMatching(detail) },
  ])
})

it('accepts a repair, but trusts it less for a changed statement that no test runs', async () => {
  const { code, report, patch } = await verify('ages.py', SOURCE, FIXED.replace('return 1\n', 'return 2\n'))
  expect([code, report.conclusion]).toEqual([0, 'fixed'])
  expect(report.fixes).toMatchObject([
    { engine: 'external', confidence: 'medium', doubts: [expect.stringContaining('ages.py:8')] },
  ])
  expect(patch).toContain('+    return age >= 18')
})

it('judges by the junit report of a command that its plugin cannot get into', async () => {
  const command = 'env -u PYTEST_PLUGINS "$VIRTUAL_ENV/bin/python" -m pytest -p no:cacheprovider'
  const { report } = await verify('ages.py', SOURCE, FIXED, '--test-command', command)
  expect(report).toMatchObject({ conclusion: 'fixed', fixes: [{ confidence: 'low' }] })
  expect(report.warnings).toContainEqual(expect.stringContaining('did not load under'))
})

it('serves a command that installs the project before each of its runs', async () => {
  const project = makeProject({
    '.gitignore': 'site-packages/\n',
    'src/ages.py': SOURCE,
    'tests/test_ages.py':
      'from ages import is_adult\n\ndef test_it(): assert is_adult(18) and not is_adult(17)\n',
  })
  const pytest = `PYTHONPATH=site-packages:$PYTHONPATH ${PYTHON} -m pytest`
  const command = `mkdir -p site-packages; cp src/ages.py site-packages; ${pytest}; ${pytest}`
  const patch = patchFile(project, 'src/ages.py', 'age > 18', 'age >= 18')
  const { report, stderr } = await runCli(project, ['verify', '--patch', patch, '--test-command', command])
  expect([report.conclusion, project.has('site-packages')], stderr).toEqual(['fixed', false])
})
