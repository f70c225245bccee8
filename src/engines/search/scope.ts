import { getOrAdd } from '../../core/collections.js'
import { type Import, lastName, type Outline } from '../../source/outline.js'
import type { SyntaxNode } from '../../source/parser.js'
import { boundNames, closest, field, parameterNames, partsOf } from '../../source/syntax.js'

/** The names that an edit can draw on at one place. */
export interface Scope {
  /** The variables of the enclosing functions, with the offset at which each is first bound. */
  locals: Map<string, number>
  /** The module's names that are called, and those that are not. */
  functions: string[]
  values: string[]
  /** The attributes that this file uses on an expression, or that the project defines for it. */
  attributesOf(receiver: string): string[]
  /** Every attribute name that the file uses. */
  attributes: string[]
  imports: Import[]
}

const BINDERS = [
  'assignment',
  'augmented_assignment',
  'for_statement',
  'for_in_clause',
  'named_expression',
  'as_pattern_target',
]

/** Builds the scopes of one file. Like the tree, it is valid only while the tree is. */
export class Scopes {
  private readonly byReceiver = new Map<string, Set<string>>()
  private readonly byOwner = new Map<number, Scope>()

  constructor(
    private readonly root: SyntaxNode,
    private readonly outline: Outline,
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
    return {
      imports,
      locals: localsAt(node),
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
