// Code that does the same for each of several parameters, attributes or keys often misses one of them.
import { code } from '../../../core/text/words.js'
import { Layout } from '../../../python/syntax/layout.js'
import { itemAfter } from '../../../python/syntax/lists.js'
import { closest, field, isField, parameterNames, partsOf } from '../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import { namesReadBy, operatorOf, plainString } from '../context/expressions.js'
import { likeliest, type Site, type Template } from '../template.js'

const LONGEST_MEMBER = 300
const MOST_MEMBERS = 40
const MOST_COPIES = 4

const LIST = /^(dictionary|tuple|list|set|expression_list|argument_list)$/
const WORD = /^[\p{ID_Start}_]\p{ID_Continue}*$/u

/** A word also counts as a part of a longer name, but not in an escape such as `\n` or `%d`. */
const patternOf = (word: string) => new RegExp(`(?<![\\p{L}\\p{N}\\\\%])${word}(?![\\p{L}\\p{N}])`, 'gu')

function operandsOf(node: SyntaxNode, operator: string): SyntaxNode[] {
  return operatorOf(node) === operator ? partsOf(node).flatMap((each) => operandsOf(each, operator)) : [node]
}

/** The statements, items or clauses that the node is one of. */
function seriesOf(node: SyntaxNode): SyntaxNode[] {
  let whole = node.parent
  if (whole?.type === 'boolean_operator' && operatorOf(node) !== operatorOf(whole)) {
    while (whole.parent && operatorOf(whole.parent) === operatorOf(whole)) whole = whole.parent
    return operandsOf(whole, operatorOf(whole))
  }
  const isStatement = /^(expression|if)_statement$/.test(node.type) && !field(node, 'alternative')
  return isStatement || LIST.test(whole?.type ?? '') ? partsOf(whole) : []
}

/** The keys by which the node looks something up, or which it also uses as a name. */
function keysIn(node: SyntaxNode): string[] {
  return node.descendantsOfType('string').flatMap((string) => {
    const key = plainString(string) ?? ''
    if (!WORD.test(key)) return []
    const isRead = isField(string, 'subscript') && !!string.parent && !isField(string.parent, 'left')
    return isRead || (node.text.match(patternOf(key)) ?? []).length > 1 ? key : []
  })
}

/** Each word of the node that has peers, with all of them in the order in which they are written. */
function* peersIn({ node, scope, types, clues }: Site, owner: SyntaxNode): Iterable<[string, string[]]> {
  const parameters = parameterNames(owner).filter((name) => !/^(self|cls)$/.test(name))
  for (const name of namesReadBy(node)) if (parameters.includes(name)) yield [name, parameters]
  for (const attribute of node.descendantsOfType('attribute')) {
    const receiver = field(attribute, 'object')
    if (receiver?.type !== 'identifier' || isField(attribute, 'function')) continue
    const held = types.membersOf(types.of(receiver).filter(({ base }) => base === 'object'))
    const names = [...new Set([...scope.attributesOf(receiver.text), ...held.keys()])]
    const isData = (name: string) =>
      WORD.test(name) &&
      !name.startsWith('__') &&
      !scope.definitions.has(name) &&
      (held.size === 0 || !!held.get(name)?.every(({ base }) => base !== 'function'))
    yield [field(attribute, 'attribute')?.text ?? '', names.filter(isData)]
  }
  const keys = keysIn(node)
  if (keys.length === 0) return
  const all = [...seriesOf(node).flatMap(keysIn), ...clues.lacking, ...clues.strings]
  for (const key of keys) yield [key, [...new Set(all)].filter((each) => WORD.test(each))]
}

/** Copies of the node for the peers that the series has no member for, and that belong right after it. */
function* copiesOf(site: Site, series: SyntaxNode[], owner: SyntaxNode): Iterable<[string, number]> {
  const { node, clues } = site
  const written = new Set(series.map(({ text }) => text))
  const body = field(owner, 'body')?.text ?? ''
  const refuses = node.descendantsOfType('raise_statement').length > 0 && clues.expectedErrors.length > 0
  // A key that is also an attribute's name has that attribute's peers.
  for (const [word, peers] of new Map([...peersIn(site, owner)].reverse())) {
    const copyFor = (peer: string) => node.text.replace(patternOf(word), peer)
    const present = peers.filter((peer) => written.has(copyFor(peer)))
    const absent = peers.filter((peer) => !present.includes(peer))
    const isUnused = (peer: string) => !patternOf(peer).test(body)
    for (const peer of absent) {
      const previous = present.findLast((each) => peers.indexOf(each) < peers.indexOf(peer))
      if ((previous ?? present.at(-1)) !== word) continue
      const isNamed = clues.words.has(peer)
      const isOnly = isUnused(peer) && absent.filter(isUnused).length === 1
      const evidence = clues.lacking.includes(peer) ? 3 : isNamed && isOnly ? 2 : isNamed || isOnly ? 1 : 0.2
      // One member alone is hardly a series, unless it is a check and the test expects an exception.
      const prior = refuses
        ? 0.6 / Math.sqrt(absent.length)
        : evidence * (present.length > 1 ? 0.6 : 0.15) * (isUnused(peer) ? 1 : 0.15)
      if (prior > 0.05) yield [copyFor(peer), prior]
    }
  }
}

/** Adds a member to a series of statements, items or clauses, as a copy of its neighbour with another name. */
export const missingMember: Template = function* (site) {
  const { node, text } = site
  const owner = closest(node, 'function_definition')
  const series = owner && node.text.length < LONGEST_MEMBER ? seriesOf(node) : []
  if (!owner || series.length === 0 || series.length > MOST_MEMBERS) return
  const layout = node.type.endsWith('_statement') ? Layout.of(node, text) : undefined
  if (node.type.endsWith('_statement') && !layout?.isMovable) return
  const lead = /\r?\n[ \t]*(?=(and|or) +$)/.exec(text.slice(0, node.startIndex).slice(-200))?.[0] ?? ' '
  const spanOf = (copy: string) => {
    if (layout) return layout.after(copy.split(layout.newline + layout.indent))
    if (node.parent?.type !== 'boolean_operator') return itemAfter(node, copy, text)
    return { start: node.endIndex, end: node.endIndex, text: `${lead}${operatorOf(node.parent)} ${copy}` }
  }
  const shown = (member: string) => code(member.split('\n', 1)[0]?.trim() ?? '')
  for (const [copy, prior] of likeliest(copiesOf(site, series, owner), MOST_COPIES))
    yield { ...spanOf(copy), prior, explanation: `${shown(copy)} is missing after ${shown(node.text)}` }
}
