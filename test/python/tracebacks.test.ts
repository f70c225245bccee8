import { expect, it } from 'vitest'
import { errorOf, failureOf } from '../../src/python/tracebacks.js'

it.each([
  ['assert 1 == 2', 'AssertionError', true],
  ['AssertionError: 1 != 2', 'AssertionError', true],
  ['Failed: DID NOT RAISE', 'Failed', true],
  ['json.decoder.JSONDecodeError: Expecting value', 'JSONDecodeError', false],
  ['test_a.<locals>.Stop', 'Stop', false],
  ["fixture 'db' not found", '', false],
])('reads the error in %j', (message, type, isAssertion) => {
  expect(errorOf(message)).toEqual({ type, isAssertion })
})

it('tells the frames in the checkout from those that they led to', () => {
  const traceback = '/lib/mock.py:3: in call\nshop.py:7: in load\n/lib/json/decoder.py:355: JSONDecodeError'
  const paths = { resolve: (path: string) => (path === 'shop.py' ? 'src/shop.py' : undefined) }
  expect(failureOf({ id: 'a', outcome: 'failed', seconds: 0, traceback }, paths)).toMatchObject({
    frames: [{ file: 'src/shop.py', line: 7 }],
    externalFrames: [{ file: '/lib/json/decoder.py', line: 355 }],
  })
})
