import type { Signal } from '../evidence.js'

/** From this many lines on, a place counts as large. */
const LARGE = 40

/** The more of a function's lines the failing tests run, the more room there is for a fault. */
export const size: Signal = () => {
  return ({ lines }) => ({
    strength: Math.min(
      1,
      Math.log(Math.max(1, lines.filter(({ failed }) => failed > 0).length)) / Math.log(LARGE),
    ),
  })
}
