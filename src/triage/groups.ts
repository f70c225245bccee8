import { groupBy } from '../core/collections.js'
import type { Failure } from '../core/types.js'
import { withoutParameters } from '../python/test-ids.js'

/**
 * Failures that look alike: the same exception from the same line. One bug often makes several such groups,
 * but a group seldom has two causes.
 */
export function groupAlike(failures: readonly Failure[]): Failure[][] {
  const signature = (failure: Failure) => {
    const last = failure.frames.at(-1)
    return `${failure.error.type} ${last ? `${last.file}:${last.line}` : withoutParameters(failure.id)}`
  }
  return [...groupBy(failures, signature).values()]
}
