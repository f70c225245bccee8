import { refusedBy } from '../core/checks.js'
import type { Lab, Screened } from '../core/experiments.js'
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

/** Refuses workarounds before they run, so that none is offered, listed as a lead or weighed against a true fix. */
export function withoutWorkarounds(lab: Lab, isWorkaround: (patch: Patch) => boolean): Lab {
  const screen: Lab['screen'] = async (patch, options) =>
    isWorkaround(patch) ? REFUSED : lab.screen(patch, options)
  return Object.assign(Object.create(lab), { screen })
}
