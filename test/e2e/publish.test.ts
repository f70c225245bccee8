import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import type { JobResult } from '../../src/report/gather.js'
import { runAction, type WorkflowEvent } from '../support/action.js'
import { temporaryFolder, writeFiles } from '../support/files.js'
import { FakeGitHub } from '../support/github.js'
import {
  NUMBERED,
  openPull,
  pullRequestEvent,
  resultFolders,
  resultOf,
  startGitHub,
  workflowRunEvent,
} from '../support/github-scenes.js'
import { FIXTURES } from '../support/locations.js'
import { fixtureProject } from '../support/project.js'

/** With no checkout, and no git or Python to be found. */
function publish(github: FakeGitHub, event: WorkflowEvent, results: string, inputs = {}) {
  const env = { GITHUB_JOB: 'publish', PATH: '' }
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
