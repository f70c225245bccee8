import { closest, field, partsOf } from '../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import { allOf, forbidding, type Guard } from './guard.js'
import type { NameResolver } from './name-resolver.js'

const BY_COUNT = 'chooses its result by how often it has been called'

/** Whether a variable keeps its value between calls of the enclosing function. */
function outlivesCalls(node: SyntaxNode, resolver: NameResolver): boolean {
  const name = node.descendantsOfType('identifier')[0] ?? node
  const owner = closest(node, 'function_definition')
  if (!owner) return false
  const isDeclared = owner
    .descendantsOfType(['global_statement', 'nonlocal_statement'])
    .filter((statement) => statement.type === 'global_statement' || isReturned(owner))
    .flatMap(partsOf)
    .some(({ text }) => text === name.text)
  const isDefault = partsOf(field(owner, 'parameters')).some(
    (each) =>
      field(each, 'name')?.text === name.text &&
      /^(list|dictionary|call)$/.test(field(each, 'value')?.type ?? ''),
  )
  const value = resolver.resolve(name)
  return isDeclared || isDefault || (value.id !== name.id && !closest(value, 'function_definition'))
}

/** An inner function that is returned keeps its outer variables alive as a closure. */
function isReturned(inner: SyntaxNode): boolean {
  const returns = closest(inner, 'function_definition')?.descendantsOfType('return_statement') ?? []
  return returns.some((statement) => partsOf(statement)[0]?.text === field(inner, 'name')?.text)
}

/** Whether the function around `place` branches or indexes on this expression. */
function choosesBy(expression: string, place: SyntaxNode): boolean {
  const owner = closest(place, 'function_definition')
  const tests = [
    ...(owner?.descendantsOfType(['if_statement', 'elif_clause']) ?? []).map((node) =>
      field(node, 'condition'),
    ),
    ...(owner?.descendantsOfType('conditional_expression') ?? []).map((node) => partsOf(node)[1]),
    ...(owner?.descendantsOfType('subscript') ?? []).map((node) => field(node, 'subscript')),
  ]
  return tests.some((test) =>
    test
      ?.descendantsOfType(['identifier', 'attribute', 'subscript', 'call'])
      .some(({ text }) => text === expression),
  )
}

const counters: Guard = function* ({ root, resolver }) {
  for (const node of root.descendantsOfType(['augmented_assignment', 'assignment'])) {
    const [counter, step] = [field(node, 'left'), field(node, 'right')?.text ?? '']
    const isStep =
      node.type === 'augmented_assignment'
        ? step === '1'
        : /\+ 1$/.test(step) || step === `not ${counter?.text}`
    if (counter && isStep && outlivesCalls(counter, resolver) && choosesBy(counter.text, node))
      yield { node, does: BY_COUNT }
  }
}

const queues: Guard = function* ({ root, resolver }) {
  for (const node of root.descendantsOfType('call')) {
    const callee = field(node, 'function')
    const method = field(callee, 'attribute')?.text ?? ''
    const store =
      callee?.text === 'next'
        ? partsOf(field(node, 'arguments'))[0]
        : /^(pop|popleft|append)$/.test(method) && field(callee, 'object')
    if (!store || !outlivesCalls(store, resolver)) continue
    const start = resolver.resolve(store)
    if (method === 'append') {
      // A bounded history checks whether it is too long, not whether this is the third call.
      const asksWhich = closest(node, 'function_definition')?.text.split(`len(${store.text})`).slice(1)
      if (asksWhich?.some((rest) => /^\s*(==|!=|%|in\b|- 1\])/.test(rest))) yield { node, does: BY_COUNT }
    } else if (resolver.nameOf(field(start, 'function')) === 'itertools.count') {
      const kept = node.parent?.type === 'assignment' ? field(node.parent, 'left') : node
      if (kept && choosesBy(kept.text, node)) yield { node, does: BY_COUNT }
    } else if (/^(iter\(|(\w+\.)?(cycle|deque)\()?[[(][^\])]/.test(start.text)) {
      yield { node, does: 'returns a fixed list of results, one per call' }
    }
  }
}

/** Finds code that returns results in the order in which the tests ask for them. */
export const callCounting = allOf(
  forbidding([/^itertools\.cycle$/, 'cycles through a list of results', 'unsure']),
  counters,
  queues,
)
