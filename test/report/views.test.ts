import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { expect, it } from 'vitest'
import { Secrets } from '../../src/core/secrets/secrets.js'
import { offeredFix, withOffered } from '../../src/github/comments/record.js'
import { emptyReport } from '../../src/report/build.js'
import type { Report } from '../../src/report/schema.js'
import { applyCommand } from '../../src/report/views/apply-command.js'
import { titleText } from '../../src/report/views/escape.js'
import { renderMarkdown } from '../../src/report/views/markdown.js'
import { renderTerminal } from '../../src/report/views/terminal.js'

const pieces = [
  '`',
  '```',
  '~~~',
  '\\',
  '|',
  '\n',
  '\r',
  '\n\n',
  ' ',
  '    ',
  '@me',
  '#1',
  'Fixes #1',
  'GH-1',
  '![x](http://x.invalid/y)',
  '<img src=x>',
  '</details>',
  '<!-- regreen:comment 1 -->',
  '<!--',
  '&#64;me',
  'www.x.invalid',
  '# ',
  '> ',
  '[skip ci]',
]
const hostile = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((parts) => parts.join(''))

function reportWith(text: string, kind = 'dependency'): Report {
  return {
    ...emptyReport(),
    conclusion: 'partial',
    model: text,
    tested: { commit: null, python: text, ran: 1, total: 1, complete: true },
    isolation: { network: true, files: false, detail: text },
    failures: [{ id: text, status: 'unfixed', message: text }],
    diagnoses: [{ kind, tests: [text], summary: text, remedy: text, testPatch: text }],
    suspects: [
      {
        file: text,
        function: text,
        line: 1,
        score: 1,
        ochiai: 1,
        reasons: [text],
        excerpt: [{ line: 1, text, suspicious: true }],
      },
    ],
    fixes: [
      {
        diff: text,
        engine: 'agent',
        confidence: 'low',
        reverts: true,
        explanation: text,
        tests: [],
        doubts: [text],
      },
    ],
    checks: [{ name: text, passed: true, detail: text }],
    warnings: [text],
    error: { cause: text, remedy: text },
    usage: { ...emptyReport().usage, inputTokens: 1 },
  }
}

it('keeps text as text in every field of a page, as a Markdown reader sees it', () => {
  const reader = new MarkdownIt({ html: true, linkify: true })
  fc.assert(
    fc.property(hostile, (text) => {
      const page = renderMarkdown(reportWith(text), undefined, {
        legs: [text],
        applyCommands: { source: applyCommand(Buffer.from(`${text}\n`), new Secrets([])) },
      })
      const outsideCode = reader.render(page).replace(/<code[\s\S]*?<\/code>/g, '')
      expect(outsideCode).not.toMatch(/<(a|img|h[124-6]|blockquote)\b|<!--|@\w|(#|GH-)\d/)
      expect(outsideCode.match(/<\/details>/g)).toHaveLength(5)
      expect(page).not.toMatch(/<!-- regreen|\bFixes #1/)
      expect(titleText(text)).not.toMatch(/\n|@\w|(#|GH-)\d|\[skip/)
    }),
    { seed: 3, numRuns: 600 },
  )
})

it.each([
  ['Markdown', (report: Report) => renderMarkdown(report)],
  ['the terminal', (report: Report) => renderTerminal(report, false)],
])('leads with an outdated test, and names the isolation, in %s', (_, render) => {
  const report = { ...reportWith('x', 'outdated-test'), error: null }
  Object.assign(report.diagnoses[0] ?? {}, { summary: 'The wording changed on purpose.' })
  Object.assign(report.fixes[0] ?? {}, { explanation: 'Undo it.' })
  expect(render(report)).toMatch(/^.*1 failing test looks outdated[\s\S]*changed on purpose[\s\S]*Undo it/)
  expect(render(report)).toContain('network isolated')
})

it('keeps the record of offered fixes small, and the newest in it', () => {
  const diff = `--- a/a.py\n+++ b/a.py\n@@ -1,30 +1,30 @@\n${'-old\n'.repeat(30)}${'+new\n'.repeat(30)}`
  const fix = { ...reportWith(diff).fixes[0], tests: Array(500).fill('t'.repeat(500)) }
  let record: ReturnType<typeof withOffered> = []
  for (let id = 0; id < 100; id++)
    record = withOffered(record, [offeredFix({ ...fix, id: `${id}` } as never, 'head', 'diff')])
  expect([JSON.stringify(record).length < 10_000, record.at(-1)?.id, record.at(-1)?.hunks.length]).toEqual([
    true,
    '99',
    1,
  ])
})
