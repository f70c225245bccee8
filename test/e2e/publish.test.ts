import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import type { JobResult } from '../../src/report/gather.js'
import { runAction, type WorkflowEvent } from '../support/action.js'
import { temporaryFolder, writeFiles } from '../support/files.js'
import { FakeGitHub, REPOSITORY } from '../support/github.js'
import {
  branchEvent,
  idle,
  labelEvent,
  NUMBERED,
  openPull,
  pullRequestEvent,
  resultFolders,
  resultOf,
  startGitHub,
  unfixed,
  workflowRunEvent,
} from '../support/github-scenes.js'
import { FIXTURES } from '../support/locations.js'
import { fixtureProject } from '../support/project.js'

/** With no checkout, and no git or Python to be found. */
function publish(github: FakeGitHub, event: WorkflowEvent, results: string, inputs = {}, attempt = 1) {
  const env = { GITHUB_JOB: 'publish', GITHUB_RUN_ATTEMPT: `${attempt}`, PATH: '' }
  return runAction(
    { root: temporaryFolder('empty') },
    { github, event, env, inputs: { command: 'publish', results, ...inputs } },
  )
}

async function redPull() {
  const github = await startGitHub()
  const pull = openPull(github, {
    'app.py': NUMBERED.replace('= 5\n', '= five\n').replace('= 25\n', '= many\n'),
  })
  return { github, pull, event: pullRequestEvent(github, pull) }
}

const FIVE = { replace: { five: '5' }, tests: ['a.py::test_a'] }
const MANY = { replace: { many: '25' }, tests: ['b.py::test_b'] }

it.concurrent('gathers shards into one comment, without duplicates, and commits nothing that was not tested together', async () => {
  const { github, pull, event } = await redPull()
  const shards = [FIVE, MANY, { ...FIVE, tests: ['c.py::test_c'] }].map((fix, at) =>
    resultOf(github, event.sha, [fix], { report: { shard: `${at + 1}/4` } }),
  )
  const stale = resultOf(github, github.store.resolve('main') ?? '', [{ replace: { line9: 'stale' } }], {
    report: { shard: '4/4' },
  })
  const run = await publish(github, event, `${resultFolders(...shards, stale)}/regreen-*`, {
    deliver: 'commit',
  })

  expect([run.code, run.report.fixes.length, run.patch?.match(/^\+line.*/gm)], run.stdout).toEqual([
    0,
    2,
    ['+line5 = 5', '+line25 = 25'],
  ])
  expect(run.stdout).toMatch(/^::warning::The result in .*regreen-3 was refused: it is for/m)
  expect(github.comments).toHaveLength(1)
  for (const text of [run.summary, github.comments[0]?.body])
    expect(text).toMatch(/all 3 failing tests[\s\S]*not tested together.*no result from shard 4\/4/)
  expect(github.store.signed.size).toBe(0)
  expect(github.store.read(github.commitSuggestions(pull), 'app.py')).toBe(NUMBERED)
})

it.concurrent("takes a folder of the first release for a deleted fork, and resolves the comment when the fork's run passes", async () => {
  const github = await FakeGitHub.start(fixtureProject('shop'))
  const pull = openPull(github, { 'README.md': '' }, { fork: 'fork/shop' })
  pull.repository = null
  const released = (name: string) => readFileSync(join(FIXTURES, 'result-0.1.0', name), 'utf8')
  const folder = temporaryFolder('released')
  writeFiles(folder, {
    'report.json': released('report.json').replace(/[0-9a-f]{40}/, pullRequestEvent(github, pull).sha),
    'fix.patch': released('fix.patch'),
    'report.md': 'Not this text',
  })

  const red = await publish(github, workflowRunEvent(github, pull), folder)
  expect(github.comments, red.stdout).toMatchObject([
    { body: expect.stringMatching(/own run[\s\S]*\+ {4}if quantity >= BULK/) },
  ])
  expect(red.summary + github.comments[0]?.body).not.toContain('Not this text')

  github.store.push(pull.ref, { 'app.py': NUMBERED })
  const green = await publish(github, workflowRunEvent(github, pull, 'success'), 'nothing-here')
  expect([green.code, green.outputs.conclusion]).toEqual([0, 'green'])
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('resolved') }])
})

it.concurrent('keeps a pull request and an issue for scheduled shards, and closes them when the tests pass', async () => {
  const github = await startGitHub()
  const event = branchEvent(github, 'schedule')
  const results = resultFolders(
    resultOf(github, event.sha, [{ replace: { line5: 'five' }, tests: ['a.py::test_a'] }], {
      report: { shard: '1/3' },
    }),
    resultOf(github, event.sha, [], { report: { ...unfixed('ambiguous'), shard: '2/3' } }),
    resultOf(github, event.sha, [], { report: idle('3/3') }),
  )
  const red = await publish(github, event, results, { outcome: 'failure' })
  expect([red.outputs.conclusion, github.pulls, github.issues], red.stdout).toMatchObject([
    'partial',
    [{ html_url: red.outputs['pull-request-url'], body: expect.stringContaining('+five = 5') }],
    [{ body: expect.stringContaining('Leads, but no fix') }],
  ])
  const states = () => [...github.pulls, ...github.issues].map(({ state }) => state)

  const head_repository = { full_name: REPOSITORY }
  const upstream = { id: 1, name: 'CI', event: 'schedule', conclusion: 'success', head_sha: event.sha }
  const workflow_run = { ...upstream, head_branch: 'main', head_repository }
  const lost = await publish(
    github,
    branchEvent(github, 'workflow_run', 'main', { workflow_run }),
    'nothing-here',
  )
  expect([lost.outputs.conclusion, states()]).toEqual(['skipped', ['open', 'open']])

  await publish(github, event, 'nothing-here', { outcome: 'success' })
  expect(states()).toEqual(['closed', 'closed'])
})

it.concurrent("opens a pull request with an issue's new test, only for a label from someone with write access", async () => {
  const github = await startGitHub()
  const issue = github.addIssue('It breaks', '', { login: 'reporter', type: 'User' })
  const patch = [
    { path: 'app.py', before: Buffer.from(NUMBERED), after: Buffer.from(NUMBERED.replace('line5', 'five')) },
    { path: 'tests/test_reported_bug.py', before: null, after: Buffer.from('from app import five\n') },
  ]
  const results = resultFolders(resultOf(github, github.store.resolve('main') ?? '', [{ patch }]))
  const refused = await publish(github, labelEvent(github, issue, { by: 'triager' }), results)
  expect([refused.outputs.conclusion, github.pulls]).toEqual(['skipped', []])

  const run = await publish(github, labelEvent(github, issue), results)
  expect(github.pulls, run.stdout).toMatchObject([{ body: expect.stringContaining('Fixes #1.') }])
  expect(patch.map(({ path }) => github.store.read('regreen/issue-1', path))).toEqual(
    patch.map(({ after }) => after.toString()),
  )
})

it.concurrent('resolves the comment for a rerun that passes, but not for a green leg beside a refused one', async () => {
  const { github, pull, event } = await redPull()
  const red = resultOf(github, event.sha, [FIVE])
  await publish(github, event, resultFolders(red))
  await publish(github, event, resultFolders({ ...red, patch: undefined }, resultOf(github, event.sha, [])))
  expect(github.suggestionsOn(pull)).toHaveLength(1)

  const rerun = await publish(github, event, resultFolders(red), { outcome: 'success' }, 2)
  expect([rerun.outputs.conclusion, github.suggestionsOn(pull), github.comments]).toMatchObject([
    'green',
    [],
    [{ body: expect.stringContaining('resolved') }],
  ])
})

it.concurrent('takes the artifact that a green job uploads for it', async () => {
  const { github, event } = await redPull()
  const inputs = { outcome: 'success', deliver: 'none' }
  await runAction({ root: temporaryFolder('empty') }, { github, event, inputs })
  const run = await publish(github, event, github.artifacts.download())
  expect([run.code, run.outputs.conclusion], run.stdout).toEqual([0, 'green'])
})

it.concurrent.each<[string, (github: FakeGitHub, commit: string) => JobResult[], RegExp]>([
  [
    "another pull request's result",
    (github) => [
      resultOf(github, pullRequestEvent(github, openPull(github, { 'x.py': '' }, { branch: 'other' })).sha, [
        { replace: { line1: 'x' } },
      ]),
    ],
    /refused: it is for \w+, and the run is for/,
  ],
  [
    'a change to a workflow',
    (github, commit) => [
      resultOf(github, commit, [
        { patch: [{ path: '.github/workflows/x.yml', before: null, after: Buffer.from('on: push\n') }] },
      ]),
    ],
    /refused: a fix changes .github\/workflows\/x.yml, which is a workflow/,
  ],
  ['no result', () => [], /matches no result folder/],
])('fails, and posts nothing, for %s', async (_, resultsOf, message) => {
  const { github, event } = await redPull()
  const run = await publish(github, event, resultFolders(...resultsOf(github, event.sha)))
  expect([run.code, run.outputs.conclusion, run.patch, github.comments]).toEqual([1, 'error', undefined, []])
  expect(run.stdout).toMatch(message)
})
