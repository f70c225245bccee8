import picocolors from 'picocolors'
import { clip } from '../../core/text/words.js'
import {
  EXIT_CODES,
  type Report,
  type ReportedDiagnosis,
  type ReportedFix,
  type ReportedSuspect,
} from '../schema.js'
import { printable } from './escape.js'
import { excerptRows, facts, headline, isOutdatedTest, testedFacts, usageFacts } from './wording.js'

type Colours = ReturnType<typeof picocolors.createColors>

const MOST_FAILURES = 10
const MOST_SUSPECTS = 10

/** The report for a terminal. It ends with the patch, which is what stays on the screen. */
export function renderTerminal(report: Report, coloured: boolean): string {
  const colours = picocolors.createColors(coloured)
  const tone =
    EXIT_CODES[report.conclusion] === 0
      ? colours.green
      : report.conclusion === 'rejected'
        ? colours.red
        : colours.yellow
  const sections = [
    `${colours.bold(tone(headline(report)))}\n${colours.dim(facts(testedFacts(report), usageFacts(report)).replaceAll('`', ''))}`,
    ...report.diagnoses.filter(isOutdatedTest).flatMap((diagnosis) => diagnosisLines(diagnosis, colours)),
    failureLines(report, colours),
    report.fixes.length > 0 ? '' : suspectLines(report.suspects, colours),
    report.checks
      .map(
        ({ name, passed, detail }) =>
          `  ${passed ? colours.green('✓') : colours.red('✗')} ${name.padEnd(9)} ${printable(detail)}`,
      )
      .join('\n'),
    ...report.diagnoses.flatMap((diagnosis) =>
      isOutdatedTest(diagnosis) ? [] : diagnosisLines(diagnosis, colours),
    ),
    ...report.fixes.map((fix) => fixLines(fix, colours)),
  ]
  return `${sections.filter(Boolean).join('\n\n')}\n`
}

function diagnosisLines({ summary, remedy, testPatch = '' }: ReportedDiagnosis, colours: Colours): string[] {
  return [printable(`${summary}\n${remedy}`), paintDiff(testPatch, colours)]
}

function failureLines({ failures }: Report, colours: Colours): string {
  const lines = failures.slice(0, MOST_FAILURES).map(({ id, status, message }) => {
    const tone = status === 'fixed' ? colours.green : status === 'unfixed' ? colours.red : colours.yellow
    const said = message && status !== 'fixed' ? colours.dim(`  ${printable(clip(message, 100))}`) : ''
    return `  ${tone(status)} ${printable(id)}${said}`
  })
  if (failures.length > MOST_FAILURES) lines.push(`  and ${failures.length - MOST_FAILURES} more`)
  return lines.join('\n')
}

function suspectLines(suspects: readonly ReportedSuspect[], colours: Colours): string {
  return suspects
    .slice(0, MOST_SUSPECTS)
    .map((suspect, rank) => {
      const title = `${String(rank + 1).padStart(2)}. ${suspect.score.toFixed(2)}  ${colours.bold(printable(suspect.function))}`
      const rows = excerptRows(suspect.excerpt ?? []).map(({ text, suspicious }) =>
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

function fixLines({ explanation, confidence, doubts, diff }: ReportedFix, colours: Colours): string {
  const trust = printable([`Confidence: ${confidence}.`, ...doubts].join(' '))
  return [colours.bold(printable(explanation)), trust, '', paintDiff(diff, colours)].join('\n')
}

function paintDiff(diff: string, colours: Colours): string {
  const paint = (line: string) => {
    if (/^(diff --git|--- |\+\+\+ )/.test(line)) return colours.bold(line)
    return ({ '+': colours.green, '-': colours.red, '@': colours.cyan }[line.charAt(0)] ?? String)(line)
  }
  return printable(diff).replace(/\n$/, '').split('\n').map(paint).join('\n')
}
