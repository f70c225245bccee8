import { execFileSync } from 'node:child_process'
import { describe, expect, it } from 'vitest'
import { Secrets } from '../../src/core/secrets/secrets.js'
import { markerOf } from '../../src/github/comments/comment.js'
import { commentRecordIn } from '../../src/github/comments/pull-comment.js'
import { lineHashes } from '../../src/report/fix-ids.js'
import { stripeKey } from '../support/fake-keys.js'
import { ACTIONS_BOT, type FakeGitHub, FORBIDDEN, type User } from '../support/github/github.js'
import {
  type FixSketch,
  idle,
  NUMBERED,
  openPull,
  post,
  pullRequestEvent,
  resultOf,
  startGitHub,
  unfixed,
} from '../support/github/scenes.js'
import { codeBlocksIn, type Pull } from '../support/github/threads.js'
import { GitProject, shallowClone } from '../support/project.js'

const CHANGED = NUMBERED.replace('line15 = 15', 'line15 = wrong')
const INSIDE: FixSketch = { replace: { 'line15 = wrong': 'line15 = right' } }
const OUTSIDE: FixSketch = { replace: { 'line28 = 28': 'line28 = right' } }
const MARKER = markerOf({ workflow: 'CI', job: 'test', directory: '' })
const STRANGER: User = { login: 'stranger', type: 'User' }
const SERVER_ERROR = { status: 502, body: { message: 'Server Error' } }

/** The pull request changes line 15, while main gains two lines at the top. */
async function redPull(onMain = `import a\nimport b\n${NUMBERED}`) {
  const github = await startGitHub()
  const pull = openPull(github, { 'app.py': CHANGED })
  github.store.push('refs/heads/main', { 'app.py': onMain })
  const event = pullRequestEvent(github, pull)
  const result = (...call: [FixSketch[], Parameters<typeof resultOf>[3]?]) =>
    resultOf(github, event.sha, ...call)
  return { github, pull, event, result }
}

const commentOn = ({ comments }: FakeGitHub) => comments.at(-1)?.body ?? ''
const onLeg = (leg: string, report = {}) => ({ origin: { leg }, report })

/** Runs the comment's command in a checkout of the head. */
function applyLocally(github: FakeGitHub, pull: Pull): GitProject {
  const clone = shallowClone(new GitProject(github.store.root), pull.ref)
  execFileSync('sh', ['-c', codeBlocksIn(commentOn(github), 'sh')[0] ?? 'false'], { cwd: clone.root })
  return clone
}

describe('a fix', () => {
  it("inside the hunks is a suggestion on the head's line, and the comment says what verified it", async () => {
    const { github, pull, event, result } = await redPull()
    const head = github.store.resolve(pull.ref) ?? ''
    const posted = await post(github, event, result([INSIDE], onLeg('ubuntu, 3.12')))

    expect(posted).toMatchObject({ commentUrl: github.comments[0]?.html_url, unposted: [], warnings: [] })
    expect(github.suggestionsOn(pull)).toMatchObject([
      { commit_id: head, line: 15, text: 'line15 = right\n' },
    ])
    expect(commentOn(github)).toContain(`[Commit the suggestion](${github.reviewComments[0]?.html_url})`)
    expect(commentOn(github)).toContain(
      `Verified on commit \`${head.slice(0, 7)}\` (with its base: \`${event.sha.slice(0, 7)}\`) · Python 3.12.8 · matrix \`ubuntu, 3.12\``,
    )
  })

  it.each<[string, FixSketch[], object]>([
    ['partly outside the hunks', [{ replace: { ...INSIDE.replace, ...OUTSIDE.replace } }], {}],
    [
      'that undoes what looks intended',
      [{ ...INSIDE, reverts: true }],
      { diagnoses: unfixed('outdated-test').diagnoses },
    ],
  ])('%s is a diff, with a command that applies it', async (_, fixes, report) => {
    const { github, pull, event, result } = await redPull()
    await post(github, event, result(fixes, { report }))
    expect(github.reviewComments).toEqual([])
    expect(applyLocally(github, pull).read('app.py')).toContain('line15 = right\n')
  })

  it('in a file with CRLF and Latin-1 is a diff whose command keeps every byte', async () => {
    const source = (value: string) =>
      Buffer.from(`# coding: latin-1\r\nname = "caf\xe9"\r\nsize = ${value}\r\n`, 'latin1')
    const github = await startGitHub({ 'old.py': source('1') })
    const pull = openPull(github, { 'old.py': source('2') })
    const event = pullRequestEvent(github, pull)
    await post(
      github,
      event,
      resultOf(github, event.sha, [{ path: 'old.py', replace: { 'size = 2': 'size = 3' } }]),
    )
    expect(github.reviewComments).toEqual([])
    expect(applyLocally(github, pull).git('hash-object', 'old.py')).toBe(
      github.store.git(['hash-object', '--stdin'], source('3')),
    )
  })

  it('of lines that only the base has says to merge first', async () => {
    const { github, event, result } = await redPull(NUMBERED.replace('line2 = 2', 'line2 = theirs'))
    await post(github, event, result([{ replace: { 'line2 = theirs': 'line2 = right' } }]), {
      deliveryMode: 'commit',
    })
    expect(commentOn(github)).toContain('It applies once the base branch is merged in.')
    expect([github.reviewComments, github.store.signed.size]).toEqual([[], 0])
  })

  it('whose diff is not what fix.patch holds is neither suggested nor committed', async () => {
    const { github, event, result } = await redPull()
    const masked = { ...result([{ replace: { wrong: '"***"' } }]), patches: result([INSIDE]).patches }
    await post(github, event, masked, { deliveryMode: 'commit' })
    expect([github.reviewComments, github.store.signed.size, github.comments.length]).toEqual([[], 0, 1])
  })

  it('that follows a line with a key is posted without that line', async () => {
    const [github, key] = [await startGitHub(), stripeKey('posted')]
    const pull = openPull(github, { 'app.py': NUMBERED.replace('= 15', `= "${key}"`) })
    const event = pullRequestEvent(github, pull)
    const result = resultOf(github, event.sha, [{ replace: { line16: 'added = 1\nline16' } }])
    await post(github, event, { ...result, report: new Secrets([]).maskAll(result.report) })
    expect(commentOn(github)).toMatch(/git apply <<'PATCH'[^`]*@@\n\+added = 1\n line16/)
    expect(github.requests.map(({ body }) => body.toString()).join()).not.toContain(key)
  })

  it('that was tested on another commit is only a diff, which names that commit', async () => {
    const { github, event } = await redPull()
    const base = github.store.resolve('main') ?? ''
    await post(github, event, resultOf(github, base, [{ replace: { 'line17 = 17': 'x' } }]), {
      deliveryMode: 'commit',
    })
    expect([github.reviewComments, github.store.signed.size]).toEqual([[], 0])
    expect(commentOn(github)).toContain(`Verified on commit \`${base.slice(0, 7)}\` ·`)
  })

  it('that is too long is left out rather than cut', async () => {
    const { github, event, result } = await redPull()
    await post(github, event, result([{ replace: { 'line15 = wrong': 'é = 1\n'.repeat(20_000) } }]))
    expect(commentOn(github)).toContain('fix.patch')
    expect([commentOn(github).includes(' = 1'), github.reviewComments]).toEqual([false, []])
  })

  it.each(['pushed to', 'closed'])('is not posted once the pull request was %s', async (how) => {
    const { github, pull, event, result } = await redPull()
    if (how === 'closed') pull.state = 'closed'
    else github.store.push(pull.ref, { 'other.py': '' })
    expect(await post(github, event, result([INSIDE]))).toEqual({ warnings: [] })
    expect([github.comments, github.reviewComments]).toEqual([[], []])
  })
})

describe('the comment', () => {
  it.each<[string, User]>([
    ['the workflow', ACTIONS_BOT],
    ['an app', { login: 'fixer[bot]', type: 'Bot' }],
    ['a person', { login: 'maintainer', type: 'User' }],
  ])("of %s is found on a later page, and nobody else's is touched", async (_, user) => {
    const { github, pull, event, result } = await redPull()
    github.user = user
    const forged = `${MARKER}\nforged`
    for (const author of [STRANGER, { login: 'echo[bot]', type: 'Bot' } as const])
      github.addComment(pull.number, forged, author)
    for (let at = 0; at < 205; at++) github.addComment(pull.number, 'chatter', at % 2 ? STRANGER : user)

    const first = await post(github, event, result([OUTSIDE]))
    expect(await post(github, event, result([{ replace: { 'line29 = 29': 'second' } }]))).toEqual(first)
    expect(github.comments.filter(({ body }) => body !== 'chatter')).toMatchObject([
      { body: forged },
      { body: forged },
      { user, html_url: first.commentUrl, body: expect.stringContaining('+second') },
    ])
  })

  it('of the first release, which has no record, is updated', async () => {
    const { github, pull, event, result } = await redPull()
    github.addComment(
      pull.number,
      '<!-- regreen:comment f59378aa6dc4e8bb -->\n### Regreen: A verified patch repairs the failing test\n',
      ACTIONS_BOT,
    )
    await post(github, event, result([INSIDE]))
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('+line15 = right') }])
  })

  it('is one for each job and directory', async () => {
    const { github, event, result } = await redPull()
    for (const origin of [{ directory: 'api' }, { job: 'other' }, { directory: 'api' }, {}])
      await post(github, event, result([INSIDE], { origin }))
    expect([github.comments.length, github.reviewComments.length]).toEqual([3, 1])
  })

  it.each([
    ['not-repaired', 0],
    ['flaky', 0],
    ['ambiguous', 0],
    ['outdated-test', 1],
    ['dependency', 1],
  ])('with no fix and the diagnosis %s numbers %i', async (kind, comments) => {
    const { github, event, result } = await redPull()
    await post(github, event, result([], { report: unfixed(kind) }))
    expect(github.comments).toHaveLength(comments)
  })

  it('takes back a fix and its suggestion when a later run has none, but not for an error', async () => {
    const { github, pull, event, result } = await redPull()
    await post(github, event, result([INSIDE]))
    await post(github, event, result([], { report: { conclusion: 'error' } }))
    expect(github.suggestionsOn(pull)).toHaveLength(1)
    await post(github, event, result([], { report: unfixed('not-repaired') }))
    expect([github.suggestionsOn(pull), commentOn(github).includes('line15 = right')]).toEqual([[], false])
  })

  it('is resolved by a green run, and its record shows which fix was landed', async () => {
    const { github, pull, event, result } = await redPull()
    await post(github, event, result([OUTSIDE]))
    await post(github, event, result([INSIDE]))
    const head = github.commitSuggestions(pull)
    const next = pullRequestEvent(github, pull)
    await post(github, next, resultOf(github, next.sha, []))

    expect(github.comments).toMatchObject([
      { body: expect.stringContaining(`resolved\n\nNo test fails on commit \`${head.slice(0, 7)}\``) },
    ])
    const file = lineHashes(github.store.read(head, 'app.py').split('\n'))
    const landed = commentRecordIn(commentOn(github))?.fixes.map(({ way, hunks }) => [
      way,
      hunks.every(({ after }) => file.includes(after)),
    ])
    expect(landed).toEqual([
      ['diff', false],
      ['suggestion', true],
    ])
  })
})

describe('the legs of a matrix', () => {
  it('share a comment and a suggestion, which a green leg, a worse result and a rerun leave standing', async () => {
    const { github, pull, event, result } = await redPull()
    const other = { replace: { wrong: 'other' } }
    for (const next of [
      result([], onLeg('3.9', unfixed('dependency'))),
      result([INSIDE], onLeg('3.12')),
      result([INSIDE], onLeg('3.13')),
      result([other], onLeg('3.14')),
      result([], onLeg('pypy')),
      result([INSIDE], onLeg('3.12')),
    ])
      await post(github, event, next)

    expect([github.comments.length, github.reviewComments.length]).toEqual([1, 1])
    expect(github.suggestionsOn(pull)).toMatchObject([{ text: 'line15 = right\n' }])
    expect(commentOn(github)).toMatch(
      /\+line15 = right[\s\S]*matrix `3.12`[\s\S]*Also verified on `3.13`.*Also red.*`3.14` and `3.9`/,
    )
    for (const leg of ['3.9', '3.12', '3.13']) await post(github, event, result([], onLeg(leg)))
    expect(commentOn(github)).not.toContain('resolved')
    await post(github, event, result([], onLeg('3.14')))
    expect(commentOn(github)).toContain('resolved')
  })

  it('do not count a shard that has none of the failures as red', async () => {
    const { github, event, result } = await redPull()
    const quiet = result([], { report: idle('2/2') })
    await post(github, event, [result([INSIDE], { report: { shard: '1/2' } }), quiet])
    const body = commentOn(github)
    await post(github, event, quiet)
    expect([commentOn(github), commentRecordIn(body)?.legs]).toMatchObject([body, [{ name: 'shard 1/2' }]])
    expect(body).not.toContain('2/2')
  })

  it('leave no duplicate when they end at the same moment', async () => {
    const { github, event, result } = await redPull()
    const posted = await Promise.all(
      ['a', 'b', 'c'].map((leg) => post(github, event, result([INSIDE], onLeg(leg)))),
    )
    expect(
      github.calls.filter(({ operation }) => operation === 'issues/create-comment').length,
    ).toBeGreaterThan(1)
    expect([github.comments.length, github.reviewComments.length]).toEqual([1, 1])
    expect(posted).toMatchObject(
      posted.map(() => ({ commentUrl: github.comments[0]?.html_url, warnings: [] })),
    )
  })
})

describe('trouble', () => {
  it('with the review leaves the diff in the comment', async () => {
    const { github, pull, event, result } = await redPull()
    github.once('pulls/create-review', {
      status: 422,
      body: { message: 'Unprocessable Entity', errors: ['Line could not be resolved'] },
    })
    const { warnings } = await post(github, event, result([INSIDE]))
    expect(warnings).toEqual([expect.stringContaining('so it is a diff in the comment')])
    expect(applyLocally(github, pull).read('app.py')).toContain('line15 = right')
  })

  it.each([true, false])(
    'posts once after a 5xx, whether or not the request took effect: %s',
    async (tookEffect) => {
      const { github, event, result } = await redPull()
      github.once('pulls/get', SERVER_ERROR)
      for (const operation of ['pulls/create-review', 'issues/create-comment']) {
        github.once(operation, (usual) => {
          if (tookEffect) usual()
          return SERVER_ERROR
        })
      }
      expect(await post(github, event, result([INSIDE]))).toMatchObject({ warnings: [], unposted: [] })
      expect(github.calls.filter(({ operation }) => /create/.test(operation))).toHaveLength(
        tookEffect ? 2 : 4,
      )
      expect([github.comments.length, github.reviewComments.length]).toEqual([1, 1])
    },
  )

  it.each<[number, string, () => Record<string, string>]>([
    [403, 'You have exceeded a secondary rate limit', () => ({ 'retry-after': '60' })],
    [429, 'Too Many Requests', () => ({ 'retry-after': '60' })],
    [
      403,
      'API rate limit exceeded',
      () => ({
        'x-ratelimit-remaining': '0',
        'x-ratelimit-reset': String(Math.ceil(Date.now() / 1000) + 60),
      }),
    ],
  ])('waits as long as told after %i %s', async (status, message, headers) => {
    const { github, event, result } = await redPull()
    const times: number[] = []
    for (const isLimited of [true, false]) {
      github.once('issues/create-comment', (usual) => {
        times.push(performance.now())
        return isLimited ? { status, headers: headers(), body: { message } } : usual()
      })
    }
    expect(await post(github, event, result([OUTSIDE]))).toMatchObject({ warnings: [] })
    // The tests' second has 5 ms.
    expect([github.comments.length, (times[1] ?? 0) - (times[0] ?? 0) >= 290]).toEqual([1, true])
  })

  it.each([
    [FORBIDDEN, 'pull-requests: write'],
    [
      { status: 403, headers: { 'retry-after': '3000' }, body: { message: 'Slow down' } },
      'when the rate limit has passed',
    ],
    [{ status: 401, body: { message: 'Bad credentials' } }, 'Set github-token'],
    [SERVER_ERROR, 'Rerun the job'],
  ])('that lasts (%j) names the remedy, and hands the fix back', async (reply, remedy) => {
    const { github, event, result } = await redPull()
    github.intercept = ({ method }) => (method === 'GET' ? undefined : reply)
    expect(await post(github, event, result([OUTSIDE]))).toMatchObject({
      commentUrl: undefined,
      unposted: [{ patch: [{ path: 'app.py' }] }],
      warnings: [expect.stringContaining(remedy)],
    })
  })

  it('without contents: read still gives the diff', async () => {
    const { github, pull, event, result } = await redPull()
    github.permissions = { 'pull-requests': 'write' }
    expect((await post(github, event, result([INSIDE]))).warnings).toEqual([
      expect.stringContaining('contents: read'),
    ])
    expect(applyLocally(github, pull).read('app.py')).toContain('line15 = right')
  })
})

describe('deliver: commit', () => {
  const COMMIT = { deliveryMode: 'commit' } as const

  it('puts only the patch on the head, signed, with the mode kept and a message that does nothing', async () => {
    const github = await startGitHub()
    const origin = new GitProject(github.store.root)
    const pull = openPull(github, { 'app.py': CHANGED }, { mode: '100755' })
    const head = github.store.resolve(pull.ref)
    github.store.push('refs/heads/main', { 'app.py': `import a\n${NUMBERED}`, 'new.py': '' })
    const event = pullRequestEvent(github, pull)
    const explanation = 'Fixes #1, says @maintainer [skip ci]'
    await post(github, event, resultOf(github, event.sha, [{ ...INSIDE, explanation }]), COMMIT)

    const tip = github.store.resolve(pull.ref) ?? ''
    expect([github.store.commit(tip)?.parents, [...github.store.signed]]).toEqual([[{ sha: head }], [tip]])
    expect(origin.git('diff', '--raw', `${head}..${tip}`)).toMatch(/^:100755 100755 \w+ \w+ M\tapp.py$/)
    expect(github.store.read(tip, 'app.py')).toBe(CHANGED.replace('wrong', 'right'))
    expect(origin.git('log', '-1', '--format=%(trailers:key=Regreen-Fix)', tip)).toMatch(/^Regreen-Fix: \w+$/)
    expect(github.store.commit(tip)?.message).not.toMatch(/#1|@m|\[skip/)
    expect([github.reviewComments, commentOn(github)]).toEqual([
      [],
      expect.stringContaining(`/commit/${tip}`),
    ])
  })

  it.each<[string, FixSketch, (github: FakeGitHub, pull: Pull) => void]>([
    ['undoes part of the change', { reverts: true }, () => {}],
    ['without a base', { reverts: null }, () => {}],
    ['confidence is not high', { confidence: 'medium' }, () => {}],
    ['own branches', {}, (_, pull) => Object.assign(pull, { repository: 'fork/shop' })],
    ['own branches', {}, (_, pull) => Object.assign(pull, { repository: null })],
    ['never commits to the default branch', {}, (_, pull) => Object.assign(pull, { branch: 'main' })],
    ['GitHub refused', {}, (github) => Object.assign(github.permissions, { contents: 'read' })],
  ])('suggests instead, and says: %s', async (reason, fix, prepare) => {
    const { github, pull, event, result } = await redPull()
    prepare(github, pull)
    await post(github, event, result([{ ...INSIDE, ...fix }]), COMMIT)
    expect([github.store.signed.size, github.suggestionsOn(pull).length]).toEqual([0, 1])
    expect(commentOn(github)).toContain(reason)
  })

  it('stops a loop: not on its own commit, not the same fix twice, and three at most', async () => {
    const { github, pull } = await redPull()
    const tryFix = async (line: number) => {
      const event = pullRequestEvent(github, pull)
      await post(
        github,
        event,
        resultOf(github, event.sha, [{ replace: { [`line${line} = ${line}\n`]: 'fixed\n' } }]),
        COMMIT,
      )
      return /Committed|Not committed: [^.]*/.exec(commentOn(github))?.[0]
    }
    const byHand = () => github.store.push(pull.ref, { 'app.py': CHANGED })
    expect([await tryFix(10), await tryFix(20)]).toEqual([
      'Committed',
      "Not committed: the last commit is already Regreen's",
    ])
    byHand()
    expect([await tryFix(10), await tryFix(20)]).toEqual([
      'Not committed: it was committed to this branch before',
      'Committed',
    ])
    byHand()
    expect(await tryFix(22)).toBe('Committed')
    byHand()
    expect(await tryFix(24)).toContain('already made 3 commits')
  })

  it.each(['git/create-commit', 'git/update-ref'])(
    'loses no push that comes just before %s',
    async (operation) => {
      const { github, pull, event, result } = await redPull()
      let pushed = ''
      github.once(operation, (usual) => {
        pushed = github.store.push(pull.ref, { 'other.py': '' })
        return usual()
      })
      await post(github, event, result([INSIDE]), COMMIT)
      expect([github.store.resolve(pull.ref), github.comments]).toEqual([pushed, []])
    },
  )
})

it('deliver: pull-request proposes the fix to the branch, until it is green', async () => {
  const { github, pull, event, result } = await redPull()
  const { pullRequestUrl } = await post(github, event, result([INSIDE]), { deliveryMode: 'pull-request' })
  const stacked = github.pulls[1] as Pull
  expect(stacked).toMatchObject({ base: 'change', html_url: pullRequestUrl })
  expect(github.store.read(stacked.ref, 'app.py')).toBe(CHANGED.replace('wrong', 'right'))
  expect(commentOn(github)).toContain(pullRequestUrl)

  github.store.push(pull.ref, { 'app.py': NUMBERED })
  const next = pullRequestEvent(github, pull)
  await post(github, next, resultOf(github, next.sha, []), { deliveryMode: 'pull-request' })
  expect([stacked.state, github.store.resolve(stacked.ref)]).toEqual(['closed', undefined])
})
