import { closeSync, openSync, readSync } from 'node:fs'
import { decodeText } from '../core/text/text.js'

/** Why a junit or coverage file cannot be used. */
export interface Unusable {
  /** Completes the sentence "FILE …". */
  unusable: string
  /** Where there is more to say than that the test step should write the file anew. */
  remedy?: string
}

export const CUT_SHORT: Unusable = {
  unusable: 'is cut short (was the job killed while it was written?)',
  remedy: 'To skip that, let the test step run to its end.',
}

export const tooLarge = (
  bytes: number,
  remedy = 'To skip that, split the run into several jobs.',
): Unusable => ({
  unusable: `is larger than ${bytes / 2 ** 20} MiB, the most that Regreen reads`,
  remedy,
})

/** Enough of a file to tell what it is. It throws if the file cannot be read. */
export function startOf(file: string): string {
  const start = Buffer.alloc(2048)
  const descriptor = openSync(file, 'r')
  try {
    return decodeText(start.subarray(0, readSync(descriptor, start)))
  } finally {
    closeSync(descriptor)
  }
}
