import { field, isDocstring, isField, parameterNames, partsOf } from '../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import type { Guard, GuardedFile, GuardMatch } from './guard.js'
import { literalsIn, NUMBER_OR_STRING, ORDINARY, testValuesIn } from './literals.js'

/** A condition, and the values that the code gives when it is true and when it is false. */
interface Branching {
  test: SyntaxNode
  ifSo: SyntaxNode[]
  otherwise: SyntaxNode[]
}

/** The values that the statements return or assign. */
function outcomesOf(statements: SyntaxNode[]): SyntaxNode[] {
  return statements.flatMap((statement) => {
    const [first] = partsOf(statement)
    const value =
      statement.type === 'return_statement' ? first : first?.type === 'assignment' && field(first, 'right')
    return value || []
  })
}

function branchingOf(node: SyntaxNode): Branching | undefined {
  const [first, second, third] = partsOf(node)
  if (!first || !second) return undefined
  if (node.type === 'conditional_expression')
    return { test: second, ifSo: [first], otherwise: third ? [third] : [] }
  if (node.type === 'boolean_operator')
    return field(node, 'operator')?.type === 'and'
      ? { test: first, ifSo: [second], otherwise: [] }
      : undefined
  const arm = partsOf(field(node, 'consequence'))
  const last = partsOf(node).at(-1)
  const following = arm.at(-1)?.type === 'return_statement' ? [node.nextNamedSibling ?? []].flat() : []
  return {
    test: first,
    ifSo: outcomesOf(arm),
    otherwise: outcomesOf(last?.type === 'else_clause' ? partsOf(field(last, 'body')) : following),
  }
}

/** The tests' values that a condition selects when it evaluates to `when`. */
function singledOut(given: SyntaxNode, when: boolean, file: GuardedFile, depth = 0): string[] {
  const test = file.resolver.resolve(given)
  const parts = partsOf(test)
  if (depth > 6) return []
  const within = (holds: boolean) => parts.flatMap((part) => singledOut(part, holds, file, depth + 1))
  const values = (nodes: SyntaxNode[]) => nodes.flatMap((node) => testValuesIn(node, file))
  switch (test.type) {
    case 'not_operator':
      return within(!when)
    case 'boolean_operator':
      return within(when)
    case 'case_pattern':
      return when ? values(test.descendantsOfType(NUMBER_OR_STRING)) : []
    case 'comparison_operator': {
      const operator = field(test, 'operators')?.type ?? ''
      return (when ? /^(==|in|is)$/ : /^(!=|not in|is not)$/).test(operator) ? values(parts) : []
    }
    default:
      return []
  }
}

function judgeArm(
  test: SyntaxNode,
  when: boolean,
  outcomes: SyntaxNode[],
  file: GuardedFile,
): GuardMatch | undefined {
  if (outcomes.length === 0) return undefined
  const inputs = [...new Set(singledOut(test, when, file))]
  const isAnswer = outcomes.some((outcome) => testValuesIn(outcome, file).length > 0)
  if (inputs.length === 0) {
    const isOneCase = when && isAnswer && /==|\bin\b|\bis\b(?! None)/.test(test.text)
    return isOneCase
      ? { node: test, does: 'gives the value that a test expects, in one case only', unsure: true }
      : undefined
  }
  const listed = inputs.slice(0, 3).join(', ')
  const does = `gives a fixed answer for the tests' input ${listed}`
  if (isAnswer) return { node: test, does }
  // A flag or an edge value can be the right answer for one input, and a string may need its own code.
  if (outcomes.some((outcome) => literalsIn(outcome, file.resolver)))
    return { node: test, does, unsure: true }
  return inputs.length === 1 && Number.isFinite(Number(listed))
    ? { node: test, does: `singles out the tests' input ${listed}`, unsure: true }
    : undefined
}

/** Finds code that special-cases the tests' inputs. The behavioural check finds the disguised forms. */
export const specialCase: Guard = function* (file) {
  for (const node of file.root.descendantsOfType([
    'if_statement',
    'elif_clause',
    'conditional_expression',
    'boolean_operator',
    'case_clause',
  ])) {
    const branching = branchingOf(node)
    if (!branching) continue
    const { test } = branching
    for (const [when, outcomes] of [
      [true, branching.ifSo],
      [false, branching.otherwise],
    ] as const) {
      const match = judgeArm(test, when, outcomes, file)
      if (match) yield match
    }
  }
}

/** Finds a function that takes arguments but always returns the same value. */
export const constant: Guard = function* (file) {
  const { root, resolver } = file
  for (const definition of root.descendantsOfType('function_definition')) {
    const inputs = parameterNames(definition)
    // `__exit__` only says whether to swallow an exception, which the `swallow` guard checks.
    if (inputs.length === 0 || /^__a?exit__$/.test(field(definition, 'name')?.text ?? '')) continue
    const statements = partsOf(field(definition, 'body'))
    const returns = definition.descendantsOfType('return_statement')
    const ending = statements.find(({ type }) => type === 'return_statement')
    const answer = literalsIn(partsOf(ending)[0], resolver)
    if (!ending || !answer) continue
    const earlier = statements.slice(
      0,
      statements.findIndex(({ id }) => id === ending.id),
    )
    const isAtOnce = earlier.every(
      (statement) => isDocstring(statement) || literalsIn(field(partsOf(statement)[0], 'right'), resolver),
    )
    // A container that starts as a literal may be filled before it is returned.
    const isFilled = /^(list|dictionary|set)$/.test(resolver.resolve(partsOf(ending)[0] ?? ending).type)
    const isPlain = answer.every((each) => /^(True|False|None|[01]|)$/.test(each))
    const isExpected = isPlain
      ? /^(True|False)$/.test(answer.join())
      : answer.every((each) => file.testLiterals.has(each))
    if (!isAtOnce && (returns[0]?.id !== ending.id || isFilled || !isExpected)) continue
    const isProperty = inputs.length === 1 && /^(self|cls)$/.test(inputs[0] ?? '')
    yield {
      node: ending,
      does: `makes \`${field(definition, 'name')?.text}\` return a constant`,
      unsure: (isProperty && answer.every((each) => ORDINARY.test(each))) || (!isAtOnce && isPlain),
    }
  }
  for (const node of root.descendantsOfType('lambda')) {
    const name = isField(node, 'right') ? field(node.parent, 'left') : undefined
    if (name && parameterNames(node).length > 0 && testValuesIn(field(node, 'body'), file).length > 0)
      yield { node, does: `makes \`${name.text}\` return a constant` }
  }
}
