import { createHash } from 'node:crypto'
import { compareText } from '../core/collections.js'
import type { RoleOf } from '../core/fix-policy.js'
import type { Settings } from '../core/settings.js'
import type { PathMapper } from '../evidence/path-mapper.js'
import { fileOfTest } from '../python/test-ids.js'

/**
 * Returns whether a test belongs to this shard. Test files are assigned round-robin from the checkout alone,
 * because the shards' jobs may see different failures.
 */
export function shardFilter(
  shard: Settings['shard'],
  { trackedFiles, roleOf, paths }: { trackedFiles: readonly string[]; roleOf: RoleOf; paths: PathMapper },
): (id: string) => boolean {
  if (!shard) return () => true
  const modules = trackedFiles.filter((path) => roleOf(path) === 'test').sort(compareText)
  const turns = new Map(modules.map((path, at) => [path, at]))
  return (id) => {
    const file = paths.resolveRelative(fileOfTest(id)) ?? fileOfTest(id)
    const turn = turns.get(file) ?? createHash('sha1').update(file).digest().readUInt32BE()
    return turn % shard.of === shard.number - 1
  }
}

export const shardName = (shard: Settings['shard']) => (shard ? `${shard.number}/${shard.of}` : null)
