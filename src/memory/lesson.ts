import { hunksBetween } from '../core/patches/diff.js'
import type { Secrets } from '../core/secrets/secrets.js'
import { splitLines, textOf } from '../core/text/text.js'
import { firstLine } from '../core/text/words.js'
import type { Failure, FileEdit, Patch } from '../core/types.js'
import { definitionAt, MODULE_SCOPE, outlineOf } from '../python/syntax/outline.js'
import type { Parse } from '../python/syntax/parser.js'
import { withoutParameters } from '../python/test-ids.js'
import { errorOf } from '../python/tracebacks.js'
import { kindOfEdit } from './edit-kinds.js'
import { type Lesson, lessonSchema } from './format.js'

const MOST_FAILURES = 20

/** Words that every failure has. */
const STOP_WORDS =
  /^(assert|assertion|error|tests?|py|src|self|the|and|not|has|for|was|but|where|object|return)$/

/** The words in some names or code: `lineTotal` and `line_total` have the same two. */
export function wordsIn(text: string): string[] {
  const words = text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').match(/\p{L}{3,20}/gu) ?? []
  return [...new Set(words.map((word) => word.toLowerCase()))].filter((word) => !STOP_WORDS.test(word))
}

/** Removes quoted text and words with digits from a message, since they are data and may be private. */
const withoutData = (message: string) => message.replace(/(['"]).*(\1|$)|\S*\d\S*/g, ' ')

export function signatureOf(
  failures: readonly Pick<Failure, 'id' | 'message'>[],
  secrets: Secrets,
): Lesson['failure'] {
  const some = secrets.maskAll(failures.slice(0, MOST_FAILURES).map(({ id, message }) => ({ id, message })))
  const said = some.map(({ message }) => withoutData(firstLine(message)).replace(/^[\w.]+:/, ''))
  return lessonSchema.shape.failure.parse({
    errors: [...new Set(some.map(({ message }) => errorOf(message).type).filter(Boolean))],
    words: wordsIn([...some.slice(0, 3).map(({ id }) => withoutParameters(id)), ...said].join(' ')),
  })
}

/** The part of a repair's lesson that needs no model. */
export function lessonOf(failure: Lesson['failure'], patch: Patch, parse: Parse, secrets: Secrets): Lesson {
  const edits = patch.filter(({ before }) => before).flatMap((edit) => editsIn(edit, parse))
  return lessonSchema.parse(secrets.maskAll({ failure, edits }))
}

function editsIn({ path, before, after }: FileEdit, parse: Parse): Lesson['edits'] {
  const linesOf = (bytes: Buffer | null) => splitLines(textOf(bytes)).map((line) => line.trimEnd())
  const outline = path.endsWith('.py') ? parse(textOf(before), outlineOf) : undefined
  const oneLine = (lines: string[]) => lines.map((line) => line.trim()).join(' ')
  return hunksBetween(linesOf(before), linesOf(after)).map(({ oldStart, removed, added }) => {
    const [from, to] = [oneLine(removed), oneLine(added)]
    const owner =
      outline && (definitionAt(outline, oldStart) ?? (from ? undefined : definitionAt(outline, oldStart - 1)))
    return { file: path, function: owner?.name ?? MODULE_SCOPE, kind: kindOfEdit(from, to), from, to }
  })
}
