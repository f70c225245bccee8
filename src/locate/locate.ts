import { compareText, groupBy, sum } from '../core/collections.js'
import { count } from '../core/text/words.js'
import type { Frame, Suspect, SuspectLine } from '../core/types.js'
import type { LocateEvidence, Place, PlaceLine, Sign, Signal } from './evidence.js'
import { gatherPlaces } from './places.js'
import { change } from './signals/change.js'
import { onlyForDisplay } from './signals/display.js'
import { size, wholeFunction } from './signals/extent.js'
import { flips } from './signals/flips.js'
import { namedByTest, sharedWords } from './signals/names.js'
import { traceback } from './signals/traceback.js'
import { linesWithWrongWords } from './wrong-words.js'

/**
 * A place's odds are `ochiai ** OCHIAI_POWER * exp(sum(weight * strength))`, summed over the signals. The
 * numbers are a rounded logistic fit to the tuning part of the benchmark, except the weights of `change`,
 * `flips` and `onlyForDisplay`, which were chosen. bench/ablation.ts shows what each signal contributes.
 */
const OCHIAI_POWER = 1.8

export const SIGNALS = {
  change: { read: change, weight: 5 },
  flips: { read: flips, weight: 2 },
  traceback: { read: traceback, weight: 3.5 },
  namedByTest: { read: namedByTest, weight: 1.7 },
  sharedWords: { read: sharedWords, weight: 1.2 },
  wholeFunction: { read: wholeFunction, weight: 1.5 },
  size: { read: size, weight: 1.5 },
  onlyForDisplay: { read: onlyForDisplay, weight: -6 },
} satisfies Record<string, { read: Signal; weight: number }>

/** A line that a failure points at, or that is in the change, is this much likelier than its neighbours. An edit that passes counts three times. */
const POINTED_AT = 3

/** Signals are computed for this many of the most suspicious places. The others could not reach the top. */
const MOST_PLACES = 1000

export type Ablation = keyof typeof SIGNALS | 'bindings'

const bestLine = ({ lines }: Place) =>
  lines.reduce((best, line) => (line.suspicion > best.suspicion ? line : best))

/** The places that may hold the fault, best first. Their scores add up to 1. */
export function locate(evidence: LocateEvidence, without: readonly Ablation[] = []): Suspect[] {
  const places = gatherPlaces(evidence, !without.includes('bindings'))
    .sort((a, b) => bestLine(b).suspicion - bestLine(a).suspicion)
    .slice(0, MOST_PLACES)
  const signals = Object.entries(SIGNALS)
    .filter(([name]) => !without.includes(name as Ablation))
    .map(([, { read, weight }]) => ({ signOf: read(evidence, places), weight }))
  const weighed = places.map((place) => {
    const signs = signals.flatMap(({ signOf, weight }) => {
      const sign = signOf(place)
      return sign ? { ...sign, strength: sign.strength * weight } : []
    })
    return {
      place,
      signs,
      odds: bestLine(place).suspicion ** OCHIAI_POWER * Math.exp(sum(signs.map(({ strength }) => strength))),
    }
  })
  const frames = groupBy(
    evidence.failures.flatMap((failure) => failure.frames),
    ({ file }) => file,
  )
  const total = sum(weighed.map(({ odds }) => odds))
  return weighed
    .map(({ place, signs, odds }) =>
      toSuspect(place, signs, odds / total, frames.get(place.file) ?? [], evidence),
    )
    .sort((a, b) => b.score - a.score || compareText(a.file, b.file) || a.line - b.line)
}

function toSuspect(
  place: Place,
  signs: Sign[],
  score: number,
  frames: Frame[],
  evidence: LocateEvidence,
): Suspect {
  const lines = rankLines(place, score, frames, evidence)
  const reasons = [baseReason(bestLine(place), evidence), ...signs.map(({ reason }) => reason)].filter(
    (reason) => reason !== undefined,
  )
  return {
    file: place.file,
    function: place.name,
    line: lines[0]?.line ?? 1,
    score,
    ochiai: place.lines.reduce((best, { ochiai }) => Math.max(best, ochiai), 0),
    reasons: reasons.length > 0 ? reasons : ['the failing tests left no coverage, and this is near them'],
    lines,
  }
}

function rankLines(
  { file, lines }: Place,
  score: number,
  frames: Frame[],
  evidence: LocateEvidence,
): SuspectLine[] {
  const { changed, flips: flipped } = evidence
  const spelling = linesWithWrongWords(evidence).filter((each) => each.file === file)
  const inFailure = new Set([...frames, ...spelling].map(({ line }) => line))
  const boost = (isPointedAt?: boolean) => (isPointedAt ? POINTED_AT : 1)
  const ranked = lines
    .map(({ line, ochiai, suspicion }) => ({
      line,
      ochiai,
      score:
        suspicion ** OCHIAI_POWER *
        boost(inFailure.has(line)) *
        boost(changed?.get(file)?.has(line)) *
        boost(flipped?.get(file)?.has(line)) ** 3,
    }))
    .sort((a, b) => b.score - a.score || a.line - b.line)
  const best = ranked[0]?.score ?? 1
  return ranked.map((line) => ({ ...line, score: (score * line.score) / best }))
}

function baseReason(
  { failed, passed, reason }: PlaceLine,
  { failures, passing }: LocateEvidence,
): string | undefined {
  if (reason || failed === 0) return reason
  return `run by ${failed} of ${count(failures.length, 'failing test')} and ${passed} of ${passing.size} passing`
}
