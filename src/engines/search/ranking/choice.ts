import { sum, without } from '../../../core/collections.js'
import type { Doubt } from '../../../core/doubts.js'
import type { Experiments } from '../../../core/experiments.js'
import { code } from '../../../core/text/words.js'
import type { Patch } from '../../../core/types.js'
import { definitionAt } from '../../../python/syntax/outline.js'
import { withoutParameters } from '../../../python/test-ids.js'
import type { Files } from '../context/files.js'
import type { Tried } from '../evolution.js'
import { type Proposal, sentenceOf } from '../proposal.js'
import { CallResults, differ, LEAST_INPUTS, tellingCall } from './call-results.js'
import { supportFor, tokenChanges } from './support.js'
import { type Finalist, type NearMisses, type Observed, overfittingPrior, priorOf, weigh } from './weights.js'

const MOST_COMPARED = 7
const MOST_SHOWN = 3
const MOST_CONSTANTS = 20

/** The numbers in this file were fitted on the benchmark's tuning set. */
const BELIEF_TO_OFFER = 0.55
const BELIEF_FOR_HIGH = 0.9
/** A new number or new code often fits one test by chance. Another operator seldom does. */
const BELIEF_FOR_HIGH_BY_ONE_TEST = 0.98

/** The share of its weight that a patch adds to a likelier one that behaves the same. */
const EQUIVALENT_SHARE = 0.25

/** A patch with less than this fraction of the best one's prior is not worth the runs of a comparison. */
const LEAST_COMPARED = 1 / 20

export interface RankedCandidate extends Tried {
  /** From 0 to 1: the probability that this patch, or one that behaves the same, is the fix. */
  belief: number
  isWorthOffering: boolean
  /** The proposals that behave as this one does, itself among them. */
  alike: Proposal[]
  doubts: Doubt[]
  /** A sentence on what it gives for an input that tells it from the others. */
  example?: string
}

export interface ChoiceFacts {
  earlier?: Patch
  mustMatchEarlier?: boolean
  tried: number
  nearMisses: NearMisses
  isPublic(text: string): boolean
}

/** Ranks the passing patches by comparing them with each other, the unpatched code and the earlier code. */
export async function choose(
  passing: Tried[],
  { earlier, mustMatchEarlier, tried, nearMisses, isPublic }: ChoiceFacts,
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
    earlier && (mustMatchEarlier || passing.some(({ proposal }) => proposal.revertDepth !== undefined))
      ? replayCalls(earlier)
      : undefined,
    ...compared.map(({ proposal }, at) => replayCalls(among[at] as Patch, proposal.functions)),
  ])
  const observed = ranked.map((each, at): Observed => {
    const { added, removed } = tokenChanges(each.proposal, files)
    const shape = {
      growth: added.length - removed.length,
      onlyDeletes: added.length === 0 && removed.length > 0,
      addsCode:
        added.length > removed.length || each.proposal.changes.some(({ text }) => /^-?[\d.]+$/.test(text)),
    }
    return { ...each, ...shape, callResults: callResults[at], support: supportFor(each.proposal, files) }
  })
  // An input on which one of them crashes is one that the change means to accept, or to refuse.
  const differsFromEarlier = ({ callResults: own }: Observed) =>
    !!own &&
    !!reference &&
    own.pairedWith(reference).some((pair) => pair.every(({ raised }) => raised !== 'crash') && differ(pair))
  const finalists = weigh(
    mustMatchEarlier ? observed.filter((each) => !differsFromEarlier(each)) : observed,
    unpatched,
    reference,
  )
  // If passing tests run into the fault too, a real fix must change their calls' results.
  const overfittingPriorOf = ({ screened, stability }: Finalist) =>
    overfittingPrior(screened.repaired, nearMisses, tried) * Math.sqrt(stability)
  const judged = finalists
    .filter((finalist) => compared.some(({ proposal }) => proposal === finalist.proposal))
    .map((finalist) => judge(finalist, finalists, overfittingPriorOf(finalist), isPublic))
    .sort((a, b) => b.belief - a.belief)
  const distinct = judged
    .filter((each, at) => !judged.slice(0, at).some(({ alike }) => alike.includes(each.proposal)))
    .map((each) => plainestOf(likeliestOf(each, judged), judged, files))
  const telling = tellingCall(
    distinct.slice(0, MOST_SHOWN).map((each) => each.callResults),
    isPublic,
  )
  return distinct.map((each, at) => {
    const result = telling?.results[at]
    return result ? { ...each, example: `With it, ${code(telling.call)} ${result}.` } : each
  })
}

/** An edit that cannot be compared with its equivalents in detail gets more belief than they, but is no likelier. */
function likeliestOf<Each extends RankedCandidate & Finalist>(best: Each, all: Each[]): Each {
  const [likeliest = best] = all
    .filter(({ proposal }) => best.alike.includes(proposal))
    .sort((a, b) => b.weight - a.weight)
  const { belief, isWorthOffering, alike } = best
  return likeliest.weight > best.weight ? { ...likeliest, belief, isWorthOffering, alike } : best
}

/** Of edits that behave alike, the one that a person would write: no new block, and then the fewest tokens. */
function plainestOf<Each extends RankedCandidate & Finalist>(best: Each, all: Each[], files: Files): Each {
  // Replays do not compare messages, so an edit that shares another check's message only seems to be alike.
  const hasOwnMessage = best.proposal.changes.some(({ file, text }) =>
    text.match(/\braise .*['"].*/g)?.some((raise) => !files.text(file).includes(raise)),
  )
  if (hasOwnMessage) return best
  const clumsiness = ({ proposal: { changes }, growth }: Each) =>
    growth > 0 ? 10 * sum(changes.map(({ text }) => Number(/:\r?\n/.test(text)))) + growth : 0
  const [plainest] = all
    .filter(({ proposal }) => best.alike.includes(proposal) && proposal.revertDepth === undefined)
    .filter(({ proposal }) => proposal.functions.join() === best.proposal.functions.join())
    // Edits may only seem to be alike, so a few tokens do not make up for a far lower weight.
    .filter((each) => each.weight > best.weight / (clumsiness(best) - clumsiness(each) >= 10 ? 10 : 2))
    .filter(({ flaws }) => flaws.length <= best.flaws.length)
    .filter((each) => each.proposal.doubts.length <= best.proposal.doubts.length)
    .sort((a, b) => clumsiness(a) - clumsiness(b))
  const isPlainer =
    plainest && best.proposal.revertDepth === undefined && clumsiness(plainest) < clumsiness(best) - 1
  return isPlainer ? { ...plainest, belief: best.belief, isWorthOffering: best.isWorthOffering } : best
}

const restsOnOneTest = ({ addsCode, support, screened, proposal }: Finalist) =>
  addsCode &&
  support <= 1 &&
  proposal.revertDepth === undefined &&
  new Set(screened.repaired.map(withoutParameters)).size === 1

const pairsOf = (a: Finalist, b: Finalist) =>
  a.callResults && b.callResults ? a.callResults.pairedWith(b.callResults) : []

function behaveAlike(a: Finalist, b: Finalist): boolean {
  const pairs = pairsOf(a, b)
  const areReverts = a.proposal.revertDepth !== undefined && b.proposal.revertDepth !== undefined
  return a === b || ((pairs.length >= LEAST_INPUTS || areReverts) && !pairs.some(differ))
}

function judge(
  finalist: Finalist,
  all: Finalist[],
  overfitting: number,
  isPublic: ChoiceFacts['isPublic'],
): RankedCandidate & Finalist {
  const pairsWith = (other: Finalist) => pairsOf(finalist, other)
  const alike: Finalist[] = []
  const differsFromAlike = (other: Finalist) => alike.some((each) => pairsOf(each, other).some(differ))
  // If they could not be compared, two edits at the same place are usually equivalent.
  const oddsOfDiffering = (other: Finalist) => {
    const [[own], [theirs]] = [finalist.proposal.changes, other.proposal.changes]
    const isBeside = own?.file === theirs?.file && Math.abs((own?.start ?? 0) - (theirs?.start ?? 0)) < 40
    // A larger revert includes this one.
    if ((other.proposal.revertDepth ?? -1) > (finalist.proposal.revertDepth ?? Number.POSITIVE_INFINITY))
      return 0.2
    return differsFromAlike(other) ? 1 : isBeside ? 0.5 : 0.8
  }
  // An edit whose replays ended early agrees with all others, even with those that differ from each other.
  for (const other of all.filter((each) => behaveAlike(finalist, each))) {
    if (other === finalist || !differsFromAlike(other)) alike.push(other)
  }
  const rivals = without(all, alike)
  // Equivalent patches add a little support, and never count against each other.
  const [best = 0, ...equivalents] = alike.map(({ weight }) => weight)
  const support = best + EQUIVALENT_SHARE * sum(equivalents)
  // Likewise, several ways to write one rival are hardly more of a rival.
  const opposition = rivals.map((other, at) => {
    const isRepeat = rivals.slice(0, at).some((earlier) => behaveAlike(earlier, other))
    return other.weight * oddsOfDiffering(other) * (isRepeat ? EQUIVALENT_SHARE : 1)
  })
  const belief = (support / (support + sum(opposition) + overfitting)) * (finalist.weight === best ? 1 : 0.99)

  const reasons = [...finalist.proposal.doubts, ...finalist.flaws]
  const [rival] = rivals
  if (rival && rival.weight > finalist.weight / 20) {
    const how = pairsWith(rival).some(differ) ? 'behaves differently' : 'may behave differently'
    const telling = tellingCall([finalist.callResults, rival.callResults], isPublic)
    const example = telling
      ? ` With that, ${code(telling.call)} ${telling.results[1]}; with this patch, it ${telling.results[0]}.`
      : ''
    reasons.push(`The tests also pass with an edit that ${how}. ${sentenceOf(rival.proposal)}${example}`)
  } else if (belief < BELIEF_FOR_HIGH) {
    reasons.push('The tests pass, but nothing else supports this edit, which is seldom the fix in such code.')
  } else if (belief < BELIEF_FOR_HIGH_BY_ONE_TEST && restsOnOneTest(finalist)) {
    reasons.push(
      'Only one test asks for this edit, and it cannot show that the edit is right for other inputs.',
    )
  }
  return {
    ...finalist,
    belief,
    alike: alike.map(({ proposal }) => proposal),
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
