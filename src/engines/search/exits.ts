import type { SyntaxNode } from '../../source/parser.js'
import { closest, partsOf } from '../../source/syntax.js'
import { namesReadBy, quoted } from './expressions.js'
import { likeliest, type Site } from './template.js'

/** The statements by which a guard could leave, with how likely each is. */
export function exitsFrom({ statement, scope, clues }: Omit<Site, 'node'>): [exit: string, prior: number][] {
  const owner = closest(statement, 'function_definition')
  const isUsable = (node: SyntaxNode) =>
    !node.text.includes('\n') && namesReadBy(node).every((name) => scope.has(name, statement))
  const wanted = /DID NOT RAISE (?:<class ')?(?:[\w.]+\.)?(\w+)|(\w+) not raised/.exec(clues.messages)
  const error = wanted?.[1] ?? wanted?.[2]
  if (error && owner) {
    const [nearest] = scope
      .nodes('raise_statement')
      .filter((node) => node.text.startsWith(`raise ${error}`) && isUsable(node))
      .sort((a, b) => Math.abs(a.startIndex - owner.startIndex) - Math.abs(b.startIndex - owner.startIndex))
    return scope.has(error, statement) ? [[nearest?.text ?? `raise ${error}`, 1]] : []
  }

  const exits: [string, number][] = closest(statement, 'for_statement', 'while_statement')
    ? [
        ['continue', 1],
        ['break', 0.5],
      ]
    : []
  if (!owner) return exits
  const returned = owner
    .descendantsOfType('return_statement')
    .filter((node) => closest(node, 'function_definition')?.id === owner.id)
    .flatMap(partsOf)
  if (returned.length === 0) return [...exits, ['return', 0.9]]
  const empty = [quoted('', statement), '0', '[]', '{}', 'False']
  return likeliest(
    [
      ...exits,
      ['return None', 0.6],
      ...returned
        .filter(isUsable)
        .map(({ text, type }) => [`return ${text}`, type === 'call' ? 0.3 : 0.7] as const),
      ...empty.map((value) => [`return ${value}`, 0.3] as const),
    ],
    10,
  )
}
