import { expect, it } from 'vitest'
import { Budget } from '../../src/core/budget.js'
import { Limits } from '../../src/runner/limits.js'
import { Child } from '../../src/runner/process/child.js'
import { dedent, temporaryFolder } from '../support/files.js'
import { PYTHON } from '../support/locations.js'
import { eventually, stillRunning } from '../support/waiting.js'

const START_DAEMON = dedent(`
  import os, subprocess, sys, time
  daemon = subprocess.Popen(["sleep", "600"], start_new_session=True)
  print(os.getpid(), daemon.pid, flush=True)
`)

function python(script: string): Child {
  return new Child({
    command: [PYTHON, '-c', script],
    directory: temporaryFolder(),
    environment: process.env,
  })
}

async function expectAllGone(output: string): Promise<void> {
  expect(output).toMatch(/^\d+ \d+\n/)
  await eventually(() => expect(stillRunning(output.trim().split(' '))).toEqual([]))
}

it('kills a patched run whose child eats memory, with its whole tree', async () => {
  const eat = 'import time; held = b"x" * (1200 << 20); time.sleep(600)'
  const child = python(`${START_DAEMON}subprocess.run([sys.executable, "-c", '${eat}'])`)
  const { killed, output } = await child.supervise(Budget.of(120), new Limits(120).watchWholeRun(true))
  expect(killed).toBe('memory')
  await expectAllGone(output)
})

it.runIf(process.platform === 'linux')('kills a daemon that a finished run has left behind', async () => {
  const { code, killed, output } = await python(START_DAEMON).supervise(Budget.of(120), () => undefined)
  expect([code, killed]).toEqual([0, undefined])
  await expectAllGone(output)
})

it('gives a process no input to wait for, and keeps both ends of a flood of output', async () => {
  const child = python('import sys; print("first" + sys.stdin.read() + "x" * 3_000_000 + "last")')
  const { output } = await child.supervise(Budget.of(120), () => undefined)
  expect(output.replace(/x{9,}/g, 'x')).toMatch(/^firstx\n\[… \d+ bytes cut …\]\nxlast\n$/)
})
