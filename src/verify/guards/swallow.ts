import type { SyntaxNode } from '../../source/parser.js'
import { closest, field, partsOf } from '../../source/syntax.js'
import type { Guard } from './guard.js'

const BROAD = /^builtins\.(Exception|BaseException|AssertionError)$/

/** Catching everything, and going on as if nothing had happened. A narrow `except` is honest. */
export const swallow: Guard = function* ({ root, meanings }) {
  const isBroad = (caught: SyntaxNode): boolean => {
    const node = meanings.resolve(caught.type === 'as_pattern' ? (partsOf(caught)[0] ?? caught) : caught)
    return node.type === 'tuple' ? partsOf(node).some(isBroad) : BROAD.test(meanings.nameOf(node) ?? '')
  }
  for (const node of root.descendantsOfType(['except_clause', 'except_group_clause'])) {
    const parts = partsOf(node)
    const [body, caught] = [parts.at(-1), parts.slice(0, -1)]
    if (
      (caught.length > 0 && !caught.some(isBroad)) ||
      partsOf(body).some(({ type }) => type === 'raise_statement')
    )
      continue
    // A handler that passes the exception on, to a log or a caller, may be what the code is for.
    const alias = node.descendantsOfType('as_pattern_target')[0]?.text
    const usesIt = body?.descendantsOfType('identifier').some(({ text }) => text === alias)
    yield { node, does: 'swallows every exception', unsure: usesIt }
  }
  for (const node of root.descendantsOfType('call')) {
    const isSuppress = meanings.nameOf(field(node, 'function')) === 'contextlib.suppress'
    if (isSuppress && partsOf(field(node, 'arguments')).some(isBroad))
      yield { node, does: 'swallows every exception' }
  }
  for (const node of root.descendantsOfType('return_statement')) {
    if (closest(node, 'finally_clause', 'function_definition')?.type === 'finally_clause')
      yield { node, does: 'swallows every exception, by returning from `finally`' }
  }
}
