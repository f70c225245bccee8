import { posix } from 'node:path'
import { getOrAdd } from '../core/collections.js'
import { isUnder } from '../core/system/paths.js'
import type { TestResult } from '../core/types.js'
import { fileOfTest, splitParameters } from '../python/test-ids.js'
import type { JunitCase } from './junit.js'

const dotted = (path: string) => path.replace(/\.py$/, '').replaceAll('/', '.')

/** `tests.test_a.TestX.test_y`, as junit and coverage.py's `test_function` contexts name a test. */
export function dottedNameOf(id: string): string {
  const [bare] = splitParameters(id)
  const file = fileOfTest(bare)
  return dotted(file) + bare.slice(file.length).replaceAll('::', '.')
}

/** How unittest's runners name a module that fails to import, and a failed class or module fixture. */
const NOT_A_TEST =
  /^(?:unittest\.loader\._FailedTest|nose2\.loader\.\w+Failure)\.(.+)|^(?:setUp|tearDown)(?:Class|Module) \((.+)\)$/

/**
 * The suffix that xdist's `--dist loadgroup` adds for a group, or that unittest's runners add for a subtest.
 */
const NAME_ENDING = /@[^\]]*$|(?<=^\w+) [[(].*/s

/** Maps each dotted form of a path, starting at any folder above it, to the files that it may mean. */
type Spellings = Map<string, { file: string; spelled: string }[]>

function addSpellings(spellings: Spellings, file: string): void {
  const parts = file.split('/')
  for (const at of parts.keys()) {
    const spelled = parts.slice(at).join('/')
    getOrAdd(spellings, dotted(spelled), () => []).push({ file, spelled })
  }
}

/** Turns junit's dotted names, which have lost their slashes and colons, back into pytest's node ids. */
export class NodeIds {
  private readonly spellings: Spellings = new Map()
  /** The folders with a conftest.py. Such a folder fails as a whole when that file cannot be imported. */
  private readonly folders: Spellings = new Map()
  private readonly holders = new Map<string, string | undefined>()

  constructor(
    files: readonly string[],
    private readonly project: string,
  ) {
    for (const file of files) {
      if (/\.(py|txt|rst|md)$/.test(file)) addSpellings(this.spellings, file)
      if (file.endsWith('/conftest.py')) addSpellings(this.folders, posix.dirname(file))
    }
  }

  /** Undefined if no file of the checkout fits the name. */
  of({ classname, name }: Pick<JunitCase, 'classname' | 'name'>): string | undefined {
    const whole = [classname, name].filter(Boolean).join('.')
    const [, module, fixture] = NOT_A_TEST.exec(whole) ?? []
    if (module) return this.fileSpelled(module)?.spelled
    if (fixture) return this.holderOf(fixture)
    const holder = getOrAdd(this.holders, classname, () => this.holderOf(classname))
    if (holder) return `${holder}::${name.replace(NAME_ENDING, '')}`
    // A module or folder that cannot be collected is reported as a test with its own name.
    return this.fileSpelled(name)?.spelled ?? this.folders.get(name)?.[0]?.spelled
  }

  /** The module and classes that a `classname` stands for, after any `--junit-prefix`. */
  private holderOf(classname: string): string | undefined {
    const parts = classname.split('.')
    for (const start of parts.keys()) {
      for (let end = parts.length; end > start; end--) {
        const found = this.fileSpelled(parts.slice(start, end).join('.'))
        if (found) return [found.spelled, ...parts.slice(end)].join('::')
      }
    }
    // unittest names a doctest in a package's `__init__.py` after the package.
    return this.fileSpelled(`${classname}.__init__`)?.spelled
  }

  private fileSpelled(name: string) {
    const found = this.spellings.get(name)
    return found?.find(({ file }) => isUnder(this.project, file)) ?? found?.[0]
  }
}

/** One result for each test. Reruns and teardown errors repeat a test, and any failure among them wins. */
export function resultsOf(
  cases: readonly JunitCase[],
  ids: NodeIds,
): { results: Map<string, TestResult>; unknown: string[] } {
  const results = new Map<string, TestResult>()
  const unknown: string[] = []
  for (const { classname, name, ...result } of cases) {
    const known = ids.of({ classname, name })
    const id = known ?? [classname, name].filter(Boolean).join('::')
    if (!known) unknown.push(id)
    const earlier = results.get(id)
    if (!earlier || (earlier.outcome !== 'failed' && result.outcome !== 'skipped'))
      results.set(id, { id, ...result })
  }
  return { results, unknown }
}
