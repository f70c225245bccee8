import { groupBy } from '../../core/collections.js'
import type { GitHub } from '../api/client.js'
import { commentRecordIn } from '../comments/pull-comment.js'
import type { OfferedFix } from '../comments/record.js'
import { causeRecordIn } from '../issues/causes.js'
import { BRANCH_PREFIX } from '../pulls/own-pulls.js'

/** How far back to look, in pages of a hundred. */
const MOST_PAGES = { pulls: 10, comments: 50 }

/** A comment by Regreen, or the description of a pull request that Regreen opened. */
export interface Post {
  /** Absent for the pull request's text. */
  commentId?: number
  /** False where GitHub's count says that there are none. */
  mayHaveReactions: boolean
  fixes: OfferedFix[]
  /** A person closed Regreen's own pull request. */
  isTurnedDown: boolean
}

/** A merged or closed pull request against the default branch, on which Regreen offered a fix. */
export interface PastPull {
  number: number
  url: string
  /** When it was closed, as ISO text. */
  closedAt: string
  isMerged: boolean
  isFork: boolean
  head: string
  merge?: string
  posts: Post[]
}

/** Newest first. `directory` is the project's folder. */
export async function pastPulls(github: GitHub, directory: string): Promise<PastPull[]> {
  const { api, repo } = github
  const order = { ...repo, sort: 'updated', direction: 'desc', per_page: 100 } as const
  const base = await github.defaultBranch()
  const pulls = await api.paginate(
    api.rest.pulls.list,
    { ...order, state: 'closed', base },
    firstPages(MOST_PAGES.pulls),
  )
  if (pulls.length === 0) return []
  const self = await github.login()
  const since = pulls.map(({ created_at }) => created_at).sort()[0]
  const comments = await api.paginate(
    api.rest.issues.listCommentsForRepo,
    { ...order, since },
    firstPages(MOST_PAGES.comments),
  )
  const ownComments = groupBy(
    comments.filter(({ user }) => user?.login === self),
    ({ issue_url }) => Number(issue_url.split('/').at(-1)),
  )
  return pulls.flatMap((pull): PastPull[] => {
    const isFork = !github.isThisRepository(pull.head.repo?.full_name)
    const isOwn = pull.user?.login === self && !isFork && pull.head.ref.startsWith(BRANCH_PREFIX)
    const cause = isOwn ? causeRecordIn(pull.body ?? '') : undefined
    const posts = [
      {
        record: cause,
        mayHaveReactions: true,
        isTurnedDown: !pull.merged_at && cause?.state !== 'retired',
      },
      ...(ownComments.get(pull.number) ?? []).map(({ id, body, reactions }) => ({
        record: commentRecordIn(body),
        commentId: Number(id),
        mayHaveReactions: reactions?.total_count !== 0,
        isTurnedDown: false,
      })),
    ].flatMap(({ record, ...post }) =>
      record?.subject.directory === directory && record.fixes.length > 0
        ? { ...post, fixes: record.fixes }
        : [],
    )
    if (posts.length === 0) return []
    const { number, html_url: url, closed_at, merged_at, merge_commit_sha } = pull
    const merge = (merged_at && merge_commit_sha) || undefined
    const closedAt = closed_at ?? pull.updated_at
    return [{ number, url, closedAt, isMerged: !!merged_at, isFork, head: pull.head.sha, merge, posts }]
  })
}

function firstPages(most: number) {
  let pages = 0
  return <Item>({ data }: { data: Item[] }, done: () => void): Item[] => {
    if (++pages >= most) done()
    return data
  }
}
