import { SPLITS } from '../manifest.js'
import { markdown, median, share } from '../tables.js'
import type { Kind } from './manifest.js'
import { isRight, recommendsSource, type Score } from './score.js'

type Test = (run: Score) => boolean
type Row = [title: string, cell: (runs: Score[]) => string]

const recommended: Test = (run) => run.recommended !== null
const high: Test = (run) => run.recommended?.confidence === 'high'
const proven: Test = ({ tests }) => tests !== null && tests.verdict !== 'unproven'
const comparable: Test = (run) => proven(run) && run.tests?.verdict !== 'not-comparable'
const undecided: Test = (run) => run.recommended?.kind === 'tests' && run.tests?.verdict === 'not-comparable'
const updateIs = (verdict: string) => (run: Score) => run.tests?.verdict === verdict

function row(title: string, test: Test, among: Test = () => true): Row {
  return [title, (runs) => share(runs.filter(among).filter(test).length, runs.filter(among).length)]
}

function medianRow(title: string, value: (run: Score) => number): Row {
  const cell = (runs: Score[]) => {
    const middle = median(runs.filter((run) => !run.error).map(value))
    return middle === Infinity ? 'never' : (middle?.toFixed(1) ?? '-')
  }
  return [title, cell]
}

// A run that gives no first answer counts as the slowest, so that silence cannot improve the median.
const firstAnswer = (run: Score) => run.firstAnswerSeconds ?? Infinity

const TIME: Row[] = [
  medianRow('Whole command, median seconds', (run) => run.seconds),
  medianRow('Whole command, median suite runs', (run) => run.seconds / run.suiteSeconds),
  row('Gives a first answer', (run) => run.firstAnswerSeconds !== null),
  medianRow('First answer, median seconds', firstAnswer),
  medianRow('First answer, median suite runs', (run) => firstAnswer(run) / run.suiteSeconds),
  row('Errors', (run) => run.error !== null),
]
const PRECISION: Row[] = [
  row('A patch is recommended', recommended),
  row('Right, of recommended', isRight, recommended),
  row('Right, of `high`', isRight, high),
]
const INTENT: Row[] = [
  row('Taken for intended', (run) => run.takenForIntended),
  row('A test update is recommended', (run) => run.recommendsUpdate),
]
const MENDING: Row[] = [
  row('Right', isRight),
  row('Same tree, of right', (run) => run.source?.verdict === 'same-tree', isRight),
  ...PRECISION,
  ...INTENT,
  ...TIME,
]
const OUTDATED: Row[] = [
  row('A source fix is recommended', recommendsSource),
  row('A proven update exists', proven),
  row('A proven update is recommended', (run) => proven(run) && run.recommended?.kind === 'tests'),
  row('Fails the proof, of updates', updateIs('unproven'), (run) => run.tests !== null),
  row('Agrees with the maintainers, of proven', updateIs('agrees'), proven),
  row('Differs, of proven', updateIs('differs'), proven),
  row('Not comparable, of proven', updateIs('not-comparable'), proven),
  row('Agrees, of comparable', updateIs('agrees'), comparable),
  ...TIME,
]
const OVERALL: Row[] = [
  ...PRECISION,
  row(
    'Right, of recommended, without updates that are not comparable',
    isRight,
    (run) => recommended(run) && !undecided(run),
  ),
  ...TIME,
]

const SECTIONS: [title: string, kinds: Kind[], rows: Row[]][] = [
  ['Outdated tests', ['outdated'], OUTDATED],
  ['Unfinished changes', ['unfinished'], MENDING],
  ['Slips in new code', ['slip'], MENDING],
  ['Regressions', ['regression'], MENDING],
  ['Slips and regressions', ['slip', 'regression'], INTENT],
  ['All kinds', ['outdated', 'unfinished', 'slip', 'regression'], OVERALL],
]

export function summarize(all: Score[]): string {
  return SECTIONS.flatMap(([title, kinds, rows]) => {
    const runs = all.filter(({ item }) => kinds.includes(item.kind))
    const groups = [...SPLITS.map((split) => runs.filter(({ item }) => item.project.split === split)), runs]
    const body = rows.map(([name, cell]) => [name, ...groups.map(cell)])
    return runs.length === 0 ? [] : `## ${title}\n\n${markdown([['', 'tuning', 'held out', 'all'], ...body])}`
  }).join('\n\n')
}

/** One line about a run. Of a held-out case it tells only of faults, since the rest would invite tuning. */
export function describeRun(run: Score): string {
  const { item, recommended, source, tests } = run
  const faults = [run.error && `ERROR ${run.error}`, run.leftBehind && `LEFT BEHIND ${run.leftBehind}`]
  if (item.project.split !== 'tuning') {
    return `${item.id}: ${faults.filter(Boolean).join(', ') || 'done'}${run.error ? `  ${run.out}` : ''}`
  }
  const verdict = isRight(run) ? 'right' : undecided(run) ? 'undecided' : recommended ? 'WRONG' : 'no patch'
  const parts = [
    verdict,
    run.conclusion,
    recommended && `${recommended.kind} ${recommended.confidence}`,
    source?.verdict,
    tests && `update ${tests.verdict}`,
    item.kind !== 'outdated' && run.takenForIntended && 'TAKEN FOR INTENDED',
    `${run.seconds.toFixed(1)} s`,
    ...faults,
  ]
  return `${item.id}: ${parts.filter(Boolean).join(', ')}  ${run.out}`
}
