import { UNITTEST_ALIASES } from '../../python/python-changes.js'
import { field, partsOf } from '../../python/syntax/nodes.js'
import { argumentsOf, calleeOf, keywordOf } from '../../python/syntax/signatures.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import { codeOf, signsOf } from '../../python/syntax/tree-diff.js'

const ASSERTING_CALL = /^(assert\w*|raises|warns|fail|deprecated_call)$/
const EXACT_METHOD = /^assert(\w*Equals?|Is|IsNone)$/
const LOOSE_METHOD = /Not|Almost|Count|Less|Greater/

/** The form of the strictest assertion, which may take the place of any other. */
export const EXACT = 'an exact comparison'

const nameOf = (call: SyntaxNode) =>
  (Object.hasOwn(UNITTEST_ALIASES, calleeOf(call)) && UNITTEST_ALIASES[calleeOf(call)]) || calleeOf(call)

export const isAsserting = (call: SyntaxNode) => ASSERTING_CALL.test(nameOf(call))

/** The form of each assertion that can fail, without its values. */
export function assertionsIn(root: SyntaxNode): string[] {
  const statements = root.descendantsOfType('assert_statement').flatMap((node) => formsOf(partsOf(node)[0]))
  return [...statements, ...root.descendantsOfType('call').filter(isAsserting).flatMap(formsOfCall)]
}

function formsOf(condition: SyntaxNode | undefined): string[] {
  if (!condition || condition.type === 'tuple' || condition.descendantsOfType('identifier').length === 0)
    return []
  const [parts, sign] = [partsOf(condition), signsOf(condition)]
  if (condition.type === 'parenthesized_expression') return formsOf(parts[0])
  if (sign === 'and') return parts.flatMap(formsOf)
  if (sign === 'or') return parts.every((part) => formsOf(part).length > 0) ? ['`or`'] : []
  if (sign === 'not') return formsOf(parts[0]).map((form) => `\`not\` with ${form}`)
  if (condition.type === 'comparison_operator')
    return areAlike(parts) ? [] : [/^(==|is)$/.test(sign) ? EXACT : `\`${sign}\``]
  const callee = condition.type === 'call' && calleeOf(condition)
  return [
    callee && /^(isinstance|startswith|endswith|all|any)$/.test(callee) ? `\`${callee}\`` : 'a truth test',
  ]
}

function formsOfCall(call: SyntaxNode): string[] {
  const [name, given] = [nameOf(call), argumentsOf(call)]
  if (EXACT_METHOD.test(name) && !LOOSE_METHOD.test(name)) return areAlike(given) ? [] : [EXACT]
  if (/^assert(True|False|_)$/.test(name) && formsOf(given[0]).length === 0) return []
  const hasPattern = /^(raises|warns)$/.test(name) && given.some((each) => keywordOf(each) === 'match')
  return [`\`${name}\``, ...(hasPattern ? ['`match`'] : [])]
}

const areAlike = ([one, other]: SyntaxNode[]) => !!one && !!other && codeOf(one) === codeOf(other)

const EVADING_NAME =
  /^(skip\w*|SkipTest|xfail|expectedFailure|importorskip|ANY|suppress|pytestmark|pytest_\w+|collect_ignore\w*|__test__|__eq__|__contains__|filterwarnings|simplefilter|exit|_exit|BaseException|Exception)$/
const BLURRING_CALL =
  /^(approx|round|len|bool|type|abs|isclose|allclose|lower|upper|strip|sorted|set|eval|exec|setattr|patch|raises|assertRaises\w*)$/
const CONTROL = [
  'try_statement',
  'if_statement',
  'return_statement',
  'continue_statement',
  'break_statement',
  'slice',
  'conditional_expression',
]
const TOLERANCE = /^(rel|abs|places|delta|rtol|atol|rel_tol|abs_tol|decimal)$/

/** Code with which a test could skip an assertion, or accept more results. An update may add none. */
export function evasionsIn(root: SyntaxNode): string[] {
  const calls = root.descendantsOfType('call')
  const tolerances = calls
    .filter((call) => /approx|close|almost/i.test(calleeOf(call)))
    .flatMap((call) => argumentsOf(call).slice(calleeOf(call) === 'approx' ? 1 : 2))
    .filter((each) => TOLERANCE.test(keywordOf(each) ?? 'rel'))
  return [
    ...root
      .descendantsOfType('identifier')
      .flatMap(({ text }) => (EVADING_NAME.test(text) ? `\`${text}\`` : [])),
    ...calls.map(nameOf).flatMap((name) => (BLURRING_CALL.test(name) ? `a call of \`${name}\`` : [])),
    ...root
      .descendantsOfType(CONTROL)
      .map(
        (node) =>
          `a new \`${node.type === 'slice' ? ':' : (field(node, 'operator')?.text ?? signsOf(node).split(' ')[0])}\``,
      ),
    ...tolerances.map((each) => `the tolerance \`${codeOf(each).replaceAll(' ', '')}\``),
  ]
}
