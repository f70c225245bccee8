import type { Budget } from '../core/budget.js'
import { getOrAdd } from '../core/collections.js'
import { diffText, hunksOf } from '../core/diff.js'
import type {
  Cause,
  ChangedLines,
  Diagnosis,
  Failure,
  Fix,
  Gate,
  Patch,
  Rejection,
  Suspect,
} from '../core/types.js'
import { count } from '../core/words.js'
import { repairWithAgent } from '../engines/agent/agent.js'
import { search } from '../engines/search/search.js'
import { loadParser } from '../source/parser.js'
import type { PatchGate } from '../verify/gate.js'
import { brief, editContextOf, observerOf } from './briefing.js'
import type { RunExamination } from './examine.js'
import { reviewerOf } from './offer.js'
import type { Project } from './project.js'

/** With an agent waiting, search gets this part of the engines' time first, and what the agent leaves. */
const SEARCH_SHARE = 0.4

const MOST_LESSONS = 4

/** What the engines made of one cause. */
export interface Attempt {
  fix?: Fix
  /** The model's, where it gave up. */
  diagnosis?: Diagnosis
  refused?: Rejection
  /** As they stand after what the search's runs showed. */
  suspects: Suspect[]
  edits: number
  patches: number
  outOfTime: boolean
}

export interface EngineContext {
  project: Project
  examination: RunExamination
  gate: PatchGate
  /** The test that was written from an issue. Templates would only bend the code to fit it. */
  newTest?: string
}

/** Search goes first, since it costs nothing, and the agent gets what it learned. */
export async function runEngines(failures: Failure[], context: EngineContext): Promise<Attempt> {
  const { project, gate, newTest } = context
  const { engines } = project.settings
  const budget = gate.engineBudget
  const cause = { failures, suspects: editableSuspects(failures, context) }
  const attempt: Attempt = { suspects: cause.suspects, edits: 0, patches: 0, outOfTime: false }
  const hasAgent = engines.includes('agent') && project.model?.isAvailable
  const hasSearch = engines.includes('search') && !newTest
  const lessons: string[] = []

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
  await runAgent({ failures, suspects: attempt.suspects }, context, attempt, lessons)
  if (wasCutShort && !attempt.fix && !attempt.diagnosis && !budget.exhausted)
    await runSearch(cause, context, budget, attempt, [])
  return attempt
}

const asProven = (fix: Fix): Fix => ({ ...fix, patch: fix.verdict.formatted ?? fix.patch })

function editableSuspects(
  failures: Failure[],
  { examination, gate }: EngineContext,
  flips?: ChangedLines,
): Suspect[] {
  return examination.suspectsFor(failures, flips).filter(({ file }) => !gate.protection(file))
}

async function runSearch(
  cause: Cause,
  context: EngineContext,
  budget: Budget,
  attempt: Attempt,
  lessons: string[],
): Promise<void> {
  const { project, examination, gate } = context
  const { index, progress } = project
  const nearMisses = new Map<Patch, string>()
  const review = reviewerOf(cause, examination, project)
  const watched = notingNearMisses(gate.forFailures(cause.failures, { review }), nearMisses)
  const { fix, refused, tried, outOfTime } = await search(cause, {
    index,
    progress,
    budget,
    parse: await loadParser(),
    gate: watched,
  })
  Object.assign(attempt, {
    fix: fix && asProven(fix),
    refused: refused ?? attempt.refused,
    edits: Math.max(tried, attempt.edits),
    outOfTime,
  })
  if (tried === 0) return
  const flips: ChangedLines = new Map()
  for (const edit of [...nearMisses.keys(), fix?.patch ?? []].flat()) {
    for (const { oldStart } of hunksOf(edit)) getOrAdd(flips, edit.path, () => new Set()).add(oldStart)
  }
  if (flips.size > 0) attempt.suspects = editableSuspects(cause.failures, context, flips)
  lessons.push(
    `None of ${count(tried, 'single edit')} of operators, numbers, names and argument order on the suspicious lines was accepted.`,
  )
  for (const [patch, reason] of [...nearMisses].slice(0, MOST_LESSONS)) {
    const diff = diffText(patch).replace(/^(diff |--- | ).*\n/gm, '')
    lessons.push(`This made the failing tests pass, but ${reason}\n${diff}`)
  }
}

/** An edit that repairs the targets and is refused later points at the fault, and says what must not break. */
function notingNearMisses(gate: Gate, nearMisses: Map<Patch, string>): Gate {
  const noting = (stage: keyof Gate) => async (patch: Patch) => {
    const verdict = await gate[stage](patch)
    if (!verdict.accepted && verdict.checks.some(({ name, passed }) => name === 'targets' && passed)) {
      nearMisses.set(patch, verdict.reason)
    }
    return verdict
  }
  return { screen: noting('screen'), prove: noting('prove') }
}

async function runAgent(
  cause: Cause,
  { project, examination, gate, newTest }: EngineContext,
  attempt: Attempt,
  lessons: string[],
): Promise<void> {
  const { model, progress, settings } = project
  const budget = gate.engineBudget
  if (!model || budget.exhausted) return
  progress.step(`Asking ${model.name}`)
  const editing = await editContextOf(project, examination.isTestCode)
  const observe = observerOf(examination.runner, project)
  const briefing = {
    ...(await brief(cause, examination, project, editing.search, observe)),
    lessons,
    newTest,
  }
  const failing = cause.failures.map(({ id }) => id)
  const { fix, diagnosis, refused, attempts, trouble } = await repairWithAgent(briefing, {
    ...editing,
    model,
    progress,
    budget,
    observe,
    gate: gate.forFailures(cause.failures, {
      review: reviewerOf(cause, examination, project, newTest),
      allowPartial: true,
    }),
    maxAttempts: settings.maxAttempts,
    protection: gate.protection,
    checkTestUpdate: (patch) => gate.checkTestUpdate(patch, failing),
  })
  if (trouble && !budget.signal.aborted) progress.warn(`The agent stopped. ${trouble.message}`)
  if (fix && !fix.verdict.checks.some(({ name }) => name === 'judge')) {
    fix.verdict.doubts.push({
      atMost: 'medium',
      reason: 'A model wrote this patch, and no second one could review it.',
    })
  }
  const outOfTime = attempt.outOfTime || trouble?.trouble === 'time'
  Object.assign(attempt, {
    fix: fix && asProven(fix),
    diagnosis,
    refused: refused ?? attempt.refused,
    patches: attempts,
    outOfTime,
  })
}
