import { closest, field, isField } from '../../python/syntax/nodes.js'
import { isLabel, Scopes } from '../../python/syntax/scopes.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'

/** One name of a `from … import` statement, or one module of an `import` statement. */
export interface ImportedItem {
  node: SyntaxNode
  statement: SyntaxNode
  /** Empty in an `import` statement. */
  module: string
  name: string
  alias?: string
  dotted: string
}

/** How one file uses what it imports. */
export class Uses {
  private readonly scopes: Scopes

  constructor(readonly root: SyntaxNode) {
    this.scopes = new Scopes(root)
  }

  get imports(): ImportedItem[] {
    return this.root.descendantsOfType(['import_statement', 'import_from_statement']).flatMap((statement) => {
      const module = field(statement, 'module_name')?.text ?? ''
      return statement.childrenForFieldName('name').map((node) => {
        const name = (field(node, 'name') ?? node).text
        const dotted = module ? `${module}.${name}` : name
        return { node, statement, module, name, alias: field(node, 'alias')?.text, dotted }
      })
    })
  }

  /** The names and attributes that lead to something imported, with its full name. */
  get references(): { node: SyntaxNode; dotted: string }[] {
    return this.root.descendantsOfType(['identifier', 'attribute']).flatMap((node) => {
      const dotted = node.type === 'identifier' && isLabel(node) ? undefined : this.dottedOf(node)
      return dotted ? { node, dotted } : []
    })
  }

  dottedOf(node: SyntaxNode | undefined): string | undefined {
    if (node?.type === 'attribute') {
      const outer = this.dottedOf(field(node, 'object'))
      return outer && `${outer}.${field(node, 'attribute')?.text}`
    }
    if (node?.type !== 'identifier') return undefined
    const [first, ...others] = this.scopes.originsOf(node).map(({ imported }) => imported)
    return others.every((other) => other === first) ? first : undefined
  }

  /** Whether a bare name would mean something of the file's own at the place of `near`. */
  isTaken(name: string, near: SyntaxNode): boolean {
    return (
      this.scopes.originsOf(Object.create(near, { text: { value: name }, id: { value: near.id } })).length > 0
    )
  }
}

/** Code that chooses between an old name and a new one is right as it is. */
export function isGuarded(node: SyntaxNode): boolean {
  const outer = closest(node, 'try_statement', 'if_statement')
  if (!outer) return false
  const conditions = outer.children.flatMap((each) =>
    each.type === 'except_clause' ? each.namedChildren.slice(0, 1) : isField(each, 'condition') ? each : [],
  )
  const chooses = /\b(Import|ModuleNotFound|Attribute)Error\b|version|\bhasattr\(|\bPY\d/i
  return conditions.some(({ type, text }) => type !== 'block' && chooses.test(text)) || isGuarded(outer)
}
