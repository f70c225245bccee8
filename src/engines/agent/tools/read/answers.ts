import { z } from 'zod'
import { asData } from '../../../../model/messages.js'
import { lastName } from '../../../../python/syntax/outline.js'
import {
  type CodeSearch,
  type FoundDefinition,
  nearNames,
  type SearchHit,
} from '../../../../source/code-search.js'
import { numbered } from '../../listing.js'

const MOST_SHOWN = 3
const MOST_LISTED = 40

export const nameArgument = z.string().trim().min(1)
export const fileArgument = z.string().min(1)

/** The files that the tools read. An edit of the model's replaces `search`. */
export interface Readable {
  readonly search: CodeSearch
}

export const placeOf = ({ file, definition }: FoundDefinition) =>
  `${definition.name} in ${file}:${definition.line}`

/** Gives `answer` the one file that a path names, or says why there is none. */
export function inFile<Answer>(
  search: CodeSearch,
  path: string,
  answer: (file: string) => Answer,
): Answer | string {
  const [file, ...others] = search.filesNamed(path)
  if (!file) return miss(`The repository tracks no file ${path}.`, search.nearFiles(path))
  return others.length > 0
    ? `${path} could be any of: ${[file, ...others].slice(0, MOST_LISTED).join(', ')}`
    : answer(file)
}

export function miss(fact: string, near: readonly string[]): string {
  return near.length > 0 ? `${fact} Did you mean: ${near.join(', ')}?` : fact
}

export function missingName(what: string, name: string, among: readonly FoundDefinition[]): string {
  return miss(
    `There is no ${what}.`,
    nearNames(
      lastName(name),
      among.map(({ definition }) => lastName(definition.name)),
    ),
  )
}

/** The first few in full, and where the rest are. */
export function showFound(found: readonly FoundDefinition[], show: (one: FoundDefinition) => string): string {
  const shown = found.slice(0, MOST_SHOWN).map((one) => `${placeOf(one)}\n${show(one)}`)
  const rest = found.slice(MOST_SHOWN)
  const cut =
    rest.length > 0
      ? `\n[cut: ${rest.length} more, such as ${rest.slice(0, MOST_LISTED).map(placeOf).join('; ')}]`
      : ''
  return asData('code', shown.join('\n\n') + cut)
}

export function showHits(search: CodeSearch, hits: readonly SearchHit[]): string {
  const rows = hits
    .slice(0, MOST_LISTED)
    .map(
      ({ file, line, within }) =>
        `${file}${within ? ` (${within})` : ''}\n${numbered(search.lines(file) ?? [], [line])}`,
    )
  const cut = hits.length > MOST_LISTED ? [`[cut: ${hits.length - MOST_LISTED} more; narrow the search]`] : []
  return asData('code', [...rows, ...cut].join('\n'))
}
