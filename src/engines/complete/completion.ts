import type { FileSpanEdit, TextEdit } from '../../core/patches/spans.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'

/** A node in a file of the checkout. */
export interface Site {
  file: string
  node: SyntaxNode
}

/** One way to carry the change to places that it missed. */
export interface Completion {
  changes: FileSpanEdit[]
  /** Completes the sentence "The change …", without a full stop. */
  explanation: string
  /** From 0 to 1: how likely the author meant it, if the tests pass with it. */
  prior: number
  /** The code at these places cannot work with the change, and there is only one way to adapt it. */
  isCertain?: boolean
}

export const replacing = ({ file, node }: Site, text: string): FileSpanEdit => ({
  file,
  start: node.startIndex,
  end: node.endIndex,
  text,
})

export const inFile = (file: string, ...edits: (TextEdit | undefined)[]): FileSpanEdit[] =>
  edits.flatMap((edit) => (edit ? { ...edit, file } : []))

/** Keeps the earlier of two edits that overlap. */
export function withoutOverlaps(changes: readonly FileSpanEdit[]): FileSpanEdit[] {
  const kept: FileSpanEdit[] = []
  for (const next of changes) {
    const clashes = ({ file, start, end, text }: FileSpanEdit) =>
      file === next.file &&
      ((start < next.end && next.start < end) ||
        (start === next.start && end === next.end && (start < end || text === next.text)))
    if (!kept.some(clashes)) kept.push(next)
  }
  return kept
}
