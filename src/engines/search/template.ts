import { distance } from 'fastest-levenshtein'
import { clip } from '../../core/text/words.js'
import type { SyntaxNode } from '../../python/syntax/parser.js'
import type { Clues } from './context/clues.js'
import type { Scope } from './context/scope.js'
import type { Types } from './context/types.js'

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
  /** Why passing tests say less for this kind of edit than for others. */
  doubt?: string
}

export interface Site {
  node: SyntaxNode
  /** The statement that the node is part of. */
  statement: SyntaxNode
  scope: Scope
  types: Types
  /** The whole file. */
  text: string
  clues: Clues
  /** The messages of the exceptions that came out of this statement, and out of no deeper one of the project. */
  raised: string
  /** Whether it was other code of the project, and not a test, that called the function which raised. */
  isInner: boolean
}

/** Proposes edits for a node, or none if the node is not of its kind. */
export type Template = (site: Site) => Iterable<Edit>

/** A template that looks at whole statements. */
export function ofStatements(template: Template): Template {
  return (site) => (site.node.id === site.statement.id ? template(site) : [])
}

export function replace(node: SyntaxNode, text: string, prior: number, explanation: string): Edit {
  return { start: node.startIndex, end: node.endIndex, text, prior, explanation }
}

const WORDS_TOUCH = /^\p{ID_Continue}{2}$/u

/** The file after some spans that do not overlap. `a==b` needs no spaces, but `a in b` does. */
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
export function shouldBe(whole: SyntaxNode, part: SyntaxNode, text: string): string {
  const span = { start: part.startIndex - whole.startIndex, end: part.endIndex - whole.startIndex, text }
  return whole.text.length > 55
    ? `${code(part.text)} should be ${code(text)}`
    : `${code(whole.text)} should be ${code(applySpans(whole.text, [span]))}`
}

/** Replaces a part of an expression, and explains it by the whole. */
export function rewrite(whole: SyntaxNode, part: SyntaxNode, text: string, prior: number): Edit {
  return replace(part, text, prior, shouldBe(whole, part, text))
}

/** From 0 to 1. */
export function similarity(a: string, b: string): number {
  return 1 - distance(a, b) / Math.max(a.length, b.length, 1)
}

/** The `most` best of some alternatives, each at its highest prior. */
export function likeliest(priors: Iterable<readonly [string, number]>, most: number): [string, number][] {
  const best = new Map<string, number>()
  for (const [text, prior] of priors) {
    if (prior > (best.get(text) ?? 0)) best.set(text, prior)
  }
  return [...best].sort((a, b) => b[1] - a[1]).slice(0, most)
}
