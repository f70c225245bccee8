import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, inject, it } from 'vitest'
import { changedProject, runOnChange } from '../support/change.js'
import { temporaryFolder } from '../support/files.js'
import { NODE, PYTHON, VENV } from '../support/locations.js'
import { startNode } from '../support/process.js'

const SHOP = {
  'shop.py': 'RATE = 20\n\ndef price(cents):\n    return cents + RATE\n',
  'test_shop.py': 'from shop import price\n\ndef test_price():\n    assert price(100) == 120\n',
}
const newRate = () => changedProject(SHOP, 'Raise the rate', { 'shop.py': ['20', '25'] })
const cli = () => join(inject('dist'), 'cli.js')

it("applies the last run's recommended patch or another kind, and refuses what is missing or stale", async () => {
  const project = newRate()
  const env = { XDG_CACHE_HOME: temporaryFolder('cache') }
  const apply = async (...args: string[]) => {
    const { code, stdout, stderr } = await startNode([cli(), 'apply', ...args], project.root, env).finished
    return [code, stdout + stderr, project.git('diff', '--name-only')]
  }
  expect(await apply()).toEqual([2, expect.stringContaining('Run regreen first'), ''])
  const run = await runOnChange(project, [], { env })
  expect(run.stdout + run.stderr).toContain('regreen apply')

  expect(await apply('source')).toEqual([2, expect.stringContaining('regreen apply tests'), ''])
  expect(await apply()).toEqual([0, expect.stringContaining('Applied'), 'test_shop.py'])
  expect(await apply()).toEqual([0, expect.stringContaining('already'), 'test_shop.py'])
  expect(project.read('test_shop.py')).toBe(SHOP['test_shop.py'].replace('120', '125'))

  project.git('checkout', '.')
  expect(await apply('revert')).toEqual([0, expect.stringContaining('Applied'), 'shop.py'])
  expect(project.read('shop.py')).toBe(SHOP['shop.py'])

  project.replace('test_shop.py', '120', '999')
  expect((await apply()).slice(0, 2)).toEqual([2, expect.stringContaining('have changed since the run')])
  expect(project.read('test_shop.py')).toContain('999')
})

/** Runs a command at a terminal, and types an answer at its prompt. */
const AT_TERMINAL = `
import os, pty, sys
pid, terminal = pty.fork()
if pid == 0:
    os.execv(sys.argv[2], sys.argv[2:])
shown = b""
while b"N] " not in shown:
    shown += os.read(terminal, 4096)
os.write(terminal, sys.argv[1].encode() + b"\\r")
os.waitpid(pid, 0)
`

it.skipIf(process.platform === 'win32').each([
  ['y', 'test_shop.py'],
  ['revert', 'shop.py'],
  ['', ''],
])('asks at a terminal, and for the answer "%s" edits "%s"', (answer, edited) => {
  const project = newRate()
  const env = { ...process.env, CI: '', VIRTUAL_ENV: VENV, XDG_CACHE_HOME: temporaryFolder('cache') }
  const command = [NODE, cli(), '--base', 'HEAD~1', '--out', temporaryFolder('result')]
  const { stderr } = spawnSync(PYTHON, ['-c', AT_TERMINAL, answer, ...command], {
    cwd: project.root,
    env,
    encoding: 'utf8',
    timeout: 120_000,
  })
  expect([stderr, project.git('diff', '--name-only')]).toEqual(['', edited])
})
