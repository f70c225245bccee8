import { z } from 'zod'
import { shortHash } from '../../core/hash.js'
import { clip } from '../../core/text/words.js'
import { type JobResult, legOf } from '../../report/received/gather.js'
import type { Report } from '../../report/schema.js'
import { titleText } from '../../report/views/escape.js'
import { absentOn404 } from '../api/errors.js'
import { subjectSchema } from '../comments/comment.js'
import { bodyWith, offeredFixSchema, recordIn, textIn } from '../comments/record.js'
import { type Delivery, type GitHubContext, publisherOf } from '../delivery.js'

// A cause keeps its pull request or issue from run to run, for as long as any of its tests fails.

const MOST_TESTS = 200
const MOST_WATCHERS = 50
/** A job that has not reported for this long was renamed, or dropped from its matrix. */
const FORGOTTEN_AFTER_DAYS = 14

const causeRecordSchema = z.object({
  /** Hashes of its tests' ids. */
  tests: z.array(z.string()),
  /** For each job and leg that sees it fail, as `HASH-HASH`, the last day on which it did. */
  watchers: z.record(z.string(), z.number()),
  /** The job whose result it last showed, and a hash of the workflow and job that posted that result. */
  subject: subjectSchema,
  publisher: z.string(),
  commit: z.string(),
  /** `retired`: Regreen closed it. `passed`: a person closed it, and its tests have passed since. */
  state: z.enum(['failing', 'retired', 'passed']),
  fixes: z.array(offeredFixSchema),
})

export type CauseRecord = z.infer<typeof causeRecordSchema>

export const causeRecordIn = (body: string) => recordIn(body, causeRecordSchema)

/** A pull request or an issue of ours. */
export interface Tracked {
  number: number
  url: string
  isOpen: boolean
  body: string
  record: CauseRecord
}

interface Listed {
  number: number
  html_url: string
  state: string
  body?: string | null
  user: { login: string } | null
}

/** `topic` separates the posts that an issue or a pull request asked for. */
export const causeMarker = ({ subject }: Delivery, branch: string, topic = '') =>
  `<!-- regreen:cause ${shortHash([subject.directory, branch, topic], 16)} -->`

export async function trackedAmong<T extends Listed>(
  items: readonly T[],
  marker: string,
  { github }: Delivery,
): Promise<(Tracked & { data: T })[]> {
  const marked = items.filter(({ body }) => body?.startsWith(marker))
  const self = marked.length > 0 && (await github.login())
  return marked.flatMap((data) => {
    const body = data.body ?? ''
    const record = data.user?.login === self && causeRecordIn(body)
    return record
      ? { number: data.number, url: data.html_url, isOpen: data.state === 'open', body, record, data }
      : []
  })
}

export const sharesTests = (record: CauseRecord, tests: readonly string[]) =>
  tests.some((test) => record.tests.includes(shortHash(test)))

const today = () => Math.floor(Date.now() / 86_400_000)

export const jobOf = ({ subject }: Pick<Delivery, 'subject'>) =>
  `${shortHash([subject.workflow, subject.job])}-`

const watcherOf = (delivery: Delivery, result: JobResult) => jobOf(delivery) + shortHash(legOf(result))

/** The jobs and legs that still see the cause fail after this run. A run that ended early removes none. */
function watchersAfter(
  record: Pick<CauseRecord, 'tests' | 'watchers'>,
  delivery: Delivery,
): CauseRecord['watchers'] {
  const watchers = new Map(
    Object.entries(record.watchers).filter(([, day]) => today() - day <= FORGOTTEN_AFTER_DAYS),
  )
  for (const result of delivery.gathered.results) {
    const { conclusion, failures, tested, stopped } = result.report
    const watcher = watcherOf(delivery, result)
    const isFailing = failures.some(
      ({ id, status }) => status !== 'not-reproduced' && record.tests.includes(shortHash(id)),
    )
    if (isFailing) watchers.set(watcher, today())
    else if (conclusion === 'green' && delivery.isWholeJob)
      for (const other of [...watchers.keys()].filter((key) => key.startsWith(jobOf(delivery))))
        watchers.delete(other)
    else if (conclusion === 'green' || (tested.complete && !stopped && !hidesTests(result.report)))
      watchers.delete(watcher)
    else if (record.watchers[watcher]) watchers.set(watcher, record.watchers[watcher])
  }
  return Object.fromEntries([...watchers].slice(-MOST_WATCHERS))
}

/** The tests of a module that cannot be collected neither pass nor fail. */
const hidesTests = ({ failures, error }: Report) => !!error || failures.some(({ id }) => !id.includes('::'))

/** Whether another job or leg has already reported on this commit. */
export function isSettled(record: CauseRecord, commit: string, delivery: Delivery): boolean {
  const own = delivery.gathered.results.map((result) => watcherOf(delivery, result))
  return record.commit === commit && Object.keys(record.watchers).some((watcher) => !own.includes(watcher))
}

/** Whether a run on a later commit has written the record. Runs overlap, and an old one can be run again. */
export async function isOvertaken(
  record: CauseRecord,
  commit: string,
  { github }: GitHubContext,
): Promise<boolean> {
  if (record.commit === commit) return false
  const comparison = await github.api.rest.repos
    .compareCommitsWithBasehead({ ...github.repo, basehead: `${commit}...${record.commit}`, per_page: 1 })
    .catch(absentOn404)
  return comparison?.data.behind_by === 0
}

export function failingRecord(
  tests: readonly string[],
  commit: string,
  delivery: Delivery,
  earlier?: CauseRecord,
): CauseRecord {
  const hashes = tests
    .toSorted()
    .slice(0, MOST_TESTS)
    .map((test) => shortHash(test))
  const watchers = watchersAfter({ tests: hashes, watchers: earlier?.watchers ?? {} }, delivery)
  const posted = { subject: delivery.subject, publisher: publisherOf(delivery) }
  return { tests: hashes, watchers, ...posted, commit, state: 'failing', fixes: earlier?.fixes ?? [] }
}

/** The update for a pull request or issue that this run has not otherwise written. Undefined if none. */
export function afterRun(
  { body, record, isOpen }: Tracked,
  delivery: Delivery,
): { body: string; state?: 'closed' } | undefined {
  if (record.state !== 'failing') return undefined
  const watchers = watchersAfter(record, delivery)
  if (Object.keys(watchers).length === 0 && !isOpen)
    return { body: rewritten(body, { ...record, watchers, state: 'passed' }) }
  if (Object.keys(watchers).length === 0) return retirement({ body, record })
  return isOpen && shortHash(watchers) !== shortHash(record.watchers)
    ? { body: rewritten(body, { ...record, watchers }) }
    : undefined
}

/** `successor` is the address of the pull request or issue that takes its place. */
export function retirement(
  { body, record }: Pick<Tracked, 'body' | 'record'>,
  successor?: string,
): { body: string; state: 'closed' } {
  const reason = successor ? `[another thread](${successor}) tracks its tests` : 'its tests no longer fail'
  const lead = `**Regreen closed this, because ${reason}.**\n\n`
  return { body: rewritten(body, { ...record, watchers: {}, state: 'retired' }, lead), state: 'closed' }
}

export const rewritten = (body: string, record: CauseRecord, lead = '') =>
  bodyWith(body.split(/\r?\n/, 1)[0] ?? '', record, () => lead + textIn(body))

/** Room in a body for what `rewritten` may add. */
export const SPARE_BYTES = 1500

/** The part of a report that is about some of its failures. */
export function reportOn(tests: readonly string[], report: Report): Report {
  const own = new Set(tests)
  const isOfOurs = (part: { tests: string[] }) => part.tests.some((id) => own.has(id))
  return {
    ...report,
    failures: report.failures.filter(({ id }) => own.has(id)),
    culprits: report.culprits.filter(isOfOurs),
    diagnoses: report.diagnoses.filter(isOfOurs),
    proposals: report.proposals.filter(isOfOurs),
  }
}

/** With no count in it, since a title is written once and people may change it. */
export function testsInTitle(tests: readonly string[]): string {
  return (
    titleText(clip(tests.toSorted()[0] ?? 'the tests', 150)) + (tests.length > 1 ? ' and related tests' : '')
  )
}
