import { execFile, execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import { expect, it } from 'vitest'
import { temporaryFolder, writeFiles } from '../support/files.js'
import { runAction } from '../support/github/action.js'
import { RUNTIME_TOKEN } from '../support/github/cache-service.js'
import { branchEvent, startGitHub } from '../support/github/scenes.js'
import { FIXTURES, ROOT } from '../support/locations.js'
import { makeProject } from '../support/project.js'

// Jobs in containers, on machines of one's own, and in reruns.

const FEES = {
  'api/fees.py': 'def fee(days):\n    return days * 3\n',
  'api/test_fees.py':
    'from fees import fee\n\n\ndef test_fee():\n    assert fee(7) == 14\n\n\ndef test_none():\n    assert fee(0) == 0\n',
}
const LOCATE = { command: 'locate', isolate: 'off', artifact: 'off', 'working-directory': 'api' }
const isPosix = process.platform !== 'win32'

it.concurrent('trusts a checkout in its workspace that belongs to another user, and no other', async () => {
  const project = makeProject(FEES)
  const isRoot = process.getuid?.() === 0
  if (isRoot) execFileSync('chown', ['-R', '1001:1001', project.root])
  // Only root can give files away. Anyone else has git pretend.
  const env = isRoot ? {} : { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' }
  const before = project.state()
  const own = await runAction(project, { inputs: LOCATE, env })
  expect([own.outputs.conclusion, own.report.suspects[0]?.function], own.stdout).toEqual(['located', 'fee'])
  expect(project.state()).toEqual(before)

  const elsewhere = { ...env, GITHUB_WORKSPACE: temporaryFolder('workspace') }
  const other = await runAction(project, { inputs: LOCATE, env: elsewhere })
  expect(other.report.error?.cause).toContain('belongs to another user')
})

it.concurrent("reads only the last attempt's junit report of each test job", async () => {
  const downloads = temporaryFolder('tests')
  const report = (failing: string) =>
    `<testsuite>${['test_fee', 'test_none'].map((name) => `<testcase classname="test_fees" name="${name}">${name === failing ? '<failure message="no"/>' : ''}</testcase>`).join('')}</testsuite>`
  const project = makeProject(FEES)
  writeFiles(downloads, {
    'tests-3.13-attempt-9/junit.xml': report('test_none'),
    'tests-3.13-attempt-10/junit.xml': report(''),
    'tests-3.12-attempt-1/junit.xml': report('test_fee'),
  })
  const run = await runAction(project, { inputs: { ...LOCATE, 'junit-path': `${downloads}/**/junit.xml` } })
  expect(
    run.report.failures.map(({ id }) => id),
    run.stdout,
  ).toEqual(['test_fees.py::test_fee'])
})

/** A PATH with what the cache client needs, but no zstd, as in most containers. */
function pathWithoutZstd(): string {
  const folder = temporaryFolder('bin')
  for (const name of ['tar', 'gzip']) {
    const places = (process.env.PATH ?? '').split(delimiter).map((place) => join(place, name))
    symlinkSync(places.find(existsSync) ?? name, join(folder, name))
  }
  return folder
}

it.runIf(isPosix).concurrent(
  "brings the first release's memory to another kind of runner, for the same project only",
  async () => {
    const github = await startGitHub()
    const hosted = { root: temporaryFolder('workspace'), temporary: temporaryFolder('runner') }
    const folder = createHash('sha256').update(hosted.root).digest('hex').slice(0, 16)
    const file = join(hosted.temporary, 'regreen-cache', folder, 'memory.json')
    writeFiles('/', { [file]: readFileSync(join(FIXTURES, 'memory-1.json')) })
    const saveAsReleased = `await (await import('@actions/cache')).saveCache([process.argv[1]], 'regreen-memory-v1-0'); (await import('node:fs')).rmSync(process.argv[1])`
    await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', saveAsReleased, file], {
      cwd: ROOT,
      env: {
        ...process.env,
        GITHUB_SERVER_URL: github.serverUrl,
        GITHUB_WORKSPACE: hosted.root,
        RUNNER_TEMP: hosted.temporary,
        ACTIONS_CACHE_SERVICE_V2: 'true',
        ACTIONS_RESULTS_URL: `${github.url}/`,
        ACTIONS_RUNTIME_TOKEN: RUNTIME_TOKEN,
      },
    })

    const learn = { github, event: branchEvent(github, 'schedule'), inputs: { command: 'learn' } }
    const first = await runAction(hosted, { ...learn, temporary: hosted.temporary })
    expect(first.summary, first.stdout).toContain('`search`')

    const container = { root: temporaryFolder('workspace') }
    const second = await runAction(container, { ...learn, env: { PATH: pathWithoutZstd() } })
    expect(second.summary, second.stdout).toBe(first.summary)
    const other = await runAction(container, {
      ...learn,
      inputs: { command: 'learn', 'working-directory': 'api' },
    })
    expect(other.summary).toContain('No closed pull request')
  },
)
