import { FIX_KINDS, FIX_POLICY, type FixKind } from '../../core/fix-policy.js'
import { clip, count } from '../../core/text/words.js'
import { isAdvised } from '../patches.js'
import type { Report, ReportedDiagnosis, ReportedFix, ReportedProposal, ReportedSuspect } from '../schema.js'
import { codeBlock, codeSpan, prose, tableRow } from './escape.js'
import { briefDiff, explained, leadOf, restOf } from './lead.js'
import {
  changelogsIn,
  checksToShow,
  excerptRows,
  facts,
  headline,
  PATCH_NAMES,
  suspectsToShow,
  testedFacts,
  usageFacts,
} from './wording.js'

const MOST_ROWS = 10
const MOST_CHANGES = 5
const MOST_SUSPECTS = 5
const MOST_NOTES = 30
const LONGEST_SENTENCE = 1000

/** What a page shows in addition to the report. Notes are Markdown, so the caller must escape them. */
export interface View {
  /** The pull request's commit, where a merge of it was tested. */
  head?: string
  /** The legs of the matrix that the report comes from. */
  legs?: readonly string[]
  /** Warnings shown at the top of the page. */
  cautions?: readonly string[]
  /** Where each patch was delivered, by its diff. */
  patchNotes?: ReadonlyMap<string, string>
  /** Paragraphs after the fixes. */
  notes?: readonly string[]
  applyCommands?: Partial<Record<FixKind, string>>
  /** The page is a comment on a pull request to which Regreen could commit. */
  takesCommands?: boolean
  runUrl?: string
}

/** Which optional parts a page includes. */
interface PageParts {
  diffs: boolean
  command: boolean
  /** How many of the collapsed sections are included. */
  folded: number
}

const FROM_FULLEST: PageParts[] = [
  { diffs: true, command: true, folded: 4 },
  { diffs: true, command: true, folded: 1 },
  { diffs: true, command: false, folded: 1 },
  { diffs: true, command: false, folded: 0 },
  { diffs: false, command: false, folded: 4 },
  { diffs: false, command: false, folded: 0 },
]

const diffBlock = (diff: string) => codeBlock(diff.replace(/(?<=^|\n)diff --git [^\n]*\n/g, ''), 'diff')
const sentence = (text: string) => prose(clip(text, LONGEST_SENTENCE))

/**
 * Renders what to do and why, with the checks and other details collapsed. To fit `mostBytes`, it drops later
 * sections first, and omits a diff rather than truncating it.
 */
export function renderMarkdown(
  report: Report,
  mostBytes = Number.POSITIVE_INFINITY,
  view: View = {},
): string {
  const heading = `### Regreen: ${prose(headline(report))}`
  const cautions = view.cautions?.length ? `> [!NOTE]\n> ${view.cautions.join(' ')}` : ''
  const footer = facts(sentence(usageFacts(report)), view.runUrl && `[run, logs and patch](${view.runUrl})`)
  const { why, next } = leadOf(report)
  const lead = [sentence(why), next && `**${sentence(next)}**`]
  const pageOf = (sections: string[]) =>
    `${[heading, ...lead, cautions, ...sections, footer && `<sub>${footer}</sub>`].filter(Boolean).join('\n\n')}\n`
  const folded = [checksSection, failuresSection, suspectsSection, warningsSection].map((of) => of(report))
  const pages = FROM_FULLEST.map((parts) => [
    ...mainSections(report, view, parts),
    ...folded.slice(0, parts.folded),
  ])
  pages.push(['The report is too long to show here: see report.md in the result folder.'])
  return pages.map(pageOf).find((page) => Buffer.byteLength(page) <= mostBytes) ?? `${heading}\n`
}

function mainSections(report: Report, view: View, { diffs, command }: PageParts): string[] {
  const { error, fixes, proposals, diagnoses, culprits } = report
  const { said } = leadOf(report)
  const tested = sentence(testedFacts(report, view.head, view.legs))
  const section = (patch: ReportedFix | ReportedProposal) => patchSection(patch, said, diffs, view)
  const ofFixes = fixes.map((fix, at) => (fixes.length > 1 ? `**${at + 1}.**\n\n` : '') + section(fix))
  // If nothing is recommended, the reader must see the update in order to answer the question.
  const isOpen = (proposal: ReportedProposal) =>
    isAdvised(proposal) || (proposal.kind === 'tests' && fixes.length === 0)
  const open = proposals.filter(isOpen).map(section)
  const hasPatch = fixes.length + proposals.length > 0
  return [
    error ? `${codeBlock(clip(error.cause, 10 * LONGEST_SENTENCE))}\n\n${sentence(error.remedy)}` : '',
    ...(report.recommended === 'source' ? [...ofFixes, ...open] : [...open, ...ofFixes]),
    ...explained(report, 1).map(({ detail = '' }) => codeBlock(detail)),
    ...culprits
      .slice(0, MOST_CHANGES)
      .flatMap(({ summary, diff }) => [
        said.has(summary) || conclusionHasAll(report) ? '' : sentence(summary),
        diff && diffs && !hasPatch ? diffBlock(briefDiff(diff)) : '',
      ]),
    ...diagnoses.map((diagnosis) => diagnosisSection(diagnosis, report, said, diffs)),
    ...proposals
      .filter((each) => !isOpen(each))
      .map((each) => details(FOLDED_TITLES[each.kind], section(each))),
    facts(
      ...[...changelogsIn(report)]
        .slice(0, MOST_CHANGES)
        .map(([name, url]) => `[The changelog of ${codeSpan(name)}](${url})`),
    ),
    ...(view.notes ?? []),
    tested && `${hasPatch ? 'Verified' : 'Tested'} on ${tested}`,
    ...FIX_KINDS.map((kind) => (command ? applySection(kind, report, view) : '')),
  ]
}

const conclusionHasAll = ({ conclusion }: Report) =>
  conclusion === 'fixed' || conclusion === 'error' || conclusion === 'rejected'

const FOLDED_TITLES = {
  tests: 'If the change is intended: update the tests',
  requirements: 'An alternative: keep the older release',
  revert: 'If the change is a mistake: revert it',
}

function applySection(kind: FixKind, { proposals }: Report, { applyCommands, takesCommands }: View): string {
  const command = applyCommands?.[kind]
  if (!command) return ''
  const byComment = takesCommands
    ? `With Regreen's apply workflow, the comment \`/regreen apply ${kind}\` commits it. Or run`
    : 'Run'
  const title = proposals.length > 0 ? `Apply ${PATCH_NAMES[kind]}` : 'Apply it locally'
  return details(title, `${byComment} this at the root of the repository:\n\n${codeBlock(command, 'sh')}`)
}

function diagnosisSection(
  diagnosis: ReportedDiagnosis,
  { proposals }: Report,
  said: Set<string>,
  withDiffs: boolean,
): string {
  const { testPatch, leads = [] } = diagnosis
  const isShown = proposals.some(({ diff }) => diff === testPatch)
  const ofLeads = leads.map(
    ({ explanation, diff }) => `${sentence(explanation)}\n\n${diffBlock(briefDiff(diff))}`,
  )
  const diffs = [...ofLeads, testPatch && !isShown && diffBlock(testPatch)]
  return [restOf(diagnosis, said).map(sentence).join(' '), ...(withDiffs ? diffs : [])]
    .filter(Boolean)
    .join('\n\n')
}

function patchSection(
  patch: ReportedFix | ReportedProposal,
  said: Set<string>,
  withDiff: boolean,
  view: View,
): string {
  const { kind, changes = [] } = 'checks' in patch ? patch : ({ kind: 'source', changes: [] } as const)
  const diff = withDiff
    ? diffBlock(patch.diff)
    : `The diff is too long to show here: it is ${FIX_POLICY[kind].file} in the result folder.`
  const rows = changes
    .slice(0, MOST_CHANGES)
    .map(({ test, before, after }) =>
      tableRow(
        [clip(test.split('::').at(-1) ?? '', 80), before, after].map((cell) => codeSpan(clip(cell, 200))),
      ),
    )
  const table = rows.length > 0 && ['| Test | Before | After |', '|---|---|---|', ...rows].join('\n')
  const confidence = [
    `**Confidence: ${patch.confidence}.**`,
    ...patch.doubts.map(sentence),
    view.patchNotes?.get(patch.diff),
  ]
  const explanation = !said.has(patch.explanation) && sentence(patch.explanation)
  return [table, explanation, diff, confidence.filter(Boolean).join(' ')].filter(Boolean).join('\n\n')
}

function checksSection(report: Report): string {
  const checks = checksToShow(report)
  if (checks.length === 0) return ''
  const items = checks
    .map(({ name, passed, detail }) => `- ${passed ? '✓' : '✗'} **${sentence(name)}**: ${sentence(detail)}`)
    .join('\n')
  return report.conclusion === 'rejected'
    ? details('Checks', items, true)
    : details(`Proof: ${count(checks.length, 'check')} passed`, items)
}

function failuresSection({ failures }: Report): string {
  if (failures.length === 0) return ''
  const openFirst = failures.toSorted((a, b) => Number(a.status === 'fixed') - Number(b.status === 'fixed'))
  const rows = openFirst
    .slice(0, MOST_ROWS)
    .map(({ id, status, message = '' }) =>
      tableRow([codeSpan(clip(id, 200)), prose(status), codeSpan(clip(message, 200))]),
    )
  const more =
    failures.length > MOST_ROWS ? [`\nAnd ${failures.length - MOST_ROWS} more, in report.json.`] : []
  return details(
    count(failures.length, 'failing test'),
    ['| Test | Status | Failure |', '|---|---|---|', ...rows, ...more].join('\n'),
  )
}

function suspectsSection(report: Report): string {
  const suspects = suspectsToShow(report, MOST_SUSPECTS)
  const items = suspects.map(suspectItem).join('\n\n')
  return suspects.length > 0 ? details('Suspects', items, report.conclusion === 'located') : ''
}

function suspectItem(suspect: ReportedSuspect, rank: number): string {
  const place = `${codeSpan(suspect.function)} at ${codeSpan(`${suspect.file}:${suspect.line}`)}`
  const rows = excerptRows(suspect.excerpt ?? []).map(({ text }) => text)
  const title = `**${rank + 1}.** ${place}, score ${suspect.score.toFixed(2)}: ${sentence(suspect.reasons.join('; '))}`
  return rows.length > 0 ? `${title}\n\n${codeBlock(rows.join('\n'))}` : title
}

function warningsSection({ warnings }: Report): string {
  if (warnings.length === 0) return ''
  return details(
    count(warnings.length, 'note'),
    warnings
      .slice(0, MOST_NOTES)
      .map((warning) => `- ${sentence(warning)}`)
      .join('\n'),
  )
}

function details(summary: string, body: string, isOpen = false): string {
  return `<details${isOpen ? ' open' : ''}><summary>${summary}</summary>\n\n${body}\n\n</details>`
}
