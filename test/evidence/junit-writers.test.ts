import { globSync } from 'tinyglobby'
import { expect, it } from 'vitest'
import { type JunitCase, readJunit } from '../../src/evidence/junit.js'
import { NodeIds, resultsOf } from '../../src/evidence/node-ids.js'
import { PathMapper } from '../../src/evidence/path-mapper.js'
import { failureOf } from '../../src/python/tracebacks.js'
import { fixtureProject, type GitProject, makeProject } from '../support/project.js'

/** What all the reports in a project say, once a runner has written them. */
async function readAll(project: GitProject) {
  const files = project.git('ls-files').split('\n')
  const reports = globSync('**/*.xml', { cwd: project.root, absolute: true })
  const cases = (await Promise.all(reports.map(readJunit))).flat() as JunitCase[]
  const { results, unknown } = resultsOf(cases, new NodeIds(files, ''))
  const paths = new PathMapper(project.root, '', files)
  const all = [...results.values()]
  return {
    reports: reports.length,
    unknown,
    outcomes: Object.fromEntries(all.map(({ id, outcome }) => [id, outcome])),
    failures: Object.fromEntries(all.map((result) => [result.id, failureOf(result, paths)])),
  }
}

const SHIPPING = 'tests/test_stock.py::ShippingTest'
const SHIPPING_OUTCOMES = {
  [`${SHIPPING}::test_all_that_there_is`]: 'failed',
  [`${SHIPPING}::test_amounts`]: 'failed',
  [`${SHIPPING}::test_too_many`]: 'passed',
  [`${SHIPPING}::test_skipped`]: 'skipped',
  [`${SHIPPING}::test_expected_failure`]: 'xfailed',
}

it.each([
  ['pytest, with subtests', ['pytest', '--junitxml=junit.xml'], 1],
  ['unittest-xml-reporting, one file a class', ['xmlrunner', 'discover', '-o', 'reports'], 3],
  ['nose2', ['nose2', '--plugin', 'nose2.plugins.junitxml', '--junit-xml'], 1],
])('reads the report of %s', async (_, command, files) => {
  const project = fixtureProject('units', { 'tests/test_broken.py': 'from stock import missing\n' })
  project.python('-m', ...command, ...(command[0] === 'pytest' ? ['--continue-on-collection-errors'] : []))
  const { reports, unknown, outcomes, failures } = await readAll(project)

  expect(reports).toBeGreaterThanOrEqual(files)
  expect(unknown).toEqual([])
  expect(outcomes).toMatchObject({ ...SHIPPING_OUTCOMES, 'tests/test_broken.py': 'failed' })
  expect(failures[`${SHIPPING}::test_amounts`]).toMatchObject({
    message: 'AssertionError: False is not True',
    frames: [{ file: 'tests/test_stock.py', line: 19 }],
  })
  expect(failures['tests/test_broken.py']?.message).toMatch(/^ImportError: cannot import name 'missing'/)
})

it("takes a class's fixture that fails under unittest for the class", async () => {
  const project = fixtureProject('units')
  project.replace('stock/__init__.py', '.title()', '.titel()')
  project.python('-m', 'xmlrunner', 'tests.test_labels')
  expect((await readAll(project)).failures).toMatchObject({
    'tests/test_labels.py::LabelTest': { message: expect.stringMatching(/^AttributeError/) },
  })
})

it("gives a test in one of xdist's groups its plain id", async () => {
  const project = makeProject({
    'test_groups.py': `
      import pytest

      @pytest.mark.xdist_group("db")
      @pytest.mark.parametrize("address", ["me@home", "nobody"])
      def test_grouped(address):
          assert "@" in address

      def test_free():
          pass
    `,
  })
  project.pytest('-n', '2', '--dist', 'loadgroup', '--junitxml=junit.xml')
  // Older versions of xdist add the group to each name, and newer ones do not.
  project.write({ 'older.xml': project.read('junit.xml').replaceAll(']"', ']@db"') })
  expect((await readAll(project)).outcomes).toEqual({
    'test_groups.py::test_grouped[me@home]': 'passed',
    'test_groups.py::test_grouped[nobody]': 'failed',
    'test_groups.py::test_free': 'passed',
  })
})
