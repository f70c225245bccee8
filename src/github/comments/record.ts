import { z } from 'zod'
import { clip } from '../../core/text/words.js'
import { lessonSchema } from '../../memory/format.js'
import { marksOf } from '../../report/fix-ids.js'
import type { GatheredFix } from '../../report/received/gather.js'

// What Regreen posts starts with a marker line, and then a line that hides a record as JSON in base64.

const RECORD_VERSION = 1

/** GitHub takes 65,536 characters. Counting bytes errs on the safe side. */
export const LARGEST_BODY = 65_000

const MOST_FIXES = 20
const MOST_TESTS = 5
const FIXES_BYTES = 9000
const RECORD_LINE = /^<!-- regreen:record (\d+) ([\w+/=]+) -->$/

export const offeredFixSchema = z.object({
  id: z.string(),
  /** The commit that it was last offered for. */
  commit: z.string(),
  way: z.enum(['suggestion', 'diff', 'commit', 'pull-request']),
  /** Absent for a fix of the source. */
  kind: z.string().optional(),
  engine: z.string(),
  confidence: z.string(),
  reverts: z.boolean().nullable(),
  tests: z.array(z.string()),
  /** Each hunk as the hashes of its lines. If the fix was merged, the file contains the lines of `after`. */
  hunks: z.array(z.object({ path: z.string(), before: z.string(), after: z.string() })),
  /** Kept here so that an evicted memory can be rebuilt. */
  lesson: lessonSchema.optional().catch(undefined),
})

export type OfferedFix = z.infer<typeof offeredFixSchema>

export function offeredFix(fix: GatheredFix, commit: string, way: OfferedFix['way']): OfferedFix {
  const { id, kind, engine, confidence, reverts, lesson } = fix
  const tests = fix.tests.slice(0, MOST_TESTS).map((test) => clip(test, 150))
  return {
    id,
    commit,
    way,
    ...(kind !== 'source' && { kind }),
    engine,
    confidence,
    reverts,
    tests,
    hunks: marksOf(fix.diff),
    lesson,
  }
}

/** Adds to the fixes that were offered before. To fit, the oldest lose their lessons, then are dropped. */
export function withOffered(earlier: readonly OfferedFix[], added: readonly OfferedFix[]): OfferedFix[] {
  const bytesOf = (data: unknown) => Buffer.byteLength(JSON.stringify(data))
  const isLarge = (fix: OfferedFix) => bytesOf({ ...fix, lesson: undefined }) > FIXES_BYTES / 2
  const fixes = [
    ...earlier.filter(({ id }) => !added.some((fix) => fix.id === id)),
    ...added.map((fix) => (isLarge(fix) ? { ...fix, hunks: [] } : fix)),
  ].slice(-MOST_FIXES)
  for (const [at, fix] of fixes.entries()) {
    if (bytesOf(fixes) > FIXES_BYTES) fixes[at] = { ...fix, lesson: undefined }
  }
  while (bytesOf(fixes) > FIXES_BYTES) fixes.shift()
  return fixes
}

/** The marker and the record, then the text that `render` fits into the bytes that are left. */
export function bodyWith(marker: string, record: object, render: (mostBytes: number) => string): string {
  const head = `${marker}\n<!-- regreen:record ${RECORD_VERSION} ${Buffer.from(JSON.stringify(record)).toString('base64')} -->\n`
  return (head + render(LARGEST_BODY - head.length)).trimEnd()
}

/** Reads only the second line, where no untrusted text can appear. Undefined if missing, damaged or newer. */
export function recordIn<T>(body: string, schema: z.ZodType<T>): T | undefined {
  const [, version, data = ''] = RECORD_LINE.exec(body.split(/\r?\n/, 2)[1] ?? '') ?? []
  if (Number(version) !== RECORD_VERSION) return undefined
  try {
    return schema.parse(JSON.parse(Buffer.from(data, 'base64').toString()))
  } catch {
    return undefined
  }
}

/** What a reader sees of a body that has a record. */
export const textIn = (body: string) => body.replace(/^.*\r?\n.*\r?\n/, '')
