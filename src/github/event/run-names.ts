import { getOrAdd, groupBy } from '../../core/collections.js'
import { isDenied } from '../api/errors.js'
import { type CommentSubject, markerOf, ownComments, subjectId } from '../comments/comment.js'
import { ownThreads } from '../comments/posted-before.js'
import { commentRecordIn } from '../comments/pull-comment.js'
import { bodyWith, textIn } from '../comments/record.js'
import { Review } from '../comments/review.js'
import { type GitHubContext, publisherOf } from '../delivery.js'
import { causeRecordIn, jobOf, rewritten } from '../issues/causes.js'
import type { PullTarget, Target } from './target.js'

// Under workflow_run, release 0.1.0 keyed its posts by the run's name, which `run-name` may change each time.
// This file migrates those posts.

/** Checking a post may take a request. */
const MOST_POSTS = 20

/** Whether this job keyed a post for that commit by the name of one of the tested workflow's runs. */
type IsMisfiled = (record: { subject: CommentSubject; publisher: string }, commit: string) => Promise<boolean>

/** Keys such posts by the workflow's name, so that they are updated and not posted again. */
export async function refilePosts(target: Target | undefined, context: GitHubContext): Promise<void> {
  const { run, github } = context
  if (!run.upstream?.workflowId || !target || target.kind === 'issue') return
  const isMisfiled = misfiledIn(context, run.upstream.workflowId)
  await github.attempt('take over the posts of an earlier release', 'pull-requests: write', () =>
    target.kind === 'pull' ? refileComments(target, context, isMisfiled) : refileCauses(context, isMisfiled),
  )
}

function misfiledIn(context: GitHubContext, workflow_id: number): IsMisfiled {
  const { run, github } = context
  const known = new Map<string, Promise<unknown[]>>()
  const namesOn = async (head_sha: string) => {
    const query = { ...github.repo, workflow_id, head_sha, per_page: 100 }
    // Without actions: read, only a name that has not changed is recognised.
    const answer = await github.api.rest.actions.listWorkflowRuns(query).catch((error) => {
      if (!isDenied(error)) throw error
    })
    return answer?.data.workflow_runs.flatMap(({ name, display_title }) => [name, display_title]) ?? []
  }
  return async ({ subject: { workflow }, publisher }, commit) =>
    workflow !== run.tested.workflow &&
    publisher === publisherOf(context, workflow) &&
    // One job may publish for several workflows, and must not confuse their posts.
    (workflow === run.upstream?.runName ||
      (await getOrAdd(known, commit, () => namesOn(commit))).includes(workflow))
}

/** Keeps the newest of a job's comments, and assigns it the suggestions of all of them. */
async function refileComments(
  pull: PullTarget,
  context: GitHubContext,
  isMisfiled: IsMisfiled,
): Promise<void> {
  const { github, run } = context
  const comments = (await ownComments(github, pull.number)).flatMap(({ id, body }) => {
    const record = commentRecordIn(body)
    return record ? { id, body, record, subject: { ...record.subject, workflow: run.tested.workflow } } : []
  })
  for (const [id, group] of groupBy(comments, ({ subject }) => subjectId(subject))) {
    if (group.some(({ record }) => subjectId(record.subject) === id)) continue
    const own = []
    for (const comment of group.slice(-MOST_POSTS))
      if (await isMisfiled(comment.record, comment.record.head)) own.push(comment)
    const newest = own.at(-1)
    if (!newest) continue
    await new Review(github, pull, id, context.secrets).takeOver(
      own.map(({ record }) => subjectId(record.subject)),
    )
    const { subject } = newest
    const record = { ...newest.record, subject, publisher: publisherOf(context) }
    const body = bodyWith(markerOf(subject), record, () => textIn(newest.body))
    await github.api.rest.issues.updateComment({ ...github.repo, comment_id: newest.id, body })
  }
}

async function refileCauses(context: GitHubContext, isMisfiled: IsMisfiled): Promise<void> {
  const { github, run } = context
  const threads = (await ownThreads(context)).flatMap((thread) => {
    const record = causeRecordIn(thread.body)
    const isOfOther = record?.state === 'failing' && record.subject.workflow !== run.tested.workflow
    return isOfOther ? { ...thread, record } : []
  })
  for (const { number, isPull, body: before, record } of threads.slice(0, MOST_POSTS)) {
    if (!(await isMisfiled(record, record.commit))) continue
    const subject = { ...record.subject, workflow: run.tested.workflow }
    const watchers = Object.fromEntries(
      Object.entries(record.watchers).map(([key, day]) => [
        key.replace(jobOf(record), jobOf({ subject })),
        day,
      ]),
    )
    const body = rewritten(before, { ...record, subject, watchers, publisher: publisherOf(context) })
    if (isPull) await github.api.rest.pulls.update({ ...github.repo, pull_number: number, body })
    else await github.api.rest.issues.update({ ...github.repo, issue_number: number, body })
  }
}
