import { posix } from 'node:path'
import type { SourceIndex } from './source-index.js'

const TEST_FILE = /^(test_.*|.*_test|conftest)\.py$/
const TEST_FOLDER = /^(tests?|testing|testsuite|.*_tests|tests_.*|unittests?|specs?)$/i
const TEST_FRAMEWORK = /^(pytest|unittest|nose2?|django\.test|rest_framework\.test)(\.|$)/

/**
 * Tells tests, their helpers and their data from the code under test. Names alone would mislead: some
 * libraries ship a `testing` package or a `tests.py` module as part of the product.
 */
export class TestCode {
  private readonly files = new Set<string>()
  private readonly folders = new Set<string>()

  /** `modulesWithTests` are the files in which tests were found, doctests aside. */
  constructor(index: SourceIndex, modulesWithTests: Iterable<string> = []) {
    const importsFramework = (path: string) =>
      index.outline(path).imports.some(({ module }) => TEST_FRAMEWORK.test(module))
    const named = index.files.filter((path) => {
      const name = posix.basename(path)
      return TEST_FILE.test(name) || (/^tests?\.py$/.test(name) && importsFramework(path))
    })
    for (const path of [...named, ...modulesWithTests]) {
      this.files.add(path)
      for (const folder of foldersAbove(path)) {
        if (TEST_FOLDER.test(posix.basename(folder))) this.folders.add(folder)
      }
    }
  }

  /** For any path, also one that does not exist yet. */
  has(path: string): boolean {
    return (
      this.files.has(path) ||
      TEST_FILE.test(posix.basename(path)) ||
      foldersAbove(path).some((folder) => this.folders.has(folder) || posix.basename(folder) === 'tests')
    )
  }
}

function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map((slash) => path.slice(0, slash.index))
}

/** For where there is no checkout to look into. */
export const isNamedAsTest = (path: string) =>
  /(^|\/)(tests\/|test\/|(test_[^/]*|[^/]*_test|conftest)\.py$)/i.test(path)
