import { range } from '../../core/collections.js'
import type { Signal } from '../evidence.js'

/** A changed line counts most where failing tests run it. A function's header is part of it. */
export const change: Signal = ({ changed }) => {
  return ({ file, lines, definition }) => {
    const inFile = changed?.get(file)
    if (!inFile) return undefined
    if (lines.some(({ line }) => inFile.has(line)))
      return { strength: 1, reason: 'the change edits lines that they depend on' }
    const isTouched =
      definition &&
      definition.kind !== 'class' &&
      range(definition.line, definition.endLine).some((line) => inFile.has(line))
    return isTouched ? { strength: 0.8, reason: 'the change edits it' } : undefined
  }
}
