import { code } from '../../core/text/words.js'
import { Layout } from '../../python/syntax/layout.js'
import { lastName } from '../../python/syntax/outline.js'
import type { Clues } from './context/clues.js'
import type { Files } from './context/files.js'
import { type Proposal, proposalOf, type SuspectPlace } from './proposal.js'

const MOST_READERS = 30
/** pytest shows a bound method by its bare name. */
const SHOWS_METHOD = /\bmethod\b|\b(\w+) = .*\.\1$/m
const READ_ATTRIBUTE = /\.(\w+)\b(?!\s*\()/g

/** Adds a missing `@property`. A method that is read as a value never runs, so it is never a suspect. */
export function uncalledMethods(
  places: readonly SuspectPlace[],
  testCode: string,
  { messages }: Clues,
  editable: string[],
  files: Files,
): Proposal[] {
  if (!SHOWS_METHOD.test(messages)) return []
  const lines = places.slice(0, MOST_READERS).map(({ file, line }) => files.index.lines(file)[line - 1])
  const read = new Set([...[testCode, ...lines].join('\n').matchAll(READ_ATTRIBUTE)].map(([, name]) => name))
  return editable.flatMap((file) =>
    files.index.outline(file).definitions.flatMap(({ kind, name, line, parameters, decorators }) => {
      if (kind !== 'method' || decorators || parameters?.length !== 1 || !read.has(lastName(name))) return []
      const { root } = files.syntax(file)
      const node = root
        .descendantsOfType('function_definition')
        .find((each) => each.startPosition.row === line - 1)
      const span = Layout.of(node, files.text(file))?.before(['@property'])
      const explanation = `the decorator ${code('@property')} is missing, so its readers get the method itself`
      const place = { file, function: name, line, suspicion: 1 }
      return span ? { ...proposalOf({ ...span, prior: 0.6, explanation }, place), isPointedAt: true } : []
    }),
  )
}
