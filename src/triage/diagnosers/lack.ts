import type { Failure } from '../../core/types.js'
import type { Certainty, FailureDiagnosis } from '../diagnoser.js'
import type { DiagnosisContext } from '../diagnosis-context.js'

export type Lack = Pick<
  Extract<FailureDiagnosis, { kind: 'environment' }>,
  'certainty' | 'cause' | 'remedy' | 'missing' | 'confirmation'
>

/** Recognizes one kind of missing thing. `said` is the failure's whole error text. */
export type EnvironmentSign = (
  said: string,
  failure: Failure,
  context: DiagnosisContext,
) => Lack | undefined | Promise<Lack | undefined>

/** If the base passed in the same environment, the change has a new requirement or a bug. */
export const unlessNew = (failure: Failure, context: DiagnosisContext): Certainty =>
  context.onBase(failure) === 'passed' ? 'possible' : 'strong'

export const firstGroup = (match: RegExpExecArray | null) => match?.slice(1).find(Boolean)

export const wordsOf = (text: string) => new Set(text.match(/\w+/g))

/** The start of a remedy, where the missing name is like one that exists. */
export const mayMean = (meant: string | undefined) =>
  meant ? `Check whether \`${meant}\` is meant. If not: ` : ''
