import type { Doubt } from '../../core/doubts.js'
import { allPairs, type ComparedCall, exampleOf, isChanged, type Pair, raises } from './calls.js'

const worked = ({ before }: Pair) => !raises(before)

/** Doubts a patch that changes results unrelated to the failure. */
export function doubtDistantChanges(calls: ComparedCall[], onlyCrashed: boolean): Doubt[] {
  const comparable = calls.filter(({ hasSameInput }) => hasSameInput)
  const doubt = (what: string, among: ComparedCall[], isMeant: (pair: Pair) => boolean): Doubt[] => [
    { code: 'changes-other-results', detail: `${what}: ${exampleOf(among, isMeant)}.` },
  ]

  const differs = (pair: Pair) =>
    worked(pair) && isChanged(pair) && pair.before.returned !== pair.after.returned
  const unchecked = comparable.filter((call) => !call.ofFailingTest && !call.isInner && differs(call))
  if (unchecked.length > 0)
    return doubt('It changes a result that a passing test does not check', unchecked.slice(0, 1), differs)

  const failing = calls.filter(({ ofFailingTest }) => ofFailingTest)
  const endsCrash = failing.some(({ before }) => before.kind === 'crash') && !failing.some(differs)
  if (onlyCrashed && endsCrash && comparable.flatMap(allPairs).some(differs))
    return doubt(
      'The tests only show a crash, and it also changes results that did not crash',
      comparable,
      differs,
    )
  return []
}
