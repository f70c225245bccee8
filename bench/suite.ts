import { existsSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { cachedFolder, cachePath, digest, readJson, withScratch, writeJson } from './cache.js'
import { HELPERS, helper, testPython } from './environment.js'
import { goodTree } from './good-tree.js'
import type { Package } from './manifest.js'
import { run } from './process.js'

/** A way to run a package's tests from the root of a checkout. */
export interface Suite {
  python: string
  args: string[]
  source: string
}

export interface Outcomes {
  passed: string[]
  /** Test id to the start of its error. */
  failed: Record<string, string>
  uncollected: Record<string, string>
}

export interface TestOptions {
  /** A folder that receives junit.xml and .coverage. */
  artifacts?: string
  env?: Record<string, string>
  args?: string[]
  seconds?: number
}

export function suiteOf(subject: Package, python: string): Suite {
  const parent = dirname(subject.source)
  const path = parent === '.' ? [] : ['-o', `pythonpath=${parent}`]
  return { python, source: subject.source, args: ['-m', 'pytest', ...path, ...subject.pytestArgs] }
}

export function failingIn(outcomes: Outcomes): string[] {
  return Object.keys({ ...outcomes.failed, ...outcomes.uncollected }).sort()
}

export class TestsDidNotFinish extends Error {}

export function runTests(suite: Suite, dir: string, options: TestOptions = {}): Promise<Outcomes> {
  return withScratch(async (scratch) => {
    const { artifacts, seconds = 600 } = options
    const outcomes = join(scratch, 'outcomes.json')
    const recording = artifacts
      ? [
          `--junitxml=${join(artifacts, 'junit.xml')}`,
          `--cov=${suite.source}`,
          '--cov-context=test',
          '--cov-report=',
        ]
      : ['--no-cov', '--tb=line']
    const own = ['-q', '-p', 'bench_outcomes', '-o', `cache_dir=${scratch}/cache`, ...recording]
    const { stdout, stderr } = await run(suite.python, [...suite.args, ...own, ...(options.args ?? [])], {
      cwd: dir,
      seconds,
      env: {
        PYTHONPATH: HELPERS,
        // A same-size edit within a second would otherwise run stale bytecode.
        PYTHONDONTWRITEBYTECODE: '1',
        COVERAGE_FILE: join(artifacts ?? scratch, '.coverage'),
        BENCH_OUTCOMES: outcomes,
        ...options.env,
      },
    })
    if (existsSync(outcomes)) return readJson<Outcomes>(outcomes)
    throw new TestsDidNotFinish(`pytest did not finish in ${dir}:\n${(stdout + stderr).slice(-2000)}`)
  })
}

export interface CoveredFunction {
  file: string
  function: string
  tests: string[]
}

export interface Baseline {
  /** Leaves out the tests that fail on the release itself. */
  suite: Suite
  leftOut: Record<string, string>
  covered: CoveredFunction[]
}

/** One run of an untouched release, kept in the cache. */
export async function baseline(subject: Package, version: string, pins: string[] = []): Promise<Baseline> {
  const whole = suiteOf(subject, await testPython(subject, pins))
  const folder = cachePath('baselines', `${subject.name}-${version}-${digest(whole)}`)
  const file = join(folder, 'baseline.json')
  const measure = async (scratch: string) => {
    const dir = join(scratch, 'repo')
    await cp(await goodTree(subject, version), dir, { recursive: true })
    const outcomes = await runTests(whole, dir, {
      artifacts: scratch,
      args: ['--continue-on-collection-errors'],
    })
    if (outcomes.passed.length === 0) throw new Error(`No test of ${subject.name} ${version} passes.`)
    const args = [
      ...whole.args,
      ...Object.keys(outcomes.uncollected).map((path) => `--ignore=${path}`),
      ...Object.keys(outcomes.failed).map((id) => `--deselect=${id}`),
    ]
    const leftOut = { ...outcomes.uncollected, ...outcomes.failed }
    const covered = await spectrum('tests', dir, scratch, outcomes)
    await writeJson(file, { suite: { ...whole, args }, leftOut, covered })
  }
  await cachedFolder(folder, () => withScratch(measure))
  return readJson(file)
}

export function spectrum<T>(mode: 'ochiai' | 'tests', dir: string, artifacts: string, outcomes: Outcomes) {
  return withScratch(async (scratch): Promise<T[]> => {
    const file = join(scratch, 'outcomes.json')
    await writeJson(file, outcomes)
    return JSON.parse(await helper('spectrum.py', [mode, dir, join(artifacts, '.coverage'), file]))
  })
}
