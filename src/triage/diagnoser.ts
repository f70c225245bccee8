import type { DiagnosedCause, Missing } from '../core/diagnosis.js'
import type { Failure, FailureStatus, Patch } from '../core/types.js'
import type { DiagnosisContext } from './diagnosis-context.js'

/**
 * How a diagnosis affects the repair:
 * - `strong`: if confirmed, no repair is tried. Otherwise one is, and a patch has `low` confidence.
 * - `likely`: a repair is tried, and a patch has at most `medium` confidence.
 * - `possible`: the same, but the diagnosis is reported only if no patch is found.
 * - `aside`: it is reported, but does not lower a patch's confidence.
 */
export type Certainty = 'strong' | 'likely' | 'possible' | 'aside'

/** An experiment that confirms a diagnosis for each test that passes in it. */
export interface Confirmation {
  environment?: NodeJS.ProcessEnv
  patch?: Patch
  /** A sentence that says what was seen. */
  evidence: string
}

/** Why a test fails, other than by an ordinary bug. Failures with the same remedy share a diagnosis. */
export type FailureDiagnosis = DiagnosedCause & {
  certainty: Certainty
  /** An experiment has shown the cause. Without one, it is a guess. */
  confirmed?: boolean
  confirmation?: Confirmation
  /** The failure's status while it is unrepaired. */
  status?: FailureStatus
  /** Whole sentences, which name no test. */
  cause: string
  remedy: string
}

export type Diagnoser = (
  failure: Failure,
  context: DiagnosisContext,
) => FailureDiagnosis | undefined | Promise<FailureDiagnosis | undefined>

export interface DiagnosedFailure {
  failure: Failure
  diagnosis: FailureDiagnosis
}

export const stopsRepair = ({ certainty, confirmed }: FailureDiagnosis) =>
  certainty === 'strong' && !!confirmed

export const missingIn = (diagnosis: FailureDiagnosis): Missing | undefined =>
  diagnosis.kind === 'environment' ? diagnosis.missing : undefined

/** Whether a diagnosis is still worth reporting after its failure is repaired. */
export const outlastsFix = ({ kind, certainty }: FailureDiagnosis) =>
  certainty === 'strong' || certainty === 'likely' || kind === 'preexisting'
