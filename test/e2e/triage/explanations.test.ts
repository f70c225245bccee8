import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { changedProject } from '../../support/change.js'
import { runCli, startCli } from '../../support/cli.js'
import { makeProject } from '../../support/project.js'

it('shows the part of each failure that explains it, on one screen', async () => {
  const project = makeProject({
    'shop.py': `
      def label():
          """
          >>> label()
          'Sum'
          """
          return "Total"

      def page():
          return "a" * 300 + "<new>" + "b" * 300

      def load():
          raise LookupError("no such shelf")
    `,
    'test_shop.py': `
      from shop import load, page

      def test_page():
          assert page() == "a" * 300 + "<old>" + "b" * 300

      def works(action):
          try:
              action()
          except Exception:
              return False
          return True

      def test_load():
          assert works(load)
    `,
  })
  const command = ['--test-command', 'python -m pytest --doctest-modules', '--max-minutes', '0.4']
  const { report, stdout } = await runCli(project, command)
  const detailOf = (name: string) => report.failures.find(({ id }) => id.endsWith(name))?.detail
  expect(detailOf('shop.label')).toMatch(/'Sum'[\s\S]*'Total'/)
  expect(detailOf('test_page')).toMatch(/^.{0,120}<old>.{0,120}\n.{0,120}<new>.{0,120}$/)
  expect(detailOf('test_load')).toContain('LookupError: no such shelf')
  expect(stdout.split('\n').length).toBeLessThan(45)
})

it('says early which hunk fails the tests, and keeps that when it is cancelled', async () => {
  const project = changedProject(
    {
      'shop.py': 'RATE = 20\n\ndef price(cents):\n    return cents + RATE\n',
      'test_shop.py': 'from shop import price\n\ndef test_price():\n    assert price(100) == 120\n',
    },
    'Raise the rate',
    { 'shop.py': ['20', '25'] },
  )
  const { child, finished } = startCli(project, ['--base', 'HEAD~1'])
  child.stderr?.on('data', (text) => /on the base/.test(text) && child.kill('SIGINT'))
  const { report, folder } = await finished
  const answer =
    /passes on the base\. It fails since the change to `RATE` at `shop\.py:1`, which changed a result from `120` to `125`\./
  expect(report).toMatchObject({
    stopped: 'cancelled',
    proposals: [],
    culprits: [{ summary: expect.stringMatching(answer) }],
  })
  expect(readFileSync(join(folder, 'report.md'), 'utf8').split('\n').slice(0, 5).join()).toMatch(answer)
})
