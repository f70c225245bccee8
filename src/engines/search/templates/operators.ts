import { exactOpposite } from '../../../python/analysis/conditions.js'
import { field, partsOf } from '../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import {
  contextOf,
  isTested,
  isValue,
  keepOnly,
  LEVEL,
  operatorOf,
  put,
  textAt,
} from '../context/expressions.js'
import { NUMBERS, SIZED, type Types } from '../context/types.js'
import { ENDS_LOOP, rewrite } from '../edit.js'
import { likeliest, type Template } from '../template.js'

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
  is: ['==', 'is not'],
  'is not': ['!=', 'is'],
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

/** The operators that can take each other's place at all. */
const FAMILIES = [
  ['==', '!=', '<', '<=', '>', '>=', 'is', 'is not'],
  ['+', '-', '*', '/', '//', '%', '|', '&', '**', '<<', '>>', '^'],
  ['+=', '-=', '*=', '/=', '//=', '|=', '&='],
]

/** What values other than numbers can be combined with. */
const OPERATORS_OF: Record<string, string[]> = {
  ...{ str: ['+', '%', '*'], bytes: ['+', '%', '*'], list: ['+', '*'], tuple: ['+', '*'], dict: ['|'] },
  ...{
    set: ['|', '&', '-', '^'],
    frozenset: ['|', '&', '-', '^'],
    float: ['+', '-', '*', '/', '//', '%', '**'],
  },
}

const SINGLETON = /^(None|True|False|NotImplemented)$/

/** 0 for an operator that cannot apply, or that nobody would write, between these operands. */
function fit(operator: string, node: SyntaxNode, types: Types): number {
  const [left, right] = [partsOf(node)[0], partsOf(node).at(-1)]
  if (node.type === 'comparison_operator') {
    // `not a != b` is only a roundabout way to drop the `not`.
    if (node.parent?.type === 'not_operator' && operator === exactOpposite(operatorOf(node))) return 0
    if (SINGLETON.test(right?.text ?? ''))
      return /^is/.test(operator) ? 1 : /^[=!]=$/.test(operator) ? 0.1 : 0
    const isPlain = [left, right].some(
      (side) => types.is(side, [...NUMBERS, ...SIZED]) || /^(string|integer)$/.test(side?.type ?? ''),
    )
    // An item never equals its container, so that comparison only drops the condition.
    const isContainer = (side?: SyntaxNode) => types.is(side, ['list', 'tuple', 'dict', 'set', 'frozenset'])
    const isItem = /in$/.test(operatorOf(node)) && types.of(left).length > 0 && !isContainer(left)
    if (isItem && isContainer(right) && !/in$/.test(operator)) return 0
    if (/^is/.test(operator)) return isPlain ? 0 : 1
    // Text is seldom compared by its order, unless the bound is a letter or a digit.
    if (/^[<>]/.test(operator) && /^['"]\W/.test(right?.text ?? '')) return 0.1
    if (/^[<>]/.test(operator))
      return /^[<>]/.test(operatorOf(node)) ? 1 : types.odds(left, NUMBERS, 0.6) || 0.1
    return /in$/.test(operator) && types.is(right, NUMBERS) ? 0 : 1
  }
  const bases = types.of(left).map(({ base }) => base)
  const bare = operator.replace(/(?<=.)=$/, '')
  const allows = (base: string) => OPERATORS_OF[base]?.includes(bare) ?? true
  return node.type === 'boolean_operator' || bare === '=' || bases.length === 0
    ? 1
    : Number(bases.some(allows))
}

export const operators: Template = function* ({ node, types, raised }) {
  for (const operator of operatorsOf(node)) {
    const { type } = operator
    const near = (NEIGHBOURS[type] ?? []).map(
      (other, rank) => [other, (type === '=' ? 0.2 : 1) / (1 + rank)] as const,
    )
    // A rare or ill-fitting operator may be a mistake for any other of its family.
    const isOdd = /^(\*\*|<<|>>|[&|^%])=?$/.test(type) || fit(type, node, types) < 0.2
    const isBlamed =
      /operand|not supported between|Division/.test(raised) && (raised.includes(type) || /[/%]/.test(type))
    const family = FAMILIES.find((each) => each.includes(type)) ?? []
    const far = family.map((other, rank) => [other, (isOdd || isBlamed ? 0.9 : 0.25) * 0.8 ** rank] as const)
    const isFormat =
      node.type === 'binary_operator' && /^\w?['"].*%[(\w]/.test(field(node, 'left')?.text ?? '')
    const weighed = [...near, ...far, ...(isFormat ? [['%', 4] as const] : [])].map(
      ([other, prior]) => [other, prior * fit(other, node, types)] as const,
    )
    for (const [other, prior] of likeliest(weighed, family.length + 2)) {
      if (other !== type) yield rewrite(node, operator, other, prior * (isBlamed ? 2 : 1))
    }
  }
}

export const negation: Template = function* ({ node, types }) {
  const argument = field(node, 'argument')
  if (argument && (node.type === 'not_operator' || node.type === 'unary_operator')) {
    // Nobody sets out to write `not a == b`, or `+a`.
    const isOdd = /^(not|comparison)_operator$/.test(argument.type) || /^[+~]/.test(node.text)
    yield keepOnly(node, argument, isOdd ? 1.5 : 0.8)
    const isNumber = types.odds(argument, NUMBERS, Number(node.type === 'unary_operator'))
    if (!node.text.startsWith('-') && isNumber)
      yield put(node, `-${textAt(argument, LEVEL.unary)}`, LEVEL.unary, isOdd ? 1.2 : 0.3)
    if (node.type === 'unary_operator' && isTested(node))
      yield put(node, `not ${argument.text}`, LEVEL.not, 1)
  }
  const isBare =
    /^(identifier|attribute|call|subscript)$/.test(node.type) ||
    (node.type === 'parenthesized_expression' && partsOf(node)[0]?.type === 'boolean_operator')
  const isTruth =
    isTested(node) || node.parent?.type === 'boolean_operator' || (isValue(node) && types.is(node, ['bool']))
  if (isBare && isTruth && node.parent?.type !== 'not_operator')
    yield put(node, `not ${node.text}`, LEVEL.not, 0.6)
  if (isValue(node) && types.is(node, NUMBERS) && !node.parent?.type.endsWith('_operator'))
    yield put(node, `-${node.text}`, LEVEL.unary, node.text === '1' ? 0.3 : 0.05)
  if (node.type === 'true' || node.type === 'false')
    yield rewrite(contextOf(node), node, node.type === 'true' ? 'False' : 'True', 0.8)
  if (node.type === 'break_statement') yield rewrite(node, node, 'continue', 0.7)
  if (node.type === 'continue_statement') yield { ...rewrite(node, node, 'break', 0.7), doubt: ENDS_LOOP }
}
