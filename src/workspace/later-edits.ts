import { dirname } from 'node:path'
import { statOfLink } from './files.js'
import type { Repository } from './repository.js'

/** When a run that was killed had the checkout, in milliseconds since the epoch. */
export interface Tenure {
  from: number
  until: number
}

/**
 * Those of the changed paths that are not the killed run's doing, going by the time of change that the
 * system keeps and that no program can set. `newFolders` are those that the run did not find there.
 */
export function notOfTheRun(
  repository: Repository,
  paths: Iterable<string>,
  newFolders: ReadonlySet<string>,
  { from, until }: Tenure,
): string[] {
  const changedAt = (path: string) => statOfLink(repository.absolute(path))?.ctimeMs
  // A deletion shows only in the time of the nearest folder that is left.
  const timeOf = (path: string): number => changedAt(path) ?? (path === '.' ? 0 : timeOf(dirname(path)))
  // A file keeps its time when its folder is renamed.
  const wasMoved = (path: string): boolean =>
    newFolders.has(dirname(path)) && (timeOf(dirname(path)) > until || wasMoved(dirname(path)))
  return [...paths].filter((path) => timeOf(path) < from || timeOf(path) > until || wasMoved(path))
}
