import type { StageName } from './checks.js'
import type { Confidence } from './doubts.js'

/** `test-support` is everything else that belongs to the tests: conftest.py, helpers and data. */
export type FileRole =
  'source' | 'test' | 'test-support' | 'snapshot' | 'manifest' | 'config' | 'workflow' | 'docs'

export type RoleOf = (path: string) => FileRole

export const TEST_ROLES: readonly FileRole[] = ['test', 'test-support', 'snapshot']

export interface FixPolicy {
  mayEdit: readonly FileRole[]
  /** The gate runs them in this order, and stops at the first that fails. The cheapest come first. */
  checks: readonly StageName[]
  maxConfidence: Confidence
  /** Whether a patch of `high` confidence may be committed without anyone's review. */
  mayCommit: boolean
}

const SOURCE: FixPolicy = {
  mayEdit: ['source', 'docs'],
  checks: [
    'paths',
    'size',
    'secrets',
    'compile',
    'cheats',
    'static',
    'targets',
    'affected',
    'suite',
    'coverage',
    'behaviour',
    'seeds',
    'judge',
  ],
  maxConfidence: 'high',
  mayCommit: true,
}

/** The rules for each kind of patch. The gate and the publisher both read them. */
export const FIX_POLICY = {
  source: SOURCE,
  revert: { ...SOURCE, maxConfidence: 'medium', mayCommit: false },
  tests: {
    mayEdit: TEST_ROLES,
    checks: ['paths', 'size', 'secrets', 'compile', 'updated-tests'],
    maxConfidence: 'medium',
    mayCommit: false,
  },
} satisfies Record<string, FixPolicy>

export type FixKind = keyof typeof FIX_POLICY

/** A source patch that reverts part of the change under test follows the rules for `revert`. */
export const kindOfFix = ({ reverts }: { reverts: boolean | null }): FixKind =>
  reverts ? 'revert' : 'source'
