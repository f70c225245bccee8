import { structuredPatch } from 'diff'
import type { Budget } from '../core/budget.js'
import { range } from '../core/collections.js'
import { isUnder, pathWithin } from '../core/system/paths.js'
import { textOf } from '../core/text/text.js'
import type { Cause, Observe } from '../core/types.js'
import type { EditContext } from '../engines/agent/edits/build-patch.js'
import { cluesIn } from '../engines/agent/issue-clues.js'
import type { Briefing, Issue } from '../engines/agent/prompt.js'
import { definitionAt } from '../python/syntax/outline.js'
import { loadParser } from '../python/syntax/parser.js'
import type { TestRunner } from '../runner/test-runner.js'
import { CodeSearch } from '../source/code-search.js'
import { dataNamedIn, modulesOf } from '../source/test-source.js'
import { statOfLink } from '../workspace/files.js'
import type { Checkout } from './checkout.js'
import type { Examination } from './examine.js'

/** Variable values and changed hunks are gathered for this many suspects. */
const MOST_WATCHED = 5

/** The share of the whole budget that a run to observe variables may take. */
const OBSERVING_SHARE = 0.1

/** What a model may read and edit: the tracked files, the project's own source first. */
export async function editContextOf(
  checkout: Checkout,
  isTestCode: (path: string) => boolean,
): Promise<EditContext> {
  const { repository } = checkout.workspace
  const order = (path: string) => Number(isTestCode(path)) + 2 * Number(!isUnder(repository.project, path))
  const files = checkout.trackedFiles
    .map((path) => ({ path, order: order(path) }))
    .sort((a, b) => a.order - b.order)
  const isFree = (path: string) => {
    const parts = path.split('/')
    const stats = parts.map((_, at) => statOfLink(repository.absolute(parts.slice(0, at + 1).join('/'))))
    const isInside =
      pathWithin(repository.root, repository.absolute(path)) === path &&
      !parts.some((part) => /^(\.git)?$/i.test(part))
    return isInside && !stats.at(-1) && stats.every((stat) => !stat || stat.isDirectory())
  }
  return {
    search: new CodeSearch(
      checkout.index,
      files.map(({ path }) => path),
    ),
    parse: await loadParser(),
    isFree,
  }
}

export function issueOf({ issueText, paths }: Checkout, search: CodeSearch): Issue | undefined {
  return issueText === undefined ? undefined : { text: issueText, clues: cluesIn(issueText, search, paths) }
}

export function observerOf(runner: TestRunner, budget: Budget): Observe {
  return async (places, test) => {
    if (!runner.hasProbe) return undefined
    const run = await runner.run(
      { select: [test], watch: places },
      budget.atMost(budget.total * OBSERVING_SHARE),
    )
    return run.values ?? []
  }
}

/** What the model is told about a cause. Without `observe`, no test runs and no values are included. */
export async function brief(
  cause: Cause,
  examination: Examination,
  checkout: Checkout,
  search: CodeSearch,
  observe?: Observe,
): Promise<Briefing> {
  const { sourceOfTest } = examination.evidence
  const [test] = cause.failures
  const watched = cause.suspects.slice(0, MOST_WATCHED).map(({ file, line }) => ({ file, line }))
  const values = test && watched.length > 0 ? await observe?.(watched, test.id) : undefined
  const tests = cause.failures.slice(0, MOST_WATCHED).flatMap(({ id }) => sourceOfTest(id) ?? [])
  const places = [...watched, ...tests.map(({ file, definition }) => ({ file, line: definition.endLine }))]
  return {
    ...cause,
    sourceOfTest,
    values: values ?? [],
    change: await relevantHunks(places, checkout),
    issue: issueOf(checkout, search),
    data: dataNamedIn(
      tests.flatMap(({ file }) => modulesOf(file, checkout.index)),
      checkout.trackedFiles,
      checkout.index,
    ),
    lessons: [],
  }
}

/** The hunks of the change that touch the definitions around the places, in the order of the places. */
async function relevantHunks(
  places: { file: string; line: number }[],
  { base, changed, index }: Checkout,
): Promise<Map<string, string[]>> {
  const relevant = new Map<string, string[]>()
  for (const { file, line } of places) {
    if (!base || !changed?.has(file)) continue
    const definition = definitionAt(index.outline(file), line)
    const lines =
      definition && definition.kind !== 'class' ? range(definition.line, definition.endLine) : [line]
    const [before, after] = [await base.read(file), index.bytes(file)].map((bytes) =>
      textOf(bytes).replaceAll('\r\n', '\n'),
    )
    const diffs = structuredPatch('', '', before ?? '', after ?? '', '', '', { context: 1 })
      .hunks.filter(({ newStart, newLines }) =>
        lines.some((each) => each >= newStart && each <= newStart + newLines),
      )
      .map(({ newStart, lines: rows }) => [`@@ line ${newStart} @@`, ...rows].join('\n'))
    if (diffs.length > 0) relevant.set(file, [...new Set([...(relevant.get(file) ?? []), ...diffs])])
  }
  return relevant
}
