import { expect, it } from 'vitest'
import { mergeAlike } from '../../src/triage/merge.js'

it('gives one diagnosis where two of a kind are about the same tests', () => {
  const ours = {
    kind: 'outdated-test',
    confirmed: false,
    tests: ['a', 'b'],
    summary: 'Reworded.',
    remedy: 'Update them.',
  }
  const models = { ...ours, tests: ['a'], summary: 'On purpose.', testPatch: 'diff' }
  const others = [
    { ...ours, tests: ['c'] },
    { ...ours, kind: 'preexisting' },
    { ...ours, confirmed: true },
  ]
  expect(mergeAlike([ours, ...others, models])).toEqual([
    { ...ours, summary: 'Reworded. On purpose.', testPatch: 'diff' },
    ...others,
  ])
})
