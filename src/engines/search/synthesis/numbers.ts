import type { ForcedRun, Hit } from '../../../core/experiments.js'
import { field, partsOf } from '../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import { LEVEL, levelOf, put } from '../context/expressions.js'
import type { StatementSite } from '../context/sites.js'
import { SIZED } from '../context/types.js'
import type { Edit } from '../edit.js'
import { similarity } from '../template.js'
import { type ForcedExpression, likeliestHits, type Schedule } from './angelic.js'
import { valuesAt } from './terms.js'

const MOST_LEAVES = 9
const MOST_EXPRESSIONS = 4
/** With fewer distinct inputs than this, too many expressions overfit. */
const LEAST_EXAMPLES = 3
const MOST_EXAMPLES = 40

/** An expression, and its value at each hit. NaN is an error. */
interface Term {
  text: string
  level: number
  size: number
  values: number[]
}

const OPERATIONS: [symbol: string, level: number, apply: (a: number, b: number) => number][] = [
  ['+', LEVEL.sum, (a, b) => a + b],
  ['-', LEVEL.sum, (a, b) => a - b],
  ['*', LEVEL.product, (a, b) => a * b],
  ['//', LEVEL.product, (a, b) => (b === 0 ? Number.NaN : Math.floor(a / b))],
  ['%', LEVEL.product, (a, b) => a - b * Math.floor(a / b)],
  ['max', LEVEL.primary, Math.max],
  ['min', LEVEL.primary, Math.min],
]

/** The value that the statement assigns or returns, unless it is known not to be an integer. */
export function numberIn({ statement, types }: StatementSite): SyntaxNode | undefined {
  const [part] = partsOf(statement)
  const value =
    statement.type === 'return_statement'
      ? part
      : part?.type.endsWith('assignment')
        ? field(part, 'right')
        : undefined
  const isPlain = value && value.descendantsOfType(['await', 'yield', 'named_expression']).length === 0
  return isPlain && types.odds(value, ['int'], Number(/^(binary_operator|call)$/.test(value.type)))
    ? value
    : undefined
}

/** The values to force: the numbers in the failure's message, a shift by their difference, and ±1. */
export function valuesToTry(run: ForcedRun, [found = 0, wanted = 0, ...more]: number[]): Schedule[] {
  return likeliestHits(run, 2).flatMap((at) => {
    const original = run.hits[at]?.original ?? null
    if (original === null) return []
    const values = [
      wanted,
      found,
      original + wanted - found,
      original + 1,
      original - 1,
      0,
      ...more.slice(0, 1),
    ]
    return [...new Set(values)]
      .filter((value) => Number.isInteger(value) && value !== original)
      .map((value) => ({ at, value }))
  })
}

/** The smallest expressions that give the forced value in the failing test, and the old in passing tests. */
export async function fitNumbers(
  subject: ForcedExpression,
  schedule: Schedule,
  node: SyntaxNode,
  site: StatementSite,
): Promise<Edit[]> {
  const texts = valuesAt(site)
    .flatMap(({ text, shapes }) => {
      const has = (bases: string[]) => shapes.some(({ base }) => bases.includes(base))
      return has(['int']) ? text : has(SIZED) ? `len(${text})` : []
    })
    .slice(0, MOST_LEAVES)
  const forced =
    (await subject.run(schedule, texts))?.hits.filter(({ original, used }) => original !== used) ?? []
  const passing = (await subject.sample(texts)).filter(({ passed }) => passed).flatMap(({ hits }) => hits)
  const distinct = new Map([...forced, ...passing].map((hit) => [hit.terms.join(), hit]))
  const hits = [...new Set([...forced, ...distinct.values()])].slice(0, MOST_EXAMPLES)
  if (forced.length === 0 || hits.length < LEAST_EXAMPLES) return []

  const leaf = (text: string, read: (hit: Hit) => number | null, level: number = LEVEL.primary): Term => ({
    ...{ text, level, size: 1 },
    values: hits.map((hit) => read(hit) ?? Number.NaN),
  })
  const leaves = [
    leaf(node.text, ({ original }) => original, levelOf(node)),
    ...texts.map((text, at) => leaf(text, ({ terms }) => terms[at] ?? null)),
    ...[0, 1, 2].map((number) => leaf(String(number), () => number)),
  ]
  return enumerate(
    leaves,
    hits.map(({ used }) => used ?? Number.NaN),
  )
    .map(({ text, level, size }) => put(node, text, level, (0.2 + similarity(text, node.text)) / 2 ** size))
    .sort((a, b) => b.prior - a.prior)
    .slice(0, MOST_EXPRESSIONS)
}

/** Builds expressions of up to three leaves. Of subexpressions with equal values, only the first is used. */
export function enumerate(leaves: Term[], wanted: number[]): Term[] {
  const distinct = (terms: Term[]) =>
    [...new Map(terms.toReversed().map((term) => [term.values.join(), term])).values()].reverse()
  const fits = (value: (at: number) => number) => wanted.every((each, at) => value(at) === each)
  function* combined(lefts: Term[], rights: Term[], onlyFitting: boolean): Iterable<Term> {
    for (const a of lefts) {
      for (const b of rights) {
        for (const [symbol, level, apply] of OPERATIONS) {
          const value = (at: number) => apply(a.values[at] as number, b.values[at] as number)
          if (onlyFitting && !fits(value)) continue
          const side = (term: Term, least: number) => (term.level < least ? `(${term.text})` : term.text)
          const text =
            level === LEVEL.primary
              ? `${symbol}(${a.text}, ${b.text})`
              : `${side(a, level)} ${symbol} ${side(b, level + 1)}`
          yield { text, level, size: a.size + b.size, values: wanted.map((_, at) => value(at)) }
        }
      }
    }
  }
  const small = distinct([...leaves, ...combined(leaves, leaves, false)])
  const found = small.filter(({ values }) => fits((at) => values[at] as number))
  return found.length > 0 ? found : [...combined(small, leaves, true), ...combined(leaves, small, true)]
}
