import type { Progress } from '../../core/progress.js'
import type { ModelSettings, Prices } from '../../core/settings.js'
import { isLocal } from '../addresses.js'
import { ASSUMED_PRICES, builtInPrices } from './prices.js'

/** The prices for `max-cost`, with a warning if they are unknown. Undefined for an unknown local model. */
export function pricesFor(
  { name, prices, maxTokens }: ModelSettings,
  server: URL,
  progress: Pick<Progress, 'warn'>,
): Prices | undefined {
  const known = prices ?? builtInPrices(name)
  if (known) return known
  if (isLocal(server)) {
    progress.warn(
      `The prices of ${name} are unknown, so max-cost does not apply: the run is bounded by max-tokens (${maxTokens}), and its cost is reported as 0. Set prices to count it.`,
    )
    return undefined
  }
  progress.warn(
    `The prices of ${name} are unknown, so max-cost and the reported cost assume high ones: ${ASSUMED_PRICES.input} USD per million input tokens and ${ASSUMED_PRICES.output} per million output tokens. Set prices to the real ones, or to input=0,output=0 if it is free.`,
  )
  return ASSUMED_PRICES
}
