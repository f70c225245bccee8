import { expect, it } from 'vitest'
import { Secrets } from '../../src/core/secrets/secrets.js'
import { pastPulls } from '../../src/github/learning/past-pulls.js'
import { verdictsOn } from '../../src/github/learning/verdicts.js'
import { Votes } from '../../src/github/learning/votes.js'
import { loadParser } from '../../src/python/syntax/parser.js'
import { lessonIn } from '../memory/entries.js'
import type { FakeGitHub } from '../support/github/github.js'
import {
  branchEvent,
  channelTo,
  NUMBERED,
  openPull,
  post,
  pullRequestEvent,
  resultOf,
  startGitHub,
} from '../support/github/scenes.js'

const BROKEN = NUMBERED.replace('line9 = 9', 'line9 = 90')
const TESTS = 'tests/test_app.py'
const lesson = lessonIn('recorded')

/** A pull request on which Regreen has suggested a fix. */
async function suggested({ fork = '', hasLesson = true } = {}) {
  const github = await startGitHub({ [TESTS]: 'assert 9\n', 'other.py': 'size = 1\n' })
  const pull = openPull(github, { 'app.py': BROKEN }, { fork })
  const event = pullRequestEvent(github, pull)
  const fix = { replace: { 'line9 = 90': 'line9 = 9' }, lesson: hasLesson ? lesson : undefined }
  await post(github, event, resultOf(github, event.sha, [fix]))
  return { github, pull }
}

async function learned(github: FakeGitHub, directory = '') {
  const channel = channelTo(github, branchEvent(github, 'schedule'))
  const reading = {
    ...channel,
    votes: new Votes(channel.github),
    parse: await loadParser(),
    secrets: new Secrets([]),
  }
  const pulls = await pastPulls(channel.github, directory)
  const entries = (await Promise.all(pulls.map((pull) => verdictsOn(pull, reading)))).flat()
  expect(github.violations).toEqual([])
  return entries.map(({ entry }) => entry)
}

it('takes a committed suggestion for landed, once it is merged, and for its own project only', async () => {
  const { github, pull } = await suggested()
  github.commitSuggestions(pull)
  github.addComment(pull.number, github.comments[0]?.body ?? '', { login: 'copycat', type: 'User' })
  expect(await learned(github)).toEqual([])
  github.merge(pull)
  expect(await learned(github)).toMatchObject([{ engine: 'search', fate: 'landed', pull: 1, lesson }])
  expect(await learned(github, 'another/project')).toEqual([])
})

it.each([
  ['a fork', { fork: 'guest/shop' }],
  ['a record without a lesson, as the first release wrote it', { hasLesson: false }],
])('learns from the merged code alone for %s', async (_, options) => {
  const { github, pull } = await suggested(options)
  github.store.push(pull.ref, { 'app.py': NUMBERED.replace('line25 = 25', 'unrelated = 1') })
  github.merge(pull)
  expect((await learned(github)).map(({ fate, lesson }) => [fate, lesson.edits])).toEqual([
    [
      'landed',
      [{ file: 'app.py', function: '<module>', kind: 'number', from: 'line9 = 90', to: 'line9 = 9' }],
    ],
  ])
})

it.each([
  [
    'altered',
    { 'app.py': BROKEN.replace('= 90', '= min(90, 9)') },
    { edits: [{ to: 'line9 = min(90, 9)' }] },
  ],
  ['ignored', { 'other.py': 'size = 2\n' }, { edits: [{ file: 'other.py', kind: 'number' }] }],
  ['ignored', { [TESTS]: 'assert 90\n' }, { edits: [], updatedTests: true }],
])('learns what a person did in place of a fix that was %s: %j', async (fate, files, own) => {
  const { github, pull } = await suggested()
  github.store.push(pull.ref, files)
  github.merge(pull)
  expect(await learned(github)).toMatchObject([
    { engine: 'search', fate },
    { engine: 'person', fate: 'landed', lesson: { ...own, failure: lesson.failure } },
  ])
})

it('learns no lesson from unmerged work, and counts the reactions of those with write access only', async () => {
  const { github, pull } = await suggested()
  github.close(pull)
  Object.assign(github.comments[0] ?? {}, { reacted: [{ content: '-1', login: 'triager' }] })
  expect(await learned(github)).toMatchObject([{ fate: 'ignored', votes: 0, lesson: { edits: [] } }])

  const against = ['-1', 'confused', 'eyes'].map((content) => ({ content, login: 'maintainer' }))
  Object.assign(github.reviewComments[0] ?? {}, { reacted: against })
  expect(await learned(github)).toMatchObject([{ fate: 'rejected', votes: -1, lesson: { edits: [] } }])
})

it('finds the reactions on a suggestion that was withdrawn', async () => {
  const { github, pull } = await suggested()
  Object.assign(github.reviewComments[0] ?? {}, { reacted: [{ content: '-1', login: 'maintainer' }] })
  github.store.push(pull.ref, { [TESTS]: 'assert 90\n' })
  const event = pullRequestEvent(github, pull)
  await post(github, event, resultOf(github, event.sha, []))
  expect(github.reviewComments[0]?.body).toContain('withdrew')
  github.merge(pull)
  expect((await learned(github)).map(({ fate }) => fate)).toEqual(['rejected', 'landed'])
})

it.each([
  ['merges', 'landed'],
  ['closes', 'rejected'],
  ['leaves until the tests pass', 'ignored'],
])("takes Regreen's own pull request that a person %s for %s", async (deed, fate) => {
  const github = await startGitHub({ 'app.py': BROKEN })
  const event = branchEvent(github, 'schedule')
  await post(github, event, resultOf(github, event.sha, [{ replace: { '= 90': '= 9' }, lesson }]))
  const [pull] = github.pulls as [(typeof github.pulls)[0]]
  if (deed === 'merges') github.merge(pull)
  else if (deed === 'closes') github.close(pull)
  else await post(github, event, resultOf(github, event.sha, []))
  expect(await learned(github)).toMatchObject([{ fate, lesson }])
})

it('learns from a merged update of the tests that the tests were changed, and no edit of the source', async () => {
  const github = await startGitHub({ [TESTS]: 'assert line9 == 9\n' })
  const pull = openPull(github, { 'app.py': BROKEN })
  const event = pullRequestEvent(github, pull)
  const update = { kind: 'tests' as const, engine: 'update-tests', path: TESTS, replace: { '== 9': '== 90' } }
  await post(github, event, resultOf(github, event.sha, [update]))
  github.store.push(pull.ref, { [TESTS]: 'assert line9 == 90\n' })
  github.merge(pull)
  expect(await learned(github)).toMatchObject([
    { engine: 'update-tests', fate: 'landed', lesson: { updatedTests: true, edits: [] } },
  ])
})
