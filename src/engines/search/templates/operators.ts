import type { SyntaxNode } from '../../../source/parser.js'
import { field, isField } from '../../../source/syntax.js'
import { rewrite, type Template } from '../template.js'

/** Each operator's likeliest replacements, in order. */
const NEIGHBOURS: Record<string, string[]> = {
  '<': ['<=', '>', '>=', '!=', '=='],
  '<=': ['<', '>=', '>', '=='],
  '>': ['>=', '<', '<=', '!=', '=='],
  '>=': ['>', '<=', '<', '=='],
  '==': ['!=', '<=', '>=', '<', '>', 'in'],
  '!=': ['==', '<', '>', '<=', '>='],
  in: ['not in', '=='],
  'not in': ['in', '!='],
  is: ['is not', '=='],
  'is not': ['is', '!='],
  and: ['or'],
  or: ['and'],
  '+': ['-', '*'],
  '-': ['+'],
  '*': ['/', '+', '//', '**'],
  '/': ['//', '*', '%'],
  '//': ['/', '%', '*'],
  '%': ['//', '/'],
  '**': ['*'],
  '&': ['|', '^'],
  '|': ['&', '^'],
  '^': ['|', '&', '**'],
  '<<': ['>>'],
  '>>': ['<<'],
  '+=': ['-=', '=', '*='],
  '-=': ['+=', '='],
  '*=': ['/=', '+=', '='],
  '/=': ['//=', '*='],
  '//=': ['/=', '*=', '%='],
  '%=': ['//='],
  '|=': ['&=', '='],
  '&=': ['|=', '='],
  '<<=': ['>>='],
  '>>=': ['<<='],
  '=': ['+=', '-='],
}

function operatorsOf(node: SyntaxNode): SyntaxNode[] {
  if (node.type === 'comparison_operator') return node.childrenForFieldName('operators')
  if (node.type === 'assignment') {
    const isPlain = !field(node, 'type') && !/pattern/.test(field(node, 'left')?.type ?? '')
    return isPlain ? node.children.filter(({ type }) => type === '=') : []
  }
  const operator =
    /^(binary_operator|boolean_operator|augmented_assignment)$/.test(node.type) && field(node, 'operator')
  return operator ? [operator] : []
}

export const operators: Template = function* ({ node }) {
  for (const operator of operatorsOf(node)) {
    for (const [rank, other] of (NEIGHBOURS[operator.type] ?? []).entries()) {
      yield rewrite(node, operator, other, (operator.type === '=' ? 0.3 : 1) / (1 + rank))
    }
  }
}

const BINDS_TIGHTER_THAN_NOT = /^(identifier|attribute|call|subscript|parenthesized_expression)$/

export const negation: Template = function* ({ node }) {
  const argument = field(node, 'argument')
  if (argument && (node.type === 'not_operator' || node.type === 'unary_operator')) {
    yield rewrite(node, node, argument.text, 0.7)
  }
  const isTested = () => isField(node, 'condition') || node.parent?.type === 'boolean_operator'
  if (BINDS_TIGHTER_THAN_NOT.test(node.type) && isTested()) yield rewrite(node, node, `not ${node.text}`, 0.6)
  if (node.type === 'true' || node.type === 'false') {
    yield rewrite(node.parent ?? node, node, node.type === 'true' ? 'False' : 'True', 0.8)
  }
  if (node.type === 'break_statement') yield rewrite(node, node, 'continue', 0.6)
  if (node.type === 'continue_statement') yield rewrite(node, node, 'break', 0.6)
}
