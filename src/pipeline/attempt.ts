import type { Diagnosis } from '../core/diagnosis.js'
import type { Doubt } from '../core/doubts.js'
import type { Settings } from '../core/settings.js'
import type { ChangedLines, Failure, Fix, Suspect } from '../core/types.js'
import type { Effort, ProposalResult } from '../report/results.js'
import type { RepairContext } from './gate.js'
import type { ReleaseRepair } from './releases/release-repair.js'

/** The result of running the engines on one cause. */
export interface Attempt extends Effort {
  fix?: Fix
  /** The model's patches of other kinds. */
  proposals?: ProposalResult[]
  /** The model's diagnosis. */
  diagnosis?: Diagnosis
  /** No fix was searched for, because the change looks meant to fail these tests. */
  isMeant?: boolean
  /** Ranked again with the results of the search's test runs. */
  suspects: Suspect[]
  /** What the search has found out, for the model. */
  leads?: string[]
}

export interface EngineContext extends RepairContext {
  /** The test that was written from an issue. The search is skipped, since it would overfit that test. */
  newTest?: string
  /** The share of the engines' remaining time that this cause may take. Defaults to all of it. */
  share?: number
  /** Defaults to those that the options allow. */
  engines?: Settings['engines']
  /** Nothing else needs time any more, so the search may use all of it, and try unlikely edits. */
  isLastRound?: boolean
  releases?: ReleaseRepair
  /** What has been proposed so far, which the model may improve on. */
  proposed?: ProposalResult[]
}

/** The model, if it may write patches and still answers. */
export const agentModelOf = ({ services, engines = services.settings.engines }: EngineContext) =>
  engines.includes('agent') && services.model?.isAvailable ? services.model : undefined

/** The fix as the gate has formatted it, with further doubts. */
export const asProven = ({ verdict, ...fix }: Fix, doubts: Doubt[] = []): Fix => ({
  ...fix,
  patch: verdict.formatted ?? fix.patch,
  verdict: { ...verdict, doubts: [...verdict.doubts, ...doubts] },
})

export function editableSuspects(
  failures: Failure[],
  { examination, gate }: RepairContext,
  flips?: ChangedLines,
): Suspect[] {
  return examination.suspectsFor(failures, flips).filter(({ file }) => !gate.protection(file))
}
