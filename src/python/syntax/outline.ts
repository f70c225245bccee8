import { boundNames, endLineOf, field, lineOf, parameterNames, partsOf } from './nodes.js'
import type { SyntaxNode } from './syntax-node.js'

export interface Definition {
  kind: 'class' | 'function' | 'method'
  /** Dotted from the module: `Cart.total`, `outer.inner`. */
  name: string
  /** The first decorator's line, or else the header's. */
  line: number
  /** The first line of the first statement inside. */
  bodyLine: number
  endLine: number
  async?: true
  decorators?: string[]
  parameters?: string[]
  bases?: string[]
}

/** An assignment outside any function. In a class its name is dotted. */
export interface Binding {
  name: string
  line: number
  endLine: number
}

export interface Import {
  /** With leading dots, if relative. */
  module: string
  /** The name that a `from` import takes, which may be `*`. */
  name?: string
  /** The name that the import binds in this file. */
  as: string
  line: number
}

/** What the index keeps of a file. Raise `INDEX_VERSION` when this type, or how it is computed, changes. */
export interface Outline {
  /** In source order, so an outer definition comes before those in it. */
  definitions: Definition[]
  bindings: Binding[]
  imports: Import[]
  /** Each callee as written (`len`, `self.add`, or `.add` on a longer expression), with its lines. */
  calls: [callee: string, lines: number[]][]
}

export const MODULE_SCOPE = '<module>'

const WANTED = [
  'function_definition',
  'class_definition',
  'assignment',
  'import_statement',
  'import_from_statement',
  'call',
]
const DOTTED_NAME = /^[\p{ID_Continue}.]+$/u

export function outlineOf(root: SyntaxNode): Outline {
  const definitions: Definition[] = []
  const bindings: Binding[] = []
  const imports: Import[] = []
  const calls = new Map<string, number[]>()
  const open: { definition: Definition; end: number }[] = []

  for (const node of root.descendantsOfType(WANTED)) {
    while ((open.at(-1)?.end ?? Number.POSITIVE_INFINITY) <= node.startIndex) open.pop()
    const owner = open.at(-1)?.definition
    const { type } = node
    if (type === 'call') {
      const callee = calleeOf(node)
      if (callee && !calls.get(callee.name)?.push(callee.line)) calls.set(callee.name, [callee.line])
    } else if (type === 'assignment') {
      if (open.every(({ definition }) => definition.kind === 'class'))
        bindings.push(...bindingsOf(node, owner))
    } else if (type.startsWith('import')) {
      imports.push(...importsOf(node))
    } else {
      const definition = definitionOf(node, owner)
      definitions.push(definition)
      open.push({ definition, end: node.endIndex })
    }
  }
  return { definitions, bindings, imports, calls: [...calls] }
}

/**
 * The innermost definition whose body holds the line. Headers and decorators run in the scope around them.
 */
export function definitionAt(outline: Outline, line: number): Definition | undefined {
  return outline.definitions.findLast(
    (definition) => definition.bodyLine <= line && line <= definition.endLine,
  )
}

export const lastName = (dotted: string) => dotted.slice(dotted.lastIndexOf('.') + 1)

/** Identifies a function within the repository. */
export const placeName = (place: { file: string; function: string }) => `${place.file}:${place.function}`

const within = (owner: Definition | undefined, name: string) => (owner ? `${owner.name}.${name}` : name)

function definitionOf(node: SyntaxNode, owner: Definition | undefined): Definition {
  const { parent } = node
  const outer = parent?.type === 'decorated_definition' ? parent : node
  const decorators = outer === node ? [] : partsOf(outer).slice(0, -1)
  const isClass = node.type === 'class_definition'
  let first = field(node, 'body')?.firstNamedChild
  while (first?.type === 'comment') first = first.nextNamedSibling
  return {
    kind: isClass ? 'class' : owner?.kind === 'class' ? 'method' : 'function',
    name: within(owner, field(node, 'name')?.text ?? ''),
    line: lineOf(outer),
    bodyLine: lineOf(first ?? node),
    endLine: endLineOf(node),
    ...(node.firstChild?.type === 'async' && { async: true }),
    ...(decorators.length > 0 && {
      decorators: decorators.map(({ text }) => text.slice(1).split(/[(#]/, 1)[0]?.trim() ?? ''),
    }),
    ...(isClass
      ? {
          bases: partsOf(field(node, 'superclasses')).flatMap((base) =>
            base.type === 'keyword_argument' ? [] : base.text,
          ),
        }
      : { parameters: parameterNames(node) }),
  }
}

function bindingsOf(node: SyntaxNode, owner: Definition | undefined): Binding[] {
  const lines = { line: lineOf(node), endLine: node.endPosition.row + 1 }
  return boundNames(field(node, 'left')).map((name) => ({ name: within(owner, name), ...lines }))
}

function importsOf(node: SyntaxNode): Import[] {
  const from = field(node, 'module_name')?.text
  if (from !== undefined && node.lastNamedChild?.type === 'wildcard_import') {
    return [{ module: from, name: '*', as: '*', line: lineOf(node) }]
  }
  return node.childrenForFieldName('name').map((item) => {
    const name = (field(item, 'name') ?? item).text
    const alias = field(item, 'alias')?.text
    const line = lineOf(item)
    return from === undefined
      ? { module: name, as: alias ?? name.split('.', 1)[0] ?? name, line }
      : { module: from, name, as: alias ?? name, line }
  })
}

function calleeOf(call: SyntaxNode): { name: string; line: number } | undefined {
  const callee = call.firstChild
  if (!callee) return undefined
  const { text } = callee
  if (DOTTED_NAME.test(text)) return { name: text, line: lineOf(callee) }
  const attribute = field(callee, 'attribute')
  return attribute && { name: `.${attribute.text}`, line: lineOf(attribute) }
}
