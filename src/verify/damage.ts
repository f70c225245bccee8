import { without } from '../core/collections.js'
import type { Doubt, TestRun } from '../core/types.js'
import { listSome } from '../core/words.js'
import type { GateContext } from './stage.js'

/**
 * What the patched code did to the copy, it would do to the user's files once it is applied. Compares
 * what a run deleted and overwrote with what the unpatched tests did.
 */
export function judgeDamage(
  { damage }: TestRun,
  { baseline, index }: GateContext,
): { refusal?: string; doubts: Doubt[] } {
  const before = [...(baseline.damage?.deleted ?? []), ...(baseline.damage?.overwritten ?? [])]
  const deleted = without(damage?.deleted ?? [], before)
  const lostSource = deleted.filter((path) => index.has(path))
  if (lostSource.length > 0)
    return { refusal: `with the patch, running the tests deletes ${listSome(lostSource)}`, doubts: [] }
  // A repaired test may rightly get as far as replacing its old output.
  const changed = [...deleted, ...without(damage?.overwritten ?? [], before)]
  const reason = `With the patch, running the tests deletes or overwrites ${listSome(changed)}, which it did not before.`
  return { doubts: changed.length > 0 ? [{ atMost: 'medium', reason }] : [] }
}
