import type { EditedCode } from '../syntax/edited-code.js'
import { field, isField, lineOf, partsOf } from '../syntax/nodes.js'
import type { SyntaxNode } from '../syntax/syntax-node.js'
import { type Condition, conditionOf, implies, not } from './conditions.js'

const EXIT = /^(return|raise|continue|break)_statement$/

/** Attribute accesses, subscripts and calls on a name that a condition has just shown to be None. */
export function usesOfNone({ part }: EditedCode): { name: string; line: number }[] {
  return part.descendantsOfType(['attribute', 'subscript', 'call']).flatMap((use) => {
    const held = field(use, 'object') ?? field(use, 'value') ?? field(use, 'function')
    if (!held || !/^[\w.]+$/.test(held.text) || field(use, 'attribute')?.text.startsWith('__')) return []
    const isNone = knownAt(use, held.text).some(
      (known) => known !== false && implies(known, { left: held.text, operator: 'is', right: 'None' }),
    )
    return isNone ? { name: held.text, line: lineOf(use) } : []
  })
}

/** The conditions that hold at a node, back to the last statement that could have changed the name. */
function knownAt(start: SyntaxNode, name: string): Condition[] {
  const known: Condition[] = []
  const add = (test: SyntaxNode | undefined, holds: boolean) =>
    test?.text.includes(name) && known.push(holds ? conditionOf(test) : not(conditionOf(test)))
  for (let node = start, outer = node.parent; outer; node = outer, outer = node.parent) {
    if (
      /^(function_definition|lambda|for_statement|while_statement|with_statement|try_statement)$/.test(
        outer.type,
      )
    )
      break
    const parts = partsOf(outer)
    const at = parts.findIndex(({ id }) => id === node.id)
    if (outer.type === 'block') {
      for (const earlier of parts.slice(0, at).reverse()) {
        const leaves = EXIT.test(partsOf(field(earlier, 'consequence')).at(-1)?.type ?? '')
        if (!leaves || field(earlier, 'alternative')) return known
        add(field(earlier, 'condition'), false)
      }
    } else if (outer.type === 'boolean_operator' && at === 1)
      add(parts[0], field(outer, 'operator')?.type === 'and')
    else if (outer.type === 'conditional_expression' && at !== 1) add(parts[1], at === 0)
    else if (isField(node, 'consequence')) add(field(outer, 'condition'), true)
    else if (node.type === 'else_clause' && outer.type === 'if_statement')
      add(field(outer, 'condition'), false)
  }
  return known
}
