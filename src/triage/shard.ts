import { createHash } from 'node:crypto'
import { compareText } from '../core/collections.js'
import type { Settings } from '../core/settings.js'
import { fileOfTest } from '../core/test-ids.js'
import type { PathMapper } from '../evidence/path-mapper.js'

const TEST_MODULE = /(^|\/)(test_[^/]*|[^/]*_test|tests?)\.py$/

/**
 * Tells this job's tests from those of the others. The test files are dealt out in turn, going by the checkout
 * alone: jobs may well see different failures.
 */
export function shareOf(
  shard: Settings['shard'],
  trackedFiles: readonly string[],
  paths: PathMapper,
): (id: string) => boolean {
  if (!shard) return () => true
  const modules = trackedFiles.filter((path) => TEST_MODULE.test(path)).sort(compareText)
  const turns = new Map(modules.map((path, at) => [path, at]))
  return (id) => {
    const file = paths.resolveRelative(fileOfTest(id)) ?? fileOfTest(id)
    const turn = turns.get(file) ?? createHash('sha1').update(file).digest().readUInt32BE()
    return turn % shard.of === shard.number - 1
  }
}
