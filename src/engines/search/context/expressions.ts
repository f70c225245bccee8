import { closest, field, isField, partsOf } from '../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import { type Edit, rewrite } from '../edit.js'

/** Operator precedence, as in Python's grammar. A higher level binds more tightly. */
export const LEVEL = {
  loose: 0,
  or: 2,
  and: 3,
  not: 4,
  comparison: 5,
  sum: 10,
  product: 11,
  unary: 12,
  primary: 15,
}

const OPERATOR_LEVELS: Record<string, number> = {
  ...{
    or: LEVEL.or,
    and: LEVEL.and,
    '|': 6,
    '^': 7,
    '&': 8,
    '<<': 9,
    '>>': 9,
    '+': LEVEL.sum,
    '-': LEVEL.sum,
  },
  '**': 13,
}

export const operatorOf = (node: SyntaxNode | null | undefined) =>
  (field(node, 'operator') ?? field(node, 'operators'))?.type ?? ''

export function levelOf(node: SyntaxNode): number {
  if (/^(binary|boolean)_operator$/.test(node.type)) return OPERATOR_LEVELS[operatorOf(node)] ?? LEVEL.product
  if (/^(lambda|conditional_expression|named_expression|expression_list|yield)$/.test(node.type))
    return LEVEL.loose
  const levels: Record<string, number> = {
    not_operator: LEVEL.not,
    comparison_operator: LEVEL.comparison,
    unary_operator: LEVEL.unary,
    await: 14,
  }
  return levels[node.type] ?? LEVEL.primary
}

/** The node's text, in parentheses if its precedence is below `level`. */
export const textAt = (node: SyntaxNode, level: number) =>
  levelOf(node) < level ? `(${node.text})` : node.text

/** The lowest precedence that an expression needs to replace the node without parentheses. */
function levelNeededAt(node: SyntaxNode): number {
  const { parent } = node
  if (!parent) return LEVEL.loose
  if (isField(node, 'object') || isField(node, 'function') || parent.type === 'await') return LEVEL.primary
  if (parent.type === 'subscript' && isField(node, 'value')) return LEVEL.primary
  if (/^(conditional_expression|for_in_clause|if_clause)$/.test(parent.type)) return LEVEL.or
  if (/^(list|dictionary)_splat$/.test(parent.type)) return LEVEL.sum
  if (!parent.type.endsWith('_operator')) return LEVEL.loose
  const isStrict =
    parent.type === 'comparison_operator' || (parent.type === 'binary_operator' && isField(node, 'right'))
  return levelOf(parent) + Number(isStrict)
}

/** Replaces the node with an expression of precedence `level`, in parentheses if needed. */
export function put(node: SyntaxNode, text: string, level: number, prior: number): Edit {
  return rewrite(node, node, level < levelNeededAt(node) ? `(${text})` : text, prior)
}

/** Replaces the node with one of its own parts. */
export const keepOnly = (node: SyntaxNode, part: SyntaxNode, prior: number) =>
  put(node, part.text, levelOf(part), prior)

const TARGET_HOLDER =
  /^(pattern_list|tuple_pattern|list_pattern|list_splat_pattern|as_pattern_target|delete_statement)$/

/** Whether the node is an expression whose value is read. */
export function isRead(node: SyntaxNode): boolean {
  const parent = node.parent?.type ?? ''
  if (isField(node, 'attribute') || isField(node, 'name') || TARGET_HOLDER.test(parent)) return false
  if (/parameter|pattern|dotted_name|global|nonlocal/.test(parent))
    return isField(node, 'value') || (parent === 'as_pattern' && node.startIndex === node.parent?.startIndex)
  const isTarget =
    isField(node, 'left') && /^((augmented_)?assignment|for_statement|for_in_clause)$/.test(parent)
  return !isTarget && !closest(node, 'type')
}

/** A variable, or what is reached or computed from one, that is used as a value and not called. */
export function isValue(node: SyntaxNode): boolean {
  return (
    /^(identifier|attribute|subscript|call)$/.test(node.type) &&
    !/^(self|cls|super\(.*\))$/.test(node.text) &&
    !isField(node, 'function') &&
    node.parent?.type !== 'expression_statement' &&
    node.parent?.type !== 'raise_statement' &&
    isRead(node)
  )
}

/** Whether only the node's truth matters. */
export function isTested(node: SyntaxNode): boolean {
  const { parent } = node
  if (!parent) return false
  if (parent.type === 'conditional_expression') return partsOf(parent)[1]?.id === node.id
  if (/^(boolean_operator|parenthesized_expression)$/.test(parent.type))
    return (
      isTested(parent) || (parent.type === 'boolean_operator' && parent.parent?.type === 'return_statement')
    )
  return isField(node, 'condition') || /^(not_operator|if_clause)$/.test(parent.type)
}

export const argumentsOf = (call: SyntaxNode) =>
  field(call, 'arguments')?.type === 'argument_list' ? partsOf(field(call, 'arguments')) : []

export const calleeOf = (call: SyntaxNode | null | undefined) => field(call, 'function')?.text ?? ''

/** The smallest expression around a node that shows what it is used for. */
export function contextOf(node: SyntaxNode): SyntaxNode {
  const { parent } = node
  if (!parent || /_(clause|statement)$/.test(parent.type))
    return parent?.type === 'return_statement' ? parent : node
  return (/^(argument_list|slice)$/.test(parent.type) ? parent.parent : parent) ?? node
}

/** The content of a string that has no prefix, escape or interpolation. */
export function plainString(node: SyntaxNode): string | undefined {
  return node.type === 'string' ? /^u?(['"])([^\\\n]*)\1$/.exec(node.text)?.[2] : undefined
}

/** A string literal with the quotes that the code around it uses. */
export function quoted(content: string, near: SyntaxNode): string {
  const around = closest(near, 'function_definition', 'module') ?? near
  const [first] = [near, around].flatMap((node) =>
    node.descendantsOfType('string_end').filter(({ text }) => text.length === 1),
  )
  const json = JSON.stringify(content)
  return first?.text === "'" && !/['"]/.test(content) ? `'${json.slice(1, -1)}'` : json
}

/** The variables that the node reads. */
export function namesReadBy(node: SyntaxNode): string[] {
  return [...new Set(node.descendantsOfType('identifier').flatMap((name) => (isRead(name) ? name.text : [])))]
}
