import { partsOf } from '../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import type { GuardedFile } from './guard.js'
import type { NameResolver } from './name-resolver.js'

/** Common edge values, which correct code compares with all the time. */
export const ORDINARY = /^(-?[012](\.0*)?|.?|True|False|None)$/

export const NUMBER_OR_STRING = ['integer', 'float', 'string']

export function literalOf(node: SyntaxNode, resolver: NameResolver): string {
  return node.type === 'string'
    ? (resolver.stringOf(node) ?? node.text)
    : String(Number(node.text.replaceAll('_', '')))
}

/** The literals that an expression is made of. Undefined if it depends on anything else. */
export function literalsIn(
  given: SyntaxNode | undefined,
  resolver: NameResolver,
  depth = 0,
): string[] | undefined {
  if (!given || depth > 6) return undefined
  const node = resolver.resolve(given)
  if (/^(true|false|none)$/.test(node.type)) return [node.text]
  const joined = /^(binary_operator|concatenated_string)$/.test(node.type)
    ? resolver.stringOf(node)
    : undefined
  if (joined !== undefined) return [joined]
  if (NUMBER_OR_STRING.includes(node.type))
    return node.descendantsOfType('interpolation').length > 0 ? undefined : [literalOf(node, resolver)]
  if (
    !/^(list|tuple|set|dictionary|pair|expression_list|unary_operator|binary_operator|concatenated_string)$/.test(
      node.type,
    )
  )
    return undefined
  const parts = partsOf(node).map((part) => literalsIn(part, resolver, depth + 1))
  return parts.includes(undefined) ? undefined : (parts.flat() as string[])
}

/** The tests' own values in an expression that consists only of literals. */
export function testValuesIn(
  node: SyntaxNode | undefined,
  { resolver, testLiterals }: GuardedFile,
): string[] {
  const literals = literalsIn(node, resolver) ?? []
  const isTelling = literals.length > 2 || literals.some((literal) => !ORDINARY.test(literal))
  return isTelling && literals.every((literal) => testLiterals.has(literal) || ORDINARY.test(literal))
    ? literals
    : []
}
