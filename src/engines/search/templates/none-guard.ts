import { lineEndingOf } from '../../../core/text.js'
import type { SyntaxNode } from '../../../source/parser.js'
import { closest, field, isField } from '../../../source/syntax.js'
import { code, type Edit, replace, type Site, type Template } from '../template.js'

/** Whether the expression is used in a way that None does not allow. */
function needsValue(node: SyntaxNode): boolean {
  if (
    !/^(identifier|attribute)$/.test(node.type) ||
    /^(self|cls)$/.test(node.text) ||
    isField(node, 'attribute')
  )
    return false
  return (
    isField(node, 'object') ||
    (isField(node, 'value') && node.parent?.type === 'subscript') ||
    (isField(node, 'right') &&
      /^(for_statement|for_in_clause|augmented_assignment)$/.test(node.parent?.type ?? '')) ||
    /^(binary_operator|comparison_operator|argument_list)$/.test(node.parent?.type ?? '')
  )
}

/** What a function may hand back for nothing, and how likely that is. */
function exitsFrom(statement: SyntaxNode): [exit: string, prior: number][] {
  const owner = closest(statement, 'function_definition')
  const exits: [string, number][] = closest(statement, 'for_statement', 'while_statement')
    ? [['continue', 1]]
    : []
  if (!owner) return exits
  if (!owner.descendantsOfType('return_statement').some((node) => node.namedChildCount > 0))
    return [...exits, ['return', 0.9]]
  const empty = [quoteOf(owner).repeat(2), '0', '[]', '{}', 'False'].map((value): [string, number] => [
    `return ${value}`,
    0.5,
  ])
  return [...exits, ['return None', 0.9], ...empty]
}

/** The quote that the function's own strings use. */
function quoteOf(owner: SyntaxNode): string {
  return owner.descendantsOfType('string_start').some(({ text }) => /(^|[^'])'$/.test(text)) ? "'" : '"'
}

function* guardsBefore({ node, statement, text }: Site): Iterable<Edit> {
  const indent = text.slice(text.lastIndexOf('\n', statement.startIndex) + 1, statement.startIndex)
  if (indent.trim() !== '' || statement.type.endsWith('_clause')) return
  const newline = lineEndingOf(text) + indent
  const outer = statement.parent?.parent?.startPosition.column ?? 0
  const step = indent.slice(outer) || '    '
  const explanation = `${code(node.text)} can be None, which needs a guard`
  for (const [exit, prior] of exitsFrom(statement)) {
    const guard = `if ${node.text} is None:${newline}${step}${exit}${newline}`
    yield { start: statement.startIndex, end: statement.startIndex, text: guard, prior, explanation }
  }
  if (statement.type === 'expression_statement' && !statement.text.includes('\n')) {
    yield replace(
      statement,
      `if ${node.text} is not None:${newline}${step}${statement.text}`,
      0.7,
      explanation,
    )
  }
}

export const noneGuard: Template = function* (site) {
  const { node, statement, scope, messages } = site
  if (!/\bNone(Type)?\b/.test(messages) || !needsValue(node)) return
  if (!scope.locals.has(node.text.split('.', 1)[0] ?? '')) return
  const condition = field(statement, 'condition')
  if (condition) {
    const tested =
      /^(boolean_operator|conditional_expression|named_expression)$/.test(condition.type) &&
      field(condition, 'operator')?.type !== 'and'
        ? `(${condition.text})`
        : condition.text
    const explanation = `${code(node.text)} can be None, which the condition must check first`
    yield replace(condition, `${node.text} is not None and ${tested}`, 1, explanation)
    yield replace(condition, `${node.text} is None or ${condition.text}`, 0.95, explanation)
  }
  yield* guardsBefore(site)
}
