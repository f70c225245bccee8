import { createHash } from 'node:crypto'

/** A short name for plain data. Names are stored in comments and branches, so the method is fixed. */
export function shortHash(data: unknown, length = 8): string {
  return createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, length)
}
