import MiniSearch from 'minisearch'
import { placeName } from '../python/syntax/outline.js'
import { weightOf } from './entries.js'
import { type Entry, LEVELS, type Lesson, type Level, type Memory, STAGES } from './format.js'
import { wordsIn } from './lesson.js'
import { treeOf } from './tree.js'

/** A place that may hold the fault, with its suspicious lines. */
export interface Lead {
  file: string
  function: string
  lines: { line: number; text: string }[]
}

/** A new failure. */
export interface Situation {
  failure: Lesson['failure']
  /** Best first. */
  leads: Lead[]
}

/** A past repair, and a level at which its lesson applies to the new failure. */
export interface Recalled {
  entry: Entry
  level: Level
  /** From 0 to 1. */
  likeness: number
}

type Field = 'places' | 'errors' | 'words' | 'code' | 'text'

/**
 * The more concrete a level, the more the new failure must share with the past one for the advice to apply.
 */
const RULES: Record<Level, { applies(matches: Record<Field, number>): boolean; most: number }> = {
  action: { applies: ({ places }) => places > 0, most: 1 },
  strategy: {
    applies: ({ places, errors, words, code }) => places > 0 || errors + words + code >= 3,
    most: 0.6,
  },
  principle: { applies: ({ places, errors, words, code }) => places + errors + words + code > 0, most: 0.25 },
}

const BOOST: Record<Field, number> = { places: 4, errors: 2, words: 1, code: 1, text: 0.5 }

/** The past repairs of failures like this one, most similar first. */
export function recall({ entries }: Memory, { failure, leads }: Situation): Recalled[] {
  const codeWords = wordsIn(
    leads.flatMap((lead) => [lead.function, ...lead.lines.map(({ text }) => text)]).join(' '),
  )
  const wanted: Record<Field, string[]> = {
    places: leads.map(placeName),
    errors: failure.errors,
    words: failure.words,
    code: codeWords,
    text: [...failure.words, ...codeWords],
  }
  const fields = Object.keys(wanted) as Field[]
  const query = { queries: fields.map((field) => ({ queries: wanted[field], fields: [field] })) }
  return LEVELS.flatMap((level) => {
    // One term per line, since a path may contain spaces.
    const index = new MiniSearch({ fields, tokenize: (text) => text.split('\n') })
    index.addAll(entries.map((entry, id) => ({ id, ...documentOf(entry.lesson, level) })))
    const found = index.search(query, { boost: BOOST }).filter(({ match }) => {
      const counts = fields.map((field) => [
        field,
        Object.values(match).filter((at) => at.includes(field)).length,
      ])
      return RULES[level].applies(Object.fromEntries(counts))
    })
    const best = found[0]?.score ?? 1
    return found.map(({ id, score }) => ({
      entry: entries[id] as Entry,
      level,
      likeness: (RULES[level].most * score) / best,
    }))
  }).sort((a, b) => b.likeness - a.likeness)
}

function documentOf(lesson: Lesson, level: Level): Record<Field, string> {
  const { failure, edits } = lesson
  const tree = treeOf(lesson)
  return {
    places: edits.map(placeName).join('\n'),
    errors: failure.errors.join('\n'),
    words: failure.words.join('\n'),
    code: wordsIn(edits.flatMap((edit) => [edit.function, edit.from, edit.to]).join(' ')).join('\n'),
    text: wordsIn(STAGES.map((stage) => tree[stage][level] ?? '').join(' ')).join('\n'),
  }
}

/** How strongly a past repair supports a similar one now. A negative value counts against it. */
export const pullOf = ({ entry, likeness }: Recalled) => likeness * weightOf(entry)
