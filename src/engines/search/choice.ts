import { sum } from '../../core/collections.js'
import type { Lab } from '../../core/experiments.js'
import { withoutParameters } from '../../core/test-ids.js'
import type { Doubt, Patch } from '../../core/types.js'
import { count } from '../../core/words.js'
import { definitionAt } from '../../source/outline.js'
import type { Tried } from './evolution.js'
import type { Files } from './files.js'
import { type Proposal, sentenceOf } from './proposal.js'
import { differ, Reactions, shareOf } from './reactions.js'

const MOST_COMPARED = 5

/** The numbers in this file were set on the tuning part of the benchmark. */
const BELIEF_TO_OFFER = 0.5
const BELIEF_FOR_HIGH = 0.9

/** A patch that weighs so much less than the best is not worth the runs of a comparison. */
const LEAST_COMPARED = 1 / 20

/** With fewer inputs in common, two patches are not known to behave alike. */
const LEAST_INPUTS = 3

export interface Choice extends Tried {
  /** From 0 to 1: the weight of the patches that behave as this one does, among all explanations. */
  belief: number
  isWorthOffering: boolean
  /** The proposals that behave as this one does, itself among them. */
  alike: Proposal[]
  doubts: Doubt[]
}

interface Finalist extends Tried {
  reactions?: Reactions
  weight: number
  flaws: string[]
}

/** A patch has likely missed the point if it leaves tests of its function failing, or steers round faulty code. */
export function priorOf({ proposal, screened: { repaired, left }, bypassed }: Tried): number {
  const steering = bypassed && proposal.undoes === undefined ? 0.08 : 1
  return proposal.priority * steering * (repaired.length / (repaired.length + left.length)) ** 2
}

/**
 * The weight of "the fix is none of these, and they pass by chance". Chance seldom repairs many tests at once,
 * and often repairs one that many other edits repair too.
 */
export function weightOfChance(failing: readonly string[], nearMisses = 0): number {
  return (0.012 * (1 + nearMisses / 4)) / Math.sqrt(Math.max(1, new Set(failing.map(withoutParameters)).size))
}

/** Ranks the patches that pass by how they behave beside each other, the unpatched code and the earlier code. */
export async function choose(
  passing: Tried[],
  { earlier, nearMisses }: { earlier?: Patch; nearMisses: number },
  files: Files,
  lab: Lab,
): Promise<Choice[]> {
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
  const react = async (patch: Patch, functions?: string[]) => {
    const reactions = await lab.react(patch, comparison)
    return reactions && new Reactions(reactions, functions)
  }
  const [unpatched, reference, ...reactions] = await Promise.all([
    react([]),
    earlier && passing.some(({ proposal }) => proposal.undoes !== undefined) ? react(earlier) : undefined,
    ...compared.map(({ proposal }, at) => react(among[at] as Patch, proposal.functions)),
  ])
  const finalists = ranked
    .map((tried, at) =>
      weigh({ ...tried, reactions: reactions[at], weight: priorOf(tried), flaws: [] }, unpatched, reference),
    )
    .sort((a, b) => b.weight - a.weight)
  return finalists
    .filter((finalist) => compared.some(({ proposal }) => proposal === finalist.proposal))
    .map((finalist) => judge(finalist, finalists, weightOfChance(finalist.screened.repaired, nearMisses)))
    .sort((a, b) => b.belief - a.belief)
}

function weigh(finalist: Finalist, unpatched?: Reactions, reference?: Reactions): Finalist {
  const { reactions, proposal, flaws } = finalist
  // Of two undoings that do the same, the smaller keeps more of the change; and any fix that keeps all is better.
  let weight =
    finalist.weight *
    (proposal.undoes === undefined ? (proposal.isPointedAt ? 4 : 1) : 0.5 ** proposal.undoes)
  if (!reactions) return { ...finalist, weight: unpatched ? weight * 0.5 : weight }

  const nearFailures = (reference ? reactions.pairedWith(reference) : []).filter(
    ([own, theirs]) => own.ofFailingTest && theirs.raised !== 'crash',
  )
  const strays = nearFailures.filter(differ).length
  if (strays > 0) {
    weight *= 0.02
    flaws.push(
      `It does not do what the code did before the change, on ${strays} of ${count(nearFailures.length, 'input')} near the failing tests'.`,
    )
  }
  if (proposal.undoes !== undefined || (nearFailures.length >= LEAST_INPUTS && strays === 0))
    return { ...finalist, weight }

  const pairs = unpatched ? reactions.pairedWith(unpatched) : []
  const crashes = pairs.filter(([own, old]) => own.raised === 'crash' && !old.raised)
  if (crashes.length > 0) {
    weight *= 0.3
    flaws.push(
      `It raises ${crashes[0]?.[0].result} on ${count(crashes.length, 'made-up input')} that the unpatched code accepts.`,
    )
  }
  const ofPassing = pairs.filter(([own]) => !own.ofFailingTest)
  const disturbed = shareOf(ofPassing, differ)
  return { ...finalist, weight: weight * (1 - 0.9 * disturbed) ** 1.5 }
}

function judge(finalist: Finalist, all: Finalist[], chance: number): Choice {
  const pairsWith = (other: Finalist) =>
    finalist.reactions && other.reactions ? finalist.reactions.pairedWith(other.reactions) : []
  const agrees = (other: Finalist) => {
    const pairs = pairsWith(other)
    const areUndoings = finalist.proposal.undoes !== undefined && other.proposal.undoes !== undefined
    return other === finalist || ((pairs.length >= LEAST_INPUTS || areUndoings) && !pairs.some(differ))
  }
  // Where they could not be compared, two edits of one place are more often than not the same in other words.
  const oddsOfDiffering = (other: Finalist) => {
    const [[own], [theirs]] = [finalist.proposal.changes, other.proposal.changes]
    const isBeside = own?.file === theirs?.file && Math.abs((own?.start ?? 0) - (theirs?.start ?? 0)) < 40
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
    doubts: reasons.map((reason) => ({ atMost: 'medium', reason })),
  }
}

/** The numbers and short strings in the edits, and in the functions around them. */
function constantsOf(proposals: Proposal[], files: Files): (number | string)[] {
  const texts = proposals.flatMap(({ changes }) =>
    changes.flatMap(({ file, start, text }) => {
      const around = definitionAt(
        files.index.outline(file),
        files.text(file).slice(0, start).split('\n').length,
      )
      return [
        text,
        around
          ? files.index
              .lines(file)
              .slice(around.bodyLine - 1, around.endLine)
              .join('\n')
          : '',
      ]
    }),
  )
  const found = texts.flatMap((text) => [...text.matchAll(/\b(\d{1,9})\b|(['"])([^'"\\\n]{1,12})\2/g)])
  return [...new Set(found.map(([, number, , string = '']) => (number ? Number(number) : string)))].slice(
    0,
    20,
  )
}
