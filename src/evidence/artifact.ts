import { closeSync, openSync, readSync } from 'node:fs'
import { decodeText } from '../core/text/text.js'

/** Why a junit or coverage file cannot be used. */
export interface Unusable {
  /** Completes the sentence "FILE …". */
  unusable: string
  /** Replaces the default advice, which is to pass the file that pytest writes. */
  remedy?: string
}

export const CUT_SHORT: Unusable = {
  unusable: 'is cut short (was the job killed while it was written?)',
  remedy: 'To skip that, let the test step finish.',
}

export const tooLarge = (
  bytes: number,
  remedy = 'To skip that, split the run into several jobs.',
): Unusable => ({
  unusable: `is larger than ${bytes / 2 ** 20} MiB, the most that Regreen reads`,
  remedy,
})

/** The start of a file, enough to detect its format. Throws if the file cannot be read. */
export function startOf(file: string): string {
  const start = Buffer.alloc(2048)
  const descriptor = openSync(file, 'r')
  try {
    return decodeText(start.subarray(0, readSync(descriptor, start)))
  } finally {
    closeSync(descriptor)
  }
}
