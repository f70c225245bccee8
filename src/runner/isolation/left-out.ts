import type { TestResult, TestRun } from '../../core/types.js'
import { enclosingIds } from '../../python/test-ids.js'
import type { Results } from './differences.js'

/** What a test needs that the sandbox denies to patched code. */
export type Need = 'network' | 'files'

export interface LeftOutTest {
  id: string
  need: Need
  /** The unpatched result: outside the sandbox if that is known, otherwise inside it. */
  result: TestResult
  /** Whether the test fails outside the sandbox. Undefined if that is unknown. */
  fails?: boolean
}

/** The tests that cannot run in the sandbox. Every run after the first skips them. */
export class LeftOut {
  readonly tests: LeftOutTest[] = []
  /** Ids of tests, or of the modules and folders that contain them. */
  private readonly ids = new Set<string>()
  private collected = 0

  get skipped(): string[] {
    return [...this.ids, ...this.tests.map(({ id }) => id)]
  }

  has(id: string): boolean {
    return this.ids.size > 0 && enclosingIds(id).some((holder) => this.ids.has(holder))
  }

  /** `unrestricted` has the results of the tests when run without the restriction. */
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
