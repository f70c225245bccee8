import { expect, it } from 'vitest'
import { emptyReport } from '../../src/report/build.js'
import { gather } from '../../src/report/received/gather.js'
import type { Report } from '../../src/report/schema.js'
import { headline } from '../../src/report/views/wording.js'
import { idle, unfixed } from '../support/github/scenes.js'

const TEST = 'tests/test_app.py::test_0'
const GREEN: Partial<Report> = {
  conclusion: 'green',
  diagnoses: [{ kind: 'not-tests', tests: [], summary: '', remedy: '' }],
}
const FIXED: Partial<Report> = {
  conclusion: 'fixed',
  failures: [{ id: TEST, status: 'fixed' }],
  fixes: [
    {
      diff: '',
      engine: 'search',
      confidence: 'high',
      reverts: null,
      explanation: '',
      tests: [TEST],
      doubts: [],
    },
  ],
}

function gathered(parts: Partial<Report>[]): Report {
  const origin = { job: 'test', directory: '', leg: '', attempt: 1 }
  return gather(parts.map((part) => ({ origin, report: { ...emptyReport(), ...part } }))).report
}

it.each<[string, string[], Partial<Report>[]]>([
  ['No test fails', ['not-tests'], [GREEN, GREEN]],
  ['The failing tests belong to other shards', ['other-shard'], [GREEN, idle('1/3'), idle('2/3')]],
  ['Leads, but no fix, for 1 failing test', ['ambiguous'], [GREEN, idle('1/3'), unfixed('ambiguous')]],
  ['A verified patch repairs the failing test', [], [GREEN, idle('1/3'), unfixed('ambiguous'), FIXED]],
])('gathers to "%s", with the diagnoses %j', (words, kinds, parts) => {
  const report = gathered(parts)
  expect([headline(report), report.diagnoses.map(({ kind }) => kind)]).toEqual([words, kinds])
})

it('keeps a failure that one leg blames on the environment, and another does not see', () => {
  const statuses = ['not-reproduced', 'environment'] as const
  expect(gathered(statuses.map((status) => ({ failures: [{ id: TEST, status }] }))).failures).toEqual([
    { id: TEST, status: 'environment' },
  ])
})
