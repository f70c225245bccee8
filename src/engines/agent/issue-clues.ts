import { range } from '../../core/collections.js'
import type { PathMapper } from '../../evidence/path-mapper.js'
import { definitionAt } from '../../python/syntax/outline.js'
import { framesOf } from '../../python/tracebacks.js'
import type { CodeSearch, FoundDefinition } from '../../source/code-search.js'

/** A name that more definitions than this share is too ambiguous to use. */
const MOST_NAMESAKES = 3
const MOST_NAMES = 200

const NAME = /`([\w.]+)(?:\(.*?\))?`|\b([A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*)(\()?/g
const PATH = /[\w./\\-]+\.py\b(?::(\d+))?/g

export interface IssueClues {
  /** The places in tracebacks first, innermost first. */
  definitions: FoundDefinition[]
  files: string[]
}

/** What an issue's text mentions that exists in the code. */
export function cluesIn(text: string, search: CodeSearch, paths: PathMapper): IssueClues {
  const mentioned = [...text.matchAll(PATH)].flatMap(([path, line]) => {
    const plain = path.replace(/:\d+$/, '')
    return search
      .filesNamed(paths.resolve(plain) ?? plain)
      .slice(0, 1)
      .map((file) => ({ file, line: Number(line ?? 0) }))
  })
  const pointedAt = [...framesOf(text, paths).reverse(), ...mentioned].flatMap(({ file, line }) => {
    const definition = search.lines(file) && definitionAt(search.index.outline(file), line)
    return definition ? { file, definition } : []
  })
  // A word counts as a name only if it is marked as code, is called, or looks like an identifier.
  const names = [...text.matchAll(NAME)].flatMap(
    ([, quoted, word = '', bracket]) =>
      quoted ?? (bracket || /[._]|[a-z][A-Z]|^[A-Z][a-z]/.test(word) ? word : []),
  )
  const named = [...new Set(names)].slice(0, MOST_NAMES).flatMap((name) => {
    const parts = name.split('.')
    // `cart.total` may be a variable's method, so shorter endings are tried too.
    const endings = range(0, parts.length - 1).map((start) => parts.slice(start).join('.'))
    const found = endings
      .map((ending) => [...search.named('function', ending), ...search.named('class', ending)])
      .find((some) => some.length > 0)
    return found && found.length <= MOST_NAMESAKES ? found : []
  })
  const definitions = [
    ...new Map([...pointedAt, ...named].map((found) => [found.definition, found])).values(),
  ]
  return { definitions, files: [...new Set(mentioned.map(({ file }) => file))] }
}
