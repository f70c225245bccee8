import type { Place, Signal } from '../evidence.js'

/** From this many lines on, a place counts as large. */
const LARGE = 40

const linesRun = ({ lines }: Place) => lines.filter(({ failed }) => failed > 0)

/** The more of a function's lines the failing tests run, the more room there is for a fault. */
export const size: Signal = () => (place) => ({
  strength: Math.min(1, Math.log(Math.max(1, linesRun(place).length)) / Math.log(LARGE)),
})

/** Missing code has no single faulty line, so this scores a function by its least suspicious line. */
export const wholeFunction: Signal = () => (place) => {
  const scores = linesRun(place).map(({ ochiai }) => ochiai)
  if (scores.length > 0) return { strength: scores.reduce((a, b) => Math.min(a, b)) }
  // No failing test ran these lines (a constant, say), so use the highest estimate.
  return { strength: place.lines.reduce((best, { suspicion }) => Math.min(1, Math.max(best, suspicion)), 0) }
}
