import { applySpans, type TextEdit } from '../../core/patches/spans.js'
import { code } from '../../core/text/words.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'

export interface Edit extends TextEdit {
  /** How often, from 0 to 1, this kind of edit is the fix when the fault is at this place. */
  prior: number
  /** Completes the sentence "In FUNCTION, …". */
  explanation: string
  /** What it needs elsewhere in the file, such as an import. */
  also?: TextEdit[]
  /** The failure's message points at this place, wherever it ranks. */
  isPointedAt?: boolean
  /** The fault that it mends shows in most calls, so it is no worse for changing their results. */
  changesMostResults?: boolean
  /** Why passing tests are weaker evidence for this kind of edit. */
  doubt?: string
}

export const ENDS_LOOP = 'It skips the rest of the loop, which the tests may not check.'

export function replace(node: SyntaxNode, text: string, prior: number, explanation: string): Edit {
  return { start: node.startIndex, end: node.endIndex, text, prior, explanation }
}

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
