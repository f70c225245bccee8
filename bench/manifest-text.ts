import { Document, isMap, isSeq } from 'yaml'

/** A manifest of one list, with a line for each case. `npm run format` wraps them. */
export function manifestText(key: string, cases: object[], comment: string): string {
  const manifest = new Document({ [key]: cases })
  manifest.commentBefore = ` ${comment}`
  const listed = manifest.get(key)
  for (const item of isSeq(listed) ? listed.items : []) {
    if (isMap(item)) item.flow = true
  }
  return manifest.toString({ lineWidth: 0 })
}
