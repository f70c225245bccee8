import { indentOf, isCode, splitLines } from '../../core/text/text.js'
import { code } from '../../core/text/words.js'
import type { Failure } from '../../core/types.js'
import { definitionAt, MODULE_SCOPE } from '../../python/syntax/outline.js'
import type { Files } from './context/files.js'
import { type Proposal, proposalOf } from './proposal.js'
import { similarity } from './template.js'

const KEYWORDS =
  'def class return import from while for elif else except finally raise with yield lambda async await'.split(
    ' ',
  )
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' }

/** `line` is given without its indentation and comment. `message` is the error's. */
type Correction = (line: string, message: string) => Iterable<[corrected: string, prior: number]>

const at = (line: string, pattern: RegExp, to: string, prior: number) =>
  [...line.matchAll(pattern)].map(({ index, 0: found }): [string, number] => [
    line.slice(0, index) + to.replace('$&', () => found) + line.slice(index + found.length),
    prior,
  ])

const CORRECTIONS: Correction[] = [
  function* colon(line) {
    if (/^(async|def|class|if|elif|else|for|while|try|except|finally|with|match|case)\b|^\)/.test(line))
      yield [`${line.replace(/;$/, '')}:`, 1]
  },
  function* brackets(line, message) {
    const closer = CLOSERS[/'([([{])'/.exec(message)?.[1] ?? '(']
    yield [line.replace(/[:,]?$/, `${closer}$&`), 0.9]
    yield* at(line, /(?<=[\w)\]'"])(?=[ ,.)\]])/g, closer ?? ')', 0.15)
    yield* at(line, /[)\]}]/g, '', /unmatched/.test(message) ? 0.6 : 0.1)
    yield* at(line, /[)\]}]/g, closer ?? ')', 0.5)
    yield* at(line, /[([{](?=[([{])/g, '', 0.3)
  },
  function* quotes(line, message) {
    const quote = /unterminated|EOL/.test(message) ? line.match(/['"]/g)?.at(-1) : undefined
    if (!quote) return
    yield [line.replace(/[)\]}:,]*$/, `${quote}$&`), 0.9]
    yield [line + quote, 0.3]
    yield* at(line, /['"](?=[)\]}:,]*$)/g, quote === '"' ? "'" : '"', 1)
  },
  function* operators(line) {
    yield* at(line, /(?<![=!<>+*/%:-])=(?!=)/g, '==', /^(if|elif|while|return)\b/.test(line) ? 0.9 : 0.1)
    for (const [from, to] of Object.entries({
      '&&': 'and',
      '\\|\\|': 'or',
      '=>': '>=',
      '=<': '<=',
      '<>': '!=',
      '===': '==',
      '^else if': 'elif',
    }))
      yield* at(line, new RegExp(from, 'g'), to, 1)
  },
  function* commas(line, message) {
    const prior = /comma/.test(message) ? 0.9 : 0.2
    yield* at(line, /(?<=[\w)\]'"])(?= +[\w'"([]|$)/g, ',', prior)
    yield* at(line, /,(?=,)/g, '', 1)
  },
  function* words(line) {
    const [first = ''] = /^\w+/.exec(line) ?? []
    for (const keyword of KEYWORDS.filter((each) => each !== first && similarity(each, first) >= 0.33))
      yield [keyword + line.slice(first.length), similarity(keyword, first)]
    if (/^print [^(=]/.test(line)) yield [`print(${line.slice(6)})`, 1]
  },
]

export const isSyntaxError = ({ message }: Failure) => /^(Syntax|Indentation|Tab)Error\b/.test(message)

/** Text edits at and just above a syntax error, where the tree is unreliable. Most will not compile. */
export function mendSyntax({ message, frames }: Failure, files: Files): Proposal[] {
  const { file, line: reported } = frames.at(-1) ?? {}
  if (!file || !reported) return []
  const lines = splitLines(files.text(file))
  const above = lines.findLastIndex((text, index) => index < reported - 1 && isCode(text)) + 1
  const opened = Number(/on line (\d+)/.exec(message)?.[1] ?? 0)
  return [...new Set([reported, opened, above])].filter(Boolean).flatMap((line, rank) => {
    const [, indent = '', text = ''] = /^(\s*)(.*?)(\s+#[^'"]*)?\s*$/.exec(lines[line - 1] ?? '') ?? []
    const start = lines.slice(0, line - 1).join('').length
    const name = definitionAt(files.index.outline(file), line)?.name ?? MODULE_SCOPE
    const place = { file, function: name, line, suspicion: 1 / (1 + rank) }
    const corrected = CORRECTIONS.flatMap((correction) => [...correction(text, message)]).map(
      ([to, prior]) => ({
        ...{ start: start + indent.length, end: start + indent.length + text.length, text: to, prior },
        explanation: `${code(text)} is not valid Python, and should be ${code(to)}`,
      }),
    )
    const indented = (
      /^SyntaxError/.test(message) && !/outside|expected '(except|finally)/.test(message)
        ? []
        : depthsNear(lines, line)
    ).map((to, order) => ({
      ...{ start, end: start + indent.length, text: to, prior: 1 / (1 + 2 * order) },
      explanation: `${code(text)} is wrongly indented`,
    }))
    return [...indented, ...corrected].map((edit) => ({ ...proposalOf(edit, place), isPointedAt: true }))
  })
}

/** The indentations that the line could have, the nearest to its own first. */
function depthsNear(lines: string[], line: number): string[] {
  const width = (indent: string) => indent.replaceAll('\t', '    ').length
  const own = indentOf(lines[line - 1])
  const around = lines
    .slice(Math.max(0, line - 30), line + 3)
    .filter((text) => text.trim())
    .map(indentOf)
  const previous = indentOf(lines.findLast((text, index) => index < line - 1 && text.trim() !== ''))
  return [...new Set([previous, previous + (previous.includes('\t') ? '\t' : '    '), ...around])]
    .filter((indent) => indent !== own)
    .sort((a, b) => Math.abs(width(a) - width(own)) - Math.abs(width(b) - width(own)))
}
