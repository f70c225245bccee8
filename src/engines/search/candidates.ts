import { differInOperators } from '../../core/text/operators.js'
import type { ChangedLines } from '../../core/types.js'
import { opensFunction } from '../../python/syntax/layout.js'
import { closest, field, partsOf } from '../../python/syntax/nodes.js'
import { leavesNoEffect } from './context/no-effect.js'
import { ownNodes, type Sites, type StatementSite } from './context/sites.js'
import type { Edit } from './edit.js'
import { type Proposal, proposalOf, type SuspectPlace } from './proposal.js'
import type { Naturalness } from './ranking/naturalness.js'
import { TEMPLATES } from './templates/index.js'

/** The highest prior of any template, unless an exception message suggests the edit. */
const HIGHEST_PRIOR = 4

/** An edit with at least this prior, at the statement that raised, counts as suggested by the message. */
const POINTED_PRIOR = 1.5
/** The least suspicion of such an edit. Its statement may rank low, like a caller that the change missed. */
const POINTED_SUSPICION = 0.3

/** In new code, an edit that keeps all of the author's names and values is this much likelier. */
const NEW_OPERATOR = 3

/** One task for each suspicious line, which applies the templates to it. */
export function templateTasks(
  places: readonly SuspectPlace[],
  raisedAt: (place: SuspectPlace) => boolean,
  sites: Sites,
  naturalness: Naturalness,
  changed?: ChangedLines,
): { priority: number; expand(): Proposal[] }[] {
  const visited = new Set<string>()
  function* proposeAt(place: SuspectPlace): Iterable<Proposal> {
    for (const site of sites.at(place)) {
      const key = `${place.file} ${site.statement.id}`
      if (visited.has(key)) continue
      visited.add(key)
      const isAtImport = !closest(site.statement, 'function_definition')
      const isNew = !!changed?.get(place.file)?.has(place.line)
      for (const edit of editsOf(site)) {
        const isPointedAt = !!edit.isPointedAt || (!!site.raised && edit.prior >= POINTED_PRIOR)
        const suspicion = Math.max(place.suspicion, isPointedAt ? POINTED_SUSPICION : 0)
        const isNewOperator =
          isNew && !edit.also && differInOperators(site.text.slice(edit.start, edit.end), edit.text)
        const weight = naturalness.weigh(site.text, edit) * (isNewOperator ? NEW_OPERATOR : 1)
        yield {
          ...proposalOf(edit, { ...place, suspicion }, weight),
          isNewOperator,
          isPointedAt,
          isSlow: isAtImport || edit.text.trimStart().startsWith('@'),
        }
      }
      for (const edit of editsOfDefaults(site)) yield { ...proposalOf(edit, place), isSlow: true }
    }
  }
  return places.map((place) => ({
    priority: HIGHEST_PRIOR * (raisedAt(place) ? 1 : place.suspicion),
    expand: () => [...proposeAt(place)],
  }))
}

function editsOf(site: StatementSite, nodes = ownNodes(site.statement)): Edit[] {
  return [...nodes]
    .flatMap((node) => TEMPLATES.flatMap((template) => [...template({ ...site, node })]))
    .filter((edit) => !leavesNoEffect(edit, site))
}

/** A function's defaults are evaluated at import, so coverage attributes them to no test. */
function editsOfDefaults(site: StatementSite): Edit[] {
  const owner = opensFunction(site.statement) ? site.statement.parent?.parent : undefined
  const defaults = partsOf(field(owner, 'parameters')).flatMap((parameter) => field(parameter, 'value') ?? [])
  return editsOf(
    { ...site, raised: '', scope: { ...site.scope, locals: new Map() } },
    defaults.flatMap((value) => [...ownNodes(value)]),
  )
}
