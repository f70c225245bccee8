import { groupBy, range, sum } from '../../core/collections.js'
import type { FixKind } from '../../core/fix-policy.js'
import { listSome } from '../../core/text/words.js'
import { idOfDiff } from '../fix-ids.js'
import type { Origin } from '../origin.js'
import { isAdvised, migrationKinds, recommendedAmong } from '../patches.js'
import type { Conclusion, Report, ReportedDiagnosis, ReportedFailure, ReportedFix } from '../schema.js'
import { isIdleShard } from '../views/wording.js'

/** The result of one matrix leg or shard of a job. */
export interface JobResult {
  report: Report
  origin: Origin
  /** The content of each kind's file. */
  patches: Partial<Record<FixKind, Buffer>>
}

/** A fix or a proposal. */
export interface GatheredFix extends ReportedFix {
  kind: FixKind
  id: string
  /** The results that contain this fix. */
  from: [JobResult, ...JobResult[]]
}

/** Several results as one report, without duplicates. */
export interface Gathered {
  results: JobResult[]
  report: Report
  /** The recommended patches, of every kind. */
  fixes: GatheredFix[]
  alternatives: GatheredFix[]
  /** True if no run tested all the fixes together. */
  isApart: boolean
}

/** If no result has a fix, the merged conclusion is the first of these that any result has. */
const PRECEDENCE: Conclusion[] = ['proposed', 'no-fix', 'rejected', 'error', 'flaky', 'located', 'green']

/** Diagnoses that only say that no patch was found. Another leg's patch makes them obsolete. */
const NO_PATCH_KINDS = new Set(['not-repaired', 'no-suspect', 'ambiguous'])

/** Names a result's matrix leg or shard. Empty if the result is for the whole job. */
export const legOf = ({ origin, report }: JobResult) =>
  origin.leg || (report.shard ? `shard ${report.shard}` : '')

/** A rerun's result replaces that of the attempt before it. */
export function latestAttempts(results: readonly JobResult[]): JobResult[] {
  const byLeg = groupBy(results, (result) =>
    JSON.stringify([result.origin.job, result.origin.directory, legOf(result)]),
  )
  return [...byLeg.values()].flatMap((attempts) => {
    const last = Math.max(...attempts.map(({ origin }) => origin.attempt))
    return attempts.filter(({ origin }) => origin.attempt === last)
  })
}

/** There must be at least one result. */
export function gather(given: readonly JobResult[]): Gathered {
  // If two legs repair the same tests differently, prefer the leg that repairs more tests.
  const results = given.toSorted((a, b) => repairedBy(b.report) - repairedBy(a.report))
  const reports = results.map(({ report }) => report)
  const fixes = distinctFixes(results, (report) => [
    ...report.fixes.map((fix) => ({ ...fix, kind: 'source' as const })),
    ...proposalsOf(report, true),
  ])
  const alternatives = distinctFixes(results, (report) => proposalsOf(report, false)).filter(
    ({ kind }) => !fixes.some((fix) => fix.kind === kind),
  )
  const isApart = !results.some((result) => fixes.every(({ from }) => from.includes(result)))
  return {
    results,
    fixes,
    alternatives,
    isApart,
    report: reports.length === 1 ? (reports[0] as Report) : merge(reports, [...fixes, ...alternatives]),
  }
}

const repairedBy = ({ failures }: Report) => failures.filter(({ status }) => status === 'fixed').length

const proposalsOf = ({ proposals }: Report, recommended: boolean) =>
  proposals
    .filter((each) => isAdvised(each) === recommended)
    .map((each) => ({ ...each, reverts: each.kind === 'revert' }))

function distinctFixes(
  results: readonly JobResult[],
  patchesOf: (report: Report) => Omit<GatheredFix, 'id' | 'from'>[],
): GatheredFix[] {
  const fixes: GatheredFix[] = []
  for (const result of results) {
    const siblings = fixes.filter(({ from }) => from[0].origin.directory === result.origin.directory)
    for (const fix of patchesOf(result.report)) {
      const rivals = siblings.filter(({ kind }) =>
        migrationKinds(result.report).includes(fix.kind)
          ? kind === fix.kind
          : (kind === 'revert') === (fix.kind === 'revert'),
      )
      const repaired = new Set(rivals.flatMap(({ tests }) => tests))
      const id = idOfDiff(fix.diff)
      const same = fixes.find((known) => known.id === id)
      if (same) {
        same.from.push(result)
        same.tests = [...new Set([...same.tests, ...fix.tests])]
      } else if (fix.tests.length === 0 || fix.tests.some((test) => !repaired.has(test))) {
        fixes.push({ ...fix, id, from: [result] })
      }
    }
  }
  return fixes
}

/** Drops green legs and shards without failures, unless no other reports exist: they add nothing. */
function informativeReports(all: Report[]): Report[] {
  const red = all.filter(({ conclusion }) => conclusion !== 'green')
  return [red.filter((report) => !isIdleShard(report)), red].find((some) => some.length > 0) ?? all
}

function merge(all: Report[], gathered: GatheredFix[]): Report {
  const reports = informativeReports(all)
  const first = reports.find(({ tested }) => tested.python) ?? (reports[0] as Report)
  const fixes = gathered.flatMap(({ id: _, from: __, kind, ...fix }) => (kind === 'source' ? fix : []))
  const proposals = gathered.flatMap(({ diff, tests, from }) =>
    from[0].report.proposals.filter((each) => each.diff === diff).map((each) => ({ ...each, tests })),
  )
  const repaired = new Set(fixes.flatMap(({ tests }) => tests))
  const failures = distinctFailures(reports, repaired)
  const total = (key: keyof Report['usage']) => sum(reports.map(({ usage }) => usage[key]))
  const errors = reports.flatMap(({ error }) => error ?? [])
  const isLeft = errors.length > 0 || failures.some(isOpen)
  const conclusion =
    fixes.length > 0
      ? isLeft
        ? 'partial'
        : 'fixed'
      : (PRECEDENCE.find((some) => reports.some((report) => report.conclusion === some)) ?? 'no-fix')
  const unfixedFirst = reports.toSorted((a, b) => a.fixes.length - b.fixes.length)
  return {
    ...first,
    conclusion,
    recommended: recommendedAmong(fixes, proposals),
    shard: null,
    fixes,
    proposals,
    culprits: distinct(
      reports.flatMap(({ culprits }) => culprits),
      ({ summary }) => summary,
    ),
    failures,
    diagnoses: distinctDiagnoses(reports, repaired),
    suspects: distinct(
      unfixedFirst.flatMap(({ suspects }) => suspects),
      (suspect) => `${suspect.file}:${suspect.function}`,
    ),
    warnings: [
      ...new Set([
        ...(conclusion === 'error'
          ? []
          : errors.map(({ cause }) => `One of the jobs could not run: ${cause}`)),
        ...reports.flatMap(({ warnings }) => warnings),
      ]),
    ],
    stopped: reports.find(({ stopped }) => stopped)?.stopped ?? null,
    error: conclusion === 'error' ? (errors[0] ?? null) : null,
    usage: {
      seconds: Math.max(...reports.map(({ usage }) => usage.seconds)),
      candidates: total('candidates'),
      inputTokens: total('inputTokens'),
      outputTokens: total('outputTokens'),
      usd: total('usd'),
    },
  }
}

const isOpen = ({ status }: ReportedFailure) => status === 'unfixed' || status === 'environment'

/** A failure that one leg calls flaky may be real on another. */
function distinctFailures(reports: Report[], repaired: ReadonlySet<string>): ReportedFailure[] {
  const all = reports.flatMap(({ failures }) => failures)
  const realFirst = all.toSorted((a, b) => Number(isOpen(b)) - Number(isOpen(a)))
  return distinct(realFirst, ({ id }) => id).map((failure) =>
    repaired.has(failure.id) ? { ...failure, status: 'fixed' } : failure,
  )
}

function distinctDiagnoses(reports: Report[], repaired: ReadonlySet<string>): ReportedDiagnosis[] {
  const isObsolete = ({ kind, tests }: ReportedDiagnosis) =>
    NO_PATCH_KINDS.has(kind) && tests.length > 0 && tests.every((id) => repaired.has(id))
  const standing = reports.flatMap(({ diagnoses }) => diagnoses).filter((diagnosis) => !isObsolete(diagnosis))
  return distinct(standing, ({ kind, tests }) => JSON.stringify([kind, tests.toSorted()]))
}

const distinct = <T>(items: T[], keyOf: (item: T) => string) =>
  [...groupBy(items, keyOf).values()].map(([first]) => first as T)

/** Lists the shards that have no result, such as "2/4 and 3/4". */
export function missingShards(results: readonly JobResult[]): string | undefined {
  const present = results.flatMap(({ report }) => report.shard ?? [])
  const of = Math.max(0, ...present.map((shard) => Number(shard.split('/')[1])))
  return (
    listSome(
      range(1, of)
        .map((number) => `${number}/${of}`)
        .filter((shard) => !present.includes(shard)),
    ) || undefined
  )
}
