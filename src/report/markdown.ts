import type { Check } from '../core/types.js'
import { clip, count } from '../core/words.js'
import { codeBlock, codeSpan, prose, tableRow } from './escape.js'
import type { Report, ReportedFix, ReportedSuspect } from './report.js'
import { excerptRows, headline, runFacts } from './wording.js'

const MOST_ROWS = 10
const MOST_SUSPECTS = 5
const LONGEST_SENTENCE = 1000

const diffBlock = (diff: string) => codeBlock(diff.replace(/^diff --git .*\n/gm, ''), 'diff')
const sentence = (text: string) => prose(clip(text, LONGEST_SENTENCE))

/**
 * The fix and its cause, then the proof, then the suspects. Within `mostBytes`, later sections go first,
 * and a diff is left out whole rather than cut.
 */
export function renderMarkdown(report: Report, mostBytes = Number.POSITIVE_INFINITY): string {
  const optional = [failuresSection(report), suspectsSection(report), warningsSection(report)]
  const versions = [true, false].flatMap((withDiffs) =>
    [optional, optional.slice(0, 1), []].map((sections) => [...leadSections(report, withDiffs), ...sections]),
  )
  const heading = `### Regreen: ${prose(headline(report))}`
  const footer = `<sub>${prose(runFacts(report))}</sub>`
  const pages = [
    ...versions,
    ['The report is too long to show here: see report.md in the result folder.'],
  ].map((sections) => `${[heading, ...sections, footer].filter(Boolean).join('\n\n')}\n`)
  return pages.find((page) => Buffer.byteLength(page) <= mostBytes) ?? `${heading}\n`
}

function leadSections(report: Report, withDiffs: boolean): string[] {
  const { error, fixes, diagnoses, checks } = report
  return [
    error ? `${codeBlock(error.cause)}\n\n${sentence(error.remedy)}` : '',
    ...fixes.map((fix) => fixSection(fix, withDiffs)),
    ...diagnoses.flatMap(({ summary, remedy, testPatch }) => [
      `${sentence(summary)} ${sentence(remedy)}`,
      testPatch && withDiffs ? diffBlock(testPatch) : '',
    ]),
    checksSection(
      checks,
      fixes.length > 0
        ? 'Proof'
        : report.conclusion === 'rejected'
          ? 'Checks'
          : 'The closest candidate was refused',
    ),
  ]
}

function fixSection(fix: ReportedFix, withDiff: boolean): string {
  const diff = withDiff
    ? diffBlock(fix.diff)
    : 'The diff is too long to show here: it is fix.patch in the result folder.'
  const confidence = [`**Confidence: ${fix.confidence}.**`, ...fix.doubts.map(sentence)].join(' ')
  return [sentence(fix.explanation), diff, confidence].join('\n\n')
}

function checksSection(checks: readonly Check[], title: string): string {
  if (checks.length === 0) return ''
  const items = checks.map(
    ({ name, passed, detail }) => `- ${passed ? '✓' : '✗'} **${prose(name)}**: ${sentence(detail)}`,
  )
  return [`**${title}**`, '', ...items].join('\n')
}

function failuresSection({ failures }: Report): string {
  if (failures.length === 0) return ''
  const openFirst = failures.toSorted((a, b) => Number(a.status === 'fixed') - Number(b.status === 'fixed'))
  const rows = openFirst
    .slice(0, MOST_ROWS)
    .map(({ id, status, message = '' }) => tableRow([codeSpan(clip(id, 200)), status, codeSpan(message)]))
  const more =
    failures.length > MOST_ROWS ? [`\nAnd ${failures.length - MOST_ROWS} more, in report.json.`] : []
  return details(
    count(failures.length, 'failing test'),
    ['| Test | Status | Failure |', '|---|---|---|', ...rows, ...more].join('\n'),
  )
}

function suspectsSection({ suspects, fixes }: Report): string {
  if (suspects.length === 0) return ''
  return details(
    'Suspects',
    suspects.slice(0, MOST_SUSPECTS).map(suspectItem).join('\n\n'),
    fixes.length === 0,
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
    warnings.map((warning) => `- ${sentence(warning)}`).join('\n'),
  )
}

function details(summary: string, body: string, isOpen = false): string {
  return `<details${isOpen ? ' open' : ''}><summary>${summary}</summary>\n\n${body}\n\n</details>`
}
