import type { StageName } from './checks.js'
import type { Confidence } from './doubts.js'

/** `test-support` is everything else that belongs to the tests: conftest.py, helpers and data. */
export type FileRole =
  'source' | 'test' | 'test-support' | 'snapshot' | 'manifest' | 'config' | 'workflow' | 'docs'

export type RoleOf = (path: string) => FileRole

export const TEST_ROLES: readonly FileRole[] = ['test', 'test-support', 'snapshot']

export type FixKind = 'source' | 'tests' | 'requirements' | 'revert'

export interface FixPolicy {
  mayEdit: readonly FileRole[]
  /** Roles of files in which it may edit the doctest examples, and nothing else. */
  mayEditExamples?: readonly FileRole[]
  /** The name of its file in the result folder. */
  file: string
  /** How many times `max-patch-lines` it may change. */
  sizeFactor: number
  /** The gate runs them in this order, and stops at the first that fails. The cheapest come first. */
  checks: readonly StageName[]
  maxConfidence: Confidence
  /** Whether a patch of `high` confidence may be committed without anyone's review. */
  mayCommit: boolean
}

const SOURCE: FixPolicy = {
  mayEdit: ['source', 'docs'],
  file: 'fix.patch',
  sizeFactor: 1,
  checks: [
    'paths',
    'size',
    'secrets',
    'compile',
    'cheats',
    'format',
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
export const FIX_POLICY: Record<FixKind, FixPolicy> = {
  source: SOURCE,
  tests: {
    mayEdit: TEST_ROLES,
    mayEditExamples: ['source', 'docs'],
    file: 'tests.patch',
    sizeFactor: 10,
    checks: [
      'paths',
      'size',
      'secrets',
      'compile',
      'updated-tests',
      'format',
      'fails-on-base',
      'repeatable',
      'kept-coverage',
      'suite',
    ],
    maxConfidence: 'medium',
    mayCommit: false,
  },
  requirements: {
    mayEdit: ['manifest'],
    file: 'requirements.patch',
    // A lock file has a line for each wheel.
    sizeFactor: Number.POSITIVE_INFINITY,
    checks: ['paths', 'secrets', 'resolves', 'suite'],
    maxConfidence: 'medium',
    mayCommit: false,
  },
  revert: {
    mayEdit: SOURCE.mayEdit,
    file: 'revert.patch',
    sizeFactor: 10,
    // The base has run this code, so it only has to fit the rest of the change.
    checks: ['paths', 'size', 'secrets', 'compile', 'suite'],
    maxConfidence: 'medium',
    mayCommit: false,
  },
}

export const FIX_KINDS = Object.keys(FIX_POLICY) as FixKind[]

/** A source patch that reverts part of the change under test follows the rules for `revert`. */
export const kindOfFix = ({ reverts }: { reverts: boolean | null }): FixKind =>
  reverts ? 'revert' : 'source'
