import { expect, it } from 'vitest'
import { mostAlikeFirst } from '../../src/python/similar-tests.js'

it('puts tests of the same file and name before those of the same folder, and those before the rest', () => {
  const alike = [
    't/a/cart.py::test_total_tax',
    't/a/cart.py::test_add',
    't/a/user.py::test_total',
    't/b/cart.py::test_total',
  ]
  expect(mostAlikeFirst(alike.toReversed(), ['t/a/cart.py::test_total[1]'])).toEqual(alike)
})
