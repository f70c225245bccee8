// The numbers in this file were set on the tuning part of the benchmark.
import { withoutParameters } from '../../core/test-ids.js'
import { count } from '../../core/words.js'
import type { Tried } from './evolution.js'
import { differ, LEAST_INPUTS, type Reactions, shareOf } from './reactions.js'

export interface Observed extends Tried {
  reactions?: Reactions
}

export interface Finalist extends Observed {
  weight: number
  flaws: string[]
}

/** A patch has likely missed the point if it leaves tests of its function failing, or steers round faulty code. */
export function priorOf({ proposal, screened: { repaired, left }, bypassed }: Tried): number {
  const steering = bypassed && proposal.undoes === undefined ? 0.08 : 1
  return proposal.priority * steering * (repaired.length / (repaired.length + left.length)) ** 2
}

/**
 * The weight of "the fix is none of these, and they pass by chance". Chance seldom repairs many tests at once,
 * and often repairs one that many other edits repair too.
 */
export function weightOfChance(failing: readonly string[], nearMisses = 0): number {
  const tests = new Set(failing.map(withoutParameters)).size
  return (0.012 * (1 + nearMisses / 4)) / Math.sqrt(Math.max(1, tests))
}

/** Weighs each by how it behaves beside the unpatched code and the earlier code. Heaviest first. */
export function weigh(observed: Observed[], unpatched?: Reactions, earlier?: Reactions): Finalist[] {
  const nearFailures = ({ reactions }: Observed) =>
    (reactions && earlier ? reactions.pairedWith(earlier) : []).filter(
      ([own, theirs]) => own.ofFailingTest && theirs.raised !== 'crash',
    )
  // What every patch does otherwise than the earlier code, the change has meant to be so.
  const fewest = Math.min(
    ...observed.map(nearFailures).flatMap((pairs) => (pairs.length > 0 ? shareOf(pairs, differ) : [])),
  )
  const finalists = observed.map((each): Finalist => {
    const { proposal, reactions } = each
    // Of two undoings that do the same, the smaller keeps more of the change; and a fix that keeps all is better.
    const keeping = proposal.undoes === undefined ? (proposal.isPointedAt ? 4 : 1) : 0.5 ** proposal.undoes
    const finalist: Finalist = { ...each, weight: priorOf(each) * keeping, flaws: [] }
    if (!reactions) return { ...finalist, weight: finalist.weight * (unpatched ? 0.5 : 1) }

    const pairs = nearFailures(each)
    const strays = pairs.filter(differ).length
    if (strays > 0) {
      if (shareOf(pairs, differ) > fewest) finalist.weight *= 0.02
      finalist.flaws.push(
        `It does not do what the code did before the change, on ${strays} of ${count(pairs.length, 'input')} near the failing tests'.`,
      )
    }
    const isVouchedFor = proposal.undoes !== undefined || (pairs.length >= LEAST_INPUTS && strays === 0)
    return isVouchedFor || !unpatched ? finalist : weighDisturbance(finalist, reactions, unpatched)
  })
  return finalists.sort((a, b) => b.weight - a.weight)
}

function weighDisturbance(finalist: Finalist, reactions: Reactions, unpatched: Reactions): Finalist {
  const pairs = reactions.pairedWith(unpatched)
  const ofPassing = pairs.filter(([own]) => !own.ofFailingTest)
  const weight = finalist.weight * (1 - 0.9 * shareOf(ofPassing, differ)) ** 1.5
  const crashes = pairs.filter(([own, old]) => own.raised === 'crash' && !old.raised)
  if (!crashes[0]) return { ...finalist, weight }
  const flaw = `It raises ${crashes[0][0].result} on ${count(crashes.length, 'made-up input')} that the unpatched code accepts.`
  return { ...finalist, weight: weight * 0.3, flaws: [...finalist.flaws, flaw] }
}
