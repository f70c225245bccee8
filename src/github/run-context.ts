import { context } from '@actions/github'

/** What Regreen needs to know of the workflow run. */
export interface RunContext {
  event: string
  /** Absent outside a real run. */
  repository?: { owner: string; repo: string }
  pullRequest?: { number: number; head: string; base: string }
  /** The commit that the event's change starts from, where the event names one. */
  previousCommit?: string
  workflow: string
  job: string
  serverUrl: string
}

export function readRunContext(): RunContext {
  const { payload } = context
  const pull = payload.pull_request
  const [owner, repo] = process.env.GITHUB_REPOSITORY?.split('/') ?? []
  const previous = context.eventName === 'push' ? payload.before : payload.merge_group?.base_sha
  return {
    event: context.eventName,
    repository: owner && repo ? { owner, repo } : undefined,
    pullRequest: pull && { number: pull.number, head: pull.head?.sha, base: pull.base?.sha },
    // A new branch has only zeros before it.
    previousCommit: /[^0]/.test(previous ?? '') ? previous : undefined,
    workflow: context.workflow ?? '',
    job: context.job ?? '',
    serverUrl: context.serverUrl,
  }
}
