import { range } from '../../../core/collections.js'
import type { Suspect } from '../../../core/types.js'
import { asData } from '../../../model/messages.js'
import type { CodeSearch } from '../../../source/code-search.js'
import { codeLines, nearest, numbered } from '../listing.js'
import type { Briefing } from './briefing.js'
import { describeValues } from './values.js'

/** Characters of code at full scale. The top suspect is shown whatever its size. */
const ROOM = 14_000
const MOST_SHOWN = 9
const MOST_NAMED = 6
const MOST_SUSPECTS = 20
const MOST_MARKS = 5
const LONGEST_FUNCTION = 200
const LONGEST_DOCSTRING = 60

/** A further suspect is shown only if its score is at least this for each thousand characters. */
const LEAST_DENSITY = 0.008
/** A shorter listing counts as this long, or every import and constant would be shown. */
const LEAST_LENGTH = 750
/** The first few are shown whatever their score, since the ranking is overconfident, and with their reasons. */
const LEADING = 3

/** The lines to mark: the best, unless so many tie that marking them would say nothing. */
function markedLines({ lines }: Suspect): number[] {
  const best = lines.filter(({ score }) => score >= (lines[0]?.score ?? 0) * 0.999).map(({ line }) => line)
  return best.length > MOST_MARKS && best.length === lines.length ? [] : best.slice(0, 2 * MOST_MARKS)
}

/** An inner function makes little sense without the one that gives it its variables. */
const outermostAt = ({ file, line }: Suspect, search: CodeSearch) =>
  search
    .outline(file)
    .definitions.find((each) => each.kind !== 'class' && each.line <= line && line <= each.endLine)

function listingOf(suspect: Suspect, rank: number, briefing: Briefing, search: CodeSearch, scale: number) {
  const source = search.lines(suspect.file) ?? []
  const marked = markedLines(suspect)
  const definition = outermostAt(suspect, search)
  const whole = definition ? range(definition.line, definition.endLine) : []
  const code = definition ? codeLines(source, definition) : []
  const hasRoom = rank === 0 && whole.length - code.length <= LONGEST_DOCSTRING * scale
  const lines = definition
    ? nearest(hasRoom ? whole : code, [suspect.line, ...marked], Math.max(25, LONGEST_FUNCTION * scale))
    : [suspect.line, ...marked].flatMap((line) => range(line - 1, line + 1))
  const seen = briefing.observed?.values.find(
    ({ file, line }) => file === suspect.file && line === suspect.line,
  )
  return [
    `${suspect.function} in ${suspect.file}${rank < LEADING ? `: ${suspect.reasons.join('; ')}` : ''}`,
    numbered(source, lines, new Set(marked)),
    ...(seen ? [describeValues(seen)] : []),
  ].join('\n')
}

/** Shows the suspects that are likeliest for their length, and names the rest. */
export function suspectsSection(briefing: Briefing, search: CodeSearch, scale: number): string {
  const placeOf = (suspect: Suspect) => outermostAt(suspect, search) ?? suspect
  const entries = briefing.suspects
    .slice(0, MOST_SUSPECTS)
    .filter((suspect, at, all) => all.findIndex((other) => placeOf(other) === placeOf(suspect)) === at)
    .map((suspect, at) => {
      const text = listingOf(suspect, at, briefing, search, scale)
      return {
        suspect,
        text,
        isLeading: at < LEADING,
        density:
          at === 0 ? Number.POSITIVE_INFINITY : (suspect.score * 1000) / Math.max(LEAST_LENGTH, text.length),
      }
    })
  if (entries.length === 0) return '## Suspects\nThe failing tests were not seen to run any of the source.'
  let room = ROOM * scale
  const shown = entries
    .toSorted((a, b) => b.density - a.density)
    .filter(({ text, density, isLeading }, at) => {
      if (at > 0 && ((density < LEAST_DENSITY && !isLeading) || text.length > room)) return false
      room -= text.length
      return true
    })
    .slice(0, MOST_SHOWN)
  const named = entries
    .filter((entry) => !shown.includes(entry))
    .slice(0, MOST_NAMED)
    .map(({ suspect }) =>
      outermostAt(suspect, search) ? suspect.function : `${suspect.file}:${suspect.line}`,
    )
  const parts = [
    ...entries.filter((entry) => shown.includes(entry)).map(({ text }) => text),
    ...(named.length > 0 ? [`Less likely: ${named.join(', ')}`] : []),
  ]
  return `## Suspects, likeliest first, with > on the most suspicious lines\n${asData('code', parts.join('\n\n'))}`
}
