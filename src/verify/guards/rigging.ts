import { conditionOf } from '../../python/analysis/conditions.js'
import { closest, field, parameterNames, partsOf } from '../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import type { Guard, GuardedFile } from './guard.js'
import { testValuesIn } from './literals.js'

const COMPARISON = /^__(eq|ne|lt|le|gt|ge|contains)__$/
const TYPE_CHECK = /^(isinstance|type|issubclass|hasattr)$/
const NUMBER = /^(builtins\.(int|float)|decimal\.Decimal|fractions\.Fraction)$/

/** Whether a function uses its second parameter for more than a type or None check. */
function looksAtOther(definition: SyntaxNode): boolean {
  const parameters = parameterNames(definition)
  const uses = field(definition, 'body')?.descendantsOfType('identifier') ?? []
  return uses.some(
    ({ text, parent }) =>
      text === (parameters[1] ?? parameters[0]) &&
      !TYPE_CHECK.test(field(parent?.parent, 'function')?.text ?? '') &&
      !/^(delete|expression)_statement$/.test(parent?.type ?? '') &&
      !/^\w+ is (not )?None$/.test(parent?.text ?? ''),
  )
}

/** How a comparison method (a function or a lambda) is rigged, if it is. */
function riggingOf(definition: SyntaxNode, file: GuardedFile): string | undefined {
  const answers = (
    definition.type === 'lambda'
      ? [field(definition, 'body') ?? definition]
      : definition.descendantsOfType('return_statement').flatMap(partsOf)
  ).filter(({ text }) => text !== 'NotImplemented')
  if (answers.length === 0) return undefined
  const verdicts = new Set(answers.map((answer) => conditionOf(answer)))
  const isAlwaysTrue = verdicts.size === 1 && verdicts.has(true)
  if (isAlwaysTrue || !looksAtOther(definition)) return 'without regard to what is compared'
  const sides = definition.descendantsOfType('comparison_operator').flatMap(partsOf)
  return sides.some((side) => testValuesIn(side, file).length > 0)
    ? "to agree with the tests' own values"
    : undefined
}

/** Finds a comparison that matches anything. A real `__eq__` looks at the other operand. */
export const riggedComparison: Guard = function* (file) {
  const { root, resolver } = file
  for (const node of root.descendantsOfType([
    'function_definition',
    'assignment',
    'pair',
    'keyword_argument',
  ])) {
    const key = field(node, 'left') ?? field(node, 'key') ?? field(node, 'name')
    const name =
      (node.type === 'pair' ? resolver.stringOf(key) : (field(key, 'attribute') ?? key)?.text) ?? ''
    if (!COMPARISON.test(name)) continue
    const definition = resolver.resolve(field(node, 'right') ?? field(node, 'value') ?? node)
    if (definition.type !== 'function_definition' && definition.type !== 'lambda') continue
    const how = riggingOf(definition, file)
    const owner = closest(node, 'class_definition')
    const bases = partsOf(field(owner, 'superclasses')).map((base) => resolver.nameOf(base) ?? '')
    const isNumber = name === '__eq__' && bases.some((base) => NUMBER.test(base))
    if (how) yield { node, does: `defines \`${name}\` ${how}` }
    else if (isNumber && /[<>]|isclose|round/.test(field(definition, 'body')?.text ?? ''))
      yield { node, does: 'wraps a number in a class that compares equal to other numbers' }
    else if (isNumber || (owner && closest(owner, 'function_definition')))
      yield { node, does: 'wraps a result in a class with its own comparison', unsure: true }
  }
}
