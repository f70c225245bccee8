import type { Budget } from '../../core/budget.js'
import { isAmong, without } from '../../core/collections.js'
import { count, listCode } from '../../core/text/words.js'
import type { Failure, Patch } from '../../core/types.js'
import {
  type CauseResult,
  type ProposalResult,
  proposalsIn,
  resolutionsIn,
  type StageResult,
} from '../../report/results.js'
import { type ChangedHunk, revertOf } from '../../triage/change/hunks.js'
import type { RepairContext } from '../gate.js'
import { withoutRejected } from '../memory.js'
import { doubted, type JudgedCulprit } from './change-analysis.js'
import { draftUpdate } from './test-update.js'

/** The share of the remaining time for writing an update. The rest is for its proof, and a revert's. */
const DRAFTING_SHARE = 0.45

/** Offers what is not a fix of the source: an update of the tests, a revert, or both. */
export async function* propose(
  causes: CauseResult[],
  context: RepairContext,
): AsyncGenerator<StageResult, void> {
  const { examination, services } = context
  const change = examination.analysis?.change
  if (!change) return
  const fixes = resolutionsIn(causes)
  const isFixed = isAmong(fixes.flatMap(({ tests }) => tests))
  const isDoubted = isAmong(
    fixes.flatMap(({ tests, reverts, outdated }) => (reverts || outdated ? tests : [])),
  )
  const hasLead = isAmong(
    causes.flatMap(({ failures, effort }) => (effort?.doubtful?.length ? failures : [])),
  )
  const open = change.judged
    .filter(({ culprit }) => !culprit.tests.every(isFixed))
    .map((each) => (each.culprit.tests.every(hasLead) ? doubted(each) : each))
  for (const diagnosis of change.diagnose(open)) yield { stage: 'diagnosis', diagnosis }

  // Without evident signs of a slip, the author may still want the tests to follow the change.
  const mayBeMeant = [
    ...open,
    ...change.judged.filter(({ culprit }) => culprit.tests.every(isDoubted)),
  ].filter((each) => change.mayUpdate(each))
  const intended = mayBeMeant.filter((each) => open.includes(each) && each.intent.verdict === 'intended')
  const failuresOf = (judged: JudgedCulprit[]) => {
    const isOurs = isAmong(judged.flatMap(({ culprit }) => culprit.tests))
    return examination.baseline.failures.filter(({ id }) => isOurs(id) && (!isFixed(id) || isDoubted(id)))
  }
  const drafting = services.budget.atMost(services.budget.remaining * DRAFTING_SHARE)
  const isUpdated = isAmong(
    proposalsIn(causes).flatMap(({ kind, verdict }) => (kind === 'tests' ? verdict.repaired : [])),
  )
  const update = await proposeUpdate(
    (intended.length > 0 ? intended : mayBeMeant)
      .map((each) => failuresOf([each]))
      .filter((group) => !group.every(({ id }) => isUpdated(id))),
    context,
    drafting,
  )
  if (update) yield { ...update, recommended: intended.length > 0 }
  const revert = await proposeRevert(
    failuresOf(open),
    open.flatMap(({ culprit }) => culprit.hunks),
    context,
  )
  if (revert) yield revert
}

/** Each group has the failures of one culprit, which are updated all or none. */
async function proposeUpdate(
  groups: Failure[][],
  context: RepairContext,
  budget: Budget,
): Promise<ProposalResult | undefined> {
  const { services, gate, examination } = context
  const failures = groups.flat()
  if (
    failures.length === 0 ||
    !services.settings.engines.includes('search') ||
    !examination.runner.hasProbe ||
    budget.exhausted
  )
    return undefined
  services.progress.step(
    `Updating what ${count(failures.length, 'test')} ${failures.length === 1 ? 'expects' : 'expect'}`,
  )
  const { patch, changes, left, explanation } = await draftUpdate(failures, context, budget)
  if (left.length > 0) {
    services.progress.step(`There is no simple update for ${listCode(left)}`)
    const done = groups.filter((group) => !group.some(({ id }) => left.includes(id)))
    return proposeUpdate(done, context, budget)
  }
  const verdict = await withoutRejected(
    gate.forFailures(failures, { kind: 'tests' }),
    context.checkout.memory,
  ).prove(patch)
  if (!verdict.accepted) {
    if (!services.budget.exhausted)
      services.progress.warn(`An update of the tests was refused: ${verdict.reason}.`)
    return undefined
  }
  const proposal = {
    patch: verdict.formatted ?? patch,
    engine: 'update-tests',
    explanation,
    verdict,
  } as const
  return { stage: 'proposal', kind: 'tests', recommended: false, changes, ...proposal }
}

/** Tries the culprits, then the whole of their functions, and then the whole change. */
async function proposeRevert(
  failures: Failure[],
  culprits: ChangedHunk[],
  { services, gate, examination }: RepairContext,
) {
  const change = examination.analysis?.change
  if (!change || failures.length === 0 || !services.settings.engines.includes('search')) return undefined
  const all = change.underTest.hunks
  const isInCulprit = (hunk: ChangedHunk) =>
    culprits.some(
      (each) =>
        each === hunk || (each.file === hunk.file && each.owner && each.owner.name === hunk.owner?.name),
    )
  const choices = [[...new Set(culprits)], all.filter(isInCulprit), all]
  for (const hunks of choices.filter((each, at) => each.length !== choices[at - 1]?.length)) {
    if (services.budget.exhausted) break
    const patch: Patch = revertOf(hunks)
    const verdict = await gate.forFailures(failures, { kind: 'revert' }).prove(patch)
    if (!verdict.accepted) continue
    const places = listCode([...new Set(hunks.map(({ file, line }) => `${file}:${line}`))])
    const explanation = `This reverts ${without(all, hunks).length > 0 ? 'part of the change' : 'all that the change does to the source'}, at ${places}.`
    return {
      stage: 'proposal',
      kind: 'revert',
      recommended: false,
      engine: 'revert',
      patch,
      explanation,
      verdict,
    } as const
  }
  return undefined
}
