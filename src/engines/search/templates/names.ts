import type { SyntaxNode } from '../../../source/parser.js'
import { closest, field, isField } from '../../../source/syntax.js'
import { isHazardous } from '../hazards.js'
import { rewrite, similarity, type Template } from '../template.js'

/** Built-in functions and methods that are taken for each other. */
const CONFUSED = [
  ['min', 'max'],
  ['any', 'all'],
  ['sum', 'len'],
  ['int', 'float', 'round'],
  ['floor', 'ceil'],
  ['sorted', 'reversed', 'list'],
  ['list', 'tuple', 'set'],
  ['str', 'repr'],
  ['append', 'extend'],
  ['add', 'update', 'discard'],
  ['pop', 'popleft', 'get'],
  ['append', 'appendleft'],
  ['keys', 'values', 'items'],
  ['lower', 'upper', 'title', 'capitalize'],
  ['strip', 'lstrip', 'rstrip'],
  ['split', 'rsplit', 'splitlines'],
  ['partition', 'rpartition'],
  ['find', 'rfind', 'index'],
  ['startswith', 'endswith'],
  ['ljust', 'rjust', 'center'],
  ['encode', 'decode'],
  ['match', 'search', 'fullmatch'],
  ['start', 'end'],
  ['union', 'intersection', 'difference'],
  ['issubset', 'issuperset'],
  ['isinstance', 'issubclass'],
]

/** So many of the most similar names are tried from each source. */
const MOST_NAMES = 8

const confusedWith = (name: string) => CONFUSED.filter((group) => group.includes(name)).flat()

/** The names to try in place of `name`, each with its prior: the more alike, the likelier. */
function ranked(name: string, sources: [names: readonly string[], prior: number][]): Map<string, number> {
  const priors = new Map<string, number>()
  for (const [names, prior] of sources) {
    const alike = names
      .filter((other) => other !== name && !other.startsWith('__'))
      .map((other) => ({ other, weight: prior * (0.5 + similarity(name, other) / 2) }))
      .sort((a, b) => b.weight - a.weight)
    for (const { other, weight } of alike.slice(0, MOST_NAMES))
      priors.set(other, Math.max(weight, priors.get(other) ?? 0))
  }
  return priors
}

/** A name that an error message quotes is very likely the wrong one. */
const isBlamed = (name: string, messages: string) =>
  new RegExp(`(name|attribute|variable) '${name}'`).test(messages)

function isRead(node: SyntaxNode): boolean {
  const parent = node.parent?.type ?? ''
  if (
    isField(node, 'attribute') ||
    isField(node, 'name') ||
    /parameter|pattern|dotted_name|global|nonlocal/.test(parent)
  ) {
    return isField(node, 'value')
  }
  return (
    !(isField(node, 'left') && /^(assignment|for_statement|for_in_clause)$/.test(parent)) &&
    !closest(node, 'type')
  )
}

/** The smallest expression around a name that shows what it is used for. */
function contextOf(node: SyntaxNode): SyntaxNode {
  const { parent } = node
  return (
    (parent?.type === 'argument_list' ? parent.parent : parent?.type.endsWith('_clause') ? node : parent) ??
    node
  )
}

export const wrongName: Template = function* ({ node, scope, messages }) {
  if (node.type !== 'identifier' || /^(self|cls)$/.test(node.text) || !isRead(node)) return
  const name = node.text
  const loop = closest(node, 'for_statement', 'while_statement')
  const locals = [...scope.locals]
    .filter(([other, from]) => from <= (loop?.endIndex ?? node.startIndex) && !/^(self|cls|_)$/.test(other))
    .map(([other]) => other)
  const boost = isBlamed(name, messages) ? 2 : 1
  const isLocal = scope.locals.has(name)
  const sources: Parameters<typeof ranked>[1] = isField(node, 'function')
    ? [
        [confusedWith(name), 1],
        [
          scope.functions.filter((other) => !isHazardous(other, scope.imports)),
          scope.functions.includes(name) || boost > 1 ? 0.4 : 0.08,
        ],
        [locals, isLocal ? 0.4 : 0],
      ]
    : [
        [locals, isLocal || boost > 1 ? 0.6 : 0.15],
        [scope.values, isLocal ? 0.05 : 0.4],
      ]
  for (const [other, prior] of ranked(name, sources)) {
    if (prior > 0) yield rewrite(contextOf(node), node, other, Math.min(1, prior * boost))
  }
}

export const wrongAttribute: Template = function* ({ node, scope, messages }) {
  const attribute = node.type === 'attribute' && field(node, 'attribute')
  if (!attribute) return
  const receiver = field(node, 'object')?.text ?? ''
  const boost = isBlamed(attribute.text, messages) ? 2 : 1
  const sources: Parameters<typeof ranked>[1] = [
    [confusedWith(attribute.text), 1],
    [scope.attributesOf(receiver), 0.5],
    [
      [...scope.attributes, ...CONFUSED.flat()].filter((other) => similarity(attribute.text, other) > 0.5),
      0.25,
    ],
  ]
  for (const [other, prior] of ranked(attribute.text, sources)) {
    if (!isHazardous(`${receiver}.${other}`, scope.imports))
      yield rewrite(node, attribute, other, Math.min(1, prior * boost))
  }
}
