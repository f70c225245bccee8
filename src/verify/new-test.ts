import { posix } from 'node:path'
import type { Budget } from '../core/budget.js'
import type { Secrets } from '../core/secrets/secrets.js'
import { clipMiddle } from '../core/text/words.js'
import type { Baseline, Patch, TestRun } from '../core/types.js'
import type { PathMapper } from '../evidence/path-mapper.js'
import { loadParser } from '../python/syntax/parser.js'
import { fileOfTest, idsWith } from '../python/test-ids.js'
import { failureOf } from '../python/tracebacks.js'
import type { TestRunner } from '../runner/test-runner.js'
import { whyAddsSecret } from './checks/secrets.js'
import { outsideAccessInTest } from './outside-access.js'

const OWN_MISTAKE = /^(NameError|UnboundLocalError|ImportError|ModuleNotFoundError)$/

export interface NewTestContext {
  runner: TestRunner
  baseline: Baseline
  paths: PathMapper
  isTestCode: (path: string) => boolean
  secrets: Secrets
  budget: Budget
}

/** Runs a test file that was written to reproduce a bug. Returns the reason as a string if it does not. */
export async function tryNewTest(
  patch: Patch,
  { runner, baseline, paths, isTestCode, secrets, budget }: NewTestContext,
): Promise<TestRun | string> {
  const path = patch[0]?.path ?? ''
  const secret = whyAddsSecret(patch, secrets)
  if (secret) return secret
  const access = outsideAccessInTest(patch, await loadParser())
  if (access) return `${access}; a test must make its own inputs, as with tmp_path and monkeypatch`
  const syntaxError = await runner.syntaxError(patch, budget)
  if (syntaxError) return `it does not compile: ${syntaxError}`

  // Test ids are relative to pytest's root directory, which is derived from a known test.
  const known = fileOfTest(baseline.collected[0] ?? '')
  const root = paths.resolveRelative(known)?.slice(0, -known.length) ?? ''
  const select = [posix.relative(`/${root}`, `/${path}`)]
  const run = await runner.run({ label: 'new-test', patch, select, trace: 'streamed' }, budget)
  const failing = idsWith(run, 'failed')
  if (run.results.size === 0) return "no test in it was run; write it in the style of the project's own tests"
  if (failing.length === 0) return 'it passes on the code as it is'
  for (const result of [...run.results.values()].filter(({ outcome }) => outcome === 'failed')) {
    const { id, error, traceback, frames } = failureOf(result, paths)
    const runsSource = run.coverage?.files.some(
      (file) => !isTestCode(file) && run.coverage?.testsRunning(file).has(id),
    )
    const isInSource = frames.some(({ file }) => !isTestCode(file))
    if (!id.includes('::') || !runsSource || (OWN_MISTAKE.test(error.type) && !isInSource)) {
      return `it fails through a mistake of its own, or without running the project's code:\n${clipMiddle(traceback, 1500)}`
    }
  }
  const again = await runner.run({ label: 'new-test', patch, select }, budget)
  if (idsWith(again, 'failed').join() !== failing.join()) return 'it does not fail every time'
  runner.limits.learn(run.results.values())
  return run
}
