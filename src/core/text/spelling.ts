/** The edit distance between two words. Swapping two adjacent letters counts as one edit. */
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

/** The first known name of which `name` may be a typo. */
export function misspelt(name: string, known: Iterable<string>): string | undefined {
  const allowed = name.length < 3 ? 0 : name.length < 10 ? 1 : 2
  const lettersOf = (word: string) => [...word.toLowerCase()].sort().join('')
  // In a short name, one different letter usually makes a different word.
  const mayBe = (other: string) =>
    name.length >= 4 || other.length !== name.length || lettersOf(other) === lettersOf(name)
  return [...known].find(
    (other) =>
      other !== name &&
      Math.abs(other.length - name.length) <= allowed &&
      distance(name.toLowerCase(), other.toLowerCase()) <= allowed &&
      mayBe(other),
  )
}

/** Whether one name may be a mistake for the other: a typo, a missing word or an abbreviated word. */
export function resembles(name: string, other: string): boolean {
  if (name === other) return false
  if (misspelt(name, [other])) return true
  const [few = [], many = []] = [name, other]
    .map((each) => each.toLowerCase().split('_').filter(Boolean))
    .sort((a, b) => a.length - b.length)
  const unmatched = few.filter((word) => !many.includes(word))
  const isShortened = (word: string) =>
    many.some((long) => !few.includes(long) && (abbreviates(word, long) || abbreviates(long, word)))
  return unmatched.length < few.length && many.length - few.length <= 1 && unmatched.every(isShortened)
}

/** For example, `db` abbreviates `database`. */
function abbreviates(short: string, long: string): boolean {
  let matched = 0
  for (const letter of long) if (letter === short[matched]) matched++
  return short[0] === long[0] && matched === short.length
}
