/** Mirrors probe/regreen_probe/conditions.py. */
export interface Conditions {
  /**
   * For `random`, and for the order of sets. Unlike a run's own `seed`, it leaves Hypothesis and drawn
   * parameters alone: a bug that only some examples show is still a bug.
   */
  seed?: number
  /** The time at which Python's clock starts, in seconds since the epoch. */
  clock?: number
  /** Folders to import from before any other. */
  importFrom?: string[]
  /** Refuses every connection, even to a server that the test has started. */
  refuseConnections?: boolean
}

/** The variables that make a run take place under these conditions. */
export function under(conditions: Conditions): NodeJS.ProcessEnv {
  const { PYTHONHASHSEED } = process.env
  return {
    REGREEN_CONDITIONS: JSON.stringify(conditions),
    // A seed that the user chose stays: the tests may count on it.
    ...(conditions.seed &&
      !/^\d+$/.test(PYTHONHASHSEED ?? '') && { PYTHONHASHSEED: String(conditions.seed) }),
  }
}
