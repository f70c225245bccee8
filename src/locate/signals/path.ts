import { groupBy, range } from '../../core/collections.js'
import type { Coverage } from '../../core/coverage.js'
import type { Signal } from '../evidence.js'
import { ochiai } from '../ochiai.js'

/** The tests that run any of the lines, grouped by which of them they run. */
function waysThrough(coverage: Coverage, file: string, lines: number[]): string[][] {
  const ways = new Map<string, string>()
  for (const line of lines) {
    for (const id of coverage.testsRunning(file, [line])) ways.set(id, `${ways.get(id) ?? ''} ${line}`)
  }
  return [...groupBy(ways.keys(), (id) => ways.get(id)).values()]
}

/**
 * Missing code leaves no line to blame, but the failing tests often take a way through the function that no
 * passing test takes. This is Ochiai for the set of lines that a test runs in it.
 */
export const ownPath: Signal = ({ failures, passing, coverage }, places) => {
  const failing = new Set(failures.map(({ id }) => id))
  const strengths = new Map(
    places.map((place) => {
      const { definition, file } = place
      if (!definition || definition.kind === 'class') return [place, 0] as const
      const ways = waysThrough(coverage, file, range(definition.bodyLine, definition.endLine))
      const scores = ways.map((tests) =>
        ochiai(
          tests.filter((id) => failing.has(id)).length,
          tests.filter((id) => passing.has(id)).length,
          failing.size,
        ),
      )
      return [place, Math.max(0, ...scores)] as const
    }),
  )
  return (place) => {
    const strength = strengths.get(place) ?? 0
    const isNews = strength === 1 && place.lines.every((line) => line.ochiai < 1)
    return { strength, reason: isNews ? 'only failing tests take this way through it' : undefined }
  }
}

export const entry: Signal = () => (place) => ({ strength: Math.min(...place.lines.map((l) => l.ochiai)) })
