import { range } from '../../core/collections.js'
import { clipMiddle, count } from '../../core/text/words.js'
import type { Cause, Failure, Observation, Suspect, TestResult } from '../../core/types.js'
import { asData } from '../../model/messages.js'
import type { Definition } from '../../python/syntax/outline.js'
import { withoutParameters } from '../../python/test-ids.js'
import type { CodeSearch } from '../../source/code-search.js'
import type { TestSource } from '../../source/test-source.js'
import type { IssueClues } from './issue-clues.js'
import { codeLines, nearest, numbered } from './listing.js'
import { placeOf } from './tools/answers.js'
import { describeValues } from './tools/values.js'

/** Characters for each part of the prompt, at full scale. */
const ROOM = { traceback: 1200, tests: 2500, suspects: 12_000, change: 3000, issue: 5000, clues: 5000 }
const MOST_FAILURES = 3
const MOST_SUSPECTS = 10
const MOST_DATA_FILES = 10
const MOST_MARKS = 5
const LONGEST_FUNCTION = 150

export interface Issue {
  text: string
  clues: IssueClues
}

/** What is known before the model is asked. */
export interface Briefing extends Cause {
  sourceOfTest: (id: string) => TestSource | undefined
  values: Observation[]
  /** The hunks of the change, as diffs, by file. */
  change: Map<string, string[]>
  /** The data files that the failing tests' modules name. */
  data: string[]
  issue?: Issue
  /** The test that was written from the issue. It is not in the source index. */
  newTest?: string
  /** What the search engine found out. */
  lessons: string[]
  /** The steps that earlier repairs suggest. */
  plan?: string[]
}

export function firstPrompt(briefing: Briefing, search: CodeSearch, scale = 1): string {
  const { failures, issue, newTest, lessons, data, plan = [] } = briefing
  return [
    issue && issueSection(issue, search, scale),
    `## ${count(failures.length, 'failing test')}\n${failuresSection(failures, scale)}`,
    newTest
      ? `## The test written for the issue\n${asData('test', newTest)}`
      : testsSection(briefing, search, scale),
    data.length > 0 &&
      `## Data files that their modules name\n${asData('files', data.slice(0, MOST_DATA_FILES).join('\n'))}`,
    changeSection(briefing, scale),
    suspectsSection(briefing, search, scale),
    lessons.length > 0 && `## What a search for small edits found\n${asData('search', lessons.join('\n'))}`,
    plan.length > 0 &&
      `## A plan drawn from earlier repairs here\nThey were of other failures, so the evidence above goes first.\n${asData('memory', plan.map((step, at) => `${at + 1}. ${step}`).join('\n'))}`,
  ]
    .filter(Boolean)
    .join('\n\n')
}

export function issueSection({ text, clues }: Issue, search: CodeSearch, scale: number): string {
  const code = clues.definitions.map((found) => {
    const source = search.lines(found.file) ?? []
    return `${placeOf(found)}\n${numbered(source, codeLines(source, found.definition).slice(0, found.definition.kind === 'class' ? 12 : 60))}`
  })
  const files = clues.files.length > 0 ? [`Files: ${clues.files.join(', ')}`] : []
  const mentioned = [...files, ...fitting(code, ROOM.clues * scale)]
  const named =
    mentioned.length > 0 ? `\n\n## What the issue mentions\n${asData('code', mentioned.join('\n\n'))}` : ''
  return `## The issue\n${asData('issue', clipMiddle(text, ROOM.issue * scale))}${named}`
}

/** Without the frames of pytest and the standard library, and with a long comparison cut in the middle. */
export function trimTraceback(
  { traceback = '', message = '' }: Pick<TestResult, 'traceback' | 'message'>,
  room = ROOM.traceback,
): string {
  const own = traceback
    .replace(/^ {2}File "[^"]*[\\/](_pytest|pluggy|regreen_probe)[\\/].*\n( {4}.*\n)*/gm, '')
    .replace(/^\S*[\\/]lib[\\/]python[\d.]+[\\/](?!site-packages).*\n( {4}.*\n)*/gm, '')
    .replace(/^\s*[~^]+\n/gm, '')
  return clipMiddle(own.trim() || message, room)
}

/** As many texts as fit in `room`, and always the first. */
function fitting(texts: readonly string[], room: number): string[] {
  let left = room
  return texts.filter((text, at) => {
    if (at > 0 && text.length > left) return false
    left -= text.length
    return true
  })
}

function failuresSection(failures: readonly Failure[], scale: number): string {
  // One failure of each test function says more than three parameter sets of the same one.
  const varied = [
    ...new Map(failures.toReversed().map((failure) => [withoutParameters(failure.id), failure])).values(),
  ].reverse()
  const shown = varied.slice(0, Math.ceil(MOST_FAILURES * scale))
  const rest = failures.filter((failure) => !shown.includes(failure)).map(({ id }) => id)
  const others =
    rest.length > 0
      ? [`Also failing: ${clipMiddle(rest.slice(0, 10).join(', '), 600)}${rest.length > 10 ? ', …' : ''}`]
      : []
  const traced = shown.map(
    (failure) => `${failure.id}\n${trimTraceback(failure, ROOM.traceback * Math.max(0.4, scale))}`,
  )
  return asData('test output', [...traced, ...others].join('\n\n'))
}

function testsSection({ failures, sourceOfTest }: Briefing, { index }: CodeSearch, scale: number): string {
  const tests = failures.slice(0, 20).flatMap(({ id, frames }) => {
    const test = sourceOfTest(id)
    if (!test) return []
    const source = index.lines(test.file)
    const stops = frames.filter(({ file }) => file === test.file).map(({ line }) => line)
    return `${test.file}\n${numbered(source, nearest(codeLines(source, test.definition), stops, Math.max(10, 40 * scale)))}`
  })
  const shown = fitting([...new Set(tests)].slice(0, MOST_FAILURES), ROOM.tests * scale)
  return shown.length > 0 ? `## Their source\n${asData('tests', shown.join('\n\n'))}` : ''
}

function changeSection({ change }: Briefing, scale: number): string {
  const hunks = [...change].flatMap(([file, diffs]) =>
    diffs.map((diff) => `${file}\n${clipMiddle(diff, ROOM.change * scale)}`),
  )
  const shown = fitting(hunks, ROOM.change * scale)
  const cut = shown.length < hunks.length ? [`[cut: ${hunks.length - shown.length} more hunks]`] : []
  return hunks.length > 0
    ? `## The change under test, where it touches these tests and suspects\n${asData('diff', [...shown, ...cut].join('\n'))}`
    : ''
}

/** The lines to mark: the best, unless so many tie that marking them would say nothing. */
function markedLines({ lines }: Suspect): number[] {
  const best = lines.filter(({ score }) => score >= (lines[0]?.score ?? 0) * 0.999).map(({ line }) => line)
  return best.length > MOST_MARKS && best.length === lines.length ? [] : best.slice(0, 2 * MOST_MARKS)
}

function suspectsSection({ suspects, values }: Briefing, { index }: CodeSearch, scale: number): string {
  const shown = new Set<Definition>()
  const entries = suspects.slice(0, MOST_SUSPECTS).flatMap((suspect) => {
    const source = index.lines(suspect.file)
    const marked = markedLines(suspect)
    // An inner function makes little sense without the one that gives it its variables.
    const definition = index
      .outline(suspect.file)
      .definitions.find(
        ({ kind, bodyLine, endLine }) =>
          kind !== 'class' && bodyLine <= suspect.line && suspect.line <= endLine,
      )
    if (definition && shown.has(definition)) return []
    if (definition) shown.add(definition)
    const lines = definition
      ? nearest(
          codeLines(source, definition),
          [suspect.line, ...marked],
          Math.max(25, LONGEST_FUNCTION * scale),
        )
      : [suspect.line, ...marked].flatMap((line) => range(line - 1, line + 1))
    const seen = values
      .filter(({ file, line }) => file === suspect.file && line === suspect.line)
      .map(describeValues)
    return [
      `${suspect.function} in ${suspect.file}: ${suspect.reasons.join('; ')}`,
      numbered(source, lines, new Set(marked)),
      ...seen,
    ].join('\n')
  })
  if (entries.length === 0) return '## Suspects\nThe failing tests were not seen to run any of the source.'
  const title =
    '## Suspects, likeliest first\nA `>` after the number marks the most suspicious lines. Values are from the first failing test.'
  return `${title}\n${asData('code', fitting(entries, ROOM.suspects * scale).join('\n\n'))}`
}
