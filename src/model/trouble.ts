import { APIConnectionError, APIError } from 'openai'
import { codeOf, messageOf } from '../core/errors.js'
import { clip, firstLine } from '../core/words.js'
import { MalformedReply } from './messages.js'

/** Why there is no reply. */
export interface Trouble {
  trouble: 'limit' | 'time' | 'overflow' | 'refused' | 'malformed' | 'unavailable'
  /** The cause and the remedy. */
  message: string
}

/** What the server has asked us to do differently. */
export type Adjustment = 'use-responses' | 'use-text' | 'use-max-tokens'

const OUT_OF_CREDIT = /insufficient_quota|credit_balance_exhausted|(spend|usage)_limit_exceeded/
const OVERFLOW =
  /context[_ ](length|size|window)|exceed_context|maximum context|too many tokens|prompt is too long/i

export const isOutOfCredit = (body: string) => OUT_OF_CREDIT.test(body)

interface Complaint {
  status?: number
  /** Everything that the server said, for matching. */
  said: string
  /** Its message, for people. */
  quote: string
}

/** Gemini wraps its error in a list, and OpenRouter sends one with status 200. */
function complaintIn(error: unknown): Complaint | undefined {
  const body =
    error instanceof MalformedReply
      ? error.body
      : error instanceof APIError
        ? { error: error.error }
        : undefined
  const inner = (Array.isArray(body) ? body[0] : body)?.error
  const status = error instanceof APIError ? error.status : Number(inner?.code) || undefined
  if (!inner && !status) return undefined
  const quote = clip(
    firstLine(String(inner?.message ?? (typeof inner === 'string' ? inner : messageOf(error)))),
    300,
  )
  return { status, said: `${JSON.stringify(inner ?? '')} ${messageOf(error)}`, quote }
}

export function adjustmentFor(error: unknown): Adjustment | undefined {
  const { status = 400, said = '' } = complaintIn(error) ?? {}
  if (![400, 404, 422, 500, 501].includes(status) || OVERFLOW.test(said)) return undefined
  if (/reasoning_effort|v1\/responses/.test(said)) return 'use-responses'
  if (/max_completion_tokens/.test(said)) return 'use-max-tokens'
  return /\btools?\b|tool[-_ ](choice|call|use)|function.call|jinja/i.test(said) ? 'use-text' : undefined
}

export function troubleOf(error: unknown, model: string, server: string): Trouble {
  const unavailable = (message: string): Trouble => ({ trouble: 'unavailable', message })
  if (error instanceof APIConnectionError) {
    const cause = codeOf((error.cause as Error | undefined)?.cause) ?? messageOf(error)
    return unavailable(
      `${server} cannot be reached (${cause}). Check base-url, and that the server is running.`,
    )
  }
  const complaint = complaintIn(error)
  if (!complaint) {
    const message = `${server} sent a reply that is not the API's. Check that base-url is an OpenAI-compatible address, which usually ends in /v1.`
    return { trouble: 'malformed', message }
  }
  const { status, said, quote } = complaint
  if (status === 402 || isOutOfCredit(said)) {
    return unavailable(
      `The account at ${server} is out of quota or credit (${quote}). Add credit, or raise its spending limit.`,
    )
  }
  // The server's own words would quote part of the key.
  if (status === 401) return unavailable(`${server} refused the API key (401). Set api-key to a valid key.`)
  if (status === 403)
    return unavailable(`${server} does not let this API key use ${model} (${quote}). Check the key's rights.`)
  if (status === 429)
    return unavailable(
      `${server} kept to its rate limit after retries (${quote}). Run again later, or raise the limit.`,
    )
  if (status === 413 || OVERFLOW.test(said)) {
    const message = `The conversation does not fit the context window of ${model} (${quote}). Use a model or a server setting with 8,192 tokens or more.`
    return { trouble: 'overflow', message }
  }
  if (/content_filter|content_policy|invalid_prompt/.test(said)) {
    return { trouble: 'refused', message: `${server} refused the prompt (${quote}). Try another model.` }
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
