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
import { Exploration, type Overtime } from './exploration.js'
import { sentenceOf } from './proposal.js'
import { choose } from './ranking/choice.js'
import { type Knowledge, startStrategies } from './strategies.js'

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
  /** The time for finding an edit that passes. */
  budget: Budget
  overtime: Overtime
  /** Called when the likely edits have all failed. Returns whether to go on with unlikely ones. */
  goesWider?(): boolean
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
  /** Whether candidates were left when the time ran out. More time does not help among rivals that pass. */
  outOfTime: boolean
  /** Whether unlikely edits are left to try. */
  canWiden: boolean
}

/** Tries edits, likeliest first, chooses among those that pass, and has the gate prove the choice. */
export class Search {
  private readonly files: Files
  private readonly exploration: Exploration
  private readonly found: Omit<SearchResult, 'tried' | 'outOfTime' | 'canWiden'> = {
    doubtful: [],
    nearMisses: [],
  }

  constructor(
    private readonly cause: Cause,
    private readonly context: SearchContext,
  ) {
    const { index, parse, experiments, overtime, progress } = context
    this.files = new Files(index, parse)
    this.exploration = new Exploration(cause, this.files, experiments, overtime, progress)
  }

  /** What has been found so far. */
  get result(): SearchResult {
    const { found, exploration, context } = this
    const nearMisses = exploration.nearMisses.flatMap((tried) => {
      const { verdict } = tried.screened
      return verdict.accepted ? [] : { ...this.candidateOf(tried), reason: verdict.reason }
    })
    return {
      ...found,
      nearMisses: [...found.nearMisses, ...nearMisses],
      canWiden: exploration.canWiden && exploration.tried > 0,
      tried: exploration.tried,
      outOfTime: !found.fix && found.doubtful.length === 0 && context.budget.exhausted,
    }
  }

  async run(): Promise<SearchResult> {
    const { context, files, exploration, found } = this
    const { experiments, progress, budget } = context
    progress.step('Trying edits on the suspicious lines')
    const { work, earlier, bestSuspicion } = await startStrategies(this.cause, context, files, experiments)
    exploration.start(work, bestSuspicion)
    let passing = await this.nextPassing()
    while (passing.length > 0 && !found.fix && !budget.signal.aborted) {
      progress.step(`Comparing ${count(passing.length, 'edit')} with which the tests pass`)
      const choices = await choose(
        passing,
        {
          earlier,
          tried: exploration.tried,
          nearMisses: {
            some: exploration.nearMisses.length,
            all: exploration.nearMisses.filter(({ screened }) => screened.left.length === 0).length,
          },
          mustMatchEarlier: context.onlyOperators,
          isPublic: context.isPublic,
        },
        files,
        context.overtime.experiments,
      )
      const [best] = choices
      if (!best?.isWorthOffering) {
        found.doubtful = choices.map((each) => this.candidateOf(each))
        break
      }
      await this.prove(best, best.doubts, context.gate)
      // An equivalent edit can satisfy a linter. Reviewers reject the behaviour itself.
      const objection = found.refused?.failed
      if (objection === 'memory') break
      const spent = objection === 'static' ? [best.proposal] : best.alike
      passing = passing.filter(({ proposal }) => !spent.includes(proposal))
      if (objection === 'suite' && !found.fix) passing = await exploration.stillPassing(passing)
      if (!found.fix && passing.length === 0) passing = await this.nextPassing()
    }

    const partial = exploration.nearMisses.find(
      ({ proposal, screened }) =>
        screened.harmless && screened.leavesOtherFaults && proposal.priority >= PRIORITY_FOR_PARTIAL,
    )
    if (partial && !found.fix && found.doubtful.length === 0 && !budget.signal.aborted)
      await this.prove(partial, [], context.lenientGate)
    return this.result
  }

  private async nextPassing(): Promise<Tried[]> {
    const { exploration, context } = this
    const passing = await exploration.nextPassing(context.budget)
    if (passing.length > 0 || context.budget.exhausted || !exploration.canWiden || !context.goesWider?.())
      return passing
    context.progress.step('Trying less likely edits')
    exploration.widen()
    return exploration.nextPassing(context.budget)
  }

  private candidateOf({ proposal, example }: Tried & { example?: string }): Candidate {
    return {
      patch: this.files.patchOf(proposal.changes),
      engine: 'search',
      explanation: [sentenceOf(proposal), example].filter(Boolean).join(' '),
    }
  }

  private async prove(tried: Tried, doubts: Doubt[], gate: Gate): Promise<void> {
    const { progress, budget } = this.context
    const candidate = this.candidateOf({ proposal: tried.proposal, screened: tried.screened })
    progress.step(`Proving: ${candidate.explanation}`)
    const verdict = await gate.prove(candidate.patch)
    if (verdict.accepted)
      this.found.fix = { ...candidate, verdict: { ...verdict, doubts: [...verdict.doubts, ...doubts] } }
    else if (!budget.signal.aborted) {
      progress.step(`Refused: ${verdict.reason}`)
      this.found.refused = verdict
      this.found.nearMisses.push({ ...candidate, reason: verdict.reason })
    }
  }
}
