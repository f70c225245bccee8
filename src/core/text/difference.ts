/** Cuts two texts to about `most` characters each, around the first place where they differ. */
export function aroundDifference(one: string, other: string, most: number): [string, string] {
  let same = 0
  while (same < one.length && one[same] === other[same]) same++
  const start = Math.max(one.length, other.length) <= most ? 0 : Math.max(0, same - Math.floor(most / 3))
  const cut = (text: string) =>
    `${start > 0 ? '…' : ''}${text.slice(start, start + most)}${text.length > start + most ? '…' : ''}`.toWellFormed()
  return [cut(one), cut(other)]
}
