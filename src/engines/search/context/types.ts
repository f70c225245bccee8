import { range } from '../../../core/collections.js'
import type { Parameter, Profile, Shape } from '../../../core/experiments.js'
import { field, isField, partsOf } from '../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import { argumentsOf, calleeOf, operatorOf } from './expressions.js'

import type { Scope } from './scope.js'

const WRITTEN: Record<string, string> = {
  ...{ integer: 'int', float: 'float', string: 'str', concatenated_string: 'str', none: 'NoneType' },
  ...{ true: 'bool', false: 'bool', comparison_operator: 'bool', not_operator: 'bool', tuple: 'tuple' },
  ...{ list: 'list', list_comprehension: 'list', dictionary: 'dict', set: 'set' },
}

const RETURNED: [callee: RegExp, base: string][] = [
  [/^(len|int|ord)$|\.(count|r?index|r?find)$/, 'int'],
  [/^(str|repr)$|\.(join|format|decode)$/, 'str'],
  [/^(list|sorted)$|\.(r?split|splitlines)$/, 'list'],
  [/^(isinstance|callable|any|all|bool|hasattr)$|\.(starts|ends)with$/, 'bool'],
  [/^float$/, 'float'],
  [/^tuple$/, 'tuple'],
]

const KEEPS_TYPE = /\.([lr]?strip|lower|upper|title|capitalize|replace)$/

export const NUMBERS = ['int', 'float']
export const SEQUENCES = ['list', 'tuple']
export const TEXTS = ['str', 'bytes']
export const SIZED = [...SEQUENCES, ...TEXTS, 'dict', 'set', 'frozenset']

const plain = (base: string): Shape => ({ name: base, base })

/** The types that a statement's names had in the failing tests. An empty list of shapes means unknown. */
export class Types {
  private readonly keys = new Map<string, Set<string>>()
  /** The tests' strings that were in scope. */
  readonly texts = new Set<string>()

  constructor(
    private readonly profile?: Profile,
    file = '',
    [first, last]: [number, number] = [1, 0],
  ) {
    for (const line of range(first, last)) {
      for (const text of profile?.texts?.[`${file}:${line}`] ?? []) this.texts.add(text)
      for (const [name, keys] of Object.entries(profile?.names[`${file}:${line}`] ?? {}))
        this.keys.set(name, new Set([...(this.keys.get(name) ?? []), ...keys]))
    }
  }

  get isKnown(): boolean {
    return this.keys.size > 0
  }

  /** The tests' strings that were in scope at any suspicious line. */
  get textsAnywhere(): string[] {
    return [...new Set(Object.values(this.profile?.texts ?? {}).flat())]
  }

  ofName(name: string): Shape[] {
    return this.shapes(this.keys.get(name) ?? [])
  }

  of(node: SyntaxNode | undefined): Shape[] {
    if (!node) return []
    const { type } = node
    if (type === 'identifier') return this.ofName(node.text)
    if (type === 'attribute') {
      const name = field(node, 'attribute')?.text ?? ''
      const isListed = ({ members = {} }: Shape) => Object.hasOwn(members, name)
      return this.shapes(
        this.of(field(node, 'object'))
          .filter(isListed)
          .flatMap(({ members }) => members?.[name] ?? []),
      )
    }
    if (type === 'parenthesized_expression' || type === 'unary_operator') return this.of(partsOf(node)[0])
    if (type === 'binary_operator')
      return operatorOf(node) === '/' ? [plain('float')] : this.of(field(node, 'left'))
    if (type === 'subscript') {
      const whole = this.of(field(node, 'value'))
      return field(node, 'subscript')?.type === 'slice' ? whole : whole.filter(({ base }) => base === 'str')
    }
    const receiver = KEEPS_TYPE.test(calleeOf(node)) ? field(field(node, 'function'), 'object') : undefined
    if (receiver) return this.of(receiver).filter(({ base }) => TEXTS.includes(base))
    const base = WRITTEN[type] ?? RETURNED.find(([callee]) => callee.test(calleeOf(node)))?.[1]
    return base ? [this.profile?.shapes[`builtins.${base}`] ?? plain(base)] : []
  }

  /** Whether the node was seen to be of one of these types. */
  is(node: SyntaxNode | undefined, bases: readonly string[]): boolean {
    return this.of(node).some(({ base }) => bases.includes(base))
  }

  /** 1 if it was seen to be of one of these types, 0 if only of others, and `unknown` otherwise. */
  odds(node: SyntaxNode | undefined, bases: readonly string[], unknown: number): number {
    return this.of(node).length > 0 ? Number(this.is(node, bases)) : unknown
  }

  membersOf(shapes: readonly Shape[]): Map<string, Shape[]> {
    const members = new Map<string, Shape[]>()
    for (const [name, keys] of shapes.flatMap((shape) => Object.entries(shape.members ?? {})))
      members.set(name, [...(members.get(name) ?? []), ...this.shapes(keys)])
    return members
  }

  /** From 0 to 1: how well a value of these shapes could replace the node. */
  fit(shapes: readonly Shape[], node: SyntaxNode): number {
    if (shapes.length === 0) return this.isKnown ? 0.6 : 1
    if (!shapes.some((shape) => allowsUse(shape, node))) return 0
    const present = this.of(node).filter((shape) => allowsUse(shape, node) && shape.base !== 'NoneType')
    if (present.length === 0 || isField(node, 'function')) return 1
    return shapes.some((shape) => present.some((other) => areAlike(shape, other))) ? 1 : 0.15
  }

  private shapes(keys: Iterable<string>): Shape[] {
    return [...keys].flatMap((key) => {
      const shape = this.profile?.shapes[key]
      return shape && shape.base !== 'unknown' ? shape : []
    })
  }
}

/** The signature of the function with this name, if the file has exactly one. */
export function writtenShape(name: string, { definitions }: Scope): Shape[] {
  const [definition, other] = definitions.get(name) ?? []
  if (!definition || other) return []
  let kind: Parameter['kind'] = 'positional_or_keyword'
  const parameters = partsOf(field(definition, 'parameters')).flatMap((each): Parameter[] => {
    const [, stars, own] = /^(\**)(\w*)/.exec(each.text) ?? []
    if (stars) kind = 'keyword_only'
    if (!own || /^(self|cls)$/.test(own)) return []
    const starred = stars === '*' ? 'var_positional' : 'var_keyword'
    return [{ name: own, kind: stars ? starred : kind, default: field(each, 'value')?.text ?? null }]
  })
  return [{ name, base: 'function', parameters }]
}

function areAlike(a: Shape, b: Shape): boolean {
  const bothIn = (bases: string[]) => bases.includes(a.base) && bases.includes(b.base)
  return a.base === b.base || bothIn(NUMBERS) || bothIn(SEQUENCES)
}

export function accepts(
  { parameters }: Shape,
  positional: number,
  keywords: readonly string[] = [],
): boolean {
  if (!parameters) return true
  const has = (kind: string) => parameters.some((parameter) => parameter.kind === kind)
  const byPosition = parameters.filter(({ kind }) => kind.startsWith('positional'))
  const left = parameters.filter(
    (each) => !each.kind.startsWith('var') && !byPosition.slice(0, positional).includes(each),
  )
  return (
    (positional <= byPosition.length || has('var_positional')) &&
    (has('var_keyword') || keywords.every((keyword) => left.some(({ name }) => name === keyword))) &&
    left.every((each) => each.default !== null || keywords.includes(each.name))
  )
}

function allowsUse(shape: Shape, node: SyntaxNode): boolean {
  const { parent } = node
  const has = (member: string) => !shape.members || shape.open || Object.hasOwn(shape.members, member)
  if (parent && isField(node, 'function')) {
    const given = argumentsOf(parent)
    const keywords = given.flatMap((each) =>
      each.type === 'keyword_argument' ? (field(each, 'name')?.text ?? []) : [],
    )
    const isCounted =
      field(parent, 'arguments')?.type === 'argument_list' &&
      !given.some(({ type }) => type.endsWith('splat'))
    return (
      /^(function|class)$/.test(shape.base) &&
      (!isCounted || accepts(shape, given.length - keywords.length, keywords))
    )
  }
  if (isField(node, 'object')) {
    const member = field(parent, 'attribute')?.text ?? ''
    return member.startsWith('__') || has(member) || (!!parent && isField(parent, 'left'))
  }
  if (parent?.type === 'subscript' && isField(node, 'value'))
    return shape.base === 'class' || has('__getitem__')
  if (isField(node, 'right') && /^for_/.test(parent?.type ?? '')) return has('__iter__') || has('__getitem__')
  return !(
    parent?.type === 'binary_operator' &&
    /^(NoneType|function|module)$/.test(shape.base) &&
    operatorOf(parent) !== '%'
  )
}
