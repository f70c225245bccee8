import type { Check } from '../core/checks.js'
import type { Diagnosis } from '../core/diagnosis.js'
import type { Doubt } from '../core/doubts.js'
import type { Candidate, Extent, FailureStatus, Patch, Rejection } from '../core/types.js'
import type { Lesson } from '../memory/format.js'
import type { DiagnosedFailure } from '../triage/diagnoser.js'
import type { Report, ReportedSuspect } from './schema.js'

/** What a command yields, stage by stage. The report is built from these alone, so a cancel loses none of them. */
export type StageResult = TriageResult | CauseResult | DiagnosisResult | MemoryResult

/** What is failing. A later one takes the place of an earlier one. */
export interface TriageResult {
  stage: 'triage'
  tested: Partial<Report['tested']>
  /** `setAside` is the status of one that does not fail steadily, and so is not repaired. */
  failures: { id: string; message?: string; setAside?: FailureStatus }[]
  /** Whether the whole suite ran, and no test of any shard failed. */
  isGreen: boolean
  suspects: ReportedSuspect[]
  diagnoses: Diagnosis[]
  /** The diagnoses of single failures, which a fix may still disprove. */
  findings: DiagnosedFailure[]
}

/** What became of some failures that may share a cause. */
export interface CauseResult {
  stage: 'cause'
  failures: string[]
  candidates: number
  /** As the engines' runs have ranked them anew. */
  suspects?: ReportedSuspect[]
  resolution?: Resolution
  diagnosis?: Diagnosis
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
  /** This fix together with all earlier ones, and the proof of that patch. */
  union: { patch: Patch; checks: Check[]; extent?: Extent }
  disproved: DiagnosedFailure[]
  /** Present where the fix is for tests that look outdated. */
  outdated?: Diagnosis
}

/** What the engines tried in vain. */
export interface Effort {
  edits: number
  patches: number
  outOfTime: boolean
  /** Edits with which the tests pass, and which are too unlikely to offer. */
  doubtful?: Candidate[]
  refused?: Rejection
  /** Why a proven fix was left out. It completes "Regreen does not offer it, because it …". */
  conflict?: string
}

export interface DiagnosisResult {
  stage: 'diagnosis'
  diagnosis: Diagnosis
}

/** What the memory keeps of each fix, in their order. */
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
