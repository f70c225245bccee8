import type { ModelSettings, Prices } from '../../core/settings.js'
import { costOf, type TokenCounts } from './prices.js'

/** A call is not worth making if the limits leave fewer tokens than this for the reply. */
const SHORTEST_REPLY = 256

/** What a cached token counts for in `max-tokens` where input has no price. */
const UNPRICED_CACHE_SHARE = 0.1

/** On the high side: code runs to about 3.5 characters a token. */
export const estimateTokens = (text: string) => Math.ceil(text.length / 3)

/** Counts what the run has spent on the model, and limits the next call. */
export class Meter {
  readonly usage = { inputTokens: 0, outputTokens: 0, usd: 0 }
  /** The tokens that count against `max-tokens`. Each round of a conversation resends all the earlier ones. */
  private counted = 0

  constructor(
    private readonly limits: Pick<ModelSettings, 'maxCost' | 'maxTokens'>,
    private readonly prices: Prices | undefined,
  ) {}

  /**
   * The longest reply that keeps a call with this much input within the limits, or the limit that forbids it.
   */
  allowance(input: number): number | 'max-tokens' | 'max-cost' {
    const { usage, limits, prices } = this
    const byTokens = limits.maxTokens - this.counted - input
    if (byTokens < SHORTEST_REPLY) return 'max-tokens'
    if (!prices) return byTokens
    // At worst, all the input is written to the cache.
    const costWith = (output: number) => costOf({ input, cached: 0, cacheWrite: input, output }, prices)
    const left = limits.maxCost - usage.usd - costWith(0)
    const perToken = costWith(1) - costWith(0)
    const byCost = left < 0 ? 0 : perToken > 0 ? Math.floor(left / perToken) : byTokens
    return byCost < SHORTEST_REPLY ? 'max-cost' : Math.min(byTokens, byCost)
  }

  add(tokens: TokenCounts): void {
    this.usage.inputTokens += tokens.input
    this.usage.outputTokens += tokens.output
    const share = this.prices?.input
      ? Math.min(1, this.prices.cached / this.prices.input)
      : UNPRICED_CACHE_SHARE
    this.counted +=
      tokens.input + tokens.output - Math.floor(Math.min(tokens.cached, tokens.input) * (1 - share))
    if (this.prices) this.usage.usd += costOf(tokens, this.prices)
  }
}
