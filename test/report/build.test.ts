import { expect, it } from 'vitest'
import { buildReport, type RunFacts } from '../../src/report/build.js'
import type { CauseResult, Effort, Resolution, StageResult, TriageResult } from '../../src/report/results.js'
import { reportSchema } from '../../src/report/schema.js'
import type { DiagnosedFailure } from '../../src/triage/diagnoser.js'
import { makeFailure } from '../support/failures.js'

const patch = [{ path: 'a.py', before: Buffer.from('x = 1\n'), after: Buffer.from('x = 2\n') }]
const SUSPECT = { file: 'a.py', function: 'f', line: 1, score: 1, ochiai: 1, reasons: [] }
const ERROR = { cause: 'It broke.', remedy: 'Mend it.' }

const triaged = (ids: string[], more: Partial<TriageResult> = {}): TriageResult => ({
  stage: 'triage',
  tested: {},
  failures: ids.map((id) => ({ id })),
  isGreen: ids.length === 0,
  suspects: [],
  diagnoses: [],
  findings: [],
  ...more,
})

const fixed = (tests: string[], more: Partial<Resolution> = {}): CauseResult => ({
  stage: 'cause',
  failures: tests,
  candidates: 1,
  resolution: {
    ...{ patch, engine: 'search', explanation: '', tests, reverts: false, doubts: [], disproved: [] },
    union: { patch, checks: [] },
    ...more,
  },
})

const tried = (failures: string[], effort: Partial<Effort> = {}): CauseResult => ({
  stage: 'cause',
  failures,
  candidates: 5,
  suspects: [SUSPECT],
  effort: { edits: 5, patches: 0, outOfTime: false, ...effort },
})

const refused: CauseResult = {
  stage: 'cause',
  failures: ['a'],
  candidates: 1,
  refusedChecks: [{ name: 'size', passed: false, detail: '' }],
}

it.each<[string, StageResult[], RunFacts]>([
  ['green', [triaged([])], {}],
  ['no-fix', [triaged([], { isGreen: false })], {}],
  ['flaky', [triaged([], { failures: [{ id: 'a', setAside: 'flaky' }] })], {}],
  ['no-fix', [triaged([], { failures: [{ id: 'a', setAside: 'not-reproduced' }] })], {}],
  ['located', [triaged(['a'])], { command: 'locate' }],
  ['no-fix', [triaged(['a']), refused], { command: 'repair' }],
  ['rejected', [triaged(['a']), refused], { command: 'verify' }],
  ['fixed', [triaged(['a']), fixed(['a'])], {}],
  ['partial', [triaged(['a', 'b']), fixed(['a'])], { isCancelled: true }],
  ['error', [triaged(['a'])], { error: ERROR }],
])('concludes %s (case %#)', (conclusion, results, facts) => {
  const report = buildReport(results, facts)
  expect(report.conclusion).toBe(conclusion)
  expect(reportSchema.parse(report)).toEqual(report)
})

it('explains each failure that is left by the last attempt at it', () => {
  const results = [
    triaged(['a', 'b']),
    tried(['a', 'b'], { outOfTime: true }),
    fixed(['a']),
    tried(['b'], { edits: 9 }),
  ]
  expect(buildReport(results)).toMatchObject({
    diagnoses: [{ kind: 'not-repaired', tests: ['b'], summary: expect.stringContaining('9 small edits') }],
    stopped: null,
    usage: { candidates: 11 },
  })
  expect(buildReport(results.slice(0, 3))).toMatchObject({ diagnoses: [{ tests: ['b'] }], stopped: 'time' })
})

it('explains the failures of a fix that conflicts with another', () => {
  const conflict = 'edits the same lines as another fix'
  expect(
    buildReport([triaged(['a', 'b']), fixed(['a']), tried(['b'], { conflict })]).diagnoses,
  ).toMatchObject([{ tests: ['b'], summary: expect.stringContaining(conflict) }])
})

it('keeps a guess beside a fix, unless the fix disproves it', () => {
  const guess: DiagnosedFailure = {
    failure: makeFailure('a'),
    diagnosis: {
      kind: 'environment',
      certainty: 'strong',
      status: 'environment',
      cause: 'No git.',
      remedy: '',
    },
  }
  const triage = triaged(['a'], { findings: [guess] })
  expect(buildReport([triage]).failures).toEqual([{ id: 'a', status: 'environment' }])
  expect(buildReport([triage, fixed(['a'])])).toMatchObject({
    failures: [{ status: 'fixed' }],
    diagnoses: [{ kind: 'environment' }],
  })
  expect(buildReport([triage, fixed(['a'], { disproved: [guess] })]).diagnoses).toEqual([])
})

it.each<[string, Partial<Resolution>]>([
  ['high', {}],
  ['medium', { reverts: true }],
  ['medium', { doubts: [{ code: 'hides-error', detail: '' }] }],
  ['low', { reverts: true, doubts: [{ code: 'no-coverage', detail: '' }] }],
])('gives %s to a fix with %j', (confidence, more) => {
  expect(buildReport([triaged(['a']), fixed(['a'], more)]).fixes).toMatchObject([{ confidence }])
})
