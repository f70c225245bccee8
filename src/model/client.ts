import OpenAI, { type APIError, type ClientOptions } from 'openai'
import { Agent, type Dispatcher, fetch, Pool, ProxyAgent, Response } from 'undici'
import type { Progress } from '../core/progress.js'
import type { ModelSettings } from '../core/settings.js'
import { errorIn } from './error-body.js'
import { isOutOfCredit } from './errors.js'
import { proxyFor } from './proxy.js'

export const OPENAI_URL = 'https://api.openai.com/v1'

/** The SDK obeys the server's `retry-after`, and backs off where there is none. */
const RETRIES = 3

/**
 * Retry headers for the SDK. Waiting does not help an account without credit, but lets a model finish
 * loading.
 */
function retryAdvice(body: string): Record<string, string> {
  if (isOutOfCredit(body)) return { 'x-should-retry': 'false' }
  return /loading model/i.test(body) ? { 'retry-after': '20' } : {}
}

/** The SDK keeps only the `error` field of an error's body, and many servers do not send that field. */
class Client extends OpenAI {
  protected override makeStatusError(
    status: number,
    body: object,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    return super.makeStatusError(status, { error: errorIn(body) }, text, headers)
  }
}

function dispatcherThrough(proxy: URL | undefined): Dispatcher {
  // Node's own fetch gives up on a reply after five minutes, which a model on a CPU can take.
  const factory = (origin: string | URL, options: object) =>
    new Pool(origin, { ...options, headersTimeout: 0, bodyTimeout: 0 })
  // Most proxies open a tunnel only for HTTPS.
  return proxy ? new ProxyAgent({ uri: proxy.href, proxyTunnel: false, factory }) : new Agent({ factory })
}

export function createClient({ apiKey, baseUrl }: ModelSettings, progress: Pick<Progress, 'warn'>): OpenAI {
  const dispatcher = dispatcherThrough(proxyFor(new URL(baseUrl ?? OPENAI_URL), progress))
  const send: typeof fetch = async (url, init) => {
    const response = await fetch(url, { ...init, dispatcher })
    if (response.status !== 429 && response.status !== 503) return response
    const body = await response.text()
    const headers = {
      ...Object.fromEntries(response.headers),
      ...retryAdvice(body),
    }
    return new Response(body, { status: response.status, headers })
  }
  return new Client({
    // The SDK insists on a key, which a local server ignores.
    apiKey: apiKey ?? 'none',
    baseURL: baseUrl ?? OPENAI_URL,
    fetch: send as unknown as ClientOptions['fetch'],
    maxRetries: RETRIES,
    // Each call sets its own timeout.
    timeout: 2 ** 31 - 1,
    logLevel: 'off',
  })
}
