import { groupBy } from '../../../../core/collections.js'
import { code } from '../../../../core/text/words.js'
import { itemAfter } from '../../../../python/syntax/lists.js'
import { closest, field, partsOf } from '../../../../python/syntax/nodes.js'
import { textIn } from '../../../../python/syntax/strings.js'
import { difference } from '../../context/clues.js'
import { calleeOf, LEVEL, operatorOf, quoted, textAt } from '../../context/expressions.js'
import { rewrite } from '../../edit.js'
import { likeliest, type Site, similarity, type Template } from '../../template.js'

const MOST_TEXTS = 16
const MOST_KEYS = 6
const MOST_VALUES = 3

const casingOf = (text: string) => [/\p{Ll}/u.test(text), /\p{Lu}/u.test(text)].join()

/** The tests' strings that could belong among these. Those that the statement had in scope are likeliest. */
export function textsLike(known: string[], { node, types, clues }: Site): [string, number][] {
  const isLetters = known.every(({ length }) => length === 1)
  const differing = clues.mismatches.map(([a, b]) => difference(a, b)[0])
  // A constant is read in another place than where it is written.
  const isConstant = !closest(node, 'comparison_operator')
  const sources: [Iterable<string>, number][] = [
    [types.texts, 0.4],
    [types.textsAnywhere, isConstant ? 0.2 : 0.12],
    isLetters
      ? [differing.flatMap((text) => text.match(/\W/g) ?? []), 0.5]
      : [[...differing, ...clues.strings], 0.12],
  ]
  const casings = new Set(known.map(casingOf))
  const inTheirCase = (text: string) =>
    [text, text.toUpperCase(), text.toLowerCase()].find((each) => casings.has(casingOf(each)))
  const weighed = sources.flatMap(([texts, prior]) =>
    [...texts].flatMap((given) => {
      const text = inTheirCase(given)
      if (!text || known.includes(text) || text.length >= (isLetters ? 2 : 30)) return []
      const alike = Math.max(...known.slice(0, 100).map((other) => similarity(text, other)))
      const hasOtherShape = /\s/.test(text) && !known.some((other) => /\s/.test(other))
      return [[text, prior * (0.8 + alike) * (hasOtherShape ? 0.3 : 1)] as const]
    }),
  )
  return likeliest(weighed, MOST_TEXTS)
}

/** A comparison that minds the case, while the tests bring the same word in another. */
export const wrongCase: Template = function* ({ node, types }) {
  const [subject, other] = node.type === 'comparison_operator' ? partsOf(node) : []
  const words = other?.descendantsOfType('string').flatMap((each) => textIn(each) ?? []) ?? []
  if (!subject || subject.type === 'string') return
  for (const [method, convert] of [
    ['upper', (text: string) => text.toUpperCase()],
    ['lower', (text: string) => text.toLowerCase()],
  ] as const) {
    const isMissed = [...types.texts].some((text) => !words.includes(text) && words.includes(convert(text)))
    if (isMissed && !/\.(upper|lower)\(\)$/.test(subject.text))
      yield {
        ...rewrite(node, subject, `${textAt(subject, LEVEL.primary)}.${method}()`, 0.5),
        isPointedAt: true,
      }
  }
}

/** A string that stands for a set of characters, and lacks one or has one too many. */
export const characters: Template = function* (site) {
  const { node } = site
  const [holder, value] = [node.parent, textIn(node)]
  const isSearched = /in$/.test(operatorOf(holder)) && partsOf(holder ?? undefined)[1]?.id === node.id
  const isStripped = /\.[lr]?strip$/.test(calleeOf(holder?.parent))
  if (!holder || !value || value.length > 40 || !(isSearched || isStripped)) return
  const whole = isSearched ? holder : (holder.parent ?? holder)
  for (const [other, prior] of textsLike([...value], site).slice(0, 6))
    yield rewrite(whole, node, quoted(value + other, node), prior * 0.6)
  for (const own of value.length > 1 ? new Set(value.match(/[^\p{L}\p{N}]/gu)) : [])
    yield rewrite(whole, node, quoted(value.replaceAll(own, ''), node), 0.12)
}

/** A table that lacks an entry for a string of the tests. Its value is one that several other keys have. */
export const missingEntry: Template = function* (site) {
  const { node, clues, text } = site
  const pairs = node.type === 'dictionary' ? partsOf(node) : []
  const keys = pairs.flatMap((pair) => textIn(field(pair, 'key')) ?? [])
  const last = pairs.at(-1)
  if (!last || pairs.length < 2 || keys.length < pairs.length) return
  const values = pairs.flatMap((pair) => field(pair, 'value') ?? [])
  const shared = [...groupBy(values, (each) => each.text)]
    .filter(([written, copies]) => copies.length > 1 && !written.includes('\n'))
    .map(([written, copies]) => [written, copies.length / values.length] as const)
  const repeatsKey = values.filter((value, at) => textIn(value) === keys[at]).length / values.length
  for (const [key, odds] of textsLike(keys, site).slice(0, MOST_KEYS)) {
    const isPointedAt = clues.messages.includes(`KeyError: '${key}'`)
    for (const [value, share] of likeliest([...shared, [quoted(key, node), repeatsKey]], MOST_VALUES)) {
      const entry = `${quoted(key, node)}: ${value}`
      yield {
        ...itemAfter(last, entry, text),
        prior: odds * Math.sqrt(share) * (isPointedAt ? 3 : 1),
        isPointedAt,
        explanation: `a table lacks the entry ${code(entry)}`,
        doubt: 'The new key is one that the test uses, and its value is copied from other entries.',
      }
    }
  }
}
