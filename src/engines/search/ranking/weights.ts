// The numbers in this file were set on the tuning part of the benchmark.

import { count } from '../../../core/text/words.js'
import { withoutParameters } from '../../../python/test-ids.js'
import type { Tried } from '../evolution.js'
import { type CallResults, differ, LEAST_INPUTS, shareOf } from './call-results.js'

export interface Observed extends Tried {
  callResults?: CallResults
}

export interface Finalist extends Observed {
  weight: number
  /** What is left of its weight for changing the results of the passing tests' calls. */
  calm: number
  flaws: string[]
}

/** A patch has likely missed the point if it leaves tests of its function failing, or steers round faulty code. */
export function priorOf({ proposal, screened: { repaired, left }, steering }: Tried): number {
  // One that leads the tests to code which nothing ran has more likely found the right branch.
  const evasion = steering?.bypasses && !steering.opens && proposal.revertDepth === undefined ? 0.08 : 1
  return proposal.priority * evasion * (repaired.length / (repaired.length + left.length)) ** 2
}

/**
 * The weight of "the fix is none of these, and they pass by chance". Chance seldom repairs many tests at once,
 * and often repairs one that many other edits repair too.
 */
export function overfittingPrior(failing: readonly string[], nearMisses = 0): number {
  const tests = new Set(failing.map(withoutParameters)).size
  return (0.012 * (1 + nearMisses / 4)) / Math.sqrt(Math.max(1, tests))
}

/** Weighs each by how it behaves beside the unpatched code and the earlier code. Heaviest first. */
export function weigh(observed: Observed[], unpatched?: CallResults, earlier?: CallResults): Finalist[] {
  const nearFailures = ({ callResults }: Observed) =>
    (callResults && earlier ? callResults.pairedWith(earlier) : []).filter(
      ([own, theirs]) => own.ofFailingTest && theirs.raised !== 'crash',
    )
  // What every patch does otherwise than the earlier code, the change has meant to be so.
  const fewest = Math.min(
    ...observed.map(nearFailures).flatMap((pairs) => (pairs.length > 0 ? shareOf(pairs, differ) : [])),
  )
  const finalists = observed.map((each): Finalist => {
    const { proposal, callResults } = each
    // Of two undoings that do the same, the smaller keeps more of the change; and a fix that keeps all is better.
    const keeping =
      proposal.revertDepth === undefined ? (proposal.isPointedAt ? 4 : 1) : 0.5 ** proposal.revertDepth
    const finalist: Finalist = {
      ...each,
      weight: priorOf(each) * keeping * plainness(each, observed),
      calm: 1,
      flaws: [],
    }
    if (!callResults) return { ...finalist, weight: finalist.weight * (unpatched ? 0.5 : 1) }

    const pairs = nearFailures(each)
    const strays = pairs.filter(differ).length
    if (strays > 0) {
      if (shareOf(pairs, differ) > fewest) finalist.weight *= 0.02
      finalist.flaws.push(
        `It does not do what the code did before the change, on ${strays} of ${count(pairs.length, 'input')} near the failing tests'.`,
      )
    }
    const isVouchedFor = proposal.revertDepth !== undefined || (pairs.length >= LEAST_INPUTS && strays === 0)
    return isVouchedFor || !unpatched ? finalist : weighDisturbance(finalist, callResults, unpatched)
  })
  return finalists.sort((a, b) => b.weight - a.weight)
}

/** Several edits lose to one that does as well, and an edit that shuts a branch to one that keeps it open. */
function plainness({ proposal, steering }: Tried, all: Tried[]): number {
  const hasSingle = all.some((other) => !other.proposal.parts && other.screened.left.length === 0)
  const hasOpener = all.some((other) => other.steering?.opens && !other.steering.bypasses)
  return (
    (proposal.parts && hasSingle ? 0.2 : 1) * (steering?.bypasses && steering.opens && hasOpener ? 0.1 : 1)
  )
}

function weighDisturbance(finalist: Finalist, callResults: CallResults, unpatched: CallResults): Finalist {
  const pairs = callResults.pairedWith(unpatched)
  const ofPassing = pairs.filter(([own]) => !own.ofFailingTest)
  const calm = (1 - 0.9 * shareOf(ofPassing, differ)) ** 1.5
  // Where the tests only show a crash, nothing asks for another result on an input that worked.
  const recorded = pairs.filter(([own]) => own.ofFailingTest && !own.perturbed).filter(differ)
  const onlyEndsCrash = recorded.length > 0 && recorded.every(([, old]) => old.raised === 'crash')
  const overreaches = onlyEndsCrash && pairs.some((pair) => !pair[1].raised && differ(pair))
  const weight = finalist.weight * calm * (overreaches && !finalist.proposal.isPointedAt ? 0.3 : 1)
  const crashes = pairs.filter(([own, old]) => own.raised === 'crash' && !old.raised)
  if (!crashes[0]) return { ...finalist, weight, calm }
  const flaw = `It raises ${crashes[0][0].result} on ${count(crashes.length, 'made-up input')} that the unpatched code accepts.`
  return { ...finalist, calm, weight: weight * 0.3, flaws: [...finalist.flaws, flaw] }
}
