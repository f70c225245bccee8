import { getOrAdd, groupBy } from '../../../core/collections.js'
import { boundNames, closest, field, parameterNames, partsOf } from '../../../python/syntax/nodes.js'
import { type Import, lastName, type Outline } from '../../../python/syntax/outline.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'

/** The names that an edit can use at one place. */
export interface Scope {
  /** The variables of the enclosing functions, with the offset at which each is first bound. */
  locals: Map<string, number>
  /** The module's functions and classes, and its variables. Imported names are in both. */
  functions: string[]
  values: string[]
  /** The attributes that this file uses on an expression, or that the project defines for it. */
  attributesOf(receiver: string): string[]
  /** Every attribute name that the file uses. */
  attributes: string[]
  imports: Import[]
  /** The lines that could import a name that the file lacks. */
  importsOf(name: string): string[]
  /** The functions and methods of this file, by their last name. */
  definitions: Map<string, SyntaxNode[]>
  /** The file's nodes of one type. */
  nodes(type: string): SyntaxNode[]
  /** Whether a name is certainly bound before the statement. */
  has(name: string, statement: SyntaxNode): boolean
}

export const BUILTINS = new Set(
  `abs all any bool bytes callable chr dict divmod enumerate filter float format frozenset getattr hasattr hash id int
  isinstance issubclass iter len list map max min next object ord range repr reversed round set setattr slice sorted
  str sum super tuple type zip`.split(/\s+/),
)

/** Matches Python's built-in exceptions by the form of their names, instead of listing them. */
const EXCEPTION = /^[A-Z]\w*(Error|Warning)$|^(StopIteration|Exception|NotImplemented)$/

/** The variables that an edit of the node may read, except `self`. In a loop, later ones count too. */
export function variablesAt(node: SyntaxNode, { locals }: Scope): string[] {
  const loop = closest(node, 'for_statement', 'while_statement')
  return [...locals]
    .filter(([name, from]) => from <= (loop?.endIndex ?? node.startIndex) && !/^(self|cls|_)$/.test(name))
    .map(([name]) => name)
}

/** The same, and then the attributes of `self`. */
export function variablesAndAttributesAt(node: SyntaxNode, scope: Scope): string[] {
  const own = scope.locals.has('self') ? scope.attributesOf('self') : []
  return [...variablesAt(node, scope), ...own.map((name) => `self.${name}`)]
}

const BINDERS = [
  'assignment',
  'augmented_assignment',
  'for_statement',
  'for_in_clause',
  'named_expression',
  'as_pattern_target',
  'function_definition',
]

/** Builds the scopes of one file. */
export class ScopeBuilder {
  private readonly byReceiver = new Map<string, Set<string>>()
  private readonly byType = new Map<string, SyntaxNode[]>()
  private readonly byOwner = new Map<number, Scope>()

  constructor(
    private readonly root: SyntaxNode,
    private readonly outline: Outline,
    private readonly importsOf: Scope['importsOf'],
  ) {
    for (const [receiver, name] of attributesIn(root))
      getOrAdd(this.byReceiver, receiver, () => new Set()).add(name)
  }

  at(node: SyntaxNode): Scope {
    const owner = closest(node, 'function_definition', 'class_definition') ?? this.root
    return getOrAdd(this.byOwner, owner.id, () => this.build(node))
  }

  private build(node: SyntaxNode): Scope {
    const { definitions, bindings, imports } = this.outline
    const isTopLevel = ({ name }: { name: string }) => !name.includes('.')
    const imported = imports.map(({ as }) => as).filter((name) => name !== '*')
    const members = this.membersOf(closest(node, 'class_definition'))
    const locals = localsAt(node)
    const globals = new Set([...[...definitions, ...bindings].map(({ name }) => name), ...imported])
    const nodes = (type: string) => getOrAdd(this.byType, type, () => this.root.descendantsOfType(type))
    return {
      imports,
      locals,
      nodes,
      importsOf: this.importsOf,
      definitions: groupBy(nodes('function_definition'), (each) => field(each, 'name')?.text ?? ''),
      has: (name, statement) =>
        locals.has(name)
          ? (locals.get(name) ?? 0) <= statement.startIndex
          : globals.has(name) || BUILTINS.has(name) || EXCEPTION.test(name),
      functions: [...new Set([...definitions.filter(isTopLevel).map(({ name }) => name), ...imported])],
      values: [...new Set([...bindings.filter(isTopLevel).map(({ name }) => name), ...imported])],
      attributesOf: (receiver) =>
        /^(self|cls)$/.test(receiver) ? members : [...(this.byReceiver.get(receiver) ?? [])],
      attributes: [...new Set([...this.byReceiver.values()].flatMap((names) => [...names]))],
    }
  }

  /** What the class, and its bases in this file, define or use on `self`. */
  private membersOf(holder: SyntaxNode | undefined): string[] {
    if (!holder) return []
    const family = new Set([field(holder, 'name')?.text ?? ''])
    for (const name of family) {
      for (const base of this.outline.definitions.find((definition) => definition.name === name)?.bases ?? [])
        family.add(base)
    }
    const defined = [...this.outline.definitions, ...this.outline.bindings]
      .filter(({ name }) => family.has(name.split('.').at(-2) ?? ''))
      .map(({ name }) => lastName(name))
    const used = attributesIn(holder).flatMap(([receiver, name]) =>
      /^(self|cls)$/.test(receiver) ? name : [],
    )
    return [...new Set([...used, ...defined])]
  }
}

function attributesIn(node: SyntaxNode): [receiver: string, name: string][] {
  return node
    .descendantsOfType('attribute')
    .map((attribute) => [field(attribute, 'object')?.text ?? '', field(attribute, 'attribute')?.text ?? ''])
}

function localsAt(node: SyntaxNode): Map<string, number> {
  const locals = new Map<string, number>()
  for (
    let owner = closest(node, 'function_definition');
    owner;
    owner = closest(owner, 'function_definition')
  ) {
    for (const name of parameterNames(owner)) locals.set(name, owner.startIndex)
    for (const binder of owner.descendantsOfType(BINDERS)) {
      if (closest(binder, 'function_definition')?.id !== owner.id) continue
      const target = field(binder, 'left') ?? field(binder, 'name') ?? partsOf(binder)[0]
      // A comprehension's variable is used before the clause that binds it.
      const from =
        binder.type === 'for_in_clause' ? (binder.parent ?? binder).startIndex : (target ?? binder).endIndex
      for (const name of boundNames(target))
        getOrAdd(locals, name, () => (binder.type === 'assignment' ? binder.endIndex : from))
    }
  }
  return locals
}
