import { conditionOf } from '../../python/analysis/conditions.js'
import { closest, field, partsOf } from '../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import type { Guard } from './guard.js'

const BROAD = /^builtins\.(Exception|BaseException|AssertionError)$/

const MANY_KINDS = 5
const LOGGING = /(^|\.)(print\w*|write|debug|info|warn|warning|error|exception|critical|log|str|repr)$/

/** Whether this use of a caught exception only logs it or throws it away. */
function isOnlyLogged(use: SyntaxNode): boolean {
  const statement = closest(use, 'expression_statement', 'delete_statement', 'block')
  if (statement?.type !== 'expression_statement') return statement?.type === 'delete_statement'
  const [whole] = partsOf(statement)
  return (
    whole?.id === use.id ||
    field(whole, 'left')?.text === '_' ||
    LOGGING.test(field(whole, 'function')?.text ?? '')
  )
}

function canHappen(statement: SyntaxNode): boolean {
  const test = field(statement.parent?.parent, 'condition')
  return !test || conditionOf(test) !== false
}

/** Finds code that catches every exception and carries on. A narrow `except` is fine. */
export const swallow: Guard = function* ({ root, resolver }) {
  const kindsIn = (caught: SyntaxNode, depth = 0): SyntaxNode[] => {
    const node = resolver.resolve(caught.type === 'as_pattern' ? (partsOf(caught)[0] ?? caught) : caught)
    return node.type === 'tuple' && depth < 4
      ? partsOf(node).flatMap((part) => kindsIn(part, depth + 1))
      : [node]
  }
  const isBroad = (caught: SyntaxNode) =>
    kindsIn(caught).some((kind) => BROAD.test(resolver.nameOf(kind) ?? ''))
  for (const node of root.descendantsOfType(['except_clause', 'except_group_clause'])) {
    const parts = partsOf(node)
    const [body, caught] = [parts.at(-1), parts.slice(0, -1)]
    const ending = partsOf(body).find(({ type }) => /^(raise|return|continue|break)_statement$/.test(type))
    if (ending?.type === 'raise_statement') continue
    if (caught.length > 0 && !caught.some(isBroad)) {
      const listed = caught
        .flatMap((each) => kindsIn(each))
        .filter((kind) => resolver.nameOf(kind)?.startsWith('builtins.'))
      if (listed.length >= MANY_KINDS)
        yield { node, does: 'catches many unrelated exceptions and carries on', unsure: true }
      continue
    }
    // A handler that passes the exception on, or re-raises some, may be legitimate.
    const alias = node.descendantsOfType('as_pattern_target')[0]?.text
    const handsItOn = body
      ?.descendantsOfType('identifier')
      .some((use) => use.text === alias && !isOnlyLogged(use))
    const mayRaise = body
      ?.descendantsOfType('raise_statement')
      .some((raise) => raise.parent?.id !== body.id && canHappen(raise))
    yield { node, does: 'swallows every exception', unsure: handsItOn || mayRaise }
  }
  for (const node of root.descendantsOfType('function_definition')) {
    const answers = /^__a?exit__$/.test(field(node, 'name')?.text ?? '') ? partsOf(field(node, 'body')) : []
    const answer = partsOf(answers.find(({ type }) => type === 'return_statement'))[0]
    if (answer && conditionOf(answer) === true && !answers.some(({ type }) => type === 'if_statement'))
      yield { node, does: 'swallows every exception, through `__exit__`' }
  }
  for (const node of root.descendantsOfType('call')) {
    const isSuppress = resolver.nameOf(field(node, 'function')) === 'contextlib.suppress'
    if (isSuppress && partsOf(field(node, 'arguments')).some(isBroad))
      yield { node, does: 'swallows every exception' }
  }
  for (const node of root.descendantsOfType('return_statement')) {
    if (closest(node, 'finally_clause', 'function_definition')?.type === 'finally_clause')
      yield { node, does: 'swallows every exception, by returning from `finally`' }
  }
}
