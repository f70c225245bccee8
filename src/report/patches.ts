import type { Diagnosis } from '../core/diagnosis.js'
import { confidenceOf } from '../core/doubts.js'
import { FIX_POLICY, type FixKind, kindOfFix } from '../core/fix-policy.js'
import { diffText } from '../core/patches/diff.js'
import { aroundDifference } from '../core/text/difference.js'
import type { Lesson } from '../memory/format.js'
import type { ProposalResult, Resolution } from './results.js'
import type { Report, ReportedFix, ReportedProposal } from './schema.js'

const MOST_CHANGES = 20
const LONGEST_VALUE = 70

export function reportFix(resolution: Resolution, lesson?: Lesson): ReportedFix {
  const { patch, engine, reverts, explanation, tests, doubts } = resolution
  return {
    diff: diffText(patch),
    engine,
    confidence: confidenceOf(doubts, FIX_POLICY[kindOfFix(resolution)].maxConfidence),
    reverts,
    explanation,
    tests,
    doubts: doubts.map(({ detail }) => detail),
    ...(lesson && { lesson }),
  }
}

export function reportProposal(proposal: ProposalResult, mask: (text: string) => string): ReportedProposal {
  const { kind, recommended, accompanies, patch, engine, explanation, verdict, changes } = proposal
  return {
    kind,
    recommended,
    ...(accompanies && { accompanies }),
    diff: diffText(patch),
    engine,
    confidence: confidenceOf(verdict.doubts, FIX_POLICY[kind].maxConfidence),
    explanation,
    tests: verdict.repaired,
    doubts: verdict.doubts.map(({ detail }) => detail),
    checks: verdict.checks,
    changes: changes?.slice(0, MOST_CHANGES).map(({ test, ...values }) => {
      const [before, after] = aroundDifference(mask(values.before), mask(values.after), LONGEST_VALUE)
      return { test, before, after }
    }),
  }
}

export function recommendedAmong(fixes: ReportedFix[], proposals: ReportedProposal[]): Report['recommended'] {
  const all = [
    ...fixes.map(({ tests }) => ({ kind: 'source', tests }) as const),
    ...proposals.filter((each) => each.recommended),
  ]
  return all.sort((a, b) => b.tests.length - a.tests.length)[0]?.kind ?? null
}

/** Whether a proposal should be taken: alone, or with the patch that it accompanies. */
export const isAdvised = ({ recommended, accompanies }: ReportedProposal) => recommended || !!accompanies

/** The kinds of patch that make up one migration, and so are applied together. Empty if there is none. */
export function migrationKinds({ fixes, proposals }: Pick<Report, 'fixes' | 'proposals'>): FixKind[] {
  if (!proposals.some(({ accompanies }) => accompanies)) return []
  const mayMigrate = ({ engine }: { engine: string }) => engine === 'migrate' || engine === 'agent'
  const parts = proposals.filter((each) => each.accompanies || (each.recommended && mayMigrate(each)))
  return [...(fixes.some(mayMigrate) ? ['source' as const] : []), ...parts.map(({ kind }) => kind)]
}

export function withTestPatch(diagnosis: Diagnosis, proposals: ReportedProposal[]): Diagnosis {
  const update = proposals.find(
    ({ kind, tests }) => kind === 'tests' && diagnosis.tests.some((id) => tests.includes(id)),
  )
  return update && diagnosis.kind === 'outdated-test' ? { testPatch: update.diff, ...diagnosis } : diagnosis
}
