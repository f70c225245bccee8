import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { ACCEPT, call, scriptedModel } from '../../model/scripted-model.js'
import { runCli } from '../../support/cli.js'
import { leaksIn, privateKey, randomHex, randomText, stripeKey } from '../../support/fake-keys.js'
import { runAction } from '../../support/github/action.js'
import { FakeGitHub } from '../../support/github/github.js'
import { openPull, pullRequestEvent } from '../../support/github/scenes.js'
import { fixtureProject, makeProject, shallowClone } from '../../support/project.js'
import { FIX, patchFile } from '../../support/shop.js'

const STRIPE = stripeKey('file')
const GCP = { ...privateKey('gcp'), id: randomHex('gcp', 40) }
const SENTRY = randomHex('sentry', 32)
const ENV_FILE = `MAIL_LOGIN="Tulip!2031"\r\nexport STRIPE=${STRIPE}\r\nDATABASE_URL=postgres://app:walnut77@db/shop\r\nSTAGE=development\r\n`
const JOB = {
  AWS_SECRET_ACCESS_KEY: `/${randomText('aws', 39)}`,
  ADMIN_PASSWORD: 'plumtreeorchards',
  DB_PWD: 'hunter2',
  COLOUR: randomText('colour', 48),
}
const ENV = {
  ...JOB,
  SENTRY_DSN: `https://${SENTRY}@sentry.test/42`,
  GCP_SA_JSON: JSON.stringify({ type: 'service_account', private_key_id: GCP.id, private_key: GCP.pem }),
}
const SECRETS = [
  'Tulip!2031',
  STRIPE.slice(8),
  'walnut77',
  ...Object.values(JOB),
  SENTRY,
  GCP.id,
  ...GCP.lines,
]

const SETTINGS = `
  import os
  from pathlib import Path

  def load():
      lines = Path(__file__).with_name(".env").read_text().splitlines()
      pairs = (line.replace("export ", "").split("=", 1) for line in lines)
      found = {name: value.strip('"') for name, value in pairs}
      return {**found, **{name: os.environ[name] for name in ${JSON.stringify(Object.keys(ENV))}}}
`

function textOfFolder(folder: string): string {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    .join('\n')
}

it('keeps the secrets of a .env file and of the job out of all that the action writes and posts', async () => {
  const origin = fixtureProject('shop', {
    '.gitignore': '.env\n',
    'tests/settings.py': SETTINGS,
    'tests/test_settings.py': `
        import pytest
        from settings import load

        @pytest.mark.parametrize("value", load().values())
        def test_each(value):
            print(load())
            assert value == value[:-1] + "?"
      `,
  })
  const github = await FakeGitHub.start(origin)
  const event = pullRequestEvent(github, openPull(github, { 'notes.txt': 'A change.\n' }))
  const checkout = shallowClone(origin, event.ref)
  checkout.write({ 'tests/.env': ENV_FILE })
  // Words of the report itself, which must stay valid.
  const env = { ...ENV, A_PASSWORD: 'partial', B_PASSWORD: 'fixed', C_PASSWORD: 'pricing' }
  const run = await runAction(checkout, { event, github, env, inputs: { isolate: 'off' } })

  expect(run.report).toMatchObject({ conclusion: 'partial', fixes: [{ diff: run.patch }] })
  expect(run.report.failures.filter(({ status }) => status === 'fixed')).toHaveLength(2)
  expect(run.report.checks).toContainEqual({ name: 'secrets', passed: true, detail: 'adds no secret' })
  const inputs = { command: 'publish', results: run.folder }
  const published = await runAction(checkout, { event, github, env, inputs })
  expect([published.code, published.report.conclusion, published.patch]).toEqual([0, 'partial', run.patch])
  const posted = github.requests.map(({ body }) => body.toString()).join('\n')
  expect(posted).toContain(FIX)
  const written = textOfFolder(run.folder)
  expect(written).toContain("'DATABASE_URL': 'postgres://app:***@db/shop', 'STAGE': 'development'")
  expect(leaksIn([written, posted, run.stdout, run.stderr, run.summary].join('\n'), SECRETS)).toEqual([])
})

const KEY_IN_SOURCE = stripeKey('source')
const LOGIN = {
  '.gitignore': '.env\n',
  'settings.py': SETTINGS,
  'login.py': `
    def may_log_in(settings, tries):
        fallback = "${KEY_IN_SOURCE}"
        return tries < 3
  `,
  'test_login.py': `
    from login import may_log_in
    from settings import load

    def test_third_try():
        assert may_log_in(load(), 3), load()

    def test_fourth_try():
        assert not may_log_in(load(), 4)
  `,
}

it("sends a model no secret, refuses its patch that adds one, and leaves one out of the patch's context", async () => {
  const project = makeProject(LOGIN)
  project.write({ '.env': ENV_FILE })
  const submit = (replace: string) =>
    call('submit_patch', {
      root_cause: 'Off by one.',
      edits: [{ file: 'login.py', search: 'tries < 3', replace }],
    })
  const model = await scriptedModel(
    call('show_values', { file: 'login.py', line: 3 }),
    submit(`tries <= 3  # ${JOB.COLOUR}`),
    submit('tries <= 3'),
    ACCEPT,
  )
  const cache = project.path('.git', 'cache')
  const args = ['--engines', 'agent', '--base-url', model.baseUrl, '--cache-dir', cache]
  const run = await runCli(project, args, { env: ENV })

  expect(run.report.conclusion).toBe('fixed')
  expect(model.lastSent(1)).toContain('settings = {')
  expect(model.lastSent(2)).toMatch(/"secrets"[\s\S]*adds a secret to login.py/)
  const memory = readFileSync(join(cache, 'memory.json'), 'utf8')
  const all = [textOfFolder(run.folder), JSON.stringify(model.bodies), memory, run.stdout, run.stderr]
  expect(leaksIn(all.join('\n'), [...SECRETS, KEY_IN_SOURCE.slice(8)])).toEqual([])
  project.git('apply', join(run.folder, 'fix.patch'))
  expect(project.read('login.py')).toContain(`"${KEY_IN_SOURCE}"\n    return tries <= 3\n`)
})

it('rejects a given patch that adds a secret, without showing it', async () => {
  const project = makeProject(LOGIN)
  project.write({ '.env': ENV_FILE })
  const patch = patchFile(project, 'login.py', 'tries < 3', 'tries <= 3 or settings == "Tulip!2031"')
  const run = await runCli(project, ['verify', '--patch', patch], { env: ENV })

  expect([run.code, run.report.conclusion, run.patch]).toEqual([1, 'rejected', undefined])
  expect(run.report.checks.at(-1)).toMatchObject({ name: 'secrets', passed: false })
  expect(leaksIn(textOfFolder(run.folder) + run.stdout + run.stderr, SECRETS)).toEqual([])
})

it("stops before any work when the result would replace somebody's files", async () => {
  const project = makeProject({ ...LOGIN, 'docs/report.md': '# Sales\n', 'docs/logs/01-x.log': 'mine' })
  const before = project.state()
  const cli = await runCli(project, ['--out', 'docs'])
  const action = await runAction(project, { inputs: { out: 'docs' } })

  const refusal = /holds report.md and logs\/01-x.log\..*(\n|%0A)Set out to a new or empty folder/
  expect([cli.code, cli.stdout, cli.stderr]).toEqual([2, '', expect.stringMatching(refusal)])
  expect(cli.stderr).not.toContain('Indexed')
  expect([action.code, action.outputs.conclusion, action.stdout]).toEqual([
    1,
    'error',
    expect.stringMatching(refusal),
  ])
  expect(project.state()).toEqual(before)
})
