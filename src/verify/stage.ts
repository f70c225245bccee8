import type { Budget } from '../core/budget.js'
import type { Check, CheckName } from '../core/checks.js'
import type { Doubt } from '../core/doubts.js'
import type { RoleOf } from '../core/fix-policy.js'
import type { Progress } from '../core/progress.js'
import type { Secrets } from '../core/secrets/secrets.js'
import type { Settings } from '../core/settings.js'
import { clip, firstLine } from '../core/text/words.js'
import type { Baseline, Failure, Patch, TestResult, TestRun } from '../core/types.js'
import type { CiArtifacts } from '../evidence/ci-artifacts.js'
import type { Parse } from '../python/syntax/parser.js'
import type { TestRunner } from '../runner/test-runner.js'
import type { SourceIndex } from '../source/source-index.js'
import type { Base } from '../workspace/base.js'
import type { Workspace } from '../workspace/workspace.js'

export interface GateContext {
  workspace: Workspace
  base?: Base
  change?: {
    /** Takes the source's code back to the base. */
    revert: Patch
    /** What the author has written about it. Untrusted. */
    described: string
    /** Whether the source raised an exception that it does not mean to raise. */
    isCrash(failure: Failure): boolean
  }
  runner: TestRunner
  baseline: Baseline
  artifacts: CiArtifacts
  index: SourceIndex
  parse: Parse
  roleOf: RoleOf
  isTestCode: (path: string) => boolean
  /** The working directory, relative to the repository's root. */
  project: string
  settings: Pick<Settings, 'command' | 'protectedFiles' | 'maxPatchLines' | 'isolate' | 'workspace'>
  secrets: Secrets
  progress: Progress
  budget: Budget
}

/** What one stage of the gate found. */
export interface Finding extends Check {
  doubts?: Doubt[]
  /** An earlier stage's doubt that this finding answers. */
  settles?: Doubt['code']
  /** The test that fails. */
  failure?: TestResult
}

export const pass = (name: CheckName, detail: string, doubts: Doubt[] = []): Finding => ({
  name,
  passed: true,
  detail,
  doubts,
})
export const notRun = (name: CheckName, why: string, doubts: Doubt[] = []): Finding => ({
  ...pass(name, `not run: ${why}`, doubts),
  skipped: true,
})
export const fail = (name: CheckName, detail: string): Finding => ({ name, passed: false, detail })

export function failedTest(name: CheckName, run: TestRun, id: string, lead = ''): Finding {
  return { ...fail(name, lead + whatHappened(run, id)), failure: resultFor(run, id) }
}

/** A test with no result was stopped by another's failure, such as its module's. */
function resultFor(run: TestRun, id: string): TestResult | undefined {
  return run.results.get(id) ?? [...run.results.values()].find(({ outcome }) => outcome === 'failed')
}

/** Describes the result of a test that should have passed. */
export function whatHappened(run: TestRun, id: string): string {
  const result = resultFor(run, id)
  if (!result) return `${id} did not run`
  if (result.outcome !== 'failed') return `${id} is ${result.outcome} instead of passing`
  const why = firstLine(result.message ?? '') || (result.traceback ?? '').trimEnd().split('\n').at(-1)
  return `${result.id} fails${why ? `: ${clip(why, 200)}` : ''}`
}
