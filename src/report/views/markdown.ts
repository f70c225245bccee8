import { clip, count } from '../../core/text/words.js'
import type { Report, ReportedDiagnosis, ReportedFix, ReportedSuspect } from '../schema.js'
import { codeBlock, codeSpan, prose, tableRow } from './escape.js'
import { excerptRows, facts, headline, isOutdatedTest, testedFacts, usageFacts } from './wording.js'

const MOST_ROWS = 10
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
  /** Where each fix was delivered, in the order of the report's fixes. */
  fixNotes?: readonly (string | undefined)[]
  /** Paragraphs after the fixes. */
  notes?: readonly string[]
  applyCommand?: string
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
  const pageOf = (sections: string[]) =>
    `${[heading, cautions, ...sections, footer && `<sub>${footer}</sub>`].filter(Boolean).join('\n\n')}\n`
  const folded = [checksSection, failuresSection, suspectsSection, warningsSection].map((of) => of(report))
  const pages = FROM_FULLEST.map((parts) => [
    ...leadSections(report, view, parts),
    ...folded.slice(0, parts.folded),
  ])
  pages.push(['The report is too long to show here: see report.md in the result folder.'])
  return pages.map(pageOf).find((page) => Buffer.byteLength(page) <= mostBytes) ?? `${heading}\n`
}

function leadSections(report: Report, view: View, { diffs, command }: PageParts): string[] {
  const { error, fixes, diagnoses } = report
  const outdated = diagnoses.filter(isOutdatedTest)
  const tested = sentence(testedFacts(report, view.head, view.legs))
  const fixSections = fixes.map((fix, at) => {
    const isAlternative = fix.reverts && outdated.length > 0
    const lead = isAlternative
      ? '**If the change was not intended:** '
      : fixes.length > 1
        ? `**${at + 1}.** `
        : ''
    return lead + fixSection(fix, diffs, view.fixNotes?.[at])
  })
  return [
    error ? `${codeBlock(clip(error.cause, 10 * LONGEST_SENTENCE))}\n\n${sentence(error.remedy)}` : '',
    ...outdated.map((diagnosis) => diagnosisSection(diagnosis, diffs)),
    ...fixSections,
    ...diagnoses
      .filter((diagnosis) => !isOutdatedTest(diagnosis))
      .map((diagnosis) => diagnosisSection(diagnosis, diffs)),
    ...(view.notes ?? []),
    tested && `${fixes.length > 0 ? 'Verified' : 'Tested'} on ${tested}`,
    command && view.applyCommand
      ? details('Apply it locally', `At the root of the repository:\n\n${codeBlock(view.applyCommand, 'sh')}`)
      : '',
  ]
}

function diagnosisSection({ summary, remedy, testPatch }: ReportedDiagnosis, withDiff: boolean): string {
  const text = `${sentence(summary)} ${sentence(remedy)}`
  return testPatch && withDiff ? `${text}\n\n${diffBlock(testPatch)}` : text
}

function fixSection(fix: ReportedFix, withDiff: boolean, note = ''): string {
  const diff = withDiff
    ? diffBlock(fix.diff)
    : 'The diff is too long to show here: it is fix.patch in the result folder.'
  const confidence = [`**Confidence: ${fix.confidence}.**`, ...fix.doubts.map(sentence), note].join(' ')
  return [sentence(fix.explanation), diff, confidence.trimEnd()].join('\n\n')
}

function checksSection({ checks, fixes, conclusion }: Report): string {
  if (checks.length === 0) return ''
  const items = checks
    .map(({ name, passed, detail }) => `- ${passed ? '✓' : '✗'} **${sentence(name)}**: ${sentence(detail)}`)
    .join('\n')
  if (fixes.length > 0)
    return details(`Proof: ${count(checks.filter(({ passed }) => passed).length, 'check')} passed`, items)
  return conclusion === 'rejected'
    ? details('Checks', items, true)
    : details('The closest candidate was refused', items)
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

function suspectsSection({ suspects, fixes, diagnoses, conclusion }: Report): string {
  if (suspects.length === 0 || conclusion === 'fixed') return ''
  return details(
    'Suspects',
    suspects.slice(0, MOST_SUSPECTS).map(suspectItem).join('\n\n'),
    fixes.length === 0 && !diagnoses.some(isOutdatedTest),
  )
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
