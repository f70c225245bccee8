import type { Experiments, ForcedRun, Forcing } from '../../../core/experiments.js'
import type { Patch } from '../../../core/types.js'

export type Schedule = Pick<Forcing, 'value' | 'at'>

/** An expression whose value the probe can override while a test runs. */
export class ForcedExpression {
  constructor(
    private readonly experiments: Experiments,
    /** Wraps the expression in a call to the probe. */
    private readonly patch: Patch,
    private readonly truth: boolean,
  ) {}

  /** Runs the leading failing test. */
  async run(schedule: Schedule = {}, terms: string[] = []): Promise<ForcedRun | undefined> {
    return (await this.experiments.force(this.patch, { truth: this.truth, terms, ...schedule }, 'lead'))?.[0]
  }

  /** The first schedule of forced values with which that test passes (its "angelic" values). */
  async findAngelic(schedules: readonly Schedule[]): Promise<Schedule | undefined> {
    for (const schedule of schedules) {
      const run = await this.run(schedule)
      if (!run) return undefined
      if (run.passed) return schedule
    }
    return undefined
  }

  /** Runs the other tests that reach the expression, without forcing it. */
  async sample(terms: string[]): Promise<ForcedRun[]> {
    const runs = await this.experiments.force(this.patch, { truth: this.truth, terms }, 'sample')
    return runs?.filter(({ count }) => count > 0) ?? []
  }
}

/** The evaluations to force one at a time. The last come first: a test usually fails just after the fault. */
export function likeliestHits({ hits, count }: ForcedRun, most: number): number[] {
  const listed = [...hits.keys()]
  return [...new Set([...(count === hits.length ? listed.slice(-2).reverse() : []), ...listed])].slice(
    0,
    most,
  )
}
