import { field, isField } from '../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import { contextOf } from '../context/expressions.js'
import { NUMBERS } from '../context/types.js'
import { rewrite } from '../edit.js'
import type { Template } from '../template.js'

const DECIMAL = /^-?\d{1,15}$/
const LOOSER_THAN_SUM = /^(<<|>>|[&|^])$/

/** The number's sign belongs to it: one less than `-1` is `-2`. */
function integerOf(node: SyntaxNode): number | undefined {
  const isWhole =
    node.type === 'unary_operator' || (node.type === 'integer' && node.parent?.type !== 'unary_operator')
  return isWhole && DECIMAL.test(node.text) ? Number(node.text) : undefined
}

function isTermOfSum(node: SyntaxNode): boolean {
  return node.parent?.type === 'binary_operator' && /^[+-]$/.test(field(node.parent, 'operator')?.type ?? '')
}

/** Whether the expression is used as a count or an index, or computes one. */
function isPosition(node: SyntaxNode): boolean {
  const { parent } = node
  if (parent?.type === 'slice' || isField(node, 'subscript')) return true
  if (parent?.type === 'argument_list') return field(parent.parent, 'function')?.text === 'range'
  return node.type === 'call' && /(^len|\.r?index|\.r?find)$/.test(field(node, 'function')?.text ?? '')
}

export const offByOne: Template = function* ({ node, types }) {
  const whole = contextOf(node)
  const value = integerOf(node)
  if (value !== undefined) {
    for (const other of [value + 1, value - 1]) {
      // Nobody writes `x + 0`: the term is dropped instead.
      if (other > 0 || !isTermOfSum(node)) yield rewrite(whole, node, String(other), 0.8)
    }
    return
  }
  const left = field(node, 'left')
  const right = field(node, 'right')
  if (left && right && isTermOfSum(right) && integerOf(right) !== undefined) {
    if (right.text === '1') yield rewrite(whole, node, left.text, 0.9)
    return
  }
  if (!/^(identifier|attribute|call|binary_operator)$/.test(node.type)) return
  const isOperand = node.parent?.type === 'binary_operator'
  const isCompared =
    node.parent?.type === 'comparison_operator' &&
    /^[^a-z]*$/.test(field(node.parent, 'operators')?.type ?? '')
  const isResult =
    node.type === 'binary_operator' &&
    (node.parent?.type === 'return_statement' || isField(node, 'right')) &&
    !isOperand
  const prior = isPosition(node) ? 0.5 : isCompared || isResult ? 0.12 : 0
  if (prior === 0 || types.odds(node, NUMBERS, 1) === 0) return
  const term = LOOSER_THAN_SUM.test(field(node, 'operator')?.type ?? '') ? `(${node.text})` : node.text
  for (const sign of '+-') {
    const text = `${term} ${sign} 1`
    yield rewrite(
      whole,
      node,
      isOperand && !(isTermOfSum(node) && isField(node, 'left')) ? `(${text})` : text,
      prior,
    )
  }
}
