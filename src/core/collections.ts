export function getOrAdd<K, V>(map: Map<K, V>, key: K, create: () => V): V {
  if (!map.has(key)) map.set(key, create())
  return map.get(key) as V
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>()
  for (const item of items) getOrAdd(groups, keyOf(item), () => []).push(item)
  return groups
}

export function sum(numbers: Iterable<number>): number {
  let total = 0
  for (const number of numbers) total += number
  return total
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, offset) => first + offset)
}

/** An order that does not depend on the machine's locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b)
}

/** At most `most` of the items, evenly spaced, starting with the first. */
export function spreadOut<T>(items: readonly T[], most: number): T[] {
  if (items.length <= most) return [...items]
  return range(0, most - 1).map((at) => items[Math.floor((at * items.length) / most)] as T)
}

/** A membership test that stays fast for thousands of items, unlike `includes` in a loop. */
export function isAmong<T>(items: Iterable<T>): (item: T) => boolean {
  const set = new Set(items)
  return (item) => set.has(item)
}

export function without<T>(items: readonly T[], others: Iterable<T>): T[] {
  const isOther = isAmong(others)
  return items.filter((item) => !isOther(item))
}
