import { basename, dirname, resolve } from 'node:path'
import { escapePath, globSync } from 'tinyglobby'
import { without } from '../core/collections.js'
import { statOfTarget } from '../core/system/paths.js'
import { startOf } from './artifact.js'

export interface Artifacts {
  junit: string[]
  coverage: string[]
}

const DEEPEST = 6
const SKIPPED = '**/{.git,node_modules,__pycache__,site-packages,.mypy_cache,.hypothesis}/**'
const COVERAGE_DATA = /^\.coverage(\.(?!(json|xml|lcov|ini|toml|cfg)$).+)?$/
const COVERAGE_REPORT = /^(\.?coverage\.(json|xml|lcov)|lcov\.info)$/
const JUNIT_NAME = /junit|pytest|^TEST-|test.?results?/i

/** The junit reports and coverage data under a folder, outside virtual environments. */
export function discoverArtifacts(directory: string, isExcluded: (path: string) => boolean): Artifacts {
  const options = {
    cwd: directory,
    dot: true,
    deep: DEEPEST,
    followSymbolicLinks: false,
    expandDirectories: false,
  }
  const environments = globSync(['*/**/pyvenv.cfg', '*/**/conda-meta'], {
    ...options,
    ignore: SKIPPED,
    onlyFiles: false,
  })
  const ignore = [SKIPPED, ...environments.map((mark) => `${escapePath(dirname(mark))}/**`)]
  const files = globSync(['**/*.xml', '**/{.coverage*,coverage.*,lcov.info}'], { ...options, ignore })
    .map((path) => resolve(directory, path))
    .filter((path) => !isExcluded(path))
    .sort()
  const named = (pattern: RegExp) => files.filter((path) => pattern.test(basename(path)))
  const [data, reports] = [named(COVERAGE_DATA), named(COVERAGE_REPORT)]
  return {
    junit: without(named(/\.xml$/), reports).filter(looksLikeJunit),
    // Reports are derived from the data files, and add nothing to them.
    coverage: data.length > 0 ? data : reports,
  }
}

/** The files that a path or a glob matches. A folder matches the artifacts of that kind in it. */
export function expandGlob(directory: string, pattern: string, kind: keyof Artifacts): string[] {
  // A real name may hold brackets or backslashes.
  const literal = resolve(directory, pattern)
  if (statOfTarget(literal)?.isFile()) return [literal]
  if (statOfTarget(literal)?.isDirectory()) return discoverArtifacts(literal, () => false)[kind]
  const options = {
    cwd: directory,
    absolute: true,
    dot: true,
    ignore: ['**/node_modules/**', '**/site-packages/**'],
  }
  return globSync(pattern.replaceAll('\\', '/'), options)
    .map((path) => resolve(path))
    .sort()
}

function looksLikeJunit(path: string): boolean {
  try {
    const rootTag = /<([A-Za-z][\w:.-]*)[\s>/]/.exec(startOf(path))?.[1]
    // A killed job may leave a report without any tags, which only its name identifies.
    return rootTag ? rootTag.startsWith('testsuite') : JUNIT_NAME.test(basename(path))
  } catch {
    return false
  }
}
