// An expression that is right for most inputs, and the usual way to write it for all of them.
import { closest, field, isField, partsOf } from '../../../../python/syntax/nodes.js'
import { textIn } from '../../../../python/syntax/strings.js'
import {
  argumentsOf,
  calleeOf,
  isTested,
  LEVEL,
  operatorOf,
  put,
  quoted,
  textAt,
} from '../../context/expressions.js'
import { variablesAndAttributesAt } from '../../context/scope.js'
import { rewrite } from '../../edit.js'
import { importing, type Template } from '../../template.js'

export const roundedDown: Template = function* ({ node }) {
  const [total, size] = operatorOf(node) === '//' ? partsOf(node) : []
  if (!total || !size) return
  const less = /^\d{1,9}$/.test(size.text) ? Number(size.text) - 1 : `${textAt(size, LEVEL.product)} - 1`
  const roundedUp = `(${textAt(total, LEVEL.sum)} + ${less}) // ${size.text}`
  yield { ...put(node, roundedUp, LEVEL.product, 0.3), changesMostResults: true }
}

export const narrowSplit: Template = function* ({ node }) {
  const [separator, more] = calleeOf(node).endsWith('.split') ? argumentsOf(node) : []
  const suffix = new Map([
    [' ', ''],
    ['\n', 'lines'],
  ]).get(textIn(separator) ?? '')
  if (suffix !== undefined && !more) yield rewrite(node, node, `${calleeOf(node)}${suffix}()`, 0.8)
}

/** `find` gives -1, which is true, for a text that is absent, and 0 for one at the start. */
export const testedPosition: Template = function* ({ node }) {
  const [part, more] = calleeOf(node).endsWith('.find') ? argumentsOf(node) : []
  const whole = field(field(node, 'function'), 'object')
  if (part && !more && whole && isTested(node))
    yield put(node, `${textAt(part, LEVEL.sum)} in ${whole.text}`, LEVEL.comparison, 1)
}

/** `set` loses the order, `zip` the longer one's rest, and `groupby` the items that are not adjacent. */
export const lostItems: Template = function* (site) {
  const { node } = site
  const [callee, [first, second]] = [calleeOf(node), argumentsOf(node)]
  if (!first) return
  const isIterated =
    calleeOf(node.parent?.parent) !== '' || (isField(node, 'right') && !!node.parent?.type.startsWith('for_'))
  if (callee === 'set' && isIterated) yield put(node, `dict.fromkeys(${first.text})`, LEVEL.primary, 0.6)
  if (callee === 'zip' && second) {
    const edit = rewrite(node, field(node, 'function') ?? node, 'zip_longest', 0.4)
    yield importing('zip_longest', 'from itertools import zip_longest', edit, site)
  }
  if (/^(itertools\.)?groupby$/.test(callee) && calleeOf(first) !== 'sorted') {
    const key = second
      ? `, key=${second.type === 'keyword_argument' ? field(second, 'value')?.text : second.text}`
      : ''
    yield rewrite(node, first, `sorted(${first.text}${key})`, 0.8)
  }
}

/** The search for a maximum or a minimum that starts at zero. */
export const boundedStart: Template = function* ({ node }) {
  const name =
    /^0(\.0)?$/.test(node.text) && isField(node, 'right') ? field(node.parent, 'left')?.text : undefined
  const owner = node.parent?.type === 'assignment' ? closest(node, 'function_definition') : undefined
  const isCompared = owner
    ?.descendantsOfType(['comparison_operator', 'argument_list'])
    .filter((each) => /^[<>]/.test(operatorOf(each)) || /^(min|max)$/.test(calleeOf(each.parent)))
    .some((each) => partsOf(each).some(({ text }) => text === name))
  const isCounted = owner
    ?.descendantsOfType('augmented_assignment')
    .some((each) => field(each, 'left')?.text === name)
  for (const bound of isCompared && !isCounted ? ['-inf', 'inf'] : [])
    yield rewrite(node.parent ?? node, node, `float(${quoted(bound, node)})`, 1.5)
}

const LIMITS = {
  min: /(^|[._])(max|maximum|capacity|cap|limit|ceiling)(_|$)/i,
  max: /(^|[._])(min|minimum|floor)(_|$)/i,
}

/** A result that can pass a limit. That is a number of its own, as in a percentage, or a value named like one. */
export const missingLimit: Template = function* ({ node, statement, scope }) {
  const isWhole = node.parent?.id === statement.id || node.parent?.type === 'assignment'
  if (node.type !== 'binary_operator' || !isWhole) return
  for (const limit of new Set(node.descendantsOfType(['integer', 'float']).map(({ text }) => text)))
    if (Number(limit) >= 10) yield put(node, `min(${node.text}, ${limit})`, LEVEL.primary, 0.3)
  const names = [...variablesAndAttributesAt(node, scope), ...scope.values].filter(
    (name) => !node.text.includes(name),
  )
  for (const [limiter, pattern] of Object.entries(LIMITS)) {
    for (const name of names.filter((each) => pattern.test(each)).slice(0, 3))
      yield put(node, `${limiter}(${node.text}, ${name})`, LEVEL.primary, 0.4)
  }
}

/** A flag that a loop sets at an opening mark, and must clear at the same mark. */
export const missingToggle: Template = function* ({ node }) {
  const flag =
    node.type === 'true' && node.parent?.type === 'assignment' ? field(node.parent, 'left')?.text : undefined
  if (flag && node.parent && closest(node, 'for_statement', 'while_statement'))
    yield rewrite(node.parent, node, `not ${flag}`, 0.5)
}

/** The current time without a zone, beside one that has a zone. */
export const naiveTime: Template = function* ({ node, clues, scope }) {
  const owner = /^((?:\w+\.)?datetime)\.(?:utc)?now\(\)$/.exec(node.text)?.[1]
  if (node.type !== 'call' || !owner || !clues.messages.includes('offset-naive')) return
  const module = owner.slice(0, -'datetime'.length)
  const zone = !module && scope.has('UTC', node) ? 'UTC' : `${module}timezone.utc`
  const edit = { ...rewrite(node, node, `${owner}.now(${zone})`, 2), isPointedAt: true }
  const [sibling] = scope
    .nodes('import_from_statement')
    .filter((each) => field(each, 'module_name')?.text === 'datetime')
    .map((each) => partsOf(each).at(-1)?.endIndex)
  const isAtHand = scope.has(zone.split('.', 1)[0] ?? '', node)
  yield isAtHand || !sibling
    ? edit
    : { ...edit, also: [{ start: sibling, end: sibling, text: ', timezone' }] }
}
