import type { Budget } from '../../core/budget.js'
import { UserError } from '../../core/errors.js'
import type { Progress } from '../../core/progress.js'
import type { Settings } from '../../core/settings.js'
import { idsWith, WHOLE_SESSION } from '../../core/test-ids.js'
import type { TestRun } from '../../core/types.js'
import { count, listCode } from '../../core/words.js'
import { CannotStart } from '../cannot-start.js'
import type { Enclose, Launch } from '../child.js'
import type { RunRequest } from '../run-request.js'
import { compare } from './compare.js'
import { amend, doubtfulIn, type Results } from './differences.js'
import { type Found, findMethod } from './find-method.js'
import type { Folders } from './methods.js'
import { hasAny, isWithin, NO_WALLS, STEPS, share, type Walls, wallsNamedBy, wallsNamedIn } from './walls.js'

export interface IsolationOptions {
  mode: Settings['isolate']
  /** What the job's own test step found, which ran without isolation. */
  jobResults?: Results
  progress: Pick<Progress, 'step' | 'warn'>
  /** Called once it is known what the tests run within. */
  onSettled?(state: Walls & { detail: string }): void
}

/** The runner, as isolation sees it. */
export interface Subject {
  run(request: RunRequest, budget: Budget): Promise<TestRun>
  /** The test modules that have been imported. */
  modules: ReadonlySet<string>
}

/** Parts of the whole time: for the reruns that compare, and for a command to get to its first test. */
const COMPARING_SHARE = 1 / 8
const STARTING_SHARE = 1 / 10
const LEAST_STARTING_SECONDS = 15

const WITHOUT = 'Or set isolate to auto, to go on without it.'

/** Decides what test processes are kept from: as much as the system allows and the tests do not mind. */
export class Isolation {
  /** The walls that there may still be. Tests run within the first. */
  private steps: readonly Walls[]
  private walls: Walls
  private readonly reasons: string[]
  private baseline: TestRun | undefined
  private hasComparedFreely = false

  private constructor(
    private readonly options: IsolationOptions,
    private readonly found: Found,
    private readonly folders: Folders,
  ) {
    const most = found.method ? found.walls : NO_WALLS
    this.steps = STEPS.filter(
      (walls) => isWithin(walls, most) && (walls.network || options.mode !== 'required'),
    )
    this.walls = most
    this.reasons = found.trouble ? [found.trouble] : []
  }

  static async find(options: IsolationOptions, launch: Launch, folders: Folders, budget: Budget) {
    const { mode } = options
    // On a person's own machine, nobody expects a test tool to call sudo unasked.
    const maySudo = mode === 'required' || !!process.env.CI
    const found: Found =
      mode === 'off' ? { trouble: 'isolate is off' } : await findMethod({ launch, folders, maySudo }, budget)
    if (mode === 'required' && !found.method) {
      throw new UserError(
        `isolate is required, but the tests cannot be isolated: ${found.trouble}.`,
        `Use Linux with unprivileged user namespaces, bubblewrap or passwordless sudo; a container must be allowed to make namespaces. ${WITHOUT}`,
      )
    }
    return new Isolation(options, found, folders)
  }

  get isSettled(): boolean {
    return this.baseline !== undefined
  }

  get enclose(): Enclose | undefined {
    return hasAny(this.walls) ? this.found.method?.enclosure(this.walls, this.folders) : undefined
  }

  /** How long the first run may take to get to a test. It may be waiting for a service that it cannot reach. */
  secondsToStart(budget: Budget): number {
    const mayBeWaiting = this.walls.network && this.options.mode === 'auto'
    return mayBeWaiting
      ? Math.max(LEAST_STARTING_SECONDS, budget.total * STARTING_SHARE)
      : Number.POSITIVE_INFINITY
  }

  /** Makes the first run, and gives up the walls that change its results. */
  async settle(request: RunRequest, subject: Subject, budget: Budget): Promise<TestRun> {
    const first = await this.start(request, subject, budget)
    this.baseline = await this.confirm(first, request, subject, budget)
    this.options.onSettled?.({ ...this.walls, detail: this.detail })
    this.options.progress.step(this.detail)
    this.warnIfRequirementHurts(this.baseline)
    return this.baseline
  }

  /** Whether a command's output complains of a wall that may be given up. */
  wouldYieldTo(output: string): boolean {
    const named = wallsNamedIn(output, this.walls)
    return hasAny(named) && this.steps.some((walls) => !share(walls, named))
  }

  /** No wall falls for a patch. But a failing test may get as far as one only once it has been repaired. */
  notePatchedRun({ results }: TestRun): void {
    const failures = [...results.values()].filter(({ id }) => {
      const before = this.baseline?.results.get(id)
      return before?.outcome !== 'passed' && !hasAny(wallsNamedBy([before], this.walls))
    })
    if (!hasAny(wallsNamedBy(failures, this.walls))) return
    this.options.progress.warn(
      'With a patch, a test failed for want of the network or of a folder outside the checkout, from which isolation keeps it. If the tests do need that, set isolate to off.',
    )
  }

  private async start(request: RunRequest, subject: Subject, budget: Budget): Promise<TestRun> {
    for (;;) {
      try {
        return await subject.run(request, budget)
      } catch (error) {
        if (!(error instanceof CannotStart) || budget.exhausted) throw error
        // tox and uv, say, want the network or their cache. One that does not tell which gets both.
        const named = wallsNamedIn(error.output, this.walls)
        const lower = this.steps.slice(1)
        const next = hasAny(named) ? lower.find((walls) => !share(walls, named)) : lower.at(-1)
        if (!next) throw this.walls.network ? whileRequired(error) : error
        this.stepDown(next, 'the test command did not start under fuller isolation')
      }
    }
  }

  private async confirm(first: TestRun, request: RunRequest, subject: Subject, budget: Budget) {
    const time = budget.atMost(budget.total * COMPARING_SHARE)
    const doubtful = this.doubtful(first, request, subject, time)
    if (doubtful.length === 0 || this.steps.length === 1) return first
    const again = { ...request, label: 'isolation-check', first: undefined, select: doubtful }
    // A test that has hung once is not waited for as long again.
    const onlyHangs = doubtful.every((id) => first.results.get(id)?.death === 'timeout')
    // Tests that were only skipped are not worth a start that may take all of the time.
    const onlySkips = doubtful.every((id) => first.results.get(id)?.outcome === 'skipped')
    const isTooSlow = onlySkips && (first.startUp ?? 0) > time.remaining
    const { walls, upset, unknown } = await compare({
      baseline: first,
      doubtful,
      steps: this.steps,
      rerun: async (walls) => {
        if (time.exhausted || isTooSlow) return undefined
        this.walls = walls
        this.hasComparedFreely ||= !walls.network
        return subject.run({ ...again, onceFailing: undefined, patience: onlyHangs ? 'short' : 'long' }, time)
      },
    })
    if (upset.length === 0) {
      this.walls = walls
      if (unknown.length > 0)
        this.reasons.push(`there was no time to run ${count(unknown.length, 'test')} without it, to compare`)
      return first
    }
    this.stepDown(walls, `${listCode(upset)} came out differently under fuller isolation`)
    const onceFailing = request.onceFailing && budget.atMost(budget.total * COMPARING_SHARE)
    if (first.complete && 2 * first.seconds < time.remaining)
      return subject.run({ ...request, onceFailing, asTheUser: true }, budget)
    // A long suite is not run twice. What passed within the walls will do so without.
    const select = [...new Set([...upset, ...unknown])]
    return amend(
      first,
      select,
      await subject.run({ ...again, label: request.label, select, onceFailing }, budget),
    )
  }

  private doubtful(first: TestRun, { select }: RunRequest, { modules }: Subject, time: Budget): string[] {
    const ofJob = [...(this.options.jobResults ?? [])]
    const jobResults = new Map(select ? ofJob.filter(([id]) => first.results.has(id)) : ofJob)
    // A job that is red for a test which passes only when isolated must not be called green.
    const isUnexplained = jobResults.size === 0 && idsWith(first, 'failed').length === 0
    if (isUnexplained && first.complete && 2 * first.seconds < time.remaining)
      return [...new Set([...first.results.keys(), ...doubtfulIn(first, modules)])]
    return first.results.has(WHOLE_SESSION) ? [WHOLE_SESSION] : doubtfulIn(first, modules, jobResults)
  }

  private stepDown(walls: Walls, reason: string): void {
    this.steps = this.steps.slice(this.steps.indexOf(walls))
    this.walls = walls
    if (!this.reasons.includes(reason)) this.reasons.push(reason)
  }

  private warnIfRequirementHurts({ results }: TestRun): void {
    if (this.options.mode !== 'required') return
    const hurt = [...results.values()].filter(
      (result) =>
        wallsNamedBy([result], this.walls).network ||
        (result.outcome !== 'passed' && this.options.jobResults?.get(result.id)?.outcome === 'passed'),
    )
    if (hurt.length === 0) return
    this.options.progress.warn(
      `${listCode(hurt.map(({ id }) => id))} may need the network, which isolate: required takes away. Deselect such tests in test-command, or set isolate to auto.`,
    )
  }

  private get detail(): string {
    const { network, files } = this.walls
    const limits = [
      network ? 'had no network but their own loopback' : 'had the network',
      files ? 'could write only to the checkout and a scratch folder' : 'could write outside the checkout',
    ]
    const state = hasAny(this.walls)
      ? `Tests ${limits.join(network === files ? ' and ' : ', yet ')} (${this.found.method?.name})`
      : 'Tests ran without isolation'
    const exception =
      network && this.hasComparedFreely ? ' To compare, some also ran without isolation, unpatched.' : ''
    return `${state}${this.reasons.length > 0 ? ': ' : ''}${this.reasons.join('; ')}.${exception}`
  }
}

function whileRequired({ problem, remedy }: UserError): UserError {
  return new UserError(
    problem,
    `${remedy} It has no network, because isolate is required, so install what it needs in an earlier step. ${WITHOUT}`,
  )
}
