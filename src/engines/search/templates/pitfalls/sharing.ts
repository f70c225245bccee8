// One object where each call, instance or item needs its own.
import { without } from '../../../../core/collections.js'
import { code } from '../../../../core/text/words.js'
import { Layout, opensFunction } from '../../../../python/syntax/layout.js'
import {
  boundNames,
  closest,
  field,
  isDocstring,
  isField,
  parameterNames,
  partsOf,
} from '../../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../../python/syntax/syntax-node.js'
import { argumentsOf, calleeOf, LEVEL, namesReadBy, operatorOf, put } from '../../context/expressions.js'
import { replace } from '../../edit.js'
import { importing, ofStatements, type Template } from '../../template.js'
import { methodOf } from './classes.js'

const isMutable = (node: SyntaxNode | undefined): node is SyntaxNode =>
  /^(list|dictionary|set|list_comprehension)$/.test(node?.type ?? '') ||
  /(^|\.)(list|dict|set|deque|defaultdict|Counter|OrderedDict|bytearray)$/.test(calleeOf(node))

const READS_CLOCK = /\.(now|utcnow|today|time|uuid4)$/

/** A default is evaluated once, when the function is defined. */
export const sharedDefault = ofStatements(function* ({ statement, text, scope }) {
  const layout = opensFunction(statement) ? Layout.of(statement, text) : undefined
  if (!layout) return
  for (const parameter of partsOf(field(statement.parent?.parent, 'parameters'))) {
    const [name, type, value] = ['name', 'type', 'value'].map((part) => field(parameter, part))
    if (!name || !value || !(READS_CLOCK.test(calleeOf(value)) || isMutable(value))) continue
    const optional = scope.has('Optional', statement) ? `Optional[${type?.text}]` : `${type?.text} | None`
    const isNarrow = type && !/None|Optional|Any|^['"]/.test(type.text)
    const explanation = `all calls share the default ${code(value.text)} of ${code(name.text)}`
    yield {
      ...replace(value, 'None', 1, explanation),
      also: [
        ...(isNarrow ? [replace(type, optional, 0, '')] : []),
        layout.before([`if ${name.text} is None:`, ...layout.deeper([`${name.text} = ${value.text}`])]),
      ],
      isPointedAt: true,
    }
  }
})

/** A class attribute that methods change through `self` belongs in `__init__`. */
export const sharedAttribute = ofStatements(function* ({ statement, text }) {
  const holder = statement.parent?.parent
  const [assignment] = partsOf(statement)
  const name = assignment?.type === 'assignment' ? field(assignment, 'left')?.text : undefined
  if (holder?.type !== 'class_definition' || !name || !isMutable(field(assignment, 'right'))) return
  const layout = Layout.of(statement, text)
  const isUsed = holder.descendantsOfType('attribute').some((each) => each.text === `self.${name}`)
  if (!layout?.isMovable || !isUsed) return
  const lines = layout.lines.map((line, at) => (at === 0 ? `self.${line}` : line))
  const about = { prior: 1, explanation: `all instances share ${code(statement.text)}`, isPointedAt: true }
  const initializer = methodOf(holder, '__init__')
  const first = partsOf(field(initializer, 'body')).find((each) => !isDocstring(each))
  const [added, removed] = [Layout.of(first, text)?.before(lines), layout.removed()]
  if (added && removed) {
    // The blank line that set the attribute off would now open the class.
    const isBlankNext =
      partsOf(statement.parent)[0]?.id === statement.id &&
      text.startsWith(layout.newline.repeat(2), removed.end)
    yield {
      ...added,
      ...about,
      also: [{ ...removed, end: removed.end + (isBlankNext ? layout.newline.length : 0) }],
    }
  } else if (!initializer && !field(holder, 'superclasses'))
    yield { ...layout.instead(['def __init__(self):', ...layout.deeper(lines)]), ...about }
})

/** `[row] * n` and `dict.fromkeys(keys, [])` repeat one object. */
export const sharedItem: Template = function* ({ node }) {
  const [list, times] = operatorOf(node) === '*' ? partsOf(node) : []
  const [item, more] = list?.type === 'list' ? partsOf(list) : []
  const explanation = `the items of ${code(node.text)} are all one object`
  if (item && times && !more && (isMutable(partsOf(item)[0]) || item.type === 'call' || isMutable(item)))
    yield replace(node, `[${item.text} for _ in range(${times.text})]`, 2, explanation)
  const [keys, value] = calleeOf(node) === 'dict.fromkeys' ? argumentsOf(node) : []
  if (keys && isMutable(value))
    yield replace(node, `{key: ${value.text} for key in ${keys.text}}`, 2, explanation)
}

/** A shallow copy shares what it holds with the original. */
export const shallowCopy: Template = function* (site) {
  const { node, scope } = site
  const [only, more] = argumentsOf(node)
  const callee = calleeOf(node)
  const isCopy =
    /^(dict|list|copy|copy\.copy)$/.test(callee) && !more && /^(identifier|attribute)$/.test(only?.type ?? '')
  const original = isCopy
    ? only
    : callee.endsWith('.copy') && !only
      ? field(field(node, 'function'), 'object')
      : undefined
  if (!original || !/^(assignment|return_statement)$/.test(node.parent?.type ?? '')) return
  const prior = callee.endsWith('copy') ? 0.3 : 0.1
  if (scope.has('deepcopy', node)) yield put(node, `deepcopy(${original.text})`, LEVEL.primary, prior)
  else if (callee !== 'copy')
    yield importing(
      'copy',
      'import copy',
      put(node, `copy.deepcopy(${original.text})`, LEVEL.primary, prior),
      site,
    )
}

const CONTAINERS = ['list', 'dict', 'set']
const CHANGES = /^(append|extend|insert|add|update|pop|remove|discard|setdefault|sort|reverse|clear)$/

/** A function that changes its caller's container, or a method that hands out its object's. */
export const missingCopy: Template = function* ({ node, statement, text, types, scope }) {
  const kind = types.of(node).find(({ name }) => CONTAINERS.includes(name))?.name
  const owner = closest(node, 'function_definition')
  if (!kind || !owner) return
  const copy = `${kind}(${node.text})`
  if (
    statement.type === 'return_statement' &&
    node.parent?.id === statement.id &&
    /^self\._\w+$/.test(node.text)
  )
    yield replace(node, copy, 0.8, `callers can change ${code(node.text)}, unless they get a copy`)
  const isChanged = (each: SyntaxNode) =>
    each.text === node.text &&
    ((isField(each, 'object') && CHANGES.test(field(each.parent, 'attribute')?.text ?? '')) ||
      (isField(each, 'value') &&
        !!each.parent &&
        isField(each.parent, 'left') &&
        each.parent.parent?.type !== 'binary_operator'))
  if (!parameterNames(owner).includes(node.text) || !scope.has(kind, statement)) return
  if (owner.descendantsOfType('identifier').find(isChanged)?.id !== node.id) return
  const layout = Layout.of(
    partsOf(field(owner, 'body')).find(({ endIndex }) => endIndex >= node.endIndex),
    text,
  )
  const explanation = `it changes its caller's ${code(node.text)}, and should change a copy`
  if (layout)
    yield { ...layout.before([`${node.text} = ${copy}`]), prior: 0.6, explanation, changesMostResults: true }
}

/** The key of a cache that leaves out a parameter, so that calls share results. */
export const sharedKey: Template = function* ({ node }) {
  const isKey = isField(node, 'right') && /(^|_)key$/.test(field(node.parent, 'left')?.text ?? '')
  const owner = isKey && node.parent?.type === 'assignment' ? closest(node, 'function_definition') : undefined
  if (!owner || !/cache|memo/i.test(owner.text)) return
  const parts = (/^(tuple|expression_list)$/.test(node.type) ? partsOf(node) : [node]).map(({ text }) => text)
  for (const name of without(parameterNames(owner), ['self', 'cls', ...namesReadBy(node)]))
    yield replace(
      node,
      `(${[...parts, name].join(', ')})`,
      1,
      `the key ${code(node.text)} lacks ${code(name)}`,
    )
}

/** A function made in a loop sees the loop variable's last value. */
export const lateBinding: Template = function* ({ node, statement }) {
  const closure =
    node.type === 'lambda'
      ? node
      : node.id === statement.id && opensFunction(node)
        ? node.parent?.parent
        : undefined
  const loop =
    closure &&
    closest(closure, 'for_statement', 'list_comprehension', 'dictionary_comprehension', 'function_definition')
  if (!closure || !loop) return
  const own = parameterNames(closure)
  const late = [loop, ...partsOf(loop).filter(({ type }) => type === 'for_in_clause')]
    .flatMap((each) => boundNames(field(each, 'left')))
    .filter((name) => !own.includes(name) && namesReadBy(field(closure, 'body') ?? closure).includes(name))
  const parameters = field(closure, 'parameters')
  const last = partsOf(parameters).at(-1)
  if (late.length === 0 || last?.text.startsWith('**')) return
  const at = last?.endIndex ?? (parameters ? parameters.startIndex + 1 : closure.startIndex + 'lambda'.length)
  yield {
    start: at,
    end: at,
    text: (last ? ', ' : '') + late.map((name) => `${name}=${name}`).join(', '),
    prior: 1.5,
    explanation: `every function made in the loop sees the last value of ${code(late[0] ?? '')}`,
  }
}
