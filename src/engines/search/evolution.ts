import type { Screened, Steering } from '../../core/experiments.js'
import type { FileSpanEdit } from '../../core/patches/spans.js'
import type { Proposal, ProposalTask, Work } from './proposal.js'

const MOST_EDITS = 3
const MOST_PARENTS = 8
const MOST_PARTNERS = 250

export interface Tried {
  proposal: Proposal
  screened: Screened
  /** Only for a patch that passes. */
  steering?: Steering
}

/** Two insertions at the same place have no defined order, so they overlap too. */
export const overlap = (a: FileSpanEdit, b: FileSpanEdit) =>
  a.file === b.file && a.start <= b.end && b.start <= a.end

const partsIn = (proposal: Proposal) => proposal.parts ?? [proposal]

export function unite(parts: Proposal[], priority: number): Proposal {
  if (parts.length === 1) return { ...(parts[0] as Proposal), options: undefined }
  const place = (text: string) => /^in `[^`]*`, /.exec(text)?.[0] ?? ''
  const explanations = parts.map(({ explanation }, at) =>
    at > 0 && place(explanation) === place(parts[at - 1]?.explanation ?? '')
      ? explanation.slice(place(explanation).length)
      : explanation,
  )
  return {
    parts,
    priority,
    isSlow: parts.some(({ isSlow }) => isSlow),
    changes: parts.flatMap(({ changes }) => changes),
    explanation: [...new Set(explanations)].join('; and '),
    doubts: [...new Set(parts.flatMap(({ doubts }) => doubts))],
    functions: [...new Set(parts.flatMap(({ functions }) => functions))],
  }
}

/** Combines edits that repair some tests, or get the leading test further, with other edits. */
export class Evolution {
  readonly singles: Proposal[] = []
  private readonly parents: Tried[] = []
  private bred = 0

  /** Registers a proposal as one that may be combined with others. */
  register(proposal: Proposal): void {
    if (!proposal.parts && !proposal.options && proposal.revertDepth === undefined)
      this.singles.push(proposal)
  }

  /** The combinations to try after a proposal has been tested. */
  breed(tried: Tried): Work[] {
    const { proposal, screened } = tried
    // An edit that the error message suggests may be half of the fix, even if it breaks other tests.
    const isHalfway = screened.harmless ? screened.left.length > 0 : proposal.isPointedAt
    const repairs = screened.repaired.length > 0 && isHalfway
    if (!(repairs || screened.advanced || screened.closer) || partsIn(proposal).length >= MOST_EDITS)
      return []
    if (proposal.parts && screened.closer) return []
    // Do not extend a combination that repairs no more tests than its first edit alone.
    const [first] = partsIn(proposal)
    const parent = this.parents.find(
      (each) => each.proposal === first || each.proposal.changes === first?.changes,
    )
    if (proposal.parts && parent && screened.repaired.length <= parent.screened.repaired.length) return []

    const complements = this.parents.filter((other) =>
      other.screened.repaired.some((id) => screened.left.includes(id)),
    )
    const unions = repairs
      ? complements.flatMap((other) =>
          this.child(tried, other.proposal, 0.7 * Math.min(proposal.priority, other.proposal.priority)),
        )
      : []
    this.parents.push(tried)
    const priority = proposal.priority * (repairs ? 0.5 : screened.advanced ? 0.25 : 0.04)
    const mating: ProposalTask = {
      priority,
      expand: () => (this.bred++ < MOST_PARENTS ? this.mate(tried, priority) : []),
    }
    return [...unions, mating]
  }

  private mate(parent: Tried, priority: number): Proposal[] {
    const isNear = ({ functions }: Proposal) =>
      functions.some((name) => parent.proposal.functions.includes(name))
    const mates = this.singles
      .map((mate) => ({ mate, weight: mate.priority * (isNear(mate) ? 1 : 0.5) }))
      .sort((a, b) => b.weight - a.weight)
      .slice(0, MOST_PARTNERS)
    const best = mates[0]?.weight ?? 1
    return mates.flatMap(({ mate, weight }) => this.child(parent, mate, (priority * weight) / best))
  }

  private child({ proposal, screened }: Tried, mate: Proposal, priority: number): Proposal[] {
    const parts = [...partsIn(proposal), ...partsIn(mate)]
    if (parts.length > MOST_EDITS || proposal.changes.some((a) => mate.changes.some((b) => overlap(a, b))))
      return []
    return [{ ...unite(parts, priority), options: { lead: screened.left[0] } }]
  }
}

/** The same proposal without the parts that the tests do not need. */
export async function minimize(
  tried: Tried,
  screen: (proposal: Proposal) => Promise<Screened>,
): Promise<Tried> {
  for (const part of tried.proposal.parts ?? []) {
    const proposal = unite(
      partsIn(tried.proposal).filter((each) => each !== part),
      tried.proposal.priority,
    )
    const screened = await screen(proposal)
    if (screened.verdict.accepted && screened.repaired.length >= tried.screened.repaired.length)
      return minimize({ proposal, screened }, screen)
  }
  return tried
}
