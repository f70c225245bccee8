import { hunksOf } from '../../core/patches/diff.js'
import { textOf } from '../../core/text/text.js'
import type { FileEdit } from '../../core/types.js'
import { endLineOf, field, lineOf } from './nodes.js'
import type { Parse } from './parser.js'
import type { SyntaxNode } from './syntax-node.js'

/** One side of an edit: the file, and the part of it whose meaning the edit can change. */
export interface EditedCode {
  root: SyntaxNode
  /** The outermost function whose body holds the whole edit, or else the file. */
  part: SyntaxNode
}

/** Applies `read` to the code before and after an edit. For most edits it has to read only one function. */
export function readBothSides<T>(
  edit: FileEdit,
  parse: Parse,
  read: (code: EditedCode) => T,
): { before: T; after: T } {
  const hunks = hunksOf(edit)
  const first = hunks[0]?.oldStart ?? 1
  const last = hunks.at(-1)
  return parse(textOf(edit.before), (oldRoot) =>
    parse(textOf(edit.after), (newRoot) => {
      const oldPart = last && functionAround(oldRoot, first, last.oldStart + last.removed.length - 1)
      const newPart = last && functionAround(newRoot, first, last.newStart + last.added.length - 1)
      // `global` binds a name for the whole file.
      const isLocal =
        oldPart &&
        newPart &&
        lineOf(oldPart) === lineOf(newPart) &&
        [oldPart, newPart].every((part) => part.descendantsOfType('global_statement').length === 0)
      return {
        before: read({ root: oldRoot, part: isLocal ? oldPart : oldRoot }),
        after: read({ root: newRoot, part: isLocal ? newPart : newRoot }),
      }
    }),
  )
}

function functionAround(root: SyntaxNode, first: number, last: number): SyntaxNode | undefined {
  return root
    .descendantsOfType('function_definition')
    .find((node) => lineOf(field(node, 'name') ?? node) < first && last <= endLineOf(node))
}
