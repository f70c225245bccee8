import { closest, field, lineOf, partsOf } from '../syntax/nodes.js'
import type { SyntaxNode } from '../syntax/syntax-node.js'
import { atomsOf, conditionOf } from './conditions.js'

/** Something that can keep other statements from running: an exit, a condition, or a second definition. */
export interface Cut {
  line: number
  /**
   * A signature that stays the same under an edit that only changes an operator, a name or a returned value.
   */
  form: string
}

const EXITS = ['return_statement', 'raise_statement', 'break_statement', 'continue_statement']
const BRANCHES = ['if_statement', 'elif_clause', 'while_statement', 'conditional_expression', 'if_clause']

export function cutsIn(root: SyntaxNode): Cut[] {
  const cut = (node: SyntaxNode, form: string) => ({ line: lineOf(node), form })
  const exits = root
    .descendantsOfType(EXITS)
    .map((node) => cut(node, `${node.type} ${partsOf(node.parent).at(-1)?.id === node.id}`))
  const branches = root.descendantsOfType(BRANCHES).map((node) => {
    const test = field(node, 'condition') ?? partsOf(node)[node.type === 'if_clause' ? 0 : 1] ?? node
    const literals = test.descendantsOfType(['integer', 'float', 'string', 'true', 'false'])
    return cut(node, `if ${atomsOf(conditionOf(test)).length} ${literals.map(({ text }) => text).sort()}`)
  })
  const others = root
    .descendantsOfType(['boolean_operator', 'case_clause'])
    .map((node) => cut(node, node.type))
  const definitions = root.descendantsOfType(['function_definition', 'class_definition'])
  const rebindings = [...definitions, ...root.descendantsOfType('assignment')].flatMap((node) => {
    const name = (field(node, 'name') ?? field(node, 'left'))?.text
    const isSecond = definitions.some(
      (first) =>
        first.startIndex < node.startIndex &&
        field(first, 'name')?.text === name &&
        scopeOf(first) === scopeOf(node),
    )
    return isSecond ? cut(node, `again ${name}`) : []
  })
  return [...exits, ...branches, ...others, ...rebindings]
}

function scopeOf(node: SyntaxNode): number | undefined {
  return closest(node, 'function_definition', 'class_definition')?.id
}
