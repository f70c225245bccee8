import type { TestResult, TestRun } from '../../core/types.js'
import { enclosingIds } from '../../python/test-ids.js'
import type { Results } from './differences.js'

/** What a test needs that patched code does not get. */
export type Need = 'network' | 'files'

export interface LeftOutTest {
  id: string
  need: Need
  /** Its result without a patch: with what it needs if that has been seen, and else in the sandbox. */
  result: TestResult
  /** Whether it fails when it has what it needs. Undefined if nobody has seen that. */
  fails?: boolean
}

/** The tests that cannot run in the sandbox. No run after the first holds them. */
export class LeftOut {
  readonly tests: LeftOutTest[] = []
  /** Ids of tests, or of the modules and folders that hold them. */
  private readonly ids = new Set<string>()
  private collected = 0

  get skipped(): string[] {
    return [...this.ids, ...this.tests.map(({ id }) => id)]
  }

  has(id: string): boolean {
    return this.ids.size > 0 && enclosingIds(id).some((holder) => this.ids.has(holder))
  }

  /** `unrestricted` are results of tests that had what they need. */
  add(ids: readonly string[], need: Need, run: TestRun, unrestricted: Results | undefined): void {
    const known = new Set([...run.collected, ...run.results.keys()].filter((id) => this.has(id)))
    for (const id of ids) this.ids.add(id)
    for (const result of run.results.values()) {
      if (!this.has(result.id) || known.has(result.id)) continue
      const own = unrestricted?.get(result.id)
      this.tests.push({ id: result.id, need, result: own ?? result, fails: own && own.outcome === 'failed' })
    }
    this.collected = new Set([...run.collected, ...run.results.keys()].filter((id) => this.has(id))).size
  }

  removeFrom(run: TestRun): TestRun {
    if (this.ids.size === 0) return run
    return {
      ...run,
      results: new Map([...run.results].filter(([id]) => !this.has(id))),
      collected: run.collected.filter((id) => !this.has(id)),
      leftOut: this.collected,
    }
  }
}
