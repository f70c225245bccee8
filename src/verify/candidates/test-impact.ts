import { getOrAdd, range } from '../../core/collections.js'
import { type Hunk, hunksOf, removedLines } from '../../core/patches/diff.js'
import { isCode } from '../../core/text/text.js'
import type { Patch } from '../../core/types.js'
import { definitionAt, lastName } from '../../python/syntax/outline.js'
import type { GateContext } from '../stage.js'

/** The tests that a patch can affect, according to the unpatched coverage. */
export interface AffectedTests {
  /** Failing tests that run the edited lines. A patch that fixes their cause repairs all of them. */
  targets: string[]
  /** Failing and passing tests that enter an edited function. If `atImport`, all tests, nearest first. */
  failing: string[]
  passing: string[]
  /** The passing tests that run the edited lines. */
  passingOnLines: string[]
  /** The passing tests that enter an edited function. */
  passingInside: string[]
  /** Whether edited code runs at import time, and so may affect any test. */
  atImport: boolean
  /** The failing tests that run a line which names an edited constant. Computed on demand, since it is slow. */
  failingReaders(): string[]
}

interface EditedLines {
  path: string
  lines: number[]
}

const depthOf = (line = '') => line.search(/\S/)

/** Inserted code runs with the next line if that is in the same block, otherwise with the statement before it. */
function lineBeside({ oldStart, added }: Hunk, lines: string[]): number {
  const next = lines.findIndex((line, at) => at >= oldStart - 1 && isCode(line))
  const depth = depthOf(added.find(isCode))
  if (next >= 0 && depthOf(lines[next]) >= depth) return next + 1
  // A method that is added at the end of a class is no part of the one before it.
  const isBeside = (line: string) => isCode(line) && (depth < 0 || depthOf(line) <= depth)
  return lines.findLastIndex((line, at) => at < oldStart - 1 && isBeside(line)) + 1
}

export class TestImpact {
  private readonly known = new Map<string, AffectedTests>()

  constructor(
    private readonly context: Pick<GateContext, 'baseline' | 'index'>,
    private readonly failing: string[],
  ) {}

  of(patch: Patch): AffectedTests {
    const edited = patch.map((edit) => ({
      path: edit.path,
      lines: hunksOf(edit).flatMap((hunk) =>
        hunk.removed.length > 0 ? removedLines(hunk) : lineBeside(hunk, this.context.index.lines(edit.path)),
      ),
    }))
    const key = JSON.stringify(edited)
    return getOrAdd(this.known, key, () => this.compute(edited))
  }

  private failingReaders(edited: EditedLines[]): string[] {
    const { baseline, index } = this.context
    const { coverage } = baseline
    const names = edited.flatMap(({ path, lines }) =>
      (index.has(path) ? index.outline(path).bindings : [])
        .filter(({ line, endLine }) => lines.some((each) => line <= each && each <= endLine))
        .map(({ name }) => lastName(name)),
    )
    if (!coverage || names.length === 0) return []
    const reads = (text = '') => text.match(/\p{ID_Continue}+/gu)?.some((word) => names.includes(word))
    const failing = new Set(this.failing)
    return coverage.files
      .filter((file) => index.has(file))
      .flatMap((file) => {
        const lines = [...coverage.linesRunBy(file, failing)].filter((line) =>
          reads(index.lines(file)[line - 1]),
        )
        return [...coverage.testsRunning(file, lines)].filter((id) => failing.has(id))
      })
  }

  private compute(edited: EditedLines[]): AffectedTests {
    const { baseline, index } = this.context
    const { coverage } = baseline
    const onLines = new Set<string>()
    const inFunctions = new Set<string>()
    let atImport = !coverage
    for (const { path, lines } of edited) {
      // A file has no coverage if it cannot be imported, or if only a subprocess runs it.
      atImport ||= !coverage?.has(path)
      const outside = coverage?.linesRunOutsideTests(path)
      for (const id of coverage?.testsRunning(path, lines) ?? []) onLines.add(id)
      for (const line of lines) {
        const definition = definitionAt(index.outline(path), line)
        const body =
          definition && definition.kind !== 'class'
            ? range(definition.bodyLine, definition.endLine)
            : undefined
        if (body) {
          for (const id of coverage?.testsRunning(path, body) ?? []) inFunctions.add(id)
          atImport ||= outside?.has(line) ?? false
        } else {
          atImport = true
        }
      }
    }
    const { failing } = this
    const passing = [...baseline.results.values()]
      .filter(({ outcome }) => outcome === 'passed')
      .map(({ id }) => id)
    const nearFirst = (ids: string[]) => [
      ...ids.filter((id) => onLines.has(id)),
      ...ids.filter((id) => !onLines.has(id) && inFunctions.has(id)),
      ...(atImport ? ids.filter((id) => !onLines.has(id) && !inFunctions.has(id)) : []),
    ]
    return {
      targets: failing.filter((id) => onLines.has(id)),
      failing: nearFirst(failing),
      passing: nearFirst(passing),
      passingOnLines: passing.filter((id) => onLines.has(id)),
      passingInside: nearFirst(passing).filter((id) => inFunctions.has(id)),
      atImport,
      failingReaders: () => this.failingReaders(edited),
    }
  }
}
