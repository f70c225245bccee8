import { causeRecordIn } from './causes.js'
import { ownComments, type Subject, subjectId } from './comment.js'
import { type Channel, publisherOf } from './delivery.js'
import { commentRecordIn } from './pull-comment.js'
import type { Target } from './target.js'
import { isDenied } from './trouble.js'

/** The jobs and directories for which this job has posted to the target in earlier runs. */
export async function postedBefore(target: Target | undefined, channel: Channel): Promise<Subject[]> {
  const records =
    target?.kind === 'pull'
      ? (await ownComments(channel.github, target.number)).map(({ body }) => commentRecordIn(body))
      : target?.kind === 'branch'
        ? (await ownThreads(channel)).map(causeRecordIn).filter((record) => record?.state === 'failing')
        : []
  const own = records.flatMap((record) => (record?.publisher === publisherOf(channel) ? record.subject : []))
  return [...new Map(own.map((subject) => [subjectId(subject), subject])).values()]
}

/** The bodies of the last pull requests and issues. A token that may not read issues has opened none. */
async function ownThreads({ github }: Channel): Promise<string[]> {
  const creator = await github.login()
  const query = { ...github.repo, sort: 'updated', per_page: 100 } as const
  const { paginate, rest } = github.api
  const pulls = await paginate(rest.pulls.list, { ...query, state: 'open' })
  const issues = await rest.issues.listForRepo({ ...query, state: 'all', creator }).catch((error) => {
    if (!isDenied(error)) throw error
  })
  return [...pulls, ...(issues?.data ?? [])].flatMap(
    ({ user, body }) => (user?.login === creator && body) || [],
  )
}
