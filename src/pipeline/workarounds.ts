import type { Lab, Screened } from '../core/experiments.js'
import type { Patch } from '../core/types.js'

const REASON = 'it only avoids the error, and the source is probably right'

const REFUSED: Screened = {
  verdict: {
    accepted: false,
    reason: REASON,
    checks: [{ name: 'workaround', passed: false, detail: REASON }],
  },
  repaired: [],
  left: [],
  harmless: false,
  leavesOtherFaults: false,
  advanced: false,
  unsure: false,
  otherLeads: [],
}

/** Refuses workarounds before they run, so that none is offered, listed as a lead or weighed against a true fix. */
export function withoutWorkarounds(lab: Lab, isWorkaround: (patch: Patch) => boolean): Lab {
  const screen: Lab['screen'] = async (patch, options) =>
    isWorkaround(patch) ? REFUSED : lab.screen(patch, options)
  return Object.assign(Object.create(lab), { screen })
}
