import type { TokenCounts } from './prices.js'

/** What either API reports, under one set of names. */
interface Usage {
  input: number
  output: number
  total?: number
  ofInput?: { cached_tokens?: number; cache_write_tokens?: number }
  ofOutput?: { reasoning_tokens?: number }
}

/**
 * OpenAI counts reasoning as part of the output. xAI lists it beside the output, and Gemini only in the
 * total.
 */
export function tokensIn({ input, output, total, ofInput, ofOutput }: Usage): TokenCounts {
  const reasoning = ofOutput?.reasoning_tokens ?? 0
  // Without a total, the server's convention is unknown, so assume the more expensive one.
  const whole = total ? Math.max(output, reasoning, total - input) : output + reasoning
  return {
    input,
    output: whole,
    cached: ofInput?.cached_tokens ?? 0,
    cacheWrite: ofInput?.cache_write_tokens ?? 0,
  }
}
