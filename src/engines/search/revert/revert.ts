import { groupBy } from '../../../core/collections.js'
import type { Experiments } from '../../../core/experiments.js'
import { applySpans } from '../../../core/patches/spans.js'
import { code, listSome } from '../../../core/text/words.js'
import { placeName } from '../../../python/syntax/outline.js'
import type { Files } from '../context/files.js'
import { isNearHazard } from '../context/hazards.js'
import { nameOf, type Proposal, type SuspectPlace, type Work } from '../proposal.js'
import { ddmin } from './ddmin.js'
import { hunkPieces, type Piece, tokenPieces } from './pieces.js'

/** This many functions are reverted one at a time, before the whole change is. */
const MOST_GUESSES = 4
/** The most test runs that minimizing a revert may take. */
const MOST_RUNS = 120

/** The priority of narrowing down a large change as a whole, which is slow and seldom ends in a small revert. */
const PRIORITY_OF_WHOLE = 0.05

/** A revision at which the tests may have passed. */
export interface Earlier {
  /** The editable files that differ, as they were. */
  texts: Map<string, string>
  /** The commit after this revision, in words. Absent for the base. */
  breaking?: string
}

export const piecesSince = ({ texts }: Earlier, files: Files) =>
  [...texts].flatMap(([file, text]) => hunkPieces(file, text, files))

/** The smallest revert that repairs the tests, in three sizes: tokens, hunks and whole functions. */
export async function revert(
  hunks: Piece[],
  earlier: Earlier,
  places: readonly SuspectPlace[],
  files: Files,
  experiments: Experiments,
): Promise<Work[]> {
  const suspicion = new Map(places.toReversed().map((place) => [placeName(place), place.suspicion]))
  const weigh = (group: Piece[]) =>
    Math.max(
      0,
      ...[...suspicion].flatMap(([name, value]) =>
        `${name}.`.startsWith(`${group[0]?.owner}.`) ? value : [],
      ),
    )
  const groups = [...groupBy(hunks, ({ owner }) => owner).values()].sort((a, b) => weigh(b) - weigh(a))
  const guesses = groups.slice(0, MOST_GUESSES).flatMap((group) => (weigh(group) > 0 ? [[group]] : []))
  const narrow = (some: Piece[][][]) => narrowBest(some, earlier, files, experiments)
  if (groups.length <= MOST_GUESSES || guesses.length === 0) return narrow([...guesses, groups])
  return [
    ...(await narrow(guesses)),
    { priority: PRIORITY_OF_WHOLE, expand: () => narrow([...guesses, groups]) },
  ]
}

/** Minimizes the guess that repairs the most tests. Each guess is the pieces of some functions. */
async function narrowBest(
  guesses: Piece[][][],
  earlier: Earlier,
  files: Files,
  experiments: Experiments,
): Promise<Proposal[]> {
  let runs = 0
  const screen = (pieces: Piece[]) =>
    experiments.screen(files.patchOf(pieces), { targetsOnly: true, fullTimeout: true })

  let start: { groups: Piece[][]; repaired: string[] } | undefined
  for (const guess of guesses) {
    const { repaired, left } = await screen(guess.flat())
    if (repaired.length > (start?.repaired.length ?? 0)) start = { groups: guess, repaired }
    if (repaired.length > 0 && left.length === 0) break
  }
  if (!start) return []
  const wanted = start.repaired
  const holds = async (pieces: Piece[]) => {
    const { repaired } = runs++ < MOST_RUNS ? await screen(pieces) : { repaired: [] as string[] }
    return wanted.every((id) => repaired.includes(id))
  }

  const functions = (await ddmin(start.groups, (part) => holds(part.flat()))).flat()
  // A partly reverted function is code that never ran, so do not try it where it could delete files.
  if (functions.some((piece) => isInHazardousFunction(piece, files)))
    return [proposalFor(functions, 0, earlier, files)]
  const someHunks = await ddmin(functions, holds)
  const tokens = await ddmin(
    someHunks.flatMap((hunk) => tokenPieces(hunk, files)),
    holds,
  )
  return [tokens, someHunks, functions].map((pieces, extent) => proposalFor(pieces, extent, earlier, files))
}

function isInHazardousFunction({ file, function: name }: Piece, { index }: Files): boolean {
  const outline = index.outline(file)
  const definition = outline.definitions.find((each) => each.name === name)
  return !!definition && isNearHazard(outline, definition)
}

function proposalFor(pieces: Piece[], extent: number, { breaking }: Earlier, files: Files): Proposal {
  const [first] = pieces as [Piece]
  const text = files.text(first.file)
  const start = text.lastIndexOf('\n', first.start - 1) + 1
  const end = start + (/^.*/.exec(text.slice(start))?.[0].length ?? 0)
  const isOneLine = pieces.every(
    (piece) => piece.file === first.file && piece.start >= start && piece.end <= end + 2,
  )
  const now = text.slice(start, end + 2)
  const then = applySpans(
    now,
    pieces.map((piece) => ({ ...piece, start: piece.start - start, end: piece.end - start })),
  )
  const lineOf = (some: string) => code(some.split('\n', 1)[0]?.trim() ?? '')
  const isRewrite = isOneLine && now.split('\n').length === then.split('\n').length
  const where = listSome([...new Set(pieces.map(nameOf))])
  const change = breaking ?? 'the change'
  return {
    changes: pieces,
    priority: 1,
    revertDepth: extent,
    explanation: isRewrite
      ? `in ${where}, ${change} turned ${lineOf(then)} into ${lineOf(now)}, which broke the tests`
      : `what ${change} did to ${where}, from line ${first.line} on, broke the tests`,
    doubts: breaking
      ? [`This reverts part of ${breaking}; if that was intended, update the tests instead.`]
      : [],
    functions: [...new Set(pieces.map(placeName))],
  }
}
