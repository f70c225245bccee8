/** Zeller's delta debugging: a subset of `items` that still `holds`, and needs each of its items. */
export async function ddmin<T>(items: readonly T[], holds: (part: T[]) => Promise<boolean>): Promise<T[]> {
  let kept = [...items]
  for (let pieces = 2; kept.length > 1; ) {
    const size = Math.ceil(kept.length / pieces)
    const chunks = Array.from({ length: Math.ceil(kept.length / size) }, (_, at) =>
      kept.slice(at * size, (at + 1) * size),
    )
    const rests = chunks.length > 2 ? chunks.map((chunk) => kept.filter((item) => !chunk.includes(item))) : []
    let smaller: T[] | undefined
    for (const part of [...chunks, ...rests]) {
      if (!(await holds(part))) continue
      smaller = part
      break
    }
    if (!smaller && size === 1) break
    pieces = !smaller ? pieces * 2 : chunks.includes(smaller) ? 2 : Math.max(2, pieces - 1)
    kept = smaller ?? kept
  }
  return kept
}
