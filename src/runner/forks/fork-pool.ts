import { availableParallelism } from 'node:os'
import pLimit from 'p-limit'
import type { Budget } from '../../core/budget.js'
import type { Baseline, TestRun } from '../../core/types.js'
import { fileOfTest, notPassed } from '../../python/test-ids.js'
import { errorOf } from '../../python/tracebacks.js'
import { noRun, type RunRequest } from '../run-request.js'
import type { TestRunner } from '../test-runner.js'
import type { ForkServer } from './fork-server.js'
import { WorkerSlots } from './worker-slots.js'

/** Forks are trusted once up to this many failing tests fail in a fork as they do in a fresh process. */
const SELF_CHECKS = 5

/** Each worker is a pytest process. With more, generating candidates is slower than testing them. */
const MOST_WORKERS = 16
/** Workers are added only if starting one takes less than this share of the remaining time. */
const WORKER_SHARE = 1 / 8

/** If collecting the suite takes longer than this, a server collects only the failing tests' modules. */
const LONGEST_COLLECTION_SECONDS = 10

/** Must match `_PROCESS` in the probe's effects.py. */
const A_PROCESS = 'a process'

type Temperature = 'warm' | 'cold'
type Slot = Partial<Record<Temperature, ForkServer>>

/** Serves a `TestRunner`'s requests for the `fastest` process: in a fork if forks prove reliable. */
export class ForkPool {
  /** What the failing tests share outside their process, such as a database. If set, runs are serial. */
  shared: string | undefined
  private readonly slots = new WorkerSlots<Slot>({})
  /** The further workers. Each gets runs only once it has started, so that no run waits for that. */
  private readonly joining: Promise<void>[] = []
  private preparing: Promise<unknown> | undefined
  private readonly trusted: Partial<Record<Temperature, boolean>> = {}
  private readonly failing: Set<string>
  private readonly served: Set<string> | undefined
  /** What passing tests share is unknown, so they run serially unless the sandbox keeps runs apart. */
  private readonly passingTests = pLimit(1)

  constructor(
    private readonly runner: TestRunner,
    private readonly baseline: Baseline,
    /** A fork server is worth starting for many patches, but not for one. */
    private readonly mayFork: boolean,
  ) {
    this.failing = new Set(baseline.failures.map(({ id }) => id))
    if (!mayFork) this.trusted = { warm: false, cold: false }
    const isLarge = mayFork && runner.limits.wholeStartUp > LONGEST_COLLECTION_SECONDS
    this.served = isLarge ? new Set([...this.failing].map(fileOfTest)) : undefined
  }

  /** The tests that a warm fork can run. */
  runnableWarm(tests: readonly string[]): string[] {
    return tests.filter((id) => this.served?.has(fileOfTest(id)) ?? true)
  }

  get width(): number {
    return 1 + this.joining.length
  }

  /** Gets the workers ready while other work goes on, if the first of them is there already. */
  prepare(budget: Budget): void {
    if (!this.runner.mayOverlap || !this.runner.hasSpareServer) return
    // The first run meets the same error.
    this.preparing = this.slots.use((slot) => this.server(slot, 'warm', budget)).catch(() => undefined)
  }

  async run(request: RunRequest, budget: Budget): Promise<TestRun> {
    const forked = await this.inFork(request, budget)
    if (forked || request.process === 'fork') return forked ?? noRun()
    return this.slots.alone(() => this.inFreshProcess(request, budget))
  }

  async close(): Promise<void> {
    await this.preparing
    await Promise.all(this.joining)
    await Promise.all(this.slots.all.flatMap(({ warm, cold }) => [warm?.stop(), cold?.stop()]))
  }

  private inFork(request: RunRequest, budget: Budget): Promise<TestRun | undefined> {
    const { select = [], patch = [] } = request
    if (patch.some(({ path }) => this.baseline.coverage?.runInChildren.has(path)))
      return Promise.resolve(undefined)
    const work = () =>
      this.slots.use(async (slot) => {
        // A module that could not be collected has no test in a warm server.
        const mayBeWarm = !request.needsImport && select.every((id) => id.includes('::'))
        const warm = mayBeWarm && (await (await this.server(slot, 'warm', budget))?.run(request, budget))
        if (warm) return { ...warm, wasWarm: true }
        const cold = await this.server(slot, 'cold', budget)
        // A subprocess of a test would read the unpatched code from disk.
        return this.shared === A_PROCESS && !request.experiment ? undefined : cold?.run(request, budget)
      })
    return this.runner.mayOverlap || select.every((id) => this.failing.has(id))
      ? work()
      : this.passingTests(work)
  }

  private async inFreshProcess({ patch = [], select, stopAtFailure }: RunRequest, budget: Budget) {
    if (budget.exhausted) return noRun()
    const uncompilable = patch.length > 0 && (await this.runner.syntaxError(patch, budget))
    if (uncompilable) return { ...noRun(), uncompilable }
    const process = this.trusted.cold === false && this.mayFork ? 'fresh' : undefined
    return this.runner.run({ process, patch, select, first: select, stopAtFailure, timeout: 'short' }, budget)
  }

  private async server(
    slot: Slot,
    temperature: Temperature,
    budget: Budget,
  ): Promise<ForkServer | undefined> {
    if (this.trusted[temperature] === false || budget.exhausted) return undefined
    if (slot[temperature]?.isAlive) return slot[temperature]
    const server = await this.runner.startForkServer(temperature, budget, this.served && [...this.served])
    slot[temperature] = server
    if (server?.hasWritten) this.shared ??= 'files that are written at import'
    const isFirst = this.trusted[temperature] === undefined
    const isTrusted =
      server && (this.trusted[temperature] ?? (await this.behavesAsFresh(server, temperature, budget)))
    if (!budget.exhausted) this.trusted[temperature] = !!isTrusted
    if (isFirst && this.trusted[temperature]) this.addWorkers(temperature, budget)
    if (isTrusted) return server
    await server?.stop()
    return undefined
  }

  private addWorkers(temperature: Temperature, budget: Budget): void {
    // Only a test that actually ran shows that nothing is shared.
    const areIndependent = !this.shared && this.selfChecks(temperature).some((id) => id.includes('::'))
    if (!areIndependent || this.runner.limits.estimate([]) > budget.remaining * WORKER_SHARE) return
    while (this.width < Math.min(MOST_WORKERS, availableParallelism())) {
      const slot: Slot = {}
      const join = () => this.slots.add(slot)
      // The slot's first run starts its server again, and meets the same error.
      this.joining.push(this.server(slot, temperature, budget).then(join, join))
    }
  }

  private selfChecks(temperature: Temperature): string[] {
    return [...this.failing]
      .filter((id) => !this.baseline.results.get(id)?.death && (temperature === 'cold' || id.includes('::')))
      .slice(0, temperature === 'cold' ? 1 : SELF_CHECKS)
  }

  /** Checks that tests fail in a fork as in a fresh process, and what they share. */
  private async behavesAsFresh(
    server: ForkServer,
    temperature: Temperature,
    budget: Budget,
  ): Promise<boolean> {
    const { results } = this.baseline
    for (const id of this.selfChecks(temperature)) {
      const run = await server.run(
        { select: [id], stopAtFailure: true, experiment: { kind: 'sharing' } },
        budget,
      )
      if (!run || notPassed(run, [id]).length === 0) return false
      if (errorOf(run.results.get(id)?.message).type !== errorOf(results.get(id)?.message).type) return false
      // A test takes longer alone in a fork, since no other test has done its imports and fixtures.
      this.runner.limits.learn(run.results.values())
      if (this.shared !== A_PROCESS) this.shared = (run.findings?.get(id) as string | null) ?? this.shared
    }
    return true
  }
}
