import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { runCli } from '../support/cli.js'
import { type Files, temporaryFolder } from '../support/files.js'
import { PYTHON } from '../support/locations.js'
import { serve } from '../support/loopback.js'
import { canIsolate, pathWith, REFUSING_SUDO, withoutNamespaces } from '../support/namespaces.js'
import { makeProject } from '../support/project.js'

const ANSWER = {
  'answer.py': 'def is_adult(age):\n    return age > 18\n',
  'test_answer.py':
    'from answer import is_adult\n\ndef test_adult():\n    assert is_adult(40) and not is_adult(17) and not is_adult(3)\n    assert is_adult(18)\n',
  'outside.py': `
    import os, urllib.request

    def call(path):
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(os.environ["SERVICE"] + path)

    def write():
        open(os.path.join(os.environ["FOLDER"], "written"), "w").close()

    def works(action, *arguments):
        try:
            action(*arguments)
        except OSError:
            return False
        return True
  `,
}

/** Runs Regreen on a project whose tests are told of a service and of a folder, both outside the walls. */
async function run(files: Files, args: string[], start = runCli) {
  const [service, folder] = [await serve(() => ({ status: 200 })), temporaryFolder('outside')]
  const env = {
    SERVICE: service.url,
    FOLDER: folder,
    PATH: pathWith(REFUSING_SUDO),
  }
  const { code, report, patch } = await start(makeProject({ ...ANSWER, ...files }), args, { env })
  const calls = service.requests.map(({ url }) => url.pathname)
  return { code, report, patch, calls, wrote: existsSync(join(folder, 'written')) }
}

const wallsIfAble = (network: boolean, files: boolean) => ({
  network: network && canIsolate,
  files: files && canIsolate,
})

const JUNIT = `<testsuite><testcase classname="test_answer" name="test_adult">
  <failure message="assert False&#10; +  where False = is_adult(18)"/></testcase></testsuite>`

describe('auto', () => {
  it('keeps every run, forks too, from the network and other folders, if the job saw the same results', async () => {
    const conftest = `
      import multiprocessing, socket, pytest, outside

      @pytest.fixture(autouse=True)
      def look_round(tmp_path):
          outside.works(outside.call, "/")
          outside.works(outside.write)
          (tmp_path / "scratch").touch()
          multiprocessing.Lock()
          with socket.create_server(("127.0.0.1", 0)) as own:
              socket.create_connection(own.getsockname()).close()
    `
    const { report, calls, wrote } = await run(
      { 'conftest.py': conftest, '.gitignore': 'junit.xml\n', 'junit.xml': JUNIT },
      [],
    )
    expect(report).toMatchObject({ conclusion: 'fixed', isolation: wallsIfAble(true, true) })
    expect([calls.length === 0, !wrote]).toEqual([canIsolate, canIsolate])
  })

  it.each([
    ['fails without its service', 'def test_it():\n    outside.call("/")', false, true],
    [
      'skips its module without its service',
      'if not outside.works(outside.call, "/"):\n    pytest.skip(allow_module_level=True)\ndef test_it(): pass',
      false,
      true,
    ],
    ['writes elsewhere', 'def test_it():\n    outside.write()', true, false],
  ])('gives up only what it must for a test that %s', async (_, test, network, files) => {
    const { report } = await run({ 'test_needy.py': `import pytest, outside\n${test}\n` }, ['locate'])
    expect(report).toMatchObject({
      isolation: wallsIfAble(network, files),
      failures: [{ id: 'test_answer.py::test_adult' }],
      tested: { ran: 2, total: 2, complete: true },
    })
    expect(report.isolation?.detail).toContain(canIsolate ? 'test_needy.py' : 'without isolation')
  })

  it('gives up no wall for a patch, but says when a patched test has met one', async () => {
    const test = `${ANSWER['test_answer.py']}    import outside\n    outside.call("/patched")\n`
    const fix = join(temporaryFolder('patch'), 'fix.patch')
    writeFileSync(
      fix,
      '--- a/answer.py\n+++ b/answer.py\n@@ -1,2 +1,2 @@\n def is_adult(age):\n-    return age > 18\n+    return age >= 18\n',
    )
    const { report, calls } = await run({ 'test_answer.py': test }, ['verify', '--patch', fix])
    const isWarned = report.warnings.some((warning) => warning.includes('set isolate to off'))
    expect([report.conclusion, calls.length === 0, isWarned]).toEqual([
      canIsolate ? 'rejected' : 'fixed',
      canIsolate,
      canIsolate,
    ])
  })

  it('lets a wrapper have the cache that it cannot start without', async () => {
    const command = `touch "$FOLDER/written" && "${PYTHON}" -m pytest`
    const { report, wrote } = await run({}, ['locate', '--test-command', command])
    expect(report).toMatchObject({ conclusion: 'located', isolation: wallsIfAble(true, false) })
    expect(wrote).toBe(true)
  })
})

it('required never lets a test at the network, and says which one wanted it', async () => {
  const needy = { 'test_needy.py': 'import outside\ndef test_it():\n    outside.call("/")\n' }
  const { report, calls } = await run(needy, ['locate', '--isolate', 'required'])
  expect(calls).toEqual([])
  expect(report).toMatchObject(
    canIsolate
      ? {
          isolation: { network: true },
          warnings: expect.arrayContaining([expect.stringMatching(/test_needy.*may need the network/)]),
        }
      : { conclusion: 'error' },
  )
})

it('off leaves the tests as they are, and says so', async () => {
  const files = { 'conftest.py': 'import outside\noutside.call("/")\noutside.write()\n' }
  const { report, wrote } = await run(files, ['locate', '--isolate', 'off'])
  expect(report.isolation).toEqual({
    network: false,
    files: false,
    detail: 'Tests ran without isolation: isolate is off.',
  })
  expect([report.conclusion, wrote]).toEqual(['located', true])
})

describe('where namespaces are not to be had', () => {
  it('auto goes on without, and says why', async () => {
    const { report } = await run({}, ['locate'], withoutNamespaces)
    expect(report).toMatchObject({ conclusion: 'located', isolation: { network: false, files: false } })
    expect(report.isolation?.detail).toMatch(/^Tests ran without isolation: (this system|only Linux)/)
  })

  it('required runs no test, and names the cause and the remedy', async () => {
    const files = { 'conftest.py': 'import outside\noutside.call("/")\n' }
    const { code, report, calls } = await run(files, ['--isolate', 'required'], withoutNamespaces)
    expect([code, calls, report.isolation]).toEqual([2, [], null])
    expect(report.error?.cause).toContain('isolate is required, but the tests cannot be isolated')
    expect(report.error?.remedy).toContain('set isolate to auto')
  })
})
