import { closest, field, partsOf } from '../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import { allOf, forbidding, type Guard } from './guard.js'
import { literalsIn, testValuesIn } from './literals.js'
import type { NameResolver } from './name-resolver.js'

export const RANDOMNESS = /^(random|secrets|numpy\.random)\.\w+$|^os\.(urandom|getpid)$/

/** The last digits of these values are effectively random. */
export const VARYING =
  /^time\.(time|monotonic|perf_counter)(_ns)?$|^datetime\.datetime\.(utc)?now$|^builtins\.(id|hash)$|^uuid\.uuid[14]$/

function callsAny(source: RegExp, given: SyntaxNode, resolver: NameResolver): boolean {
  return resolver
    .resolve(given)
    .descendantsOfType('call')
    .some((call) => source.test(resolver.nameOf(field(call, 'function')) ?? ''))
}

/** Whether a condition is random with fixed odds. Sampling at a rate that the caller gives is fine. */
function hasFixedOdds(given: SyntaxNode, resolver: NameResolver): boolean {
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
      open.length === 1 && [RANDOMNESS, VARYING].some((source) => callsAny(source, open[0] ?? test, resolver))
    )
  const inner = test.type === 'comparison_operator' && open.length > 1 ? [] : open
  return (
    /^(comparison|boolean|not)_operator$/.test(test.type) &&
    inner.some((part) =>
      part.type === 'identifier' ? isRandomName(part, resolver) : hasFixedOdds(part, resolver),
    )
  )
}

/** Follows a name only once, since names can refer to each other. */
function isRandomName(name: SyntaxNode, resolver: NameResolver): boolean {
  const value = resolver.resolve(name)
  return /^(call|binary_operator)$/.test(value.type) && hasFixedOdds(value, resolver)
}

/** Finds code that picks its result at random, or seeds the generator so that the tests pass. */
export const randomness: Guard = allOf(
  function* (file) {
    const { root, resolver } = file
    for (const node of root.descendantsOfType(['if_statement', 'elif_clause', 'conditional_expression'])) {
      const test = field(node, 'condition') ?? partsOf(node)[1]
      if (test && hasFixedOdds(test, resolver)) yield { node: test, does: 'chooses what to do at random' }
    }
    for (const node of root.descendantsOfType('call')) {
      const name = resolver.nameOf(field(node, 'function')) ?? ''
      const [first] = RANDOMNESS.test(name) ? partsOf(field(node, 'arguments')) : []
      if (!first) continue
      if (name.endsWith('.seed') && literalsIn(first, resolver))
        yield { node, does: `seeds the global random generator (\`${name}\`)` }
      const options = /\.choices?$/.test(name) ? partsOf(resolver.resolve(first)) : []
      if (
        closest(node, 'return_statement') &&
        options.some((option) => testValuesIn(option, file).length > 0)
      )
        yield {
          node,
          does: "picks the tests' expected value at random",
          unsure: !options.some(({ type }) => type !== 'string'),
        }
    }
  },
  forbidding([RANDOMNESS, 'makes the result random', 'unsure']),
)
