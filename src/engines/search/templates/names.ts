import { code } from '../../../core/text/words.js'
import { closest, field, isField, partsOf } from '../../../python/syntax/nodes.js'
import { contextOf, isRead, isValue } from '../context/expressions.js'
import { isHazardous } from '../context/hazards.js'
import { BUILTINS, variablesAt } from '../context/scope.js'
import { writtenShape } from '../context/types.js'
import { rewrite } from '../edit.js'
import { likeliest, type Site, similarity, type Template } from '../template.js'

/** Built-in functions and methods that are often confused. */
const CONFUSED = [
  ['min', 'max'],
  ['any', 'all'],
  ['sum', 'len'],
  ['int', 'float', 'round'],
  ['floor', 'ceil'],
  ['sorted', 'reversed', 'list'],
  ['list', 'tuple', 'set', 'frozenset'],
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

/** Only this many of the likeliest names are tried. */
const MOST_NAMES = 10

const confusedWith = (name: string) => CONFUSED.filter((group) => group.includes(name)).flat()

type Source = [names: readonly string[], prior: number]

/** The replacements for `name`. Similar names, fitting types and use in the failing tests raise the prior. */
function ranked(name: string, sources: Source[], { clues, raised }: Site, fit: (name: string) => number) {
  // A name that an error message quotes is very likely a typo of a similar one.
  const isBlamed = new RegExp(`(name|attribute|variable) '${name}'`).test(raised || clues.messages)
  const weigh = (other: string) => {
    const alike =
      name.includes(other) && other.length > 3
        ? Math.max(0.75, similarity(name, other))
        : similarity(name, other)
    return (
      (isBlamed ? 0.5 + 6 * alike ** 2 : 0.5 + alike / 2) * (clues.words.has(other) ? 1.3 : 1) * fit(other)
    )
  }
  const weighed = sources.flatMap(([names, prior]) =>
    names
      .filter((other) => other !== name && !other.startsWith('__'))
      .map((other) => [other, prior * weigh(other)] as const),
  )
  return likeliest(weighed, MOST_NAMES)
}

export const wrongName: Template = function* (site) {
  const { node, scope, types, raised } = site
  if (node.type !== 'identifier' || /^(self|cls)$/.test(node.text)) return
  if (!isRead(node) && node.parent?.type !== 'augmented_assignment') return
  const name = node.text
  const locals = variablesAt(node, scope)
  const isLocal = scope.locals.has(name)
  const isUnbound = raised.includes(`'${name}'`)
  const isClass = /^_?[A-Z][a-z]/.test(name)
  const isRaised = isClass && isField(node, 'function') && node.parent?.parent?.type === 'raise_statement'
  const fit = (other: string) => {
    // A function that happens to raise the expected exception is no exception to raise.
    if (isRaised && !/^_?[A-Z]/.test(other)) return 0
    const seen = types.ofName(other)
    const isTwice = partsOf(node.parent).some(({ text }) => text === other)
    return types.fit(seen.length > 0 ? seen : writtenShape(other, scope), node) * (isTwice ? 0.3 : 1)
  }
  const sources: Source[] = isField(node, 'function')
    ? [
        [confusedWith(name).filter((other) => scope.has(other, node)), 0.8],
        [
          scope.functions.filter((other) => !isHazardous(other, scope.imports)),
          scope.functions.includes(name) || isUnbound ? 0.3 : 0.05,
        ],
        [isUnbound ? [...BUILTINS] : [], 0.3],
        [locals, isLocal ? 0.4 : 0],
      ]
    : [
        [locals, isLocal || isUnbound ? 0.6 : 0.15],
        [scope.values, isLocal ? 0.04 : 0.4],
        [scope.functions, isClass || scope.functions.includes(name) ? 0.3 : 0],
      ]
  for (const [other, prior] of ranked(name, sources, site, fit))
    yield rewrite(contextOf(node), node, other, prior)
}

export const wrongAttribute: Template = function* (site) {
  const { node, scope, types } = site
  const attribute = node.type === 'attribute' && field(node, 'attribute')
  if (!attribute) return
  const receiver = field(node, 'object')
  const shapes = types.of(receiver)
  const members = types.membersOf(shapes)
  const isClosed = members.size > 0 && !shapes.some(({ open }) => open)
  const alike = [...scope.attributes, ...CONFUSED.flat()].filter(
    (other) => similarity(attribute.text, other) > 0.5,
  )
  const sources: Source[] = [
    [confusedWith(attribute.text), 0.8],
    [scope.attributesOf(receiver?.text ?? ''), 0.45],
    [[...members.keys()].filter((other) => !other.startsWith('_')), 0.3],
    [alike, 0.25],
  ]
  const fit = (other: string) => {
    if (isHazardous(`${receiver?.text}.${other}`, scope.imports) || (isClosed && !members.has(other)))
      return 0
    // Nobody writes `fullmatch` by accident, and a looser match passes any test that wants more accepted.
    return types.fit(members.get(other) ?? [], node) * (attribute.text === 'fullmatch' ? 0.1 : 1)
  }
  const doubt = isOnlyAssignment(site)
    ? `It no longer sets ${code(node.text)}, which the tests may not check.`
    : undefined
  for (const [other, prior] of ranked(attribute.text, sources, site, fit))
    yield { ...rewrite(node, attribute, other, prior * (doubt ? 0.4 : 1)), doubt }
}

/** Whether the function sets this attribute nowhere else, while other code uses it. So it is no typo. */
function isOnlyAssignment({ node, scope }: Site): boolean {
  if (node.parent?.type !== 'assignment' || !isField(node, 'left')) return false
  const owner = closest(node, 'function_definition')?.id
  const others = scope.nodes('attribute').filter(({ id, text }) => id !== node.id && text === node.text)
  return (
    others.length > 0 &&
    !others.some((each) => isField(each, 'left') && closest(each, 'function_definition')?.id === owner)
  )
}

/** The variable where its attribute is meant, or the other way round. */
export const wrongOwner: Template = function* ({ node, scope, types, raised }) {
  if (!isRead(node)) return
  const name = (field(node, 'attribute') ?? node).text
  if (node.type === 'attribute' && field(node, 'object')?.type === 'identifier') {
    const bare = name.replace(/^_/, '')
    if (scope.locals.has(bare) && scope.has(bare, node)) yield rewrite(contextOf(node), node, bare, 0.4)
  }
  if (node.type !== 'identifier') return
  const owner = ['self', 'cls'].find((each) => scope.locals.has(each))
  const own = new Set([...scope.attributesOf('self'), ...types.membersOf(types.ofName(owner ?? '')).keys()])
  for (const member of [name, `_${name}`].filter((each) => owner && own.has(each))) {
    const prior = raised.includes(`name '${name}'`) ? 5 : 0.4
    yield rewrite(contextOf(node), node, `${owner}.${member}`, prior)
  }
  if (owner && raised.includes(`name '${name}'`)) {
    const held = types.membersOf(types.ofName(owner))
    const others = [...own].filter((each) => !each.startsWith('__'))
    const weighed = others.map(
      (each) => [each, (0.3 + similarity(name, each)) * types.fit(held.get(each) ?? [], node)] as const,
    )
    for (const [member, prior] of likeliest(weighed, MOST_NAMES))
      yield rewrite(contextOf(node), node, `${owner}.${member}`, prior)
  }
  if (!scope.locals.has(name) || name === owner || !isValue(node)) return
  const members = types.membersOf(types.of(node).filter(({ base }) => base === 'object'))
  const data = [...members].filter(
    ([member, held]) => !member.startsWith('_') && !held.some(({ base }) => base === 'function'),
  )
  const weighed = data.map(([member]) => [member, scope.attributes.includes(member) ? 0.08 : 0.03] as const)
  for (const [member, prior] of likeliest(weighed, 5))
    yield rewrite(contextOf(node), node, `${name}.${member}`, prior)
}
