import { getOrAdd } from '../../core/collections.js'
import type { EditedCode } from '../../python/syntax/edited-code.js'
import { field, isDocstring, partsOf } from '../../python/syntax/nodes.js'
import { isLabel, type NameOrigin, Scopes } from '../../python/syntax/scopes.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import { evaluateString } from './strings.js'

/** How far a name is followed through assignments. */
const DEEPEST = 6

/** Statically resolves the expressions of one file to imported names and constant values. */
export class NameResolver {
  private readonly scopes: Scopes
  private readonly origins = new Map<number, NameOrigin[]>()
  private knownReferences: { node: SyntaxNode; name: string }[] | undefined
  private knownStrings: { node: SyntaxNode; text: string }[] | undefined

  constructor(private readonly code: EditedCode) {
    this.scopes = new Scopes(code.root)
  }

  /** Every use of something that is imported or built in, by its full name, such as `os._exit`. */
  get references(): { node: SyntaxNode; name: string }[] {
    this.knownReferences ??= this.code.part
      .descendantsOfType(['identifier', 'attribute', 'call', 'subscript'])
      .flatMap((node) => {
        const name = node.type === 'identifier' && isLabel(node) ? undefined : this.nameOf(node)
        return name ? { node, name } : []
      })
    return this.knownReferences
  }

  /** Every string but the docstrings. */
  get strings(): { node: SyntaxNode; text: string }[] {
    this.knownStrings ??= this.code.part
      .descendantsOfType(['string', 'concatenated_string', 'binary_operator', 'call', 'subscript'])
      .flatMap((node) => {
        const text = this.stringOf(node)
        return text === undefined || (node.parent && isDocstring(node.parent)) ? [] : { node, text }
      })
    return this.knownStrings
  }

  originsOf(identifier: SyntaxNode): NameOrigin[] {
    return getOrAdd(this.origins, identifier.id, () => this.scopes.originsOf(identifier))
  }

  /** The value of a name that is bound just once, or else the node itself. */
  resolve(node: SyntaxNode, depth = 0): SyntaxNode {
    const origins = node.type === 'identifier' ? this.originsOf(node) : []
    const inner =
      node.type === 'parenthesized_expression' ? partsOf(node)[0] : origins.length === 1 && origins[0]?.value
    return inner && depth < DEEPEST ? this.resolve(inner, depth + 1) : node
  }

  /** A string's value, even if it is built from pieces. */
  stringOf(given: SyntaxNode | undefined, depth = 0): string | undefined {
    if (!given || depth > DEEPEST) return undefined
    return evaluateString(this.resolve(given), (part) => this.stringOf(part, depth + 1))
  }

  nameOf(given: SyntaxNode | undefined, depth = 0): string | undefined {
    if (!given || depth > DEEPEST) return undefined
    const node = this.resolve(given)
    const member = (owner: SyntaxNode | undefined, name: string | undefined) => {
      const outer = name && this.nameOf(owner, depth + 1)
      return outer ? `${outer}.${name}` : undefined
    }
    if (node.type === 'identifier') {
      const origins = this.originsOf(node)
      if (origins.length > 0) return origins.findLast(({ imported }) => imported)?.imported
      return node.text === '__builtins__' ? 'builtins' : `builtins.${node.text}`
    }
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
}
