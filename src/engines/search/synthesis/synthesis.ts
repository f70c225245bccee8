import { type Experiments, FORCED } from '../../../core/experiments.js'
import type { TextEdit } from '../../../core/patches/spans.js'
import { field } from '../../../python/syntax/nodes.js'
import type { Sites, StatementSite } from '../context/sites.js'
import { type Edit, replace } from '../edit.js'
import { type ProposalTask, proposalOf, type SuspectPlace } from '../proposal.js'
import { ForcedExpression } from './angelic.js'
import { fitConditions, openingsAt, schedulesFor } from './conditions.js'
import { fitNumbers, numberIn, valuesToTry } from './numbers.js'
import { statementTasks } from './statement-tasks.js'
import { atomsAt, type ConditionTerm } from './terms.js'

/** A task takes about this many test runs, so its priority is divided by it. */
const COST = 4

/** Finds values under which the failing test passes, and then expressions that yield them. */
export function synthesisTasks(
  places: readonly SuspectPlace[],
  sites: Sites,
  experiments: Experiments,
): ProposalTask[] {
  const tasksAt = (place: SuspectPlace, site: StatementSite): ProposalTask[] => {
    const task = (
      prior: number,
      span: TextEdit,
      truth: boolean,
      solve: (subject: ForcedExpression) => Promise<Edit[]>,
    ): ProposalTask => ({
      priority: (place.suspicion * prior) / COST,
      async expand() {
        const subject = new ForcedExpression(
          experiments,
          sites.files.patchOf([{ ...span, file: place.file }]),
          truth,
        )
        return (await solve(subject)).map((edit) => proposalOf(edit, place))
      },
    })
    const clauses = (field(site.statement, 'condition')?.text ?? '').split(/ (?:and|or) /)
    const isNew = ({ text, opposite }: ConditionTerm) =>
      !clauses.includes(text) && !clauses.includes(opposite)
    const tasks = [...openingsAt(site)].map((opening) =>
      task(opening.prior, opening.instrument, true, async (subject) => {
        const watched = await subject.run()
        const schedule = watched && (await subject.findAngelic(schedulesFor(watched)))
        return schedule ? fitConditions(subject, schedule, opening, atomsAt(site).filter(isNew)) : []
      }),
    )
    const number = numberIn(site)
    if (!number) return tasks
    return [
      ...tasks,
      task(0.2, replace(number, `${FORCED}(lambda: (${number.text}))`, 0, ''), false, async (subject) => {
        const watched = await subject.run()
        const schedule = watched && (await subject.findAngelic(valuesToTry(watched, site.clues.numbers)))
        return schedule ? fitNumbers(subject, schedule, number, site) : []
      }),
    ]
  }
  return statementTasks(places, sites, 1 / COST, tasksAt)
}
