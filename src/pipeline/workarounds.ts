import { refusedBy } from '../core/checks.js'
import type { Experiments, Screened } from '../core/experiments.js'
import type { Patch } from '../core/types.js'

const REFUSED: Screened = {
  verdict: refusedBy('workaround', 'it only avoids the error, and the source is probably right'),
  repaired: [],
  left: [],
  harmless: false,
  leavesOtherFaults: false,
  advanced: false,
  unsure: false,
  otherLeads: [],
}

/** Refuses workarounds without running them, so that none is offered, listed or ranked against a real fix. */
export function withoutWorkarounds(
  experiments: Experiments,
  isWorkaround: (patch: Patch) => boolean,
): Experiments {
  const screen: Experiments['screen'] = async (patch, options) =>
    isWorkaround(patch) ? REFUSED : experiments.screen(patch, options)
  return Object.assign(Object.create(experiments), { screen })
}
