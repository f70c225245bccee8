import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { runCli } from '../../support/cli.js'
import { temporaryFolder } from '../../support/files.js'
import { FIXTURES } from '../../support/locations.js'
import { makeProject } from '../../support/project.js'
import { adviceFor } from '../../support/triage.js'

it('repairs no test that is flaky or depends on order', async () => {
  const project = makeProject({
    'test_unsteady.py': `
      import os, random

      shared = []
      spoiled = []

      def test_pollutes():
          shared.append(1)

      def test_polluted():
          assert shared == []

      def test_every_other_time():
          with open(os.environ["COUNTER"], "a") as counter:
              counter.write("x")
          assert os.path.getsize(os.environ["COUNTER"]) % 2 == 0

      def test_order_of_a_set():
          spoiled.append(1)
          assert os.environ["PYTHONHASHSEED"] != "0"

      def test_after_a_failure():
          assert spoiled == []

      def test_luck():
          assert random.random() != random.Random(1).random()

      def test_needs_another():
          assert shared == [1]
    `,
  })
  project.write({
    'junit.xml':
      '<testsuite><testcase classname="test_unsteady" name="test_needs_another"><failure/></testcase></testsuite>',
  })
  const env = { COUNTER: join(temporaryFolder(), 'counter'), PYTHONHASHSEED: undefined }
  const { code, report } = await runCli(project, ['--isolate', 'off'], { env })
  expect([code, report.conclusion, report.usage.candidates]).toEqual([1, 'flaky', 0])
  expect(Object.fromEntries(report.failures.map(({ id, status }) => [id, status]))).toEqual({
    'test_unsteady.py::test_every_other_time': 'flaky',
    'test_unsteady.py::test_order_of_a_set': 'flaky',
    'test_unsteady.py::test_luck': 'flaky',
    'test_unsteady.py::test_polluted': 'order-dependent',
    'test_unsteady.py::test_after_a_failure': 'order-dependent',
    'test_unsteady.py::test_needs_another': 'order-dependent',
  })
  expect(adviceFor(report, 'test_polluted')).toContain('`test_unsteady.py::test_pollutes` leaves behind')
})

it('does not blame a test that fails only under its own tracing', async () => {
  const project = makeProject({
    'test_untraced.py': `
      import sys

      def test_untraced():
          tools = map(sys.monitoring.get_tool, range(6)) if hasattr(sys, "monitoring") else []
          assert sys.gettrace() is None and not any(tools)
    `,
  })
  const { code, report } = await runCli(project)
  expect(report).toMatchObject({
    conclusion: 'green',
    failures: [],
    warnings: [expect.stringContaining('traced')],
  })
  expect(code).toBe(0)
})

it('believes its own run, not a junit report, and takes an earlier patch out of the result folder', async () => {
  const project = makeProject({
    'test_env.py': 'import os\ndef test_env():\n    assert "FAIL" not in os.environ\n',
  })
  const junit = (inner: string) =>
    `<testsuite><testcase classname="test_env" name="test_env">${inner}</testcase></testsuite>`
  project.write({ 'junit.xml': junit('<failure message="only in CI"/>') })
  cpSync(join(FIXTURES, 'result-0.1.0'), project.path('out'), { recursive: true })

  const passing = await runCli(project, ['--out', 'out'])
  expect(passing.report).toMatchObject({ conclusion: 'no-fix', failures: [{ status: 'not-reproduced' }] })
  expect(passing.patch).toBeUndefined()

  project.write({ 'junit.xml': junit('') })
  const failing = await runCli(project, [], { env: { FAIL: '1' } })
  expect(failing.report).toMatchObject({ conclusion: 'no-fix', failures: [{ id: 'test_env.py::test_env' }] })
})

it('stops at max-minutes, and does not call an unfinished run green', async () => {
  const project = makeProject({
    'test_slow.py': `
      import time, pytest

      @pytest.mark.parametrize("n", range(5000))
      def test_slow(n):
          time.sleep(0.2)
    `,
  })
  const { code, report } = await runCli(project, ['--max-minutes', '0.06'])
  expect(code).toBe(1)
  expect(report).toMatchObject({ conclusion: 'no-fix', stopped: 'time', tested: { complete: false } })
})
