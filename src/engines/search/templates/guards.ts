import { code } from '../../../core/text/words.js'
import { Layout, neighbour, opensFunction } from '../../../python/syntax/layout.js'
import { boundNames, closest, field, isField, parameterNames, partsOf } from '../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import { exitsFrom } from '../context/exits.js'
import {
  isValue,
  LEVEL,
  levelOf,
  namesReadBy,
  operatorOf,
  put,
  quoted,
  textAt,
} from '../context/expressions.js'
import { NUMBERS, SIZED } from '../context/types.js'
import { type Edit, replace } from '../edit.js'
import { ofStatements, type Site, type Template } from '../template.js'

/** Whether the expression is used in a way that None does not allow. */
function needsValue(node: SyntaxNode): boolean {
  if (!/^(identifier|attribute)$/.test(node.type) || !isValue(node) || /^is/.test(operatorOf(node.parent)))
    return false
  return (
    isField(node, 'object') ||
    (isField(node, 'value') && node.parent?.type === 'subscript') ||
    (isField(node, 'right') &&
      /^(for_statement|for_in_clause|augmented_assignment)$/.test(node.parent?.type ?? '')) ||
    /^(binary_operator|comparison_operator|argument_list)$/.test(node.parent?.type ?? '')
  )
}

function* guardsBefore(site: Site, condition: string, prior: number, explanation: string): Iterable<Edit> {
  const layout = Layout.of(site.statement, site.text)
  if (!layout) return
  for (const [exit, odds] of exitsFrom(site))
    yield {
      ...layout.before([`if ${condition}:`, ...layout.deeper([exit])]),
      prior: prior * odds,
      explanation: `${explanation} (${code(exit)})`,
    }
}

/** Whether the statement directly follows the binding of `name`, which is where a guard belongs. */
function follows(statement: SyntaxNode, name: string): boolean {
  const owner = closest(statement, 'function_definition')
  return opensFunction(statement)
    ? !!owner && parameterNames(owner).includes(name)
    : boundNames(field(partsOf(neighbour(statement, -1))[0], 'left')).includes(name)
}

/** If the project's own code passes None for a parameter that is not optional, the caller is at fault. */
function isHandedNone(name: string, { statement, isInner }: Site): boolean {
  const parameters = partsOf(field(closest(statement, 'function_definition'), 'parameters'))
  return (
    isInner && parameters.some(({ text }) => text.split(/\W/, 1)[0] === name && !/None|Optional/.test(text))
  )
}

export const noneGuard: Template = function* (site) {
  const { node, statement, scope, types, clues, text } = site
  if (!clues.meetsNone || !needsValue(node)) return
  const odds =
    types.odds(node, ['NoneType'], 0.6) * (isHandedNone(node.text, site) ? 0.15 : site.raised ? 1.5 : 0.8)
  if (odds === 0 || !scope.locals.has(node.text.split('.', 1)[0] ?? '')) return
  const name = node.text
  const condition = field(statement, 'condition')
  if (condition && node.endIndex <= condition.endIndex) {
    const explanation = `${code(name)} can be None, which the condition must check first`
    yield replace(condition, `${name} is not None and ${textAt(condition, LEVEL.and)}`, odds, explanation)
    yield replace(condition, `${name} is None or ${textAt(condition, LEVEL.or)}`, odds * 0.95, explanation)
  }
  const explanation = `${code(name)} can be None, which needs a guard`
  yield* guardsBefore(site, `${name} is None`, odds * (follows(statement, name) ? 1 : 0.6), explanation)
  const layout = Layout.of(statement, text)
  if (layout?.isMovable && statement.type === 'expression_statement')
    yield {
      ...layout.instead([`if ${name} is not None:`, ...layout.deeper(layout.lines)]),
      prior: odds * 0.4,
      explanation,
    }
  for (const empty of [quoted('', node), '[]', '{}', '0'])
    yield put(node, `${name} or ${empty}`, LEVEL.or, odds * 0.25)
}

/** Adds a guard where the variable is bound, which may be some lines above the one that fails. */
export const earlyGuard = ofStatements(function* (site) {
  const { statement, scope, types, clues } = site
  for (const name of scope.locals.keys()) {
    if (/^(self|cls|_)$/.test(name) || !follows(statement, name)) continue
    const bases = types.ofName(name).map(({ base }) => base)
    if (bases.includes('NoneType')) {
      const prior = clues.meetsNone && !isHandedNone(name, site) ? 3 : 0.3
      yield* guardsBefore(site, `${name} is None`, prior, `${code(name)} can be None, which needs a guard`)
    }
    if (bases.length === 0 ? !types.isKnown : bases.some((base) => SIZED.includes(base))) {
      const prior = /^(IndexError|ZeroDivisionError|StopIteration)|empty/m.test(clues.messages) ? 1 : 0.25
      yield* guardsBefore(site, `not ${name}`, prior, `${code(name)} can be empty, which needs a guard`)
    }
  }
})

/** Gives 0 for a zero divisor. Clamping the divisor instead would change other results too. */
export const zeroGuard: Template = function* ({ node, raised }) {
  const divisor = /^(\/\/?|%)$/.test(operatorOf(node)) ? field(node, 'right') : undefined
  if (!divisor || !/^ZeroDivisionError/m.test(raised) || /^(integer|float)$/.test(divisor.type)) return
  const zero = operatorOf(node) === '/' ? '0.0' : '0'
  const guarded = `${node.text} if ${divisor.text.replace(/^len\(([\w.]+)\)$/, '$1')} else ${zero}`
  yield {
    ...put(node, guarded, LEVEL.loose, 1),
    explanation: `${code(divisor.text)} can be zero, which needs a guard`,
  }
}

/** `x if items else 0`, for a value that cannot be computed from an empty or zero one. */
export const emptyGuard: Template = function* ({ node, raised, scope, types }) {
  const isWhole = node.parent?.type === 'assignment' && isField(node, 'right')
  const isRefused = /^(IndexError|ValueError: (math domain|expected a positive|.*empty))/m.test(raised)
  if (!isWhole || !isRefused || node.text.includes('\n') || levelOf(node) === LEVEL.loose) return
  const names = namesReadBy(node).filter(
    (name) =>
      scope.locals.has(name) && types.ofName(name).some(({ base }) => [...SIZED, ...NUMBERS].includes(base)),
  )
  for (const name of names) {
    for (const [rank, empty] of ['0', 'None', quoted('', node), '[]'].entries())
      yield {
        ...put(node, `${node.text} if ${name} else ${empty}`, LEVEL.loose, 0.6 / (1 + rank)),
        explanation: `${code(node.text)} fails unless ${code(name)} is true, and should then be ${code(empty)}`,
      }
  }
}

/** A comprehension that should skip some of its items. */
export const missingFilter: Template = function* ({ node, raised, clues }) {
  const item = node.type === 'for_in_clause' ? boundNames(field(node, 'left')) : []
  const lacking = /'(\w+)' object|NoneType/.test(raised)
  for (const name of item.filter((each) => each !== '_')) {
    const filters: [string, number][] = [
      [name, 0.15],
      [`${name} is not None`, clues.meetsNone ? 0.8 : 0.1],
      [`isinstance(${name}, str)`, lacking && !clues.meetsNone ? 0.5 : 0],
    ]
    const present =
      node.nextNamedSibling?.type === 'if_clause' ? partsOf(node.nextNamedSibling)[0] : undefined
    for (const [filter, prior] of filters.filter(([, odds]) => odds > 0)) {
      const explanation = `${code(node.text)} should take only the items for which ${code(filter)} holds`
      yield present
        ? replace(present, `${filter} and ${textAt(present, LEVEL.and)}`, prior, explanation)
        : replace(node, `${node.text} if ${filter}`, prior, explanation)
    }
  }
}

/** The only exceptions that a candidate may catch: those that a conversion or `next` raises in normal use. */
const EXPECTED: [raised: RegExp, by: RegExp, caught: string][] = [
  [/StopIteration/, /\bnext\([^,()]*(\([^()]*\))?\)/, 'StopIteration'],
  [/^ValueError: (invalid literal|could not convert)/m, /\b(int|float)\(/, 'ValueError'],
]

export const narrowCatch = ofStatements(function* (site) {
  const { statement, text, clues } = site
  const layout = Layout.of(statement, text)
  const [, , caught] =
    EXPECTED.find(([raised, by]) => raised.test(clues.messages) && by.test(statement.text)) ?? []
  if (!caught || !layout?.isMovable || !/^(expression|return)_statement$/.test(statement.type)) return
  for (const [exit, prior] of exitsFrom(site)) {
    const lines = ['try:', ...layout.deeper(layout.lines), `except ${caught}:`, ...layout.deeper([exit])]
    yield {
      ...layout.instead(lines),
      prior: prior * 2,
      explanation: `${code(statement.text)} can raise ${caught}, which calls for ${code(exit)}`,
    }
  }
})
