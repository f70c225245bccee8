import { describe, expect, it } from 'vitest'
import { temporaryFolder } from '../support/files.js'
import { runAction, type WorkflowEvent } from '../support/github/action.js'
import type { FakeGitHub } from '../support/github/github.js'
import {
  branchEvent,
  type FixSketch,
  NUMBERED,
  openPull,
  pullRequestEvent,
  resultFolders,
  resultOf,
  startGitHub,
} from '../support/github/scenes.js'

const TESTS = 'tests/test_app.py'
const SUITE = `assert line9 == 9\n${'\n'.repeat(10)}assert line20 == 20\n`
const CHANGED = NUMBERED.replace('line9 = 9', 'line9 = 90')
const tests = [`${TESTS}::test_nine`]
const UPDATE: FixSketch = { kind: 'tests', path: TESTS, replace: { '== 9': '== 90' }, tests }
const REVERT: FixSketch = { kind: 'revert', replace: { 'line9 = 90': 'line9 = 9' }, tests }

const publish = (github: FakeGitHub, event: WorkflowEvent, results: string, inputs = {}) =>
  runAction(
    { root: temporaryFolder('empty') },
    {
      github,
      event,
      env: { GITHUB_JOB: 'publish', PATH: '' },
      inputs: { command: 'publish', results, ...inputs },
    },
  )

async function changedPull(files = {}) {
  const github = await startGitHub({ [TESTS]: SUITE })
  const pull = openPull(github, { 'app.py': CHANGED, ...files })
  return { github, pull, event: pullRequestEvent(github, pull) }
}

describe.concurrent('publishing an update of the tests', () => {
  it('asks one question, folds the revert, commits nothing, and is resolved by a green run', async () => {
    const { github, pull, event } = await changedPull()
    const head = github.store.resolve(pull.ref)
    const results = resultFolders(resultOf(github, event.sha, [UPDATE, REVERT]))
    const run = await publish(github, event, results, { deliver: 'commit' })
    expect([run.code, run.outputs.conclusion, run.outputs.recommended], run.stdout).toEqual([
      0,
      'proposed',
      'tests',
    ])
    expect(github.comments[0]?.body).toMatch(
      /If this change is intended, update this test\. If not, revert this line\.[\s\S]*\+assert line9 == 90[\s\S]*<summary>If the change is a mistake[\s\S]*\+line9 = 9\n/,
    )
    expect([github.store.resolve(pull.ref), github.suggestionsOn(pull)]).toEqual([head, []])

    github.store.push(pull.ref, { [TESTS]: SUITE.replace('== 9', '== 90') })
    await publish(github, pullRequestEvent(github, pull), 'nothing-here', { outcome: 'success' })
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('Regreen: resolved') }])
  })

  it('suggests it where the pull request touches the test', async () => {
    const { github, pull, event } = await changedPull({ [TESTS]: `# Nine.\n${SUITE}` })
    await publish(github, event, resultFolders(resultOf(github, event.sha, [UPDATE, REVERT])))
    const head = github.commitSuggestions(pull)
    expect([TESTS, 'app.py'].map((path) => github.store.read(head, path))).toEqual([
      `# Nine.\n${SUITE.replace('== 9', '== 90')}`,
      CHANGED,
    ])
  })

  it('joins the updates of shards, and shows that of two legs once', async () => {
    const { github, event } = await changedPull()
    const other = { ...UPDATE, replace: { '== 20': '== 21' }, tests: [`${TESTS}::test_twenty`] }
    const results = [UPDATE, other, UPDATE].map((update, at) =>
      resultOf(github, event.sha, [update], { report: { shard: `${at + 1}/3` } }),
    )
    const run = await publish(github, event, resultFolders(...results))
    expect([run.report.conclusion, run.report.proposals.length, run.patch]).toEqual([
      'proposed',
      2,
      undefined,
    ])
    expect(github.comments[0]?.body).toMatch(
      /git apply <<[^`]*\+assert line9 == 90[^`]*\+assert line20 == 21/,
    )
  })

  it('refuses a result whose update edits the source', async () => {
    const { github, event } = await changedPull()
    const run = await publish(
      github,
      event,
      resultFolders(resultOf(github, event.sha, [{ ...REVERT, kind: 'tests' }])),
    )
    expect(run.stdout).toMatch(/was refused: .*app\.py/)
    expect(github.comments).toEqual([])
  })

  it('opens one pull request for a scheduled run, and closes it when the tests pass', async () => {
    const github = await startGitHub({ [TESTS]: SUITE, 'app.py': CHANGED })
    const event = branchEvent(github, 'schedule')
    const results = resultFolders(resultOf(github, event.sha, [UPDATE, REVERT]))
    for (const _ of [1, 2]) await publish(github, event, results, { outcome: 'failure' })
    expect(
      github.pulls.map(({ ref }) => [TESTS, 'app.py'].map((path) => github.store.read(ref, path))),
    ).toEqual([[SUITE.replace('== 9', '== 90'), CHANGED]])
    await publish(github, event, 'nothing-here', { outcome: 'success' })
    expect(github.pulls).toMatchObject([{ state: 'closed' }])
  })
})
