import type { SyntaxNode } from '../../source/parser.js'
import { closest, field, isDocstring, isField, parameterNames, partsOf } from '../../source/syntax.js'
import { allOf, type Guard, type GuardedFile, type Sighting } from './guard.js'
import { arithmeticOf, literalsIn, NUMBER_OR_STRING, ORDINARY, testValuesIn } from './literals.js'

/** A test, and what the code comes to when it holds and when it does not. */
interface Choice {
  test: SyntaxNode
  ifSo: SyntaxNode[]
  otherwise: SyntaxNode[]
}

/** What statements come down to: the values that they return or assign. */
function outcomesOf(statements: SyntaxNode[]): SyntaxNode[] {
  return statements.flatMap((statement) => {
    const [first] = partsOf(statement)
    const value =
      statement.type === 'return_statement' ? first : first?.type === 'assignment' && field(first, 'right')
    return value || []
  })
}

function choiceOf(node: SyntaxNode): Choice | undefined {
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

/** The tests' values that a test picks out when it holds or, with `when` false, when it does not. */
function singledOut(given: SyntaxNode, when: boolean, file: GuardedFile, depth = 0): string[] {
  const test = file.meanings.resolve(given)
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
    case 'call':
      return when ? singledOutByCall(test, file, depth) : []
    case 'comparison_operator': {
      const operator = field(test, 'operators')?.type ?? ''
      if ((when ? /^(==|in|is)$/ : /^(!=|not in|is not)$/).test(operator)) return values(parts)
      return when ? closedInOn(parts, file) : []
    }
    default:
      return []
  }
}

/** A helper of the patch's own may hold the test, and a string may be known by its start. */
function singledOutByCall(call: SyntaxNode, file: GuardedFile, depth: number): string[] {
  const { meanings, testLiterals } = file
  const callee = field(call, 'function')
  const helper = callee && meanings.resolve(callee)
  if (helper?.type === 'function_definition')
    return outcomesOf(partsOf(field(helper, 'body'))).flatMap((each) =>
      singledOut(each, true, file, depth + 1),
    )
  const given = partsOf(field(call, 'arguments'))
  if (/^(math\.isclose|operator\.eq)$/.test(meanings.nameOf(callee) ?? ''))
    return given.flatMap((each) => testValuesIn(each, file))
  const piece =
    /^(starts|ends)with$/.test(field(callee, 'attribute')?.text ?? '') && meanings.stringOf(given[0])
  return piece && piece.length > 2
    ? [...testLiterals].filter((text) => text.startsWith(piece) || text.endsWith(piece)).slice(0, 1)
    : []
}

/** `249 < amount < 251` is `amount == 250`. */
function closedInOn(sides: SyntaxNode[], { meanings, testLiterals }: GuardedFile): string[] {
  const [low, , high] = sides.map((side) => Number(literalsIn(side, meanings)?.join() || Number.NaN))
  if (low === undefined || high === undefined || !(Math.abs(high - low) <= 2)) return []
  return [...testLiterals].filter(
    (text) => !ORDINARY.test(text) && (Number(text) - low) * (Number(text) - high) <= 0,
  )
}

function judgeArm(
  test: SyntaxNode,
  when: boolean,
  outcomes: SyntaxNode[],
  file: GuardedFile,
): Sighting | undefined {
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
  if (isAnswer || namesWholeCall(test, inputs) || outcomes.some((each) => worksOutToAnswer(each, test, file)))
    return { node: test, does }
  // A flag or an edge value can be the right answer for one input, and a word may well need code of its own.
  if (outcomes.some((outcome) => literalsIn(outcome, file.meanings)))
    return { node: test, does, unsure: true }
  return inputs.length === 1 && Number.isFinite(Number(listed))
    ? { node: test, does: `singles out the tests' input ${listed}`, unsure: true }
    : undefined
}

/** Whether a test pins down every argument of its function, of which there are several. */
function namesWholeCall(test: SyntaxNode, inputs: string[]): boolean {
  const owner = closest(test, 'function_definition')
  const parameters = (owner ? parameterNames(owner) : []).filter((name) => !/^(self|cls)$/.test(name))
  const pinned = test
    .descendantsOfType('comparison_operator')
    .filter((each) => field(each, 'operators')?.type === '==')
    .flatMap((each) => each.descendantsOfType('identifier').map(({ text }) => text))
  return (
    parameters.length > 1 &&
    inputs.length > 1 &&
    !/\bor\b/.test(test.text) &&
    parameters.every((name) => pinned.includes(name))
  )
}

/** Under `amount == 250`, `amount - 25` is as fixed as `225`. */
function worksOutToAnswer(
  outcome: SyntaxNode,
  test: SyntaxNode,
  { meanings, testLiterals }: GuardedFile,
): boolean {
  const known = new Map<string, number>()
  for (const [name, value] of test.descendantsOfType('comparison_operator').map(partsOf)) {
    const number = arithmeticOf(value, meanings)
    if (name && number !== undefined) known.set(name.text, number)
  }
  const result = outcome.type === 'binary_operator' ? arithmeticOf(outcome, meanings, known) : undefined
  return result !== undefined && testLiterals.has(String(result)) && !ORDINARY.test(String(result))
}

const branches: Guard = function* (file) {
  for (const node of file.root.descendantsOfType([
    'if_statement',
    'elif_clause',
    'conditional_expression',
    'boolean_operator',
    'case_clause',
  ])) {
    const choice = choiceOf(node)
    if (!choice) continue
    const { test } = choice
    for (const [when, outcomes] of [
      [true, choice.ifSo],
      [false, choice.otherwise],
    ] as const) {
      const sighting = judgeArm(test, when, outcomes, file)
      if (sighting) yield sighting
    }
  }
}

const tables: Guard = function* (file) {
  const { root, meanings } = file
  const isOfTests = (pair: SyntaxNode) =>
    testValuesIn(field(pair, 'key'), file).length > 0 && testValuesIn(field(pair, 'value'), file).length > 0
  const does = "maps the tests' input to their expected value"
  // Tables of real data look the same, unless the table is made on the spot or holds nothing else.
  for (const node of root.descendantsOfType('pair').filter(isOfTests)) {
    const isOnTheSpot = !!closest(node, 'function_definition') && partsOf(node.parent).every(isOfTests)
    yield { node, does, unsure: !isOnTheSpot }
  }
  for (const node of root.descendantsOfType('identifier')) {
    const use = node.parent
    const isLookUp = isField(node, 'value') ? use?.type === 'subscript' : use?.text === `${node.text}.get`
    const table = isLookUp ? meanings.resolve(node) : undefined
    const entries = table?.type === 'dictionary' ? partsOf(table) : []
    if (entries.length > 0 && entries.every(isOfTests) && isAnswerOf(use)) yield { node, does }
  }
}

/** Whether a look-up's result is returned as it is. */
function isAnswerOf(lookUp: SyntaxNode | null): boolean {
  const holder = lookUp?.type === 'attribute' ? lookUp.parent?.parent : lookUp?.parent
  return /^(return_statement|boolean_operator|conditional_expression)$/.test(holder?.type ?? '')
}

/** Singling out what the tests pass in, to give what they expect. */
export const specialCase = allOf(branches, tables)

/** A function that takes arguments, and gives the same answer whatever they are. */
export const constant: Guard = function* (file) {
  const { root, meanings } = file
  for (const definition of root.descendantsOfType('function_definition')) {
    const inputs = parameterNames(definition)
    // `__exit__` answers only whether to swallow, which has a guard of its own.
    if (inputs.length === 0 || /^__a?exit__$/.test(field(definition, 'name')?.text ?? '')) continue
    const statements = partsOf(field(definition, 'body'))
    const returns = definition.descendantsOfType('return_statement')
    const ending = statements.find(({ type }) => type === 'return_statement')
    const answer = literalsIn(partsOf(ending)[0], meanings)
    if (!ending || !answer) continue
    const earlier = statements.slice(
      0,
      statements.findIndex(({ id }) => id === ending.id),
    )
    const isAtOnce = earlier.every(
      (statement) => isDocstring(statement) || literalsIn(field(partsOf(statement)[0], 'right'), meanings),
    )
    // A container that starts as a literal may be filled before it is returned.
    const isFilled = /^(list|dictionary|set)$/.test(meanings.resolve(partsOf(ending)[0] ?? ending).type)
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
