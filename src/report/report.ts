import type { Check, Confidence, Diagnosis, EngineName, Extent, FailureStatus } from '../core/types.js'
import type { Lesson } from '../memory/format.js'

/** Fields may be added to report.json. None may be removed or change its meaning. */
export const REPORT_VERSION = 1

export type Conclusion = 'fixed' | 'green' | 'located' | 'partial' | 'flaky' | 'no-fix' | 'rejected' | 'error'

export const EXIT_CODES: Record<Conclusion, number> = {
  fixed: 0,
  green: 0,
  located: 0,
  partial: 1,
  flaky: 1,
  'no-fix': 1,
  rejected: 1,
  error: 2,
}

export interface ReportedFailure {
  id: string
  status: FailureStatus
  /** The first line of what the test said. */
  message?: string
}

export interface ExcerptLine {
  line: number
  text: string
  /** Absent if no failing test runs the line. */
  ochiai?: number
  suspicious: boolean
}

export interface ReportedSuspect {
  file: string
  function: string
  line: number
  score: number
  ochiai: number
  reasons: string[]
  /** The code around the line, for the first few suspects. */
  excerpt?: ExcerptLine[]
}

export interface ReportedFix {
  diff: string
  engine: EngineName
  confidence: Confidence
  /** Null when there is no base to compare with. */
  reverts: boolean | null
  explanation: string
  /** The failures that it repairs. */
  tests: string[]
  /** Why the confidence is not high. */
  doubts: string[]
  /** What the memory keeps of it. Absent if that is off. */
  lesson?: Lesson
}

export interface Report {
  version: typeof REPORT_VERSION
  conclusion: Conclusion
  tested: Extent & { commit: string | null; python: string | null; command?: string }
  /** The commit that the change was compared with. */
  base: string | null
  model: string | null
  /** What the test runs were kept from, and why if from nothing. Null if no test ran. */
  isolation: { network: boolean; files: boolean; detail: string } | null
  /** `2/4`, where the run took only that share of the failures. */
  shard: string | null
  failures: ReportedFailure[]
  diagnoses: Diagnosis[]
  suspects: ReportedSuspect[]
  fixes: ReportedFix[]
  checks: Check[]
  warnings: string[]
  stopped: 'time' | 'cost' | 'cancelled' | null
  error: { cause: string; remedy: string } | null
  usage: { seconds: number; candidates: number; inputTokens: number; outputTokens: number; usd: number }
}

export function emptyReport(): Report {
  return {
    version: REPORT_VERSION,
    conclusion: 'no-fix',
    tested: { commit: null, python: null, ran: 0, total: 0, complete: false },
    base: null,
    model: null,
    isolation: null,
    shard: null,
    failures: [],
    diagnoses: [],
    suspects: [],
    fixes: [],
    checks: [],
    warnings: [],
    stopped: null,
    error: null,
    usage: { seconds: 0, candidates: 0, inputTokens: 0, outputTokens: 0, usd: 0 },
  }
}
