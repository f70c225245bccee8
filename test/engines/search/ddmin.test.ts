import fc from 'fast-check'
import { expect, it } from 'vitest'
import { range } from '../../../src/core/collections.js'
import { ddmin } from '../../../src/engines/search/revert/ddmin.js'

it('finds exactly the items that are needed together', async () => {
  const items = range(0, 19)
  await fc.assert(
    fc.asyncProperty(fc.subarray(items, { minLength: 1, maxLength: 4 }), async (needed) => {
      expect(await ddmin(items, async (part) => needed.every((item) => part.includes(item)))).toEqual(needed)
    }),
    { seed: 1 },
  )
})
