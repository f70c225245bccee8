import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { compareText } from '../core/collections.js'
import { codeOf } from '../core/errors.js'
import type { Progress } from '../core/progress.js'
import type { Installed } from '../runner/python/launch/installed.js'
import { isPython } from '../source/source-index.js'
import { replaceSharedFile } from '../workspace/files.js'
import type { Repository } from '../workspace/repository.js'

export const GREEN_RECORD_VERSION = 1

export const greenRecordFile = (cacheDir: string) => join(cacheDir, 'last-green.json')

const greenRunSchema = z.object({
  /** A hash of the Python files, which says whether the code has changed since. */
  source: z.string(),
  packages: z.record(z.string(), z.string()),
})

const recordSchema = z.object({
  version: z.literal(GREEN_RECORD_VERSION),
  environments: z.record(z.string(), greenRunSchema),
})

export type GreenRun = z.infer<typeof greenRunSchema>

/** The last green run of each environment. */
export type GreenRecord = Record<string, GreenRun>

/** The legs of a matrix get other versions of the same packages, and must not be compared. */
export const environmentKey = ({ python }: Installed) =>
  `${process.platform}-${python.split('.').slice(0, 2).join('.')}`

/** Empty if there is no record. Also empty, with a warning, if the record cannot be used. */
export function readGreenRecord(cacheDir: string, progress: Pick<Progress, 'warn'>): GreenRecord {
  const file = greenRecordFile(cacheDir)
  let problem = 'is damaged'
  try {
    const json = JSON.parse(readFileSync(file, 'utf8'))
    if (json?.version > GREEN_RECORD_VERSION) problem = 'was written by a newer Regreen'
    return recordSchema.parse(json).environments
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'ENOTDIR') {
      progress.warn(
        `${file} ${problem}, so the package versions that it holds were ignored. A green run replaces it.`,
      )
    }
    return {}
  }
}

export function writeGreenRecord(cacheDir: string, environments: GreenRecord): void {
  const record = { version: GREEN_RECORD_VERSION, environments }
  replaceSharedFile(greenRecordFile(cacheDir), `${JSON.stringify(record, null, 1)}\n`)
}

export async function hashOfSource(repository: Repository): Promise<string> {
  const files = (await repository.files()).filter(({ path }) => isPython(path))
  const hash = createHash('sha1')
  for (const { path, blob } of files.sort((a, b) => compareText(a.path, b.path)))
    hash.update(`${path}\0`).update(blob ?? repository.read(path) ?? '')
  return hash.digest('hex')
}
