import { loadParser } from '../python/syntax/parser.js'
import { PatchGate } from '../verify/gate.js'
import type { Checkout } from './checkout.js'
import type { RunExamination } from './examine.js'
import type { Services } from './services.js'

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
