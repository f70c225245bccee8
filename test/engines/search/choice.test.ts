import { expect, it } from 'vitest'
import type { CallResult, Experiments } from '../../../src/core/experiments.js'
import type { Patch } from '../../../src/core/types.js'
import type { Files } from '../../../src/engines/search/context/files.js'
import type { Tried } from '../../../src/engines/search/evolution.js'
import { choose } from '../../../src/engines/search/ranking/choice.js'
import { overfittingPrior } from '../../../src/engines/search/ranking/weights.js'

/** An edit's text is also what it answers: one letter for each input, or `!` for a crash. The first input fails. */
const UNPATCHED = 'xbcdef'

function resultsOf(answers: string): CallResult[] {
  return [...answers].map((result, at) => ({
    input: String(at),
    inner: null,
    perturbed: at > 0,
    result,
    raised: result === '!' ? 'crash' : null,
    ofFailingTest: at < 3,
  }))
}

const files = {
  patchOf: ([change]: { text: string }[]) => [{ path: change?.text }],
  text: () => 'x',
  root: () => ({ descendantsOfType: () => [] }),
  index: { outline: () => ({ definitions: [] }), lines: () => [] },
} as unknown as Files
const experiments = {
  replayCalls: async (patch: Patch) => resultsOf(patch[0]?.path ?? UNPATCHED),
} as unknown as Experiments

async function ranked(priorities: Record<string, number>) {
  const passing = Object.entries(priorities).map(([text, priority]) => ({
    proposal: {
      changes: [{ file: 'a.py', start: 0, end: 1, text }],
      priority,
      explanation: text,
      doubts: [],
      functions: [],
    },
    screened: { repaired: ['test_a'], left: [] },
  }))
  const choices = await choose(
    passing as unknown as Tried[],
    { tried: 1, nearMisses: { some: 0, all: 0 }, isPublic: () => true },
    files,
    experiments,
  )
  return choices.map(({ proposal, isWorthOffering, doubts }) => [
    proposal.explanation,
    isWorthOffering,
    doubts.length,
  ])
}

it('offers a likely edit with no doubt, a less likely one with a doubt, and an unlikely one not at all', async () => {
  expect(await ranked({ abcdef: 0.5 })).toEqual([['abcdef', true, 0]])
  expect(await ranked({ abcdef: 0.03 })).toEqual([['abcdef', true, 1]])
  expect(await ranked({ abcdef: 0.003 })).toEqual([['abcdef', false, 1]])
})

it('offers neither of two equally likely edits that behave differently', async () => {
  expect((await ranked({ aycdef: 0.5, azcdef: 0.5 })).map(([, isOffered]) => isOffered)).toEqual([
    false,
    false,
  ])
})

it('takes no support from an edit that seems to agree with rivals, because its replays ended early', async () => {
  const offered = (await ranked({ abcdyf: 0.5, abcdzf: 0.5, abcd: 0.1 })).filter(([, isOffered]) => isOffered)
  expect(offered).toEqual([])
})

it('prefers the shorter of two edits that behave alike, unless it is far less likely', async () => {
  const first = async (shorter: number) => (await ranked({ 'abcdef+g+h': 0.5, abcdef: shorter }))[0]?.[0]
  expect([await first(0.4), await first(0.1)]).toEqual(['abcdef', 'abcdef+g+h'])
})

it('doubts new code for which one test alone asks, unless it is very likely', async () => {
  expect(await ranked({ 'abcdef+1': 0.3 })).toEqual([['abcdef+1', true, 1]])
  expect(await ranked({ 123456: 0.3 })).toEqual([['123456', true, 1]])
  expect(await ranked({ 'abcdef+1': 2 })).toEqual([['abcdef+1', true, 0]])
})

it.each([
  ["changes the results of the passing tests' calls", 'abcxyz'],
  ['crashes on an input that worked', 'a!cdef'],
])('prefers another edit to a likelier one that %s', async (_, worse) => {
  expect((await ranked({ [worse]: 0.5, abcdef: 0.3 }))[0]?.[0]).toBe('abcdef')
})

it('expects overfitting less with more repaired tests, and more with more near misses', () => {
  expect(overfittingPrior(['a', 'b'])).toBeLessThan(overfittingPrior(['a']))
  expect(overfittingPrior(['t::a[1]', 't::a[2]'])).toBeGreaterThan(overfittingPrior(['t::a', 't::b']))
  const after = (some: number, all: number) => overfittingPrior(['a', 'b'], { some, all })
  expect(after(8, 0)).toBeGreaterThan(after(0, 0))
  expect(after(8, 8)).toBeGreaterThan(2 * after(8, 0))
})
