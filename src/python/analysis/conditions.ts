import { field, partsOf } from '../syntax/nodes.js'
import type { SyntaxNode } from '../syntax/syntax-node.js'

/** A comparison. Without `right`, it says that `left` is truthy (`is`) or falsy (`is not`). */
export interface Atom {
  left: string
  operator: string
  right?: string
}

/** A condition as plain data, with every `not` pushed down into the atoms. */
export type Condition = boolean | Atom | { all: Condition[] } | { any: Condition[] }

const pairs = (...list: [string, string][]): Record<string, string> =>
  Object.fromEntries(
    list.flatMap(([a, b]) => [
      [a, b],
      [b, a],
    ]),
  )
export const OPPOSITE = pairs(['<', '>='], ['>', '<='], ['==', '!='], ['is', 'is not'], ['in', 'not in'])
/** Undefined for ordering operators: for two sets, say, `<` and `>=` can both be false. */
export const exactOpposite = (operator: string) => (/[<>]/.test(operator) ? undefined : OPPOSITE[operator])
const MIRRORED = { ...pairs(['<', '>'], ['<=', '>=']), '==': '==', '!=': '!=' } as Record<string, string>

/** For each operator, the signs of `left - right` for which it holds. */
const ALLOWS: Record<string, number[]> = {
  '<': [-1],
  '<=': [-1, 0],
  '==': [0],
  '!=': [-1, 1],
  '>=': [0, 1],
  '>': [1],
}

const compact = (node: SyntaxNode) => node.text.replace(/\s+/g, '').replaceAll("'", '"')

function numberOf(text = ''): number | undefined {
  const plain = text.replaceAll('_', '').replace(/float\("(-?)inf"\)|math\.inf/, '$1Infinity')
  return plain === '' || Number.isNaN(Number(plain)) ? undefined : Number(plain)
}

/** `resolve` gives the value that a name stands for, where that is known. */
export function conditionOf(given: SyntaxNode, resolve = (node: SyntaxNode) => node): Condition {
  const constantOf = (node: SyntaxNode) => {
    const value = resolve(node)
    return /^(True|False|None)$/.test(value.text) || numberOf(compact(value)) !== undefined ? value : node
  }
  const node = constantOf(given)
  const parts = partsOf(node)
  const inner = () => parts.map((part) => conditionOf(part, resolve))
  switch (node.type) {
    case 'parenthesized_expression':
      return allOf(inner())
    case 'not_operator':
      return not(allOf(inner()))
    case 'boolean_operator':
      return field(node, 'operator')?.type === 'and' ? allOf(inner()) : not(allOf(inner().map(not)))
    case 'comparison_operator': {
      const sides = parts.map((part) => compact(constantOf(part)))
      return allOf(
        node
          .childrenForFieldName('operators')
          .map(({ type }, at) => comparison(sides[at] ?? '', type, sides[at + 1] ?? '')),
      )
    }
    case 'true':
    case 'ellipsis':
      return true
    case 'false':
    case 'none':
      return false
    case 'integer':
    case 'float':
      return numberOf(node.text) !== 0
    case 'tuple':
    case 'list':
      return parts.length > 0
    default:
      return { left: compact(node), operator: 'is' }
  }
}

function comparison(left: string, operator: string, right: string): Condition {
  const [a, b, allows] = [numberOf(left), numberOf(right), ALLOWS[operator]]
  if (left === right && !left.includes('(') && !operator.endsWith('in'))
    return allows ? allows.includes(0) : operator === 'is'
  if (allows && b !== undefined && (a !== undefined || !Number.isFinite(b)))
    return allows.includes(Math.sign((a ?? 0) - b))
  const mirrored = MIRRORED[operator]
  const isBackwards = b === undefined && (a !== undefined || right < left)
  return mirrored && isBackwards ? comparison(right, mirrored, left) : { left, operator, right }
}

export function allOf(conditions: Condition[]): Condition {
  const all = conditions.flatMap((each) => (typeof each === 'object' && 'all' in each ? each.all : [each]))
  const open = all.filter((each) => each !== true)
  if (open.some((a) => a === false || open.some((b) => implies(a, not(b))))) return false
  return open.length > 1 ? { all: open } : (open[0] ?? true)
}

export function not(condition: Condition): Condition {
  if (typeof condition === 'boolean') return !condition
  if ('all' in condition) return { any: condition.all.map(not) }
  if ('any' in condition) return { all: condition.any.map(not) }
  return { ...condition, operator: OPPOSITE[condition.operator] ?? condition.operator }
}

/** Whether `a` implies `b`, judged by their syntax alone. */
export function implies(a: Condition, b: Condition): boolean {
  if (a === false || b === true) return true
  if (a === true || b === false) return false
  if ('any' in a) return a.any.every((each) => implies(each, b))
  if ('all' in b) return b.all.every((each) => implies(a, each))
  if ('all' in a || 'any' in b)
    return (
      ('all' in a && a.all.some((each) => implies(each, b))) ||
      ('any' in b && b.any.some((each) => implies(a, each)))
    )
  return a.left === b.left && atomImplies(a, b)
}

function atomImplies(a: Atom, b: Atom): boolean {
  const [ofA, ofB] = [ALLOWS[a.operator], ALLOWS[b.operator]]
  if (!ofA || !ofB) return a.operator === b.operator && a.right === b.right
  if (a.right === b.right) return ofA.every((side) => ofB.includes(side))
  const [x, y] = [numberOf(a.right), numberOf(b.right)]
  if (x === undefined || y === undefined) return false
  const samples = [Number.NEGATIVE_INFINITY, x, (x + y) / 2, y, Number.POSITIVE_INFINITY]
  return samples.every((at) => !ofA.includes(Math.sign(at - x)) || ofB.includes(Math.sign(at - y)))
}

export function atomsOf(condition: Condition): Atom[] {
  if (typeof condition === 'boolean') return []
  if ('all' in condition) return condition.all.flatMap(atomsOf)
  return 'any' in condition ? condition.any.flatMap(atomsOf) : [condition]
}
