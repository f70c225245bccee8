import { expect, it } from 'vitest'
import { loadManifest, selectCases } from '../../bench/manifest.js'
import type { Measurement } from '../../bench/measure.js'
import { describeRun, summarize } from '../../bench/tables.js'

const manifest = loadManifest()

function run(id: string, rest: Partial<Measurement>): Measurement {
  const [item] = selectCases(manifest, { subset: id })
  if (!item) throw new Error(`No case ${id}`)
  const nothing = {
    error: null,
    tokens: 0,
    usd: 0,
    rank: null,
    ochiaiRank: null,
    patch: null,
    limitUsed: null,
    leftBehind: '',
  }
  return {
    item,
    command: 'locate',
    out: 'out',
    conclusion: 'located',
    seconds: 2,
    diagnoses: [],
    ...nothing,
    ...rest,
  }
}

function row(text: string, name: string): Record<string, string | undefined> {
  const rows = text.split('\n').filter((line) => line.startsWith('|'))
  const [head = [], ...body] = rows.map((line) => line.split('|').map((cell) => cell.trim()))
  const cells = body.find((each) => each[1] === name) ?? []
  return Object.fromEntries(head.map((title, index) => [title, cells[index]]))
}

it('counts a crash as a miss, and totals each split', () => {
  const text = summarize([
    run('toolz-01', { rank: 1, ochiaiRank: 2 }),
    run('toolz-02', { error: 'exit 2', seconds: 0, ochiaiRank: 1 }),
    run('parse-01', { rank: 3, ochiaiRank: 7, seconds: 4 }),
  ])
  expect(row(text, '**tuning**')).toMatchObject({
    'top-1': '1/2 (50%)',
    'Ochiai top-3': '2/2 (100%)',
    errors: '1',
  })
  expect(row(text, '**all**')).toMatchObject({ 'top-3': '2/3 (67%)', 'median s': '3.0' })
})

it('does not count an unproven patch as correct', () => {
  const verdicts = ['same-tree', 'unproven', 'different'] as const
  const offered = verdicts.map((verdict) =>
    run('toolz-01', {
      command: 'repair',
      patch: { confidence: 'high', reverts: false, judgement: { verdict, detail: '' } },
    }),
  )
  expect(
    row(summarize([...offered, run('toolz-02', { command: 'repair', tokens: 900 })]), 'toolz'),
  ).toMatchObject({
    offered: '3/4 (75%)',
    correct: '1/4 (25%)',
    'correct, of high': '1/3 (33%)',
    tokens: '900',
  })
})

it('gives the least share of the time limit among the runs that ran out of time', () => {
  const repair = (id: string, limitUsed: number | null) => run(id, { command: 'repair', limitUsed })
  const text = summarize([repair('toolz-01', 0.98), repair('toolz-02', 0.4), repair('parse-01', null)])
  expect(row(text, '**all**')).toMatchObject({ 'out of time': '2', 'least of limit used': '40%' })
  expect(row(text, 'parse')).toMatchObject({ 'out of time': '0', 'least of limit used': '-' })
})

it('totals the unseen cases apart from all others', () => {
  const text = summarize([run('toolz-01', { rank: 1 }), run('unseen', { rank: 4 })])
  expect(row(text, '**all**')).toMatchObject({ 'top-1': '1/1 (100%)' })
  expect(row(text, '**unseen**')).toMatchObject({ 'top-1': '0/1 (0%)' })
})

it('keeps the result of a single held-out or unseen case out of the log', () => {
  expect(describeRun(run('toolz-01', { rank: 4 }))).toContain('rank 4')
  expect(describeRun(run('parse-01', { rank: 4 }))).not.toContain('rank')
  expect(describeRun(run('unseen', { rank: 4 }))).not.toContain('rank')
})
