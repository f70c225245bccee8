import { diffText } from '../core/diff.js'
import type { Acceptance, Doubt, Fix, Patch } from '../core/types.js'
import type { Report, ReportedFix } from '../report/report.js'
import type { TestRunner } from '../runner/test-runner.js'
import { loadParser } from '../source/parser.js'
import { confidenceOf, PatchGate } from '../verify/gate.js'
import { undoesChange } from '../verify/reverts.js'
import type { Examination } from './examine.js'
import type { Project } from './project.js'

/** The report, and the patch that it offers. Kept true at every step, so that an error loses nothing. */
export interface Outcome {
  report: Report
  patch?: Patch
}

const REVERTS: Doubt = {
  atMost: 'medium',
  reason: 'This undoes part of the change; if it was intended, update these tests instead.',
}

export async function withGate<T>(
  project: Project,
  { baseline, isTestCode, runner }: Examination & { runner: TestRunner },
  work: (gate: PatchGate) => Promise<T>,
): Promise<T> {
  const context = {
    ...project,
    runner,
    baseline,
    isTestCode,
    parse: await loadParser(),
    project: project.workspace.repository.project,
  }
  const gate = new PatchGate(context, { manyPatches: project.settings.command === 'repair' })
  try {
    return await work(gate)
  } finally {
    await gate.close()
  }
}

/** Adds a fix to what is offered. `patch` is the union of all the fixes, and `proof` the gate's word on it. */
export async function offer(
  fix: Fix,
  patch: Patch,
  proof: Acceptance,
  project: Project,
  outcome: Outcome,
): Promise<void> {
  const { report } = outcome
  const open = new Set(report.failures.filter(({ status }) => status === 'unfixed').map(({ id }) => id))
  const tests = proof.repaired.filter((id) => open.has(id))
  report.fixes.push(await describe(fix, tests, project))
  const repaired = new Set(tests)
  for (const failure of report.failures.filter(({ id }) => repaired.has(id))) failure.status = 'fixed'
  report.checks = proof.checks
  report.tested = { ...report.tested, ...proof.extent }
  const isLeft = report.failures.some(({ status }) => status === 'unfixed' || status === 'environment')
  report.conclusion = isLeft ? 'partial' : 'fixed'
  outcome.patch = patch
}

async function describe(
  { patch, engine, explanation, verdict }: Fix,
  tests: string[],
  { base }: Project,
): Promise<ReportedFix> {
  const undoes =
    base && (await Promise.all(patch.map(async (edit) => undoesChange(edit, await base.read(edit.path)))))
  const reverts = undoes ? undoes.includes(true) : null
  const doubts = reverts ? [REVERTS, ...verdict.doubts] : verdict.doubts
  const reasons = doubts.map(({ reason }) => reason)
  return {
    diff: diffText(patch),
    engine,
    confidence: confidenceOf(doubts),
    reverts,
    explanation,
    tests,
    doubts: reasons,
  }
}
