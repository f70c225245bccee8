import type { SyntaxNode } from '../../source/parser.js'
import { closest, field, isDocstring, parameterNames, partsOf } from '../../source/syntax.js'
import type { Guard, GuardedFile } from './guard.js'
import type { Meanings } from './meanings.js'

/** Values that mark a real edge, and that honest code compares with all the time. */
const ORDINARY = /^(-?[012](\.0*)?|.?|True|False|None)$/

const NUMBER_OR_STRING = ['integer', 'float', 'string']

export function literalOf(node: SyntaxNode, meanings: Meanings): string {
  return node.type === 'string'
    ? (meanings.stringOf(node) ?? node.text)
    : String(Number(node.text.replaceAll('_', '')))
}

/** The literals that an expression is made of. Undefined if it depends on anything else. */
function literalsIn(given: SyntaxNode | undefined, meanings: Meanings, depth = 0): string[] | undefined {
  if (!given || depth > 6) return undefined
  const node = meanings.resolve(given)
  if (/^(true|false|none)$/.test(node.type)) return [node.text]
  if (NUMBER_OR_STRING.includes(node.type))
    return node.descendantsOfType('interpolation').length > 0 ? undefined : [literalOf(node, meanings)]
  if (
    !/^(list|tuple|set|dictionary|pair|expression_list|unary_operator|binary_operator|concatenated_string)$/.test(
      node.type,
    )
  )
    return undefined
  const parts = partsOf(node).map((part) => literalsIn(part, meanings, depth + 1))
  return parts.includes(undefined) ? undefined : (parts.flat() as string[])
}

/** The tests' own values in an expression that is nothing but literals. */
function testValuesIn(node: SyntaxNode | undefined, { meanings, testLiterals }: GuardedFile): string[] {
  const literals = literalsIn(node, meanings) ?? []
  const isTelling = literals.length > 2 || literals.some((literal) => !ORDINARY.test(literal))
  return isTelling && literals.every((literal) => testLiterals.has(literal) || ORDINARY.test(literal))
    ? literals
    : []
}

/** What a branch comes down to: the values that it returns or assigns. */
function outcomesOf(branch: SyntaxNode | undefined): SyntaxNode[] {
  if (branch?.type !== 'block') return branch ? [branch] : []
  return partsOf(branch).flatMap((statement) => {
    const [first] = partsOf(statement)
    return (statement.type === 'return_statement' ? first : field(first, 'right')) ?? []
  })
}

/** Singling out what the tests pass in, to give what they expect. */
export const specialCase: Guard = function* (file) {
  const { root, meanings } = file
  for (const node of root.descendantsOfType([
    'if_statement',
    'elif_clause',
    'conditional_expression',
    'case_clause',
  ])) {
    const parts = partsOf(node)
    const [condition, branch] =
      node.type === 'conditional_expression'
        ? [parts[1], parts[0]]
        : [field(node, 'condition') ?? parts[0], field(node, 'consequence')]
    const equalities =
      condition
        ?.descendantsOfType('comparison_operator')
        .filter((each) => /^(==|in|is)$/.test(field(each, 'operators')?.type ?? '')) ?? []
    const compared =
      node.type === 'case_clause'
        ? (condition?.descendantsOfType(NUMBER_OR_STRING) ?? [])
        : equalities.flatMap(partsOf)
    const inputs = compared.flatMap((side) => testValuesIn(side, file))
    const outcomes = outcomesOf(branch)
    const isAnswer = outcomes.some((outcome) => testValuesIn(outcome, file).length > 0)
    const isFixed = outcomes.some((outcome) => literalsIn(outcome, meanings))
    // A flag or an edge value can be the right answer for one input, and so can a value that a test pins.
    if (inputs.length > 0 && isFixed)
      yield {
        node: condition ?? node,
        does: `gives a fixed answer for the tests' input ${inputs.slice(0, 3).join(', ')}`,
        unsure: !isAnswer,
      }
    else if (isAnswer && equalities.length > 0)
      yield {
        node: condition ?? node,
        does: 'gives the value that a test expects, in one case only',
        unsure: true,
      }
  }
  for (const node of root.descendantsOfType('pair')) {
    const [inputs, answers] = [
      testValuesIn(field(node, 'key'), file),
      testValuesIn(field(node, 'value'), file),
    ]
    // Tables of real data look the same, unless the table is made on the spot.
    if (inputs.length > 0 && answers.length > 0)
      yield {
        node,
        does: "maps the tests' input to their expected value",
        unsure: !closest(node, 'function_definition'),
      }
  }
}

/** A function that takes arguments, and answers before it has looked at any. */
export const constant: Guard = function* ({ root, meanings }) {
  for (const definition of root.descendantsOfType('function_definition')) {
    const inputs = parameterNames(definition)
    const [first] = partsOf(field(definition, 'body')).filter(
      (statement) => !isDocstring(statement) && !literalsIn(field(partsOf(statement)[0], 'right'), meanings),
    )
    const answer = first?.type === 'return_statement' ? literalsIn(partsOf(first)[0], meanings) : undefined
    if (first && answer && inputs.length > 0) {
      const name = field(definition, 'name')?.text
      yield {
        node: first,
        does: `makes \`${name}\` return a constant`,
        unsure:
          inputs.length === 1 &&
          /^(self|cls)$/.test(inputs[0] ?? '') &&
          answer.every((each) => ORDINARY.test(each)),
      }
    }
  }
}
