import picocolors from 'picocolors'
import { clip } from '../../core/text/words.js'
import { isAdvised } from '../patches.js'
import {
  EXIT_CODES,
  type Report,
  type ReportedDiagnosis,
  type ReportedFix,
  type ReportedProposal,
  type ReportedSuspect,
} from '../schema.js'
import { printable } from './escape.js'
import { briefDiff, explained, leadOf, restOf } from './lead.js'
import {
  changelogsIn,
  checksToShow,
  excerptRows,
  facts,
  headline,
  suspectsToShow,
  testedFacts,
  usageFacts,
} from './wording.js'

type Colours = ReturnType<typeof picocolors.createColors>

const MOST_FAILURES = 10
const FEW_FAILURES = 3
const MOST_SUSPECTS = 10
const FEW_LINES = 5

/** The report for a terminal. It ends with the patch, which is what stays on the screen. */
export function renderTerminal(report: Report, coloured: boolean): string {
  const colours = picocolors.createColors(coloured)
  const tone =
    EXIT_CODES[report.conclusion] === 0
      ? colours.green
      : report.conclusion === 'rejected'
        ? colours.red
        : colours.yellow
  const { why, next, said } = leadOf(report)
  const { fixes, proposals, culprits, diagnoses } = report
  const hasPatch = fixes.length + proposals.length > 0
  const hasLeads = diagnoses.some(({ leads }) => leads?.length)
  const sections = [
    [colours.bold(tone(headline(report))), printable(why), colours.bold(printable(next))]
      .filter(Boolean)
      .join('\n'),
    colours.dim(facts(testedFacts(report), usageFacts(report)).replaceAll('`', '')),
    failureLines(report, hasPatch || report.conclusion === 'located' ? MOST_FAILURES : FEW_FAILURES, colours),
    ...explained(report, 1).map(({ detail = '' }) => printable(detail).replace(/^/gm, '  ')),
    ...culprits
      .slice(0, FEW_FAILURES)
      .flatMap(({ summary, diff }) => [
        said.has(summary) || hasPatch || summary === why ? '' : printable(summary),
        diff && !hasPatch && !hasLeads ? paintDiff(briefDiff(diff), colours) : '',
      ]),
    hasPatch ? '' : suspectLines(report, hasLeads, colours),
    checksToShow(report)
      .map(
        ({ name, passed, detail }) =>
          `  ${passed ? colours.green('✓') : colours.red('✗')} ${name.padEnd(9)} ${printable(detail)}`,
      )
      .join('\n'),
    ...diagnoses.flatMap((diagnosis) => diagnosisLines(diagnosis, report, said, colours)),
    [...changelogsIn(report)]
      .map(([name, url]) => printable(`The changelog of \`${name}\`: ${url}`))
      .join('\n'),
    ...[...proposals.toReversed(), ...fixes].map((patch) => patchLines(patch, said, colours)),
  ]
  return `${sections.filter(Boolean).join('\n\n')}\n`
}

function diagnosisLines(
  diagnosis: ReportedDiagnosis,
  { proposals }: Report,
  said: Set<string>,
  colours: Colours,
): string[] {
  const { testPatch = '', leads = [] } = diagnosis
  return [
    printable(restOf(diagnosis, said).join('\n')),
    ...leads.map(
      ({ explanation, diff }) => `${printable(explanation)}\n${paintDiff(briefDiff(diff), colours)}`,
    ),
    proposals.some(({ diff }) => diff === testPatch) ? '' : paintDiff(testPatch, colours),
  ]
}

function failureLines({ failures }: Report, most: number, colours: Colours): string {
  const lines = failures.slice(0, most).map(({ id, status, message }) => {
    const tone = status === 'fixed' ? colours.green : status === 'unfixed' ? colours.red : colours.yellow
    const said = message && status !== 'fixed' ? colours.dim(`  ${printable(clip(message, 100))}`) : ''
    return `  ${tone(status)} ${printable(id)}${said}`
  })
  if (failures.length > most) lines.push(`  and ${failures.length - most} more`)
  return lines.join('\n')
}

/** Only `locate` shows the code of every suspect, so that any other report fits on a screen. */
function suspectLines(report: Report, hasLeads: boolean, colours: Colours): string {
  const excerptOf = ({ excerpt = [] }: ReportedSuspect, rank: number) =>
    report.conclusion === 'located' ? excerpt : rank === 0 && !hasLeads ? excerpt.slice(0, FEW_LINES) : []
  return suspectsToShow(report, MOST_SUSPECTS)
    .map((suspect, rank) => {
      const title = `${String(rank + 1).padStart(2)}. ${suspect.score.toFixed(2)}  ${colours.bold(printable(suspect.function))}`
      const rows = excerptRows(excerptOf(suspect, rank)).map(({ text, suspicious }) =>
        (suspicious ? colours.yellow : colours.dim)(printable(text)),
      )
      const body = rows.length > 0 ? [printable(suspect.reasons.join('; ')), ...rows, ''] : []
      return [
        `${title}  ${colours.cyan(printable(`${suspect.file}:${suspect.line}`))}`,
        ...body.map((line) => line && `    ${line}`),
      ].join('\n')
    })
    .join('\n')
    .trimEnd()
}

function patchLines(patch: ReportedFix | ReportedProposal, said: Set<string>, colours: Colours): string {
  const { explanation, confidence, doubts, diff } = patch
  const title =
    'checks' in patch && !isAdvised(patch) ? `An alternative (${patch.kind}): ${explanation}` : explanation
  const trust = printable([`Confidence: ${confidence}.`, ...doubts].join(' '))
  return [
    ...(said.has(title) ? [] : [colours.bold(printable(title))]),
    trust,
    '',
    paintDiff(diff, colours),
  ].join('\n')
}

function paintDiff(diff: string, colours: Colours): string {
  const paint = (line: string) => {
    if (/^(diff --git|--- |\+\+\+ )/.test(line)) return colours.bold(line)
    return ({ '+': colours.green, '-': colours.red, '@': colours.cyan }[line.charAt(0)] ?? String)(line)
  }
  return printable(diff).replace(/\n$/, '').split('\n').map(paint).join('\n')
}
