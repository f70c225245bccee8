import type { Budget } from '../../core/budget.js'
import { spreadOut } from '../../core/collections.js'
import type {
  Comparison,
  ForcedRun,
  Forcing,
  Lab,
  Profile,
  Reaction,
  ScreenOptions,
  Steering,
} from '../../core/experiments.js'
import { addedLines, type Hunk, hunksOf, mapLine } from '../../core/patches/diff.js'
import type { FileEdit, Frame, Patch } from '../../core/types.js'
import { definitionAt, lastName } from '../../python/syntax/outline.js'
import type { Experiment } from '../../runner/events.js'
import { linesByFile } from '../../runner/run-request.js'
import type { Sieve, SieveParts } from './candidate-filter.js'

const FAILING_SAMPLE = 5
const PASSING_SAMPLE = 10
/** A test that takes longer than this part of the whole budget is left out of a sample. */
const SAMPLE_SHARE = 1 / 100

/** Inputs to try, in all, near those of the failing tests and near those of the passing ones. */
const INPUTS = { failing: 120, passing: 60 }
const MOST_HITS = { lead: 80, sample: 12 }

/** Runs that tell the search engine more than pass or fail. They take place in forks only. */
export class ForkLab implements Lab {
  constructor(
    private readonly failing: string[],
    private readonly sieve: Sieve,
    private readonly parts: SieveParts,
    private readonly budget: Budget,
  ) {}

  screen(patch: Patch, options: ScreenOptions = {}) {
    return this.sieve.screen(patch, options, this.budget)
  }

  async profile(places: readonly Frame[]): Promise<Profile | undefined> {
    const tests = this.sample(this.failing, FAILING_SAMPLE)
    const last = tests.at(-1)
    if (!last) return undefined
    const run = await this.run([], tests, { kind: 'profile', lines: linesByFile(places), last })
    return (run?.findings?.get(last) as Profile | null) ?? undefined
  }

  async force(patch: Patch, forcing: Forcing, which: 'lead' | 'sample'): Promise<ForcedRun[] | undefined> {
    const reach = this.parts.reachMap.of(patch)
    const [lead, ...others] = this.sieve.testsFor(reach).tests
    if (!lead?.includes('::') || reach.targets.length === 0) return undefined
    const tests =
      which === 'lead'
        ? [lead]
        : [...this.sample(others, FAILING_SAMPLE), ...this.sample(reach.passingOnLines, PASSING_SAMPLE)]
    const isQuick = forcing.terms.length === 0
    const experiment = { kind: 'force', most_hits: MOST_HITS[which], ...forcing } as const
    const run = tests.length > 0 ? await this.run(patch, tests, experiment, { hasty: isQuick }) : undefined
    return tests.map((test) => ({
      test,
      passed: run?.results.get(test)?.outcome === 'passed',
      ...{ count: 0, hits: [] },
      ...(run?.findings?.get(test) as Pick<ForcedRun, 'count' | 'hits'> | undefined),
    }))
  }

  async steering(patch: Patch): Promise<Steering | undefined> {
    const { context, reachMap } = this.parts
    const { coverage } = context.baseline
    const [edit, other] = patch
    const owners = new Set(edit && hunksOf(edit).map((hunk) => this.definitionOf(edit, hunk)))
    const [owner] = owners
    // A fork numbers the lines of each swapped function from where it started before.
    if (!coverage || !edit || other || !owner || owners.size > 1) return undefined
    const reach = reachMap.of(patch)
    const tests = this.sample(reach.failing, FAILING_SAMPLE)
    const byPassing = coverage.linesRunBy(edit.path, new Set(reach.passing))
    const atStake = [...coverage.linesRunBy(edit.path, new Set(tests))]
      .filter((line) => owner.bodyLine <= line && line <= owner.endLine && !byPassing.has(line))
      .flatMap((line) => mapLine(hunksOf(edit), line) ?? [])
    if (atStake.length === 0) return { bypasses: false, opens: false }
    const run = await this.run(patch, tests, { kind: 'lines', files: [edit.path] })
    const found = [...(run?.findings?.values() ?? [])] as Record<string, number[]>[]
    const reached = new Set(found.flatMap((lines) => lines[edit.path] ?? []))
    const before = new Set([...coverage.linesRun(edit.path)].map((line) => mapLine(hunksOf(edit), line)))
    const added = hunksOf(edit).flatMap(addedLines)
    const opens = [...reached].some(
      (line) => owner.bodyLine <= line && line <= owner.endLine && !before.has(line) && !added.includes(line),
    )
    return run && { opens, bypasses: atStake.some((line) => !reached.has(line)) }
  }

  async react(patch: Patch, { among, constants }: Comparison): Promise<Reaction[] | undefined> {
    const { context, trials, reachMap } = this.parts
    // Made-up inputs must not reach a database, or files that outlive the fork.
    if (trials.shared) return undefined
    const reaches = among.map((each) => reachMap.of(each))
    const failing = spreadOut([...new Set(reaches.flatMap((reach) => reach.failing))], FAILING_SAMPLE)
    const onLines = [...new Set(reaches.flatMap((reach) => reach.passingOnLines))]
    const passing = this.sample(onLines.length > 0 ? onLines : (reaches[0]?.passing ?? []), PASSING_SAMPLE)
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
      { needsImport: patch.length > 0 && reachMap.of(patch).atImport },
    )
    return (
      run &&
      tests.flatMap((test) =>
        ((run.findings?.get(test) ?? []) as Reaction[]).map((each) => ({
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
    { hasty = false, needsImport = false } = {},
  ) {
    const trial = { patch, tests, experiment, hasty, needsImport, terse: true, stopAtFailure: false }
    const run = await this.parts.trials.inFork(trial, this.budget)
    return run && !('uncompilable' in run) ? run : undefined
  }

  private sample(ids: readonly string[], most: number): string[] {
    const { limits } = this.parts.context.runner
    const usable = this.parts.trials.atHand(ids).filter((id) => id.includes('::') && !this.dies(id))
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
