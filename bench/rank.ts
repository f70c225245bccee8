export interface Place {
  file: string
  /** Dotted, such as `Class.method` or `outer.inner`, or `<module>`. */
  function: string
}

export interface Scored extends Place {
  score: number
}

/** Scores closer than this are one score reached by different arithmetic. */
const TIE = 1e-9

function contains(outer: Place, inner: Place): boolean {
  return outer.file === inner.file && `${inner.function}.`.startsWith(`${outer.function}.`)
}

/**
 * The true function's rank by score, ties at their average, or null when it is not listed.
 * A function counts once, with the best score of itself and the functions nested in it.
 */
export function rankOf(
  suspects: readonly Scored[],
  truth: Place,
  functions: readonly Place[] = [],
): number | null {
  const known = [truth, ...functions]
  const best = new Map<string, number>()
  const keyOf = (place: Place) => `${place.file}:${place.function}`
  for (const suspect of suspects) {
    const key = keyOf(known.find((each) => contains(each, suspect)) ?? suspect)
    best.set(key, Math.max(best.get(key) ?? Number.NEGATIVE_INFINITY, suspect.score))
  }
  const score = best.get(keyOf(truth))
  if (score === undefined) return null
  const scores = [...best.values()]
  const above = scores.filter((other) => other > score + TIE).length
  const tied = scores.filter((other) => Math.abs(other - score) <= TIE).length
  return above + (tied + 1) / 2
}

/** How many ranks are `k` or better. A two-way tie for first place is rank 1.5, and so no top-1. */
export function topK(ranks: readonly (number | null)[], k: number): number {
  return ranks.filter((rank) => rank !== null && rank <= k).length
}
