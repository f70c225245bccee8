import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { runCli, startCli } from '../support/cli.js'
import { makeProject } from '../support/project.js'
import { patchFile } from '../support/shop.js'
import { eventually, stillRunning } from '../support/waiting.js'

const PROJECT = {
  'answer.py': 'def answer():\n    return 41 + 0\n',
  'test_answer.py': `
    import os, time
    from pathlib import Path
    from answer import answer

    if "41 + 1" in Path("answer.py").read_text():
        Path("litter.txt").write_text("by a test")
        Path("pid.txt").write_text(str(os.getpid()))
        time.sleep(600)

    def test_answer():
        assert answer() == 42
  `,
}

/** Signals a run while its patch is on disk and a test has littered. */
async function interrupt(signal: NodeJS.Signals) {
  const project = makeProject(PROJECT)
  const patch = patchFile(project, 'answer.py', '+ 0', '+ 1')
  project.write({ 'notes.txt': 'untracked\n' })
  const before = project.state()
  const pidFile = project.path('pid.txt')
  const { child, finished } = startCli(project, ['verify', '--patch', patch, '--apply'])
  await eventually(() => expect(readFileSync(pidFile, 'utf8')).toMatch(/\d/))
  const pid = readFileSync(pidFile, 'utf8')
  const during = project.read('answer.py')
  const second = await runCli(project)
  expect(second.report.error?.cause).toContain(`Another Regreen (process ${child.pid})`)
  expect(project.read('answer.py')).toBe(during)
  child.kill(signal)
  const run = await finished
  await eventually(() => expect(stillRunning([pid])).toEqual([]))
  return { project, before, run }
}

it.each(['SIGINT', 'SIGTERM'] as const)('restores the checkout and reports on %s', async (signal) => {
  const { project, before, run } = await interrupt(signal)
  expect(project.state()).toEqual(before)
  expect([run.code, run.patch]).toEqual([1, undefined])
  expect(run.report).toMatchObject({ conclusion: 'no-fix', stopped: 'cancelled' })
})

it('takes its tests with it when it is killed, and the next run takes the patch off', async () => {
  const { project, before } = await interrupt('SIGKILL')
  expect(project.read('answer.py')).toContain('41 + 1')
  const { report } = await runCli(project, ['--test-command', 'false'])
  expect(project.state()).toEqual(before)
  expect(report.warnings).toContainEqual(expect.stringContaining('Restored answer.py'))
})
