import { getOrAdd, sum } from '../../core/collections.js'
import { lastName } from '../../python/syntax/outline.js'
import { withoutParameters } from '../../python/test-ids.js'
import { textOfTest } from '../../source/test-source.js'
import { examplesOf, type Place, type Signal } from '../evidence.js'

/** The words in names and text, cut to a stem: `StripComments` gives "strip" and "comme". */
function wordsOf(text: string): Set<string> {
  const words = text.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+/gu) ?? []
  return new Set(
    words
      .filter((word) => word.length > 1)
      .map((word) =>
        word
          .toLowerCase()
          .replace(/(?<=..)s$/, '')
          .slice(0, 5),
      ),
  )
}

/** Inverse document frequency: words that few places contain weigh more. */
function rarityAmong(documents: readonly Set<string>[]): (word: string) => number {
  const counts = new Map<string, number>()
  for (const word of documents.flatMap((words) => [...words])) counts.set(word, (counts.get(word) ?? 0) + 1)
  return (word) => Math.log(1 + documents.length / (counts.get(word) ?? 1))
}

/** A place's short name. `__init__`, `__new__` and `__call__` take their class's name. */
const ownName = ({ name }: Place) => lastName(name.replace(/\.__(init|new|call)__$/, ''))

export const namedByTest: Signal = ({ failures }, places) => {
  const titles = examplesOf(failures).map(({ id }) =>
    wordsOf(withoutParameters(id).split('::').at(-1)?.replace(/^test/, '') ?? ''),
  )
  const rarity = rarityAmong(places.map((place) => wordsOf(ownName(place))))
  return (place) => {
    const words = [...wordsOf(ownName(place))]
    const shared = titles.map((title) => sum(words.filter((word) => title.has(word)).map(rarity)))
    const strength = sum(shared) / titles.length / (sum(words.map(rarity)) || 1)
    return strength > 0
      ? { strength, reason: strength >= 0.4 ? 'a failing test is named after it' : undefined }
      : undefined
  }
}

/** How many words the code shares with the failing tests and their messages. */
export const sharedWords: Signal = ({ failures, index, sourceOfTest }, places) => {
  const asked = wordsOf(
    examplesOf(failures)
      .map(({ id, message }) => {
        const test = sourceOfTest(id)
        return [id.split('::').slice(1), message.slice(0, 500), test && textOfTest(test, index)].join(' ')
      })
      .join(' '),
  )
  const known = new Map<Place, Set<string>>()
  const documentOf = (place: Place) =>
    getOrAdd(known, place, () => {
      const { file, definition, lines, name } = place
      const source = index.lines(file)
      const body =
        definition && definition.kind !== 'class'
          ? source.slice(definition.line - 1, definition.endLine)
          : lines.map(({ line }) => source[line - 1])
      return wordsOf(`${name} ${body.join(' ')}`)
    })
  const rarity = rarityAmong(places.map(documentOf))
  const likeness = (place: Place) => {
    const words = [...documentOf(place)]
    const weight = (some: string[]) => sum(some.map((word) => rarity(word) ** 2))
    return weight(words.filter((word) => asked.has(word))) / Math.sqrt(weight(words) || 1)
  }
  const best = places.reduce((most, place) => Math.max(most, likeness(place)), 0)
  return (place) => {
    const strength = likeness(place) / (best || 1)
    return {
      strength,
      reason:
        strength === 1 && places.length > 3 ? 'it shares the most words with the failing tests' : undefined,
    }
  }
}
