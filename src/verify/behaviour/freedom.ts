import { diffArrays } from 'diff'
import { sum } from '../../core/collections.js'
import type { Doubt } from '../../core/doubts.js'
import { hunksOf } from '../../core/patches/diff.js'
import { count } from '../../core/text/words.js'
import type { Failure, Patch } from '../../core/types.js'
import { withoutParameters } from '../../python/test-ids.js'
import type { EditFacts } from './edit-facts.js'

/** How many new tokens one failing test can vouch for, and each further one. */
const TOKENS = { first: 14, further: 6 }

const tokensOf = (lines: string[]) =>
  lines
    .filter((line) => !/^\s*(#|import |from \S+ import )/.test(line))
    .join('')
    .match(/"""[\s\S]*?"""|"[^"\n]*"|'[^'\n]*'|#.*|\w+|[<>=!]=|\S/g)
    ?.filter((token) => !token.startsWith('#')) ?? []

/** The more a patch adds, the more ways it has to fit the tests without mending the bug, disguised or not. */
export function doubtFreedom(
  patch: Patch,
  { novel, addsLiterals }: EditFacts,
  failures: readonly Failure[],
): Doubt[] {
  const added = patch
    .filter(({ path }) => path.endsWith('.py'))
    .flatMap(hunksOf)
    .map((hunk) =>
      diffArrays(tokensOf(hunk.removed), tokensOf(hunk.added)).flatMap((part) =>
        part.added ? part.value : [],
      ),
    )
  // The same edit in several places is one choice.
  const tokens = sum([...new Map(added.map((each) => [each.join(), each.length])).values()])
  const tests = new Set(failures.map(({ id }) => withoutParameters(id))).size
  const number = addsLiterals ? novel.find((each) => typeof each === 'number') : undefined
  const isLarge = tokens > TOKENS.first + TOKENS.further * (tests - 1)
  if (!isLarge && number === undefined) return []
  const adds = isLarge
    ? `more code than ${count(tests, 'failing test')} can vouch for`
    : `the number ${number}, which its file does not mention`
  return [{ code: 'unreviewed-code', detail: `It adds ${adds}, so someone should read it.` }]
}
