import { closest, field } from '../../../../python/syntax/nodes.js'
import { calleeOf } from '../../context/expressions.js'
import { rewrite } from '../../edit.js'
import { likeliest, type Template } from '../../template.js'

const MOST_VARIANTS = 30
const LONGEST = 400

const TOKEN = /\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\(\?(?:P?<\w+>|[:=!]|<[=!])|\{\d*,?\d*\}|[*+?]\??|./gs

const SWAPS: Record<string, string[]> = {
  ...{ '*': ['+', '*?'], '+': ['*', '+?'], '?': ['*', ''], '*?': ['*'], '+?': ['+'] },
  ...{ $: ['\\Z', ''], '^': [''], '.': ['\\.'], ' ': ['\\s+'], '\\d': ['[0-9]'] },
}

/** A regular expression with a wrong quantifier or anchor, or a class that lacks a character of the test's input. */
export const wrongPattern: Template = function* ({ node, clues }) {
  const call = node.type === 'string_content' ? closest(node, 'call') : undefined
  const isPattern =
    /^(re|regex)\./.test(calleeOf(call)) &&
    field(call, 'arguments')?.firstNamedChild?.text.includes(node.text)
  if (!isPattern || node.text.length > LONGEST || /f/i.test(node.previousSibling?.text ?? '')) return
  const isRaw = /r/i.test(node.previousSibling?.text ?? '')
  const tokens: string[] = node.text.match(TOKEN) ?? []
  const marks = [
    ...new Set([...clues.strings, ...clues.mismatches.flat()].join('').match(/[ !#-&(-/:-@_~]/g)),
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
    ]
  })
  const anchored = /(\$|\\Z)$/.test(node.text) ? [] : [[`${node.text}$`, 0.3] as const]
  for (const [text, prior] of likeliest([...variants, ...anchored], MOST_VARIANTS)) {
    const addsEscape = text.split('\\').length > node.text.split('\\').length
    if (isRaw || !addsEscape) yield rewrite(node.parent ?? node, node, text, prior)
  }
}
