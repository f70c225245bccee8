/** What an error reports as missing. A patch may still show that the source asked for the wrong name. */
export type Missing =
  | { kind: 'module'; name: string; isDeclared: boolean }
  | { kind: 'program' | 'variable'; name: string }
  | { kind: 'service' }
  | { kind: 'certificate' }

export interface SuspectPackage {
  name: string
  installed: string
  /** The last release with which the tests pass. If unconfirmed, that of the last green run or of the base. */
  lastGood?: string
  /** The release after `lastGood`, with which they fail. */
  firstBad?: string
  /** The day on which `firstBad` was published. */
  released?: string
  /** A URL from the package's metadata, and so untrusted. */
  changelog?: string
}

/** A diagnosis as data that an engine can act on. The kinds are in report.json, so none may change. */
export type DiagnosedCause =
  | { kind: 'dependency'; packages?: SuspectPackage[] }
  | { kind: 'environment'; missing?: Missing }
  | {
      kind: 'outdated-test' | 'not-repaired'
      /** A suggested change to the tests. It was run, but does not count as a fix and is never applied. */
      testPatch?: string
      /** Whether the change that fails the tests looks intended, or the evidence does not decide. */
      intent?: 'intended' | 'unclear'
    }
  | {
      kind:
        | 'native-code'
        | 'preexisting'
        | 'timeout'
        | 'flaky'
        | 'not-reproduced'
        | 'isolation'
        | 'not-tests'
        | 'other-shard'
        | 'incomplete'
        | 'no-suspect'
        | 'ambiguous'
    }

export type Diagnosis = DiagnosedCause & {
  /** Whether a test run has confirmed the summary. */
  confirmed: boolean
  tests: string[]
  summary: string
  remedy: string
  /** Edits with which the tests pass, but that are not offered. */
  leads?: { explanation: string; diff: string }[]
}

/** Labels a cause that no experiment has confirmed. Every view of the report shows this text unchanged. */
export const asGuess = (cause: string) => `Unconfirmed guess: ${cause}`
