import { isAmong } from '../../core/collections.js'
import { clip, count } from '../../core/text/words.js'
import { isAdvised } from '../patches.js'
import type { Report, ReportedDiagnosis, ReportedFailure, ReportedProposal } from '../schema.js'

/** What every view starts with, and what is left for the sections below it. */
export interface Lead {
  /** What broke, and why. */
  why: string
  /** What to do. */
  next: string
  /** The sentences that these two hold already. */
  said: Set<string>
}

const isOpen = ({ status }: ReportedFailure) => status !== 'fixed'

export function leadOf(report: Report): Lead {
  const { culprits, fixes, proposals, diagnoses, failures, conclusion } = report
  const [fix] = fixes
  const [diagnosis] = diagnoses
  if (conclusion === 'error' || conclusion === 'rejected')
    return { why: culprits[0]?.summary ?? '', next: '', said: new Set() }
  const isAboutFix = fix && report.recommended === 'source'
  const failure = failures.find((each) => (isAboutFix ? !isOpen(each) : isOpen(each)))
  const culprit = culprits.find(({ tests }) => failure && tests.includes(failure.id))
  const offered = [...fixes, ...proposals.filter(isAdvised)]
  const isOfRelease =
    diagnosis?.kind === 'dependency' && offered.some(({ engine }) => /^(migrate|bisect)$/.test(engine))
  const cause = isAboutFix && !isOfRelease ? fix.explanation : diagnosis?.summary
  const question = !isAboutFix && questionFor(proposals)
  const next =
    isAboutFix || offered.some(({ engine }) => engine === 'migrate') || isOfRelease
      ? nextFor(report)
      : question || diagnosis?.remedy || ''
  const why = [culprit?.summary ?? (failure && whatFails(failure, failures.length)), cause]
    .filter(Boolean)
    .join(' ')
  const said = [
    culprit?.summary,
    cause,
    isOfRelease || (question && diagnosis?.kind === 'outdated-test') ? diagnosis?.remedy : next,
  ]
  return { why, next, said: new Set(said.flatMap((each) => each || [])) }
}

function whatFails({ id, message }: ReportedFailure, failures: number): string {
  const said = message ? ` with \`${clip(message, 120).replaceAll('`', "'")}\`` : ''
  return `\`${clip(id, 150)}\` fails${said}${failures > 1 ? `, and ${failures - 1} more ${failures === 2 ? 'fails' : 'fail'}` : ''}.`
}

function nextFor({ fixes, proposals, failures }: Report): string {
  const update = proposals.find(({ kind, engine }) => kind === 'tests' && engine !== 'migrate')
  const patches = [...fixes, ...proposals.filter((each) => each !== update && isAdvised(each))]
  const isSure = patches.every(({ confidence }) => confidence === 'high')
  const step = `${isSure ? 'Apply' : 'Review and apply'} the ${patches.length === 1 ? 'patch' : `${patches.length} patches`} below.`
  if (update)
    return `${step} If the change is intended, ${updating(update)}${update.recommended ? '' : ' instead'}.`
  const isRepaired = isAmong(patches.flatMap(({ tests }) => tests))
  return failures.some(({ id, status }) => /^(unfixed|environment)$/.test(status) && !isRepaired(id))
    ? `${step} The other failures need more.`
    : step
}

const updating = ({ tests }: ReportedProposal) =>
  `update ${tests.length === 1 ? 'this test' : `these ${count(tests.length, 'test')}`}`

function questionFor(proposals: readonly ReportedProposal[]): string | undefined {
  const [update, revert] = ['tests', 'revert'].map((wanted) => proposals.find(({ kind }) => kind === wanted))
  if (!update || update.engine === 'migrate') return undefined
  const lines = revert?.diff.match(/^-(?!-- )/gm)?.length ?? 0
  const reverting =
    revert && `revert ${lines === 1 ? 'this line' : lines > 1 ? `these ${lines} lines` : 'it'}`
  return `If this change is intended, ${updating(update)}. If not, ${reverting ?? 'correct the source'}.`
}

/** What a diagnosis adds to what has been said, which then includes it. */
export function restOf({ summary, remedy }: ReportedDiagnosis, said: Set<string>): string[] {
  return [summary, remedy].filter((text) => said.size < said.add(text).size)
}

/** The failures whose details help: those that no fix repairs, and each detail once. */
export function explained({ failures, proposals }: Report, most: number): ReportedFailure[] {
  const isTabled = (id: string) =>
    proposals.some(({ tests, changes }) => changes?.length && tests.includes(id))
  const open = failures.filter((each) => isOpen(each) && each.detail && !isTabled(each.id))
  return open
    .filter(({ detail }, at) => open.findIndex((each) => each.detail === detail) === at)
    .slice(0, most)
}

/** A lead's diff without its headers and its context: a place, and the lines that change. */
export function briefDiff(diff: string): string {
  let [file, line] = ['', 0]
  return diff
    .split('\n')
    .flatMap((text, at, all) => {
      if (text.startsWith('+++ ') && all[at - 1]?.startsWith('--- ')) file = text.slice('+++ b/'.length)
      else if (text.startsWith('@@')) line = Number(/-(\d+)/.exec(text)?.[1])
      else if (text.startsWith(' ')) line++
      else if (/^[+-]/.test(text) && !all[at + 1]?.startsWith('+++ ')) {
        const place = /^[+-]/.test(all[at - 1] ?? '') ? [] : [`@@ ${file}:${line}`]
        line += Number(text.startsWith('-'))
        return [...place, text]
      }
      return []
    })
    .join('\n')
}
