import { clip } from '../../core/text/words.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'

/** One replacement in a file's text. */
export interface TextEdit {
  start: number
  end: number
  text: string
}

export interface Edit extends TextEdit {
  /** How often, from 0 to 1, this kind of edit is the fix when the fault is at this place. */
  prior: number
  /** Completes the sentence "In FUNCTION, …". */
  explanation: string
  /** What it needs elsewhere in the file, such as an import. */
  also?: TextEdit[]
  /** Why passing tests are weaker evidence for this kind of edit. */
  doubt?: string
}

export function replace(node: SyntaxNode, text: string, prior: number, explanation: string): Edit {
  return { start: node.startIndex, end: node.endIndex, text, prior, explanation }
}

const WORDS_TOUCH = /^\p{ID_Continue}{2}$/u

/** Applies edits that do not overlap. Adds a space where two words would touch, as when `a==b` gets `in`. */
export function applySpans(text: string, spans: readonly TextEdit[]): string {
  const parts: string[] = []
  let at = 0
  for (const span of spans.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    parts.push(text.slice(at, span.start), span.text)
    at = span.end
  }
  return [...parts, text.slice(at)]
    .filter(Boolean)
    .map((part, at, all) => (WORDS_TOUCH.test((all[at - 1] ?? '').slice(-1) + part[0]) ? ` ${part}` : part))
    .join('')
}

export const code = (text: string) => `\`${clip(text.replace(/\s+/g, ' '), 70)}\``

/** "`a < b` should be `a <= b`", for an edit of one part of `whole`. */
function shouldBe(whole: SyntaxNode, part: SyntaxNode, text: string): string {
  const span = { start: part.startIndex - whole.startIndex, end: part.endIndex - whole.startIndex, text }
  return whole.text.length > 55
    ? `${code(part.text)} should be ${code(text)}`
    : `${code(whole.text)} should be ${code(applySpans(whole.text, [span]))}`
}

/** Replaces a part of an expression, and explains it by the whole. */
export function rewrite(whole: SyntaxNode, part: SyntaxNode, text: string, prior: number): Edit {
  return replace(part, text, prior, shouldBe(whole, part, text))
}
