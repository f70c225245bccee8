import type { Budget } from '../../core/budget.js'
import { spreadOut } from '../../core/collections.js'
import type {
  CallResult,
  Comparison,
  EvaluatedRun,
  Evaluation,
  Experiments,
  ForcedRun,
  Forcing,
  Profile,
  ScreenOptions,
  Steering,
} from '../../core/experiments.js'
import { shortHash } from '../../core/hash.js'
import { addedLines, type Hunk, hunksOf, mapLine } from '../../core/patches/diff.js'
import type { FileEdit, Frame, Patch } from '../../core/types.js'
import { definitionAt, lastName } from '../../python/syntax/outline.js'
import type { Experiment } from '../../runner/events.js'
import { linesByFile } from '../../runner/run-request.js'
import type { CandidateFilter, FilterParts } from './candidate-filter.js'

const FAILING_SAMPLE = 5
const PASSING_SAMPLE = 10
/** A test that takes more than this share of the total time is left out of a sample. */
const SAMPLE_SHARE = 1 / 100

/** How many inputs to try in total, near the failing tests' inputs and near the passing tests'. */
const INPUTS = { failing: 120, passing: 60 }
const EVALUATED = { failing: 3, passing: 4, hits: 8 }
const MOST_HITS = { lead: 80, sample: 12 }

/** Runs that give the search engine more than pass or fail. They run only in forks. */
export class ForkExperiments implements Experiments {
  constructor(
    private readonly failing: string[],
    private readonly filter: CandidateFilter,
    private readonly parts: FilterParts,
    private readonly budget: Budget,
  ) {}

  screen(patch: Patch, options: ScreenOptions = {}) {
    return this.filter.screen(patch, options, this.budget)
  }

  async profile(places: readonly Frame[], mentioned: string): Promise<Profile | undefined> {
    const tests = this.sample(this.failing, FAILING_SAMPLE)
    const last = tests.at(-1)
    if (!last) return undefined
    const run = await this.run([], tests, { kind: 'profile', lines: linesByFile(places), last, mentioned })
    return (run?.findings?.get(last) as Profile | null) ?? undefined
  }

  async force(patch: Patch, forcing: Forcing, which: 'lead' | 'sample'): Promise<ForcedRun[] | undefined> {
    const impact = this.parts.testImpact.of(patch)
    const [lead, ...others] = this.filter.testsFor(impact).tests
    if (!lead?.includes('::') || impact.targets.length === 0) return undefined
    const tests =
      which === 'lead'
        ? [lead]
        : [...this.sample(others, FAILING_SAMPLE), ...this.sample(impact.passingOnLines, PASSING_SAMPLE)]
    const isQuick = forcing.terms.length === 0
    const experiment = { kind: 'force', most_hits: MOST_HITS[which], ...forcing } as const
    const run =
      tests.length > 0 ? await this.run(patch, tests, experiment, { shortTimeout: isQuick }) : undefined
    return tests.map((test) => ({
      test,
      passed: run?.results.get(test)?.outcome === 'passed',
      ...{ count: 0, hits: [] },
      ...(run?.findings?.get(test) as Pick<ForcedRun, 'count' | 'hits'> | undefined),
    }))
  }

  async evaluate(patch: Patch, evaluation: Evaluation): Promise<EvaluatedRun[] | undefined> {
    const impact = this.parts.testImpact.of(patch)
    // The terms call the project's functions, which must not reach a database.
    if (this.parts.pool.shared || impact.targets.length === 0) return undefined
    const failing = this.sample(this.filter.testsFor(impact).tests, EVALUATED.failing)
    const tests = [...failing, ...this.sample(impact.passingOnLines, EVALUATED.passing)]
    const run = await this.run(patch, tests, { kind: 'evaluate', most_hits: EVALUATED.hits, ...evaluation })
    return tests.flatMap((test) => {
      const found = run?.findings?.get(test) as EvaluatedRun | undefined
      return found?.hits ? { ...found, isFailing: failing.includes(test) } : []
    })
  }

  async steering(patch: Patch): Promise<Steering | undefined> {
    const { context, testImpact } = this.parts
    const { coverage } = context.baseline
    const [edit, other] = patch
    const owners = new Set(edit && hunksOf(edit).map((hunk) => this.definitionOf(edit, hunk)))
    const [owner] = owners
    // Edits to one function only: a fork numbers a swapped function's lines from its old start.
    if (!coverage || !edit || other || !owner || owners.size > 1) return undefined
    const impact = testImpact.of(patch)
    const tests = this.sample(impact.failing, FAILING_SAMPLE)
    const byPassing = coverage.linesRunBy(edit.path, new Set(impact.passing))
    const onlyByFailing = [...coverage.linesRunBy(edit.path, new Set(tests))]
      .filter((line) => owner.bodyLine <= line && line <= owner.endLine && !byPassing.has(line))
      .flatMap((line) => mapLine(hunksOf(edit), line) ?? [])
    if (onlyByFailing.length === 0) return { bypasses: false, opens: false }
    const run = await this.run(patch, tests, { kind: 'lines', files: [edit.path] })
    const found = [...(run?.findings?.values() ?? [])] as Record<string, number[]>[]
    const reached = new Set(found.flatMap((lines) => lines[edit.path] ?? []))
    const before = new Set([...coverage.linesRun(edit.path)].map((line) => mapLine(hunksOf(edit), line)))
    const added = hunksOf(edit).flatMap(addedLines)
    const opens = [...reached].some(
      (line) => owner.bodyLine <= line && line <= owner.endLine && !before.has(line) && !added.includes(line),
    )
    return run && { opens, bypasses: onlyByFailing.some((line) => !reached.has(line)) }
  }

  async replayCalls(patch: Patch, { among, constants }: Comparison): Promise<CallResult[] | undefined> {
    const { context, pool, testImpact } = this.parts
    // Generated inputs must not reach a database, or files that outlive the fork.
    if (pool.shared) return undefined
    const impacts = among.map((each) => testImpact.of(each))
    const failing = spreadOut([...new Set(impacts.flatMap((impact) => impact.failing))], FAILING_SAMPLE)
    const onLines = [...new Set(impacts.flatMap((impact) => impact.passingOnLines))]
    const passing = this.sample(onLines.length > 0 ? onLines : (impacts[0]?.passing ?? []), PASSING_SAMPLE)
    const inputs = Object.fromEntries([
      ...failing.map((id) => [id, Math.ceil(INPUTS.failing / failing.length)]),
      ...passing.map((id) => [id, Math.ceil(INPUTS.passing / passing.length)]),
    ])
    const tests = Object.keys(inputs).filter(
      (id) => id.includes('::') && (patch.length > 0 || !this.dies(id)),
    )
    if (tests.length === 0) return undefined
    const run = await this.run(
      patch,
      tests,
      {
        kind: 'behaviour',
        functions: among.flatMap((each) => this.functionsEditedBy(each)),
        test_files: context.index.files.filter(context.isTestCode),
        inputs,
        constants,
      },
      { needsImport: patch.length > 0 && testImpact.of(patch).atImport },
    )
    return (
      run &&
      tests.flatMap((test) =>
        ((run.findings?.get(test) ?? []) as CallResult[]).map((each) => ({
          ...each,
          ofFailingTest: failing.includes(test),
        })),
      )
    )
  }

  private async run(
    patch: Patch,
    tests: string[],
    experiment: Experiment,
    { shortTimeout = false, needsImport = false } = {},
  ) {
    const request = { patch, select: tests, experiment, shortTimeout, needsImport, terse: true }
    const key = shortHash({ ...request, patch: patch.map((edit) => [edit.path, hunksOf(edit)]) }, 20)
    const { context, earlierRuns } = this.parts
    const run =
      earlierRuns.get(key) ?? (await context.runner.run({ ...request, process: 'fork' }, this.budget))
    if (!this.budget.exhausted) earlierRuns.set(key, run)
    return run.results.size > 0 ? run : undefined
  }

  private sample(ids: readonly string[], most: number): string[] {
    const { limits } = this.parts.context.runner
    const usable = this.parts.pool.runnableWarm(ids).filter((id) => id.includes('::') && !this.dies(id))
    const sample = spreadOut(usable, most)
    return sample.filter(
      (id, at) => at === 0 || limits.fitting([id], this.budget.total * SAMPLE_SHARE).length > 0,
    )
  }

  private dies(id: string): boolean {
    return this.parts.context.baseline.results.get(id)?.death !== undefined
  }

  private functionsEditedBy(patch: Patch): [string, string][] {
    return patch.flatMap((edit) =>
      hunksOf(edit).map((hunk): [string, string] => [
        edit.path,
        lastName(this.definitionOf(edit, hunk)?.name ?? '*'),
      ]),
    )
  }

  /** The function that a hunk is in. */
  private definitionOf({ path }: FileEdit, { oldStart, removed }: Hunk) {
    const lines = removed.length > 0 ? [oldStart] : [oldStart, oldStart - 1]
    return lines
      .map((line) => definitionAt(this.parts.context.index.outline(path), line))
      .find((definition) => definition && definition.kind !== 'class')
  }
}
