// What a result folder advises its reader to do.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { readJson } from '../cache.js'

const CONFIDENCES = ['high', 'medium', 'low']

// Only what is scored, and all of it optional, so that older bundles can be measured too.
const reportSchema = z.object({
  conclusion: z.string(),
  recommended: z.string().nullish(),
  fixes: z.array(z.object({ confidence: z.string() })).default([]),
  proposals: z
    .array(
      z.object({ kind: z.string(), recommended: z.boolean().nullish(), confidence: z.string().nullish() }),
    )
    .default([]),
  diagnoses: z.array(z.object({ kind: z.string(), intent: z.string().nullish() })).default([]),
})

export interface Advice {
  conclusion: string
  recommended: { kind: string; file: string; confidence: string } | null
  /** The path of tests.patch, whether it is recommended or not. */
  update: string | null
  /** For any of the causes, even beside a source fix. */
  recommendsUpdate: boolean
  takenForIntended: boolean
}

export const NO_ADVICE: Advice = {
  conclusion: 'error',
  recommended: null,
  update: null,
  recommendsUpdate: false,
  takenForIntended: false,
}

/** A patch file is the union of its parts, so it is as sure as the least sure of them. */
function leastSure(parts: { confidence?: string | null }[]): string {
  return CONFIDENCES.findLast((level) => parts.some((part) => part.confidence === level)) ?? 'low'
}

export async function readAdvice(out: string): Promise<Advice> {
  const report = reportSchema.parse(await readJson(join(out, 'report.json')))
  const [fix, update] = [join(out, 'fix.patch'), join(out, 'tests.patch')]
  const proposed = report.proposals.filter((each) => each.recommended)
  const kind = (proposed.find((each) => each.kind === report.recommended) ?? proposed[0])?.kind
  const proposal = kind && {
    kind,
    file: join(out, `${kind}.patch`),
    confidence: leastSure(proposed.filter((each) => each.kind === kind)),
  }
  const hasFix = existsSync(fix)
  const saysIntended = report.diagnoses.some(
    (each) => each.kind === 'outdated-test' && each.intent === 'intended',
  )
  return {
    conclusion: report.conclusion,
    recommended: hasFix
      ? { kind: 'source', file: fix, confidence: leastSure(report.fixes) }
      : proposal || null,
    update: existsSync(update) ? update : null,
    recommendsUpdate: report.recommended === 'tests' || proposed.some((each) => each.kind === 'tests'),
    takenForIntended: report.recommended === 'tests' || (!hasFix && saysIntended),
  }
}
