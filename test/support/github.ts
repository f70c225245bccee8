import { CacheService } from './cache-service.js'
import { type Reply, type Request, serve } from './loopback.js'

export const REPOSITORY = 'octo/shop'
export const GITHUB_TOKEN = 'ghs_0123456789abcdefghijABCDEFGHIJ'

export interface User {
  login: string
  type: 'Bot' | 'User'
}

export const ACTIONS_BOT: User = { login: 'github-actions[bot]', type: 'Bot' }

export interface Comment {
  id: number
  issue: number
  body: string
  user: User
  html_url: string
}

const LONGEST_BODY = 65_536
const FORBIDDEN = { status: 403, body: { message: 'Resource not accessible by integration' } }

/** GitHub's REST API for comments, and its cache service, on a loopback port. */
export class FakeGitHub {
  url = ''
  requests: Request[] = []
  readonly comments: Comment[] = []
  readonly cache = new CacheService()
  /** Whom the token belongs to. */
  user = ACTIONS_BOT
  /** As for a pull request from a fork. */
  isReadOnly = false
  /** Answers a request before the usual routes do. */
  intercept: (request: Request) => Reply | undefined = () => undefined

  static async start(): Promise<FakeGitHub> {
    const github = new FakeGitHub()
    const answer = (request: Request) =>
      github.intercept(request) ?? github.cache.answer(request) ?? github.rest(request)
    return Object.assign(github, await serve(answer))
  }

  addComment(issue: number, body: string, user: User): Comment {
    const id = 1000 + this.comments.length
    const html_url = `${this.url}/${REPOSITORY}/pull/${issue}#issuecomment-${id}`
    const comment = { id, issue, body, user, html_url }
    this.comments.push(comment)
    return comment
  }

  private rest({ method, url, headers, body }: Request): Reply {
    if (headers.authorization?.split(' ')[1] !== GITHUB_TOKEN)
      return { status: 401, body: { message: 'Bad credentials' } }
    if (url.pathname === '/graphql')
      return { status: 200, body: { data: { viewer: { login: this.user.login } } } }
    if (method !== 'GET' && this.isReadOnly) return FORBIDDEN
    const text: string = body.length > 0 ? (JSON.parse(body.toString()).body ?? '') : ''
    if (text.length > LONGEST_BODY) return { status: 422, body: { message: 'Body is too long' } }

    const number = Number(/\/(\d+)/.exec(url.pathname)?.[1])
    const comment = this.comments.find(({ id }) => id === number)
    switch (`${method} ${url.pathname.replace(`/repos/${REPOSITORY}`, '').replace(/\d+/, 'N')}`) {
      case 'GET /user':
        return this.user.type === 'Bot' ? FORBIDDEN : { status: 200, body: this.user }
      case 'GET /issues/N/comments':
        return pageOf(
          this.comments.filter(({ issue }) => issue === number),
          url,
        )
      case 'POST /issues/N/comments':
        return { status: 201, body: this.addComment(number, text, this.user) }
      case 'PATCH /issues/comments/N':
        if (comment) return { status: 200, body: Object.assign(comment, { body: text }) }
    }
    return { status: 404, body: { message: 'Not Found' } }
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
