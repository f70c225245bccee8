import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { replaceSharedFile } from '../workspace/files.js'

/**
 * The version of the outline format and the grammar. It is in the file's name, so other versions are ignored.
 */
export const INDEX_VERSION = 1

/** Outlines as JSON, by the blob hash of their file. They are decoded one by one, when asked for. */
export type StoredOutlines = Map<string, Buffer>

const NEWLINE = 0x0a
export const indexCacheFile = (cacheDir: string) => join(cacheDir, `index-v${INDEX_VERSION}.txt`)
const checksum = (body: Buffer) => createHash('sha1').update(body).digest('hex')

/** The file is a checksum line, then a `HASH JSON` line for each outline. A damaged file reads as empty. */
export function readIndexCache(cacheDir: string): StoredOutlines {
  const stored: StoredOutlines = new Map()
  let bytes: Buffer
  try {
    bytes = readFileSync(indexCacheFile(cacheDir))
  } catch {
    return stored
  }
  const bodyStart = bytes.indexOf(NEWLINE) + 1
  if (bytes.toString('latin1', 0, bodyStart) !== `${checksum(bytes.subarray(bodyStart))}\n`) return stored
  for (let start = bodyStart; start < bytes.length; ) {
    const space = bytes.indexOf(0x20, start)
    const end = bytes.indexOf(NEWLINE, start)
    if (space < 0 || end < space) return new Map()
    stored.set(bytes.toString('latin1', start, space), bytes.subarray(space + 1, end))
    start = end + 1
  }
  return stored
}

export function writeIndexCache(cacheDir: string, outlines: StoredOutlines): void {
  const newline = Buffer.from('\n')
  const body = Buffer.concat(
    [...outlines].flatMap(([hash, json]) => [Buffer.from(`${hash} `), json, newline]),
  )
  replaceSharedFile(indexCacheFile(cacheDir), Buffer.concat([Buffer.from(`${checksum(body)}\n`), body]))
}
