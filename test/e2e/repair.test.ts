import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { runCli } from '../support/cli.js'
import { temporaryFolder } from '../support/files.js'
import { PYTHON } from '../support/locations.js'
import { WITH_PLUGINS } from '../support/process.js'
import { fixtureProject, makeProject } from '../support/project.js'
import { BUG, FAILING, FIX, PRICING } from '../support/shop.js'
import { stillRunning } from '../support/waiting.js'

/** A virtual environment that has pytest and what it needs, and neither coverage.py nor any plugin. */
function environmentWithOnlyPytest(): string {
  const folder = temporaryFolder('venv')
  execFileSync(PYTHON, ['-m', 'venv', '--without-pip', folder])
  const [all = '', few = ''] = [PYTHON, join(folder, 'bin/python')].map((python) =>
    execFileSync(python, ['-c', 'import sysconfig; print(sysconfig.get_path("purelib"), end="")']).toString(),
  )
  const needed =
    /^(_?pytest|py\.py|pluggy|iniconfig|packaging|pygments|exceptiongroup|tomli|.*__mypyc.*|typing_extensions\.py)$/
  for (const name of readdirSync(all).filter((name) => needed.test(name)))
    symlinkSync(join(all, name), join(few, name))
  return folder
}

it('repairs two faults under options that cut runs short, and leaves a busy checkout as it was', async () => {
  const project = fixtureProject('shop', {
    '.gitignore': '.coverage\n',
    'pytest.ini': `
      [pytest]
      pythonpath = src
      addopts = -x -n 2 --lf --reruns 2 --cov=src --cov-context=test --cov-fail-under=100 --junitxml=junit.xml
    `,
    'src/shop/names.py': '# coding: utf-8\r\ndef größtes(names):\r\n    return min(names)',
    'tests/test_names.py': `
      from pathlib import Path
      from shop.names import größtes

      def test_largest():
          assert größtes(["a", "b"]) == "b"

      def test_that_litters():
          Path("exports").mkdir()
          Path("exports/new.csv").write_text("by a test")
          Path("pyproject.toml").write_text("# by a test")
          Path("notes.txt").write_text("by a test")
    `,
  })
  project.pytest(
    '-o',
    'addopts=',
    '-k',
    'not litters',
    '--junitxml=junit.xml',
    '--cov=src',
    '--cov-context=test',
  )
  project.write({ 'staged.txt': 'staged\n' })
  project.git('add', 'staged.txt')
  project.write({ 'staged.txt': 'and edited\n', 'notes.txt': 'untracked\n' })
  const before = project.state()

  const temporary = temporaryFolder('tmp')
  const { code, stdout, stderr, report, folder } = await runCli(project, [], {
    env: { ...WITH_PLUGINS, TMPDIR: temporary },
  })

  expect(project.state()).toEqual(before)
  expect(readdirSync(temporary)).toEqual([])
  expect([code, report.conclusion], stderr).toEqual([0, 'fixed'])
  expect(report.tested).toMatchObject({
    commit: project.git('rev-parse', 'HEAD'),
    ran: 14,
    total: 14,
    complete: true,
  })
  expect(report.failures.map(({ id }) => id).sort()).toEqual(
    [...FAILING, 'tests/test_names.py::test_largest'].sort(),
  )
  expect(report.fixes).toMatchObject([
    { engine: 'search', reverts: null },
    { engine: 'search', reverts: null },
  ])
  expect(report.checks.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['paths', 'size', 'compile', 'targets', 'suite', 'coverage']),
  )
  expect(stdout).toContain(`+    if ${FIX}:`)
  expect(stdout + stderr).not.toContain('\x1b')
  expect(readdirSync(join(folder, 'logs'))).toContain('01-baseline.log')
  expect(readFileSync(join(folder, 'report.md'), 'utf8')).toMatch(/```diff.*Proof/s)

  project.git('apply', join(folder, 'fix.patch'))
  expect(project.read('src/shop/names.py')).toBe(
    '# coding: utf-8\r\ndef größtes(names):\r\n    return max(names)',
  )
  expect(project.pytest('-o', 'addopts=').code).toBe(0)
})

it('repairs uncommitted work in a subfolder through a wrapper, without coverage.py, and applies the patch', async () => {
  const shop = fixtureProject('shop')
  shop.replace(PRICING, BUG, FIX)
  const files = shop.git('ls-files').split('\n')
  const project = makeProject({
    ...Object.fromEntries(files.map((path) => [`my shop/${path}`, shop.read(path)])),
    'my shop/test.sh': '! python -c "import coverage" 2>/dev/null && exec python -m pytest -q\n',
  })
  project.replace(`my shop/${PRICING}`, FIX, BUG)
  const environment = environmentWithOnlyPytest()

  const { code, stdout, stderr, report, patch } = await runCli(
    project,
    ['--working-directory', 'my shop', '--test-command', 'sh test.sh', '--base', 'HEAD', '--apply', '--json'],
    { env: { VIRTUAL_ENV: environment, PATH: `${environment}/bin:${process.env.PATH}` } },
  )

  expect(code, stderr).toBe(0)
  expect(JSON.parse(stdout)).toEqual(report)
  expect(report.fixes).toMatchObject([{ reverts: true, confidence: 'medium' }])
  expect(report.checks).toContainEqual({
    name: 'coverage',
    passed: true,
    detail: expect.stringMatching(/^1 of 1/),
  })
  expect(patch).toContain(`+++ b/my shop/${PRICING}`)
  expect(project.git('status', '--porcelain', '--ignored')).toBe('')
})

it('kills candidates that never end, with what they started, and says that no edit held', async () => {
  const log = join(temporaryFolder(), 'log')
  const project = makeProject({
    'countdown.py': `
      def countdown(n):
          while n:
              n -= 1
          return "done"
    `,
    'test_countdown.py': `
      import os, subprocess
      from countdown import countdown

      def note(*words):
          with open(os.environ["LOG"], "a") as log:
              print(*words, file=log)

      def test_countdown():
          helper = subprocess.Popen(["sleep", "600"], start_new_session=True)
          note("started", os.getpid(), helper.pid)
          try:
              assert countdown(3) == "lift-off"
          finally:
              helper.kill()
              note("ended")
    `,
  })

  const { code, report, patch } = await runCli(project, ['--isolate', 'off'], { env: { LOG: log } })

  const notes = readFileSync(log, 'utf8')
  expect(notes, 'a candidate that did not end').toMatch(/^started.*\n(?!ended)/m)
  expect(stillRunning(notes.match(/\d+/g) ?? [])).toEqual([])
  expect([code, patch]).toEqual([1, undefined])
  expect(report).toMatchObject({ conclusion: 'no-fix', stopped: null, failures: [{ status: 'unfixed' }] })
  expect(report.suspects[0]?.function).toBe('countdown')
})
