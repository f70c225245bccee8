import type { FixKind } from '../../../core/fix-policy.js'
import type { Cause, Observed } from '../../../core/types.js'
import type { TestSource } from '../../../source/test-source.js'
import type { Issue } from './issue.js'

export interface ChangeBriefing {
  /** What the author says that it is for. */
  stated: string[]
  /** The most relevant first: those that fail the tests, then its edits of tests and docs, and then the rest. */
  hunks: { file: string; diff: string; isCulprit: boolean }[]
  /** The functions whose signature or returned value it changes. */
  reshaped: string[]
  /** What is known of a failing test, such as that the change adds it. */
  noteOn(test: string): string | undefined
}

/** The best patch of the model-free engines. */
export interface Fallback {
  kind: FixKind
  diff: string
  doubts: string[]
}

/** What is known before the model is asked. */
export interface Briefing extends Cause {
  /** Sentences about the project and the run's limits. */
  facts: string[]
  sourceOfTest: (id: string) => TestSource | undefined
  isTestCode: (path: string) => boolean
  observed?: Observed
  change?: ChangeBriefing
  /** What experiments have confirmed, such as a bad release. */
  findings?: string[]
  /** The data files that the failing tests' modules name. */
  data: string[]
  issue?: Issue
  /** The test that was written from the issue. It is not in the source index. */
  newTest?: string
  fallback?: Fallback
  /** What the search has found out. */
  leads?: string[]
  /** The steps that earlier repairs suggest. */
  plan?: string[]
}
