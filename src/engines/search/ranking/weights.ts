// The numbers in this file were fitted on the benchmark's tuning set.

import { count } from '../../../core/text/words.js'
import { withoutParameters } from '../../../python/test-ids.js'
import type { Tried } from '../evolution.js'
import { overlap } from '../proposal.js'
import { type CallResults, differ, LEAST_INPUTS, shareOf } from './call-results.js'

const MOST_TELLING_TESTS = 25

export interface Observed extends Tried {
  callResults?: CallResults
  /** What the docstring, the variables and sibling code say for it, as a factor. */
  support: number
  /** How many tokens it adds, less those that it removes. Zero or less if it only deletes. */
  growth: number
  onlyDeletes: boolean
  /** Whether it grows the code or changes a number. */
  addsCode: boolean
}

/** How many of the edits that were refused repair some of the failing tests, and how many of those repair all. */
export interface NearMisses {
  some: number
  all: number
}

export interface Finalist extends Observed {
  weight: number
  /** From 0 to 1. It falls as the patch changes more results of the passing tests' calls. */
  stability: number
  flaws: string[]
}

/** Lowers a patch's priority if it leaves tests of its function failing, or bypasses the faulty code. */
export function priorOf({ proposal, screened: { repaired, left }, steering }: Tried): number {
  // A patch that leads the tests into code that never ran has more likely found the right branch.
  const evasion = steering?.bypasses && !steering.opens && proposal.revertDepth === undefined ? 0.08 : 1
  return proposal.priority * evasion * (repaired.length / (repaired.length + left.length)) ** 2
}

/**
 * The weight of the hypothesis that all the passing patches overfit. That is less likely if they repair many
 * tests, and more likely if a large share of the edits that were tried also repair some test.
 */
export function overfittingPrior(
  failing: readonly string[],
  { some, all }: NearMisses = { some: 0, all: 0 },
  tried = 0,
): number {
  // A further row of a parametrized test says half as much as a further test.
  const tests = Math.max(1, (new Set(failing.map(withoutParameters)).size + failing.length) / 2)
  // One test is met by chance sooner or later, however many edits have failed it.
  const rarity = tests > 1 ? 1 + tried / 200 : 1
  // If many wrong edits satisfy the failing tests, those say little, and only the passing tests have chosen.
  const ease = 1 + some / 4 + Math.min(10, Math.max(0, all - 2))
  return (0.012 * ease) / Math.sqrt(Math.min(tests, MOST_TELLING_TESTS)) / rarity
}

/** Weighs each patch by comparing it with the unpatched and the earlier code. Highest weight first. */
export function weigh(observed: Observed[], unpatched?: CallResults, earlier?: CallResults): Finalist[] {
  const nearFailures = ({ callResults }: Observed) =>
    (callResults && earlier ? callResults.pairedWith(earlier) : []).filter(
      ([own, theirs]) => own.ofFailingTest && theirs.raised !== 'crash',
    )
  // A difference from the earlier code that all patches share was intended by the change.
  const fewest = Math.min(
    ...observed.map(nearFailures).flatMap((pairs) => (pairs.length > 0 ? shareOf(pairs, differ) : [])),
  )
  const leastBreaches = Math.min(...observed.flatMap(({ callResults }) => callResults?.breaches ?? []))
  const contractFactor = (own?: CallResults) =>
    !own ? 1 : own.breaches > leastBreaches ? 0.05 : own.breaches < (unpatched?.breaches ?? 0) ? 3 : 1
  const finalists = observed.map((each): Finalist => {
    const { proposal, callResults } = each
    // Prefer the smaller of two equivalent reverts, and prefer a fix that keeps the whole change to both.
    const keeping =
      proposal.revertDepth === undefined ? (proposal.isPointedAt ? 4 : 1) : 0.5 ** proposal.revertDepth
    const finalist: Finalist = {
      ...each,
      weight:
        priorOf(each) * keeping * simplicity(each, observed) * each.support * contractFactor(callResults),
      stability: 1,
      flaws: [],
    }
    if (!callResults) return { ...finalist, weight: finalist.weight * (unpatched ? 0.5 : 1) }

    const pairs = nearFailures(each)
    const differing = pairs.filter(differ).length
    if (differing > 0) {
      if (shareOf(pairs, differ) > fewest) finalist.weight *= 0.02
      finalist.flaws.push(
        `It behaves differently from the code before the change, on ${differing} of ${count(pairs.length, 'input')} similar to those of the failing tests.`,
      )
    }
    const matchesEarlier =
      proposal.revertDepth !== undefined || (pairs.length >= LEAST_INPUTS && differing === 0)
    return matchesEarlier || !unpatched ? finalist : weighSideEffects(finalist, callResults, unpatched)
  })
  return finalists.sort((a, b) => b.weight - a.weight)
}

/** Prefers one edit to several, and an edit that keeps a branch reachable to one that bypasses it. */
function simplicity({ proposal, steering, growth }: Observed, all: Observed[]): number {
  // It bends a clause that the tests do as well without.
  const bends =
    growth > 0 &&
    all.some(
      (other) => other.onlyDeletes && other.proposal.doubts.length === 0 && overlap(proposal, other.proposal),
    )
  const hasSingle = all.some((other) => !other.proposal.parts && other.screened.left.length === 0)
  const hasOpener = all.some((other) => other.steering?.opens && !other.steering.bypasses)
  return (
    (bends ? 0.3 : 1) *
    (proposal.parts && !proposal.isRepeat && hasSingle ? 0.2 : 1) *
    (steering?.bypasses && steering.opens && hasOpener ? 0.1 : 1)
  )
}

function weighSideEffects(finalist: Finalist, callResults: CallResults, unpatched: CallResults): Finalist {
  const pairs = callResults.pairedWith(unpatched)
  const ofPassing = pairs.filter(([own]) => !own.ofFailingTest)
  const stability = finalist.proposal.changesMostResults ? 1 : (1 - 0.9 * shareOf(ofPassing, differ)) ** 1.5
  // If the tests only show a crash, a fix has no reason to change the results of inputs that worked.
  const recorded = pairs.filter(([own]) => own.ofFailingTest && !own.perturbed).filter(differ)
  const onlyEndsCrash = recorded.length > 0 && recorded.every(([, old]) => old.raised === 'crash')
  const overreaches = onlyEndsCrash && pairs.some((pair) => !pair[1].raised && differ(pair))
  const weight = finalist.weight * stability * (overreaches && !finalist.proposal.isPointedAt ? 0.3 : 1)
  const crashes = pairs.filter(([own, old]) => own.raised === 'crash' && !old.raised)
  if (!crashes[0]) return { ...finalist, weight, stability }
  const flaw = `It raises ${crashes[0][0].result} on ${count(crashes.length, 'generated input')} that the unpatched code accepts.`
  // A test that expects an exception is seldom meant to get it by accident.
  const odds = overreaches ? 0.05 : crashes.some(([own]) => !own.perturbed) ? 0.1 : 0.3
  return { ...finalist, stability, weight: weight * odds, flaws: [...finalist.flaws, flaw] }
}
