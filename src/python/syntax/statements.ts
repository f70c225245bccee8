import { CLAUSE, endLineOf, field, isDocstring, lineOf, partsOf } from './nodes.js'
import type { SyntaxNode } from './syntax-node.js'

/** A simple statement, or the header of a compound one. It counts as run if any of its lines ran. */
export interface Statement {
  line: number
  endLine: number
}

/** Statements for which a line tracer may see no event. */
const SILENT =
  /^(global_statement|nonlocal_statement|pass_statement|try_statement|else_clause|finally_clause)$/

/** The statements that a line tracer sees when they run, in source order. */
export function statementsOf(root: SyntaxNode): Statement[] {
  const statements: Statement[] = []
  const visit = (node: SyntaxNode): void => {
    const header = field(node, 'definition') ?? node
    const parts = partsOf(header)
    const block = parts.find((part) => part.type === 'block')
    if (!isSilent(node)) {
      const colon = block && header.children.find((child) => child.type === ':')
      statements.push({ line: lineOf(node), endLine: colon ? lineOf(colon) : endLineOf(node) })
    }
    for (const inner of [...partsOf(block), ...parts.filter((part) => CLAUSE.test(part.type))]) visit(inner)
  }
  for (const node of partsOf(root)) visit(node)
  return statements
}

function isSilent(node: SyntaxNode): boolean {
  if (SILENT.test(node.type) || isDocstring(node)) return true
  const [only] = node.type === 'expression_statement' ? partsOf(node) : []
  return only?.type === 'ellipsis' || (only?.type === 'assignment' && !field(only, 'right'))
}

export function statementAt(statements: readonly Statement[], line: number): Statement | undefined {
  return statements.findLast((statement) => statement.line <= line && line <= statement.endLine)
}

export function touches({ line, endLine }: Statement, lines: ReadonlySet<number>): boolean {
  for (let at = line; at <= endLine; at++) {
    if (lines.has(at)) return true
  }
  return false
}
