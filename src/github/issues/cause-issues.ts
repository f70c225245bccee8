import { shortHash } from '../../core/hash.js'
import type { Report } from '../../report/schema.js'
import { renderMarkdown, type View } from '../../report/views/markdown.js'
import { bodyWith } from '../comments/record.js'
import type { Delivery } from '../delivery.js'
import {
  afterRun,
  type CauseRecord,
  causeMarker,
  causeRecordIn,
  failingRecord,
  isOvertaken,
  retirement,
  SPARE_BYTES,
  sharesTests,
  type Tracked,
  testsInTitle,
  trackedAmong,
} from './causes.js'

const MOST_CLOSED = 100

/** The issues that Regreen keeps for the causes on one branch that have no pull request. */
export class CauseIssues {
  private readonly marker: string
  private known: Promise<Tracked[]> | undefined
  private readonly claimed = new Set<number>()
  /** For each test's hash, the URL of the pull request or issue that tracks it in this run. */
  private readonly homes = new Map<string, string>()

  constructor(
    private readonly delivery: Delivery,
    private readonly branch: string,
  ) {
    this.marker = causeMarker(delivery, branch)
  }

  /** Opens or updates the issue for the report's failures, unless a person closed it. Returns its URL. */
  async keep(report: Report, commit: string, view: View): Promise<string> {
    const { github, progress } = this.delivery
    const tests = report.failures.map(({ id }) => id)
    const bodyAfter = (earlier?: Tracked) =>
      bodyWith(this.marker, failingRecord(tests, commit, this.delivery, earlier?.record), (mostBytes) =>
        renderMarkdown(report, mostBytes - SPARE_BYTES, view),
      )
    const own = this.ofCause(await this.list(), tests) ?? (await this.open(tests, bodyAfter()))
    this.claimed.add(own.number)
    const body = bodyAfter(own)
    if (!own.isOpen && own.record.state === 'failing')
      progress.step(`A person closed ${own.url}, so it stays closed.`)
    else if (body !== own.body && !(await isOvertaken(own.record, commit, this.delivery)))
      await github.api.rest.issues.update({ ...github.repo, issue_number: own.number, body, state: 'open' })
    this.place(tests, own.url)
    return own.url
  }

  /** Records that `url` tracks these tests, so that no other issue stays open for them alone. */
  place(tests: readonly string[], url: string): void {
    for (const test of tests) this.homes.set(shortHash(test), url)
  }

  /** Closes the issues whose tests no longer fail, or are all tracked elsewhere. */
  async retire(commit: string): Promise<void> {
    const { github } = this.delivery
    for (const issue of (await this.list()).filter(({ number }) => !this.claimed.has(number))) {
      const homes = issue.record.tests.map((test) => this.homes.get(test))
      const change =
        issue.isOpen && issue.record.state === 'failing' && homes.every(Boolean)
          ? retirement(issue, homes[0])
          : afterRun(issue, this.delivery)
      if (change && !(await isOvertaken(issue.record, commit, this.delivery)))
        await github.api.rest.issues.update({ ...github.repo, issue_number: issue.number, ...change })
    }
  }

  /** The issue for these tests: the oldest open one, else one closed by a person, else by Regreen. */
  private ofCause(issues: readonly Tracked[], tests: readonly string[]): Tracked | undefined {
    const rank = ({ isOpen, record }: Tracked) => (isOpen ? 0 : record.state === 'failing' ? 1 : 2)
    return issues
      .filter(({ number }) => !this.claimed.has(number))
      .filter(({ record }) => record.state !== 'passed' && sharesTests(record, tests))
      .sort((a, b) => rank(a) - rank(b) || a.number - b.number)[0]
  }

  /** Matrix legs that finish together may each open an issue. The first is kept and returned. */
  private async open(tests: readonly string[], body: string): Promise<Tracked> {
    const { github } = this.delivery
    const { issues } = github.api.rest
    const title = `Failing on ${testsInTitle([this.branch])}: ${testsInTitle(tests)}`
    const { number, url } = await github.createOnce<Pick<Tracked, 'number' | 'url'>>(
      async (once) => {
        const { data } = await issues.create({ ...github.repo, ...once, title, body })
        return { number: data.number, url: data.html_url }
      },
      async () => (await this.fetch()).find((issue) => issue.isOpen && issue.body === body),
    )
    const opened = { number, url, body, isOpen: true, record: causeRecordIn(body) as CauseRecord }
    const first = this.ofCause([opened, ...(await this.fetch().catch(() => []))], tests) ?? opened
    if (first.number !== number)
      await issues.update({ ...github.repo, issue_number: number, ...retirement(opened, first.url) })
    return first
  }

  private list(): Promise<Tracked[]> {
    this.known ??= this.fetch()
    return this.known
  }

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
