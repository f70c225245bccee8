import { mergePatches } from '../core/diff.js'
import type { Diagnosis, Failure, Fix, Verdict } from '../core/types.js'
import { count } from '../core/words.js'
import { reportSuspects } from '../report/suspects.js'
import { type Attempt, type EngineContext, runEngines } from './engines.js'
import { concludeWithoutFailures, examineByRunning } from './examine.js'
import { repairFromIssue } from './issue.js'
import { type Outcome, offer, withGate } from './offer.js'
import type { Project } from './project.js'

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

  await withGate(project, examination, async (gate) => {
    const context = { project, examination, gate }
    for (let open: Failure[] | undefined = baseline.failures; open?.length; ) {
      const attempt = await runEngines(open, context)
      // After a fix, what is of interest is where the failures that are left come from.
      if (attempt.suspects.length > 0 && !(outcome.patch && attempt.fix))
        report.suspects = reportSuspects(attempt.suspects, project.index)
      report.usage.candidates += attempt.edits + attempt.patches
      if (attempt.diagnosis) report.diagnoses.push(attempt.diagnosis)
      if (!attempt.fix) {
        if (attempt.outOfTime) report.stopped = 'time'
        if (!outcome.patch) report.checks = attempt.refused?.checks ?? []
        if (!attempt.diagnosis) report.diagnoses.push(unrepaired(open, attempt, project))
        return
      }
      open = await addFix(attempt.fix, open, context, outcome)
      // The agent has had its attempts at what is left of this cause.
      if (attempt.fix.verdict.unrepaired || attempt.diagnosis) return
    }
  })
}

/** Offers the fix if it holds together with those before it, and returns the failures that are left. */
async function addFix(
  fix: Fix,
  open: Failure[],
  { project, examination, gate }: EngineContext,
  outcome: Outcome,
): Promise<Failure[] | undefined> {
  const union = mergePatches([outcome.patch ?? [], fix.patch])
  let proof: Verdict | undefined = fix.verdict
  if (outcome.patch) {
    const repaired = examination.baseline.failures.filter(
      (failure) => !open.includes(failure) || fix.verdict.repaired.includes(failure.id),
    )
    proof =
      union && (await gate.forFailures(repaired, { fixes: outcome.report.fixes.length + 1 }).prove(union))
  }
  if (!union || !proof?.accepted) {
    const why =
      proof?.accepted === false
        ? `fails together with the others: ${proof.reason}`
        : 'edits the same lines as another'
    project.progress.warn(`A further fix was left out, because it ${why}.`)
    return undefined
  }
  await offer(fix, union, proof, project, outcome)
  const repaired = new Set(proof.repaired)
  return open.filter(({ id }) => !repaired.has(id))
}

function unrepaired(
  failures: Failure[],
  { suspects, edits, patches, outOfTime }: Attempt,
  { model }: Project,
): Diagnosis {
  const tests = failures.map(({ id }) => id)
  const failing = count(tests.length, 'failing test')
  if (suspects.length === 0 && patches === 0) {
    return {
      kind: 'no-suspect',
      tests,
      summary: `Regreen saw ${failing} run none of the source that it may change.`,
      remedy: 'Look at the tests themselves, their data and the environment, and at protected-files.',
    }
  }
  const tried = [edits > 0 && count(edits, 'single edit'), patches > 0 && `${patches} of the model's patches`]
    .filter(Boolean)
    .join(' and ')
  const when = outOfTime ? ' before the time ran out' : ''
  const further = outOfTime
    ? ', or raise max-minutes'
    : model
      ? ''
      : '. With an api-key or a base-url, a model also tries larger patches'
  return {
    kind: 'not-repaired',
    tests,
    summary: tried
      ? `Regreen tried ${tried} for ${failing}${when}, and none held.`
      : `Regreen had no patch to try for ${failing}${when}.`,
    remedy: `Start from the suspects${further}.`,
  }
}
