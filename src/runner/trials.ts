import type { Budget } from '../core/budget.js'
import { notPassed } from '../core/test-ids.js'
import type { Baseline, Patch, TestRun } from '../core/types.js'
import type { ForkServer, Uncompilable } from './fork-server.js'
import type { TestRunner } from './test-runner.js'

/** So many failing tests must fail in a fork as they do in a fresh process before forks are trusted. */
const SELF_CHECKS = 5

export interface Trial {
  patch: Patch
  /** In the order to run them. The first failure ends the trial. */
  tests: readonly string[]
  /** The patched code runs while modules are imported, which a fork has behind it. */
  needsImport: boolean
}

const errorKind = (message = '') =>
  /^(assert\b|AssertionError)/.test(message) ? 'assert' : message.split(':', 1)[0]

/** Tries patches on a few tests as quickly as can be trusted: in a fork, or else in a fresh process. */
export class Trials {
  private server: ForkServer | undefined

  constructor(
    private readonly runner: TestRunner,
    private readonly baseline: Baseline,
    /** A server pays off over many patches, not for one. */
    private mayFork: boolean,
  ) {}

  async run({ patch, tests, needsImport }: Trial, budget: Budget): Promise<TestRun | Uncompilable> {
    const forked = needsImport ? undefined : await (await this.warmServer(budget))?.run(patch, tests, budget)
    if (forked) return forked
    const uncompilable = patch.length > 0 && (await this.runner.syntaxError(patch, budget))
    if (uncompilable) return { uncompilable }
    return this.runner.run(
      { patch, select: tests, first: tests, stopAtFailure: true, patience: 'short' },
      budget,
    )
  }

  async close(): Promise<void> {
    await this.server?.stop()
    this.server = undefined
  }

  private async warmServer(budget: Budget): Promise<ForkServer | undefined> {
    if (this.server?.isAlive || !this.mayFork || budget.exhausted) return this.server
    this.server = await this.runner.startForkServer(budget)
    if (!this.server || !(await this.behavesAsFresh(this.server, budget))) {
      this.mayFork = false
      await this.close()
    }
    return this.server
  }

  private async behavesAsFresh(server: ForkServer, budget: Budget): Promise<boolean> {
    const failures = this.baseline.failures.filter(
      ({ id }) => id.includes('::') && !this.baseline.results.get(id)?.death,
    )
    for (const { id } of failures.slice(0, SELF_CHECKS)) {
      const run = await server.run([], [id], budget)
      if (!run || 'uncompilable' in run || notPassed(run, [id]).length === 0) return false
      if (errorKind(run.results.get(id)?.message) !== errorKind(this.baseline.results.get(id)?.message))
        return false
      // A test alone in a fork pays for the imports and fixtures that others shared.
      this.runner.limits.learn(run.results.values())
    }
    return true
  }
}
