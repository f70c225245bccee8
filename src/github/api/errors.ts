import { messageOf, UserError } from '../../core/errors.js'
import { clip } from '../../core/text/words.js'

/** A permission, which may be followed by more. */
export type Permission = `${'contents' | 'pull-requests' | 'issues'}: ${'read' | 'write'}${string}`

/** The HTTP status that a request ended in, or 0. A lost connection counts as 500. */
export function statusOf(error: unknown): number {
  return (error as { status?: number } | undefined)?.status ?? 0
}

const isRateLimit = (error: unknown) => statusOf(error) === 429 || /rate limit/i.test(messageOf(error))

/** GitHub answers 404 for what a token may not see. */
export const isDenied = (error: unknown) => [401, 403, 404].includes(statusOf(error)) && !isRateLimit(error)

/** For a request about something that may not exist. */
export function absentOn404(error: unknown): undefined {
  if (statusOf(error) !== 404) throw error
  return undefined
}

/** GitHub refused to point a branch at a commit that the same token had just written with contents: write. */
export class BranchRefused extends Error {
  readonly status: number

  constructor(cause: unknown) {
    super(messageOf(cause), { cause })
    this.status = statusOf(cause)
  }
}

export function apiError(what: string, needs: Permission, error: unknown): UserError {
  const said = clip(messageOf(error).replace(/ - https:\S+$/, ''), 300)
  return new UserError(`Regreen could not ${what} (${said}).`, remedyFor(error, needs))
}

export const describeApiError = (...problem: Parameters<typeof apiError>) =>
  apiError(...problem).message.replace('\n', ' ')

function remedyFor(error: unknown, needs: Permission): string {
  const [status, message] = [statusOf(error), messageOf(error)]
  if (status === 401) return 'Set github-token to a valid token.'
  if (isRateLimit(error)) return 'Rerun the job when the rate limit has passed.'
  if (/not permitted to create/i.test(message))
    return 'Turn on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General.'
  if (/protected branch|rule violations?/i.test(message))
    return "Allow the token to bypass the branch's protection rules, or use deliver: comment."
  if (
    error instanceof BranchRefused &&
    (isDenied(error) || /`?workflows?`? (permission|scope)/.test(message))
  )
    return "The token has contents: write, but GitHub also asks for the permission workflows where a branch's workflow files differ from the default branch's. A workflow's own token cannot have it. Start a new run on a commit that has the latest workflow files, or set github-token to an app's token with workflows: write."
  if (status === 410) return 'Turn on Issues in the settings of the repository.'
  if (isDenied(error)) {
    const fork =
      needs === 'pull-requests: write'
        ? " A fork's pull request cannot have it: post with command: publish."
        : ''
    return `Give the job the permission ${needs}.${fork}`
  }
  return status >= 400 && status < 500 ? 'The result is in the job summary.' : 'Rerun the job to try again.'
}
