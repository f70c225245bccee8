import type { FileSpanEdit } from '../../../core/patches/spans.js'
import { code } from '../../../core/text/words.js'
import { lastName } from '../../../python/syntax/outline.js'
import type { Files } from '../context/files.js'
import type { Proposal } from '../proposal.js'
import { type Piece, tokenPieces } from './pieces.js'

const NAME = /^[\p{ID_Start}_]\p{ID_Continue}*$/u

/** Completes a rename that the change began, for each old name in a failure's message. */
export function finishRenames(
  hunks: Piece[],
  messages: string,
  editable: string[],
  files: Files,
): Proposal[] {
  const renames = new Map<string, string>()
  for (const { file, start, end, text: old } of hunks.flatMap((hunk) => tokenPieces(hunk, files))) {
    const now = files.text(file).slice(start, end)
    if (NAME.test(old) && NAME.test(now) && messages.includes(`'${old}'`)) renames.set(old, now)
  }
  return [...renames].flatMap(([old, now]) => {
    const isDefinedIn = (file: string) => {
      const { definitions, bindings } = files.index.outline(file)
      return [...definitions, ...bindings].some(({ name }) => lastName(name) === old)
    }
    const isKeyword = messages.includes(`keyword argument '${old}'`)
    const isAttribute = messages.includes(`attribute '${old}'`)
    const uses = editable
      .filter((file) => files.text(file).includes(old) && !isDefinedIn(file))
      .flatMap((file) => {
        const { root, scopes } = files.syntax(file)
        return root.descendantsOfType('identifier').flatMap((node): FileSpanEdit[] => {
          if (node.text !== old) return []
          const role =
            node.parent?.firstNamedChild?.id === node.id ? `first in ${node.parent.type}` : node.parent?.type
          const isUse =
            role === 'first in keyword_argument'
              ? isKeyword
              : role === 'attribute'
                ? isAttribute
                : !isKeyword && !scopes.at(node).locals.has(old) && !/parameter/.test(role ?? '')
          return isUse ? [{ file, start: node.startIndex, end: node.endIndex, text: now }] : []
        })
      })
    const paths = [...new Set(uses.map(({ file }) => file))]
    return uses.length === 0
      ? []
      : {
          changes: uses,
          priority: 4,
          isPointedAt: true,
          explanation: `the change renamed ${code(old)} to ${code(now)}, and missed ${uses.length === 1 ? 'a use' : `${uses.length} uses`} in ${paths.map(code).join(', ')}`,
          doubts: [],
          functions: [],
        }
  })
}
