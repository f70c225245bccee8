import { groupBy, isAmong, sum, without } from '../core/collections.js'
import type { Diagnosis } from '../core/diagnosis.js'
import type { Command } from '../core/settings.js'
import { clip, firstLine } from '../core/text/words.js'
import { diagnosesOf } from '../triage/diagnose.js'
import { type DiagnosedFailure, outlastsFix } from '../triage/diagnoser.js'
import { mergeAlike } from '../triage/merge.js'
import { detailOf } from './failure-detail.js'
import { recommendedAmong, reportFix, reportProposal, withTestPatch } from './patches.js'
import { type CauseResult, proposalsIn, resolutionsIn, resultsOf, type StageResult } from './results.js'
import { type Conclusion, REPORT_VERSION, type Report, type ReportedFailure } from './schema.js'
import { unrepaired } from './unrepaired.js'

/** What is known of a run, besides what its stages have found. */
export interface RunFacts
  extends Partial<
    Pick<Report, 'base' | 'model' | 'isolation' | 'shard' | 'warnings' | 'error' | 'culprits'>
  > {
  /** Hides secrets in a text that is about to be cut, after which they could not be recognized. */
  mask?: (text: string) => string
  command?: Command
  commit?: string | null
  usage?: Partial<Report['usage']>
  isOutOfTime?: boolean
  hasHitCostLimit?: boolean
  isCancelled?: boolean
}

const MOST_DETAILS = 50

/** A cause, with its failures that no fix repaired and no later attempt retried. */
type OpenCause = CauseResult & { left: string[] }

/** The only place that gives failures their status, and a run its conclusion. */
export function buildReport(results: readonly StageResult[], facts: RunFacts = {}): Report {
  const triage = resultsOf('triage', results).at(-1)
  const causes = resultsOf('cause', results)
  const resolutions = resolutionsIn(results)
  const lessons = resultsOf('memory', results).at(-1)?.lessons ?? []
  const isFixed = isAmong(resolutions.flatMap(({ tests }) => tests))
  const isOfRelease = isAmong(resultsOf('release', results).flatMap(({ diagnosis }) => diagnosis.tests))
  const disproved = resolutions.flatMap((resolution) => resolution.disproved)
  const findings = without(triage?.findings ?? [], disproved).filter(
    ({ failure, diagnosis }) => !isOfRelease(failure.id) && (!isFixed(failure.id) || outlastsFix(diagnosis)),
  )
  const statuses = new Map(
    findings.flatMap(({ failure, diagnosis: { status } }) => (status ? [[failure.id, status]] : [])),
  )
  const { mask = String } = facts
  const failures = (triage?.failures ?? []).map((failure, at): ReportedFailure => {
    const { id, message } = failure
    const detail = 'traceback' in failure && at < MOST_DETAILS && detailOf(failure, mask)
    return {
      id,
      status:
        ('setAside' in failure && failure.setAside) ||
        (isFixed(id) ? 'fixed' : isOfRelease(id) ? 'environment' : (statuses.get(id) ?? 'unfixed')),
      ...(message && { message: clip(firstLine(message), 200) }),
      ...(detail && { detail }),
    }
  })
  const proposals = proposalsIn(results).map((proposal) => reportProposal(proposal, mask))
  const fixes = resolutions.map((resolution, at) => reportFix(resolution, lessons[at]))
  const open = openCauses(causes, (id) => isFixed(id) || isOfRelease(id))
  const proof = resolutions.at(-1)?.union
  const conclusion = conclude(results, failures, facts)
  // Prefer the suspects of unrepaired failures, and otherwise those of the first fix.
  const suspects = [...open, ...causes].find((cause) => cause.suspects?.length)?.suspects
  return {
    version: REPORT_VERSION,
    conclusion,
    recommended: recommendedAmong(fixes, proposals),
    tested: {
      commit: facts.commit ?? null,
      python: null,
      ran: 0,
      total: 0,
      complete: false,
      ...triage?.tested,
      ...proof?.extent,
    },
    base: facts.base ?? null,
    model: facts.model ?? null,
    isolation: facts.isolation ?? null,
    shard: facts.shard ?? null,
    failures,
    culprits: facts.culprits ?? [],
    diagnoses: gatherDiagnoses(results, findings, open, !!facts.model).map((each) =>
      withTestPatch(each, proposals),
    ),
    suspects: suspects ?? triage?.suspects ?? [],
    fixes,
    proposals,
    checks: proof?.checks ?? causes.findLast((cause) => cause.refusedChecks)?.refusedChecks ?? [],
    warnings: facts.warnings ?? [],
    stopped: whyStopped(conclusion, open, facts),
    error: facts.error ?? null,
    usage: {
      seconds: 0,
      candidates: sum(causes.map((cause) => cause.candidates)),
      inputTokens: 0,
      outputTokens: 0,
      usd: 0,
      ...facts.usage,
    },
  }
}

export const emptyReport = () => buildReport([])

function openCauses(causes: CauseResult[], isSettled: (id: string) => boolean): OpenCause[] {
  const lastAttempts = new Map(causes.flatMap((cause) => cause.failures.map((id) => [id, cause])))
  const left = groupBy(
    [...lastAttempts.keys()].filter((id) => !isSettled(id)),
    (id) => lastAttempts.get(id),
  )
  return causes.flatMap((cause) => (left.has(cause) ? { ...cause, left: left.get(cause) ?? [] } : []))
}

function conclude(
  results: readonly StageResult[],
  failures: ReportedFailure[],
  { command, error }: RunFacts,
): Conclusion {
  const causes = resultsOf('cause', results)
  const hasOpen = failures.some(({ status }) => status === 'unfixed' || status === 'environment')
  if (causes.some(({ resolution }) => resolution)) return hasOpen ? 'partial' : 'fixed'
  if (proposalsIn(results).some(({ recommended }) => recommended)) return 'proposed'
  if (error) return 'error'
  if (command === 'locate' && hasOpen) return 'located'
  if (command === 'verify' && causes.some(({ refusedChecks }) => refusedChecks)) return 'rejected'
  if (causes.length > 0) return 'no-fix'
  if (failures.length === 0) return resultsOf('triage', results).at(-1)?.isGreen ? 'green' : 'no-fix'
  return failures.every(({ status }) => status === 'flaky' || status === 'order-dependent')
    ? 'flaky'
    : 'no-fix'
}

function whyStopped(conclusion: Conclusion, open: OpenCause[], facts: RunFacts): Report['stopped'] {
  if (facts.isCancelled) return 'cancelled'
  if (facts.hasHitCostLimit && conclusion !== 'fixed') return 'cost'
  const wasCutShort = open.some(({ effort }) => effort?.outOfTime)
  return wasCutShort || (facts.isOutOfTime && conclusion === 'no-fix') ? 'time' : null
}

/** Outdated tests come first, since they may make the other diagnoses irrelevant. */
function gatherDiagnoses(
  results: readonly StageResult[],
  findings: DiagnosedFailure[],
  open: OpenCause[],
  hasModel: boolean,
): Diagnosis[] {
  const hasStrongGuess = isAmong(
    findings.flatMap(({ failure, diagnosis }) => (diagnosis.certainty === 'strong' ? failure.id : [])),
  )
  const ofEngines = open.flatMap(({ left, effort, candidates, suspects = [] }) =>
    // If triage has a strong diagnosis and the engines had no candidates, that diagnosis is enough.
    effort && (candidates > 0 || !left.every(hasStrongGuess))
      ? unrepaired(left, effort, { hasSuspects: suspects.length > 0, hasModel })
      : [],
  )
  const all = [
    ...resolutionsIn(results).flatMap(({ outdated }) => outdated ?? []),
    ...resultsOf('release', results).map(({ diagnosis }) => diagnosis),
    ...resultsOf('diagnosis', results).map(({ diagnosis }) => diagnosis),
    ...diagnosesOf(findings),
    ...(resultsOf('triage', results).at(-1)?.diagnoses ?? []),
    ...resultsOf('cause', results).flatMap(({ diagnosis }) => diagnosis ?? []),
    ...ofEngines,
  ]
  const isOutdated = ({ kind }: Diagnosis) => Number(kind === 'outdated-test')
  return mergeAlike(all.sort((a, b) => isOutdated(b) - isOutdated(a)))
}
