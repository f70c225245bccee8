import type { Budget } from '../../core/budget.js'
import { without } from '../../core/collections.js'
import { count, listCode } from '../../core/text/words.js'
import type { Patch, TestRun } from '../../core/types.js'
import { notPassed } from '../../python/test-ids.js'
import type { ForkPool } from '../../runner/forks/fork-pool.js'
import { repeat } from '../../runner/repeat.js'
import type { RunRequest } from '../../runner/run-request.js'
import { type Finding, fail, failedTest, type GateContext, pass } from '../stage.js'
import type { AffectedTests } from './test-impact.js'

/** If no failing test runs the edited lines, this many are tried in case one is repaired. */
const MOST_GUESSES = 100

/** The share of the total time for the affected tests here. Those that do not fit run with the suite. */
const AFFECTED_SHARE = 1 / 30

const FLAKY_RERUNS = 3

/** Some tests are repaired. That is doubtful if others that use the same code are not. */
function passedTargets(run: TestRun, repaired: string[], left: string[], impact: AffectedTests): Finding {
  const finding = pass('targets', `${count(repaired.length, 'failing test')} now passing`)
  const due = new Set(left.length > 0 ? [...impact.targets, ...impact.failingReaders()] : [])
  const missed = left.filter((id) => due.has(id))
  if (!missed[0]) return finding
  const detail = `The patched lines are also used by ${listCode(missed)}, still failing.`
  return { ...finding, doubts: [{ code: 'targets-still-fail', detail }], failure: run.results.get(missed[0]) }
}

/** The quick test runs of the gate: the failing tests, then the passing tests that cover the edit. */
export class QuickTests {
  /** How many patches each test has rejected. The likeliest to fail runs first. */
  private readonly rejections = new Map<string, number>()
  /** Passing tests that only a run of the suite found broken. Later patches are tried on them at once. */
  private readonly broken = new Set<string>()
  /** Whether a passing test also passes, unpatched, when run without the rest of the suite. */
  private readonly passesAlone = new Map<string, boolean>()

  constructor(
    private readonly context: GateContext,
    private readonly pool: ForkPool,
  ) {}

  /** Runs the failing tests, and also returns those that now pass. */
  async targets(
    patch: Patch,
    impact: AffectedTests,
    budget: Budget,
  ): Promise<{ finding: Finding; repaired: string[] }> {
    const isGuess = impact.targets.length === 0
    const tests = isGuess ? impact.failing.slice(0, MOST_GUESSES) : this.likeliestFirst(impact.targets)
    if (tests.length === 0)
      return {
        finding: fail('targets', 'no failing test runs the code that the patch changes'),
        repaired: [],
      }
    const run = await this.context.runner.run(
      { process: 'fastest', patch, select: tests, stopAtFailure: !isGuess, needsImport: impact.atImport },
      budget,
    )
    if (run.uncompilable) return { finding: fail('compile', run.uncompilable), repaired: [] }
    const failed = notPassed(run, tests)
    const repaired = tests.filter((id) => !failed.includes(id))
    if (!failed[0] || (isGuess && repaired.length > 0))
      return { finding: passedTargets(run, repaired, failed, impact), repaired }
    this.noteRejection(failed[0])
    return { finding: failedTest('targets', run, failed[0]), repaired: [] }
  }

  /** Like `targets`, for a patch that need repair only some of the tests that run its lines. */
  async someTargets(
    patch: Patch,
    impact: AffectedTests,
    budget: Budget,
  ): Promise<{ finding: Finding; repaired: string[] }> {
    const [first] = impact.failing
    if (!first) return this.targets(patch, impact, budget)
    const run = await this.context.runner.run({ label: 'targets', patch, select: impact.failing }, budget)
    const left = notPassed(run, impact.failing)
    const repaired = without(impact.failing, left)
    if (repaired.length === 0) return { finding: failedTest('targets', run, first), repaired }
    return { finding: passedTargets(run, repaired, left, impact), repaired }
  }

  async affected(
    patch: Patch,
    impact: AffectedTests,
    budget: Budget,
    options: Pick<RunRequest, 'terse' | 'shortTimeout'> = {},
  ): Promise<Finding> {
    // Without the probe, the `targets` stage already ran the whole suite.
    if (!this.context.runner.hasProbe) return pass('affected', 'run with the whole suite')
    for (;;) {
      const usable = this.pool
        .runnableWarm([...new Set([...this.broken, ...impact.passing])])
        .filter((id) => this.passesAlone.get(id) !== false)
      const tests = this.context.runner.limits.fitting(
        this.likeliestFirst(usable),
        budget.total * AFFECTED_SHARE,
      )
      if (tests.length === 0)
        return pass(
          'affected',
          impact.passing.length > 0
            ? 'left to the run of the suite'
            : 'no passing test runs the changed code',
        )
      const request: RunRequest = {
        ...options,
        process: 'fastest',
        stopAtFailure: true,
        needsImport: impact.atImport,
      }
      const run = await this.context.runner.run({ ...request, patch, select: tests }, budget)
      if (run.uncompilable) return fail('compile', run.uncompilable)
      const [failed] = notPassed(run, tests)
      if (!failed) return pass('affected', `${count(tests.length, 'test')} of the changed code still passing`)
      const upToIt = tests.slice(0, tests.indexOf(failed) + 1)
      const runAgain = (tried: Patch) =>
        this.context.runner.run({ ...request, shortTimeout: false, patch: tried, select: upToIt }, budget)
      const isKnown = this.passesAlone.has(failed)
      if (!isKnown && !budget.exhausted) {
        const unpatched = await runAgain([])
        const [alsoFails] = notPassed(unpatched, upToIt)
        this.passesAlone.set(alsoFails ?? failed, !alsoFails)
        if (alsoFails) continue
      }
      // A flaky test is left to the suite stage, which investigates it. While filtering, rerun it only once.
      // One that has no result was not even collected, and would not be in any rerun.
      const result = run.results.get(failed)
      const times = !result || result.death ? 0 : options.terse ? Number(!isKnown) : FLAKY_RERUNS
      const tallyOf = await repeat([failed], { times, until: 'passed', run: () => runAgain(patch) }, budget)
      if (tallyOf(failed).failed < times && !budget.exhausted) {
        this.passesAlone.set(failed, false)
        continue
      }
      this.noteRejection(failed)
      return failedTest('affected', run, failed)
    }
  }

  noteBroken(id: string): void {
    if (this.context.baseline.results.get(id)?.outcome !== 'passed') return
    this.broken.add(id)
    this.noteRejection(id)
  }

  private noteRejection(id: string): void {
    this.rejections.set(id, (this.rejections.get(id) ?? 0) + 1)
  }

  private likeliestFirst(ids: readonly string[]): string[] {
    return ids.toSorted((a, b) => (this.rejections.get(b) ?? 0) - (this.rejections.get(a) ?? 0))
  }
}
