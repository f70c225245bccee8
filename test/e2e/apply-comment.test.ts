import { describe, expect, it } from 'vitest'
import { temporaryFolder } from '../support/files.js'
import { runAction } from '../support/github/action.js'
import type { FakeGitHub } from '../support/github/github.js'
import {
  branchEvent,
  type FixSketch,
  NUMBERED,
  openPull,
  post,
  pullRequestEvent,
  resultOf,
  startGitHub,
} from '../support/github/scenes.js'
import { codeBlocksIn, type Pull } from '../support/github/threads.js'

const TESTS = 'tests/test_app.py'
const CHANGED = NUMBERED.replace('line9 = 9', 'line9 = 90')
const tests = [`${TESTS}::test_nine`]
const UPDATE: FixSketch = { kind: 'tests', path: TESTS, replace: { '== 9': '== 90' }, tests }
const REVERT: FixSketch = { kind: 'revert', replace: { 'line9 = 90': 'line9 = 9' }, tests }

/** A pull request with Regreen's comment on it. */
async function offered(sketches = [UPDATE, REVERT], { fork = '', test = 'assert line9 == 9\n' } = {}) {
  const github = await startGitHub({ [TESTS]: test, '.github/workflows/ci.yml': 'name: CI\n' })
  const pull = openPull(github, { 'app.py': CHANGED }, { fork })
  const event = pullRequestEvent(github, pull)
  await post(github, event, resultOf(github, event.sha, sketches))
  return { github, pull, head: github.store.resolve(pull.ref) }
}

/** With no checkout, and no git or Python to be found. */
async function comment(
  github: FakeGitHub,
  pull: Pull,
  body: string,
  { by = 'maintainer', action = 'created' } = {},
) {
  const { updated_at, user } = github.addComment(pull.number, body, { login: by, type: 'User' })
  const payload = {
    action,
    issue: { number: pull.number, title: pull.title, body: '', pull_request: {} },
    comment: { body, user, created_at: updated_at },
  }
  const event = branchEvent(github, 'issue_comment', 'main', payload)
  const before = github.comments.length
  const run = await runAction(
    { root: temporaryFolder('empty') },
    { github, event, env: { PATH: '' }, inputs: { command: 'apply' } },
  )
  expect(run.code, run.stdout).toBe(0)
  return { conclusion: run.outputs.conclusion, reply: github.comments[before]?.body }
}

describe.concurrent('/regreen apply', () => {
  it('commits the recommended patch, and a second request finds the head moved', async () => {
    const { github, pull, head } = await offered()
    expect(github.comments[0]?.body).toContain('/regreen apply tests')
    expect(await comment(github, pull, '/regreen apply\r\nThanks!')).toEqual({
      conclusion: 'applied',
      reply: expect.stringMatching(/^Committed as/),
    })
    expect(github.store.git(['rev-parse', `${pull.ref}^`])).toBe(head)
    expect([TESTS, 'app.py'].map((path) => github.store.read(pull.ref, path))).toEqual([
      'assert line9 == 90\n',
      CHANGED,
    ])
    expect((await comment(github, pull, '/regreen apply')).reply).toContain('Wait for the next run')
  })

  it('commits the kind that is asked for', async () => {
    const { github, pull } = await offered()
    await comment(github, pull, '/regreen apply revert')
    expect([TESTS, 'app.py'].map((path) => github.store.read(pull.ref, path))).toEqual([
      'assert line9 == 9\n',
      NUMBERED,
    ])
  })

  it('keeps the line ends of a file that a page cannot show', async () => {
    const { github, pull } = await offered([UPDATE], { test: '# one\r\nassert line9 == 9\r\n' })
    await comment(github, pull, '/regreen apply')
    expect(github.store.read(pull.ref, TESTS)).toBe('# one\r\nassert line9 == 90\r\n')
  })

  type Scene = Awaited<ReturnType<typeof offered>>
  const editComment = ({ github }: Scene, from: RegExp, to: string) => {
    const [shown] = github.comments
    if (shown) shown.body = shown.body.replace(from, to)
  }
  const REFUSED: {
    name: string
    reason: string
    body?: string
    by?: string
    sketches?: FixSketch[]
    first?: (scene: Scene) => unknown
  }[] = [
    { name: 'a person without write access', by: 'triager', reason: 'write access' },
    { name: 'a stranger', by: 'passer-by', reason: 'write access' },
    {
      name: 'a head that has moved',
      first: ({ github, pull }) => github.store.push(pull.ref, { 'other.py': '' }),
      reason: 'the pull request is now at',
    },
    {
      name: 'an edited patch',
      first: (scene) => editComment(scene, /== 90/g, '== 91'),
      reason: 'has been edited',
    },
    {
      name: 'an edit of the diff that people read',
      first: (scene) => editComment(scene, /== 90/, '== 91'),
      reason: 'has been edited',
    },
    {
      name: 'a comment that Regreen replaced after the request',
      first: ({ github }) => Object.assign(github.comments[0] ?? {}, { updated_at: '2999-01-01T00:00:00Z' }),
      reason: 'changed after you asked',
    },
    {
      name: "another person's copy of the comment",
      first: ({ github }) =>
        Object.assign(github.comments[0] ?? {}, { user: { login: 'copycat', type: 'User' } }),
      reason: 'offers no patch',
    },
    { name: 'a closed pull request', first: ({ github, pull }) => github.close(pull), reason: 'is closed' },
    { name: 'a kind that is not offered', body: '/regreen apply source', reason: 'no `source` patch' },
    { name: 'an unknown kind', body: '/regreen apply @everyone', reason: 'the kinds of patch are' },
    {
      name: 'an update of the tests that edits the source',
      sketches: [{ ...REVERT, kind: 'tests' }],
      reason: 'app.py',
    },
    { name: 'a fix that edits a test', sketches: [{ ...UPDATE, kind: undefined }], reason: 'is test code' },
    {
      name: 'a patch of a workflow',
      sketches: [{ ...UPDATE, path: '.github/workflows/ci.yml', replace: { CI: 'Other' } }],
      reason: 'ci.yml',
    },
  ]

  it.for(REFUSED)(
    'refuses $name, and says why',
    async ({ body = '/regreen apply', by, sketches, first, reason }) => {
      const scene = await offered(sketches)
      const { github, pull } = scene
      first?.(scene)
      const head = github.store.resolve(pull.ref)
      const { conclusion, reply } = await comment(github, pull, body, { by })
      expect([conclusion, github.store.resolve(pull.ref)]).toEqual(['skipped', head])
      expect(reply).toMatch(/^Nothing was committed: /)
      expect(reply).toContain(reason)
      expect(reply).not.toContain('@everyone')
    },
  )

  it.for([
    ['an edited request', '/regreen apply', 'edited'],
    ['a mention of the command', 'Should I write /regreen apply here?', 'created'],
    ['a quotation', '> /regreen apply', 'created'],
  ])('ignores %s', async ([, body = '', action]) => {
    const { github, pull, head } = await offered()
    expect(await comment(github, pull, body, { action })).toEqual({ conclusion: 'skipped', reply: undefined })
    expect(github.store.resolve(pull.ref)).toBe(head)
  })

  it("gives a fork's author the command that applies the patch", async () => {
    const { github, pull, head } = await offered(undefined, { fork: 'guest/shop' })
    expect(github.comments[0]?.body).not.toContain('/regreen apply')
    const { reply = '' } = await comment(github, pull, '/regreen apply')
    expect(codeBlocksIn(reply, 'sh')).toEqual([
      expect.stringMatching(/^git apply <<[\s\S]*^\+assert line9 == 90$/m),
    ])
    expect(github.store.resolve(pull.ref)).toBe(head)
  })
})
