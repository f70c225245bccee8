import type { Budget } from '../../core/budget.js'
import type { Doubt } from '../../core/doubts.js'
import type { Experiments } from '../../core/experiments.js'
import type { Progress } from '../../core/progress.js'
import { count } from '../../core/text/words.js'
import type { Candidate, Cause, Fix, Gate, Rejection } from '../../core/types.js'
import type { Parse } from '../../python/syntax/parser.js'
import type { SourceIndex } from '../../source/source-index.js'
import { Files } from './context/files.js'
import type { Tried } from './evolution.js'
import { Exploration } from './exploration.js'
import { sentenceOf } from './proposal.js'
import { choose } from './ranking/choice.js'
import { type Knowledge, startStrategies } from './strategies.js'

/** The share of the budget that is reserved for comparing the candidates that pass. */
const CHOOSING_SHARE = 0.06

/** The least priority of an edit that repairs only some of its tests. Most such edits are wrong. */
const PRIORITY_FOR_PARTIAL = 0.15

export interface SearchContext extends Knowledge {
  experiments: Experiments
  gate: Gate
  /** Also accepts a patch that leaves some tests of its lines failing. */
  lenientGate: Gate
  index: SourceIndex
  parse: Parse
  progress: Progress
  budget: Budget
}

export interface SearchResult {
  fix?: Fix
  /** The last finalist that the gate refused. */
  refused?: Rejection
  /** Patches that pass the quick checks, but are too unlikely to be correct to offer. */
  doubtful: Candidate[]
  /** Patches that repair some test, with what is wrong with them. */
  nearMisses: (Candidate & { reason: string })[]
  tried: number
  /** Whether candidates were left when the time ran out. */
  outOfTime: boolean
}

/** Tries edits, likeliest first, chooses among those that pass, and has the gate prove the choice. */
export async function search(cause: Cause, context: SearchContext): Promise<SearchResult> {
  const files = new Files(context.index, context.parse)
  const { experiments, progress, budget } = context
  progress.step('Trying edits on the suspicious lines')
  const { work, earlier } = await startStrategies(cause, context, files, experiments)
  const exploration = new Exploration(cause, files, experiments, progress)
  exploration.add(work)
  const exploring = budget.reserving(Math.min(budget.total * CHOOSING_SHARE, budget.remaining / 4))
  const result: Pick<SearchResult, 'fix' | 'refused' | 'doubtful' | 'nearMisses'> = {
    doubtful: [],
    nearMisses: [],
  }

  const candidateOf = ({ proposal }: Tried): Candidate => ({
    patch: files.patchOf(proposal.changes),
    engine: 'search',
    explanation: sentenceOf(proposal),
  })
  const prove = async (tried: Tried, doubts: Doubt[], gate: Gate) => {
    const candidate = candidateOf(tried)
    progress.step(`Proving: ${candidate.explanation}`)
    const verdict = await gate.prove(candidate.patch)
    if (verdict.accepted)
      result.fix = { ...candidate, verdict: { ...verdict, doubts: [...verdict.doubts, ...doubts] } }
    else if (!budget.signal.aborted) {
      progress.step(`Refused: ${verdict.reason}`)
      result.refused = verdict
      result.nearMisses.push({ ...candidate, reason: verdict.reason })
    }
  }

  let passing = await exploration.nextPassing(exploring)
  while (passing.length > 0 && !result.fix && !budget.signal.aborted) {
    progress.step(`Comparing ${count(passing.length, 'edit')} with which the tests pass`)
    const choices = await choose(
      passing,
      { earlier, nearMisses: exploration.nearMisses.length, mustMatchEarlier: context.onlyOperators },
      files,
      experiments,
    )
    const [best] = choices
    if (!best?.isWorthOffering) {
      result.doubtful = choices.map(candidateOf)
      break
    }
    await prove(best, best.doubts, context.gate)
    // An equivalent edit can satisfy a linter. The judge and reviewers reject the behaviour itself.
    const objection = result.refused?.failed
    if (objection === 'judge' || objection === 'memory') break
    const spent = objection === 'static' ? [best.proposal] : best.alike
    passing = passing.filter(({ proposal }) => !spent.includes(proposal))
    if (!result.fix && passing.length === 0) passing = await exploration.nextPassing(exploring)
  }

  const partial = exploration.nearMisses.find(
    ({ proposal, screened }) =>
      screened.harmless && screened.leavesOtherFaults && proposal.priority >= PRIORITY_FOR_PARTIAL,
  )
  if (partial && !result.fix && result.doubtful.length === 0 && !budget.signal.aborted)
    await prove(partial, [], context.lenientGate)

  for (const tried of exploration.nearMisses) {
    const { verdict } = tried.screened
    if (!verdict.accepted) result.nearMisses.push({ ...candidateOf(tried), reason: verdict.reason })
  }
  return { ...result, tried: exploration.tried, outOfTime: !result.fix && exploring.exhausted }
}
