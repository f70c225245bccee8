import type { TextEdit } from '../../core/patches/spans.js'
import type { SyntaxNode } from './syntax-node.js'

/** Adds an item after `last` of a list with commas, on a line of its own if the others have one. */
export function itemAfter(last: SyntaxNode, item: string, text: string): TextEdit {
  const lead =
    /\r?\n[ \t]*$/.exec(text.slice(Math.max(0, last.startIndex - 200), last.startIndex))?.[0] ?? ' '
  return { start: last.endIndex, end: last.endIndex, text: `,${lead}${item}` }
}

/** Takes one item out of a list with commas. */
export function withoutItem(items: readonly SyntaxNode[], at: number): TextEdit {
  const [before, item, after] = [items[at - 1], items[at] as SyntaxNode, items[at + 1]]
  return after
    ? { start: item.startIndex, end: after.startIndex, text: '' }
    : { start: before?.endIndex ?? item.startIndex, end: item.endIndex, text: '' }
}
