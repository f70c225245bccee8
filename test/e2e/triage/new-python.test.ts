import { expect, it } from 'vitest'
import { loadParser, parseDetached } from '../../../src/python/syntax/parser.js'
import { assertionsIn } from '../../../src/verify/test-updates/assertions.js'
import { runCli } from '../../support/cli.js'
import { makeProject } from '../../support/project.js'
import { addedBy } from '../../support/triage.js'

const minor = Number(makeProject({}).python('-c', 'import sys; print(sys.version_info[1])').output)

it.skipIf(minor < 10)('migrates a removed alias at every use, but not where the code chooses', async () => {
  const project = makeProject({
    'kinds.py': `
      import collections

      try:
          from collections.abc import Sized
      except ImportError:
          from collections import Sized


      def is_table(value):
          return isinstance(value, collections.Mapping)


      def is_row(value):
          return isinstance(value, collections.Sequence) and isinstance(value, Sized)
    `,
    'test_kinds.py':
      'from kinds import is_table\n\n\ndef test_table():\n    assert is_table({})\n    assert not is_table([])\n',
  })
  const { report, patch, stderr } = await runCli(project)
  expect(addedBy(patch), stderr).toEqual([
    'return isinstance(value, collections.abc.Mapping)',
    'return isinstance(value, collections.abc.Sequence) and isinstance(value, Sized)',
  ])
  expect(report.fixes).toMatchObject([{ engine: 'migrate' }])
})

it.skipIf(minor < 11)(
  'names the version that removed a function, even in conftest.py, and guesses no replacement',
  async () => {
    const project = makeProject({
      'conftest.py': 'from inspect import getargspec\n',
      'test_a.py': 'def test_a():\n    assert True\n',
    })
    const { report } = await runCli(project)
    expect(report).toMatchObject({
      conclusion: 'no-fix',
      diagnoses: [
        {
          summary: expect.stringContaining('Python 3.11 removed `inspect.getargspec`'),
          packages: [{ firstBad: '3.11' }],
        },
      ],
    })
  },
)

it("takes unittest's current name of an assertion for no looser than its alias", async () => {
  const parse = await loadParser()
  const formsOf = (...names: string[]) =>
    assertionsIn(parseDetached(parse, names.map((name) => `self.${name}(a, b)\n`).join('')))
  expect(formsOf('assertRegexpMatches', 'failUnlessEqual')).toEqual(formsOf('assertRegex', 'assertEqual'))
  expect(formsOf('assertRegexpMatches')).not.toEqual(formsOf('assertIn'))
})
