// The codes that say how a number, a date or a file is written.
import { closest, field, partsOf } from '../../../../python/syntax/nodes.js'
import { calleeOf, contextOf, plainString, quoted } from '../../context/expressions.js'
import { NUMBERS } from '../../context/types.js'
import { rewrite } from '../../edit.js'
import type { Template } from '../../template.js'

const MOST_CODES = 12

/** The codes of `strftime` that are mistaken for each other. */
const CONFUSED = ['mM', 'dD', 'HI', 'Hh', 'yY', 'YG', 'Ss', 'bB', 'aA']

function* otherCodes(written: string, isDate: boolean): Iterable<[at: number, length: number, text: string]> {
  for (const { index, 0: digit } of written.matchAll(/(?<=[%:][^%{}\s]{0,4}\.)\d(?=[feg%])/g))
    for (const step of [1, -1]) if (Number(digit) + step >= 0) yield [index, 1, String(Number(digit) + step)]
  if (!isDate) return
  for (const { index, 0: letter } of written.matchAll(/(?<=%)[a-z]/gi))
    for (const pair of CONFUSED.filter((each) => each.includes(letter)))
      yield [index, 1, pair.replace(letter, '')]
  for (const { index, 0: both } of written.matchAll(/%d\W%m|%m\W%d/g))
    yield [index, both.length, both.slice(3) + both[2] + both.slice(0, 2)]
}

/** A precision that is off by one, or a wrong code of a date. */
export const wrongFormat: Template = function* ({ node }) {
  const written = node.type === 'string' ? node.text : ''
  const isDate = /%[YyHIMmb].*%[YyHIMmdSb]|%d\W%m/.test(written)
  for (const [at, length, text] of [...otherCodes(written, isDate)].slice(0, MOST_CODES))
    yield rewrite(contextOf(node), node, written.slice(0, at) + text + written.slice(at + length), 0.5)
}

/** A number in an f-string that lacks its padding or its precision. */
export const missingFormat: Template = function* ({ node, types, clues }) {
  const [value, format] = node.type === 'interpolation' ? partsOf(node) : []
  if (!value || format || clues.mismatches.length === 0 || !types.odds(value, NUMBERS, 1)) return
  const wanted = clues.mismatches.map(([, text]) => text).join('\n')
  const formats = [
    ...[...wanted.matchAll(/(?<![\d.])0\d+/g)].map(([digits]) => `0${digits.length}d`),
    ...[...wanted.matchAll(/\d(,\d{3})*\.(\d+)/g)].map(
      ([, comma, digits]) => `${comma ? ',' : ''}.${digits?.length}f`,
    ),
    ...(/\d,\d{3}/.test(wanted) ? [','] : []),
  ]
  for (const each of [...new Set(formats)].slice(0, 4))
    yield rewrite(closest(node, 'string') ?? node, node, `{${value.text}:${each}}`, 0.6)
}

/** A file in UTF-8 may start with a byte order mark. */
export const markedEncoding: Template = function* ({ node, clues }) {
  if (!/^utf-?8$/i.test(plainString(node) ?? '') || !/\\ufeff|\ufeff|BOM/.test(clues.messages)) return
  const isRead =
    field(node.parent, 'name')?.text === 'encoding' || calleeOf(node.parent?.parent).endsWith('.decode')
  if (isRead) yield { ...rewrite(contextOf(node), node, quoted('utf-8-sig', node), 2), isPointedAt: true }
}
