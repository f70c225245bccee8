import { readdirSync, readFileSync, renameSync, truncateSync } from 'node:fs'
import fc from 'fast-check'
import { beforeAll, describe, expect, it } from 'vitest'
import { type Coverage, toLineBits } from '../../src/core/coverage.js'
import type { TestResult } from '../../src/core/types.js'
import { CoverageReader } from '../../src/evidence/coverage-contexts.js'
import { faultOf } from '../../src/evidence/coverage-faults.js'
import { PathMapper } from '../../src/evidence/path-mapper.js'
import { testsByLine } from '../support/coverage-api.js'
import { fixtureProject } from '../support/project.js'

const project = fixtureProject('oddities', {
  'functions.rc': '[run]\ndynamic_context = test_function\nrelative_files = true\n',
  'static.rc': '[run]\ncontext = py3\n',
  'parallel.rc': '[run]\nparallel = true\ndata_file = parts/data\ndynamic_context = test_function\n',
})
const paths = new PathMapper(project.root, '', project.git('ls-files').split('\n'))

async function read(file: string, testIds: string[] = []) {
  const reader = new CoverageReader(paths, testIds)
  return { problem: await reader.read(project.path(file)), coverage: reader.coverage, reader }
}

const sourceOf = (path: string) => readFileSync(project.path(path))
const faultIn = async (file: string, results?: Map<string, TestResult>, readSource = sourceOf) =>
  faultOf((await read(file)).reader, results, readSource)

/** Each line that ran, with its tests. */
const tableOf = (coverage: Coverage) =>
  coverage.files
    .flatMap((file) =>
      [...coverage.linesRun(file)].map(
        (line) => `${file}:${line} ${[...coverage.testsRunning(file, [line])].sort()}`,
      ),
    )
    .sort()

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
  project.python('-m', 'coverage', 'json', '--data-file=lines', '--show-contexts', '-o', 'contexts.json')
})

it.each(['lines', 'arcs'])("reads %s as coverage.py's own API does", async (file) => {
  const { problem, coverage } = await read(file)
  expect([problem, await faultIn(file)]).toEqual([undefined, undefined])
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

it('joins the data files of parallel runs', async () => {
  for (const part of ['tests/test_names.py', 'tests/test_outcomes.py'])
    project.python(
      '-m',
      'coverage',
      'run',
      '--rcfile=parallel.rc',
      '-m',
      'pytest',
      '-p',
      'no:cacheprovider',
      part,
    )
  const tests = [
    'tests/test_names.py::TestOuter::TestInner::test_nested',
    'tests/test_outcomes.py::test_fails',
  ]
  const reader = new CoverageReader(paths, tests)
  const parts = readdirSync(project.path('parts'))
  for (const part of parts) await reader.read(project.path('parts', part))
  expect([parts.length, reader.coverage.testsRunning('pkg/__init__.py')]).toEqual([2, new Set(tests)])
})

describe('JSON with contexts', () => {
  // Such a report leaves out docstrings, and lines that only continue a statement.
  const statements = (coverage: Coverage) => tableOf(coverage).filter((row) => /^pkg.*:[678] /.test(row))

  it.each<[string, (json: string) => string | Buffer]>([
    ['as it was written', (json) => json],
    ['from a container', (json) => json.replace('"pkg/__init__.py"', '"/app/pkg/__init__.py"')],
    [
      'from Windows',
      (json) => json.replace('"pkg/__init__.py"', JSON.stringify('D:\\a\\shop\\pkg\\__init__.py')),
    ],
    ['as PowerShell saves it', (json) => Buffer.from(`\uFEFF${json}\r\n`, 'utf16le')],
  ])('says what the data file says, %s', async (_, resave) => {
    project.write({ resaved: resave(project.read('contexts.json')) })
    const expected = statements((await read('lines')).coverage)
    expect([expected.length, statements((await read('resaved')).coverage)]).toEqual([3, expected])
    expect(await faultIn('resaved')).toBeUndefined()
  })
})

it.each([
  ['coverage.xml', /^is Cobertura XML, which has no per-test data/, /give Regreen the file .coverage/],
  ['coverage.lcov', /^is LCOV, which has no per-test data/, /give Regreen the file .coverage/],
  ['coverage.json', /^has no per-test data/, /--show-contexts/],
  ['plain', /^has no per-test data/, /--cov-context=test to your pytest command.$/],
])('knows %s for what it is, and keeps the lines that ran', async (file, unusable, remedy) => {
  const fault = await faultIn(file)
  expect(fault).toMatchObject({
    unusable: expect.stringMatching(unusable),
    remedy: expect.stringMatching(remedy),
  })
  expect([...(fault?.everRun?.linesRun('pkg/__init__.py') ?? [])]).toEqual(expect.arrayContaining([6, 7, 8]))
})

it('answers any damage to a report with a reason or a reading, and never throws', async () => {
  const reports = fc.constantFrom('coverage.xml', 'coverage.lcov', 'contexts.json', 'lines')
  await fc.assert(
    fc.asyncProperty(
      reports,
      fc.nat(),
      fc.nat(40),
      fc.uint8Array({ maxLength: 8 }),
      async (file, at, gone, added) => {
        const whole = sourceOf(file)
        const start = at % whole.length
        project.write({
          damaged: Buffer.concat([whole.subarray(0, start), added, whole.subarray(start + gone)]),
        })
        const { problem, reader } = await read('damaged')
        expect(problem?.unusable ?? faultOf(reader, undefined, sourceOf)?.unusable ?? 'is read').toMatch(
          /^[a-z]+ /,
        )
      },
    ),
    { seed: 1, numRuns: 120 },
  )
})

describe('a file that cannot be used', () => {
  it.each(['coverage.xml', 'coverage.lcov', 'coverage.json'])('may be half of %s', async (file) => {
    project.write({ half: sourceOf(file).subarray(0, -40) })
    expect((await read('half')).problem?.unusable).toMatch(/^is cut short/)
  })

  it('may be too large, which is known without reading it', async () => {
    project.write({ large: '{' })
    truncateSync(project.path('large'), 129 * 2 ** 20)
    expect((await read('large')).problem).toEqual({
      unusable: expect.stringContaining('larger than 128 MiB'),
      remedy: expect.stringContaining('.coverage'),
    })
  })

  it.each([
    ['pytest.ini', /not one of coverage.py's files/],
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
  it('is of other tests than the report', async () => {
    expect((await faultIn('lines', new Map()))?.unusable).toMatch(/none of the tests/)
  })

  it('is of other code', () => {
    expect(faultOf(new CoverageReader(paths, []), undefined, sourceOf)?.unusable).toMatch(
      /no file of this repository/,
    )
  })

  it('is of lines that have moved since', async () => {
    const moved = (path: string) => Buffer.concat([Buffer.from('\n\n\n'), sourceOf(path)])
    expect((await faultIn('lines', undefined, moved))?.unusable).toMatch(
      /^does not fit the source \(.*py:\d+ has/,
    )
  })

  it('credits each line to the first test that ran it', () => {
    const reader = new CoverageReader(paths, [])
    for (const [at, test] of ['a', 'b', 'c'].entries())
      reader.coverage.add('pkg/__init__.py', test, toLineBits([at + 6]))
    expect(faultOf(reader, undefined, sourceOf)?.remedy).toContain('COVERAGE_CORE=ctrace')
  })
})
