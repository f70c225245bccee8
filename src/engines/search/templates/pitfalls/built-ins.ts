// Built-in functions and methods that do not do what they seem to.
import { code } from '../../../../core/text/words.js'
import { closest, field, isField } from '../../../../python/syntax/nodes.js'
import { textIn } from '../../../../python/syntax/strings.js'
import {
  argumentsOf,
  calleeOf,
  isRead,
  LEVEL,
  operatorOf,
  put,
  quoted,
  textAt,
} from '../../context/expressions.js'
import { replace, rewrite } from '../../edit.js'
import type { Template } from '../../template.js'

const AFFIX_METHODS: Record<string, string[]> = {
  lstrip: ['removeprefix'],
  rstrip: ['removesuffix'],
  strip: ['removeprefix', 'removesuffix'],
}

/** `strip` removes any of the characters, not the text. */
export const strippedAffix: Template = function* ({ node }) {
  const method = field(field(node, 'function'), 'attribute')
  const [affix] = argumentsOf(node)
  if (!method || !affix || !Object.hasOwn(AFFIX_METHODS, method.text)) return
  const written = textIn(affix)
  const prior = written === undefined ? 0.6 : /\p{L}/u.test(written) && written.length > 1 ? 1.5 : 0.15
  for (const other of AFFIX_METHODS[method.text] ?? []) yield rewrite(node, method, other, prior)
}

/** A timedelta's `seconds` leaves out its days. */
export const partOfDuration: Template = function* ({ node }) {
  const attribute = field(node, 'attribute')
  if (attribute?.text === 'seconds' && isRead(node)) yield rewrite(node, attribute, 'total_seconds()', 1)
}

/** Methods that change a list in place return None. */
export const usedInPlaceResult: Template = function* ({ node, statement }) {
  const callee = field(node, 'function')
  const [receiver, method] = [field(callee, 'object'), field(callee, 'attribute')?.text]
  if (!receiver || (node.parent?.id === statement.id && statement.type === 'expression_statement')) return
  const given = argumentsOf(node).map(({ text }) => text)
  const explanation = `${code(node.text)} changes its object and returns None`
  if (method === 'sort')
    yield replace(node, `sorted(${[receiver.text, ...given].join(', ')})`, 3, explanation)
  if (method === 'reverse' && given.length === 0)
    yield replace(node, `${receiver.text}[::-1]`, 3, explanation)
  const { parent } = node
  const isReassigned = parent?.type === 'assignment' && field(parent, 'left')?.text === receiver.text
  if (isReassigned && /^(append|extend|insert|add|update|remove)$/.test(method ?? ''))
    yield replace(parent, node.text, 3, explanation)
}

/** The first update of a key that a dictionary does not hold yet. */
export const firstUpdate: Template = function* ({ node, raised, types }) {
  const [holder, key, { parent }] = [field(node, 'value'), field(node, 'subscript'), node]
  if (!holder || !key || !parent || !/^KeyError/m.test(raised) || !types.odds(holder, ['dict'], 1)) return
  const table = textAt(holder, LEVEL.primary)
  const added =
    parent.type === 'augmented_assignment' && isField(node, 'left') ? field(parent, 'right') : undefined
  if (added && operatorOf(parent) === '+=') {
    for (const empty of ['0', quoted('', node), '[]'])
      yield rewrite(
        parent,
        parent,
        `${node.text} = ${table}.get(${key.text}, ${empty}) + ${textAt(added, LEVEL.product)}`,
        2,
      )
  }
  const method = isField(node, 'object') ? (field(parent, 'attribute')?.text ?? '') : ''
  const isOuter = parent.type === 'subscript' && isField(node, 'value') && isField(parent, 'left')
  const empty = /^(append|extend)$/.test(method) ? '[]' : method === 'add' ? 'set()' : isOuter && '{}'
  if (empty) yield put(node, `${table}.setdefault(${key.text}, ${empty})`, LEVEL.primary, 2)
}

/** A generator that yields another one, or drops it, where its items are meant. */
export const missingDelegation: Template = function* ({ node, statement, scope, clues }) {
  const owner = closest(node, 'function_definition')
  const isYielded = node.parent?.type === 'yield' && node.previousSibling?.type === 'yield'
  const isDropped = statement.type === 'expression_statement' && node.parent?.id === statement.id
  if (!owner || node.type !== 'call' || !(isYielded || isDropped)) return
  const [callee] = scope.definitions.get(calleeOf(node).replace(/^self\./, '')) ?? []
  const isGenerator = [owner, callee].every((each) => each?.descendantsOfType('yield').length)
  const prior = isGenerator ? 2 : isYielded && clues.messages.includes('<generator') ? 1 : 0
  const explanation = `the items of ${code(node.text)} need \`yield from\``
  if (prior > 0) yield replace(node, `${isYielded ? '' : 'yield '}from ${node.text}`, prior, explanation)
}

/** An iterator that is read twice is empty the second time. */
export const spentIterator: Template = function* ({ node }) {
  const name =
    node.parent?.type === 'assignment' && isField(node, 'right')
      ? field(node.parent, 'left')?.text
      : undefined
  const isGenerator = node.type === 'generator_expression'
  if (!name || !(isGenerator || /^(map|filter|zip|reversed|enumerate)$/.test(calleeOf(node)))) return
  const reads = (
    closest(node, 'function_definition', 'module')?.descendantsOfType('identifier') ?? []
  ).filter((each) => each.text === name && isRead(each))
  const isInLoop = reads.some(
    (each) =>
      (closest(each, 'for_statement', 'while_statement', 'function_definition')?.startIndex ?? 0) >
      node.endIndex,
  )
  const list = isGenerator ? `[${node.text.slice(1, -1)}]` : `list(${node.text})`
  if (reads.length > 1 || isInLoop)
    yield replace(
      node,
      list,
      reads.length > 1 ? 1.5 : 0.4,
      `${code(name)} is an iterator, which can be read only once`,
    )
}
