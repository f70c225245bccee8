import { groupBy, sum } from '../../../core/collections.js'
import {
  type EvaluatedRun,
  type Evaluation,
  type Experiments,
  FORCED,
  ORIGINAL,
} from '../../../core/experiments.js'
import type { Failure } from '../../../core/types.js'
import { closest, field, isField } from '../../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../../python/syntax/syntax-node.js'
import { isRead, isTested, LEVEL, put } from '../context/expressions.js'
import { ownNodes, type Sites, type StatementSite } from '../context/sites.js'
import { replace } from '../edit.js'
import { type Proposal, type ProposalTask, proposalOf, type SuspectPlace } from '../proposal.js'
import type { Naturalness } from '../ranking/naturalness.js'
import { type Expression, expressionsFor } from './grammar.js'
import type { Idioms } from './idioms.js'
import { statementTasks } from './statement-tasks.js'
import { atomsAt } from './terms.js'

/** The prior of the likeliest built expression, and of the task that evaluates them, which takes a few runs. */
const PRIOR = 0.12
const TASK_PRIOR = 0.04

const MOST_EVALUATED = 900
const MOST_TRIED = 60
/** Expressions with the same values pass or fail together. A second one shows whether they can differ. */
const MOST_ALIKE = 2

const EXPRESSION =
  /^(identifier|attribute|subscript|call|integer|string|none|true|false|list|tuple|dictionary|conditional_expression|(binary|unary|not|comparison)_operator)$/

export interface Sources {
  idioms: Idioms
  failures: readonly Failure[]
  naturalness: Naturalness
}

/** Builds expressions for each value of a statement, and tries those that give the failing tests another value. */
export function expressionTasks(
  places: readonly SuspectPlace[],
  sites: Sites,
  sources: Sources,
  experiments: Experiments,
): ProposalTask[] {
  const tasksAt = (place: SuspectPlace, site: StatementSite): ProposalTask[] => {
    return [...ownNodes(site.statement)].flatMap((node) => {
      const odds = oddsOf(node, site)
      const expand = () =>
        build(node, { ...place, suspicion: place.suspicion * odds }, site, sites, sources, experiments)
      return odds > 0 ? { priority: place.suspicion * odds * TASK_PRIOR, expand } : []
    })
  }
  return statementTasks(places, sites, TASK_PRIOR, tasksAt)
}

/** How likely a node is to be the one to replace, by what its statement does with it. */
function oddsOf(node: SyntaxNode, { statement, types }: StatementSite): number {
  const holder = node.parent?.type ?? ''
  const isWrappable =
    EXPRESSION.test(node.type) &&
    isRead(node) &&
    !/^(self|cls)$|\bsuper\(|\b(await|yield)\b|:=|\n/.test(node.text) &&
    !/definition$|^raise_|^with_|^except_/.test(statement.type) &&
    !closest(node, 'interpolation', 'lambda', 'concatenated_string') &&
    !types.is(node, ['module', 'class', 'function'])
  if (!isWrappable || isField(node, 'function') || holder === 'expression_statement') return 0
  if (isTested(node)) return 0.7
  if (holder === 'return_statement' || (isField(node, 'right') && /assignment$|^for_/.test(holder))) return 1
  return /^(argument_list|keyword_argument|yield)$/.test(holder) ? 0.6 : isField(node, 'object') ? 0.2 : 0.35
}

function candidatesFor(node: SyntaxNode, role: Evaluation['role'], site: StatementSite, { idioms }: Sources) {
  const all: Expression[] =
    role === 'truth'
      ? atomsAt(site).flatMap(({ text, opposite, prior }) =>
          [text, opposite].map((each) => ({ text: each, level: LEVEL.not, weight: prior, bases: [] })),
        )
      : expressionsFor(node, site, idioms.all)
  const ranked = all.sort((a, b) => b.weight - a.weight)
  return [...groupBy(ranked, ({ text }) => text).values()]
    .flatMap((same) => same.slice(0, 1))
    .slice(0, MOST_EVALUATED)
}

async function build(
  node: SyntaxNode,
  place: SuspectPlace,
  site: StatementSite,
  { files }: Sites,
  sources: Sources,
  experiments: Experiments,
): Promise<Proposal[]> {
  const isIterated = /^for_/.test(node.parent?.type ?? '') && field(node.parent, 'right')?.id === node.id
  const role = isTested(node) ? 'truth' : isIterated ? 'iterable' : 'value'
  const candidates = candidatesFor(node, role, site, sources)
  const wrapped = { ...replace(node, `${FORCED}(lambda: (${node.text}))`, 0, ''), file: place.file }
  const runs = await experiments.evaluate(files.patchOf([wrapped]), {
    role,
    terms: candidates.map(({ text }) => text),
    expected: sources.failures.slice(0, 10).flatMap(({ comparison }) => comparison?.expected ?? []),
  })
  const useful = candidates.flatMap((candidate, at) => {
    const promise = runs && promiseOf(at, runs)
    return promise ? { ...candidate, promise, values: runs.map(({ terms }) => terms[at]?.[0]).join() } : []
  })
  return [...groupBy(useful, ({ values }) => values).values()]
    .flatMap((alike) => alike.slice(0, MOST_ALIKE))
    .sort((a, b) => b.weight * b.promise - a.weight * a.promise)
    .slice(0, MOST_TRIED)
    .map(({ text, level, weight, promise }) => {
      const edit = put(
        node,
        text.replaceAll(ORIGINAL, () => node.text),
        level,
        PRIOR * Math.min(1, weight),
      )
      return { ...proposalOf(edit, place, sources.naturalness.weigh(site.text, edit)), promise }
    })
}

/** Zero if a candidate cannot pass. A fix gives a failing test other values, and mostly leaves passing ones theirs. */
function promiseOf(at: number, runs: readonly EvaluatedRun[]): number {
  const [failing, passing] = [true, false].map((wanted) =>
    runs.filter(({ isFailing }) => isFailing === wanted),
  )
  const sameIn = ({ terms }: EvaluatedRun) => terms[at]?.[1] ?? 0
  const [lead] = failing ?? []
  if (!lead || runs.some(({ terms }) => !terms[at]) || failing?.every((run) => sameIn(run) === run.hits))
    return 0
  const hits = sum(passing?.map((run) => run.hits) ?? [])
  const kept = hits > 0 ? sum(passing?.map(sameIn) ?? []) / hits : undefined
  const isExpected = failing?.some(({ terms }) => terms[at]?.[2])
  return (isExpected ? 8 : 1) * (kept === undefined ? 1 : kept === 1 ? 5 : 0.05 + 0.5 * kept ** 2)
}
