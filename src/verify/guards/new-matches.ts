import type { FileEdit } from '../../core/types.js'
import { readBothSides } from '../../python/syntax/edited-code.js'
import { lineOf } from '../../python/syntax/nodes.js'
import type { Parse } from '../../python/syntax/parser.js'
import type { GuardMatch, ResolvedCode } from './guard.js'
import { NameResolver } from './name-resolver.js'

/** What `find` finds in the code that an edit adds. Matches are counted, so that code which only moves is not new. */
export function newMatches<Match extends GuardMatch>(
  edit: FileEdit,
  parse: Parse,
  find: (code: ResolvedCode) => Iterable<Match>,
) {
  const { before, after } = readBothSides(edit, parse, (code) =>
    [...find({ root: code.part, resolver: new NameResolver(code) })].map(({ node, ...match }) => ({
      ...match,
      line: lineOf(node),
      text: node.text,
    })),
  )
  type Found = (typeof before)[number]
  const isAlike = (old: Found, now: Found) => old.does === now.does && !old.unsure === !now.unsure
  const dropOld = (isSame: (old: Found) => boolean) => {
    const at = before.findIndex(isSame)
    return at < 0 || before.splice(at, 1).length === 0
  }
  return after
    .filter((now) => dropOld((old) => isAlike(old, now) && old.text === now.text))
    .filter((now) => dropOld((old) => isAlike(old, now)))
}
