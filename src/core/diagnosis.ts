/** What the error says is not there. A patch may show that the source only asked for the wrong thing. */
export type Missing =
  | { kind: 'module'; name: string; isDeclared: boolean }
  | { kind: 'program' | 'variable'; name: string }
  | { kind: 'service' }
  | { kind: 'certificate' }

export interface SuspectPackage {
  name: string
  installed: string
  /** The exact version that the last green run had, or that the base asks for. */
  lastGood?: string
}

/** What was found, in a form that an engine can act on. The kinds are in report.json, so none may change. */
export type DiagnosedCause =
  | { kind: 'dependency'; packages?: SuspectPackage[] }
  | { kind: 'environment'; missing?: Missing }
  | {
      kind: 'outdated-test' | 'not-repaired'
      /** A diff of tests that goes with it. It was run, but it is no fix and is never applied. */
      testPatch?: string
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
  /** Whether a run of the tests has shown what the summary says. */
  confirmed: boolean
  tests: string[]
  summary: string
  remedy: string
}

/** How a summary names a cause that no experiment has confirmed. Every view shows it as it is. */
export const asGuess = (cause: string) => `Unconfirmed guess: ${cause}`
