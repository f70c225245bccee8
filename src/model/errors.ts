import { APIConnectionError, APIError } from 'openai'
import { codeOf, messageOf } from '../core/errors.js'
import { clip, firstLine } from '../core/text/words.js'
import { errorIn, isError } from './error-body.js'
import { MalformedReply } from './messages.js'
import { proxyFor } from './proxy.js'

/** Why there is no reply. */
export interface ModelError {
  error: 'limit' | 'time' | 'overflow' | 'refused' | 'malformed' | 'unavailable'
  /** The cause and the remedy. */
  message: string
}

/** A change to the request that a server's error calls for. */
export type Adjustment = 'use-responses' | 'use-text' | 'rename-limit' | 'omit-include'

const OUT_OF_CREDIT = /insufficient_quota|credit_balance_exhausted|(spend|usage)_limit_exceeded/
const OVERFLOW =
  /context[_ ](length|size|window)|exceed_context|maximum context|too many tokens|prompt is too long|max_new_tokens/i
const LENGTH_FIELD = /max_(completion_|output_|new_)?tokens/
const REPLY_IN_WINDOW = /(in|for) the (completion|output)|(output|completion) tokens/i
const TOO_MUCH = /too (large|high|big)|at most|less than|<=|\brange\b|maximum|exceed|limited/i
const BAD_KEY = /API key (not valid|expired)|(valid|invalid|incorrect) API key/i

export const isOutOfCredit = (body: string) => OUT_OF_CREDIT.test(body)

interface ServerError {
  status?: number
  /** The whole error, for matching patterns. */
  said: string
  /** The error's message, for display. */
  quote: string
}

/** OpenRouter sends an error with status 200. */
function serverErrorIn(error: unknown): ServerError | undefined {
  const isInReply = error instanceof MalformedReply && isError(error.body)
  const inner = errorIn(isInReply ? error.body : error instanceof APIError ? error.error : undefined)
  const status = error instanceof APIError ? error.status : Number(inner?.code) || undefined
  if (!inner && !status) return undefined
  const quote = clip(firstLine(inner?.message ?? messageOf(error)), 300)
  return { status, said: `${JSON.stringify(inner ?? '')} ${messageOf(error)}`, quote }
}

/**
 * Which limit the requested reply length exceeded, if any: the room left in the context window, or the
 * model's.
 */
export function excessIn(error: unknown): 'window' | 'model' | undefined {
  const { status = 400, said = '' } = serverErrorIn(error) ?? {}
  if (![400, 413, 416, 422, 500].includes(status)) return undefined
  if (OVERFLOW.test(said)) return LENGTH_FIELD.test(said) || REPLY_IN_WINDOW.test(said) ? 'window' : undefined
  return LENGTH_FIELD.test(said) && TOO_MUCH.test(said) ? 'model' : undefined
}

export function adjustmentFor(error: unknown): Adjustment | undefined {
  const { status = 400, said = '' } = serverErrorIn(error) ?? {}
  if (![400, 404, 422, 500, 501].includes(status) || OVERFLOW.test(said) || excessIn(error)) return undefined
  if (/encrypted.content|"param":"include|body\.include/i.test(said)) return 'omit-include'
  if (/v1\/responses|reasoning_effort.*\btools?\b|\btools?\b.*reasoning_effort/.test(said))
    return 'use-responses'
  if (/max_(completion_)?tokens/.test(said)) return 'rename-limit'
  return /\btools?\b|tool[-_ ](choice|call|use)|function.call|jinja/i.test(said) ? 'use-text' : undefined
}

/** fetch wraps the underlying error in `cause`, once or twice. */
function reasonFor(error: unknown): string {
  const { cause } = error as Error
  if (cause instanceof Error) return reasonFor(cause)
  const code = codeOf(error)
  return code && !code.startsWith('UND_') ? code : messageOf(error)
}

export function modelErrorOf(error: unknown, model: string, url: URL): ModelError {
  const server = url.host
  const unavailable = (message: string): ModelError => ({ error: 'unavailable', message })
  if (error instanceof APIConnectionError) {
    const proxy = proxyFor(url)
    return unavailable(
      proxy
        ? `${server} cannot be reached through the proxy ${proxy.host} (${reasonFor(error)}). Check base-url and ${url.protocol.slice(0, -1)}_proxy, or add ${url.hostname} to no_proxy.`
        : `${server} cannot be reached (${reasonFor(error)}). Check base-url, and that the server is running.`,
    )
  }
  const serverError = serverErrorIn(error)
  if (!serverError) {
    const message = `${server} sent a reply that is not in the API's format. Check that base-url is an OpenAI-compatible address, which usually ends in /v1.`
    return { error: 'malformed', message }
  }
  const { status, said, quote } = serverError
  if (status === 402 || isOutOfCredit(said)) {
    return unavailable(
      `The account at ${server} is out of quota or credit (${quote}). Add credit, or raise its spending limit.`,
    )
  }
  // The server's message would quote part of the key. Gemini and xAI answer a bad key with 400.
  if (status === 401 || (status === 400 && BAD_KEY.test(said)))
    return unavailable(`${server} refused the API key (${status}). Set api-key to a valid key.`)
  if (status === 403)
    return unavailable(
      `${server} does not let this API key use ${model} (${quote}). Check the key's permissions.`,
    )
  if (status === 429)
    return unavailable(
      `${server} still reports a rate limit after several retries (${quote}). Run again later, or raise the limit.`,
    )
  if (status === 413 || OVERFLOW.test(said)) {
    const message = `The conversation does not fit the context window of ${model} (${quote}). Use a model or a server setting with 8,192 tokens or more.`
    return { error: 'overflow', message }
  }
  if (/content_filter|content_policy|invalid_prompt/.test(said)) {
    return { error: 'refused', message: `${server} refused the prompt (${quote}). Try another model.` }
  }
  if (status === 404)
    return unavailable(
      `${server} knows no model ${model} at that address (${quote}). Check model and base-url.`,
    )
  const remedy = status && status >= 500 ? 'Run again later.' : 'Check model and model-api.'
  return unavailable(
    `${server} answered with ${status ? `status ${status}` : 'an error'} (${quote}). ${remedy}`,
  )
}
