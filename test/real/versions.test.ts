import { expect, it } from 'vitest'
import { runCli } from '../support/cli.js'
import { fixtureProject, makeProject } from '../support/project.js'
import { CLUB, expectRepair } from './club.js'
import { environmentWith, jobWith, step } from './environments.js'

const PYTEST = 'pytest --junitxml=junit.xml --cov=src --cov-context=test'
const jobOn = (python: string, pytest: string) => ({
  ...jobWith(environmentWith([`pytest==${pytest}.*`, 'pytest-cov'], python)),
  PYTHONPATH: 'src',
})

it.each([
  ['3.9', '7.0'],
  ['3.10', '7.4'],
  ['3.11', '8.0'],
  ['3.12', '8.4'],
  ['3.13', '9.0'],
  ['3.14', '9'],
])('repairs on Python %s with pytest %s', async (python, pytest) => {
  const run = await runCli(makeProject(CLUB), [], { env: jobOn(python, pytest) })
  expectRepair(run)
  expect(run.report.tested.python).toMatch(`${python}.`)
  expect(run.report.usage.candidates, 'as many as only forks get through').toBeGreaterThan(10)
})

it.each([
  ['3.9', '7.0'],
  ['3.14', '9'],
])('repairs under unittest on Python %s', async (python, pytest) => {
  const env = jobOn(python, pytest)
  const { report, stderr } = await runCli(fixtureProject('units'), ['--test-command', 'python -m unittest'], {
    env,
  })
  expect([report.conclusion, report.tested.ran], stderr).toEqual(['fixed', 7])
})

it("ranks alike on Python 3.14, whether or not coverage.py's default core has lost contexts", async () => {
  const project = fixtureProject('shop', { '.gitignore': '.*\n*.xml\n__pycache__\n' })
  const locateWith = async (core: string | undefined) => {
    const env = { ...jobOn('3.14', '9'), COVERAGE_CORE: core }
    step(project, env, PYTEST, { fails: true })
    return (await runCli(project, ['locate'], { env })).report
  }
  const [whole, usual] = [await locateWith('ctrace'), await locateWith('sysmon')]
  expect([whole.warnings, whole.tested.ran]).toEqual([[], 0])
  expect(usual.warnings).toEqual([expect.stringContaining('COVERAGE_CORE=ctrace')])
  expect(usual.suspects[0]).toMatchObject({ function: 'line_total', ochiai: whole.suspects[0]?.ochiai })
})

it.each([
  ['branch coverage', '--cov-branch'],
  ['several processes', '-n 2'],
])('sees that Python 3.14 has lost contexts, though with %s some lines have two tests', async (_, option) => {
  const project = fixtureProject('shop', { '.gitignore': '.*\n*.xml\n__pycache__\n' })
  const job = jobWith(environmentWith(['pytest==9.*', 'pytest-cov', 'pytest-xdist'], '3.14'))
  const locateWith = async (core: string | undefined) => {
    const env = { ...job, PYTHONPATH: 'src', COVERAGE_CORE: core }
    step(project, env, `${PYTEST} ${option}`, { fails: true })
    return (await runCli(project, ['locate'], { env })).report
  }
  const [whole, usual] = [await locateWith('ctrace'), await locateWith('sysmon')]
  expect([whole.warnings, usual.warnings]).toEqual([[], [expect.stringContaining('COVERAGE_CORE=ctrace')]])
  expect(usual.suspects[0]).toMatchObject({ function: 'line_total', ochiai: whole.suspects[0]?.ochiai })
})

it('repairs beside syntax that is newer than the grammar', async () => {
  const newer = 'class Box[T = int]:\n    def get[U = str](self, other: U) -> T: ...\n\n\n'
  const project = makeProject({
    ...CLUB,
    'src/club/ages.py': newer + CLUB['src/club/ages.py'],
    'pyproject.toml': '',
  })
  expectRepair(await runCli(project, [], { env: jobOn('3.14', '9') }))
})
