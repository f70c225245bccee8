import { hunksOf } from '../core/patches/diff.js'
import type { Cause } from '../core/types.js'
import { firstPrompt } from '../engines/agent/prompt.js'
import { definitionAt, MODULE_SCOPE, placeName } from '../python/syntax/outline.js'
import { loadParser } from '../python/syntax/parser.js'
import { judgePatch } from '../verify/checks/judge.js'
import { PatchGate } from '../verify/gate.js'
import type { GateRules } from '../verify/proof.js'
import { brief, editContextOf } from './briefing.js'
import type { Checkout } from './checkout.js'
import type { RunExamination } from './examine.js'
import type { Services } from './services.js'

/** The size of the judge's prompt, relative to the agent's first prompt. */
const JUDGE_SCALE = 0.6

/** What the stages after triage work with. */
export interface RepairContext {
  checkout: Checkout
  services: Services
  examination: RunExamination
  gate: PatchGate
}

/** The caller closes the gate, which may have started fork servers. */
export async function openGate(
  checkout: Checkout,
  services: Services,
  examination: RunExamination,
): Promise<RepairContext> {
  const { workspace, base, artifacts, index } = checkout
  const { settings, secrets, progress, budget, model } = services
  const { runner, baseline, roleOf, isTestCode } = examination
  const [parse, { project }] = [await loadParser(), workspace.repository]
  const gate = new PatchGate(
    {
      workspace,
      base,
      change: examination.analysis?.change?.forGate,
      artifacts,
      index,
      settings,
      secrets,
      progress,
      budget,
      runner,
      baseline,
      roleOf,
      isTestCode,
      parse,
      project,
    },
    { manyPatches: settings.command === 'repair' && settings.engines.includes('search'), hasJudge: !!model },
  )
  return { checkout, services, examination, gate }
}

/** The gate's last check: a model reviews the failures, the change and the patched functions. */
export function reviewerOf(
  cause: Cause,
  { checkout, services: { model, progress, budget }, examination }: RepairContext,
  newTest?: string,
): GateRules['review'] {
  if (!model) return undefined
  return async (patch) => {
    const edited = patch.flatMap((edit) =>
      hunksOf(edit).map(({ oldStart }) =>
        placeName({
          file: edit.path,
          function: definitionAt(checkout.index.outline(edit.path), oldStart)?.name ?? MODULE_SCOPE,
        }),
      ),
    )
    const patched = cause.suspects.filter((suspect) => edited.includes(placeName(suspect)))
    const suspects = [...new Set([...patched, ...cause.suspects.slice(0, 2)])]
    const { search } = await editContextOf(checkout, examination.isTestCode)
    const briefing = await brief({ ...cause, suspects }, examination, checkout, search)
    return judgePatch(patch, firstPrompt({ ...briefing, newTest }, search, JUDGE_SCALE), {
      model,
      progress,
      budget,
    })
  }
}
