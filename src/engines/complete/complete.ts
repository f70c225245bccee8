import type { Budget } from '../../core/budget.js'
import type { Doubt } from '../../core/doubts.js'
import type { Experiments, Screened } from '../../core/experiments.js'
import { diffText, hunksOf } from '../../core/patches/diff.js'
import type { Progress } from '../../core/progress.js'
import { count, listCode } from '../../core/text/words.js'
import type { Candidate, Fix, Gate, Patch, Rejection } from '../../core/types.js'
import type { EditableFiles } from '../../source/editable-files.js'
import type { Change } from './change.js'
import { type Completion, withoutOverlaps } from './completion.js'
import { useIdleCode } from './dangling/idle.js'
import { extendTables } from './dangling/tables.js'
import { provideNames } from './dangling/undefined.js'
import { useNewNames } from './dangling/unread.js'
import { withImports } from './edits.js'
import { byExample } from './examples.js'
import { byReshape } from './reshapes/reshapes.js'

const MOST_TRIED = 80
const MOST_PROOFS = 2
const MOST_COMBINED = 4
const BATCH = 4

/** Less likely completions pass by chance more often than they are right. */
const LEAST_PRIOR = 0.08
/** After one passes, others are still tried down to this fraction of its prior. */
const RIVAL_ODDS = 0.6

const GUESSED: Doubt = {
  code: 'weak-support',
  detail: 'The rest of the change suggests this edit, but does not leave it as the only choice.',
}

export interface CompleteContext {
  experiments: Experiments
  gate: Gate
  progress: Progress
  budget: Budget
}

export interface CompleteOptions {
  /** The change is an older commit. Only what it has reshaped counts, since it is no example for this failure. */
  isHistory?: boolean
  onlyCertain?: boolean
}

export interface CompleteResult {
  fix?: Fix
  refused?: Rejection
  tried: number
}

type Tried = Completion & { patch: Patch; screened: Screened }

/** Every way to carry the change further, the likeliest first. */
export function completionsOf(
  change: Change,
  { isHistory, onlyCertain }: CompleteOptions = {},
): Completion[] {
  return (
    isHistory ? [byReshape] : [byReshape, provideNames, useNewNames, useIdleCode, extendTables, byExample]
  )
    .flatMap((find) => find(change))
    .filter(
      ({ changes, prior, isCertain }) =>
        changes.length > 0 && prior >= LEAST_PRIOR && (isCertain || !onlyCertain),
    )
    .sort((a, b) => b.prior - a.prior)
}

export const patchFor = ({ changes }: Completion, files: EditableFiles) =>
  files.patchOf(withoutOverlaps(withImports(withoutOverlaps(changes), files)))

/** Finishes the author's change: tries the completions, and has the gate prove the likeliest that passes. */
export async function complete(
  change: Change,
  context: CompleteContext,
  options: CompleteOptions = {},
): Promise<CompleteResult> {
  const { gate, progress, budget } = context
  const tried = await screenAll(completionsOf(change, options), change.files, context)
  // A guess that repairs only some tests of its function works around the fault.
  const passing = tried.filter(
    ({ screened, isCertain }) => screened.verdict.accepted && (isCertain || screened.left.length === 0),
  )
  // Failing tests that a completion leaves may only wait for another.
  passing.sort((a, b) => b.screened.repaired.length - a.screened.repaired.length || b.prior - a.prior)
  let refused: Rejection | undefined
  for (const best of passing.slice(0, MOST_PROOFS)) {
    const candidate = candidateOf(best)
    progress.step(`Proving: ${candidate.explanation}`)
    const verdict = await gate.prove(best.patch)
    if (verdict.accepted) {
      const doubts = [...verdict.doubts, ...(best.isCertain ? [] : [GUESSED])]
      return { fix: { ...candidate, verdict: { ...verdict, doubts } }, tried: tried.length }
    }
    if (budget.signal.aborted) break
    progress.step(`Refused: ${verdict.reason}`)
    refused = verdict
  }
  return { refused, tried: tried.length }
}

async function screenAll(
  completions: Completion[],
  files: EditableFiles,
  { experiments, progress, budget }: CompleteContext,
): Promise<Tried[]> {
  if (completions.length > 0) progress.step('Looking for places that the change missed')
  const tried: Tried[] = []
  const seen = new Set<string>()
  const queue = [...completions]
  const passes = ({ screened }: Tried) => screened.verdict.accepted
  let combined = 0
  while (queue.length > 0 && tried.length < MOST_TRIED && !budget.exhausted) {
    const best = tried.find((each) => passes(each) && each.screened.left.length === 0)
    if (best && (best.isCertain || (queue[0]?.prior ?? 0) < best.prior * RIVAL_ODDS)) break
    const batch = queue.splice(0, tried.length === 0 ? 1 : BATCH).flatMap((completion) => {
      const patch = patchFor(completion, files)
      return seen.size < seen.add(diffText(patch)).size ? { ...completion, patch } : []
    })
    const results = await Promise.all(
      batch.map(async (each) => ({
        ...each,
        screened: await experiments.screen(each.patch, { fullTimeout: true }),
      })),
    )
    tried.push(...results)
    // A completion that gets some tests further may be half of what is missing.
    const half = results.find(
      (each) => !passes(each) && (each.screened.repaired.length > 0 || each.screened.advanced),
    )
    if (half && combined++ < MOST_COMBINED) {
      const others = completions
        .filter(({ explanation }) => explanation !== half.explanation)
        .slice(0, 3 * BATCH)
      queue.push(...others.map((other) => combine(half, other)))
      queue.sort((a, b) => b.prior - a.prior)
    }
  }
  return tried
}

const combine = (one: Completion, other: Completion): Completion => ({
  changes: [...one.changes, ...other.changes],
  explanation: `${one.explanation}, and ${other.explanation}`,
  prior: Math.min(one.prior, other.prior) * 0.8,
})

export function explain({ explanation }: Completion, patch: Patch): string {
  const places = patch.flatMap((edit) => hunksOf(edit).map(({ oldStart }) => `${edit.path}:${oldStart}`))
  const missed =
    places.length === 1 ? listCode(places) : `${count(places.length, 'place')}: ${listCode(places, 5)}`
  return `The change ${explanation}, and misses ${missed}.`
}

const candidateOf = (tried: Tried): Candidate => ({
  patch: tried.patch,
  engine: 'complete',
  explanation: explain(tried, tried.patch),
})
