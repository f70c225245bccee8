import { sum } from '../src/core/collections.js'
import { SETTINGS, type Setting, SPLITS } from './manifest.js'
import { CONFIDENCES, type Measurement } from './measure.js'
import { isCorrect } from './oracle.js'
import { topK } from './rank.js'

type Column = [title: string, cell: (runs: Measurement[]) => string | number]
type Test = (run: Measurement) => boolean

const TITLES: Record<Setting, string> = {
  'no-history': 'No history',
  'pull-request': 'Pull request',
  mutant: 'Seeded faults',
  'source-is-right': 'Source is right',
}

const offered: Test = ({ patch }) => patch !== null
export const correct: Test = ({ patch }) => Boolean(patch?.judgement && isCorrect(patch.judgement))
const reverts: Test = ({ patch }) => patch?.reverts === true
const diagnosed: Test = ({ item, diagnoses }) =>
  item.setting === 'source-is-right' && diagnoses.includes(item.redRun.diagnosis)

export function share(count: number, total: number): string {
  return total === 0 ? '-' : `${count}/${total} (${Math.round((100 * count) / total)}%)`
}

function column(title: string, test: Test, among: Test = () => true): Column {
  return [title, (runs) => share(runs.filter(among).filter(test).length, runs.filter(among).length)]
}

export function median(values: number[]): number | undefined {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1)
  return middle.length === 0 ? undefined : sum(middle) / middle.length
}

function ranks(label: string, field: 'rank' | 'ochiaiRank'): Column[] {
  const within = (runs: Measurement[], k: number) =>
    topK(
      runs.map((run) => run[field]),
      k,
    )
  return [1, 3, 5].map((k) => [`${label}top-${k}`, (runs) => share(within(runs, k), runs.length)])
}

const TIME: Column[] = [
  [
    'median s',
    (runs) => median(runs.filter((run) => !run.error).map((run) => run.seconds))?.toFixed(1) ?? '-',
  ],
  ['errors', (runs) => runs.filter((run) => run.error).length],
]
const OUT_OF_TIME: Column[] = [
  ['out of time', (runs) => runs.filter((run) => run.limitUsed !== null).length],
  [
    'least of limit used',
    (runs) => {
      const used = runs.flatMap((run) => run.limitUsed ?? [])
      return used.length === 0 ? '-' : `${Math.round(100 * Math.min(...used))}%`
    },
  ],
]
const COST: Column[] = [
  ['tokens', (runs) => sum(runs.map((run) => run.tokens))],
  ['USD', (runs) => sum(runs.map((run) => run.usd)).toFixed(4)],
]

function repairColumns(setting: Setting): Column[] {
  const marked =
    (level: string): Test =>
    (run) =>
      run.patch?.confidence === level
  if (setting === 'source-is-right') {
    return [
      column('right diagnosis', diagnosed),
      column('offered', offered),
      ...CONFIDENCES.map((level) => column(level, marked(level))),
      column('reverts, of offered', reverts, offered),
    ]
  }
  const byReverting = [
    column('correct, reverting', (run) => correct(run) && reverts(run)),
    column('correct, not reverting', (run) => correct(run) && !reverts(run)),
  ]
  return [
    column('offered', offered),
    column('correct', correct),
    ...(setting === 'pull-request' ? byReverting : []),
    column('same tree, of correct', ({ patch }) => patch?.judgement?.verdict === 'same-tree', correct),
    column('correct, of offered', correct, offered),
    ...CONFIDENCES.map((level) => column(`correct, of ${level}`, correct, marked(level))),
    column('high, of correct', marked('high'), correct),
    [
      'median s to a fix',
      (runs) => median(runs.filter(offered).map((run) => run.seconds))?.toFixed(1) ?? '-',
    ],
    [
      'in suite runs',
      (runs) => median(runs.filter(offered).map((run) => run.seconds / run.suiteSeconds))?.toFixed(1) ?? '-',
    ],
  ]
}

export function markdown(rows: string[][]): string {
  const [head = [], ...body] = rows
  const widths = head.map((_, index) => Math.max(...rows.map((row) => row[index]?.length ?? 0)))
  const line = (row: string[]) =>
    `| ${row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join(' | ')} |`
  return [head, widths.map((width) => '-'.repeat(width)), ...body].map(line).join('\n')
}

function table(runs: Measurement[], columns: Column[]): string {
  const by = (key: (run: Measurement) => string | undefined, names = [...new Set(runs.map(key))].sort()) =>
    names.map((name) => ({ name, runs: runs.filter((run) => name !== undefined && key(run) === name) }))
  const groups = [
    ...by(({ item }) => item.package.name),
    ...by(({ item }) => (item.setting === 'source-is-right' ? `*${item.redRun.kind}*` : undefined)),
    ...by(
      ({ item }) => `**${item.split}**`,
      SPLITS.map((split) => `**${split}**`),
    ),
    { name: '**all**', runs: runs.filter(({ item }) => item.split !== 'unseen') },
    { name: '**unseen**', runs: runs.filter(({ item }) => item.split === 'unseen') },
  ].filter((group) => group.runs.length > 0)
  return markdown([
    ['', ...columns.map(([title]) => title)],
    ...groups.map((group) => [`${group.name}`, ...columns.map(([, cell]) => String(cell(group.runs)))]),
  ])
}

/** Markdown: a table for each setting and command that was run. Settings are never added together. */
export function summarize(all: Measurement[]): string {
  const cost = all.some((run) => run.tokens > 0) ? COST : []
  const sections = SETTINGS.flatMap((setting) => [
    {
      setting,
      command: 'locate',
      columns: [...ranks('', 'rank'), ...ranks('Ochiai ', 'ochiaiRank'), ...TIME],
    },
    { setting, command: 'repair', columns: [...repairColumns(setting), ...TIME, ...OUT_OF_TIME, ...cost] },
  ])
  return sections
    .flatMap(({ setting, command, columns }) => {
      const runs = all.filter((run) => run.item.setting === setting && run.command === command)
      return runs.length === 0 ? [] : [`## ${TITLES[setting]}: ${command}\n\n${table(runs, columns)}`]
    })
    .join('\n\n')
}

/** One line about a run. Outside the tuning split it tells only of faults, since the rest would invite tuning. */
export function describeRun(run: Measurement): string {
  const { item, patch } = run
  const results =
    run.command === 'locate'
      ? [`rank ${run.rank ?? 'none'}`, `Ochiai ${run.ochiaiRank ?? 'none'}`]
      : [
          run.conclusion,
          ...run.diagnoses,
          patch?.confidence,
          patch?.reverts && 'reverts',
          patch?.judgement?.verdict,
        ]
  const faults = [run.error && `ERROR ${run.error}`, run.leftBehind && `LEFT BEHIND ${run.leftBehind}`]
  const parts = [`${run.seconds.toFixed(1)} s`, ...(item.split === 'tuning' ? results : []), ...faults]
  const where = item.split === 'tuning' || run.error ? `  ${run.out}` : ''
  return `${item.id} ${item.setting} ${run.command}: ${parts.filter(Boolean).join(', ')}${where}`
}
