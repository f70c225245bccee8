import { clip } from '../../core/text/words.js'
import type { Suspect } from '../../core/types.js'
import { lastName, outlineOf } from '../../python/syntax/outline.js'
import type { Parse } from '../../python/syntax/parser.js'
import type { CodeSearch } from '../../source/code-search.js'
import type { Edits } from './edits/build-patch.js'

const FENCED = /```[^\n`]*\n([\s\S]*?)(?:```|$)/g
const BARE_CODE =
  /(?:^[ \t]*(?:(?:async )?def |class |@|import |from \S+ import ).*\n?(?:^[ \t].*\n?|^\n)*)+/gm
// A small model copies the line numbers and tags of the prompt into its answer.
const LINE_NUMBERS = /^\d+[|>] ?/gm
const TAGS = /^[ \t]*(<\/?(data|code)\b[^>]*>)+[ \t]*$/gm
const SEARCH_AND_REPLACE =
  /^([^\n]*)\n(?:```\w*\n)?<{5,} ?SEARCH *\n([\s\S]*?)^={5,} *\n([\s\S]*?)^>{5,} ?REPLACE/gm

/** The code in a reply's fences, or else the lines that look like code, with or without numbers. */
export function codeBlocksIn(text: string): string[] {
  const plain = text.replace(LINE_NUMBERS, '').replace(TAGS, '')
  const fenced = [...plain.matchAll(FENCED)].map((match) => match[1] ?? '')
  return fenced.length > 0 ? fenced : (plain.match(BARE_CODE) ?? [])
}

/** What a reply says apart from its code. */
export function proseIn(text: string): string {
  const plain = text
    .replace(SEARCH_AND_REPLACE, '')
    .replace(/<data[\s\S]*?(<\/data>|$)/g, '\n\n')
    .replace(LINE_NUMBERS, '')
  const prose = plain
    .replace(FENCED, '\n\n')
    .replace(BARE_CODE, '\n\n')
    .replace(/^#+ .*/gm, '')
  const paragraphs = prose.split(/\n\s*\n/).map((part) => part.replace(/\s+/g, ' ').trim())
  // A sentence that ends in a colon only introduces the code.
  return clip(paragraphs.map((part) => part.replace(/(^|(?<=[.!?]) )[^.!?]*:$/, '')).find(Boolean) ?? '', 400)
}

/** The edits in a reply without a tool call: search-and-replace blocks, or else rewritten functions. */
export function editsIn(
  text: string,
  suspects: readonly Suspect[],
  search: CodeSearch,
  parse: Parse,
  mayEdit: (path: string) => boolean,
): Edits | undefined {
  const edits = [...`\n${text}`.matchAll(SEARCH_AND_REPLACE)].map(
    ([, before = '', wanted = '', replace = '']) => ({
      file: /[\w./-]+\.\w+/.exec(before)?.[0] ?? suspects[0]?.file ?? '',
      search: wanted,
      replace,
    }),
  )
  if (edits.length > 0) return { edits }

  const written = codeBlocksIn(text).flatMap((block) => {
    const lines = block.split('\n')
    const functions = parse(block, outlineOf).definitions.filter(({ kind }) => kind !== 'class')
    return functions
      .filter((inner) => !functions.some((outer) => inner.name.startsWith(`${outer.name}.`)))
      .flatMap(({ name, line, endLine }) => {
        const known =
          [name, lastName(name)]
            .map((each) => search.named('function', each).filter(({ file }) => mayEdit(file)))
            .find((found) => found.length > 0) ?? []
        const suspected = suspects.map((suspect) =>
          known.find(({ file, definition }) => file === suspect.file && definition.name === suspect.function),
        )
        const target = suspected.find(Boolean) ?? (known.length === 1 ? known[0] : undefined)
        return target
          ? {
              file: target.file,
              name: target.definition.name,
              code: lines.slice(line - 1, endLine).join('\n'),
            }
          : []
      })
  })
  // A model often quotes the old code before it gives the new.
  const functions = [...new Map(written.map((each) => [`${each.file}:${each.name}`, each])).values()]
  return functions.length > 0 ? { functions } : undefined
}
