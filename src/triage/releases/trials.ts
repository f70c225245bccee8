import type { Budget } from '../../core/budget.js'
import type { Progress } from '../../core/progress.js'
import { listSome } from '../../core/text/words.js'
import type { Failure, TestRun } from '../../core/types.js'
import { enclosingIds, idsWith } from '../../python/test-ids.js'
import { errorOf, failureOf } from '../../python/tracebacks.js'
import type { Overlay, Overlays, Requirements } from '../../runner/python/packages/overlays.js'
import type { Release } from '../../runner/python/packages/package-index.js'

/** What some failing tests did with other releases. */
export interface Trial {
  overlay: Overlay
  run: TestRun
  /** For each failure that is gone, a test that passed in its place. */
  passed: Map<string, string>
}

/** Runs tests with other releases of some packages. */
export class Trials {
  /** Why the last requirements that could not be installed could not. */
  problem: string | undefined
  hasRun = false

  constructor(
    readonly overlays: Overlays,
    private readonly progress: Progress,
    public budget: Budget,
  ) {}

  /** Undefined if the releases cannot be installed, or the time runs out. */
  async run(requirements: Requirements, tests: readonly string[]): Promise<Trial | undefined> {
    const { budget } = this
    if (budget.exhausted) return undefined
    this.progress.status(`Trying ${listSome([...requirements].map((each) => each.join('')))}`)
    const overlay = await this.overlays.with(requirements, budget)
    if (typeof overlay === 'string') {
      this.problem = overlay
      return undefined
    }
    const run = await overlay.runner.run({ label: 'other-releases', select: tests }, budget)
    if (budget.exhausted) return undefined
    this.hasRun = true
    // A module that could not be collected is mended if it can be now, whatever some of its tests do.
    const passing = idsWith(run, 'passed')
    const passed = tests.flatMap((id) => {
      const witness =
        run.results.get(id)?.outcome !== 'failed' && passing.find((it) => enclosingIds(it).includes(id))
      return witness ? [[id, witness] as const] : []
    })
    return { overlay, run, passed: new Map(passed) }
  }

  /** The trial, if all the tests pass in it. False if one does not. */
  async passes(requirements: Requirements, tests: readonly string[]): Promise<Trial | false | undefined> {
    const trial = await this.run(requirements, tests)
    return trial && trial.passed.size === tests.length && trial
  }
}

/** Whether a test fails as it does with the installed releases. If not, those of the trial may be too old. */
export function failsAlike({ run }: Trial, { id, error }: Failure): boolean {
  const result = run.results.get(id)
  const message = result?.outcome === 'failed' && failureOf(result, { resolve: () => undefined }).message
  return !!message && errorOf(message).type === error.type
}

/**
 * Finds two neighbours of which the earlier is like the first release, and the later like the last one.
 * `isExact` is false if releases between them could not be tried.
 */
export async function bisect(
  releases: readonly Release[],
  isLikeFirst: (release: Release) => Promise<boolean | undefined>,
  budget: Budget,
): Promise<{ earlier: Release; later: Release; isExact: boolean }> {
  let open = [...releases]
  while (open.length > 2 && !budget.exhausted) {
    const inner = open.slice(1, -1)
    const choice = inner.some(({ hasWheel }) => hasWheel) ? inner.filter(({ hasWheel }) => hasWheel) : inner
    const middle = choice[Math.floor(choice.length / 2)] as Release
    const [verdict, at] = [await isLikeFirst(middle), open.indexOf(middle)]
    if (verdict !== undefined) open = verdict ? open.slice(at) : open.slice(0, at + 1)
    // One compiled release that cannot be built speaks for the others.
    else if (middle.isCompiled && !middle.hasWheel) open = open.filter((each) => !inner.includes(each))
    else open.splice(at, 1)
  }
  const [earlier, later] = [open[0], open.at(-1)] as [Release, Release]
  return { earlier, later, isExact: releases.indexOf(later) - releases.indexOf(earlier) === 1 }
}
