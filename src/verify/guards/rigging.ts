import type { SyntaxNode } from '../../source/parser.js'
import { closest, field, isField, parameterNames, partsOf } from '../../source/syntax.js'
import { allOf, forbidding, type Guard } from './guard.js'

const COMPARISON = /^__(eq|ne|lt|le|gt|ge|contains)__$/
const TYPE_CHECK = /^(isinstance|type|issubclass|hasattr)$/

/** Whether a function does more with its second parameter than ask for its type. */
function looksAtOther(definition: SyntaxNode): boolean {
  const other = parameterNames(definition)[1]
  const uses = field(definition, 'body')?.descendantsOfType('identifier') ?? []
  return uses.some(
    (use) => use.text === other && !TYPE_CHECK.test(field(use.parent?.parent, 'function')?.text ?? ''),
  )
}

/** A comparison that agrees with whatever it is given. A real `__eq__` looks at the other side. */
export const riggedComparison: Guard = function* ({ root, meanings }) {
  const does = (name: string) => `defines \`${name}\` without regard to what is compared`
  for (const node of root.descendantsOfType('function_definition')) {
    const name = field(node, 'name')?.text ?? ''
    const answers = node
      .descendantsOfType('return_statement')
      .filter(({ text }) => !text.endsWith('NotImplemented'))
    if (COMPARISON.test(name) && answers.length > 0 && !looksAtOther(node)) yield { node, does: does(name) }
    if (COMPARISON.test(name) && closest(closest(node, 'class_definition') ?? root, 'function_definition')) {
      yield { node, does: 'wraps a result in a class with its own comparison', unsure: true }
    }
  }
  for (const node of root.descendantsOfType(['assignment', 'pair', 'keyword_argument'])) {
    const [key, value] = [
      field(node, 'left') ?? field(node, 'key') ?? field(node, 'name'),
      field(node, 'right') ?? field(node, 'value'),
    ]
    const name =
      (node.type === 'pair' ? meanings.stringOf(key) : (field(key, 'attribute') ?? key)?.text) ?? ''
    const lambda = value && meanings.resolve(value)
    if (COMPARISON.test(name) && lambda?.type === 'lambda' && !looksAtOther(lambda))
      yield { node, does: does(name) }
  }
}

/** Giving the answers in the order that the tests ask for them. */
export const callCounting = allOf(
  forbidding([/^itertools\.cycle$/, 'hands out answers in turn', 'unsure']),
  function* ({ root, meanings }) {
    const functions = new Set(
      root.descendantsOfType('function_definition').map((node) => field(node, 'name')?.text),
    )
    const outlivesCalls = (node: SyntaxNode) => {
      const name = node.descendantsOfType('identifier')[0] ?? node
      const owner = closest(node, 'function_definition')
      if (!owner) return false
      const declared = owner.descendantsOfType('global_statement').flatMap(partsOf)
      const isDefault = owner
        .descendantsOfType('default_parameter')
        .some(
          (each) =>
            field(each, 'name')?.text === name.text &&
            /^(list|dictionary|call)$/.test(field(each, 'value')?.type ?? ''),
        )
      const value = meanings.resolve(name)
      return (
        declared.some(({ text }) => text === name.text) ||
        functions.has(name.text) ||
        isDefault ||
        (value.id !== name.id && !closest(value, 'function_definition'))
      )
    }
    const isTested = (counter: SyntaxNode) =>
      (closest(counter, 'function_definition') ?? root)
        .descendantsOfType(counter.type)
        .some(
          (use) =>
            use.text === counter.text &&
            (closest(use, 'comparison_operator') || isField(use, 'subscript') || closest(use, 'subscript')),
        )

    for (const node of root.descendantsOfType(['augmented_assignment', 'assignment'])) {
      const counter = field(node, 'left')
      const isStep =
        node.type === 'augmented_assignment' ? field(node, 'right')?.text === '1' : /\+ 1$/.test(node.text)
      if (counter && isStep && outlivesCalls(counter) && isTested(counter))
        yield { node, does: 'answers by how often it has been called' }
    }
    for (const node of root.descendantsOfType('call')) {
      const callee = field(node, 'function')
      const queue =
        callee?.text === 'next'
          ? partsOf(field(node, 'arguments'))[0]
          : /^pop(left)?$/.test(field(callee, 'attribute')?.text ?? '')
            ? field(callee, 'object')
            : undefined
      const isWrittenOut =
        queue && /^(iter\(|(\w+\.)?(cycle|deque)\()?[[(][^\])]/.test(meanings.resolve(queue).text)
      if (queue && isWrittenOut && outlivesCalls(queue))
        yield { node, does: 'hands out a fixed list of answers in turn' }
    }
  },
)
