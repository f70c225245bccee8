import { describe, expect, it } from 'vitest'
import { rankOf, topK } from '../../bench/rank.js'

const truth = { file: 'cart.py', function: 'Cart.total' }
const suspects = (scores: Record<string, number>, file = 'cart.py') =>
  Object.entries(scores).map(([name, score]) => ({ file, function: name, score }))

describe('rankOf', () => {
  it.each([
    ['first', { 'Cart.total': 0.9, a: 0.5 }, 1],
    ['by score, not by position', { 'Cart.total': 0.1, a: 0.5, b: 0.7 }, 3],
    ['tied for first', { 'Cart.total': 0.5, a: 0.5 }, 1.5],
    ['in a tie of three behind one', { a: 0.9, b: 0.5, c: 0.5, 'Cart.total': 0.5, d: 0.1 }, 3],
    ['tied but for rounding', { a: 0.1 + 0.2, 'Cart.total': 0.3 }, 1.5],
    ['through its nested function', { a: 0.7, 'Cart.total.price': 0.9, 'Cart.total': 0.2 }, 1],
    ['once, beside its nested function', { 'Cart.total.price': 0.9, 'Cart.total': 0.9 }, 1],
    ['not by a longer name or by its class', { 'Cart.totals': 0.9, Cart: 0.9 }, null],
  ])('ranks the true function %s', (_, scores, rank) => {
    expect(rankOf(suspects(scores), truth)).toBe(rank)
  })

  it('misses a function of the same name in another file', () => {
    expect(rankOf(suspects({ 'Cart.total': 1 }, 'old.py'), truth)).toBeNull()
  })

  it("folds a rival's nested functions into it too", () => {
    const listed = suspects({ 'group.match': 0.9, 'group.valid': 0.8, 'Cart.total': 0.5 })
    expect(rankOf(listed, truth, [{ file: 'cart.py', function: 'group' }])).toBe(2)
  })
})

it('counts neither a miss nor a tie for first as top-1', () => {
  expect([1, 3, 5].map((k) => topK([1, 1.5, 3, 5.5, null], k))).toEqual([1, 3, 3])
})
