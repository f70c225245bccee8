import { expect, it } from 'vitest'
import type { Acceptance, Fix } from '../../src/core/types.js'
import { offer } from '../../src/pipeline/offer.js'
import { emptyReport } from '../../src/report/build.js'

const patch = [{ path: 'a.py', before: Buffer.from('x = 1\n'), after: Buffer.from('x = 2\n') }]
const proofOn = (ran: number): Acceptance => ({
  accepted: true,
  checks: [],
  repaired: [],
  doubts: [],
  extent: { ran, total: 10, complete: ran === 10 },
})

it.each([
  [10, 'high'],
  [4, 'medium'],
])('a fix that ran %i of 10 tests together with the others is %s', async (ran, confidence) => {
  const report = emptyReport()
  const fix: Fix = { patch, engine: 'search', explanation: '', verdict: proofOn(10) }
  const examination = { baseline: { failures: [] } }
  const context = { project: { settings: { memory: 'off' } }, examination } as unknown as Parameters<
    typeof offer
  >[3]
  await offer(fix, patch, proofOn(ran), context, { report })
  expect(report.fixes).toMatchObject([{ confidence }])
})
