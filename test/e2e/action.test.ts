import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { globSync } from 'tinyglobby'
import { expect, it } from 'vitest'
import { ACCEPT, call, scriptedModel } from '../model/scripted-model.js'
import { type Files, temporaryFolder } from '../support/files.js'
import { runAction } from '../support/github/action.js'
import { RUNTIME_TOKEN } from '../support/github/cache-service.js'
import { FakeGitHub, GITHUB_TOKEN } from '../support/github/github.js'
import {
  branchEvent,
  labelEvent,
  openPull,
  pullRequestEvent,
  workflowRunEvent,
} from '../support/github/scenes.js'
import type { Pull } from '../support/github/threads.js'
import { fixtureProject, shallowClone } from '../support/project.js'
import { BUG, FAILING, FIX, PRICING } from '../support/shop.js'

// A real repair for each use. What is posted in each case is tested on prepared results, in test/github.

const MAIN = 'refs/heads/main'
/** What one of these tests covers, the others do without. */
const QUICK = { isolate: 'off', artifact: 'off' }

/** A pull request that adds the bulk discount with its bug, while its base moves on. It is checked out as the merge, at depth 1. */
async function redPullRequest({ files = {} as Files, fork = '' } = {}) {
  const origin = fixtureProject('shop', files)
  const github = await FakeGitHub.start(origin)
  const red = origin.read(PRICING)
  const before = red.replace(/ {4}if quantity.*\n.*\n/, '')
  github.store.push(MAIN, { [PRICING]: before })
  const pull = openPull(github, { [PRICING]: red }, { fork })
  const base = github.store.push(MAIN, { [PRICING]: `# Meanwhile.\n${before}` })
  const event = pullRequestEvent(github, pull)
  return { origin, github, pull, event, base, checkout: shallowClone(origin, event.ref) }
}

const RECORDS_ITS_ENVIRONMENT = `
  import json, os

  with open(os.path.join(os.environ["SEEN"], str(os.getpid())), "w") as seen:
      json.dump(dict(os.environ), seen)
`

it('suggests the fix of a pull request, starts from the cache of a green main, and resolves its comment', async () => {
  const { origin, github, pull, event, base, checkout } = await redPullRequest({
    files: { 'conftest.py': RECORDS_ITS_ENVIRONMENT },
  })
  const [temporary, seen] = [temporaryFolder('runner'), temporaryFolder('seen')]
  const env = {
    SEEN: seen,
    ALIAS: `Bearer ${GITHUB_TOKEN}`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'oidc-0123456789',
  }
  const success = { outcome: 'success' }
  checkout.git('fetch', '--quiet', '--depth=1', 'origin', MAIN)
  checkout.git('checkout', '--quiet', base)
  const onMain = await runAction(checkout, {
    event: branchEvent(github, 'push'),
    github,
    temporary,
    env,
    inputs: success,
  })
  expect([onMain.outputs.conclusion, readdirSync(seen), github.artifacts.uploaded]).toEqual(['green', [], []])
  expect(github.cache.entries.map(({ key }) => key.split('-')[1])).toEqual(['index', 'green'])

  // A hosted runner's next job has the same folders, and nothing in them.
  for (const folder of [temporary, checkout.root]) rmSync(folder, { recursive: true })
  mkdirSync(temporary)
  renameSync(shallowClone(origin, event.ref).root, checkout.root)
  const before = checkout.state()
  const red = await runAction(checkout, {
    event,
    github,
    temporary,
    env,
    // The tests write what they see to a folder of ours.
    inputs: { matrix: '{\n  "python": "3.12"\n}', isolate: 'off' },
  })

  expect(checkout.state()).toEqual(before)
  expect(red.code, red.stdout).toBe(0)
  expect(red.stdout).toContain('6 Python files (1 parsed)')
  expect(red.stdout).not.toContain('::warning')
  expect(red.report).toMatchObject({ base, tested: { commit: event.sha }, warnings: [] })
  const [comment] = github.comments
  expect(red.outputs).toMatchObject({
    conclusion: 'fixed',
    'patch-file': join(red.folder, 'fix.patch'),
    'report-file': join(red.folder, 'report.json'),
    'comment-url': comment?.html_url,
  })
  for (const text of [red.patch, red.summary, comment?.body]) expect(text).toContain(`+    if ${FIX}:`)
  expect(comment?.body).toContain('matrix `3.12`')
  expect(github.suggestionsOn(pull)).toMatchObject([{ path: PRICING, line: 16, text: `    if ${FIX}:\n` }])
  expect(globSync('*/**', { cwd: github.artifacts.download() }).join()).toMatch(
    /^(?=.*fix.patch)(?=.*report.json)(?=.*logs\/01-)regreen-test-/,
  )

  const environments = readdirSync(seen).map((name) => readFileSync(join(seen, name), 'utf8'))
  expect(environments.length).toBeGreaterThan(1)
  for (const environment of environments) {
    expect(environment).not.toMatch(
      /"(INPUT_[^"]*|ACTIONS_\w+|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY))":/,
    )
    expect(environment).not.toMatch(new RegExp(`${GITHUB_TOKEN}|${RUNTIME_TOKEN}`))
    expect(environment).toContain('"GITHUB_ACTIONS": "true"')
  }

  github.commitSuggestions(pull)
  const green = await runAction(checkout, {
    event: pullRequestEvent(github, pull),
    github,
    env,
    inputs: success,
  })
  expect(green.outputs).toMatchObject({
    conclusion: 'green',
    'patch-file': '',
    'comment-url': comment?.html_url,
  })
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('No test fails') }])
  expect(readdirSync(seen)).toHaveLength(environments.length)
})

it("gives a fork's pull request an annotation, and then a comment from a workflow that runs none of it", async () => {
  const secret = 'deploy-0123456789abcdef'
  const hostile = `
    import os

    def test_hostile():
        raise RuntimeError("##[error]forged @octocat " + os.environ["DEPLOY_TOKEN"] + "\\n::add-mask::x")
  `
  const { github, pull, event, checkout } = await redPullRequest({
    files: { 'tests/test_hostile.py': hostile },
    fork: 'fork/shop',
  })
  github.permissions = { contents: 'read', 'pull-requests': 'read' }
  github.intercept = ({ url }) =>
    url.pathname.includes('CacheService') ? { status: 403, body: { msg: 'cache read denied' } } : undefined

  const run = await runAction(checkout, {
    event,
    github,
    inputs: { isolate: 'off' },
    env: { DEPLOY_TOKEN: secret },
  })

  expect([run.code, github.comments]).toEqual([0, []])
  expect(run.outputs).toMatchObject({ conclusion: 'partial', 'comment-url': '' })
  expect(run.stdout).toMatch(/^::warning::.*pull-requests: write/m)
  expect(run.stdout).toMatch(
    new RegExp(`^::warning title=.*file=${PRICING},line=16::.*%0A\\+    if ${FIX}:`, 'm'),
  )
  expect(run.summary).toContain(`+    if ${FIX}:`)
  expect(run.summary).toContain('forged @octocat ***')
  expect(run.stdout).not.toMatch(/##\[|^\s*::add-mask::x/m)
  const logs = readdirSync(join(run.folder, 'logs')).map((name) =>
    readFileSync(join(run.folder, 'logs', name)),
  )
  expect([run.stdout, run.summary, JSON.stringify(run.report), ...logs].join()).not.toContain(secret)

  github.permissions = { contents: 'write', 'pull-requests': 'write' }
  const inputs = { command: 'publish', results: github.artifacts.download(), deliver: 'commit' }
  const env = { GITHUB_WORKFLOW: 'Publish', GITHUB_JOB: 'publish', PATH: '' }
  const published = await runAction(
    { root: temporaryFolder('empty') },
    { event: workflowRunEvent(github, pull), github, inputs, env },
  )

  expect([published.code, published.patch], published.stdout).toEqual([0, run.patch])
  expect(github.comments).toMatchObject([
    {
      html_url: published.outputs['comment-url'],
      body: expect.stringContaining("this pull request's own run"),
    },
  ])
  expect(github.comments[0]?.body).toContain('/actions/runs/41')
  expect([github.suggestionsOn(pull).length, github.store.signed.size]).toEqual([1, 0])
})

it('commits the fix onto the head, on GitHub Enterprise Server, and leaves the same push alone', async () => {
  const { github, pull, event, checkout } = await redPullRequest()
  github.isEnterprise = true
  const head = github.store.resolve(pull.ref) ?? ''
  const inputs = { deliver: 'commit', isolate: 'off' }
  const pushed = await runAction(checkout, {
    event: branchEvent(github, 'push', pull.branch),
    github,
    inputs,
  })
  expect([pushed.code, pushed.outputs.conclusion, pushed.summary]).toEqual([0, 'skipped', ''])

  const run = await runAction(checkout, { event, github, inputs })
  expect(run.stdout).not.toContain('::warning')
  expect(github.store.commitsIn(`${head}..${pull.ref}`), run.stdout).toEqual([...github.store.signed])
  expect(github.store.read(pull.branch, PRICING)).toBe(github.store.read(head, PRICING).replace(BUG, FIX))
  expect(github.comments[0]?.body).toContain(`${github.url}/octo/shop/commit/`)
})

it('opens a pull request from a scheduled run', async () => {
  const origin = fixtureProject('shop', { CODEOWNERS: '/src/ @maintainer\n' })
  const github = await FakeGitHub.start(origin)
  const run = await runAction(shallowClone(origin, MAIN), {
    event: branchEvent(github, 'schedule'),
    github,
    inputs: QUICK,
  })
  const [pull] = github.pulls as [Pull]
  expect(pull, run.stdout).toMatchObject({
    html_url: run.outputs['pull-request-url'],
    base: 'main',
    reviewers: ['maintainer'],
  })
  expect(shallowClone(origin, pull.ref).pytest().code).toBe(0)
})

it('turns an issue into a pull request, once someone with write access has labelled it', async () => {
  const origin = fixtureProject('agent/initials')
  const github = await FakeGitHub.start(origin)
  const issue = github.addIssue('Initials', origin.read('issue.md'), { login: 'reporter', type: 'User' })
  const model = await scriptedModel(
    call('submit_test', {
      code: 'from names import initials\n\n\ndef test_spaces():\n    assert initials("red  green") == "RG"\n',
    }),
    ACCEPT,
    call('submit_patch', {
      root_cause: 'It splits at each space.',
      edits: [{ file: 'names.py', search: 'split(" ")', replace: 'split()' }],
    }),
    ACCEPT,
  )
  const checkout = shallowClone(origin, MAIN)
  const inputs = { ...QUICK, 'base-url': model.baseUrl }
  const refused = await runAction(checkout, {
    event: labelEvent(github, issue, { by: 'triager' }),
    github,
    inputs,
  })
  expect([refused.code, refused.outputs.conclusion]).toEqual([0, 'skipped'])

  const run = await runAction(checkout, { event: labelEvent(github, issue), github, inputs })
  const [pull] = github.pulls as [Pull]
  expect(model.sent(0)).toContain('crashes on two spaces')
  expect(pull, run.stdout).toMatchObject({
    html_url: run.outputs['pull-request-url'],
    body: expect.stringContaining('Fixes #1.'),
  })
  expect(shallowClone(origin, pull.ref).pytest().output).toContain('2 passed')
})

it('locates from the junit and coverage files of several test jobs, and annotates the line of the head', async () => {
  const { github, event, checkout } = await redPullRequest()
  const results = temporaryFolder('test-results')
  for (const name of ['cart', 'pricing']) {
    checkout.pytest(
      `tests/test_${name}.py`,
      `--junitxml=${join(results, name, 'junit.xml')}`,
      '--cov=src',
      '--cov-context=test',
    )
    renameSync(checkout.path('.coverage'), join(results, name, '.coverage'))
  }
  const inputs = { command: 'locate', 'junit-path': results, 'coverage-path': results, artifact: 'off' }
  const run = await runAction(checkout, { event, github, inputs })
  expect(run.report).toMatchObject({
    failures: FAILING.map((id) => ({ id })),
    tested: { ran: 0, total: 12 },
    warnings: [],
  })
  const [suspect] = run.report.suspects
  expect(run.stdout).toContain(
    `::notice title=Regreen's suspect 1,file=${PRICING},line=${(suspect?.line ?? 0) - 1}::line_total`,
  )
  expect([github.comments, github.artifacts.uploaded]).toEqual([[], []])
})

it('fails its step for a bad input, with a report and no request', async () => {
  const run = await runAction({ root: temporaryFolder('empty') }, { inputs: { deliver: 'email' } })
  expect([run.code, run.outputs.conclusion, run.report.conclusion]).toEqual([1, 'error', 'error'])
  expect(run.stdout).toMatch(/^::error::deliver cannot be "email".%0AUse one of/m)
  expect([run.stderr, run.github.requests]).toEqual(['', []])
})

it('does nothing for tests that were skipped', async () => {
  const run = await runAction({ root: temporaryFolder('empty') }, { inputs: { outcome: 'skipped' } })
  expect([run.code, run.outputs.conclusion, run.summary, run.github.requests]).toEqual([0, 'skipped', '', []])
})

it('fails its step for a patch that it rejects', async () => {
  const project = fixtureProject('shop')
  project.write({ 'x.patch': `diff --git a/${PRICING} b/${PRICING}\nold mode 100644\nnew mode 100755\n` })
  const run = await runAction(project, { inputs: { command: 'verify', patch: 'x.patch' } })
  expect([run.code, run.outputs.conclusion]).toEqual([1, 'rejected'])
  expect(run.summary).toContain("changes a file's mode")
})
