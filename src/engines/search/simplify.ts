import { applySpans, editBetween, type TextEdit } from '../../core/patches/spans.js'
import { code } from '../../core/text/words.js'
import { exactOpposite } from '../../python/analysis/conditions.js'
import { field, partsOf } from '../../python/syntax/nodes.js'
import type { SyntaxNode } from '../../python/syntax/syntax-node.js'
import { keepOnly, LEVEL, levelOf, operatorOf, put } from './context/expressions.js'
import type { Files } from './context/files.js'
import type { Proposal } from './proposal.js'

const MOST_STEPS = 6

/** For each operator, the operand on the right that leaves the other as it is. */
const NEUTRAL: Record<string, string> = {
  ...{ '+': '0', '-': '0', '|': '0', '^': '0', '<<': '0', '>>': '0' },
  ...{ '*': '1', '/': '1', '//': '1', '**': '1', and: 'True', or: 'False' },
}
const COMMUTES = /^(\+|\*|\||\^|and|or)$/

type Rule = (node: SyntaxNode) => TextEdit | false | undefined

const withoutNeutral: Rule = (node) => {
  const [left, right, operator] = [field(node, 'left'), field(node, 'right'), operatorOf(node)]
  if (!left || !right || !/^(binary|boolean)_operator$/.test(node.type)) return undefined
  if (right.text === NEUTRAL[operator] || (node.type === 'boolean_operator' && left.text === right.text))
    return keepOnly(node, left, 0)
  return left.text === NEUTRAL[operator] && COMMUTES.test(operator) && keepOnly(node, right, 0)
}

/** The terms of a sum, each with its sign. */
function termsOf(node: SyntaxNode, sign = 1): [number, SyntaxNode][] {
  const [left, right] = partsOf(node)
  if (node.type === 'unary_operator' && left && operatorOf(node) === '-') return termsOf(left, -sign)
  if (node.type !== 'binary_operator' || !left || !right || levelOf(node) !== LEVEL.sum) return [[sign, node]]
  return [...termsOf(left, sign), ...termsOf(right, operatorOf(node) === '-' ? -sign : sign)]
}

/** `1 + f(x) - 1` is `f(x)`, and `a - -b` is `a + b`. */
const foldedSum: Rule = (node) => {
  if (node.type !== 'binary_operator' || levelOf(node) !== LEVEL.sum) return undefined
  const terms = termsOf(node)
  const numbers = terms.filter(([, { text }]) => /^\d{1,12}$/.test(text))
  const kept: [number, string][] = []
  for (const [sign, { text }] of terms.filter((term) => numbers.length < 2 || !numbers.includes(term))) {
    const opposite = kept.findIndex((other) => other[0] === -sign && other[1] === text)
    if (opposite < 0) kept.push([sign, text])
    else kept.splice(opposite, 1)
  }
  const total =
    numbers.length < 2 ? 0 : numbers.reduce((all, [sign, { text }]) => all + sign * Number(text), 0)
  if (total !== 0) kept.push([Math.sign(total), String(Math.abs(total))])
  if (kept.length === terms.length && field(node, 'right')?.type !== 'unary_operator') return undefined
  const text = kept.map(
    ([sign, term], at) => (at > 0 ? ` ${sign > 0 ? '+' : '-'} ` : sign > 0 ? '' : '-') + term,
  )
  return put(node, text.join('') || '0', LEVEL.sum, 0)
}

const withoutDoubleNot: Rule = (node) => {
  const given = node.type === 'not_operator' ? field(node, 'argument') : undefined
  const inner = given?.type === 'parenthesized_expression' ? partsOf(given)[0] : given
  const [left, right, more] = partsOf(inner)
  if (inner?.type === 'not_operator' && left) return keepOnly(node, left, 0)
  const opposite = inner?.type === 'comparison_operator' && !more && exactOpposite(operatorOf(inner))
  return !!opposite && put(node, `${left?.text} ${opposite} ${right?.text}`, LEVEL.comparison, 0)
}

const withoutBrackets: Rule = (node) => {
  const [inner] = node.type === 'parenthesized_expression' && !node.text.includes('\n') ? partsOf(node) : []
  const isPlain = inner && /^(identifier|attribute|call|subscript)$/.test(inner.type)
  return isPlain && keepOnly(node, inner, 0)
}

const RULES = [withoutNeutral, foldedSum, withoutDoubleNot, withoutBrackets]

/** The edit as a person would write it. Undefined if it is already. The tests must be run on it again. */
export function simplified(proposal: Proposal, files: Files): Proposal | undefined {
  const [first, ...others] = proposal.changes
  if (!first || proposal.revertDepth !== undefined || others.some(({ file }) => file !== first.file))
    return undefined
  const original = files.text(first.file)
  const patched = applySpans(original, proposal.changes)
  let text = patched
  for (let step = 0; step < MOST_STEPS; step++) {
    const { start, text: written } = editBetween(original, text)
    const end = start + written.length
    const edit = files.parse(text, (root) =>
      root
        .descendantsOfType([
          'binary_operator',
          'boolean_operator',
          'not_operator',
          'parenthesized_expression',
        ])
        .filter((node) => node.startIndex <= end && start <= node.endIndex && !original.includes(node.text))
        .flatMap((node) => RULES.map((rule) => rule(node)))
        .find(Boolean),
    )
    if (!edit) break
    text = applySpans(text, [edit])
  }
  const change = editBetween(original, text)
  if (
    text === patched ||
    text === original ||
    (original.slice(change.start, change.end) + change.text).includes('\n')
  )
    return undefined
  const lineIn = (whole: string) =>
    code(/.*/.exec(whole.slice(whole.lastIndexOf('\n', change.start - 1) + 1))?.[0].trim() ?? '')
  const place = /^in `[^`]*`, /.exec(proposal.explanation)?.[0] ?? ''
  return {
    ...proposal,
    parts: undefined,
    changes: [{ ...change, file: first.file }],
    explanation: `${place}${lineIn(original)} should be ${lineIn(text)}`,
  }
}
