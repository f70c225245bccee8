export type Confidence = 'high' | 'medium' | 'low'

/** The highest confidence that each doubt allows. Only a patch without doubts is `high`. */
export const CONFIDENCE_CAP = {
  // Verification is incomplete.
  'partial-suite': 'medium',
  'tests-left-out': 'medium',
  'refused-write': 'medium',
  'failed-once': 'medium',
  'partial-coverage': 'medium',
  'behaviour-not-compared': 'medium',
  'seeds-not-tried': 'medium',
  'no-judge': 'medium',
  'test-from-issue': 'medium',
  'stale-lock': 'medium',
  'old-release-not-run': 'medium',
  'no-coverage': 'low',
  'passed-in-ci': 'low',
  'targets-still-fail': 'low',

  // The patch may do more, or less, than fix the bug.
  'changes-files': 'medium',
  'lost-coverage': 'medium',
  'untested-code': 'medium',
  'loosened-check': 'medium',
  'possible-cheat': 'medium',
  'changes-other-results': 'medium',
  'depends-on-time-zone': 'medium',
  'hides-error': 'medium',
  'unreviewed-code': 'medium',
  'weak-support': 'medium',
  'other-meaning': 'medium',
  'judge-doubts': 'low',
  'judge-rejects': 'low',

  // The maintainer may want another change.
  reverts: 'medium',
  'needs-new-release': 'medium',
  'no-base-contrast': 'low',
  'works-around-change': 'low',
  'replaces-missing-name': 'medium',
  'source-may-be-right': 'medium',
  'source-probably-right': 'low',
} as const satisfies Record<string, Confidence>

/** A reason to trust an accepted patch less. */
export interface Doubt {
  code: keyof typeof CONFIDENCE_CAP
  /** A whole sentence, for the report. */
  detail: string
}

export function confidenceOf(doubts: readonly Doubt[], atMost: Confidence = 'high'): Confidence {
  const caps = [atMost, ...doubts.map(({ code }) => CONFIDENCE_CAP[code])]
  return caps.includes('low') ? 'low' : caps.includes('medium') ? 'medium' : 'high'
}
