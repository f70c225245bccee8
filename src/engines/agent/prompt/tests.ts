import { groupBy, range } from '../../../core/collections.js'
import type { Failure } from '../../../core/types.js'
import { asData } from '../../../model/messages.js'
import { lastName } from '../../../python/syntax/outline.js'
import type { CodeSearch, FoundDefinition } from '../../../source/code-search.js'
import type { TestSource } from '../../../source/test-source.js'
import { codeLines, fitting, nearest, numbered } from '../listing.js'
import type { Briefing } from './briefing.js'
import { distinctFailures } from './failures.js'
import { listValues } from './values.js'

const ROOM = 2000
const MOST_LINES = 24
const MOST_CALLED = 5
const LONGEST_HELPER = 12
/** A longer table of parameters is cut down to its failing rows. */
const LONGEST_TABLE = 6

/** The failing tests' code, and the functions that they call. */
export function testsSection(briefing: Briefing, search: CodeSearch, scale: number): string | undefined {
  const sourceOf = ({ id }: Failure) => briefing.sourceOfTest(id)
  const tests = [...groupBy(distinctFailures(briefing.failures, scale), (each) => sourceOf(each)?.definition)]
    .flatMap(([definition, rows]) =>
      definition ? { ...(sourceOf(rows[0] as Failure) as TestSource), rows } : [],
    )
    .map((test) => ({ ...test, lines: linesOf(test, test.rows, search, scale) }))
  const listings = tests.map(({ file, lines, rows }) => {
    const stop = rows[0]?.frames.find((frame) => frame.file === file)
    const seen = briefing.observed?.values.find((each) => each.file === file && each.line === stop?.line)
    const values =
      seen && listValues(Object.fromEntries(Object.entries(seen.last).filter(([name]) => name !== 'self')))
    return [file, numbered(search.lines(file) ?? [], lines), values && `when it fails: ${values}`]
      .filter(Boolean)
      .join('\n')
  })
  const called = new Map(
    tests.flatMap((test) => calledBy(test, search)).map((found) => [found.definition, found]),
  )
  const callees = [...called.values()].slice(0, MOST_CALLED).map(({ file, definition }) => {
    const isHelper = briefing.isTestCode(file) && definition.endLine - definition.line < LONGEST_HELPER
    return isHelper
      ? `It calls, in ${file}:\n${numbered(search.lines(file) ?? [], range(definition.line, definition.endLine))}`
      : `It calls ${definition.name}(${definition.parameters?.join(', ') ?? ''}) at ${file}:${definition.line}`
  })
  const shown = [...fitting(listings, ROOM * scale), ...fitting(callees, (ROOM * scale) / 3)]
  return shown.length > 0 ? `## Their source\n${asData('tests', shown.join('\n'))}` : undefined
}

function linesOf(
  { file, definition }: TestSource,
  rows: Failure[],
  search: CodeSearch,
  scale: number,
): number[] {
  const source = search.lines(file) ?? []
  const all = codeLines(source, definition)
  const header = all.find((line) => /^\s*(async\s+)?def\b/.test(source[line - 1] ?? '')) ?? definition.line
  const table = all.filter((line) => line < header)
  const stops = rows.flatMap(({ frames }) =>
    frames.flatMap((frame) => (frame.file === file ? frame.line : [])),
  )
  const body = nearest(all.slice(table.length), stops, Math.max(10, MOST_LINES * scale))
  if (table.length <= LONGEST_TABLE) return [...table, ...body]
  // pytest joins a row's values with dashes to make its id.
  const rowOf = ({ id }: Failure) => {
    const pieces = /\[(.*)\]$/s.exec(id)?.[1]?.split('-').filter(Boolean) ?? []
    const shared = (line: number) =>
      pieces.filter((piece) => source[line - 1]?.includes(piece)).join('').length
    return table
      .filter(shared)
      .sort((a, b) => shared(b) - shared(a))
      .slice(0, 1)
  }
  return [...table.slice(0, 2), ...rows.flatMap(rowOf), ...body]
}

/** The functions that these lines call, where only one has that name. */
function calledBy({ file, lines }: TestSource & { lines: number[] }, search: CodeSearch): FoundDefinition[] {
  return search
    .outline(file)
    .calls.filter(([, sites]) => sites.some((line) => lines.includes(line)))
    .flatMap(([callee]) => {
      const own = search.named('function', lastName(callee), [file])
      const found = own.length > 0 ? own : search.named('function', lastName(callee))
      return found.length === 1 ? found : []
    })
}
