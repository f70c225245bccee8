import type { Delivery } from '../delivery.js'
import { type Tracked, trackedAmong } from '../issues/causes.js'

export const BRANCH_PREFIX = 'regreen/'

export interface OwnPull extends Tracked {
  branch: string
  isMerged: boolean
}

/** Finds the pull requests against one branch that Regreen opened with one marker. */
export class OwnPulls {
  private known: Promise<OwnPull[]> | undefined

  constructor(
    private readonly delivery: Delivery,
    private readonly base: string,
    private readonly marker: string,
  ) {}

  /** All open ones, and the recently closed ones. An older one is found by its branch. */
  list(): Promise<OwnPull[]> {
    this.known ??= (async () => [
      ...(await this.openNow()),
      ...(await this.among(await this.fetch({ state: 'closed' }))),
    ])()
    return this.known
  }

  /** Oldest first. */
  async openNow(): Promise<OwnPull[]> {
    const { api, repo } = this.delivery.github
    const query = { ...repo, base: this.base, state: 'open', per_page: 100 } as const
    return (await this.among(await api.paginate(api.rest.pulls.list, query))).sort(
      (a, b) => a.number - b.number,
    )
  }

  /** The last hundred against the base, whoever opened them. */
  async fetch(filter: { state: 'all' | 'closed'; head?: string }) {
    const { api, repo } = this.delivery.github
    const query = {
      ...repo,
      ...filter,
      base: this.base,
      sort: 'updated',
      direction: 'desc',
      per_page: 100,
    } as const
    return (await api.rest.pulls.list(query)).data
  }

  async among(pulls: Awaited<ReturnType<OwnPulls['fetch']>>): Promise<OwnPull[]> {
    const { github } = this.delivery
    const here = pulls.filter(
      ({ head }) => head.ref.startsWith(BRANCH_PREFIX) && github.isThisRepository(head.repo?.full_name),
    )
    const tracked = await trackedAmong(here, this.marker, this.delivery)
    return tracked.map(({ data, ...pull }) => ({
      ...pull,
      branch: data.head.ref,
      isMerged: !!data.merged_at,
    }))
  }
}
