import { once } from 'node:events'
import type OpenAI from 'openai'
import pLimit from 'p-limit'
import type { Budget } from '../core/budget.js'
import type { Progress } from '../core/progress.js'
import type { Secrets } from '../core/secrets/secrets.js'
import type { ModelSettings } from '../core/settings.js'
import { clip, duration } from '../core/text/words.js'
import { chatApi, type LengthField, textApi } from './chat-api.js'
import { createClient, OPENAI_URL } from './client.js'
import { estimateTokens, Meter } from './cost/meter.js'
import type { TokenCounts } from './cost/prices.js'
import { pricesFor } from './cost/unknown-prices.js'
import { type Adjustment, adjustmentFor, excessIn, type ModelError, modelErrorOf } from './errors.js'
import { type Conversation, callId, type Reply } from './messages.js'
import { callsIn } from './plain-text.js'
import { ReplyLimit } from './reply-limit.js'
import { responsesApi } from './responses-api.js'

/**
 * Reasoning counts as output, so a low cap can give an empty answer. Local servers have small context
 * windows.
 */
const LONGEST_REPLY = { responses: 16_000, chat: 8000, text: 2000 }

/** The largest share of the run's time that one reply may take. */
const REPLY_SHARE = 0.5

/**
 * Every call to the model goes through here, to check the limits, mask secrets and record the conversation.
 */
export class Model {
  readonly name: string
  readonly meter: Meter
  /** Every conversation of the run, whole. */
  readonly trajectory: Conversation[] = []
  /** Set once `max-cost` or `max-tokens` has prevented a call. */
  hasHitLimit = false
  private readonly client: OpenAI
  private readonly url: URL
  private readonly server: string
  private api: keyof typeof LONGEST_REPLY
  private lengthField: LengthField
  private readonly replyLimit = new ReplyLimit()
  private readonly adjusted = new Set<Adjustment>()
  /** A judge may be asked while the agent is. One call at a time keeps the limits exact. */
  private readonly oneAtATime = pLimit(1)
  private outage: ModelError | undefined
  private hasCalledTools = false

  constructor(
    private readonly settings: ModelSettings,
    private readonly secrets: Secrets,
    private readonly progress: Pick<Progress, 'warn' | 'step'>,
  ) {
    this.name = settings.name
    this.client = createClient(settings, progress)
    this.url = new URL(settings.baseUrl ?? OPENAI_URL)
    this.server = this.url.host
    const isOpenAi = /(^|\.)api\.openai\.com$/.test(this.server)
    this.api = settings.api === 'auto' ? (isOpenAi ? 'responses' : 'chat') : settings.api
    this.lengthField = isOpenAi ? 'max_completion_tokens' : 'max_tokens'
    this.meter = new Meter(settings, pricesFor(settings, this.url, progress))
  }

  get isAvailable(): boolean {
    return !this.outage
  }

  /** Asks for the next reply, and appends it to the conversation. */
  async reply(conversation: Conversation, budget: Budget): Promise<Reply | ModelError> {
    if (this.outage) return this.outage
    if (!this.trajectory.includes(conversation)) this.trajectory.push(conversation)
    const call = () => this.oneAtATime(() => this.call(conversation, budget))
    let answer = await call()
    // Retry a malformed reply once.
    if ('error' in answer && answer.error === 'malformed') answer = await call()
    if ('error' in answer) {
      if (conversation.isOptional) return answer
      if (answer.error === 'unavailable' || answer.error === 'malformed') this.outage = answer
      this.hasHitLimit ||= answer.error === 'limit'
      return answer
    }
    this.hasCalledTools ||= answer.calls.length > 0
    if (answer.calls.length === 0) {
      const written = callsIn(answer.text, conversation.tools)
      answer.calls = written.map((call, at) => ({
        ...call,
        id: callId(conversation.messages.length, at),
      }))
      if (written.length > 0) answer.echo = undefined
    }
    conversation.messages.push(answer)
    if (answer.flaw !== 'refused') return answer
    return {
      error: 'refused',
      message: `${this.name} refused to answer (${clip(answer.text, 200) || 'content filter'}). Try another model.`,
    }
  }

  /** For a model that was offered tools but has never called one. */
  fallBackToText(): void {
    if (this.api === 'chat' && !this.hasCalledTools) this.adjust('use-text')
  }

  private async call(conversation: Conversation, budget: Budget): Promise<Reply | ModelError> {
    if (budget.exhausted)
      return {
        error: 'time',
        message: 'The time ran out before the model could be asked. Raise max-minutes.',
      }
    const masked = this.mask(conversation)
    const input = estimateTokens(
      JSON.stringify([
        masked.instructions,
        masked.tools,
        masked.messages.map((message) => ({ ...message, echo: 0 })),
      ]),
    )
    const allowance = this.meter.allowance(input)
    if (typeof allowance === 'string') {
      return {
        error: 'limit',
        message: `The next call to the model could have exceeded ${allowance}, and was not made. Raise ${allowance}.`,
      }
    }

    const seconds = Math.min(budget.remaining, budget.total * REPLY_SHARE)
    const deadline = AbortSignal.timeout(Math.min(2 ** 31 - 1, Math.ceil(seconds * 1000)))
    const signal = AbortSignal.any([budget.signal, deadline])
    const api = {
      responses: responsesApi(!this.adjusted.has('omit-include')),
      chat: chatApi(this.lengthField),
      text: textApi(this.lengthField),
    }[this.api]
    const mostOutput = Math.min(allowance, LONGEST_REPLY[this.api], this.replyLimit.limitFor(conversation))
    const { reasoningEffort } = this.settings
    try {
      // The SDK ignores the signal while it waits to retry.
      const { reply, tokens } = await Promise.race([
        api({
          client: this.client,
          model: this.name,
          conversation: masked,
          mostOutput,
          reasoningEffort,
          signal,
        }),
        once(signal, 'abort').then(() => Promise.reject(signal.reason)),
      ])
      this.count(tokens, input, reply)
      return reply
    } catch (error) {
      if (signal.aborted) {
        // A server charges for a request that it has begun.
        this.meter.add({ input, output: 0, cached: 0, cacheWrite: 0 })
        return this.timeoutError(seconds, budget)
      }
      const excess = excessIn(error)
      if (excess && this.replyLimit.lower(mostOutput, conversation, excess === 'window'))
        return this.call(conversation, budget)
      const adjustment = adjustmentFor(error)
      return adjustment && this.adjust(adjustment)
        ? this.call(conversation, budget)
        : modelErrorOf(error, this.name, this.url)
    }
  }

  private timeoutError(seconds: number, budget: Budget): ModelError {
    const message = `${this.server} gave no answer within ${duration(seconds)}. Check that the server is working and not rate limiting, or raise max-minutes.`
    return { error: budget.remaining > 1 ? 'unavailable' : 'time', message }
  }

  /** Returns whether anything changed. It never changes an API that the user chose. */
  private adjust(adjustment: Adjustment): boolean {
    const changesApi = adjustment === 'use-text' || adjustment === 'use-responses'
    if (
      this.adjusted.has(adjustment) ||
      (this.api === 'responses') !== (adjustment === 'omit-include') ||
      (changesApi && this.settings.api !== 'auto')
    )
      return false
    this.adjusted.add(adjustment)
    if (adjustment === 'rename-limit')
      this.lengthField = this.lengthField === 'max_tokens' ? 'max_completion_tokens' : 'max_tokens'
    if (changesApi) this.api = adjustment === 'use-text' ? 'text' : 'responses'
    if (adjustment === 'use-text')
      this.progress.step(`${this.name} makes no tool calls on this server, so Regreen switches to plain text`)
    return true
  }

  private mask(conversation: Conversation): Conversation {
    const messages = conversation.messages.map((message) =>
      message.role === 'assistant'
        ? this.maskReply(message)
        : { ...message, text: this.secrets.mask(message.text) },
    )
    return { ...conversation, instructions: this.secrets.maskStrong(conversation.instructions), messages }
  }

  /** A model can reassemble a secret from fragments. A signed echo cannot be edited, so it is dropped. */
  private maskReply(reply: Reply): Reply {
    const text = this.secrets.maskStrong(reply.text)
    const calls = reply.calls.map((call) => ({ ...call, arguments: this.secrets.maskStrong(call.arguments) }))
    const isSame =
      text === reply.text && calls.every((call, at) => call.arguments === reply.calls[at]?.arguments)
    return isSame ? reply : { ...reply, text, calls, echo: undefined }
  }

  /** Estimates the usage if the server reports none, so that the limits still apply. */
  private count(tokens: TokenCounts | undefined, estimate: number, { text, calls }: Reply): void {
    const isReported = tokens && tokens.input > 0 && Number.isFinite(tokens.output)
    this.meter.add(
      isReported
        ? tokens
        : { input: estimate, output: estimateTokens(text + JSON.stringify(calls)), cached: 0, cacheWrite: 0 },
    )
    // Ollama silently truncates a prompt to its context window, whose size is a power of two.
    if (
      isReported &&
      tokens.input >= 2048 &&
      Number.isInteger(Math.log2(tokens.input)) &&
      tokens.input < estimate * 0.7
    ) {
      this.progress.warn(
        `${this.server} seems to truncate prompts to ${tokens.input} tokens. Give the model a context window of 8,192 or more.`,
      )
    }
  }
}
