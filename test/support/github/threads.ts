import MarkdownIt from 'markdown-it'
import type { Reply } from '../servers/loopback.js'
import { type GitStore, invalid, NOT_FOUND, ok, type Routes } from './git.js'

export const REPOSITORY = 'octo/shop'

export interface User {
  login: string
  type: 'Bot' | 'User'
}

export const ACTIONS_BOT: User = { login: 'github-actions[bot]', type: 'Bot' }

interface Posted {
  id: number
  body: string
  user: User
  html_url: string
  reacted?: { content: string; login: string }[]
}

export interface Comment extends Posted {
  issue: number
  updated_at: string
}

export interface ReviewComment extends Posted {
  pull: number
  commit_id: string
  path: string
  line: number
  start_line?: number
}

export interface Issue extends Posted {
  number: number
  title: string
  state: 'open' | 'closed'
}

export interface Pull extends Issue {
  branch: string
  base: string
  /** The head's repository. Null for a fork that was deleted. */
  repository: string | null
  /** Where the store has the head. */
  ref: string
  reviewers: string[]
  merged_at: string | null
  closed_at?: string
  merge_commit_sha?: string
  mergeable: boolean
}

const markdown = new MarkdownIt({ html: true })

/** The code blocks of one language in a page, as a Markdown reader finds them. */
export function codeBlocksIn(page: string, language: string): string[] {
  return markdown
    .parse(page, {})
    .flatMap(({ type, info, content }) => (type === 'fence' && info === language ? [content] : []))
}

/** A repository's issues, pull requests, comments and reviews. */
export abstract class Threads {
  readonly issues: Issue[] = []
  readonly pulls: Pull[] = []
  comments: Comment[] = []
  reviewComments: ReviewComment[] = []
  /** Whom the token belongs to. */
  user = ACTIONS_BOT
  collaborators: Record<string, 'admin' | 'write' | 'read'> = { maintainer: 'write', triager: 'read' }
  /** The setting "Allow GitHub Actions to create and approve pull requests". */
  mayOpenPulls = true
  readonly workflowRuns: { workflow_id: number; head_sha: string; name: string; display_title: string }[] = []
  private lastId = 1000

  constructor(readonly store: GitStore) {}

  abstract get serverUrl(): string

  addComment(issue: number, body: string, user: User): Comment {
    const posted = this.posted(`issues/${issue}#issuecomment-${this.lastId}`, body, user)
    const comment = { ...posted, issue, updated_at: new Date().toISOString() }
    this.comments.push(comment)
    return comment
  }

  addIssue(title: string, body: string, user: User): Issue {
    const issue = this.numbered('issues', title, body, user)
    this.issues.push(issue)
    return issue
  }

  addPull(details: Pick<Pull, 'branch'> & Partial<Pull>): Pull {
    const { title = 'A change', body = '', user = { login: 'contributor', type: 'User' } } = details
    const defaults = {
      base: 'main',
      repository: REPOSITORY,
      ref: `refs/heads/${details.branch}`,
      reviewers: [],
      merged_at: null,
      mergeable: true,
    }
    const pull = { ...this.numbered('pull', title, body, user), ...defaults, ...details }
    this.pulls.push(pull)
    return pull
  }

  close(pull: Pull, closed_at = new Date().toISOString()): void {
    Object.assign(pull, { state: 'closed', closed_at })
  }

  /** Squashes it onto its base. */
  merge(pull: Pull): void {
    const { store } = this
    const base = store.resolve(pull.base) ?? ''
    const tree = store.git(['merge-tree', '--write-tree', base, store.resolve(pull.ref) ?? '']) ?? ''
    pull.merge_commit_sha = store.git(['commit-tree', tree, '-p', base], pull.title)
    store.setRef(`refs/heads/${pull.base}`, pull.merge_commit_sha)
    this.close(pull)
    pull.merged_at = pull.closed_at ?? null
  }

  /** The suggestions that have a button. */
  suggestionsOn(pull: Pull): (ReviewComment & { text: string })[] {
    return this.reviewComments
      .filter((comment) => comment.pull === pull.number && this.isCurrent(comment))
      .flatMap((comment) => codeBlocksIn(comment.body, 'suggestion').map((text) => ({ ...comment, text })))
  }

  /** Commits them all as one batch, and returns the new head. */
  commitSuggestions(pull: Pull): string {
    const files: Record<string, string> = {}
    for (const { path, line, start_line = line, text } of this.suggestionsOn(pull).sort(
      (a, b) => b.line - a.line,
    )) {
      const lines = (files[path] ?? this.store.read(pull.ref, path)).split(/(?<=\n)/)
      lines.splice(start_line - 1, line - start_line + 1, text)
      files[path] = lines.join('')
    }
    return this.store.push(pull.ref, files, { message: 'Apply suggestions from code review' })
  }

  protected readonly routes: Routes = {
    'users/get-authenticated': () => ok(this.user),
    'actions/list-workflow-runs': ({ workflow_id, head_sha }) =>
      ok({
        workflow_runs: this.workflowRuns.filter(
          (run) => run.workflow_id === Number(workflow_id) && run.head_sha === head_sha,
        ),
      }),
    'repos/get': () => ok({ full_name: REPOSITORY, default_branch: 'main' }),
    'repos/get-collaborator-permission-level': ({ username }) =>
      ok({ permission: this.collaborators[username] ?? 'none' }),

    'issues/list-comments': ({ issue_number }) =>
      ok(this.comments.filter(({ issue }) => issue === Number(issue_number))),
    'issues/list-comments-for-repo': () =>
      ok(this.comments.map((comment) => ({ ...counted(comment), issue_url: `issues/${comment.issue}` }))),
    'reactions/list-for-issue': ({ issue_number }) =>
      reactionsOf(this.pulls.find(({ number }) => number === Number(issue_number))),
    'reactions/list-for-issue-comment': ({ comment_id }) =>
      reactionsOf(this.comments.find(({ id }) => id === Number(comment_id))),
    'reactions/list-for-pull-request-review-comment': ({ comment_id }) =>
      reactionsOf(this.reviewComments.find(({ id }) => id === Number(comment_id))),
    'issues/create-comment': ({ issue_number, body }) =>
      ok(this.addComment(Number(issue_number), body, this.user), 201),
    'issues/update-comment': ({ comment_id, body }) =>
      change(
        this.comments.find(({ id }) => id === Number(comment_id)),
        { body, updated_at: new Date().toISOString() },
      ),
    'issues/delete-comment': ({ comment_id }) => {
      this.comments = this.comments.filter(({ id }) => id !== Number(comment_id))
      return { status: 204 }
    },
    'issues/list-for-repo': ({ state = 'open', creator }) =>
      ok(
        [...this.issues, ...this.pulls.map((pull) => ({ ...pull, pull_request: {} }))].filter(
          (issue) => (state === 'all' || issue.state === state) && (!creator || issue.user.login === creator),
        ),
      ),
    'issues/create': ({ title, body }) => ok(this.addIssue(title, body, this.user), 201),
    'issues/update': ({ issue_number, body, state }) =>
      change(
        this.issues.find(({ number }) => number === Number(issue_number)),
        { body, state },
      ),

    'pulls/list': ({ state = 'open', head, base }) =>
      ok(
        this.pulls
          .filter((pull) => (state === 'all' || pull.state === state) && (!base || pull.base === base))
          .filter((pull) => !head || head === `${pull.repository?.split('/')[0]}:${pull.branch}`)
          .map((pull) => this.shown(pull)),
      ),
    'pulls/get': this.ofPull((pull) => ok(this.shown(pull))),
    'pulls/update': this.ofPull((pull, { body, state }) => change(pull, { body, state })),
    'pulls/create': ({ head: branch, base, title, body }) => {
      if (!this.mayOpenPulls)
        return {
          status: 403,
          body: { message: 'GitHub Actions is not permitted to create or approve pull requests.' },
        }
      if (this.pulls.some((pull) => pull.branch === branch && pull.state === 'open'))
        return invalid('Validation Failed', [{ message: `A pull request already exists for ${branch}.` }])
      if (this.store.commitsIn(`${base}..${branch}`).length === 0)
        return invalid('Validation Failed', [{ message: `No commits between ${base} and ${branch}` }])
      return ok(this.shown(this.addPull({ branch, base, title, body, user: this.user })), 201)
    },
    'pulls/request-reviewers': this.ofPull((pull, { reviewers = [], team_reviewers = [] }) => {
      if (reviewers.some((login: string) => !this.collaborators[login] || login === pull.user.login))
        return invalid('Reviews may only be requested from collaborators.')
      pull.reviewers.push(...reviewers, ...team_reviewers)
      return ok(this.shown(pull), 201)
    }),
    'pulls/list-files': this.ofPull((pull) => ok(this.filesOf(pull, pull.ref))),

    'pulls/create-review': this.ofPull((pull, { commit_id, event, comments }) => {
      if (event !== 'COMMENT' || !commit_id)
        return invalid('A review without an event stays pending, and one without a commit may be stale')
      const errors = comments.flatMap(
        (comment: ReviewComment) => this.faultOf(comment, pull, commit_id) ?? [],
      )
      if (errors.length > 0) return invalid('Unprocessable Entity', errors)
      for (const { body, ...place } of comments) {
        const posted = this.posted(`pull/${pull.number}#discussion_r${this.lastId}`, body, this.user)
        this.reviewComments.push({ ...posted, ...place, commit_id, pull: pull.number })
      }
      return ok({ id: this.lastId++ })
    }),
    'pulls/list-review-comments': this.ofPull(({ number }) =>
      ok(
        this.reviewComments
          .filter(({ pull }) => pull === number)
          .map((comment) => ({ ...counted(comment), line: this.isCurrent(comment) ? comment.line : null })),
      ),
    ),
    'pulls/update-review-comment': ({ comment_id, body }) =>
      change(
        this.reviewComments.find(({ id }) => id === Number(comment_id)),
        { body },
      ),
    'pulls/delete-review-comment': ({ comment_id }) => {
      this.reviewComments = this.reviewComments.filter(({ id }) => id !== Number(comment_id))
      return { status: 204 }
    },
  }

  private ofPull(answer: (pull: Pull, input: Parameters<Routes[string]>[0]) => Reply): Routes[string] {
    return (input) => {
      const pull = this.pulls.find(({ number }) => number === Number(input.pull_number))
      return pull ? answer(pull, input) : NOT_FOUND
    }
  }

  private shown(pull: Pull): object {
    const { branch, ref, repository, base } = pull
    return {
      ...pull,
      created_at: '2020-01-01T00:00:00Z',
      updated_at: '2020-01-01T00:00:00Z',
      base: { ref: base },
      head: { ref: branch, sha: this.store.resolve(ref), repo: repository && { full_name: repository } },
    }
  }

  private filesOf({ base }: Pull, head: string): { filename: string; patch: string }[] {
    const diff =
      this.store.git(['diff', `${this.store.resolve(base)}...${this.store.resolve(head) ?? head}`]) ?? ''
    return diff
      .split(/^diff --git a\/.* b\//m)
      .slice(1)
      .map((part) => ({
        filename: part.split('\n', 1)[0] ?? '',
        patch: part.replace(/^[\s\S]*?\n(?=@@)/, '').replace(/\n$/, ''),
      }))
  }

  /** The hunk rule, by walking the lines of the pull request's own diff. */
  private faultOf({ path, line, start_line }: ReviewComment, pull: Pull, head: string): string | undefined {
    const hunkOfLine = new Map<number, string>()
    let [hunk, next] = ['', 0]
    for (const row of this.filesOf(pull, head)
      .find(({ filename }) => filename === path)
      ?.patch.split('\n') ?? []) {
      if (row.startsWith('@@')) [hunk, next] = [row, Number(/\+(\d+)/.exec(row)?.[1])]
      else if (!/^[-\\]/.test(row)) hunkOfLine.set(next++, hunk)
    }
    if (!hunkOfLine.has(line)) return 'line must be part of the diff'
    if (start_line === undefined) return undefined
    if (start_line >= line) return 'start line must precede the end line'
    return hunkOfLine.get(start_line) === hunkOfLine.get(line)
      ? undefined
      : 'start line must be part of the same hunk as the line'
  }

  /** A comment is outdated once its file has changed. */
  private isCurrent({ pull, commit_id, path }: ReviewComment): boolean {
    const head = this.pulls.find(({ number }) => number === pull)?.ref ?? ''
    return this.store.read(commit_id, path) === this.store.read(this.store.resolve(head) ?? '', path)
  }

  private numbered(kind: string, title: string, body: string, user: User): Issue {
    const number = this.issues.length + this.pulls.length + 1
    return { ...this.posted(`${kind}/${number}`, body, user), number, title, state: 'open' }
  }

  private posted(place: string, body: string, user: User): Posted {
    return { id: this.lastId++, body, user, html_url: `${this.serverUrl}/${REPOSITORY}/${place}` }
  }
}

const counted = (post: Posted) => ({ ...post, reactions: { total_count: post.reacted?.length ?? 0 } })

function reactionsOf(post: Posted | undefined): Reply {
  return post
    ? ok((post.reacted ?? []).map(({ content, login }) => ({ content, user: { login } })))
    : NOT_FOUND
}

function change(thing: object | undefined, fields: object): Reply {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined)
  return thing ? ok(Object.assign(thing, Object.fromEntries(given))) : NOT_FOUND
}
