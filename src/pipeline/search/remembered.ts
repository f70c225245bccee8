import type { EngineName, Failure, Fix } from '../../core/types.js'
import { weightOf } from '../../memory/entries.js'
import { patchFrom } from '../../memory/recipe.js'
import type { GateRules } from '../../verify/proof.js'
import { asProven } from '../attempt.js'
import type { RepairContext } from '../gate.js'
import { withoutRejected } from '../memory.js'
import { objectionsTo } from './workarounds.js'

/** Proves the newest remembered fix for the same failure in the same code, so that no search is needed. */
export async function proveRemembered(
  failures: Failure[],
  context: RepairContext,
  review: GateRules['review'],
): Promise<Fix | undefined> {
  const { checkout, services, gate } = context
  const { memory, index } = checkout
  const ids = failures.map(({ id }) => id)
  for (const entry of memory.entries.toReversed()) {
    const { recipe } = entry
    const patch = recipe && weightOf(entry) >= 1 && patchFrom(recipe, ids, index)
    if (!recipe || !patch || objectionsTo(failures, context)(patch)) continue
    services.progress.step(`Proving a remembered fix: ${recipe.explanation}`)
    const verdict = await withoutRejected(gate.forFailures(failures, { review }), memory).prove(patch)
    if (!verdict.accepted) return undefined
    const engine: EngineName = entry.engine === 'agent' ? 'agent' : 'search'
    const doubts = recipe.doubts.map((detail) => ({ code: 'weak-support', detail }) as const)
    return asProven({ patch, engine, explanation: recipe.explanation, verdict }, doubts)
  }
  return undefined
}
