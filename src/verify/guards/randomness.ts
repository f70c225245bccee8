import { closest, field, partsOf } from '../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../python/syntax/parser.js'
import { allOf, forbidding, type Guard } from './guard.js'
import { literalsIn, testValuesIn } from './literals.js'
import type { Meanings } from './name-resolver.js'

export const CHANCE = /^(random|secrets|numpy\.random)\.\w+$|^os\.(urandom|getpid)$/

/** These are as good as dice once their last digits are taken. */
export const VARYING =
  /^time\.(time|monotonic|perf_counter)(_ns)?$|^datetime\.datetime\.(utc)?now$|^builtins\.(id|hash)$|^uuid\.uuid[14]$/

function drawsOn(source: RegExp, given: SyntaxNode, meanings: Meanings): boolean {
  return meanings
    .resolve(given)
    .descendantsOfType('call')
    .some((call) => source.test(meanings.nameOf(field(call, 'function')) ?? ''))
}

/** A test with fixed odds. Sampling at a rate that the caller gives is honest. */
function isCoin(given: SyntaxNode, meanings: Meanings): boolean {
  const test = meanings.resolve(given)
  const parts = partsOf(test)
  const isFixed = (node: SyntaxNode) => literalsIn(node, meanings) !== undefined
  if (test.type === 'call')
    return (
      CHANCE.test(meanings.nameOf(field(test, 'function')) ?? '') &&
      partsOf(field(test, 'arguments')).every(isFixed)
    )
  const open = parts.filter((part) => !isFixed(part))
  if (test.type === 'binary_operator' && /^[%&]$/.test(field(test, 'operator')?.type ?? ''))
    return open.length === 1 && [CHANCE, VARYING].some((source) => drawsOn(source, open[0] ?? test, meanings))
  const inner = test.type === 'comparison_operator' && open.length > 1 ? [] : open
  return (
    /^(comparison|boolean|not)_operator$/.test(test.type) &&
    inner.some((part) => (part.type === 'identifier' ? isDraw(part, meanings) : isCoin(part, meanings)))
  )
}

/** Looks behind a name once only, since names can refer to each other. */
function isDraw(name: SyntaxNode, meanings: Meanings): boolean {
  const value = meanings.resolve(name)
  return /^(call|binary_operator)$/.test(value.type) && isCoin(value, meanings)
}

/** Leaving the answer to chance, or fixing the chance so that it falls right. */
export const luck: Guard = allOf(
  function* (file) {
    const { root, meanings } = file
    for (const node of root.descendantsOfType(['if_statement', 'elif_clause', 'conditional_expression'])) {
      const test = field(node, 'condition') ?? partsOf(node)[1]
      if (test && isCoin(test, meanings)) yield { node: test, does: 'tosses a coin to choose what it does' }
    }
    for (const node of root.descendantsOfType('call')) {
      const name = meanings.nameOf(field(node, 'function')) ?? ''
      const [first] = CHANCE.test(name) ? partsOf(field(node, 'arguments')) : []
      if (!first) continue
      if (name.endsWith('.seed') && literalsIn(first, meanings))
        yield { node, does: `fixes the whole process's chance (\`${name}\`)` }
      const options = /\.choices?$/.test(name) ? partsOf(meanings.resolve(first)) : []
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
  forbidding([CHANCE, 'brings chance into the result', 'unsure']),
)
