import { without } from '../../core/collections.js'
import type { Doubt } from '../../core/doubts.js'
import { count, listSome } from '../../core/text/words.js'
import type { TestRun } from '../../core/types.js'
import type { GateContext } from '../stage.js'

/**
 * Compares the files that a patched run deleted or overwrote with those that the unpatched run did. What the
 * patched code does to the copy, it would do to the user's files.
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
  // A repaired test may now get far enough to replace its old output, which is fine.
  const changed = [...deleted, ...without(damage?.overwritten ?? [], before)]
  const reason = `With the patch, running the tests deletes or overwrites ${listSome(changed)}, which it did not before.`
  return { doubts: changed.length > 0 ? [{ code: 'changes-files', detail: reason }] : [] }
}

/** Doubts that arise because a sandboxed run may differ from the user's own. */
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
  // Without the CI job's own report, nothing shows that the test also fails outside the sandbox.
  const unconfirmed = repaired.filter((id) => !artifacts.results?.has(id))
  const [refused] = unconfirmed.flatMap((id) => baseline.results.get(id)?.refusedWrite ?? [])
  if (refused) {
    const reason = `The sandbox kept a failing test from writing ${refused}, which may be why it failed.`
    doubts.push({ code: 'refused-write', detail: reason })
  }
  if (repaired.length > 0 && repaired.every((id) => artifacts.results?.get(id)?.outcome === 'passed')) {
    const reason = "These tests passed in the job's own report, so they may fail only when Regreen runs them."
    doubts.push({ code: 'passed-in-ci', detail: reason })
  }
  return doubts
}
