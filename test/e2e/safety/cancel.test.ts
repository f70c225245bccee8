import { readdirSync, readFileSync } from 'node:fs'
import { globSync } from 'tinyglobby'
import { expect, it } from 'vitest'
import { runCli, startCli } from '../../support/cli.js'
import { temporaryFolder } from '../../support/files.js'
import { makeProject } from '../../support/project.js'
import { patchFile } from '../../support/shop.js'
import { eventually, stillRunning } from '../../support/waiting.js'

const PROJECT = {
  'answer.py': 'def answer():\n    return 41 + 0\n',
  'test_answer.py': `
    import os, time
    from pathlib import Path
    from answer import answer

    if "41 + 1" in Path("answer.py").read_text():
        Path("pid.txt").write_text(str(os.getpid()))
        time.sleep(600)

    def test_answer():
        assert answer() == 42
  `,
}

/** Signals a run while its patch is being tested and a test has littered. The checkout must not show it. */
async function interrupt(signal: NodeJS.Signals) {
  const project = makeProject(PROJECT)
  const patch = patchFile(project, 'answer.py', '+ 0', '+ 1')
  project.write({ 'notes.txt': 'untracked\n' })
  const before = project.state()
  const env = { TMPDIR: temporaryFolder('tmp') }
  const { child, finished } = startCli(project, ['verify', '--patch', patch, '--apply'], { env })
  const pid = await eventually(() => {
    const [file = ''] = globSync(`*/w${project.root}/pid.txt`, {
      cwd: env.TMPDIR,
      absolute: true,
      followSymbolicLinks: false,
    })
    expect(readFileSync(file, 'utf8')).toMatch(/\d/)
    return readFileSync(file, 'utf8')
  })
  const runAgain = () => runCli(project, ['--test-command', 'false'], { env })
  await runAgain()
  expect(readdirSync(env.TMPDIR), "a second run leaves the first one's copy alone").toHaveLength(1)
  child.kill(signal)
  const run = await finished
  await eventually(() => expect(stillRunning([pid])).toEqual([]))
  expect(project.state()).toEqual(before)
  return { run, runAgain, copies: () => readdirSync(env.TMPDIR) }
}

it.each(['SIGINT', 'SIGTERM'] as const)('removes its copy and reports on %s', async (signal) => {
  const { run, copies } = await interrupt(signal)
  expect([run.code, run.patch, copies()]).toEqual([1, undefined, []])
  expect(run.report).toMatchObject({ conclusion: 'no-fix', stopped: 'cancelled' })
})

it('takes its tests with it when it is killed, and the next run removes its copy', async () => {
  const { runAgain, copies } = await interrupt('SIGKILL')
  expect(copies()).toHaveLength(1)
  await runAgain()
  expect(copies()).toEqual([])
})
