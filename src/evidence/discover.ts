import { basename, join, resolve } from 'node:path'
import { globSync } from 'tinyglobby'
import { listFolder, statOfTarget } from '../core/paths.js'
import { startOf } from './artifact.js'
import { decoderFor } from './xml.js'

export interface Artifacts {
  junit: string[]
  coverage: string[]
}

const DEEPEST = 6
const SKIPPED_FOLDERS = new Set([
  '.git',
  'node_modules',
  '__pycache__',
  'site-packages',
  '.mypy_cache',
  '.hypothesis',
])
const ENVIRONMENT_MARKS = new Set(['pyvenv.cfg', 'conda-meta'])
const COVERAGE_DATA = /^\.coverage(\.(?!(json|xml|lcov|ini|toml|cfg)$).+)?$/
const COVERAGE_REPORT = /^(\.?coverage\.(json|xml|lcov)|lcov\.info)$/
const JUNIT_NAME = /junit|pytest|^TEST-|test.?results?/i

/** The junit reports and coverage data under a folder, outside virtual environments. */
export function discoverArtifacts(directory: string, isExcluded: (path: string) => boolean): Artifacts {
  const found: Artifacts = { junit: [], coverage: [] }
  const reports: string[] = []
  const visit = (folder: string, depth: number): void => {
    const entries = listFolder(folder)
    if (depth > 0 && entries.some(({ name }) => ENVIRONMENT_MARKS.has(name))) return
    for (const entry of entries) {
      const path = join(folder, entry.name)
      if (entry.isDirectory()) {
        if (depth < DEEPEST && !SKIPPED_FOLDERS.has(entry.name) && !isExcluded(path)) visit(path, depth + 1)
      } else if (entry.isFile() && COVERAGE_DATA.test(entry.name)) {
        if (!isExcluded(path)) found.coverage.push(path)
      } else if (entry.isFile() && COVERAGE_REPORT.test(entry.name)) {
        if (!isExcluded(path)) reports.push(path)
      } else if (entry.isFile() && entry.name.endsWith('.xml') && !isExcluded(path) && looksLikeJunit(path)) {
        found.junit.push(path)
      }
    }
  }
  visit(directory, 0)
  // Reports are made from the data, and hold no more than it does.
  return {
    junit: found.junit.sort(),
    coverage: (found.coverage.length > 0 ? found.coverage : reports).sort(),
  }
}

/** The files that a path or a glob names. A folder stands for the artifacts of that kind in it. */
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
    const start = startOf(path)
    const text = decoderFor(start).write(start)
    const rootTag = /<([A-Za-z][\w:.-]*)[\s>/]/.exec(text)?.[1]
    // A job that was killed leaves a report that only its name gives away.
    return rootTag ? rootTag.startsWith('testsuite') : JUNIT_NAME.test(basename(path))
  } catch {
    return false
  }
}
