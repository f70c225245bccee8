import { expect, it } from 'vitest'
import type { Entry } from '../../src/memory/format.js'
import { draftPlan } from '../../src/memory/plan.js'
import { pullOf, recall, type Situation } from '../../src/memory/recall.js'
import { entryOf, lessonIn, memoryOf } from './entries.js'

const situation: Situation = {
  failure: { errors: ['AssertionError'], words: ['shipping', 'total'] },
  leads: [{ file: 'shop.py', function: 'shipping', lines: [{ line: 7, text: 'if weight < limit:' }] }],
}

const recallFrom = (...entries: Entry[]) => recall(memoryOf(...entries), situation)

it('recalls a repair at the levels that the likeness allows', () => {
  const edits = [{ file: 'db.py', function: 'connect', kind: 'string', from: '"a"', to: '"b"' }]
  const recalled = recallFrom(
    entryOf('same place', { lesson: lessonIn('shipping') }),
    entryOf('same kind of failure'),
    entryOf('same error', { lesson: { edits, failure: { errors: ['AssertionError'], words: [] } } }),
    entryOf('unlike', { lesson: { edits, failure: { errors: ['OSError'], words: ['socket'] } } }),
  )
  const levelsOf = (id: string) => recalled.flatMap(({ entry, level }) => (entry.id === id ? level : []))
  expect(['same place', 'same kind of failure', 'same error', 'unlike'].map(levelsOf)).toEqual([
    ['action', 'strategy', 'principle'],
    ['strategy', 'principle'],
    ['principle'],
    [],
  ])
})

it('ties a plan to the new suspects, and warns of what was turned down', () => {
  const rejected = entryOf('b', { fate: 'rejected', lesson: lessonIn('shipping', 'number') })
  expect(draftPlan(recallFrom(entryOf('a', { fate: 'landed' }), rejected), situation)).toEqual([
    expect.stringMatching(
      /^Mend it: For AssertionError.*comparison.*boundary.*could be made at shop.py:7\.$/,
    ),
    expect.stringMatching(/^Beware: reviewers turned down a fix of `shipping`/),
  ])
  expect(draftPlan([], situation)).toEqual([])
})

it('trusts a repair the more, the better people took it', () => {
  const pullFor = (more: Partial<Entry>) => recallFrom(entryOf('a', more)).map(pullOf)[0] ?? 0
  const pulls = [
    pullFor({ fate: 'rejected' }),
    pullFor({ fate: 'ignored' }),
    0,
    pullFor({ fate: 'verified' }),
    pullFor({ fate: 'landed' }),
    pullFor({ fate: 'landed', votes: 2 }),
  ]
  expect([...new Set(pulls)].sort((a, b) => a - b)).toEqual(pulls)
})
