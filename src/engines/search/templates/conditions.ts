import { importSpan } from '../../../python/syntax/layout.js'
import { field, partsOf } from '../../../python/syntax/nodes.js'
import { argumentsOf, calleeOf, isTested, keepOnly, LEVEL, operatorOf, put } from '../context/expressions.js'
import { rewrite } from '../edit.js'
import type { Template } from '../template.js'

export const cutCondition: Template = function* ({ node }) {
  if (node.type !== 'boolean_operator') return
  for (const part of partsOf(node)) yield keepOnly(node, part, 0.15)
}

/** Swaps truth tests and None checks: zero and the empty string are false, but are not None. */
export const noneOrEmpty: Template = function* ({ node, types }) {
  const [left, right] = partsOf(node)
  if (node.type === 'comparison_operator' && left && right?.type === 'none' && isTested(node)) {
    yield operatorOf(node) === 'is'
      ? put(node, `not ${left.text}`, LEVEL.not, 0.4)
      : keepOnly(node, left, 0.4)
  }
  const subject = node.type === 'not_operator' ? left : node
  if (!subject || !/^(identifier|attribute)$/.test(subject.type) || types.is(subject, ['bool'])) return
  if (node.type === 'not_operator') yield put(node, `${subject.text} is None`, LEVEL.comparison, 0.7)
  else if (isTested(node) && node.parent?.type !== 'not_operator')
    yield put(node, `${node.text} is not None`, LEVEL.comparison, 0.7)
  if (
    node.type !== 'not_operator' &&
    operatorOf(node.parent) === 'or' &&
    node.parent &&
    field(node.parent, 'left')?.id === node.id
  ) {
    const otherwise = field(node.parent, 'right')?.text
    yield put(node.parent, `${node.text} if ${node.text} is not None else ${otherwise}`, LEVEL.loose, 0.4)
  }
}

/** The abstract type that a check for a built-in one usually means. */
const WIDER: Record<string, string[]> = {
  dict: ['Mapping'],
  list: ['(list, tuple)', 'Sequence', 'Iterable'],
  tuple: ['(list, tuple)'],
  set: ['(set, frozenset)'],
  int: ['(int, float)', 'Number'],
  float: ['(int, float)'],
  str: ['(str, bytes)'],
  bytes: ['(bytes, bytearray)'],
}

export const widerType: Template = function* ({ node, scope, text }) {
  const checked = calleeOf(node) === 'isinstance' ? argumentsOf(node)[1] : undefined
  if (!checked) return
  for (const [rank, wider] of (WIDER[checked.text] ?? []).entries()) {
    const edit = rewrite(node, checked, wider, 0.6 / (1 + rank))
    if (wider.startsWith('(') || scope.has(wider, node)) yield edit
    else {
      const line = scope.importsOf(wider).find((each) => !each.includes('typing'))
      const imported = line && importSpan(line, node, text)
      if (imported) yield { ...edit, also: [imported] }
    }
  }
}
