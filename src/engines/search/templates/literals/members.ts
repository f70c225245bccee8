import { code } from '../../../../core/text/words.js'
import { itemAfter, withoutItem } from '../../../../python/syntax/lists.js'
import { field, partsOf } from '../../../../python/syntax/nodes.js'
import { lastName } from '../../../../python/syntax/outline.js'
import { textIn } from '../../../../python/syntax/strings.js'
import type { SyntaxNode } from '../../../../python/syntax/syntax-node.js'
import { argumentsOf, calleeOf, isRead, LEVEL, operatorOf, put, quoted } from '../../context/expressions.js'
import { replace, rewrite } from '../../edit.js'
import { likeliest, type Site, type Template } from '../../template.js'
import { textsLike } from './texts.js'

const MOST_SIBLINGS = 24

/** Other values of the same kind as the members. Those that the failing tests mention are likeliest. */
function siblingsOf(members: SyntaxNode[], site: Site): [string, number][] {
  const { node, scope, types, clues } = site
  const last = members.at(-1) as SyntaxNode
  const mentioned = (text: string) => (clues.words.has(lastName(text)) ? 3 : 1)
  const found: (readonly [string, number])[] = []
  const receiver = field(last, 'object')
  if (receiver) {
    const looksAlike = (name: string) =>
      /^[A-Z]/.test(name) === /^[A-Z]/.test(lastName(last.text)) && !name.startsWith('_')
    for (const owner of new Set([field(members[0], 'object'), receiver].flatMap((each) => each ?? []))) {
      const held = types.membersOf(types.of(owner))
      const used = scope.attributesOf(owner.text)
      for (const name of [...used, ...held.keys()].filter(looksAlike))
        found.push([
          `${owner.text}.${name}`,
          (used.includes(name) ? 0.2 : 0.14) * mentioned(name) * types.fit(held.get(name) ?? [], last),
        ])
    }
  } else if (last.type === 'identifier' && !scope.locals.has(last.text)) {
    const builtIn = ['int', 'float', 'str', 'bytes', 'list', 'tuple', 'set', 'frozenset', 'dict']
    const capitals = (name: string) =>
      name.replace(/^_/, '').slice(0, 2).replace(/[A-Z]/g, 'A').replace(/[^A]/g, 'a')
    const names = builtIn.includes(last.text) ? builtIn : [...scope.functions, ...scope.values]
    for (const name of names.filter((each) => capitals(each) === capitals(last.text)))
      found.push([name, 0.15 * mentioned(name)])
  } else if (members.every((each) => textIn(each) !== undefined)) {
    const contents = members.map((each) => textIn(each) ?? '')
    for (const [text, prior] of textsLike(contents, site)) found.push([quoted(text, node), prior])
  }
  return likeliest(
    found.filter(([text]) => !members.some((each) => each.text === text)),
    MOST_SIBLINGS,
  )
}

/** A list of cases that lacks one, or has one too many. */
export const members: Template = function* (site) {
  const { node, text } = site
  const items = /^(tuple|list|set|expression_list)$/.test(node.type) ? partsOf(node) : []
  const last = items.at(-1)
  const isOfCases = items.every(({ type }) => /^(identifier|attribute|string)$/.test(type))
  if (!last || !isOfCases || !isRead(node) || node.parent?.type === 'return_statement' || isCaught(node))
    return
  for (const [sibling, prior] of siblingsOf(items, site))
    yield {
      ...itemAfter(last, sibling, text),
      prior,
      explanation: `${code(node.text)} lacks ${code(sibling)}`,
    }
  for (const [at, item] of items.length > 2 ? items.slice(0, MOST_SIBLINGS).entries() : [])
    yield {
      ...withoutItem(items, at),
      prior: 0.1,
      explanation: `${code(item.text)} does not belong in ${code(node.text)}`,
    }
}

const isCaught = ({ parent }: SyntaxNode) => /^(except_clause|as_pattern)$/.test(parent?.type ?? '')

/** Extends a comparison with one value to a second value. */
export const secondCase: Template = function* (site) {
  const { node } = site
  const [affix, more] = /\.(starts|ends)with$/.test(calleeOf(node)) ? argumentsOf(node) : []
  for (const [sibling, prior] of affix && !more ? siblingsOf([affix], site).slice(0, 4) : [])
    yield rewrite(node, affix as SyntaxNode, `(${affix?.text}, ${sibling})`, prior * 0.3)
  const [subject, only] =
    calleeOf(node) === 'isinstance'
      ? argumentsOf(node)
      : node.type === 'comparison_operator'
        ? partsOf(node)
        : []
  const among = { '==': 'in', '!=': 'not in' }[operatorOf(node)]
  if (!subject || !only || !(among || node.type === 'call')) return
  for (const [sibling, prior] of siblingsOf([only], site).slice(0, 8)) {
    const both = `(${only.text}, ${sibling})`
    yield among
      ? put(node, `${subject.text} ${among} ${both}`, LEVEL.comparison, prior * 0.4)
      : replace(only, both, prior * 0.6, `${code(node.text)} should also accept ${code(sibling)}`)
  }
}
