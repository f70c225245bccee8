import { renderMarkdown, type View } from '../report/markdown.js'
import type { Report } from '../report/report.js'
import {
  afterRun,
  causeMarker,
  failingRecord,
  SPARE_BYTES,
  sharesTests,
  type Tracked,
  testsInTitle,
  trackedAmong,
} from './causes.js'
import type { Delivery } from './delivery.js'
import { bodyWith } from './record.js'

const MOST_CLOSED = 100

/** The issues that Regreen keeps for the causes on one branch that have no pull request. */
export class CauseIssues {
  private readonly marker: string
  private known: Promise<Tracked[]> | undefined
  private readonly claimed = new Set<number>()

  constructor(
    private readonly delivery: Delivery,
    private readonly branch: string,
  ) {
    this.marker = causeMarker(delivery, branch)
  }

  /** Opens or updates the issue of the report's failures, unless a person has closed it. Returns its address. */
  async keep(report: Report, commit: string, view: View): Promise<string> {
    const { github, progress } = this.delivery
    const { issues } = github.api.rest
    const tests = report.failures.map(({ id }) => id)
    const isOfCause = ({ number, record }: Tracked) =>
      !this.claimed.has(number) && record.state !== 'passed' && sharesTests(record, tests)
    const own = (await this.list()).find(isOfCause)
    const record = failingRecord(tests, commit, this.delivery, own?.record)
    const body = bodyWith(this.marker, record, (mostBytes) =>
      renderMarkdown(report, mostBytes - SPARE_BYTES, view),
    )
    if (!own) {
      const title = `Failing on ${testsInTitle([this.branch])}: ${testsInTitle(tests)}`
      return github.createOnce(
        async (once) => (await issues.create({ ...github.repo, ...once, title, body })).data.html_url,
        async () => (await this.fetch()).find((issue) => issue.isOpen && issue.body === body)?.url,
      )
    }
    this.claimed.add(own.number)
    if (!own.isOpen && own.record.state === 'failing')
      progress.step(`A person closed ${own.url}, so it stays closed.`)
    else if (body !== own.body)
      await issues.update({ ...github.repo, issue_number: own.number, body, state: 'open' })
    return own.url
  }

  /** Closes those whose tests no longer fail. */
  async retire(): Promise<void> {
    const { github } = this.delivery
    for (const issue of await this.list()) {
      const change = !this.claimed.has(issue.number) && afterRun(issue, this.delivery)
      if (change)
        await github.api.rest.issues.update({ ...github.repo, issue_number: issue.number, ...change })
    }
  }

  private list(): Promise<Tracked[]> {
    this.known ??= this.fetch()
    return this.known
  }

  /** The open ones first. */
  private async fetch(): Promise<Tracked[]> {
    const { github } = this.delivery
    const { api, repo } = github
    const query = { ...repo, creator: await github.login(), per_page: MOST_CLOSED }
    const open = await api.paginate(api.rest.issues.listForRepo, { ...query, state: 'open' })
    const closed = (await api.rest.issues.listForRepo({ ...query, state: 'closed', sort: 'updated' })).data
    return trackedAmong(
      [...open, ...closed].filter((issue) => !issue.pull_request),
      this.marker,
      this.delivery,
    )
  }
}
