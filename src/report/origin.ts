import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { ORIGIN_FILE } from './earlier-result.js'

const ORIGIN_VERSION = 1
export const LONGEST_NAME = 300

const name = z.string().max(LONGEST_NAME)

/** The job that a result folder is from. It only groups results into comments, so forgery is harmless. */
export const originSchema = z.object({
  version: z.literal(ORIGIN_VERSION),
  job: name,
  directory: name,
  /** The values of the job's matrix. Empty outside one. */
  leg: name,
  attempt: z.number(),
})

export type Origin = Omit<z.infer<typeof originSchema>, 'version'>

export function writeOrigin(folder: string, origin: Origin): void {
  writeFileSync(
    join(folder, ORIGIN_FILE),
    `${JSON.stringify({ version: ORIGIN_VERSION, ...origin }, null, 2)}\n`,
  )
}
