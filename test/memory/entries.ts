import { type Entry, emptyMemory, type Lesson, type Memory } from '../../src/memory/format.js'

export function lessonIn(name: string, kind = 'comparison', failure?: Lesson['failure']): Lesson {
  return {
    failure: failure ?? { errors: ['AssertionError'], words: ['total', 'discount'] },
    edits: [{ file: 'shop.py', function: name, kind, from: 'if count > limit:', to: 'if count >= limit:' }],
  }
}

export const entryOf = (id: string, more: Partial<Entry> = {}): Entry => ({
  id,
  engine: 'search',
  fate: 'verified',
  votes: 0,
  date: '2026-01-01',
  lesson: lessonIn('total'),
  ...more,
})

export const memoryOf = (...entries: Entry[]): Memory => ({ ...emptyMemory(), entries })
