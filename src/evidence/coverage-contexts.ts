import { getOrAdd } from '../core/collections.js'
import { Coverage } from '../core/coverage.js'
import type { TestResult } from '../core/types.js'
import type { Unusable } from './artifact.js'
import { readCoverageData } from './coverage-data.js'
import { dottedNameOf } from './node-ids.js'
import type { PathMapper } from './path-mapper.js'

// A static context (`--context=py312`) may come first, and parameters may hold bars.
const PYTEST_COV_CONTEXT = /^(?:[^|:]*\|)??([^|]*::.*)\|(?:setup|run|teardown)$/s
const OUTSIDE_TESTS = [null]

/** Gathers coverage.py's data files into per-test coverage of the checkout. */
export class CoverageReader {
  readonly coverage = new Coverage()
  private byDottedName: Map<string, string[]> | undefined

  /** `testIds` give meaning to contexts that name a test function, not a node id. */
  constructor(
    private readonly paths: PathMapper,
    private readonly testIds: readonly string[],
  ) {}

  read(file: string): Promise<Unusable | undefined> {
    return readCoverageData<string, readonly (string | null)[]>(file, {
      mapFiles: (paths) => paths.map((path) => this.paths.resolve(path)),
      mapContext: (name) => this.testsOf(name),
      add: (path, tests, bits) => {
        for (const test of tests) this.coverage.add(path, test, bits)
      },
    })
  }

  private testsOf(context: string): readonly (string | null)[] {
    const id = PYTEST_COV_CONTEXT.exec(context)?.[1]
    if (id) return [id.replace(/@[^\]:]*$/, '')]
    if (context === '') return OUTSIDE_TESTS
    this.byDottedName ??= this.indexDottedNames()
    return this.byDottedName.get(context.slice(context.lastIndexOf('|') + 1)) ?? OUTSIDE_TESTS
  }

  /** Such a context starts at the import root, and stands for all of a test's parameters. */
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

export interface CoverageFault extends Unusable {
  remedy: string
}

const ADD_CONTEXTS = 'To skip that, add --cov --cov-context=test to your pytest command.'

/** Why coverage that was read cannot rank anything, if that is so. */
export function faultOf(
  coverage: Coverage,
  results: Map<string, TestResult> | undefined,
): CoverageFault | undefined {
  if (coverage.files.length === 0) {
    return {
      unusable: 'names no file of this repository',
      remedy: "To skip that, point --cov at the project's own code.",
    }
  }
  if (coverage.tests.length === 0) return { unusable: 'has no per-test data', remedy: ADD_CONTEXTS }
  if (creditsOneTestPerLine(coverage)) {
    return {
      unusable: 'credits each line to one test only, as coverage.py does by default on Python 3.14',
      remedy: 'To skip that, set COVERAGE_CORE=ctrace for your test step.',
    }
  }
  if (results && !coverage.tests.some((id) => results.has(id))) {
    return {
      unusable: 'names none of the tests in the junit report',
      remedy: 'To skip that, write both files in one pytest run.',
    }
  }
  return undefined
}

/** With a few tests that may be chance, and collecting again is cheap then. So a few must do as proof. */
function creditsOneTestPerLine(coverage: Coverage): boolean {
  const tests = new Set(coverage.tests)
  const sharesAFile = coverage.files.some((file) => coverage.testsRunning(file).size >= 3)
  return (
    sharesAFile && coverage.files.every((file) => coverage.counts(file, tests).every((count) => count <= 1))
  )
}
