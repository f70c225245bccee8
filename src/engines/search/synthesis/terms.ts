import type { Shape } from '../../../core/experiments.js'
import { OPPOSITE } from '../../../python/analysis/conditions.js'
import { closest, field, partsOf } from '../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import {
  argumentsOf,
  calleeOf,
  isValue,
  LEVEL,
  namesReadBy,
  operatorOf,
  plainString,
  quoted,
  textAt,
} from '../context/expressions.js'
import { isHazardous } from '../context/hazards.js'
import { variablesAt } from '../context/scope.js'
import { ownNodes, type StatementSite } from '../context/sites.js'
import { NUMBERS, SIZED } from '../context/types.js'
import { similarity } from '../template.js'

const MOST_VALUES = 16
const MOST_ATOMS = 250

const CONSTANT = /^[A-Z][A-Z\d_]{2,}$/

/** Something in scope, with how likely a new expression is to use it. */
export interface TermValue {
  text: string
  shapes: Shape[]
  weight: number
}

/** A condition, and how a person would write its opposite. */
export interface ConditionTerm {
  text: string
  opposite: string
  prior: number
}

/** The variables and the attributes of `self`, those that the statement uses first. */
export function valuesAt({
  statement,
  scope,
  types,
}: Pick<StatementSite, 'statement' | 'scope' | 'types'>): TermValue[] {
  const used = [...ownNodes(statement)].filter(
    (node) => /^(identifier|attribute)$/.test(node.type) && isValue(node),
  )
  const isData = (shapes: Shape[]) =>
    shapes.length > 0 && !shapes.some(({ base }) => /^(module|class|function)$/.test(base))
  const around = closest(statement, 'function_definition')?.text ?? ''
  const own = [...types.membersOf(types.ofName('self'))].map(([name, shapes]) => {
    const text = `self.${name}`
    return { text, shapes, weight: around.includes(text) ? 0.5 : 0.25 }
  })
  const values = [
    ...used
      .filter(({ text }) => scope.locals.has(text.split('.', 1)[0] ?? ''))
      .map((node) => ({ text: node.text, shapes: types.of(node), weight: 1 })),
    ...variablesAt(statement, scope)
      .reverse()
      .map((text) => ({ text, shapes: types.ofName(text), weight: 0.6 })),
    ...own.sort((a, b) => b.weight - a.weight),
  ]
  return values
    .filter(
      ({ text, shapes }, at) => isData(shapes) && values.findIndex((other) => other.text === text) === at,
    )
    .slice(0, MOST_VALUES)
}

const is = ({ shapes }: TermValue, bases: readonly string[]) =>
  shapes.some(({ base }) => bases.includes(base))

const compared = (left: string, operator: string, right: string, prior: number): ConditionTerm => ({
  text: `${left} ${operator} ${right}`,
  opposite: `${left} ${OPPOSITE[operator]} ${right}`,
  prior,
})
const tested = (text: string, prior: number): ConditionTerm => ({ text, opposite: `not ${text}`, prior })

function* atomsOf(value: TermValue, site: StatementSite): Iterable<ConditionTerm> {
  const { text, shapes } = value
  const { statement, scope, types } = site
  if (is(value, ['NoneType']) || shapes.length > 1 || scope.locals.has(text))
    yield compared(text, 'is', 'None', 1)
  if (is(value, [...SIZED, 'bool', 'NoneType'])) yield tested(text, 0.95)
  if (is(value, NUMBERS)) {
    for (const operator of ['<', '<=', '==']) yield compared(text, operator, '0', 0.7)
    for (const operator of ['>', '==']) yield compared(text, operator, '1', 0.25)
  }
  if (is(value, SIZED)) {
    for (const operator of ['>', '==']) yield compared(`len(${text})`, operator, '1', 0.2)
  }
  const classes = [
    ...shapes.map(({ name }) => name),
    ...(scope.locals.has(text) ? ['str', 'int', 'list', 'dict'] : []),
  ]
  for (const name of new Set(classes.filter((each) => scope.has(each, statement))))
    yield tested(`isinstance(${text}, ${name})`, 0.35)
  if (is(value, ['str'])) {
    const literals =
      closest(statement, 'function_definition')
        ?.descendantsOfType('string')
        .flatMap((each) => plainString(each) || []) ?? []
    for (const start of ['__', '_']) yield tested(`${text}.startswith(${quoted(start, statement)})`, 0.15)
    for (const literal of [...new Set(literals)].filter(({ length }) => length < 12).slice(0, 4)) {
      for (const end of ['starts', 'ends'])
        yield tested(`${text}.${end}with(${quoted(literal, statement)})`, 0.08)
    }
    for (const method of ['strip', 'isdigit']) yield tested(`${text}.${method}()`, 0.1)
  }
  const members = types.membersOf(shapes.filter(({ base }) => base === 'object'))
  for (const [name, held] of members) {
    if (!name.startsWith('_') && held.some(({ base }) => base === 'bool'))
      yield tested(`${text}.${name}`, 0.4)
  }
}

function* atomsBetween(a: TermValue, b: TermValue, isFirst: boolean): Iterable<ConditionTerm> {
  if (is(a, NUMBERS) && is(b, NUMBERS) && isFirst) {
    for (const operator of ['<', '<=', '==']) yield compared(a.text, operator, b.text, 0.3)
  }
  if (is(a, ['object']) && is(b, ['object']) && isFirst) yield compared(a.text, 'is', b.text, 0.15)
  if (is(a, ['int']) && is(b, SIZED)) yield compared(a.text, '<', `len(${b.text})`, 0.6)
  if (is(b, ['dict', 'set', 'frozenset', 'list']) && is(a, ['str', 'int', 'tuple', 'object']))
    yield compared(a.text, 'in', b.text, 0.4)
}

/** The file's conditions that are valid here, and predicates named like one that the statement calls. */
function* borrowedAtoms({ statement, scope }: StatementSite): Iterable<ConditionTerm> {
  const isSafe = (node: SyntaxNode) =>
    node
      .descendantsOfType('call')
      .every((call) => /^(isinstance|len|hasattr|callable)$|(^|\.)_?(is|has)|with$/.test(calleeOf(call)))
  const conditions = ['if_statement', 'elif_clause', 'while_statement']
    .flatMap(scope.nodes)
    .flatMap((each) => field(each, 'condition') ?? [])
  const distance = (node: SyntaxNode) => Math.abs(node.startIndex - statement.startIndex)
  for (const condition of conditions.sort((a, b) => distance(a) - distance(b)).slice(0, 40)) {
    const names = namesReadBy(condition)
    const isUsable =
      names.some((name) => scope.locals.has(name)) && names.every((name) => scope.has(name, statement))
    if (!isUsable || condition.text.length > 50 || /\n|:=/.test(condition.text) || !isSafe(condition))
      continue
    const inner = condition.type === 'not_operator' ? field(condition, 'argument') : undefined
    const [left, right, more] = partsOf(inner ?? condition)
    const operator = operatorOf(inner ?? condition)
    yield left && right && !more && Object.hasOwn(OPPOSITE, operator)
      ? compared(left.text, operator, right.text, 0.25)
      : tested(textAt(inner ?? condition, LEVEL.comparison), 0.25)
  }
  for (const call of field(statement, 'condition')?.descendantsOfType('call') ?? []) {
    const callee = calleeOf(call)
    const given = argumentsOf(call)
      .map(({ text }) => text)
      .join(', ')
    for (const other of scope.functions.includes(callee) ? scope.functions : []) {
      const alike = other.startsWith(callee) || callee.startsWith(other) ? 0.9 : similarity(callee, other)
      if (other !== callee && alike > 0.35 && !isHazardous(other, scope.imports))
        yield tested(`${other}(${given})`, alike)
    }
  }
}

/** The function's comparisons with a named constant, for the other constants of its kind that the tests name. */
function* siblingAtoms({ statement, scope, clues }: StatementSite): Iterable<ConditionTerm> {
  const named = [...clues.words].filter((word) => CONSTANT.test(word)).slice(0, 6)
  for (const each of closest(statement, 'function_definition')?.descendantsOfType('comparison_operator') ??
    []) {
    const [left, right] = partsOf(each)
    const [owner, own] = [field(right, 'object'), field(right, 'attribute')?.text ?? '']
    if (!left || !CONSTANT.test(own) || !namesReadBy(each).every((name) => scope.has(name, statement)))
      continue
    for (const name of new Set([own, ...named]))
      yield compared(left.text, '==', `${owner?.text}.${name}`, 0.3)
  }
}

export function atomsAt(site: StatementSite): ConditionTerm[] {
  const values = valuesAt(site)
  const weighed = (atoms: Iterable<ConditionTerm>, weight: number) =>
    [...atoms].map((atom) => ({ ...atom, prior: atom.prior * weight }))
  const atoms = [
    ...values.flatMap((value) => weighed(atomsOf(value, site), value.weight)),
    ...values.flatMap((a, at) =>
      values.flatMap((b, other) =>
        a === b ? [] : weighed(atomsBetween(a, b, at < other), a.weight * b.weight),
      ),
    ),
    ...borrowedAtoms(site),
    ...siblingAtoms(site),
  ]
  return atoms.sort((a, b) => b.prior - a.prior).slice(0, MOST_ATOMS)
}
