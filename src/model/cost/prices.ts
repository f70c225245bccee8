import type { Prices } from '../../core/settings.js'

const ASTRA = { input: 8, cached: 0.4, cacheWrite: 10, output: 40 }

/** OpenAI's list prices in December 2026. */
const BUILT_IN: Record<string, Prices> = {
  'gpt-6.3-astra': ASTRA,
  'gpt-6.2-astra': ASTRA,
  'gpt-6.2-sol': { input: 2, cached: 0.1, cacheWrite: 2.5, output: 10 },
  'gpt-6-sol': { input: 2, cached: 0.2, cacheWrite: 2.5, output: 10 },
  'gpt-6.1-terra': { input: 1, cached: 0.05, cacheWrite: 1.25, output: 5 },
  'gpt-6-luna': { input: 0.1, cached: 0.01, cacheWrite: 0.125, output: 0.5 },
}

/** For an unlisted hosted model: higher than any listed price, and with no discount for cached tokens. */
export const ASSUMED_PRICES: Prices = { input: 10, cached: 10, cacheWrite: 10, output: 50 }

/** Above this many input tokens the whole request costs more. */
const LONG_INPUT = { from: 272_000, input: 2, output: 1.5 }

/** `cached` and `cacheWrite` are parts of `input`. */
export interface TokenCounts {
  input: number
  cached: number
  cacheWrite: number
  output: number
}

/** Also for a dated snapshot, and for a gateway's `openai/…`. */
export function builtInPrices(model: string): Prices | undefined {
  const name = model.replace(/^openai\//, '').replace(/-\d{4}-\d\d-\d\d$/, '')
  return Object.hasOwn(BUILT_IN, name) ? BUILT_IN[name] : undefined
}

export function costOf({ input, cached, cacheWrite, output }: TokenCounts, prices: Prices): number {
  const factor = input > LONG_INPUT.from ? LONG_INPUT : { input: 1, output: 1 }
  const fresh = Math.max(0, input - cached - cacheWrite)
  const read = fresh * prices.input + cached * prices.cached + cacheWrite * prices.cacheWrite
  return (read * factor.input + output * prices.output * factor.output) / 1e6
}
