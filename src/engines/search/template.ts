import { distance } from 'fastest-levenshtein'
import { clip } from '../../core/words.js'
import type { SyntaxNode } from '../../source/parser.js'
import type { Scope } from './scope.js'

/** One replacement in a file's text. */
export interface Edit {
  start: number
  end: number
  text: string
  /** How often, from 0 to 1, this kind of edit is the fix when the fault is at this place. */
  prior: number
  /** Completes the sentence "In FUNCTION, …". */
  explanation: string
}

export interface Site {
  node: SyntaxNode
  /** The statement that the node is part of. */
  statement: SyntaxNode
  scope: Scope
  /** The whole file. */
  text: string
  /** What the failing tests said. */
  messages: string
}

/** Proposes edits for a node, or none if the node is not of its kind. */
export type Template = (site: Site) => Iterable<Edit>

export function replace(node: SyntaxNode, text: string, prior: number, explanation: string): Edit {
  return { start: node.startIndex, end: node.endIndex, text, prior, explanation }
}

const WORDS_TOUCH = /^\p{ID_Continue}{2}$/u

/** The file after an edit. `a==b` needs no spaces, but `a in b` does. */
export function applyEdit(text: string, edit: Pick<Edit, 'start' | 'end' | 'text'>): string {
  const joined = (left: string, right: string) =>
    WORDS_TOUCH.test(left.slice(-1) + right.slice(0, 1)) ? `${left} ${right}` : left + right
  return joined(joined(text.slice(0, edit.start), edit.text), text.slice(edit.end))
}

export const code = (text: string) => `\`${clip(text.replace(/\s+/g, ' '), 60)}\``

/** "`a < b` should be `a <= b`", for an edit of one part of `whole`. */
export function shouldBe(whole: SyntaxNode, part: SyntaxNode, text: string): string {
  const edit = { start: part.startIndex - whole.startIndex, end: part.endIndex - whole.startIndex, text }
  return whole.text.length > 55
    ? `${code(part.text)} should be ${code(text)}`
    : `${code(whole.text)} should be ${code(applyEdit(whole.text, edit))}`
}

/** Replaces a part of an expression, and explains it by the whole. */
export function rewrite(whole: SyntaxNode, part: SyntaxNode, text: string, prior: number): Edit {
  return replace(part, text, prior, shouldBe(whole, part, text))
}

/** From 0 to 1. */
export function similarity(a: string, b: string): number {
  return 1 - distance(a, b) / Math.max(a.length, b.length)
}
