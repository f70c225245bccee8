import { z } from 'zod'
import { FIX_KINDS } from '../core/fix-policy.js'
import type { FailureStatus } from '../core/types.js'
import { lessonSchema } from '../memory/format.js'

/** Fields may be added to report.json. None may be removed or change its meaning. */
export const REPORT_VERSION = 1

export const EXIT_CODES = {
  fixed: 0,
  green: 0,
  located: 0,
  partial: 1,
  proposed: 1,
  flaky: 1,
  'no-fix': 1,
  rejected: 1,
  error: 2,
}

export type Conclusion = keyof typeof EXIT_CODES

const MOST_FIXES = 50

const text = z.string()
const texts = z.array(text)
const amount = z.number().nonnegative()
const commit = text.regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/).nullable()
/** Later releases may add values. */
const word = text.regex(/^[a-z][a-z-]{0,40}$/)

const checks = z.array(
  z.object({ name: text, passed: z.boolean(), detail: text, skipped: z.boolean().optional() }),
)
const kind = z.enum(FIX_KINDS)

const patchFields = {
  diff: text,
  engine: word,
  confidence: z.enum(['high', 'medium', 'low']),
  explanation: text,
  /** The failures that it repairs. */
  tests: texts,
  /** Why the confidence is not high. */
  doubts: texts,
}

/** report.json from any release. Unknown fields are dropped, and fields added later need defaults. */
export const reportSchema = z.object({
  version: z.literal(REPORT_VERSION),
  conclusion: z.enum(Object.keys(EXIT_CODES) as Conclusion[]),
  /** The kind of patch that is recommended for the cause with the most failures. */
  recommended: kind.nullable().default(null),
  tested: z.object({
    commit,
    python: text.max(40).nullable(),
    command: text.optional(),
    ran: amount,
    total: amount,
    complete: z.boolean(),
  }),
  /** The commit that the change was compared with. */
  base: commit,
  model: text.nullable(),
  /** What the sandbox restricted. Null if no test ran. */
  isolation: z.object({ network: z.boolean(), files: z.boolean(), detail: text }).nullable(),
  /** `2/4`, where the run took only that share of the failures. */
  shard: text.regex(/^\d{1,4}\/\d{1,4}$/).nullable(),
  failures: z.array(
    z.object({
      id: text,
      status: word.transform((status) => status as FailureStatus),
      /** The first line of the failure message. */
      message: text.optional(),
      /** The part of the failure that explains it, where `message` does not. */
      detail: text.optional(),
    }),
  ),
  /** The parts of the change without which tests pass. */
  culprits: z.array(z.object({ tests: texts, summary: text, diff: text.optional() })).default([]),
  diagnoses: z.array(
    z.object({
      kind: word,
      confirmed: z.boolean().default(false),
      tests: texts,
      summary: text,
      remedy: text,
      testPatch: text.optional(),
      intent: word.optional(),
      /** Edits with which the tests pass, but that are not offered. */
      leads: z.array(z.object({ explanation: text, diff: text })).optional(),
      packages: z
        .array(
          z.object({
            name: text,
            installed: text,
            lastGood: text.optional(),
            firstBad: text.optional(),
            released: text.optional(),
            changelog: text.optional(),
          }),
        )
        .optional(),
    }),
  ),
  suspects: z.array(
    z.object({
      file: text,
      function: text,
      line: amount,
      score: z.number(),
      ochiai: z.number(),
      reasons: texts,
      /** The surrounding code, for the top suspects. Only lines that a failing test runs have a score. */
      excerpt: z
        .array(z.object({ line: amount, text, ochiai: z.number().optional(), suspicious: z.boolean() }))
        .optional(),
    }),
  ),
  fixes: z
    .array(
      z.object({
        ...patchFields,
        /** Null when there is no base to compare with. */
        reverts: z.boolean().nullable(),
        /** The lesson that the memory keeps. Absent if the `memory` option is off. */
        lesson: lessonSchema.optional().catch(undefined),
      }),
    )
    .max(MOST_FIXES),
  /** The verified patches that are not in fix.patch. */
  proposals: z
    .array(
      z.object({
        kind: kind.exclude(['source']),
        recommended: z.boolean(),
        /** It is a part of one migration with the recommended patch, and is applied with that. */
        accompanies: z.boolean().optional(),
        ...patchFields,
        checks,
        /** Some of the results that an update of the tests accepts. */
        changes: z.array(z.object({ test: text, before: text, after: text })).optional(),
      }),
    )
    .max(MOST_FIXES)
    .default([]),
  checks,
  warnings: texts,
  stopped: z.enum(['time', 'cost', 'cancelled']).nullable(),
  error: z.object({ cause: text, remedy: text }).nullable(),
  usage: z.object({
    seconds: amount,
    candidates: amount,
    inputTokens: amount,
    outputTokens: amount,
    usd: amount,
  }),
})

export type Report = z.infer<typeof reportSchema>
export type ReportedFailure = Report['failures'][number]
export type ReportedDiagnosis = Report['diagnoses'][number]
export type ReportedSuspect = Report['suspects'][number]
export type ExcerptLine = NonNullable<ReportedSuspect['excerpt']>[number]
export type ReportedFix = Report['fixes'][number]
export type ReportedProposal = Report['proposals'][number]
