import type { Experiments, ForcedRun, Forcing } from '../../../core/experiments.js'
import type { Patch } from '../../../core/types.js'

export type Schedule = Pick<Forcing, 'value' | 'at'>

/** An expression that the probe can force, and what was seen of it. */
export class ForcedExpression {
  constructor(
    private readonly experiments: Experiments,
    /** It hands the expression to the probe. */
    private readonly patch: Patch,
    private readonly truth: boolean,
  ) {}

  /** The leading failing test's run. */
  async run(schedule: Schedule = {}, terms: string[] = []): Promise<ForcedRun | undefined> {
    return (await this.experiments.force(this.patch, { truth: this.truth, terms, ...schedule }, 'lead'))?.[0]
  }

  /** The first of the schedules under which that test passes. */
  async findAngelic(schedules: readonly Schedule[]): Promise<Schedule | undefined> {
    for (const schedule of schedules) {
      const run = await this.run(schedule)
      if (!run) return undefined
      if (run.passed) return schedule
    }
    return undefined
  }

  /** The other tests that reach the expression, left as it is. */
  async sample(terms: string[]): Promise<ForcedRun[]> {
    const runs = await this.experiments.force(this.patch, { truth: this.truth, terms }, 'sample')
    return runs?.filter(({ count }) => count > 0) ?? []
  }
}

/** The hits to force one by one. A test most often fails right after the one that went wrong. */
export function likeliestHits({ hits, count }: ForcedRun, most: number): number[] {
  const listed = [...hits.keys()]
  return [...new Set([...(count === hits.length ? listed.slice(-2).reverse() : []), ...listed])].slice(
    0,
    most,
  )
}
