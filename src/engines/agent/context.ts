import type { Diagnosis } from '../../core/diagnosis.js'
import type { FixKind } from '../../core/fix-policy.js'
import type { Candidate, Observe, Patch, Rejection, TestRun, Verdict } from '../../core/types.js'
import type { Repository } from '../../workspace/repository.js'
import type { EditContext } from './edits/build-patch.js'
import type { LoopContext } from './loop.js'
import type { PackageFolders } from './tools/read/read-package.js'

/** The ways in which the model may run code. A string is shown to it as it is. */
export interface Runs {
  observe: Observe
  tests(select: readonly string[], patch: Patch): Promise<TestRun | string>
  /** Absent where the kernel cannot isolate it. */
  python?(code: string, patch: Patch): Promise<string>
}

export interface AgentContext extends LoopContext, EditContext {
  failing: string[]
  maxAttempts: number
  /** Why a fix of the source may not edit a path, if it may not. */
  protection: (path: string) => string | undefined
  runs: Runs
  packageFolders: PackageFolders
  repository: Repository
  /** From the base to the checkout. */
  change: Patch
  /** Has the gate check a patch by its kind's rules, and keeps it if it passes. */
  submit(kind: FixKind, candidate: Candidate): Promise<Verdict>
}

/** What the conversation has come to, apart from the patches that were accepted. */
export interface AgentResult {
  attempts: number
  /** The last patch that the gate refused. */
  refused?: Rejection & { explanation: string }
  diagnosis?: Diagnosis
}

export const OVER = { result: 'over' } as const

export const LONGEST_EXPLANATION = 600
