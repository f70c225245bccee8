import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { PULL_NUMBER, pullRequestEvent, runAction } from '../support/action.js'
import { RUNTIME_TOKEN } from '../support/cache-service.js'
import { type Files, temporaryFolder } from '../support/files.js'
import { FakeGitHub, GITHUB_TOKEN } from '../support/github.js'
import { fixtureProject, shallowClone } from '../support/project.js'
import { BUG, FIX, PRICING } from '../support/shop.js'

/** A pull request that brings the bug in, while its base moves on, checked out as the merge commit at depth 1. */
function redPullRequest(files: Files = {}) {
  const origin = fixtureProject('shop', files)
  origin.replace(PRICING, BUG, FIX)
  const staleBase = origin.commit('Green')
  origin.git('switch', '--quiet', '--create', 'change')
  origin.replace(PRICING, FIX, BUG)
  const head = origin.commit('Red')
  origin.git('switch', '--quiet', 'main')
  const base = origin.commit('Meanwhile')
  origin.git('switch', '--quiet', '--create', 'merge')
  origin.git('merge', '--quiet', '--no-edit', 'change')
  return { checkout: shallowClone(origin, 'merge'), event: pullRequestEvent(head, staleBase), base }
}

const RECORDS_ITS_ENVIRONMENT = `
  import json, os

  with open(os.path.join(os.environ["SEEN"], str(os.getpid())), "w") as seen:
      json.dump(dict(os.environ), seen)
`

it('repairs a pull request, keeps one comment up to date, and shares its index with the next run', async () => {
  const { checkout, event, base } = redPullRequest({ 'conftest.py': RECORDS_ITS_ENVIRONMENT })
  const github = await FakeGitHub.start()
  for (let at = 0; at < 120; at++)
    github.addComment(PULL_NUMBER, 'chatter', { login: 'mallory', type: 'User' })
  const [temporary, seen] = [temporaryFolder('runner'), temporaryFolder('seen')]
  const env = {
    SEEN: seen,
    ALIAS: `Bearer ${GITHUB_TOKEN}`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'oidc-0123456789',
  }
  const before = checkout.state()

  const red = await runAction(checkout, { event, github, temporary, env })

  expect(checkout.state()).toEqual(before)
  expect(red.code, red.stdout).toBe(0)
  expect(red.report).toMatchObject({ base, fixes: [{ reverts: true }], warnings: [] })
  const comment = github.comments[120]
  expect(red.outputs).toMatchObject({
    conclusion: 'fixed',
    'patch-file': join(red.folder, 'fix.patch'),
    'report-file': join(red.folder, 'report.json'),
    'comment-url': comment?.html_url,
  })
  for (const text of [red.patch, red.summary, comment?.body]) expect(text).toContain(`+    if ${FIX}:`)
  expect(github.cache.entries).toMatchObject([{ isFinal: true }])

  const environments = readdirSync(seen).map((name) => readFileSync(join(seen, name), 'utf8'))
  expect(environments.length).toBeGreaterThan(1)
  for (const environment of environments) {
    expect(environment).not.toMatch(
      /"(INPUT_[^"]*|ACTIONS_\w+|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY))":/,
    )
    expect(environment).not.toMatch(new RegExp(`${GITHUB_TOKEN}|${RUNTIME_TOKEN}`))
    expect(environment).toContain('"GITHUB_ACTIONS": "true"')
  }

  checkout.git('apply', red.outputs['patch-file'] ?? '')
  // A hosted runner's next job has the same folders, and nothing in them.
  rmSync(temporary, { recursive: true })
  mkdirSync(temporary)
  const green = await runAction(checkout, { event, github, temporary, env })

  expect(green.outputs).toMatchObject({
    conclusion: 'green',
    'patch-file': '',
    'comment-url': comment?.html_url,
  })
  expect(green.stdout).toContain('6 Python files (1 parsed)')
  expect(github.comments.slice(120)).toMatchObject([{ body: expect.stringContaining('No test fails') }])
})

it("gives a fork's pull request its result without a comment or a cache, and the log no command of a test's", async () => {
  const secret = 'deploy-0123456789abcdef'
  const { checkout, event } = redPullRequest({
    'tests/test_hostile.py': `
      import os

      def test_hostile():
          raise RuntimeError("##[error]forged @octocat " + os.environ["DEPLOY_TOKEN"] + "\\n::add-mask::x")
    `,
  })
  const github = await FakeGitHub.start()
  github.isReadOnly = true
  github.intercept = ({ url }) =>
    url.pathname.startsWith('/twirp/') ? { status: 403, body: { msg: 'cache read denied' } } : undefined

  const run = await runAction(checkout, { event, github, env: { DEPLOY_TOKEN: secret } })

  expect([run.code, github.comments]).toEqual([0, []])
  expect(run.outputs).toMatchObject({ conclusion: 'partial', 'comment-url': '' })
  expect(run.stdout).toMatch(/^::warning::.*pull-requests: write/m)
  expect(run.summary).toContain(`+    if ${FIX}:`)
  expect(run.summary).toContain('forged @octocat ***')
  expect(run.stdout).not.toMatch(/##\[|^\s*::add-mask::x/m)
  const logs = readdirSync(join(run.folder, 'logs')).map((name) =>
    readFileSync(join(run.folder, 'logs', name)),
  )
  expect([run.stdout, run.summary, JSON.stringify(run.report), ...logs].join()).not.toContain(secret)
})

it('fails its step for a bad input, with a report and no comment', async () => {
  const { checkout, event } = redPullRequest()
  const run = await runAction(checkout, { event, inputs: { deliver: 'email' } })
  expect([run.code, run.outputs.conclusion, run.report.conclusion]).toEqual([1, 'error', 'error'])
  expect(run.stdout).toMatch(/^::error::deliver cannot be "email".%0AUse one of/m)
  expect([run.stderr, run.github.requests]).toEqual(['', []])
})

it('fails its step for a patch that it rejects', async () => {
  const project = fixtureProject('shop')
  project.write({ 'x.patch': `diff --git a/${PRICING} b/${PRICING}\nold mode 100644\nnew mode 100755\n` })
  const run = await runAction(project, { inputs: { command: 'verify', patch: 'x.patch' } })
  expect([run.code, run.outputs.conclusion]).toEqual([1, 'rejected'])
  expect(run.summary).toContain("changes a file's mode")
})
