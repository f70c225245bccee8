import type { Experiments } from '../../../core/experiments.js'
import type { Files } from '../context/files.js'
import { type Earlier, piecesSince } from './revert.js'

/** What the repository knows of the code before it broke. */
export interface Past {
  /** The base, where there is one. */
  base?: Earlier
  /** Otherwise the revisions before this one, the latest first. */
  revisions: (() => Promise<Earlier>)[]
}

/** The latest revision whose source repairs a failing test, found by exponential and then binary search. */
export async function findLastGood(
  { revisions }: Past,
  files: Files,
  experiments: Experiments,
): Promise<Earlier | undefined> {
  const goodAt = async (at: number) => {
    const earlier = await revisions[at]?.()
    const pieces = earlier ? piecesSince(earlier, files) : []
    const options = { targetsOnly: true, fullTimeout: true }
    return pieces.length > 0 && (await experiments.screen(files.patchOf(pieces), options)).repaired.length > 0
      ? earlier
      : undefined
  }
  let [bad, good] = [-1, 0]
  let found = await goodAt(good)
  while (!found && good < revisions.length - 1) {
    ;[bad, good] = [good, Math.min(2 * good + 1, revisions.length - 1)]
    found = await goodAt(good)
  }
  while (found && good - bad > 1) {
    const middle = Math.floor((good + bad) / 2)
    const earlier = await goodAt(middle)
    if (earlier) [good, found] = [middle, earlier]
    else bad = middle
  }
  return found
}
