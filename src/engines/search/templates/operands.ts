import { closest, field, partsOf } from '../../../python/syntax/nodes.js'
import {
  contextOf,
  isRead,
  isValue,
  keepOnly,
  LEVEL,
  levelOf,
  operatorOf,
  put,
  textAt,
} from '../context/expressions.js'
import { variablesAt } from '../context/scope.js'
import { NUMBERS, SEQUENCES, TEXTS } from '../context/types.js'
import { rewrite } from '../edit.js'
import { likeliest, type Template } from '../template.js'

export const extraOperand: Template = function* ({ node }) {
  const parts = partsOf(node)
  if (node.type === 'binary_operator') {
    for (const [at, part] of parts.entries()) yield keepOnly(node, part, at === 0 ? 0.12 : 0.08)
  }
  if (node.type === 'conditional_expression') {
    for (const part of parts.filter((_, at) => at !== 1)) yield keepOnly(node, part, 0.06)
  }
}

export const missingOperand: Template = function* ({ node, scope, types }) {
  const isWhole = /^(return_statement|(augmented_)?assignment|slice|subscript)$/.test(node.parent?.type ?? '')
  if (!isWhole || !(isValue(node) || node.type === 'binary_operator') || !types.is(node, NUMBERS)) return
  const numbers = variablesAt(node, scope).filter(
    (name) => name !== node.text && types.ofName(name).some(({ base }) => NUMBERS.includes(base)),
  )
  // A variable that is never read was probably meant to be used.
  const around = closest(node, 'function_definition')?.descendantsOfType('identifier') ?? []
  const weighed = numbers.map(
    (name) => [name, around.filter(({ text }) => text === name).length === 1 ? 0.5 : 0.05] as const,
  )
  for (const [name, prior] of likeliest(weighed, 5)) {
    for (const sign of '+-') yield put(node, `${textAt(node, LEVEL.sum)} ${sign} ${name}`, LEVEL.sum, prior)
    yield put(node, `${textAt(node, LEVEL.product)} * ${name}`, LEVEL.product, prior * 0.7)
  }
}

/** `a + b * c` for `(a + b) * c`, and the other way round. */
export const grouping: Template = function* ({ node, text }) {
  const [left, right] = [field(node, 'left'), field(node, 'right')]
  if (/^(binary|boolean)_operator$/.test(node.type) && left && right) {
    const between = (start: number, end: number) => text.slice(start, end)
    const [inLeft, inRight] = [field(left, 'right'), field(right, 'left')]
    if (
      left.type === node.type &&
      inLeft &&
      (levelOf(left) > levelOf(node) || /^[-/]/.test(operatorOf(left)))
    )
      yield rewrite(
        node,
        node,
        `${between(node.startIndex, inLeft.startIndex)}(${between(inLeft.startIndex, node.endIndex)})`,
        0.2,
      )
    if (right.type === node.type && inRight)
      yield rewrite(
        node,
        node,
        `(${between(node.startIndex, inRight.endIndex)})${between(inRight.endIndex, node.endIndex)}`,
        0.3,
      )
  }
  const [inner] = node.type === 'parenthesized_expression' ? partsOf(node) : []
  if (inner && node.parent?.type.endsWith('_operator') && levelOf(inner) < levelOf(node.parent))
    yield rewrite(node.parent, node, inner.text, 0.12)
}

export const slices: Template = function* ({ node, types, raised }) {
  const [whole, index] = [field(node, 'value'), field(node, 'subscript')]
  if (node.type === 'subscript' && whole && index && isRead(node)) {
    yield keepOnly(node, whole, raised.includes('not subscriptable') ? 1.5 : 0.05)
    if (/^(0|-1)$/.test(index.text)) yield rewrite(node, index, index.text === '0' ? '-1' : '0', 0.4)
  }
  if (node.type === 'slice') {
    const [from = '', to = '', step] = node.text.split(':')
    const variants = from && to ? [`${from}:`, `:${to}`] : [`${to}:${from}`, from ? `${from}:-1` : `1:${to}`]
    for (const variant of step === undefined ? variants : [])
      yield rewrite(contextOf(node), node, variant, 0.2)
  }
  if (isValue(node) && node.type !== 'subscript' && types.is(node, [...SEQUENCES, ...TEXTS])) {
    const prior = /^for_/.test(node.parent?.type ?? '') ? 0.02 : 0.012
    for (const part of ['1:', ':-1', '0', '-1', '::-1'])
      yield put(node, `${node.text}[${part}]`, LEVEL.primary, prior)
  }
}
