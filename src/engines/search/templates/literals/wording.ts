import { groupBy } from '../../../../core/collections.js'
import { spliced, type TextEdit } from '../../../../core/patches/spans.js'
import { escaped, spellingsIn, unescaped } from '../../../../python/syntax/strings.js'
import type { SyntaxNode } from '../../../../python/syntax/syntax-node.js'
import type { Difference } from '../../context/differences.js'
import { isValue, LEVEL, put, quoted, textAt } from '../../context/expressions.js'
import { rewrite } from '../../edit.js'
import { likeliest, similarity, type Template } from '../../template.js'
import { FROM_THE_TEST } from './constants.js'

const LONGEST_LITERAL = 400
const MOST_CORRECTIONS = 8

/** A placeholder of `%` or `format`. Only the text between those reaches the result as it is written. */
const PLACEHOLDER = /%(?:\(\w+\))?[-#0+]*\d*(?:\.\d+)?[sdrfi]|\{[^{}]*\}/g

/** Any text holds an empty one, so only punctuation and spacing are put where a literal has none. */
const SEPARATOR = /^[^\p{L}\p{N}]{1,3}$/u

/** The edits of a literal's value that would make one difference go away. */
function* mending(value: string, { found, from, to, ways }: Difference): Iterable<TextEdit> {
  const marks = [...value.matchAll(PLACEHOLDER)]
  const starts = [0, ...marks.map((mark) => mark.index + mark[0].length)]
  for (const [nth, offset] of starts.entries()) {
    const piece = value.slice(offset, marks[nth]?.index)
    for (const { start, end, text } of ways.filter((way) => piece || SEPARATOR.test(way.text))) {
      for (let at = Math.max(0, end - piece.length); at <= start; at++) {
        if (found.startsWith(piece, at)) yield { start: offset + start - at, end: offset + end - at, text }
      }
    }
  }
  // Only a part of the literal may reach the result, as with `"one two".split()`.
  const at = value.indexOf(from)
  if (/\p{L}{2}/u.test(from) && at >= 0 && at === value.lastIndexOf(from))
    yield { start: at, end: at + from.length, text: to }
}

/** The ways to mend as many differences as possible together, and then each edit alone. */
function correctionsOf(value: string, differences: Difference[]): TextEdit[][] {
  const each = differences.map((difference) => [...mending(value, difference)])
  const isFree = (a: TextEdit, taken: TextEdit[]) => taken.every((b) => a.end < b.start || b.end < a.start)
  const together = each.reduce<TextEdit[][]>(
    (ways, edits) =>
      ways
        .flatMap((taken) => {
          const free = edits.filter((edit) => isFree(edit, taken))
          return free.length > 0 ? free.map((edit) => [...taken, edit]) : [taken]
        })
        .slice(0, 4 * MOST_CORRECTIONS),
    [[]],
  )
  return [...together.filter(({ length }) => length > 1), ...each.flat().map((edit) => [edit])]
}

/** The literal's source after edits of its value. Undefined if the new text cannot be written in it. */
function rewritten(opening: string, written: string, edits: TextEdit[]): string | undefined {
  const isRaw = /r/i.test(opening)
  const spellings = isRaw ? written.split('') : spellingsIn(written)
  const offsetOf = (at: number) => spellings.slice(0, at).join('').length
  const isWritable = ({ text }: TextEdit) =>
    !/[{}]|\.\.\./.test(text) &&
    (!isRaw || escaped(text, opening) === text) &&
    (!/b/i.test(opening) || /^\p{ASCII}*$/u.test(text))
  if (!edits.every(isWritable)) return undefined
  return spliced(
    written,
    edits.map(({ start, end, text }) => ({
      start: offsetOf(start),
      end: offsetOf(end),
      text: escaped(text, opening),
    })),
  )
}

/** Corrects a string literal from the differences between the text that a test got and the expected one. */
export const wrongWording: Template = function* ({ node, clues }) {
  if (node.type !== 'string' || node.text.length > LONGEST_LITERAL || isStatement(node)) return
  const [opening, closing] = [node.firstChild?.text ?? '', node.lastChild?.text ?? '']
  const written = node.text.slice(opening.length, -closing.length)
  const value = /r/i.test(opening) ? written : unescaped(written)
  const weighed = clues.differences.flatMap((differences) =>
    correctionsOf(value, differences).flatMap((edits) => {
      const text = rewritten(opening, written, edits)
      const alike = similarity(spliced(value, edits), value)
      // A wholly different text is not a typo, and writing it would only copy the test.
      const isTypo = alike > 0.4 || (value.length <= 2 && edits.every((each) => each.text.length <= 3))
      return text !== undefined && text !== written && isTypo
        ? [[text, 0.3 + alike + 0.2 * (edits.length - 1)] as const]
        : []
    }),
  )
  // Nothing but this literal is likely to have put its words into the result.
  const isPointedAt = clues.differences
    .flat()
    .some(({ from }) => /\p{L}{3}/u.test(from) && value.includes(from))
  for (const [text, prior] of likeliest(weighed, MOST_CORRECTIONS))
    yield { ...rewrite(node, node, opening + text + closing, prior), isPointedAt, doubt: FROM_THE_TEST }
}

const isStatement = ({ parent }: SyntaxNode) => parent?.type === 'expression_statement'

/** A text that lacks a separator at one end, or has one that should be stripped or replaced. */
export const missingSeparator: Template = function* ({ node, clues, types }) {
  const isText = (isValue(node) || node.type === 'binary_operator') && types.is(node, ['str'])
  if (!isText || node.parent?.type === 'attribute') return
  const isSeparator = (text: string) => !text || SEPARATOR.test(text)
  const differences = clues.differences.flat().filter(({ from, to }) => isSeparator(from) && isSeparator(to))
  const distinct = groupBy(differences, ({ from, to }) => JSON.stringify([from, to]))
  for (const [{ from, to } = { from: '', to: '' }] of [...distinct.values()].slice(0, 2)) {
    const [old, fresh, receiver] = [quoted(from, node), quoted(to, node), textAt(node, LEVEL.primary)]
    // Deleting a mark everywhere would mostly undo what other code has done on purpose.
    if (from && to) yield put(node, `${receiver}.replace(${old}, ${fresh})`, LEVEL.primary, 0.1)
    if (from.trim() && !to) {
      for (const side of ['r', 'l']) yield put(node, `${receiver}.${side}strip(${old})`, LEVEL.primary, 0.1)
    }
    // A literal beside it is the better place for the text.
    if (from || node.type === 'binary_operator' || node.parent?.type === 'binary_operator') continue
    for (const text of [`${node.text} + ${fresh}`, `${fresh} + ${node.text}`])
      yield { ...put(node, text, LEVEL.sum, 0.05), doubt: FROM_THE_TEST }
  }
}
