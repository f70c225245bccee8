import type { SyntaxNode } from './syntax-node.js'

const EXTRAS = new Set(['comment', 'line_continuation'])

/** The later parts of a compound statement, each with a header and a block of its own. */
export const CLAUSE = /^(elif|else|except|except_group|finally|case)_clause$/

export const lineOf = (node: SyntaxNode) => node.startPosition.row + 1

/** The grammar counts comments that trail a block as part of it; Python does not. */
export function endLineOf(node: SyntaxNode): number {
  let last = node
  for (let child = node.lastChild; child; ) {
    if (EXTRAS.has(child.type)) {
      child = child.previousSibling
    } else {
      last = child
      child = child.lastChild
    }
  }
  return last.endPosition.row + 1
}

export const field = (node: SyntaxNode | null | undefined, name: string) =>
  node?.childForFieldName(name) ?? undefined

/** The named children, without comments. */
export function partsOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  return node?.namedChildren.filter((child) => !EXTRAS.has(child.type)) ?? []
}

export function closest(node: SyntaxNode, ...types: string[]): SyntaxNode | undefined {
  for (let outer = node.parent; outer; outer = outer.parent) {
    if (types.includes(outer.type)) return outer
  }
  return undefined
}

/** Whether the node is what its parent holds under that field name. */
export function isField(node: SyntaxNode, name: string): boolean {
  return field(node.parent, name)?.id === node.id
}

/** The plain names that an assignment's target binds. */
export function boundNames(target: SyntaxNode | undefined): string[] {
  if (!target || target.type === 'attribute' || target.type === 'subscript') return []
  return target.type === 'identifier' ? [target.text] : partsOf(target).flatMap(boundNames)
}

export function parameterNames(definition: SyntaxNode): string[] {
  return partsOf(field(definition, 'parameters')).flatMap((parameter) =>
    boundNames(
      field(parameter, 'name') ?? (parameter.type === 'typed_parameter' ? partsOf(parameter)[0] : parameter),
    ),
  )
}

export function isDocstring(statement: SyntaxNode): boolean {
  const parts = partsOf(statement)
  return (
    statement.type === 'expression_statement' &&
    parts.length === 1 &&
    /^(concatenated_)?string$/.test(parts[0]?.type ?? '')
  )
}
