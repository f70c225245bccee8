import { ORIGINAL } from '../../../core/experiments.js'
import { closest } from '../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import { calleeOf, isValue, LEVEL, levelOf, namesReadBy, quoted } from '../context/expressions.js'
import type { StatementSite } from '../context/sites.js'
import type { Idiom } from './idioms.js'
import { valuesAt } from './terms.js'

const MOST_LEAVES = 14
const MOST_BORROWED = 30

/** A candidate expression. Its text may hold `ORIGINAL`, which stands for the expression that it replaces. */
export interface Expression {
  text: string
  level: number
  /** How likely a fix is to use it. */
  weight: number
  /** The built-in types that it was seen to have. Empty if they are unknown. */
  bases: string[]
}

const PURE_CALL =
  /^(len|abs|min|max|sum|int|str|ord|sorted|list|tuple|set)$|\.(get|lower|upper|[lr]?strip|count|keys|values)$/
const IMMUTABLE = ['str', 'bytes', 'int', 'float', 'tuple']

/** Forms of one value, `$`, by its type, each with its weight. */
const OF_ONE: [bases: string[], forms: Record<string, number>][] = [
  [
    ['int', 'float'],
    {
      '$ + 1': 1,
      '$ - 1': 1,
      '$ * 2': 0.3,
      '$ // 2': 0.4,
      'abs($)': 0.3,
      '-$': 0.2,
      'max($, 0)': 0.4,
      'int($)': 0.2,
      'str($)': 0.2,
      '$ * $': 0.1,
    },
  ],
  [['int'], { 'range($)': 0.6, 'range($ + 1)': 0.6, 'range(1, $)': 0.4, 'range(1, $ + 1)': 0.6, '[$]': 0.5 }],
  [
    ['str', 'bytes', 'list', 'tuple'],
    {
      '$[0]': 0.6,
      '$[-1]': 0.6,
      '$[1:]': 0.7,
      '$[:-1]': 0.6,
      '$[::-1]': 0.2,
      'len($) - 1': 0.6,
      'range(len($))': 0.4,
      'reversed($)': 0.3,
      'enumerate($)': 0.3,
    },
  ],
  [
    ['str', 'bytes', 'list', 'tuple', 'set', 'frozenset', 'dict'],
    { 'len($)': 1, 'list($)': 0.5, 'sorted($)': 0.4, 'not $': 0.5, 'bool($)': 0.3 },
  ],
  [
    ['list', 'tuple', 'set'],
    { 'sum($)': 0.3, 'max($)': 0.3, 'min($)': 0.3, 'tuple($)': 0.3, 'set($)': 0.3, '[$]': 0.3 },
  ],
  [['dict'], { '$.items()': 0.4, '$.values()': 0.4, 'dict($)': 0.3 }],
  [['str'], { '$.strip()': 0.5, '$.lower()': 0.5, '$.split()': 0.2, '[$]': 0.4, 'int($)': 0.2 }],
  [['object'], { 'str($)': 0.3, 'list($)': 0.3, '[$]': 0.3, 'len($)': 0.3 }],
]

/** Forms of two values, `$` and `#`, by their types. */
const OF_TWO: [first: string[], second: string[], forms: Record<string, number>][] = [
  [
    ['int', 'float'],
    ['int', 'float'],
    {
      '$ + #': 0.6,
      '$ - #': 0.8,
      '$ * #': 0.3,
      '$ // #': 0.2,
      '$ % #': 0.2,
      'max($, #)': 0.5,
      'min($, #)': 0.5,
    },
  ],
  [['int'], ['int'], { 'range($, #)': 0.3, 'range($, # + 1)': 0.3 }],
  [
    ['int'],
    ['str', 'list', 'tuple'],
    {
      '#[$]': 0.6,
      '#[$:]': 0.5,
      '#[:$]': 0.5,
      '#[$ + 1:]': 0.3,
      '#[$ - 1]': 0.3,
      '$ + len(#)': 0.3,
      'len(#) - $': 0.3,
    },
  ],
  [['str', 'list', 'tuple'], ['str', 'list', 'tuple'], { '$ + #': 0.6, '$ or #': 0.3 }],
  [['list'], ['int', 'str', 'tuple', 'object'], { '$ + [#]': 0.3, '[#] + $': 0.3 }],
  [['dict'], ['int', 'str', 'tuple'], { '$[#]': 0.6, '$.get(#)': 0.3 }],
  [['set'], ['set'], { '$ | #': 0.5, '$ - #': 0.4, '$ & #': 0.3 }],
  [['NoneType'], ['str', 'int', 'list', 'dict', 'object'], { '$ or #': 0.6 }],
]

/** The weight of each further part. A fix seldom adds much. */
const GROWTH = 0.25

const has = ({ bases }: Expression, wanted: string[]) =>
  bases.length === 0 || bases.some((each) => wanted.includes(each))

function levelOfForm(form: string): number {
  const outside = form.replace(/\(.*\)|\[.*\]/g, '')
  if (/^not | or /.test(outside)) return outside.startsWith('not') ? LEVEL.not : LEVEL.or
  return / [-+|&] /.test(outside)
    ? LEVEL.sum - Number(/[|&]/.test(outside)) * 4
    : / |^-/.test(outside)
      ? LEVEL.product
      : LEVEL.primary
}

/** The variables, and the expressions without side effects that the function or its class already has. */
function leavesAt(node: SyntaxNode, site: StatementSite): Expression[] {
  const { statement, scope, types } = site
  const basesOf = (shapes: { base: string }[]) => shapes.map(({ base }) => base)
  const named = valuesAt(site).map(({ text, shapes, weight }) => ({
    text,
    weight,
    level: LEVEL.primary,
    bases: basesOf(shapes),
  }))
  const owner = closest(statement, 'function_definition')
  const distance = (other: SyntaxNode) => Math.abs(other.startIndex - node.startIndex)
  const borrowed = (closest(statement, 'class_definition') ?? owner ?? statement)
    .descendantsOfType(['attribute', 'subscript', 'call', 'binary_operator'])
    .filter(
      (each) =>
        each.text.length < 45 &&
        !each.text.includes('\n') &&
        (isValue(each) || each.type === 'binary_operator'),
    )
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, 10 * MOST_BORROWED)
    .filter((each) => each.descendantsOfType('call').every((call) => PURE_CALL.test(calleeOf(call))))
    .filter((each) => namesReadBy(each).every((name) => scope.has(name, statement)))
    .slice(0, MOST_BORROWED)
    .map((each) => {
      const isNear = closest(each, 'function_definition')?.id === owner?.id
      return {
        text: each.text,
        level: levelOf(each),
        weight: isNear ? 0.5 : 0.2,
        bases: basesOf(types.of(each)),
      }
    })
  const distinct = new Map([...named, ...borrowed].toReversed().map((leaf) => [leaf.text, leaf]))
  return [...distinct.values()].reverse().filter(({ text }) => text !== node.text)
}

/** The expressions that could stand in the node's place, built by type. Evaluating them weeds out the rest. */
export function expressionsFor(
  node: SyntaxNode,
  site: StatementSite,
  idioms: readonly Idiom[],
): Expression[] {
  const { scope, statement, types } = site
  const leaves = leavesAt(node, site)
  // Most fixes keep what is there, and add to it.
  const own = {
    text: ORIGINAL,
    level: levelOf(node),
    weight: 3,
    bases: types.of(node).map(({ base }) => base),
  }
  const parts = [own, ...leaves.slice(0, MOST_LEAVES)]
  const fill = (form: string, weight: number, first: Expression, second = first): Expression => {
    const text = form.replace(/[$#]/g, (mark, at: number) => {
      const { text: inner, level } = mark === '$' ? first : second
      const isEnclosed = /[([,:] ?$/.test(form.slice(0, at)) && /^[)\],:]/.test(form.slice(at + 1))
      const needed = /^[.[]/.test(form.slice(at + 1))
        ? LEVEL.primary
        : Math.min(LEVEL.unary, levelOfForm(form) + Number(at > 0))
      return level < needed && !isEnclosed ? `(${inner})` : inner
    })
    const weights = first === second ? first.weight : first.weight * second.weight * 0.6
    return { text, level: levelOfForm(form), weight: weight * weights * GROWTH, bases: [] }
  }
  const forms = (table: Record<string, number>, first: Expression, second?: Expression) =>
    Object.entries(table).map(([form, weight]) => fill(form, weight, first, second))
  const constants = ['0', '1', '-1', 'None', 'True', 'False', '[]', '{}', '()', '[[]]', quoted('', node)]
  // The project's own functions may change a list or an object that they are given.
  const applied = parts.slice(0, 5).flatMap((part) =>
    part.bases.some((base) => IMMUTABLE.includes(base)) || (part === own && part.bases.length === 0)
      ? idioms
          .filter(({ needs, form }) =>
            needs
              ? scope.has(needs, statement)
              : part.bases.length > 0 || /strip|lower|upper|replace|code\(/.test(form),
          )
          .map(({ form, needs, uses }) => ({
            text: form.replace('\0', () =>
              needs || part.level === LEVEL.primary ? part.text : `(${part.text})`,
            ),
            level: LEVEL.primary,
            weight: part.weight * GROWTH * Math.min(1, 0.25 * uses ** 0.5),
            bases: [],
          }))
      : [],
  )
  return [
    ...leaves,
    ...constants.map((text) => ({ text, level: LEVEL.unary, weight: 0.3, bases: [] })),
    ...parts.flatMap((part) =>
      OF_ONE.flatMap(([bases, table]) => (has(part, bases) ? forms(table, part) : [])),
    ),
    ...parts.flatMap((a) =>
      parts.flatMap((b) =>
        OF_TWO.flatMap(([first, second, table]) =>
          a !== b && has(a, first) && has(b, second) ? forms(table, a, b) : [],
        ),
      ),
    ),
    ...applied,
  ]
}
