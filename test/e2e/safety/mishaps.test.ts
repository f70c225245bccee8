import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { startCli } from '../../support/cli.js'
import { temporaryFolder, writeFiles } from '../../support/files.js'
import { runAction } from '../../support/github/action.js'
import { FakeGitHub } from '../../support/github/github.js'
import { openPull, pullRequestEvent } from '../../support/github/scenes.js'
import { hasNamespaces, runCliUnder } from '../../support/namespaces.js'
import { GitProject, makeProject, shallowClone } from '../../support/project.js'
import { serve } from '../../support/servers/loopback.js'
import { eventually, stillRunning } from '../../support/waiting.js'

/** Has two faults, and meets its mishap once both fixes are on disk, when the first has been proven. */
const twoFaults = (mishap: string) =>
  makeProject({
    'age.py': 'def is_adult(age):\n    return agee >= 18\n',
    'cart.py': 'def is_free(total):\n    return totl >= 50\n',
    'test_age.py':
      'from age import is_adult\ndef test_it(): assert [is_adult(n) for n in (3, 17, 18, 40)] == [False, False, True, True]\n',
    'test_cart.py':
      'from cart import is_free\ndef test_it(): assert [is_free(n) for n in (3, 49, 50, 90)] == [False, False, True, True]\n',
    'conftest.py': `
      import os, time
      if "agee" not in open("age.py").read() and "totl" not in open("cart.py").read():
          ${mishap}
    `,
  })

it('keeps the fix that is proven when an error comes out of nowhere', async () => {
  const folder = temporaryFolder('preload')
  const project = twoFaults(`open("${folder}/pid", "w").write(str(os.getpid())); time.sleep(600)`)
  const before = project.state()
  writeFiles(folder, { 'fail.cjs': "process.on('SIGUSR2', () => { throw new Error('out of nowhere') })" })
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'fail.cjs'))}` }
  const { child, finished } = startCli(project, ['--isolate', 'off'], { env })
  await eventually(() => expect(readFileSync(join(folder, 'pid'), 'utf8')).toMatch(/\d/))
  const pid = readFileSync(join(folder, 'pid'), 'utf8')
  child.kill('SIGUSR2')
  const { code, report, patch, folder: results } = await finished
  expect([code, report.conclusion, report.stopped]).toEqual([1, 'partial', null])
  expect(patch?.match(/^\+ .*/gm)).toHaveLength(1)
  expect(report.warnings).toContainEqual(expect.stringContaining('unexpected error: out of nowhere'))
  expect(readFileSync(join(results, 'logs/internal-error.log'), 'utf8')).toContain('fail.cjs')
  expect([project.state(), stillRunning([pid])]).toEqual([before, []])
})

it.runIf(hasNamespaces)(
  'keeps it too when the one disk of checkout, scratch and results fills up',
  async () => {
    const project = twoFaults('os.system("cat /dev/zero > $TMPDIR/flood")')
    const [disk, copy] = [temporaryFolder('disk'), temporaryFolder('copy')]
    // The disk exists only within the namespace, so all that it holds is copied out at the end.
    const script = `mount -t tmpfs -o size=24m tmpfs "$DISK" && cp -a . "$DISK/project" && cd "$DISK/project" &&
    TMPDIR="$DISK" "$@" --out "$DISK/out"; cp -a "$DISK/." "$COPY"`
    const wrapper = ['unshare', '--map-root-user', '--mount', 'sh', '-c', script, 'sh']
    await runCliUnder(wrapper, project, ['--isolate', 'off'], { env: { DISK: disk, COPY: copy } })
    const read = (name: string) => readFileSync(join(copy, 'out', name), 'utf8')
    expect(JSON.parse(read('report.json'))).toMatchObject({
      conclusion: 'partial',
      warnings: expect.arrayContaining([expect.stringContaining('The disk is full')]),
    })
    expect(read('fix.patch').match(/^\+ .*/gm)).toHaveLength(1)
    expect(new GitProject(join(copy, 'project')).state()).toEqual(project.state())
    expect(readdirSync(copy).sort()).toEqual(['out', 'project'])
  },
)

const SECRET = 'Zq81kfUw0c7Lm2Hx9RtB4vN6yE3aJ5dG8sW1oP7iC2'
const COMMANDS = '\\n  ::error::forged\\r::add-mask::forged\\x85::stop-commands::forged x ##[error]forged'

/** The lines that the runner would obey. */
const forgedIn = (log: string) =>
  log.split(/\r\n|\r|\n/).filter((line) => /^[\s\x85]*::[\w-]+::forged|##\[/.test(line))

it.each([
  [
    'a failure',
    {
      'answer.py': `import os\ndef answer():\n    key = os.environ["DEPLOY_TOKEN"]\n    print(key, "${COMMANDS}")\n    return key\n`,
      'test_answer.py': `
        import base64, pytest
        from answer import answer

        @pytest.mark.parametrize("case", ["##[error]forged"])
        def test_shortened(case):
            assert answer() == case

        def test_encoded():
            raise ValueError("${COMMANDS}" + base64.b64encode(b"me:" + answer().encode()).decode())
      `,
    },
    { engines: 'agent' },
  ],
  ['a command that cannot start', {}, { 'test-command': `printf "$DEPLOY_TOKEN ${COMMANDS}"; exit 3` }],
])('lets no secret and no workflow command out of %s', async (_, files, inputs) => {
  const origin = makeProject(files)
  const github = await FakeGitHub.start(origin)
  const event = pullRequestEvent(github, openPull(github, { 'notes.txt': 'A change.\n' }))
  const project = shallowClone(origin, event.ref)
  const model = await serve(() => ({
    status: 400,
    body: { error: { message: `${SECRET}\n::error::forged` } },
  }))
  const { stdout, stderr, summary, folder, report } = await runAction(project, {
    event,
    github,
    inputs: { ...inputs, 'base-url': model.url, model: 'any', isolate: 'off' },
    env: { DEPLOY_TOKEN: SECRET },
  })
  const written = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
  const sent = [...model.requests, ...github.requests].map(({ body }) => body.toString())
  const everything = [stdout, stderr, summary, ...written, ...sent].join('\n')
  for (const piece of [SECRET.slice(0, 8), SECRET.slice(-8), btoa(SECRET).slice(8, 24)])
    expect(everything).not.toContain(piece)
  expect(model.requests.length > 0, 'a prompt is sent if the tests ran').toBe(report.error === null)
  expect(stdout).toContain('forged')
  expect(forgedIn(stdout + stderr)).toEqual([])
})
