import { mergePatches } from '../core/diff.js'
import type { Failure, Fix, Verdict } from '../core/types.js'
import { reportSuspects } from '../report/suspects.js'
import { mergeAlike } from '../triage/merge.js'
import { groupByCause } from './causes.js'
import { type Attempt, type EngineContext, runEngines } from './engines.js'
import { concludeWithoutFailures, examineByRunning } from './examine.js'
import { repairFromIssue } from './issue.js'
import { type Outcome, offer, withGate } from './offer.js'
import type { Project } from './project.js'
import { unrepaired } from './unrepaired.js'

/** Among many causes each still gets this part of the time that is left, or none would get enough. */
const LEAST_SHARE = 1 / 4

/** A part of the whole budget. */
const WORTH_ANOTHER_GO = 1 / 10

/** Failures that the engines have had their turn at. */
interface Setback {
  failures: Failure[]
  attempt: Attempt
}

/** Repairs one cause after another. What a fix repairs is its cause; the failures that are left are ranked anew. */
export async function repair(project: Project, outcome: Outcome): Promise<void> {
  const { report } = outcome
  const examination = await examineByRunning(project, report)
  const { baseline } = examination
  if (baseline.failures.length === 0) {
    if (project.issueText === undefined) report.conclusion = concludeWithoutFailures(baseline, report)
    else await repairFromIssue(project, examination, outcome)
    return
  }
  if (!project.base) {
    project.progress.warn(
      'There is no base to compare with, so Regreen cannot tell whether a fix undoes a change that was intended.',
    )
  }

  await withGate(project, examination, (gate) => repairCauses({ project, examination, gate }, outcome))
}

async function repairCauses(context: EngineContext, outcome: Outcome): Promise<void> {
  const { project, examination, gate } = context
  const { report } = outcome
  const setbacks: Setback[] = []
  const stillOpen = (failures: Failure[]) => {
    const fixed = new Set(report.fixes.flatMap(({ tests }) => tests))
    return failures.filter(({ id }) => !fixed.has(id))
  }
  const tryCause = async (failures: Failure[], causesLeft: number): Promise<Failure[]> => {
    const attempt = await runEngines(failures, { ...context, share: Math.max(1 / causesLeft, LEAST_SHARE) })
    report.usage.candidates += attempt.edits + attempt.patches
    if (attempt.diagnosis) report.diagnoses.push(attempt.diagnosis)
    const isOffered = attempt.fix && (await addFix(attempt.fix, context, outcome))
    // What is of interest is where the failures that are left come from, and else where the first fix lies.
    const isFirst = setbacks.length === 0 && (!isOffered || report.fixes.length === 1)
    if (isFirst && attempt.suspects.length > 0)
      report.suspects = reportSuspects(attempt.suspects, project.index)
    if (!outcome.patch) report.checks = attempt.refused?.checks ?? report.checks
    const left = stillOpen(failures)
    // The agent has had its attempts at what is left of this cause.
    const isSpent = attempt.fix?.verdict.unrepaired || attempt.diagnosis || left.length === failures.length
    if (isOffered && !isSpent) return left
    setbacks.push({ failures: left, attempt })
    return []
  }
  const tryAll = async (failures: Failure[]) => {
    for (let open = failures; open.length > 0; ) {
      const [cause = [], ...others] = groupByCause(open, examination)
      const left = await tryCause(cause, others.length + 1)
      open = stillOpen([...left, ...others.flat()])
      if (open.length > 0 && gate.engineBudget.exhausted) {
        setbacks.push({ failures: open, attempt: { suspects: [], edits: 0, patches: 0, outOfTime: true } })
        return
      }
    }
  }
  try {
    await tryAll(examination.baseline.failures)
    // Time that later causes did not need goes back to the searches that were cut short.
    const cutShort = setbacks.filter(
      ({ attempt }) =>
        attempt.outOfTime &&
        !attempt.fix &&
        !attempt.diagnosis &&
        !attempt.doubtful?.length &&
        attempt.patches === 0,
    )
    if (cutShort.length > 0 && gate.engineBudget.remaining > project.budget.total * WORTH_ANOTHER_GO) {
      for (const setback of cutShort) setbacks.splice(setbacks.indexOf(setback), 1)
      await tryAll(stillOpen(cutShort.flatMap(({ failures }) => failures)))
    }
  } finally {
    for (const { failures, attempt } of setbacks) {
      const left = stillOpen(failures)
      if (left.length === 0 || attempt.fix || attempt.diagnosis) continue
      if (attempt.outOfTime) report.stopped = 'time'
      // Where triage has a strong guess and there was nothing to try, there is nothing to add to it.
      const isExplained = left.every(({ id }) => examination.opinions?.isProbablyNoBug(id))
      if (!isExplained || attempt.edits + attempt.patches > 0)
        report.diagnoses.push(unrepaired(left, attempt, project))
    }
    examination.opinions?.weighUnrepaired(stillOpen(examination.baseline.failures))
    examination.opinions?.report(report)
    report.diagnoses = mergeAlike(report.diagnoses)
  }
}

/** Offers the fix if it holds together with those before it. Returns whether it did. */
async function addFix(fix: Fix, context: EngineContext, outcome: Outcome): Promise<boolean> {
  const { project, examination, gate } = context
  const { fixes } = outcome.report
  const union = mergePatches([outcome.patch ?? [], fix.patch])
  let proof: Verdict | undefined = fix.verdict
  if (outcome.patch) {
    const ids = new Set([...fixes.flatMap(({ tests }) => tests), ...fix.verdict.repaired])
    const repaired = examination.baseline.failures.filter(({ id }) => ids.has(id))
    proof = union && (await gate.forFailures(repaired, { fixes: fixes.length + 1 }).prove(union))
  }
  if (!union || !proof?.accepted) {
    const why =
      proof?.accepted === false
        ? `fails together with the others: ${proof.reason}`
        : 'edits the same lines as another'
    project.progress.warn(`A further fix was left out, because it ${why}.`)
    return false
  }
  await offer(fix, outcome.patch ? (proof.formatted ?? union) : union, proof, context, outcome)
  return true
}
