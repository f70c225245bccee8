import { beforeEach, expect, it } from 'vitest'
import { emptyReport, type Report } from '../../src/report/report.js'
import { ACTIONS_BOT, FakeGitHub, GITHUB_TOKEN, type User } from '../support/github.js'
import { recordProgress } from '../support/progress.js'

const github = await FakeGitHub.start()
// The client reads the API's address once, as it is imported.
process.env.GITHUB_API_URL = github.url
const { markerOf, publishComment } = await import('../../src/github/comment.js')

const run = {
  event: 'pull_request',
  repository: { owner: 'octo', repo: 'shop' },
  pullRequest: { number: 7, head: 'h', base: 'b' },
  workflow: 'CI',
  job: 'test',
  serverUrl: github.url,
}
const MALLORY: User = { login: 'mallory', type: 'User' }
const OTHER_BOT: User = { login: 'echo[bot]', type: 'Bot' }

function fixedWith(diff: string): Report {
  const fix = { diff, engine: 'search', confidence: 'high', reverts: null, explanation: 'Why.' } as const
  return { ...emptyReport(), conclusion: 'fixed', fixes: [{ ...fix, tests: [], doubts: [] }] }
}

async function publish(report: Report, { directory = '', token = GITHUB_TOKEN } = {}) {
  const progress = recordProgress()
  return {
    url: await publishComment(report, { run, token, directory, progress }),
    warnings: progress.warnings,
  }
}

beforeEach(() => {
  github.comments.length = 0
  Object.assign(github, { user: ACTIONS_BOT, isReadOnly: false, intercept: () => undefined })
})

it.each<[string, User]>([
  ['the workflow', ACTIONS_BOT],
  ['an app', { login: 'fixer[bot]', type: 'Bot' }],
  ['a person', { login: 'octocat', type: 'User' }],
])("with the token of %s, updates its own comment on a later page, and nobody else's", async (_, user) => {
  github.user = user
  const forged = `${markerOf(run, '')}\nforged`
  for (const author of [MALLORY, OTHER_BOT]) github.addComment(7, forged, author)
  for (let at = 0; at < 205; at++) github.addComment(7, 'chatter', at % 2 ? MALLORY : user)

  const first = await publish(fixedWith('+first'))
  expect(await publish(fixedWith('+second'))).toEqual(first)
  expect(github.comments.filter(({ body }) => body !== 'chatter')).toMatchObject([
    { body: forged },
    { body: forged },
    { user, html_url: first.url, body: expect.stringContaining('+second') },
  ])
})

it('keeps one comment for each directory', async () => {
  for (const directory of ['api', 'web', 'api']) await publish(fixedWith('+x'), { directory })
  expect(github.comments).toHaveLength(2)
})

it('starts no comment without a fix, but takes an old fix back', async () => {
  expect(await publish(emptyReport())).toEqual({ url: undefined, warnings: [] })
  await publish(fixedWith('+outdated'))
  await publish(emptyReport())
  expect(github.comments).toMatchObject([{ body: expect.not.stringContaining('+outdated') }])
})

it('leaves out a diff that is too long, rather than cut it or lose the comment', async () => {
  await publish(fixedWith('+line\n'.repeat(20_000)))
  expect(github.comments[0]?.body).toContain('fix.patch')
  expect(github.comments[0]?.body).not.toContain('+line')
})

it.each([
  [403, 'Resource not accessible by integration', 'pull-requests: write'],
  [403, 'You have exceeded a secondary rate limit', 'when the rate limit has passed'],
  [401, 'Bad credentials', 'Set github-token'],
  [500, 'Server Error', 'Rerun the job'],
])('only warns, with a remedy, on %i %s', async (status, message, remedy) => {
  github.intercept = () => ({ status, body: { message } })
  expect(await publish(fixedWith('+x'))).toEqual({
    url: undefined,
    warnings: [expect.stringContaining(remedy)],
  })
})
