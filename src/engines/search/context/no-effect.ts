import type { TextEdit } from '../../../core/patches/spans.js'
import type { StatementSite } from './sites.js'

const NEUTRAL_UPDATE = /^[^=]+ (([-+|^]|<<|>>)= *0|(\*\*?|\/\/?)= *1)$/
const DROPPED_QUERY = /^[\w.[\]'"]+\.(count|copy|get|keys|values|items)\(.*\)$/

/** Whether an edit leaves a statement that does nothing, such as `n += 0`. That is a deletion in disguise. */
export function leavesNoEffect(
  { start, end, text: written }: TextEdit,
  { statement, text }: StatementSite,
): boolean {
  const { type, startIndex, endIndex } = statement
  if (type !== 'expression_statement' || start < startIndex || end > endIndex) return false
  const edited = text.slice(startIndex, start) + written + text.slice(end, endIndex)
  return [NEUTRAL_UPDATE, DROPPED_QUERY].some(
    (pattern) => pattern.test(edited) && !pattern.test(statement.text),
  )
}
