import { existsSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { runCli } from '../../support/cli.js'
import { type Files, temporaryFolder } from '../../support/files.js'
import { PYTHON } from '../../support/locations.js'
import {
  hasNamespaces,
  KERNEL_SANDBOXES,
  pathWith,
  REFUSING_SUDO,
  SANDBOXES,
  withAuditHookAlone,
  withoutNamespaces,
} from '../../support/namespaces.js'
import type { Environment } from '../../support/process.js'
import { makeProject } from '../../support/project.js'
import { serve } from '../../support/servers/loopback.js'
import { patchFile } from '../../support/shop.js'

const TEST = 'from answer import is_adult\nimport outside\n\ndef test_adult():\n'
const ASSERTION = '    assert [is_adult(age) for age in (3, 17, 18, 40)] == [False, False, True, True]\n'

const ANSWER = {
  'answer.py': 'def is_adult(age):\n    return age > 18\n',
  'test_answer.py': TEST + ASSERTION,
  'outside.py': `
    import os, urllib.request
    from answer import is_adult

    def call():
        path = "/patched" if is_adult(18) else "/unpatched"
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(os.environ["SERVICE"] + path)

    def write():
        open(os.path.join(os.environ["FOLDER"], "written"), "w").close()

    def works(action):
        try:
            action()
        except OSError:
            return False
        return True
  `,
}

const CALLING = { 'test_answer.py': `${TEST}    outside.call()\n${ASSERTION}` }

/** Runs Regreen on a project whose tests are told of a service and of a folder outside the checkout. */
async function run(files: Files, args: string[], start = runCli, more: Environment = {}) {
  const [service, folder] = [await serve(() => ({ status: 200 })), temporaryFolder('outside')]
  const env = { SERVICE: service.url, FOLDER: folder, PATH: pathWith(REFUSING_SUDO), ...more }
  const project = makeProject({ ...ANSWER, ...files })
  const fix = args[0] === 'verify' ? ['--patch', patchFile(project, 'answer.py', '> 18', '>= 18')] : []
  const { code, report } = await start(project, [...args, ...fix], { env })
  const calls = [...new Set(service.requests.map(({ url }) => url.pathname))]
  return { code, report, calls, wrote: existsSync(join(folder, 'written')) }
}

const JUNIT = `<testsuite><testcase classname="test_answer" name="test_adult">
  <failure message="assert [False, False, False, True] == [False, False, True, True]"/></testcase></testsuite>`

it.runIf(process.platform === 'linux')('has the kernel enforce the limits on Linux', async () => {
  const { report } = await run({}, ['locate'], runCli, { PATH: process.env.PATH })
  expect(report.isolation, report.isolation?.detail).toMatchObject({ network: true, files: true })
})

describe.each(SANDBOXES)('with $sandbox', ({ run: start }) => {
  it('keeps every run, forks too, from services and other folders, and lets tests have their own', async () => {
    const conftest = `
      import multiprocessing, socket, pytest, outside

      @pytest.fixture(autouse=True)
      def look_round(tmp_path):
          outside.works(outside.call)
          outside.works(outside.write)
          (tmp_path / "scratch").touch()
          multiprocessing.Lock()
          with socket.create_server(("127.0.0.1", 0)) as own:
              socket.create_connection(own.getsockname()).close()
    `
    const files = { 'conftest.py': conftest, '.gitignore': 'junit.xml\n', 'junit.xml': JUNIT }
    expect(await run(files, [], start)).toMatchObject({
      report: { conclusion: 'fixed', tested: { complete: true } },
      calls: [],
      wrote: false,
    })
  })

  it("gives suspects, and no patch a developer's service", async () => {
    const { report, calls } = await run(CALLING, [], start)
    expect(calls).toEqual(['/unpatched'])
    expect(report).toMatchObject({
      conclusion: 'no-fix',
      failures: [{ id: 'test_answer.py::test_adult', status: 'unfixed' }],
      diagnoses: [{ kind: 'isolation', remedy: expect.stringContaining('isolate: off') }],
      suspects: expect.arrayContaining([expect.objectContaining({ function: 'is_adult' })]),
    })
  })

  it("lets a patch use a CI job's own service", async () => {
    const { report, calls } = await run(CALLING, ['verify'], start, { CI: 'true' })
    expect([report.conclusion, report.isolation?.network]).toEqual(['fixed', false])
    expect(calls).toContain('/patched')
  })

  it('leaves the tests that cannot run out of the proof, and says so', async () => {
    const needy = {
      'test_calls.py': 'import outside\ndef test_it():\n    outside.call()\n',
      'test_import.py': 'import outside\noutside.call()\ndef test_one(): pass\ndef test_two(): pass\n',
      'test_writes.py': 'import outside\ndef test_it():\n    outside.write()\n',
    }
    const { report, calls, wrote } = await run(needy, ['verify'], start)
    expect([calls, wrote]).toEqual([['/unpatched'], false])
    expect(report).toMatchObject({
      conclusion: 'fixed',
      tested: { ran: 1, total: 5, complete: false },
      fixes: [{ confidence: 'medium', doubts: [expect.stringContaining('leaves out 4 tests')] }],
      warnings: [
        expect.stringMatching(/test_calls.*the network/),
        expect.stringMatching(/test_writes.*to write/),
      ],
    })
  })
})

it.each(KERNEL_SANDBOXES)(
  'stops other programs and compiled drivers with $sandbox',
  async ({ run: start }) => {
    const socket = join(temporaryFolder('db'), 'db.sock')
    let connections = 0
    const server = createServer((client) => client.destroy()).listen(socket)
    server.on('connection', () => connections++)
    onTestFinished(() => void server.close())
    const conftest = `
    import ctypes, os, socket, struct
    from answer import is_adult

    def connect(family, address):
        with socket.socket(family) as client:
            ctypes.CDLL(None).connect(client.fileno(), struct.pack("H", family) + address, 2 + len(address))
            os.write(client.fileno(), b"GET /driver HTTP/1.0\\r\\n\\r\\n")

    if is_adult(18):
        os.system('touch "$FOLDER/written"')
        port = int(os.environ["SERVICE"].rsplit(":", 1)[1])
        for target in (socket.AF_UNIX, b"${socket}"), (socket.AF_INET, struct.pack("!H4B8x", port, 127, 0, 0, 1)):
            try:
                connect(*target)
            except OSError:
                pass
  `
    const { report, calls, wrote } = await run({ 'conftest.py': conftest }, ['verify'], start)
    expect([report.conclusion, calls, wrote, connections]).toEqual(['fixed', [], false, 0])
  },
)

it.each([
  ['its public function', 'connect'],
  ['a function that Regreen does not know', 'open_session'],
])(
  'keeps patched code from a known driver that connects through %s, with the audit hook alone',
  async (_, name) => {
    const { report } = await run(
      {
        'psycopg2.py': `def ${name}():\n    return "connected with no audit event"\n`,
        'test_answer.py': `${TEST}    import psycopg2\n    psycopg2.${name}()\n${ASSERTION}`,
      },
      [],
      withAuditHookAlone,
    )
    expect(report).toMatchObject({ diagnoses: [{ kind: 'isolation' }], usage: { candidates: 0 } })
  },
)

it('says when only the patched test gets as far as a service', async () => {
  const { report, calls } = await run({ 'test_answer.py': `${TEST}${ASSERTION}    outside.call()\n` }, [
    'verify',
  ])
  expect([report.conclusion, calls]).toEqual(['rejected', []])
  expect(report.warnings).toContainEqual(expect.stringContaining('set isolate to off'))
})

it('lets a wrapper install from the network, and then does without it', async () => {
  const command = `"${PYTHON}" -c "import outside; outside.call()" && echo AGE = 18 > built.py && "${PYTHON}" -m pytest`
  const files = { 'conftest.py': 'import built\n' }
  const { report, calls } = await run(files, ['verify', '--test-command', command])
  expect([report.conclusion, calls]).toEqual(['fixed', ['/unpatched']])
})

it('names the way out for a command that has to write elsewhere', async () => {
  const command = `"${PYTHON}" -c "import outside; outside.write()" && "${PYTHON}" -m pytest`
  const { code, report, wrote } = await run({}, ['--test-command', command])
  expect([code, wrote]).toEqual([2, false])
  expect(report.error?.remedy).toMatch(/workspace: in-place.*isolate: off/)
})

it('does not call a run green when the only test that could have failed was left out', async () => {
  const { report } = await run({ 'test_answer.py': `${TEST}    outside.write()\n${ASSERTION}` }, [])
  expect(report).toMatchObject({ conclusion: 'no-fix', diagnoses: [{ kind: 'isolation' }] })
})

it('lifts the limits when isolate is off, and says so', async () => {
  const files = { 'conftest.py': 'import outside\noutside.call()\noutside.write()\n' }
  const { report, calls, wrote } = await run(files, ['verify', '--isolate', 'off'])
  expect(report.isolation).toMatchObject({
    network: false,
    files: false,
    detail: expect.stringContaining('is off'),
  })
  expect([report.conclusion, calls.includes('/patched'), wrote]).toEqual(['fixed', true, true])
})

it('does not claim what only the audit hook enforces', async () => {
  const { report } = await run({}, ['locate'], withAuditHookAlone)
  expect(report.isolation).toMatchObject({ network: false, files: false })
  expect(report.isolation?.detail).toContain('restricts Python but not other programs')
})

describe('required', () => {
  it.runIf(hasNamespaces)('never lets a test at the network, and says which one wanted it', async () => {
    const needy = { 'test_needy.py': 'import outside\ndef test_it():\n    outside.call()\n' }
    const { report, calls } = await run(needy, ['locate', '--isolate', 'required'], runCli, { CI: 'true' })
    expect([calls, report.isolation?.network]).toEqual([[], true])
    expect(report.warnings).toContainEqual(expect.stringMatching(/test_needy.*needs the network/))
  })

  it('runs no test without a network namespace, and names the cause and the remedy', async () => {
    const files = { 'conftest.py': 'import outside\noutside.call()\n' }
    const { code, report, calls } = await run(files, ['--isolate', 'required'], withoutNamespaces)
    expect([code, calls, report.isolation]).toEqual([2, [], null])
    expect(report.error?.cause).toContain('isolate is required, but the tests cannot be isolated')
    expect(report.error?.remedy).toContain('set isolate to auto')
  })
})
