import { getOrAdd, sum } from '../../core/collections.js'
import type { GitHub } from '../api/client.js'
import { isDenied } from '../api/errors.js'
import type { OfferedFix } from '../comments/record.js'
import { fixOfSuggestion } from '../comments/review.js'
import type { PastPull, Post } from './past-pulls.js'

const VOTES: Record<string, number> = { '+1': 1, heart: 1, hooray: 1, rocket: 1, '-1': -1, confused: -1 }

interface CommentReaction {
  content: string
  user: { login: string } | null
}

/** What people with write access thought of each fix. Anyone can react, so nobody else counts. */
export class Votes {
  private readonly writers = new Map<string, Promise<boolean>>()

  constructor(private readonly github: GitHub) {}

  /** Upvotes minus downvotes, by the fix's id. Each person has one vote on a fix. */
  async on(pull: PastPull): Promise<Map<string, number>> {
    const reactions = await this.onSuggestions(pull)
    for (const post of pull.posts) {
      const onPost = await this.onPost(pull, post)
      for (const { id } of shownLast(post)) getOrAdd(reactions, id, () => []).push(...onPost)
    }
    const votes = new Map<string, number>()
    for (const [id, some] of reactions) {
      const byPerson = new Map<string, number>()
      for (const { content, user } of some) {
        const vote = VOTES[content]
        if (vote && user && (await this.mayWrite(user.login)))
          byPerson.set(user.login, (byPerson.get(user.login) ?? 0) + vote)
      }
      votes.set(id, sum([...byPerson.values()].map(Math.sign)))
    }
    return votes
  }

  private async onPost(
    { number }: PastPull,
    { commentId, mayHaveReactions }: Post,
  ): Promise<CommentReaction[]> {
    const { api, repo } = this.github
    const query = { ...repo, per_page: 100 }
    if (!mayHaveReactions) return []
    const { data } = await (commentId
      ? api.rest.reactions.listForIssueComment({ ...query, comment_id: commentId })
      : api.rest.reactions.listForIssue({ ...query, issue_number: number }))
    return data
  }

  private async onSuggestions({ number, posts }: PastPull): Promise<Map<string, CommentReaction[]>> {
    const { api, repo } = this.github
    const query = { ...repo, per_page: 100 }
    const reactions = new Map<string, CommentReaction[]>()
    if (posts.every(({ commentId }) => !commentId)) return reactions
    const self = await this.github.login()
    for (const comment of await api.paginate(api.rest.pulls.listReviewComments, {
      ...query,
      pull_number: number,
    })) {
      const fix = comment.user?.login === self && fixOfSuggestion(comment.body)
      if (!fix || comment.reactions?.total_count === 0) continue
      const { data } = await api.rest.reactions.listForPullRequestReviewComment({
        ...query,
        comment_id: Number(comment.id),
      })
      getOrAdd(reactions, fix, () => []).push(...data)
    }
    return reactions
  }

  private mayWrite(login: string): Promise<boolean> {
    return getOrAdd(this.writers, login, () =>
      this.github.mayWrite(login).catch((error) => (isDenied(error) ? false : Promise.reject(error))),
    )
  }
}

/** The fixes that a post showed in the end. Earlier ones were replaced by Regreen itself. */
export function shownLast({ fixes }: Post): OfferedFix[] {
  return fixes.filter(({ commit }) => commit === fixes.at(-1)?.commit)
}
