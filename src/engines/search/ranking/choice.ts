import { sum } from '../../../core/collections.js'
import type { Doubt } from '../../../core/doubts.js'
import type { Experiments } from '../../../core/experiments.js'
import type { Patch } from '../../../core/types.js'
import { definitionAt } from '../../../python/syntax/outline.js'
import type { Files } from '../context/files.js'
import type { Tried } from '../evolution.js'
import { type Proposal, sentenceOf } from '../proposal.js'
import { CallResults, differ, LEAST_INPUTS } from './call-results.js'
import { type Finalist, overfittingPrior, priorOf, weigh } from './weights.js'

const MOST_COMPARED = 5
const MOST_CONSTANTS = 20

/** The numbers in this file were set on the tuning part of the benchmark. */
const BELIEF_TO_OFFER = 0.5
const BELIEF_FOR_HIGH = 0.9

/** A patch that weighs so much less than the best is not worth the runs of a comparison. */
const LEAST_COMPARED = 1 / 20

export interface RankedCandidate extends Tried {
  /** From 0 to 1: the weight of the patches that behave as this one does, among all explanations. */
  belief: number
  isWorthOffering: boolean
  /** The proposals that behave as this one does, itself among them. */
  alike: Proposal[]
  doubts: Doubt[]
}

/** Ranks the patches that pass by how they behave beside each other, the unpatched code and the earlier code. */
export async function choose(
  passing: Tried[],
  { earlier, nearMisses }: { earlier?: Patch; nearMisses: number },
  files: Files,
  experiments: Experiments,
): Promise<RankedCandidate[]> {
  const ranked = passing.toSorted((a, b) => priorOf(b) - priorOf(a))
  const least = Math.max(...ranked.map(priorOf)) * LEAST_COMPARED
  const compared = ranked.filter((tried) => priorOf(tried) >= least).slice(0, MOST_COMPARED)
  const among = compared.map(({ proposal }) => files.patchOf(proposal.changes))
  const comparison = {
    among,
    constants: constantsOf(
      compared.map(({ proposal }) => proposal),
      files,
    ),
  }
  const replayCalls = async (patch: Patch, functions?: string[]) => {
    const callResults = await experiments.replayCalls(patch, comparison)
    return callResults && new CallResults(callResults, functions)
  }
  const [unpatched, reference, ...callResults] = await Promise.all([
    replayCalls([]),
    earlier && passing.some(({ proposal }) => proposal.revertDepth !== undefined)
      ? replayCalls(earlier)
      : undefined,
    ...compared.map(({ proposal }, at) => replayCalls(among[at] as Patch, proposal.functions)),
  ])
  const observed = ranked.map((tried, at) => ({ ...tried, callResults: callResults[at] }))
  const finalists = weigh(observed, unpatched, reference)
  // A fault that passing tests run into cannot be mended without a change in what their calls give.
  const overfittingPriorOf = ({ screened, calm }: Finalist) =>
    overfittingPrior(screened.repaired, nearMisses) * Math.sqrt(calm)
  return finalists
    .filter((finalist) => compared.some(({ proposal }) => proposal === finalist.proposal))
    .map((finalist) => judge(finalist, finalists, overfittingPriorOf(finalist)))
    .sort((a, b) => b.belief - a.belief)
}

function judge(finalist: Finalist, all: Finalist[], chance: number): RankedCandidate {
  const pairsWith = (other: Finalist) =>
    finalist.callResults && other.callResults ? finalist.callResults.pairedWith(other.callResults) : []
  const agrees = (other: Finalist) => {
    const pairs = pairsWith(other)
    const areReverts = finalist.proposal.revertDepth !== undefined && other.proposal.revertDepth !== undefined
    return other === finalist || ((pairs.length >= LEAST_INPUTS || areReverts) && !pairs.some(differ))
  }
  // Where they could not be compared, two edits of one place are more often than not the same in other words.
  const oddsOfDiffering = (other: Finalist) => {
    const [[own], [theirs]] = [finalist.proposal.changes, other.proposal.changes]
    const isBeside = own?.file === theirs?.file && Math.abs((own?.start ?? 0) - (theirs?.start ?? 0)) < 40
    // To undo more is to undo this too.
    if ((other.proposal.revertDepth ?? -1) > (finalist.proposal.revertDepth ?? Number.POSITIVE_INFINITY))
      return 0.2
    return pairsWith(other).some(differ) ? 1 : isBeside ? 0.5 : 0.8
  }
  const rivals = all.filter((other) => !agrees(other))
  // Other spellings of one behaviour add little to the case for it, and are no case against it.
  const [best = 0, ...spellings] = all.filter(agrees).map(({ weight }) => weight)
  const support = best + 0.25 * sum(spellings)
  const belief =
    (support / (support + sum(rivals.map((other) => other.weight * oddsOfDiffering(other))) + chance)) *
    (finalist.weight === best ? 1 : 0.99)

  const reasons = [...finalist.proposal.doubts, ...finalist.flaws]
  const [rival] = rivals
  if (rival && rival.weight > finalist.weight / 20) {
    const how = pairsWith(rival).some(differ) ? 'behaves differently' : 'may behave differently'
    reasons.push(`The tests also pass with an edit that ${how}. ${sentenceOf(rival.proposal)}`)
  } else if (belief < BELIEF_FOR_HIGH) {
    reasons.push('Little but the tests speaks for this edit, which is seldom the fix at such a place.')
  }
  return {
    ...finalist,
    belief,
    alike: all.filter(agrees).map(({ proposal }) => proposal),
    isWorthOffering: belief >= BELIEF_TO_OFFER,
    doubts: reasons.map((reason) => ({ code: 'weak-support', detail: reason })),
  }
}

/** The numbers and short strings in the edits, and in the functions around them. */
function constantsOf(proposals: Proposal[], files: Files): (number | string)[] {
  const texts = proposals
    .flatMap(({ changes }) => changes)
    .flatMap(({ file, start, text }) => {
      const line = files.text(file).slice(0, start).split('\n').length
      const { bodyLine = 1, endLine = 0 } = definitionAt(files.index.outline(file), line) ?? {}
      return [text, ...files.index.lines(file).slice(bodyLine - 1, endLine)]
    })
  const found = texts.flatMap((text) => [...text.matchAll(/\b(\d{1,9})\b|(['"])([^'"\\\n]{1,12})\2/g)])
  const constants = found.map(([, number, , string = '']) => (number ? Number(number) : string))
  return [...new Set(constants)].slice(0, MOST_CONSTANTS)
}
