import { UserError } from '../core/errors.js'
import type { ModelSettings, Prices } from '../core/settings.js'
import type { GivenOptions } from './table.js'
import { DECIMAL, numberOf, optionValue } from './values.js'

/**
 * Validates the options even when they are unused, so that a fork's run without the key reports mistakes too.
 */
export function modelOf(given: GivenOptions): ModelSettings | undefined {
  const [apiKey, baseUrl] = [optionValue(given, 'api-key'), optionValue(given, 'base-url')]
  if (baseUrl && !(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl))) {
    throw new UserError(
      `base-url cannot be "${baseUrl}".`,
      'Give the whole address, such as http://localhost:8080/v1.',
    )
  }
  if (apiKey && /[^!-~]/.test(apiKey))
    throw new UserError(
      'api-key contains a space or an invalid character.',
      'Give only the key, with no other text.',
    )
  const model: ModelSettings = {
    apiKey,
    baseUrl: baseUrl?.replace(/\/(chat\/completions|responses)\/?$/, ''),
    name: optionValue(given, 'model') ?? '',
    api: optionValue(given, 'model-api') as ModelSettings['api'],
    reasoningEffort: optionValue(given, 'reasoning-effort'),
    prices: pricesOf(optionValue(given, 'prices')),
    maxCost: numberOf(given, 'max-cost', { mayBeZero: true }),
    maxTokens: numberOf(given, 'max-tokens', { whole: true }),
  }
  return apiKey || baseUrl ? model : undefined
}

/** Two unnamed numbers are the input price and the output price. */
function pricesOf(text: string | undefined): Prices | undefined {
  if (!text) return undefined
  const parts = text.split(/\s*[,\n]\s*/).map((part) => part.split(/\s*=\s*/))
  const isBare = parts.length === 2 && parts.every((part) => part.length === 1)
  const named = isBare ? parts.map(([price], at) => [at === 0 ? 'input' : 'output', price]) : parts
  const {
    input,
    output,
    cached = input,
    'cache-write': cacheWrite = input,
    ...unknown
  } = Object.fromEntries(named)
  if (
    Object.keys(unknown).length > 0 ||
    ![input, output, cached, cacheWrite].every((price) => DECIMAL.test(price))
  ) {
    throw new UserError(
      `prices cannot be "${text}".`,
      'Give US dollars per million tokens, such as input=2,cached=0.1,output=10.',
    )
  }
  return {
    input: Number(input),
    cached: Number(cached),
    cacheWrite: Number(cacheWrite),
    output: Number(output),
  }
}
