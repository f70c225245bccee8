import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import { UserError } from '../core/errors.js'
import { FIX_KINDS, FIX_POLICY, type FixKind } from '../core/fix-policy.js'
import { shortHash } from '../core/hash.js'
import { statOfTarget } from '../core/system/paths.js'
import { parseJson } from '../core/text/text.js'
import { userCacheFolder } from '../options.js'
import { hashOf } from '../report/earlier-result.js'
import type { Result } from '../report/result-folder.js'
import { reportSchema } from '../report/schema.js'

/** Another run may have written to the same folder since, which the hash of its report shows. */
const pointerSchema = z.object({ folder: z.string(), report: z.string() })

const pointerFile = (root: string) => join(userCacheFolder(), 'last-runs', `${shortHash(root, 16)}.json`)

const bytesOf = (file: string) => (statOfTarget(file)?.isFile() ? readFileSync(file) : undefined)

export function noteLastRun(root: string, { folder, reportFile }: Result): void {
  mkdirSync(dirname(pointerFile(root)), { recursive: true })
  writeFileSync(pointerFile(root), JSON.stringify({ folder, report: hashOf(readFileSync(reportFile)) }))
}

/** The result in `folder`, or else that of the last run in the checkout. */
export function readLastRun(root: string, folder?: string): Result {
  const pointer = folder
    ? undefined
    : pointerSchema.safeParse(parseJson(bytesOf(pointerFile(root))?.toString() ?? '')).data
  const where = folder ?? pointer?.folder
  if (!where)
    throw new UserError(
      `Regreen has not run in ${root}.`,
      'Run regreen first, or set out to a result folder.',
    )
  const reportFile = join(where, 'report.json')
  const bytes = bytesOf(reportFile)
  const report = reportSchema.safeParse(parseJson(bytes?.toString() ?? '')).data
  if (!bytes || !report || (pointer && pointer.report !== hashOf(bytes)))
    throw new UserError(`The result in ${where} is gone, or has been replaced.`, 'Run regreen again.')
  const files = FIX_KINDS.map((kind): [FixKind, string] => [kind, join(where, FIX_POLICY[kind].file)])
  return {
    report,
    reportFile,
    folder: where,
    patchFiles: Object.fromEntries(files.filter(([, file]) => bytesOf(file))),
  }
}
