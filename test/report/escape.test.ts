import fc from 'fast-check'
import { expect, it } from 'vitest'
import { codeBlock, codeSpan, inertInLog, printable, prose, tableRow } from '../../src/report/views/escape.js'

const pieces = [
  '`',
  '```',
  '\\',
  '|',
  '\n',
  '\r',
  ' ',
  '\t',
  ':',
  '::',
  '#',
  '##[',
  '@me',
  '#1',
  '<b>',
  '[x](y)',
  'a',
  '\x1b[2J',
  '\u202e',
  '\u0085',
]
const hostile = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(''))

function forHostileText(check: (text: string) => void): void {
  fc.assert(
    fc.property(hostile, (text) => void check(text)),
    { seed: 1, numRuns: 3000 },
  )
}

/** As CommonMark reads from left to right: an escape, or a run of backticks up to the next of the same length. */
const withoutCodeAndEscapes = (markdown: string) => markdown.replace(/\\.|(`+)(?!`).*?(?<!`)\1(?!`)/g, '·')

it('leaves the runner no command in a log', () => {
  forHostileText((text) => {
    const lines = inertInLog(printable(text)).split(/[\r\n]/)
    expect(lines.filter((line) => line.trimStart().startsWith('::') || line.includes('##['))).toEqual([])
  })
})

it('leaves a terminal nothing to obey', () => {
  forHostileText((text) => expect(printable(text).replace(/[\t\n]/g, '')).not.toMatch(/[\p{Cc}\u202e]/u))
})

it('lets nothing out of a code block', () => {
  forHostileText((text) => {
    const lines = codeBlock(text).split('\n')
    expect(lines.slice(1, -1).join('\n')).not.toContain(lines.at(-1))
  })
})

it('lets nothing out of a code span', () => {
  forHostileText((text) => expect(withoutCodeAndEscapes(codeSpan(text))).toMatch(/^·?$/))
})

it('lets a sentence neither format, link nor mention', () => {
  forHostileText((text) => expect(withoutCodeAndEscapes(prose(text))).not.toMatch(/[`<>[\]\n#]|@\w/))
})

it('keeps the number of cells in a row', () => {
  forHostileText((text) => {
    const row = tableRow([codeSpan(text), prose(text)])
    expect(row.replace(/\\./g, '').match(/\|/g)).toHaveLength(3)
  })
})
