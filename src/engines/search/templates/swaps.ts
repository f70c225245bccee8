import { code } from '../../../core/text/words.js'
import { field, partsOf } from '../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import type { Edit } from '../edit.js'
import type { Template } from '../template.js'

const ORDER_MATTERS = /^(-|\/|\/\/|%|\*\*|<<|>>|\+)$/

/** Further apart than this, two arguments are seldom mixed up. */
const FARTHEST = 3

function swap(text: string, first: SyntaxNode, second: SyntaxNode, prior: number): Edit {
  return {
    start: first.startIndex,
    end: second.endIndex,
    text: second.text + text.slice(first.endIndex, second.startIndex) + first.text,
    prior,
    explanation: `${code(first.text)} and ${code(second.text)} are the wrong way round`,
  }
}

function swappable(node: SyntaxNode): SyntaxNode[] {
  if (node.type === 'argument_list') {
    return partsOf(node).flatMap((part) =>
      part.type.endsWith('splat')
        ? []
        : ((field(part, 'value') && part.type === 'keyword_argument' ? field(part, 'value') : part) ?? []),
    )
  }
  if (node.type === 'dictionary') return partsOf(node).filter(({ type }) => type === 'dictionary_splat')
  if (node.type === 'conditional_expression') return partsOf(node).filter((_, at) => at !== 1)
  if (/^(tuple|expression_list|pattern_list)$/.test(node.type)) return partsOf(node)
  const isOrdered = node.type === 'binary_operator' && ORDER_MATTERS.test(field(node, 'operator')?.type ?? '')
  // An operand that is an operation itself would need brackets.
  return isOrdered && partsOf(node).every(({ type }) => !type.endsWith('_operator')) ? partsOf(node) : []
}

export const swapped: Template = function* ({ node, text, types }) {
  const parts = swappable(node)
  const prior = node.type === 'argument_list' ? 0.8 : 0.4
  for (const [at, first] of parts.entries()) {
    for (const [gap, second] of parts.slice(at + 1, at + 1 + FARTHEST).entries()) {
      const fit = Math.min(...[types.fit(types.of(first), second), types.fit(types.of(second), first)])
      if (first.text !== second.text && fit > 0) yield swap(text, first, second, (fit * prior) / (1 + gap))
    }
  }
}
