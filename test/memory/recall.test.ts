import { expect, it } from 'vitest'
import type { Proposal } from '../../src/engines/search/proposal.js'
import { Queue } from '../../src/engines/search/queue.js'
import { adviceOf } from '../../src/memory/advice.js'
import type { Entry } from '../../src/memory/format.js'
import { draftPlan } from '../../src/memory/plan.js'
import { recall, type Situation } from '../../src/memory/recall.js'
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

it('hurries a kind of edit the more, the better people took it', () => {
  const factorFor = (more: Partial<Entry>) => adviceOf(recallFrom(entryOf('a', more))).kinds.comparison ?? 1
  const factors = [
    factorFor({ fate: 'rejected' }),
    factorFor({ fate: 'ignored' }),
    1,
    factorFor({ fate: 'verified' }),
    factorFor({ fate: 'landed' }),
    factorFor({ fate: 'landed', votes: 2 }),
  ]
  expect([...new Set(factors)].sort((a, b) => a - b)).toEqual(factors)
})

it('changes the order of the search, and neither what it may try nor the order of rivals', () => {
  const proposals = [0.9, 0.5, 0.4, 0.2, 0.01].map(
    (priority) => ({ priority, changes: [] }) as unknown as Proposal,
  )
  const orderWith = (stopAfter: number) => {
    const queue = new Queue(0.1, ({ priority }) => (priority < 0.45 ? 100 : priority > 0.6 ? 0.001 : 1))
    queue.add(proposals)
    return proposals.map((_, at) => {
      if (at === stopAfter) queue.stopFavouring()
      return queue.take()?.priority
    })
  }
  expect(orderWith(9)).toEqual([0.4, 0.2, 0.5, 0.9, undefined])
  expect(orderWith(1)).toEqual([0.4, 0.9, 0.5, 0.2, undefined])
})
