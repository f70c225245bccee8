/** The edits that turn one word into the other, a swap of neighbours counting as one. */
function distance(a: string, b: string): number {
  let twoAbove: number[] = []
  let above = Array.from({ length: b.length + 1 }, (_, column) => column)
  for (let i = 1; i <= a.length; i++) {
    const row = [i]
    for (let j = 1; j <= b.length; j++) {
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]
      row[j] = Math.min(
        (above[j] ?? 0) + 1,
        (row[j - 1] ?? 0) + 1,
        (above[j - 1] ?? 0) + Number(a[i - 1] !== b[j - 1]),
        isSwap ? (twoAbove[j - 2] ?? 0) + 1 : i + j,
      )
    }
    twoAbove = above
    above = row
  }
  return above[b.length] ?? 0
}

/** One of the known names that `name` looks like a slip of the pen for. */
export function misspelt(name: string, known: Iterable<string>): string | undefined {
  const allowed = name.length < 4 ? 0 : name.length < 10 ? 1 : 2
  return [...known].find(
    (other) =>
      other !== name &&
      Math.abs(other.length - name.length) <= allowed &&
      distance(name.toLowerCase(), other.toLowerCase()) <= allowed,
  )
}
