// Valid Python that means something else for lack of a mark.
import { code } from '../../../../core/text/words.js'
import { field, isField, partsOf } from '../../../../python/syntax/nodes.js'
import { LEVEL, operatorOf, put } from '../../context/expressions.js'
import { replace } from '../../edit.js'
import type { Template } from '../../template.js'

/** Placeholders in a string that is neither an f-string nor formatted. */
export const missingPrefix: Template = function* ({ node, statement, scope }) {
  if (node.type !== 'string' || !/^r?['"]/i.test(node.text) || isField(node, 'object')) return
  const names = [...node.text.matchAll(/(?<!\{)\{([\p{ID_Start}_]\p{ID_Continue}*)[^{}\n]*\}/gu)]
  if (names.length > 0 && names.every(([, name = '']) => scope.has(name, statement)))
    yield replace(node, `f${node.text}`, 2, `${code(node.text)} lacks the prefix \`f\``)
}

/** Two strings in a list are joined, and one in brackets is no tuple. */
export const missingComma: Template = function* ({ node }) {
  const parts = partsOf(node)
  const holder = node.parent?.type ?? ''
  const isJoined = node.type === 'concatenated_string' && /^(list|tuple|set)$/.test(holder)
  const isAlone =
    node.type === 'parenthesized_expression' &&
    parts[0]?.type === 'string' &&
    !node.text.includes('\n') &&
    /^(assignment|comparison_operator|for_statement|keyword_argument|argument_list)$/.test(holder)
  const lacking = isJoined ? parts.slice(0, -1) : isAlone ? parts : []
  // Many pieces in a row are one long text.
  for (const part of lacking.length <= 2 ? lacking : [])
    yield {
      ...replace(part, `${part.text},`, 1.5, `a comma is missing after ${code(part.text)}`),
      isPointedAt: true,
    }
}

/** `x == "a" or "b"` is always true. */
export const sharedComparison: Template = function* ({ node }) {
  const values: string[] = []
  let first = node
  for (; operatorOf(first) === 'or'; first = field(first, 'left') ?? first) {
    const right = field(first, 'right')
    if (!right || !/^(string|integer|attribute)$/.test(right.type)) return
    values.unshift(right.text)
  }
  const [subject, value] = partsOf(first)
  if (values.length === 0 || operatorOf(first) !== '==' || operatorOf(node.parent) === 'or') return
  if (subject && value?.type === field(node, 'right')?.type)
    yield put(node, `${subject.text} in (${[value?.text, ...values].join(', ')})`, LEVEL.comparison, 2)
}
