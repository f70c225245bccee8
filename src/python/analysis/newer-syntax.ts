import type { EditedCode } from '../syntax/edited-code.js'
import { closest, field, lineOf, partsOf } from '../syntax/nodes.js'
import { Scopes } from '../syntax/scopes.js'
import type { SyntaxNode } from '../syntax/syntax-node.js'

interface Feature {
  what: string
  /** The first Python 3 that has it: 10 is 3.10. */
  since: number
  type: string
  is?: (node: SyntaxNode, root: SyntaxNode) => boolean
}

const hasToken = (node: SyntaxNode, token: string) => node.children.some(({ type }) => type === token)
const startOf = (text: SyntaxNode | undefined) => text?.firstChild?.text ?? ''

/** Whether Python evaluates this annotation when it defines the function, the class or the module. */
function isEvaluatedAnnotation(node: SyntaxNode, root: SyntaxNode): boolean {
  const annotation = closest(node, 'type')
  if (!annotation) return false
  const holder = closest(annotation, 'assignment', 'function_definition')
  const isLocal =
    holder?.type === 'assignment' &&
    closest(holder, 'function_definition', 'class_definition')?.type === 'function_definition'
  const isPostponed = partsOf(root).some(
    ({ type, text }) => type === 'future_import_statement' && /\bannotations\b/.test(text),
  )
  return !isLocal && !isPostponed
}

function isTypeUnion(node: SyntaxNode, root: SyntaxNode): boolean {
  if (!hasToken(node, '|')) return false
  const isTypeTest = /^is(instance|subclass)$/.test(field(node.parent?.parent, 'function')?.text ?? '')
  return isTypeTest ? partsOf(node.parent)[1]?.id === node.id : isEvaluatedAnnotation(node, root)
}

function isBuiltInGeneric(node: SyntaxNode, root: SyntaxNode): boolean {
  const [name] = partsOf(node)
  return (
    !!name &&
    /^(list|dict|set|frozenset|tuple|type)$/.test(name.text) &&
    isEvaluatedAnnotation(node, root) &&
    new Scopes(root).originsOf(name).length === 0
  )
}

/** Before 3.12, an f-string ended at its own quote, and its fields held no backslash or line break. */
function needsNewFStrings(node: SyntaxNode): boolean {
  const quote = startOf(closest(node, 'string')).replace(/^\w+/, '')
  const text = field(node, 'expression')?.text ?? ''
  return text.includes(quote) || text.includes('\\') || (quote.length === 1 && node.text.includes('\n'))
}

const FEATURES: Feature[] = [
  { what: 'an f-string', since: 6, type: 'string', is: (node) => /f/i.test(startOf(node)) },
  { what: '`:=`', since: 8, type: 'named_expression', is: (node) => node.parent?.type !== 'interpolation' },
  { what: 'a positional-only parameter', since: 8, type: 'positional_separator' },
  { what: '`=` in an f-string', since: 8, type: 'interpolation', is: (node) => hasToken(node, '=') },
  ...['generic_type', 'subscript'].map((type) => ({
    what: 'a subscript on a built-in type',
    since: 9,
    type,
    is: isBuiltInGeneric,
  })),
  {
    what: 'brackets around `with … as`',
    since: 9,
    type: 'with_clause',
    is: (node) => node.text.startsWith('(') && node.text.endsWith(')') && /\sas\s/.test(node.text),
  },
  { what: '`match`', since: 10, type: 'match_statement' },
  ...['union_type', 'binary_operator'].map((type) => ({
    what: '`|` between types',
    since: 10,
    type,
    is: isTypeUnion,
  })),
  { what: '`except*`', since: 11, type: 'except_clause', is: (node) => /^except\s*\*/.test(node.text) },
  {
    what: '`*` in a subscript',
    since: 11,
    type: 'subscript',
    is: (node) => node.childrenForFieldName('subscript').some(({ text }) => text.startsWith('*')),
  },
  {
    what: 'a `type` statement',
    since: 12,
    type: 'type_alias_statement',
    // The grammar also parses `type(x).name = 1` as a type alias.
    is: (node) => /^type\s+\w/.test(node.text),
  },
  ...['function_definition', 'class_definition'].map((type) => ({
    what: 'a list of type parameters',
    since: 12,
    type,
    is: (node: SyntaxNode) => !!field(node, 'type_parameters'),
  })),
  {
    what: "an f-string's own quote, a backslash or a line break in its field",
    since: 12,
    type: 'interpolation',
    is: needsNewFStrings,
  },
  { what: 'a t-string', since: 14, type: 'string', is: (node) => /t/i.test(startOf(node)) },
  {
    what: '`except A, B` without brackets',
    since: 14,
    type: 'except_clause',
    is: (node) => hasToken(node, ','),
  },
]

export interface NewerSyntax {
  what: string
  since: number
  line: number
}

/** The syntax that Python 3.`minor` does not have. */
export function syntaxNewerThan(minor: number, { root, part }: EditedCode): NewerSyntax[] {
  return FEATURES.filter(({ since }) => since > minor).flatMap(({ what, since, type, is }) =>
    part
      .descendantsOfType(type)
      .filter((node) => is?.(node, root) ?? true)
      .map((node) => ({ what, since, line: lineOf(node) })),
  )
}
