import { getOrAdd, groupBy, range } from '../core/collections.js'
import type { Coverage } from '../core/coverage.js'
import { lastName } from '../python/syntax/outline.js'
import { textOfTest } from '../source/test-source.js'
import { examplesOf, IDENTIFIER, type LocateEvidence, type Place } from './evidence.js'

/** A constant is wrong less often than the code that reads it, and an import less often still. */
const DISCOUNT = { value: 0.7, import: 0.4 }

/** A test that runs source code mostly reads a constant as the value that it expects. */
const READ_BY_TEST = 0.5

/** How many steps suspicion spreads from a constant to the constants in its definition. */
const HOPS = 2

/** An attribute that more classes than this set, such as `name`, points at none of them. */
const MOST_NAMESAKES = 3

export interface BoundLine {
  file: string
  line: number
  suspicion: number
  reason: string
}

interface NameReader {
  file: string
  text: string
  suspicion: number
}

interface Bound {
  file: string
  name: string
  lines: number[]
  kind: keyof typeof DISCOUNT
}

/**
 * Cached, since failures are ranked group by group, and collecting a large project's names is most of the
 * work.
 */
const bindingsOfRun = new WeakMap<Coverage, Bindings>()

/**
 * Module-level and class-level statements run once, before any test, so per-test coverage cannot rank them.
 * Each is as suspicious as the most suspicious line that reads the name it binds.
 */
export function boundLines(evidence: LocateEvidence, traced: readonly Place[]): BoundLine[] {
  const { index, failures, sourceOfTest, changed, coverage } = evidence
  const bindings = bindingsOfRun.get(coverage) ?? new Bindings(evidence)
  bindingsOfRun.set(coverage, bindings)
  let readers: NameReader[] = [
    ...traced.flatMap(({ file, lines }) =>
      lines.map(({ line, ochiai }) => ({ file, text: index.lines(file)[line - 1] ?? '', suspicion: ochiai })),
    ),
    ...examplesOf(failures).flatMap(({ id }) => {
      const test = sourceOfTest(id)
      return test
        ? {
            file: test.file,
            text: textOfTest(test, index),
            suspicion: Math.sqrt(1 / failures.length) * (traced.length > 0 ? READ_BY_TEST : 1),
          }
        : []
    }),
  ]
  const suspected = new Map<Bound, number>()
  for (let hop = 0; hop < HOPS; hop++) {
    for (const reader of readers) {
      for (const bound of bindings.readBy(reader))
        suspected.set(bound, Math.max(suspected.get(bound) ?? 0, reader.suspicion))
    }
    readers = [...suspected].flatMap(([{ file, lines, kind }, suspicion]) =>
      kind === 'value'
        ? {
            file,
            text: lines.map((line) => index.lines(file)[line - 1]).join('\n'),
            suspicion: suspicion * DISCOUNT.value,
          }
        : [],
    )
  }
  return [...suspected].flatMap(([{ file, name, lines, kind }, suspicion]) => {
    const isChanged = lines.some((line) => changed?.get(file)?.has(line))
    const reason = `${kind === 'value' ? 'sets' : 'imports'} \`${name}\`, which failing tests depend on`
    return lines.map((line) => ({
      file,
      line,
      reason,
      suspicion: suspicion * (isChanged ? 1 : DISCOUNT[kind]),
    }))
  })
}

class Bindings {
  private readonly ownNames = new Map<string, Map<string, Bound[]>>()
  private readonly values: Map<string, Bound[]>

  constructor(private readonly evidence: LocateEvidence) {
    const { coverage, index, isTestCode } = evidence
    const loaded = coverage.files.filter((file) => index.has(file) && !isTestCode(file))
    const all = loaded.flatMap((file) => [...this.namesOf(file).values()].flat())
    this.values = groupBy(
      all.filter(({ kind }) => kind === 'value'),
      ({ name }) => lastName(name),
    )
  }

  /** A bare name is the file's own or an imported one. After a dot, it may be any class's or module's. */
  readBy({ file, text }: NameReader): Bound[] {
    return [...text.replace(/\s#.*/g, '').matchAll(IDENTIFIER)].flatMap((match) => {
      const elsewhere = this.values.get(match[0]) ?? []
      if (match.input[match.index - 1] === '.') {
        const near = elsewhere.filter((bound) => bound.file === file && bound.name.includes('.'))
        const possible = near.length > 0 ? near : elsewhere
        return possible.length > MOST_NAMESAKES ? [] : possible
      }
      const own = this.namesOf(file).get(match[0]) ?? []
      const isImported = own.some(({ kind }) => kind === 'import')
      return isImported ? [...own, ...elsewhere.filter(({ name }) => name === match[0])] : own
    })
  }

  private namesOf(file: string): Map<string, Bound[]> {
    return getOrAdd(this.ownNames, file, () => {
      const { bindings, imports, definitions } = this.evidence.index.outline(file)
      const topLevel = imports.filter(
        ({ line }) => !definitions.some((each) => each.line <= line && line <= each.endLine),
      )
      const all: Bound[] = [
        ...bindings.map(({ name, line, endLine }) => ({
          file,
          name,
          lines: range(line, endLine),
          kind: 'value' as const,
        })),
        ...topLevel.map(({ as, line }) => ({ file, name: as, lines: [line], kind: 'import' as const })),
      ]
      return groupBy(all, ({ name }) => name)
    })
  }
}
