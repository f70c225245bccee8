import type { Budget } from '../../core/budget.js'
import { getOrAdd, groupBy, without } from '../../core/collections.js'
import { NOTHING_REPAIRED, type Screened, type ScreenOptions } from '../../core/experiments.js'
import { hunksOf } from '../../core/patches/diff.js'
import type { Failure, Patch, TestRun } from '../../core/types.js'
import { fileOfTest, notPassed } from '../../python/test-ids.js'
import type { ForkPool } from '../../runner/forks/fork-pool.js'
import type { RunRequest } from '../../runner/run-request.js'
import { checkPaths, type Protection } from '../checks/paths.js'
import { checkSize } from '../checks/size.js'
import { Findings } from '../findings.js'
import { fail, failedTest, type GateContext, pass } from '../stage.js'
import type { QuickTests } from './quick-tests.js'
import type { AffectedTests, TestImpact } from './test-impact.js'

/** If a cause has more failing tests than this, only the full proof runs the rest. */
const MOST_TARGETS = 40
const MOST_LEADS = 3

export interface FilterParts {
  context: GateContext
  pool: ForkPool
  quickTests: QuickTests
  testImpact: TestImpact
  protection: Protection
  /** A resumed search starts from the top, and need not repeat these experiments. */
  earlierRuns: Map<string, TestRun>
}

/** Failures with the same error at the same line are assumed to respond alike to a patch. */
const signatureOf = ({ error, frames }: Failure) => JSON.stringify([error.type, frames.at(-1)])

/** How alike the sides of a failed comparison are, as the probe's terse.py words it. NaN if that is unknown. */
const likenessIn = ({ results }: TestRun, id: string) =>
  Number(/\[(\d+)% alike\]/.exec(results.get(id)?.message ?? '')?.[1])

/** Runs the gate's quick stages on many candidates, and reports how close a rejected one came. */
export class CandidateFilter {
  private readonly failures: Map<string, Failure>
  private readonly unpatched = new Map<string, Promise<TestRun>>()
  private readonly linesRun = new Map<string, number>()
  private readonly ordered = new WeakMap<AffectedTests, { tests: string[]; leads: string[] }>()
  /** A resumed search starts from the top, and need not test these candidates again. */
  private readonly known = new Map<string, Screened>()

  constructor(
    failures: readonly Failure[],
    private readonly parts: FilterParts,
  ) {
    this.failures = new Map(failures.map((failure) => [failure.id, failure]))
  }

  async screen(patch: Patch, options: ScreenOptions, budget: Budget): Promise<Screened> {
    const key = JSON.stringify([options, patch.map((edit) => [edit.path, hunksOf(edit)])])
    const screened = this.known.get(key) ?? (await this.runStages(patch, options, budget))
    // One that passes may yet fail a test that the proof of another has pointed out.
    if (!budget.exhausted && !screened.verdict.accepted) this.known.set(key, screened)
    return screened
  }

  /** The failing tests that the patch can affect. `leads` has one for each way in which they fail. */
  testsFor(impact: AffectedTests): { tests: string[]; leads: string[] } {
    const known = this.ordered.get(impact)
    if (known) return known
    const nearest = impact.targets.length > 0 ? impact.targets : impact.failing
    const smallestFirst = this.smallestFirst(nearest.slice(0, 10 * MOST_TARGETS))
    const kinds = groupBy(smallestFirst, (id) => signatureOf(this.failures.get(id) as Failure))
    const leads = [...kinds.values()].flatMap((ids) => ids.slice(0, 1)).slice(0, MOST_LEADS)
    const tests = [...new Set([...leads, ...smallestFirst, ...impact.failing])].slice(0, MOST_TARGETS)
    this.ordered.set(impact, { tests, leads })
    return { tests, leads }
  }

  private async runStages(patch: Patch, options: ScreenOptions, budget: Budget): Promise<Screened> {
    const { quickTests, testImpact, protection, context } = this.parts
    const findings = new Findings()
    const end = (known: Partial<Screened> = {}): Screened => ({
      ...NOTHING_REPAIRED,
      ...known,
      verdict: findings.verdict(known.repaired ?? []),
    })
    const mostLines = options.targetsOnly ? Number.POSITIVE_INFINITY : context.settings.maxPatchLines
    if (!findings.add(checkPaths(patch, protection)) || !findings.add(checkSize(patch, mostLines)))
      return end()
    const impact = testImpact.of(patch)
    const { tests, leads } = this.testsFor(impact)
    const lead = options.lead ?? leads[0]
    if (!lead) {
      findings.add(fail('targets', 'no failing test runs the code that the patch changes'))
      return end()
    }

    const all = [...new Set([lead, ...tests])]
    // If the tests run the edited lines themselves, a warm fork is rarely wrong, and much faster.
    const needsImport = impact.atImport && (!!options.fullTimeout || impact.targets.length === 0)
    const request: RunRequest = {
      process: 'fastest',
      patch,
      select: all,
      needsImport,
      stopAtFailure: true,
      terse: true,
      shortTimeout: !options.fullTimeout,
    }
    const first = await context.runner.run(request, budget)
    if (first.uncompilable) {
      findings.add(fail('compile', first.uncompilable))
      return end()
    }
    if (notPassed(first, [lead]).length > 0) {
      findings.add(failedTest('targets', first, lead))
      const timedOut = first.results.get(lead)?.death === 'timeout'
      const unsure = timedOut ? 'timeout' : impact.atImport && first.wasWarm ? 'import' : undefined
      return end({
        left: all,
        advanced: this.hasAdvanced(first, lead, patch),
        closer: likenessIn(first, lead) > likenessIn(await this.unpatchedRun(lead, budget), lead),
        unsure: options.fullTimeout ? undefined : unsure,
        otherLeads: leads.filter((id) => id !== lead),
      })
    }

    const again =
      notPassed(first, all).length > 0 &&
      (await context.runner.run(
        { ...request, needsImport: impact.atImport, stopAtFailure: false, shortTimeout: false },
        budget,
      ))
    const run = again || first
    const left = notPassed(run, all)
    const repaired = without(all, left)
    // A failing test stops early, so it may need far longer to pass than the baseline shows.
    context.runner.limits.learn(repaired.flatMap((id) => run.results.get(id) ?? []))
    // A name that is still undefined for some tests has only been stepped around for the others.
    const undefinedIn = (id: string) => /^NameError.*/.exec(this.failures.get(id)?.message ?? '')?.[0] ?? id
    const isDue = (id: string) =>
      impact.targets.includes(id) || repaired.map(undefinedIn).includes(undefinedIn(id))
    const [missed] = repaired.includes(lead) ? left.filter(isDue) : [lead]
    findings.add(missed ? failedTest('targets', run, missed) : pass('targets', 'the failing tests pass'))
    if (options.targetsOnly || repaired.length === 0) return end({ repaired, left })
    // Re-importing and running every test costs as much as hundreds of candidates, so only the proof does it.
    const inside = { ...impact, passing: impact.passingInside, atImport: false }
    const mayBeWarm = first.wasWarm && inside.passing.length > 0
    const affected = await quickTests.affected(patch, mayBeWarm ? inside : impact, budget, {
      terse: true,
      shortTimeout: request.shortTimeout,
    })
    const harmless = findings.add(affected)
    const unsure = request.shortTimeout && affected.failure?.death === 'timeout' ? 'timeout' : undefined
    // One bug fails many assertions, so failed assertions count as another bug only in another file.
    const kindOf = (id: string) => {
      const failure = this.failures.get(id) as Failure
      return failure.frames.length > 1 ? signatureOf(failure) : fileOfTest(id)
    }
    const leavesOtherFaults = left.every((id) => !repaired.map(kindOf).includes(kindOf(id)))
    return end({ repaired, left, harmless, leavesOtherFaults, unsure })
  }

  private unpatchedRun(id: string, budget: Budget): Promise<TestRun> {
    const request: RunRequest = { process: 'fork', select: [id], terse: true, shortTimeout: true }
    return getOrAdd(this.unpatched, id, () => this.parts.context.runner.run(request, budget))
  }

  private hasAdvanced(run: TestRun, id: string, patch: Patch): boolean {
    const { frames, message } = this.failures.get(id) as Failure
    const { traceback = '', message: now } = run.results.get(id) ?? {}
    const lines = [...traceback.matchAll(/^(.+):(\d+):$/gm)].map(([, file, line]) => ({
      file,
      line: Number(line),
    }))
    if (!frames[0] || lines[0]?.file !== frames[0].file) return false
    if (lines[0].line !== frames[0].line) return lines[0].line > frames[0].line
    const keepsLines = patch.flatMap(hunksOf).every(({ added, removed }) => added.length === removed.length)
    return keepsLines && frames.length > 1 && now === message && lines.at(-1)?.line !== frames.at(-1)?.line
  }

  /** Sorts by executed lines rather than seconds, so that the order is deterministic. */
  private smallestFirst(tests: string[]): string[] {
    const { coverage } = this.parts.context.baseline
    const unknown = tests.filter((id) => !this.linesRun.has(id))
    if (coverage && unknown.length > 0)
      for (const [id, size] of coverage.sizesOf(unknown)) this.linesRun.set(id, size)
    return tests.sort((a, b) => (this.linesRun.get(a) ?? 0) - (this.linesRun.get(b) ?? 0))
  }
}
