import { groupBy, sum } from '../../core/collections.js'
import type { Files } from './context/files.js'
import { overlap, unite } from './evolution.js'
import type { Proposal, ProposalTask } from './proposal.js'

const MOST_REPEATS = 6
const MOST_PAIRED = 36

/** How likely a slip is to be repeated, and a function to need two unrelated edits. */
const REPEATED = 0.3
const PAIRED = 0.05

const areApart = (parts: Proposal[]) => {
  const changes = parts.flatMap((part) => part.changes)
  return changes.every((a, at) => changes.slice(at + 1).every((b) => !overlap(a, b)))
}

/**
 * Edits that only pass together, so that no test shows either to be half of the fix. `singles` grows as the
 * search reaches more lines, so each task looks at it when its own turn comes.
 */
export function combinationTasks(singles: readonly Proposal[], best: number, files: Files): ProposalTask[] {
  return [
    ...[0.1, 0.02, 0.004].map((odds) => ({ priority: best * odds, expand: () => repeats(singles, files) })),
    { priority: best * PAIRED * 0.05, expand: () => pairs(singles) },
  ]
}

/** The same edit wherever it fits: in one function, or in the same expression of sibling functions. */
function repeats(singles: readonly Proposal[], files: Files): Proposal[] {
  const editOf = ({ changes }: Proposal) =>
    changes.map(({ file, start, end, text }) => [
      file,
      files.text(file).slice(start, end).trim(),
      text.trim(),
    ])
  const wording = ({ explanation }: Proposal) => explanation.replace(/^in `[^`]*`, /, '')
  const groups = [
    ...groupBy(singles, (each) => JSON.stringify([editOf(each), each.functions])).values(),
    ...groupBy(singles, (each) => JSON.stringify([editOf(each), wording(each)])).values(),
  ]
  return groups.flatMap((group) => {
    const parts = [...new Map(group.map((each) => [each.changes[0]?.start, each])).values()]
    if (parts.length < 2 || parts.length > MOST_REPEATS || !areApart(parts)) return []
    const isAlike = new Set(parts.map(wording)).size === 1
    const mean = sum(parts.map(({ priority }) => priority)) / parts.length
    return { ...unite(parts, mean * REPEATED * (isAlike ? 1 : 0.4)), isRepeat: true }
  })
}

/** The likeliest edits of the likeliest function, two at a time. */
function pairs(singles: readonly Proposal[]): Proposal[] {
  const ranked = singles.filter(({ isSlow }) => !isSlow).sort((a, b) => b.priority - a.priority)
  const [best] = ranked
  const near = ranked.filter(({ functions }) => functions[0] === best?.functions[0]).slice(0, MOST_PAIRED)
  return near.flatMap((a, at) =>
    near
      .slice(at + 1)
      .filter((b) => areApart([a, b]))
      .map((b) => unite([a, b], (PAIRED * a.priority * b.priority) / (best?.priority ?? 1))),
  )
}
