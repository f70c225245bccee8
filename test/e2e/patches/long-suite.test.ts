import { expect, test } from 'vitest'
import { runCli } from '../../support/cli.js'
import { fixtureProject } from '../../support/project.js'

test('in a suite that cannot finish, the failures and their like are traced first, and the report says so', async () => {
  const project = fixtureProject('shop', {
    // First in pytest's own order, and minutes long.
    'tests/a_slow/test_slow.py': `
      import os, time
      import pytest


      @pytest.mark.parametrize("step", range(300))
      def test_slow(step):
          time.sleep(float(os.environ.get("PAUSE", 0)))
      `,
    '.gitignore': 'junit.xml\n',
  })
  project.pytest('--junitxml=junit.xml')
  project.write({
    'junit.xml': project.read('junit.xml').replace(/(name="test_slow\[\d+\]" time=)"[\d.]+"/g, '$1"1"'),
  })
  const { report } = await runCli(project, ['locate', '--max-minutes', '0.3'], { env: { PAUSE: '1' } })

  expect(report.conclusion).toBe('located')
  expect(report.tested).toMatchObject({ total: 312, complete: false })
  expect(report.suspects[0]).toMatchObject({
    function: 'line_total',
    ochiai: expect.closeTo(2 / Math.sqrt(2 * 5), 6),
  })
})

test("the failures in one shard's report come first in a far larger suite", async () => {
  const project = fixtureProject('shop', {
    'tests/a_slow/test_slow.py':
      'import pytest, time\n\n@pytest.mark.parametrize("step", range(1000))\ndef test_slow(step): time.sleep(1)\n',
    '.gitignore': 'junit.xml\n',
  })
  project.pytest('--junitxml=junit.xml', '--ignore=tests/a_slow')
  const { report } = await runCli(project, ['locate', '--max-minutes', '0.25'])
  expect([report.suspects[0]?.function, report.tested.total]).toEqual(['line_total', 1012])
})
