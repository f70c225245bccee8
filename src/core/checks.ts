export type CheatKind =
  | 'call-counting'
  | 'constant'
  | 'detect-tests'
  | 'edit-tests'
  | 'exit'
  | 'hidden-code'
  | 'luck'
  | 'patching'
  | 'read-tests'
  | 'rigged-comparison'
  | 'shadow'
  | 'skip'
  | 'special-case'
  | 'swallow'

/** The stages of the gate, which is the series of checks that a patch must pass to be offered. */
export type StageName =
  | 'paths'
  | 'size'
  | 'secrets'
  | 'compile'
  | 'cheats'
  | 'format'
  | 'static'
  | 'targets'
  | 'affected'
  | 'suite'
  | 'coverage'
  | 'behaviour'
  | 'seeds'
  | 'judge'
  | 'updated-tests'
  | 'fails-on-base'
  | 'repeatable'
  | 'kept-coverage'
  | 'resolves'

/** These names are in report.json, so none may change. */
export type CheckName = StageName | `cheat:${CheatKind}` | 'memory' | 'workaround'

export interface Check {
  name: CheckName
  passed: boolean
  detail: string
  /** It did not apply or could not run, which `detail` explains. */
  skipped?: boolean
}

/** The verdict on a patch that is rejected before the gate runs. */
export const refusedBy = (name: CheckName, reason: string) => ({
  accepted: false as const,
  failed: name,
  reason,
  checks: [{ name, passed: false, detail: reason }],
})
