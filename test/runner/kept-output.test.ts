import { expect, it } from 'vitest'
import { KeptOutput } from '../../src/runner/process/kept-output.js'

const END = 256 * 1024
const NUMBERS = Array.from({ length: 300_000 }, (_, at) => at).join()

it.each([
  [0, 1],
  [2 * END, 1],
  [2 * END + 1, 7],
  [3 * END, END],
  [NUMBERS.length, 999],
  [NUMBERS.length, NUMBERS.length],
])('keeps both ends of %i bytes that come %i at a time', (length, step) => {
  const text = NUMBERS.slice(0, length)
  const kept = new KeptOutput()
  for (let at = 0; at < length; at += step) kept.add(Buffer.from(text.slice(at, at + step)))
  const cut = length - 2 * END
  const ends = `${text.slice(0, END)}\n[… ${cut} bytes cut …]\n${text.slice(-END)}`
  expect(kept.toString() === (cut > 0 ? ends : text)).toBe(true)
})
