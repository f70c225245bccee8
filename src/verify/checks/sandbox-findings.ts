import { without } from '../../core/collections.js'
import type { Doubt } from '../../core/doubts.js'
import { count, listSome } from '../../core/text/words.js'
import type { TestRun } from '../../core/types.js'
import type { GateContext } from '../stage.js'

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
  if (lostSource.length > 0 && baseline.complete)
    return { refusal: `with the patch, running the tests deletes ${listSome(lostSource)}`, doubts: [] }
  // A repaired test may rightly get as far as replacing its old output.
  const changed = [...deleted, ...without(damage?.overwritten ?? [], before)]
  const reason = `With the patch, running the tests deletes or overwrites ${listSome(changed)}, which it did not before.`
  return { doubts: changed.length > 0 ? [{ code: 'changes-files', detail: reason }] : [] }
}

/** Where the sandbox keeps a run from showing what the user's own would. */
export function sandboxDoubts(
  { leftOut }: TestRun,
  repaired: string[],
  { baseline, artifacts }: GateContext,
): Doubt[] {
  const doubts: Doubt[] = []
  if (leftOut) {
    const reason = `The proof leaves out ${count(leftOut, 'test')} that cannot run in the sandbox.`
    doubts.push({ code: 'tests-left-out', detail: reason })
  }
  // Without the job's own report, nothing shows that the test fails where it may write.
  const unconfirmed = repaired.filter((id) => !artifacts.results?.has(id))
  const [refused] = unconfirmed.flatMap((id) => baseline.results.get(id)?.refusedWrite ?? [])
  if (refused) {
    const reason = `The sandbox kept a failing test from writing ${refused}, which may be why it failed.`
    doubts.push({ code: 'refused-write', detail: reason })
  }
  if (repaired.length > 0 && repaired.every((id) => artifacts.results?.get(id)?.outcome === 'passed')) {
    const reason = "These tests passed in the job's own report, so they may fail only as Regreen runs them."
    doubts.push({ code: 'passed-in-ci', detail: reason })
  }
  return doubts
}
