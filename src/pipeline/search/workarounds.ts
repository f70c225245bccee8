import { refusedBy } from '../../core/checks.js'
import { type Experiments, NOTHING_REPAIRED } from '../../core/experiments.js'
import type { Failure, FileEdit, Patch } from '../../core/types.js'
import { isWithin, revertsChange } from '../../verify/reverts.js'
import type { RepairContext } from '../gate.js'

/** Why a patch would be unwanted even if the tests passed with it. */
export function objectionsTo(failures: Failure[], { examination: { analysis } }: RepairContext) {
  const isWorkaround = analysis?.workaroundsFor(failures)
  const limit = analysis?.change?.mayRevertFor(failures.map(({ id }) => id)) ?? 'any'
  const onBase = new Map(analysis?.change?.underTest.back.map(({ path, after }) => [path, after]))
  const revertsTooMuch = (edit: FileEdit) => {
    const base = onBase.get(edit.path)
    return base !== undefined && revertsChange(edit, base) && !isWithin(limit, edit, base)
  }
  return (patch: Patch): string | undefined => {
    if (isWorkaround?.(patch)) return 'it only avoids the error, and the source is probably right'
    return patch.some(revertsTooMuch) ? 'it takes back what the author meant to change' : undefined
  }
}

/** Refuses such patches without running them, so that none is offered, listed or ranked against a real fix. */
export function refusing(
  objectionTo: (patch: Patch) => string | undefined,
  experiments: Experiments,
): Experiments {
  const screen: Experiments['screen'] = async (patch, options) => {
    // A run of only the failing tests is an experiment, and no candidate.
    const objection = !options?.targetsOnly && objectionTo(patch)
    return objection
      ? { ...NOTHING_REPAIRED, verdict: refusedBy('workaround', objection) }
      : experiments.screen(patch, options)
  }
  return Object.assign(Object.create(experiments), { screen })
}
