import { describe, expect, it } from 'vitest'
import { ACCEPT, call, scriptedModel } from '../../model/scripted-model.js'
import { changedProject, gitApply, runOnChange } from '../../support/change.js'
import { runCli } from '../../support/cli.js'
import { fixtureProject, makeProject } from '../../support/project.js'
import { PackageIndex } from '../../support/servers/package-index.js'

const submit = (kind: string, ...edits: [file: string, search: string, replace: string][]) =>
  call('submit_patch', {
    kind,
    root_cause: 'As the model sees it.',
    edits: edits.map(([file, search, replace]) => ({ file, search, replace })),
  })
const argsFor = ({ baseUrl }: { baseUrl: string }) => ['--memory=off', '--base-url', baseUrl]

describe('on a change', () => {
  const FEES = {
    'pyproject.toml': '[project]\nname = "fees"\nrequires-python = ">=3.9"\n',
    'fees.py': `
      def rate():
          return 2

      def fee(days):
          return days * rate()

      def reminder(days):
          return f"Pay {days * rate()}"
      `,
    'NEWS.md': '# News\n',
    'test_fees.py': 'from fees import fee\n\n\ndef test_fee():\n    assert fee(7) == 14\n',
  }
  const tidied = () => changedProject(FEES, 'Tidy up', { 'fees.py': ['return 2', 'return 2 + 1'] })

  it("shows the intent and the search's revert, which stays the fallback", async () => {
    const model = await scriptedModel(
      ACCEPT,
      call('give_up', { reason: 'fallback-is-right', explanation: 'A slip.' }),
    )
    const { report } = await runOnChange(tidied(), argsFor(model))

    expect(model.sent(0), 'the judge').toMatch(
      /Tidy up.*Their callers.*fees.py:5 \(fee\).*patch reverts part/s,
    )
    for (const part of [
      'must also work on 3.9',
      'Tidy up',
      'test_fee, which passes on the base',
      'fees.py:8 return f"Pay',
      'rate returned 3',
    ])
      expect(model.sent(1)).toContain(part)
    expect(model.sent(1)).toMatch(/## The fallback.*- {4}return 2 \+ 1.*This reverts/s)
    expect(report).toMatchObject({ fixes: [{ engine: 'search', reverts: true }], diagnoses: [] })
  })

  it("takes the model's update of the tests over the search's revert, and a revert only if it is one", async () => {
    const project = changedProject(FEES, 'Tidy up', { 'fees.py': ['return 2', 'return 2 + 1'] })
    const model = await scriptedModel(
      ACCEPT,
      submit('revert', ['fees.py', '2 + 1', '4 // 2']),
      submit('revert', ['fees.py', '2 + 1', '2']),
      submit('tests', ['test_fees.py', '14', '21']),
    )
    const run = await runOnChange(project, argsFor(model))

    expect([2, 3].map(model.lastSent)).toEqual([
      expect.stringContaining('may only restore lines of the base'),
      expect.stringContaining('kept as an alternative'),
    ])
    expect(run.report).toMatchObject({
      conclusion: 'proposed',
      fixes: [],
      proposals: [
        { kind: 'tests', engine: 'agent', recommended: true },
        { kind: 'revert', engine: 'agent', recommended: false },
      ],
    })
    gitApply(project, run, 'tests.patch')
    expect(project.pytest().code).toBe(0)
  })

  it("shows the change's docs, and the update that was found without a model", async () => {
    const project = changedProject(FEES, 'Raise the daily rate to 3', {
      'fees.py': ['return 2', 'return 3'],
      'NEWS.md': '# News\n\nThe daily rate is now 3.\n',
    })
    const model = await scriptedModel(
      call('git_log', { commit: 'change', file: 'NEWS.md' }),
      call('give_up', { reason: 'fallback-is-right', explanation: 'It is meant.' }),
    )
    const { report } = await runOnChange(project, argsFor(model))
    expect(model.sent(0)).toMatch(/\+The daily rate is now 3.*This tests patch.*\+ {4}assert fee\(7\) == 21/s)
    expect(model.lastSent(1)).toContain('+The daily rate')
    expect([report.recommended, report.diagnoses.map(({ kind }) => kind)]).toEqual([
      'tests',
      ['outdated-test'],
    ])
  })
})

it("lowers the search's `high` fix if the judge rejects it, and asks no agent if the judge accepts it", async () => {
  const pleased = await scriptedModel(ACCEPT)
  const accepted = await runCli(fixtureProject('shop'), argsFor(pleased))
  expect([accepted.report.fixes[0]?.confidence, pleased.requests.length]).toEqual(['high', 1])

  const model = await scriptedModel(
    call('verdict', { decision: 'reject', reason: 'It looks odd.' }),
    call('give_up', { reason: 'unknown', explanation: 'I see no other.' }),
  )
  const { report } = await runCli(fixtureProject('shop'), argsFor(model))
  expect(report.fixes).toMatchObject([
    { engine: 'search', confidence: 'low', doubts: [expect.stringContaining('looks odd')] },
  ])
})

it('keeps a refused patch that the model stands by as a lead', async () => {
  const model = await scriptedModel(
    submit('source', ['stats.py', 'return ordered[middle]', 'return mean(ordered[middle - 1 : middle + 1])']),
    call('give_up', { reason: 'unknown', explanation: 'The other test is wrong.', stand_by_patch: true }),
  )
  const { report } = await runCli(fixtureProject('agent/median'), ['--engines=agent', ...argsFor(model)])
  expect(report.diagnoses).toMatchObject([
    {
      leads: [
        {
          explanation: expect.stringContaining('stands by'),
          diff: expect.stringContaining('+    return mean('),
        },
      ],
    },
  ])
})

describe('after a release', () => {
  const APP = {
    'requirements.txt': 'gauge\n',
    'app.py': 'import gauge\n\n\ndef level():\n    return gauge.read(2)\n',
    'test_app.py': 'from app import level\n\n\ndef test_level():\n    assert level() == 20\n',
  }
  const run = async (
    model: { baseUrl: string },
    newest = 'def read(*, sensor):\n    return {"value": sensor * 10}\n',
  ) => {
    const index = await PackageIndex.start({
      'gauge 1.0': 'def read(n):\n    return n * 10\n',
      'gauge 1.1': 'def read(n):\n    return n * 10\n',
      'gauge 2.0': newest,
    })
    return runCli(makeProject(APP), argsFor(model), { env: index.environment(['gauge==2.0']) })
  }

  it('lets the model read both releases and migrate, and adds the bound that this needs', async () => {
    const model = await scriptedModel(
      call('read_package', { module: 'gauge' }),
      call('read_package', { module: 'gauge', last_good_release: true }),
      submit('source', ['app.py', 'read(2)', 'read(sensor=2)["value"]']),
      ACCEPT,
    )
    const { report, stderr } = await run(model)
    expect(model.sent(0), stderr).toMatch(/Confirmed by experiment.*This requirements patch/s)
    expect([1, 2].map(model.lastSent)).toEqual([
      expect.stringContaining('*, sensor'),
      expect.stringContaining('read(n)'),
    ])
    expect(report).toMatchObject({
      conclusion: 'fixed',
      fixes: [{ engine: 'agent', confidence: 'medium' }],
      proposals: [{ kind: 'requirements', accompanies: true, diff: expect.stringContaining('+gauge>=2') }],
    })
  })

  it('has the model improve on a migration whose new name is a guess', async () => {
    const model = await scriptedModel(submit('source', ['app.py', 'read(2)', 'measure(2)']), ACCEPT)
    const both = 'def read_raw(n):\n    return 20\n\ndef measure(n):\n    return n * 10\n'
    const { report, patch, stderr } = await run(model, both)
    expect(model.sent(0), stderr).toMatch(/## The fallback.*gauge.read_raw.*may not mean just/s)
    expect([report.fixes, patch]).toMatchObject([
      [{ engine: 'agent' }],
      expect.stringContaining('measure(2)'),
    ])
  })

  it('takes a bound from the model, and nothing else in a manifest', async () => {
    const model = await scriptedModel(
      submit('requirements', ['requirements.txt', 'gauge', '--no-binary :all:\ngauge<2']),
      submit('requirements', ['requirements.txt', 'gauge', 'gauge>=1.1,<2']),
    )
    const { report } = await run(model)
    expect(model.lastSent(1)).toContain('only add, remove or change bounds')
    expect(report.proposals).toMatchObject([
      {
        kind: 'requirements',
        engine: 'agent',
        recommended: true,
        diff: expect.stringContaining('+gauge>=1.1,<2'),
      },
    ])
  })
})

it('shows the whole of a function whose most suspicious line is its default value', async () => {
  const files = {
    'lib.py':
      'def pad(text, width=10):\n    text = text.strip()\n    text = text.lower()\n    return text.ljust(width)\n',
    'test_lib.py': 'from lib import pad\n\ndef test_pad():\n    assert len(pad("a")) == 10\n',
  }
  const project = changedProject(files, 'Tidy up', { 'lib.py': ['=10', '=3'] })
  const model = await scriptedModel(call('give_up', { reason: 'unknown', explanation: 'No idea.' }))

  const { report } = await runOnChange(project, [...argsFor(model), '--engines=agent'])

  expect(report.suspects[0]).toMatchObject({ function: 'pad', line: 1 })
  expect(model.sent(0)).toMatch(/1> def pad.*4. +return text.ljust/s)
})
