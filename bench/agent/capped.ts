import { sum } from '../../src/core/collections.js'
import { markdown, median, share } from '../tables.js'
import type { ModelAccess, Outcome, Trial } from './trial.js'

export interface Caps {
  total: number
  eachCase: number
}

export type Result = Trial & Outcome & { usd: number }

/** Starts a case only while its own cap still fits in the total, so the total is never passed. */
export async function* runCapped(trials: Trial[], model: ModelAccess, caps: Caps): AsyncGenerator<Result> {
  let spent = 0
  for (const trial of trials) {
    if (spent + caps.eachCase > caps.total) return
    const outcome = await trial.run({
      ...model,
      flags: [...model.flags, '--max-cost', String(caps.eachCase)],
    })
    // A run that crashed may have spent all that it was allowed.
    const usd = outcome.usd ?? caps.eachCase
    spent += usd
    yield { ...trial, ...outcome, usd }
  }
}

export function summarize(trials: Trial[], results: Result[]): string {
  const row = (name: string, isIn: (trial: Trial) => boolean) => {
    const ran = results.filter(isIn)
    const offered = ran.filter(({ isOffered }) => isOffered).length
    const correct = ran.filter(({ isCorrect }) => isCorrect).length
    return [
      name,
      `${ran.length} of ${trials.filter(isIn).length}`,
      share(correct, ran.length),
      share(correct, offered),
      `$${sum(ran.map(({ usd }) => usd)).toFixed(2)}`,
      String(Math.round(median(ran.map(({ seconds }) => seconds)) ?? 0)),
    ]
  }
  const names = [...new Set(trials.map(({ benchmark }) => benchmark))]
  return markdown([
    ['Benchmark', 'Cases run', 'Repair rate', 'Precision', 'Cost', 'Median seconds'],
    ...names.map((name) => row(name, ({ benchmark }) => benchmark === name)),
    row('All', () => true),
  ])
}
