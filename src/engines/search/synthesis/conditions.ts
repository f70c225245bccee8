import { FORCED, type ForcedRun, type Hit } from '../../../core/experiments.js'
import type { TextEdit } from '../../../core/patches/spans.js'
import { code } from '../../../core/text/words.js'
import { Layout, neighbour } from '../../../python/syntax/layout.js'
import { closest, field } from '../../../python/syntax/nodes.js'
import { exitsFrom } from '../context/exits.js'
import { LEVEL, textAt } from '../context/expressions.js'
import type { StatementSite } from '../context/sites.js'
import { type Edit, replace } from '../edit.js'
import { type ForcedExpression, likeliestHits, type Schedule } from './angelic.js'
import type { ConditionTerm } from './terms.js'

const MOST_SINGLE_HITS = 5
const MOST_CONDITIONS = 8

/** A place where a condition could be changed or added. */
export interface Opening {
  prior: number
  /** Wraps the condition in a call to the probe. */
  instrument: TextEdit
  /** The ways to add a term to the condition. `or` can only make it true, and `and` only false. */
  ways: { joins: 'or' | 'and'; write(atom: string): Omit<Edit, 'prior'> }[]
}

export function* openingsAt(site: StatementSite): Iterable<Opening> {
  const { statement, text } = site
  const condition = field(statement, 'condition')
  if (condition) {
    const isEndless = condition.type === 'true'
    const extended = (joins: 'or' | 'and', to: (atom: string) => string) => ({
      joins,
      write: (atom: string) =>
        replace(condition, to(atom), 0, `the condition ${code(condition.text)} should be ${code(to(atom))}`),
    })
    // A term that stops the condition from raising must come first.
    const both = (joins: 'or' | 'and', atom: string) =>
      [textAt(condition, LEVEL[joins]), atom][site.raised ? 'toReversed' : 'slice']().join(` ${joins} `)
    yield {
      prior: 0.5,
      instrument: replace(condition, `${FORCED}(lambda: (${condition.text}))`, 0, ''),
      ways: [
        extended('or', (atom) => both('or', atom)),
        extended('and', (atom) => (isEndless ? atom : both('and', atom))),
      ],
    }
  }
  const layout = closest(statement, 'function_definition') && Layout.of(statement, text)
  if (!layout) return
  // A guard mostly stands at the top of a block, or after a value has been fetched.
  const isUsual = !neighbour(statement, -1) || neighbour(statement, -1)?.firstChild?.type === 'assignment'
  for (const [exit, prior] of exitsFrom(site)) {
    const guard = (atom: string) => layout.before([`if ${atom}:`, ...layout.deeper([exit])])
    const write = (atom: string) => ({
      ...guard(atom),
      explanation: `the case ${code(atom)} needs a guard (${code(exit)})`,
    })
    yield {
      prior: prior * (isUsual ? 0.3 : 0.1),
      instrument: guard(`${FORCED}(lambda: False)`),
      ways: [{ joins: 'or', write }],
    }
  }
  if (layout.isMovable && statement.type === 'expression_statement') {
    const under = (atom: string) => layout.instead([`if ${atom}:`, ...layout.deeper(layout.lines)])
    const write = (atom: string) => ({
      ...under(atom),
      explanation: `${code(statement.text)} should run only if ${code(atom)}`,
    })
    yield { prior: 0.15, instrument: under(`${FORCED}(lambda: True)`), ways: [{ joins: 'and', write }] }
  }
}

/** Forces one evaluation at a time, and also all at once. One that raised is tried with both values. */
export function schedulesFor(run: ForcedRun): Schedule[] {
  const others = (original: number | null | undefined) => [0, 1].filter((value) => value !== original)
  const single = likeliestHits(run, MOST_SINGLE_HITS).flatMap((at) =>
    others(run.hits[at]?.original).map((value) => ({ at, value })),
  )
  const values = run.count > 1 ? [...new Set(run.hits.flatMap(({ original }) => others(original)))] : []
  return [...single.slice(0, 1), ...values.map((value) => ({ value })), ...single.slice(1)]
}

/** The conditions that take the branch with which the test passed, and change the fewest other branches. */
export async function fitConditions(
  subject: ForcedExpression,
  schedule: Schedule,
  opening: Opening,
  atoms: ConditionTerm[],
): Promise<Edit[]> {
  const way = opening.ways.find(({ joins }) => (joins === 'or') === (schedule.value === 1))
  const terms = atoms.map(({ text }) => text)
  const lead = way && (await subject.run(schedule, terms))
  if (!way || !lead) return []
  const others = await subject.sample(terms)
  const forced = lead.hits.filter(({ original, used }) => original !== used)
  const passing = others.filter(({ passed }) => passed).flatMap(({ hits }) => hits)
  const all = [...lead.hits, ...others.flatMap(({ hits }) => hits)]

  const fitted = atoms.flatMap((atom, at) =>
    [atom.text, atom.opposite].flatMap((text, isOpposite) => {
      // The new term changes the branch where it has the forced value and the old condition does not.
      const turns = ({ original, terms: values }: Hit) =>
        original !== schedule.value &&
        values[at] !== null &&
        (values[at] !== isOpposite) === (schedule.value === 1)
      const raises = ({ original, terms: values }: Hit) => original !== schedule.value && values[at] === null
      const isNeeded = (run: ForcedRun) => run.passed || run.count > run.hits.length || run.hits.some(turns)
      if (!forced.some(turns) || all.some(raises) || !others.every(isNeeded)) return []
      const open = passing.filter(({ original }) => original !== schedule.value)
      const disturbed = open.filter(turns).length / Math.max(1, open.length)
      // A term that always decides the branch only removes the condition.
      const isConstant =
        all.length > forced.length && all.every((hit) => hit.original === schedule.value || turns(hit))
      // So, most likely, does one that has the same value in the passing tests as in the failing ones.
      const neverVaries = passing.length > 0 && new Set(all.map((hit) => hit.terms[at])).size === 1
      const prior =
        opening.prior *
        atom.prior *
        (neverVaries ? 0.2 : 1) *
        (1 - disturbed) ** 4 *
        (isConstant && open.length > 0 ? 0 : 1)
      return prior > 0 ? { text, prior, pattern: all.map(turns).join() } : []
    }),
  )
  // Terms with the same values everywhere pass or fail together. Three of each show whether they can differ.
  const seen = new Map<string, number>()
  return fitted
    .sort((a, b) => b.prior - a.prior)
    .filter(({ pattern }) => (seen.set(pattern, (seen.get(pattern) ?? 0) + 1).get(pattern) ?? 0) <= 3)
    .slice(0, MOST_CONDITIONS)
    .map(({ text, prior }) => ({ ...way.write(text), prior }))
}
