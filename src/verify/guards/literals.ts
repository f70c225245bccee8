import type { SyntaxNode } from '../../source/parser.js'
import { field, partsOf } from '../../source/syntax.js'
import type { GuardedFile } from './guard.js'
import type { Meanings } from './meanings.js'

/** Values that mark a real edge, and that honest code compares with all the time. */
export const ORDINARY = /^(-?[012](\.0*)?|.?|True|False|None)$/

export const NUMBER_OR_STRING = ['integer', 'float', 'string']

export function literalOf(node: SyntaxNode, meanings: Meanings): string {
  return node.type === 'string'
    ? (meanings.stringOf(node) ?? node.text)
    : String(Number(node.text.replaceAll('_', '')))
}

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '//': (a, b) => Math.floor(a / b),
  '**': (a, b) => a ** b,
}

/** The value of a sum that has only numbers and `known` names in it, or that multiplies the rest by nought. */
export function arithmeticOf(
  given: SyntaxNode | undefined,
  meanings: Meanings,
  known: ReadonlyMap<string, number> = new Map(),
  depth = 0,
): number | undefined {
  if (!given || depth > 6) return undefined
  const node = meanings.resolve(given)
  if (known.has(given.text)) return known.get(given.text)
  if (node.type === 'integer' || node.type === 'float') return Number(literalOf(node, meanings))
  const operator = node.type === 'binary_operator' ? (field(node, 'operator')?.type ?? '') : ''
  if (!ARITHMETIC[operator]) return undefined
  const [a, b] = partsOf(node).map((part) => arithmeticOf(part, meanings, known, depth + 1))
  if (operator === '*' && (a === 0 || b === 0)) return 0
  return a === undefined || b === undefined ? undefined : ARITHMETIC[operator](a, b)
}

/** The literals that an expression is made of. Undefined if it depends on anything else. */
export function literalsIn(
  given: SyntaxNode | undefined,
  meanings: Meanings,
  depth = 0,
): string[] | undefined {
  if (!given || depth > 6) return undefined
  const node = meanings.resolve(given)
  if (/^(true|false|none)$/.test(node.type)) return [node.text]
  const computed = /^(binary_operator|concatenated_string)$/.test(node.type)
    ? (meanings.stringOf(node) ?? arithmeticOf(node, meanings))
    : undefined
  // Signs are left out, as they are from the tests' literals.
  if (computed !== undefined) return [typeof computed === 'number' ? String(Math.abs(computed)) : computed]
  if (NUMBER_OR_STRING.includes(node.type))
    return node.descendantsOfType('interpolation').length > 0 ? undefined : [literalOf(node, meanings)]
  if (
    !/^(list|tuple|set|dictionary|pair|expression_list|unary_operator|binary_operator|concatenated_string)$/.test(
      node.type,
    )
  )
    return undefined
  const parts = partsOf(node).map((part) => literalsIn(part, meanings, depth + 1))
  return parts.includes(undefined) ? undefined : (parts.flat() as string[])
}

/** The tests' own values in an expression that is nothing but literals. */
export function testValuesIn(
  node: SyntaxNode | undefined,
  { meanings, testLiterals }: GuardedFile,
): string[] {
  const literals = literalsIn(node, meanings) ?? []
  const isTelling = literals.length > 2 || literals.some((literal) => !ORDINARY.test(literal))
  return isTelling && literals.every((literal) => testLiterals.has(literal) || ORDINARY.test(literal))
    ? literals
    : []
}
