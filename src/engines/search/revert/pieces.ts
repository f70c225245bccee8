import { diffArrays } from 'diff'
import { hunksBetween } from '../../../core/patches/diff.js'
import type { FileSpanEdit } from '../../../core/patches/spans.js'
import { lineEndingOf, splitLines } from '../../../core/text/text.js'
import { definitionAt, MODULE_SCOPE } from '../../../python/syntax/outline.js'
import type { Files } from '../context/files.js'

/** A change that puts back some of what an earlier revision had. */
export interface Piece extends FileSpanEdit {
  line: number
  /** The innermost function or class, and the outermost function. */
  function: string
  owner: string
}

const TOKEN =
  /(?:[a-zA-Z]{0,2})(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|#.*|[\p{ID_Continue}]+|[<>=!*/+-]=|\*\*|\/\/|\s+|[\s\S]/gu

export const tokensOf = (text: string) => text.match(TOKEN) ?? []

/** One piece for each hunk between the file and its earlier text. */
export function hunkPieces(file: string, earlier: string, files: Files): Piece[] {
  const text = files.text(file)
  const lines = splitLines(text)
  // Git may have converted the line endings at checkout.
  const earlierLines = splitLines(text ? earlier.replace(/\r?\n/g, lineEndingOf(text)) : earlier)
  const starts = [0]
  for (const line of lines) starts.push((starts.at(-1) ?? 0) + line.length)
  const outline = files.index.outline(file)
  return hunksBetween(lines, earlierLines).map(({ oldStart, removed, added }) => {
    const isInside = removed.length === 0 && /^\s/.test(added.find((each) => each.trim()) ?? '')
    const line = isInside && !lines[oldStart - 1]?.trim() ? oldStart - 1 : oldStart
    const owner = outline.definitions.find(
      (each) => each.kind !== 'class' && each.line <= line && line <= each.endLine,
    )
    return {
      ...{ file, line, start: starts[oldStart - 1] ?? 0, end: starts[oldStart - 1 + removed.length] ?? 0 },
      text: added.join(''),
      function: owner?.name ?? definitionAt(outline, line)?.name ?? MODULE_SCOPE,
      owner: `${file}:${owner?.name ?? `line ${line}`}`,
    }
  })
}

/** Splits a hunk into the runs of tokens that differ. A hunk that changes the number of lines stays whole. */
export function tokenPieces(piece: Piece, files: Files): Piece[] {
  const present = files.text(piece.file).slice(piece.start, piece.end)
  const [now, then] = [splitLines(present), splitLines(piece.text)]
  if (now.length !== then.length) return [piece]
  const pieces: Piece[] = []
  let at = piece.start
  for (const [offset, line] of now.entries()) {
    let open: Piece | undefined
    for (const { added, removed, value } of diffArrays(tokensOf(line), tokensOf(then[offset] ?? ''))) {
      const text = value.join('')
      // A single shared space does not separate two changes.
      if (!added && !removed && !(open && text === ' ')) open = undefined
      else {
        if (!open) {
          open = { ...piece, line: piece.line + offset, start: at, end: at, text: '' }
          pieces.push(open)
        }
        if (!removed) open.text += text
        if (!added) open.end += text.length
      }
      if (!added) at += text.length
    }
  }
  return pieces
}
