import { temporaryFolder } from '../files.js'
import { type Reply, type Request, serve } from '../servers/loopback.js'
import { ArtifactService } from './artifacts.js'
import { CacheService } from './cache-service.js'
import { GitStore, invalid, NOT_FOUND, ok } from './git.js'
import { type Call, readCall } from './openapi.js'
import { REPOSITORY, Threads } from './threads.js'

export { ACTIONS_BOT, REPOSITORY, type User } from './threads.js'

export const GITHUB_TOKEN = 'ghs_0123456789abcdefghijABCDEFGHIJ'

type Scope = 'contents' | 'pull-requests' | 'issues'

const LONGEST_BODY = 65_536
export const FORBIDDEN: Reply = { status: 403, body: { message: 'Resource not accessible by integration' } }

/** GitHub on a loopback port: its API over a real git repository, and its cache and artifact services. */
export class FakeGitHub extends Threads {
  url = ''
  requests: Request[] = []
  /** The operations of the REST API that were called, in order. */
  readonly calls: Call[] = []
  /** Requests that GitHub's OpenAPI description does not allow. */
  readonly violations: string[] = []
  readonly cache = new CacheService()
  readonly artifacts = new ArtifactService()
  permissions: Partial<Record<Scope, 'read' | 'write'>> = {
    contents: 'write',
    'pull-requests': 'write',
    issues: 'write',
  }
  /** GitHub Enterprise Server has its API under /api. */
  isEnterprise = false
  /** Answers a request before the usual routes do. */
  intercept: (request: Request) => Reply | undefined = () => undefined
  private readonly scripted: { operation: string; answer: (usual: () => Reply) => Reply }[] = []

  static async start(origin = { root: temporaryFolder('no-repository') }): Promise<FakeGitHub> {
    const github = new FakeGitHub(new GitStore(origin.root))
    const answer = (request: Request): Reply => {
      try {
        return (
          github.intercept(request) ??
          github.cache.answer(request) ??
          github.artifacts.answer(request) ??
          github.api(request)
        )
      } catch (error) {
        // Without an answer, the client would wait and try again.
        github.violations.push(
          `${request.method} ${request.url.pathname} broke the fake: ${(error as Error).stack}`,
        )
        return { status: 400 }
      }
    }
    return Object.assign(github, await serve(answer))
  }

  get apiUrl(): string {
    return this.isEnterprise ? `${this.url}/api/v3` : this.url
  }

  get graphqlUrl(): string {
    return `${this.url}${this.isEnterprise ? '/api' : ''}/graphql`
  }

  /** The toolkit takes any other loopback name for GitHub Enterprise Server. */
  override get serverUrl(): string {
    return this.isEnterprise ? this.url : this.url.replace('127.0.0.1', 'github.localhost')
  }

  /** Answers the next call of an operation. `usual` carries it out. */
  once(operation: string, answer: Reply | ((usual: () => Reply) => Reply)): void {
    this.scripted.push({ operation, answer: typeof answer === 'function' ? answer : () => answer })
  }

  private api({ method, url, headers, body }: Request): Reply {
    if (headers.authorization?.split(' ')[1] !== GITHUB_TOKEN)
      return { status: 401, body: { message: 'Bad credentials' } }
    if (url.href === this.graphqlUrl) return this.graphql(JSON.parse(body.toString()))
    const path = url.href.startsWith(this.apiUrl) ? (url.origin + url.pathname).slice(this.apiUrl.length) : ''
    const call = readCall(method, path, url.searchParams, body)
    const route =
      typeof call === 'string'
        ? undefined
        : (this.routes[call.operation] ?? this.store.routes[call.operation])
    if (typeof call === 'string' || !route) {
      this.violations.push(typeof call === 'string' ? call : `${call.operation} is not served`)
      return { status: 400, body: { message: this.violations.at(-1) } }
    }
    this.calls.push(call)
    const usual = (): Reply => {
      const { owner, repo, body: text = '' } = call.input
      if (owner && `${owner}/${repo}` !== REPOSITORY) return NOT_FOUND
      if (!this.allows(method, call)) return FORBIDDEN
      if (text.length > LONGEST_BODY) return invalid('Validation Failed', [{ message: 'Body is too long' }])
      const reply = route(call.input)
      if (reply.status < 300 && !call.statuses.includes(reply.status))
        this.violations.push(`${call.operation} never answers ${reply.status}`)
      return Array.isArray(reply.body) ? pageOf(reply.body, url) : reply
    }
    const at = this.scripted.findIndex(({ operation }) => operation === call.operation)
    return at < 0 ? usual() : (this.scripted.splice(at, 1)[0]?.answer(usual) as Reply)
  }

  private allows(method: string, { operation, input }: Call): boolean {
    if (operation === 'users/get-authenticated') return this.user.type === 'User'
    if (/^repos\/get/.test(operation)) return true
    const number = Number(
      input.issue_number ?? this.comments.find(({ id }) => id === Number(input.comment_id))?.issue,
    )
    const isOfPull =
      /^pulls\/|comments-for-repo|review-comment$/.test(operation) ||
      this.pulls.some((pull) => pull.number === number)
    const granted =
      this.permissions[isOfPull ? 'pull-requests' : operation.startsWith('issues/') ? 'issues' : 'contents']
    return method === 'GET' ? !!granted : granted === 'write'
  }

  private graphql({
    query,
    variables,
  }: {
    query: string
    variables: { commit: string; path: string }
  }): Reply {
    if (!query.includes('blame')) return ok({ data: { viewer: { login: this.user.login } } })
    return ok({
      data: {
        repository: { object: { blame: { ranges: this.store.blame(variables.commit, variables.path) } } },
      },
    })
  }
}

function pageOf(items: unknown[], url: URL): Reply {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30))
  const page = Number(url.searchParams.get('page') ?? 1)
  const next = new URL(url)
  next.searchParams.set('page', String(page + 1))
  return {
    status: 200,
    headers: page * size < items.length ? { link: `<${next}>; rel="next"` } : {},
    body: items.slice((page - 1) * size, page * size),
  }
}
