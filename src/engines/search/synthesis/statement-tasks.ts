import { MODULE_SCOPE } from '../../../python/syntax/outline.js'
import type { Sites, StatementSite } from '../context/sites.js'
import type { ProposalTask, SuspectPlace } from '../proposal.js'

/** A task for each suspicious line of a function. It asks `tasksAt` once for each statement whose types are known. */
export function statementTasks(
  places: readonly SuspectPlace[],
  sites: Sites,
  prior: number,
  tasksAt: (place: SuspectPlace, site: StatementSite) => ProposalTask[],
): ProposalTask[] {
  const visited = new Set<string>()
  const isNew = (key: string) => visited.size < visited.add(key).size
  return places
    .filter((place) => place.function !== MODULE_SCOPE)
    .map((place) => ({
      priority: place.suspicion * prior,
      expand: () =>
        sites
          .at(place)
          .filter(({ types, statement }) => types.isKnown && isNew(`${place.file} ${statement.id}`))
          .flatMap((site) => tasksAt(place, site)),
    }))
}
