import { expect, it } from 'vitest'
import { Budget } from '../../src/core/budget.js'

it('never lets a part outlast the whole', () => {
  const whole = Budget.of(1000)
  expect(whole.atMost(10).remaining).toBeLessThanOrEqual(10)
  expect(whole.atMost(5000).remaining).toBeLessThanOrEqual(1000)
  expect(whole.reserving(400).remaining).toBeLessThanOrEqual(600)
  expect([whole.reserving(400).exhausted, whole.reserving(1000).exhausted]).toEqual([false, true])
})

it('ends every part on a cancel', () => {
  const controller = new AbortController()
  const part = Budget.of(1000, controller.signal).atMost(500)
  controller.abort()
  expect(part.exhausted).toBe(true)
})
