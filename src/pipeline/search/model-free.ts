import type { Budget } from '../../core/budget.js'
import { getOrAdd } from '../../core/collections.js'
import { diffText, hunksOf } from '../../core/patches/diff.js'
import { count } from '../../core/text/words.js'
import type { Cause, ChangedLines, Fix, Patch } from '../../core/types.js'
import { Search, type SearchResult } from '../../engines/search/search.js'
import { loadParser } from '../../python/syntax/parser.js'
import { reviewerOf } from '../agent/review.js'
import { type Attempt, asProven, type EngineContext, editableSuspects } from '../attempt.js'
import { finishChange } from '../change/finish.js'
import { withoutRejected } from '../memory.js'
import { knowledgeOf } from './knowledge.js'
import { proveRemembered } from './remembered.js'
import { objectionsTo, refusing } from './workarounds.js'

/** The share of the time for finishing the author's change, which has few candidates. */
const FINISHING_SHARE = 0.25

/** The share of the time for a wrong operator in a change that may be intended. */
const OPERATORS_SHARE = 0.4

const MOST_LEADS = 4

/** The engines that need no model, on one cause. What they have found so far can be read while they run. */
export class ModelFree {
  readonly done: Promise<Attempt>
  private search: Search | undefined
  private edits = 0

  /** `goesWider` is asked if the search has tried the likely edits without a fix. */
  constructor(
    private readonly cause: Cause,
    private readonly context: EngineContext,
    budget: Budget,
    private readonly goesWider: () => boolean,
  ) {
    this.done = this.run(budget)
  }

  get soFar(): Attempt {
    return this.search ? this.attemptOf(this.search.result) : this.attemptWith(undefined)
  }

  private async run(budget: Budget): Promise<Attempt> {
    const { cause, context } = this
    const { failures } = cause
    const finishing = budget.atMost(budget.remaining * FINISHING_SHARE)
    const { fix, tried } = await finishChange(failures, context, this.review, finishing)
    this.edits = tried
    if (fix) return this.attemptWith(fix)
    const fixes = context.examination.analysis?.change?.fixesFor(failures.map(({ id }) => id)) ?? 'any'
    if (fixes === 'any') {
      const remembered = await proveRemembered(failures, context, this.review)
      if (remembered) return { ...this.attemptWith(remembered), edits: tried + 1 }
      this.search = await this.open(budget, false)
      return this.attemptOf(await this.search.run())
    }
    const slip = fixes === 'operators' ? await this.findWrongOperator(budget) : undefined
    return { ...this.attemptWith(slip), isMeant: !slip }
  }

  /** A description seldom rules out a slip. One wrong operator is taken for that, if all the new code still runs. */
  private async findWrongOperator(budget: Budget): Promise<Fix | undefined> {
    const { fix } = await (await this.open(budget.atMost(budget.remaining * OPERATORS_SHARE), true)).run()
    const keepsChange = fix && !fix.verdict.doubts.some(({ code }) => code === 'lost-coverage')
    return keepsChange && fix.verdict.repaired.length >= this.cause.failures.length ? fix : undefined
  }

  private get review() {
    return reviewerOf(this.cause, this.context, { isAdvisory: true })
  }

  private async open(budget: Budget, onlyOperators: boolean): Promise<Search> {
    const { cause, context, review } = this
    const { checkout, services, examination, gate } = context
    const { index, memory } = checkout
    const { failures } = cause
    const objectionTo = objectionsTo(failures, context)
    const within = (time: Budget) =>
      refusing(objectionTo, gate.experimentsFor(failures, time.until(budget.signal)))
    return new Search(cause, {
      ...(await knowledgeOf(failures, examination, checkout, (path) => !gate.protection(path))),
      ...{ onlyOperators, index, budget, progress: services.progress, parse: await loadParser() },
      goesWider: onlyOperators ? undefined : this.goesWider,
      isPublic: (text) => services.secrets.mask(text) === text,
      experiments: within(budget),
      overtime: { budget: gate.engineBudget.until(budget.signal), experiments: within(gate.lastBudget) },
      gate: withoutRejected(gate.forFailures(failures, { review }), memory),
      lenientGate: withoutRejected(gate.forFailures(failures, { review, allowPartial: true }), memory),
    })
  }

  private attemptWith(fix: Fix | undefined): Attempt {
    return {
      fix: fix && asProven(fix),
      suspects: this.cause.suspects,
      edits: this.edits,
      patches: 0,
      outOfTime: false,
    }
  }

  private attemptOf({
    fix,
    refused,
    doubtful,
    nearMisses,
    tried,
    outOfTime,
    canWiden,
  }: SearchResult): Attempt {
    // An edit that repairs any test points at the fault, and shows the agent what must not break.
    const flips: ChangedLines = new Map()
    for (const edit of [...nearMisses, ...doubtful, ...(fix ? [fix] : [])].flatMap(({ patch }) => patch)) {
      for (const { oldStart } of hunksOf(edit)) getOrAdd(flips, edit.path, () => new Set()).add(oldStart)
    }
    const leads = [
      ...doubtful.map(
        ({ patch }) => `This made the tests pass, but may do so by chance:\n${changedLinesOf(patch)}`,
      ),
      ...nearMisses.map(
        ({ patch, reason }) => `This made failing tests pass, but ${reason}\n${changedLinesOf(patch)}`,
      ),
    ].slice(0, MOST_LEADS)
    return {
      ...this.attemptWith(fix),
      ...{ refused, doubtful, outOfTime, canWiden, edits: Math.max(tried, this.edits) },
      suspects:
        flips.size > 0 ? editableSuspects(this.cause.failures, this.context, flips) : this.cause.suspects,
      leads: tried > 0 ? [`It tried ${count(tried, 'small edit')} on the suspicious lines.`, ...leads] : [],
    }
  }
}

export const changedLinesOf = (patch: Patch) => diffText(patch).replace(/^(diff |--- | ).*\n/gm, '')
