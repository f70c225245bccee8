import { readPatchFile } from '../workspace/patch-file.js'
import { concludeWithoutFailures, examineByRunning } from './examine.js'
import { type Outcome, offer, reviewerOf, withGate } from './offer.js'
import type { Project } from './project.js'

/** Puts somebody else's patch through the gate. */
export async function verify(project: Project, outcome: Outcome): Promise<void> {
  const { report } = outcome
  const { workspace, settings, budget } = project
  const patch = readPatchFile(workspace.repository, settings.patch ?? '')
  if ('forbidden' in patch) {
    report.checks = [{ name: 'paths', passed: false, detail: patch.forbidden }]
    report.conclusion = 'rejected'
    return
  }
  const examination = await examineByRunning(project, report)
  const { baseline } = examination
  if (baseline.failures.length === 0) {
    report.conclusion = concludeWithoutFailures(baseline, report)
    const which = examination.runner.leftOut.tests.length > 0 ? 'test that can run in the sandbox' : 'test'
    project.progress.warn(`The patch was not judged, because no ${which} fails steadily without it.`)
    return
  }
  project.progress.step('Putting the patch through the gate')
  report.usage.candidates = 1
  const { failures } = baseline
  const review = reviewerOf({ failures, suspects: examination.suspectsFor(failures) }, examination, project)
  const verdict = await withGate(project, examination, (gate) =>
    gate.forFailures(failures, { review }).prove(patch),
  )
  if (verdict.accepted) {
    const explanation = 'The patch that was given to verify.'
    await offer(
      { patch, engine: 'external', explanation, verdict },
      patch,
      verdict,
      { project, examination },
      outcome,
    )
  } else if (!budget.exhausted) {
    // A proof that was cut short says nothing against the patch.
    report.checks = verdict.checks
    report.conclusion = 'rejected'
  }
}
