import type { Signal } from '../evidence.js'
import { linesWithWrongWords } from '../wrong-words.js'

export const wrongWord: Signal = (evidence) => {
  const spelling = linesWithWrongWords(evidence)
  return ({ file, lines }) =>
    spelling.some((each) => each.file === file && lines.some(({ line }) => line === each.line))
      ? { strength: 1, reason: 'it spells a word that a failing test got and did not expect' }
      : undefined
}
