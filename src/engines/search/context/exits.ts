import { closest, partsOf } from '../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import { likeliest, type Site } from '../template.js'
import { namesReadBy, quoted } from './expressions.js'

const KINDS: Record<string, string> = { '0': 'int', '[]': 'list', '{}': 'dict', False: 'bool' }

/** The statements with which a guard clause could exit, each with its prior. */
export function exitsFrom({
  statement,
  scope,
  clues,
  types,
}: Omit<Site, 'node'>): [exit: string, prior: number][] {
  const owner = closest(statement, 'function_definition')
  const isUsable = (node: SyntaxNode) =>
    !node.text.includes('\n') &&
    namesReadBy(node.type === 'raise_statement' ? (partsOf(node)[0] ?? node) : node).every((name) =>
      scope.has(name, statement),
    )
  const wanted = /DID NOT RAISE (?:<class ')?(?:[\w.]+\.)?(\w+)|(\w+) not raised/.exec(clues.messages)
  const error = wanted?.[1] ?? wanted?.[2]
  // Reuse the `raise` statements of the function or its class, and any in the file of the expected exception.
  const holder = closest(statement, 'class_definition') ?? owner
  const expected = error ? [error] : clues.expectedErrors
  const isExpected = ({ text }: SyntaxNode) =>
    expected.includes(/^raise (?:\w+\.)*(\w+)/.exec(text)?.[1] ?? '')
  const distance = (node: SyntaxNode) => Math.abs(node.startIndex - statement.startIndex)
  const refusals = (owner && expected.length > 0 ? scope.nodes('raise_statement') : [])
    .filter((node) => {
      const isNear = !!holder && holder.startIndex <= node.startIndex && node.endIndex <= holder.endIndex
      return (isNear || isExpected(node)) && partsOf(node).length > 0
    })
    .sort((a, b) => Number(isExpected(b)) - Number(isExpected(a)) || distance(a) - distance(b))
    .slice(0, 8)
    .filter(isUsable)
    .map((node, rank) => [node.text.replace(/ from \w+$/, ''), (error ? 1 : 0.6) / (1 + rank)] as const)
  if (error) {
    const messages = clues.expectedMessages.slice(-2).map((text) => `(${quoted(text, statement)})`)
    const fresh = (messages.length > 0 ? messages : ['']).map(
      (call) => [`raise ${error}${call}`, scope.has(error, statement) ? (call ? 0.9 : 0.3) : 0] as const,
    )
    return likeliest([...refusals, ...fresh], 3)
  }

  const exits = likeliest(refusals, 2)
  if (closest(statement, 'for_statement', 'while_statement')) exits.push(['continue', 1], ['break', 0.5])
  if (!owner) return exits
  const returned = owner
    .descendantsOfType('return_statement')
    .filter((node) => closest(node, 'function_definition')?.id === owner.id)
    .flatMap(partsOf)
  if (returned.length === 0) return [...exits, ['return', 0.9]]
  const empty = [quoted('', statement), '0', '[]', '{}', 'False']
  const kinds = returned.flatMap((node) => types.of(node)).map(({ base }) => base)
  return likeliest(
    [
      ...exits,
      ['return None', 0.35],
      ...returned
        .filter(isUsable)
        .map(({ text, type }) => [`return ${text}`, type === 'call' ? 0.3 : 0.7] as const),
      ...empty.map(
        (value) =>
          [
            `return ${value}`,
            kinds.includes(KINDS[value] ?? 'str') ? 0.4 : kinds.length > 0 ? 0.1 : 0.2,
          ] as const,
      ),
    ],
    10,
  )
}
