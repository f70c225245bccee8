import { randomBytes, randomUUID } from 'node:crypto'
import { closeSync, openSync, rmSync, writeSync } from 'node:fs'
import { join } from 'node:path'

const RESERVED_BYTES = 2 ** 20

/**
 * Holds room on a folder's disk for what must be written after it has filled up, and returns the way to
 * give it back. The file has no name, so git does not see it and a kill does not leave it behind.
 */
export function reserveRoom(folder: string): () => void {
  const path = join(folder, `regreen-${randomUUID()}.reserve`)
  let file: number | undefined
  try {
    file = openSync(path, 'wx')
    rmSync(path)
    // Zeros would take no room on a disk that compresses.
    writeSync(file, randomBytes(RESERVED_BYTES))
  } catch {
    // What little room there was is held. The next write will name the trouble.
  }
  return () => {
    if (file !== undefined) closeSync(file)
    file = undefined
  }
}
