/** What to change for one run of the tests. Mirrors python/probe/regreen_probe/conditions.py. */
export interface Conditions {
  /**
   * Seeds `random` and the order of sets. Unlike `RunRequest.seed`, it does not affect Hypothesis or randomly
   * generated parameters: a bug that only some examples show is still a bug.
   */
  seed?: number
  /** The time at which Python's clock starts, in seconds since the epoch. */
  clock?: number
  /** Folders to import from before any other. */
  importFrom?: string[]
  /** Refuses every connection, even to a server that the test has started. */
  refuseConnections?: boolean
}

/** The environment variables that apply these conditions to a run. */
export function under(conditions: Conditions): NodeJS.ProcessEnv {
  const { PYTHONHASHSEED } = process.env
  return {
    REGREEN_CONDITIONS: JSON.stringify(conditions),
    // Keep a hash seed that the user set: the tests may depend on it.
    ...(conditions.seed &&
      !/^\d+$/.test(PYTHONHASHSEED ?? '') && { PYTHONHASHSEED: String(conditions.seed) }),
  }
}
