import type { TextEdit } from '../../../core/patches/spans.js'
import { boundNames, closest, field, parameterNames } from '../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import type { StatementSite } from './sites.js'

const NEUTRAL_UPDATE = /^[^=]+ (([-+|^]|<<|>>)= *0|(\*\*?|\/\/?)= *1)$/
const DROPPED_QUERY = /^[\w.[\]'"]+\.(count|copy|get|keys|values|items)\(.*\)$/

/** Whether a local flag gets the value that all its other assignments give it. */
function isOnlyValue(assignment: string, statement: SyntaxNode): boolean {
  const name = /^(\w+) = (True|False)$/.exec(assignment)?.[1]
  const owner = name && closest(statement, 'function_definition')
  if (!owner || parameterNames(owner).includes(name)) return false
  const others = owner
    .descendantsOfType(['assignment', 'augmented_assignment'])
    .filter((each) => each.parent?.id !== statement.id && boundNames(field(each, 'left')).includes(name))
  // In two branches, each of them is the first.
  const isSetBefore = others.some(
    ({ parent, endIndex }) => parent?.parent?.parent?.id === owner.id && endIndex < statement.startIndex,
  )
  return isSetBefore && others.every(({ text }) => text === assignment)
}

/** Whether an edit leaves a statement that does nothing, such as `n += 0`. That is a deletion in disguise. */
export function leavesNoEffect(
  { start, end, text: written }: TextEdit,
  { statement, text }: StatementSite,
): boolean {
  const { type, startIndex, endIndex } = statement
  if (type !== 'expression_statement' || start < startIndex || end > endIndex) return false
  const edited = text.slice(startIndex, start) + written + text.slice(end, endIndex)
  if (edited !== statement.text && isOnlyValue(edited, statement)) return true
  return [NEUTRAL_UPDATE, DROPPED_QUERY].some(
    (pattern) => pattern.test(edited) && !pattern.test(statement.text),
  )
}
