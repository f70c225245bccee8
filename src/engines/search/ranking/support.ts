import { textOf } from '../../../core/text/text.js'
import { closest, field, isDocstring, partsOf } from '../../../python/syntax/nodes.js'
import { namesReadBy } from '../context/expressions.js'
import type { Files } from '../context/files.js'
import type { Proposal } from '../proposal.js'

/** How a docstring says what these operators and functions do. */
const PHRASES: Record<string, RegExp> = {
  '<=': /at most|no (more|longer|later|greater) than|up to|or (less|fewer|equal)|inclusive/i,
  '>=': /at least|no (less|fewer|shorter) than|or (more|equal|above)|inclusive/i,
  max: /largest|maximum|highest|greatest|longest|latest/i,
  min: /smallest|minimum|lowest|shortest|earliest|cheapest/i,
  abs: /absolute|distance/i,
  '//': /whole number|rounded down|integer division/i,
  '+': /\b(sum|plus|total|add(s|ed)?)\b/i,
  '-': /\b(difference|minus|subtract\w*)\b/i,
  '*': /\b(product|times|multipl\w+)\b/i,
  lower: /lower.?case|case.insensitiv|ignor\w+ case/i,
  strip: /whitespace/i,
  sorted: /\bsorted\b|ascending/i,
}

const MOST_FILES = 200

const tokensOf = (text: string): string[] => text.match(/\w+|[<>=!]=|\/\/|\S/g) ?? []

/** The tokens that an edit adds and removes. */
export function tokenChanges({ changes }: Proposal, files: Files): { added: string[]; removed: string[] } {
  const removed = changes.flatMap(({ file, start, end }) => tokensOf(files.text(file).slice(start, end)))
  const added = changes
    .flatMap(({ text }) => tokensOf(text))
    .filter((token) => !removed.includes(token) || removed.splice(removed.indexOf(token), 1).length === 0)
  return { added, removed }
}

/** A factor for an edit's weight, from the function's docstring, its variables and sibling code. */
export function supportFor(proposal: Proposal, files: Files): number {
  const [first] = proposal.changes
  if (!first || proposal.revertDepth !== undefined) return 1
  const { added, removed } = tokenChanges(proposal, files)
  const owner = files
    .root(first.file)
    .descendantsOfType('function_definition')
    .findLast(({ startIndex, endIndex }) => startIndex <= first.start && first.start <= endIndex)
  const body = field(owner, 'body')
  const [opening] = partsOf(body)
  const docstring = opening && isDocstring(opening) ? opening.text : ''
  const isDescribed = (token: string) => Object.hasOwn(PHRASES, token) && !!PHRASES[token]?.test(docstring)
  const reads = (body?.descendantsOfType('identifier') ?? []).flatMap(namesReadBy)
  const variables = (owner?.descendantsOfType('identifier') ?? [])
    .filter((each) => closest(each, 'parameters') || field(each.parent, 'left')?.id === each.id)
    .filter(
      (each) =>
        !closest(each, 'type') &&
        field(each.parent, 'value')?.id !== each.id &&
        !each.parent?.type.endsWith('_operator'),
    )
    .map(({ text }) => text)
    .filter((name) => !/^(self|cls|_)/.test(name))
  const times = (tokens: string[], name: string) => tokens.filter((each) => each === name).length
  const readsUnread = variables.some((name) => !reads.includes(name) && added.includes(name))
  const leavesUnread = variables.some(
    (name) => reads.includes(name) && times(removed, name) >= times(reads, name),
  )
  return (
    (added.some(isDescribed) ? 2.5 : 1) *
    (removed.some(isDescribed) ? 0.5 : 1) *
    (readsUnread ? 3 : 1) *
    (leavesUnread ? 0.3 : 1) *
    (isWrittenElsewhere(proposal, files) ? 2.5 : 1)
  )
}

/** Whether sibling code already has the line as the edit leaves it. */
function isWrittenElsewhere({ changes }: Proposal, files: Files): boolean {
  const [{ file, start, end, text }, more] = changes as [Proposal['changes'][number], unknown?]
  const source = files.text(file)
  const line =
    source.slice(source.lastIndexOf('\n', start - 1) + 1, start) + text + /.*/.exec(source.slice(end))?.[0]
  if (more || text.includes('\n') || tokensOf(line).length < 6) return false
  const folder = file.slice(0, file.lastIndexOf('/') + 1)
  const siblings = files.index.files.filter((path) => path.startsWith(folder)).slice(0, MOST_FILES)
  return siblings.some((path) => textOf(files.index.bytes(path)).includes(` ${line.trim()}\n`))
}
