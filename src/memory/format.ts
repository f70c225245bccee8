import { z } from 'zod'
import { clip } from '../core/text/words.js'

/** Fields may be added within a version. */
export const MEMORY_VERSION = 1

export const STAGES = ['localization', 'planning', 'verification'] as const
/** From the most concrete. */
export const LEVELS = ['action', 'strategy', 'principle'] as const

export type Stage = (typeof STAGES)[number]
export type Level = (typeof LEVELS)[number]

// Oversized values are truncated, not rejected, so that whatever is read or written is bounded.
const text = (most: number) => z.string().transform((given) => clip(given, most))
const list = <T>(item: z.ZodType<T>, most: number) => z.array(item).transform((given) => given.slice(0, most))

const levelsSchema = z.object({ action: text(200), strategy: text(200), principle: text(200) })

export const treeSchema = z.object({
  localization: levelsSchema,
  planning: levelsSchema,
  verification: levelsSchema,
})

/** What one repair teaches. It holds no test output. */
export const lessonSchema = z.object({
  failure: z.object({
    /** The exceptions' classes. */
    errors: list(text(60), 3),
    /** Words from the tests' names and from the messages, except anything that those quote. */
    words: list(text(24), 24),
  }),
  edits: list(
    z.object({ file: text(200), function: text(100), kind: text(20), from: text(100), to: text(100) }),
    3,
  ),
  /** A person changed the tests, and left the source as it was. */
  updatedTests: z.literal(true).optional(),
  /** Present only if a model wrote one. */
  tree: treeSchema.optional(),
})

/** What it takes to make a fix again. A fix that does not fit these limits is not kept. */
export const recipeSchema = z.object({
  /** Hashes of the ids of some tests that it repaired. */
  tests: z.array(z.string().max(16)).max(20),
  hunks: z
    .array(
      z.object({
        file: z.string().max(200),
        /** The function that it edits, or `<module>`, and a hash of that function or file. */
        function: z.string().max(100),
        hash: z.string().max(16),
        /** From the function's first line. */
        offset: z.int().nonnegative(),
        removed: z.int().nonnegative().max(1000),
        added: z.string().max(2000),
      }),
    )
    .max(6),
  explanation: z.string().max(700),
  /** The doubts that the gate will not find again. */
  doubts: z.array(z.string().max(700)).max(4),
})

const FATES = ['verified', 'landed', 'altered', 'ignored', 'rejected'] as const

const entrySchema = z.object({
  /** The fix's id, as in the hidden record in Regreen's comment. */
  id: text(40),
  /** A fingerprint of the changed lines, which does not depend on the code further around them. */
  print: text(40).optional(),
  /** `person` for a fix that someone wrote instead of Regreen's. */
  engine: text(20),
  fate: z.enum(FATES),
  pull: z.number().optional(),
  /** Positive minus negative reactions from people with write access. */
  votes: z.number().default(0),
  date: z.iso.date(),
  lesson: lessonSchema,
  recipe: recipeSchema.optional().catch(undefined),
})

export const memorySchema = z.object({
  version: z.literal(MEMORY_VERSION),
  /** Oldest first. */
  entries: z.array(entrySchema),
  /** The pull requests that `learn` has read. */
  pulls: z.array(z.number()),
})

export type Tree = z.infer<typeof treeSchema>
export type Lesson = z.infer<typeof lessonSchema>
export type Recipe = z.infer<typeof recipeSchema>
export type Entry = z.infer<typeof entrySchema>
export type Fate = Entry['fate']
export type Memory = z.infer<typeof memorySchema>

export const emptyMemory = (): Memory => ({ version: MEMORY_VERSION, entries: [], pulls: [] })
