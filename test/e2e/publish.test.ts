import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import type { JobResult } from '../../src/report/received/gather.js'
import { temporaryFolder, writeFiles } from '../support/files.js'
import { runAction, type WorkflowEvent } from '../support/github/action.js'
import { FakeGitHub, FORBIDDEN, REPOSITORY } from '../support/github/github.js'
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
} from '../support/github/scenes.js'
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
  await publish(github, event, resultFolders({ ...red, patches: {} }, resultOf(github, event.sha, [])))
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

it.concurrent('protects a listed folder at any depth, and nothing for an exception', async () => {
  const github = await startGitHub({ 'src/vendor/a.py': NUMBERED, 'src/vendor/keep.py': NUMBERED })
  const event = pullRequestEvent(github, openPull(github, { 'README.md': '' }))
  const results = ['src/vendor/a.py', 'src/vendor/keep.py', 'app.py'].map((path) =>
    resultOf(github, event.sha, [{ path, replace: { line5: 'five' }, tests: [path] }], {
      origin: { leg: path },
    }),
  )
  const inputs = { 'protected-files': 'vendor/\n!keep.py', deliver: 'none' }
  const run = await publish(github, event, resultFolders(...results), inputs)
  expect([run.report.fixes.flatMap(({ tests }) => tests), run.report.warnings], run.stdout).toEqual([
    ['src/vendor/keep.py', 'app.py'],
    [expect.stringContaining('src/vendor/a.py, which is listed in protected-files')],
  ])
})

it.concurrent("tells the tests' folder from a package that is only named like it", async () => {
  const paths = ['web/test/client.py', 'testing/helper.py', 'dev-requirements.txt']
  const github = await startGitHub({
    ...Object.fromEntries(paths.map((path) => [path, NUMBERED])),
    'testing/test_web.py': '',
  })
  const event = pullRequestEvent(github, openPull(github, { 'README.md': '' }))
  const results = paths.map((path) =>
    resultOf(github, event.sha, [{ path, replace: { line5: 'five' }, tests: [path] }], {
      origin: { leg: path },
    }),
  )
  const run = await publish(github, event, resultFolders(...results), { deliver: 'none' })
  expect(
    run.report.fixes.flatMap(({ tests }) => tests),
    run.stdout,
  ).toEqual(['web/test/client.py'])
})

/** Without `workflow` in the payload, posts are filed under the run's name, as the first release filed them all. */
function named(
  github: FakeGitHub,
  event: WorkflowEvent,
  name: string,
  workflow?: { id: number; name: string },
) {
  const workflow_run = { ...(event.payload as { workflow_run: { head_sha: string } }).workflow_run, name }
  const { head_sha } = workflow_run
  if (workflow) github.workflowRuns.push({ workflow_id: workflow.id, head_sha, name, display_title: name })
  return { ...event, payload: { ...event.payload, workflow_run, workflow } }
}

const CI = { id: 7, name: 'CI' }

it.concurrent("keeps one comment whatever the run-name, and takes over the first release's, but not another workflow's", async () => {
  const { github, pull, event } = await redPull()
  const results = resultFolders(resultOf(github, event.sha, [FIVE]))
  const red = workflowRunEvent(github, pull)
  named(github, red, 'CI, run 1', CI)
  await publish(github, named(github, red, 'CI, run 1'), results)
  await publish(github, named(github, red, 'Nightly, run 1'), results)
  const [own, other] = github.comments.map((comment) => ({ ...comment }))

  const again = await publish(github, named(github, red, 'CI, run 2', CI), results)
  expect([again.outputs['comment-url'], github.comments.length], again.stdout).toEqual([own?.html_url, 2])

  const green = workflowRunEvent(github, pull, 'success')
  await publish(github, named(github, green, 'CI, run 3', CI), 'nothing-here')
  expect([github.comments, github.suggestionsOn(pull)]).toMatchObject([
    [{ body: expect.stringContaining('resolved') }, other],
    [],
  ])
})

it.concurrent('closes an issue that the first release filed under a run-name', async () => {
  const github = await startGitHub()
  const head_sha = github.store.resolve('main') ?? ''
  const head = { head_sha, head_branch: 'main', head_repository: { full_name: REPOSITORY } }
  const event = branchEvent(github, 'workflow_run', 'main', {
    workflow_run: { id: 1, event: 'schedule', conclusion: 'failure', ...head },
  })
  named(github, event, 'Monday', CI)
  const results = resultFolders(resultOf(github, head_sha, [], { report: unfixed('dependency') }))
  await publish(github, named(github, event, 'Monday'), results)
  const run = await publish(github, named(github, event, 'Tuesday', CI), 'nothing-here', {
    outcome: 'success',
  })
  expect(github.issues, run.stdout).toMatchObject([{ state: 'closed' }])
})

it.concurrent("gets a rerun's result, though a download prefers the older of two artifacts with one name", async () => {
  const { github, event } = await redPull()
  for (const attempt of [1, 2]) {
    github.artifacts.attempt = attempt
    const [inputs, env] = [{ outcome: 'success', deliver: 'none' }, { GITHUB_RUN_ATTEMPT: `${attempt}` }]
    await runAction({ root: temporaryFolder('empty') }, { github, event, inputs, env })
  }
  const downloads = github.artifacts.download()
  const [first = ''] = readdirSync(downloads).sort()
  writeFiles(downloads, { [`${first}/report.json`]: 'What the first attempt left is not even read.' })
  const run = await publish(github, event, downloads, {}, 2)
  expect([run.outputs.conclusion, run.report.warnings], run.stdout).toEqual(['green', []])
})

it.concurrent('names the permission workflows when GitHub takes the commit but refuses the branch', async () => {
  const github = await startGitHub()
  const event = branchEvent(github, 'schedule')
  github.once('git/create-ref', FORBIDDEN)
  const run = await publish(
    github,
    event,
    resultFolders(resultOf(github, event.sha, [{ replace: { line5: 'five' } }])),
  )
  expect(run.stdout).toMatch(/^::warning::Regreen could not push the branch.*workflows: write/m)
  expect(run.stdout + github.issues[0]?.body).not.toMatch(/(permission|takes) `?contents: write/)
  expect(github.issues).toMatchObject([{ body: expect.stringContaining('+five = 5') }])
})
