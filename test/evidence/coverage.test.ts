import { readFileSync, renameSync } from 'node:fs'
import { beforeAll, describe, expect, it } from 'vitest'
import { Coverage, toLineBits } from '../../src/core/coverage.js'
import { CoverageReader, faultOf } from '../../src/evidence/coverage-contexts.js'
import { PathMapper } from '../../src/evidence/path-mapper.js'
import { testsByLine } from '../support/coverage-api.js'
import { fixtureProject } from '../support/project.js'

const project = fixtureProject('oddities', {
  'functions.rc': '[run]\ndynamic_context = test_function\nrelative_files = true\n',
  'static.rc': '[run]\ncontext = py3\n',
})
const paths = new PathMapper(project.root, '', project.git('ls-files').split('\n'))

async function read(file: string, testIds: string[] = []) {
  const reader = new CoverageReader(paths, testIds)
  return { problem: await reader.read(project.path(file)), coverage: reader.coverage }
}

beforeAll(() => {
  const runs = {
    lines: ['--cov-context=test'],
    arcs: ['--cov-context=test', '--cov-branch'],
    static: ['--cov-context=test', '--cov-config=static.rc'],
    functions: ['--cov-config=functions.rc'],
    plain: ['--cov-report=xml', '--cov-report=lcov', '--cov-report=json'],
  }
  for (const [name, options] of Object.entries(runs)) {
    project.pytest('--cov=.', ...options)
    renameSync(project.path('.coverage'), project.path(name))
  }
})

it.each(['lines', 'arcs'])("reads %s as coverage.py's own API does", async (file) => {
  const { problem, coverage } = await read(file)
  expect([problem, faultOf(coverage, undefined)]).toEqual([undefined, undefined])
  const expected = testsByLine(project, file)
  expect(expected['pkg/__init__.py']?.[8]).toContain('tests/test_names.py::test_parameters[a|run]')
  for (const [path, lines] of Object.entries(expected)) {
    const ours = [...coverage.linesRun(path)].map((line) => [
      line,
      [...coverage.testsRunning(path, [line])].sort(),
    ])
    expect(Object.fromEntries(ours), path).toEqual(lines)
  }
})

it("finds the same tests behind a static context's name", async () => {
  const [plain, prefixed] = [await read('lines'), await read('static')]
  expect(new Set(prefixed.coverage.tests)).toEqual(new Set(plain.coverage.tests))
})

it('gives the lines of a test_function context to all the parameters of that test', async () => {
  const adding = [
    'tests/test_names.py::TestOuter::TestInner::test_nested',
    'tests/test_names.py::test_parameters[a.b]',
    'tests/test_names.py::test_parameters[a::b]',
  ]
  const { coverage } = await read('functions', [...adding, 'tests/test_outcomes.py::test_fails'])
  expect(coverage.testsRunning('pkg/__init__.py', [8])).toEqual(new Set(adding))
})

describe('a file that cannot be used', () => {
  it.each([
    ['coverage.xml', /summary report/],
    ['coverage.lcov', /summary report/],
    ['coverage.json', /not coverage.py's data file/],
    ['gone', /cannot be read \(ENOENT\)/],
    ['tests', /cannot be read \(EISDIR\)/],
  ])('says why: %s', async (file, why) => {
    expect((await read(file)).problem?.unusable).toMatch(why)
  })

  it.each<[string, (whole: Buffer) => Buffer, RegExp]>([
    ['empty', () => Buffer.alloc(0), /^is empty/],
    ['cut in its header', (whole) => whole.subarray(0, 20), /^is cut short/],
    ['cut in its last page', (whole) => whole.subarray(0, -10), /^is cut short/],
    ['overwritten', (whole) => whole.fill(0xff, 200), /^is damaged/],
  ])('says that it is %s', async (_, damage, why) => {
    project.write({ damaged: damage(readFileSync(project.path('lines'))) })
    expect((await read('damaged')).problem?.unusable).toMatch(why)
  })
})

describe('data that cannot rank anything', () => {
  it('has no contexts', async () => {
    expect(faultOf((await read('plain')).coverage, undefined)).toEqual({
      unusable: 'has no per-test data',
      remedy: expect.stringContaining('--cov-context=test'),
    })
  })

  it('is of other tests than the report', async () => {
    expect(faultOf((await read('lines')).coverage, new Map())?.unusable).toMatch(/none of the tests/)
  })

  it('is of other code', () => {
    expect(faultOf(new Coverage(), undefined)?.unusable).toMatch(/no file of this repository/)
  })

  it('credits each line to the first test that ran it', () => {
    const coverage = new Coverage()
    for (const [at, test] of ['a', 'b', 'c'].entries()) coverage.add('f.py', test, toLineBits([at + 1]))
    expect(faultOf(coverage, undefined)?.remedy).toContain('COVERAGE_CORE=ctrace')
  })
})
