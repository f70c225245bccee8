import { expect, it } from 'vitest'
import { refusedBy } from '../../src/core/checks.js'
import type { Acceptance, Fix, Verdict } from '../../src/core/types.js'
import type { RepairContext } from '../../src/pipeline/gate.js'
import { resolve, resolveAlone } from '../../src/pipeline/resolution.js'

const proofOf = (repaired: string[], ran = 10): Acceptance => ({
  accepted: true,
  checks: [],
  repaired,
  doubts: [],
  extent: { ran, total: 10, complete: ran === 10 },
})

const fixOf = (path: string, test: string, value = 2): Fix => ({
  patch: [{ path, before: Buffer.from('x = 1\n'), after: Buffer.from(`x = ${value}\n`) }],
  engine: 'search',
  explanation: '',
  verdict: proofOf([test]),
})

async function resolveSecond(fix: Fix, together: Verdict) {
  const gate = { forFailures: () => ({ prove: async () => together }) }
  const context = {
    gate,
    services: {},
    examination: { baseline: { failures: [] } },
  } as unknown as RepairContext
  return resolve(fix, [await resolveAlone(fixOf('a.py', 'a'), context)], context)
}

it.each([
  [10, []],
  [4, [{ code: 'partial-suite' }]],
])('offers a second fix that ran %i of 10 tests together with the first', async (ran, doubts) => {
  expect(await resolveSecond(fixOf('b.py', 'b'), proofOf(['a', 'b'], ran))).toMatchObject({
    tests: ['b'],
    doubts,
    union: { patch: [{ path: 'a.py' }, { path: 'b.py' }] },
  })
})

it('says why a second fix cannot be offered', async () => {
  expect(await resolveSecond(fixOf('a.py', 'b', 3), proofOf(['a', 'b']))).toMatch(/same lines/)
  expect(await resolveSecond(fixOf('b.py', 'b'), refusedBy('suite', 'c fails'))).toMatch(/together.*c fails/)
})
