import { diffText, hunksOf } from '../core/diff.js'
import type { Doubt } from '../core/doubts.js'
import { confidenceOf } from '../core/doubts.js'
import type { Acceptance, Cause, Fix, Patch } from '../core/types.js'
import { firstPrompt } from '../engines/agent/prompt.js'
import type { Report, ReportedFailure, ReportedFix } from '../report/schema.js'
import { definitionAt, MODULE_SCOPE, placeName } from '../source/outline.js'
import { loadParser } from '../source/parser.js'
import { PatchGate } from '../verify/gate.js'
import { judgePatch } from '../verify/judge.js'
import type { GateRules } from '../verify/proof.js'
import { undoesChange } from '../verify/reverts.js'
import { brief, editContextOf } from './briefing.js'
import type { Examination, RunExamination } from './examine.js'
import { lessonFrom } from './memory.js'
import type { Opinions } from './opinions.js'
import type { Project } from './project.js'

/** The report, and the patch that it offers. Kept true at every step, so that an error loses nothing. */
export interface Outcome {
  report: Report
  patch?: Patch
}

/** The judge's share of what the agent is first told. */
const JUDGE_SCALE = 0.6

const REVERTS: Doubt = {
  code: 'reverts',
  detail: 'This undoes part of the change; if it was intended, update these tests instead.',
}

const PARTLY_TOGETHER: Doubt = {
  code: 'partial-suite',
  detail: 'Together with the other fixes, it was proven on only part of the suite.',
}

const isOpen = ({ status }: ReportedFailure) => status === 'unfixed' || status === 'environment'

export async function withGate<T>(
  project: Project,
  { baseline, roleOf, isTestCode, runner }: RunExamination,
  work: (gate: PatchGate) => Promise<T>,
): Promise<T> {
  const context = {
    ...project,
    runner,
    baseline,
    roleOf,
    isTestCode,
    parse: await loadParser(),
    project: project.workspace.repository.project,
  }
  const { command, engines } = project.settings
  const gate = new PatchGate(context, {
    manyPatches: command === 'repair' && engines.includes('search'),
    hasJudge: !!project.model,
  })
  try {
    return await work(gate)
  } finally {
    await gate.close()
  }
}

/** The gate's last stage, where there is a model. It is shown the failures, the change and the patched functions. */
export function reviewerOf(
  cause: Cause,
  examination: Examination,
  project: Project,
  newTest?: string,
): GateRules['review'] {
  const { model, index } = project
  if (!model) return undefined
  return async (patch) => {
    const edited = patch.flatMap((edit) =>
      hunksOf(edit).map(({ oldStart }) =>
        placeName({
          file: edit.path,
          function: definitionAt(index.outline(edit.path), oldStart)?.name ?? MODULE_SCOPE,
        }),
      ),
    )
    const patched = cause.suspects.filter((suspect) => edited.includes(placeName(suspect)))
    const suspects = [...new Set([...patched, ...cause.suspects.slice(0, 2)])]
    const { search } = await editContextOf(project, examination.isTestCode)
    const briefing = await brief({ ...cause, suspects }, examination, project, search)
    return judgePatch(patch, firstPrompt({ ...briefing, newTest }, search, JUDGE_SCALE), {
      ...project,
      model,
    })
  }
}

/** Adds a fix to what is offered. `patch` is the union of all the fixes, and `proof` the gate's word on it. */
export async function offer(
  fix: Fix,
  patch: Patch,
  proof: Acceptance,
  { project, examination }: { project: Project; examination: RunExamination },
  outcome: Outcome,
): Promise<void> {
  const { report } = outcome
  const { opinions, baseline } = examination
  const open = new Set(report.failures.filter(isOpen).map(({ id }) => id))
  const tests = proof.repaired.filter((id) => open.has(id))
  const isWeakerTogether = proof.extent?.complete === false && fix.verdict.extent?.complete
  const doubts = [...fix.verdict.doubts, ...(isWeakerTogether ? [PARTLY_TOGETHER] : [])]
  const repaired = new Set(tests)
  const failures = baseline.failures.filter(({ id }) => repaired.has(id))
  report.fixes.push({
    ...(await describe({ ...fix, verdict: { ...fix.verdict, doubts } }, tests, project, opinions)),
    lesson: await lessonFrom(fix.patch, failures, project),
  })
  for (const failure of report.failures.filter(({ id }) => repaired.has(id))) failure.status = 'fixed'
  report.checks = proof.checks
  report.tested = { ...report.tested, ...proof.extent }
  report.conclusion = report.failures.some(isOpen) ? 'partial' : 'fixed'
  outcome.patch = patch
  opinions?.report(report)
}

async function describe(
  { patch, engine, explanation, verdict }: Fix,
  tests: string[],
  { base, budget }: Project,
  opinions: Opinions | undefined,
): Promise<ReportedFix> {
  const undoes =
    base && (await Promise.all(patch.map(async (edit) => undoesChange(edit, await base.read(edit.path)))))
  const reverts = undoes ? undoes.includes(true) : null
  const ofTriage = (await opinions?.weighFix(tests, patch, !!reverts, budget)) ?? []
  const doubts = [...(reverts ? [REVERTS] : []), ...ofTriage, ...verdict.doubts]
  const reasons = doubts.map(({ detail }) => detail)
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
