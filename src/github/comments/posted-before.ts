import { isDenied } from '../api/errors.js'
import { type GitHubContext, publisherOf } from '../delivery.js'
import type { Target } from '../event/target.js'
import { causeRecordIn } from '../issues/causes.js'
import { type CommentSubject, ownComments, subjectId } from './comment.js'
import { commentRecordIn } from './pull-comment.js'

/** The jobs and directories for which this job has posted to the target in earlier runs. */
export async function postedBefore(
  target: Target | undefined,
  context: GitHubContext,
): Promise<CommentSubject[]> {
  const records =
    target?.kind === 'pull'
      ? (await ownComments(context.github, target.number)).map(({ body }) => commentRecordIn(body))
      : target?.kind === 'branch'
        ? (await ownThreads(context))
            .map(({ body }) => causeRecordIn(body))
            .filter((record) => record?.state === 'failing')
        : []
  const own = records.flatMap((record) => (record?.publisher === publisherOf(context) ? record.subject : []))
  return [...new Map(own.map((subject) => [subjectId(subject), subject])).values()]
}

/** Regreen's recent pull requests and issues. A token that cannot read issues has not opened any. */
export async function ownThreads({
  github,
}: GitHubContext): Promise<{ number: number; body: string; isPull: boolean }[]> {
  const creator = await github.login()
  const query = { ...github.repo, sort: 'updated', per_page: 100 } as const
  const { paginate, rest } = github.api
  const pulls = await paginate(rest.pulls.list, { ...query, state: 'open' })
  const issues = await rest.issues.listForRepo({ ...query, state: 'all', creator }).catch((error) => {
    if (!isDenied(error)) throw error
  })
  const threads = [
    ...pulls.map((pull) => ({ ...pull, isPull: true })),
    ...(issues?.data ?? []).map((issue) => ({ ...issue, isPull: !!issue.pull_request })),
  ].flatMap(({ number, user, body, isPull }) =>
    user?.login === creator && body ? { number, body, isPull } : [],
  )
  // The list of issues has the pull requests too.
  return [...new Map(threads.map((thread) => [thread.number, thread])).values()]
}
