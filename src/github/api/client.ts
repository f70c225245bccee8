import { setTimeout as sleep } from 'node:timers/promises'
import { getOctokit } from '@actions/github'
import { defaults } from '@actions/github/lib/utils'
import { retry } from '@octokit/plugin-retry'
import { throttling } from '@octokit/plugin-throttling'
import type { Progress } from '../../core/progress.js'
import { duration } from '../../core/text/words.js'
import type { RunContext } from '../event/run-context.js'
import { absentOn404, describeApiError, type Permission, statusOf } from './errors.js'

const REQUEST_MILLISECONDS = 30_000
const RETRIES = 2
/** Give up on longer waits, as for the hourly rate limit: runners are paid for by the minute. */
const LONGEST_WAIT_SECONDS = 120
/** Statuses that are not retried. The throttling plugin handles 429, and waits as long as GitHub says. */
const FINAL_STATUSES = [400, 401, 403, 404, 405, 409, 410, 422, 429, 451]

type Octokit = ReturnType<typeof getOctokit>

/** Turns off retries. Spread it into a request that creates something, which a retry could duplicate. */
type Once = { request: { retries: 0 } }

export interface ClientOptions {
  token: string
  progress: Pick<Progress, 'step' | 'warn'>
  /** The length of a second of waiting, in milliseconds. Below 1000, writes are not spaced out either. */
  second?: number
}

/** One repository on GitHub, as one token sees it. */
export class GitHub {
  readonly api: Octokit
  readonly repo: { owner: string; repo: string }
  private readonly progress: ClientOptions['progress']
  private readonly second: number
  private ownLogin: Promise<string> | undefined

  constructor(
    private readonly run: RunContext,
    { token, progress, second = 1000 }: ClientOptions,
  ) {
    this.repo = run.repository ?? { owner: '', repo: '' }
    this.progress = progress
    this.second = second
    const onLimit = (seconds: number, _request: unknown, _octokit: unknown, retried: number) => {
      const waits = retried < RETRIES && seconds <= LONGEST_WAIT_SECONDS
      if (waits) progress.step(`Waiting ${duration(seconds)} for GitHub's rate limit`)
      return waits
    }
    const unpaced = { key: () => ({ schedule: async () => {} }) } as never
    const options = {
      baseUrl: run.apiUrl,
      request: { fetch: fetchInTime },
      retry: { retries: RETRIES, doNotRetry: FINAL_STATUSES, retryAfterBaseValue: second },
      throttle: {
        id: run.apiUrl,
        onRateLimit: onLimit,
        onSecondaryRateLimit: onLimit,
        retryAfterBaseValue: second,
        ...(second < 1000 && { write: unpaced, notifications: unpaced }),
      },
    }
    // Octokit throws without a token. With a dummy one GitHub answers 401, which is reported with a remedy.
    this.api = getOctokit(token || 'none', options, nameRateLimits, throttling, retry)
  }

  get fullName(): string {
    return `${this.repo.owner}/${this.repo.repo}`
  }

  isThisRepository(fullName: string | undefined): boolean {
    return fullName?.toLowerCase() === this.fullName.toLowerCase()
  }

  /** The login that the token posts as. Anyone can paste a marker, so only this author's markers count. */
  login(): Promise<string> {
    this.ownLogin ??= this.askLogin()
    return this.ownLogin
  }

  async defaultBranch(): Promise<string> {
    this.run.defaultBranch ??= (await this.api.rest.repos.get(this.repo)).data.default_branch
    return this.run.defaultBranch
  }

  /** Whether a user has write access. The triage role can set labels without it, and anyone can react. */
  async mayWrite(username: string): Promise<boolean> {
    const answer = await this.api.rest.repos
      .getCollaboratorPermissionLevel({ ...this.repo, username })
      .catch(absentOn404)
    return answer?.data.permission === 'admin' || answer?.data.permission === 'write'
  }

  /** Undefined if the work fails, with a warning that says what to do about it. */
  async attempt<T>(what: string, needs: Permission, work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work()
    } catch (error) {
      this.progress.warn(describeApiError(what, needs, error))
      return undefined
    }
  }

  /** A request that fails with a 5xx may still have taken effect, so `find` checks before each retry. */
  async createOnce<T>(create: (once: Once) => Promise<T>, find: () => Promise<T | undefined>): Promise<T> {
    for (let tried = 1; ; tried++) {
      try {
        return await create({ request: { retries: 0 } })
      } catch (error) {
        if (statusOf(error) < 500) throw error
        await sleep(tried ** 2 * this.second)
        const found = await find()
        if (found) return found
        if (tried > RETRIES) throw error
      }
    }
  }

  /** An app's token, such as the workflow's own, has no user in the REST API. Only GraphQL names its bot. */
  private async askLogin(): Promise<string> {
    const user = await this.api.rest.users.getAuthenticated().catch((error) => {
      // Do not guess during an outage: with a person's token, a wrong login would cause duplicate posts.
      if (statusOf(error) >= 500) throw error
    })
    if (user) return user.data.login
    const answer = await this.api
      .graphql<{ viewer?: { login: string } } | undefined>('{ viewer { login } }')
      .catch(() => undefined)
    return (answer?.viewer?.login ?? 'github-actions').replace(/(\[bot\])?$/, '[bot]')
  }
}

/** The toolkit's fetch, which uses the runner's proxy, with a timeout for each try. */
function fetchInTime(url: string, init: RequestInit): Promise<Response> {
  return defaults.request?.fetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_MILLISECONDS) })
}

/**
 * Adds "secondary rate limit" to such errors. The throttling plugin recognizes them only by that wording, but
 * GitHub documents only the status and the header.
 */
function nameRateLimits(octokit: Pick<Octokit, 'hook'>): void {
  octokit.hook.error('request', (error) => {
    const headers = 'response' in error ? error.response?.headers : undefined
    const isSecondary =
      headers?.['retry-after'] || (statusOf(error) === 429 && headers?.['x-ratelimit-remaining'] !== '0')
    if (isSecondary && statusOf(error) < 500 && !/secondary rate/i.test(error.message))
      error.message += ' (secondary rate limit)'
    throw error
  })
}
