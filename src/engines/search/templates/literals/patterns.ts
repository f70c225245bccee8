import { spliced } from '../../../../core/patches/spans.js'
import { quotedIn } from '../../../../python/mismatches.js'
import { closest, field } from '../../../../python/syntax/nodes.js'
import { calleeOf } from '../../context/expressions.js'
import { rewrite } from '../../edit.js'
import { likeliest, type Template } from '../../template.js'
import { textsLike } from './texts.js'

const MOST_VARIANTS = 30
const LONGEST = 400

const TOKEN = /\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\(\?(?:P?<\w+>|[:=!]|<[=!])|\{\d*,?\d*\}|[*+?]\??|./gs

/** What shows a raw string to be a pattern, wherever it is compiled. */
const SYNTAX = /\\[bdsw]|\[.+\]|\(\?|\w\|\w/i

/** A group of whole words, such as `(in|of)`. */
const ALTERNATIVES = /(?<=\((?:\?:)?)\w+(?:\|\w+)+(?=\))/g

const SWAPS: Record<string, string[]> = {
  ...{ '*': ['+', '*?'], '+': ['*', '+?'], '?': ['*', ''], '*?': ['*'], '+?': ['+'] },
  ...{ $: ['\\Z', ''], '^': [''], '.': ['\\.'], ' ': ['\\s+'], '\\d': ['[0-9]'] },
}

/** The marks and escapes of a character class that has more than one. */
function partsOfClass(token: string): string[] {
  const parts: string[] =
    token.replace(/^\[\^?|\]$/g, '').match(/(?:\\[xu]\w+|\\.|.)(?:-(?:\\[xu]\w+|\\.|.))?/g) ?? []
  return parts.length > 1 ? parts.filter((part) => /^(\\.|[^\w^[])$/.test(part)) : []
}

/** A regular expression with a wrong quantifier, anchor or class, or a group that lacks a word of the test. */
export const wrongPattern: Template = function* (site) {
  const { node, clues, types } = site
  if (node.type !== 'string_content') return
  const call = closest(node, 'call')
  const isRaw = /r/i.test(node.previousSibling?.text ?? '')
  const isPattern =
    (isRaw && SYNTAX.test(node.text) && node.parent?.parent?.type !== 'expression_statement') ||
    (/^(re|regex)\./.test(calleeOf(call)) &&
      field(call, 'arguments')?.firstNamedChild?.text.includes(node.text))
  if (!isPattern || node.text.length > LONGEST || /f/i.test(node.previousSibling?.text ?? '')) return
  const tokens: string[] = node.text.match(TOKEN) ?? []
  const marks = [
    ...new Set(
      [...types.textsAnywhere, ...clues.strings, ...quotedIn(clues.messages)]
        .join('')
        .match(/[ !#-&(-/:-@_~]/g),
    ),
  ]
  const variants = tokens.flatMap((token, at) => {
    const put = (text: string, prior: number) => [tokens.with(at, text).join(''), prior] as const
    const isClass = token.length > 2 && token.startsWith('[')
    const isAtom = isClass || /^(\)|\\[dsw])$/.test(token)
    const lacking = isClass
      ? [...marks.filter((mark) => !token.includes(mark)), ...(/a-z/.test(token) ? ['A-Z', '0-9'] : [])]
      : []
    return [
      ...(SWAPS[token] ?? []).map((other, rank) => put(other, 0.3 / (1 + rank))),
      ...(isAtom && !/^[*+?{]/.test(tokens[at + 1] ?? '')
        ? ['+', '?'].map((more) => put(token + more, 0.15))
        : []),
      ...lacking
        .filter((part) => !token.includes(part) && (part === '-' || !token.endsWith('-]')))
        .map((part) => put(`${token.slice(0, -1)}${part}]`, 0.15)),
      ...(isClass ? partsOfClass(token) : []).map((part) => put(token.replace(part, ''), 0.08)),
    ]
  })
  const anchored = /(\$|\\Z)$/.test(node.text) ? [] : [[`${node.text}$`, 0.3] as const]
  const widened = [...node.text.matchAll(ALTERNATIVES)].flatMap(({ 0: group, index }) =>
    textsLike(group.split('|'), site)
      .filter(([word]) => /^\w+$/.test(word))
      .map(
        ([word, prior]) =>
          [
            spliced(node.text, [{ start: index, end: index + group.length, text: `${group}|${word}` }]),
            prior,
          ] as const,
      ),
  )
  for (const [text, prior] of likeliest([...variants, ...anchored, ...widened], MOST_VARIANTS)) {
    const addsEscape = text.split('\\').length > node.text.split('\\').length
    if (isRaw || !addsEscape) yield rewrite(node.parent ?? node, node, text, prior)
  }
}
