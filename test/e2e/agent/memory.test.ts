import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import type { Memory } from '../../../src/memory/format.js'
import { ACCEPT, call, scriptedModel } from '../../model/scripted-model.js'
import { runCli } from '../../support/cli.js'
import { temporaryFolder } from '../../support/files.js'
import { runAction, type WorkflowEvent } from '../../support/github/action.js'
import { FakeGitHub } from '../../support/github/github.js'
import { branchEvent, openPull, pullRequestEvent } from '../../support/github/scenes.js'
import { makeProject, shallowClone } from '../../support/project.js'

const limited = (name: string, operator: string) => ({
  [`${name}.py`]: `def is_${name}_allowed(amount, limit):\n    return amount ${operator} limit\n`,
  [`test_${name}.py`]: `from ${name} import is_${name}_allowed as allowed\n\ndef test_${name}_limit():\n    assert [allowed(n, 5) for n in (4, 5, 6)] == [True, True, False]\n`,
})

const stage = (name: string) => ({
  action: `${name} action`,
  strategy: `${name} strategy`,
  principle: `${name} principle`,
})
const TREE = { localization: stage('finding'), planning: stage('mending'), verification: stage('checking') }

const memoryIn = (folder: string): Memory => JSON.parse(readFileSync(join(folder, 'memory.json'), 'utf8'))

/** A repository whose every run gets a fresh machine, with nothing but the Actions cache to carry memory. */
async function hosted(files: Record<string, string>) {
  const origin = makeProject(files)
  const github = await FakeGitHub.start(origin)
  const cacheDir = join(temporaryFolder(), 'cache')
  const run = (event: Required<WorkflowEvent>, inputs: Record<string, string> = {}) => {
    rmSync(cacheDir, { recursive: true, force: true })
    const root = inputs.command === 'learn' ? temporaryFolder() : shallowClone(origin, event.ref).root
    return runAction(
      { root },
      { github, event, inputs: { 'cache-dir': cacheDir, artifact: 'off', ...inputs } },
    )
  }
  const learn = (inputs = {}) => run(branchEvent(github, 'schedule'), { command: 'learn', ...inputs })
  const saved = () => github.cache.entries.filter(({ key }) => key.startsWith('regreen-memory-v1-'))
  return { github, cacheDir, run, learn, saved }
}

it('goes round: repair, merge, learn, evict, learn, and a plan for a similar failure', async () => {
  const { github, cacheDir, run, learn, saved } = await hosted({ 'README.md': 'Limits\n' })
  const first = openPull(github, limited('loan', '<'))
  const judge = await scriptedModel(ACCEPT, call('record_lesson', TREE))
  const repair = await run(pullRequestEvent(github, first), { 'base-url': judge.baseUrl })
  expect(repair.report.fixes).toMatchObject([{ lesson: { edits: [{ kind: 'comparison' }], tree: TREE } }])
  expect([saved(), existsSync(join(cacheDir, 'memory.json'))]).toEqual([[], false])

  github.commitSuggestions(first)
  github.merge(first)
  const learned = await learn()
  expect([learned.code, learned.outputs.conclusion, saved().length]).toEqual([0, 'learned', 1])
  expect(learned.summary).toContain('| `search` | 1 | 1 | 0 | 0 | 0 |')
  const memory = memoryIn(cacheDir)
  expect(memory.entries).toMatchObject([{ fate: 'landed', pull: first.number, lesson: { tree: TREE } }])

  github.cache.entries.length = 0
  await learn()
  expect([memoryIn(cacheDir), saved().length]).toEqual([memory, 1])

  const second = openPull(github, limited('refund', '<'), { branch: 'refunds' })
  const model = await scriptedModel(
    call('give_plan', { steps: ['Try the limit itself in is_refund_allowed.'] }),
    call('submit_patch', {
      root_cause: 'The limit itself is allowed.',
      edits: [{ file: 'refund.py', search: 'amount < limit', replace: 'amount <= limit' }],
    }),
    ACCEPT,
  )
  const { report } = await run(pullRequestEvent(github, second), {
    'base-url': model.baseUrl,
    engines: 'agent',
  })
  expect(model.sent(0)).toMatch(/finding strategy finding principle[\s\S]*mending strategy.*at refund.py:2/)
  expect(model.sent(0)).not.toContain('finding action')
  expect(model.sent(1)).toMatch(
    /A plan drawn from earlier repairs[\s\S]*1\. Try the limit itself in is_refund/,
  )
  expect(model.sent(2), 'the judge').not.toContain('Try the limit')
  expect(report.checks.map(({ name }) => name)).toEqual(repair.report.checks.map(({ name }) => name))
  expect([report.conclusion, saved().length, memoryIn(cacheDir)]).toEqual(['fixed', 1, memory])
})

it('does not offer again what a person closed, unless the memory is off', async () => {
  const { github, cacheDir, run, learn } = await hosted(limited('loan', '<'))
  await run(branchEvent(github, 'schedule'))
  expect(memoryIn(cacheDir).entries).toMatchObject([{ fate: 'verified' }])
  github.close(github.pulls[0] as (typeof github.pulls)[0])
  expect((await learn()).summary).toContain('| `search` | 1 | 0 | 0 | 0 | 1 |')

  const event = pullRequestEvent(github, openPull(github, { 'notes.txt': 'Unrelated\n' }))
  const { report } = await run(event)
  expect([report.conclusion, report.diagnoses.at(-1)?.summary]).toEqual([
    'no-fix',
    expect.stringContaining('turned this very fix down in pull request 1'),
  ])
  const off = await run(event, { memory: 'off' })
  expect([off.report.conclusion, off.report.fixes[0]?.lesson]).toEqual(['fixed', undefined])

  const misplaced = await run(event, { command: 'learn' })
  expect([misplaced.code, misplaced.stdout]).toEqual([1, expect.stringContaining('on: schedule')])
  expect((await learn({ memory: 'off' })).outputs.conclusion).toBe('skipped')
})

it('keeps its memory in cache-dir, and sets a damaged one aside', async () => {
  const project = makeProject({
    'names.py':
      'def label(first, last):\n    parts = [first.strip(), last.strip()]\n    return " ".join(parts[:2]).lower()\n',
    'test_names.py': 'from names import label\n\ndef test_label():\n    assert label("al ", "b") == "AL B"\n',
  })
  const cacheDir = temporaryFolder()
  writeFileSync(join(cacheDir, 'memory.json'), '{"version": 1, "entr')
  const repair = () => runCli(project, ['--cache-dir', cacheDir])
  const [first, second] = [await repair(), await repair()]

  expect(first.report.warnings).toContainEqual(expect.stringMatching(/memory.json is damaged/))
  expect(memoryIn(cacheDir).entries).toMatchObject([{ lesson: { edits: [{ kind: 'attribute' }] } }])
  expect([second.patch, second.report.checks]).toEqual([first.patch, first.report.checks])
})
