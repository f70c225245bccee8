import { type Outline, outlineOf } from '../../source/outline.js'
import type { SyntaxNode } from '../../source/parser.js'
import {
  boundNames,
  closest,
  field,
  isDocstring,
  isField,
  parameterNames,
  partsOf,
} from '../../source/syntax.js'

/** How far a name is followed through assignments. */
const DEEPEST = 6

/** What the expressions of one file stand for, as far as that shows without running it. */
export class Meanings {
  /** Every use of something that is imported or built in, by its full name, such as `os._exit`. */
  readonly references: { node: SyntaxNode; name: string }[]
  private readonly outline: Outline
  private readonly values = new Map<string, SyntaxNode | undefined>()

  constructor(readonly root: SyntaxNode) {
    this.outline = outlineOf(root)
    const bind = (name: string, value?: SyntaxNode) =>
      this.values.set(name, this.values.has(name) ? undefined : value)
    for (const node of root.descendantsOfType([
      'assignment',
      'for_statement',
      'for_in_clause',
      'augmented_assignment',
    ])) {
      const target = field(node, 'left')
      for (const name of boundNames(target))
        bind(
          name,
          node.type === 'assignment' && target?.type === 'identifier' ? field(node, 'right') : undefined,
        )
    }
    for (const node of root.descendantsOfType(['function_definition', 'class_definition', 'lambda'])) {
      for (const name of [field(node, 'name')?.text ?? '', ...parameterNames(node)]) bind(name)
    }
    this.references = root
      .descendantsOfType(['identifier', 'attribute', 'call', 'subscript'])
      .flatMap((node) => {
        const isLabel =
          isField(node, 'attribute') || isField(node, 'name') || node.parent?.type === 'dotted_name'
        const name = isLabel ? undefined : this.nameOf(node)
        return name ? { node, name } : []
      })
  }

  /** The value of a name that is assigned just once, or else the node itself. */
  resolve(node: SyntaxNode, depth = 0): SyntaxNode {
    const inner =
      node.type === 'parenthesized_expression'
        ? partsOf(node)[0]
        : node.type === 'identifier'
          ? this.values.get(node.text)
          : undefined
    return inner && depth < DEEPEST ? this.resolve(inner, depth + 1) : node
  }

  /** A string's value, also where it is put together from pieces. */
  stringOf(given: SyntaxNode | undefined, depth = 0): string | undefined {
    if (!given || depth > DEEPEST) return undefined
    const node = this.resolve(given)
    if (node.type === 'string') {
      const parts = partsOf(node).slice(1, -1)
      return parts.every(({ type }) => type === 'string_content')
        ? parts.map(({ text }) => text).join('')
        : undefined
    }
    const isJoined =
      node.type === 'concatenated_string' ||
      (node.type === 'binary_operator' && field(node, 'operator')?.type === '+')
    const pieces = isJoined ? partsOf(node).map((part) => this.stringOf(part, depth + 1)) : [undefined]
    return pieces.includes(undefined) ? undefined : pieces.join('')
  }

  /** Every string of the file but its docstrings. */
  strings(): { node: SyntaxNode; text: string }[] {
    return this.root
      .descendantsOfType(['string', 'concatenated_string', 'binary_operator'])
      .flatMap((node) => {
        const text = node.parent && isDocstring(node.parent) ? undefined : this.stringOf(node)
        return text === undefined ? [] : { node, text }
      })
  }

  nameOf(given: SyntaxNode | undefined, depth = 0): string | undefined {
    if (!given || depth > DEEPEST) return undefined
    const node = this.resolve(given)
    const member = (owner: SyntaxNode | undefined, name: string | undefined) => {
      const outer = name && this.nameOf(owner, depth + 1)
      return outer ? `${outer}.${name}` : undefined
    }
    if (node.type === 'identifier')
      return this.importedAs(node) ?? (this.values.has(node.text) ? undefined : `builtins.${node.text}`)
    if (node.type === 'attribute') return member(field(node, 'object'), field(node, 'attribute')?.text)
    if (node.type === 'subscript') {
      const [holder, key] = [
        this.nameOf(field(node, 'value'), depth + 1),
        this.stringOf(field(node, 'subscript')),
      ]
      return holder === 'sys.modules'
        ? key
        : key && holder?.endsWith('.__dict__')
          ? holder.replace(/__dict__$/, key)
          : undefined
    }
    if (node.type !== 'call') return undefined
    const [first, second] = partsOf(field(node, 'arguments'))
    const callee = this.nameOf(field(node, 'function'), depth + 1)
    if (callee === 'builtins.getattr') return member(first, this.stringOf(second))
    if (callee === 'builtins.vars') return member(first, '__dict__')
    return /^(builtins\.__import__|importlib\.import_module|sys\.modules\.get)$/.test(callee ?? '')
      ? this.stringOf(first)
      : undefined
  }

  private importedAs(node: SyntaxNode): string | undefined {
    const owner = closest(node, 'function_definition')
    const origin = this.outline.imports.findLast(({ as }) => as === node.text)
    if (!origin || (owner && parameterNames(owner).includes(node.text))) return undefined
    if (origin.name) return `${origin.module}.${origin.name}`
    return origin.module.startsWith(`${origin.as}.`) ? origin.as : origin.module
  }
}
