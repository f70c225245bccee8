import { expect, it } from 'vitest'
import { runCli } from '../support/cli.js'
import { PYTHON } from '../support/locations.js'
import { fixtureProject } from '../support/project.js'

const RIGHT = '+    return 0 < wanted <= in_stock'

it("repairs a class's fixture and subtests under unittest, test by test", async () => {
  const project = fixtureProject('units')
  project.replace('stock/__init__.py', '.title()', '.titel()')
  const before = project.state()
  const { report, patch, stderr } = await runCli(project, ['--test-command', `${PYTHON} -m unittest`])

  expect(patch?.match(/^\+ .*/gm), stderr).toEqual([RIGHT, '+    return name.strip().title()'])
  expect(report).toMatchObject({ conclusion: 'fixed', tested: { ran: 7, complete: true } })
  expect(report.checks.slice(-2)).toMatchObject([
    { name: 'coverage', passed: true },
    { name: 'behaviour', passed: true },
  ])
  expect(project.state()).toEqual(before)
})

it('repairs a module that nose2 cannot import', async () => {
  const project = fixtureProject('units')
  project.replace('stock/__init__.py', 'wanted < in_stock', 'wanted <= in_stock')
  project.replace('stock/__init__.py', 'def label(name):', 'def label(name)')
  const { patch, stderr } = await runCli(project, ['--test-command', `${PYTHON} -m nose2`])
  expect(patch?.match(/^\+def.*/gm), stderr).toEqual(['+def label(name):'])
})

it('runs the whole command for each candidate where the probe cannot get in, and reads its junit', async () => {
  const project = fixtureProject('units', { '.gitignore': 'reports/\n' })
  project.replace('stock/__init__.py', 'wanted < in_stock', 'wanted <= in_stock')
  project.commit()
  project.replace('stock/__init__.py', 'wanted <= in_stock', 'wanted < in_stock')
  project.commit()
  const command = `env -u PYTHONPATH ${PYTHON} -m xmlrunner discover -o reports`
  const { report, patch, stderr } = await runCli(project, ['--test-command', command, '--base', 'HEAD~1'])

  expect(patch?.match(/^\+ .*/gm), stderr).toEqual([RIGHT])
  expect(report.warnings).toContainEqual(expect.stringContaining('whole'))
})
