import { getOrAdd } from '../core/collections.js'
import { Coverage } from '../core/coverage.js'
import { codeOf } from '../core/errors.js'
import { startOf, type Unusable } from './artifact.js'
import { type CoverageSink, readCoverageData } from './coverage-data.js'
import { readCobertura, readCoverageJson, readLcov } from './coverage-reports.js'
import { dottedNameOf } from './node-ids.js'
import type { PathMapper } from './path-mapper.js'

// A static context (`--context=py312`) may come first, and parameters may hold bars.
const PYTEST_COV_CONTEXT = /^(?:[^|:]*\|)??([^|]*::.*)\|(?:setup|run|teardown)$/s
const OUTSIDE_TESTS = [null]

export type CoverageFormat = 'data' | 'JSON' | 'Cobertura XML' | 'LCOV'

const BEGINNINGS: [CoverageFormat, RegExp][] = [
  ['data', /^SQLite format 3\0/],
  ['JSON', /^\s*\{/],
  ['Cobertura XML', /^\s*</],
  ['LCOV', /^\s*(TN|SF):/],
]

/** Gathers coverage.py's files, of any format, into coverage of the checkout. */
export class CoverageReader {
  /** From the formats that can record which test ran a line, whether or not the file does. */
  readonly coverage = new Coverage()
  /** From the formats that cannot. */
  readonly summary = new Coverage()
  readonly formats = new Set<CoverageFormat>()
  private readonly byContext = new Map<string, readonly (string | null)[]>()
  private byDottedName: Map<string, string[]> | undefined

  /** `testIds` are used to resolve contexts that name a test function instead of a node id. */
  constructor(
    private readonly paths: PathMapper,
    private readonly testIds: readonly string[],
  ) {}

  async read(file: string): Promise<Unusable | undefined> {
    try {
      const start = startOf(file)
      const format = BEGINNINGS.find(([, beginning]) => beginning.test(start))?.[0]
      if (!format) return { unusable: start.length > 0 ? "is not one of coverage.py's files" : 'is empty' }
      this.formats.add(format)
      if (format === 'data') return await readCoverageData(file, this.into(this.coverage))
      if (format === 'JSON') return readCoverageJson(file, this.into(this.coverage))
      if (format === 'LCOV') return readLcov(file, this.into(this.summary))
      return await readCobertura(file, this.into(this.summary), (path) => !!this.paths.resolve(path))
    } catch (error) {
      if (!codeOf(error)) throw error
      return { unusable: `cannot be read (${codeOf(error)})` }
    }
  }

  private into(coverage: Coverage): CoverageSink {
    return (path, context, bits) => {
      const file = this.paths.resolve(path)
      if (!file) return
      for (const test of getOrAdd(this.byContext, context, () => this.testsOf(context)))
        coverage.add(file, test, bits)
    }
  }

  private testsOf(context: string): readonly (string | null)[] {
    const id = PYTEST_COV_CONTEXT.exec(context)?.[1]
    if (id) return [id.replace(/@[^\]:]*$/, '')]
    if (context === '') return OUTSIDE_TESTS
    this.byDottedName ??= this.indexDottedNames()
    return this.byDottedName.get(context.slice(context.lastIndexOf('|') + 1)) ?? OUTSIDE_TESTS
  }

  /** A `test_function` context starts at the import root, and covers all of a test's parameters. */
  private indexDottedNames(): Map<string, string[]> {
    const index = new Map<string, string[]>()
    for (const id of this.testIds) {
      const parts = dottedNameOf(id).split('.')
      for (let at = 0; at < parts.length - 1; at++)
        getOrAdd(index, parts.slice(at).join('.'), () => []).push(id)
    }
    return index
  }
}
