import type { Check } from '../core/checks.js'
import { isAmong } from '../core/collections.js'
import type { Diagnosis } from '../core/diagnosis.js'
import type { Doubt } from '../core/doubts.js'
import type { FixKind } from '../core/fix-policy.js'
import type {
  Candidate,
  Extent,
  Failure,
  FailureStatus,
  Fix,
  Patch,
  Rejection,
  ResultChange,
} from '../core/types.js'
import type { Lesson } from '../memory/format.js'
import type { DiagnosedFailure } from '../triage/diagnoser.js'
import type { Report, ReportedSuspect } from './schema.js'

/** What a command yields, stage by stage. The report is built from these, so a cancel loses nothing. */
export type StageResult =
  TriageResult | CauseResult | ProposalResult | DiagnosisResult | ReleaseResult | MemoryResult

/** What is failing. A later triage result replaces an earlier one. */
export interface TriageResult {
  stage: 'triage'
  tested: Partial<Report['tested']>
  /** `setAside` is the status of a test that does not fail every time, and so is not repaired. */
  failures: (Failure | { id: string; message?: string; setAside?: FailureStatus })[]
  /** Whether the whole suite ran, and no test of any shard failed. */
  isGreen: boolean
  suspects: ReportedSuspect[]
  diagnoses: Diagnosis[]
  /** The diagnoses of single failures, which a fix may still disprove. */
  findings: DiagnosedFailure[]
}

/** The result for a group of failures that may share a cause. */
export interface CauseResult {
  stage: 'cause'
  failures: string[]
  candidates: number
  /** Ranked again with the results of the engines' test runs. */
  suspects?: ReportedSuspect[]
  resolution?: Resolution
  diagnosis?: Diagnosis
  /** A model's patches of other kinds. */
  proposals?: ProposalResult[]
  /** No fix was searched for, because the change looks meant to fail these tests. */
  isMeant?: boolean
  /** The checks of the last patch that the gate refused. */
  refusedChecks?: Check[]
  /** Present where the engines found neither a fix nor a diagnosis. */
  effort?: Effort
}

/** A fix that is offered. */
export interface Resolution extends Candidate {
  /** The failures that it repairs, and that no earlier fix did. */
  tests: string[]
  /** Null when there is no base to compare with. */
  reverts: boolean | null
  doubts: Doubt[]
  /** This fix merged with all earlier ones, and the checks of that merged patch. */
  union: { patch: Patch; checks: Check[]; extent?: Extent }
  disproved: DiagnosedFailure[]
  /** Present where the fix is for tests that look outdated. */
  outdated?: Diagnosis
}

/** What the engines tried without success. */
export interface Effort {
  edits: number
  patches: number
  outOfTime: boolean
  /** Whether the search has left its unlikely edits for the end of the run. */
  canWiden?: boolean
  /** Edits that make the tests pass, but are too unlikely to be correct to offer. */
  doubtful?: Candidate[]
  refused?: Rejection
  /** Why a verified fix was left out. It completes "Regreen does not offer it, because it …". */
  conflict?: string
}

/** A verified patch that is no recommended fix of the source. */
export interface ProposalResult extends Fix {
  stage: 'proposal'
  kind: Exclude<FixKind, 'source'>
  recommended: boolean
  /** It is a part of one migration with the recommended patch. */
  accompanies?: boolean
  changes?: ResultChange[]
}

export interface DiagnosisResult {
  stage: 'diagnosis'
  diagnosis: Diagnosis
}

/** A release that is confirmed as the cause. It replaces every guess about the same tests. */
export interface ReleaseResult {
  stage: 'release'
  diagnosis: Diagnosis
}

/** One lesson for each fix, in the order of the fixes. */
export interface MemoryResult {
  stage: 'memory'
  lessons: Lesson[]
}

export function resultsOf<Stage extends StageResult['stage']>(stage: Stage, results: readonly StageResult[]) {
  return results.filter((result): result is Extract<StageResult, { stage: Stage }> => result.stage === stage)
}

export const resolutionsIn = (results: readonly StageResult[]) =>
  resultsOf('cause', results).flatMap(({ resolution }) => resolution ?? [])

/** All the fixes as one patch. */
export const offeredPatch = (results: readonly StageResult[]) => resolutionsIn(results).at(-1)?.union.patch

/** One of each kind, since each kind has one file. */
export function proposalsIn(results: readonly StageResult[]): ProposalResult[] {
  const ofModel = resultsOf('cause', results).flatMap(({ proposals = [] }) => proposals)
  // Once the source is fixed, a bound or an update for the same tests is only the alternative.
  const isFixed = isAmong(resolutionsIn(results).flatMap(({ tests }) => tests))
  const isNeedless = ({ verdict, isMigration }: ProposalResult) =>
    !isMigration && verdict.repaired.every(isFixed)
  const isMigrated = isAmong(
    ofModel.flatMap(({ isMigration, verdict }) => (isMigration ? verdict.repaired : [])),
  )
  const standingOf = ({ recommended, accompanies }: ProposalResult) => Number(recommended || !!accompanies)
  // The model has seen the other engines' proposals, so of two equal ones its own is taken.
  const all = [...ofModel, ...resultsOf('proposal', results)]
    .map((each) =>
      isNeedless(each) ||
      (each.kind === 'requirements' && each.verdict.repaired.every((id) => isFixed(id) || isMigrated(id)))
        ? { ...each, recommended: false }
        : each,
    )
    .sort((a, b) => standingOf(b) - standingOf(a) || b.verdict.repaired.length - a.verdict.repaired.length)
  return all.filter((each) => all.find(({ kind }) => kind === each.kind) === each)
}

export const offeredPatches = (results: readonly StageResult[]): Partial<Record<FixKind, Patch>> => ({
  source: offeredPatch(results),
  ...Object.fromEntries(proposalsIn(results).map(({ kind, patch }) => [kind, patch])),
})
