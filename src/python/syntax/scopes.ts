import { getOrAdd } from '../../core/collections.js'
import { boundNames, field, parameterNames, partsOf } from './nodes.js'
import type { SyntaxNode } from './syntax-node.js'

/** One place that binds a name. Both fields are absent if the syntax does not show the value. */
export interface NameOrigin {
  /** What is assigned to the name, or the function or class that it stands for. */
  value?: SyntaxNode
  /** The full name of what is imported, such as `os._exit`. */
  imported?: string
}

type Table = Map<string, NameOrigin[]>
type Bind = (name: string, origin?: NameOrigin) => void

const COMPREHENSION = /^((list|set|dictionary)_comprehension|generator_expression)$/
const DEFINITION = /^(function|class)_definition$/
const HOLDS_STATEMENTS = /^(block|decorated_definition|(if|for|while|try|with|match)_statement|\w+_clause)$/

/** Resolves names by Python's scoping rules. Each scope is analysed on first use. */
export class Scopes {
  private readonly tables = new Map<number, Table>()

  constructor(private readonly root: SyntaxNode) {}

  /** Whether the module has an `import *`, from which any name may come. */
  get importsEverything(): boolean {
    return this.tableOf(this.root).has('*')
  }

  /** Empty for a built-in or an undefined name. */
  originsOf(identifier: SyntaxNode): NameOrigin[] {
    const name = identifier.text
    let seesClass = true
    for (let inner = identifier, outer = inner.parent; outer; inner = outer, outer = outer.parent) {
      const { type } = outer
      if ((DEFINITION.test(type) || type === 'type_alias_statement') && typeParameters(outer).includes(name))
        return [{}]
      const hasBody = DEFINITION.test(type) || type === 'lambda'
      // Defaults, decorators and bases belong to the scope outside.
      const isScope = hasBody
        ? field(outer, 'body')?.id === inner.id
        : type === 'module' || COMPREHENSION.test(type)
      if (!isScope) continue
      const found = (seesClass || type !== 'class_definition') && this.tableOf(outer).get(name)
      if (found) return found
      if (hasBody) seesClass = false
    }
    return []
  }

  private tableOf(scope: SyntaxNode): Table {
    return getOrAdd(this.tables, scope.id, () => {
      const table: Table = new Map()
      bindScope(scope, (name, origin = {}) => getOrAdd(table, name, () => []).push(origin))
      return table
    })
  }
}

function typeParameters(definition: SyntaxNode): string[] {
  const holder = field(definition, 'type_parameters') ?? field(definition, 'left')
  return holder?.descendantsOfType('identifier').map(({ text }) => text) ?? []
}

function bindScope(scope: SyntaxNode, bind: Bind): void {
  const bindAll = (names: string[]) => {
    for (const name of names) bind(name)
  }
  if (COMPREHENSION.test(scope.type)) {
    const loops = partsOf(scope).filter(({ type }) => type === 'for_in_clause')
    bindAll(loops.flatMap((loop) => boundNames(field(loop, 'left'))))
    return
  }
  const isModule = scope.type === 'module'
  const body = isModule ? scope : field(scope, 'body')
  bindAll(parameterNames(scope))
  for (const statement of partsOf(body)) bindStatement(statement, bind)
  // This includes inner functions, which errs on the side of "defined, value unknown".
  for (const node of body?.descendantsOfType(['named_expression', 'global_statement']) ?? []) {
    if (node.type === 'named_expression') bindAll(boundNames(field(node, 'name')))
    else if (isModule) bindAll(boundNames(node))
  }
}

function bindStatement(node: SyntaxNode, bind: Bind): void {
  const { type } = node
  const unknown = (target: SyntaxNode | undefined) => {
    for (const name of boundNames(target)) bind(name)
  }
  if (DEFINITION.test(type)) bind(field(node, 'name')?.text ?? '', { value: node })
  else if (/^(future_)?import(_from)?_statement$/.test(type)) bindImport(node, bind)
  else if (type === 'assignment' || type === 'augmented_assignment') bindAssignment(node, bind)
  else if (type === 'type_alias_statement') unknown(node.descendantsOfType('identifier')[0])
  else if (type === 'case_pattern') bindPattern(node, bind)
  else if (type === 'with_clause' || type === 'as_pattern')
    node.descendantsOfType('as_pattern_target').forEach(unknown)
  else if (type === 'expression_statement' || HOLDS_STATEMENTS.test(type)) {
    if (type === 'for_statement') unknown(field(node, 'left'))
    for (const part of partsOf(node)) bindStatement(part, bind)
  }
}

function bindAssignment(node: SyntaxNode, bind: Bind): void {
  const [target, right] = [field(node, 'left'), field(node, 'right')]
  if (right?.type === 'assignment') bindAssignment(right, bind)
  const isPlain = node.type === 'assignment' && target?.type === 'identifier'
  for (const name of boundNames(target)) bind(name, { value: isPlain ? right : undefined })
}

function bindImport(node: SyntaxNode, bind: Bind): void {
  const from = node.type === 'future_import_statement' ? '__future__' : field(node, 'module_name')?.text
  if (partsOf(node).some(({ type }) => type === 'wildcard_import')) bind('*')
  for (const each of node.childrenForFieldName('name')) {
    const name = (field(each, 'name') ?? each).text
    const alias = field(each, 'alias')?.text
    const [top = ''] = name.split('.')
    bind(alias ?? top, { imported: from ? `${from}.${name}` : alias ? name : top })
  }
}

/**
 * In a `case` pattern, a bare name binds. A dotted name is a value, and a name before brackets is a class.
 */
function bindPattern(pattern: SyntaxNode, bind: Bind): void {
  for (const name of pattern.descendantsOfType('identifier')) {
    const holder = name.parent
    const isRead =
      holder?.type === 'dotted_name'
        ? holder.namedChildren.length > 1 || holder.parent?.type === 'class_pattern'
        : holder?.type === 'keyword_pattern'
    if (!isRead) bind(name.text)
  }
}

/** Whether an identifier names an attribute, a keyword, a parameter or a module, and so reads no variable. */
export function isLabel(identifier: SyntaxNode): boolean {
  const holder = identifier.parent
  switch (holder?.type) {
    case 'attribute':
      return field(holder, 'attribute')?.id === identifier.id
    case 'dotted_name':
      return holder.firstChild?.id !== identifier.id || !/_pattern$/.test(holder.parent?.type ?? '')
    case 'keyword_argument':
    case 'default_parameter':
    case 'typed_default_parameter':
    case 'keyword_pattern':
    case 'typed_parameter':
      return holder.firstChild?.id === identifier.id
    case 'list_splat_pattern':
    case 'dictionary_splat_pattern':
    case 'parameters':
    case 'lambda_parameters':
    case 'aliased_import':
    case 'function_definition':
    case 'class_definition':
      return true
    case 'member_type':
      return holder.lastChild?.id === identifier.id
    default:
      return false
  }
}
