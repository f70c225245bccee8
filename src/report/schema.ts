import { z } from 'zod'
import type { FailureStatus } from '../core/types.js'
import { lessonSchema } from '../memory/format.js'
import { type Conclusion, EXIT_CODES, REPORT_VERSION, type Report } from './report.js'

const MOST_FIXES = 50

const text = z.string()
const texts = z.array(text)
const amount = z.number().nonnegative()
const commit = text.regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/).nullable()
/** Later releases may add values. */
const word = text.regex(/^[a-z][a-z-]{0,40}$/)

/** report.json as any release writes it. Unknown fields are dropped, and those added since the first have defaults. */
export const reportSchema: z.ZodType<Report> = z.object({
  version: z.literal(REPORT_VERSION),
  conclusion: z.enum(Object.keys(EXIT_CODES) as Conclusion[]),
  tested: z.object({
    commit,
    python: text.max(40).nullable(),
    command: text.optional(),
    ran: amount,
    total: amount,
    complete: z.boolean(),
  }),
  base: commit.default(null),
  model: text.nullable().default(null),
  isolation: z.object({ network: z.boolean(), files: z.boolean(), detail: text }).nullable().default(null),
  shard: text
    .regex(/^\d{1,4}\/\d{1,4}$/)
    .nullable()
    .default(null),
  failures: z.array(
    z.object({
      id: text,
      status: word.transform((status) => status as FailureStatus),
      message: text.optional(),
    }),
  ),
  diagnoses: z.array(
    z.object({
      kind: word,
      confirmed: z.boolean().default(false),
      tests: texts,
      summary: text,
      remedy: text,
      testPatch: text.optional(),
    }),
  ),
  suspects: z.array(
    z.object({
      file: text,
      function: text,
      line: amount,
      score: z.number(),
      ochiai: z.number(),
      reasons: texts.default([]),
      excerpt: z
        .array(z.object({ line: amount, text, ochiai: z.number().optional(), suspicious: z.boolean() }))
        .optional(),
    }),
  ),
  fixes: z
    .array(
      z.object({
        diff: text,
        engine: z.enum(['search', 'agent', 'external']),
        confidence: z.enum(['high', 'medium', 'low']),
        reverts: z.boolean().nullable(),
        explanation: text,
        tests: texts.default([]),
        doubts: texts.default([]),
        lesson: lessonSchema.optional().catch(undefined),
      }),
    )
    .max(MOST_FIXES),
  checks: z.array(z.object({ name: text, passed: z.boolean(), detail: text })),
  warnings: texts,
  stopped: z.enum(['time', 'cost', 'cancelled']).nullable(),
  error: z.object({ cause: text, remedy: text }).nullable().default(null),
  usage: z.object({
    seconds: amount,
    candidates: amount,
    inputTokens: amount,
    outputTokens: amount,
    usd: amount,
  }),
})
