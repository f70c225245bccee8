import { existsSync, readFileSync } from 'node:fs'

/** The run whose tests are in question: this one, or under `workflow_run` the one that triggered it. */
export interface TestedRun {
  id?: string
  attempt: number
  event: string
  workflow: string
  commit: string
  /** Absent for a tag or a merge commit. */
  branch?: string
}

/** What Regreen needs to know of the workflow run. */
export interface RunContext {
  event: string
  /** Absent outside a real run. */
  repository?: { owner: string; repo: string }
  defaultBranch?: string
  pullRequest?: { number: number; head: string; base: string; description?: string }
  issue?: { number: number; text: string; labelled?: { label: string; by: string } }
  /** Only under `issue_comment`. `pull` is absent for a comment on an issue. */
  comment?: { text: string; by: string; isNew: boolean; madeAt: string; pull?: number }
  /** Only under `workflow_run`. `repository` is that of the head, and absent if the fork was deleted. */
  upstream?: {
    conclusion: string
    repository?: string
    pullNumbers: number[]
    runName: string
    workflowId?: number
  }
  tested: TestedRun
  /** The commit that the event's change starts from, where the event names one. */
  previousCommit?: string
  workflow: string
  /** From the repository's root. */
  workflowFile?: string
  job: string
  step: string
  attempt: number
  serverUrl: string
  apiUrl: string
}

/** The parts of the events' payloads that are read. */
interface Payload {
  action?: string
  before?: string
  repository?: { default_branch?: string }
  merge_group?: { base_sha: string }
  pull_request?: {
    number: number
    title?: string
    body?: string | null
    head?: { sha: string }
    base?: { sha: string }
  }
  issue?: { number: number; title: string; body: string | null; pull_request?: object }
  comment?: { body: string; created_at: string; user: { login: string } | null }
  label?: { name: string }
  sender?: { login: string }
  workflow?: { id: number; name: string } | null
  workflow_run?: {
    id: number
    run_attempt?: number
    name: string
    event: string
    conclusion: string
    head_sha: string
    head_branch: string | null
    head_repository: { full_name: string } | null
    pull_requests?: { number: number }[]
  }
}

export function readRunContext(env: NodeJS.ProcessEnv = process.env): RunContext {
  const { GITHUB_EVENT_PATH: file = '', GITHUB_EVENT_NAME: event = '', GITHUB_WORKFLOW: workflow = '' } = env
  const payload: Payload = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}
  const { pull_request: pull, workflow_run: upstream } = payload
  const [owner, repo] = env.GITHUB_REPOSITORY?.split('/') ?? []
  const previous = event === 'push' ? payload.before : payload.merge_group?.base_sha
  const branch = /^refs\/heads\/(.+)/.exec(env.GITHUB_REF ?? '')?.[1]
  const attempt = Number(env.GITHUB_RUN_ATTEMPT) || 1
  return {
    event,
    repository: owner && repo ? { owner, repo } : undefined,
    // A schedule's payload may name no repository, but it runs only on the default branch.
    defaultBranch: payload.repository?.default_branch ?? (event === 'schedule' ? branch : undefined),
    pullRequest: pull && {
      number: pull.number,
      head: pull.head?.sha ?? '',
      base: pull.base?.sha ?? '',
      description: pull.title && `${pull.title}\n\n${visibleIn(pull.body)}`,
    },
    issue: event === 'issues' ? issueOf(payload) : undefined,
    comment: event === 'issue_comment' ? commentOf(payload) : undefined,
    upstream: upstream && {
      conclusion: upstream.conclusion,
      runName: upstream.name,
      workflowId: payload.workflow?.id,
      repository: upstream.head_repository?.full_name,
      pullNumbers: upstream.pull_requests?.map(({ number }) => number) ?? [],
    },
    tested: upstream
      ? {
          id: String(upstream.id),
          attempt: upstream.run_attempt ?? 1,
          event: upstream.event,
          // The run's own name is its `run-name`, which may differ each time.
          workflow: payload.workflow?.name ?? upstream.name,
          commit: upstream.head_sha,
          branch: upstream.head_branch ?? undefined,
        }
      : { id: env.GITHUB_RUN_ID, attempt, event, workflow, commit: env.GITHUB_SHA ?? '', branch },
    // For a new branch, the previous commit is all zeros.
    previousCommit: /[^0]/.test(previous ?? '') ? previous : undefined,
    workflow,
    workflowFile: /\.github\/workflows\/[^@]+/.exec(
      env.GITHUB_WORKFLOW_REF?.split('/').slice(2).join('/') ?? '',
    )?.[0],
    job: env.GITHUB_JOB ?? '',
    step: env.GITHUB_ACTION ?? '',
    attempt,
    serverUrl: (env.GITHUB_SERVER_URL || 'https://github.com').replace(/\/$/, ''),
    apiUrl: (env.GITHUB_API_URL || 'https://api.github.com').replace(/\/$/, ''),
  }
}

/** Backticks open a block only at the start of a line, and only if no more follow on it. */
const FENCE_OR_COMMENT = /((?<=^|\n) {0,3}(`{3,})[^`\n]*(?=\n)[\s\S]*?\n {0,3}\2)|<!--[\s\S]*?(?:-->|$)/g

const visibleIn = (body?: string | null) => (body ?? '').replace(FENCE_OR_COMMENT, '$1')

/** The issue's text when the label was set, without HTML comments, which the labeller could not see. */
function issueOf({ issue, action, label, sender }: Payload): RunContext['issue'] {
  if (!issue) return undefined
  return {
    number: issue.number,
    text: `# ${issue.title}\n\n${visibleIn(issue.body)}`,
    labelled: action === 'labeled' && label && sender ? { label: label.name, by: sender.login } : undefined,
  }
}

function commentOf({ comment, issue, action }: Payload): RunContext['comment'] {
  return (
    comment && {
      text: comment.body,
      by: comment.user?.login ?? '',
      isNew: action === 'created',
      madeAt: comment.created_at,
      pull: issue?.pull_request && issue.number,
    }
  )
}

export function repositoryUrl({ serverUrl, repository }: RunContext): string {
  return `${serverUrl}/${repository?.owner}/${repository?.repo}`
}
