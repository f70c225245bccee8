import { getOrAdd, without } from '../core/collections.js'
import type { Failure, Suspect } from '../core/types.js'
import { groupAlike } from '../triage/groups.js'
import type { RunExamination } from './examine.js'

/** Ranking is slow, so groups beyond this number are ranked together as one. */
const MOST_RANKED = 40

const MOST_COMMON = 5
const COMMON_OCHIAI = 0.7

const isLead = ({ score }: Suspect, rank: number) => rank === 0 || score >= 0.1

interface Group {
  failures: Failure[]
  /** The top suspects of each group that was merged into this one. */
  leads: Suspect[]
}

/**
 * Failures that are probably not bugs, or that the change may be meant to cause, are grouped separately and come last. Otherwise a fix would be refused
 * for not repairing them.
 */
export function groupByCause(failures: Failure[], examination: RunExamination): Failure[][] {
  const noBugs = failures.filter(({ id }) => examination.analysis?.isProbablyNoBug(id))
  const meant = without(failures, noBugs).filter(({ id }) => examination.analysis?.change?.mayBeMeant(id))
  return [without(failures, [...meant, ...noBugs]), meant, noBugs].flatMap((some) =>
    some.length > 0 ? groupBySuspects(some, examination) : [],
  )
}

/**
 * Groups failures that may share a cause, most promising group first. One bug's failures often look
 * different, so two groups merge if the tests of one run a top suspect of the other.
 */
function groupBySuspects(failures: Failure[], examination: RunExamination): Failure[][] {
  const { baseline, analysis } = examination
  const alike = groupAlike(failures)
  if (alike.length === 1 || !baseline.coverage) return [failures]
  const failingAt = new Map<string, Set<Failure>>()
  const runs = (group: Group, { file, line }: Suspect) => {
    const running = getOrAdd(failingAt, `${file}:${line}`, () => {
      const tests = baseline.coverage?.testsRunning(file, [line])
      return new Set(failures.filter(({ id }) => tests?.has(id)))
    })
    return group.failures.some((failure) => running.has(failure))
  }
  const areRelated = (a: Group, b: Group) =>
    a.leads.some((lead) => runs(b, lead) || b.leads.some((other) => isSame(lead, other))) ||
    b.leads.some((lead) => runs(a, lead))

  // A line that every failing test runs ranks best when all failures are ranked together.
  const common = examination
    .suspectsFor(failures)
    .slice(0, MOST_COMMON)
    .filter(({ ochiai }, rank) => rank === 0 || ochiai >= COMMON_OCHIAI)
  let groups: Group[] = []
  for (const some of [...alike.slice(0, MOST_RANKED), alike.slice(MOST_RANKED).flat()]) {
    if (some.length === 0) continue
    const group = { failures: some, leads: examination.suspectsFor(some).filter(isLead) }
    group.leads.push(...common.filter((lead) => runs(group, lead)))
    const related = [...groups.filter((other) => areRelated(group, other)), group]
    groups = [
      ...groups.filter((other) => !related.includes(other)),
      {
        failures: related.flatMap((it) => it.failures),
        leads: [...new Set(related.flatMap((it) => it.leads))],
      },
    ]
  }
  const mayHaveOtherCause = ({ failures }: Group) =>
    Number(failures.every(({ id }) => analysis?.hasOtherCause(id)))
  const withoutSuspects = groups.filter(({ leads }) => leads.length === 0).flatMap((group) => group.failures)
  const ranked = groups
    .filter(({ leads }) => leads.length > 0)
    .sort((a, b) => mayHaveOtherCause(a) - mayHaveOtherCause(b) || b.failures.length - a.failures.length)
    .map((group) => group.failures)
  return [...ranked, withoutSuspects]
    .filter((group) => group.length > 0)
    .map((group) => new Set(group))
    .map((members) => failures.filter((failure) => members.has(failure)))
}

const isSame = (a: Suspect, b: Suspect) => a.file === b.file && a.function === b.function
