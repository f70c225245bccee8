import { createHash } from 'node:crypto'
import { getOctokit } from '@actions/github'
import { messageOf } from '../core/errors.js'
import type { Progress } from '../core/progress.js'
import { renderMarkdown } from '../report/markdown.js'
import type { Report } from '../report/report.js'
import type { RunContext } from './run-context.js'

/** GitHub takes 65,536 characters. Counting bytes errs on the safe side. */
const LARGEST_BODY = 65_000
const REQUEST_MILLISECONDS = 30_000

export interface CommentRequest {
  run: RunContext
  token: string
  /** The project's folder in the repository, which tells apart the comments of one job. */
  directory: string
  progress: Pick<Progress, 'warn'>
}

/** The first line of our comment. Later releases find their comments by it, so its form is fixed. */
export function markerOf({ workflow, job }: Pick<RunContext, 'workflow' | 'job'>, directory: string): string {
  const id = createHash('sha256')
    .update(JSON.stringify([workflow, job, directory]))
    .digest('hex')
    .slice(0, 16)
  return `<!-- regreen:comment ${id} -->`
}

/**
 * Keeps one comment for this job and directory up to date, and returns its address. Only a fix starts a
 * comment: nobody should be notified to read that there is none.
 */
export async function publishComment(
  report: Report,
  { run, token, directory, progress }: CommentRequest,
): Promise<string | undefined> {
  if (!run.repository || !run.pullRequest) return undefined
  const marker = markerOf(run, directory)
  const body = `${marker}\n${renderMarkdown(report, LARGEST_BODY)}`
  const common = () => ({
    ...(run.repository as { owner: string; repo: string }),
    request: { signal: AbortSignal.timeout(REQUEST_MILLISECONDS) },
  })
  const issue_number = run.pullRequest.number
  try {
    const octokit = getOctokit(token)
    const comments = await octokit.paginate(octokit.rest.issues.listComments, {
      ...common(),
      issue_number,
      per_page: 100,
    })
    const marked = comments.filter((comment) => comment.body?.startsWith(marker))
    // Anyone can paste a marker, and another bot may quote one.
    const self = marked.length > 0 ? await loginOf(octokit) : undefined
    const own = marked.find(({ user }) => user?.login === self)
    if (own)
      return (await octokit.rest.issues.updateComment({ ...common(), comment_id: own.id, body })).data
        .html_url
    if (report.fixes.length === 0) return undefined
    return (await octokit.rest.issues.createComment({ ...common(), issue_number, body })).data.html_url
  } catch (error) {
    progress.warn(
      `The pull request comment could not be written (${messageOf(error)}). ${remedyFor(error, token)} The result is in the job summary.`,
    )
    return undefined
  }
}

/** An app's token, as the workflow's own is, has no user in the REST API. Only GraphQL names its bot. */
async function loginOf(octokit: ReturnType<typeof getOctokit>): Promise<string> {
  const request = { signal: AbortSignal.timeout(REQUEST_MILLISECONDS) }
  const user = await octokit.rest.users.getAuthenticated({ request }).catch(() => undefined)
  if (user) return user.data.login
  const answer = await octokit
    .graphql<{ viewer?: { login: string } } | undefined>('{ viewer { login } }', { request })
    .catch(() => undefined)
  return (answer?.viewer?.login ?? 'github-actions').replace(/(\[bot\])?$/, '[bot]')
}

function remedyFor(error: unknown, token: string): string {
  const { status } = error as { status?: number }
  if (!token || status === 401) return 'Set github-token to a valid token.'
  if (status === 429 || /rate limit/i.test(messageOf(error)))
    return 'Rerun the job when the rate limit has passed.'
  if (status === 403 || status === 404)
    return 'Give the job the permission pull-requests: write; a pull request from a fork cannot have it.'
  return 'Rerun the job to try again.'
}
