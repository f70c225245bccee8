import { isAmong, without } from '../core/collections.js'
import type { Doubt } from '../core/doubts.js'
import { mergePatches } from '../core/patches/diff.js'
import type { Acceptance, Fix, Patch } from '../core/types.js'
import type { Resolution } from '../report/results.js'
import type { RepairContext } from './gate.js'

const revertDoubt = (isWhole: boolean): Doubt => ({
  code: 'reverts',
  detail: `This reverts ${isWhole ? 'all that the change does to the source' : 'part of the change'}; if it was intended, update these tests instead.`,
})

const PARTLY_TOGETHER: Doubt = {
  code: 'partial-suite',
  detail: 'Together with the other fixes, it was verified on only part of the suite.',
}

/** Verifies a fix together with the earlier ones. Returns the reason as a string if they conflict. */
export async function resolve(
  fix: Fix,
  earlier: Resolution[],
  context: RepairContext,
): Promise<Resolution | string> {
  const offered = earlier.at(-1)?.union.patch
  if (!offered) return resolveAlone(fix, context)
  const union = mergePatches([offered, fix.patch])
  if (!union) return 'edits the same lines as another fix'
  const fixed = earlier.flatMap(({ tests }) => tests)
  const isRepaired = isAmong([...fixed, ...fix.verdict.repaired])
  const failures = context.examination.baseline.failures.filter(({ id }) => isRepaired(id))
  const proof = await context.gate.forFailures(failures, { fixes: earlier.length + 1 }).prove(union)
  if (!proof.accepted) return `fails together with the others: ${proof.reason}`
  return describe(fix, without(proof.repaired, fixed), union, proof, context)
}

/** For the first fix, which needs no further checks since it is the whole patch. */
export const resolveAlone = (fix: Fix, context: RepairContext) =>
  describe(fix, fix.verdict.repaired, fix.patch, fix.verdict, context)

async function describe(
  { verdict, ...candidate }: Fix,
  tests: string[],
  union: Patch,
  { checks, extent }: Acceptance,
  { examination, services }: RepairContext,
): Promise<Resolution> {
  const reverts = verdict.reverts ?? null
  const analysis = candidate.isMigration ? undefined : examination.analysis
  const weighed = await analysis?.weighFix(tests, candidate.patch, !!reverts, services.budget)
  const isWeakerTogether = extent?.complete === false && verdict.extent?.complete
  return {
    ...candidate,
    tests,
    reverts,
    doubts: [
      ...(reverts ? [revertDoubt(!!examination.analysis?.change?.isRevertedBy(candidate.patch))] : []),
      ...(weighed?.doubts ?? []),
      ...verdict.doubts,
      ...(isWeakerTogether ? [PARTLY_TOGETHER] : []),
    ],
    union: { patch: union, checks, extent },
    disproved: weighed?.disproved ?? [],
    outdated: weighed?.outdated,
  }
}
