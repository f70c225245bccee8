import { count, duration, listCode } from '../../core/text/words.js'
import type { ExcerptLine, Report, ReportedDiagnosis } from '../schema.js'

// Text that the Markdown and terminal views share. Backticks mark code.

const MOST_SUSPECTS_WITHOUT_FIX = 3

/** Views show these diagnoses first: if the tests are outdated, a fix is the less likely remedy. */
export const isOutdatedTest = ({ kind }: ReportedDiagnosis) => kind === 'outdated-test'

/** Whether the report is from a shard that got none of the failures, and so says nothing about them. */
export const isIdleShard = ({ diagnoses }: Report) => diagnoses.some(({ kind }) => kind === 'other-shard')

export function headline(report: Report): string {
  const outdated = new Set(report.diagnoses.filter(isOutdatedTest).flatMap(({ tests }) => tests)).size
  if (outdated === 0 || report.recommended === 'source') return conclusionInWords(report)
  const isUnclear = report.diagnoses.filter(isOutdatedTest).every(({ intent }) => intent === 'unclear')
  const lead = `${count(outdated, 'failing test')} ${isUnclear ? 'may be' : outdated === 1 ? 'looks' : 'look'} outdated`
  const others = report.failures.length - outdated
  return others > 0 ? `${lead}, of ${report.failures.length} that fail` : lead
}

function conclusionInWords(report: Report): string {
  const { conclusion, failures, fixes, proposals, tested, suspects, stopped, diagnoses } = report
  const failing = count(failures.length, 'failing test')
  const fixed = failures.filter(({ status }) => status === 'fixed').length
  const patch =
    fixes[0]?.engine === 'external' ? 'The patch is verified: it repairs' : 'A verified patch repairs'
  switch (conclusion) {
    case 'fixed':
    case 'partial':
      if (fixed < failures.length) return `${patch} ${fixed} of ${failing}`
      return `${patch} ${['the failing test', 'both failing tests'][fixed - 1] ?? `all ${failing}`}`
    case 'proposed':
      return `A verified update of the ${proposals[0]?.kind} repairs ${count(proposals[0]?.tests.length ?? 0, 'failing test')}`
    case 'green':
      return tested.ran > 0 ? `No test fails (${tested.ran} ran)` : 'No test fails'
    case 'located':
      return `${count(suspects.length, 'suspect')} for ${failing}`
    case 'flaky':
      return `Nothing to repair: ${failing} did not fail every time`
    case 'rejected':
      return 'The patch is rejected'
    case 'error':
      return 'Could not run'
    case 'no-fix':
      if (stopped === 'cancelled') return 'Cancelled before a fix was found'
      if (diagnoses.some(({ kind }) => kind === 'ambiguous')) return `Leads, but no fix, for ${failing}`
      if (failures.length > 0) return `No fix for ${failing}`
      if (isIdleShard(report)) return 'The failing tests belong to other shards'
      return stopped === 'time' ? 'No result in the time allowed' : 'No fix'
  }
}

/** What was tested, and where. `head` is the pull request's commit, and `legs` are those of a matrix. */
export function testedFacts({ tested, shard }: Report, head?: string, legs: readonly string[] = []): string {
  const commit = head ?? tested.commit
  const merged =
    tested.commit && tested.commit !== commit ? ` (with its base: ${shortCommit(tested.commit)})` : ''
  return facts(
    commit && `commit ${shortCommit(commit)}${merged}`,
    tested.python && `Python ${tested.python}`,
    legs.length > 0 && `matrix ${listCode(legs, 4)}`,
    shard && `shard ${shard}`,
    tested.ran > 0 &&
      (tested.complete ? count(tested.ran, 'test') : `${tested.ran} of ${count(tested.total, 'test')}`),
  )
}

export function usageFacts({ usage, model, isolation }: Report): string {
  return facts(
    isolation && isolationInWords(isolation),
    usage.candidates > 0 && `${count(usage.candidates, 'candidate')} tried`,
    usage.inputTokens > 0 && `\`${model}\`, ${count(usage.inputTokens + usage.outputTokens, 'token')}`,
    usage.usd > 0 && `${usage.usd.toFixed(3)} USD`,
    usage.seconds > 0 && duration(usage.seconds),
  )
}

/** For `locate`, and otherwise for the failures that have nothing better to start from. */
export function suspectsToShow({ suspects, conclusion, fixes, proposals, diagnoses }: Report, most: number) {
  const hasAnswer =
    conclusion === 'fixed' ||
    diagnoses.some(({ kind, confirmed }) => kind === 'dependency' && confirmed && fixes.length === 0) ||
    (fixes.length === 0 &&
      (proposals.some(({ kind }) => kind === 'tests') ||
        diagnoses.some(({ intent }) => intent === 'intended')))
  const scoring = suspects.filter(({ score }) => score >= 0.005)
  return hasAnswer ? [] : scoring.slice(0, conclusion === 'located' ? most : MOST_SUSPECTS_WITHOUT_FIX)
}

/** The checks that have run on a patch that is shown. */
export const checksToShow = ({ checks, fixes, proposals, conclusion }: Report) =>
  (fixes.length > 0 || conclusion === 'rejected' ? checks : (proposals[0]?.checks ?? [])).filter(
    ({ skipped }) => !skipped,
  )

/** The changelogs of the packages that are blamed. A package chooses its link, so only a plain one is shown. */
export const changelogsIn = ({ diagnoses }: Report) =>
  new Map(
    diagnoses
      .flatMap(({ packages = [] }) => packages)
      .flatMap(({ name, changelog = '' }) =>
        /^https:\/\/[\w.-]+(\/[\w./#%~+=-]*)?$/.test(changelog) ? [[name, changelog]] : [],
      ),
  )

export const PATCH_NAMES = {
  source: 'the fix',
  tests: 'the update of the tests',
  requirements: 'the update of the requirements',
  revert: 'the revert',
}

export const facts = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(' · ')

export const shortCommit = (commit: string) => `\`${commit.slice(0, 7)}\``

function isolationInWords({ network, files }: NonNullable<Report['isolation']>): string {
  const keptFrom = [network && 'network', files && 'files'].filter(Boolean).join(' and ')
  return keptFrom ? `${keptFrom} isolated` : 'not isolated'
}

/** Numbered lines, with the suspicious ones marked and a row of dots where lines are left out. */
export function excerptRows(excerpt: readonly ExcerptLine[]): { text: string; suspicious: boolean }[] {
  const width = String(excerpt.at(-1)?.line ?? 0).length
  return excerpt.flatMap(({ line, text, ochiai, suspicious }, at) => {
    const gap =
      at > 0 && excerpt[at - 1]?.line !== line - 1
        ? [{ text: `${' '.repeat(width + 6)}…`, suspicious: false }]
        : []
    const row = `${suspicious ? '>' : ' '} ${ochiai?.toFixed(2) ?? '    '} ${String(line).padStart(width)} | ${text}`
    return [...gap, { text: row.trimEnd(), suspicious }]
  })
}
