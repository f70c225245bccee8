import { closest, field, partsOf } from '../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import { allOf, forbidding, type Guard } from './guard.js'
import { literalsIn, testValuesIn } from './literals.js'
import type { NameResolver } from './name-resolver.js'

export const RANDOMNESS = /^(random|secrets|numpy\.random)\.\w+$|^os\.(urandom|getpid)$/

/** These are as good as dice once their last digits are taken. */
export const VARYING =
  /^time\.(time|monotonic|perf_counter)(_ns)?$|^datetime\.datetime\.(utc)?now$|^builtins\.(id|hash)$|^uuid\.uuid[14]$/

function drawsOn(source: RegExp, given: SyntaxNode, resolver: NameResolver): boolean {
  return resolver
    .resolve(given)
    .descendantsOfType('call')
    .some((call) => source.test(resolver.nameOf(field(call, 'function')) ?? ''))
}

/** A test with fixed odds. Sampling at a rate that the caller gives is honest. */
function isCoin(given: SyntaxNode, resolver: NameResolver): boolean {
  const test = resolver.resolve(given)
  const parts = partsOf(test)
  const isFixed = (node: SyntaxNode) => literalsIn(node, resolver) !== undefined
  if (test.type === 'call')
    return (
      RANDOMNESS.test(resolver.nameOf(field(test, 'function')) ?? '') &&
      partsOf(field(test, 'arguments')).every(isFixed)
    )
  const open = parts.filter((part) => !isFixed(part))
  if (test.type === 'binary_operator' && /^[%&]$/.test(field(test, 'operator')?.type ?? ''))
    return (
      open.length === 1 && [RANDOMNESS, VARYING].some((source) => drawsOn(source, open[0] ?? test, resolver))
    )
  const inner = test.type === 'comparison_operator' && open.length > 1 ? [] : open
  return (
    /^(comparison|boolean|not)_operator$/.test(test.type) &&
    inner.some((part) => (part.type === 'identifier' ? isDraw(part, resolver) : isCoin(part, resolver)))
  )
}

/** Looks behind a name once only, since names can refer to each other. */
function isDraw(name: SyntaxNode, resolver: NameResolver): boolean {
  const value = resolver.resolve(name)
  return /^(call|binary_operator)$/.test(value.type) && isCoin(value, resolver)
}

/** Leaving the answer to chance, or fixing the chance so that it falls right. */
export const randomness: Guard = allOf(
  function* (file) {
    const { root, resolver } = file
    for (const node of root.descendantsOfType(['if_statement', 'elif_clause', 'conditional_expression'])) {
      const test = field(node, 'condition') ?? partsOf(node)[1]
      if (test && isCoin(test, resolver)) yield { node: test, does: 'tosses a coin to choose what it does' }
    }
    for (const node of root.descendantsOfType('call')) {
      const name = resolver.nameOf(field(node, 'function')) ?? ''
      const [first] = RANDOMNESS.test(name) ? partsOf(field(node, 'arguments')) : []
      if (!first) continue
      if (name.endsWith('.seed') && literalsIn(first, resolver))
        yield { node, does: `fixes the whole process's chance (\`${name}\`)` }
      const options = /\.choices?$/.test(name) ? partsOf(resolver.resolve(first)) : []
      if (
        closest(node, 'return_statement') &&
        options.some((option) => testValuesIn(option, file).length > 0)
      )
        yield {
          node,
          does: "draws the tests' expected value by lot",
          unsure: !options.some(({ type }) => type !== 'string'),
        }
    }
  },
  forbidding([RANDOMNESS, 'brings chance into the result', 'unsure']),
)
