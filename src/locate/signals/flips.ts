import type { Signal } from '../evidence.js'

/** An edit that makes the failing tests pass is evidence for its location, even if the gate rejects it. */
export const flips: Signal = ({ flips: flipped }) => {
  return ({ file, lines }) =>
    lines.some(({ line }) => flipped?.get(file)?.has(line))
      ? { strength: 1, reason: 'an edit here makes the failing tests pass' }
      : undefined
}
