import { count, duration } from '../core/words.js'
import type { ExcerptLine, Report } from './report.js'

// What the Markdown and the terminal views both say. Backticks mark code.

export function headline(report: Report): string {
  const { conclusion, failures, fixes, tested, suspects, stopped } = report
  const failing = count(failures.length, 'failing test')
  const fixed = failures.filter(({ status }) => status === 'fixed').length
  const patch =
    fixes[0]?.engine === 'external' ? 'The patch is verified: it repairs' : 'A verified patch repairs'
  switch (conclusion) {
    case 'fixed':
    case 'partial':
      if (fixed < failures.length) return `${patch} ${fixed} of ${failing}`
      return `${patch} ${['the failing test', 'both failing tests'][fixed - 1] ?? `all ${failing}`}`
    case 'green':
      return `No test fails (${tested.ran} ran)`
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
      if (failures.length > 0) return `No fix for ${failing}`
      return stopped === 'time' ? 'No result in the time allowed' : 'No fix'
  }
}

export function runFacts({ tested, usage, model }: Report): string {
  const facts = [
    tested.ran > 0 &&
      (tested.complete ? count(tested.ran, 'test') : `${tested.ran} of ${count(tested.total, 'test')}`),
    tested.commit && `commit \`${tested.commit.slice(0, 7)}\``,
    tested.python && `Python ${tested.python}`,
    usage.candidates > 0 && `${count(usage.candidates, 'candidate')} tried`,
    usage.inputTokens > 0 && `\`${model}\`, ${count(usage.inputTokens + usage.outputTokens, 'token')}`,
    usage.usd > 0 && `${usage.usd.toFixed(3)} USD`,
    duration(usage.seconds),
  ]
  return facts.filter(Boolean).join(' · ')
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
