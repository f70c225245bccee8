import { expect, it } from 'vitest'
import { failureOf } from '../../src/python/tracebacks.js'
import { detailOf } from '../../src/report/failure-detail.js'

it("shows Hypothesis's falsifying example on one line", () => {
  const traceback = [
    'share.py:2: in share',
    '    return amount / total',
    'E   ZeroDivisionError: division by zero',
    'E   Falsifying example: test_share(',
    'E       amount=0,',
    'E       total=0,',
    'E   )',
  ].join('\n')
  const result = { id: 'test_share.py::test_share', outcome: 'failed', seconds: 0, traceback } as const
  expect(detailOf(failureOf(result, { resolve: String }), String)).toBe(
    'Falsifying example: test_share( amount=0, total=0, )',
  )
})
