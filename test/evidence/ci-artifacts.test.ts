import { readFileSync, utimesSync } from 'node:fs'
import { relative } from 'node:path'
import { beforeAll, describe, expect, it } from 'vitest'
import { ArtifactReader } from '../../src/evidence/ci-artifacts.js'
import { PathMapper } from '../../src/evidence/path-mapper.js'
import { Repository } from '../../src/workspace/repository.js'
import type { Files } from '../support/files.js'
import { recordProgress } from '../support/progress.js'
import { fixtureProject, type GitProject } from '../support/project.js'

let junit: Buffer
let coverage: Buffer

beforeAll(() => {
  const elsewhere = fixtureProject('shop')
  elsewhere.pytest('--junitxml=junit.xml', '--cov=src', '--cov-context=test')
  junit = readFileSync(elsewhere.path('junit.xml'))
  coverage = readFileSync(elsewhere.path('.coverage'))
})

/** The artifacts come from another folder, as they do from another job. */
function shopWith(artifacts: Files, tracked: Files = {}): GitProject {
  const project = fixtureProject('shop', tracked)
  project.write(artifacts)
  return project
}

async function read(project: GitProject, junitPaths: string[] = [], coveragePaths: string[] = []) {
  const repository = await Repository.open(project.root)
  const files = await repository.files()
  const paths = new PathMapper(
    project.root,
    '',
    files.map(({ path }) => path),
  )
  const progress = recordProgress()
  const settings = { junitPaths, coveragePaths, ignore: project.path('own') }
  const reader = new ArtifactReader(repository, files, paths, settings, progress)
  const artifacts = reader.find()
  const found = [...artifacts.junit, ...artifacts.coverage].map((file) => relative(project.root, file))
  return { found, coverage: undefined, ...(await reader.read(artifacts)), warnings: progress.warnings }
}

it('finds artifacts by their content, but none that is tracked or in an environment', async () => {
  const project = shopWith(
    {
      'build/reports/py311.xml': junit,
      '.coverage.host.1.X': coverage,
      '.coveragerc': '[run]\n',
      '.coverage.json': '{}',
      'coverage.xml': '<?xml version="1.0" ?>\n<coverage/>',
      'anyname/pyvenv.cfg': '',
      'anyname/junit.xml': junit,
      'node_modules/x/junit.xml': junit,
    },
    { '.gitignore': 'build/\n', 'tests/data/junit.xml': junit, 'tests/data/.coverage': coverage },
  )
  const artifacts = await read(project)
  expect(artifacts).toMatchObject({ found: ['build/reports/py311.xml', '.coverage.host.1.X'], warnings: [] })
  expect(artifacts.results?.size).toBe(12)
  expect(artifacts.coverage?.testsRunning('src/shop/pricing.py', [17])).toEqual(
    new Set(['tests/test_pricing.py::test_line_total[20-1700]']),
  )
})

it('takes globs, Windows separators and names with brackets', async () => {
  const project = shopWith({
    'a/one.xml': junit,
    'b/[3.11].xml': junit,
    'c/.coverage': coverage,
    'junit.xml': junit,
  })
  const { found } = await read(project, ['a\\*.xml', 'b/[3.11].xml', 'a/one.xml'], ['**/.coverage'])
  expect(found).toEqual(['a/one.xml', 'b/[3.11].xml', 'c/.coverage'])
})

it('takes the artifacts in a folder that is named, and none of its other files', async () => {
  const project = shopWith({ 'out/junit.xml': junit, 'out/.coverage': coverage, 'out/log.txt': 'text' })
  expect(await read(project, ['out'], ['out/'])).toMatchObject({
    found: ['out/junit.xml', 'out/.coverage'],
    warnings: [],
  })
})

describe('artifacts that are older than the source', () => {
  function staleShop(): GitProject {
    const project = shopWith({ 'junit.xml': junit, '.coverage': coverage })
    const later = Date.now() / 1000 + 60
    utimesSync(project.path('src/shop/cart.py'), later, later)
    return project
  }

  it('are ignored when they were discovered', async () => {
    expect(await read(staleShop())).toMatchObject({
      results: undefined,
      coverage: undefined,
      warnings: [
        expect.stringMatching(/^junit.xml is older than src\/shop\/cart.py, and so ignored.*junit-path/),
        expect.stringMatching(/^.coverage is older than src\/shop\/cart.py, and so ignored.*coverage-path/),
      ],
    })
  })

  it('are used, with a warning, when they were named', async () => {
    const { results, warnings } = await read(staleShop(), ['junit.xml'])
    expect(results?.size).toBe(12)
    expect(warnings[0]).toMatch(/may describe other code/)
  })
})

it.each<[string, () => Files, RegExp]>([
  ['empty', () => ({ 'junit.xml': '' }), /^junit.xml is empty, so Regreen collects/],
  [
    'cut short beside a whole one',
    () => ({ 'a.xml': junit, 'b.xml': junit.subarray(0, 400) }),
    /^b.xml is cut short/,
  ],
  ['without tests', () => ({ 'junit.xml': '<testsuites/>' }), /^junit.xml holds no tests/],
  [
    'of another project',
    () => ({ 'junit.xml': String(junit).replaceAll('tests.test_', 'x.y') }),
    /cannot be found here/,
  ],
  ['data that is cut short', () => ({ '.coverage': coverage.subarray(0, 5000) }), /^.coverage is cut short/],
])('names the file and the cause, and gives no hints: %s', async (_, artifacts, warning) => {
  expect(await read(shopWith(artifacts()))).toMatchObject({
    results: undefined,
    coverage: undefined,
    warnings: [expect.stringMatching(warning)],
  })
})

it('notices a failing test that its file no longer has', async () => {
  const project = shopWith({})
  project.replace('tests/test_pricing.py', 'def test_line_total(', 'def test_sums(')
  project.write({ 'junit.xml': junit })
  expect((await read(project)).warnings).toEqual([
    expect.stringMatching(
      /test_line_total\[10-850\].* cannot be found here. Check that the report comes from/,
    ),
  ])
})

it('keeps the lines of a summary report that it finds, and says how to do better', async () => {
  const lcov = 'SF:src/shop/pricing.py\nDA:16,0\nDA:17,1\nend_of_record\n'
  const { coverage, everRun, warnings } = await read(shopWith({ 'coverage.lcov': lcov }))
  expect([coverage, everRun?.linesRun('src/shop/pricing.py')]).toEqual([undefined, new Set([17])])
  expect(warnings).toEqual([
    expect.stringMatching(/^coverage.lcov is LCOV, .*To skip that, add --cov --cov-context=test/),
  ])
})

it('says which option matches no file', async () => {
  const { warnings } = await read(shopWith({}), ['pyproject.toml/junit.xml'], ['.coverage'])
  expect(warnings).toEqual([
    expect.stringMatching(/^junit-path pyproject.toml\/junit.xml matches no file/),
    expect.stringMatching(/^coverage-path .coverage matches no file.*include-hidden-files/),
  ])
})
