import type { Failure } from '../../core/types.js'
import type { Certainty, FailureDiagnosis } from '../diagnoser.js'
import type { DiagnosisContext } from '../diagnosis-context.js'

export type Lack = Pick<
  Extract<FailureDiagnosis, { kind: 'environment' }>,
  'certainty' | 'cause' | 'remedy' | 'missing' | 'confirmation'
>

/** Recognizes one kind of missing thing by all that the failure says. */
export type EnvironmentSign = (
  said: string,
  failure: Failure,
  context: DiagnosisContext,
) => Lack | undefined | Promise<Lack | undefined>

/** The base ran in the same environment. If it passed, the change has a new need, or a slip. */
export const unlessNew = (failure: Failure, context: DiagnosisContext): Certainty =>
  context.onBase(failure) === 'passed' ? 'possible' : 'strong'

export const firstGroup = (match: RegExpExecArray | null) => match?.slice(1).find(Boolean)

export const wordsOf = (text: string) => new Set(text.match(/\w+/g))

/** The start of a remedy, where the missing name is like one that exists. */
export const mayMean = (meant: string | undefined) =>
  meant ? `Check whether \`${meant}\` is meant. If not: ` : ''
