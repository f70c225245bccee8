import type { Budget } from '../core/budget.js'
import { getOrAdd } from '../core/collections.js'
import type { Diagnosis } from '../core/diagnosis.js'
import type { Doubt } from '../core/doubts.js'
import { diffText, hunksOf } from '../core/patches/diff.js'
import type { Settings } from '../core/settings.js'
import { count } from '../core/text/words.js'
import type { Cause, ChangedLines, Failure, Fix, Patch, Suspect } from '../core/types.js'
import { repairWithAgent } from '../engines/agent/agent.js'
import { search } from '../engines/search/search.js'
import { adaptPlan } from '../memory/plan.js'
import { recall } from '../memory/recall.js'
import { loadParser } from '../python/syntax/parser.js'
import type { Effort } from '../report/results.js'
import { brief, editContextOf, observerOf } from './briefing.js'
import { finishChange } from './change/finish.js'
import { type RepairContext, reviewerOf } from './gate.js'
import { knowledgeOf } from './knowledge.js'
import { situationOf, withoutRejected } from './memory.js'
import { objectionsTo, refusing } from './workarounds.js'

/** The share of the time for finishing the author's change, which has few candidates. */
const FINISHING_SHARE = 0.25

/** If the agent runs too, the search first gets this share of the time, and later what the agent leaves. */
const SEARCH_SHARE = 0.4

/** The share of the agent's time in which the model may turn the memory's lessons into a plan. */
const PLANNING_SHARE = 0.2

const MOST_LESSONS = 4

const NO_JUDGE: Doubt = {
  code: 'no-judge',
  detail: 'A model wrote this patch, and no second model could review it.',
}

/** The result of running the engines on one cause. */
export interface Attempt extends Effort {
  fix?: Fix
  /** The model's diagnosis, if it gave up. */
  diagnosis?: Diagnosis
  /** The model's update of the tests. */
  update?: Fix
  /** No fix was searched for, because the change looks meant to fail these tests. */
  isMeant?: boolean
  /** Ranked again with the results of the search's test runs. */
  suspects: Suspect[]
}

export interface EngineContext extends RepairContext {
  /** The test that was written from an issue. The search is skipped, since it would overfit that test. */
  newTest?: string
  /** The share of the engines' remaining time that this cause may take. Defaults to all of it. */
  share?: number
  /** Defaults to those that the options allow. */
  engines?: Settings['engines']
}

/** Runs the model-free engines first, since they cost no tokens, and passes their findings to the agent. */
export async function runEngines(failures: Failure[], context: EngineContext): Promise<Attempt> {
  const { services, gate, newTest, share = 1 } = context
  const { engines = services.settings.engines } = context
  const budget = gate.engineBudget.atMost(gate.engineBudget.remaining * share)
  const cause = { failures, suspects: editableSuspects(failures, context) }
  const attempt: Attempt = { suspects: cause.suspects, edits: 0, patches: 0, outOfTime: false }
  const hasAgent = engines.includes('agent') && services.model?.isAvailable
  const hasSearch = engines.includes('search') && !newTest
  const lessons: string[] = []

  if (hasSearch) {
    const finishing = budget.atMost(budget.remaining * FINISHING_SHARE)
    const { fix, tried } = await finishChange(failures, context, reviewerOf(cause, context), finishing)
    Object.assign(attempt, { fix: fix && asProven(fix), edits: tried })
    if (fix) return attempt
    const fixes = context.examination.analysis?.change?.fixesFor(failures.map(({ id }) => id)) ?? 'any'
    if (fixes === 'operators')
      attempt.fix = await findWrongOperator(cause, context, budget.atMost(budget.remaining * SEARCH_SHARE))
    if (fixes !== 'any') return { ...attempt, isMeant: !attempt.fix }
  }
  if (hasSearch)
    await runSearch(
      cause,
      context,
      hasAgent ? budget.atMost(budget.remaining * SEARCH_SHARE) : budget,
      attempt,
      lessons,
    )
  if (attempt.fix || !hasAgent) return attempt
  const wasCutShort = attempt.outOfTime
  await runAgent({ failures, suspects: attempt.suspects }, context, budget, attempt, lessons)
  if (wasCutShort && !attempt.fix && !attempt.diagnosis && !budget.exhausted)
    await runSearch(cause, context, budget, attempt, [])
  return attempt
}

const asProven = ({ verdict, ...fix }: Fix, doubts: Doubt[] = []): Fix => ({
  ...fix,
  patch: verdict.formatted ?? fix.patch,
  verdict: { ...verdict, doubts: [...verdict.doubts, ...doubts] },
})

function editableSuspects(
  failures: Failure[],
  { examination, gate }: EngineContext,
  flips?: ChangedLines,
): Suspect[] {
  return examination.suspectsFor(failures, flips).filter(({ file }) => !gate.protection(file))
}

async function searchFor(cause: Cause, context: EngineContext, budget: Budget, onlyOperators = false) {
  const { checkout, services, examination, gate } = context
  const { index, memory } = checkout
  const { failures } = cause
  const review = reviewerOf(cause, context)
  return search(cause, {
    ...(await knowledgeOf(failures, examination, checkout, (path) => !gate.protection(path))),
    onlyOperators,
    index,
    progress: services.progress,
    budget,
    parse: await loadParser(),
    experiments: refusing(objectionsTo(failures, context), gate.experimentsFor(failures, budget)),
    gate: withoutRejected(gate.forFailures(failures, { review }), memory),
    lenientGate: withoutRejected(gate.forFailures(failures, { review, allowPartial: true }), memory),
  })
}

/** A description seldom rules out a slip. One wrong operator is taken for that, if all the new code still runs. */
async function findWrongOperator(
  cause: Cause,
  context: EngineContext,
  budget: Budget,
): Promise<Fix | undefined> {
  const { fix } = await searchFor(cause, context, budget, true)
  const keepsChange = fix && !fix.verdict.doubts.some(({ code }) => code === 'lost-coverage')
  return keepsChange && fix.verdict.repaired.length >= cause.failures.length ? asProven(fix) : undefined
}

async function runSearch(
  cause: Cause,
  context: EngineContext,
  budget: Budget,
  attempt: Attempt,
  lessons: string[],
): Promise<void> {
  const { failures } = cause
  const { fix, refused, doubtful, nearMisses, tried, outOfTime } = await searchFor(cause, context, budget)
  Object.assign(attempt, {
    fix: fix && asProven(fix),
    refused: refused ?? attempt.refused,
    doubtful,
    edits: Math.max(tried, attempt.edits),
    outOfTime,
  })
  if (tried === 0) return
  // An edit that repairs any test points at the fault, and shows the agent what must not break.
  const flips: ChangedLines = new Map()
  for (const edit of [...nearMisses, ...doubtful, ...(fix ? [fix] : [])].flatMap(({ patch }) => patch)) {
    for (const { oldStart } of hunksOf(edit)) getOrAdd(flips, edit.path, () => new Set()).add(oldStart)
  }
  if (flips.size > 0) attempt.suspects = editableSuspects(failures, context, flips)
  const changedLinesOf = (patch: Patch) => diffText(patch).replace(/^(diff |--- | ).*\n/gm, '')
  lessons.push(
    `None of ${count(tried, 'small edit')} on the suspicious lines was accepted.`,
    ...[
      ...doubtful.map(
        ({ patch }) => `This made the tests pass, but may do so by chance:\n${changedLinesOf(patch)}`,
      ),
      ...nearMisses.map(
        ({ patch, reason }) => `This made failing tests pass, but ${reason}\n${changedLinesOf(patch)}`,
      ),
    ].slice(0, MOST_LESSONS),
  )
}

async function runAgent(
  cause: Cause,
  context: EngineContext,
  budget: Budget,
  attempt: Attempt,
  lessons: string[],
): Promise<void> {
  const { checkout, services, examination, gate, newTest } = context
  const { model, progress, settings, secrets } = services
  const { memory } = checkout
  if (!model || budget.exhausted) return
  progress.step(`Asking ${model.name}`)
  const editing = await editContextOf(checkout, examination.isTestCode)
  const observe = observerOf(examination.runner, services.budget)
  const situation = situationOf(cause, checkout, secrets)
  const planning = budget.atMost(budget.remaining * PLANNING_SHARE)
  const briefing = {
    ...(await brief(cause, examination, checkout, editing.search, observe)),
    lessons,
    newTest,
    plan: await adaptPlan(recall(memory, situation), situation, model, planning),
  }
  const review = reviewerOf(cause, context, newTest)
  const { fix, update, diagnosis, refused, attempts, error } = await repairWithAgent(briefing, {
    ...editing,
    model,
    progress,
    budget,
    observe,
    gate: withoutRejected(gate.forFailures(cause.failures, { review, allowPartial: true }), memory),
    maxAttempts: settings.maxAttempts,
    protection: gate.protection,
    gateForTests: gate.forFailures(cause.failures, { kind: 'tests' }),
  })
  if (error && !budget.signal.aborted) progress.warn(`The agent stopped. ${error.message}`)
  const isUnreviewed = !fix?.verdict.checks.some(({ name }) => name === 'judge')
  const outOfTime = attempt.outOfTime || error?.error === 'time'
  Object.assign(attempt, {
    fix: fix && asProven(fix, isUnreviewed ? [NO_JUDGE] : []),
    diagnosis,
    update,
    refused: refused ?? attempt.refused,
    patches: attempts,
    outOfTime,
  })
}
