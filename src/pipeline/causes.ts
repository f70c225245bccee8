import { getOrAdd, without } from '../core/collections.js'
import type { Failure, Suspect } from '../core/types.js'
import { groupAlike } from '../triage/groups.js'
import type { RunExamination } from './examine.js'

/** Ranking takes time. Further groups stay together until their turn comes. */
const MOST_RANKED = 40

const MOST_COMMON = 5
const COMMON_OCHIAI = 0.7

const isLead = ({ score }: Suspect, rank: number) => rank === 0 || score >= 0.1

interface Group {
  failures: Failure[]
  /** The best suspects of each group that went into it. */
  leads: Suspect[]
}

/** Failures that are probably no bugs come last and apart, or a fix would be refused for not repairing them. */
export function groupByCause(failures: Failure[], examination: RunExamination): Failure[][] {
  const noBugs = failures.filter(({ id }) => examination.analysis?.isProbablyNoBug(id))
  return [without(failures, noBugs), noBugs].flatMap((some) =>
    some.length > 0 ? groupBySuspects(some, examination) : [],
  )
}

/**
 * Sorts failures into those that may share a cause, most promising first. One bug's failures often look
 * different, so groups are joined wherever the tests of one run a line that another suspects strongly.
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
  const areKin = (a: Group, b: Group) =>
    a.leads.some((lead) => runs(b, lead) || b.leads.some((other) => isSame(lead, other))) ||
    b.leads.some((lead) => runs(a, lead))

  // A line that all of them run ranks best when they are ranked together.
  const common = examination
    .suspectsFor(failures)
    .slice(0, MOST_COMMON)
    .filter(({ ochiai }, rank) => rank === 0 || ochiai >= COMMON_OCHIAI)
  let groups: Group[] = []
  for (const some of [...alike.slice(0, MOST_RANKED), alike.slice(MOST_RANKED).flat()]) {
    if (some.length === 0) continue
    const group = { failures: some, leads: examination.suspectsFor(some).filter(isLead) }
    group.leads.push(...common.filter((lead) => runs(group, lead)))
    const kin = [...groups.filter((other) => areKin(group, other)), group]
    groups = [
      ...groups.filter((other) => !kin.includes(other)),
      { failures: kin.flatMap((it) => it.failures), leads: [...new Set(kin.flatMap((it) => it.leads))] },
    ]
  }
  const isLongShot = ({ failures }: Group) => Number(failures.every(({ id }) => analysis?.hasOtherCause(id)))
  const blind = groups.filter(({ leads }) => leads.length === 0).flatMap((group) => group.failures)
  const ranked = groups
    .filter(({ leads }) => leads.length > 0)
    .sort((a, b) => isLongShot(a) - isLongShot(b) || b.failures.length - a.failures.length)
    .map((group) => group.failures)
  return [...ranked, blind]
    .filter((group) => group.length > 0)
    .map((group) => new Set(group))
    .map((members) => failures.filter((failure) => members.has(failure)))
}

const isSame = (a: Suspect, b: Suspect) => a.file === b.file && a.function === b.function
