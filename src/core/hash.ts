import { createHash } from 'node:crypto'

/**
 * A short hash of plain data. Hashes are stored in comments and branch names, so the method must not change.
 */
export function shortHash(data: unknown, length = 8): string {
  return createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, length)
}
