import { describe, expect, it } from 'vitest'
import type { DeliveryMode } from '../../src/github/delivery.js'
import type { FakeGitHub } from '../support/github/github.js'
import {
  branchEvent,
  type FixSketch,
  labelEvent,
  NUMBERED,
  openPull,
  post,
  resultOf,
  startGitHub,
  unfixed,
} from '../support/github/scenes.js'
import type { Issue, Pull } from '../support/github/threads.js'

type More = Parameters<typeof resultOf>[3]

const MAIN = 'refs/heads/main'
const FIRST: FixSketch = {
  replace: { 'line5 = 5': 'line5 = right' },
  tests: ['t.py::test_a', 't.py::test_b'],
}
const BETTER: FixSketch = { replace: { 'line12 = 12': 'line12 = better' }, tests: ['t.py::test_b'] }
const SECOND: FixSketch = { replace: { 'line25 = 25': 'line25 = right' }, tests: ['t.py::test_c'] }

function nightly(github: FakeGitHub, fixes: FixSketch[], more?: More) {
  const event = branchEvent(github, 'schedule')
  return post(github, event, resultOf(github, event.sha, fixes, more))
}

/** The lines that a pull request adds and removes. */
const changesOf = ({ store }: FakeGitHub, pull?: Pull) =>
  store.git(['diff', '-U0', `main...${pull?.ref}`])?.match(/^[+-]line.*/gm)
const states = (items: Issue[]) => items.map(({ state }) => state)

describe('a scheduled run', () => {
  it('opens a pull request for each cause, leaves it be, updates it without force, and closes it', async () => {
    const github = await startGitHub()
    const opened = await nightly(github, [FIRST, SECOND])
    const [first, second] = github.pulls as [Pull, Pull]
    expect(opened).toEqual({ pullRequestUrl: first.html_url, unposted: [], warnings: [] })
    expect([first, second].map((pull) => changesOf(github, pull))).toEqual([
      ['-line5 = 5', '+line5 = right'],
      ['-line25 = 25', '+line25 = right'],
    ])
    expect(first).toMatchObject({
      title: expect.stringMatching(/^Repair t.py:.?:test_a and related tests$/),
      base: 'main',
    })
    expect(first.body).toMatch(/\+line5 = right[\s\S]*Python 3.12.8[\s\S]*no new failure[\s\S]*t.py::test_b/)
    expect(first.body).not.toContain('test_c')

    const tip = github.store.resolve(first.ref)
    github.store.push(MAIN, { 'other.py': '' })
    await nightly(github, [SECOND, FIRST])
    expect([github.pulls.length, github.store.resolve(first.ref)]).toEqual([2, tip])

    await nightly(github, [BETTER])
    expect(changesOf(github, first)).toEqual(['-line12 = 12', '+line12 = better'])
    expect(github.store.commitsIn(`${first.ref}..${tip}`)).toEqual([])
    expect(first.body).toContain('+line12 = better')
    expect([states(github.pulls), github.store.resolve(second.ref)]).toEqual([['open', 'closed'], undefined])

    await nightly(github, [])
    expect([first.state, first.body]).toEqual(['closed', expect.stringContaining('its tests no longer fail')])
    await nightly(github, [SECOND])
    expect(github.pulls[2]).toMatchObject({ branch: second.branch, state: 'open' })
    expect(github.calls.filter(({ input }) => input.force)).toEqual([])
  })

  it('does not propose again what a person closed, until the tests have passed and the fix is another', async () => {
    const github = await startGitHub()
    await nightly(github, [FIRST])
    Object.assign(github.pulls[0] ?? {}, { state: 'closed' })
    for (const fixes of [[FIRST], [BETTER], [], [FIRST]]) await nightly(github, fixes)
    expect([states(github.pulls), github.issues]).toEqual([['closed'], []])
    await nightly(github, [BETTER])
    expect(states(github.pulls)).toEqual(['closed', 'open'])
  })

  it.each(['pushed', 'amended', 'pushed at the last moment'])(
    'never touches a branch after a person %s',
    async (how) => {
      const github = await startGitHub()
      await nightly(github, [FIRST])
      const [pull] = github.pulls as [Pull]
      const { message } = github.store.commit(github.store.resolve(pull.ref) ?? '') ?? {}
      let theirs = ''
      const push = () => {
        if (how === 'amended') github.store.setRef(pull.ref, undefined)
        theirs = github.store.push(pull.ref, { 'app.py': 'by hand\n' }, how === 'amended' ? { message } : {})
      }
      if (how !== 'pushed at the last moment') push()
      else
        github.once('git/update-ref', (usual) => {
          push()
          return usual()
        })
      await nightly(github, [BETTER])
      await nightly(github, [])
      expect([github.store.resolve(pull.ref), states(github.pulls)]).toEqual([theirs, ['open']])
    },
  )

  it('keeps a pull request while another leg is red, after a run that was cut short, and after one without luck', async () => {
    const github = await startGitHub()
    await nightly(github, [FIRST], { origin: { leg: '3.9' } })
    await nightly(github, [BETTER], { origin: { leg: '3.12' } })
    await nightly(github, [], { origin: { leg: '3.14' } })
    await nightly(github, [], { origin: { leg: '3.9' }, report: { conclusion: 'no-fix', stopped: 'time' } })
    await nightly(github, [], { origin: { leg: '3.9' }, report: unfixed('not-repaired', 't.py::test_a') })
    expect([states(github.pulls), github.issues]).toEqual([['open'], []])
    expect(changesOf(github, github.pulls[0])).toContain('+line5 = right')
  })

  it('keeps one issue for a cause with no patch, and leaves closed one that a person closed', async () => {
    const github = await startGitHub()
    await nightly(github, [], { report: unfixed('not-repaired') })
    await nightly(github, [], { report: unfixed('dependency') })
    expect(github.issues).toMatchObject([
      { state: 'open', body: expect.stringContaining('a case of dependency') },
    ])
    await nightly(github, [])
    expect(states(github.issues)).toEqual(['closed'])
    await nightly(github, [], { report: unfixed('dependency') })
    expect(states(github.issues)).toEqual(['open'])
    Object.assign(github.issues[0] ?? {}, { state: 'closed' })
    await nightly(github, [], { report: unfixed('environment') })
    expect(states(github.issues)).toEqual(['closed'])
  })

  it('leaves one issue open when legs end at the same moment, until each of them passes', async () => {
    const github = await startGitHub()
    const red = (leg: string) => nightly(github, [], { origin: { leg }, report: unfixed('dependency') })
    await Promise.all(['a', 'b'].map(red))
    expect(states(github.issues)).toEqual(['open', 'closed'])
    expect(github.issues[1]?.body).toContain(`(${github.issues[0]?.html_url})`)
    for (const leg of ['a', 'b']) {
      expect(states(github.issues)).toEqual(['open', 'closed'])
      await nightly(github, [], { origin: { leg } })
    }
    expect(states(github.issues)).toEqual(['closed', 'closed'])
    await red('b')
    expect(states(github.issues)).toEqual(['open', 'closed'])
  })

  it.each<[string, FixSketch]>([
    ['other tests of the cause', BETTER],
    ['another fix', { ...BETTER, tests: FIRST.tests }],
  ])('leaves one pull request open when a leg with %s ends at the same moment', async (_, fix) => {
    const github = await startGitHub()
    await Promise.all([FIRST, fix].map((own, at) => nightly(github, [own], { origin: { leg: `${at}` } })))
    const [pull, ...others] = github.pulls.filter(({ state }) => state === 'open')
    expect([others, github.issues]).toEqual([[], []])
    expect(pull?.body).toContain(changesOf(github, pull)?.[1])
  })

  it("describes the fix that is on the branch, when a leg comes between another's push and pull request", async () => {
    const github = await startGitHub()
    await nightly(github, [FIRST], { origin: { leg: 'a' } })
    const late = github.pulls.splice(0)
    github.once('pulls/create', (usual) => {
      github.pulls.push(...late)
      return usual()
    })
    await nightly(github, [{ ...BETTER, tests: FIRST.tests }], { origin: { leg: 'b' } })
    expect(changesOf(github, late[0])).toContain('+line12 = better')
    expect(github.pulls).toMatchObject([{ body: expect.stringContaining('+line12 = better') }])
  })

  it('closes the issue of a cause once a pull request repairs it', async () => {
    const github = await startGitHub()
    await nightly(github, [], { report: unfixed('not-repaired', 't.py::test_a') })
    const { pullRequestUrl } = await nightly(github, [FIRST])
    expect(github.issues).toMatchObject([
      { state: 'closed', body: expect.stringContaining(`(${pullRequestUrl})`) },
    ])
  })

  it('on an older commit changes and closes nothing that a later run wrote', async () => {
    const github = await startGitHub()
    const old = branchEvent(github, 'schedule')
    github.store.push(MAIN, { 'newer.py': '' })
    await nightly(github, [FIRST], { report: { ...unfixed('dependency'), conclusion: 'partial' } })
    const state = () =>
      JSON.stringify([github.pulls, github.issues, github.store.resolve(github.pulls[0]?.ref ?? '')])
    const before = state()
    const report = { ...unfixed('environment'), conclusion: 'partial' } as const
    await post(github, old, resultOf(github, old.sha, [BETTER], { report }))
    await post(github, old, resultOf(github, old.sha, []))
    expect([states(github.pulls), states(github.issues), state()]).toEqual([['open'], ['open'], before])
  })

  it('opens no issue for a patch that verify rejects', async () => {
    const github = await startGitHub()
    await nightly(github, [], { report: { ...unfixed('preexisting'), conclusion: 'rejected' } })
    expect(github.issues).toEqual([])
  })

  it('names the permission that an issue needs, but is silent about it when green', async () => {
    const github = await startGitHub()
    github.permissions = { contents: 'read' }
    expect((await nightly(github, [], { report: unfixed('dependency') })).warnings).toEqual([
      expect.stringContaining('issues: write'),
    ])
    expect((await nightly(github, [])).warnings).toEqual([])
  })

  it('keeps the branch, and gives the setting and a link, where Actions may not open pull requests', async () => {
    const github = await startGitHub()
    github.mayOpenPulls = false
    await nightly(github, [FIRST])
    const { warnings } = await nightly(github, [FIRST])
    const branch = /compare\/main\.\.\.(\S+)\?expand=1/.exec(warnings.join())?.[1] ?? ''
    expect(warnings).toEqual([
      expect.stringContaining('Allow GitHub Actions to create and approve pull requests'),
    ])
    expect(github.store.read(branch, 'app.py')).toContain('line5 = right')
    expect(github.issues).toMatchObject([{ body: expect.stringContaining(branch) }])

    const byHand = github.addPull({ branch })
    expect(await nightly(github, [FIRST])).toMatchObject({ pullRequestUrl: byHand.html_url, warnings: [] })
  })

  it('puts the fix into an issue without contents: write', async () => {
    const github = await startGitHub()
    github.permissions.contents = 'read'
    expect((await nightly(github, [FIRST])).warnings).toEqual([expect.stringContaining('contents: write')])
    expect(github.issues).toMatchObject([{ body: expect.stringMatching(/\+line5 = right[\s\S]*git apply/) }])
  })

  it('opens each thing once when GitHub fails after doing it', async () => {
    const github = await startGitHub()
    for (const operation of ['git/create-ref', 'pulls/create', 'issues/create'])
      github.once(operation, (usual) => ({ ...usual(), status: 502 }))
    const { warnings } = await nightly(github, [FIRST], {
      report: { ...unfixed('dependency'), conclusion: 'partial' },
    })
    expect([warnings, github.pulls.length, github.issues.length]).toEqual([[], 1, 1])
  })

  it.each([
    ['* @nobody\napp.py @maintainer @departed @octo/core mail@example.invalid\n', ['maintainer', 'core']],
    ['docs/ @maintainer\n', ['author']],
  ])('with the CODEOWNERS %j asks %j for a review', async (codeowners, reviewers) => {
    const github = await startGitHub({ '.github/CODEOWNERS': codeowners })
    Object.assign(github.collaborators, { author: 'write', neighbour: 'write' })
    github.store.push(MAIN, { 'app.py': NUMBERED.replace('= 5\n', '= 55\n') }, { author: 'author' })
    github.store.push(
      MAIN,
      { 'app.py': NUMBERED.replace('= 5\n', '= 55\n').replace('= 6\n', '= 66\n') },
      { author: 'neighbour' },
    )
    expect([(await nightly(github, [FIRST])).warnings, github.pulls[0]?.reviewers]).toEqual([[], reviewers])
  })

  it('proposes nothing from a commit that is not on the branch', async () => {
    const github = await startGitHub()
    const elsewhere = github.store.push('refs/heads/develop', { 'other.py': '' })
    const { warnings } = await post(
      github,
      branchEvent(github, 'schedule'),
      resultOf(github, elsewhere, [FIRST]),
    )
    expect([github.pulls, warnings]).toEqual([[], [expect.stringContaining('is not on main')]])
  })
})

it.each<[string, string, DeliveryMode, { pulls: number; moves: boolean }]>([
  ['workflow_dispatch', 'main', 'auto', { pulls: 1, moves: false }],
  ['workflow_dispatch', 'topic', 'auto', { pulls: 0, moves: false }],
  ['schedule', 'main', 'none', { pulls: 0, moves: false }],
  ['schedule', 'main', 'commit', { pulls: 1, moves: false }],
  ['push', 'main', 'auto', { pulls: 0, moves: false }],
  ['push', 'main', 'commit', { pulls: 0, moves: false }],
  ['push', 'main', 'pull-request', { pulls: 1, moves: false }],
  ['push', 'topic', 'commit', { pulls: 0, moves: true }],
])('%s on %s with deliver: %s gives %j', async (name, branch, deliveryMode, expected) => {
  const github = await startGitHub()
  github.store.push(`refs/heads/${branch}`, { 'other.py': '' })
  const event = branchEvent(github, name, branch)
  await post(github, event, resultOf(github, event.sha, [FIRST]), { deliveryMode })
  expect({ pulls: github.pulls.length, moves: github.store.resolve(branch) !== event.sha }).toEqual(expected)
})

it("a push with deliver: comment comments on the branch's pull request", async () => {
  const github = await startGitHub()
  const pull = openPull(github, { 'other.py': '' })
  const event = branchEvent(github, 'push', pull.branch)
  await post(github, event, resultOf(github, event.sha, [FIRST]), { deliveryMode: 'comment' })
  expect(github.comments).toMatchObject([{ issue: pull.number }])
})

it('an issue gets a comment on what was found, which a later pull request replaces', async () => {
  const github = await startGitHub()
  const issue = github.addIssue('It breaks', '', { login: 'reporter', type: 'User' })
  const event = labelEvent(github, issue)
  await post(github, event, resultOf(github, event.sha, [], { report: unfixed('not-reproduced') }))
  expect(github.comments).toMatchObject([
    { issue: issue.number, body: expect.stringContaining('a case of not-reproduced') },
  ])

  for (const _ of [1, 2]) await post(github, event, resultOf(github, event.sha, [FIRST]))
  expect(github.pulls).toMatchObject([
    { branch: 'regreen/issue-1', body: expect.stringContaining('Asked for in #1.') },
  ])
  expect(github.comments).toMatchObject([{ body: expect.stringContaining(github.pulls[0]?.html_url ?? '') }])
  await nightly(github, [])
  expect(states(github.pulls)).toEqual(['open'])
})
